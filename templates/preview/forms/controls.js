// The controls for single values. Each takes a spot.

import { button, CROSS, glyph, make } from "../dom.js";
import { announce } from "../events.js";
import { called, squares } from "../stage/squares.js";
import { given, t } from "../words.js";
import { numberOrWords } from "./spots.js";

const LONG_TEXTS = ["story", "notes", "summary", "text", "question"];

const named = (spot) => ({ "aria-label": spot.label, "data-key": spot.id });
const placeholder = (spot, usual = "") => (spot.mixed ? t("form.mixed") : String(usual ?? ""));
const own = (spot) => (spot.mixed ? undefined : spot.value);

export function text(spot, also) {
  const about = {
    ...named(spot),
    value: String(own(spot) ?? ""),
    placeholder: placeholder(spot),
    oninput: ({ target }) => spot.type(target.value, also),
  };
  if (!LONG_TEXTS.includes(spot.key.name)) return make("input", { type: "text", ...about });
  return make("textarea", {
    rows: Math.min(6, Math.max(1, Math.ceil(about.value.length / 38), about.value.split("\n").length)),
    ...about,
  });
}

/** For what means nothing until it is typed in full, such as `2-6`. */
export function words(
  spot,
  { value = own(spot), take = (typed) => spot.set(typed ? numberOrWords(typed) : null), example } = {},
) {
  const hint = placeholder(spot, example ?? spot.key.usual);
  return make("input", {
    type: "text",
    ...named(spot),
    value: String(value ?? ""),
    placeholder: hint,
    onchange: ({ target }) => take(target.value.trim()),
  });
}

export function number(
  spot,
  {
    value = own(spot),
    take = (to) => spot.set(to),
    least = spot.field.least,
    most = spot.field.most,
    label = spot.label,
  } = {},
) {
  const within = (wanted) => Math.max(least, Math.min(most ?? wanted, Math.round(wanted)));
  function onchange({ target }) {
    if (target.value === "") return target.validity.badInput ? announce("keys", { retype: true }) : take(null);
    target.value = within(target.valueAsNumber);
    return take(target.valueAsNumber);
  }
  const stepper = (by, sign, word) =>
    button(
      sign,
      ({ currentTarget }) => {
        const input = currentTarget.parentNode.querySelector("input");
        input.value = within(input.value === "" ? (Number(spot.key.usual) || 0) + by : input.valueAsNumber + by);
        take(input.valueAsNumber);
      },
      { tabindex: -1, "aria-label": `${label}: ${t(word)}` },
    );
  const shown = String(typeof value === "boolean" ? Number(value) : (value ?? "")).match(/-?\d+/)?.[0] ?? "";
  const input = make("input", {
    type: "number",
    ...named(spot),
    "aria-label": label,
    min: least,
    max: most,
    value: shown,
    placeholder: spot.mixed ? "…" : spot.key.usual,
    onchange,
  });
  return make("span", "stepper", stepper(-1, "−", "form.less"), input, stepper(1, "+", "form.more"));
}

/** `options` are pairs of a value and its label. */
export function select(
  spot,
  options,
  { value = own(spot) ?? (spot.mixed ? "" : spot.key.usual) ?? "", take = (to) => spot.set(to), none } = {},
) {
  const all = [...options];
  if (none || (value === "" && !spot.mixed)) all.unshift(["", none ?? t("form.usual")]);
  if (!all.some(([each]) => String(each) === String(value)))
    all.unshift([value, spot.mixed ? t("form.mixed") : spot.option(value)]);
  const onchange = ({ target }) => take(target.value === "" ? null : numberOrWords(target.value));
  return make(
    "select",
    { ...named(spot), value: String(value), onchange },
    all.map(([each, label]) => make("option", { value: each }, String(label))),
  );
}

export const choice = (spot) =>
  select(
    spot,
    spot.field.options.map((word) => [word, spot.option(word)]),
  );

export function square(spot) {
  const ends = spot.field.options.map((word) => [word, word === "next" ? spot.option(word) : t(`square.${word}`)]);
  const along = squares.filter((each) => each.track === spot.track && each.written !== 0);
  return select(spot, [
    ...along.map((each) => [
      each.written,
      [called({ ...each, track_name: "" }), each.name].filter(Boolean).join(" · "),
    ]),
    ...ends,
  ]);
}

/** Where the usual value is not known to be no, no has to be written. */
export function flag(spot) {
  const usual = spot.key.usual === true;
  const onchange = ({ target }) => spot.set(target.checked === usual && !usual ? null : target.checked);
  const checked = spot.given ? ![false, "no", "off"].includes(spot.value) : usual;
  return make("input", { type: "checkbox", ...named(spot), checked, indeterminate: spot.mixed, onchange });
}

const cssColor = (value) => given.colors[value] ?? String(value ?? "").replace(/^(?=[\da-f]{6}$)/i, "#");

export function color(spot) {
  const value = own(spot);
  const swatch = (name) => {
    const label = t(`choice.color.${name}`);
    const about = {
      class: "swatch",
      title: label,
      "aria-label": label,
      "aria-pressed": value === name,
      style: { "--color": given.colors[name] },
    };
    return button("", () => spot.set(name), about);
  };
  const isOther = value !== undefined && !given.colors[value];
  const hex = /^#[\da-f]{6}$/i.test(cssColor(value)) ? cssColor(value) : "#88bbdd";
  const other = make("input", {
    type: "color",
    "aria-label": t("form.other_color"),
    value: hex,
    onchange: ({ target }) => spot.set(target.value),
  });
  return make(
    "div",
    { class: "swatches", role: "group", ...named(spot) },
    button(glyph(CROSS), () => spot.clear(), {
      class: "swatch none",
      title: t("form.usual"),
      "aria-label": t("form.usual"),
      "aria-pressed": !spot.given,
    }),
    Object.keys(given.colors).map(swatch),
    make(
      "label",
      {
        class: `swatch other ${isOther ? "used" : ""}`,
        title: t("form.other_color"),
        style: { "--color": cssColor(value) || "white" },
      },
      other,
    ),
  );
}
