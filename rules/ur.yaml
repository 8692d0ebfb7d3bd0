# The Royal Game of Ur, as Irving Finkel reconstructs it. The board is some 4,500 years old.
#
# For a house variant you need not copy this file: `boardgen new mine.yaml --from ur`.

# ---- How it is played ----

players: 2
ages: 7+
pieces_each: 7       # after the throw, choose which one moves
dice: 4d[0, 1]       # four dice that each show 0 or 1, added up
length: 15           # each side counts its own 14 squares; 15 is home
finish: exact        # a pawn comes home only by an exact throw

shared: 5-12         # the middle lane. Of every other square, each side has its own
meet: bump           # landing on an opponent sends it back to the start
own_pieces: block    # a move may not end on a pawn of your own
protected: 8         # RULING: nobody may land on an opponent here

squares:
  4, 8, 14:
    roll_again: 1
    icon: rosette
    name: Rosette
    story: The flower of the goddess Inanna brings luck.

# ---- How it looks, and what the rule sheet tells ----

theme: mosaic
summary: A race for two from ancient Sumer, with a fight for the middle lane.
title: The Royal Game of Ur
story: Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.
translations: ur   # these texts in other languages, from rules/translations/ur

rulings:             # our decisions where the old rules are silent. A variant that changes the key drops its ruling
  - about: [length, shared, dice]
    text: No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.
  - about: [protected, squares.8]
    text: The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.
