name: Spielplan
start: START
players: '{{ (least | count("Person", "Personen")) if least == most else least ~ "–" ~ most ~ " Personen" }}'
ages: "{{ ages }} Jahre"
laps: '{{ n | count("Runde", "Runden") }}'
goal: 'Ziel: {{ amount }}'
legend:
  track_for: Für {{ who }}
  first_throw: Erster Wurf
  from_start: Vom Start aus
  enter: Losziehen
  enter_brief: Wirf {{ throw }}, um zu starten
  toll: Bahnen treffen sich
  passing: "{{ name }}, im Vorbeiziehen"
  safe: Sicher
  safe_brief: Treffen bleibt folgenlos
  dice: Ab Feld {{ n }}
  dice_brief: Wirf {{ dice }}
  bet: Wetten
  bet_brief: Im Ring darf eine Wette liegen
  more: Und mehr
  more_brief: Siehe Spielregel
places:
  jokers: Joker
  pot: Topf
  questions: Fragen
