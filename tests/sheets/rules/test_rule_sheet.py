"""The rule sheet on paper."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.drawing.plane import PT
from boardgen.drawing.scene import Group, Run
from boardgen.drawing.shapes import bounds, groups, scale_of, walk
from boardgen.model.facts import Facts
from boardgen.reading.load import load
from boardgen.resources import languages, shipped_games
from boardgen.sheets.context import make_context
from boardgen.sheets.rules import rule_sheets
from boardgen.sheets.rules.flow import Band, Slab, pour
from boardgen.sheets.tokens import needs
from boardgen.wording.rulebook import write_rulebook
from support.pages import text_of
from support.reading import game

A4, LETTER = (210, 297), (215.9, 279.4)
FACTS = Facts(minutes={2: 9, 6: 22}, stalemate_players=(2,))


def sheets(source, **options):
    ctx = make_context(source, FACTS, **options)
    return ctx, rule_sheets(ctx, needs(ctx))


def runs(page):
    return [(item, matrix) for item, matrix in walk(page.items) if isinstance(item, Run) and item.text.strip()]


def assert_whole(ctx, pages):
    """Every rule is printed, inside the margins, and no two lines of it run into each other."""
    printed = "".join(text_of(page.items[:-1]) for page in pages).replace(" ", "").replace("-", "")
    for part in write_rulebook(ctx.words, ctx.facts).parts:
        for rule in (rule for section in part.sections if section.key != "needs" for rule in section.rules):
            assert "".join(rule.text.split()).replace("-", "") in printed
    for page in pages:
        box = bounds(page.items[1:])
        assert min(box.x, box.y, page.width - box.right, page.height - box.bottom) >= 6
        assert bounds(page.items[-2]).bottom <= bounds(page.items[-1]).y
        assert not [group.finding for group in groups(page.items) if group.finding]
        lines = [bounds(run, matrix) for run, matrix in runs(page)]
        lines = [line.inset(0.2, line.height / 4) for line in lines]
        assert not [
            (a, b)
            for a, b in combinations(lines, 2)
            if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
        ]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", [A4, LETTER])
def test_goose_fits_one_page_in_type_of_nine_points(language, paper):
    ctx, (page,) = sheets(load("goose"), language=language, paper=paper)
    share = ctx.words.say("rules.meet.share").split()[0]
    sizes = [run.size * scale_of(matrix) / PT for run, matrix in runs(page) if run.text.startswith(share)]
    assert max(sizes) >= 8.99
    assert (page.width, page.height, page.bookmark) == (*paper, ctx.words.say("rules.sheet"))


@pytest.mark.parametrize("name", shipped_games())
def test_shipped_games_in_german(name):
    assert_whole(*sheets(load(name), language="de", paper=LETTER))


@pytest.mark.parametrize("paper", [(105, 148), (148, 210), (297, 420), (215.9, 355.6), (100, 400)])
def test_any_paper(paper):
    assert_whole(*sheets(load("goose"), paper=paper))


def test_long_rules_flow_over_numbered_pages():
    squares = "".join(f"  {n}: {{name: Place {n}, miss_turns: {n % 5 + 1}}}\n" for n in range(2, 70))
    story = " ".join(f"word{n}" for n in range(900))
    ctx, pages = sheets(game(f"length: 80\nstory: {story}\nsquares:\n{squares}  75: {{move: 1, story: {story}}}"))
    assert_whole(ctx, pages)
    assert f"page 3 of {len(pages)}" in text_of(pages[2].items)
    assert text_of([item for page in pages for item in page.items]).count("word899") == 2


def test_users_text_stays_text():
    typed = "3 < 5 & <b> {{ x }} {% y %} [red] $2 it’s"
    source = f"length: 20\ntitle: '{typed}'\nrulings: ['{typed}']\ncounters: {{a: {{start: 1, name: '{typed}'}}}}\n"
    _, (page,) = sheets(game(source + f"squares: {{5: {{name: '{typed}', text: '{typed}', story: '{typed}'}}}}"))
    assert text_of(page.items[:2]).count(typed) == 6


def test_a_character_that_cannot_be_drawn_is_reported_at_its_line():
    ctx, _ = sheets(game("length: 20\nrulings:\n  - 鵞"))
    assert [where.line for where in ctx.lettering.missing.values()] == [3]


def test_a_variants_changes_are_tagged():
    _, (page,) = sheets(game("extends: goose\nsquares: {19: {miss_turns: 1}, 21: {roll_again: 1}}"))
    assert [text_of(group) for group in groups(page.items) if group.label == "mark"] == ["CHANGED", "NEW"]


SLABS = st.lists(st.tuples(st.floats(1, 40), st.floats(0, 5), st.sampled_from(["opening", "body"])), max_size=25)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.booleans(), SLABS), max_size=4), st.sampled_from([1, 2]))
def test_every_slab_is_placed_once_in_order_and_on_its_page(plans, columns):
    drawn, slabs = [], []

    def slab(height, gap, role):
        number = len(slabs)
        slabs.append(Slab(height, lambda x, y: drawn.append((number, y + height)) or (), gap, role))
        return slabs[-1]

    bands = [Band([slab(6, 3, "heading")] if headed else [], [slab(*each) for each in plan]) for headed, plan in plans]
    for leaf in pour(bands, columns, 100, 150):
        before = len(drawn)
        list(leaf.draw(80, 7, 0, lambda box: Group(())))
        assert all(bottom <= leaf.room + 1e-6 for _, bottom in drawn[before:])
    assert [number for number, _ in drawn] == list(range(len(slabs)))
