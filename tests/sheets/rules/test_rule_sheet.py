"""The rule sheet on paper."""

import re
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.drawing.plane import PT
from boardgen.drawing.scene import Group, Run
from boardgen.drawing.shapes import bounds, groups, scale_of, walk
from boardgen.model.facts import Facts
from boardgen.reading.load import load
from boardgen.resources import languages
from boardgen.sheets.board import board_sheet
from boardgen.sheets.context import make_context
from boardgen.sheets.rules import rule_sheets
from boardgen.sheets.rules.flow import Band, Slab, pour
from boardgen.sheets.tokens import token_sheets
from boardgen.wording.rulebook import write_rulebook
from support.pages import text_of
from support.reading import game

A4, LETTER = (210, 297), (215.9, 279.4)
FACTS = Facts(minutes={2: 9, 6: 22}, stalemate_players=(2,))


@cache
def board_of(source):
    return board_sheet(make_context(source), 297, 210)


def sheets(source, one_page=False, **options):
    ctx = make_context(source, FACTS, **options)
    return ctx, rule_sheets(ctx, board_of(source), one_page=one_page)


def examples(pages):
    labels = [group.label or "" for page in pages for group in groups(page.items)]
    return [label.removeprefix("example:") for label in labels if label.startswith("example:")]


def without_cut_outs(items):
    for item in items:
        if not isinstance(item, Group) or item.source:
            yield item
        elif item.label not in ("cut-out", "sample", "count"):
            yield item._replace(items=tuple(without_cut_outs(item.items)))


def runs(page):
    items = walk(without_cut_outs(page.items))
    return [(item, matrix) for item, matrix in items if isinstance(item, Run) and item.text.strip()]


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


@pytest.mark.parametrize(("language", "paper"), [("en", A4), *((language, LETTER) for language in languages())])
def test_goose_fits_one_page_in_type_of_eight_points(language, paper):
    ctx, (page,) = sheets(load("goose"), one_page=True, language=language, paper=paper)
    # The opening throws name square 53, and its digits print even where no font has the language's letters.
    sizes = [run.size * scale_of(matrix) / PT for run, matrix in runs(page) if "53" in run.text]
    assert min(sizes) >= 8.19
    assert (page.width, page.height, page.bookmark) == (*paper, ctx.words.say("rules.sheet"))


@pytest.mark.parametrize("name", ["goose", "ducats", "ur", "rainy-day", "fox-wood", "quiz-trail"])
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
    ctx, _ = sheets(game("length: 20\nrulings:\n  - \ue9a1"))
    assert [where.line for where in ctx.lettering.missing.values()] == [3]


def test_a_variants_changes_are_tagged():
    _, (page, _) = sheets(game("extends: goose\nsquares: {19: {miss_turns: 1}, 21: {roll_again: 1}}"))
    assert [text_of(group) for group in groups(page.items) if group.label == "mark"] == ["CHANGED", "NEW"]


def test_goose_has_its_examples_on_a_second_page():
    _, (first, second) = sheets(load("goose"))
    assert examples([first]) == []
    assert examples([second])[:4] == ["bounce", "chain", "rescue", "after_bounce"]


def test_spare_room_on_one_page_goes_to_examples():
    _, pages = sheets(game("length: 30\nfinish: bounce\nsquares: {5: {go_to: 9}}"), one_page=True)
    assert len(pages) == 1
    assert examples(pages) == ["bounce", "shortcut"]


def test_the_order_of_a_leaflet_with_two_tracks():
    source = "length: 12\nfinish: exact\ntracks: {a: {name: High road}, b: {name: Low road}}\nsummary: A short hop\n"
    _, pages = sheets(game(source + "notes: [Losers wash up.]\nrulings: [No sulking.]"))
    printed = " ".join(text_of(page.items) for page in pages).replace("\xa0", " ")
    order = ["Be the first to reach square 12.", "A short hop", "What you need", "Setting up", "High road", "Low road"]
    order += ["How to win", "Losers wash up.", "Examples", "No sulking."]
    for words in order:
        _, found, printed = printed.partition(words)
        assert found == words


@pytest.mark.parametrize(
    ("source", "language", "summary"),
    [
        ("length: 20\nsummary: Mine", "en", "Mine"),
        ("length: 20\nsummary: Mine", "de", "Mine"),
        ("length: 20\ntitle: {en: Race, de: Rennen}\nsummary: Mine", "de", ""),
        ("length: 20\ntitle: {en: Race, de: Rennen}\nsummary: {en: Mine, de: Meins}", "de", "Meins"),
        ("extends: goose\nsquares: {31: null}", "en", ""),
        ("extends: goose\nsummary: Mine", "en", "Mine"),
    ],
)
def test_a_summary_is_the_games_own_and_in_the_sheets_language(source, language, summary):
    ctx = make_context(game(source), language=language)
    assert write_rulebook(ctx.words, FACTS).summary == summary


def test_the_pieces_are_pictured_with_the_token_sheets_drawings():
    ctx, pages = sheets(game("length: 20\njokers: [2, 3]\ncounters: {coin: 2}\nplayers: 2"))
    samples = [group for group in groups(pages[0].items) if group.label == "sample"]
    assert len(samples) == len(["board", "pawns", "die", "jokers", "coins"])
    shown = {group.key: group.items for group in groups(samples) if group.key and not group.source}
    printed = {group.key: group.items for page in token_sheets(ctx, 20) for group in groups(page.items)}
    assert {key.partition(":")[0] for key in shown} >= {"pawn", "joker", "counter"}
    assert all(printed[key] == items for key, items in shown.items())


def test_a_picture_counts_the_steps_on_the_boards_own_squares():
    _, pages = sheets(game("length: 30\nfinish: bounce"))
    [picture] = [group for page in pages for group in groups(page.items) if group.label == "example:bounce"]
    told = re.search(r"on square (\d+) and throw (\d).*back to square (\d+)", " ".join(text_of(picture).split()))
    origin, throw, end = map(int, told.groups())
    assert end == 30 - (origin + throw - 30)
    parts = list(groups(picture.items))
    assert [text_of(group) for group in parts if group.label == "count"] == [str(n + 1) for n in range(throw)]
    assert {f"square::{n}" for n in range(min(origin, end), 31)} <= {group.label for group in parts}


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
