import math
import re
from dataclasses import replace

import pytest

from boardgen.drawing.shapes import bounds
from boardgen.model.facts import Facts
from boardgen.model.handout import Handout
from boardgen.printing.classroom.sharing_out import group_sizes
from boardgen.printing.kit import PrintOptions, kit_pdf, make_kit
from boardgen.problems import UsageError
from boardgen.reading.load import load
from support.pages import pdf_texts, text_of
from support.pieces import game_of, labelled


def kit_of(game, **options):
    game = load(game) if isinstance(game, str) else game
    return make_kit(game, Facts(minutes={3: 9.0, 4: 12.4}), PrintOptions(paper="a4", **options))


def owners(page):
    """The groups whose name a page carries."""
    return {int(n) for group, _ in labelled([page], "group") for n in re.findall(r"\d+", text_of(group))}


@pytest.mark.parametrize(
    ("pupils", "wanted", "sizes"),
    [(28, 4, [4] * 7), (29, 4, [5] + [4] * 6), (27, None, [4] * 6 + [3]), (7, 6, [4, 3]), (5, 2, [3, 2]), (2, 4, [2])],
)
def test_groups_are_as_near_the_wish_as_can_be(pupils, wanted, sizes):
    assert group_sizes(load("times-tables"), pupils, wanted) == sizes


def test_groups_stay_in_the_player_range_or_the_teacher_is_told_what_works():
    base = load("times-tables")
    for least, most in [(1, 1), (1, 3), (2, 2), (3, 4), (4, 4), (5, 6), (2, 12)]:
        game = replace(base, min_players=least, max_players=most)
        possible = {0}
        for pupils in range(1, 40):
            if any(pupils - size in possible for size in range(least, most + 1)):
                possible.add(pupils)
                for wanted in (None, least, most):
                    sizes = group_sizes(game, pupils, wanted)
                    assert sum(sizes) == pupils and least <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
            else:
                with pytest.raises(UsageError, match="cannot be shared") as error:
                    group_sizes(game, pupils)
                advice = str(error.value).partition("It works with")[2]
                assert all(sum(group_sizes(game, int(n))) == int(n) for n in re.findall(r"\d+", advice))


def test_a_group_size_outside_the_range_is_refused():
    with pytest.raises(UsageError, match="2 to 6 players"):
        group_sizes(load("times-tables"), 28, 7)


def test_a_class_set_is_collated_marked_and_has_no_answers():
    kit = kit_of(replace(load("quiz-trail"), handout=Handout()), pupils=27, group_size=4)
    teacher, *pages = kit.documents["class"]
    last_owners = [max(owners(page)) for page in pages]
    assert last_owners == sorted(last_owners)
    assert len(pages) == 7 * (1 + 1 + 2) + 3  # board, rules and cards each; three groups' pieces share a sheet
    assert len(labelled(pages, "pawn")) == 27
    assert len(labelled(pages, "die")) == 7
    said = text_of(teacher.items)
    for words in ("6 groups of 4 and 1 group of 3", "32 sheets", "about 12 minutes", "7 ordinary dice", "2–5, 14"):
        assert words in said
    texts = pdf_texts(kit_pdf(kit, "class"))
    assert sum(text.count("G7") for text in texts) == 36 + 3 + 1  # on its cards, pawns and die
    assert not any("Armstrong" in text for text in [*texts, *pdf_texts(kit_pdf(kit))])
    assert "Armstrong" in pdf_texts(kit_pdf(kit, "answers"))[0]


def test_two_sided_puts_nothing_behind_boards_and_pieces():
    kit = kit_of("quiz-trail", pupils=8, backs=True, sheets=2)
    for name in ("kit", "class"):
        pages = kit.documents[name]
        for front, back in zip(pages[::2], pages[1::2], strict=True):
            assert front.items
            assert bool(labelled([front], "card")) == bool(labelled([back], "back")) == bool(back.items)
    assert all(owners(page) for page in pages[2:] if page.items)
    assert f"{len(pages) // 2} sheets" in text_of(pages[0].items)


def test_each_version_differs_and_agrees_with_its_own_key():
    kit = kit_of("times-tables", versions=3, pupils=16)
    orders = []
    for letter, board, key in zip("ABC", kit.documents["board"], kit.documents["answers"], strict=True):
        assert f"Version {letter}" in text_of(board.items) and f"Version {letter}" in text_of(key.items)
        orders.append([text_of(group).split() for group, _ in labelled([key], "answer")])
        texts = [(bounds(*found).centre, text_of(found[0])) for found in labelled([board], "text")]
        for number, *question, _ in orders[-1]:
            middle = bounds(*labelled([board], f"square::{number}")[0]).centre
            assert min(texts, key=lambda text: math.dist(text[0], middle))[1].split() == question
    assert orders[0] != orders[1] != orders[2] != orders[0]
    boards = [text_of(page.items) for page in kit.documents["class"] if labelled([page], "legend")]
    assert [re.search("Version (.)", text)[1] for text in boards] == ["A", "B", "C", "A"]


def test_the_seed_decides_the_shuffle(tmp_path):
    game = game_of(
        tmp_path, "length: 10\nquestions: [" + ", ".join(f"{{question: q{n}, answer: a}}" for n in range(9)) + "]"
    )
    keys = [kit_pdf(kit_of(game, versions=2, seed=seed), "answers") for seed in (1, 1, 2)]
    assert keys[0] == keys[1] != keys[2]


def test_versions_need_questions():
    with pytest.raises(UsageError, match="questions"):
        kit_of("goose", versions=2)


def test_ten_times_the_pupils_cost_less_than_three_times_the_bytes():
    small, large = (len(kit_pdf(kit_of("times-tables", pupils=n, ink="outline"), "class")) for n in (28, 280))
    assert large < 3 * small
