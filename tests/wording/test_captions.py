"""Worked examples are what the engine plays, and their captions give the engine's numbers."""

import re

import pytest

from boardgen.engine import events as e
from boardgen.engine.actions import MovePawn
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn
from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.resources import languages
from boardgen.sheets.rules.examples.trails import trails
from boardgen.survey.examples import find_examples
from boardgen.survey.examples.topics import TOPICS
from boardgen.wording import Wording
from boardgen.wording.captions import caption
from boardgen.wording.phrases import read_area
from support.mixed_games import branching_game
from support.plain_text import caption_text
from support.random_games import random_game
from support.reading import game
from support.tongues import known_of, some_languages

RACE = "length: 30\ncounters: {coin: 0}\n"
CROSSING = "tracks: {a: {}, b: {}}\ncrossings: {X: {at: {a: 8, b: 11}, meet: {a: {pay: 2}}}}"
SEVERAL = "pieces_each: 2\n"
PAINTED = "paint: [red, blue, green]\nsquares: {9: {name: Cake}}\n"
SHOWN = {
    "color": PAINTED + "dice: [red, 1]",
    "two_colors": PAINTED + "dice: [red red, 1]",
    "picture_back": PAINTED + "dice: [Cake, 1, 2]",
    "rival": "win: together\nrival: {length: 5, moves_on_throw: 1}",
    "fork": "paths: {wood: {from: 8, to: 20, length: 5}}",
    "turn_off": "paths: {wood: {from: 8, to: 20, length: 5, take: by_landing}}",
    "back_past_fork": "paths: {wood: {from: 8, to: 20, length: 5, squares: {2: {move: -5}}}}",
    "wait_for_toll": CROSSING.replace("meet:", "b: {move: 2, optional: true}, meet:"),
    "enter": SEVERAL + "enter_on: 6",
    "capture": SEVERAL + "meet: bump",
    "blockade": SEVERAL + "blockade: true",
    "protected": "protected: 9",
    "own": SEVERAL + "own_pieces: block",
    "home": SEVERAL + "finish: exact",
    "bounce": "finish: bounce",
    "overshoot": "finish: exact",
    "chain": "squares: {5: {move: 2}, 7: {move: 3}}",
    "sent_back": "squares: {5: {move: 2}, 7: {move: 1}, 11: {miss_turns: 1}, 20: {go_to: 16}, 16: {move: -5}}",
    "no_chain": "chain: never\nsquares: {5: {move: 2}, 7: {move: 3}}",
    "once": "squares: {5: {move: 2}, 7: {move: -2}, 12: {move: 1}, 13: {move: 1}}",
    "again": "squares: {5: {move_again: forward}}",
    "rescue": "squares: {9: {trap: true}}",
    "toll": CROSSING,
    "lay_bet": "bets: true\nsquares: {2: {may_bet: {free: 1, fee: 2}}}",
    "bet": "bets: true\nsquares: {2: {may_bet: true}}",
    "swap": "meet: swap",
    "bump": "meet: bump",
    "block": "meet: block",
    "meet": "meet: {they: {miss_turns: 2}}",
    "leader": "squares: {9: {swap_with: leader}}",
    "after_bounce": "finish: bounce\nsquares: {27: {miss_turns: 1}}",
    "stop": "squares: {9: {stop: true}}",
    "passing": "squares: {9: {passing: {gain: 2}}}",
    "offer": "squares: {3: {gain: 2}, 9: {pay: 2, move: 5, optional: true}}",
    "picture": PAINTED + "dice: [Cake, 1, 2]",
    "joker": "jokers: [2]",
    "escape": "players: 1\nsquares: {9: {trap: {throw: 6}}}",
    "question": "questions: [{question: Why, answer: So}]\nsquares: {9: {ask: {right: {move: 2}}}}",
    "card": "decks: {luck: [{move: 2}]}\nsquares: {9: {draw: luck}}",
    "shortcut": "squares: {9: {go_to: 15}}",
    "setback": "squares: {9: {go_to: 2}}",
    "opening": "from_start: {6: {go_to: 12}}",
    "lap": "finish: loop\nwin: 2 laps",
    "miss": "squares: {9: {miss_turns: 2}}",
    "extra_throw": "throws: {6: {roll_again: 1}}",
}


def told(source, topic, language="en"):
    [example, *_] = [each for each in find_examples(source) if each.topic.key == topic]
    return " ".join(caption_text(caption(Wording(source, language), example)).split())


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def assert_true_with_all_pawns(source, example):
    """With the pawns that it leaves out put on the start, the engine allows just the move that it shows."""

    def whole(player):
        track = source.tracks[player.track]
        return player._replace(pawns=player.pawns + (Pawn(track.start),) * (track.pieces_each - len(player.pawns)))

    log, origin = [], example.before.players[0].pawns[0].square
    match = Match(Rules(source), example.before._replace(players=tuple(map(whole, example.before.players))), log)
    for action in example.actions:
        match.apply(action)
        if MovePawn(origin) in match.options().actions:
            match.apply(MovePawn(origin))
    could_move = any(isinstance(event, e.Picked) and event.square == origin for event in log)
    assert could_move == bool(example.play.all(e.Replaced) or example.play.all(e.Walked))
    if could_move:
        after = [sorted(whole(player).pawns) for player in example.after.players]
        assert [list(player.pawns) for player in match.state().players] == after


