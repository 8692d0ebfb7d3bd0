// A textarea with line numbers, colours and marks. The game keeps the history.

import { byId, make } from "../dom.js";
import { on } from "../events.js";
import * as game from "../game.js";

const area = byId("text");
const view = byId("lines");
const scroller = byId("scroller");
const LONG_LINE = 2000;
const TOKENS = new RegExp(
  [
    /(?<comment>(?<=^|\s)(?<!colou?r:\s+)#.*)/,
    /(?<quoted>(?<=^|[\s{[,:])(?:"(?:[^"\\]|\\.)*"|'[^']*'))/,
    /(?<key>(?<=^[\s-]*|[{,]\s*)(?:\d[\d ,+-]*|[\p{L}_][\p{L}\d _-]*)(?=:))/u,
    /(?<number>(?<![\p{L}\d])-?\d[\dd+-]*(?![\p{L}\d]))/u,
    /(?<sign>[{}[\]:,])/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

let painted = [];
let current = null;
let marked = [];

function coloured(line) {
  const row = make("div");
  let done = 0;
  for (const token of line.length > LONG_LINE ? [] : line.matchAll(TOKENS)) {
    const kind = Object.keys(token.groups).find((name) => token.groups[name] !== undefined);
    row.append(line.slice(done, token.index), make("span", kind, token[0]));
    done = token.index + token[0].length;
  }
  row.append(line.slice(done));
  return row;
}

/** How many items two sequences share at their beginning, and how many more at their end. */
function shared(one, other) {
  const most = Math.min(one.length, other.length);
  let head = 0;
  let tail = 0;
  while (head < most && one[head] === other[head]) head++;
  while (head + tail < most && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [head, tail];
}

function paint() {
  const lines = area.value.split("\n");
  const [head, tail] = shared(painted, lines);
  for (let n = head; n < painted.length - tail; n++) view.children[head].remove();
  const rows = document.createDocumentFragment();
  for (const line of lines.slice(head, lines.length - tail)) rows.append(coloured(line));
  view.insertBefore(rows, view.children[head] ?? null);
  painted = lines;
  area.scrollTop = 0;
  followCaret();
}

function followCaret() {
  current?.classList.remove("current");
  current = view.children[caretLine() - 1];
  current?.classList.add("current");
}

const caretLine = () => area.value.slice(0, area.selectionStart).split("\n").length;
const line = (number) => painted[number - 1] ?? "";
const lineStart = (number) => painted.slice(0, number - 1).reduce((sum, each) => sum + each.length + 1, 0);

function select(start, end = start) {
  area.setSelectionRange(start, end);
  area.focus({ preventScroll: true });
  followCaret();
  current.scrollIntoView({ block: "center" });
}

export function goTo(number) {
  select(lineStart(number) + line(number).search(/\S|$/));
}

function write(start, end, words) {
  area.setRangeText(words, start, end, "end");
  area.dispatchEvent(new Event("input"));
  current.scrollIntoView({ block: "nearest" });
}

/** Shows the game's text. The caret goes to what was undone, and otherwise stays with the words that it was at. */
function follow({ by }) {
  const [before, after] = [area.value, game.text()];
  area.readOnly = false;
  if (before === after) return paint();
  const [head, tail] = shared(before, after);
  const [caret, top] = [area.selectionStart, scroller.scrollTop];
  const kept = caret <= head ? caret : Math.max(head, caret + after.length - before.length);
  area.value = after;
  area.selectionStart = area.selectionEnd = by === "history" ? after.length - tail : kept;
  paint();
  scroller.scrollTop = top;
  if (by === "history") current?.scrollIntoView({ block: "nearest" });
}

/** Tints lines by severity. Each mark is `{line, severity, wrong}`, and its `wrong.words` are underlined. */
export function mark(marks) {
  for (const row of marked.filter((each) => each.isConnected)) row.replaceWith(coloured(row.textContent));
  marked = [];
  for (const { line: number, severity, wrong } of marks) {
    const row = view.children[number - 1];
    if (!row) continue;
    row.classList.add(severity);
    if (wrong) underline(row, wrong);
    if (!marked.includes(row)) marked.push(row);
  }
  followCaret();
}

function underline(row, { before, words }) {
  if (!row.textContent.startsWith(before + words)) return;
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  let start = before.length;
  for (const node of nodes) {
    const [from, to] = [Math.max(start, 0), Math.max(start + words.length, 0)];
    const inside = node.data.slice(from, to);
    if (inside) node.replaceWith(node.data.slice(0, from), make("mark", "", inside), node.data.slice(to));
    start -= node.data.length;
  }
}

/** A new line begins where the last one did, or further in after a key that opens a list. */
function newLine() {
  const before = area.value.slice(lineStart(caretLine()), area.selectionStart);
  const opens = /^[^#]*:\s*(#.*)?$/.test(before);
  write(area.selectionStart, area.selectionEnd, `\n${before.match(/^[ \t]*/)[0]}${opens ? "  " : ""}`);
}

function toggleComments() {
  const first = caretLine();
  const last = area.value.slice(0, Math.max(area.selectionStart, area.selectionEnd - 1)).split("\n").length;
  const lines = painted.slice(first - 1, last);
  const off = lines.every((each) => /^\s*(#|$)/.test(each));
  const changed = lines.map((each) => (off ? each.replace(/# ?/, "") : each.replace(/\S/, "#$&"))).join("\n");
  const start = lineStart(first);
  write(start, start + lines.join("\n").length, changed);
  if (last > first) select(start, start + changed.length);
}

on("text", follow);
area.addEventListener("input", () => game.replaceText(area.value, { group: "text" }));
area.addEventListener("beforeinput", (event) => {
  const step = { historyUndo: game.undo, historyRedo: game.redo }[event.inputType];
  if (!step) return;
  event.preventDefault();
  step();
});
document.addEventListener("selectionchange", followCaret);
area.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  const action = event.key === "Enter" && !command ? newLine : event.key === "/" && command ? toggleComments : null;
  if (!action || event.isComposing || area.readOnly) return;
  event.preventDefault();
  action();
});
