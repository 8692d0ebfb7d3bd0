aim:
  heading: Ziel des Spiels
  square: Erreiche als Erster Feld {{ n }}.
  end: Erreiche als Erster das Ende deiner Bahn.
  amount: Besitze als Erster {{ amount }}.
  laps: Schaffe als Erster {{ n | count("Runde", "Runden") }}.
  either: '{{ first }} Oder: {{ second }}'
notes: Gut zu wissen
reminders: '{{ n | count("Übersichtskarte", "Übersichtskarten") }}'
