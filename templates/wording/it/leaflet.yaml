aim:
  heading: Scopo del gioco
  square: Arriva per primo alla casella {{ n }}.
  end: Arriva per primo in fondo al tuo percorso.
  amount: Sii il primo ad avere {{ amount }}.
  laps: Completa per primo {{ n | count("giro", "giri") }}.
  laps_several: Completa per primo {{ n | count("giro", "giri") }} con ogni tua pedina.
  either: '{{ first }} Oppure: {{ second }}'
  home: Porta per primo all’arrivo {{ "la tua pedina" if n == 1 else "le tue " ~ n ~ " pedine" }}.
  topics: Conquista per primo un distintivo per ogni argomento.
notes: Da sapere
reminders: '{{ n | count("carta promemoria", "carte promemoria") }}'
