"""Questions that a family learning from the sheet would ask, and where the sheet answers them."""

import re

import pytest

from boardgen.model.facts import Facts
from boardgen.reading.load import load
from boardgen.resources import languages
from boardgen.wording import Wording
from boardgen.wording.narration import narrate
from boardgen.wording.rulebook import write_rulebook
from support.plain_text import rule_text
from support.playing import played
from support.reading import game


def rules_of(source, language="en"):
    book = write_rulebook(Wording(game(source) if ":" in source else load(source), language), Facts())
    return [rule for part in book.parts for section in part.sections for rule in section.rules]


def told(source, language="en"):
    return " ".join(" ".join(map(rule_text, rules_of(source, language))).split())


LAPS = "length: 14\nfinish: loop\nwin: 3 laps\n"
COINS = "length: 14\ncounters: {coin: 1}\nwin: 5 coins\n"
FORD = "tracks: {a: {length: 12, squares: {4: {trap: true}}}, b: {length: 12}}\ncrossings: {Ford: {at: {a: 4, b: 5}, "
OFFERS = "length: 12\nthrows: {6: {roll_again: 1, optional: true}}\nsquares: {7: {roll_again: 2, optional: true}}"
ENTER = "length: 30\nfrom_start: {6: {go_to: 2}}\nenter_on: "


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("goose-junior", "back to the square you threw from, follow its rule again. But if you land"),
        ("goose-junior", "if square 18 sent you here, do this instead: miss a turn."),
        ("goose-junior", "twice in one move, stay there and ignore its rule."),
        ("goose", "Tokens do not decide who wins."),
        ("goose", "If you land on square 26 or 53 in any other way, nothing special happens."),
        ("quiz-trail", "It goes there even if that is further ahead."),
        ("fox-wood", "If you stop right on a fork, choose as you leave it, after you throw."),
        ("fox-wood", "Marsh 2, 4 and 5"),
        (OFFERS, "Once you have said yes to one, you must take it."),
        (OFFERS, "take either, both or neither."),
        (ENTER.replace("2}", "1}") + "6\nshared: 1-9\nmeet: bump", "your whole move. It counts as landing there."),
        ("length: 9\ndice: d2\nenter_on: [1, 2]\nenter_tries: 2\nsquares: {1: {go_to: start}}", "up to 2 throws"),
        ("oca", "count them backwards. The square you land on counts as usual."),
        ("oca", "Now take any extra throws that you have earned. Each can earn you more."),
        ("extends: oca\nthrows: {6: {roll_again: 1}}", "They add up."),
        ("quiz-trail", "Special squares come first: only the square where you finally stop counts for this."),
        (LAPS + "squares: {6: {swap_with: leader}}", "gone furthest, laps included. You swap your laps too."),
        (LAPS + "meet: swap", "A pawn that is swapped or sent back behind square 14 loses a lap."),
        (LAPS + "meet: bump", "If you go back to the start, you keep your laps."),
        (COINS + "finish: loop\nsquares: {6: {swap_with: leader}, 9: {gain: 1}}", "on the highest-numbered square"),
        (COINS + "squares: {6: {swap_with: leader}, 9: {gain: 1}}", "on the highest-numbered square"),
        ("length: 9\ndice: 3d6\nfinish: bounce", "You never go back further than the start."),
        ("length: 20\nmeet: {they: {move: -4}}", "You never go back further than the start."),
        ("length: 20\nmeet: {mover: {go_to: 20}}", "A pawn that is sent to square 20 when pawns meet wins, too."),
        (FORD + "meet: {b: {move: -1}}}}", "This applies even when a pawn here is stuck."),
        (FORD + "meet: {a: {move: -1}}}}", "stuck; one that is moved is free."),
        (FORD + "meet: {a: {move: -1}}}}", "Only a player of your own track can rescue you."),
        (ENTER + "6", "you must throw a 6. “Special throws” says what happens then."),
        (ENTER + "[1, 6]", "Then play that throw as usual, unless “Special throws” says otherwise."),
        ("length: 20\ndice: [0, 1, 2]", "With a 0, you stay where you are"),
        ("length: 20\nsquares: {4: {draw: a}}\ndecks: {a: [Hop, {move: 1}]}", "cards: do what it says; forward 1"),
        ("length: 20\nsquares: {4: {draw: a}}\ndecks: {a: [Hop, Clap]}", "back in. Your pawn stays where it is."),
        ("length: 20\ndice: [2]\nsquares: {5: {name: Pit, move: -1}}", "Pit 5 Nothing ever happens here"),
    ],
)
def test_the_sheet_answers(source, answer):
    assert answer in told(source)


