// The tabs, the pages, and the board's squares as buttons.

import { button, byId, counted, make } from "./dom.js";

const NAMES = { board: "Board", rules: "Rules", tokens: "Tokens", cards: "Cards", answers: "Answers", odds: "Odds" };
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
const [tabs, pages] = [byId("tabs"), byId("pages")];

export let chosen = "board";
let kitPages = 0;
let squares = [];
let spot = null; // the label of the square that the Tab key leads to

const announce = (name, detail) => pages.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => pages.addEventListener(name, (event) => listener(event.detail));

/** The item that an arrow key, Home or End leads to from this one. */
function stepped(items, from, event) {
  const index = { Home: 0, End: items.length - 1 }[event.key] ?? items.indexOf(from) + STEPS[event.key];
  if (Number.isNaN(index)) return null;
  event.preventDefault();
  return items[Math.max(0, Math.min(items.length - 1, index))];
}

function choose(name) {
  chosen = name;
  for (const tab of tabs.children) {
    tab.setAttribute("aria-selected", tab.id === `tab-${name}`);
    tab.tabIndex = tab.id === `tab-${name}` ? 0 : -1;
  }
  byId("stage").setAttribute("aria-labelledby", `tab-${name}`);
  byId("odds").hidden = byId("slot-odds").hidden = name !== "odds";
  pages.hidden = byId("caption").hidden = name === "odds";
  byId("answers").hidden = name !== "answers";
}

function showTabs(names) {
  const made = (name) => {
    const tab = button(NAMES[name] ?? name, () => {
      choose(name);
      byId("stage").scrollTop = 0;
      announce("tab");
    });
    tab.id = `tab-${name}`;
    tab.setAttribute("role", "tab");
    return tab;
  };
  if (tabs.dataset.names !== names.join()) tabs.replaceChildren(...names.map(made));
  tabs.dataset.names = names.join();
  choose(names.includes(chosen) ? chosen : names[0]);
}

function parsed({ svg, digest }) {
  const page = document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  const title = page.querySelector("title"); // which would follow the pointer about as a tooltip
  page.setAttribute("aria-label", title?.textContent ?? "");
  title?.remove();
  page.dataset.digest = digest;
  page.style.setProperty("--shape", page.viewBox.baseVal.width / page.viewBox.baseVal.height);
  return page;
}

export function showSheets(drawing) {
  if (drawing.sheets) showTabs([...drawing.sheets, "odds"]);
  kitPages = drawing.kit_pages ?? kitPages;
  const before = [...pages.children];
  const same = (page) => before.find((old) => old.dataset.digest === page.digest);
  if (before.map((page) => page.dataset.digest).join() !== drawing.pages.map((page) => page.digest).join()) {
    const hadFocus = pages.contains(document.activeElement);
    pages.replaceChildren(...drawing.pages.map((page) => same(page) ?? parsed(page)));
    pages.className = drawing.sheet;
    findSquares();
    if (hadFocus) squares.find((square) => square.tabIndex === 0)?.focus();
  }
  const size = `The squares are ${Math.round(drawing.square_mm)} mm wide.`;
  const kit = `The kit has ${counted(kitPages, "page")}; print it at 100% (actual size).`;
  const captions = { board: `${size} ${kit}`, answers: "The answers are not part of the kit." };
  byId("caption").textContent = captions[drawing.sheet] ?? kit;
}

/** Says, or stops saying, that the pages are older than the text. */
export function showBehind(behind) {
  const drawn = pages.children.length > 0;
  byId("behind").hidden = !behind;
  byId("behind").replaceChildren(
    make("span", "", drawn ? "This is the last version that worked" : "The board appears once the file is mended"),
  );
}

function named(square) {
  const [, track, number] = square.dataset.label.match(/^square:(.*):(\d+)$/s);
  return { track, number: Number(number) };
}

function findSquares() {
  const order = (one, other) => one.track.localeCompare(other.track) || one.number - other.number;
  squares = [...pages.querySelectorAll('[data-label^="square:"]')].sort((a, b) => order(named(a), named(b)));
  for (const square of squares) {
    const { track, number } = named(square);
    square.classList.add("square");
    square.setAttribute("role", "button");
    square.setAttribute("aria-label", `${track} square ${number}`.trim());
    square.tabIndex = -1;
  }
  const first = squares.find((square) => square.dataset.label === spot) ?? squares[0];
  if (first) first.tabIndex = 0;
  if (first?.dataset.label === spot) ring(first);
}

/** Draws the square's own outline again, above everything. */
function ring(square) {
  pages.querySelector(".halo")?.remove();
  const outline = square?.querySelector("path");
  if (!outline || pages.hidden) return;
  const page = square.ownerSVGElement;
  const halo = document.createElementNS(page.namespaceURI, "path");
  halo.setAttribute("d", outline.getAttribute("d"));
  const { a, b, c, d, e, f } = page.getScreenCTM().inverse().multiply(outline.getScreenCTM());
  halo.setAttribute("transform", `matrix(${[a, b, c, d, e, f]})`);
  halo.classList.add("halo");
  page.append(halo);
}

showTabs(["board"]);

pages.addEventListener("focusin", ({ target }) => {
  if (!squares.includes(target)) return;
  for (const square of squares) square.tabIndex = square === target ? 0 : -1;
  spot = target.dataset.label;
  ring(target);
});

pages.addEventListener("click", ({ target }) => {
  const square = target.closest(".square");
  if (square) announce("square", named(square));
});

pages.addEventListener("keydown", (event) => {
  if (!squares.includes(event.target)) return;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    announce("square", named(event.target));
  } else {
    stepped(squares, event.target, event)?.focus();
  }
});

tabs.addEventListener("keydown", (event) => {
  const tab = stepped([...tabs.children], event.target, event);
  tab?.focus();
  tab?.click();
});
