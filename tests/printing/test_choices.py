"""Choices on cards, in squares and in the key."""

import re

import pytest

from boardgen.drawing.shapes import bounds, groups
from boardgen.printing.classroom.versions import versions
from boardgen.sheets.cards.card_pages import card_sheets
from boardgen.sheets.context import make_context
from boardgen.sheets.teacher.answer_key import answer_sheets
from support.pages import text_of
from support.reading import game

ASK = "squares: {3: {ask: true}}"


def context(*questions, more=ASK):
    return make_context(game(f"length: 12\n{more}\nquestions:" + "".join(f"\n  - {{{each}}}" for each in questions)))


def test_each_versions_key_names_the_letter_on_its_card():
    ctx = context(*(f"question: Q{n}, choices: [x{n}, hit{n}, y{n}, z{n}], answer: B" for n in range(6)))
    keys = []
    for each in versions(ctx, 3, None):
        printed = [group for group in groups(card_sheets(each)[0].items) if (group.label or "").startswith("choice:")]
        on_cards = {re.search(r"hit\d", words)[0]: g.label[-1] for g in printed if "hit" in (words := text_of(g))}
        keys.append(
            {hit: letter for letter, hit in re.findall(r"([A-D])\)\s*(hit\d)", text_of(answer_sheets(each)[0].items))}
        )
        assert (len(printed), len(on_cards), keys[-1]) == (24, 6, on_cards)
    assert keys[0] != keys[1] != keys[2]


@pytest.mark.parametrize("choices", ["[True, False]", "[x, y, All of the above]", "[x, y, A und B]", "[x, y, Beide]"])
def test_some_choices_keep_their_order(choices):
    ctx = context(*(f"question: Q{n}, choices: {choices}, answer: A" for n in range(8)))
    assert versions(ctx, 1, 5)[0].game.questions == ctx.game.questions


def test_the_right_choice_is_not_always_printed_first():
    ctx = context(*(f"question: Q{n}, choices: [x, y, z], answer: A" for n in range(8)))
    assert len({each.right for each in versions(ctx, 1, None)[0].game.questions}) > 1


@pytest.mark.parametrize(("choices", "fits"), [("[7, 9]", True), ("[" + "many long words " * 30 + ", 9]", False)])
def test_choices_in_squares_only_if_they_fit(choices, fits):
    ctx = context(f"question: Odd, choices: {choices}", more="")
    (only,) = versions(ctx, 1, None)[0].game.questions
    assert str(only.question) == ("Odd\nA)\xa07\nB)\xa09" if fits else "Odd")
    assert ["ask: true" in each.suggestion for each in ctx.warnings] == [True] * (not fits)


def test_a_picture_alone_is_larger_than_one_beside_words():
    cards = {g.label: g for g in groups(card_sheets(context("picture: 🍎", "question: What, picture: 🍎"))[0].items)}
    alone, beside = (bounds(cards[label].items[2]).height for label in ("card:1", "card:2"))
    assert alone > 1.4 * beside
