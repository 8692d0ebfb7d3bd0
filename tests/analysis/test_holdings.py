"""Games in bulk with purses, jokers and bets, held to the engine and the `sensible` player action by action."""

import json
from random import Random

import numpy as np
import pytest

from boardgen import GameError, check
from boardgen.analysis.odds.holdings.bare_tables import can_tabulate_bare
from boardgen.analysis.odds.holdings.choosing import BulkChooser
from boardgen.analysis.odds.holdings.holdings import FREE
from boardgen.analysis.odds.holdings.series import BatchWithHoldings, sample_with_holdings
from boardgen.analysis.odds.sampling import Series
from boardgen.analysis.odds.tally import seen_from_first_seat
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.bots.choosers import sensible
from boardgen.engine.actions import PASS, LayJoker
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.survey.trials import TooBig
from support.playing import game
from support.tiny_games import tiny_game_for_the_young, tiny_game_with_choices


def play_side_by_side(rules, seatings, most_actions):
    """Every game of a batch is played in the engine too. Gives the number of games that ended."""
    series = [Series.seeded(seats, 2, 1, (False, True, False)[: len(seats)]) for seats in seatings]
    batch = BatchWithHoldings(BulkChooser(rules), series)
    tables, holdings, ended = batch.tables, batch.holdings, 0
    matches = [Match(rules, rules.start(seats)) for seats in seatings for _ in range(2)]
    for _ in range(most_actions):
        rows = batch.pick()
        step = batch.advance(rows)
        for at, number in enumerate(batch.playing):
            match, action = matches[number], tables.actions[rows[at]]
            mover, turns, size = match.mover.number, match.turns, len(match.seats)
            joker = tables.spots[tables.row["spot"][rows[at]]].turn.joker
            for each in [LayJoker(joker) if joker else PASS] * (match.phase == "joker") + [action]:
                assert each in (options := match.options()).actions
                assert options.chances or mover == 1 or each == sensible(rules)(match, options)
                match.apply(each)
            ending = tables.endings[step.endings[at]]
            assert (ending and seen_from_first_seat(rules, ending, mover, size)) == match.ending
            if match.ending:
                ended += 1
                continue
            assert (batch.movers[at], step.ends_turn[at]) == (match.mover.number, match.turns - turns)
            assert {
                p: seat for p, n in tables.bets.items() if (seat := holdings.bettors[number, n]) != FREE
            } == match.bets
            for seat in match.seats:
                player = tables.spots[step.positions[at, (seat.number - match.mover.number) % size]].player
                assert (player.pawns, player.miss) == (seat.pawns(), seat.miss)
                assert holdings.hands[number, seat.number, 1:].tolist() == list(map(seat.hand.count, tables.jokers))
                assert tables.counter is None or holdings.purses[number, seat.number] == seat.purse[tables.counter]
        batch.keep(np.flatnonzero(step.endings == 0))
        if not len(batch.playing):
            break
    return ended


def with_more_to_hold(seed):
    """A tiny game in which jokers, bets and payments are common."""
    random = Random(f"holdings {seed}")
    tiny = json.loads(random.choice([tiny_game_with_choices, tiny_game_for_the_young])(seed))
    tiny.pop("pieces_each", None)
    tracks = list(tiny.get("tracks", {"": tiny}).values())
    if random.random() < 0.5 and "rival" not in tiny and all(track["finish"] == "loop" for track in tracks):
        tiny |= {"win": "6 coin", "counters": {"coin": 2}}
    for track in tracks:
        squares = list(track["squares"].values())
        if random.random() < 0.5:
            tiny["joker_pile"], track["jokers"] = [1, 2, 1], random.choice([[1], [2, 2], [1, 3]])
            random.choice(squares)["gain_joker"] = random.choice([1, 2])
        if "counters" in tiny and not {"paths", "shared"} & track.keys():
            track["bets"] = {"stake": 1, "collects": random.choice([1, 2])}
            random.choice(squares).update(may_bet={"free": 1, "fee": 1}, may_take_bets=True, gain=2)
    return json.dumps(tiny)


def holds_for_seeds(seeds):
    """Gives the number of games that could be tried."""
    tried = 0
    for seed in seeds:
        try:
            rules = Rules(game(with_more_to_hold(seed)))
            if can_tabulate_bare(rules):
                sizes = range(rules.game.max_players if rules.plays_on else 1, rules.game.max_players + 1)
                play_side_by_side(rules, [rules.deal(size) for size in sizes], 60)
                tried += 1
        except (GameError, TooBig):
            continue
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
    return tried


def test_ducats_in_bulk_goes_as_the_engine_and_sensible_play_it():
    rules = Rules(game("extends: ducats"))
    assert play_side_by_side(rules, [(0, 0), (1, 0, 0), (0, 1, 0, 1, 0, 0)], 3000) == 6


@pytest.mark.parametrize(
    "squares",
    [
        "{2: {go_to: 4, optional: true}, 4: {move: -2, gain_joker: 1}}",
        "{2: {roll_again: 3}, 4: {roll_again: 2}, 5: {miss_turns: 1}}",
    ],
)
def test_so_do_jokers_that_come_twice_in_a_move_and_throws_that_pile_up_and_are_lost(squares):
    text = "{length: 9, dice: d2, chain: always, jokers: [1], joker_pile: [1, 2, 1, 2, 1], squares: %s}"
    assert play_side_by_side(Rules(game(text % squares)), [(0,) * size for size in range(2, 4)] * 8, 500) == 32


def test_so_do_random_games():
    assert holds_for_seeds(range(25)) >= 10


def test_tables_of_all_sizes_in_one_batch_have_the_exact_odds_of_careless_players():
    text = """
    {length: 6, dice: d2, finish: loop, win: 4 coin, counters: {coin: 1}, jokers: [1], meet: {they: {pay: 1}},
     squares: {3: {gain: 1}, 5: {gain: 1, optional: true, miss_turns: 1}}}
    """
    study, seatings = Study(game(text), Settings(depth="exact", player="random")), [(0,), (0, 0)]
    settings = Settings(games=20_000, player="random")
    tallies = sample_with_holdings(BulkChooser(study.rules), seatings, settings, lambda _: None)
    for seats in seatings:
        exact, bulk = study.examine(seats)[0], tallies[seats]
        assert exact.games is None
        assert bulk.share("win", 0) == pytest.approx(exact.share("win", 0), abs=0.01)
        for total in ("turns", "throws", "seconds"):
            assert getattr(bulk, total) / 20_000 == pytest.approx(getattr(exact, total), rel=0.015)
        assert bulk.landings[0, 3] / 20_000 == pytest.approx(exact.landings[0, 3], rel=0.02)


def test_every_one_of_many_mixes_gets_a_margin_of_two_points():
    text = "{players: 2-4, length: 8, jokers: [1], tracks: {a: {}, b: {length: 9}}}"
    margins = [odds.margin for odds in check(game(text)).odds]
    assert len(margins) == 12 and max(margins) <= 0.02


@pytest.mark.parametrize(
    "more",
    ["pieces_each: 2", "squares: {3: {pay: 1, move: 2, optional: true}}", "pot: true, squares: {3: {take_pot: true}}"],
)
def test_games_in_which_holdings_decide_more_are_left_to_the_engine(more):
    text = "{length: 9, finish: loop, win: 4 coin, counters: {coin: 1}, jokers: [1], %s}"
    assert can_tabulate_bare(Rules(game(text % "start: 1")))
    assert not can_tabulate_bare(Rules(game(text % more)))
