// The game's text, with one history for all that changes it; and what the text says, for the forms.

import { announce } from "./events.js";
import { dismiss, notify } from "./notices.js";
import { ask, told } from "./server.js";
import { t } from "./words.js";

const MOST_STEPS = 500;
const PAUSE_MS = 1500;

let current = "";
const [past, future] = [[], []];
let lastStep = {};
const waiting = [];
let working = Promise.resolve();

/** `values` is all that the game says, `base` what it inherits, and `text` what they were read from. */
export let keys = { values: {}, base: {}, text: null };

export const text = () => current;
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** Resolves once every change that has been asked for is in the text. */
export const settled = () => working;

function become(words, how) {
  current = words;
  dismiss("change", "lost", "added", "stored", "upload", "pdf");
  announce("text", how);
}

export function open(words) {
  become(words, { by: "file" });
}

/** Changes in one `group` that follow each other closely, as in typing, are undone together. */
export function replaceText(words, { group, ...how } = {}) {
  if (words === current) return;
  if (!group || group !== lastStep.group || Date.now() - lastStep.time > PAUSE_MS) past.push(current);
  past.splice(0, past.length - MOST_STEPS);
  future.length = 0;
  lastStep = { group, time: Date.now() };
  become(words, { typing: Boolean(group), ...how });
}

async function step(from, to) {
  await working;
  if (!from.length) return;
  to.push(current);
  lastStep = {};
  become(from.pop(), { by: "history" });
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);

/** Makes edits as one step, and gives whether it could. One that is still waiting gives way to the next of its group. */
export function change(edits, group) {
  const last = waiting.at(-1);
  if (group && last?.group === group) {
    last.edits = edits;
    return working;
  }
  waiting.push({ edits, group });
  working = working.then(() => make(waiting.shift()));
  return working;
}

/** What the server took out, since the change left no room or use for it. */
function tellLosses({ lost, dropped }) {
  const lines = [
    lost.length > 0 && t("lost", { count: lost.length, squares: lost.join(", ") }),
    dropped.length > 0 && t("dropped", { why: dropped.slice(0, 2).join(" ") }),
  ].filter(Boolean);
  if (lines.length) notify("lost", lines.join(" "), { [t("undo")]: undo, [t("ok")]: () => {} });
}

async function make({ edits, group }) {
  let before;
  let answer;
  do {
    before = current;
    answer = await ask("change", { text: before, edits });
  } while (answer && before !== current);
  if (answer?.failed) notify("change", t("mend_first", { what: told(answer.findings.slice(0, 1)) }));
  const done = Boolean(answer && !answer.failed);
  if (done) {
    keys = answer;
    replaceText(answer.text, { group });
    tellLosses(answer);
  }
  announce("keys", { retype: !group && !waiting.length });
  return done;
}

/** Brings `keys` up to date with a text that no form has made. */
export async function readKeys() {
  const asked = current;
  if (keys.text === asked) return;
  const answer = await ask("keys", { text: asked });
  if (!answer || answer.failed || asked !== current) return;
  keys = { ...answer, text: asked };
  announce("keys", { retype: true });
}

const plain = (step) =>
  String(step)
    .toLowerCase()
    .replace(/[\s_-]/g, "");

/** What a tree has at a path, whichever way its names are spelt. */
export function valueAt(tree, path) {
  return path.reduce((value, step) => {
    if (typeof value !== "object" || value === null) return undefined;
    return value[Object.hasOwn(value, step) ? step : Object.keys(value).find((key) => plain(key) === plain(step))];
  }, tree);
}
