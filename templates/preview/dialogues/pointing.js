// Spots on a picture, in per cent from its left and its top.

export const within = (value, least = 0, most = 100) => Math.max(least, Math.min(most, value));

export function spotOn(element, event) {
  const box = element.getBoundingClientRect();
  return [
    within((100 * (event.clientX - box.left)) / box.width),
    within((100 * (event.clientY - box.top)) / box.height),
  ];
}

/** Tells `moved` where the pointer is, from this press until it is let go. */
export function follow(element, press, moved) {
  const held = new AbortController();
  press.preventDefault();
  element.setPointerCapture(press.pointerId);
  element.addEventListener("pointermove", (event) => moved(spotOn(element, event)), held);
  for (const end of ["pointerup", "pointercancel"]) element.addEventListener(end, () => held.abort(), held);
}

/** Where an arrow key takes a spot, or null for another key. */
export function nudged([across, down], event) {
  const step = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] }[event.key];
  if (!step) return null;
  event.preventDefault();
  return [within(across + step[0]), within(down + step[1])];
}
