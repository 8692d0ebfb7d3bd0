// While the caret is on a square's line, buttons write the commonest keys into it.

import { byId } from "./dom.js";
import * as editor from "./editor.js";

const SQUARE = /^\s+(\d[\d ,–-]*): *\{.*\} *(?: #.*)?$/;
const buttons = [...byId("ideas").querySelectorAll("button")];

const margin = (line) => line.search(/\S/);

/** The squares that the caret's line describes in one pair of braces, if it does. */
function squaresAtCaret() {
  const number = editor.caretLine();
  const line = editor.line(number);
  const squares = line.length < 500 && line.match(SQUARE)?.[1].trim();
  for (let above = number - 1; squares && above > 0; above--) {
    const parent = editor.line(above);
    if (/^\s*[^\s#]/.test(parent) && margin(parent) < margin(line)) return /^\s*squares/i.test(parent) ? squares : null;
  }
  return null;
}

function follow() {
  const squares = squaresAtCaret();
  const which = `Square${/\D/.test(squares) ? "s" : ""} ${squares}:`;
  byId("ideas-label").textContent = squares ? which : "Type a change here, or click a square on the board.";
  for (const each of buttons) each.hidden = !squares;
}

/** The listener gets the label of the button that was pressed. */
export function onIdea(listener) {
  for (const each of buttons) each.addEventListener("click", () => listener(each.textContent));
}

editor.on("caret", follow);
follow();
