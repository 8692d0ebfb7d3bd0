# Frozen: files of format 1 must keep their meaning. Add new files here; never edit these.
start: 1
finish: loop
counters: {coin: 3}
win: 10 coin
joker_pile: [4, 2, 3]
squares: {2: {gain: 1}}
tracks:
  road:
    name: High road
    for: adults
    for_one: adult
    color: "#0000ff"
    length: 20
    jokers: [3, 2]
    bets: {stake: 2, collects: 3}
    meet: {they: {pay: 1, go_to: start}, mover: {miss_turns: 1}}
    squares: {3: {gain_joker: 1}}
  lane:
    length: 16
    dice: d4
    safe: [Ford]
crossings:
  Market:
    at: {road: 20, lane: 16}
    name: Town market
    icon: 🏪
    color: "#ffeeaa"
    story: Busy.
    safe: true
    road: {may_take_bets: true, may_bet: {free: 1, fee: 2}}
  Ford:
    at: [{road: 5, lane: 4}, {road: 10, lane: 8}]
    lane: {roll_again: 2}
    meet: {road: {pay: 1, move: -1}}
