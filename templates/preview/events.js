// How the parts of the page hear of each other.

const events = new EventTarget();

export const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
