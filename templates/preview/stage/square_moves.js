// What can be done with two squares: move one to the other, or lead a jump or a side path there.

import { change, keys, valueAt } from "../game.js";
import { t } from "../words.js";
import { choose, squares } from "./squares.js";

const USUAL_PATH = 4;

/** Where a square is described, or would be. */
export function placeOf(square) {
  const described = square.places.find((path) => valueAt(keys.values, path));
  return described ?? (square.crossing ? ["crossings", square.crossing, square.track] : square.places[0]);
}

export const trackPath = (square) => (square.track ? ["tracks", square.track] : []);

const isFree = (square) => !square.end && !square.crossing;
const isBlank = (square) => !Object.keys(valueAt(keys.values, placeOf(square)) ?? {}).length;
const isAlong = (from, to) => from.track === to.track && from !== to;

function addPath(from, to) {
  const table = [...trackPath(from), "paths"];
  const taken = (name) =>
    squares.some((square) => square.paths.includes(name)) || valueAt(keys.values, [...table, name]);
  const names = t("new.paths").split(", ");
  const name = [...names, ...names.flatMap((each) => [..."BCD"].map((letter) => `${each} ${letter}`))].find(
    (each) => !taken(each),
  );
  const gap = Math.abs(to.written - from.written) || USUAL_PATH;
  const path = { from: from.written, to: to.written, length: Math.max(1, Math.min(USUAL_PATH, Math.floor(gap / 2))) };
  return change([{ set: [...table, name], to: path }]);
}

/** Each has `from` and `to`, which tell whether it can be done, and `run`. */
export const MOVES = {
  move: {
    from: (from) => isFree(from) && !isBlank(from),
    to: (from, to) => isFree(to) && from !== to,
    word: (to) => (isBlank(to) ? "move" : "swap"),
    run: async (from, to) => (await change([{ swap: placeOf(from), with: placeOf(to) }])) && choose([to]),
  },
  jump: {
    from: (from) => !from.end,
    to: isAlong,
    run: async (from, to) =>
      (await change([{ set: [...placeOf(from), "go_to"], to: to.end === "start" ? "start" : to.written }])) &&
      choose([from]),
  },
  path: {
    from: (from) => from.end !== "finish" && !keys.values.shared,
    to: isAlong,
    run: async (from, to) => (await addPath(from, to)) && choose([from]),
  },
  copy: {
    from: (from) => isFree(from) && !isBlank(from),
    to: (from, to) => isFree(to) && from !== to,
    run: async (from, to) => (await change([{ copy: placeOf(from), to: placeOf(to) }])) && choose([to]),
  },
};
