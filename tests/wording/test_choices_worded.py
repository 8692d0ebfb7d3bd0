"""Side paths, offers and several pawns, as a family reads them on the sheet."""

import re

import pytest

from boardgen.analysis.findings.text_only import text_only
from boardgen.model.facts import Facts
from boardgen.resources import languages
from boardgen.wording import Wording
from boardgen.wording.rulebook import write_rulebook
from support.plain_text import book_lines
from support.reading import game

WOOD = "length: 30\npaths:\n  forest: {from: 8, to: 20, length: 5, name: {en: Dark wood, de: Wald}"
RING = "length: 15\nplayers: 2-4\npieces_each: 2\nmeet: bump\nshared: {squares: 1-11, ring: 12}\n"


def sheet(source, language="en", **options):
    return " ".join(" ".join(book_lines(write_rulebook(Wording(game(source), language), Facts(), **options))).split())


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        (WOOD + "}", "It has 5 squares, and the next step is onto square 20. That is 6 steps shorter than"),
        (WOOD + ", take: by_landing}", "If you stand on square 8 and move forward from there, you must take this"),
        (WOOD + ", squares: {1-4: {miss_turns: 1}}}", "Dark wood 1–4 Miss a turn."),
        (WOOD + "}\nsquares: {25: {go_to: forest 2}}", "Setback 25 Go back to Dark wood 2."),
        (WOOD + ", squares: {1: {go_to: 22}}}", "Shortcut Dark wood 1 Go on to square 22."),
        (WOOD + "}\nsquares: {21: {move: -3}}", "Never turn backwards into a path at its end"),
        (WOOD + "}\nsquares: {5: {swap_with: leader}}", "A pawn on a side path is level with the main square"),
        (
            "length: 30\ncounters: {coin: 3}\nsquares: {5: {pay: 2, go_to: 20, optional: true}}",
            "Pay 2 coins and go on to square 20, if you wish. Do all of this or none of it. "
            "You must be able to pay in full.",
        ),
        (RING + "safe: 1", "A pawn is safe on its own first square:"),
        (RING + "safe: [1, 4, 7, 10]", "A pawn is safe on the first square of any colour:"),
        (RING + "protected: 5", "A pawn is protected on square 5 of its own way:"),
        (RING + "protected: 5", "count along your own way"),
        (RING + "squares: {5: {roll_again: 1}}", "counts only for that player"),
        (RING + "squares: {5: {trap: true}}", "This pawn is stuck until another of your pawns lands here."),
        ("length: 9\ntracks: {a: {for: cats, for_one: cat}}", "This game is for cats. Each of you plays as “cat”."),
        ("extends: ur", "Throw the 4 pyramid dice and move one of your pawns"),
        ("extends: ur", "4 squares of your own, then 8 shared squares, then 2 squares of your own"),
        ("extends: ludo\nblockade: false", "No longer applies: “Blockades."),
    ],
)
def test_the_sheet_says(source, sentence):
    assert sentence in sheet(source)


def test_a_path_has_no_fine_print_that_cannot_come_up():
    assert not re.search("backwards|overshoot|level with", sheet(WOOD + "}"))


@pytest.mark.parametrize("language", languages())
def test_a_path_goes_by_its_printed_name(language):
    told = sheet(WOOD + ", squares: {2: {miss_turns: 1}}}\nsquares: {3: {go_to: forest 4}}", language)
    name = "Wald" if language == "de" else "Dark wood"
    assert f"{name} 2" in told and f"{name} 4" in told and "forest" not in told


@pytest.mark.parametrize("language", languages())
def test_ludo_numbers_no_square(language):
    assert set(re.findall(r"\d+", sheet("extends: ludo", language))) <= {"2", "4", "5", "6"}  # players, pawns, age, die


def test_a_few_words_for_an_offer_and_for_a_trap_with_two_ways_out():
    words = Wording(game("length: 20\nsquares: {4: {move: 2, optional: true}, 9: {trap: {turns: 2, throw: 6}}}"))
    briefs = [group.brief for group in words.groups(words.game.tracks[0])]
    assert briefs == ["If you wish: forward 2 squares", "Throw a 6 or wait 2 turns"]


def test_text_on_a_path_is_held_against_its_rule():
    squares = "{1: {text: Move forward 2, go_to: forest 3}, 2: {text: Go back 3, move: -3}, 4: Miss a turn}"
    [finding] = text_only(game(WOOD + f", squares: {squares}}}"))
    assert "forest 4" in finding.message
