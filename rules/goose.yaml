# The Game of the Goose, with tokens, a well and a prison.
#
# A game is a list of `key: value` lines. Lines that belong to a key are indented under it, and whatever follows a #
# is a comment like this one. For a house variant you need not copy this file: `boardgen new mine.yaml --from goose`.

# ---- How it is played ----

players: 2-6
ages: 5-10
dice: 2d6            # two ordinary dice, added up
length: 63           # the last square. Geese begin in front of square 1
finish: bounce       # 63 takes an exact throw; what is left over is counted backwards
chain: always        # a square acts even on a goose that another square sent there
stalemate: release   # RULING: if every goose is trapped, all go free

counters:
  token: 5           # each player begins with five. RULING: fees go to the bank, and who has none pays nothing

from_start:          # RULING: these count whenever a goose is on the start, not only in the first turn
  3+6: {go_to: 26}
  4+5: {go_to: 53}

squares:             # a square's number, then what it does. Squares that are not listed are plain
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59:
    move_again: onward   # walk the same throw again. RULING: backwards, if the goose came here counting backwards
    icon: goose          # `boardgen icons` lists the pictures; any emoji or a picture file will do too
    name: Goose
    # a story is flavour for the rule sheet, which words the rule itself
    story: A friend lends you her wings.
  6:
    pay: 1
    go_to: 12
    icon: bridge
    name: Bridge
    story: Over the river and in for a splash!
  19:
    pay: 1
    miss_turns: 2
    icon: inn
    name: Inn
    story: Tired feet need a soft bed.
  31:
    trap:                # a trap holds a goose until another one lands here
      rescuer: free      # the rescuer is not trapped in its turn
      rescued: swaps     # the rescued goose goes to where the rescuer came from
      fee: 1             # RULING: it is the rescued player who pays
    icon: well
    name: Well
    story: You leaned over too far.
  42:
    pay: 1
    go_to: 30
    icon: maze
    name: Maze
    story: Left, right, left… lost!
  52:
    trap: {rescuer: free, fee: 1}   # curly brackets put several keys on one line
    icon: prison
    name: Prison
    story: Caught in the farmer’s lettuces!
  58:
    go_to: start
    icon: sleeper
    name: Deep sleep
    story: Was it all just a dream?

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral
pawns: goose
centre: goose-family
summary: The classic race, with tokens, a well and a prison.
title: The Game of the Goose
story: The sun is low and the pond is far away. Whose goose will waddle home first?
translations: goose   # these texts in other languages, from rules/translations/goose

rulings:             # our decisions where the old rules are silent. A variant that changes the key drops its ruling
  - about: [finish, chain, squares.59]
    text: A goose square reached backwards carries you on backwards, or square 59 would never let go.
  - about: [from_start, squares.58]
    text: The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.
  - about: [stalemate, players, squares.31, squares.52]
    text: If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.
  - about: [counters, pot, squares.31, squares.52]
    text: A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.
