// How long things take on the screen.

export const PACES = { slow: 1.7, usual: 1, fast: 0.4, instant: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const pace = { name: "usual", hurried: false };

const scaled = (milliseconds) => (pace.hurried ? 0 : milliseconds * PACES[pace.name]);

export async function wait(milliseconds) {
  if (scaled(milliseconds)) await new Promise((done) => setTimeout(done, scaled(milliseconds)));
}

/** Timed by the clock and not by the animation, which a tab in the background may never finish. */
export function animate(element, frames, milliseconds, easing = "ease-in-out") {
  if (scaled(milliseconds) && !calm.matches) element.animate(frames, { duration: scaled(milliseconds), easing });
  return wait(milliseconds);
}
