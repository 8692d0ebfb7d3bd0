"""Scenery keeps to the room that it is given, in every theme and ink."""

from dataclasses import replace
from random import Random

import pytest
import shapely
from PIL import Image

from boardgen.drawing.pictures.fitted import aspect
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Page, Raster, Shape
from boardgen.drawing.shapes import apply, bounds, groups, points_along, scale_of, walk
from boardgen.reading.load import load
from boardgen.resources import shipped_themes
from boardgen.sheets.context import make_context
from boardgen.sheets.scenery import backdrop, centrepiece, frame, inside_frame, scenery
from support.pages import with_ink

A4 = Box(7, 7, 283, 191)
NOTHING = shapely.Polygon()


def context(folder, theme="meadow", ink="color", game="", own=None):
    if own is not None:
        (folder / "mine.yaml").write_text(f"extends: {theme}\n{own}", encoding="utf-8")
    path = folder / "game.yaml"
    path.write_text(f"length: 20\ntheme: {theme if own is None else 'mine.yaml'}\n{game}", encoding="utf-8")
    return make_context(load(path), ink=ink)


def rectangle(box):
    return shapely.box(box.x, box.y, box.right, box.bottom)


def painted(item):
    shapes = [(each, matrix) for each, matrix in walk(item) if isinstance(each, Shape)]
    return shapely.multipoints([apply(matrix, at) for each, matrix in shapes for at in points_along(each.outline)])


def pictures(item):
    return [group for group in groups([item]) if group.source]


@pytest.mark.parametrize("theme", shipped_themes())
@pytest.mark.parametrize("board", [A4, Box(7, 7, 196, 278), Box(7, 7, 820, 570)])
def test_scenery_touches_neither_the_track_nor_the_frame_nor_itself(tmp_path, theme, board):
    ctx, chance = context(tmp_path, theme), Random(f"{theme} {board}")
    bends = [(chance.uniform(board.x, board.right), chance.uniform(board.y, board.bottom)) for _ in range(5)]
    track = shapely.LineString(bends).buffer(board.width / 30)
    item = scenery(ctx, board, track)
    zoom = (board.width * board.height / (283 * 196)) ** 0.5
    hulls = [painted(each).convex_hull for each in item.items]
    assert len(hulls) >= 5
    assert not any(hull.intersects(track) for hull in hulls)
    assert all(rectangle(board.inset(ctx.theme.frame.width * zoom)).contains(hull) for hull in hulls)
    assert all(one == other for one, other in shapely.STRtree(hulls).query(hulls, predicate="intersects").T)


def test_a_full_board_has_no_scenery(tmp_path):
    assert scenery(context(tmp_path), A4, rectangle(A4.inset(3))).items == ()


def test_scenery_is_the_same_every_time(tmp_path):
    assert scenery(context(tmp_path), A4, NOTHING) == scenery(context(tmp_path), A4, NOTHING)


def test_a_motif_keeps_to_its_levels_its_widths_and_its_count(tmp_path):
    own = "scenery: [{picture: meadow/tree, width: 12-20, count: 4, levels: [0.7, 1], near: [1, 1]}]"
    boxes = [bounds(item) for item in scenery(context(tmp_path, own=own), A4, NOTHING).items]
    assert len(boxes) == 4
    assert all(11 < box.width < 20.1 and box.bottom > A4.y + 0.68 * A4.height for box in boxes)
    assert max(boxes, key=lambda box: box.width).x > A4.x + 0.75 * A4.width


def test_lines_have_one_weight_at_every_size(tmp_path):
    ctx = context(tmp_path, "antique", own="strokes: {scenery: 0.4}")
    shapes = [
        (each, matrix) for each, matrix in walk(scenery(ctx, Box(0, 0, 283, 196), NOTHING)) if isinstance(each, Shape)
    ]
    assert {round(each.width * scale_of(at), 2) for each, at in shapes if each.stroke and each.role == "area"} == {0.4}


@pytest.mark.parametrize("theme", shipped_themes())
def test_outline_ink_is_pure_line_art_and_saver_has_no_ground(tmp_path, theme):
    ctx = context(tmp_path, theme, "outline")
    items = (backdrop(ctx, A4), scenery(ctx, A4, NOTHING), frame(ctx, A4), centrepiece(ctx, Box(80, 80, 120, 50)).item)
    shapes = [each for each, _ in walk(with_ink(Page(297, 210, items), "outline").items) if isinstance(each, Shape)]
    assert {color for each in shapes for color in (each.fill, each.stroke)} == {None, "#000000", "#ffffff"}
    assert all(each.stroke or each.role == "mark" for each in shapes)
    assert with_ink(Page(297, 210, (backdrop(replace(ctx, ink="saver"), A4),)), "saver").items == ()


