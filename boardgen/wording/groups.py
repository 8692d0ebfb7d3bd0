"""Like squares, gathered into one entry for the legend and the rule sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from boardgen.model.effects import Ask, Draw, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.track import Square, Track
from boardgen.survey.happenings import can_happen
from boardgen.wording.effect_sentences import brief, sentences
from boardgen.wording.phrases import capital
from boardgen.wording.vocabulary import Vocabulary


@dataclass(frozen=True, kw_only=True)
class SquareGroup:
    """Squares that look and act alike. Jumps that differ only in how far they lead, such as ladders, are alike."""

    square: Square
    """The first of them."""
    numbers: tuple[int, ...]
    name: str
    """The squares' own name, or else one for their kind."""
    brief: str
    """A few words; empty for a square that has only a name or a story."""
    sentences: str
    """All that the squares do, with a line of its own for passing; empty if they do nothing."""
    jumps: tuple[tuple[int, int], ...] = ()
    """Each square with the one that it leads to, where those differ. `sentences` lists them."""


def group_squares(words: Vocabulary, track: Track) -> tuple[SquareGroup, ...]:
    alike: dict[tuple[Square, bool | None], list[int]] = {}
    for number, square in track.squares.items():
        if square.acts or square.name or square.text or square.story:
            alike.setdefault(_likeness(square, number), []).append(number)
    return tuple(_group(words, track, tuple(numbers)) for numbers in alike.values())


def _target(square: Square) -> int | None:
    movement = square.effects.movement
    return movement.target if isinstance(movement, GoTo) and isinstance(movement.target, int) else None


def _likeness(square: Square, number: int) -> tuple[Square, bool | None]:
    target = _target(square)
    if target is None:
        return square, None
    return replace(square, effects=replace(square.effects, movement=None)), target > number


def _group(words: Vocabulary, track: Track, numbers: tuple[int, ...]) -> SquareGroup:
    square = track.square(numbers[0])
    jumps = tuple((n, target) for n in numbers if (target := _target(track.square(n))) is not None)
    jumps = jumps if len({target for _, target in jumps}) > 1 else ()
    few = brief(words, square.effects, track, numbers[0], many=bool(jumps))
    if square.stop:
        few = ", ".join(filter(None, (words.say("effects.brief.stop"), few)))
    if not few and square.passing:
        few = words.say("effects.brief.passing", what=brief(words, square.passing, track, None))
    if not few and square.sent_by:
        few = words.say("effects.brief.see_rules")
    passing = sentences(words, square.passing, track, numbers, words.say("effects.passing")) if square.passing else ""
    return SquareGroup(
        square=square,
        numbers=numbers,
        name=words.text(square.name) or _kind_name(words, track, numbers[0]),
        brief=capital(few) or words.text(square.text),
        sentences="\n".join(filter(None, (" ".join(_landing(words, track, numbers, jumps)), passing))),
        jumps=jumps,
    )


def _landing(
    words: Vocabulary, track: Track, numbers: tuple[int, ...], jumps: tuple[tuple[int, int], ...]
) -> Iterator[str]:
    square = track.square(numbers[0])
    if square.stop:
        yield words.say("effects.stop", jumps=can_happen(words.game, track, "jumps_over_stop"))
    if jumps:
        pairs = [f"{origin}\u00a0→\u00a0{target}" for origin, target in jumps]
        yield words.say("effects.jumps", forward=jumps[0][1] > jumps[0][0], pairs=pairs)
        if square.effects.chain_never:
            yield words.say("effects.chain_never")
        if others := replace(square.effects, movement=None, chain_never=False):
            yield sentences(words, others, track, numbers)
    elif square.effects:
        yield sentences(words, square.effects, track, numbers, words.say("effects.landing") if square.passing else "")
    for sender, effects in square.sent_by.items():
        lead = words.say("effects.sent_by", n=sender, instead=bool(square.effects))
        yield sentences(words, effects, track, numbers, lead)


def _kind_name(words: Vocabulary, track: Track, number: int) -> str:
    square = track.square(number)
    effects = square.effects or square.passing
    effects = effects.if_alone if effects.if_alone and not replace(effects, if_alone=None) else effects
    match movement := effects.movement:
        case Draw(deck=deck):
            return capital(words.text(words.game.decks[deck].name))
        case GoTo():
            kind = "shortcut" if track.destination(movement, number) > number else "setback"
        case Move(steps=steps):
            kind = "shortcut" if steps > 0 else "setback"
        case MoveAgain(direction=direction):
            kind = "setback" if direction == "backward" else "again"
        case Trap():
            kind = "trap"
        case Ask():
            kind = "question"
        case SwapWith():
            kind = "swap"
        case None:
            kinds = {
                "stop": square.stop,
                "rest": effects.miss_turns,
                "throw": effects.roll_again,
                "toll": effects.pay,
                "bonus": effects.gives,
                "bets": effects.may_bet or effects.may_take_bets,
                "task": square.text,
            }
            kind = next((kind for kind, applies in kinds.items() if applies), "other")
    return words.say(f"terms.square.{kind}")
