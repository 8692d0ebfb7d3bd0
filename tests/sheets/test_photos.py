"""Photos fill their places, cut round what matters, and leave the rest of the board legible."""

import random

import pytest
import shapely
from PIL import Image, ImageDraw

from boardgen.drawing.color import contrast
from boardgen.drawing.pictures.fitted import cutting, is_photo
from boardgen.drawing.pictures.framing import likely_focus, window
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Raster
from boardgen.drawing.shapes import bounds, walk
from boardgen.model.text import Icon
from boardgen.printing.review import check_pictures, reviewed
from boardgen.problems import GameError
from boardgen.sheets.context import make_context
from boardgen.sheets.rules.header import banner
from boardgen.wording.rulebook import write_rulebook
from support.boards import area, draw, faults, game_from, labelled, runs, square, symbols, words
from support.pages import color_at, near, page_of, pixels

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 160, 0), (0, 0, 255), (255, 255, 0)
SKIN = (224, 172, 140)
FRAME = Box(0, 0, 40, 40)


def quarters(size=(120, 60)):
    """Red and green above blue and yellow."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def person(size, x, y, ground="#47688a", skin=SKIN):
    """A head, 60 pixels high, with its middle at (x, y), on a body."""
    image = Image.new("RGB", size, ground)
    pen = ImageDraw.Draw(image)
    pen.rectangle((x - 40, y + 30, x + 40, size[1]), "#2f8f4f")
    pen.ellipse((x - 25, y - 30, x + 25, y + 30), skin)
    for eye in (x - 10, x + 10):
        pen.ellipse((eye - 3, y - 8, eye + 3, y - 2), "black")
    return image


@pytest.fixture
def folder(tmp_path):
    quarters().save(tmp_path / "a.png")
    return tmp_path


def rasters(item):
    return [each for each, _ in walk(item) if isinstance(each, Raster)]


def test_any_window_has_the_wanted_shape_is_as_large_as_can_be_and_holds_the_focus():
    chance = random.Random(1)
    for _ in range(300):
        own, wanted = (10 ** chance.uniform(-1, 1) for _ in range(2))
        x, y = chance.random(), chance.random()
        part = window(own, wanted, (x, y))
        assert part.width * own / part.height == pytest.approx(wanted)
        assert max(part.width, part.height) == 1
        assert 0 <= part.x <= x <= part.right <= 1 + 1e-9 and 0 <= part.y <= y <= part.bottom <= 1 + 1e-9


@pytest.mark.parametrize(
    ("focus", "color"), [("top left", RED), ("80% 20%", GREEN), ("bottom-left", BLUE), ("[90, 90]", YELLOW)]
)
@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.svg"])
def test_the_focus_says_which_part_is_shown(folder, name, focus, color):
    quarters((1200, 600)).save(folder / "a.jpg")
    tiles = zip(((0, 0), (20, 0), (0, 10), (20, 10)), (RED, GREEN, BLUE, YELLOW), strict=True)
    parts = "".join(f'<rect x="{x}" y="{y}" width="20" height="10" fill="rgb{fill}"/>' for (x, y), fill in tiles)
    (folder / "a.svg").write_text(f'<svg viewBox="0 0 40 20">{parts}</svg>', encoding="utf-8")
    icon = game_from(folder, f"length: 9\ncentre: {{file: {name}, focus: {focus}, zoom: 3}}").looks.centre
    image = pixels(page_of(cutting(icon, FRAME)))
    assert all(near(color_at(image, x, y), color) for x in (1, 39) for y in (1, 39))


def test_what_is_cut_off_is_not_in_the_file(folder):
    (raster,) = rasters(cutting(Icon("a", "user", (folder / "a.png",), focus=(0, 0)), FRAME))
    assert {color for _, color in raster.bitmap.image.getcolors()} == {RED, BLUE}


def test_a_zoomed_photo_keeps_its_sharpness(tmp_path):
    quarters((2400, 1800)).save(tmp_path / "a.jpg")
    (raster,) = rasters(cutting(Icon("a", "user", (tmp_path / "a.jpg",), focus=(0.5, 0.5), zoom=4), FRAME))
    assert raster.bitmap.image.width / (40 / 25.4) > 200


@pytest.mark.parametrize(
    ("size", "x", "y", "ground"),
    [((160, 480), 80, 50, "#47688a"), ((600, 160), 530, 60, "#47688a"), ((400, 200), 60, 70, "#0b0d14")],
    ids=["upright", "wide", "dark"],
)
def test_without_a_focus_the_head_stays_in_the_picture(size, x, y, ground):
    part = window(size[0] / size[1], 1, likely_focus(person(size, x, y, ground)))
    assert part.x * size[0] <= x - 25 and x + 25 <= part.right * size[0]
    assert part.y * size[1] <= y - 30 and y + 30 <= part.bottom * size[1]


@pytest.mark.parametrize("ground", ["#47688a", "#dfe6ee", "#3c6b35", "#0b0d14", "#d9c7a0"])
def test_a_face_of_any_tone_is_found_beside_something_more_striking(ground):
    for skin in ("#f6ede4", "#eadaba", "#e0ac8c", "#a07e56", "#825c43", "#604134", "#3a312a", "#292420"):
        image = person((600, 200), 500, 70, ground, skin)
        for x in range(60, 140, 22):
            ImageDraw.Draw(image).rectangle((x, 50, x + 10, 120), "#5b9fe0")
        x, y = likely_focus(image)
        assert 475 <= x * 600 <= 525 and 30 <= y * 200 <= 100, skin


def test_of_two_people_far_apart_one_is_shown_and_not_the_gap():
    image = person((800, 200), 700, 70)
    image.paste(person((400, 200), 100, 70))
    assert abs(likely_focus(image)[0] * 800 - 400) > 270


def test_on_a_slanting_square_the_name_is_beneath_the_photo_and_not_across_it(folder):
    squares = "{2-4: {icon: a.png, name: Auntie Jo, move: 9}}"
    board = draw(game_from(folder, f"length: 20\nlayout: {{points: [5 95, 50 30, 95 95]}}\nsquares: {squares}"))
    for number in (2, 3, 4):
        placed = {getattr(item, "label", None): (item, matrix) for item, matrix in walk(square(board, number))}
        (photo, leaning), (name, along) = placed["photo"], placed["text"]
        assert leaning == along and abs(leaning[1]) > 0.3
        assert bounds(name).y >= bounds(photo).bottom - 0.1


@pytest.mark.parametrize(("ink", "lines"), [("color", []), ("saver", [2]), ("outline", [2])])
def test_a_background_is_not_left_out_in_silence(folder, ink, lines):
    ctx = make_context(game_from(folder, "length: 9\nbackground: a.png"), ink=ink)
    assert [each.where.line for each in reviewed(ctx, []) if each.code == "no-background"] == lines


def test_only_an_underexposed_photo_is_brightened(tmp_path):
    well_lit = person((200, 200), 100, 100)
    well_lit.save(tmp_path / "lit.jpg")
    well_lit.point(lambda value: value * 0.4).save(tmp_path / "dim.jpg")
    lit, dim = (pixels(page_of(cutting(Icon("", "user", (tmp_path / f"{n}.jpg",)), FRAME))) for n in ("lit", "dim"))
    assert near(color_at(lit, 20, 23), SKIN, 5)
    assert SKIN[0] * 0.7 < color_at(dim, 20, 23)[0] < SKIN[0]


def test_a_cut_out_stays_a_figure_and_a_drawing_on_paper_stays_whole(tmp_path):
    for name, ground in (("clear.png", (0, 0, 0, 0)), ("paper.png", (240, 238, 230, 255))):
        image = Image.new("RGBA", (200, 100), ground)
        ImageDraw.Draw(image).ellipse((5, 30, 45, 70), RED)
        image.save(tmp_path / name)
    assert not is_photo(Icon("", "user", (tmp_path / "clear.png",)))
    image = pixels(page_of(cutting(Icon("", "user", (tmp_path / "paper.png",)), FRAME)))
    assert near(color_at(image, 5, 20), RED) and near(color_at(image, 20, 2), (240, 238, 230), 3)


@pytest.mark.parametrize("layout", ["grid", "spiral", "winding"])
def test_a_photo_fills_its_square_and_leaves_number_sign_and_name(folder, layout):
    squares = "{0: {icon: a.png}, 3: {icon: a.png}, 8: {icon: a.png, name: Gran, move: 2}, 30: {icon: a.png}}"
    board = draw(game_from(folder, f"length: 30\nlayout: {layout}\nsquares: {squares}"))
    assert faults(board) == []
    for number, share in ((0, 0.25), (3, 0.8), (8, 0.5), (30, 0.7)):
        (photo,) = labelled(square(board, number), "photo")
        cell = shapely.Polygon(board.layout.tracks[""].cells[number].outline)
        assert area(photo).intersection(cell).area > share * cell.area
    assert "Gran" in words(square(board, 8)) and "+2" in "".join(symbols(square(board, 8)))


def test_squares_with_an_icon_and_a_rule_show_their_names(tmp_path):
    squares = "{7: {name: Ice cream, icon: 🍦, miss_turns: 1}, 9: {name: Hotel, icon: inn, move: 2}}"
    board = draw(game_from(tmp_path, f"length: 40\nsquares: {squares}"))
    assert "Ice cream" in " ".join(words(square(board, 7))) and "Hotel" in words(square(board, 9))


def test_the_picture_of_a_question_is_not_cut(folder):
    board = draw(game_from(folder, "length: 9\nquestions: [{question: Which, picture: a.png}]"))
    (picture,) = labelled(board.page.items, "picture")[1:-1]
    assert bounds(picture).width == pytest.approx(2 * bounds(picture).height)


@pytest.mark.parametrize("theme", ["meadow", "space"])
def test_a_background_has_no_scenery_on_it_and_the_title_stands_out(tmp_path, theme):
    Image.new("RGB", (60, 40), (9, 9, 30)).save(tmp_path / "night.png")
    game = game_from(tmp_path, f"title: Night\nlength: 20\ntheme: {theme}\nbackground: night.png")
    board = draw(game)
    assert not labelled(board.page.items, "scenery")
    (ground,) = labelled(board.page.items, "backdrop")
    assert len(rasters(ground)) == 1
    (title,) = labelled(board.page.items, "title")
    box, image = bounds(title), pixels(board.page, 1)
    ground = "#" + bytes(color_at(image, box.x - 1, box.centre[1], 1)[:3]).hex()
    assert contrast(ground, runs(title)[0].color) > 3
    assert labelled(draw(game, ink="outline").page.items, "scenery")


def test_a_banner_shows_a_background_as_a_snapshot_and_never_as_a_strip(folder):
    ctx = make_context(game_from(folder, "length: 9\nbackground: a.png"))
    shown = rasters(banner(ctx, write_rulebook(ctx.words, ctx.facts), Box(0, 0, 186, 40)))
    assert [each.bitmap.image.size for each in shown] == [(60, 60)]


@pytest.mark.parametrize("line", ["fill_squares: true", "theme: own.yaml"])
def test_with_fill_squares_every_square_has_a_picture(tmp_path, line):
    (tmp_path / "own.yaml").write_text("extends: antique\nfill_squares: true", encoding="utf-8")
    board = draw(game_from(tmp_path, f"length: 24\nsquares: {{5: {{icon: goose, move: 2}}}}\n{line}"))
    assert faults(board) == []
    for number in range(1, 24):
        (picture,) = labelled(square(board, number), "picture" if number == 5 else "vignette")
        assert max(bounds(picture).width, bounds(picture).height) > 0.35 * board.square_mm


def test_a_damaged_picture_is_told_at_each_line_that_names_it(folder):
    (folder / "cut.png").write_bytes((folder / "a.png").read_bytes()[:-40])
    text = "length: 9\nbackground: cut.png\ncentre: cut.png\npawns:\n- name: Mia\n  icon: {file: cut.png, zoom: 2}"
    with pytest.raises(GameError) as caught:
        check_pictures(game_from(folder, text))
    assert sorted(each.where.line for each in caught.value.findings) == [2, 3, 6]
    assert all("cut.png is damaged" in each.message for each in caught.value.findings)


def test_a_theme_can_say_which_part_of_its_picture_matters(folder):
    (folder / "own.yaml").write_text("centre: {file: a.png, focus: top left, zoom: 2}", encoding="utf-8")
    centre = make_context(game_from(folder, "length: 9\ntheme: own.yaml")).theme.centre
    assert (centre.focus, centre.zoom) == ((0, 0), 2)
