length: 30
counters: {acorn: 2}
safe: [forest 2]
throws: {6: {roll_again: 1, optional: true}}
paths:
  forest:
    from: 8
    to: 20
    length: 5
    name: Dark wood
    icon: 🌲
    color: green
    squares:
      3: {miss_turns: 2}
  ford: {from: forest 1, to: finish, length: 9, take: by_landing}
squares:
  12: {pay: 1, go_to: forest 4, optional: true}
  14: {passing: {pay: 1, gain: 2, optional: true}}
  ford 2-3: {move: -2}