@pytest.mark.parametrize("theme", shipped_themes())
def test_the_frame_stays_between_the_edge_and_the_track(tmp_path, theme):
    ctx = context(tmp_path, theme)
    drawn = painted(frame(ctx, A4))
    assert rectangle(A4.inset(-0.01)).contains(drawn)
    assert not rectangle(inside_frame(ctx, A4).inset(0.5)).intersects(drawn)


@pytest.mark.parametrize("theme", shipped_themes())
@pytest.mark.parametrize("size", [(3, 3), (10, 40), (190, 12), (30, 30), (60, 110), (130, 52), (220, 130)])
def test_a_centrepiece_of_any_shape_keeps_to_its_box_and_leaves_the_title_free(tmp_path, theme, size):
    ctx = context(tmp_path, theme, game="centre: treasure")
    for top in (10, 70):
        box = Box(20, top, *size)
        made = centrepiece(ctx, box, board=A4)
        room, title = rectangle(box.inset(-0.3)), rectangle(made.title_box)
        assert room.contains(title) and room.contains(shapely.Polygon(made.outline))
        assert title.area > 0.06 * room.area
        if made.item.items:
            assert shapely.Polygon(made.outline).buffer(0.3).contains(painted(made.item))
        middle = rectangle(made.title_box.inset(0.05 * made.title_box.width, 0.1 * made.title_box.height))
        assert not any(painted(each).intersects(middle) for each in pictures(made.item))


def test_only_the_game_brings_a_centre_picture(tmp_path):
    def keys(game):
        return {each.key for each in pictures(centrepiece(context(tmp_path, game=game), Box(80, 80, 120, 50)).item)}

    assert "art:goose-family.svg" in keys("centre: goose-family")
    assert not any("goose" in key for key in keys(""))


def test_no_pond_lies_in_the_sky(tmp_path):
    ctx = context(tmp_path, game="colors: {pond: '#010203'}")

    def fills(top):
        made = centrepiece(ctx, Box(80, top, 120, 40), board=A4)
        return {each.fill for each in made.item.items if not isinstance(each, Group)}

    assert "#010203" in fills(90) and "#010203" not in fills(10)


def test_a_users_pictures_serve_as_ground_and_as_scenery(tmp_path):
    Image.new("RGB", (30, 60), "teal").save(tmp_path / "sea.png")
    ctx = context(tmp_path, own="ground: [{picture: sea.png}]\nscenery: [{picture: sea.png, width: 20, count: 2}]")
    assert aspect(ctx.theme.ground[0].picture) == 0.5
    assert rectangle(bounds(pictures(backdrop(ctx, A4))).inset(-0.01)).contains(rectangle(A4))
    assert sum(isinstance(each, Raster) for each, _ in walk(scenery(ctx, A4, NOTHING))) == 2


@pytest.mark.parametrize("shape", ["pond", "plaque", "oval", "cloud", "card"])
@pytest.mark.parametrize("size", [(10, 10), (40, 29), (130, 52)])
def test_the_most_that_a_theme_can_ask_for_still_draws(tmp_path, shape, size):
    most = "[{picture: 🐙, width: 2-150, count: 9, place: edge}, {picture: star, width: 2-150, place: corners}]"
    own = (
        f"plate: {{shape: {shape}, rims: [{{inset: 12, width: 12, line: ink, fill: ink}}], ends: school/tape,"
        f" crest: meadow/poplars, scenery: {most}}}\nframe: {{width: 12, radius: 15, repeat: meadow/reeds}}"
    )
    ctx, box = context(tmp_path, own=own, game="centre: star"), Box(50, 90, *size)
    assert rectangle(box.inset(-0.01)).contains(rectangle(centrepiece(ctx, box, board=A4).title_box))
    assert frame(ctx, A4).items


@pytest.mark.parametrize(("mode", "mounted"), [("RGB", True), ("RGBA", False)])
def test_a_photo_is_mounted_and_a_cut_out_is_not(tmp_path, mode, mounted):
    image = Image.new(mode, (40, 30), "teal")
    image.putpixel((0, 0), (0, 0, 0, 0))
    image.save(tmp_path / "me.png")
    made = centrepiece(context(tmp_path, "space", game="centre: me.png"), Box(80, 80, 120, 50))
    assert any(isinstance(each, Shape) and each.fill == "#ffffff" for each in made.item.items[-1].items) == mounted
