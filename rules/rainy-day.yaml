# Home Before the Rain: a game that all win or lose together, with no number to read. The hedgehogs walk by colours,
# and the cloud on the die moves the rain along a track of its own. They get home dry in about two games of three.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from rainy-day`.

# ---- How it is played ----

players: 2-4
ages: 3-6
who_starts: youngest
win: together                        # once every hedgehog is home
length: 22
head_start: {3: 8, 4: 8}             # more players give the cloud more throws, so the third and fourth begin further on
paint: [red, yellow, blue, green]    # the squares take these colours in turn
dice: [red, yellow, blue, green, Cloud, Cloud]    # the six faces of the die
seconds: {throw: 15}                 # small hands take their time

rival:
  length: 6                          # its steps to the burrow. One more makes the game easier, and one fewer harder
  moves_on_throw: Cloud
  icon: rain-cloud
  color: "#8fa9c9"
  name: Cloud

squares:
  0:
    icon: hedgehog-pawn
  11, 16, 20:
    stop: true                       # every hedgehog stops here to bask
    rival_moves: -3                  # the cloud goes back
    icon: sunshine
    name: Sunshine
    story: The sun peeps out and chases the cloud away.
  4, 14:
    roll_again: 1
    icon: windfall
    name: Apple
    story: One bite, and your little legs run twice as fast.
  22:
    icon: burrow
    name: Burrow

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral
pawns: hedgehog-pawn
centre: hedgehog-shelter
colors: {start: "#9a78c2", finish: "#fbeccb"}    # neither can be taken for a colour of the die
summary: A game won together, with a colour die and a rain cloud to beat.
title: Home Before the Rain
story: The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?
translations: rainy-day   # these texts in other languages, from rules/translations/rainy-day
