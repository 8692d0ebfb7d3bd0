# Fox Wood: a race with forks. The road is long and safe, and the short cuts are risky. Whoever is behind does well
# to take the risk, and whoever is ahead to keep to the road.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from fox-wood`.

# ---- How it is played ----

players: 2-4
ages: 5-10
who_starts: youngest
length: 40           # the last square of the road. Reaching it is enough: no exact throw is needed

paths:               # each leaves the road at `from`, has `length` squares of its own, and comes back at `to`
  wood:
    from: 7
    to: 19
    length: 5
    name: Fox Wood
    icon: pine-wood
    color: "#579a52"
    squares:         # a path counts its own squares from 1
      3-5:
        move: -8     # chased back along the path to its fork, and on down the road
        icon: fox
        name: Fox
        story: Two eyes gleam in the ferns. Run!
  marsh:
    from: 23
    to: 35
    length: 5
    name: Marsh
    icon: marsh
    color: "#5bb0d5"
    squares:
      2, 4, 5:
        miss_turns: 2
        icon: mud
        name: Mud
        story: Squelch! Both feet are stuck.

squares:
  10, 15, 28:
    move: 2
    icon: goose
    name: Tailwind
    story: Spread your wings!
  32:
    roll_again: 1
    icon: owl
    name: Owl
    story: The owl knows the way, and gladly tells you.
  38:
    miss_turns: 1
    icon: sleeper
    name: Nap
    story: So nearly home, and so very tired.
  40:
    icon: goose-family
    name: Home

# ---- How it looks and reads. Nothing below changes play ----

layout: winding
pawns: goose
centre: fox
summary: A race with forks, by the safe road or the risky short cut.
title: Fox Wood
story: Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?
translations: fox-wood   # these texts in other languages, from rules/translations/fox-wood
