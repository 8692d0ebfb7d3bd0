"""Where an example's marks lie, and how the examples of a sheet differ."""

import math
from collections import Counter

import pytest

from boardgen.drawing.shapes import apply, bounds, groups
from boardgen.engine.events import Bet, Walked
from boardgen.sheets.board import board_sheet
from boardgen.sheets.context import make_context
from boardgen.sheets.rules.examples import Gallery
from boardgen.survey.examples import find_examples
from boardgen.wording import Wording
from boardgen.wording.captions import caption
from support.plain_text import caption_text
from support.reading import game

BUSY = "length: 50\nfinish: bounce\nmeet: swap\nsquares: {26: {move: 3}, 29: {move: -3}, 35: {miss_turns: 1}}\n"


def told(source, topic):
    [example] = [each for each in find_examples(source) if each.topic.key == topic]
    return example, " ".join(caption_text(caption(Wording(source, "en"), example)).split())


@pytest.mark.parametrize("layout", ["spiral", "winding"])
def test_the_nearest_square_to_a_count_or_a_pawn_is_its_own(layout):
    ctx = make_context(game(f"{BUSY}layout: {layout}"))
    board = board_sheet(ctx, 297, 210)
    gallery, cells = Gallery(ctx, board, None), board.layout.tracks[""].cells
    drawn = [item for slab in gallery.rows(gallery.count, 183, 2) for item in slab.draw(0, 0)]
    assert len(drawn) >= 4
    for picture, exhibit in zip(drawn, gallery._exhibits, strict=True):
        parts = list(groups([picture]))
        [piece] = [part for part in parts if part.label == "cut-out"]
        shown = [int(part.label[8:]) for part in parts if (part.label or "").startswith("square::")]
        centres = {square: apply(piece.transform, cells[square].centre) for square in shown}

        def under(label, parts=parts, centres=centres):
            marks = [bounds(part).centre for part in parts if part.label == label]
            return [min((math.dist(centre, mark), square) for square, centre in centres.items())[1] for mark in marks]

        steps = []
        for walk in dict.fromkeys(exhibit.example.play.all(Walked)):
            way = 1 if walk.steps > 0 else -1
            steps += [50 - abs(50 - walk.origin - way * n) for n in range(1, abs(walk.steps) + 1)]
        assert under("count") == steps
        assert max(shown) - min(shown) <= max(steps) - min(steps) + 7  # no other lane
        for seat, player in enumerate(exhibit.example.before.players):
            assert under(f"stands:{seat}") == [player.pawns[0].square]


def test_examples_differ_in_throw_and_place():
    examples = find_examples(
        game("length: 40\nmeet: bump\njokers: [2]\nfinish: exact\nsquares: {9: {miss_turns: 1}, 20: {roll_again: 1}}")
    )
    assert len(examples) == 5
    assert max(Counter(example.play.total for example in examples).values()) <= 2
    assert len({example.before.players[0].pawns[0].square for example in examples}) == 5


def test_placing_bets_shows_the_free_one_and_the_fee():
    source = game("length: 30\ncounters: {coin: 0}\nbets: true\nsquares: {6: {may_bet: {free: 1, fee: 2}}}")
    example, text = told(source, "lay_bet")
    assert text.endswith(
        "1 coin as a bet on square 7. You place 1 coin as a bet on square 8 and pay a fee of 2 coins for it."
    )
    assert [bet.square for bet in example.play.all(Bet)] == [7, 8]
    assert (example.before.players[0].purse, example.after.players[0].purse) == ((4,), (0,))


def test_a_walk_back_out_of_a_path_names_the_fork():
    _, text = told(
        game("length: 30\npaths: {wood: {from: 8, to: 20, length: 5, squares: {2: {move: -5}}}}"), "back_past_fork"
    )
    assert text.endswith("You move 5 back, along the path and past the fork on square 8, to square 5.")
