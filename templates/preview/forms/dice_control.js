// The dice: one of the usual kinds, or a die with faces of one's own.

import { button, CROSS, glyphButton, make } from "../dom.js";
import { keys } from "../game.js";
import { given, t } from "../words.js";
import * as controls from "./controls.js";
import { isMapping, numberOrWords } from "./spots.js";

const USUAL = ["1d6", "2d6", "1d3", "1d4", "1d8", "1d10", "1d12"];
const COLORS = ["red", "yellow", "blue", "green"];

/** Each face with how many there are of it, if it is one die whose faces are listed. */
function facesOf(value) {
  if (isMapping(value)) return Object.entries(value);
  if (!Array.isArray(value)) return null;
  return [...new Set(value)].map((face) => [face, value.filter((each) => each === face).length]);
}

const said = (face) => (Object.hasOwn(given.colors, face) ? t(`choice.color.${face}`) : face);
const meant = (typed) =>
  Object.keys(given.colors).find((name) => said(name).toLowerCase() === String(typed).toLowerCase()) ??
  numberOrWords(typed);

function faceLines(spot, faces) {
  const put = (changed) => spot.set(Object.fromEntries(changed));
  const line = ([face, count], at) =>
    make(
      "div",
      { class: "item-line", "data-key": at },
      given.colors[face] && make("span", { class: "swatch", style: { "--color": given.colors[face] } }),
      controls.words(spot, { value: said(face), take: (typed) => put(faces.with(at, [meant(typed || face), count])) }),
      "×",
      controls.number(spot, {
        value: count,
        least: 1,
        most: 100,
        label: `${face} ×`,
        take: (to) => put(faces.with(at, [face, to ?? 1])),
      }),
      faces.length > 2 && glyphButton(CROSS, t("form.remove", { what: face }), () => put(faces.toSpliced(at, 1))),
    );
  const next = 1 + Math.max(0, ...faces.map(([face]) => Number(face) || 0));
  return [
    make("p", "small", t("dice.faces_help")),
    faces.map(line),
    button(t("dice.another_face"), () => put([...faces, [next, 1]]), "chip add"),
  ];
}

export function dice(spot) {
  const faces = facesOf(spot.value);
  const kind = faces
    ? faces.every(([face]) => said(face) !== face)
      ? "colors"
      : "own"
    : String(spot.value ?? "1d6").replace(/^d/, "1d");
  function take(to) {
    if (to === "own") return spot.set({ 1: 2, 2: 2, 3: 2 });
    if (to !== "colors") return spot.set(to);
    const paint = [keys.values.paint ?? COLORS].flat();
    return spot.set(Object.fromEntries(paint.map((name) => [name, 1])), [{ set: ["paint"], to: paint }]);
  }
  const label = (each) => t(each.startsWith("2") ? "dice.pair" : "dice.single", { faces: each.split("d")[1] });
  const options = [...USUAL.map((each) => [each, label(each)]), ["colors", t("dice.colors")], ["own", t("dice.own")]];
  return make("div", "items", controls.select(spot, options, { value: kind, take }), faces && faceLines(spot, faces));
}
