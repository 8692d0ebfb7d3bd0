name: Board
start: START
players: '{{ (least | count("player", "players")) if least == most else least ~ "–" ~ most ~ " players" }}'
ages: ages {{ ages }}
legend:
  first_throw: First throw
  from_start: From the start
  safe: Safe
  safe_brief: Nothing happens if you meet here
  dice: From {{ n }} on
  dice_brief: Throw {{ dice }}
  more: More
  more_brief: See the rules
