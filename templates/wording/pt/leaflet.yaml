aim:
  heading: Objetivo
  square: Chegar primeiro à casa {{ n }}.
  end: Chegar primeiro ao fim da sua trilha.
  amount: Juntar {{ amount }} antes dos outros.
  laps: Completar {{ n | count("volta", "voltas") }} antes dos outros.
  laps_several: Completar {{ n | count("volta", "voltas") }} com cada um dos seus peões antes dos outros.
  either: '{{ first }} Ou então: {{ second }}'
  home: >-
    Levar {{ "o seu peão" if n == 1 else "os seus dois peões" if n == 2 else "os seus " ~ n ~ " peões" }} à chegada
    antes dos outros.
  topics: Ganhar uma medalha de cada tema antes dos outros.
notes: Bom saber
reminders: '{{ n | count("carta de resumo", "cartas de resumo") }}'
