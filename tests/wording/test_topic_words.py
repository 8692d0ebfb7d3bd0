"""Questions by topic, the badges that they earn, and who checks the answers."""

import re

import pytest

from boardgen.model.facts import Facts
from boardgen.resources import languages
from boardgen.sheets.tokens.supplies import supplies
from boardgen.wording import Wording
from boardgen.wording.narration import narrate
from boardgen.wording.rulebook import write_rulebook
from support.plain_text import book_lines
from support.playing import played
from support.reading import game

PILES = """
length: 12
players: 2-5
questions: [{question: A, answer: B, topic: 🐾 Wildlife}, {question: C, answer: D, topic: maths}]
squares: {'1, 4, 7': {ask: {topic: 🐾 Wildlife}}, 2: {ask: {topic: maths, right: {move: 1}}}}
"""
OPEN = PILES + "win: all topics\n"
RING = OPEN + "finish: loop\n"
SPEAKING = "length: 12\nquestions: [{question: Your pet}, {question: Your home}]\n"


def sheet(source, language="en"):
    return " ".join(
        " ".join(book_lines(write_rulebook(Wording(game(source), language), Facts(), time_limit=20))).split()
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (PILES, "Sort the question cards into a pile for each topic. Shuffle each pile, and put it face down."),
        (PILES, "Wildlife 1, 4 and 7 Answer a question from the “Wildlife” pile."),
        (PILES, "Agree who keeps the answer key."),
        (PILES + "print_answers: back", "and put it down with the questions facing up."),
        (PILES.replace("topic: maths, right", "right"), "Where no topic is named, choose any pile."),
        (RING, "Be the first to earn a badge for every topic."),
        (RING, "Put the badges beside the board."),
        (RING, "Right answer: take this topic’s badge and move forward 1 square."),
        (RING, "both badges wins at once. You need “Wildlife” and “Maths”. You never take the same badge twice."),
        (RING, "Whoever has the most badges wins."),
        (OPEN, "You also win by being the first to reach square 12."),
        ("extends: quiz-trail", "reads the question out and checks your answer"),
    ],
)
def test_the_sheet_says(source, words):
    assert words in sheet(source)


@pytest.mark.parametrize(
    ("source", "unsaid"),
    [
        (PILES, "badge"),
        (RING, "bank|🐾|Wildlifes"),
        (SPEAKING, "key|sheet"),
        (SPEAKING + "squares: {3: {ask: {right: {move: 1}}}}", "key|sheet"),
    ],
)
def test_the_sheet_leaves_out(source, unsaid):
    assert not re.search(unsaid, sheet(source))


@pytest.mark.parametrize("language", languages())
def test_play_names_the_badge_once(language):
    events = played(RING, "1 right 3 3 right").events
    assert " ".join(narrate(events, Wording(game(RING), language), [0, 0])).count("Wildlife") == 1


@pytest.mark.parametrize(("players", "each"), [(None, 5), (3, 3)])
def test_the_kit_has_each_badge_for_each_player(players, each):
    assert [heap.pieces for _, heap in supplies(game(RING), players).counters] == [{1: each}] * 2
