// Draws the track's line over a picture: by clicking points, or in one stroke.

import { button, make, refill } from "../dom.js";
import { dialogue, notify } from "../notices.js";
import { pictureAddress } from "../server.js";
import { t } from "../words.js";
import { pickPicture } from "./picker.js";
import { follow, nudged, spotOn, within } from "./pointing.js";

const MOST_POINTS = 100;
const STROKE_STEP = 9;

const parsed = (written) =>
  (String(written ?? "").match(/[\d.]+/g) ?? [])
    .map(Number)
    .flatMap((each, at, all) => (at % 2 ? [[all[at - 1], each]] : []));

/** A smooth curve through the points. */
function curve(points) {
  const at = (n) => points[within(n, 0, points.length - 1)];
  const handle = (from, before, after) =>
    at(from).map((value, axis) => value + (at(after)[axis] - at(before)[axis]) / 6);
  return points
    .map((point, n) => (n ? `C${handle(n - 1, n - 2, n)} ${handle(n, n + 1, n - 1)} ${point}` : `M${point}`))
    .join("");
}

/** `take` gets the points as a game file gives them, and the background picture. */
export function lineDialogue(written, picture, take) {
  let [points, background] = [parsed(written), picture];
  const frame = make("div", { class: "frame line", onpointerdown });
  const onload = ({ target }) => frame.style.setProperty("--shape", target.naturalWidth / target.naturalHeight);

  function show(changed = points) {
    points = changed.slice(0, MOST_POINTS);
    const dot = ([across, down], at) => {
      const name = at === 0 ? t("square.start") : at === points.length - 1 ? t("square.finish") : null;
      const style = { left: `${across}%`, top: `${down}%` };
      return button("", null, {
        class: "dot",
        "data-at": at,
        "data-name": name,
        "aria-label": name ?? t("line.point", { n: at + 1 }),
        style,
        onkeydown,
      });
    };
    const path = (className) => make("path", { class: className, d: curve(points) });
    refill(frame, [
      background && make("img", { src: pictureAddress(background, true), alt: "", draggable: "false", onload }),
      make("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, path("edge"), path("way")),
      points.map(dot),
    ]);
  }

  function onkeydown(event) {
    const at = Number(event.target.dataset.at);
    if (["Delete", "Backspace"].includes(event.key)) show(points.toSpliced(at, 1));
    else show(points.with(at, nudged(points[at], event) ?? points[at]));
  }

  function onpointerdown(event) {
    const { at } = event.target.dataset;
    if (at !== undefined) return follow(frame, event, (spot) => show(points.with(at, spot)));
    show([...points, spotOn(frame, event)]);
    const isFar = ([across, down]) => Math.hypot(across - points.at(-1)[0], down - points.at(-1)[1]) > STROKE_STEP;
    return follow(frame, event, (spot) => isFar(spot) && show([...points, spot]));
  }

  function addPoint() {
    const [across, down] = points.at(-1) ?? [0, 80];
    show([...points, [across > 80 ? across : across + 12, across > 80 ? within(down - 20) : down]]);
    frame.lastChild.focus();
  }

  function choosePicture() {
    pickPicture((name) => {
      background = name;
      show();
    });
  }

  function use() {
    if (points.length > 1)
      return take(
        points.map((point) => point.map(Math.round).join(" ")),
        background,
      );
    notify("line", t("line.too_few"));
    return false;
  }

  const tools = make(
    "div",
    "tools",
    button(t("line.picture"), choosePicture),
    button(t("line.add"), addPoint),
    button(t("line.back"), () => show(points.slice(0, -1))),
    button(t("line.clear"), () => show([])),
  );
  dialogue({
    title: t("line.title"),
    wide: true,
    body: [make("p", "about", t("line.help")), frame, tools],
    actions: [{ label: t("cancel") }, { label: t("done"), run: use, main: true }],
  });
  show();
}
