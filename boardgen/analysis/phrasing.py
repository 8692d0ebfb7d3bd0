"""Numbers and names as the checker's messages put them."""

from collections.abc import Iterable, Sequence

from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.reading import complaints


def listed(items: Iterable[object], last: str = "and") -> str:
    return complaints.listed(items, last)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def player_counts(counts: Iterable[int]) -> str:
    numbers = sorted(set(counts))
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]} to {numbers[-1]} players"
    return f"{listed(numbers, 'or')} player{'s' * (numbers != [1])}"


def how_often(chance: float) -> str:
    """As in "it happens in ..."."""
    if chance > 0.995:
        return "every game" if chance > 1 - 1e-9 else "nearly every game"
    if chance > 0.25:
        return f"{chance:.0%} of games"
    if chance < 1e-6:
        return "very few games"
    return f"about 1 game in {float(f'{1 / chance:.2g}'):,.0f}"


def squares_named(track: Track, numbers: Sequence[int]) -> str:
    """As in "squares 31 (Well) and 52 (Prison)"."""
    named = [f"{n} ({name})" if (name := track.square(n).name) else str(n) for n in numbers[:8]]
    more = [f"{len(numbers) - 8} more"] * (len(numbers) > 8)
    return f"square{'s' * (len(numbers) > 1)} {listed(named + more)}" + (
        f" of the {track.key} track" if track.key else ""
    )


def mix(game: Game, seats: Sequence[str]) -> str:
    """As in "1 adult and 2 children"."""
    counts = [(track, seats.count(track.key)) for track in game.tracks if track.key in seats]
    names = [(count, track.played_by_one if count == 1 else track.played_by, track.key) for track, count in counts]
    return listed(f"{count} {name or 'on ' + key}" for count, name, key in names)
