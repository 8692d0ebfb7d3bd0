// What becomes of a file that is dropped on a game: a square's picture, another picture, or the questions.

import { onDrop } from "../dialogues/drops.js";
import { listDialogue } from "../dialogues/list.js";
import { storePictures } from "../dialogues/picker.js";
import { announce } from "../events.js";
import { change } from "../game.js";
import { menu, notify } from "../notices.js";
import { isOfKind } from "../server.js";
import { choose, chosen, outline, squareAt } from "../stage/squares.js";
import { t } from "../words.js";
import { useList } from "./questions_part.js";
import { looksOf } from "./square_part.js";

function place(name, square) {
  const onSquares = (those) => looksOf(those).part("icon").set(name);
  if (square) {
    choose([square]);
    return onSquares([square]);
  }
  const as = (key) => ({ label: t(`key.any.${key}`), run: () => change([{ set: [key], to: name }]) });
  const onChosen = chosen().length > 0 && {
    label: t("drop.on_chosen", { count: chosen().length }),
    run: () => onSquares(chosen()),
  };
  return menu(t("drop.where"), [onChosen, as("centre"), as("background")]);
}

onDrop(async (files, event) => {
  const square = squareAt(event.target);
  outline("aimed", []);
  if (isOfKind(files[0], "list")) {
    announce("show-part", "questions");
    return listDialogue(useList, files[0]);
  }
  const names = await storePictures(files);
  if (names.length > 1) notify("stored", t("drop.stored", { count: names.length }));
  return names.length > 0 && (square || names.length === 1) && place(names[0], square);
});

addEventListener("dragenter", ({ target }) => outline("aimed", [squareAt(target)].filter(Boolean)));
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || outline("aimed", []));
