// Which part of a photo is shown.

import { make } from "../dom.js";
import { dialogue } from "../notices.js";
import { pictureAddress } from "../server.js";
import { t } from "../words.js";
import { follow, nudged, spotOn, within } from "./pointing.js";

const MOST_ZOOM = 6;

export function focusOf(value) {
  const written = String(value?.focus ?? "");
  const numbers = written.match(/[\d.]+/g)?.map(Number);
  const side = (low, high) => (low.test(written) ? 0 : high.test(written) ? 100 : 50);
  return numbers?.length === 2 ? numbers : [side(/left/, /right/), side(/top|upper/, /bottom|lower/)];
}

/** `take` gets the picture as a game file gives it. */
export function cropDialogue(file, value, take) {
  let focus = focusOf(value);
  const image = make("img", { src: pictureAddress(file, true), alt: "", draggable: "false", onload: show });
  const window = make("div", {
    class: "window",
    tabindex: 0,
    role: "application",
    "aria-label": t("crop.help"),
    onkeydown,
  });
  const frame = make("div", { class: "frame crop", onpointerdown }, image, window);
  const zoom = make("input", {
    type: "range",
    min: 1,
    max: MOST_ZOOM,
    step: 0.1,
    value: Number.parseFloat(value?.zoom) || 1,
    oninput: show,
  });
  const whole = make("input", { type: "checkbox", checked: value?.crop === false, onchange: show });

  /** The square that is cut out, which stays on the picture. Other shapes are cut round the same spot. */
  function show() {
    const shape = image.naturalWidth / image.naturalHeight || 1;
    const size = [Math.min(1, 1 / shape), Math.min(1, shape)].map((share) => (100 * share) / zoom.valueAsNumber);
    const [left, top] = size.map((side, axis) => within(focus[axis] - side / 2, 0, 100 - side));
    frame.style.setProperty("--shape", shape);
    Object.assign(window.style, { left: `${left}%`, top: `${top}%`, width: `${size[0]}%`, height: `${size[1]}%` });
    window.hidden = zoom.disabled = whole.checked;
  }

  function moveTo(spot) {
    focus = spot ?? focus;
    show();
  }

  function onkeydown(event) {
    moveTo(nudged(focus, event));
  }

  function onpointerdown(event) {
    moveTo(spotOn(frame, event));
    follow(frame, event, moveTo);
  }

  function use() {
    const part = {
      focus: focus.map((share) => `${Math.round(share)}%`).join(" "),
      ...(zoom.valueAsNumber > 1 && { zoom: zoom.valueAsNumber }),
    };
    return take({
      file,
      ...(whole.checked ? { crop: false } : { ...part, ...(value?.crop === true && { crop: true }) }),
    });
  }

  const body = [
    make("p", "about", t("crop.help")),
    frame,
    make(
      "div",
      "row",
      make("label", "item-line zoomer", t("crop.zoom"), zoom),
      make("label", "ticked", whole, t("crop.whole")),
    ),
  ];
  dialogue({
    title: t("crop.title"),
    body,
    actions: [{ label: t("cancel") }, { label: t("done"), run: use, main: true }],
  });
  show();
}
