// The picture picker: the user's own pictures, and a search among the icons.

import { button, make, refill } from "../dom.js";
import { dialogue, dismiss, notify } from "../notices.js";
import { ask, fileButton, megabytes, pictureAddress, upload } from "../server.js";
import { t } from "../words.js";

/** Gives the names that they have in the game's folder. */
export async function storePictures(files) {
  const names = [];
  for (const file of files) {
    notify("storing", t("upload.storing", { name: file.name }), {});
    const stored = await upload("picture", file);
    if (!stored) break;
    names.push(stored.name);
  }
  dismiss("storing");
  return names;
}

export function pickPicture(take) {
  const found = make("div", "found");
  let round = new AbortController();

  function done(name) {
    box.close();
    take(name);
  }

  async function search(words) {
    round.abort();
    round = new AbortController();
    found.ariaBusy = "true";
    const answer = await ask("pictures", { search: words }, round.signal);
    if (!answer) return;
    const tile = ([name, label]) =>
      button(make("img", { src: pictureAddress(name), alt: "", loading: "lazy" }), () => done(name), {
        title: label,
        "aria-label": label,
        "data-key": name,
      });
    const shelf = (word, pairs) =>
      pairs.length > 0 && [
        make("h3", "", t(`picture.${word}`)),
        make("div", { class: `shelf ${word}`, "data-key": word }, pairs.map(tile)),
      ];
    const nothing = !answer.files.length && !answer.icons.length && make("p", "about", t("picture.nothing"));
    refill(found, [
      shelf(
        "yours",
        answer.files.map((name) => [name, name]),
      ),
      shelf("icons", answer.icons),
      nothing,
    ]);
    found.ariaBusy = "false";
    found.dataset.search = words;
  }

  async function store(files) {
    const names = await storePictures(files);
    if (files.length === 1 && names.length) done(names[0]);
    else search((input.value = ""));
  }

  const input = make("input", {
    type: "search",
    placeholder: t("picture.search"),
    "aria-label": t("picture.search"),
    oninput: () => search(input.value),
  });
  const limits = make("p", "small", t("picture.limits", { size: megabytes("picture") }));
  const box = dialogue({
    title: t("picture.title"),
    wide: true,
    body: [make("div", "row search", input, fileButton(t("picture.own"), "picture", store)), limits, found],
  });
  box.classList.add("picker");
  box.addEventListener("drop", (event) => {
    event.preventDefault();
    store([...event.dataTransfer.files]);
  });
  input.focus();
  search("");
}
