"""The ducat game's rules and rulings, numbered as in docs/games.md. Blue 3 is brown 9, and blue 6 is brown 12."""

from random import Random

import pytest

from boardgen import UsageError, check, load
from boardgen.analysis.checker import quick_check
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.bots.choosers import chooser
from boardgen.engine.events import Bet, Paid
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.model.dice import Dice
from support.playing import game, played

DUCATS = load("ducats")


def play(seats, rolls, **position):
    """Adults hold no jokers unless the test says so, which keeps the scripts short."""
    position.setdefault("hands", [()] * len(seats.split()))
    return played(DUCATS, rolls, seats=seats, **position)


def test_01_two_rings_one_die_and_a_safe_first_square():
    assert [(t.key, str(t.played_by), t.ring, t.dice) for t in DUCATS.tracks] == [
        ("blue", "adults", True, Dice()),
        ("brown", "children", True, Dice()),
    ]
    assert (DUCATS.min_players, DUCATS.max_players, DUCATS.who_starts) == (2, 6, "youngest")
    assert play("blue brown", "").squares == [1, 1]
    seen = play("brown brown", "2", at=[45, 1])
    assert (seen.squares, seen.money) == ([1, 1], [4, 3])


def test_02_three_ducats_to_begin_and_ten_to_win():
    assert play("blue brown", "").money == [3, 3]
    assert DUCATS.counters[0].total == 60
    assert play("brown blue", "1", at=[45, 1], money=[8, 3]).winner == 1
    assert play("brown blue", "2", at=[45, 1], money=[8, 3]).winner is None


def test_02_the_win_comes_in_anothers_turn():
    assert play("blue brown", "2", at=[1, 9], money=[3, 9]).winner == 2


def test_02_bets_do_not_count_until_they_are_home():
    position = {"at": [23, 1], "money": [8, 3], "bets": {5: 1}}
    assert play("blue blue", "1 pass", **position).winner is None
    assert play("blue blue", "1 home5", **position).winner == 1


def test_02_who_cannot_pay_pays_what_they_have():
    assert play("blue blue", "1", at=[1, 2], money=[3, 0]).money == [3, 0]


def test_03_the_bank_is_one_safe_place():
    assert play("blue brown blue", "1 pass", at=[23, 46, 24]).money == [4, 3, 3]


def test_03_being_sent_back_earns_nothing():
    assert play("brown brown", "1", at=[44, 45]).money == [4, 2]


def test_04_adults_hold_two_jokers_of_each_value():
    assert played(DUCATS, "", seats="blue brown").hands == [[2, 2, 3, 3, 4, 4], []]


def test_05_a_joker_adds_to_the_die_and_goes_under_the_pile():
    seen = played(DUCATS, "joker3 1", seats="blue brown")
    assert (seen.squares[0], seen.hands[0], seen.match.pile[-2:]) == (5, [2, 2, 3, 4, 4], (4, 3))


def test_05_one_joker_a_throw():
    with pytest.raises(UsageError, match="throws next"):
        played(DUCATS, "joker3 joker2 1", seats="blue brown")


def test_06_the_pile_has_twos_on_top():
    assert DUCATS.joker_pile == (2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4)


def test_07_an_empty_crossing_gives_the_top_joker():
    seen = play("blue brown", "2", pile=(3, 4))
    assert (seen.hands[0], seen.match.pile) == ([3], (4,))
    assert play("blue brown", "2", pile=()).hands[0] == []


@pytest.mark.parametrize(("seats", "square"), [("blue brown", 9), ("blue blue", 3)])
def test_07_an_occupied_one_gives_none(seats, square):
    assert play(seats, "2", at=[1, square]).hands[0] == []


@pytest.mark.parametrize(("square", "rolls", "money"), [(22, "2 pass", 4), (22, "3 pass", 4), (24, "1", 3)])
def test_08_adults_earn_on_reaching_or_passing_the_bank(square, rolls, money):
    assert play("blue brown", rolls, at=[square, 1]).money[0] == money


def test_08_also_with_a_joker():
    assert play("blue brown", "joker4 1 pass", at=[21, 1], hands=[(4,), ()]).money[0] == 4


