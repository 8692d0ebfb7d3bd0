"""Which tables of players to look at. A seating is each seat's track, as a place in `Game.tracks`."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, islice

from boardgen.analysis.phrasing import player_counts
from boardgen.messages import listed, msg
from boardgen.model.game import Game
from boardgen.problems import UsageError

Seating = tuple[int, ...]

MOST_PLAYERS = 12
_MOST_MIXES = 40
_USUAL_GROUP = 4


def one_seating(game: Game, players: int | None, seats: Sequence[str] | None) -> Seating:
    """The named seats, or else so many players with the tracks dealt out in turn."""
    keys = [track.key.casefold() for track in game.tracks]
    if seats is None:
        count = game.min_players if players is None else players
        _check_count(game, count)
        return tuple(seat % len(keys) for seat in range(count))
    if players is not None and players != len(seats):
        raise UsageError(msg("Give the number of players or the seats, not both."))
    if keys == [""]:
        raise UsageError(msg("This game has one track, so seats cannot be named. Give the number of players instead."))
    _check_count(game, len(seats))
    for name in seats:
        if name.casefold() not in keys:
            raise UsageError(
                msg(
                    "There is no track called {name}. The tracks are {names}.",
                    name=repr(name),
                    names=listed((t.key for t in game.tracks), "and"),
                )
            )
    return tuple(keys.index(name.casefold()) for name in seats)


def usual_seating(game: Game, players: int | None, seats: Sequence[str] | None) -> Seating:
    """The same, but with a group of four, or as near as the game allows, where none is named."""
    if players is None and seats is None:
        players = max(game.min_players, min(game.max_players, _USUAL_GROUP))
    return one_seating(game, players, seats)


def _check_count(game: Game, players: int) -> None:
    if (shared := game.tracks[0].shared) and players > shared.corners:
        raise UsageError(
            msg("This board has room for {most} players, not {players}.", most=shared.corners, players=players)
        )
    if not 1 <= players <= MOST_PLAYERS:
        raise UsageError(
            msg("A game has {who}, not {players}.", who=player_counts(range(1, MOST_PLAYERS + 1)), players=players)
        )


def all_seatings(game: Game, players: int | None = None) -> list[Seating]:
    """Every mix of tracks for each allowed number of players. Where that is too many, one dealt table for each."""
    counts = range(game.min_players, game.max_players + 1) if players is None else [players]
    dealt = [one_seating(game, count, None) for count in counts]
    tracks = range(len(game.tracks))
    mixes = list(islice((m for n in counts for m in combinations_with_replacement(tracks, n)), _MOST_MIXES + 1))
    if len(mixes) > _MOST_MIXES:
        smallest = [mix for mix in mixes if len(mix) == counts[0]]
        if len(smallest) > _MOST_MIXES // 2:
            smallest = [(track,) * counts[0] for track in tracks]
        return list(dict.fromkeys([*map(_in_turn, smallest), *dealt]))
    return [_in_turn(mix) for mix in mixes]


def _in_turn(mix: Seating) -> Seating:
    """The same players, with the tracks taking seats in turn for as long as each has any."""
    return tuple(track for _, track in sorted((mix[:seat].count(track), track) for seat, track in enumerate(mix)))
