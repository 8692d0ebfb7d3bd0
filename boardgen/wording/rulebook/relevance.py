"""Whether a general rule can come up in a game. The sheet is silent on those that cannot."""

from collections.abc import Collection, Iterator

from boardgen.model.dice import Throw, outcomes
from boardgen.model.effects import Ask, Draw, Effects, GoTo, Move, MoveAgain, Penalty, Trap
from boardgen.model.game import Game
from boardgen.model.track import Meeting, Track
from boardgen.wording.effect_sentences import goes_back


def penalties(game: Game, track: Track) -> list[Penalty]:
    """All that a meeting can cost a piece of this track."""
    found = [track.meet.they, track.meet.mover] if isinstance(track.meet, Meeting) else []
    found += [crossing.meet.get(track.key) for crossing in game.crossings]
    return [penalty for penalty in found if penalty]


def chains(game: Game, track: Track) -> bool:
    """Whether a square, card or opening throw may send a piece to a square that acts."""
    acting = {number for number, square in track.squares.items() if square.effects or square.sent_by}
    for origin, movement in _movements(game, track):
        if isinstance(movement, GoTo):
            reached = {track.destination(movement, origin or track.start)}
        elif isinstance(movement, Move) and origin and track.start < origin + movement.steps < track.length:
            reached = {origin + movement.steps}
        else:
            reached = acting
        if reached & acting:
            return True
    return False


def falls_behind_start(game: Game, track: Track) -> bool:
    """Whether a walk backwards may be longer than the way back to the start."""
    return not track.ring and any(square < track.start for square in _ends_of_walks_back(game, track))


def returns_to_start(game: Game, track: Track) -> bool:
    """Whether a move may end on the start."""
    jumps = (effects.movement for effects in game.all_effects(track))
    return (
        track.ring
        or any(isinstance(jump, GoTo) and jump.target in ("start", track.start) for jump in jumps)
        or any(square <= track.start for square in _ends_of_walks_back(game, track))
        or (track.finish == "bounce" and _longest_throw(game, track) > track.length - track.start)
        or any(effects.movement == MoveAgain("onward") for effects in game.all_effects(track))
    )


def backs_over_line(game: Game, track: Track) -> bool:
    """Whether a walk backwards may undo a lap."""
    from_line = track.start == 0 and goes_back(track.square(track.length).effects.movement)
    return from_line or any(square < 1 for square in _ends_of_walks_back(game, track))


def _longest_throw(game: Game, track: Track) -> int:
    most = max(dice.count * max(dice.faces) for dice in (track.dice, *track.dice_from.values()))
    return most + max((*track.jokers, *game.joker_pile), default=0)


def _ends_of_walks_back(game: Game, track: Track) -> Iterator[int]:
    """The lowest square that each walk backwards might lead to, were there no start to stop it."""
    longest, movements = _longest_throw(game, track), list(_movements(game, track, all_of_them=True))
    back = [(None, penalty.movement) for penalty in penalties(game, track) if isinstance(penalty.movement, Move)]
    for origin, movement in [*movements, *back]:
        here = origin or track.start
        if isinstance(movement, Move) and movement.steps < 0:
            yield here + movement.steps
        elif movement == MoveAgain("backward"):
            walked = here - track.start  # a longer throw than this ends here only with help
            helped = track.square(here).stop or not origin or track.length - here < longest
            totals = range(walked + 1, longest + 1)
            sent = [total for total in totals if helped or any(_leads(track, *each, total, here) for each in movements)]
            yield here - max(sent, default=min(walked, longest))
        elif movement == MoveAgain("onward"):
            backwards = [each for each in movements if goes_back(each[1])]
            totals = range(1, longest + 1)
            yield from (here - t for t in totals if any(_leads(track, *each, t, here) for each in backwards))


def _leads(track: Track, origin: int | None, movement: GoTo | Move | MoveAgain, total: int, square: int) -> bool:
    """Whether a movement may end on this square after a throw of this total."""
    if isinstance(movement, GoTo):
        return track.destination(movement, origin or track.start) == square
    if origin is None:
        return True
    if isinstance(movement, Move):
        return origin + movement.steps == square
    return square - origin in {"forward": [total], "backward": [-total], "onward": [total, -total]}[movement.direction]


def extra_throws_wait(game: Game, track: Track) -> bool:
    """Whether more can happen between earning an extra throw and taking it: another, a missed turn or a trap."""
    earning = [effects for effects in game.all_effects(track) if effects.roll_again]
    if any(effects.roll_again > 1 or effects.miss_turns for effects in earning):
        return True
    if earning and any(penalty.miss_turns for penalty in penalties(game, track)):
        return True
    early = (
        any(rule.effects.roll_again for rule in track.throws.values())
        or any(effects.if_alone and effects.if_alone.roll_again for effects in game.all_effects(track))
        or any(
            isinstance(e.movement, Trap | Ask | Draw) or (e.movement and not e.chain_never and track.chain != "never")
            for e in earning
        )
    )
    return early and (len(earning) > 1 or misses_turns(game, track) or bool(traps(track)))


def traps(track: Track) -> dict[int, Trap]:
    return {n: trap for n, square in track.squares.items() if isinstance(trap := square.effects.movement, Trap)}


def stands_alone(game: Game, track: Track, numbers: Collection[int]) -> bool:
    """Whether these squares never hold two pieces of this track."""
    meet = track.meet
    parts = any(p and p.movement for p in (meet.they, meet.mover)) if isinstance(meet, Meeting) else meet != "share"
    return (
        parts
        and {track.start, *track.safe, *traps(track)}.isdisjoint(numbers)
        and all(penalty.movement in (None, GoTo("start")) for penalty in penalties(game, track))
    )


def misses_turns(game: Game, track: Track) -> bool:
    return any(effects.miss_turns for effects in game.all_effects(track)) or any(
        penalty.miss_turns for penalty in penalties(game, track)
    )


def pays_bank(game: Game) -> bool:
    return any(
        e.pay or (e.may_bet and e.may_bet.fee) or (isinstance(e.movement, Trap) and e.movement.fee)
        for e in game.all_effects()
    )


def pays_players(game: Game) -> bool:
    return any(track.bets or any(penalty.pay for penalty in penalties(game, track)) for track in game.tracks)


def overlap(track: Track, throws: Collection[Throw]) -> bool:
    """Whether one fall of the dice can match several of these throws."""
    return len(throws) > 1 and any(
        sum(throw.matches(faces) for throw in throws) > 1
        for dice in (track.dice, *track.dice_from.values())
        for faces, _ in outcomes(dice, frozenset(throws))
    )


def _movements(
    game: Game, track: Track, all_of_them: bool = False
) -> Iterator[tuple[int | None, GoTo | Move | MoveAgain]]:
    """Each movement, or each after which the square reached may act, with the square that it leaves, if known."""
    found: list[tuple[int | None, Effects]] = [(n, square.effects) for n, square in track.squares.items()]
    found += [(n, effects) for n, square in track.squares.items() for effects in square.sent_by.values()]
    found += [(track.start, effects) for effects in (*track.first_throw.values(), *track.from_start.values())]
    found += [(None, rule.streak.effects) for rule in track.throws.values() if rule.streak]
    for origin, effects in found:
        movement = effects.movement
        if effects.chain_never and not all_of_them:
            continue
        if isinstance(movement, Ask):
            found += [(origin, movement.right), (origin, movement.wrong)]
        elif isinstance(movement, Draw):
            found += [(origin, card.effects) for card in game.decks[movement.deck].cards]
        elif isinstance(movement, GoTo | Move | MoveAgain):
            yield origin, movement
