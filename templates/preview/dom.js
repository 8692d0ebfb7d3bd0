// Users' words only ever become text nodes.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export function button(label, action, className) {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/** A message, with what stands between backticks set as code. */
export const worded = (message) => message.split("`").map((part, n) => (n % 2 ? make("code", "", part) : part));

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

const notices = new Map();

/** Shows a message across the page, in place of the last one on that topic. `actions` are by their labels. */
export function notify(topic, message, actions = { OK: () => {} }) {
  if (notices.get(topic)?.message === message) return;
  dismiss(topic);
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      dismiss(topic);
      action();
    }),
  );
  const element = make("div", "notice", make("p", "", ...worded(message)), ...buttons);
  notices.set(topic, { message, element });
  byId("notices").append(element);
  element.scrollIntoView({ block: "nearest" });
}

export function dismiss(topic) {
  notices.get(topic)?.element.remove();
  notices.delete(topic);
}
