"""A few pages look as they do in pictures/. `pytest tests/reference --accept` takes today's pages as right."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import boardgen
from boardgen.analysis.checker import quick_check
from boardgen.printing.kit import PrintOptions, kit_pdf, make_kit

PICTURES = Path(__file__).with_name("pictures")
PAGES = {
    "goose-board": ("goose", "board", "color"),
    "goose-rules": ("goose", "rules", "color"),
    "goose-tokens": ("goose", "tokens", "color"),
    "goose-board-outline": ("goose", "board", "outline"),
    "ducats-board": ("ducats", "board", "color"),
    "grid-board": ("snakes-and-ladders", "board", "color"),
    "question-cards": ("quiz-trail", "cards", "color"),
}
DPI = 48
FINER = 6
"""Pages are rendered this much finer and then averaged, so that how a renderer smooths edges counts for little."""
TOLERANCE = 60
"""Of 255, in any colour of any pixel: a little more than a black edge changes by moving one of the finer pixels."""


@cache
def kit(name, ink):
    """The facts that come from samples are fixed."""
    game = boardgen.load(name)
    facts = replace(
        quick_check(replace(game, max_players=2)).facts, minutes={2: 10.0, game.max_players: 20.0}, mixes=()
    )
    return make_kit(game, facts, PrintOptions(paper="a4", ink=ink))


def first_page(name):
    game, document, ink = PAGES[name]
    with pypdfium2.PdfDocument(kit_pdf(kit(game, ink), document)) as pdf:
        return pdf[0].render(DPI * FINER / 72).to_pil().convert("RGB")


def coarse(picture):
    """With 16 levels of each colour, which keeps the files small."""
    return picture.reduce(FINER).point(lambda level: round(level / 17) * 17)


def changed_pixels(old, new):
    if old.size != new.size:
        return np.ones((new.height, new.width), bool)
    return np.abs(np.asarray(old, int) - np.asarray(new, int)).max(axis=2) > TOLERANCE


def marked(picture, changed):
    """The picture made pale, with the changes in red."""
    pale = np.asarray(picture) // 4 + 191
    pale[changed] = 255, 0, 0
    return Image.fromarray(pale)


@pytest.mark.parametrize("name", PAGES)
def test_the_page_looks_as_recorded(name, tmp_path, pytestconfig):
    page, path = first_page(name), PICTURES / f"{name}.webp"
    new = coarse(page)
    old = Image.open(path).convert("RGB") if path.exists() else Image.new("RGB", (1, 1))
    changed = changed_pixels(old, new)
    if changed.any() and pytestconfig.getoption("accept"):
        new.save(path, lossless=True, quality=100, method=6)
    elif changed.any():
        page.save(tmp_path / "new.png")
        marked(new, changed).save(tmp_path / "difference.png")
        pytest.fail(
            f"{changed.sum()} pixels differ from {path}.\nLook at new.png and difference.png in {tmp_path}.\n"
            "If this is meant: pytest tests/reference --accept",
            pytrace=False,
        )


def test_a_word_moved_by_a_millimetre_is_caught_and_a_hair_s_breadth_is_not():
    with pypdfium2.PdfDocument(kit_pdf(kit("goose", "color"), "rules")) as pdf:
        text = pdf[0].get_textpage()
        start, count = text.search("square").get_next()
        text.count_rects(start, count)
        left, bottom, right, top = text.get_rect(0)
        height = pdf[0].get_height()
    box = [round(points * DPI * FINER / 72) for points in (left, height - top, right, height - bottom)]
    page = first_page("goose-rules")

    def is_caught(millimetres):
        moved = page.copy()
        moved.paste(page.crop(box), (box[0] + round(millimetres / 25.4 * DPI * FINER), box[1]))
        return changed_pixels(coarse(page), coarse(moved)).any()

    assert is_caught(1)
    assert not is_caught(0.05)
