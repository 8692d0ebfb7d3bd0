// The sheets: their tabs, their pages, and the zoom.

import { button, byId, fromSvg, stepped } from "../dom.js";
import { announce } from "../events.js";
import { known, t } from "../words.js";
import { findSquares, focusSquare } from "./squares.js";

const ZOOMS = [1, 1.5, 2.2, 3.3, 5];
const [tabs, pages, stage] = ["tabs", "pages", "stage"].map(byId);

export let chosen = "board";
let shown = null; // the sheet that the pages are of
const latest = new Map(); // each sheet's last pages, which stand in while it is drawn again
let drawn = null; // the last drawing
let kitPages = 0;
let zoom = 0;

function putUp(sheet, elements) {
  if (elements.length !== pages.children.length || elements.some((page, at) => page !== pages.children[at]))
    pages.replaceChildren(...elements);
  shown = pages.className = sheet;
}

function showChosen() {
  for (const tab of tabs.children) {
    tab.ariaSelected = tab.id === `tab-${chosen}`;
    tab.tabIndex = tab.id === `tab-${chosen}` ? 0 : -1;
  }
  stage.setAttribute("aria-labelledby", `tab-${chosen}`);
  byId("odds").hidden = byId("slot-odds").hidden = chosen !== "odds";
  byId("zoom").hidden = byId("caption").hidden = chosen === "odds";
  byId("answers").hidden = chosen !== "answers";
  if (chosen !== shown && latest.has(chosen)) putUp(chosen, latest.get(chosen));
  pages.hidden = chosen !== shown; // or the answers could stay up under another tab
  if (drawn) findSquares(drawn.squares);
  const kit = kitPages ? t("sheets.pages", { count: kitPages }) : "";
  const size = drawn ? t("sheets.size", { mm: Math.round(drawn.square_mm) }) : "";
  byId("caption").textContent = { board: `${size} ${kit}`, answers: t("sheets.apart") }[chosen] ?? kit;
  stage.ariaBusy = pages.hidden && chosen !== "odds" && byId("behind").hidden;
}

/** The board stands in for a sheet that the game lacks. */
export function choose(wanted) {
  const name = byId(`tab-${wanted}`) ? wanted : "board";
  if (name === chosen) return;
  chosen = name;
  showChosen();
  stage.scrollTo(0, 0);
  announce("sheet");
}

function showTabs(names) {
  const made = (name) =>
    button(known(`sheets.${name}`) ? t(`sheets.${name}`) : name, () => choose(name), {
      id: `tab-${name}`,
      role: "tab",
    });
  if (tabs.dataset.names !== names.join()) tabs.replaceChildren(...names.map(made));
  tabs.dataset.names = names.join();
  choose(chosen);
}

function parsed({ svg, digest }) {
  const page = fromSvg(svg);
  const title = page.querySelector("title"); // which would follow the pointer about as a tooltip
  page.setAttribute("aria-label", title?.textContent ?? "");
  title?.remove();
  page.dataset.digest = digest;
  page.style.setProperty("--shape", page.viewBox.baseVal.width / page.viewBox.baseVal.height);
  return page;
}

export function showContents(contents) {
  if (contents.sheets) showTabs([...contents.sheets, "odds"]);
  kitPages = contents.kit_pages ?? kitPages;
  showChosen();
}

export function showSheets(drawing) {
  const before = latest.get(drawing.sheet) ?? [];
  const same = (page) => before.find((old) => old.dataset.digest === page.digest);
  const hadFocus = pages.contains(document.activeElement);
  latest.set(
    drawing.sheet,
    drawing.pages.map((page) => same(page) ?? parsed(page)),
  );
  if ([chosen, shown].includes(drawing.sheet)) putUp(drawing.sheet, latest.get(drawing.sheet));
  drawn = drawing;
  showContents(drawing);
  if (hadFocus) focusSquare();
}

/** Puts newly drawn squares in place of those on the board, which then is no drawing's any more. */
export function showSketch(svg) {
  const [sketch, [board] = []] = [fromSvg(svg), latest.get("board")];
  const hadFocus = pages.contains(document.activeElement);
  for (const square of board ? sketch.querySelectorAll(":scope > [data-label]") : []) {
    board.querySelector(`[data-label="${CSS.escape(square.dataset.label)}"]`)?.replaceWith(square);
  }
  board?.prepend(...sketch.querySelectorAll(":scope > defs"));
  board?.removeAttribute("data-digest");
  showChosen();
  if (hadFocus) focusSquare();
}

/** Says, or stops saying, that the pages are older than the text. */
export function showBehind(behind) {
  byId("behind").hidden = !behind;
  byId("behind").textContent = t(pages.hidden && chosen !== "odds" ? "sheets.once_mended" : "sheets.behind");
  showChosen();
}

/** The middle of the stage stays on the same spot of the sheet. */
function zoomBy(step) {
  const middle = () => [
    (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth,
    (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight,
  ];
  const [across, down] = middle();
  zoom = Math.max(0, Math.min(ZOOMS.length - 1, zoom + step));
  pages.style.setProperty("--zoom", ZOOMS[zoom]);
  stage.scrollTo(
    across * stage.scrollWidth - stage.clientWidth / 2,
    down * stage.scrollHeight - stage.clientHeight / 2,
  );
  byId("zoom-out").ariaDisabled = zoom === 0;
  byId("zoom-in").ariaDisabled = zoom === ZOOMS.length - 1;
}

showTabs(["board", "rules", "tokens", "odds"]);
showChosen();
zoomBy(0);
byId("timing").addEventListener("click", () => choose("odds"));
byId("zoom-in").addEventListener("click", () => zoomBy(1));
byId("zoom-out").addEventListener("click", () => zoomBy(-1));
tabs.addEventListener("keydown", (event) => {
  const tab = stepped([...tabs.children], event.target, event);
  tab?.focus();
  tab?.click();
});
