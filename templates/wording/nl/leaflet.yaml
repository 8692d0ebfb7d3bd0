aim:
  heading: Doel van het spel
  square: Bereik als eerste vakje {{ n }}.
  end: Bereik als eerste het einde van je baan.
  amount: Verzamel als eerste {{ amount }}.
  laps: Voltooi als eerste {{ n | count("ronde", "rondes") }}.
  either: '{{ first }} Of: {{ second }}'
notes: Goed om te weten
reminders: '{{ n | count("spiekkaart", "spiekkaarten") }}'
