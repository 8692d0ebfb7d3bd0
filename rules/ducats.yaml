title: Ducats
players: 2-6
who_starts: youngest
dice: 1d6
start: 1
finish: loop
counters:
  ducat: {start: 3, icon: ducat, total: 60}
win: 10 ducat
joker_pile: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]
tracks:
  blue:
    for: adults
    for_one: adult
    color: blue
    layout: ring
    length: 24
    jokers: [2, 2, 3, 3, 4, 4]
    meet: {they: {pay: 1}}
    bets: {stake: 1, collects: 1}
  brown:
    for: children
    for_one: child
    color: brown
    layout: winding
    length: 42
    meet: {they: {pay: 1, go_to: start}}
    throws: {6: {roll_again: 1}}
crossings:
  Bank:
    at: {blue: 24, brown: 42}
    icon: bank
    safe: true
    blue:
      gain: 1
      may_take_bets: true
      may_bet: {free: 1, fee: 1}
      passing: {gain: 1, may_take_bets: true, may_bet: {fee: 1}}
    brown:
      gain: 2
      passing: {gain: 1}
  Crossing:
    at:
      - {blue: 4, brown: 10}
      - {blue: 8, brown: 14}
      - {blue: 12, brown: 24}
      - {blue: 16, brown: 28}
      - {blue: 20, brown: 38}
    color: purple
    blue: {if_alone: {gain_joker: 1}}
    brown: {roll_again: 2}
    meet: {blue: {pay: 1, move: -1}}
