// Mistakes and warnings: in a list, and on their lines.

import { button, byId, counted, make, worded } from "./dom.js";
import * as editor from "./editor.js";

let shown = "";

const escaped = (word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const whole = (word) => new RegExp(`(?<![\\p{L}\\d_])${escaped(word)}(?![\\p{L}\\d_])`, "gu");

/** The first word that the message quotes, if it stands on the line just once. */
function culprit(finding) {
  const word = finding.message.match(/`([^`]+)`/)?.[1];
  return word && editor.line(finding.line).match(whole(word))?.length === 1 ? word : null;
}

/** The line as the suggestion would have it, where the suggestion spells that out. */
function mended(finding) {
  const line = editor.line(finding.line);
  const meant = finding.suggestion?.match(/^Did you mean `([^`]+)`\?/)?.[1];
  const anew = finding.suggestion?.match(/^Write: `([^`]+)`$/)?.[1];
  if (anew) return line.match(/^\s*/)[0] + anew;
  return meant && culprit(finding) ? line.replace(whole(culprit(finding)), () => meant) : null;
}

function mendButton(finding) {
  const [line, better] = [editor.line(finding.line), mended(finding)];
  const mend = () => {
    const start = editor.lineStart(finding.line);
    if (editor.line(finding.line) === line) editor.write(start, start + line.length, better);
  };
  return better && button("Mend it", mend, "mend");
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
    finding.source && make("p", "", make("code", "", finding.source)),
    finding.suggestion && make("p", "advice", ...worded(finding.suggestion), here && mendButton(finding)),
    finding.rolls && make("p", "advice", "These throws show it: ", make("code", "", finding.rolls)),
  );
}

/** `stage` is how far the game has got: "unread", "drawn" or "checked". */
export function showFindings(all, stage) {
  const distinct = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const errors = distinct.filter((each) => each.severity === "error");
  const findings = [...errors, ...distinct.filter((each) => each.severity !== "error")];
  const own = findings.filter((each) => !each.file && each.line);
  const signature = JSON.stringify([findings, own.map((each) => editor.line(each.line))]);
  if (signature !== shown) byId("findings").replaceChildren(...findings.map(item));
  shown = signature;
  editor.mark([
    ...own.map((each) => ({ ...each, word: each.severity === "error" && culprit(each) })),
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
