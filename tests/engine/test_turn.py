"""The turn of docs/format.md, a rule at a time. Every expected position is worked out by hand."""

import pytest

from boardgen import UsageError
from boardgen.bots.autoplay import play
from boardgen.bots.script import read_script, write_script
from boardgen.engine.match import Match, next_state
from boardgen.engine.rules import Rules
from boardgen.model.dice import Dice, Throw, outcomes
from support.playing import game, played
from support.random_games import random_game

RING = "finish: loop, counters: {coin: 0}, win: 9 coin"
LAPS = "finish: loop, win: 2 laps"


def on(keys, rolls, **position):
    return played(f"{{length: 20, {keys}}}", rolls, **position)


@pytest.mark.parametrize(
    ("keys", "start", "rolls", "end"),
    [
        ("finish: reach", 18, "5", 20),
        ("finish: exact", 18, "5", 18),
        ("finish: bounce", 18, "5", 17),
        ("finish: exact, squares: {18: {move: 3}}", 17, "1", 18),
        ("finish: exact, squares: {18: {move: -3}}", 18, "4", 18),
        ("squares: {2: {move: -5}}", 0, "2", 0),
        ("start: 1, squares: {2: {move: -5}}", 1, "1", 1),
        ("squares: {2: {go_to: 5}, 5: {go_to: 9}}", 0, "2", 9),
        ("chain: never, squares: {2: {go_to: 5}, 5: {go_to: 9}}", 0, "2", 5),
        ("squares: {2: {go_to: 5, chain: never}, 5: {go_to: 9}}", 0, "2", 5),
        ("squares: {2: {go_to: 5}, 5: {go_to: 2}}", 0, "2", 2),
        ("squares: {2: {go_to: 9}, 5: {go_to: 2}}", 2, "3", 9),
        ("squares: {2: {go_to: 5}, 5: {go_to: 9, sent_by: {2: {move: 1}}}}", 0, "2", 6),
        ("chain: never, squares: {3: {name: A, go_to: next}, 8: {name: A, go_to: next}}", 0, "3", 8),
        ("squares: {3: {name: A, go_to: next}}", 0, "3", 20),
        ("finish: bounce, squares: {17: {move_again: onward}}", 19, "4", 13),
        ("finish: bounce, squares: {17: {go_to: 5}, 5: {move_again: onward}}", 19, "4", 9),
        ("squares: {9: {move: -2}, 7: {move_again: onward}}", 6, "3", 4),
        ("enter_on: 6", 0, "5", 0),
        ("enter_on: [1, 6]", 0, "6", 6),
        ("enter_on: 6", 2, "5", 7),
        ("dice: 2d6, enter_on: any 6", 0, "6+2", 8),
        ("from_start: {2: {go_to: 5}}, squares: {5: {move: 1}}", 0, "2", 6),
        ("chain: never, from_start: {2: {go_to: 5}}, squares: {5: {move: 1}}", 0, "2", 5),
        ("first_throw: {2: {go_to: 9}}, from_start: {2: {go_to: 5}}", 0, "2", 9),
        ("dice: 2d6, from_start: {6: {go_to: 1}, doubles: {go_to: 2}, 3+3: {go_to: 3}}", 0, "3+3", 3),
        ("dice: 2d6, from_start: {6: {go_to: 1}, doubles: {go_to: 2}, any 3: {go_to: 3}}", 0, "3+3", 2),
        ("squares: {3: {stop: true}}", 0, "6", 3),
        ("squares: {3: {stop: true}}", 3, "6", 9),
        ("finish: exact, squares: {19: {stop: true}}", 18, "6", 19),
        ("dice: 2d6, dice_from: {15: 1d6}", 15, "2", 17),
        ("dice: [0, 1], squares: {3: {move: 2}}", 3, "0", 3),
        ("questions: [{question: Q, answer: A}], squares: {3: {ask: {right: {move: 2}}}}", 0, "3 right", 5),
        ("questions: [{question: Q, answer: A}], squares: {3: {ask: {wrong: {move: -2}}}}", 0, "3 wrong", 1),
        ("decks: {d: [Hi, {go_to: 7}]}, squares: {3: {draw: d}, 7: {move: 1}}", 0, "3 card2", 8),
        (RING, 18, "5", 3),
        (RING + ", squares: {2: {move: -5}}", 0, "2", 17),
    ],
)
def test_where_a_throw_leads(keys, start, rolls, end):
    assert on(keys, rolls, at=[start]).squares == [end]


def test_the_first_throw_counts_once_and_the_start_always():
    squares = "squares: {9: {go_to: start}, 1: {go_to: start}}"
    assert on(f"first_throw: {{2: {{go_to: 7}}}}, {squares}", "1 2", players=1).squares == [2]
    assert on(f"from_start: {{2: {{go_to: 7}}}}, {squares}", "1 2", players=1).squares == [7]


