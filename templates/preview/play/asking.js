// What the players are asked. The server lists the options, and these are their buttons.

import { button, make, t } from "../shell.js";
import { named, own, picture, range } from "./parts.js";

const FEW = 9;

function label(option) {
  const { kind, goal } = option;
  if (kind === "throw") return t(`play.throw.${option.with}`);
  if (kind === "path") return !goal ? option.name : goal.startsWith(option.name) ? goal : `${option.name} → ${goal}`;
  if (kind === "straight") return t("play.option.straight") + (goal ? ` → ${goal}` : "");
  if (kind === "pawn") return option.square + (goal ? ` → ${goal}` : "");
  if (kind === "lay_bet") return option.square;
  return t(`play.option.${kind}`, option);
}

function keyed(element, key) {
  element.dataset.key = key.toLowerCase();
  element.setAttribute("aria-keyshortcuts", key);
  element.prepend(Object.assign(make("kbd", "", key), { ariaHidden: "true" }));
  return element;
}

function buttons({ kind, options, seat }, board, pick) {
  const numbered = options.length > 1 && options.length <= FEW && !["bets", "joker"].includes(kind);
  return options.map((option, at) => {
    const isMain = options.length === 1 || ["throw", "done"].includes(option.kind);
    const [words, key] = [label(option), numbered ? String(at + 1) : ""];
    const element = button(own(words), () => pick(at), `play-option is-${option.kind}${isMain ? " main" : ""}`);
    if (option.at !== undefined) board.target(seat, option, key, words, () => pick(at));
    if (option.value) element.dataset.key = option.value;
    return key ? keyed(element, key) : element;
  });
}

/** A face is tapped for each of the players' real dice. */
function ownDice({ count, faces }, pick) {
  const [picks, slots] = [[], range(1, count).map(() => make("span", "play-die"))];
  const choose = (face, at) => {
    slots[picks.push(at) - 1].append(picture(face.picture, "", face.name));
    if (picks.length === count) pick(...picks);
  };
  const tiles = faces.map((face, at) => {
    const tile = named(
      button(picture(face.picture), () => choose(face, at), "play-face"),
      face.name,
    );
    tile.dataset.key = face.name;
    return tile;
  });
  return [count > 1 && make("div", "play-slots", ...slots), make("div", "play-options", ...tiles)];
}

export function inPanel(prompt, board, pick) {
  const { kind } = prompt;
  const question = kind === "bets" && !prompt.cost ? "take_bets" : kind;
  const heading = !["throw", "card"].includes(kind) && make("p", "play-question", t(`play.ask.${question}`, prompt));
  if (kind === "own_dice") return [heading, ...ownDice(prompt, pick)];
  const terms = prompt.terms && make("p", "play-terms", own(prompt.terms));
  return [heading, terms, make("div", `play-options is-${kind}`, ...buttons(prompt, board, pick))];
}

function lettered({ words, formula }) {
  if (!formula) return own(words);
  const element = picture(formula.picture, "play-formula", words);
  element.style.width = `${formula.ems}em`;
  return element;
}

export function onCard(prompt, board, pick) {
  const { card, kind } = prompt;
  const choices = card.choices.map((choice, at) => {
    const element = keyed(
      button(lettered(choice), () => pick(at), "play-choice"),
      choice.letter,
    );
    element.setAttribute("aria-label", `${choice.letter}: ${choice.words}`);
    element.disabled = kind !== "choose";
    element.classList.toggle("is-right", Boolean(card.right?.includes(at)));
    element.classList.toggle("is-wrong", card.picked === at && kind === "wrong");
    return element;
  });
  return [
    picture(card.picture, "play-card", card.words || t("play.picture")),
    choices.length && make("div", "play-choices", ...choices),
    card.answer && make("p", "play-answer", lettered(card.answer)),
    make("p", `play-question is-${kind}`, t(`play.ask.${kind}`)),
    kind !== "choose" && make("div", "play-options", ...buttons(prompt, board, pick)),
  ];
}

/** What is read out when a prompt comes, in the game's language. */
export function spoken({ card, terms }) {
  if (!card) return terms;
  return card.spoken ?? [card.words, ...card.choices.map(({ letter, words }) => `${letter}: ${words}.`)].join(" ");
}
