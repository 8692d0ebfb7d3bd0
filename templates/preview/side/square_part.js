// The chosen squares: all that they show and do, inherited or not.

import { button, CROSS, glyphButton, make } from "../dom.js";
import { announce } from "../events.js";
import { adder, record, row, rows } from "../forms/fields.js";
import { add } from "../forms/first_values.js";
import { fileOf } from "../forms/picture_field.js";
import { Spot } from "../forms/spots.js";
import { change, keys, valueAt } from "../game.js";
import { pictureAddress } from "../server.js";
import { MOVES, placeOf, trackPath } from "../stage/square_moves.js";
import { adding, called, choose, chosen, pick, setAdding, squares, titled, twinsOf } from "../stage/squares.js";
import { t } from "../words.js";

const LOOKS = ["name", "icon", "text", "color"];
/** The rules that have a button of their own: its word, its key and its value. */
const COMMON = [
  ["forward", "move", 2],
  ["back", "move", -2],
  ["jump", "go_to"],
  ["miss", "miss_turns"],
  ["again", "roll_again"],
  ["card", "draw"],
  ["ask", "ask"],
];
const MOST_LISTED = 8;

const valuesOf = (square) => valueAt(keys.values, placeOf(square));

/** Squares of one table are edited as a group, so that they can share a line of the file. */
function spotOf(those) {
  const tables = Map.groupBy(those.map(placeOf), (path) => JSON.stringify(path.slice(0, -1)));
  const paths = [...tables.values()].flatMap((group) => {
    const steps = [...new Set(group.map((path) => path.at(-1)))];
    return (steps.length > 1 && steps.every(Number.isInteger) ? [steps.join(", ")] : steps).map((step) => [
      ...group[0].slice(0, -1),
      step,
    ]);
  });
  return new Spot(paths, those.map(valuesOf), { type: "record", record: "square" });
}

/** Where the looks of these squares are: a crossing has them for all its tracks. */
export function looksOf(those) {
  const [{ crossing }] = those;
  const isCrossing = those.every((square) => square.crossing === crossing && placeOf(square)[0] === "crossings");
  return isCrossing ? Spot.at(["crossings", crossing], "crossing") : spotOf(those);
}

function overview() {
  const special = squares.filter((square) => square.name || square.end);
  const entry = (group) => {
    const [first] = group;
    const icon = fileOf(looksOf([first]).value?.icon ?? { start: "flag", finish: "trophy" }[first.end]);
    const numbers = group.slice(0, MOST_LISTED).map(called).join(", ") + (group.length > MOST_LISTED ? "…" : "");
    const name = first.name || t(`square.${first.end}`);
    const face = icon
      ? make("img", { src: pictureAddress(icon), alt: "" })
      : make("i", "", first.called.length < 4 && first.called);
    return button(
      [face, make("b", "", name), make("span", "small", numbers === name ? "" : numbers)],
      () => choose(group),
      { class: "listed", "data-key": first.id },
    );
  };
  return [
    make("h2", "", t("part.squares")),
    make(
      "ul",
      "tips",
      ["click", "drag", "drop"].map((tip) => make("li", "", t(`square.tip_${tip}`))),
    ),
    keys.values.title === keys.base.title &&
      button(t("square.title_first"), () => announce("show-part", "game"), "link"),
    make("div", "listing", [...Map.groupBy(special, (square) => square.like || square.id).values()].map(entry)),
  ];
}

function whatItDoes(those) {
  const told = (square) =>
    [
      square.end && t(`square.is_${square.end}`),
      square.rule,
      square.safe && t("square.safe"),
      square.crossing && t("square.crossing"),
    ]
      .filter(Boolean)
      .join("\n") || t("square.nothing");
  const groups = [...Map.groupBy(those, told)];
  const line = ([words, group]) =>
    make("p", "", groups.length > 1 && make("b", "", `${group.map(called).join(", ")}: `), words);
  return make("div", { class: "told", role: "status" }, groups.slice(0, MOST_LISTED).map(line));
}

