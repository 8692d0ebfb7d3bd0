aim:
  heading: Cel gry
  square: Dotrzyj na pole {{ n }} przed innymi.
  end: Dotrzyj do końca swojej trasy przed innymi.
  amount: Zbierz {{ amount | case("acc") }} przed innymi.
  laps: Ukończ {{ n | count("okrążenie", "okrążenia", "okrążeń") }} przed innymi.
  laps_several: Ukończ {{ n | count("okrążenie", "okrążenia", "okrążeń") }} każdym pionkiem przed innymi.
  either: '{{ first }} Albo: {{ second }}'
  home: >-
    Doprowadź {{ "swój pionek" if n == 1 else "oba pionki" if n == 2 else "wszystkie " ~ n | count("pionek", "pionki",
    "pionków") }} do domku przed innymi.
  topics: Zdobądź odznaki ze wszystkich kategorii przed innymi.
notes: Warto wiedzieć
reminders: '{{ n | count("karta pomocy", "karty pomocy", "kart pomocy") }}'
