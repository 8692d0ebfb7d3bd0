// "Shorter", "longer" and "fairer": the search of `tune`, with its results to choose from.

import {
  ask,
  button,
  dialogue,
  language,
  make,
  notify,
  on,
  percent,
  replaceText,
  slot,
  t,
  text,
  told,
  worded,
} from "../shell.js";
import { field, input, own, range, select } from "./parts.js";

const LESS_FAIR = 0.04;
const WISHES = ["shorter", "longer", "fairer", "easier", "harder", "less_waiting"];
const buttons = Object.fromEntries(
  WISHES.map((wish) => [wish, button(t(`tune.wish.${wish}`), () => openTuning(wish))]),
);
slot("odds").append(make("div", "tune-wishes", make("b", "", t("tune.make_it")), ...Object.values(buttons)));
buttons.easier.hidden = buttons.harder.hidden = true;

async function offerWishes() {
  const { wishes } = (await ask("tune_wishes", { text: text() })) ?? {};
  for (const wish of wishes ? WISHES : []) buttons[wish].hidden = !wishes.includes(wish);
}
on("checked", ({ full }) => full || offerWishes());

const minutes = (count) => count.toLocaleString(language, { maximumFractionDigits: count < 10 ? 1 : 0 });

function comparison(wish, before, after) {
  const row = (name, show, old, now) => {
    const [was, is] = [old, now].map((each) => make("td", "", show(each)));
    return make("tr", "", make("th", "", own(name)), was, is);
  };
  const rows = [row(t("tune.minutes"), minutes, before.minutes, after.minutes)];
  const spread = ({ wins }) => Math.max(...wins.map((each) => each[1])) - Math.min(...wins.map((each) => each[1]));
  if (wish === "fairer" || spread(after) > spread(before) + LESS_FAIR) {
    rows.push(
      ...after.wins.map(([who, share], at) => row(t("tune.wins", { who }), percent, before.wins[at][1], share)),
    );
  }
  if (after.together !== null) rows.push(row(t("tune.together"), percent, before.together, after.together));
  if (wish === "less_waiting") rows.push(row(t("tune.waiting"), percent, before.waiting, after.waiting));
  const head = make("tr", "", make("td"), make("th", "", t("tune.now")), make("th", "", t("tune.then")));
  return make("table", "", head, ...rows);
}

function proposal(wish, before, way, use) {
  const changes = make("ul", "", ...way.changes.map((words) => make("li", "", own(words))));
  const squares =
    way.squares && make("p", "doubt", t("tune.squares", { squares: way.squares }), way.moves && ` ${t("tune.moved")}`);
  const apply = button(t("tune.apply"), () => use(way), "main");
  return make("div", "card tune-way", make("div", "", changes, squares), comparison(wish, before, way.figures), apply);
}

function openTuning(wish) {
  const tuned = text();
  const results = make("div", "tune-results");
  const status = Object.assign(make("p"), { role: "status" });
  const bar = Object.assign(make("progress"), { ariaLabel: t("tune.searching") });
  const length = input("number", { min: 1, max: 600, step: 1 });
  const players = select([], "", () => search());
  const isTimed = ["shorter", "longer"].includes(wish);
  const fields = make(
    "div",
    "tune-fields",
    isTimed && field(t("tune.target"), length),
    field(t("tune.players"), players),
  );
  const box = dialogue({
    title: t(`tune.title.${wish}`),
    body: [fields, results],
    actions: [{ label: t("tune.cancel") }],
  });
  box.classList.add("tune-dialogue");
  let [latest, hasTyped] = [0, false];

  function use(way) {
    box.close();
    if (text() !== tuned) return notify("tune", t("tune.outdated"));
    replaceText(way.text);
    const undo = () => text() === way.text && replaceText(tuned);
    return notify("tune", t("tune.applied", { changes: way.changes.join(" · ") }), {
      [t("tune.undo")]: undo,
      [t("ok")]() {},
    });
  }

  /** Ways are offered as soon as they are found. Those on show are left alone, so that a click cannot miss. */
  function show(answer, cards) {
    if (isTimed && answer.minutes && !hasTyped && !length.value) length.value = answer.minutes;
    const texts = (answer.ways ?? []).map((way) => way.text);
    for (const [changed, card] of cards) if (!texts.includes(changed)) card.remove();
    for (const way of (answer.ways ?? []).filter((each) => !cards.has(each.text))) {
      cards.set(way.text, results.appendChild(proposal(wish, answer.before, way, use)));
    }
    const { met, ways, progress } = answer;
    bar.hidden = progress === undefined;
    if (progress) bar.value = progress;
    if (bar.hidden)
      status.textContent = t(
        `tune.${met ? "met" : !ways.length ? "nothing" : ways[0].gets_there ? "found" : "nearest"}`,
      );
  }

  async function search() {
    if (!length.reportValidity()) return;
    const [mine, cards] = [++latest, new Map()];
    status.textContent = t("tune.searching");
    bar.removeAttribute("value");
    bar.hidden = false;
    results.replaceChildren(status, bar);
    let answer = await ask("tune_start", {
      text: tuned,
      wish,
      minutes: Number(length.value),
      players: Number(players.value),
    });
    const number = answer?.search;
    if (number && mine === latest) {
      players.replaceChildren(...range(answer.fewest, answer.most).map((count) => new Option(count)));
      players.value = answer.players;
      do {
        answer = await ask(box.open ? "tune_result" : "tune_stop", { search: number });
        if (mine === latest && (answer?.ways || answer?.progress)) show(answer, cards);
      } while (mine === latest && answer?.progress !== undefined);
    }
    if (mine !== latest) return;
    if (!answer || answer.stopped) box.close();
    else if (answer.failed)
      results.replaceChildren(make("p", "", ...worded(`${t("tune.mistakes")} ${told(answer.findings)}`)));
  }

  length.addEventListener("input", () => (hasTyped = true));
  length.addEventListener("change", search);
  search();
}
