"""Which keys a game uses. What can come of them in play is for the survey to say."""

from collections.abc import Collection

from boardgen.model.dice import Throw, outcomes
from boardgen.model.effects import Penalty, Trap
from boardgen.model.game import Game
from boardgen.model.track import Meeting, Track


def penalties(game: Game, track: Track) -> list[Penalty]:
    """All that a meeting can cost a piece of this track."""
    found = [track.meet.they, track.meet.mover] if isinstance(track.meet, Meeting) else []
    found += [crossing.meet.get(track.key) for crossing in game.crossings]
    return [penalty for penalty in found if penalty]


def traps(track: Track) -> dict[int, Trap]:
    return {n: trap for n, square in track.squares.items() if isinstance(trap := square.effects.movement, Trap)}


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
