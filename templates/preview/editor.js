// A textarea with line numbers, colours and marks. The browser keeps the selection and the undo history.

import { byId, make } from "./dom.js";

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
export let typing = true; // false while the page itself changes the text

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
  area.dispatchEvent(new Event("caret"));
}

export const text = () => area.value;
export const on = (event, listener) => area.addEventListener(event, listener);
export const caretLine = () => area.value.slice(0, area.selectionStart).split("\n").length;
export const line = (number) => painted[number - 1] ?? "";
export const lineStart = (number) => painted.slice(0, number - 1).reduce((sum, each) => sum + each.length + 1, 0);

function untyped(change) {
  typing = false;
  change();
  typing = true;
}

export function open(words) {
  area.value = words;
  area.readOnly = false;
  area.setSelectionRange(0, 0);
  untyped(() => area.dispatchEvent(new Event("input")));
}

export function select(start, end = start) {
  area.setSelectionRange(start, end);
  area.focus({ preventScroll: true });
  followCaret();
  current.scrollIntoView({ block: "nearest" });
}

export function goTo(number) {
  select(lineStart(number) + line(number).search(/\S|$/));
}

/** Replaces a stretch as typing would, so that it can be undone. */
export function write(start, end, words) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  if (start === end && !words) return;
  if (document.execCommand(words ? "insertText" : "delete", false, words)) return;
  area.setRangeText(words, start, end, "end");
  area.dispatchEvent(new Event("input"));
}

/** Changes as little as it takes to get this text, and leaves the caret, the scrolling and the focus alone. */
export function become(words) {
  const [before, after] = [[...area.value], [...words]];
  const [head, tail] = shared(before, after);
  const start = before.slice(0, head).join("").length;
  const end = before.slice(0, before.length - tail).join("").length;
  const [focused, caret, top, page] = [document.activeElement, area.selectionStart, scroller.scrollTop, scrollY];
  const moved = caret <= start ? caret : Math.max(start, caret + words.length - area.value.length);
  untyped(() => write(start, end, after.slice(head, after.length - tail).join("")));
  if (area.value !== words) open(words);
  area.setSelectionRange(moved, moved);
  if (focused !== area) area.blur();
  focused.focus({ preventScroll: true });
  scroller.scrollTop = top;
  scrollTo(0, page);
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

area.addEventListener("input", paint);
document.addEventListener("selectionchange", followCaret);
area.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  const action = event.key === "Enter" && !command ? newLine : event.key === "/" && command ? toggleComments : null;
  if (!action || event.isComposing || area.readOnly) return;
  event.preventDefault();
  action();
});
