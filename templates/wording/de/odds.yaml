name: Chancen
playable: Dieses Spiel ist spielbar.
unplayable: 'So ist dieses Spiel nicht spielbar: „boardgen check“ nennt den Grund.'
minutes: '{{ n }} Min.'
map:
  title: Wo die Figuren landen
  note: Wie oft eine Bewegung auf jedem Feld endet ({{ table }})
  never: nie
  most: '{{ n | decimal(1) }}-mal pro Partie'
lengths:
  title: Wie lange es dauert
  note: Die Hälfte endet binnen {{ median }} Zügen, neun von zehn binnen {{ most }}
  endless: Keine Partie endet je
  axis: 'Züge insgesamt, {{ table }}{{ " (gestrichelt: das Original)" if base }}'
seats:
  by_seat: Nach Zugreihenfolge.
  by_track: Nach Bahn.
  title: Wer gewinnt
  exact: Die Chancen sind exakt berechnet.
  sampled: '{{ "* " if exact }}Simuliert, auf {{ margin | decimal(1) }} Prozentpunkte genau.'
  share: '{{ (share * 100) | decimal(1) ~ " %" if fine else share | percent }}'
  together: Alle oder niemand.
  shared: Mehrere können gewinnen.
  lost: verloren
  draw: remis
  endless: endlos
changes:
  title: Im Vergleich zu „{{ base }}“
  note: Das Original → diese Fassung
  time: Spieldauer
  turns: Züge (Median)
  first: Startspieler gewinnt
  all: Alle gewinnen
  undecided: Niemand gewinnt
feel:
  title: So spielt es sich
  note: '{{ table }}{{ " (das Original → diese Fassung)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Führungswechsel pro Partie
  comeback: Siege vom letzten Platz zur Halbzeit
  waiting: Züge, in denen man nur wartet
  long_wait: Partien, in denen jemand fünf Runden am Stück wartet
