// All that a part of the page in a folder of its own, such as play/, needs of the rest.

import { byId, fromSvg } from "./dom.js";
import { text } from "./game.js";
import { ask } from "./server.js";

export { button, make, worded } from "./dom.js";
export { setPrinting } from "./drawing.js";
export { on } from "./events.js";
export { change, replaceText, text } from "./game.js";
export { dialogue, dismiss, notify } from "./notices.js";
export { ask, download, remember, remembered, told } from "./server.js";
export { addAction, addView, showView } from "./views.js";
export { language, t } from "./words.js";

export const slot = (name) => byId(`slot-${name}`);

/** The whole board on one sheet, or null if the text has mistakes. */
export async function board() {
  const { svg } = (await ask("board", { text: text() })) ?? {};
  return svg ? fromSvg(svg) : null;
}
