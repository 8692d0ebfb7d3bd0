// What is amiss with a question that is typed in the page, to be said right beside it.

import { t } from "../words.js";

/** The places of the choices that its answer can mean: by their text, their letter or their number. */
export function rightChoice({ answer, choices = [] }) {
  const said = String(answer ?? "").toLowerCase();
  const ways = [
    (choice) => String(choice).toLowerCase(),
    (_, at) => String.fromCharCode(97 + at),
    (_, at) => String(at + 1),
  ];
  return ways.map((way) => choices.findIndex((choice, at) => way(choice, at) === said)).find((at) => at >= 0);
}

/** A list without any answers is a speaking game. An answer that lists several choices is left to the reader. */
export function faultOf(question, all) {
  if (!question) return null;
  if (question.answer === undefined)
    return all.some((each) => each?.answer !== undefined) ? t("questions.no_answer") : null;
  const isAstray =
    question.choices?.length > 1 && rightChoice(question) === undefined && !/[,;/+&]/.test(question.answer);
  return isAstray ? t("questions.not_a_choice") : null;
}