def test_an_endless_move_ends_the_game():
    assert on("chain: always, squares: {2: {go_to: 5}, 5: {go_to: 2}}", "2").ending == "endless"


def test_a_square_reached_twice_acts_once():
    assert on("counters: {coin: 0}, squares: {2: {gain: 1, go_to: 5}, 5: {go_to: 2}}", "2").money == [1, 0]


def test_paying_comes_before_gaining():
    assert on("counters: {coin: 1}, squares: {2: {pay: 3, gain: 2}}", "2").money == [2, 1]


@pytest.mark.parametrize(
    ("meet", "squares"), [("share", [5, 5, 5]), ("block", [2, 5, 5]), ("swap", [5, 2, 2]), ("bump", [5, 0, 0])]
)
def test_meeting(meet, squares):
    assert on(f"meet: {meet}", "3", at=[2, 5, 5]).squares == squares
    assert on(f"meet: {meet}, safe: [5]", "3", at=[2, 5, 5]).squares == [5, 5, 5]


def test_the_start_is_safe_unless_told_otherwise():
    keys = "meet: block, squares: {4: {go_to: start}}"
    assert on(keys, "2", at=[2, 0]).squares == [0, 0]
    assert on(keys + ", safe_start: false", "2", at=[2, 0]).squares == [2, 0]


def test_a_block_undoes_the_squares_but_not_the_throw():
    squares = "squares: {3: {pay: 1, miss_turns: 1, go_to: 5}}"
    seen = on(f"meet: block, counters: {{coin: 5}}, throws: {{1: {{gain: 2}}}}, {squares}", "1", at=[2, 5])
    assert (seen.squares, seen.money, seen.miss) == ([2, 5], [7, 5], [0, 0])


def test_a_swapped_piece_sets_off_nothing():
    seen = on("meet: swap, squares: {2: {trap: true}}", "3", at=[2, 5])
    assert (seen.squares, seen.held) == ([5, 2], [False, False])


def test_a_meeting_can_cost_either_side():
    seen = on("counters: {coin: 2}, meet: {they: {miss_turns: 1}, mover: {pay: 1, move: -1}}", "3", at=[2, 5, 5])
    assert (seen.squares, seen.money, seen.miss) == ([4, 5, 5], [0, 3, 3], [0, 1, 1])


@pytest.mark.parametrize(
    ("trap", "squares", "held"),
    [
        ("true", [3, 3, 0], [False, True, False]),
        ("{rescuer: free}", [3, 3, 0], [False, False, False]),
        ("{rescued: swaps}", [1, 3, 0], [False, True, False]),
        ("{rescue: false}", [3, 3, 0], [True, True, False]),
    ],
)
def test_rescues_take_the_place_of_meetings(trap, squares, held):
    seen = on(f"meet: bump, squares: {{3: {{trap: {trap}}}}}", "3 2", at=[0, 1, 0])
    assert (seen.squares, seen.held) == (squares, held)


def test_a_trap_with_turns_opens_as_the_last_of_them_ends_and_costs_no_fee():
    keys = "counters: {coin: 1}, squares: {6: {trap: {turns: 2, fee: 1}}}"
    assert [on(keys, rolls).held[0] for rolls in ("6 1 1", "6 1 1 1")] == [True, False]
    seen = on(keys, "6 1 1 1 2")
    assert (seen.squares, seen.money) == ([8, 3], [1, 1])


def test_a_trap_with_a_throw_plays_that_throw():
    keys = "squares: {3: {trap: {throw: 6}}}"
    assert on(keys, "3 1 5").squares == [3, 1]
    assert on(keys, "3 1 5 1 6").squares == [9, 2]


@pytest.mark.parametrize(
    ("rule", "held", "ending"), [("release", False, None), ("draw", True, "draw"), ("wait", True, "held")]
)
def test_stalemate(rule, held, ending):
    seen = on(f"stalemate: {rule}, squares: {{'2, 3': {{trap: true}}}}", "2 3")
    assert (seen.held, seen.ending) == ([held, held], ending)


def test_a_trap_that_opens_is_no_stalemate():
    assert on("stalemate: draw, squares: {2: {trap: true}, 3: {trap: {turns: 1}}}", "2 3").ending is None


@pytest.mark.parametrize(("square", "next_seat"), [("plain", 1), ("{miss_turns: 1}", 2), ("{trap: true}", 2)])
def test_extra_throws_are_lost_to_a_wait(square, next_seat):
    assert on(f"throws: {{6: {{roll_again: 1}}}}, squares: {{6: {square}}}", "6").next == next_seat


