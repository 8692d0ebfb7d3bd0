# El juego de la oca, as it is commonly played in Spain.
#
# Spanish rules differ from one family to the next. These are followed here: one die, from square 1; goose to next
# goose, bridge to bridge and dice to dice, each with another throw; the inn costs two turns and the prison three;
# the well holds you until someone takes your place; the maze leads back to 30 and the skull to square 1; and 63
# takes an exact throw, with the rest counted backwards.
#
# `boardgen check oca` warns that a very lucky first turn can win. That is how the traditional game is.

players: 2-6
ages: 5+
dice: 1d6
length: 63
start: 1
finish: bounce
chain: never         # the goose, bridge or dice that you are sent to does not send you on
stalemate: release

squares:
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59:
    go_to: next      # the next square with the same name; from 59 that is the last square
    roll_again: 1
    icon: goose
    name: Goose
    story: «De oca a oca y tiro porque me toca.»
  6: &bridge
    go_to: 12
    roll_again: 1
    icon: bridge
    name: Bridge
    story: «De puente a puente y tiro porque me lleva la corriente.»
  12: {<<: *bridge, go_to: 6}
  19:
    miss_turns: 2
    icon: inn
    name: Inn
  26: &dice
    go_to: 53
    roll_again: 1
    icon: dice
    name: Dice
    story: «De dado a dado y tiro porque me ha tocado.»
  53: {<<: *dice, go_to: 26}
  31:
    trap: true
    icon: well
    name: Well
  42:
    go_to: 30
    icon: maze
    name: Maze
  52:
    miss_turns: 3
    icon: prison
    name: Prison
  58:
    go_to: start
    icon: skull
    name: Skull

layout: spiral
pawns: goose
centre: goose-family
summary: The Spanish game, where you fly from goose to goose and throw again.
title: La Oca
story: In Spain, everyone calls out the rhyme as they fly from goose to goose.
translations: oca   # these texts in other languages, from rules/translations/oca
rulings:
  - about: [dice, squares.19, squares.31, squares.42, squares.52]
    text: Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.
