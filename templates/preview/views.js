// The header's views, such as Change and Try out, and its buttons.

import { button, byId, make } from "./dom.js";

const views = new Map([["change", {}]]);
export let view = "change";

export function showView(name) {
  if (name === view) return;
  views.get(view).hide?.();
  view = document.body.dataset.view = name;
  for (const each of views.keys()) {
    byId(`view-${each}`).hidden = each !== name;
    byId(`show-${each}`).ariaPressed = each === name;
  }
  views.get(name).show?.();
}

/** Gives the view's section, which fills the window under the header. */
export function addView({ name, label, ...hooks }) {
  const section = make("section", { class: "view", id: `view-${name}`, hidden: true });
  views.set(name, hooks);
  byId("views").append(button(label, () => showView(name), { id: `show-${name}`, "aria-pressed": false }));
  document.body.append(section);
  return section;
}

export function addAction({ name, label, run, main }) {
  const control = button(label, run, { id: `action-${name}`, class: main ? "main" : null });
  byId("actions").append(control);
  return control;
}

byId("show-change").addEventListener("click", () => showView("change"));
