# The Snails' Party: a colour race for children who cannot count yet. A card shows a colour, and the snail crawls to the
# next square of that colour. Each colour has a symbol too, so the game also works in black and white.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from snail-party`.

# ---- How it is played ----

players: 2-4
ages: 3-6
who_starts: youngest
length: 48                           # the last square. A colour with no square left ahead leads there too
paint: [red, yellow, blue, green]    # the squares take these colours in turn
play_with: cards
reshuffle: when_empty                # the pile is drawn through. With always, each card goes back into it
seconds: {throw: 15}                 # small hands take their time
dice:                                # the cards, and how many there are of each
  red: 5
  yellow: 5
  blue: 5
  green: 5
  red red: 1                         # on to the second red square
  yellow yellow: 1
  blue blue: 1
  green green: 1
  Strawberry: 1                      # straight to the square of that name, even backwards
  Toadstool: 1
  Watering can: 1
  Sunflower: 1

squares:
  0:
    icon: snail-pawn
  6:
    icon: garden-strawberry
    name: Strawberry
  15:
    icon: toadstool
    name: Toadstool
  24:
    icon: watering-can
    name: Watering can
  33:
    icon: smiling-sunflower
    name: Sunflower
  10:
    go_to: 15
    icon: butterfly-ride
    name: Butterfly
    story: Hold on tight! The butterfly gives you a ride.
  19, 44:
    miss_turns: 1
    icon: honey-spill
    name: Honey
    story: So sweet, and so sticky!
  48:
    icon: party-cake
    name: Party

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral                       # like a snail's shell
pawns: snail-pawn
centre: snail-party
colors: {start: "#9a78c2", note: white, finish: "#fde3ee"}    # none of them can be taken for a colour of the cards
summary: A colour race with cards, for children who cannot count yet.
title: The Snails’ Party
story:
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?
translations: snail-party   # these texts in other languages, from rules/translations/snail-party
