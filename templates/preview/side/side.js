// The parts of a game, each with its form, and the text as the last of them.

import "../stage/dragging.js";
import { button, byId, make, refill, stepped } from "../dom.js";
import { on } from "../events.js";
import { forgetRevealed, Spot } from "../forms/spots.js";
import * as game from "../game.js";
import { ask, pictureAddress } from "../server.js";
import * as sheets from "../stage/sheets.js";
import { placeOf } from "../stage/square_moves.js";
import { choose, chosen, squares } from "../stage/squares.js";
import * as editor from "../text/editor.js";
import { t } from "../words.js";
import { questionsPart } from "./questions_part.js";
import { settingsPart } from "./settings_parts.js";
import { squarePart } from "./square_part.js";

/** By name: the picture on its tab, and the sheet that shows most of what it changes. */
const PARTS = {
  squares: ["🧩", "board"],
  game: ["🏷️", "board"],
  board: ["🎨", "board"],
  pawns: ["🧒", "tokens"],
  dice: ["🎲", "board"],
  rules: ["⚖️", "rules"],
  cards: ["🃏", "cards"],
  questions: ["❓", "cards"],
  text: ["📝", null],
};
const [tabs, form] = [byId("parts"), byId("form")];

let part = "squares";

function showForm({ retype, focus } = {}) {
  if (part === "text" || game.keys.text === null) return;
  const contents = { squares: squarePart, questions: questionsPart }[part] ?? settingsPart;
  refill(form, [make("div", { "data-key": part }, contents(part))], retype);
  const revealed = focus && form.querySelector(`[data-key="${CSS.escape(focus)}"]`);
  revealed?.querySelector("input, textarea, select, .picture-button, .swatch, summary")?.focus();
}

function showPart(name) {
  if (name !== part) {
    forgetRevealed();
    form.scrollTop = 0;
    if (PARTS[name][1]) sheets.choose(PARTS[name][1]);
  }
  part = byId("view-change").dataset.part = name;
  for (const tab of tabs.children) {
    tab.ariaSelected = tab.id === `part-${name}`;
    tab.tabIndex = tab.id === `part-${name}` ? 0 : -1;
  }
  form.setAttribute("aria-labelledby", `part-${name}`);
  form.hidden = name === "text";
  byId("scroller").hidden = name !== "text";
  byId(`part-${name}`).scrollIntoView({ block: "nearest", inline: "nearest" });
  showForm();
}

function showLine(line) {
  showPart("text");
  editor.goTo(line);
}

/** Beside the text, a click on a square goes to its line, if it has one. */
async function followChoice() {
  const [square, ...others] = chosen();
  if (part === "text" && square && !others.length) {
    const { line } = (await ask("line", { text: game.text(), path: placeOf(square) })) ?? {};
    if (line) return showLine(line);
  }
  forgetRevealed();
  return square ? showPart("squares") : showForm();
}

for (const [name, [picture]] of Object.entries(PARTS)) {
  const face = [make("img", { src: pictureAddress(picture), alt: "" }), make("span", "", t(`part.${name}`))];
  tabs.append(button(face, () => showPart(name), { id: `part-${name}`, role: "tab" }));
}
showPart(part);

tabs.addEventListener("keydown", (event) => {
  const tab = stepped([...tabs.children], event.target, event);
  tab?.focus();
  tab?.click();
});
form.addEventListener("commit", ({ target }) => {
  if (!target.matches("input")) return;
  target.blur(); // which hands in what was typed
  target.focus();
});
on("keys", showForm);
on("drawn", () => showForm());
on("chosen", followChoice);
on("show-part", showPart);
on("show-question", (at) => {
  showPart("questions");
  Spot.at([], "game").part("questions").under("rest").reveal();
  const card = form.querySelector(`.item[data-key="${CSS.escape(JSON.stringify([["questions", at]]))}"]`);
  card?.scrollIntoView({ block: "start" });
  card?.querySelector('[data-name="answer"] :is(input, select)').focus({ preventScroll: true });
});
on("show-line", showLine);
on("show-squares", (written) => {
  showPart("squares");
  sheets.choose("board");
  choose(squares.filter((square) => written.includes(square.written)));
});
