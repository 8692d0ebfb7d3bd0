// All that a part of the page in a folder of its own, such as play/, needs of the rest.

import { button, byId, make } from "./dom.js";
import * as editor from "./editor.js";
import { ask } from "./server.js";
import { t } from "./words.js";

export { button, dismiss, make, notify, worded } from "./dom.js";
export { become as replaceText, text } from "./editor.js";
export { ask, told } from "./server.js";
export { language, t } from "./words.js";

const events = new EventTarget();
export const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
editor.on("input", () => announce("text"));

const views = new Map([["change", {}]]);
let view = "change";

export function showView(name) {
  if (name === view) return;
  views.get(view).hide?.();
  for (const each of views.keys()) byId(`view-${each}`).hidden = each !== name;
  view = name;
  views.get(name).show?.();
}

export function addView({ name, label, ...hooks }) {
  const [section, opener] = [make("section", "view"), button(label, () => showView(name))];
  Object.assign(section, { id: `view-${name}`, hidden: true });
  opener.id = `show-${name}`;
  views.set(name, hooks);
  byId("views").append(opener);
  document.body.append(section);
  return section;
}
byId("show-change").addEventListener("click", () => showView("change"));

export function addAction({ name, label, run, main }) {
  const control = button(label, run, main && "main");
  control.id = `action-${name}`;
  if (name === "print") byId("download").hidden = true;
  document.querySelector("header").append(control);
  return control;
}

export const slot = (name) => byId(`slot-${name}`);

export function dialogue({ title, body = [], actions = [], wide }) {
  const box = make("dialog", wide && "wide-dialogue");
  const act = ({ label, run, main }) => button(label, async () => (await run?.()) === false || box.close(), main && "main");
  const cross = button("×", () => box.close(), "cross");
  cross.ariaLabel = t("close");
  box.append(make("div", "row", make("h2", "", title), cross), make("div", "body", ...[body].flat()), make("div", "row", ...actions.map(act)));
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

export function download(file) {
  const link = Object.assign(make("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function board() {
  const { svg } = (await ask("board", { text: editor.text() })) ?? {};
  return svg ? document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement) : null;
}

export async function change(edits) {
  const { text } = (await ask("change", { text: editor.text(), edits })) ?? {};
  if (text !== undefined) editor.become(text);
  return text !== undefined;
}

export const remembered = (name) => JSON.parse(localStorage.getItem(name)) ?? undefined;
export const remember = (name, value) => localStorage.setItem(name, JSON.stringify(value));

export function setPrinting({ paper, ink, sheets }) {
  for (const [id, value] of Object.entries({ paper, ink, tiles: sheets })) byId(id).value = value ?? byId(id).value;
  byId("paper").dispatchEvent(new Event("change"));
}
