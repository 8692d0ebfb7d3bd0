// Mistakes and warnings: in a list, and on their lines.

import { button, byId, make, refill, worded } from "../dom.js";
import { announce } from "../events.js";
import * as game from "../game.js";
import { isOfKind } from "../server.js";
import * as editor from "../text/editor.js";
import { known, t } from "../words.js";

let hadErrors = false;

function mendButton({ mend }) {
  const fits = (lines) => mend.old.every((words, below) => lines[mend.line - 1 + below] === words);
  function apply() {
    const lines = game.text().split("\n");
    if (fits(lines)) game.replaceText(lines.toSpliced(mend.line - 1, mend.old.length, ...mend.new).join("\n"));
  }
  return mend && fits(game.text().split("\n")) && button(t("finding.mend"), apply, "mend");
}

function item(finding) {
  const { file, line, squares, question } = finding;
  const isListed = file && isOfKind({ name: file }, "list");
  const advice = known(`advice.${finding.code}`) ? t(`advice.${finding.code}`) : finding.suggestion; // theirs names flags
  const elsewhere = file && (line ? t("finding.elsewhere", { file, line }) : file);
  return make(
    "li",
    finding.severity,
    make("p", "", elsewhere && make("span", "place", elsewhere), worded(finding.message)),
    elsewhere && !isListed && finding.source && make("p", "", make("code", "", finding.source.trim())),
    advice && make("p", "advice", worded(advice)),
    finding.rolls && make("p", "advice", `${t("finding.rolls")} `, make("code", "", finding.rolls)),
    make(
      "p",
      "row",
      mendButton(finding),
      isListed && button(t("part.questions"), () => announce("show-part", "questions")),
      question !== null &&
        button(t("form.numbered.question", { n: question + 1 }), () => announce("show-question", question)),
      squares.length > 0 &&
        button(t("finding.square", { count: squares.length }), () => announce("show-squares", squares)),
      !file && line && button(t("finding.line", { line }), () => announce("show-line", line), "link"),
    ),
  );
}

/** What is listed stays until there is more to say, but is no longer vouched for. */
export function showDrawing() {
  byId("verdict").textContent = t("verdict.drawing");
  byId("report").classList.remove("good", "tips", "error");
}

/** `stage` is how far the game has got: "unread", "drawn" or "checked". */
export function showFindings(all, stage) {
  const distinct = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const errors = distinct.filter((each) => each.severity === "error");
  const findings = [...errors, ...distinct.filter((each) => each.severity !== "error")];
  const own = findings.filter((each) => !each.file && each.line);
  const back = errors.length > 0 && game.canUndo() && make("li", "way-back", button(t("finding.undo"), game.undo));
  refill(byId("findings"), [back, findings.map(item)]);
  editor.mark([...own, ...own.filter((each) => each.other).map((each) => ({ line: each.other, severity: "warning" }))]);

  const ready = findings.length ? ["tips", "good tips"] : ["ready", "good"];
  const [word, mood] = {
    unread: ["mistakes", "error"],
    drawn: ["checking", ""],
    checked: errors.length ? ["unplayable", "error"] : ready,
  }[stage];
  byId("verdict").textContent = t(`verdict.${word}`, { count: errors.length || findings.length });
  byId("report").className = `${mood} ${findings.length ? "" : "empty"}`;
  if (stage === "drawn" || hadErrors === errors.length > 0) return;
  byId("report").open = hadErrors = errors.length > 0;
}
