"""Checks the keys for several pieces and shared squares against each other, and against the rest of the game."""

from collections.abc import Iterator
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.effects import SwapWith, Trap
from boardgen.model.game import Game
from boardgen.model.track import Shared, Track
from boardgen.reading.assembly.clashes import Clash, Idle


def build_shared(values: dict[str, Any], most_players: int) -> Shared:
    """Without `corners`, a ring has the fewest that seat everybody and stand evenly round it."""
    least, ring = max(2, most_players), values.get("ring", 0)
    fitting = next((count for count in range(least, limits.CORNERS + 1) if ring % count == 0), least)
    return Shared(corners=values.pop("corners", fitting), **values)


def clashes_of_pieces(game: Game, track: Track) -> Iterator[Clash]:
    yield from _clashes(track)
    yield from _clashes_with_shared(game, track)


def _clashes(track: Track) -> Iterator[Clash]:
    home, pieces = sorted(track.home), track.pieces_each
    if home:
        first = track.length - len(home) + 1
        if track.ring:
            yield Clash(
                ("home", "finish"), msg("A ring has no last squares to be a `home`."), msg("Remove one of the two.")
            )
        elif home != list(range(first, track.length + 1)) or first <= track.start:
            example = f"{max(track.start + 1, track.length - max(pieces, 2) + 1)}-{track.length}"
            yield Clash(
                ("home", "length"),
                msg("`home` must be the last squares of the track."),
                msg("Write `home: {example}`.", example=example),
            )
        elif pieces > len(home):
            message = msg(
                "Each player has {pieces} pieces, but `home` has room for only {room}.", pieces=pieces, room=len(home)
            )
            advice = msg("Write `pieces_each: {room}`, or give `home` {pieces} squares.", room=len(home), pieces=pieces)
            yield Clash(("pieces_each", "home"), message, advice)
        elif not track.shared or track.shared.squares & track.home:
            advice = msg("Say which squares the players have in common, such as `shared: 1-{last}`.", last=first - 1)
            yield Clash(("home", "shared"), msg("The `home` squares must be each player's own."), advice)
        for square in (track.square(n) for n in home if track.square(n).acts):
            yield Clash(
                (square.where,), msg("A square of `home` cannot have effects."), msg("Move them to another square.")
            )
    if track.blockade and track.own_pieces == "block":
        message = msg("A blockade is made of pieces that share a square, which `own_pieces: block` forbids.")
        yield Clash(("blockade", "own_pieces"), message, msg("Write `blockade: false`, or `own_pieces: share`."))
    if pieces > 1 and track.dice_from:
        message = msg(
            "`dice_from` cannot work with several pieces, since the dice are thrown before a piece is chosen."
        )
        yield Clash(("pieces_each", "dice_from"), message, msg("Write `dice_from: none`, or `pieces_each: 1`."))


def _clashes_with_shared(game: Game, track: Track) -> Iterator[Clash]:
    if not (shared := track.shared):
        return
    for is_there, key, what in (
        (len(game.tracks) > 1, "tracks", msg("several `tracks`")),
        (track.paths, "paths", msg("side `paths`")),
        (track.ring, "finish", "`finish: loop`"),
        (track.bets, "bets", "`bets`"),
    ):
        if is_there:
            message = msg("`shared` lays out a route for each player, and cannot be combined with {what}.", what=what)
            yield Clash((key, "shared"), message, msg("Remove one of the two: in a variant, set it to `none`."))
    squares = sorted(shared.squares)
    if not squares or squares[0] == 0:
        yield Clash(("shared",), msg("`shared` needs squares from 1 on."), msg("Write it like this: `shared: 5-12`."))
    elif shared.corners > limits.CORNERS or game.max_players > shared.corners:
        most = min(shared.corners, limits.CORNERS)
        message = msg("This board has room for {most} players, not {players}.", most=most, players=game.max_players)
        line = f"players: {min(2, game.min_players)}-{most}"
        if most < limits.CORNERS:
            advice = msg(
                "Write `{line}`, or give `shared` more `corners`, up to {most}.", line=line, most=limits.CORNERS
            )
        else:
            advice = msg("Write `{line}`.", line=line)
        yield Clash(("players", "shared"), message, advice)
    elif not shared.ring and shared.corners > max(2, game.max_players):
        yield Clash(("shared",), msg("Only a `ring` has `corners`."), msg("Add `ring`, or remove `corners`."))
    elif shared.ring:
        yield from _clashes_with_ring(game, track, shared)


def _clashes_with_ring(game: Game, track: Track, shared: Shared) -> Iterator[Clash]:
    squares, ring, corners = sorted(shared.squares), shared.ring, shared.corners
    if squares[-1] - squares[0] + 1 != len(squares):
        advice = msg("Write `squares: {first}-{last}`.", first=squares[0], last=squares[-1])
        yield Clash(("shared",), msg("On a ring, the shared squares must follow each other."), advice)
    elif len(squares) > ring:
        message = msg("A ring of {ring} cannot hold {count} shared squares.", ring=ring, count=len(squares))
        yield Clash(("shared",), message, msg("Share at most {ring} squares, or make `ring` greater.", ring=ring))
    elif ring % corners:
        advice = msg(
            "Use a multiple of {corners}, such as `ring: {ring}`.",
            corners=corners,
            ring=ring + corners - ring % corners,
        )
        yield Clash(
            ("shared", "players"),
            msg("{corners} corners cannot stand evenly round a ring of {ring}.", corners=corners, ring=ring),
            advice,
        )
    no_swap = msg(
        "Pieces cannot swap on this board: each player numbers the ring from their own corner, so a square of one may "
        "be none of another's."
    )
    if track.meet == "swap":
        yield Clash(("meet", "shared"), no_swap, msg("Write `meet: bump`."))
    for effects in game.all_effects(track):
        movement = effects.movement
        if isinstance(movement, SwapWith) or (isinstance(movement, Trap) and movement.rescued == "swaps"):
            yield Clash((effects.where, "shared"), no_swap, msg("Use another effect."))


def idle_among_pieces(track: Track) -> Iterator[Idle]:
    if track.blockade > track.pieces_each:
        yield (
            "blockade",
            msg("no player has {count} pieces", count=track.blockade),
            msg("Add `pieces_each: {count}`.", count=track.blockade),
        )
    if track.own_pieces == "block" and track.pieces_each == 1:
        yield "own_pieces", msg("each player has one piece"), msg("Add a line such as `pieces_each: 2`.")
    if track.enter_tries > 1 and not track.enter_on:
        yield "enter_tries", msg("any throw brings a piece out"), msg("Add a line such as `enter_on: 6`.")
    if track.shared and track.protected - track.shared.squares:
        yield (
            "protected",
            msg("nobody else comes to a player's own squares"),
            msg("Name only squares that are `shared`."),
        )
    if track.shared and track.layout:
        yield "layout", msg("a board with `shared` squares has a shape of its own"), msg("Remove it.")
