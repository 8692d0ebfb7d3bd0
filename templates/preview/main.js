// Starts the page on one game.

import "./play/start.js";
import "./side/dropping.js";
import "./side/side.js";
import { byId } from "./dom.js";
import { printing } from "./drawing.js";
import { on } from "./events.js";
import * as file from "./file.js";
import * as game from "./game.js";
import { languageChooser } from "./language.js";
import { notify } from "./notices.js";
import { ask, download, told } from "./server.js";
import { offerEarlier } from "./start/covers.js";
import { view } from "./views.js";
import { given, t } from "./words.js";

async function downloadAnswers() {
  const answer = await ask("pdf", { text: game.text(), sheet: "answers", force: true, ...printing() });
  if (answer instanceof File) download(answer);
  else if (answer)
    notify(
      "pdf",
      t("mend_first", { what: told(answer.findings.filter((each) => each.severity === "error").slice(0, 1)) }),
    );
}

async function leaving() {
  await game.settled();
  await file.keep();
}

function shortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const editing = view === "change" && !document.querySelector("dialog[open]");
  const history = editing ? { z: event.shiftKey ? game.redo : game.undo, y: game.redo } : {};
  const action = { s: file.save, ...history }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  document.activeElement.dispatchEvent(new Event("commit", { bubbles: true }));
  action();
}

on("text", () => {
  byId("undo").ariaDisabled = !game.canUndo();
  byId("redo").ariaDisabled = !game.canRedo();
});
addEventListener("keydown", shortcut);
byId("undo").addEventListener("click", game.undo);
byId("redo").addEventListener("click", game.redo);
byId("save").addEventListener("click", () => file.save());
byId("answers").addEventListener("click", downloadAnswers);
byId("home").addEventListener("click", async (event) => {
  event.preventDefault();
  await leaving();
  location.assign(byId("home").href);
});
byId("stage-foot").append(languageChooser(leaving));

file.nameInAddress();
if (given.earlier.length) offerEarlier(given.earlier);
file.follow();
