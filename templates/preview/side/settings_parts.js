// The forms for the game as a whole. A key that no part names is offered under Board if it is a look, or else under Rules.

import { button, make } from "../dom.js";
import { announce } from "../events.js";
import { rows } from "../forms/fields.js";
import { Spot } from "../forms/spots.js";
import { keys } from "../game.js";
import { squares } from "../stage/squares.js";
import { given, known, t } from "../words.js";

/** By part: the keys that are always shown, and those that can be added. */
const KEYS = {
  game: ["title subtitle centre players ages language standalone story", "summary notes rulings seconds wording"],
  board: [
    "length theme layout background",
    "columns title_at fill_squares paint numbers font title_font colors paths centre",
  ],
  pawns: ["pawns players who_starts", "pieces_each head_start"],
  dice: ["dice play_with", "throws enter_on enter_tries first_throw from_start dice_from paint reshuffle"],
  rules: ["win finish meet", "rival"],
  cards: ["decks counters", "card_size reshuffle pot jokers joker_pile bets"],
  questions: ["print_answers repeat_questions", "maths card_size encoding"],
  none: ["", "format extends squares tracks questions"],
};
const TRACK_NAMES = "name color for for_one".split(" ");

let track = null;

const listed = (part) => KEYS[part].flatMap((names) => names.split(" "));

function belongs({ key }, part) {
  const homes = Object.keys(KEYS).filter((each) => listed(each).includes(key.name));
  return homes.length ? homes.includes(part) : part === (key.looks ? "board" : "rules");
}

/** With several tracks, a track's keys are those of the one that is chosen here, over what all of them fall back on. */
function trackForm(part, first) {
  const all = Object.keys(keys.values.tracks);
  const name = all.includes(track) ? track : all[0];
  const own = new Spot([["tracks", name]], [{ ...keys.values, ...keys.values.tracks[name] }], {
    type: "record",
    record: "track",
  });
  const spots = own.parts.filter((spot) =>
    TRACK_NAMES.includes(spot.key.name) ? part === "board" : belongs(spot, part),
  );
  const tab = (each) =>
    button(
      squares.find((square) => square.track === each)?.track_name ?? each,
      () => {
        track = each;
        announce("keys", { retype: true });
      },
      { class: "chip", "aria-pressed": each === name },
    );
  return (
    spots.length > 0 &&
    make(
      "div",
      "item",
      make("div", "chips", make("span", "label", t("form.track")), all.map(tab)),
      rows(spots, first, t("form.more_settings")),
    )
  );
}

export function settings(part) {
  const first = KEYS[part][0].split(" ").filter((name) => name !== "standalone" || keys.values.extends);
  const hasTracks = Object.keys(keys.values.tracks ?? {}).length > 0;
  const ofTrack = ({ key }) => hasTracks && given.records.track.some((each) => each.name === key.name);
  const isIdle = (spot) =>
    ["standalone", "rival"].includes(spot.key.name) && !spot.given && !first.includes(spot.key.name);
  const spots = Spot.at([], "game").parts.filter((spot) => belongs(spot, part) && !ofTrack(spot) && !isIdle(spot));
  return [rows(spots, first, t("form.more_settings")), hasTracks && trackForm(part, first)];
}

export const heading = (part) => [
  make("h2", "", t(`part.${part}`)),
  known(`about.${part}`) && make("p", "about", t(`about.${part}`)),
];

export const settingsPart = (part) => [heading(part), settings(part)];
