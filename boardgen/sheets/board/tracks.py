"""All the tracks of a board, with their squares and jumps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely

from boardgen.drawing.scene import Box, Group, Item
from boardgen.game.model import Track
from boardgen.layout import route_jumps
from boardgen.layout.model import BoardLayout, Cell, Route
from boardgen.sheets.board import landmarks, ways
from boardgen.sheets.board.contents import contents
from boardgen.sheets.board.faces import Face, face, notch_at
from boardgen.sheets.board.jumps import arrow, draw_jump, drawn_jumps
from boardgen.sheets.context import Context
from boardgen.sheets.looks import track_color


@dataclass(frozen=True, slots=True)
class Tracks:
    items: tuple[Item, ...]
    routes: tuple[Route, ...]


def draw_tracks(ctx: Context, layout: BoardLayout, avoid: Sequence[Box]) -> Tracks:
    """Jumps keep clear of the boxes in `avoid` where they can."""
    painter = _Painter(ctx, layout)
    items = [item for each in layout.tracks.values() for item in ways.shadow(ctx, each)]
    for key in layout.tracks:
        items += painter.track(ctx.game.track(key))
    items += painter.crossings()
    tags = [tag for each in painter.faces for tag in each.tags]
    pictures = [box for each in painter.faces for box in each.pictures]
    jumps = [jump for each in painter.jumps.values() for jump in each.values()]
    routes = route_jumps(layout, jumps, [box for _, box in tags], [*pictures, *avoid]) if jumps else ()
    order = sorted(routes, key=lambda route: ("ladder", "snake", "arrow").index(route.jump.style))
    items += [draw_jump(ctx, route, index) for index, route in enumerate(order)]
    items += _raised(tags, routes)
    return Tracks(tuple(items), routes)


def _raised(tags: Sequence[tuple[Item, Box]], routes: Sequence[Route]) -> list[Item]:
    """Numbers and signs that a jump could not miss, to be drawn once more on top of it."""
    if not routes:
        return []
    tree = shapely.STRtree([shapely.box(box.x, box.y, box.right, box.bottom) for _, box in tags])
    lines, reach = [shapely.LineString(route.line) for route in routes], [route.jump.width * 0.8 for route in routes]
    touched = sorted(set(tree.query(lines, "dwithin", reach)[1].tolist()))
    return [Group(tuple(tags[index][0] for index in touched), label="raised")]


class _Painter:
    def __init__(self, ctx: Context, layout: BoardLayout) -> None:
        self.ctx, self.layout = ctx, layout
        self.jumps = {track.key: drawn_jumps(ctx, track, layout.tracks[track.key]) for track in ctx.game.tracks}
        self.contents = {
            track.key: contents(ctx, track, layout.tracks[track.key], self.jumps[track.key])
            for track in ctx.game.tracks
        }
        self.faces: list[Face] = []

    def track(self, track: Track) -> Iterator[Item]:
        ctx, layout = self.ctx, self.layout.tracks[track.key]
        for span in self.layout.bridges:
            if span.over == track.key:
                yield from ways.bridge(ctx, layout, span)
        yield from ways.ground(ctx, track, layout)
        tabs: list[Item] = []
        for number, cell in layout.cells.items():
            if cell.kind == "crossing":
                continue
            content = self.contents[track.key][number]
            fill = content.look.fill
            if content.look.kind == "start":
                fill = track.square(number).color or (track_color(ctx, track) if len(ctx.game.tracks) > 1 else fill)
                shown = landmarks.start(ctx, cell, content, fill)
            elif cell.kind == "finish":
                shown = landmarks.finish(ctx, cell, content)
            else:
                notches = [notch_at(layout.entries[number].point, layout.square)] if number in layout.entries else []
                shown = face(ctx, cell, content, notches)
            yield self._square(track, cell, fill, shown)
            if number in layout.exits:
                tabs += ways.tab(ctx, track, layout, layout.exits[number], fill)
        yield from ways.walls(ctx, track, layout)
        yield Group(tuple(tabs), label="direction")
        for link in layout.links:
            yield arrow(ctx, link, ctx.theme.strokes.arrow * ways.weight(layout), ways.edge_color(ctx, track))

    def crossings(self) -> Iterator[Item]:
        for cell in self.layout.cells:
            if cell.kind == "crossing":
                shared = [self.contents[key][number] for key, number in cell.numbers.items()]
                track = self.ctx.game.track(next(iter(cell.numbers)))
                yield self._square(track, cell, shared[0].look.fill, landmarks.crossing(self.ctx, cell, shared))
                for key, number in cell.numbers.items():
                    layout = self.layout.tracks[key]
                    if number in layout.exits:
                        yield ways.way_out(
                            self.ctx, self.ctx.game.track(key), layout, layout.exits[number], layout.square
                        )

    def _square(self, track: Track, cell: Cell, fill: str, shown: Face) -> Item:
        """A square's group, which has a label for each track that it is on."""
        self.faces.append(shown)
        tile = ways.tile(self.ctx, track, self.layout.tracks[track.key], cell, fill)
        items: tuple[Item, ...] = (tile, *shown.items, *(item for item, _ in shown.tags))
        for key, number in reversed(list(cell.numbers.items())):
            items = (Group(items, label=f"square:{key}:{number}"),)
        return items[0]
