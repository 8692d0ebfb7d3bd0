# The old Dutch goose, as Groote, Wiedijk and Zantema analyse it (SIAM Review 58, 2016): no sharing of squares, and
# whoever comes to the rescue is trapped in turn.

players: 2-6
ages: 6+
dice: 2d6
length: 63
finish: bounce
chain: always
meet: block          # a move that would end on another goose is not made
safe_start: false    # not even on the start
stalemate: draw      # if every goose is trapped, nobody wins

from_start:
  3+6: {go_to: 26}
  4+5: {go_to: 53}

squares:
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59:
    move_again: onward
    icon: goose
    name: Goose
  6:
    go_to: 12
    icon: bridge
    name: Bridge
  19:
    miss_turns: 1
    icon: inn
    name: Inn
  31:
    trap: true
    icon: well
    name: Well
  42:
    go_to: 30
    icon: maze
    name: Maze
  52:
    trap: true
    icon: prison
    name: Prison
  58:
    go_to: start
    icon: skull
    name: Death

layout: spiral
theme: antique
pawns: goose
centre: goose-family
summary: The old Dutch rules, where geese block each other and rescuers are trapped.
title: Old Dutch Goose
story: On the narrow dykes of Holland, no two geese can stand side by side.
translations: goose-dutch   # these texts in other languages, from rules/translations/goose-dutch
