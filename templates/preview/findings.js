// Mistakes and warnings: in a list, and on their lines.

import { button, byId, counted, make, worded } from "./dom.js";
import * as editor from "./editor.js";

let shown = "";

function mendButton({ mend }) {
  const fits = () => mend.old.every((words, below) => editor.line(mend.line + below) === words);
  const apply = () => {
    const start = editor.lineStart(mend.line);
    if (fits()) editor.write(start, start + mend.old.join("\n").length, mend.new.join("\n"));
  };
  return mend && fits() && button("Mend it", apply, "mend");
}

function item(finding) {
  const here = !finding.file && finding.line;
  const elsewhere = finding.file && (finding.line ? `${finding.file}, line ${finding.line}` : finding.file);
  const place = here
    ? button(`Line ${finding.line}`, () => editor.goTo(finding.line), "place")
    : elsewhere && make("span", "place", elsewhere);
  return make(
    "li",
    finding.severity,
    make("p", "", place, ...worded(finding.message)),
    elsewhere && finding.source && make("p", "", make("code", "", finding.source.trim())),
    finding.suggestion && make("p", "advice", ...worded(finding.suggestion), mendButton(finding)),
    finding.rolls && make("p", "advice", "These throws show it: ", make("code", "", finding.rolls)),
  );
}

/** `stage` is how far the game has got: "unread", "drawn" or "checked". */
export function showFindings(all, stage) {
  const distinct = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const errors = distinct.filter((each) => each.severity === "error");
  const findings = [...errors, ...distinct.filter((each) => each.severity !== "error")];
  const own = findings.filter((each) => !each.file && each.line);
  const signature = JSON.stringify(findings);
  if (signature !== shown) byId("findings").replaceChildren(...findings.map(item));
  shown = signature;
  editor.mark([
    ...own,
    ...own.filter((each) => each.other).map((each) => ({ line: each.other, severity: "warning" })),
  ]);

  const warnings = findings.length ? ` ${counted(findings.length, "thing")} to look at:` : "";
  const [words, mood] = {
    unread: [`${counted(errors.length, "mistake")} to mend:`, "error"],
    drawn: ["Checking the rules…", ""],
    checked: errors.length ? ["This game cannot be played yet:", "error"] : [`Ready to print and play.${warnings}`, "good"],
  }[stage];
  byId("verdict").textContent = words;
  byId("verdict").className = mood;
}
