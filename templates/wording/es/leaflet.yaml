aim:
  heading: Objetivo
  square: Sé el primero en llegar a la casilla {{ n }}.
  end: Sé el primero en llegar al final de tu pista.
  amount: Sé el primero en reunir {{ amount }}.
  laps: Sé el primero en completar {{ n | count("vuelta", "vueltas") }}.
  laps_several: Sé el primero en completar {{ n | count("vuelta", "vueltas") }} con cada una de tus fichas.
  either: '{{ first }} O bien: {{ second }}'
  home: Sé el primero en llevar {{ "tu ficha" if n == 1 else "tus " ~ n ~ " fichas" }} a la meta.
  topics: Sé el primero en conseguir una insignia de cada tema.
notes: Conviene saberlo
reminders: '{{ n | count("tarjeta de ayuda", "tarjetas de ayuda") }}'
