// The board's squares as buttons, and which of them are chosen.

import { button, byId, make, stepped } from "../dom.js";
import { announce } from "../events.js";
import { t } from "../words.js";

const pages = byId("pages");

/** As the server describes them, in the order of walking. */
export let squares = [];
/** Whether a click adds to the choice, as it always does with Shift. */
export let adding = false;
let byLabel = new Map();
let ids = [];
let spot = null; // the square that the Tab key leads to
let picking = null; // takes the next square that is clicked

export const chosen = () => ids.map((id) => squares.find((square) => square.id === id)).filter(Boolean);
export const squareAt = (element) => byLabel.get(element?.closest?.(".square")?.dataset.label);
export const isChosen = (square) => ids.includes(square?.id);
export const titled = (square) =>
  [square.written === 0 ? t("square.start") : t("square.one", { name: square.called }), square.track_name]
    .filter(Boolean)
    .join(" · ");
export const called = (square) =>
  [square.track_name, square.written === 0 ? t("square.start") : square.called].filter(Boolean).join(" ");

/** Several, where the board is on several sheets or each corner has such a square. */
function elementsOf(square) {
  return square.labels.flatMap((label) => [...pages.querySelectorAll(`[data-label="${CSS.escape(label)}"]`)]);
}

/** The squares of other tracks that are the same place. */
export function twinsOf(square) {
  const [element] = elementsOf(square);
  const near = element ? [element.parentNode, element.firstElementChild] : [];
  return near.map((each) => byLabel.get(each?.dataset?.label)).filter(Boolean);
}

export function choose(wanted) {
  ids = wanted.map((square) => square.id);
  adding &&= ids.length > 0;
  showChoice();
  announce("chosen");
}

export function setAdding(on) {
  adding = on;
  announce("chosen");
}

export const focusSquare = () => pages.querySelector('.square[tabindex="0"]')?.focus({ preventScroll: true });

/** Asks for a square to be clicked. */
export function pick(question, take) {
  picking = take;
  byId("picking").replaceChildren(
    question ?? "",
    button(t("cancel"), () => pick()),
  );
  byId("picking").hidden = !take;
  if (take) focusSquare();
}

/** Draws these squares' outlines again, above everything, in place of the last ones of that class. */
export function outline(className, those) {
  for (const old of pages.querySelectorAll(`.${className}`)) old.remove();
  for (const element of pages.hidden ? [] : those.flatMap(elementsOf)) {
    const [edge, page] = [element.querySelector("path"), element.ownerSVGElement];
    const toPage = edge && page.getScreenCTM()?.inverse();
    if (!toPage) continue;
    const { a, b, c, d, e, f } = toPage.multiply(edge.getScreenCTM());
    const shape = { d: edge.getAttribute("d"), transform: `matrix(${[a, b, c, d, e, f]})` };
    page.append(...["halo rim", "halo"].map((layer) => make("path", { class: `${layer} ${className}`, ...shape })));
  }
}

function showChoice() {
  outline("chosen", chosen());
  for (const element of pages.querySelectorAll(".square")) element.ariaPressed = isChosen(squareAt(element));
}

function leadTo(square) {
  spot = square?.id;
  for (const element of pages.querySelectorAll('.square[tabindex="0"]')) element.tabIndex = -1;
  const [first] = square ? elementsOf(square) : [];
  if (first) first.tabIndex = 0;
  return first;
}

/** After each drawing. */
export function findSquares(described) {
  squares = described;
  byLabel = new Map(squares.flatMap((square) => square.labels.map((label) => [label, square])));
  for (const element of pages.className === "board" ? pages.querySelectorAll("[data-label]") : []) {
    const square = byLabel.get(element.dataset.label);
    element.classList.toggle("square", Boolean(square)); // the board may be older than the squares
    if (!square) continue;
    element.setAttribute("role", "button");
    element.ariaLabel = [titled(square), square.name].filter(Boolean).join(", ");
    element.tabIndex = -1;
  }
  leadTo(squares.find((square) => square.id === spot) ?? squares.find((square) => elementsOf(square).length));
  showChoice();
}

function press(square, event) {
  const take = picking;
  if (take) {
    pick();
    take(square);
  } else if (adding || event.shiftKey || event.ctrlKey || event.metaKey) {
    choose(isChosen(square) ? chosen().filter((each) => each !== square) : [...chosen(), square]);
  } else {
    choose([square]);
  }
}

pages.addEventListener("focusin", ({ target }) => {
  if (!squareAt(target)) return;
  leadTo(squareAt(target));
  outline("focused", target.matches(":focus-visible") ? [squareAt(target)] : []);
});
pages.addEventListener("focusout", () => outline("focused", []));

pages.addEventListener("click", (event) => {
  const square = squareAt(event.target);
  if (square && !event.defaultPrevented) press(square, event);
});

pages.addEventListener("keydown", (event) => {
  const square = squareAt(event.target);
  if (!square) return;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    press(square, event);
  } else {
    const next = stepped(
      squares.filter((each) => elementsOf(each).length),
      square,
      event,
    );
    if (next) leadTo(next).focus();
  }
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  if (picking) pick();
  else if (pages.contains(document.activeElement)) choose([]);
});
