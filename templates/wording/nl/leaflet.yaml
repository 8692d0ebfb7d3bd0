aim:
  heading: Doel van het spel
  square: Bereik als eerste vakje {{ n }}.
  end: Bereik als eerste het einde van je baan.
  amount: Verzamel als eerste {{ amount }}.
  laps: Voltooi als eerste {{ n | count("ronde", "rondes") }}.
  laps_several: Voltooi als eerste {{ n | count("ronde", "rondes") }} met elk van je pionnen.
  either: '{{ first }} Of: {{ second }}'
  home: >-
    Breng als eerste {{ "je pion" if n == 1 else "je beide pionnen" if n == 2 else "al je " ~ n ~ " pionnen" }} thuis.
  topics: Verdien als eerste een badge voor elk onderwerp.
notes: Goed om te weten
reminders: '{{ n | count("spiekkaart", "spiekkaarten") }}'
