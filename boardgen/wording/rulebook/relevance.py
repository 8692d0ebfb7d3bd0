"""Whether a general rule can come up in a game. The sheet is silent on those that cannot."""

from collections.abc import Collection, Iterator

from boardgen.game.dice import Throw, outcomes
from boardgen.game.effects import Ask, Draw, Effects, GoTo, Move, MoveAgain, Penalty, Trap
from boardgen.game.model import Game, Meeting, Track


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
    longest = track.dice.count * max(track.dice.faces) + max(track.jokers, default=0)
    back = [(None, penalty.movement) for penalty in penalties(game, track) if isinstance(penalty.movement, Move)]
    for origin, movement in [*_movements(game, track), *back]:
        steps = movement.steps if isinstance(movement, Move) else -longest if movement == MoveAgain("backward") else 0
        if (origin or track.start) + steps < track.start:
            return not track.ring
    return False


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


def _movements(game: Game, track: Track) -> Iterator[tuple[int | None, GoTo | Move | MoveAgain]]:
    """Each movement after which the square reached may act, with the square that it sets out from if that is known."""
    found: list[tuple[int | None, Effects]] = [(n, square.effects) for n, square in track.squares.items()]
    found += [(n, effects) for n, square in track.squares.items() for effects in square.sent_by.values()]
    found += [(track.start, effects) for effects in (*track.first_throw.values(), *track.from_start.values())]
    found += [(None, rule.streak.effects) for rule in track.throws.values() if rule.streak]
    for origin, effects in found:
        movement = effects.movement
        if effects.chain_never:
            continue
        if isinstance(movement, Ask):
            found += [(origin, movement.right), (origin, movement.wrong)]
        elif isinstance(movement, Draw):
            found += [(origin, card.effects) for card in game.decks[movement.deck].cards]
        elif isinstance(movement, GoTo | Move | MoveAgain):
            yield origin, movement
