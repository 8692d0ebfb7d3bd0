"""Squares, cards and notes whose text reads like a rule that they do not have."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from textwrap import shorten

import yaml

from boardgen.analysis.findings.errors import best_line, line_of
from boardgen.analysis.phrasing import squares_named
from boardgen.engine.journey import walk_back
from boardgen.messages import msg, sentences
from boardgen.model.effects import NO_EFFECTS, Ask, Draw, Effects, GoTo, Move, Trap
from boardgen.model.game import Card, Game
from boardgen.model.paths import PathSquare
from boardgen.model.text import Text
from boardgen.model.track import PLAIN, Meeting, Square, Track
from boardgen.problems import Finding
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.resources import word_lists

_MOVEMENTS = ("start", "go_to", "back", "forward")
_NOT_ON_CARDS = ("trap", "stop", "ask")
_LONGEST = 300
"""How much of a text is read. No square has room for more."""
_HAN = "\u4e00-\u9fff"


@dataclass(frozen=True)
class _Phrases:
    numbers: dict[str, dict[str, int]]
    """By language. A pattern has a group for each language."""
    rules: dict[str, re.Pattern[str]]
    keys: dict[str, str]
    money: str
    word: str


def _phrases_for(text: str) -> _Phrases:
    """Patterns for other scripts than the text's would take long to compile."""
    last = max(filter(str.isalpha, text), default="a")
    return _phrases(last.isascii(), last >= _HAN[0])


@cache
def _phrases(is_ascii: bool, may_have_han: bool) -> _Phrases:
    letter = rf"[^\W{_HAN}]" if may_have_han else r"\w"  # of a script with spaces between its words
    lists = {code: read_trusted(path.read_text("utf-8")) for code, path in word_lists("rule-like.yaml").items()}
    lists = {code: data for code, data in lists.items() if not is_ascii or re.search("[a-z]", data["money"])}
    english = lists["en"]

    def pattern(rule: str, code: str) -> str:
        number = f"(?:[0-9]{{1,4}}|{'|'.join(lists[code]['numbers'])})"
        return f"(?P<{code}>{lists[code]['rules'][rule].replace('N', number).replace('U', english['after_squares'])})"

    patterns = {rule: "|".join(pattern(rule, code) for code in lists) for rule in english["rules"]}
    return _Phrases(
        {
            code: {word: n for n, words in enumerate(data["numbers"], 1) for word in words.split("|")}
            for code, data in lists.items()
        },
        {rule: re.compile(f"(?<!{letter})(?:{each})(?!{letter})", re.IGNORECASE) for rule, each in patterns.items()},
        english["keys"],
        "|".join(data["money"] for data in lists.values()),
        rf"{letter}+|\w",
    )


@lru_cache(maxsize=256)
def _rules_in(text: str) -> list[tuple[str, int | None, str]]:
    """Each rule that the text seems to state, with its number and the word that follows it."""
    phrases, rules = _phrases_for(text), []
    for rule, pattern in phrases.rules.items():
        if found := pattern.search(text, endpos=_LONGEST):
            words = re.findall(phrases.word, found[0].replace("İ", "i").lower())[::-1]
            numbers = phrases.numbers[found.lastgroup or "en"]
            said = (int(word) if word.isdecimal() else numbers.get(word) for word in words)
            following = re.match(r" (\w+)", text[found.end() :])
            count = next((each for each in said if each is not None), None)
            rules.append((rule, count, following[1] if following else ""))
    return rules


def _payment(game: Game, square: Square, rule: str, count: int | None, word: str) -> str | None:
    for effects in filter(None, (square.effects, square.effects.if_alone, square.passing)):
        if (amount := effects.pay if rule == "pay" else effects.gain) and amount.count == count:
            return None
    if isinstance(trap := square.effects.movement, Trap) and trap.fee:
        return None
    named = [
        counter.key
        for counter in game.counters
        if word.casefold().startswith((counter.key.casefold(), counter.name.in_language(game.language).casefold()))
    ]
    if not count or (word and not named and not re.fullmatch(_phrases_for(word).money, word, re.IGNORECASE)):
        return None
    return f"{rule}: {count}" + (f" {(named or [game.counters[0].key])[0]}" if len(game.counters) > 1 else "")


