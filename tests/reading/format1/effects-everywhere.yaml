# Every effect in each place that can have it.
length: 30
columns: 5
counters: {coin: 3}
pot: true
jokers: [1]
bets: true
win: together
rival: {length: 6}
questions: [Why?]
first_throw:
  1: {pay: 1, gain: 2, take_pot: true, gain_joker: 1, roll_again: 1, rival_moves: 1, optional: true}
  2: {if_alone: {pay: 1, gain_joker: 1, miss_turns: 1, roll_again: 1}, may_take_bets: true, may_bet: true}
  3: {move_again: backward}
  4: {swap_with: leader}
  5: {draw: luck}
  6: {ask: true}
throws: {6: {gain: 1}}
decks:
  luck:
    - {pay: 1, gain: 2, take_pot: true, gain_joker: 1, miss_turns: 1, roll_again: 1, optional: true}
    - {if_alone: {gain: 1}, may_take_bets: true, may_bet: true, go_to: 9, chain: never}
    - {move_again: forward}
    - {swap_with: leader}
squares:
  3: {rival_moves: 2, move: 1, chain: never, passing: {gain_joker: 1, may_take_bets: true, may_bet: true}}
  5:
    ask:
      right: {pay: 1, gain: 2, take_pot: true, gain_joker: 1, miss_turns: 1, rival_moves: -1, optional: true}
      wrong: {if_alone: {gain: 1}, may_take_bets: true, may_bet: true, go_to: 2, chain: never}
  7: {ask: {right: {swap_with: leader}, wrong: {move_again: backward}}}
