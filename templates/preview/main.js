// From a change to the board, then to the other sheets and the quick check, then to the full odds.
// A newer change drops the rest.

import { byId, dismiss, notify } from "./dom.js";
import * as editor from "./editor.js";
import * as file from "./file.js";
import { showFindings } from "./findings.js";
import { onIdea } from "./ideas.js";
import { fadeOdds, showOdds } from "./odds.js";
import { ask, told } from "./server.js";
import { announce } from "./shell.js";
import * as sheets from "./sheets.js";

const TYPING_MS = 140;
const IDLE_MS = 800;

let timer = null;
let drawing = false;
let round = new AbortController();
let good = null; // the last text that could be drawn
let drawnAs = null; // the choices that it was drawn with
let latest = null; // what came of drawing the newest text
let checked = null; // the check's findings for that text, once there are any
let otherFilesChanged = false;
let interrupted = false; // by another tab, which the server has gone on to

const options = () => ({ paper: byId("paper").value, ink: byId("ink").value, tiles: Number(byId("tiles").value) });
const choices = () => ({ sheet: sheets.chosen, ...options() });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function redraw(delay = 0) {
  round.abort();
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

async function refresh() {
  if (drawing) return redraw(20);
  const [text, { signal }] = [editor.text(), (round = new AbortController())];
  if (text !== good || otherFilesChanged) checked = null;
  otherFilesChanged = interrupted = false;
  let drawn = await drawAndTell(text, good !== null && ["board", "odds"].includes(sheets.chosen), signal);
  if (!drawn) return;
  if (!checked) fadeOdds();
  const checking = checked || check(text, false, signal);
  if (!drawn.sheets) {
    await pause(IDLE_MS);
    drawn = !signal.aborted && (await drawAndTell(text, false, signal));
  }
  if (!drawn || !(await checking) || signal.aborted) return;
  if (!drawn.settled && sheets.chosen === "rules") {
    await pause(IDLE_MS);
    if (!signal.aborted) await draw(text); // its playing time comes from the check
  }
  if (!signal.aborted && !checked.full) await check(text, true, signal);
}

function tell() {
  const stage = latest.failed ? "unread" : checked ? "checked" : "drawn";
  showFindings([...latest.findings, ...(stage === "checked" ? checked.findings : [])], stage);
}

/** The drawing, or null if there is none or it is no longer wanted. */
async function drawAndTell(text, hurry, signal) {
  const drawn = await draw(text, hurry);
  if (!drawn || signal.aborted) return null;
  latest = drawn;
  sheets.showBehind(drawn.failed);
  tell();
  if (drawn.failed && good !== null && drawnAs !== JSON.stringify(choices())) await draw(good);
  return drawn.failed ? null : drawn;
}

async function draw(text, hurry = false) {
  drawing = true;
  const chosen = choices();
  const drawn = await ask("draw", { text, hurry, ...chosen });
  drawing = false;
  if (!drawn || drawn.failed) return drawn;
  [good, drawnAs] = [text, JSON.stringify(chosen)];
  sheets.showSheets(drawn);
  document.title = `${drawn.title} – boardgen`;
  byId("title").textContent = drawn.title;
  showChoice(byId("theme"), drawn.theme);
  showChoice(byId("layout"), drawn.tracks > 1 ? "By track" : (drawn.layout ?? "Automatic"));
  byId("layout").disabled = drawn.tracks > 1;
  document.body.dataset.ready = "yes";
  announce("drawn", drawn);
  return drawn;
}

async function check(text, full, signal) {
  let report;
  do report = await ask("check", { text, full }, signal);
  while (report?.waiting);
  if (signal.aborted) return false;
  interrupted = Boolean(report?.stale);
  if (interrupted && document.hasFocus()) redraw(IDLE_MS);
  if (!report?.odds) return false;
  checked = { findings: report.findings, full };
  tell();
  showOdds(report.odds, full);
  announce("checked", { ...report, full });
  return true;
}

/** A value that is none of the choices, such as a theme file, is shown in the hidden first one. */
function showChoice(select, value) {
  select.value = value;
  if (select.selectedIndex >= 0) return;
  select.options[0].textContent = value;
  select.selectedIndex = 0;
}

/** Has the server change the text. Gives the stretch to select, or null if nothing could be done. */
async function edit(question) {
  const text = editor.text();
  const answer = await ask("edit", { text, ...question });
  if (answer?.failed) notify("edit", `Mend this first: ${told(answer.findings.slice(0, 1))}`);
  if (!answer || answer.failed || editor.text() !== text) return null;
  const { before, selected, after } = answer;
  if (before + selected + after !== text) editor.become(before + selected + after);
  return [before.length, before.length + selected.length];
}

async function editAndSelect(question) {
  const stretch = await edit(question);
  if (stretch) editor.select(...stretch);
}

async function download(control, sheet, force = false) {
  if (control.getAttribute("aria-busy") === "true") return;
  control.setAttribute("aria-busy", "true");
  const answer = await ask("pdf", { text: editor.text(), sheet, force, ...options() });
  control.removeAttribute("aria-busy");
  if (answer instanceof Blob) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(answer);
    link.download = `${file.stem()}-${sheet}.pdf`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } else if (answer) {
    const first = told(answer.findings.filter((each) => each.severity === "error").slice(0, 1));
    const anyway = { "Download it anyway": () => download(control, sheet, true), Cancel: () => {} };
    notify("pdf", `Mend this first: ${first}`, editor.text() === good && !force ? anyway : undefined);
  }
}

editor.on("input", () => {
  dismiss("edit");
  dismiss("pdf");
  redraw(editor.typing ? TYPING_MS : 0);
});
sheets.on("tab", redraw);
sheets.on("square", (square) => editAndSelect({ key: "square", ...square }));
onIdea((value) => editAndSelect({ key: "idea", line: editor.caretLine(), value }));
for (const key of ["theme", "layout"]) {
  byId(key).addEventListener("change", ({ target }) => edit({ key, value: target.value }));
}
for (const id of ["paper", "ink", "tiles"]) byId(id).addEventListener("change", () => redraw());
byId("save").addEventListener("click", () => file.save());
byId("download").addEventListener("click", ({ currentTarget }) => download(currentTarget, "kit"));
byId("answers").addEventListener("click", ({ currentTarget }) => download(currentTarget, "answers"));
addEventListener("focus", () => interrupted && redraw());
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  file.save();
});

file.follow(() => {
  otherFilesChanged = true;
  redraw();
});
