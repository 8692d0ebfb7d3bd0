brief:
  pay: paga {{ amount }}
  gain: toma {{ amount }}
  take_pot: llévate el bote
  gain_joker: toma {{ "un comodín" if n == 1 else n ~ " comodines" }}
  miss_turns: pierde {{ "un turno" if n == 1 else n ~ " turnos" }}
  roll_again: tira {{ "otra vez" if n == 1 else n ~ " veces más" }}
  if_alone: "{{ what }} si estás solo"
  may_bet: haz apuestas
  may_take_bets: retira apuestas
  go_to: ve a la {{ n }}
  go_on: avanza a la {{ n }}
  go_back: vuelve a la {{ n }}
  go_start: vuelve a la salida
  go_next: ve a la siguiente
  jumps: '{{ "salta adelante" if forward else "vuelve atrás" }}'
  forward: avanza {{ n | count("casilla", "casillas") }}
  back: retrocede {{ n | count("casilla", "casillas") }}
  again_forward: avanza otro tanto
  again_onward: muévete otro tanto
  again_backward: retrocede lo que sacaste
  ask: >-
    {% if right or wrong %}{{ ["si aciertas: " ~ right if right, "si fallas: " ~ wrong if wrong] | select | join("; ") }}{% else
    %}responde una pregunta{% endif %}
  draw: roba una carta
  swap: cámbiate con el líder
  trap_rescue: espera el rescate
  trap_turns: espera {{ n | count("turno", "turnos") }}
  trap_throw: saca {{ throw }} para salir
  trap_for_good: de aquí no se sale
  stop: parada obligatoria
  passing: "al pasar: {{ what }}"
  see_rules: mira las reglas
  go_first: ve a tu primera casilla
  go_home: ve a la meta
  offer: 'si quieres: {{ what }}'
  trap_either: saca {{ throw }} o espera {{ n | count("turno", "turnos") }}
  badge: toma la insignia

do:
  pay: '{{ "pon " ~ amount ~ " en el bote" if pot else "paga " ~ amount }}'
  gain: toma {{ amount }} de la {{ "reserva" if supply else "banca" }}
  take_pot: llévate todo el bote
  gain_joker: toma {{ "el primer comodín" if n == 1 else "los " ~ n ~ " primeros comodines" }} del montón
  miss_turns: pierde {{ "un turno" if n == 1 else n ~ " turnos" }}
  roll_again: tira {{ "otra vez" if n == 1 else n ~ " veces más" }}
  go_to: ve directamente a la casilla {{ n }}
  go_on: avanza hasta la casilla {{ n }}
  go_back: vuelve a la casilla {{ n }}
  go_start: vuelve a la salida
  go_next: avanza a la siguiente casilla {{ "«" ~ name ~ "»" if name else "del mismo tipo" }}
  forward: avanza {{ n | count("casilla", "casillas") }}
  back: retrocede {{ n | count("casilla", "casillas") }}
  again_forward: avanza otra vez lo que has sacado{{ " (comodín incluido)" if jokers }}
  again_onward: muévete otra vez lo que has sacado{{ " (comodín incluido)" if jokers }}
  again_backward: retrocede lo que has sacado{{ " (comodín incluido)" if jokers }}
  ask: responde a la pregunta de una tarjeta
  draw: roba una carta de «{{ deck | cap }}»
  swap: cambia de sitio con quien vaya en cabeza{{ " en tu pista" if tracks }}
  go_first: ve a tu primera casilla
  go_home: ve directamente a la meta
  badge: toma la insignia de este tema
  ask_topic: responde a una pregunta del montón «{{ topic }}»

sentence: "{{ what }}."
nothing: no pasa nada.
landing: "Si caes aquí,"
passing: "Si pasas sin detenerte,"
if_alone: "Si no hay nadie más aquí,"
sent_by: >-
  {{ "Pero si" if instead else "Si" }} te ha enviado aquí la casilla {{ n }},{{ " haz esto en su lugar:" if other }}
