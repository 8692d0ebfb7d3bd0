"""A new effect or movement fails here until it has an example that changes the game."""

from dataclasses import fields
from typing import get_args

import pytest

from boardgen.model.effects import Effects, Movement
from support.playing import played

GAME = """
length: 30
counters: {coin: 3}
pot: true
win: together
rival: {length: 5}
jokers: [5]
joker_pile: [4]
bets: true
decks: {luck: [{move: 1}]}
questions: [{question: Q, answer: A}]
squares:
  9: {move: 1}
  20: {pay: 1, take_pot: true, may_bet: true, may_take_bets: true, draw: luck}
  21: {ask: true}
  2: """

# The name: a square 2 with it, what follows the throw, and the same square without it.
EXAMPLES = {
    "pay": ("{pay: 1}", ""),
    "gain": ("{gain: 1}", ""),
    "take_pot": ("{take_pot: true}", ""),
    "gain_joker": ("{gain_joker: 1}", ""),
    "miss_turns": ("{miss_turns: 1}", ""),
    "roll_again": ("{roll_again: 1}", ""),
    "if_alone": ("{if_alone: {gain: 1}}", ""),
    "may_take_bets": ("{may_take_bets: true}", "home12"),
    "may_bet": ("{may_bet: true}", "bet13"),
    "chain_never": ("{go_to: 9, chain: never}", "", "{go_to: 9}"),
    "optional": ("{move: 1, optional: true}", "no", "{move: 1, name: Compulsory}"),
    "rival_moves": ("{rival_moves: 1}", ""),
    "GoTo": ("{go_to: 5}", ""),
    "Move": ("{move: 1}", ""),
    "MoveAgain": ("{move_again: forward}", ""),
    "Trap": ("{trap: true}", ""),
    "Ask": ("{ask: {right: {move: 1}}}", "right"),
    "Draw": ("{draw: luck}", ""),
    "SwapWith": ("{swap_with: leader}", ""),
}
NAMES = {field.name for field in fields(Effects)} - {"movement", "where"} | {
    kind.__name__ for kind in get_args(Movement)
}


def state_after(square, more):
    return played(GAME + square, f"pass 2 {more}", at=[0, 15], pot=(2,), bets={12: 1}).match.state()


@pytest.mark.parametrize("name", sorted(NAMES))
def test_it_changes_the_game(name):
    square, more, *without = EXAMPLES[name]
    assert state_after(square, more) != state_after(without[0] if without else "plain", "")
