// Dragging from one square to another. A finger drags only a chosen square, and scrolls from any other.

import { byId, make } from "../dom.js";
import { menu } from "../notices.js";
import { known, t } from "../words.js";
import { MOVES } from "./square_moves.js";
import { called, choose, isChosen, outline, squareAt, squares } from "./squares.js";

const LEAST_PIXELS = 8;
const pages = byId("pages");
const thread = make("svg", { id: "thread", "aria-hidden": true }, make("path"));

let drag = null;
let dropped = false; // then the click that follows is none

const under = (event) => squareAt(document.elementFromPoint(event.clientX, event.clientY));

function offer(from, to) {
  const names = { from: called(from), to: called(to) };
  const moves = Object.entries(MOVES).filter(([, move]) => move.from(from) && move.to(from, to));
  const [first, last] = [from, to]
    .map((end) => squares.findIndex((square) => square.id === end.id))
    .sort((a, b) => a - b);
  menu(t("drag.title", names), [
    ...moves.map(([name, move]) => ({
      label: t(`drag.${move.word?.(to) ?? name}`, names),
      about: known(`drag.about_${name}`) ? t(`drag.about_${name}`) : null,
      run: () => move.run(from, to),
    })),
    { label: t("drag.choose", names), run: () => choose(squares.slice(first, last + 1)) },
  ]);
}

function stop() {
  drag = null;
  thread.remove();
  outline("aimed", []);
}

pages.addEventListener("pointerdown", (event) => {
  const from = squareAt(event.target);
  dropped = false;
  if (!from || event.button || !event.isPrimary || (event.pointerType === "touch" && !isChosen(from))) return;
  drag = { from, x: event.clientX, y: event.clientY };
});

pages.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

addEventListener("pointermove", (event) => {
  if (!drag || (!thread.isConnected && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < LEAST_PIXELS))
    return;
  if (!thread.isConnected) document.body.append(thread);
  thread.firstChild.setAttribute("d", `M${drag.x} ${drag.y}L${event.clientX} ${event.clientY}`);
  const to = under(event);
  if (to !== drag.to) outline("aimed", [drag.from, to].filter(Boolean));
  drag.to = to;
});

addEventListener("pointerup", (event) => {
  const [from, to] = drag && thread.isConnected ? [drag.from, under(event)] : [];
  stop();
  dropped = Boolean(to && to.id !== from.id);
  if (dropped) offer(from, to);
});

addEventListener("pointercancel", stop);
addEventListener("keydown", ({ key }) => key === "Escape" && stop());
pages.addEventListener("click", (event) => dropped && event.preventDefault(), true);