def test_09_the_adult_pays_the_toll_whoever_came_last():
    seen = play("blue brown", "2", at=[1, 9])
    assert (seen.squares, seen.money) == ([2, 9], [2, 4])
    seen = play("brown blue blue", "1", at=[8, 3, 3])
    assert (seen.squares, seen.money) == ([9, 2, 2], [5, 2, 2])


def test_09_going_back_sets_off_nothing():
    seen = play("blue brown blue", "2", at=[1, 9, 2], bets={2: 3})
    assert (seen.squares, seen.money) == ([2, 9, 2], [2, 4, 3])


def test_10_an_adult_collects_from_each_adult_reached():
    assert play("blue blue blue", "3", at=[1, 4, 4]).money == [5, 2, 2]


def test_11_an_opponent_pays_the_bettor_and_the_bet_stays():
    seen = play("blue blue", "1 bet5 pass 4", at=[23, 1])
    assert (seen.money, seen.bets) == ([4, 2], {5: 1})


def test_11_neither_the_bettor_nor_a_child_pays():
    assert play("blue brown", "4 4", bets={5: 1}).money == [3, 3]


def test_11_bets_lie_on_plain_squares_occupied_or_not():
    assert play("blue blue", "1 bet5 pass", at=[23, 5]).bets == {5: 1}
    for square in (1, 3, 24):
        with pytest.raises(UsageError, match=f"cannot have bet{square}"):
            play("blue blue", f"1 bet{square}", at=[23, 1])


def test_12_one_bet_a_square():
    with pytest.raises(UsageError, match="cannot have bet5"):
        play("blue blue", "1 bet5", at=[23, 1], bets={5: 2})


def test_13_on_the_bank_the_first_bet_is_free():
    assert play("blue blue", "1 bet5 pass", at=[23, 1]).money[0] == 3
    assert play("blue blue", "1 bet5 bet7 pass", at=[23, 1]).money[0] == 1
    assert play("blue blue", "1 bet7 pass", at=[23, 1], bets={5: 1}).money[0] == 3


def test_13_stake_and_fee_must_be_affordable():
    with pytest.raises(UsageError):
        play("blue blue", "1 bet5 bet7 bet8", at=[23, 1])


def test_14_past_the_bank_the_first_bet_costs_the_fee_and_only_in_that_throw():
    assert play("blue blue", "2 bet5 pass", at=[23, 1]).money[0] == 2
    with pytest.raises(UsageError):
        play("blue brown", "2 pass 1 1 bet5", at=[23, 1])


def test_15_any_number_of_bets_come_home_free_at_the_bank_only():
    bets = {5: 1, 7: 1}
    for throw in "12":
        seen = play("blue blue", f"{throw} home5 home7 pass", at=[23, 1], bets=bets)
        assert (seen.money[0], seen.bets) == (6, {})
    with pytest.raises(UsageError):
        play("blue blue", "1 home5", at=[9, 1], bets=bets)


@pytest.mark.parametrize(("throw", "money"), [("2", 5), ("3", 4)])
def test_16_children_earn_two_on_the_bank_and_one_for_passing(throw, money):
    assert play("brown blue", throw, at=[44, 1]).money[0] == money


def test_17_a_child_who_is_reached_pays_and_goes_to_square_one_also_on_an_extra_throw():
    seen = play("brown brown", "6 1", at=[1, 8])
    assert (seen.squares, seen.money) == ([8, 1], [4, 2])


def test_17_adults_are_not_sent_there():
    assert play("brown blue", "3", at=[1, 4]).squares == [4, 4]


def test_18_extra_throws_add_up_and_earn_more():
    assert [play("brown blue", rolls, at=[3, 1]).next for rolls in ("6", "6 1", "6 1 1", "6 1 1 2")] == [1, 1, 1, 2]
    assert [play("brown blue", "2 3" + " 1" * n, at=[7, 1]).next for n in (2, 3)] == [1, 2]


def test_18_a_child_may_stay_on_a_crossing_and_collect_the_toll():
    seen = play("brown blue", "2 no 2", at=[7, 1])
    assert (seen.squares, seen.money) == ([9, 2], [4, 2])
    assert play("brown blue", "6 no", at=[1, 1]).next == 2


