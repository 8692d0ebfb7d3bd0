"""Like squares, gathered into one entry for the legend and the rule sheet."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from immutabledict import immutabledict

from boardgen.model.board import Route
from boardgen.model.effects import NO_EFFECTS, Ask, Draw, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.track import Square, Track
from boardgen.wording.effect_sentences import brief, in_play, sentences, terms_of_offer, without_bets
from boardgen.wording.vocabulary import Vocabulary


class SquareGroup(NamedTuple):
    """Squares that look and act alike. Jumps that differ only in how far they lead, such as ladders, are alike."""

    square: Square
    """The first of them."""
    in_play: Square
    """The same, with only those of its rules that can ever act."""
    numbers: tuple[int, ...]
    name: str
    """The squares' own name, or else one for their kind."""
    brief: str
    """A few words; empty for a square that has only a name or a story."""
    sentences: str
    """All that the squares can do, with a line of its own for passing; empty if they have no rule."""
    jumps: tuple[tuple[int, int], ...] = ()
    """Each square with the one that it leads to, where those differ. `sentences` lists them."""


def group_squares(words: Vocabulary, track: Track) -> tuple[SquareGroup, ...]:
    alike: dict[tuple[Square, bool | None], list[int]] = {}
    for number, square in track.squares.items():
        if square.acts or square.name or square.text or square.story:
            alike.setdefault(_likeness(words.game.route(track), square, number), []).append(number)
    return tuple(_group(words, track, tuple(numbers)) for numbers in alike.values())


def _target(square: Square) -> int | None:
    movement = square.effects.movement
    return movement.target if isinstance(movement, GoTo) and isinstance(movement.target, int) else None


def _likeness(route: Route, square: Square, number: int) -> tuple[Square, bool | None]:
    target = _target(square)
    if target is None:
        return square, None
    return replace(square, effects=replace(square.effects, movement=None)), route.gap(number, target) > 0


def _group(words: Vocabulary, track: Track, numbers: tuple[int, ...]) -> SquareGroup:
    square = track.square(numbers[0])
    jumps = tuple((n, target) for n in numbers if (target := _target(track.square(n))) is not None)
    jumps = jumps if len({target for _, target in jumps}) > 1 else ()
    few = brief(words, square.effects, track, numbers[0], many=bool(jumps))
    if square.stop:
        few = words.phrases.with_pauses(filter(None, (words.say("effects.brief.stop"), few)))
    if not few and square.passing:
        few = words.say("effects.brief.passing", what=brief(words, square.passing, track, None))
    if not few and square.sent_by:
        few = words.say("effects.brief.see_rules")
    live = _square_in_play(words, track, numbers)
    told = _rule(words, track, live, numbers, jumps) if live.acts else ""
    return SquareGroup(
        square=square,
        in_play=live,
        numbers=numbers,
        name=words.text(square.name) or _kind_name(words, track, numbers[0]),
        brief=words.capital(few) or words.text(square.text),
        sentences=told or (words.say("effects.never") if square.acts else ""),
        jumps=jumps,
    )


def _square_in_play(words: Vocabulary, track: Track, numbers: tuple[int, ...]) -> Square:
    """The first of these like squares, with only those of its rules that can act on any of them."""
    square = track.square(numbers[0])
    lands, passes, stops = (words.can_happen(track, what, *numbers) for what in ("lands", "passes", "stops"))
    sent_by = {
        sender: in_play(words, effects, track)
        for sender, effects in square.sent_by.items()
        if words.can_happen(track, "sent", *((number, sender) for number in numbers))
    }
    return replace(
        square,
        effects=in_play(words, square.effects, track) if lands else NO_EFFECTS,
        passing=in_play(words, square.passing, track) if passes else NO_EFFECTS,
        stop=square.stop and stops,
        sent_by=immutabledict(sent_by),
    )


def _rule(
    words: Vocabulary, track: Track, square: Square, numbers: tuple[int, ...], jumps: tuple[tuple[int, int], ...]
) -> str:
    """The terms of a square's bets are told with the rest of betting."""
    bare = replace(square, effects=without_bets(square.effects), passing=without_bets(square.passing))
    lines = [" ".join(_landing(words, track, bare, numbers, jumps))]
    if bare.passing:
        lines.append(sentences(words, bare.passing, track, numbers, words.say("effects.passing")))
    if bare != square:
        lines.append(words.say("effects.see_bets", heading=words.say("rules.heading.bets")))
    return "\n".join(filter(None, lines))


def _landing(
    words: Vocabulary, track: Track, square: Square, numbers: tuple[int, ...], jumps: tuple[tuple[int, int], ...]
) -> Iterator[str]:
    if square.stop:
        yield words.say("effects.stop", jumps=words.can_happen(track, "jumps_over", *numbers))
    if jumps and square.effects:
        pairs = [f"{words.number(origin)}\u00a0→\u00a0{words.number(target)}" for origin, target in jumps]
        forward = words.game.route(track).gap(*jumps[0]) > 0
        if track.numbers:
            yield words.say("effects.jumps", forward=forward, pairs=pairs)
        else:
            yield words.capital(words.say("effects.sentence", what=words.say("young.do.follow", back=not forward)))
        if square.effects.chain_never:
            yield words.say("effects.chain_never")
        if others := replace(square.effects, movement=None, chain_never=False, optional=False):
            yield sentences(words, others, track, numbers)
        if square.effects.optional:
            yield from terms_of_offer(words, square.effects, track, numbers, 0)
            yield from [words.say("effects.offer.whole")] if others else []
    elif square.effects:
        yield sentences(words, square.effects, track, numbers, words.say("effects.landing") if square.passing else "")
    for sender, effects in square.sent_by.items():
        lead = words.say(
            "effects.sent_by",
            n=words.spot(track, sender),
            instead=bool(square.effects),
            other=bool(square.effects and effects),
        )
        yield sentences(words, effects, track, numbers, lead)


def _kind_name(words: Vocabulary, track: Track, number: int) -> str:
    square = track.square(number)
    effects = square.effects or square.passing
    effects = effects.if_alone if effects.if_alone and not replace(effects, if_alone=None) else effects
    match movement := effects.movement:
        case Draw(deck=deck):
            return words.capital(words.text(words.game.decks[deck].name))
        case GoTo():
            kind = (
                "shortcut"
                if words.game.route(track).gap(number, track.destination(movement, number)) > 0
                else "setback"
            )
        case Move(steps=steps):
            kind = "shortcut" if steps > 0 else "setback"
        case MoveAgain(direction=direction):
            kind = "setback" if direction == "backward" else "again"
        case Trap():
            kind = "trap"
        case Ask() if words.pile(movement):
            return words.pile(movement)
        case Ask():
            kind = "question"
        case SwapWith():
            kind = "swap"
        case None if effects.rival_moves and not replace(effects, rival_moves=0):
            return words.capital(words.rival())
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
