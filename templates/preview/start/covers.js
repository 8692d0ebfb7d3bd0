// Games as pictures of their boards.

import { button, make } from "../dom.js";
import { dialogue } from "../notices.js";
import { language, t } from "../words.js";

const DAY_MS = 86_400_000;

/** Each is drawn when it is asked for. One at a time, so that opening a game need not wait for all of them. */
let drawn = Promise.resolve();

export function cover(about) {
  const image = make("img", { alt: "" });
  drawn = drawn.then(() => {
    image.src = `page/cover?${new URLSearchParams({ ...about, language })}`;
    return image.decode().then(
      () => image.classList.add("drawn"),
      () => {},
    );
  });
  return make("span", "cover", image);
}

export const addressOf = (name) => `./?${new URLSearchParams({ game: name })}`;

function when(seconds) {
  const midnight = (date) => date.setHours(0, 0, 0, 0);
  const date = new Date(1000 * seconds);
  const days = Math.round((midnight(new Date(date)) - midnight(new Date())) / DAY_MS);
  const day =
    days < -6
      ? date.toLocaleDateString(language, { dateStyle: "long" })
      : new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(days, "day");
  return `${day}, ${date.toLocaleTimeString(language, { timeStyle: "short" })}`;
}

export function ownCard(game) {
  return make(
    "a",
    { class: "game-card", href: addressOf(game.name) },
    cover({ game: game.name }),
    make("b", "", game.title),
    make("span", "small", `${game.name} · ${when(game.changed)}`),
    game.unsaved && make("span", "facts", t("start.unsaved")),
  );
}

/** For a command that names a game which the user has made something of before. */
export function offerEarlier(games) {
  const box = dialogue({
    title: t("start.earlier"),
    wide: games.length > 2,
    body: make("div", "gallery", games.map(ownCard)),
  });
  box.append(
    make(
      "div",
      "dialogue-foot",
      button(t("start.afresh"), () => box.close()),
    ),
  );
  box.querySelector("a").focus();
}
