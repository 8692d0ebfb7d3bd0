// A picture: chosen in the picker, or dropped here.

import { cropDialogue, focusOf } from "../dialogues/crop.js";
import { pickPicture, storePictures } from "../dialogues/picker.js";
import { button, CROSS, glyphButton, make } from "../dom.js";
import { pictureAddress } from "../server.js";
import { t } from "../words.js";

export const fileOf = (value) => String(value?.file ?? value ?? "");

function cropOf(value) {
  const at = focusOf(value)
    .map((share) => `${share}%`)
    .join(" ");
  return value?.focus
    ? { "object-fit": "cover", "object-position": at, "transform-origin": at, scale: value.zoom ?? 1 }
    : {};
}

export function picture(spot) {
  const name = spot.mixed ? "" : fileOf(spot.value);
  async function ondrop(event) {
    event.preventDefault();
    const [stored] = await storePictures([...event.dataTransfer.files]);
    if (stored) spot.set(stored);
  }
  const face = name
    ? make("span", "thumbnail", make("img", { src: pictureAddress(name), alt: "", style: cropOf(spot.value) }))
    : make("span", "no-picture", "+");
  const words = t(spot.given ? "picture.change" : "picture.choose");
  const crops = spot.field.crops && /\.\w+$/.test(name);
  return make(
    "div",
    { class: "picture-field", ondrop },
    button([face, words], () => pickPicture((picked) => spot.set(picked)), {
      class: "picture-button",
      "aria-label": `${spot.label}: ${words}`,
      "data-key": spot.id,
    }),
    crops && button(t("picture.crop"), () => cropDialogue(name, spot.value, (value) => spot.set(value))),
    spot.given && glyphButton(CROSS, t("form.remove", { what: spot.label }), () => spot.clear()),
  );
}
