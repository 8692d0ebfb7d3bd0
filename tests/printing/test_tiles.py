import pytest
from PIL import Image
from shapely import box, union_all

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Page, Shape
from boardgen.drawing.shapes import bounds, circle, groups, rect, walk
from boardgen.printing.paper import PAPERS
from boardgen.printing.tiles import RIM, board_size, tile_pages
from boardgen.printing.tiling import BORDER, tiling
from boardgen.reading.load import load
from boardgen.sheets.context import make_context
from support.pages import difference, inked, pixels, text_of


@pytest.mark.parametrize(("paper", "landscape"), [("a4", True), ("letter", False)])
def test_any_number_of_tiles_covers_a_well_shaped_board(paper, landscape):
    area = 0
    for count in (*range(2, 18), 23, 37, 61, 64):
        plan = tiling(count, PAPERS[paper], landscape)
        assert len(plan.tiles) == count
        assert 1 <= (plan.width / plan.height if landscape else plan.height / plan.width) < 2.4
        assert plan.width * plan.height > max(area * 0.95, 0.6 * count * PAPERS[paper][0] * PAPERS[paper][1])
        area = plan.width * plan.height
        inner = [
            box(t.part.x, t.part.y, t.part.right, t.part.bottom).buffer(-4.9, join_style="mitre") for t in plan.tiles
        ]
        assert union_all(inner).symmetric_difference(box(4.9, 4.9, plan.width - 4.9, plan.height - 4.9)).area < 0.1
        for tile in plan.tiles:
            assert sorted(tile.paper) == list(PAPERS[paper])
            assert tile.part.width <= tile.paper[0] - 20 and tile.part.height <= tile.paper[1] - 20


def patterned(plan):
    width, height = board_size(plan)
    dots = [
        Shape(circle((x, y), 14), f"#{x % 256:02x}{y % 256:02x}80")
        for x in range(25, int(width) - 20, 37)
        for y in range(25, int(height) - 20, 37)
    ]
    return Page(width, height, (Shape(rect(Box(0, 0, width, height).inset(7)), "#ffeeaa"), *dots), "Board")


@pytest.mark.parametrize(("count", "landscape", "paper"), [(4, True, "a4"), (5, False, "a5")])
def test_tiles_cut_and_glued_in_order_give_the_board(count, landscape, paper):
    ctx = make_context(load("goose"), paper=PAPERS[paper], language="de")
    plan = tiling(count, ctx.paper, landscape)
    board = patterned(plan)
    whole = pixels(board, 2)
    glued = Image.new("RGB", whole.size, "white")
    for number, (tile, page) in enumerate(zip(plan.tiles, tile_pages(ctx, board, plan), strict=True), 1):
        sheet = pixels(page, 2)
        left, top, right, bottom = inked(sheet, 2)
        assert min(left, top, page.width - right, page.height - bottom) >= 6
        assert f"Blatt {number} von {count}" in text_of(page.items) and " cm" in text_of(page.items)
        assert not any(group.finding for group in groups(page.items))
        window = Box(BORDER, BORDER, tile.part.width, tile.part.height)
        assert not any(bounds(mark).overlaps(window) for item in page.items[1:] for mark in item.items)
        cut = sheet.crop((2 * BORDER, 2 * BORDER, sheet.width, sheet.height))  # margins right and below stay on
        glued.paste(cut, (round(2 * (tile.part.x + RIM)), round(2 * (tile.part.y + RIM))))
    inside = (14, 14, whole.width - 14, whole.height - 14)
    assert difference(glued.crop(inside), whole.crop(inside)) < 0.01


def test_arrows_point_at_the_next_sheets_cut_edge():
    ctx = make_context(load("goose"))
    plan = tiling(2, ctx.paper, True)
    first, second = tile_pages(ctx, patterned(plan), plan)
    arrows, [cut] = (next(g for g in groups(page.items) if g.label == "marks").items for page in (first, second))
    assert len(arrows) == 2
    for arrow in arrows:
        assert bounds(arrow).centre[0] == pytest.approx(plan.tiles[1].part.x + bounds(cut).centre[0], abs=0.3)
    assert len(list(walk(first.items[0]))) < 0.7 * len(patterned(plan).items)


def test_a_tile_with_only_bare_ground_says_that_it_is_meant_so():
    ctx = make_context(load("goose"), ink="outline")
    plan = tiling(9, ctx.paper, landscape=True)
    whole = Box(0, 0, *board_size(plan))
    frame, ground = Shape(rect(whole.inset(8)), "#ffeeaa", "#000000"), Shape(circle(whole.centre, 9), role="backdrop")
    pages = tile_pages(ctx, Page(whole.width, whole.height, (frame, ground)), plan)
    assert ["meant to be empty" in text_of(page.items) for page in pages] == [False] * 4 + [True] + [False] * 4
