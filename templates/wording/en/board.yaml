name: Board
start: START
players: '{{ (least | count("player", "players")) if least == most else least ~ "–" ~ most ~ " players" }}'
ages: ages {{ ages }}
laps: '{{ n | count("lap", "laps") }}'
goal: first to {{ amount }} wins
legend:
  track_for: For {{ who }}
  first_throw: First throw
  from_start: At the start
  enter: Setting out
  enter_brief: Throw {{ throw }} to leave the start
  toll: Meeting the other side
  passing: "{{ name }}, in passing"
  sent: From {{ n }} to {{ to }}
  nothing: Nothing happens
  in_a_row: "{{ n }} in a row: {{ what }}"
  no_effect: No effect
  no_effect_brief: The square you reach does nothing
  safe: Safe
  safe_brief: No harm in meeting here
  dice: From {{ n }} on
  dice_brief: Throw {{ dice }}
  bet: Bets
  bet_brief: Bet on a dashed circle
  by_choice: "At {{ fork }} you may turn off: {{ n }} steps to {{ to }}"
  by_landing: "Land on {{ fork }} and you must turn off: {{ n }} steps to {{ to }}"
  offer: You may
  offer_brief: Take it or leave it
  more: And more
  more_brief: See the rules
places:
  jokers: Jokers
  pot: Pot
  questions: Questions
