"""Small games for layout tests, and what must be true of every board, measured with shapely alone."""

import math
from itertools import pairwise

import shapely

from boardgen.model.game import Game
from boardgen.model.text import Text
from boardgen.model.track import Crossing, Track

A4 = (273, 165)
"""What a frame and a legend leave of the page."""
AREAS = (A4, (186, 245), (255, 172), (396, 250), (200, 200), (500, 130), (130, 420), (90, 60), (1100, 780))


def one_track(length, layout=None, start=0, finish="reach", **keys):
    track = Track(length=length, layout=layout, start=start, finish=finish, **keys)
    return Game(name="test", title=Text.of("Test"), tracks=(track,))


def crossing_tracks(lengths, places, finish="loop", start=1):
    """Tracks a, b, c...; each place lists its number on each track, or None."""
    tracks = tuple(
        Track(key=key, length=n, start=start, finish=finish) for key, n in zip("abcdef", lengths, strict=False)
    )
    at = tuple({key: n for key, n in zip("abcdef", place, strict=False) if n is not None} for place in places)
    crossings = (Crossing(key="x", name=Text.of("X"), places=at),) if at else ()
    return Game(name="test", title=Text.of("Test"), tracks=tracks, crossings=crossings, joker_pile=(2,))


def rectangle(box):
    return shapely.box(box.x, box.y, box.right, box.bottom)


def faults(game, layout):
    """Everything that is wrong with a layout, in words."""
    slack = layout.square / 100
    shapes = [shapely.Polygon(cell.outline) for cell in layout.cells]
    names = [str(dict(cell.numbers)) for cell in layout.cells]
    area = rectangle(layout.area).buffer(3 * slack)
    found = []
    for cell, shape, name in zip(layout.cells, shapes, names, strict=True):
        if not shape.is_valid:
            return [f"{name} has a twisted outline"]
        if not area.contains(shape):
            found.append(f"{name} is outside the area")
        if not shape.contains(rectangle(cell.content.inset(slack))):
            found.append(f"{name} does not hold its content box")
        if min(cell.content.width, cell.content.height) < 0.45 * layout.square:
            found.append(f"{name} has a cramped content box")
    for name in ("title", "store"):
        if box := getattr(layout, name):
            shapes.append(rectangle(box))
            names.append(name)
            if not area.contains(shapes[-1]):
                found.append(f"{name} is outside the area")
    if min(layout.title.width / 2.4, layout.title.height) < 0.1 * min(layout.area.width, layout.area.height):
        found.append("the title has too little room")
    cores = shapely.buffer(shapes, -slack, quad_segs=1)
    pairs = shapely.STRtree(cores).query(cores, predicate="intersects").T
    found += [f"{names[one]} overlaps {names[other]}" for one, other in pairs if one < other]
    for track in game.tracks:
        found += _faults_of_track(track, layout.tracks[track.key], layout, slack)
    return found


def _faults_of_track(track, laid, layout, slack):
    if list(laid.cells) != list(range(track.start, track.length + 1)):
        return [f"track {track.key} has the wrong squares"]
    found = []
    shapes = {number: shapely.Polygon(cell.outline) for number, cell in laid.cells.items()}
    path = shapely.LineString(laid.path)
    ways = [shapely.LineString(way) for way in (*laid.links, *(bridge.line for bridge in layout.bridges))]
    for here, there in [*pairwise(shapes), *([(track.length, 1)] if track.ring else [])]:
        one, other = shapes[here], shapes[there]
        joined = one.distance(other) <= 2 * slack or any(
            max(way.distance(one), way.distance(other)) < laid.width for way in ways
        )
        strung = laid.style == "stones" or laid.cells[here].shape == laid.cells[there].shape == "round"
        if not (joined or (strung and path.intersects(one) and path.intersects(other))):
            found.append(f"nothing leads from {track.key}{here} to {there}")
    for number, gate in (*laid.exits.items(), *laid.entries.items()):
        if shapes[number].exterior.distance(shapely.Point(gate.point)) > laid.square / 20:
            found.append(f"a gate of {track.key}{number} is off its outline")
        if not math.isclose(math.hypot(*gate.heading), 1):
            found.append(f"a gate of {track.key}{number} has no heading")
    plain = [number for number, cell in laid.cells.items() if cell.kind == "square" and number < track.length]
    areas = [shapes[number].area for number in plain]
    if areas and max(areas) > 1.35 * min(areas):
        found.append(f"the squares of track {track.key} are uneven")
    return found
