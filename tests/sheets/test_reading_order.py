"""The sheets of a language that reads from the right are those of any other, mirrored."""

import pytest

from boardgen.drawing.scene import Group
from boardgen.drawing.shapes import bounds, walk
from boardgen.model.facts import Facts
from boardgen.printing.kit import PrintOptions, make_kit
from boardgen.reading.load import load
from support.reading import write

GAME = """\
length: 12
theme: school
wording: way.yaml
squares: {3: {ask: true}, 5: {name: Bridge, icon: bridge, go_to: 9}, 7: {miss_turns: 1}}
questions: [{question: Who says moo, answer: Cow, picture: 🐄}]
"""


@pytest.fixture(scope="module")
def both_ways(tmp_path_factory):
    def documents(direction):
        files = {"mine.yaml": GAME, "way.yaml": f"language: en\ngrammar.direction: {direction}\n"}
        game = load(write(tmp_path_factory.mktemp(direction), files))
        return make_kit(game, Facts(), PrintOptions(paper="a4")).documents

    return documents("ltr"), documents("rtl")


def boxes(page, label):
    return [bounds(item, matrix) for item, matrix in walk(page.items) if getattr(item, "label", None) == label]


@pytest.mark.parametrize(
    ("document", "label", "within"),
    [
        ("rules", "pictured", None),
        ("rules", "sample", None),
        ("answers", "answer:1", None),
        ("tokens", "ruler", None),
        ("board", "entry", "legend"),
    ],
)
def test_parts_stand_across_from_their_usual_places(both_ways, document, label, within):
    usual, turned = (documents[document][0] for documents in both_ways)
    axis = boxes(usual, within)[0].centre[0] if within else usual.width / 2
    expected = [2 * axis - box.right for box in boxes(usual, label)]
    assert expected and [box.x for box in boxes(turned, label)] == pytest.approx(expected, abs=0.01)


def test_no_picture_is_flipped_and_the_track_stays_where_it_is(both_ways):
    def facing(documents):
        items = [item for pages in documents.values() for page in pages for item in page.items]
        return [(m[0] * each.transform[0] > 0) for each, m in walk(items) if isinstance(each, Group) and each.source]

    assert facing(both_ways[0]) == facing(both_ways[1]) != []
    usual, turned = (boxes(documents["board"][0], "square::5") for documents in both_ways)
    assert usual == turned != []
