"""Side paths on every layout, measured with shapely alone."""

import json
from itertools import combinations
from random import Random

import pytest
import shapely

from boardgen.layout import lay_out
from boardgen.problems import GameError
from support.layouts import A4, rectangle
from support.playing import game as game_of

FORMS = ("spiral", "grid", "ring", "winding")
NAMES = ("ash", "birch", "cedar", "date", "elm", "fir", "gum", "hazel", "ivy", "juniper", "kapok", "lime")


def random_track(seed, form, count=3, longest=9):
    """Paths go forwards and backwards, from the start, to the finish, and from and to each other."""
    chance = Random(f"{form} {seed}")
    length, is_ring = chance.randint(14, 45), seed % 3 == 2
    paths, squares = {}, [*range(1, length)]
    for name in NAMES[:count]:
        fork, join = chance.sample(squares, 2)
        if is_ring:
            fork, join = sorted(chance.sample(range(1, length), 2))
        else:
            fork, join = chance.choice([fork] * 5 + ["start"]), chance.choice([join] * 5 + ["finish"])
        paths[name] = {"from": fork, "to": join, "length": chance.randint(1, longest)}
        squares += [f"{name} {step + 1}" for step in range(paths[name]["length"])]
    return {"length": length, "layout": form, "paths": paths, "finish": "loop" if is_ring else "reach"}


def random_game(*keys, **more):
    track = random_track(*keys, **more)
    return game_of(json.dumps(track | ({"win": "1 lap"} if track["finish"] == "loop" else {})))


def faults(game, layout):
    slack, found = layout.square / 25, []
    shapes = {cell.first_square: shapely.Polygon(cell.outline) for cell in layout.cells}
    branches = [(track, branch) for track in layout.tracks.values() for branch in track.branches]
    solid = shapes | {"title": rectangle(layout.title)}
    solid |= {each.path.key: rectangle(each.signpost) for _, each in branches if each.signpost}
    names, cores = list(solid), shapely.buffer(list(solid.values()), -slack)
    found += [
        f"{name} is off the page"
        for name, core in zip(names, cores, strict=True)
        if not core.within(rectangle(layout.area))
    ]
    pairs = shapely.STRtree(cores).query(cores, predicate="intersects").T
    found += [f"{names[one]} overlaps {names[other]}" for one, other in pairs if one < other]
    assert {each.path for _, each in branches} == {path for track in game.tracks for path in track.paths}
    open_air = {}
    for track, branch in branches:
        path, line = branch.path, shapely.LineString(branch.line)
        for square, end in ((path.fork, branch.line[0]), (path.join, branch.line[-1])):
            if shapes[track.cells[square].first_square].distance(shapely.Point(end)) > slack:
                found.append(f"{path.key} does not touch {square}")
        stones = [track.cells[n] for n in path.squares]
        along = [line.project(shapely.Point(cell.centre)) for cell in stones]
        if along != sorted(along) or any(line.distance(shapely.Point(cell.centre)) > slack for cell in stones):
            found.append(f"the stones of {path.key} are not in order on its trail")
        if not all(0.99 * track.square < cell.size < 1.15 * track.square for cell in stones):
            found.append(f"the stones of {path.key} are not as large as the squares")
        decks = shapely.union_all([shapely.LineString(deck).buffer(branch.width / 2) for deck in branch.decks])
        open_air[path.key], own = line.difference(decks), {cell.first_square for cell in stones}
        crossed = [name for name, core in zip(names, cores, strict=True) if core.intersects(open_air[path.key])]
        found += [f"{path.key} runs over {name} with no bridge" for name in crossed if name not in own]
        found += [f"{path.key} crosses itself"] * (not line.is_simple)
    return found + [f"{a} crosses {b}" for a, b in combinations(open_air, 2) if open_air[a].intersects(open_air[b])]


@pytest.mark.parametrize(("seed", "form"), list(enumerate(FORMS)))
def test_paths_lead_from_fork_to_join_and_overlap_nothing(form, seed):
    game = random_game(seed, form, count=2, longest=7)
    assert faults(game, lay_out(game, *A4, origin=(7, 11))) == []


def test_a_path_on_a_track_that_crosses_another():
    game = game_of("""
        tracks:
          red: {length: 14, paths: {ash: {from: 2, to: 9, length: 3}}}
          blue: {length: 12}
        crossings:
          Gate: {at: {red: 5, blue: 6}}
    """)
    assert faults(game, lay_out(game, *A4)) == []


def test_two_paths_that_each_need_the_other_first():
    game = game_of("length: 14\npaths: {ash: {from: 2, to: elm 2, length: 3}, elm: {from: ash 1, to: 11, length: 4}}")
    assert faults(game, lay_out(game, *A4)) == []


def test_a_short_cut_looks_short_and_a_detour_long():
    game = game_of("length: 30\npaths: {cut: {from: 8, to: 20, length: 5}, loop: {from: 22, to: 24, length: 9}}")
    track = lay_out(game, *A4).tracks[""]
    main, ratios = shapely.LineString(track.path), {}
    for branch in track.branches:
        fork, join = (main.project(shapely.Point(track.cells[n].centre)) for n in (branch.path.fork, branch.path.join))
        ratios[branch.path.key] = shapely.LineString(branch.line).length / (join - fork)
    assert ratios["cut"] < 0.8 and ratios["loop"] > 3


def test_paths_that_cannot_be_drawn_get_advice(monkeypatch):
    monkeypatch.setattr("boardgen.layout.branching.making_room.branched", lambda *_: None)
    with pytest.raises(GameError, match="Let fewer paths leave or join the same square") as error:
        lay_out(game_of("length: 9\nlayout: ring\npaths:\n  ash: {from: 2, to: 6, length: 3}"), *A4)
    assert error.value.findings[0].where.line == 4
