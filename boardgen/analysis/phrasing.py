"""Numbers and names as the checker's messages put them."""

from collections.abc import Iterable, Sequence

from boardgen.messages import listed, msg
from boardgen.model.game import Game
from boardgen.model.track import Track


def counted(count: int, thing: str) -> str:
    """For the command line, which speaks only English."""
    return f"{count:,} {thing}{'s' * (count != 1)}"


def player_counts(counts: Iterable[int]) -> str:
    numbers = sorted(set(counts))
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return msg("{least} to {most} players", least=numbers[0], most=numbers[-1])
    return msg("{numbers} {count:player|players}", numbers=listed(numbers), count=max(numbers, default=0))


def how_often(chance: float) -> str:
    """As in "it happens in ..."."""
    if chance > 0.995:
        return msg("every game") if chance > 1 - 1e-9 else msg("nearly every game")
    if chance > 0.25:
        return msg("{chance:.0%} of games", chance=chance)
    if chance < 1e-6:
        return msg("very few games")
    return msg("about 1 game in {games:,.0f}", games=float(f"{1 / chance:.2g}"))


def squares_named(track: Track, numbers: Sequence[int]) -> str:
    """As in "squares 31 (Well) and 52 (Prison)"."""
    named = [f"{n} ({name})" if (name := track.square(n).name) else str(n) for n in numbers[:8]]
    more = [msg("{count} more", count=len(numbers) - 8)] * (len(numbers) > 8)
    squares = msg("{count:square|squares} {numbers}", count=len(numbers) or 1, numbers=listed(named + more, "and"))
    return msg("{squares} of the {track} track", squares=squares, track=track.key) if track.key else squares


def mix(game: Game, seats: Sequence[str]) -> str:
    """As in "1 adult and 2 children"."""
    counts = [(track, seats.count(track.key)) for track in game.tracks if track.key in seats]
    names = [(count, track.played_by_one if count == 1 else track.played_by, track.key) for track, count in counts]
    return listed(
        (
            f"{count} {name}" if name else msg("{count} on {track}", count=count, track=key)
            for count, name, key in names
        ),
        "and",
    )
