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
  enter_brief: Würfle {{ throw }}, um zu starten
  toll: Treffen mit der Gegenseite
  passing: "{{ name }}, im Vorbeiziehen"
  sent: Von {{ n }} auf {{ to }}
  nothing: Nichts passiert
  in_a_row: "{{ n }}-mal in Folge: {{ what }}"
  no_effect: Ohne Wirkung
  no_effect_brief: Das erreichte Feld wirkt nicht
  safe: Sicher
  safe_brief: Hier passiert dir nichts
  dice: Ab Feld {{ n }}
  dice_brief: Würfle mit {{ dice }}
  bet: Wetten
  bet_brief: Wette auf diesen Kreisen
  by_choice: "Bei {{ fork }} darfst du abbiegen: {{ n }} Schritte bis {{ to }}"
  by_landing: "Stehst du auf {{ fork }}, biegst du ab: {{ n }} Schritte bis {{ to }}"
  offer: Du darfst
  offer_brief: Nimm es an oder lass es
  more: Und mehr
  more_brief: Siehe Spielregeln
places:
  jokers: Joker
  pot: Topf
  questions: Fragen
