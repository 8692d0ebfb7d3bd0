import { byId, make, worded } from "../dom.js";
import { percent, t } from "../words.js";

const panel = byId("odds");
const RARE = 0.0005;

const measured = (className, share) => make("div", { class: className, style: { "--share": `${100 * share}%` } });

/** The lengths are those of the games that end, so they say little where many do not. */
function lengths(table) {
  const highest = Math.max(...table.lengths);
  const turns = { median: table.median, most: table.nine_in_ten };
  const endless = table.unfinished >= RARE;
  return [
    endless &&
      make("p", "endless", t("odds.endless", { share: percent(table.unfinished, table.unfinished < 0.01 ? 1 : 0) })),
    table.unfinished < 0.5 &&
      highest > 0 &&
      make(
        "div",
        "lengths",
        table.lengths.map((share) => measured("", share / highest)),
      ),
    table.unfinished < 0.5 &&
      table.median &&
      make("p", "small", t(endless ? "odds.turns_of_rest" : "odds.turns", turns)),
  ];
}

function card(table) {
  const rough = table.margin !== null;
  const wins = table.wins.map(([name, chance]) => [
    make("span", "", name),
    measured("bar", chance),
    make("span", "", percent(chance, rough ? 0 : 1)),
  ]);
  const time = table.minutes !== null && t("odds.minutes", { count: Math.max(1, Math.round(table.minutes)) });
  return make(
    "div",
    "card",
    make("div", "heading", make("h3", "", table.who), time && make("span", "time", time)),
    make("div", "wins", wins),
    lengths(table),
    make(
      "p",
      "small",
      rough ? t("odds.sampled", { count: Math.max(1, Math.round(100 * table.margin)) }) : t("odds.exact"),
    ),
  );
}

/** The playing time also stands under the board, with the way to change it. */
function showTiming(minutes) {
  const [least, most] = [Math.min(...minutes), Math.max(...minutes)].map((each) => Math.max(1, Math.round(each)));
  byId("timing").hidden = !minutes.length;
  byId("timing").firstChild.textContent =
    least === most ? t("odds.minutes", { count: most }) : t("odds.span", { least, most });
}

export function showOdds(odds, final) {
  const base = odds.base && [
    make("h3", "", t("odds.beside", odds.base)),
    odds.base.summary.map((line) => make("p", "", line)),
  ];
  const notes = odds.notes.map((note) => make("p", "small", worded(note)));
  panel.className = "";
  panel.replaceChildren(
    make("h2", "", t(odds.playable ? "odds.heading" : "verdict.unplayable")),
    make("p", "", odds.playable && `${t(odds.proved ? "odds.proved" : "odds.unproved")} `, !final && t("odds.first")),
    make("div", "tables", odds.tables.map(card)),
    base || notes.length
      ? make("details", "adder", make("summary", "", t("odds.details")), base && make("div", "base card", base), notes)
      : "",
  );
  showTiming(odds.tables.map((table) => table.minutes).filter((each) => each !== null));
}

export function fadeOdds() {
  if (panel.children.length) panel.className = "old";
  else panel.append(make("p", "", t("odds.working")));
}
