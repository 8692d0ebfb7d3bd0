// What a key holds when it is added, and what else the game needs for that to work.

import { announce } from "../events.js";
import { change, keys, valueAt } from "../game.js";
import { notify } from "../notices.js";
import { given, t } from "../words.js";
import { isMapping } from "./spots.js";

export const MOST_PLAYERS = 12;
const NEEDS = {
  take_pot: "pot",
  gain_joker: "joker_pile",
  rival_moves: "rival",
  may_bet: "bets",
  may_take_bets: "bets",
  crossings: "tracks",
};
const FIRST = {
  move: 2,
  go_to: "start",
  trap: { turns: 2 },
  ask: { right: { move: 2 } },
};

export const names = (table) => Object.keys(isMapping(keys.values[table]) ? keys.values[table] : {});

/** Whether the game has what this key would act on. */
export function canUse(spot) {
  const need = NEEDS[spot.key.name];
  return !need || Boolean(keys.values[need] ?? valueAt(keys.values, ["tracks", spot.track, need]));
}

export const firstDeck = () => ({
  cards: [
    { text: t("new.card_on"), icon: "🍀", move: 3, copies: 3 },
    { text: t("new.card_back"), icon: "🍌", move: -2, copies: 3 },
    { text: t("new.card_wait"), icon: "😴", miss_turns: 1, copies: 2 },
  ],
});

export const tokens = () => (names("counters").length ? [] : [{ set: ["counters", t("new.token")], to: 5 }]);

/** The fewest and the most. */
export function playerRange() {
  const [least, most = least] = String(keys.values.players ?? "2-6")
    .match(/\d+/g)
    ?.map(Number) ?? [2, 6];
  return [least, most];
}

/** A pawn is only printed for someone who can play. */
export function makeSeat(count) {
  const [least, most] = playerRange();
  if (count > most && count <= MOST_PLAYERS) change([{ set: ["players"], to: `${least}-${count}` }]);
}

/** A throw that the game's dice can give: their lowest or their highest. */
export function someThrow(highest) {
  const { dice = "1d6" } = keys.values;
  if (typeof dice === "object") return (Array.isArray(dice) ? dice : Object.keys(dice)).at(highest ? -1 : 0);
  const [, count, faces] = String(dice).match(/^(\d*) *d *(\d*)/i) ?? [];
  return count > 1 && faces ? "doubles" : highest && faces ? Number(faces) : 1;
}

/** What to call a new entry of a table, if the table of keys has no example that suits every game. */
export function firstName({ key, field }) {
  if (["throws", "first_throw", "from_start"].includes(key.name)) return someThrow(true);
  if (key.name === "dice_from") return Math.ceil(0.8 * keys.values.length) || undefined;
  if (key.name === "sent_by") return 1;
  return { deck: t("new.deck"), counter: t("new.token") }[field.item.record];
}

function firstValue({ field, key, record }) {
  const isEffect =
    given.records.square.some((each) => each.name === key.name && !each.looks) && !["game", "track"].includes(record);
  if (key.name === "shared") return undefined;
  if (key.name === "throws") return { [someThrow(true)]: { roll_again: 1 } };
  if (field.type === "flag") return key.usual !== true;
  if (record === "penalty" && key.name === "move") return -2;
  if (Object.hasOwn(FIRST, key.name)) return FIRST[key.name];
  if (field.type === "record")
    return field.switch ? true : given.records[field.record].some((each) => each.required) ? field.example : undefined;
  return isEffect && ["number", "choice", "words"].includes(field.type) ? field.example : undefined;
}

/** Gives the key a value that works, or where none would be of use, shows its empty field. */
export async function add(spot, value = firstValue(spot)) {
  const { name } = spot.key;
  const isAmount = ["pay", "gain"].includes(name);
  if (value === undefined || spot.given) return spot.reveal();
  if (isAmount && names("counters").length > 1) return spot.set(`1 ${names("counters")[0]}`);
  if (isAmount || ["bets", "pot"].includes(name)) return spot.set(value, tokens());
  if (name === "draw") {
    const [deck] = names("decks");
    await spot.set(deck ?? t("new.deck"), deck ? [] : [{ set: ["decks", t("new.deck")], to: firstDeck() }]);
    return (
      deck ||
      notify("added", t("new.deck_made"), {
        [t("part.cards")]: () => announce("show-part", "cards"),
        [t("ok")]: () => {},
      })
    );
  }
  if (name === "ask" && !keys.values.questions) {
    await spot.set(value, [{ set: ["questions"], to: [{ question: t("new.question"), answer: t("new.answer") }] }]);
    return notify("added", t("new.question_made"), {
      [t("part.questions")]: () => announce("show-part", "questions"),
      [t("ok")]: () => {},
    });
  }
  return spot.set(value);
}
