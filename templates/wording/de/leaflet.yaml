aim:
  heading: Ziel des Spiels
  square: Erreiche als Erster Feld {{ n }}.
  end: Erreiche als Erster das Ende deiner Bahn.
  amount: Besitze als Erster {{ amount }}.
  laps: Schaffe als Erster {{ n | count("Runde", "Runden") }}.
  laps_several: Schaffe als Erster mit jeder deiner Figuren {{ n | count("Runde", "Runden") }}.
  either: '{{ first }} Oder: {{ second }}'
  home: >-
    Bringe als Erster {{ "deine Figur" if n == 1 else "deine beiden Figuren" if n == 2 else "alle deine " ~ n ~ "
    Figuren" }} ins Ziel.
  topics: Sammle als Erster ein Abzeichen zu jedem Thema.
notes: Gut zu wissen
reminders: '{{ n | count("Übersichtskarte", "Übersichtskarten") }}'
