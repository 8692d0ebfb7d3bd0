# The Game of the Goose for the youngest: no tokens, no traps, and geese that fly both ways.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from goose-junior`.

# ---- How it is played ----

players: 2-6
ages: 5-10
who_starts: youngest
dice: 2d6            # two ordinary dice, added up
length: 63           # the last square. Geese begin in front of square 1
finish: bounce       # 63 takes an exact throw; what is left over is counted backwards
chain: once          # RULING: a move ends as soon as it repeats a square

squares:             # RULING: the old list ends at 42, so every later square is plain
  5, 9, 27, 41: &contrary     # `&contrary` gives these lines a name, so that square 23 can use them too
    move_again: backward      # walk the same throw again, backwards
    icon: goose
    name: Contrary goose
  14, 18, 32, 36:
    move_again: forward
    icon: goose
    name: Goose
    # a story is flavour for the rule sheet, which words the rule itself
    story: A friend lends you her wings.
  6:
    go_to: 12
    icon: bridge
    name: Bridge
    story: A shortcut, and your feet stay dry.
  19:
    miss_turns: 2
    icon: inn
    name: Inn
    story: A bed costs so much that you must wash the dishes.
  23:
    <<: *contrary
    sent_by:
      18: {miss_turns: 1}     # what happens here instead, to a goose that square 18 sent
  31:
    roll_again: 1
    icon: well
    name: Well
    story: One cool sip, and you feel wide awake.
  42:
    go_to: 30
    icon: maze
    name: Maze
    story: Left, right, left… lost!

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral
pawns: goose
centre: goose-family
summary: A gentler goose race, with no tokens and no traps.
title: Goose Junior
story: The goslings are off to the pond, but not every goose they meet is going their way.
translations: goose-junior   # these texts in other languages, from rules/translations/goose-junior

rulings:             # our decisions where the old rules are silent. A variant that changes the key drops its ruling
  - about: [chain, dice, squares.36, squares.41]
    text: You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.
  - about: [squares, length]
    text: All squares after 42 are plain, so the last stretch is a simple race.