function pickFor(name, from) {
  const move = MOVES[name];
  const take = (to) => (move.to(from, to) ? move.run(from, to) : pick(t("pick.another"), take));
  pick(t(`pick.${name}`), take);
}

function rules(those, spot) {
  const effects = spot.parts.filter((part) => !part.key.looks);
  const chip = ([word, name, value]) => {
    const part = spot.part(name);
    const run = () => (name === "go_to" ? pickJump(those, part) : add(part, value));
    return !part.given && button(t(`rule.${word}`), run, { class: "chip add", "data-key": word });
  };
  const moves = effects.some((part) => part.key.moves && part.given);
  const others = effects.filter((part) => !COMMON.some(([, name]) => name === part.key.name));
  return [
    make("h3", "", t("square.rules")),
    effects.filter((part) => part.shown).map((part) => row(part)),
    make("div", "chips", COMMON.map(chip)),
    adder(t("square.more_rules"), others),
    moves && make("p", "small", t("square.one_move")),
  ];
}

function pickJump(those, part) {
  const take = (to) =>
    those.some((from) => from.id === to.id || from.track !== to.track)
      ? pick(t("pick.another"), take)
      : part.set(to.end === "start" ? "start" : to.written);
  pick(t("pick.jump"), take);
}

function sidePaths([square, ...others]) {
  const form = (name) => {
    const path = Spot.at([...trackPath(square), "paths", name], "path");
    const head = make(
      "div",
      "key-head",
      make("span", "label", t("square.path", { name })),
      glyphButton(CROSS, t("form.remove", { what: name }), () => path.clear()),
    );
    return path.given && make("div", { class: "item", "data-key": name }, head, record(path));
  };
  return others.length ? [] : square.paths.map(form);
}

function choosing(those) {
  const alike = squares.filter((square) =>
    those.some((each) => each === square || (each.like && each.like === square.like)),
  );
  return make(
    "div",
    "chips",
    button(t("square.several"), () => setAdding(!adding), { class: "chip", "aria-pressed": adding }),
    alike.length > those.length &&
      button(t("square.all_alike", { count: alike.length }), () => choose(alike), {
        class: "chip",
        "data-key": "alike",
      }),
    those.length === 1 &&
      twinsOf(those[0]).map((twin) =>
        button(titled(twin), () => choose([twin]), { class: "chip", "data-key": twin.id }),
      ),
  );
}

function actions(those, spot) {
  const [only] = those.length === 1 ? those : [];
  const original = (square) => valueAt(keys.base, placeOf(square));
  const isChanged = those.some(
    (square) => original(square) && JSON.stringify(original(square)) !== JSON.stringify(valuesOf(square)),
  );
  const tool = (word, run) => button(t(`square.${word}`), run, { "data-key": word });
  return make(
    "div",
    "tools",
    ["move", "copy", "path"].map(
      (name) => only && MOVES[name].from(only) && tool(`do_${name}`, () => pickFor(name, only)),
    ),
    spot.given && !those.some((square) => square.crossing) && tool("make_plain", () => spot.clear()),
    isChanged && tool("restore", () => change(spot.paths.map((path) => ({ remove: path })))),
  );
}

export function squarePart() {
  const those = chosen();
  if (!those.length) return overview();
  const acting = those.filter((square) => !square.end);
  const [spot, looks] = [spotOf(those), looksOf(those)];
  const name = those.length === 1 ? titled(those[0]) : t("square.many", { count: those.length });
  return make(
    "div",
    { "data-key": "chosen" },
    make(
      "div",
      "key-head",
      make("h2", "", name),
      glyphButton(CROSS, t("square.done"), () => choose([])),
    ),
    whatItDoes(those),
    choosing(those),
    acting.length > 0 && rules(acting, spotOf(acting)),
    make("h3", "", t("square.looks")),
    rows(
      looks.parts.filter((part) => part.key.looks),
      LOOKS,
      t("square.more_looks"),
    ),
    sidePaths(those),
    actions(those, spot),
  );
}
