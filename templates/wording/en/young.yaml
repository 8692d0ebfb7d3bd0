# Games for small children: other things to throw, colours and pictures, boards without numbers, winning together.

# What is thrown, and what its faces do.
thing:
  cards: >-
    the top {{ piles | length | plural("card", "cards") if piles else "card" }}{{ " of pile " ~ piles | all if piles }}
  flat_sticks: '{{ "one stick" if n == 1 else n ~ " sticks" if some else "the sticks" }}'
  long_stick: '{{ "the stick" if n == 1 else n ~ " sticks" }}{{ " marked " ~ faces if faces }}'
use:
  dice: throw {{ thing }}
  spinner: spin {{ thing }}
  cards: draw {{ thing }}
  sticks: throw {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} and move {{ "one of your pawns " if several }}forward by the result{{ ", plus any joker" if
    jokers }}.
  words: >-
    {{ use | cap }}, and move {{ "one of your pawns " if several }}as shown under “{{ heading }}”.
  from: On square {{ n }} and beyond, {{ use }}.
  added: Add the numbers up.
  marks: Each marked side that faces up counts 1.
  table: 'Count the marked sides that face up: {{ falls | join(", ") }}.'
  card_is_throw: Drawing such a card counts as a throw.
pile:
  always: Then shuffle the card back in.
  when_empty: Put the card aside. When the pile is used up, shuffle all its cards again.
  deck: Take the top card and do what it says.
faces:
  heading: Where to go
  label_number: A number
  label_times: '{{ "Two" if n == 2 else n }} of a colour'
  number: Move forward that many squares.
  color: >-
    Move on to the next square of that colour{{ ", and then to the one after it" if n == 2 else ", " ~ n ~ " times over"
    if n > 2 }}.
  last_counts: Only the square where you stop counts.
  none_left: If {{ "too few are" if n > 1 else "none is" }} left, go {{ to }}.
  none_left_exact: If {{ "too few are" if n > 1 else "none is" }} left, stay where you are.
  picture: >-
    Go straight to the square with that {{ "picture" if pictured else "name" }}{{ ", even if it lies behind you" if back
    }}.
  namesakes: Of several, take the next one ahead, or else the last one on the track.
  rival: '{{ rival | cap }} moves one square on, and your pawn stays where it is.'
  rival_throw: >-
    But if you throw {{ throw }}, {{ rival }} moves one square on, and your pawn stays where it is.
name:
  times: '{{ "double " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: >-
    {{ "the " if not (name.lower().startswith(("the ", "a ", "an ", "mr", "old ")) or "’s" in name or "'s" in name) }}{{
    name }}
  rival: '{{ say("young.name.picture", name=name) if name else "the rival" }}'
  rival_object: '{{ say("young.name.rival", name=name) }}'
  finish: Finish
  counted: '{{ n }} (count from the start)'

# Squares on a board without numbers. `how` is "the" (an object), "to" or "on". A `color` is a pair from `color`, below.
place:
  named: '{{ how ~ " " if how != "the" }}{{ say("young.name.picture", name=name) }}'
  finish: '{{ how ~ " " if how != "the" }}the finish'
  start: '{{ how ~ " " if how != "the" }}the start'
  any: >-
    {{ how ~ " " if how != "the" }}{{ ("an " if color[1][0] in "aeiou" else "a ") ~ color[1] if color else "another" if
    how == "to" else "a" }} square
  next: >-
    to the {{ "next" if n == 1 else "second" if n == 2 else "last of the next " ~ n }} {{ color[1] ~ " " if color
    }}square{{ "s" if n > 2 }}{{ " of that colour" if not color }}{{ " ahead" if n == 2 }}

# Commands, as in effects.yaml.
do:
  go: 'go {{ {"on": "on", "back": "back", "to": "straight"}[way] }} {{ to }}'
  follow: follow the way drawn from here{{ ", which leads back" if back }}
  again: go {{ "back" if back else "on" }} by the same colour again
  rival_moves: >-
    move {{ rival }} {{ "back" if back else "on" }} {{ n | count("square", "squares") }}{{
    " (but never behind its start)" if back }}
brief:
  rival_moves: '{{ rival }} goes {{ "back" if back else "on" }} {{ n | count("square", "squares") }}'
again:
  color: After a colour, go by that colour again.
  picture: After a picture, stay here.

# Setting up and winning.
setup:
  pieces: >-
    Lay out the board. Each player {{ "chooses a pawn and puts it" if n == 1 else "takes " ~ n ~
    " matching pawns and puts them" }} on the start.
  rival: Put {{ rival }} on the start of the little track.
head_start:
  ahead: >-
    {{ "The youngest player begins" if not seats else "Player " ~ seats[0] ~ " in the order of play begins"
    if seats | length == 1 else "Players " ~ seats | all ~ " in the order of play begin" }}
    {{ n | count("square", "squares") }} ahead{{ ", with one pawn" if several }}.
  larger: Of two head starts, only the larger counts.
  idle: The square you begin on has no effect.
  marked: The board shows where.
aim:
  first: Be the first to reach {{ goal }}.
  together: >-
    Get everyone {{ to }}{{ " before " ~ rival ~ " reaches the end of the little track" if rival }}.
win:
  first: >-
    {{ "You also win by being the first to reach " ~ goal if also else "The first player to reach " ~ goal ~ " wins" }}.
  together: You all win together when every pawn has reached {{ goal }}.
  out_of_play: A pawn that has arrived is out of play, and in nobody’s way.
  sits_out: >-
    Once {{ "all your pawns are" if several else "you are" }} there, you take no more turns: cheer the others on!
  lost: If {{ rival }} gets to the last square of the little track first, you all lose together.
  finish_round: >-
    Then finish the round, so that everyone has had as many turns. Whoever gets there by then shares the win{{
    ", and a shared win leaves the pot where it is" if pot }}.
time:
  together: >-
    {{ "If " ~ rival ~ " is still on the way, you all win." if rival else "You have all won together." }}

# `boardgen play`, as in play.yaml. The examples use `rival` too.
play:
  moves: moves {{ to }}.
  finished: has arrived!
  rival: >-
    {{ rival | cap }} {{ "goes back" if back else "moves on" }} {{ n | count("square", "squares") }}{{ ", and has " ~
    left ~ " to go" if left }}.
  rival_stays: '{{ rival | cap }} is still on the start.'
  reshuffled: The {{ "“" ~ deck ~ "” " if deck }}pile is used up, and is shuffled again.
  lost: '{{ rival | cap }} got there first, so everyone loses together.'
  all_won: Everyone wins together!
  shared_win: '{{ players | all }} share the win!'

color:  # its name, and the form that the phrases of `place` put beside "square"
  red: red, red
  orange: orange, orange
  yellow: yellow, yellow
  green: green, green
  blue: blue, blue
  purple: purple, purple
  pink: pink, pink
  brown: brown, brown
  black: black, black
  white: white, white
  grey: grey, grey
