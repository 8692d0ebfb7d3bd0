// Controls for the keys whose values have a small language of their own, such as `2-6` or `3 laps`.

import { button, make } from "../dom.js";
import { change, keys, valueAt } from "../game.js";
import { fileButton, upload } from "../server.js";
import { languageName, t } from "../words.js";
import * as controls from "./controls.js";
import { dice } from "./dice_control.js";
import { MOST_PLAYERS, names, playerRange, someThrow, tokens } from "./first_values.js";
import { layout, theme } from "./look_controls.js";
import { rightChoice } from "./question_checks.js";

const MOST_LAPS = 100;
const MOST_COUNTERS = 1000;

const offered = (spot) => controls.choice(spot);

function players(spot) {
  const [least, most] = playerRange();
  const put = (low, high) => spot.set(low === high ? low : `${low}-${high}`);
  const range = { least: 1, most: MOST_PLAYERS };
  return make(
    "div",
    "row",
    controls.number(spot, {
      ...range,
      value: least,
      label: t("form.fewest"),
      take: (to) => put(to ?? least, Math.max(to, most)),
    }),
    "–",
    controls.number(spot, {
      ...range,
      value: most,
      label: t("form.most"),
      take: (to) => put(Math.min(to ?? most, least), to ?? most),
    }),
  );
}

function length(spot) {
  if (!["game", "track"].includes(spot.record)) return null;
  const take = (to) => change(to ? [{ resize: spot.paths[0].slice(0, -1), to }] : []);
  return controls.number(spot, { least: 2, take });
}

function move(spot) {
  const steps = Number.parseInt(spot.value, 10) || 1;
  const way = steps < 0 || /back/.test(spot.value) ? -1 : 1;
  const ways = [
    [1, t("form.forward")],
    [-1, t("form.back")],
  ].slice(spot.field.most > 0 ? 0 : 1);
  return make(
    "div",
    "row",
    controls.select(spot, ways, { value: way, take: (to) => spot.set(to * Math.abs(steps)) }),
    controls.number(spot, {
      value: Math.abs(steps),
      least: 1,
      most: -spot.field.least,
      take: (to) => spot.set(to && way * to),
    }),
  );
}

function amount(spot) {
  if (spot.field.type !== "words") return null;
  const [, count = 1, of = ""] = String(spot.value ?? "").match(/^(\d+) *(.*)$/) ?? [];
  const put = (number, name) => spot.set(number && (name ? `${number} ${name}` : Number(number)), tokens());
  const stepper = controls.number(spot, {
    value: spot.given ? count : undefined,
    least: 1,
    most: MOST_COUNTERS,
    take: (to) => put(to, of),
  });
  if (names("counters").length < 2) return stepper;
  return make(
    "div",
    "row",
    stepper,
    controls.select(
      spot,
      names("counters").map((name) => [name, name]),
      { value: of, take: (to) => put(count, to) },
    ),
  );
}

function win(spot) {
  const [, count, of = ""] = String(spot.value ?? "").match(/^(\d+) *(.*)$/) ?? [];
  const way = count
    ? /^laps?$/i.test(of)
      ? "laps"
      : "tokens"
    : /topic|each/i.test(spot.value)
      ? "topics"
      : spot.given
        ? "together"
        : "first";
  const also = (key, to) => (keys.values[key] !== undefined || to !== null ? [{ set: [key], to }] : []);
  function take(to) {
    const isRing = keys.values.finish === "loop";
    const rival = { name: t("new.rival"), icon: "fox", length: 8, moves_on_throw: someThrow(false) };
    const edits = [
      ...(to === "together" ? also("rival", keys.values.rival ?? rival) : also("rival", null)),
      ...(to === "laps"
        ? also("finish", "loop")
        : isRing && ["first", "together"].includes(to)
          ? also("finish", null)
          : []),
      ...(to === "tokens" ? tokens() : []),
    ];
    const collect = `10 ${names("counters")[0] ?? t("new.token")}`;
    spot.set({ first: null, laps: "3 laps", tokens: collect, together: "together", topics: "all topics" }[to], edits);
  }
  const ways = ["first", "laps", "tokens", "together", "topics"].filter(
    (each) => each !== "topics" || keys.values.questions,
  );
  return make(
    "div",
    "row",
    controls.select(
      spot,
      ways.map((each) => [each, t(`win.${each}`)]),
      { value: way, take },
    ),
    count &&
      controls.number(spot, {
        value: count,
        least: 1,
        most: way === "laps" ? MOST_LAPS : MOST_COUNTERS,
        take: (to) => spot.set(`${to ?? count} ${of}`.trim()),
      }),
  );
}

