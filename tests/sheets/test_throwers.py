"""Whatever the kit holds in place of dice has their odds."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from boardgen.drawing.scene import Shape
from boardgen.drawing.shapes import apply, bounds, walk
from boardgen.model.dice import Dice
from boardgen.model.throwers import thrower
from boardgen.sheets.context import make_context
from boardgen.sheets.tokens import needs, token_sheets
from boardgen.sheets.tokens.throwing.draw_piles import pile_sheets
from support.pieces import A4, LETTER, labelled
from support.reading import game

PAINTED = "length: 30\nplayers: 2\npaint: [red, blue]\nsquares: {9: {name: Cake, icon: 🎂}}\n"


def spans(pages):
    """Each sector's face, and the angles at which it begins and ends, from its outline on the page."""
    for group, matrix in labelled(pages, "sector"):
        shape, place = next((item, place) for item, place in walk(group, matrix) if isinstance(item, Shape))
        hub, first, *_, last = (complex(*apply(place, step[1:])) for step in shape.outline if len(step) == 3)
        begins, ends = (math.degrees(math.atan2((each - hub).imag, (each - hub).real)) % 360 for each in (first, last))
        yield group.label.partition(":")[2], begins, ends


@pytest.mark.parametrize(
    "ways",
    [
        dict.fromkeys("123456", 1),
        {"1": 3, "2": 2, "5": 1},
        {"red": 8, "blue": 8, "red red": 2, "Cake": 1},
        {"red": 40, "2": 1},
    ],
)
def test_a_spinners_angles_are_the_odds(ways):
    faces = ", ".join(f"{face}: {count}" for face, count in ways.items())
    found = list(spans(token_sheets(make_context(game(f"{PAINTED}play_with: spinner\ndice: {{{faces}}}")), 20)))
    angles = Counter()
    for (face, begins, ends), (_, following, _) in zip(found, [*found[1:], found[0]], strict=True):
        angles[face] += (ends - begins) % 360
        assert (following - ends + 180) % 360 == pytest.approx(180)
    assert angles == pytest.approx({face: 360 * count / sum(ways.values()) for face, count in ways.items()})
    assert len(found) <= 12


def test_any_thing_has_the_odds_of_its_dice():
    random, kinds = Random(1), set()
    for _ in range(300):
        faces = tuple(sorted(random.choices(range(random.randint(2, 5)), k=random.choice([2, 3, 4, 5, 6, 8, 16]))))
        thing = thrower(Dice(1, faces), random.choice([None, "dice", "spinner", "cards", "sticks", "sticks"]))
        falls = thing.faces
        if thing.kind == "flat_sticks":
            falls = [thing.faces[sum(sides)] for sides in product((0, 1), repeat=thing.count)]
        for face in {*faces, *falls}:
            assert Fraction(falls.count(face), len(falls)) == Fraction(faces.count(face), len(faces))
        kinds.add(thing.kind)
    assert len(kinds) == 6


@pytest.mark.parametrize(
    ("dice", "sticks", "sides", "rows"),
    [("4d[0, 1]", 4, 0, 0), ("{1: 4, 2: 6, 3: 4, 4: 1, 5: 1}", 4, 0, 5), ("2d4", 2, 8, 0), ("d3", 1, 6, 0)],
)
def test_sticks(dice, sticks, sides, rows):
    ctx = make_context(game(f"length: 30\nplay_with: sticks\ndice: {dice}"))
    pages = token_sheets(ctx, 20)
    assert [len(labelled(pages, each)) for each in ("stick", "side", "fall")] == [sticks, sides, rows]
    assert ctx.warnings == []


@pytest.mark.parametrize("asked", ["dice", "sticks"])
def test_what_cannot_have_the_odds_is_reported_at_its_line(asked):
    ctx = make_context(game(f"length: 30\ndice: d5\nplay_with: {asked}"))
    assert len(labelled(token_sheets(ctx, 20), "spinner")) == 1
    [warning] = ctx.warnings
    assert (warning.code, warning.where.line) == ("other-dice", 3)
    assert "`spinner` or `cards`" in warning.suggestion


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_pile_has_a_card_for_each_face_and_a_back_behind_each(paper):
    ctx = make_context(game(PAINTED + "play_with: cards\ndice: {red: 16, blue: 16, red red: 2, Cake: 1}"), paper=paper)
    cards = Counter(group.label for group, _ in labelled(token_sheets(ctx, 20), "drawn"))
    assert cards == {"drawn:red": 16, "drawn:blue": 16, "drawn:red red": 2, "drawn:Cake": 1}
    assert needs(ctx) == ["2 pawns", "35 cards to move by"]
    assert not labelled(token_sheets(ctx, 20, piles=False), "drawn")
    front, back = pile_sheets(ctx)
    for (card, here), (emblem, there) in zip(labelled([front], "drawn"), labelled([back], "back"), strict=True):
        face, behind = bounds(card, here), bounds(emblem, there)
        assert paper[0] - behind.centre[0] == pytest.approx(face.centre[0], abs=0.5)
        assert face.y < behind.y < behind.bottom < face.bottom


def test_the_rival_has_a_pawn_and_small_hands_get_large_ones():
    ctx = make_context(game("length: 12\nplayers: 4\nwin: together\nrival: {name: Fox, length: 6, moves_on_throw: 1}"))
    [(rival, place)] = labelled(token_sheets(ctx, 40), "rival")
    assert bounds(rival, place).width >= 28
    assert needs(ctx) == ["4 pawns", "1 pawn for the Fox", "1 die"]