def assert_true_to_the_engine(source, example):
    """Replays it afresh, by legal actions alone, and reads the caption as a player would."""
    if example.tracks[0].pieces_each > 1:
        assert_true_with_all_pawns(source, example)
        return
    log = []
    match = Match(Rules(source), example.before, log)
    for action in example.actions:
        assert action in match.options().actions
        match.apply(action)
    assert (tuple(log), match.state()) == (example.events, example.after)
    if example.tracks[0].paths or example.tracks[0].shared:
        return
    ways = list(trails(source, example))
    for seat, player in enumerate(example.after.players):
        ends = [way.squares[-1] for way in ways if way.seat == seat and way.kind != "refused"]
        assert [example.before.players[seat].pawns[0].square, *ends][-1] == player.pawns[0].square
    if (english := caption(Wording(source, "en"), example)) is None or example.play.word:
        return
    sentences = [" ".join(text.split()) for _, text in english.sentences]
    for seat, (before, after) in enumerate(zip(example.before.players, example.after.players, strict=True)):
        own = " ".join(text for text in sentences if text.startswith("The other") == bool(seat))
        own = re.sub(r"(Your square|The rule of square|has a bet on square|as a bet on square) .*?\.", "", own)
        start = str(example.tracks[seat].start)
        if squares := numbers(" ".join(re.findall(r"square \d+", own.replace("the start", f"square {start}")))):
            assert (squares[0], squares[-1]) == (before.pawns[0].square, after.pawns[0].square)
        else:
            assert before.pawns == after.pawns
    text = " ".join(sentences)
    [threw] = example.play.all(e.Threw)
    assert numbers(re.search(r"(?:throw|spin) ([\d +]+)", text)[1]) == list(threw.faces)
    counted = [int(a) + int(b) for a, b in re.findall(r"count (\d+) forward to \d+, then (\d+) back", text)]
    assert counted == [walk.steps for walk in example.play.all(e.Walked) if walk.bounced]
    plain = [walk.steps for walk in example.play.all(e.Walked) if not (walk.bounced or walk.stopped or walk.floored)]
    moves = re.findall(r"move (?:another )?(\d+) (forward|back)", text)
    assert [int(n) if way == "forward" else -int(n) for n, way in moves] == plain
    out = sum(map(int, re.findall(r"\b(?:pay|place) (?:the other player |a fee of )?(\d+)", text)))
    income = sum(map(int, re.findall(r"(?:take|pays you) (\d+)", text)))
    assert sum(example.after.players[0].purse) - sum(example.before.players[0].purse) == income - out


def test_every_topic_has_a_case_and_a_title():
    keys = [topic.key for topic in TOPICS]
    assert list(SHOWN) == keys
    assert {key for key in read_area("en", "examples") if ".title." in key} == {f"examples.title.{k}" for k in keys}


@pytest.mark.parametrize("topic", SHOWN)
def test_a_rule_gets_its_example_with_the_same_numbers_in_every_language(topic):
    source = game(RACE + SHOWN[topic])
    for example in find_examples(source):
        assert_true_to_the_engine(source, example)
    english = sorted(numbers(told(source, topic)))
    for language in languages():
        in_words = known_of(language).get("spelt_out", ())
        theirs = sorted(numbers(told(source, topic, language)))
        assert [n for n in theirs if int(n) not in in_words] == [n for n in english if int(n) not in in_words], language


def test_a_plain_race_has_nothing_to_explain():
    assert find_examples(game("length: 30")) == []


def test_examples_follow_a_variant():
    assert "rescued, pays 1 token and goes back to square" in told(load("goose"), "rescue")
    variant = game("extends: goose\nfinish: exact\nsquares: {31: null, 52: null}")
    topics = {example.topic.key for example in find_examples(variant)}
    assert "overshoot" in topics
    assert not topics & {"bounce", "after_bounce", "rescue"}


def test_a_toll_names_the_shared_square_both_ways():
    assert told(game(RACE + CROSSING), "toll") == (
        "The other player (B) is on square 11. You are on square 4 and throw 4. You move 4 forward to square 8. "
        "Your square 8 is the other player’s square 11. You pay the other player 2 coins."
    )


def test_on_a_ring_of_corners_the_pawns_are_placed_by_distance():
    ring = game(
        "length: 15\nplayers: 2-4\npieces_each: 2\nshared: {squares: 1-11, ring: 12}\nmeet: bump\nblockade: true"
    )
    for example in find_examples(ring):
        assert_true_to_the_engine(ring, example)
    assert told(ring, "capture") == (
        "Another player’s pawn is 4 squares ahead of you. You throw 4. You move your pawn 4 squares forward. "
        "You capture the pawn there, and it goes back to its start."
    )


def test_games_with_paths_offers_and_several_pawns():
    seen = set()
    for seed in range(30):
        try:
            source = game(branching_game(seed))
        except GameError:
            continue
        for example in find_examples(source):
            if source.tracks[0].pieces_each > 1 and not source.tracks[0].jokers:
                assert_true_with_all_pawns(source, example)
            told = [caption(Wording(source, language), example) for language in some_languages(seed)]
            assert len({each is None for each in told}) == 1
            seen.add(example.topic.key)
    assert seen >= {"fork", "turn_off", "capture", "own", "home"}


def test_random_games():
    seen = set()
    for seed in range(25):
        source = game(random_game(seed, longest=14, choices=seed % 3 == 0))
        for example in find_examples(source):
            assert_true_to_the_engine(source, example)
            seen.add(example.topic.key)
    assert len(seen) > len(TOPICS) / 2
