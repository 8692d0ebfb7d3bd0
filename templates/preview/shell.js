// All that a part of the page in a folder of its own, such as play/, needs of the rest.

import { byId } from "./dom.js";

export { button, make, worded } from "./dom.js";
export { setPrinting } from "./drawing.js";
export { on } from "./events.js";
export { change, replaceText, settled, text } from "./game.js";
export { dialogue, dismiss, notify } from "./notices.js";
export { ask, download, remember, remembered, told } from "./server.js";
export { addAction, addView, showView } from "./views.js";
export { language, t } from "./words.js";

export const slot = (name) => byId(`slot-${name}`);
