aim:
  heading: Objetivo
  square: Sé el primero en llegar a la casilla {{ n }}.
  end: Sé el primero en llegar al final de tu pista.
  amount: Sé el primero en reunir {{ amount }}.
  laps: Sé el primero en completar {{ n | count("vuelta", "vueltas") }}.
  either: '{{ first }} O bien: {{ second }}'
notes: Conviene saberlo
reminders: '{{ n | count("tarjeta de ayuda", "tarjetas de ayuda") }}'
