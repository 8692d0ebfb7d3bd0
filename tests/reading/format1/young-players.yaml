length: 24
paint: [red, yellow, blue]
dice: {red: 4, yellow: 4, blue: 4, red red: 1, Cake: 1, Fox: 2}
play_with: cards
reshuffle: when_empty
numbers: false
win: together
rival: {name: Fox, icon: fox, color: orange, length: 6, moves_on_throw: Fox}
head_start: {youngest: 2, 3: 1}
finish_round: false
decks:
  luck: {reshuffle: always, cards: [{rival_moves: -1}]}
throws: {red red: {rival_moves: 1}}
squares:
  9: {name: Cake, icon: 🎂}
  14: {draw: luck}
