import { byId, counted, make, worded } from "./dom.js";

const panel = byId("odds");

function measured(className, share) {
  const element = make("div", className);
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

function card(table) {
  const rough = table.margin !== null;
  const wins = table.wins.flatMap(([name, chance]) => [
    make("span", "", name),
    measured("bar", chance),
    make("span", "", `${(100 * chance).toFixed(rough ? 0 : 1)}%`),
  ]);
  const time = table.minutes !== null && `about ${counted(Math.max(1, Math.round(table.minutes)), "minute")}`;
  const highest = Math.max(...table.lengths);
  const turns = `Half the games end within ${table.median} turns, nine in ten within ${table.nine_in_ten}.`;
  const margin = `Sampled: give or take ${counted(Math.max(1, Math.round(100 * table.margin)), "point")}.`;
  return make(
    "div",
    "card",
    make("div", "heading", make("h3", "", table.who), time && make("span", "time", time)),
    make("div", "wins", ...wins),
    highest > 0 && make("div", "lengths", ...table.lengths.map((share) => measured("", share / highest))),
    table.median && make("p", "small", turns),
    make("p", "small", rough ? margin : "Exact."),
  );
}

export function showOdds(odds, final) {
  const sure = odds.proved
    ? "It is proved that the game can be won and never gets stuck."
    : "No sampled game got stuck, though that is no proof.";
  const heading = odds.playable ? "Who wins, and how long it takes" : "This game cannot be played yet";
  const base = odds.base && [
    make("h3", "", `Beside ${odds.base.title}`),
    ...odds.base.summary.map((line) => make("p", "", line)),
  ];
  panel.className = "";
  panel.replaceChildren(
    make("h2", "", heading),
    make("p", "", odds.playable && `${sure} `, !final && "These are first figures; closer ones are being worked out…"),
    ...(base ? [make("div", "base card", ...base)] : []),
    make("div", "tables", ...odds.tables.map(card)),
    ...odds.notes.map((note) => make("p", "small", ...worded(note))),
  );
}

export function fadeOdds() {
  if (panel.children.length) panel.className = "old";
  else panel.append(make("p", "", "Playing the game, to work out the odds…"));
}
