"""The page of odds, drawn from figures that are given here."""

from dataclasses import replace

import pytest

from boardgen.analysis.report import Comparison, Odds, Report
from boardgen.drawing.color import darkness
from boardgen.drawing.scene import Shape
from boardgen.drawing.shapes import bounds, walk
from boardgen.problems import Finding
from boardgen.resources import languages
from boardgen.sheets.context import make_context
from boardgen.sheets.odds import odds_sheet
from support.boards import area, game_from, labelled
from support.pages import text_of

ODDS = Odds(
    players=2,
    seats=None,
    method="exact",
    wins=(0.523, 0.377),
    draw=0.1,
    unfinished=0,
    margin=0,
    mean_turns=3,
    median_turns=3,
    turns_90=4,
    mean_throws=3,
    minutes=7,
    lengths=(0.1, 0.2, 0.4, 0.3),
    landings={"": {2: 0.5, 5: 2.0, 7: 1.0}},
    stalemate=0,
    chain_once=0,
)
BASE = Comparison(title="Old", odds=(replace(ODDS, minutes=11, wins=(0.45, 0.45)),), summary=())
REPORT = Report(findings=(), odds=(ODDS,), base=BASE)


@pytest.fixture
def game(tmp_path):
    return game_from(tmp_path, "title: New\nlength: 12")


def test_busier_squares_are_darker(game):
    page = odds_sheet(make_context(game), REPORT)
    fills = [
        next(item.fill for item, _ in walk(labelled(page.items, f"square::{number}")) if isinstance(item, Shape))
        for number in (1, 2, 7, 5)
    ]
    assert sorted(set(fills), key=darkness) == fills


def test_the_figures_and_the_comparison_are_printed(game):
    text = text_of(odds_sheet(make_context(game), REPORT).items)
    for wanted in ("52.3%", "37.7%", "draw", "within 3 turns", "exact", "11 min → 7 min", "45.0% → 52.3%", "2.0 times"):
        assert wanted in text


def test_sampled_odds_are_never_called_exact(game):
    report = Report(findings=(), odds=(replace(ODDS, method="sampled", margin=0.019),))
    text = text_of(odds_sheet(make_context(game), report).items)
    assert "Sampled, to within 1.9 points" in text and "exact" not in text


@pytest.mark.parametrize("language", languages())
def test_the_parts_keep_apart_and_on_the_page(game, language):
    page = odds_sheet(make_context(game, paper=(215.9, 279.4), language=language), REPORT)
    parts = [area(labelled(page.items, name)) for name in ("heat-map", "lengths", "seats", "changes", "footer")]
    assert not any(part.intersects(other) for index, part in enumerate(parts) for other in parts[:index])
    ink = bounds(page.items)
    assert min(ink.x, ink.y, page.width - ink.right, page.height - ink.bottom) >= 6


def test_a_game_that_never_ends_still_gets_its_page(game):
    endless = replace(
        ODDS, wins=(0, 0), draw=0, unfinished=1, lengths=(), median_turns=None, turns_90=None, landings={}
    )
    fault = Finding(code="unwinnable", message="Nobody can win.")
    for odds in ((), (endless,)):
        text = text_of(odds_sheet(make_context(game), Report(findings=(fault,), odds=odds)).items)
        assert "not playable" in text and ("No game ever ends" in text) == bool(odds)
