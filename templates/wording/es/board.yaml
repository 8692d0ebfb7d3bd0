name: Tablero
start: SALIDA
players: '{{ (least | count("jugador", "jugadores")) if least == most else least ~ "–" ~ most ~ " jugadores" }}'
ages: "{{ ages }} años"
laps: '{{ n | count("vuelta", "vueltas") }}'
goal: 'objetivo: {{ amount }}'
legend:
  track_for: Para {{ who }}
  first_throw: Primera tirada
  from_start: Desde la salida
  enter: Para salir
  enter_brief: Saca {{ throw }} para salir
  toll: Encuentro entre pistas
  passing: "{{ name }}, al pasar"
  safe: Seguro
  safe_brief: Aquí no pasa nada al coincidir
  dice: Desde la {{ n }}
  dice_brief: Tira {{ dice }}
  bet: Apuestas
  bet_brief: En el círculo cabe una apuesta
  more: Y más
  more_brief: Mira las reglas
places:
  jokers: Comodines
  pot: Bote
  questions: Preguntas
