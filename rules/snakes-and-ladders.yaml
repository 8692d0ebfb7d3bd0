# Snakes and ladders, on the hundred-square board that Althoen, King and Schilling analyse in "How long is a game of
# snakes and ladders?".

players: 2-6
ages: 4+
who_starts: youngest
dice: 1d6
length: 100
finish: exact        # a throw that would go past 100 is not played

squares:             # the icons `ladder` and `snake` draw the jump itself, from this square to the other
  1: &ladder         # `&ladder` names these lines, and `<<: *ladder` uses them again
    go_to: 38
    icon: ladder
    name: Ladder
  4: {<<: *ladder, go_to: 14}
  9: {<<: *ladder, go_to: 31}
  21: {<<: *ladder, go_to: 42}
  28: {<<: *ladder, go_to: 84}
  36: {<<: *ladder, go_to: 44}
  51: {<<: *ladder, go_to: 67}
  71: {<<: *ladder, go_to: 91}
  80: {<<: *ladder, go_to: 100}
  16: &snake
    go_to: 6
    icon: snake
    name: Snake
  47: {<<: *snake, go_to: 26}
  49: {<<: *snake, go_to: 11}
  56: {<<: *snake, go_to: 53}
  62: {<<: *snake, go_to: 19}
  64: {<<: *snake, go_to: 60}
  87: {<<: *snake, go_to: 24}
  93: {<<: *snake, go_to: 73}
  95: {<<: *snake, go_to: 75}
  98: {<<: *snake, go_to: 78}

layout: grid
centre: snake-and-ladder
summary: Up the ladders and down the snakes, to square 100.
title: Snakes and Ladders
story: It is a long way to the top of the garden, and the snakes are terribly slippery.
translations: snakes-and-ladders   # these texts in other languages, from rules/translations/snakes-and-ladders
