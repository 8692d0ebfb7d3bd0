sentence: '{{ (who ~ " " ~ what if who else what) | cap }}'
player: el jugador {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  "on": en la casilla {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: a la casilla {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: la casilla {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  "on": en la salida
  to: a la salida
missed: pierde un turno {{ place }}.
held: sigue atrapado {{ place }}.
laid_joker: juega un comodín de valor {{ n }}.
threw: saca {{ throw }}{{ ", en total " ~ total if total }}.
stayed:
  held: sigue atrapado {{ place }}.
  enter: necesita otra tirada para dejar la salida.
  overshoot: se pasaría, así que se queda {{ place }}.
  blocked: encuentra la casilla ocupada y se queda {{ place }}.
  zero: se queda {{ place }}.
  once: ya ha estado aquí en este movimiento, así que se queda {{ place }}.
  no_leader: no tiene a nadie delante con quien cambiarse.
  own: caería sobre una ficha propia y se queda {{ place }}.
  protected: caería sobre una ficha protegida y se queda {{ place }}.
  blockade: topa con una barrera y se queda {{ place }}.
  no_move: no puede mover ninguna ficha.
walked:
  forward: avanza {{ n }} y llega {{ to }}.
  back: retrocede {{ n }} y llega {{ to }}.
  bounced: se pasa, rebota y llega {{ to }}.
  stopped: llega {{ to }}, donde todos deben parar.
jumped: '{{ {"on": "avanza", "back": "vuelve", "to": "va directamente"}[way] }} {{ to }}.'
passed: pasa de camino por {{ place }}.
answered: '{{ "acierta" if right else "falla" }} la pregunta.'
drew: roba una carta de «{{ deck | cap }}»{{ " (" ~ text ~ ")" if text }}.
took: toma {{ amount }} {{ "del bote" if pot else "de la reserva" if supply else "de la banca" }}.
paid: >-
  paga {{ amount }} {{ "al " ~ other[3:] if other else "al bote" if pot else "a la reserva" if supply else "a la banca"
  }} {{- ", todo lo que tiene" if short }}.
cannot_pay: no tiene con qué pagar.
got_joker: toma un comodín de valor {{ n }}.
must_miss: perderá {{ "un turno" if n == 1 else n ~ " turnos" }}.
earned_throws: gana {{ "una tirada" if n == 1 else n ~ " tiradas" }} extra.
caught: queda atrapado.
freed:
  rescue: es rescatado.
  throw: se libera.
  turns: ya ha esperado bastante y queda libre.
met: se encuentra con {{ others | all }}.
put: '{{ "cambia de sitio y va" if swap else "tiene que ir" }} {{ to }}.'
bet:
  laid: apuesta en la casilla {{ n }}.
  home: retira su apuesta de la casilla {{ n }}.
  hit: se detiene donde ha apostado {{ other }}.
lapped: completa la vuelta {{ n }}.
won: gana la partida.

replaced:
  first_throw: ¡Una primera tirada especial!
  from_start: ¡Una tirada especial desde la salida!
  in_a_row: ¡Son demasiadas veces seguidas!
stalemate:
  release: Todos están atrapados, así que todos quedan libres.
  draw: Todos están atrapados, así que la partida acaba en empate.
  wait: Todos están atrapados, y nadie podrá volver a moverse.
endless: "Este movimiento no acaba nunca: vuelve una y otra vez a {{ numbers | numbers }}."
picked: '{{ "elige" if choice else "tiene que jugar" }} una ficha {{ place }}.'
turned_off: '{{ "elige" if choice else "tiene que tomar" }} el desvío «{{ name }}» {{ place }}.'
straight_on: elige seguir recto {{ place }}.

offer:
  taken: aprovecha la regla «{{ what }}».
  declined: renuncia a la regla «{{ what }}».
  too_dear: no puede permitirse la regla «{{ what }}».
tries_again: tiene {{ n | count("intento", "intentos") }} más.
came_home: ya tiene {{ n }} de {{ all }} fichas en la meta.
put_pawn: tiene una ficha {{ place }}, que va {{ to }}.
caught_pawn: tiene una ficha atrapada {{ place }}.
freed_pawn: recupera la ficha atrapada {{ place }}.
own_numbers: Cada jugador cuenta las casillas desde su propia salida.
badge: consigue la insignia de «{{ topic }}».
