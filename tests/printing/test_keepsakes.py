"""Boxes, envelopes and certificates. The nets are cut out and folded here as they are printed, line by line."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely

from boardgen import build, load
from boardgen.drawing.scene import Run, Shape
from boardgen.drawing.shapes import bounds, groups, transformed, walk
from boardgen.model.facts import Facts
from boardgen.printing.kit import PrintOptions, make_kit
from boardgen.resources import languages
from boardgen.sheets.context import make_context
from boardgen.sheets.keepsakes import certificate_sheet, envelope_sheet, made_pieces
from boardgen.sheets.keepsakes.made_pieces import Solid
from boardgen.sheets.keepsakes.stowing import stowed
from boardgen.sheets.parts.cutting import LINE
from boardgen.wording.phrases import read_area

SHORT = "length: 12\nplayers: 2-4\ntheme: school\n"
KITS = {
    "counters": (SHORT + "dice: 2d6\ncounters: {token: 5}\nsquares: {3: {pay: 1}}", "a4"),
    "pyramids": (SHORT + "dice: 4d[0, 1]", "letter"),
    "small": (SHORT, "a5"),
}


@pytest.fixture(scope="module")
def kit_of(tmp_path_factory):
    @cache
    def make(name):
        text, paper = KITS[name]
        options = PrintOptions(paper=paper, box=True, envelope=True, certificate=True)
        return make_kit(game_of(tmp_path_factory.mktemp(name), text), Facts(), options)

    return make


def game_of(folder, text):
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return load(folder / "game.yaml")


def words_on(page):
    return " ".join(" ".join(item.text for item, _ in walk(page.items) if isinstance(item, Run)).split())


def lines_of(page):
    """The solid and the dashed lines of the page's net."""
    (net,) = (group for group in groups(page.items) if (group.label or "").startswith("net:"))
    found = {False: [], True: []}
    for item, matrix in walk(net):
        for step in transformed(item.outline, matrix) if isinstance(item, Shape) and item.stroke == LINE else ():
            lines = found[bool(item.dash)]
            lines += [[]] * (step[0] == "M")
            lines[-1] = [*lines[-1], step[1:] or lines[-1][0]]
    return [shapely.MultiLineString(found[dashed]) for dashed in (False, True)]


def folded(page):
    """The corners of each panel in space, once every dashed line is folded back square. The largest is at z = 0."""
    cuts, folds = lines_of(page)
    panels = shapely.get_parts(shapely.polygonize([shapely.union(cuts, folds, grid_size=0.01)]))
    panels = sorted(panels, key=lambda panel: (-round(panel.area), panel.centroid.y))
    poses, waiting = {0: np.eye(4)}, [0]
    while waiting:
        here = waiting.pop()
        for there, panel in enumerate(panels):
            if there not in poses and (hinge := panels[here].intersection(panel)).length:
                assert folds.buffer(0.02).contains(hinge)
                start = np.array([*hinge.bounds[:2], 0])
                away = np.array([*panel.centroid.coords[0], 0]) - start
                away = np.sign(away) * ((1, 0, 0) if hinge.bounds[2] - hinge.bounds[0] < 0.02 else (0, 1, 0))
                pose = np.eye(4)
                pose[:3, :3] += np.outer((0, 0, 1) - away, away) - np.outer(away + (0, 0, 1), (0, 0, 1))  # noqa: RUF005
                pose[:3, 3] = start - pose[:3, :3] @ start
                poses[there] = poses[here] @ pose
                waiting.append(there)
    assert len(poses) == len(panels), "it falls apart"
    corners = (shapely.get_coordinates(panel.exterior) for panel in panels)
    return [
        (np.c_[each, np.zeros(len(each)), np.ones(len(each))] @ poses[n].T)[:, :3] for n, each in enumerate(corners)
    ]


def walls_of(panels):
    """The size of the block round the panels, and for each of its six sides the panels that lie in it."""
    low, high = np.min(every := np.vstack(panels), axis=0), np.max(every, axis=0)
    walls = {}
    for axis in range(3):
        for end, level in enumerate((low[axis], high[axis])):
            flat = (each - low for each in panels if np.abs(each[:, axis] - level).max() < 0.7)
            walls[axis, end] = [shapely.Polygon(np.delete(each, axis, axis=1)) for each in flat]
    assert sum(map(len, walls.values())) == len(panels), "a panel sticks out, or in"
    return high - low, walls


def is_closed(size, walls, side):
    return shapely.union_all(walls[side]).area > 0.96 * np.prod(np.delete(size, side[0]))


@pytest.mark.parametrize("name", KITS)
def test_lid_and_tray_fold_into_five_closed_sides_and_the_lid_slips_over(kit_of, name):
    sizes = []
    for page in kit_of(name).documents["box"]:
        size, walls = walls_of(folded(page))
        assert [side for side in walls if not is_closed(size, walls, side)] == [(2, 1)]
        for wall, *tabs in (walls[0, 0], walls[0, 1]):
            assert len(tabs) == 2 and all(wall.buffer(0.02).contains(tab) and tab.area > 80 for tab in tabs)
            assert not tabs[0].intersects(tabs[1])
        sizes.append(size)
    lid, tray = sizes
    assert all(1 <= play <= 2 for play in (lid - tray)[:2])
    assert tray[2] / 2 < lid[2] < tray[2]
    assert " × ".join(f"{side:.0f}" for side in tray) in words_on(kit_of(name).documents["box"][1])


