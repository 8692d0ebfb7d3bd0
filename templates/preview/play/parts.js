// Small pieces that the views here are made of.

import { CROSS, glyph, make } from "../shell.js";

/** The server's pictures are shown as images, in which nothing can run. */
export function picture(svg, className, alt = "") {
  const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  return Object.assign(make("img", className), { src, alt, draggable: false });
}

/** A user's words, which may run from right to left. */
export const own = (words, className) => Object.assign(make("bdi", className), { textContent: words });

export const input = (type, properties) => Object.assign(make("input"), { type }, properties);

export const field = (label, ...controls) => make("label", "field", make("span", "", label), ...controls);

export const tick = (label, box) => make("label", "play-tick", box, make("span", "", label));

/** `choices` are pairs of a value and its label. */
export function select(choices, value, changed) {
  const list = make("select", "", ...choices.map(([each, label]) => new Option(label, each)));
  list.value = value;
  list.addEventListener("change", () => changed?.(list.value));
  return list;
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

const SYMBOLS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  pause: "M8 5v14M16 5v14",
  voice: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 21 21M8 10.5h5M10.5 8v5",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  leave: "M20 12a8 8 0 1 1-2.4-5.7M18 2.5v4h-4",
  remove: CROSS,
  held: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  right: "M4 13l5 5L20 6",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
};

export const symbol = (name) => glyph(SYMBOLS[name], "play-symbol");

export const named = (element, name) => Object.assign(element, { title: name, ariaLabel: name });
