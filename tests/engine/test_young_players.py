"""Colours and pictures, piles, winning together, head starts and finished rounds, as docs/format.md describes them."""

from collections import Counter
from math import comb

import pytest

from boardgen import UsageError, check
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.bots.autoplay import play
from boardgen.engine.events import Drew, Threw
from boardgen.engine.rules import Rules
from support.playing import game, played
from support.reading import refusal

# 1 red, 2 yellow, 3 blue, 4 Cake, 5 red, 6 blue (its own), 7 yellow, 8 blue, 9 red, 10 yellow, 11 blue, 12 red
COLOURS = """
length: 12
paint: [red, yellow, blue]
dice: {red: 2, yellow: 2, blue: 2, red red: 1, Cake: 1, 1: 1}
squares:
  4: {name: Cake}
  6: {color: blue}
"""
FOX = "length: 6\nwin: together\nrival: {name: Fox, length: 2, moves_on_throw: 1}\n"


@pytest.mark.parametrize(
    ("more", "at", "rolls", "square"),
    [
        ("", 0, "blue", 3),
        ("", 3, "blue", 6),
        ("", 1, "red-red", 9),
        ("", 5, "yellow", 7),
        ("", 10, "Cake", 4),
        ("", 3, "1", 4),
        ("", 10, "yellow", 12),
        ("finish: bounce", 10, "yellow", 12),
        ("finish: exact", 9, "red-red", 9),
        ("finish: exact", 9, "red", 12),
        ("finish: loop\nwin: 2 laps", 10, "yellow", 2),
        ("  5: {move_again: forward}", 1, "red", 9),
        ("  8: {move_again: backward}", 7, "blue", 6),
        ("  7: {stop: true}", 5, "red", 7),
        ("enter_on: red", 0, "red-red", 0),
        ("  2: {trap: {throw: red}}", 0, "yellow red-red red", 5),
        ("paths: {a: {from: 3, to: 11, length: 1}}", 1, "red a", 12),
    ],
)
def test_where_a_word_leads(more, at, rolls, square):
    assert played(COLOURS + more, rolls, at=[at]).squares == [square]


def test_the_classic_board():
    """D. Rusin publishes 39.2 turns for one player."""
    colours = ["red", "purple", "yellow", "blue", "orange", "green"]
    pictures = dict(zip((9, 18, 43, 75, 96, 104), ("Heart", "Cane", "Gum", "Nut", "Lolly", "Ice"), strict=True))
    faces = {**dict.fromkeys(colours, 8), **{f"{c} {c}": 2 for c in colours}, **dict.fromkeys(pictures.values(), 1)}
    squares = {n: {"name": name} for n, name in pictures.items()} | {5: {"go_to": 59}, 34: {"go_to": 47}}
    painted = [n for n in range(1, 135) if n not in pictures]
    for number in (48, 86, 121):
        colour = colours[painted.index(number) % 6]
        squares[number] = {"trap": {"rescue": False, "throw": [colour, f"{colour} {colour}"]}}
    study = Study(game(str({"length": 134, "paint": colours, "dice": faces, "squares": squares})), Settings())
    one, two = (study.examine(seats, lambda done: None)[0] for seats in ((0,), (0, 0)))
    assert (one.turns, two.share("win", 0), two.turns) == pytest.approx(
        (39.1610869537, 0.5077001162, 51.2804788231), abs=2e-9
    )


def test_cards_are_drawn_through():
    rules = Rules(game("{length: 200, dice: {1: 3, 2: 1}, play_with: cards, reshuffle: when_empty}"))
    drawn = [each.faces[0] for each in play(rules, rules.start([0, 0, 0])).events if isinstance(each, Threw)]
    assert {sum(drawn[first : first + 4]) for first in range(0, 200, 4)} == {5}
    with pytest.raises(UsageError, match="word 2"):
        played(rules.game, "2 2")


@pytest.mark.parametrize(("reshuffle", "is_even"), [("when_empty", True), ("always", False)])
def test_a_deck_is_drawn_through(reshuffle, is_even):
    text = f"length: 61\ndice: [1]\ndecks: {{a: {{reshuffle: {reshuffle}, cards: [A, B, C]}}}}\n"
    text += "squares: {1-60: {draw: a}}"
    rules = Rules(game(text))
    drawn = [each.card for each in play(rules, rules.start([0])).events if isinstance(each, Drew)]
    assert all(len(set(drawn[first : first + 3])) == 3 for first in range(0, 60, 3)) == is_even
    assert Counter(drawn).keys() == {0, 1, 2}


