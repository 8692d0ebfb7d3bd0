// Forms, made from the table of keys: a field for each kind of value, and records, lists and tables of them.

import { button, CROSS, glyphButton, make, worded } from "../dom.js";
import { change, keys } from "../game.js";
import { t } from "../words.js";
import * as controls from "./controls.js";
import { add, canUse, firstDeck, firstName, makeSeat } from "./first_values.js";
import { picture } from "./picture_field.js";
import { faultOf } from "./question_checks.js";
import { specialControl } from "./special_controls.js";
import { capital, isMapping, numberOrWords, Spot } from "./spots.js";

const MOST_AT_ONCE = 30;
const FIRST_SHOWN = {
  pawn: ["name", "icon", "color"],
  card: ["text", "icon"],
  deck: ["cards"],
  question: ["question", "answer"],
  counter: ["start", "icon"],
  path: ["name", "take"],
  rival: ["name", "icon", "moves_on_throw"],
  ask: ["right", "wrong"],
  meeting: ["they", "mover"],
};
const ON_THE_BOARD = ["squares"];

const isLine = (field) => ["words", "number", "square"].includes(field.type);
const remover = (spot, what = spot.label) => glyphButton(CROSS, t("form.remove", { what }), () => spot.clear());

export function control(spot) {
  const kinds = { ...controls, picture, record, list, table, either };
  return specialControl(spot) ?? kinds[spot.field.type](spot);
}

/** A key with its label. One that is `fixed` has no cross to take it away. */
export function row(spot, fixed = false) {
  const [made, { type }] = [control(spot), spot.field];
  const label = make("span", "label", spot.label);
  const cross = !fixed && !spot.key.required && !["picture", "color"].includes(type) && remover(spot);
  const help = spot.help && make("p", "small", worded(spot.help));
  const about = { class: "setting", "data-key": spot.id, "data-name": spot.key.name };
  if (made.matches("[type=checkbox]"))
    return make("div", about, make("div", "key-head", make("label", "ticked", made, label), cross), help);
  const isShort = made.matches(".stepper");
  return make("div", about, make("div", "key-head", label, isShort && made, cross), !isShort && made, help);
}

/** A fold of buttons, one for each key that could be added. */
export function adder(label, spots, run = add) {
  const chip = (spot) =>
    button(
      spot.label,
      ({ currentTarget }) => {
        const fold = currentTarget.closest("details");
        fold.open = false;
        fold.firstChild.focus();
        run(spot);
      },
      { class: "chip", "data-key": spot.key.name },
    );
  const usable = spots.filter((spot) => !spot.shown && canUse(spot));
  return (
    usable.length > 0 && make("details", "adder", make("summary", "", label), make("div", "chips", usable.map(chip)))
  );
}

/** The rows of the keys that are `first` or have a value, and a way to add the others. */
export function rows(spots, first, addLabel = t("form.add")) {
  const isFirst = (spot) => first.includes(spot.key.name) || spot.key.required;
  const place = (spot) => (first.includes(spot.key.name) ? first.indexOf(spot.key.name) : first.length);
  const shown = spots.filter((spot) => isFirst(spot) || spot.shown).sort((one, other) => place(one) - place(other));
  return [
    shown.map((spot) => row(spot, isFirst(spot))),
    adder(
      addLabel,
      spots.filter((spot) => !isFirst(spot)),
    ),
  ];
}

export function record(spot) {
  const parts = spot.parts.filter((part) => !ON_THE_BOARD.includes(part.key.name) || spot.field.record === "shared");
  return make(
    "div",
    "group",
    rows(
      parts,
      FIRST_SHOWN[spot.field.record] ?? [],
      t(spot.field.record === "question" ? "square.more_looks" : "form.add"),
    ),
  );
}

function card(item, heading, ...tools) {
  const fault = item.field.record === "question" && faultOf(item.value, [keys.values.questions].flat());
  const inner = control(item);
  if (!inner.matches(".group"))
    return make(
      "div",
      { class: "item-line", "data-key": item.id },
      heading && make("span", "label", heading),
      inner,
      tools,
    );
  return make(
    "div",
    { class: "item", "data-key": item.id },
    make("div", "key-head", make("span", "label", heading), tools),
    fault && make("p", "doubt", fault),
    inner,
  );
}

function list(spot) {
  const { item: field, most } = spot.field;
  const items = [spot.value ?? []].flat();
  if (isLine(field)) {
    const take = (typed) =>
      spot.set(
        typed
          ? typed
              .split(/[,;]/)
              .map((each) => numberOrWords(each.trim()))
              .filter((each) => each !== "")
          : null,
      );
    return controls.words(spot, { value: spot.mixed ? "" : items.join(", "), take });
  }
  const [next, rest] = [spot.under(items.length, field), spot.under("rest")];
  const isCut = items.length > MOST_AT_ONCE && !rest.shown;
  const spots = [...items.keys()].slice(0, isCut ? MOST_AT_ONCE : undefined).map((at) => spot.under(at, field));
  function another() {
    if (field.record === "pawn") makeSeat(items.length + 1);
    next.reveal();
  }
  const heading = (at) =>
    field.record ? t(`form.numbered.${FIRST_SHOWN[field.record] ? field.record : "other"}`, { n: at + 1 }) : "";
  return make(
    "div",
    "items",
    spots.map((item, at) =>
      card(item, heading(at), field.type !== "color" && remover(item, heading(at) || spot.label)),
    ),
    isCut && button(t("form.show_all", { count: items.length }), () => rest.reveal(), "link"),
    next.shown && card(next, heading(items.length), remover(next)),
    !next.shown &&
      items.length < most &&
      button(
        t(
          `form.another.${spot.key.name === "choices" ? "choice" : FIRST_SHOWN[field.record] ? field.record : "other"}`,
        ),
        another,
        "chip add",
      ),
  );
}

/** Its entries have names of the user's: decks, throws, side paths. */
function table(spot) {
  const { item: field, example } = spot.field;
  const [[exampleName, exampleValue]] = Object.entries(isMapping(example) ? example : { "": {} });
  const entries = Object.keys(isMapping(spot.value) ? spot.value : {}).map((name) => [name, spot.under(name, field)]);
  function create({ currentTarget }) {
    const input = currentTarget.parentNode.querySelector("input");
    const name = input.value.trim() || input.placeholder;
    input.value = "";
    const entry = spot.under(numberOrWords(name), field);
    const first = { deck: firstDeck(), effects: { move: 2 } }[field.record] ?? exampleValue;
    if (!entry.given) change(entry.edits(first));
  }
  const onkeydown = (event) => event.key === "Enter" && create(event);
  const hint = firstName(spot) ?? exampleName;
  return make(
    "div",
    "items",
    entries.map(([name, entry]) => card(entry, capital(name), remover(entry, name))),
    field.record !== "path" &&
      make(
        "div",
        "item-line",
        make("input", {
          type: "text",
          "aria-label": `${spot.label}: ${t("form.new_name")}`,
          placeholder: hint,
          onkeydown,
        }),
        button(t("form.add_named"), create, "chip add"),
      ),
  );
}

function either(spot) {
  const { usual, other } = spot.field;
  const detailed = new Spot(
    spot.paths.map((path) => [...path, "in detail"]),
    [],
    other,
  );
  const isOther = other.type === "list" ? Array.isArray(spot.value) : isMapping(spot.value);
  if (isOther || (detailed.shown && !spot.mixed)) return control(spot.as(other));
  return make(
    "div",
    "either",
    control(spot.as(usual)),
    button(t("form.in_detail"), () => detailed.reveal(), "link"),
  );
}
