// Keeps the text and the file in step. Neither ever replaces the other's changes unasked.

import { byId } from "./dom.js";
import { announce, on } from "./events.js";
import * as game from "./game.js";
import { dismiss, flash, notify } from "./notices.js";
import { ask, told } from "./server.js";
import { given, t } from "./words.js";

const BESIDE_MS = 150; // while the page is on view beside another program, which may be an editor
const POLL_MS = 700;
const NOTICE_MS = 12_000;
const KEEP_MS = 200;
const RETRY_MS = 2000;

let saved = null; // the text and version that the page's text grew from
let disk = {}; // what the server said last
let kept = { text: null, safe: true }; // the unsaved text that the server was given last
let queue = Promise.resolve();

/** Saving and looking at the file take turns, or our own save could pass for someone else's. */
const inTurn = (task) => (queue = queue.then(task, task));
const edited = () => saved !== null && game.text() !== saved.text;
const isBeside = () => !document.hidden && !document.hasFocus();
const unsaved = () => (edited() ? game.text() : null);

const isSafe = () => !edited() || (kept.safe && kept.text === game.text());

function showState() {
  const gone = !disk.shipped && disk.version === null;
  const state = gone ? "gone" : edited() ? "unsaved" : disk.shipped ? "new" : "saved";
  byId("name").textContent = disk.name;
  byId("name").title = disk.folder;
  if (byId("saved").dataset.state !== state) byId("saved").textContent = t(`file.${state}`);
  byId("saved").dataset.state = state;
}

/** Hands unsaved changes to the server, which has them ready after a reload, a crash or a restart. */
export function keep() {
  return inTurn(async () => {
    const text = unsaved();
    if (saved === null || text === kept.text) return;
    const answer = await ask("keep", { text: game.text(), edited: edited(), version: saved.version });
    if (answer) kept = { text, safe: answer.kept };
  });
}

function takeFile() {
  if (disk.text === null) return;
  saved = { text: disk.text, version: disk.version };
  dismiss("conflict", "restored");
  game.replaceText(saved.text, { by: "file" });
  showState();
}

function offerChoice() {
  dismiss("conflict"); // the file may have become unreadable since it was offered
  notify("conflict", t("file.conflict", { name: disk.name }), {
    [t("file.keep_mine")]: () => save(disk.version),
    ...(disk.text !== null && { [t("file.use_theirs")]: takeFile }),
  });
}

function begin(earlier) {
  saved = { text: disk.text ?? "", version: disk.version };
  game.open(saved.text);
  if (!earlier) return;
  kept.text = earlier.text;
  if (earlier.text === saved.text) return;
  game.replaceText(earlier.text, { by: "file" });
  if (disk.version !== null && earlier.version !== disk.version) {
    saved.version = earlier.version;
    offerChoice();
  } else {
    notify("restored", t("file.restored"), { [t("ok")]: () => {}, [t("file.discard")]: takeFile });
  }
}

async function look() {
  const state = await ask("state", { version: disk.version, opening: saved === null });
  if (!state) return false;
  const fresh = saved === null || state.version !== disk.version;
  disk = { ...state, text: fresh ? state.text : disk.text };
  if (saved === null) begin(state.unsaved);
  else if (fresh && (disk.version === saved.version || disk.version === null)) dismiss("conflict");
  else if (fresh && disk.text !== null && (!edited() || game.text() === disk.text)) takeFile();
  else if (fresh) offerChoice();
  showState();
  return true;
}

/** Puts the game's name in the address, so that a reload finds this game and no other. */
export function nameInAddress() {
  const address = new URL(location);
  address.searchParams.set("game", given.game);
  history.replaceState(null, "", address);
}

export async function save(over) {
  await game.settled();
  return inTurn(async () => {
    if (saved === null || (!edited() && disk.version !== null && disk.version === saved.version)) return;
    const [text, isNew] = [game.text(), disk.shipped];
    const answer = await ask("save", { text, version: over ?? saved.version });
    if (answer?.failed) notify("save", told(answer.findings));
    if (answer?.version) {
      saved = { text, version: answer.version };
      disk = { ...disk, ...saved };
      kept.text = null;
      if (isNew) given.game = answer.name;
      dismiss("conflict", "restored");
    }
    await look();
    if (answer?.changed && edited()) {
      offerChoice();
      flash("conflict");
    }
    if (answer?.version && isNew) {
      nameInAddress();
      notify("saved", t("file.saved_as", { name: disk.name, folder: disk.folder }));
      setTimeout(dismiss, NOTICE_MS, "saved");
    }
  });
}

/** Opens the file and keeps looking at it. Announces "files" when another of the game's files has changed. */
export async function follow() {
  let changes = null;
  for (;;) {
    const reached = await inTurn(look);
    if (reached && changes !== null && changes !== disk.changes) announce("files");
    if (reached) keep();
    changes = reached ? disk.changes : -1;
    await new Promise((resolve) => setTimeout(resolve, !reached ? RETRY_MS : isBeside() ? BESIDE_MS : POLL_MS));
  }
}

on("text", () => {
  dismiss("saved");
  setTimeout(keep, KEEP_MS);
  showState();
});
addEventListener("beforeunload", (event) => {
  if (!isSafe()) event.preventDefault();
});
