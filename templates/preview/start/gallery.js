// The first page: the user's own games, and all that a new one can start from.

import { onDrop } from "../dialogues/drops.js";
import { listDialogue } from "../dialogues/list.js";
import { button, byId, make } from "../dom.js";
import { languageChooser } from "../language.js";
import { notify } from "../notices.js";
import { ask, isOfKind, pictureAddress, told } from "../server.js";
import { t } from "../words.js";
import { addressOf, cover, ownCard } from "./covers.js";

async function begin(from) {
  const answer = await ask("begin", from);
  if (answer?.failed) notify("begin", told(answer.findings.slice(0, 1)));
  if (answer?.name) location.assign(addressOf(answer.name));
  return Boolean(answer?.name);
}

const fromList = (file) => listDialogue((list) => begin({ list }), file);

function startCard(word, pictures, run) {
  const face = make(
    "span",
    `cover drawing ${word}`,
    pictures.map((name) => make("img", { src: pictureAddress(name), alt: "" })),
  );
  return button([face, make("b", "", t(`start.${word}`)), make("span", "small", t(`start.${word}_about`))], run, {
    class: "game-card",
    id: `start-${word}`,
  });
}

function shippedCard({ name, title, summary, players, ages }) {
  const dashed = (range) => range.replace("-", "–");
  const facts = [
    players && t("start.players", { range: dashed(players) }),
    ages && t("start.ages", { range: dashed(ages) }),
  ];
  const face = [
    cover({ shipped: name }),
    make("b", "", title),
    make("span", "small", summary),
    make("span", "facts", facts.filter(Boolean).join(" · ")),
  ];
  return button(face, () => begin({ shipped: name }), { class: "game-card", "data-game": name });
}

async function show() {
  const { folder, own, shipped } = (await ask("gallery", {})) ?? {};
  if (!shipped) return;
  byId("own").hidden = !own.length;
  byId("own-games").replaceChildren(...own.map(ownCard));
  byId("folder").textContent = t("start.folder", { folder });
  byId("new-games").replaceChildren(
    startCard("empty", ["✏️", "dice"], () => begin({})),
    startCard("list", ["📋", "question"], () => fromList()),
    ...shipped.map(shippedCard),
  );
  document.body.dataset.ready = "yes";
}

document.querySelector("header").append(languageChooser());
onDrop(([file]) => (isOfKind(file, "list") ? fromList(file) : notify("drop", t("start.only_lists"))));
addEventListener("pageshow", show);
