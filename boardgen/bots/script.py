"""Actions as text, the way `--rolls` and a finding's `rolls` write them: `3+6 2+2 right joker2 4 bet7`."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from boardgen.engine.actions import (
    NO,
    PASS,
    YES,
    Action,
    Answer,
    DrawCard,
    LayBet,
    LayJoker,
    MovePawn,
    Pass,
    Roll,
    TakeBet,
    TakeOffer,
    TakeWay,
    Wait,
)
from boardgen.model.game import Game
from boardgen.model.paths import PathSquare, SidePath
from boardgen.problems import UsageError

_WORDS: dict[str, Action] = {"right": Answer(True), "wrong": Answer(False), "pass": PASS}
_WORDS |= {"yes": YES, "no": NO, "straight": TakeWay("")}
_NUMBERED: dict[str, Callable[[int], Action]] = {
    "card": lambda number: DrawCard(number - 1),
    "joker": LayJoker,
    "bet": LayBet,
    "home": TakeBet,
    "from": MovePawn,
}


def write_script(actions: Iterable[Action]) -> str:
    return " ".join(filter(None, map(_word, actions)))


def _word(action: Action) -> str:
    match action:
        case Roll(faces):
            return "+".join(_joined(str(face)) for face in faces)
        case Answer(right):
            return "right" if right else "wrong"
        case DrawCard(card):
            return f"card{card + 1}"
        case LayJoker(value):
            return f"joker{value}"
        case LayBet(square):
            return _on("bet", square)
        case TakeBet(square):
            return _on("home", square)
        case MovePawn(square):
            return _on("from", square)
        case TakeWay(path):
            return _joined(path) or "straight"
        case TakeOffer(taken):
            return "yes" if taken else "no"
        case Pass():
            return "pass"
        case Wait():
            return ""
        case _:
            assert_never(action)


def _on(word: str, square: int) -> str:
    """`bet7`, or `bet-forest-2`."""
    return f"{word}-{_joined(str(square))}" if isinstance(square, PathSquare) else f"{word}{square}"


def _joined(name: str) -> str:
    return "-".join(name.split())


def _squashed(word: str) -> str:
    return re.sub(r"[\s_-]", "", word.casefold())


def read_script(text: str, game: Game | None = None) -> list[Action]:
    """Only with the game can it have the names of side paths, and faces that are words."""
    paths = [path for track in (game.tracks if game else ()) for path in track.paths]
    own: list[Action] = [TakeWay(path.key) for path in paths]
    own += [kind(square) for path in paths for square in path.squares for kind in (LayBet, TakeBet, MovePawn)]
    own += [
        Roll((word,))
        for track in (game.tracks if game else ())
        for dice in (track.dice, *track.dice_from.values())
        for word in dice.words
    ]
    known = _WORDS | {_squashed(_word(action)): action for action in own}
    known = {_squashed(name): TakeWay(path.key) for path in paths for _, name in path.name.versions} | known
    words = re.findall(r"[^\s,;]+", re.sub(r"\s*\+\s*", "+", text.lower()))
    return [known.get(_squashed(word)) or _action(word, number, paths) for number, word in enumerate(words, 1)]


def _action(word: str, number: int, paths: Sequence[SidePath]) -> Action:
    if re.fullmatch(r"[0-9]{1,6}(\+[0-9]{1,6})*", word):
        return Roll(tuple(sorted(map(int, word.split("+")))))
    if (found := re.fullmatch(r"([a-z]+)([0-9]{1,6})", word)) and found[1] in _NUMBERED:
        return _NUMBERED[found[1]](int(found[2]))
    raise UsageError(
        f"I cannot read {word[:40]!r}, word {number} of the list, as a throw. Write each throw as its faces, such as 4 "
        "or 3+6 or red-red, with spaces between the throws. Answers and choices are right, wrong, card3, yes, no, "
        f"from12, {''.join(f'{_joined(path.key)}, ' for path in paths)}straight, joker2, bet7, home7 and pass."
    )
