// From a change to a sketch of its squares, then to the board, to the quick check, to what the other sheets have to
// say, and to the full odds. A newer change drops the rest.

import { byId } from "./dom.js";
import { announce, on } from "./events.js";
import * as game from "./game.js";
import { ask, remember, remembered } from "./server.js";
import { showDrawing, showFindings } from "./side/findings.js";
import { fadeOdds, showOdds } from "./stage/odds.js";
import * as sheets from "./stage/sheets.js";
import { given } from "./words.js";

const TYPING_MS = 140;
const SKETCHED_MS = 250; // the next change often follows at once
const IDLE_MS = 800;

let timer = null;
let drawing = false;
let sketching = Promise.resolve();
let sketched = null;
let round = new AbortController();
let good = null; // the last text that could be drawn
let drawnAs = null; // the choices that it was drawn with
let latest = null; // what came of drawing the newest text
let checked = null; // the check's findings for that text, once there are any
let otherFilesChanged = false;
let interrupted = false; // by another tab, which the server has gone on to

export const printing = () => ({ paper: given.paper, ink: "color", tiles: 1, ...remembered("on_screen") });
const choices = () => ({ sheet: sheets.chosen, ...printing() });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function setPrinting({ paper = printing().paper, ink = printing().ink, sheets: tiles = printing().tiles }) {
  const wanted = { paper, ink, tiles: Number(tiles) };
  if (JSON.stringify(wanted) === JSON.stringify(printing())) return;
  remember("on_screen", wanted);
  redraw();
}

function redraw(delay = 0) {
  round.abort();
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

async function refresh() {
  if (drawing) return redraw(20);
  round = new AbortController();
  const [text, { signal }] = [game.text(), round];
  if (text !== good || otherFilesChanged) checked = null;
  otherFilesChanged = interrupted = false;
  game.readKeys();
  const drawn = await drawAndTell(text, ["board", "odds"].includes(sheets.chosen), signal);
  if (!drawn) return;
  if (!checked) fadeOdds();
  if (!checked && !(await check(text, false, signal))) return;
  if (!drawn.sheets && !(await askContents(text, signal))) return;
  if (!drawn.settled && sheets.chosen === "rules") {
    await pause(IDLE_MS);
    if (!signal.aborted) await draw(text); // its playing time comes from the check
  }
  if (!signal.aborted && !checked.full) await check(text, true, signal);
}

/** The squares that have changed since the server last drew the board, if it can draw them alone. */
async function askSketch() {
  sketched = game.text();
  return sheets.chosen === "board" && (await ask("sketch", { text: sketched }))?.svg;
}

/** One at a time, and none for a text that has been overtaken. Gives whether there was one to show. */
function sketch() {
  sketching = sketching.then(async () => {
    const svg = good !== null && game.text() !== sketched && (await askSketch());
    if (svg) sheets.showSketch(svg);
    return Boolean(svg);
  });
  return sketching;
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
  document.body.dataset.ready = "yes";
  if (!drawn.failed) return drawn;
  fadeOdds();
  if (good !== null && drawnAs !== JSON.stringify(choices())) await draw(good);
  return null;
}

async function draw(text, hurry = false) {
  drawing = true;
  const chosen = choices();
  const drawn = await ask("draw", { text, hurry, ...chosen });
  await sketching;
  const since = drawn?.pages && text !== game.text() && (await askSketch());
  drawing = false;
  if (!drawn || drawn.failed) return drawn;
  [good, drawnAs] = [text, JSON.stringify(chosen)];
  sheets.showSheets(drawn);
  if (since) sheets.showSketch(since);
  document.title = `${drawn.title} – boardgen`;
  byId("title").textContent = drawn.title;
  announce("drawn", drawn);
  return drawn;
}

/** The answer of the process that checks, or null if there is none or it is no longer wanted. */
async function waitFor(action, question, signal) {
  let answer;
  do answer = await ask(action, question, signal);
  while (answer?.waiting);
  if (signal.aborted) return null;
  interrupted = Boolean(answer?.stale);
  if (interrupted && document.hasFocus()) redraw(IDLE_MS);
  return answer?.stale || answer?.failed ? null : answer;
}

async function askContents(text, signal) {
  const contents = await waitFor("contents", { text, ...printing() }, signal);
  if (!contents) return false;
  latest = contents;
  sheets.showContents(contents);
  tell();
  return true;
}

async function check(text, full, signal) {
  const report = await waitFor("check", { text, full }, signal);
  if (!report) return false;
  checked = { findings: report.findings, full };
  tell();
  showOdds(report.odds, full);
  announce("checked", { ...report, full });
  return true;
}

on("text", async ({ typing }) => {
  showDrawing();
  round.abort();
  clearTimeout(timer);
  redraw((await sketch()) ? SKETCHED_MS : typing ? TYPING_MS : 0);
});
on("sheet", () => redraw());
on("files", () => {
  otherFilesChanged = true;
  game.keys.text = null;
  redraw();
});
addEventListener("focus", () => interrupted && redraw());
