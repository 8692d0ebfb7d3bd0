// Keeps the editor and the file in step. Neither ever replaces the other's changes unasked.

import { byId, dismiss, notify } from "./dom.js";
import * as editor from "./editor.js";
import { ask, told } from "./server.js";

const POLL_MS = 150;
const RETRY_MS = 2000;

let saved = null; // the text and version that the editor's text grew from
let disk = {}; // what the server said last
let queue = Promise.resolve();

/** Saving and looking at the file take turns, or our own save could pass for someone else's. */
const inTurn = (task) => (queue = queue.then(task, task));
const edited = () => saved !== null && editor.text() !== saved.text;

function showState() {
  const variant = edited() ? "not saved yet" : "a new variant, once you save it";
  const state = disk.shipped ? variant : disk.version === null ? "gone from its folder" : edited() ? "not saved" : "saved";
  byId("name").textContent = disk.name;
  byId("name").title = `In ${disk.folder}`;
  if (byId("saved").textContent !== state) byId("saved").textContent = state;
  byId("saved").className = edited() || (!disk.shipped && disk.version === null) ? "unsaved" : "";
}

function takeFile() {
  const first = saved === null;
  saved = { text: disk.text, version: disk.version };
  dismiss("conflict");
  if (first) editor.open(saved.text);
  else if (edited()) editor.become(saved.text);
  showState();
}

function offerChoice() {
  const theirs = disk.text === null ? {} : { "Use the file’s version": takeFile };
  notify("conflict", `${disk.name} was changed outside this page, and differs from the text here.`, {
    ...theirs,
    "Save mine over it": () => save(disk.version),
  });
}

async function look() {
  const state = await ask("state", { version: disk.version });
  if (!state) return false;
  const fresh = saved === null || state.version !== disk.version;
  disk = { ...state, text: fresh ? state.text : disk.text };
  if (fresh && saved && disk.version === saved.version) dismiss("conflict");
  else if (fresh && disk.text !== null && (!edited() || editor.text() === disk.text)) takeFile();
  else if (fresh && disk.version !== null) offerChoice();
  showState();
  return true;
}

export function save(over) {
  return inTurn(async () => {
    if (saved === null) return;
    const [text, variant] = [editor.text(), disk.shipped];
    if (!edited() && disk.version !== null && disk.version === saved.version) return;
    const answer = await ask("save", { text, version: over ?? saved.version });
    if (answer?.failed) notify("save", told(answer.findings));
    if (answer?.version) {
      saved = { text, version: answer.version };
      disk = { ...disk, ...saved };
      dismiss("conflict");
    }
    await look();
    if (answer?.changed) {
      offerChoice();
      byId("notices").querySelector(".notice:last-child button").focus();
    }
    if (answer?.version && variant) notify("variant", `Your variant is saved as \`${disk.name}\` in \`${disk.folder}\`.`);
  });
}

export const stem = () => disk.name.replace(/\.[^.]*$/, "");

/** Opens the file and keeps looking at it. `redraw` is called when another of the game's files has changed. */
export async function follow(redraw) {
  let changes = null;
  for (;;) {
    const reached = await inTurn(look);
    if (reached && changes !== null && changes !== disk.changes) redraw();
    changes = reached ? disk.changes : -1;
    await new Promise((resolve) => setTimeout(resolve, reached ? POLL_MS : RETRY_MS));
  }
}

editor.on("input", showState);
addEventListener("beforeunload", (event) => {
  if (edited()) event.preventDefault();
});
