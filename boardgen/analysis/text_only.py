"""Squares whose text reads like a rule that they do not have."""

import re
from collections.abc import Iterator
from functools import cache

import yaml

from boardgen.analysis.errors import line_of_square
from boardgen.analysis.phrasing import squares_named
from boardgen.game.effects import Ask, Draw, GoTo, Move
from boardgen.game.model import Game, Track
from boardgen.problems import Finding
from boardgen.resources import TEMPLATES


@cache
def _phrases() -> tuple[dict[str, int], list[tuple[str, re.Pattern[str]]]]:
    data = yaml.safe_load((TEMPLATES / "text-only.yaml").read_text(encoding="utf-8"))
    numbers = {word: number for number, words in data["numbers"].items() for word in words.split("|")}
    number = f"(?:[0-9]{{1,4}}|{'|'.join(numbers)})"
    patterns = {rule: "|".join(lines).replace("N", number) for rule, lines in data["rules"].items()}
    return numbers, [(rule, re.compile(rf"(?<!\w)(?:{text})(?!\w)", re.IGNORECASE)) for rule, text in patterns.items()]


def _rules_in(text: str) -> Iterator[tuple[str, int | None]]:
    numbers, patterns = _phrases()
    for rule, pattern in patterns:
        if found := pattern.search(text):
            words = re.findall(r"\w+", found[0].lower())[::-1]
            said = (int(word) if word.isdecimal() else numbers.get(word) for word in words)
            number = next((each for each in said if each is not None), None)
            is_article = rule in ("go_to", "back", "forward") and words[0] in ("a", "an")
            if not is_article or re.match(r" (square|space|step)", text[found.end() :], re.IGNORECASE):
                yield rule, number


def _missing_key(track: Track, number: int, rule: str, count: int | None) -> str | None:
    """The key that would make the square do as it says, unless it does already."""
    effects = track.square(number).effects
    movement = effects.movement
    if rule in ("pay", "gain"):
        amount = effects.pay if rule == "pay" else effects.gain
        return None if amount and amount.count == count else f"{rule}: {count}"
    if rule == "miss_turns":
        return None if effects.miss_turns and count in (None, effects.miss_turns) else f"miss_turns: {count or 1}"
    if rule == "roll_again":
        return None if effects.roll_again else "roll_again: 1"
    count = count or 0
    target, key = {
        "start": (track.start, "go_to: start"),
        "go_to": (count, f"go_to: {count}"),
        "back": (number - count, f"move: -{count}"),
        "forward": (number + count, f"move: {count}"),
    }[rule]
    if isinstance(movement, GoTo):
        return None if track.destination(movement, number) == target else key
    return None if isinstance(movement, Move) and number + movement.steps == target else key


def text_only(game: Game) -> Iterator[Finding]:
    for track in game.tracks:
        told: dict[tuple[str, str], list[int]] = {}
        for number, square in track.squares.items():
            if square.text and not isinstance(square.effects.movement, Ask | Draw):
                text = square.text.in_language(game.language)
                keys = [key for said in _rules_in(text) if (key := _missing_key(track, number, *said))]
                if keys:
                    told.setdefault((text, ", ".join(keys)), []).append(number)
        for (text, missing), numbers in told.items():
            written = track.square(numbers[0]).text
            quoted = yaml.safe_dump([text], allow_unicode=True, default_flow_style=True, width=10_000).strip()[1:-1]
            yield Finding(
                code="text-only",
                severity="warning",
                message=f'The text "{text}" on {squares_named(track, numbers)} reads like a rule, but it is only '
                "words: the rule sheet and the odds do not follow it.",
                suggestion=f"To make it a rule, write `{numbers[0]}: {{text: {quoted}, {missing}}}`.",
                where=(written and written.where) or line_of_square(game, track, numbers[0]),
                squares=tuple(numbers),
            )
