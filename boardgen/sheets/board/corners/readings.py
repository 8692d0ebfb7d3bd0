"""What each tile means to the corners that come to it. On a ring, each of them has another number for it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from boardgen.layout.placement import CornerLayout
from boardgen.messages import msg
from boardgen.model.effects import GoTo
from boardgen.model.game import Game
from boardgen.model.text import Text
from boardgen.model.track import PLAIN, Track
from boardgen.problems import Finding
from boardgen.sheets.board.squares.square_contents import contents, openings
from boardgen.sheets.board.squares.square_faces import SquareContent
from boardgen.sheets.context import Context
from boardgen.sheets.parts.looks import square_look
from boardgen.sheets.parts.placed_questions import placed_questions
from boardgen.sheets.parts.signs import Speller, head_starts


class TileReading(NamedTuple):
    """Something that a tile says."""

    content: SquareContent
    corners: tuple[int, ...]
    """To whom it says so. Empty if it is to all who come."""
    numbered: bool
    """Whether they all have one number for it."""


class TileReadings:
    def __init__(self, ctx: Context, layout: CornerLayout) -> None:
        self._track = track = ctx.game.tracks[0]
        assert track.shared
        route = layout.corners[0].route
        self.entry = next(n for n in route.main_way if n in track.shared.squares)
        """The square on which a corner joins the others."""
        self.visitors: dict[int, dict[int, int]] = {place: {} for place in layout.tiles}
        """By place: each corner that comes there, with its number for it."""
        for each in layout.corners:
            for n, place in each.route.places.items():
                self.visitors.get(place.number, {})[each.route.corner] = n
        self._asked = {n for _, n in placed_questions(ctx.game, ctx.seed)}
        jumps = [track.destination(move, 0) for e in ctx.game.all_effects() if isinstance(move := e.movement, GoTo)]
        jumps += head_starts(ctx.game, track)
        self._named = {*jumps, *(target for _, _, target in openings(track, route)), route.last} - {self.entry}
        self.counted = track.numbers and (bool(self._asked) or any(self._gist(n) is not None for n in route.between))
        """Whether anything goes by a square's number. If not, a ring's board shows none."""
        if any(len({track.colors.get(n) for n in each.values()}) > 1 for each in self.visitors.values() if track.words):
            _warn_of_stripes(ctx, track)
        self.contents = {
            n: self._as_shown(ctx, each) for n, each in contents(ctx, track, layout.corners[0], {}).items()
        }

    def _as_shown(self, ctx: Context, content: SquareContent) -> SquareContent:
        """The entry needs no dice to say that pieces come in there."""
        track, n = self._track, content.number
        if n == self.entry and n != track.start:
            look, speller = square_look(ctx, track, n), Speller(ctx, track, n)
            content = content._replace(look=look, emblem=None, sign=speller.beside_picture(n, look) + speller.marks(n))
        return content

    def _gist(self, n: int) -> Hashable:
        """The same for squares of which the same is said, and None for one of which nothing is."""
        return _said(self._track, n) or (n if n in self._named else None)

    def of(self, place: int) -> list[TileReading]:
        """A printed question is for all who land on it, and has the first corner's number, as in the answer key."""
        visitors = self.visitors[place]
        if len(set(visitors.values())) == 1 and not self.is_on_ring(place):
            return [TileReading(self.contents[next(iter(visitors.values()))], (), True)]
        alike: dict[Hashable, dict[int, int]] = {}
        for corner, n in visitors.items():
            alike.setdefault(self._gist(n), {})[corner] = n
        found = [self._reading(each, len(alike) == 1) for gist, each in alike.items() if gist is not None]
        if (n := visitors.get(0, -1)) in self._asked:
            found.insert(0, TileReading(self.contents[n]._replace(sign=()), (), True))
        return found

    def _reading(self, visitors: Mapping[int, int], for_all: bool) -> TileReading:
        content = self.contents[min(visitors.values())]
        if content.number in self._asked:
            content = content._replace(text=None, icon=None)
        return TileReading(content, () if for_all and len(visitors) > 1 else tuple(visitors), len(visitors) == 1)

    def is_on_ring(self, place: int) -> bool:
        return is_ring(self._track) and self.is_shared(place)

    def is_shared(self, place: int) -> bool:
        return bool(self._track.shared and next(iter(self.visitors[place].values())) in self._track.shared.squares)

    def owner(self, place: int) -> int | None:
        """The corner whose colour a tile has: one's own squares have it, and so has the entry to a ring."""
        visitors = self.visitors[place].items()
        if not self.is_shared(place):
            return next(corner for corner, _ in visitors)
        return next((corner for corner, n in visitors if n == self.entry and self.is_on_ring(place)), None)


def _said(track: Track, n: int) -> Hashable:
    """What the file says of a square, or None. What names a square's number holds for no other."""
    square = track.square(n)
    said = (square, n in track.safe, n in track.protected, track.colors.get(n) if track.words else None)
    if isinstance(square.effects.movement, GoTo) or n in track.dice_from:
        return *said, n
    return None if said == (PLAIN, False, False, None) else said


def corners_disagree(game: Game, track: Track) -> bool:
    """Whether some place means one thing to one corner, and something else to another."""
    meanings: dict[int, set[Hashable]] = {}
    for route in game.board.corners[track.key]:
        for n, place in route.places.items():
            meanings.setdefault(place.number, set()).add(_said(track, n))
    return any(len(each) > 1 for each in meanings.values())


def is_ring(track: Track) -> bool:
    return bool(track.shared and track.shared.ring)


def _warn_of_stripes(ctx: Context, track: Track) -> None:
    assert track.shared
    apart = track.shared.ring // track.shared.corners
    ctx.warn(
        Finding(
            code="striped-squares",
            severity="warning",
            message=msg(
                "Each corner counts the colours from its own start, so the ring's squares are printed in stripes."
            ),
            suggestion=msg(
                "The corners are {apart} squares apart. Use a number of colours that divides that.", apart=apart
            ),
            where=track.lines.get("paint"),
        )
    )


def warn_of_no_room(ctx: Context, number: int, text: Text) -> None:
    ctx.warn(
        Finding(
            code="text-cut",
            severity="warning",
            message=msg(
                "The text of square {number} is not on the board, which has no room for it there.", number=number
            ),
            suggestion=msg(
                "Give it to another square, or write it as the square's `story`, which the rule sheet prints."
            ),
            where=text.where,
            squares=(number,),
        )
    )