/** A ring has no finish, so it is won by laps. */
function finish(spot) {
  const { win } = keys.values;
  const goal = (to) => (to === "loop" ? (win ?? "3 laps") : /lap/i.test(win) ? undefined : win);
  const take = (to) => spot.set(to, goal(to) === win ? [] : [{ set: ["win"], to: goal(to) ?? null }]);
  const options = spot.field.options.map((word) => [word, spot.option(word)]);
  return controls.select(spot, options, { take });
}

/** A variant that gets a title of its own is printed as a game of its own, unless its user then says otherwise. */
function title(spot) {
  const { values, base } = keys;
  const isFirst = values.extends && values.title === base.title && values.standalone === undefined;
  return controls.text(spot, isFirst ? [{ set: ["standalone"], to: true }] : []);
}

/** With choices, the answer is one of them. */
function answer(spot) {
  const question = valueAt(keys.values, spot.paths[0].slice(0, -1));
  if (!(question?.choices?.length > 1)) return null;
  const value = question.choices[rightChoice(question)] ?? spot.value ?? "";
  const take = (to) => spot.set(to === null ? null : String(to));
  return controls.select(
    spot,
    question.choices.map((choice) => [choice, choice]),
    { value, take, none: "–" },
  );
}

function font(spot) {
  async function take([file]) {
    const stored = await upload("font", file);
    if (stored) spot.set(stored.name);
  }
  return make(
    "div",
    "row",
    controls.select(spot, [["legible", spot.option("legible")]], { none: t("form.usual") }),
    fileButton(t("form.own_font"), "font", take),
  );
}

function ticks(spot) {
  const chosen = [spot.value ?? []].flat().flatMap((each) => String(each).split(/, */));
  const toggled = (word) => (chosen.includes(word) ? chosen.filter((each) => each !== word) : [...chosen, word]);
  const tick = (word) =>
    button(spot.option(word), () => toggled(word).length && spot.set(toggled(word)), {
      class: "chip",
      "aria-pressed": chosen.includes(word),
    });
  return make("div", { class: "chips", role: "group", "aria-label": spot.label }, spot.field.item.options.map(tick));
}

const BY_KEY = {
  ...Object.fromEntries(["pay", "gain", "fee", "stake", "collects"].map((name) => [name, amount])),
  players,
  length,
  move,
  answer,
  title,
  win,
  finish,
  dice,
  layout,
  theme,
  font,
  title_font: font,
  sums: ticks,
  clock: offered,
  title_at: offered,
  card_size: offered,
  language: (spot) =>
    controls.select(
      spot,
      spot.field.options.map((code) => [code, languageName(code)]),
    ),
  draw: (spot) =>
    controls.select(
      spot,
      names("decks").map((name) => [name, name]),
    ),
  numbers: (spot) =>
    spot.field.type === "flag"
      ? controls.select(
          spot,
          [
            [true, t("form.yes")],
            [false, t("form.no")],
          ],
          { value: spot.value ?? "", none: t("form.usual"), take: (to) => spot.set(to && to === "true") },
        )
      : null,
};

/** Null for a key that the plain control of its kind serves. */
export const specialControl = (spot) => (Object.hasOwn(BY_KEY, spot.key.name) ? BY_KEY[spot.key.name](spot) : null);