def test_19_the_order_within_a_throw():
    position = {"at": [22, 2], "hands": [(2,), ()], "bets": {2: 2, 7: 1}}
    seen = play("blue blue", "joker2 2 home7 bet8 pass", **position)
    told = [(e.payer, e.payee) if isinstance(e, Paid) else e.what for e in seen.events if isinstance(e, Paid | Bet)]
    assert told == [("bank", 0), "hit", (0, 1), (1, 0), "home", "laid", (0, "bank")]
    with pytest.raises(UsageError):
        play("blue blue", "joker2 2 bet8 home7", **position)


def test_19_the_toll_comes_after_the_meeting_on_the_own_track():
    seen = play("brown brown blue", "1", at=[8, 9, 3])
    assert (seen.squares, seen.money) == ([9, 1, 2], [5, 2, 2])


@pytest.mark.parametrize("player", ["sensible", "random"])
def test_nothing_appears_or_vanishes_except_through_the_bank(player):
    rules, random = Rules(DUCATS), Random(4)
    for _ in range(12):
        seats, log = random.choices([0, 1], k=random.randint(2, 6)), []
        match, choose, from_bank = Match(rules, rules.start(seats), log), chooser(player, rules, random), 0
        jokers = sorted([*DUCATS.joker_pile, *[2, 2, 3, 3, 4, 4] * seats.count(0)])
        while not match.ending and match.turns < 300:
            options = match.options()
            match.apply(random.choices(*options)[0] if options.chances else choose(match, options))
            payments = [event for event in log if isinstance(event, Paid)]
            from_bank += sum(each.amount.count * ((each.payer == "bank") - (each.payee == "bank")) for each in payments)
            log.clear()
            assert min(each.purse[0] for each in match.seats) >= 0
            assert sum(each.purse[0] for each in match.seats) + len(match.bets) == 3 * len(seats) + from_bank
            assert sorted([*match.pile, *(value for each in match.seats for value in each.hand)]) == jokers


def test_one_adult_against_one_child_is_even():
    """400 games have a margin of 5 points."""
    tally = Study(DUCATS, Settings()).sample_for_odds((1, 0), 400, 10**6)
    assert tally.games == 400
    assert 0.4 < tally.share("win", 1) < 0.6


def test_the_rule_sheet_names_the_even_mixes_of_a_family_and_no_lopsided_one():
    """To within 2 points, the adults win 57% with 1 + 1, 56% with 2 + 2, 11% with 1 + 3 and 56% with 3 + 1."""
    fair = {mix.players for mix in quick_check(DUCATS).facts.mixes if mix.balance == "fair"}
    assert {(1, 1), (2, 2)} <= fair
    assert fair.isdisjoint({(2, 1), (1, 3), (3, 1), (4, 1), (1, 4), (3, 2), (3, 3), (4, 2), (5, 1), (1, 5)})


def test_a_variant_moves_a_crossing_and_changes_the_goal():
    variant = game("""
        extends: ducats
        win: 4 ducat
        crossings: {Crossing: {at: [{blue: 5, brown: 7}]}}
    """)
    assert played(variant, "pass 2", seats="blue brown", at=[1, 9]).winner is None
    assert played(variant, "pass 4", seats="blue brown", at=[1, 7]).winner == 2


def test_a_goose_with_jokers():
    variant = game("{extends: goose, jokers: [1, 2]}")
    seen = played(variant, "joker1 2+2")
    assert (seen.squares, seen.hands) == ([10, 0], [[2], [1, 2]])
    odds = check(game("{length: 8, jokers: [1, 2]}"), players=2).odds[0]
    assert (odds.method, odds.player, odds.margin <= 0.02) == ("sampled", "sensible", True)


def test_a_race_on_three_tracks():
    race = game("""
        players: 3
        tracks:
          hare: {length: 12, dice: [4]}
          fox: {length: 9, dice: [3]}
          snail: {length: 2, dice: [1]}
        crossings:
          Ford: {at: {hare: 4, fox: 3}, meet: {hare: {miss_turns: 1}}}
    """)
    seen = played(race, "4 3 1 3 1", seats="hare fox snail")
    assert (seen.squares, seen.winner) == ([4, 6, 2], 3)
    odds = check(race, seats=["hare", "fox"]).odds[0]
    assert (odds.method, odds.wins, odds.mean_turns) == ("exact", (0, 1), 6)