@pytest.mark.parametrize(
    ("more", "rolls", "squares", "rival", "ending"),
    [
        ("", "1 2", [0, 2], 1, None),
        ("", "1 1", [0, 0], 2, "lost"),
        ("", "6 2 2", [6, 4], 0, None),
        ("", "6 2 2 2", [6, 6], 0, "win"),
        ("throws: {6: {roll_again: 1}}", "6 2", [6, 2], 0, None),
        ("squares: {3: {rival_moves: -2}}", "1 3", [0, 3], 0, None),
        ("squares: {3: {rival_moves: 5}}", "3", [3, 0], 2, "lost"),
    ],
)
def test_all_together(more, rolls, squares, rival, ending):
    seen = played(FOX + more, rolls)
    assert (seen.squares, seen.match.rival, seen.ending) == (squares, rival, ending)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_chance_that_all_win(players):
    """Each throw is a step for a player or the fox, so all win with 3 steps each before the fox has 4."""
    text = "{length: 3, dice: [0, 1, 1], win: together, rival: {length: 4, moves_on_throw: 0}}"
    [odds], steps = check(game(text), players=players, exact=True).odds, 3 * players
    chances = [comb(steps - 1 + fox, fox) * (2 / 3) ** steps * (1 / 3) ** fox for fox in range(4)]
    turns = sum(p * (steps + fox) for fox, p in enumerate(chances))
    turns += sum(comb(3 + n, n) * (2 / 3) ** n * (1 / 3) ** 4 * (n + 4) for n in range(steps))
    assert (odds.method, odds.wins) == ("exact", pytest.approx([sum(chances)] * players, abs=1e-9))
    assert (odds.lost, odds.mean_turns) == pytest.approx((1 - sum(chances), turns), abs=1e-8)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (FOX.replace("6", "60", 1), "too-hard"),
        (FOX.replace(", moves_on_throw: 1", ""), "too-easy"),
        ("{length: 9, win: together}", "too-easy"),
    ],
)
def test_a_game_that_is_no_contest(text, code):
    assert [finding.code for finding in check(game(text), players=2).findings] == [code]


@pytest.mark.parametrize(
    ("more", "squares"),
    [
        ("head_start: 3", [0, 0, 3]),
        ("head_start: 3\nwho_starts: youngest", [3, 0, 0]),
        ("head_start: {2: 1, 3: 2}\nstart: 1", [1, 2, 3]),
    ],
)
def test_a_head_start(more, squares):
    assert played(f"length: 20\n{more}", "", players=3).squares == squares


@pytest.mark.parametrize(("rolls", "winners"), [("6 1", None), ("6 1 1", (0,)), ("1 6 6", (1, 2)), ("1 1 6", (2,))])
def test_a_round_is_finished(rolls, winners):
    ending = played("{length: 6, finish_round: true}", rolls, players=3).match.ending
    assert (ending and ending.winners) == winners


def test_a_finished_round_is_fair():
    """Each round, each is home with an even chance. A player wins unless the other is home first alone."""
    [odds] = check(game("{length: 1, dice: [0, 1], finish_round: true}"), players=2).odds
    assert (*odds.wins, odds.mean_turns) == pytest.approx((2 / 3, 2 / 3, 8 / 3))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("length: 9\npaint: [red]\ndice: [red, Cake]", 3, "neither a colour nor"),
        ("length: 9\npaint: [red]\ndice: {red: 1, blue: 2}", 3, "No square is blue"),
        ("length: 9\npaint: [red]\ndice: [red]\nenter_on: red red", 4, "No face is"),
        ("length: 9\nenter_on: red", 2, "not a throw"),
        ("length: 9\npaint: [red]\ndice: [red]\njokers: [1]", 4, "joker"),
        ("length: 9\nrival: {length: 3}", 2, "win together"),
        ("length: 9\nsquares:\n  3: {rival_moves: 1}", 3, "no rival"),
        ("length: 9\nwin: together\nrival: {length: 3, moves_on_throw: 7}", 3, "never give"),
        ("length: 9\nhead_start: 9", 2, "at the finish"),
        ("length: 9\nwin: together\nfinish_round: true", 3, "cannot work"),
    ],
)
def test_it_is_refused(text, line, words):
    [error] = refusal(text)
    assert (error.where.line, words in error.message) == (line, True), error.message
