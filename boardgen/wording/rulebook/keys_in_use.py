"""Which keys a game uses. What can come of them in play is for the survey to say."""

from collections.abc import Collection

from boardgen.model.dice import Throw, outcomes
from boardgen.model.effects import Trap
from boardgen.model.track import Track


def traps(track: Track) -> dict[int, Trap]:
    return {n: trap for n, square in track.squares.items() if isinstance(trap := square.effects.movement, Trap)}


def overlap(track: Track, throws: Collection[Throw]) -> bool:
    """Whether one fall of the dice can match several of these throws."""
    return len(throws) > 1 and any(
        sum(throw.matches(faces) for throw in throws) > 1
        for dice in (track.dice, *track.dice_from.values())
        for faces, _ in outcomes(dice, frozenset(throws))
    )