def _moves_as_said(game: Game, track: Track, number: int, rule: str, count: int) -> bool:
    def after(steps: int) -> int:
        if steps < 0:
            return [number, *walk_back(game.route(track), number, 0, -steps)[0]][-1]
        square = number
        for _ in range(steps):
            square = next(iter(game.route(track).ahead[square]), square)
        return square

    target = {"start": track.start, "go_to": count, "back": after(-count), "forward": after(count)}[rule]
    movement = track.square(number).effects.movement
    if isinstance(movement, GoTo):
        destination = track.destination(movement, number)
        return destination == target or (rule == "go_to" and _is_step(destination, count))
    return isinstance(movement, Move) and after(movement.steps) == target


def _is_step(square: int | str, count: int) -> bool:
    """A text such as "Go to Forest 2" gives only the square's number on its path."""
    return isinstance(square, PathSquare) and square.step == count


def _is_written_as_said(game: Game, effects: Effects, rule: str, count: int) -> bool:
    """For effects that have no square of their own, so that a walk and a jump are never the same."""
    if rule == "start":
        return effects.movement in (GoTo("start"), *(GoTo(track.start) for track in game.tracks))
    if rule == "go_to" and isinstance(effects.movement, GoTo) and _is_step(effects.movement.target, count):
        return True
    return effects.movement == {"go_to": GoTo(count), "back": Move(-count), "forward": Move(count)}[rule]


def _missing_keys(game: Game, square: Square, text: str, moves_as_said: Callable[[str, int], bool]) -> Iterator[str]:
    """The keys that would make the square do as it says, as far as it does not already."""
    said = _rules_in(text)
    effects, movement = square.effects, square.effects.movement
    alone = effects.if_alone or effects
    for key, pattern in _phrases_for("").keys.items() if not square.acts else ():
        if re.fullmatch(pattern, text.strip(" .!"), re.IGNORECASE):
            yield key
            return
    moves = [(rule, count or 0) for rule, count, _ in said if rule in _MOVEMENTS and count != 0]
    if moves and not any(moves_as_said(*move) for move in moves):
        rule, steps = moves[0]
        yield {"start": "go_to: start", "go_to": f"go_to: {steps}", "back": f"move: -{steps}"}.get(
            rule, f"move: {steps}"
        )
    for rule, count, word in said:
        if rule in ("pay", "gain") and (payment := _payment(game, square, rule, count, word)):
            yield payment
        elif rule == "roll_again" and not (effects.roll_again or alone.roll_again):
            yield "roll_again: 1"
        elif rule == "miss_turns":
            turns = effects.miss_turns or alone.miss_turns or (isinstance(movement, Trap) and movement.turns)
            if not turns or count not in (None, turns):
                yield f"miss_turns: {count or 1}"


def _quoted(text: str) -> str:
    return yaml.safe_dump([text], allow_unicode=True, default_flow_style=True, width=10_000).strip()[1:-1]


def _suggestion(game: Game, track: Track, numbers: list[int], text: str, keys: str) -> str:
    square = track.square(numbers[0])
    if replace(square, text=None) == PLAIN and square.text and len(square.text.versions) == 1:
        line = f"{', '.join(map(str, numbers))}: {{text: {_quoted(text)}, {keys}}}"
        mend = msg("write `{line}`", line=line)
    elif square.effects.movement and re.search("go_to|move", keys):
        mend = msg("give the square `{keys}`, in place of what moves or holds a piece there now", keys=keys)
    else:
        mend = msg("give the square `{keys}`", keys=keys)
    return _to_make_it_a_rule(game, mend, keys)


def _to_make_it_a_rule(game: Game, mend: str, keys: str) -> str:
    needs = [
        ("pay|gain", game.counters, "counters: {coin: 5}"),
        ("pot", game.pot, "pot: true"),
        ("ask", game.questions, "questions"),
    ]
    lacking = [key for rules, has, key in needs if not has and re.search(rules, keys)]
    return sentences(
        msg("To make it a rule, {mend}.", mend=mend),
        *(msg("The game then needs `{key}` too.", key=key) for key in lacking),
    )


def _words(square: Square) -> Text | None:
    """A name can pass for a rule too, on a square that does nothing."""
    return square.text or (None if square.acts else square.name)


