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
  toll: Ante el otro bando
  passing: "{{ name }}, al pasar"
  sent: De la {{ n }} a la {{ to }}
  nothing: No pasa nada
  in_a_row: "{{ n }} veces seguidas: {{ what }}"
  no_effect: Sin efecto
  no_effect_brief: La casilla a la que llegas no actúa
  safe: Seguro
  safe_brief: Aquí estás a salvo
  dice: Desde la {{ n }}
  dice_brief: Tira {{ dice }}
  bet: Apuestas
  bet_brief: Apuesta en estos círculos
  by_choice: "En {{ fork }} puedes desviarte: {{ n }} pasos hasta {{ to }}"
  by_landing: "Si caes en {{ fork }}, te desvías: {{ n }} pasos hasta {{ to }}"
  offer: Si quieres
  offer_brief: Lo tomas o lo dejas
  more: Y más
  more_brief: Mira las reglas
places:
  jokers: Comodines
  pot: Bote
  questions: Preguntas
