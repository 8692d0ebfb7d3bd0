"""Sheets and play for small children: the thing is called by its name, and squares by what they show."""

import re

import pytest

from boardgen.bots.script import read_script
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.model.facts import Facts
from boardgen.resources import languages
from boardgen.survey.examples import find_examples
from boardgen.wording import Wording
from boardgen.wording.captions import caption
from boardgen.wording.narration import narrate
from boardgen.wording.phrases import phrases, read_area
from boardgen.wording.rulebook import write_rulebook
from boardgen.wording.word_swaps import WordSwaps
from support.plain_text import book_lines, caption_text
from support.reading import game
from support.tongues import known_of

FOR_DICE_ONLY = (
    "terms.dice.",
    "young.use.",
    "young.thing.",
    "rules.turn.throw",
    "rules.turn.pyramids",
    "young.turn.card_is",
)
COLOURS = """
length: 14
players: 2
paint: [red, blue]
dice: [red, blue, red red, Cake, Fox]
play_with: cards
reshuffle: when_empty
win: together
rival: {name: Fox, length: 2, moves_on_throw: Fox}
squares:
  5: {name: Cake, icon: 🎂}
  8: {name: Slide, go_to: 5}
  9: {go_to: 12}
"""


def sheet(text, language="en"):
    return " ".join(" ".join(book_lines(write_rulebook(Wording(game(text), language), Facts()))).split())


def told(text, rolls, language="en"):
    played, log = game(text), []
    rules = Rules(played)
    match = Match(rules, rules.start([0, 0]), log)
    for action in read_script(rolls, played):
        match.apply(action)
    return list(narrate(log, Wording(played, language), [0, 0]))


@pytest.mark.parametrize("family", ["spinner", "cards"])
@pytest.mark.parametrize("language", languages())
def test_no_phrase_speaks_of_dice_where_there_are_none(language, family):
    swaps = WordSwaps(read_area(language, "swaps")[f"swaps.{family}"], phrases(language).has_spaces)
    left = []
    for area in ("rules", "effects", "examples", "play", "board", "terms", "young"):
        for key, source in read_area(language, area).items():
            parts = re.split(r"{[{%](.*?)[}%]}", swaps.phrase(key, source))
            quoted = [
                each
                for code in parts[1::2]
                for each in re.findall(r'"([^"]*)"', code)
                if not re.match(r"\w+\.\w", each)
            ]
            if not key.startswith(FOR_DICE_ONLY) and re.search(
                known_of(language)["of_dice"], " ".join(parts[::2] + quoted), re.I
            ):
                left.append(key)
    assert left == []


def test_a_users_words_are_not_swapped():
    text = sheet("length: 20\nplay_with: spinner\nsquares: {5: {name: Stone's throw, roll_again: 1}}")
    assert "Stone's throw" in text
    assert "Spin the spinner" in text
    assert "Spin again." in text


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("play_with: cards\nthrows: {6: {roll_again: 1}}", "If you draw a 6, make your move, then draw again."),
        ("play_with: cards\ndice_from: {9: d4}", "On square 9 and beyond, draw the top card of pile B."),
        ("play_with: sticks\ndice: 4d[0, 1]", "Each marked side that faces up counts 1."),
        ("play_with: sticks\ndice: {1: 4, 2: 6, 3: 4, 4: 1, 5: 1}", "0 → 5, 1 → 1, 2 → 2, 3 → 3, 4 → 4."),
        ("play_with: sticks\ndice: d5", "Spin the spinner"),
        ("head_start: {3: 2, 4: 2}", "Players 3 and 4 in the order of play begin 2 squares ahead."),
        ("head_start: 3", "The youngest player begins 3 squares ahead."),
    ],
)
def test_the_sheet_says(lines, said):
    assert said in sheet(f"length: 20\n{lines}")


@pytest.mark.parametrize("language", languages())
def test_a_board_without_numbers_is_told_without_them(language):
    words = Wording(game(COLOURS), language)
    examples = {each.topic.key: caption_text(caption(words, each)) for each in find_examples(words.game)}
    assert {"color", "two_colors", "picture_back", "rival"} <= examples.keys()
    legend = [group.brief for group in words.groups(words.game.tracks[0])]
    text = " ".join(
        [sheet(COLOURS, language), *examples.values(), *legend, *told(COLOURS, "red-red Cake blue red", language)]
    )
    assert set(re.findall(r"\d+", text)) <= {"1", "2"}  # the players
    assert "None" not in text


def test_play_tells_colours_pictures_the_rival_and_the_pile():
    assert told(COLOURS, "red-red Cake blue Fox red Fox") == [
        "Player 1 draws double red. Moves to the second red square ahead.",
        "Player 2 draws the Cake. Goes on to the Cake.",
        "Player 1 draws blue. Moves to the next blue square.",
        "Player 2 draws the Fox. The Fox moves on 1 square, and has 1 to go.",
        "Player 1 draws red. Moves to the next red square. The pile is used up, and is shuffled again.",
        "Player 2 draws the Fox. The Fox moves on 1 square.",
        "The Fox got there first, so everyone loses together.",
    ]


def test_play_tells_who_wins_together():
    assert told("length: 4\nwin: together", "4 5")[-2:] == [
        "Player 2 throws 5. Moves forward 5, to square 4.",
        "Everyone wins together!",
    ]
    first, *_, last = told("length: 4\nfinish_round: true", "4 4")
    assert first.endswith("Has arrived!")
    assert last == "Player 1 and Player 2 share the win!"


@pytest.mark.parametrize(
    ("minutes", "badge"), [(7.2, "About 7 minutes"), (14.4, "About 14 minutes"), (23, "About 25 minutes")]
)
def test_a_short_game_keeps_its_whole_minutes(minutes, badge):
    assert ("minutes", badge) in write_rulebook(Wording(game("length: 20")), Facts(minutes={2: minutes})).badges


def test_a_variant_without_numbers_names_the_square_that_has_gone():
    suns = [str(n) for n, square in game("extends: rainy-day").tracks[0].squares.items() if square.stop]
    assert "No longer applies: “Sunshine”" in sheet(f"extends: rainy-day\nsquares: {{'{', '.join(suns)}': null}}")
