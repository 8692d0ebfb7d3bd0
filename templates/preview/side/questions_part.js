// The questions: a list from a file, one that is typed here, or sums and clocks that are made.

import { listDialogue } from "../dialogues/list.js";
import { button, make } from "../dom.js";
import { announce, on } from "../events.js";
import { control, rows } from "../forms/fields.js";
import { faultOf } from "../forms/question_checks.js";
import { isMapping, Spot } from "../forms/spots.js";
import * as game from "../game.js";
import { ask, pictureAddress } from "../server.js";
import { t } from "../words.js";
import { heading, settings } from "./settings_parts.js";

const MOST_SHOWN = 60;

let read = null; // the questions as the game has them
let wanted = true;

async function fetchQuestions() {
  wanted = false;
  const answer = await ask("questions", { text: game.text() });
  read = answer?.first ? answer : null;
  announce("keys", {});
}

function asRead() {
  if (wanted) fetchQuestions();
  if (!read?.count) return null;
  const line = ({ picture, question, choices, answer }, at) =>
    make(
      "tr",
      "",
      make(
        "td",
        "",
        picture && make("img", { src: pictureAddress(picture), alt: "" }),
        `${at + 1}. ${question ?? ""}`,
        choices && make("p", "small", choices.join(" · ")),
      ),
      make(
        "td",
        "",
        answer,
        faultOf(read.first[at], read.first) && make("p", "doubt", faultOf(read.first[at], read.first)),
      ),
    );
  return [
    make("h3", "", t("questions.count", { count: read.count })),
    make("table", "questions", make("tbody", "", read.first.slice(0, MOST_SHOWN).map(line))),
    read.count > MOST_SHOWN && make("p", "small", t("questions.and_more", { count: read.count - MOST_SHOWN })),
  ];
}

function faults(questions) {
  const link = (at) => button(t("form.numbered.question", { n: at + 1 }), () => announce("show-question", at), "link");
  const faulty = [...questions.keys()].filter((at) => faultOf(questions[at], questions));
  return (
    faulty.length > 0 && make("div", "doubt row", t("questions.to_look_at"), faulty.slice(0, MOST_SHOWN).map(link))
  );
}

/** The keys that belong to a list's file go with it. */
export function useList(value) {
  const stale = game.keys.values.encoding ? [{ set: ["encoding"], to: null }] : [];
  return game.change([...stale, { set: ["questions"], to: value }]);
}

/** The game's questions are asked for afresh, since they are about to take the place of its list. */
async function typeHere() {
  await game.settled();
  if (!game.keys.values.questions) return useList([{ question: t("new.question"), answer: t("new.answer") }]);
  await fetchQuestions();
  return read?.count > 0 && read.count === read.first.length && useList(read.first);
}

export function questionsPart(part) {
  const spot = Spot.at([], "game").part("questions");
  const [isTyped, isMade] = [Array.isArray(spot.value), isMapping(spot.value)];
  const canType = !spot.given || (read?.count > 0 && read.count === read.first.length);
  const tool = (word, run, className) => button(t(`questions.${word}`), run, { "data-key": word, class: className });
  return [
    heading(part),
    make(
      "div",
      "tools",
      tool(spot.given ? "other_list" : "bring", () => listDialogue(useList), spot.given ? null : "main"),
      !isTyped && canType && tool(spot.given ? "edit_here" : "type_here", typeHere),
      !isMade && tool("make", () => useList({ sums: "plus", up_to: 20 })),
      spot.given && tool("none", () => useList(null)),
    ),
    typeof spot.value === "string" && make("p", "about", t("questions.from_file", { name: spot.value })),
    isMade &&
      rows(
        spot.as({ type: "record", record: "made_questions" }).parts,
        spot.value.words ? ["show"] : ["sums", "up_to", "count"],
      ),
    isTyped && faults(spot.value),
    spot.given && settings(part),
    isTyped ? control(spot.as(spot.field.other)) : spot.given && asRead(),
  ];
}

for (const event of ["text", "files"]) {
  on(event, () => {
    wanted = true;
  });
}