@pytest.mark.parametrize("name", KITS)
def test_an_envelope_closes_on_all_sides_and_its_tongue_reaches_through_the_slit(kit_of, name):
    (page,) = kit_of(name).documents["envelope"]
    size, walls = walls_of(folded(page))
    assert all(is_closed(size, walls, side) for side in walls)
    assert size[2] > 19.5, "a die is 19 mm"
    back, flap, *tabs = walls[2, 1]
    assert len(tabs) == 2 and all(back.buffer(0.02).contains(tab) for tab in tabs)
    cuts, _ = lines_of(page)
    slit = min(cuts.geoms, key=lambda line: line.length)
    level = cuts.bounds[3] - slit.bounds[1]  # the back's free edge is the lowest on the sheet
    across = shapely.LineString([(size[0] / 2 + side * slit.length / 2, level) for side in (-1, 1)])
    tongue = flap.intersection(shapely.box(0, level, size[0], size[1]))
    assert across.bounds[0] < tongue.bounds[0] < tongue.bounds[2] < across.bounds[2]
    assert tongue.bounds[3] - level > 6


def test_the_pieces_are_measured_as_they_will_be_made(kit_of):
    pieces = Counter(made_pieces(kit_of("counters").documents["tokens"], ()))
    assert pieces.pop(Solid(19, 19, 19)) == 2
    printed = sum(
        (each.label or "").startswith("counter:") for each in groups(kit_of("counters").documents["tokens"][0].items)
    )
    assert pieces.pop(Solid(19, 19, 0.6, flat=True)) == printed > 20
    ((pawn, count),) = pieces.items()
    assert count == 4 and pawn.length > pawn.width > pawn.thickness > 8


def test_the_folded_board_lies_in_the_tray_under_the_dice_or_the_sheet_says_that_it_stays_out(kit_of):
    for name, (width, height) in (("counters", (210, 297)), ("pyramids", (215.9, 279.4))):
        tray = kit_of(name).documents["box"][1]
        size, _ = walls_of(folded(tray))
        assert size[0] > height / 2 + 2 and size[1] > width / 2 + 2 and size[2] > 19 + 3
        assert "Lay them in first" in words_on(tray)
    assert "stay outside" in words_on(kit_of("small").documents["box"][1])


@pytest.mark.parametrize("seed", range(25))
def test_stowed_pieces_are_inside_and_clear_of_each_other(seed):
    chance = Random(seed)
    blocks = [Solid(*sorted((chance.uniform(1, 40) for _ in range(3)), reverse=True)) for _ in range(25)]
    inside = chance.uniform(60, 160), chance.uniform(50, 110), chance.uniform(15, 45)
    found = stowed(blocks, inside)
    spans = [(np.array(place.corner), np.add(place.corner, place.sides)) for place in found.places]
    assert spans and all((low >= 0).all() and (high <= np.add(inside, 1e-5)).all() for low, high in spans)
    assert not any(((a < d - 1e-5) & (c < b - 1e-5)).all() for (a, b), (c, d) in combinations(spans, 2))
    kept = sorted((each.length, each.width, each.thickness) for each in blocks if each not in found.left_out)
    assert (np.array(sorted(sorted(place.sides, reverse=True) for place in found.places)) > kept).all()


def test_an_envelope_grows_with_its_cards_and_warns_of_those_that_cannot_fit(tmp_path):
    ctx = make_context(game_of(tmp_path, SHORT))
    size, _ = walls_of(folded(envelope_sheet(ctx, [Solid(120, 80, 0.3, flat=True)] * 50)))
    assert (size > (120, 80, 15)).all() and not ctx.warnings
    envelope_sheet(ctx, [Solid(190, 127, 0.3, flat=True)])
    assert [(each.code, "190 × 127 mm" in each.message) for each in ctx.warnings] == [("pieces-left-out", True)]


@pytest.mark.parametrize("name", KITS)
def test_the_sheets_end_the_kit_and_keep_off_the_edge_of_the_paper(kit_of, name):
    documents = kit_of(name).documents
    pages = (*documents["box"], *documents["envelope"], *documents["certificate"])
    assert documents["kit"][-4:] == pages
    for page in pages[:3]:
        x0, y0, x1, y1 = lines_of(page)[0].bounds
        assert min(x0, y0, page.width - x1, page.height - y1) > 6
        (steps,) = (bounds(each) for each in groups(page.items) if each.label == "steps")
        assert steps.right < x0 or steps.bottom < y0


def test_a_certificate_has_the_dedication_and_the_people_and_knows_a_team(tmp_path):
    own = SHORT + "title: Home Run\nsubtitle: For our street\npawns: [{name: Ada}, {name: Bo}]\n"
    alone = words_on(certificate_sheet(make_context(game_of(tmp_path, own))))
    assert all(words in alone for words in ("for winning Home Run", "For our street", "Ada", "Bo"))
    team = game_of(tmp_path, SHORT + "win: together\nrival: {name: Fox, length: 6, moves_on_throw: 1}")
    assert "gemeinsamen Sieg" in words_on(certificate_sheet(make_context(team, language="de")))


@pytest.mark.parametrize("language", ["de", "es", "fr", "it", "nl"])
def test_every_phrase_is_translated(language):
    assert language in languages()
    assert read_area(language, "keepsakes").keys() == read_area("en", "keepsakes").keys()


def test_python_builds_only_what_is_asked_for(tmp_path):
    built = build(game_of(tmp_path, SHORT), tmp_path / "out", certificate=True, paper="a5")
    assert {path.stem for path in built.files} == {"board", "rules", "tokens", "certificate", "kit"}
