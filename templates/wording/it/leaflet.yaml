aim:
  heading: Scopo del gioco
  square: Arriva per primo alla casella {{ n }}.
  end: Arriva per primo in fondo al tuo percorso.
  amount: Sii il primo ad avere {{ amount }}.
  laps: Completa per primo {{ n | count("giro", "giri") }}.
  either: '{{ first }} Oppure: {{ second }}'
notes: Buono a sapersi
reminders: '{{ n | count("carta promemoria", "carte promemoria") }}'