def text_only(game: Game) -> Iterator[Finding]:
    yield from _on_squares(game)
    for card in dict.fromkeys(card for deck in game.decks.values() for card in deck.cards):
        yield from _on_card(game, card)
    for note in game.notes:
        yield from _in_note(game, note)


def _lacking(game: Game, effects: Effects, text: str) -> list[str]:
    keys = _missing_keys(game, Square(effects=effects), text, partial(_is_written_as_said, game, effects))
    return [key for key in keys if not key.startswith(_NOT_ON_CARDS)]


def _on_card(game: Game, card: Card) -> Iterator[Finding]:
    if not card.text or not (
        keys := ", ".join(_lacking(game, card.effects, text := card.text.in_language(game.language)))
    ):
        return
    if card == Card(text=card.text) and len(card.text.versions) == 1:
        mend = msg("write the card as `{{text: {text}, {keys}}}`", text=_quoted(text), keys=keys)
    elif card.effects.movement and re.search("go_to|move", keys):
        mend = msg("give the card `{keys}`, in place of the move that it has now", keys=keys)
    else:
        mend = msg("give the card `{keys}`", keys=keys)
    fault = msg("the card does something else") if card.effects else msg("it is only words")
    yield Finding(
        code="text-only",
        severity="warning",
        message=msg(
            'The card "{text}" reads like a rule, but {fault}: the rule sheet and the odds do not follow it.',
            text=text,
            fault=fault,
        ),
        suggestion=_to_make_it_a_rule(game, mend, keys),
        where=best_line(game, [card.text.where, card.where]),
    )


def _in_note(game: Game, note: Text) -> Iterator[Finding]:
    """A note may remind players of any rule that the game has, so each sentence is held against them all."""
    rules = {NO_EFFECTS, *game.all_effects(), *_meetings_as_effects(game)}
    for sentence in re.split(r"(?<=[.!?])\s+|\n", note.in_language(game.language)):
        if keys := [
            key
            for key in _lacking(game, NO_EFFECTS, sentence)
            if all(key in _lacking(game, each, sentence) for each in rules)
        ]:
            yield Finding(
                code="text-only",
                severity="warning",
                message=msg(
                    'The note "{text}" reads like a rule, but the game has no such rule: it is printed, and the odds '
                    "do not follow it.",
                    text=shorten(sentence, 80, placeholder="…"),
                ),
                suggestion=_to_make_it_a_rule(
                    game, msg("give a square or a card `{keys}`", keys=", ".join(keys)), ", ".join(keys)
                ),
                where=best_line(game, [note.where, game.lines.get("notes")]),
            )


def _meetings_as_effects(game: Game) -> Iterator[Effects]:
    penalties = [penalty for crossing in game.crossings for penalty in crossing.meet.values()]
    for track in game.tracks:
        if isinstance(track.meet, Meeting):
            penalties += filter(None, (track.meet.they, track.meet.mover))
        elif track.meet == "bump":
            yield Effects(movement=GoTo("start"))
    yield from (Effects(pay=each.pay, miss_turns=each.miss_turns, movement=each.movement) for each in penalties)


def _on_squares(game: Game) -> Iterator[Finding]:
    for track in game.tracks:
        told: dict[tuple[str, str], list[int]] = {}
        for number, square in track.squares.items():
            can_act = track.ring or number not in (track.start, track.length, *track.home)
            if (words := _words(square)) and can_act and not isinstance(square.effects.movement, Ask | Draw):
                text = words.in_language(game.language)
                if keys := ", ".join(_missing_keys(game, square, text, partial(_moves_as_said, game, track, number))):
                    told.setdefault((text, keys), []).append(number)
        for (text, keys), numbers in told.items():
            square = track.square(numbers[0])
            words = _words(square)
            fault = msg("the square does something else") if square.acts else msg("it is only words")
            yield Finding(
                code="text-only",
                severity="warning",
                message=msg(
                    'The text "{text}" on {squares} reads like a rule, but {fault}: the rule sheet and the odds do not '
                    "follow it.",
                    text=text,
                    squares=squares_named(track, numbers),
                    fault=fault,
                ),
                suggestion=_suggestion(game, track, numbers, text, keys),
                where=best_line(game, [words.where if words else None, line_of(game, track, numbers[0])]),
                squares=tuple(numbers),
            )