def test_three_in_a_row():
    keys = "throws: {6: {roll_again: 1, in_a_row: {3: {go_to: start}}}}"
    seen = on(keys, "6 6 6")
    assert (seen.squares, seen.next) == ([0, 0], 2)
    assert on(keys, "6 1 1 6 6").squares == [19, 1]


def test_passing_acts_on_forward_walks_only():
    keys = RING + ", squares: {3: {passing: {gain: 1}}, 8: {move: -6}}"
    moves = [(1, "4"), (1, "2"), (3, "2"), (4, "4"), (19, "5")]
    assert [on(keys, throw, at=[square]).money[0] for square, throw in moves] == [1, 0, 0, 0, 1]


@pytest.mark.parametrize("start", [0, 1])
def test_laps_are_counted_from_the_start(start):
    keys = f"{LAPS}, start: {start}"
    assert on(keys, "6 " * 6 + "3", players=1).winner is None
    assert on(keys, "6 " * 6 + "4", players=1).winner == 1


def test_crossing_the_line_backwards_takes_the_lap_back():
    assert on(LAPS + ", squares: {4: {move: -6}}", "6 " * 4 + "6 6 3 4", players=1).winner is None


def test_the_pot_collects_fees_for_the_winner():
    seen = on("counters: {coin: 2}, pot: true, squares: {2: {pay: 2}}", "2 1", at=[0, 19])
    assert (seen.money, seen.winner) == ([0, 4], 2)
    assert on("counters: {coin: 2}, pot: true, squares: {2: {pay: 2}, 3: {take_pot: true}}", "2 3").money == [0, 4]


def test_swapping_with_the_leader():
    keys = "squares: {3: {swap_with: leader}}"
    assert on(keys, "3", at=[0, 5, 9]).squares == [9, 5, 3]
    assert on(keys, "3", at=[0, 1, 2]).squares == [3, 1, 2]


def test_two_dice_have_the_chances_that_everyone_knows():
    chances = [chance * 36 for _, chance in outcomes(Dice(2))]
    assert chances == pytest.approx([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    named = dict(outcomes(Dice(2), frozenset([Throw("faces", (3, 6)), Throw("doubles")])))
    assert [named[3, 6] * 36, named[4, 5] * 36, named[4, 4] * 36] == pytest.approx([2, 2, 1])


@pytest.mark.parametrize("rolls", ["7", "1+2", "x", "joker2", "-1", "3+", "9" * 5000, "²"])
def test_a_throw_that_cannot_be_is_refused(rolls):
    with pytest.raises(UsageError):
        on("dice: 1d6", rolls)


def test_a_jump_to_the_next_that_goes_nowhere_is_no_lap():
    assert played("{length: 6, finish: loop, win: 2 laps, squares: {6: {go_to: next}}}", "6").winner is None


def test_a_long_walk_round_a_small_ring_passes_each_time_and_obeys_a_stop():
    ring = "{length: 4, dice: [11], finish: loop, counters: {coin: 0}, win: 9 coin, squares: {2: {passing: {gain: 1}}"
    round_and_round, stopped = played(ring + "}}", "11"), played(ring + ", 3: {stop: true}}}", "11")
    assert (round_and_round.squares[0], round_and_round.money[0]) == (3, 3)
    assert (stopped.squares[0], stopped.money[0]) == (3, 1)


def test_a_turn_that_never_ends_is_given_up():
    rules = Rules(game("{length: 9, dice: [2], finish: exact, throws: {2: {roll_again: 1}}}"))
    result = play(rules, rules.start([0, 0]), most_actions=50)
    assert (result.turns, len(result.actions), result.state.ending) == (0, 50, None)


def test_an_answer_where_a_throw_is_due():
    with pytest.raises(UsageError, match="Player 2 throws next, so `right` does not fit here"):
        played("length: 20", "3 right")


def test_scripts_are_read_forgivingly():
    assert write_script(read_script(" 6 + 3,2+2; RIGHT card2 joker3 pass")) == "3+6 2+2 right card2 joker3 pass"


@pytest.mark.parametrize("seed", range(25))
def test_any_game_replays_from_its_script_and_from_its_states(seed):
    rules = Rules(game(random_game(seed, choices=seed % 2)))
    opening = rules.start([0, 0, 0])
    whole = play(rules, opening, None, seed, "random", most_actions=200)
    again = play(rules, opening, read_script(write_script(whole.actions)))
    assert write_script(again.actions) == write_script(whole.actions)
    state = opening
    for action in whole.actions:
        options = Match(rules, state).options()
        assert options.chances is None or sum(options.chances) == pytest.approx(1)
        state = next_state(rules, state, action)
        assert all(
            0 <= piece.square <= rules.game.tracks[0].length for player in state.players for piece in player.pawns
        )
    assert state == whole.state
