"""Answers on cards, topics, levels, what a class shares, and the blank kit."""

import re
from collections import Counter

import pytest

from boardgen.drawing.shapes import bounds
from boardgen.model.dice import Dice
from boardgen.model.facts import Facts
from boardgen.model.question_places import answers_place
from boardgen.printing.classroom.levels import level_sets
from boardgen.printing.classroom.shared_sheets import piece_sheets
from boardgen.printing.classroom.versions import versions
from boardgen.printing.kit import PrintOptions, make_kit
from boardgen.problems import GameError, UsageError
from boardgen.reading.load import load
from boardgen.sheets.blank.tally_sheet import chances
from boardgen.sheets.cards.card_pages import card_sheets
from boardgen.sheets.context import make_context
from boardgen.sheets.teacher.answer_key import answer_sheets
from support.pages import text_of
from support.pieces import labelled
from support.reading import game

ROWS = [
    f"{{question: Ask{n}, answer: Told{n}, topic: T{n % 2}, level: {'hard' if n > 4 else 'easy'}}}" for n in range(1, 9)
]


def quiz(more="", squares="{3: {ask: true}}", rows=ROWS):
    return game(f"length: 12\nsquares: {squares}\nquestions: [{', '.join(rows)}]\n{more}")


def kit_of(game, **options):
    return make_kit(game, Facts(), PrintOptions(paper="a4", **options))


def words(pages):
    return " ".join(text_of(page.items) for page in pages)


def only(page, label):
    ((group, matrix),) = [each for each in labelled([page], label) if each[0].label == label]
    return text_of(group), bounds(group.items, matrix)


def test_a_card_has_its_own_answer():
    (page,) = card_sheets(make_context(quiz("print_answers: card")))
    assert all(f"Told{n}" in only(page, f"card:{n}")[0] for n in range(1, 9))


def test_an_answer_on_the_back_lies_behind_its_question():
    front, back = kit_of(quiz("print_answers: back")).documents["cards"]
    assert "Told" not in words([front])
    for n in range(1, 9):
        (_, card), (told, answer) = only(front, f"card:{n}"), only(back, f"back:{n}")
        assert f"Told{n}" in told and card.centre[0] == pytest.approx(210 - answer.centre[0], abs=1)
        assert card.y < answer.y < answer.bottom < card.bottom


def test_an_answer_to_fold_lies_below_its_question():
    (page,) = card_sheets(make_context(quiz("print_answers: fold\ncard_size: 60x40mm")))
    for n in range(1, 9):
        card, answer = only(page, f"card:{n}")[1], only(page, f"back:{n}")[1]
        assert card.width == pytest.approx(60 - 4.4, abs=0.5)
        assert card.x < answer.x and card.bottom < answer.y < answer.bottom < card.bottom + 40


def test_a_shipped_games_answers_on_cards_do_not_pass_to_other_questions():
    assert answers_place(game("extends: quiz-trail")) == "card"
    assert answers_place(game("extends: quiz-trail\nquestions: [{question: a, answer: b}]")) == "key"


@pytest.mark.parametrize("line", ["print_answers: card", "card_size: large"])
def test_keys_for_cards_say_when_there_are_none(line):
    assert [each.code for each in quiz(line, squares="{}").warnings] == ["ignored"]


def test_a_card_size_must_be_usable():
    with pytest.raises(GameError, match="card_size"):
        quiz("card_size: 5x5mm")


def test_cards_come_pile_by_pile_and_the_key_names_the_topics():
    ctx = make_context(quiz())
    assert re.findall(r"Ask(\d)", words(card_sheets(ctx))) == list("13572468")
    assert only(answer_sheets(ctx)[0], "topics")[0].split() == ["T1", "T0"]


def test_a_short_list_repeats_evenly_and_never_twice_running():
    (ctx,) = versions(make_context(quiz("repeat_questions: true", "{}", ["a", "b", "c"])), 1, None)
    order = "".join(str(each.question) for each in ctx.game.questions)
    assert sorted(Counter(order).values()) == [3, 4, 4] and not re.search(r"(.)\1", order)


def test_each_group_gets_its_level_and_only_the_teacher_can_tell():
    teacher, rules, *pages = kit_of(
        quiz(), pupils=12, levels="hard,easy,hard", group_keys=True, shared_rules=True
    ).documents["class"]
    assert "K: hard" in words([teacher]) and "R: easy" in words([teacher])
    assert "The aim" in words([rules]) and not re.search("The aim|easy|hard", words(pages))
    for group, wanted in enumerate(["5678", "1234", "5678"], 1):
        own = words([page for page in pages if f"Group {group}" in words([page])])
        assert set(re.findall(r"Ask(\d)", own)) == set(re.findall(r"Told(\d)", own)) == set(wanted)


def test_levels_part_only_a_class_and_must_exist():
    ctx = make_context(quiz())
    assert [len(level_sets(ctx, *asked)[0]) for asked in [(None, 0), (None, 3), (["mixed"], 3)]] == [1, 2, 1]
    with pytest.raises(UsageError, match="easy, hard"):
        level_sets(ctx, ["esay"], 3)


def test_a_level_borrows_a_topic_that_it_lacks():
    ctx = make_context(
        quiz(squares="{3: {ask: {topic: T2}}, 5: {ask: true}}", rows=[*ROWS, "{question: x, topic: T2, level: hard}"])
    )
    assert all("x" in [str(q.question) for q in each.ctx.game.questions] for each in level_sets(ctx, None, 2)[0])
    assert [each.code for each in ctx.warnings] == ["doubtful"]


def test_pieces_that_take_over_half_a_sheet_are_packed_together():
    ctx = make_context(game("length: 30\ndice: 2d6"))
    alone, sheets = piece_sheets(ctx, [4], 20), piece_sheets(ctx, [4] * 6, 20)
    assert len(sheets) < 6 * len(alone)
    marks = Counter(re.findall(r"G\d", words(page for _, page in alone)))["G1"]
    assert all(words(page for _, page in sheets).count(f"G{n}") >= marks for n in range(1, 7))
    assert all(bounds(page.items).bottom < 297 - 6 for _, page in sheets)


def test_a_blank_kit_keeps_only_track_and_dice():
    kit = kit_of(load("goose"), blank=True)
    assert set(kit.documents) == {"board", "rules", "tokens", "cards", "kit"}
    assert not re.search("Goose|Bridge|Inn", words(kit.documents["kit"]))
    assert set(re.findall(r"\d+", words(kit.documents["board"]))) >= {str(n) for n in range(1, 64)}
    assert re.findall(r"\d+", only(kit.documents["rules"][1], "tally")[0]) == [str(n) for n in range(2, 13)]


def test_many_totals_share_columns():
    odds = chances(Dice(1, tuple(range(1, 101))))
    assert list(odds)[:2] == ["1–5", "6–10"] and list(odds.values()) == pytest.approx([0.05] * 20)
