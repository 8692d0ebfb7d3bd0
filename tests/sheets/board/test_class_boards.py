"""Boards for a lesson: topics, and texts in the squares."""

import pytest
import shapely

from boardgen.drawing.scene import Group, Run, Shape
from boardgen.drawing.shapes import bounds, scale_of, walk
from boardgen.sheets.cards.card_contents import topic_piles
from boardgen.sheets.context import make_context
from support.boards import area, draw, faults, game_from, labelled, square
from support.pages import text_of

TOPICS = """
length: 10
finish: loop
win: all topics
questions: [{question: A, answer: B, topic: Animals}, {question: C, answer: D, topic: 🌻 Plants}]
squares: {2: {ask: {topic: animals}}, 5: {ask: {topic: 🌻 Plants}}}
"""


def pictures(item):
    return {each.source for each, _ in walk(item) if isinstance(each, Group) and each.source}


def first_fill(item):
    return next(each.fill for each, _ in walk(item) if isinstance(each, Shape))


def test_a_topic_looks_the_same_on_its_cards_squares_legend_entry_and_badge(tmp_path):
    game = game_from(tmp_path, TOPICS)
    ctx, board = make_context(game), draw(game)
    shown = zip(topic_piles(ctx).values(), (2, 5), labelled(board.page.items, "entry"), ctx.game.badges, strict=True)
    for pile, number, entry, badge in shown:
        assert first_fill(square(board, number)) == first_fill(entry) == badge.color == pile.color
        assert pictures(square(board, number)) == pictures(entry) == pictures(ctx.icon(pile.icon, bounds(entry)))
        assert badge.icon == pile.icon and text_of(entry).startswith(pile.name)
    assert "both badges" in text_of(labelled(board.page.items, "title"))


@pytest.mark.parametrize("layout", ["grid", "spiral"])
def test_sums_have_one_size_and_keep_clear_of_numbers_and_notches(tmp_path, layout):
    sums = ", ".join(f"{{question: {each}, answer: x}}" for each in ["2 × 3", "144 ÷ 12", "28 ÷ 7"] * 10)
    board = draw(game_from(tmp_path, f"{{length: 31, layout: {layout}, questions: [{sums}]}}"))
    texts = {n: labelled(square(board, n), "text")[0] for n in range(1, 31)}
    runs = [(each, matrix) for each, matrix in walk(list(texts.values())) if isinstance(each, Run)]
    sizes = [each.size * scale_of(matrix) for each, matrix in runs]
    assert max(sizes) - min(sizes) < 0.05 and faults(board) == []
    for n, text in texts.items():
        number, words = bounds(labelled(square(board, n), "number")), bounds(text)
        assert number.bottom <= words.y or words.bottom <= number.y
        notch = shapely.Point(board.layout.tracks[""].entries[n].point)
        assert area(text).distance(notch) > board.square_mm * 0.1


def test_a_protected_square_has_its_mark_on_any_board(tmp_path):
    board = draw(game_from(tmp_path, "{length: 10, meet: bump, protected: [4]}"))
    assert labelled(square(board, 4), "symbol:tower") and not labelled(square(board, 5), "symbol:tower")
    assert "Protected" in text_of(labelled(board.page.items, "legend"))
