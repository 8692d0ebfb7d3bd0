"""Mirroring a layout moves text and pictures across, and flips only what is neither."""

import pytest
from PIL import ImageOps

from boardgen.drawing.mirror import mirrored, upright
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Shape
from boardgen.drawing.shapes import bounds, moved, polygon, rect, walk
from boardgen.drawing.text.lettering import Lettering, Style
from support.pages import difference, page_of, pixels

WEDGE = Shape(polygon([(0, 0), (9, 0), (0, 6)]), "#000000")


def test_plain_shapes_are_flipped_however_they_are_nested_and_shared():
    shared = Group((WEDGE,), key="wedge")
    items = (shared, moved([moved(shared, 3, 1, turn=20), Group((shared,), (1, 0, 0, 1, 0, 9))], 5, 9, scale=1.5))
    flipped = ImageOps.mirror(pixels(page_of(*items)))
    assert difference(pixels(page_of(*mirrored(items, 20))), flipped) < 0.002


@pytest.mark.parametrize(
    "kept",
    [upright(WEDGE), Group((WEDGE,), source="user"), Group((WEDGE,), clip=rect(Box(0, 0, 9, 6)))],
    ids=["upright", "picture", "cut-out"],
)
def test_what_is_shown_only_changes_places(kept):
    across = mirrored([moved(kept, 2, 5, scale=2)], 20)
    assert difference(pixels(page_of(*across)), pixels(page_of(moved(WEDGE, 20, 5, scale=2)))) < 0.002


def test_text_stays_readable_and_a_spot_for_a_stamp_moves_too():
    text, spot = Lettering().line("Go", 2, 9, Style()), moved((), 5, 30)._replace(label="stamp")
    across = mirrored([moved([text, spot])], 20)
    assert bounds(across).right == pytest.approx(40 - bounds(text).x)
    assert all(matrix[0] == 1 for _, matrix in walk(across))
    assert [item.transform[4] for item, _ in walk(across) if getattr(item, "label", "") == "stamp"] == [35]
