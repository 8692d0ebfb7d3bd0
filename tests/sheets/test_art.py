"""The rules that our own drawings keep."""

import re
from xml.etree.ElementTree import fromstring

import pytest
import yaml

from boardgen.drawing.pictures.fitted import aspect, picture
from boardgen.drawing.plane import Box
from boardgen.drawing.shapes import bounds
from boardgen.icons import own_icons
from boardgen.model.text import Icon
from boardgen.resources import TEMPLATES

ART = TEMPLATES / "art"
FILES = sorted(ART.glob("*/*.svg"))
PALETTE = yaml.safe_load((ART / "palette.yaml").read_text(encoding="utf-8"))
MANUAL = "".join((TEMPLATES.parent / "docs" / page).read_text("utf-8") for page in ("pictures.md", "themes.md"))


def test_drawings_are_plain_paths_in_the_shared_palette():
    assert len(set(PALETTE.values())) == len(PALETTE)
    for path in FILES:
        for element in fromstring(path.read_bytes()).iter():
            assert element.tag.partition("}")[2] in ("svg", "g", "path"), path
            assert element.get("class") in (None, "mark", "backdrop"), path
            assert {element.get("fill"), element.get("stroke")} <= {None, "none", *PALETTE.values()}, path


def test_drawings_fill_their_boxes_and_stay_inside():
    for path in FILES:
        icon = Icon(path.stem, "own", (path,))
        box = Box(0, 0, 100 * aspect(icon), 100)
        drawn, slack = bounds(picture(icon, box)), max(box.width, box.height) / 100
        assert min(drawn.x, drawn.y, box.right - drawn.right, box.bottom - drawn.bottom) > -slack, path
        assert max(drawn.width / box.width, drawn.height / box.height) > 0.75, path


def test_no_two_geese_of_the_classic_board_are_alike():
    assert len({path.read_bytes() for path in own_icons()["goose"]}) >= 13


@pytest.mark.parametrize("name", ["pawn", "goose-pawn", "rocket", "token"])
def test_pieces_have_a_part_in_their_owners_colour(name):
    assert PALETTE["key"] in own_icons()[name][0].read_text(encoding="utf-8")


def test_the_manual_names_every_drawing():
    named = set(re.findall(r"`([\w-]+)/?`", MANUAL))
    assert {path.name.partition(".")[0] for path in FILES} <= named
