name: Speelbord
start: START
players: '{{ (least | count("speler", "spelers")) if least == most else least ~ "–" ~ most ~ " spelers" }}'
ages: "{{ ages }} jaar"
laps: '{{ n | count("ronde", "rondes") }}'
goal: 'doel: {{ amount }}'
legend:
  track_for: Voor {{ who }}
  first_throw: Eerste worp
  from_start: Vanaf de start
  enter: Vertrekken
  enter_brief: Gooi {{ throw }} om te starten
  toll: De andere partij treffen
  passing: "{{ name }}, bij passeren"
  sent: Van {{ n }} naar {{ to }}
  nothing: Er gebeurt niets
  in_a_row: "{{ n }} keer op rij: {{ what }}"
  no_effect: Geen effect
  no_effect_brief: Het vakje waar je komt doet niets
  safe: Veilig
  safe_brief: Hier overkomt je niets
  dice: Vanaf vakje {{ n }}
  dice_brief: Gooi met {{ dice }}
  bet: Inzetten
  bet_brief: Zet in op deze cirkels
  by_choice: "Bij {{ fork }} mag je afslaan: {{ n }} stappen tot {{ to }}"
  by_landing: "Sta je op {{ fork }}, dan sla je af: {{ n }} stappen tot {{ to }}"
  offer: Het mag
  offer_brief: Je hoeft het niet te doen
  more: En meer
  more_brief: Zie de spelregels
places:
  jokers: Jokers
  pot: Pot
  questions: Vragen