@pytest.mark.parametrize(
    ("source", "unsaid"),
    [
        ("oca", "add up"),  # no square of it leads to another that acts
        ("length: 9\nplayers: 2\nmeet: swap", "clockwise|further ahead"),
        (OFFERS.replace("7:", "5:"), "either, both"),  # a 6 goes past it
        (COINS + "squares: {9: {gain: 1}}", "do not decide"),
        (ENTER + "6", "as usual"),
        (ENTER + "1", "from the start, go"),
        ("length: 20\ndice: [1]\nfinish: bounce", "backwards"),
        ("length: 20\nplayers: 1\nmeet: bump\nsquares: {5: {swap_with: leader}}", "another pawn|leader"),
        ("length: 20\nthrows: {6: {in_a_row: {2: {go_to: start}}}}", "in a row"),
    ],
)
def test_the_sheet_leaves_out(source, unsaid):
    assert not re.search(unsaid, told(source))


def test_a_joker_that_another_track_can_take_goes_under_the_pile():
    source = "length: 15\ntracks: {a: {jokers: [2]}, b: {squares: {3: {%s: 1}}}}"
    assert "out of the game" in told(source % "move")
    assert "out of the game" not in told(source % "gain_joker") and "starts empty" in told(source % "gain_joker")


@pytest.mark.parametrize(
    ("rest", "way"),
    [
        ("win: 2 laps\nsquares: {5: {go_to: 2}}", "back to square 2"),
        ("win: 2 laps\nsquares: {5: {go_to: 9}}", "on to square 9"),
        ("win: 2 laps\nsquares: {5: {go_to: next}}", "on to square 12"),
        ("win: 9 coins\ncounters: {coin: 1}\nsquares: {5: {go_to: 2}, 7: {gain: 1}}", "straight to square 2"),
    ],
)
def test_sheet_and_play_word_a_jump_alike(rest, way):
    source = "length: 12\nfinish: loop\n" + rest
    story = " ".join(narrate(played(source, "5").events, Wording(game(source)), [0, 0]))
    assert f"Go {way}." in told(source) and f"Goes {way}." in story


@pytest.mark.parametrize("language", languages())
def test_every_name_is_printed(language):
    source = (
        "length: 20\nstart: 1\nsquares: {1: {name: Nest}, 4: {name: Pond}, 7: {name: Mill, move: 1}, 20: {name: Barn}}"
    )
    assert all(name in told(source, language) for name in ("Nest", "Pond", "Mill", "Barn"))
    assert "Lane" in told("tracks: {a: {length: 20, name: Lane}}", language)


@pytest.mark.parametrize(
    ("dice", "step"),
    [
        ("[1]", "Throw one die marked 1-1-1-1-1-1 and"),
        ("d3", "Throw one die marked 1-1-2-2-3-3 and"),
        ("[1, 1, 1, 1, 2]", "Spin the spinner and move forward by the number shown."),
        ("d6\ndice_from: {9: d8}", "spin the spinner. A spin counts as a throw."),
        ("2d4", "Spin 2 spinners and move forward by the total."),
        ("d4\ndice_from: {9: d8}", "On square 9 and beyond, spin the spinner marked 1–8."),
    ],
)
def test_the_sheet_names_what_the_kit_holds(dice, step):
    assert step in told(f"length: 20\ndice: {dice}")


@pytest.mark.parametrize("language", languages())
def test_a_square_called_the_bank_is_the_only_bank(language):
    bank = Wording(load("ducats"), language).say("terms.bank").casefold()
    texts = [rule.text for rule in rules_of("ducats", language) if not rule.key.startswith("ruling")]
    assert not [text for text in texts if re.search(rf"{bank}(?![)）”])", text.casefold())]
    assert bank in told("goose", language).casefold()


def test_the_terms_of_bets_are_in_one_place_and_the_fee_is_explained_first():
    with_fee = [rule.key for rule in rules_of("ducats") if " fee" in rule.text]
    assert with_fee == ["bets.fee", "bets.when"]
