// While the caret is on a square's line, buttons write the commonest keys into it.

import { button, byId } from "./dom.js";
import * as editor from "./editor.js";

const SQUARE = /^(\s+(\d[\d ,–-]*): *\{)((?:"(?:[^"\\]|\\.)*"|[^"])*?)(\} *(?: #.*)?)$/;
const ENTRY = /(?:"(?:[^"\\]|\\.)*"|\{(?:[^{}]|\{[^{}]*\})*\}|\[[^\]]*\]|[^,])+/g;
const MOVEMENTS = ["go_to", "move", "move_again", "trap", "ask", "draw", "swap_with"];
const IDEAS = {
  "Miss a turn": ["miss_turns", "1"],
  "Throw again": ["roll_again", "1"],
  "Go forward": ["move", "2"],
  "Go back": ["move", "-2"],
  "Jump to": ["go_to", "start"],
  Picture: ["icon", "star"],
  Name: ["name", "Treasure"],
  Words: ["text", "Sing a song!"],
};

const keyOf = (entry) => entry.split(":")[0].trim();
const margin = (line) => line.search(/\S/);

/** The parts of the caret's line, if it describes squares in one pair of braces. */
function squareLine() {
  const number = editor.caretLine();
  const line = editor.line(number);
  const parts = line.length < 500 && line.match(SQUARE);
  for (let above = number - 1; parts && above > 0; above--) {
    const parent = editor.line(above);
    if (/^\s*[^\s#]/.test(parent) && margin(parent) < margin(line)) return /^\s*squares/i.test(parent) ? parts : null;
  }
  return null;
}

/** Adds a key in place of any that it rules out, and selects its value so that typing replaces it. */
function add(key, value) {
  const [line, head, , inside, tail] = squareLine();
  const entries = (inside.match(ENTRY) ?? []).map((entry) => entry.trim()).filter(Boolean);
  const rivals = MOVEMENTS.includes(key) ? MOVEMENTS : [key];
  const earlier = key !== "move" && entries.find((entry) => keyOf(entry) === key);
  const written = earlier ? earlier.replace(/^[^:]*:\s*/, "") : value;
  const changed = head + [...entries.filter((entry) => !rivals.includes(keyOf(entry))), `${key}: ${written}`].join(", ");
  const start = editor.lineStart(editor.caretLine());
  editor.write(start, start + line.length, `${changed}${tail}`);
  editor.select(start + changed.length - written.replace(/^-/, "").length, start + changed.length);
}

function clear() {
  const [line, head] = squareLine();
  const start = editor.lineStart(editor.caretLine());
  editor.write(start + head.length - 1, start + line.length, "plain");
}

const buttons = Object.entries(IDEAS).map(([label, idea]) => button(label, () => add(...idea)));
buttons.push(button("Make it plain", clear));
byId("ideas").append(...buttons);

function follow() {
  const squares = squareLine()?.[2].trim();
  const which = `Square${/\D/.test(squares) ? "s" : ""} ${squares}:`;
  byId("ideas-label").textContent = squares ? which : "Type a change here, or click a square on the board.";
  for (const each of buttons) each.hidden = !squares;
}

editor.on("caret", follow);
follow();
