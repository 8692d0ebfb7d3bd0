name: Board
start: START
home: HOME
players: '{{ (least | count("player", "players")) if least == most else least ~ "–" ~ most ~ " players" }}'
ages: ages {{ ages }}
laps: '{{ n | count("lap", "laps") }}'
goal: first to {{ amount }} wins
together: all win together
all_topics: 'first to {{ "both" if n == 2 else "all " ~ n }} badges wins'
legend:
  track_for: For {{ who }}
  first_throw: First throw
  from_start: At the start
  enter: Setting out
  enter_brief: Throw {{ throw }} to leave the start
  toll: '{% if who %}Meeting {{ who }}{% else %}Meeting at a crossing{% endif %}'
  landed_on: '{% if tracks %}Landed on, same track{% else %}If landed on{% endif %}'
  landing_on: '{% if tracks %}Landing on someone, same track{% else %}Landing on someone{% endif %}'
  pay_them: pay them {{ amount }}
  when_rescued: 'once rescued, {{ what }}'
  then: 'then {{ what }}'
  rescue_swaps: swap places
  passing: "{{ name }}, in passing"
  sent: On {{ to }}, if sent from {{ n }}
  nothing: Nothing happens
  in_a_row: "{{ n }} in a row: {{ what }}"
  no_effect: No effect
  no_effect_brief: The square you reach does nothing
  safe: Safe
  safe_brief: No harm in meeting here
  protected: Protected
  protected_brief: Nobody may land on another player here
  badge: take its badge
  dice: '{% if n %}From {{ n }} on{% else %}From here on{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Bets
  bet_brief: Whoever stops on your bet pays you {{ amount }}
  bet_fee: '{% if free %}({{ free }} free, then a fee of {{ amount }}){% else %}(fee: {{ amount }}){% endif %}'
  by_choice: "At {{ fork }} you may turn off: {{ n }} steps to {{ to }}"
  by_landing: "Land on {{ fork }} and you must turn off: {{ n }} steps to {{ to }}"
  color: A colour
  color_brief: Go to the next square of that colour
  colors: '{{ "Two" if n == 2 else "Several" }} alike'
  colors_brief: '{{ "Go to the second square of that colour" if n == 2 else "Go to that colour once for each" }}'
  picture: A picture
  picture_brief: Go to that picture, even backwards
  rival: Rival
  rival_brief: Moves one step, and you stay
  head_start: Head start
  head_start_brief: >-
    The start for {{ ((["the youngest"] if youngest else [])
    + ([(seats | length | plural("player", "players")) ~ " " ~ (seats | all)] if seats else [])) | all }}
  marked: the marked square
  by_choice_unnumbered: At the fork you may turn off
  by_landing_unnumbered: Land on the fork and you must turn off
  offer: You may
  offer_brief: Take it or leave it
  more: And more
  more_brief: See the rules
places:
  jokers: Jokers
  pot: Pot
  questions: Questions
