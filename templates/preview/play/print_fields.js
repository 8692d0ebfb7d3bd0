// A control for each option of `build`, as the server lists them.

import { known, languageName, make, t } from "../shell.js";
import { field, input, own, select, tick } from "./parts.js";

/** An option that has no words yet goes by its own name. */
const words = (key, otherwise) => (known(`print.${key}`) && t(`print.${key}`)) || otherwise;

export const optionName = (name) => words(`option.${name}.label`, name.replaceAll("_", " "));
export const documentName = (name) => words(`document.${name}`, name);
const choices = ({ name, choices: all }) =>
  all.map((each) => [each, words(`option.${name}.${each}`, each.toUpperCase())]);

/** A list with one more entry, which opens a line to type in. */
function orTyped(listed, value, other, placeholder) {
  const isListed = listed.some(([each]) => each === value);
  const typed = input("text", { value: isListed ? "" : value, placeholder, hidden: isListed, ariaLabel: other });
  const list = select([...listed, ["*", other]], isListed ? value : "*", (now) => (typed.hidden = now !== "*"));
  return { parts: [list, typed], read: () => (list.value === "*" ? typed.value.trim() : list.value) || null };
}

const plain = (control, read) => ({ parts: [control], read: () => read(control) });

const KINDS = {
  tick: (_, value) => plain(input("checkbox", { checked: Boolean(value) }), (box) => box.checked),
  text: (_, value) => plain(input("text", { value: value ?? "" }), (line) => line.value.trim() || null),
  number: ({ least, most }, value) =>
    plain(input("number", { value: value ?? "", min: least ?? "", max: most ?? "" }), (line) =>
      line.value === "" ? null : Number(line.value),
    ),
  choice: (control, value) => {
    const list = select(choices(control), control.choices.includes(value) ? value : control.default);
    return plain(list, () => list.value);
  },
  paper: (control, value) => orTyped(choices(control), value, t("print.option.paper.other"), "300x400mm"),
  language: ({ choices: codes }, value) => {
    const listed = [["", t("print.option.language.own")], ...codes.map((code) => [code, languageName(code)])];
    return plain(select(listed, codes.includes(value) ? value : ""), (list) => list.value || null);
  },
  levels: ({ choices: levels }, value) => {
    const listed = [
      ["", t("print.option.levels.in_turn")],
      ["mixed", t("print.option.levels.mixed")],
    ];
    const single = levels.map((level) => [level, t("print.option.levels.only", { level })]);
    return orTyped(
      [...listed, ...single],
      value ?? "",
      t("print.option.levels.other"),
      [levels[0], ...levels].join(", "),
    );
  },
  several: (control, value) => {
    const boxes = choices(control).map(([each, label]) =>
      tick(label, input("checkbox", { value: each, checked: value.includes(each) })),
    );
    const ticked = () =>
      boxes
        .map((each) => each.firstChild)
        .filter((box) => box.checked)
        .map((box) => box.value);
    return { parts: [make("div", "print-several", ...boxes)], read: () => (ticked().length ? ticked() : null) };
  },
};

/** Its `element`, and `read`, which gives null for an option that is left open. */
export function optionField(control, value) {
  const { name, kind } = control;
  const { parts, read } = KINDS[kind](control, value ?? control.default);
  const help = words(`option.${name}.help`, "");
  const labelled =
    {
      tick: () => tick(optionName(name), parts[0]),
      several: () => make("div", "field", make("span", "", optionName(name)), ...parts),
    }[kind]?.() ?? field(optionName(name), ...parts);
  const element = make("fieldset", `print-option is-${kind}`, labelled, help && make("p", "small", own(help)));
  element.name = name;
  element.hidden = control.hidden;
  return { ...control, element, read };
}