ask:
  right: "Si aciertas,"
  wrong: "Si fallas,"
stop: Al avanzar, detente aquí aunque te queden pasos por dar.{{ " Solo un salto permite pasar de largo." if jumps }}
jumps: '{{ "Avanza" if forward else "Vuelve" }} a la casilla indicada: {{ pairs | join(", ") }}.'
after_last: 'Desde la {{ origin }}, ve a la casilla {{ n }}{{ ": has ganado" if wins }}.'
chain_never: La casilla a la que llegas no tiene efecto.
keeps_back: Si has llegado retrocediendo, sigue hacia atrás.
may_take_bets: puedes retirar gratis las apuestas tuyas que quieras.
may_bet:
  free: puedes apostar, sin comisión.
  fee: puedes apostar, con una comisión de {{ fee }} por apuesta.
  some_free: >-
    puedes apostar: en cada visita, {{ "la primera apuesta va" if n == 1 else "las " ~ n ~ " primeras apuestas van" }}
    sin comisión, y por cada una de las demás pagas {{ fee }} de comisión.
trap:
  until: tu ficha queda atrapada hasta que {{ ways | any }}.
  until_several: esta ficha queda atrapada hasta que {{ ways | any }}. Tus otras fichas siguen jugando.
  by_rescue: otra caiga aquí
  by_rescue_several: otra caiga aquí
  by_throw: saques {{ throw }}
  by_turns: hayas esperado {{ n | count("turno", "turnos") }}
  for_good: tu ficha queda atrapada para siempre.
  for_good_several: esta ficha queda atrapada para siempre.
  trying: Tienes un intento por turno, y mueves con la tirada que te libera.
  trying_several: Solo se libera si usas esa tirada para moverla.
  rescued_stays: Cuando te rescaten, {{ "paga " ~ fee ~ " y " if fee }}sigue desde aquí en tu próximo turno.
  rescued_swaps: >-
    Cuando te rescaten, {{ "paga " ~ fee ~ " y " if fee }}ve a la casilla de la que partió esa ficha, sin seguir su
    regla.
  rescuer_free: Quien rescata a alguien no queda atrapado; cualquier otro que caiga aquí, sí.
  rescuer_held: Quien te rescata queda atrapado en tu lugar.
  rescuer_held_several: La ficha que la rescata queda atrapada en su lugar.
  own_track: Solo puede rescatarte alguien de tu pista.
  by_own_pawn: otra ficha tuya caiga aquí
swapping: >-
  {{ "Las fichas atrapadas no cuentan. " if traps }}Si nadie va por delante, quédate aquí. Tras el cambio, vuestras
  nuevas casillas no tienen efecto.
anyway: En cualquier caso,
see_bets: Para apostar aquí, consulta «{{ heading }}».
leader:
  laps: Va en cabeza quien más ha avanzado, vueltas incluidas. Cambiáis también las vueltas.
  number: Va en cabeza la ficha que está en la casilla de número más alto.
  tie: Si hay empate, cambia con quien juegue antes.
  paths: Una ficha en un desvío va a la par de la casilla principal que está a los mismos pasos del final del desvío.
  rivals: Solo cuentan las fichas rivales que no están en la meta.
never: En este juego, aquí nunca pasa nada.
next_straight: Búscala siguiendo recto, sin tomar desvíos.

offer:
  sentence: '{{ what }}, si quieres.'
  free: Puedes rechazarlo.
  whole: Hazlo todo o no hagas nada.
  price: Tienes que poder pagarlo entero.
  toll: 'También puedes quedarte a esperar: si caen aquí {{ who or "jugadores de otra pista" }}, tienen que pagarte.'
  all_throws: O juegas las {{ "dos" if n == 2 else n }} tiradas o ninguna.
  toll_first: Quienes ya estén aquí te pagan en cualquier caso.
