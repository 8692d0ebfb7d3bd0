// What interrupts: a line across the page, or a dialogue.

import { button, byId, CROSS, glyphButton, make, worded } from "./dom.js";
import { t } from "./words.js";

const notices = new Map();

/** Shows a message in place of the last one on that topic. `actions` are by their labels. */
export function notify(topic, message, actions = { [t("ok")]: () => {} }) {
  const dialog = [...document.querySelectorAll("dialog[open] > .notices")].at(-1);
  const place = topic === "conflict" ? byId("notices") : (dialog ?? byId("notices"));
  if (notices.get(topic)?.message === message && notices.get(topic).element.parentNode === place) return;
  dismiss(topic);
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      dismiss(topic);
      action();
    }),
  );
  const element = make("div", { class: "notice", "data-topic": topic }, make("p", "", worded(message)), buttons);
  notices.set(topic, { message, element });
  place.append(element);
}

export function dismiss(...topics) {
  for (const topic of topics) {
    notices.get(topic)?.element.remove();
    notices.delete(topic);
  }
}

/** Draws the eye to a notice. The focus stays where it is, so that no key press can answer it by accident. */
export function flash(topic) {
  notices.get(topic)?.element.animate({ backgroundColor: ["#f7c948", "#fff3cf"] }, { duration: 450, iterations: 2 });
}

/** A modal dialogue. It closes after one of its `actions`, unless that gives false. */
export function dialogue({ title, body = [], actions = [], wide }) {
  const box = make("dialog", { class: wide ? "wide-dialogue" : null, "aria-label": title });
  async function act(control, run) {
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    try {
      if ((await run?.()) !== false) box.close();
    } finally {
      control.ariaBusy = null;
    }
  }
  const buttons = actions.map(({ label, run, main }) =>
    button(label, (event) => act(event.currentTarget, run), main && "main"),
  );
  box.append(
    make(
      "div",
      "dialogue-head",
      make("h2", "", title),
      glyphButton(CROSS, t("close"), () => box.close(), { class: "bare cross" }),
    ),
    make("div", { class: "notices", role: "alert" }),
    make("div", "body", body),
    buttons.length ? make("div", "dialogue-foot", buttons) : "",
  );
  box.addEventListener("close", () => box.remove());
  (document.fullscreenElement ?? document.body).append(box);
  box.showModal();
  return box;
}

/** Asks for one of some things to do, each `{label, about, run}`. */
export function menu(title, options) {
  const choose = (run) => () => {
    box.close();
    run();
  };
  const buttons = options
    .filter(Boolean)
    .map(({ label, about, run }) => button(label, choose(run), { "data-about": about }));
  const box = dialogue({ title, body: make("div", "menu", buttons) });
  box.classList.add("small-dialogue");
  buttons[0].focus();
}
