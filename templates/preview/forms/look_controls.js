// Themes and shapes of the track, chosen by their pictures.

import { lineDialogue } from "../dialogues/line.js";
import { button, glyph, make } from "../dom.js";
import { change, keys } from "../game.js";
import { given, t } from "../words.js";
import { fileOf } from "./picture_field.js";
import { isMapping, numberOrWords } from "./spots.js";

const SHAPES = {
  "": "M5 19 16 8m-2-2 4 4M7 4v4M5 6h4m9 8v4m-2-2h4",
  spiral: "M3 20h12a6.5 8 0 0 0 0-16H9a5.5 6 0 0 0 0 12h5a3 4 0 0 0 0-8h-4a2 2 0 0 0 0 4h2",
  grid: "M4 4h16v16H4zm0 5.3h16M4 14.7h16M9.3 4v16m5.4-16v16",
  winding: "M3 20h14a4 4 0 0 0 0-8H7a4 4 0 0 1 0-8h14",
  ring: "M9 5h6a7 7 0 0 1 0 14H9A7 7 0 0 1 9 5",
  heart: "M12 20C-3 10 6-1 12 8c6-9 15 2 0 12",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
  eight: "M12 12c-12-14-12 14 0 0s12 14 0 0",
  tree: "m12 2 5 7h-2.5l5.5 9h-6v4h-4v-4H4l5.5-9H7z",
  own: "M3 19c3-12 7 2 10-5m1 1 1-4 6-6-2-2-6 6z",
};

const tile = (picture, label, pressed, run) =>
  button([picture, make("span", "", label)], run, { class: "tile", "aria-pressed": pressed });

export function theme(spot) {
  const swatch = ({ paper, frame, ...fills }) =>
    make(
      "span",
      { class: "theme", style: { background: paper, "border-color": frame } },
      Object.values(fills).map((background) => make("i", { style: { background } })),
    );
  const current = String(spot.value ?? "meadow").toLowerCase();
  const tiles = Object.entries(given.themes).map(([name, colors]) =>
    tile(swatch(colors), spot.option(name), name === current, () => spot.set(name)),
  );
  return make(
    "div",
    { class: "tiles", role: "group", "aria-label": spot.label },
    tiles,
    !given.themes[current] && make("p", "small", String(spot.value)),
  );
}

export function layout(spot) {
  const named = ["", ...spot.field.options];
  const current = spot.value ?? "";
  const withoutGrid = (value) => (keys.values.columns && value !== "grid" ? [{ set: ["columns"], to: null }] : []);
  const put = (value) => spot.set(value || null, withoutGrid(value));
  const tiles = named.map((name) =>
    tile(glyph(SHAPES[name] ?? SHAPES.own), name ? spot.option(name) : t("look.automatic"), name === current, () =>
      put(name),
    ),
  );
  const draw = () =>
    lineDialogue(spot.value?.points, fileOf(keys.values.background), (points, background) => {
      const picture = background === fileOf(keys.values.background) ? [] : [{ set: ["background"], to: background }];
      return spot.set({ points }, picture);
    });
  const spell = (typed) => change([...withoutGrid(typed), ...spot.edits(numberOrWords(typed) || null)], spot.id);
  const letters = isMapping(current) || named.includes(current) ? "" : current;
  return make(
    "div",
    "items",
    make(
      "div",
      { class: "tiles", role: "group", "aria-label": spot.label },
      tiles,
      tile(glyph(SHAPES.own), t("look.draw"), isMapping(current), draw),
    ),
    make(
      "label",
      "item-line letters",
      make("span", "small", t("look.letters")),
      make("input", {
        type: "text",
        "data-key": spot.id,
        value: String(letters),
        oninput: ({ target }) => spell(target.value.trim()),
      }),
    ),
  );
}
