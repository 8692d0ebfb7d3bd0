# Ludo, on the cross of 52 squares. Every family has its own rules for it, and most are a line or two:
# `boardgen new ours.yaml --from ludo`.

# ---- How it is played ----

players: 2-4
ages: 5+
who_starts: youngest
dice: 1d6
pieces_each: 4       # after the throw, choose which one moves
length: 57           # each player counts from their own corner: 1-51 round the ring, 52-56 up their lane, and home
finish: exact        # a pawn comes home only by an exact throw

shared:              # the squares that everybody uses
  squares: 1-51
  ring: 52           # so each player leaves out the one square just behind their first
  corners: 4
meet: bump           # landing on an opponent sends it back to its yard. RULING: no square of the ring is safe
blockade: true       # two pawns of one colour on a square: no opponent may land there, or pass

enter_on: 6          # only a 6 brings a pawn out...
from_start:
  6: {go_to: 1}      # ...and puts it on square 1
throws:
  6: {roll_again: 1} # RULING: even if no pawn could move

# ---- How it looks, and what the rule sheet tells ----

seconds: {throw: 5, choice: 1}   # many throws move nothing, and no square has to be looked up
theme: fair
summary: Out with a 6 and once round the cross, without being caught.
title: Ludo
story: The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.
translations: ludo   # these texts in other languages, from rules/translations/ludo

rulings:             # our decisions where families differ. A variant that changes the key drops its ruling
  - about: [throws]
    text: A 6 earns another throw even if no pawn could move, and however many come in a row.
  - about: [meet, safe, protected]
    text: No square of the ring is safe, not even the one in your own colour.
