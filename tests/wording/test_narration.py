from typing import get_args

import pytest

from boardgen.bots.autoplay import play
from boardgen.bots.script import read_script
from boardgen.engine import events as e
from boardgen.engine.rules import Rules
from boardgen.model.dice import Throw
from boardgen.model.effects import NO_EFFECTS, Amount, Effects
from boardgen.reading.load import load
from boardgen.resources import languages
from boardgen.wording import Wording
from boardgen.wording.narration import narrate
from support.reading import game

RACE = """
length: 30
counters: {token: 1}
paths: {forest: {from: 7, to: 20, length: 4, name: Dark wood}}
decks: {luck: [{text: '{{ 1 + 1 }} [red]', move: 1}]}
squares: {3: {name: Bridge, pay: 1, go_to: 9}, 4: {name: Well, trap: {rescuer: free, fee: 2}}, 5: {draw: luck}}
"""


def choices(kind, field):
    options = get_args(kind.__annotations__[field])
    return [choice for option in options for choice in get_args(option) or [option]]


EVENTS = [
    *(e.Waited(0, why, 4) for why in choices(e.Waited, "why")),
    *(e.Stayed(4, why) for why in choices(e.Stayed, "why") if why != "held"),
    *(e.Replaced(by, Throw("doubles")) for by in choices(e.Replaced, "by")),
    *(e.Freed(1, 4, by) for by in choices(e.Freed, "by")),
    *(e.Bet(1, 7, what) for what in choices(e.Bet, "what")),
    *(e.Stalemate(rule) for rule in choices(e.Stalemate, "rule")),
    *(e.Put(1, 0, "bump"), e.Put(1, 2, "swap"), e.LaidJoker(0, 2), e.Threw(0, (1, 2)), e.Threw(0, (3,), 2)),
    *(e.Walked(0, 3, 3), e.Walked(6, 3, -3), e.Walked(29, 28, 3, bounced=True), e.Walked(0, 3, 3, stopped=True)),
    *(e.Jumped(3, 9), e.Jumped(9, 0), e.Acted(3, NO_EFFECTS, "passed"), e.Answered(True), e.Answered(False)),
    *(e.Paid(0, to, Amount(1, "token"), 1) for to in (1, "bank", "pot")),
    *(e.Paid(source, 0, Amount(2, "token"), 2) for source in ("bank", "pot")),
    *(e.Paid(0, 1, Amount(n, "token"), 2) for n in (0, 1)),
    *(e.Drew("luck", 0), e.GotJoker(0, 2), e.MustMiss(0, 2), e.EarnedThrows(0, 2), e.Caught(0, 4), e.Met((1,), 7)),
    *(e.Lapped(0, 2), e.Endless((3, 9)), e.Won(0), e.Won(0, (1,)), e.Finished(0), e.Lost()),
    *(e.RivalMoved(1, 1, True), e.RivalMoved(-1, 0, False), e.Reshuffled(""), e.Reshuffled("luck")),
    *(e.Picked(3, 1), e.Picked(3, 2), e.TriesAgain(0, 2), e.CameHome(0, 1), e.TookWay(7, "", True)),
    *(e.TookWay(7, "forest", chosen) for chosen in (True, False)),
    *(e.Offered(3, Effects(roll_again=1), *reply) for reply in ((True, True), (False, True), (False, False))),
]


def story(rolls, language="en", source=RACE):
    rules = Rules(race := game(source))
    return list(
        narrate(play(rules, rules.start([0, 0]), read_script(rolls, race)).events, Wording(race, language), [0, 0])
    )


@pytest.mark.parametrize("language", languages())
def test_every_event_has_words_of_its_own(language):
    assert {type(event) for event in EVENTS} == set(get_args(e.Event)) - {e.LostThrows}  # which nobody sees happen
    words = Wording(game(RACE + "win: together\nrival: {length: 3, moves_on_throw: 1}"), language)
    sentences = [" ".join(narrate([event], words, [0, 0])) for event in EVENTS]
    assert all(sentences) and len(set(sentences)) == len(EVENTS)


def test_one_paragraph_a_throw():
    assert story("3 4 1") == [
        "Player 1 throws 3. Moves forward 3, to square 3 (Bridge). Pays 1 token to the bank. Goes on to square 9.",
        "Player 2 throws 4. Moves forward 4, to square 4 (Well). Is stuck.",
        "Player 1 throws 1. Moves forward 1, to square 10.",
    ]


def test_another_player_is_named():
    assert story("4 4")[1].endswith("Player 1 is rescued. Pays 1 token to the bank, having no more.")
    assert story("4 4", "fr")[1].endswith("Le joueur 1 est délivré. Il verse 1 jeton à la banque, tout ce qu’il a.")


def test_users_text_stays_as_it_is():
    assert "({{ 1 + 1 }} [red])" in story("5")[0]


def test_a_joker_shares_its_throws_paragraph_and_sides_are_named():
    rules = Rules(ducats := load("ducats"))
    played = play(rules, rules.start([0, 1]), read_script("joker2 1"))
    (paragraph,) = narrate(played.events, Wording(ducats), [0, 1])
    assert paragraph.startswith("Player 1 (adult) lays a joker worth 2. Throws 1, which makes 3. Moves forward 3,")


def test_a_path_goes_by_its_printed_name():
    assert story("6 1 3 forest")[-1].replace("\xa0", " ") == (
        "Player 1 throws 3. Chooses the path “Dark wood” on square 7. Moves forward 3, to Dark wood 2."
    )


def test_it_says_which_of_several_pawns_moves_and_which_is_hit():
    assert story("3 2 1 from0 1 from2", source="length: 9\npieces_each: 2\nmeet: bump")[-1] == (
        "Player 2 throws 1. Picks a pawn on square 2. Moves forward 1, to square 3. Meets Player 1. "
        "Player 1 has a pawn on square 3, which goes to the start."
    )
