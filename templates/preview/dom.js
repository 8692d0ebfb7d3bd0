// Users' words only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onpointerdown", "ondrop"];
const STATES = ["value", "checked", "indeterminate"];

export const byId = (id) => document.getElementById(id);

/** `about` is a class name, or attributes with handlers, `style` properties and the state of a control. */
export function make(tag, about, ...children) {
  const element = ["svg", "path", "circle"].includes(tag)
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
  element.append(...children.flat(Infinity).filter(Boolean));
  for (const [name, value] of Object.entries(typeof about === "object" ? (about ?? {}) : { class: about || null })) {
    if (value === null || value === undefined) continue;
    if (name === "style") for (const property of Object.entries(value)) element.style.setProperty(...property);
    else if (name.startsWith("on") || (STATES.includes(name) && tag !== "option")) element[name] = value;
    else if (value !== false || name.startsWith("aria-")) element.setAttribute(name, value);
  }
  return element;
}

export function button(label, onclick, about) {
  return make(
    "button",
    { type: "button", onclick, ...(typeof about === "object" ? about : { class: about || null }) },
    label,
  );
}

/** A small line drawing, from path data on a square of 24. */
export const glyph = (d, className = "glyph") =>
  make("svg", { class: className, viewBox: "0 0 24 24", "aria-hidden": true }, make("path", { d }));

export const glyphButton = (d, label, onclick, about) =>
  button(glyph(d), onclick, { class: "bare", "aria-label": label, title: label, ...about });

export const CROSS = "M6 6l12 12M18 6L6 18";

/** A message, with what stands between backticks set as code. */
export const worded = (message) => message.split("`").map((part, n) => (n % 2 ? make("code", "", part) : part));

export function fromSvg(text) {
  return document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/** The item that an arrow key, Home or End leads to from this one. */
export function stepped(items, from, event) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
  const index = { Home: 0, End: items.length - 1 }[event.key] ?? items.indexOf(from) + step;
  if (Number.isNaN(index) || !items.includes(from)) return null;
  event.preventDefault();
  return items[Math.max(0, Math.min(items.length - 1, index))];
}

/**
 * Gives an element these children, keeping each old one that stands for the same thing, and so the focus and a click
 * that is under way. Handlers must therefore find their element through the event. Words that are being typed are left
 * alone unless `retype`.
 */
export function refill(parent, children, retype = false) {
  const name = (node) => `${node.nodeName} ${node.type ?? ""} ${node.dataset?.key ?? ""}`;
  const old = [...parent.childNodes];
  const kept = children
    .flat(Infinity)
    .filter(Boolean)
    .map((child) => {
      const fresh = typeof child === "string" ? new Text(child) : child;
      const at = old.findIndex((each) => name(each) === name(fresh));
      return at < 0 ? fresh : alike(old.splice(at, 1)[0], fresh, retype);
    });
  for (const each of old) each.remove();
  kept.forEach((each, at) => {
    if (parent.childNodes[at] !== each) parent.insertBefore(each, parent.childNodes[at] ?? null);
  });
}

function alike(old, fresh, retype) {
  if (old instanceof Text) return Object.assign(old, { data: fresh.data });
  const states = STATES.map((state) => fresh[state]);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  refill(old, [...fresh.childNodes], retype);
  const typing = old === document.activeElement && !retype && old.matches("textarea, [type=text], [type=number]");
  if (old.matches("input, select, textarea") && !typing) {
    STATES.forEach((state, at) => {
      if (old[state] !== states[at]) old[state] = states[at];
    });
  }
  return old;
}
