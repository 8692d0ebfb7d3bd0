"""All the tracks of a board, with their squares and jumps."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import circle
from boardgen.layout import route_jumps
from boardgen.layout.geometry.room import around
from boardgen.layout.geometry.surfaces import enclosed, regions, widened
from boardgen.layout.placement import BoardLayout, Cell, Gate, Jump, JumpLine
from boardgen.model.paths import PathSquare
from boardgen.model.track import Track
from boardgen.sheets.board.paths import side_ways, ways
from boardgen.sheets.board.paths.jump_marks import arrow, calmed, draw_jump, drawn_jumps, footprint, trimmed
from boardgen.sheets.board.squares import milestones
from boardgen.sheets.board.squares.crossing_faces import crossing
from boardgen.sheets.board.squares.square_contents import contents
from boardgen.sheets.board.squares.square_faces import SquareFace, common_size, face
from boardgen.sheets.context import Context

_Spot = tuple[str, int]
"""A track's key and a square's number. A crossing goes by its first track."""


class Tracks:
    """Fills the squares, routes the jumps round their numbers, and moves the numbers that are in the way even so."""

    def __init__(self, ctx: Context, layout: BoardLayout, avoid: Sequence[Box] | None) -> None:
        """Jumps keep clear of the boxes in `avoid` where they can. With None, squares can only be `sketched`."""
        self._ctx, self._layout = ctx, layout
        self._stones = layout.stones
        jumps = {track.key: drawn_jumps(ctx, track, layout.tracks[track.key]) for track in ctx.game.tracks}
        self._contents = {
            key: contents(ctx, ctx.game.track(key), each, jumps[key]) for key, each in layout.tracks.items()
        }
        self._cells = {cell.first_square: cell for cell in layout.cells}
        self._branches = [(track, branch) for track in layout.tracks.values() for branch in track.branches]
        self._overhangs = [spot for _, branch in self._branches for spot in side_ways.overhangs(branch)]
        if avoid is not None:
            self._fill(jumps, avoid)

    def sketched(self, spots: Sequence[_Spot]) -> tuple[Item, ...]:
        """These squares alone, with no regard for jumps or for the size of other squares' words."""
        firsts = dict.fromkeys(self._layout.tracks[key].cells[number].first_square for key, number in spots)
        self._faces = {spot: self._face(spot) for spot in firsts}
        return tuple(map(self._square, firsts))

    def _fill(self, jumps: Mapping[str, Mapping[int, Jump]], avoid: Sequence[Box]) -> None:
        layout = self._layout
        self._faces = {spot: self._face(spot) for spot in self._cells}
        self._even_out_texts()
        keep_out = [branch.signpost for _, branch in self._branches if branch.signpost]
        keep_out += [side_ways.turn_off_box(track, branch) for track, branch in self._branches]
        spared = [*avoid, *self._overhangs]
        pictures: list[Box] = []
        for (key, number), shown in self._faces.items():
            spared += shown.pictures
            own = jumps[key].get(number)  # its sign, and by an arrow its number too, take the room that is left
            keep_out += [box for _, box in (shown.tags[: own.style != "arrow"] if own else shown.tags)]
            rim = 0.25 if own else 0.12
            pictures += [box.inset(box.width * rim, box.height * rim) for box in shown.pictures]
        wanted = [jump for each in jumps.values() for jump in each.values()]
        routes = route_jumps(layout, wanted, keep_out, spared, pictures)
        self.routes = [self._tidied(route, [*keep_out, *pictures]) for route in routes]
        self._footprints = shapely.STRtree([footprint(route) for route in self.routes])
        links = [widened(link, 1.5) for track in layout.tracks.values() for link in track.links]
        self.overhead: BaseGeometry = shapely.union_all([*self._footprints.geometries, *links])
        """All that jumps and other arrows lie on."""
        for spot in {spot for spot, _ in self._touched()} | self._covered():
            near = self._footprints.query(enclosed(self._cells[spot].outline))
            self._faces[spot] = self._face(spot, shapely.union_all(self._footprints.geometries[near]))

    def _even_out_texts(self) -> None:
        sizes = {spot: shown.text_size for spot, shown in self._faces.items() if shown.text_size}
        if not sizes:
            return
        common = common_size(sizes.values())
        for (key, number), size in sizes.items():
            self._contents[key][number] = self._contents[key][number]._replace(text_size=min(size, common))
            if size > common:
                self._faces[key, number] = self._face((key, number))

    def _tidied(self, route: JumpLine, keep_out: Sequence[Box]) -> JumpLine:
        jump, track = route.jump, self._layout.tracks[route.jump.track]
        cells, gap = track.cells, track.route.gap
        if jump.style != "arrow":
            return route
        line = route.line if track.form == "grid" else trimmed(route.line, cells[jump.origin], jump.width * 0.6)
        if cells[jump.target].kind != "square":
            line = trimmed(line[::-1], cells[jump.target], jump.width * 0.3)[::-1]
        ends = jump.origin, jump.target
        others = [cell for number, cell in cells.items() if all(abs(gap(end, number)) > 1 for end in ends)]
        return calmed(route._replace(line=line), others, keep_out)

    def _touched(self) -> list[tuple[_Spot, Item]]:
        """The numbers, signs and words that a jump lies on."""
        tags = [(spot, item, box) for spot, shown in self._faces.items() for item, box in shown.tags]
        return [tags[index][:2] for index in self._hit([box.inset(box.height * 0.1) for _, _, box in tags])]

    def _covered(self) -> set[_Spot]:
        """The squares whose picture a jump runs across."""
        cores = [
            (spot, box.inset(box.width / 10, box.height / 10))
            for spot, shown in self._faces.items()
            for box in shown.pictures
        ]
        return {cores[index][0] for index in self._hit([box for _, box in cores])}

    def _buried(self) -> list[_Spot]:
        """The squares whose picture a passing jump found no way round. It runs behind that picture."""
        found = []
        for (key, number), shown in self._faces.items():
            cores = regions(box.inset(box.width / 5, box.height / 5) for box in shown.pictures)
            over = self._footprints.query(cores, "intersects")[1] if self.routes and len(cores) else []
            ends = [
                (route.jump.track, end)
                for route in (self.routes[index] for index in over)
                for end in (route.jump.origin, route.jump.target)
            ]
            found += [(key, number)] * (bool(ends) and (key, number) not in ends)
        return found

    def _hit(self, boxes: Sequence[Box]) -> list[int]:
        """Which of the boxes a jump lies on."""
        if not (self.routes and boxes):
            return []
        return sorted(set(self._footprints.query(regions(boxes), "intersects")[0].tolist()))

    def _face(self, spot: _Spot, jumps: BaseGeometry | None = None) -> SquareFace:
        key, number = spot
        ctx, cell, layout, content = self._ctx, self._cells[spot], self._layout.tracks[key], self._contents[key][number]
        shared = [self._contents[key][number] for key, number in cell.numbers.items()]
        alike = len({(each.look.kind, each.number) for each in shared}) == 1 and not any(each.sign for each in shared)
        if len(shared) > 1 and not (alike and content.look.kind in ("start", "finish")):
            return crossing(ctx, cell, shared, [self._layout.tracks[key].style == "band" for key in cell.numbers])
        if content.look.kind == "finish":
            return milestones.finish(ctx, cell, content)
        after_crossing = any(len(layout.cells[n].numbers) > 1 for n in layout.route.leading_to(number)[:1])
        reach = layout.square * (0.5 if after_crossing else 0.2 * (layout.style == "band"))
        is_entered = number in layout.entries and not isinstance(number, PathSquare)
        notches = [around(layout.entries[number].point, reach)] if reach and is_entered else []
        notches += [spot for spot in self._overhangs if spot.overlaps(around(cell.centre, 1.5 * cell.size))]
        if content.look.kind == "start":
            has_twin = key not in self._stones and len(self._layout.tracks) - len(self._stones) > 1  # but for colour
            name = ctx.words.track_name(ctx.game.track(key)) if has_twin else ""
            return milestones.start(ctx, cell, content, layout.exits[number], notches, name)
        return face(ctx, cell, content, notches, jumps)

    def items(self) -> Iterator[Item]:
        """In the order of painting."""
        ctx = self._ctx
        for layout in self._layout.tracks.values():
            yield from ways.shadow(ctx, layout)
        for layout, branch in self._branches:
            yield from side_ways.trail(ctx, layout, branch)
        for key, layout in self._layout.tracks.items():
            yield from ways.ground(ctx, ctx.game.track(key), layout)
        for span in self._layout.bridges:
            yield ways.bridge(ctx, ctx.game.track(span.over), self._layout.tracks[span.over], span)
        for key in self._layout.tracks:
            yield from self._track(ctx.game.track(key))
        for spot, cell in self._cells.items():
            if len(cell.numbers) > 1:
                yield from self._crossing(spot, cell)
        for layout, branch in self._branches:
            yield from side_ways.furniture(ctx, layout, branch)
        jumps = {route.jump for route in self.routes}
        layers = ("ladder", "snake", "arrow")  # and the short above the long, so that no head is hidden
        order = sorted(self.routes, key=lambda route: (layers.index(route.jump.style), -len(route.line)))
        for index, route in enumerate(order):
            both_ways = route.jump._replace(origin=route.jump.target, target=route.jump.origin) in jumps
            yield draw_jump(ctx, route, index, both_ways, bool(self._layout.tracks[route.jump.track].silhouette))
        buried = [self._faces[spot] for spot in self._buried()]
        yield Group(
            tuple(item for each in buried for item in (*each.items, *(tag for tag, _ in each.tags))), label="dug-out"
        )
        yield Group(tuple(item for _, item in self._touched()), label="raised")

    def _track(self, track: Track) -> Iterator[Item]:
        ctx, layout = self._ctx, self._layout.tracks[track.key]
        route = layout.route
        pointers: list[Item] = []
        exits: list[tuple[Gate, str]] = []
        for number, cell in layout.cells.items():
            if len(cell.numbers) > 1:
                continue
            yield self._square((track.key, number))
            leaving = layout.exits.get(number)
            if leaving and (layout.style == "stones" or isinstance(number, PathSquare)):
                reaching = layout.entries.get(route.ahead[number][0], leaving)
                if end := next((each.arrives for each in layout.branches if each.path.squares[-1] == number), None):
                    if math.dist(leaving.point, end.point) < 0.55 * layout.square:
                        continue  # the arrow into its join says it
                    reaching = end
                into_crossing = len(layout.cells[route.ahead[number][0]].numbers) > 1
                pointers.append(ways.chevron(ctx, layout, leaving, reaching, into_crossing))
            elif leaving:
                exits.append((leaving, self._contents[track.key][number].look.fill))
        pointers += [ways.chevron(ctx, layout, gate, gate, False) for gate in layout.pointers]
        yield from ways.walls(ctx, track, layout)
        yield Group((*ways.tabs(ctx, track, layout, exits), *pointers), label="direction")
        width = ctx.theme.strokes.arrow * ways.weight(layout)
        for link in layout.links:
            last, first = layout.cells[route.last], layout.cells[route.course[0]]
            inward = trimmed(trimmed(link, last, width)[::-1], first, width * 2)[::-1]
            yield arrow(ctx, inward, width, ways.edge_color(ctx, track), bold=bool(layout.silhouette))

    def _crossing(self, spot: _Spot, cell: Cell) -> Iterator[Item]:
        yield self._square(spot)
        for key, number in cell.numbers.items():
            layout = self._layout.tracks[key]
            if number in layout.exits:
                head = ways.way_out(self._ctx, self._ctx.game.track(key), layout, layout.exits[number])
                yield Group(tuple(head), label="way-out")

    def _square(self, spot: _Spot) -> Item:
        """A square's group, which has a label for each track that it is on."""
        (key, number), cell, shown = spot, self._cells[spot], self._faces[spot]
        fill = self._contents[key][number].look.fill
        rank = self._stones.index(key) if key in self._stones else 0
        tile = ways.tile(self._ctx, self._ctx.game.track(key), self._layout.tracks[key], cell, fill, rank)
        if path := self._ctx.game.track(key).path_of(number):
            disc = circle(cell.centre, cell.size / 2)
            tile = tile._replace(outline=disc, stroke=side_ways.rim_color(self._ctx, path), width=tile.width * 0.5)
        items: tuple[Item, ...] = (tile, *shown.items, *(item for item, _ in shown.tags))
        for key, number in reversed(list(cell.numbers.items())):
            items = (Group(items, label=f"square:{key}:{number}"),)
        return items[0]
