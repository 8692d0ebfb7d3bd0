// All that a part of the page in a folder of its own, such as play/, needs of the rest.

import { byId } from "./dom.js";

export { button, CROSS, glyph, make, worded } from "./dom.js";
export { setPrinting } from "./drawing.js";
export { on } from "./events.js";
export { replaceText, settled, text } from "./game.js";
export { dialogue, notify } from "./notices.js";
export { ask, download, remember, remembered, told } from "./server.js";
export { addAction, addView, showView } from "./views.js";
export { known, language, languageName, percent, t } from "./words.js";

export const slot = (name) => byId(`slot-${name}`);
