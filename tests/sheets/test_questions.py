"""Questions in squares, on cards and in the key."""

import math

import pytest

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Run
from boardgen.drawing.shapes import bounds, walk
from boardgen.reading.load import load
from boardgen.resources import languages
from boardgen.sheets.cards.card_pages import card_sheets
from boardgen.sheets.context import make_context
from boardgen.sheets.parts.placed_questions import misfit, placed_questions
from boardgen.sheets.teacher.answer_key import answer_sheets
from support import boards
from support.pages import text_of
from support.pieces import A4, A5, LETTER, cut_places, game_of, labelled, origin


def quiz(folder, count, squares="{}", more=""):
    questions = "".join(f"\n  - {{question: Ask{n}, answer: Reply{n}}}" for n in range(1, count + 1))
    return game_of(folder, f"length: 12\nsquares: {squares}\nquestions:{questions}\n{more}")


def test_questions_go_in_the_plain_squares_only(tmp_path):
    game = quiz(tmp_path, 8, "{2: {move: 3}, 4: Sing!, 6: {icon: star}, 7: {color: red}}")
    assert [number for _, number in placed_questions(game)] == [1, 3, 5, 7, 8, 9, 10, 11]
    assert misfit(game) is None


def test_too_few_questions_are_spread_out_and_said(tmp_path):
    ctx = make_context(quiz(tmp_path, 3))
    answer_sheets(ctx)
    assert [number for _, number in placed_questions(ctx.game)] == [2, 6, 10]
    assert [(each.code, each.where.line) for each in ctx.warnings] == [("too-few-questions", 3)]
    assert "8 squares" in ctx.warnings[0].message


def test_too_many_questions_are_said_and_listed(tmp_path):
    ctx = make_context(quiz(tmp_path, 13))
    text = text_of(answer_sheets(ctx)[0].items)
    assert "Not on the board Ask12 Reply12 Ask13 Reply13" in text
    assert [each.code for each in ctx.warnings] == ["too-many-questions"]


def test_cards_and_key_share_their_numbers_and_no_card_has_an_answer(tmp_path):
    ctx = make_context(quiz(tmp_path, 70, "{3: {ask: true}}"))
    cards = card_sheets(ctx, backs=True)
    assert [text_of(group) for group, _ in labelled(cards, "card")] == [f"Question Ask{n} {n}" for n in range(1, 71)]
    key = [text_of(group) for group, _ in labelled(answer_sheets(ctx), "answer")]
    assert key == [f"{n} Ask{n} Reply{n}" for n in range(1, 71)]
    assert not any("Reply" in text_of(page.items) for page in cards)
    assert not placed_questions(ctx.game) and not ctx.warnings


@pytest.mark.parametrize("paper", [A4, LETTER, A5])
def test_each_back_lands_on_its_card_even_with_drift(tmp_path, paper):
    game = quiz(tmp_path, 20, "{3: {ask: true}, 5: {draw: luck}}", "decks: {luck: [{move: 2, copies: 2}]}")
    pages = card_sheets(make_context(game, paper=paper), backs=True)
    upright, level = (sorted(places) for places in cut_places(pages[0])[0])
    width, height = upright[1] - upright[0], level[1] - level[0]
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert not labelled([back], "cuts")
        assert cut_places(front)[0][0] <= set(upright) and cut_places(front)[0][1] <= set(level)
        for card, emblem in zip(labelled([front], "card"), labelled([back], "back"), strict=True):
            safe, ink = Box(*origin(*card), width, height).inset(4), bounds(*emblem)
            assert safe.x <= paper[0] - ink.right and paper[0] - ink.x <= safe.right
            assert safe.y <= ink.y and ink.bottom <= safe.bottom
            assert text_of(card[0]).split()[0] == text_of(emblem[0]).split()[0]


@pytest.mark.parametrize("words", [10, 70, 300])
def test_a_long_question_gets_a_card_that_holds_it(tmp_path, words):
    question = " ".join(f"word{n}" for n in range(words))
    game = game_of(
        tmp_path, f"length: 12\nsquares: {{3: {{ask: true}}}}\nquestions: [{{question: {question}, answer: x}}]"
    )
    ctx = make_context(game)
    card, _ = labelled(card_sheets(ctx), "card")[0]
    assert question in text_of(card)
    assert min(item.size for item, _ in walk(card) if isinstance(item, Run)) >= 9 * 25.4 / 72 - 1e-6
    assert question in text_of(answer_sheets(ctx)[0].items)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_cards_shrink_a_little_to_save_a_sheet(tmp_path, paper):
    pages = card_sheets(make_context(quiz(tmp_path, 20, "{3: {ask: true}}"), paper=paper))
    assert (len(pages), len(labelled(pages, "card"))) == (1, 20)


def test_one_text_that_makes_every_card_large_is_named(tmp_path):
    ctx = make_context(quiz(tmp_path, 9, "{3: {ask: true}}", "  - {question: " + "word " * 350 + ", answer: x}"))
    card_sheets(ctx)
    assert [(each.code, each.where.line) for each in ctx.warnings] == [("large-cards", 13)]


def test_chance_cards_say_what_the_engine_does(tmp_path):
    text = "length: 20\nsquares: {5: {draw: luck}}\ndecks: {luck: [{text: 3 < 5 & <b>, move: -4, copies: 3}, Sing!]}"
    cards = [text_of(group) for group, _ in labelled(card_sheets(make_context(game_of(tmp_path, text))), "card")]
    assert ["3 < 5 & <b>" in card and "back 4 squares" in card for card in cards] == [True, True, True, False]
    assert cards[3] == "Luck Sing!"


def test_a_game_without_questions_has_no_cards_and_no_key():
    ctx = make_context(load("goose"))
    assert card_sheets(ctx) == answer_sheets(ctx) == []


def test_the_times_tables_are_right_and_fill_the_board():
    game = load("times-tables")
    assert misfit(game) is None
    sums = [sorted(map(int, str(each.question).split("×"))) for each in game.questions]
    assert [str(math.prod(pair)) for pair in sums] == [str(each.answer) for each in game.questions]
    assert len(set(map(tuple, sums))) == len(sums) == 30


@pytest.mark.parametrize("language", languages())
def test_the_quiz_is_whole_in_every_language_and_takes_two_sheets(language):
    game = load("quiz-trail")
    for part in ("question", "answer"):
        assert all(getattr(each, part).in_language(language) for each in game.questions)
    if language != "en":
        assert all(each.question.in_language(language) != each.question.in_language("en") for each in game.questions)
    assert len(card_sheets(make_context(game, language=language, paper=LETTER))) == 2


def test_the_key_lists_a_side_path_s_squares_under_its_name_and_by_the_numbers_on_the_board(tmp_path):
    text = "length: 6\npaths: {w: {name: Dark wood, from: 1, to: 4, length: 2}}\nquestions:\n"
    game = boards.game_from(tmp_path, text + "".join(f"  - {{question: Q{n}, answer: A{n}}}\n" for n in range(7)))
    (page,) = answer_sheets(make_context(game))
    said = " ".join(" ".join(boards.words(page.items)).split())
    assert "5 Q4 A4 Dark wood 1 Q5 A5 2 Q6 A6" in said
