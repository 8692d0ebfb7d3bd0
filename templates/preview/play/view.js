// The view "Try out": the board, beside it the players or the game under way, and the tools.

import { addView, ask, button, make, on, remember, remembered, showView, t, text, told, worded } from "../shell.js";
import { Board } from "./board.js";
import { PACES, pace } from "./pace.js";
import { named, select, symbol } from "./parts.js";
import { setupForm } from "./setup.js";
import { Table } from "./table.js";
import { hush, localVoice, onVoices, voice } from "./voice.js";

const KEPT = "game under way";

let board, table, boxText, lineUp, language;
let [isShown, haveFilesChanged, openings] = [false, false, 0];
const isOutdated = () => haveFilesChanged || boxText !== text();

const view = addView({ name: "play", label: t("play.view"), show, hide });
const field = make("div", "play-field");
const cloth = make("div", "play-cloth", field);
const body = make("div", "play-body");
const note = Object.assign(make("div", "play-note"), { hidden: true, role: "status" });

const tool = (name, run) => named(button(symbol(name), run, `play-tool is-${name}`), t(`play.tool.${name}`));
const tools = {
  screen: tool("screen", () => (document.fullscreenElement ? document.exitFullscreen() : view.requestFullscreen())),
  undo: tool("undo", () => table.undo()),
  pause: tool("pause", () => table.hold("paused", !table.paused)),
  voice: tool("voice", toggleVoice),
  zoom: tool("zoom", () => {
    field.classList.toggle("zoomed");
    board?.follow();
  }),
  leave: tool("leave", leave),
};
const paces = select(
  Object.keys(PACES).map((name) => [name, `${t("play.pace.name")}: ${t(`play.pace.${name}`)}`]),
  pace.name,
  (name) => {
    remember("pace", (pace.name = name));
  },
);
const toolbar = make("div", "play-tools", ...Object.values(tools), named(paces, t("play.pace.name")));
view.append(make("div", "play-room", cloth, make("div", "play-side", note, body, toolbar)));

/** A slip of the hand should not cost a class its game. */
function leave() {
  if (table.moment.ending || !table.moment.can_undo) openBox();
  else
    tell(
      t("play.really"),
      button(t("play.tool.leave"), () => openBox()),
      button(t("play.play_on"), keepUp),
    );
}

function showTools() {
  tools.undo.disabled = !table?.moment.can_undo;
  tools.pause.hidden = !table?.seats.some((seat) => seat.computer);
  tools.leave.hidden = tools.undo.hidden = !table;
  tools.screen.hidden = !document.fullscreenEnabled;
  const pressed = {
    pause: table?.paused,
    voice: voice.on && localVoice(),
    zoom: field.classList.contains("zoomed"),
    screen: document.fullscreenElement,
  };
  for (const [name, is] of Object.entries(pressed)) tools[name].ariaPressed = String(Boolean(is));
}

function toggleVoice() {
  remember("voice", (voice.on = !(voice.on && localVoice())));
  hush();
  if (voice.on && !localVoice())
    tell(
      t("play.no_voice"),
      button(t("ok"), () => tell()),
    );
}

function tell(words, ...actions) {
  note.hidden = !words;
  note.replaceChildren(...(words ? [make("p", "", ...worded(words)), ...actions] : []));
}

function lay(box) {
  table?.close();
  table?.overlay.remove();
  table = null;
  board = new Board(box);
  voice.language = box.language;
  field.replaceChildren(board.element);
  cloth.style.setProperty("--ratio", box.board.width / box.board.height);
  tell();
}

/** Puts any game away, and lays out the board as the text now has it. True if that could be done. */
async function openBox() {
  const [opening, asked] = [++openings, text()];
  table?.close();
  sessionStorage.removeItem(KEPT);
  haveFilesChanged = false;
  view.ariaBusy = "true";
  field.classList.toggle("waiting", !board);
  const box = await ask("play_box", { text: asked, language });
  if (opening !== openings) return false;
  view.ariaBusy = "false";
  field.classList.remove("waiting");
  boxText = box && asked;
  if (!box || box.failed) {
    table?.overlay.remove();
    table = board = null;
    field.replaceChildren();
    body.replaceChildren();
    tell(
      `${t("play.mistakes")} ${told(box?.findings.slice(0, 3) ?? [])}`,
      button(t("play.mend"), () => showView("change")),
    );
  } else {
    const translate = (code) => {
      language = code;
      openBox();
    };
    lay(box);
    body.replaceChildren(setupForm(box, { start, translate }));
  }
  showTools();
  return Boolean(board);
}

async function start(chosen) {
  const { seats, ownDice } = (lineUp = chosen);
  const [opening, players] = [++openings, seats.map((seat) => ({ ...seat, members: undefined }))];
  const game = await ask("play_start", { text: boxText, language, seats: players, own_dice: ownDice });
  if (opening !== openings || !game) return;
  if (game.failed) openBox();
  else sit(board.box, game);
}

async function again() {
  const { box } = board;
  if (isOutdated() && !(await openBox())) return;
  const shape = ({ fewest, most, tracks }) => [fewest, most, tracks.length].join();
  if (shape(box) === shape(board.box)) start(lineUp);
}

function sit(box, game) {
  const gone = async () => (await openBox()) && tell(t("play.gone"));
  const members = lineUp.seats.map((seat) => seat.members);
  lay(box);
  table = new Table({ ...game, members }, board, { changed: showTools, gone, again, leave: () => openBox() });
  body.replaceChildren(table.panel);
  cloth.append(table.overlay);
  try {
    sessionStorage.setItem(KEPT, JSON.stringify({ sitting: game.sitting, lineUp, boxText, language }));
  } catch {
    // with no room to keep it, only a reload ends the game
  }
  table.hold("hidden", !isShown);
}

async function resume() {
  const kept = JSON.parse(sessionStorage.getItem(KEPT));
  const game = kept && (await ask("play_resume", { sitting: kept.sitting }));
  if (!game?.box) return;
  ({ lineUp, boxText, language } = kept);
  sit(game.box, { ...game, sitting: kept.sitting });
}

function keepUp() {
  if (!isShown) return;
  if (!table) openBox();
  else if (!isOutdated()) tell();
  else tell(t("play.changed"), button(t("play.restart"), again));
}

async function show() {
  isShown = true;
  pace.name = paces.value = remembered("pace") in PACES ? remembered("pace") : pace.name;
  voice.on = Boolean(remembered("voice"));
  showTools();
  if (table) table.hold("hidden", false);
  else await resume();
  table?.refocus();
  keepUp();
}

function hide() {
  isShown = false;
  table?.hold("hidden", true);
  if (document.fullscreenElement) document.exitFullscreen();
}

on("text", keepUp);
on("files", () => {
  haveFilesChanged = true;
  keepUp();
});
onVoices(showTools);
document.addEventListener("fullscreenchange", showTools);
toolbar.addEventListener("click", (event) => {
  showTools();
  if (event.detail && event.target.closest("button")) table?.refocus();
});
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest?.("input, select, textarea, dialog");
  if (!isShown || !table || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const isHeldDown = event.repeat && [" ", "Enter"].includes(event.key);
  if (isHeldDown || (!event.repeat && table.press(event.key.toLowerCase()))) event.preventDefault();
});
