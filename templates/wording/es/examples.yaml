heading: Ejemplos
tag: Tú
square_on: en la casilla {{ n }}
square_to: a la casilla {{ n }}
start_on: en la salida
start_to: a la salida
title:
  color: A la siguiente casilla del color
  two_colors: Otra vez el mismo color
  picture_back: Un dibujo puede hacerte retroceder
  picture: Directo al dibujo
  rival: Esta vez no mueves tú
  bounce: ¿Te pasas? Rebotas
  overshoot: ¿Te pasas? No te muevas
  chain: De una casilla especial a otra
  sent_back: ¿Retrocedes? Esa casilla también cuenta
  no_chain: Aquí acaba la jugada
  once: Nunca dos veces por jugada
  again: Otra vez lo mismo
  rescue: Al rescate
  toll: Encuentro en un cruce
  bet: Una apuesta que se cobra
  swap: Cambio de sitio
  bump: De vuelta a la salida
  block: Casilla ocupada
  meet: Caer sobre otra ficha
  leader: Cambio con quien va primero
  after_bounce: Al rebotar, las casillas también cuentan
  stop: Parada obligatoria
  passing: Basta con pasar
  joker: Jugar un comodín
  escape: Una tirada que libera
  question: Una pregunta
  card: Robar una carta
  shortcut: Un atajo
  setback: Un retroceso
  opening: Una tirada de salida especial
  lap: Una vuelta completa
  miss: Toca descansar
  extra_throw: Tirar otra vez
  fork: Elige tu camino
  turn_off: Desde la bifurcación hay que desviarse
  back_past_fork: Hacia atrás por la bifurcación
  lay_bet: Hacer apuestas
  wait_for_toll: Esperar puede compensar
  offer: Lo tomas o lo dejas
  enter: Sacar una ficha
  capture: Comer una ficha
  blockade: La barrera no se pasa
  protected: Una ficha protegida
  own: Tu propia ficha estorba
  home: A la meta con el número exacto
label:
  first_throw: Primera tirada
  from_start: Desde la salida
  in_a_row: Una vez de más
  passed: '{{ name }}, al pasar'
  throw: Tirada especial
you:
  subject: '{{ what }}.'
  stands: estás {{ at }}
  stuck: estás atrapado {{ at }}
  joker: juegas un comodín de {{ n }}
  throws: sacas {{ throw }}
  forward: avanzas {{ n }}{{ " más" if again }} hasta llegar {{ to }}
  back: retrocedes {{ n }}{{ ", lo mismo que sacaste," if again }} hasta llegar {{ to }}
  bounces: cuentas {{ forth }} hasta la {{ last }}, luego {{ back }} hacia atrás hasta llegar {{ to }}
  stops: debes parar {{ at }}
  goes: vas {{ to }}
  goes_back: vuelves {{ to }}
  right: aciertas
  wrong: fallas
  draws: robas una carta
  pays: pagas {{ amount }}
  pays_player: pagas {{ amount }} al otro jugador
  takes: tomas {{ amount }}
  takes_joker: tomas un comodín
  misses: pierdes {{ "un turno" if n == 1 else n ~ " turnos" }}
  again: ganas {{ "una tirada" if n == 1 else n ~ " tiradas" }} extra
  caught: quedas atrapado
  freed: quedas libre
  lap: completas una vuelta
  wins: ganas la partida
  has_pawn: tienes una ficha {{ at }}
  steps: '{{ "retrocedes" if back else "avanzas" }} tu ficha {{ n | count("casilla", "casillas") }}'
  bounces_home: cuentas {{ forth }} hasta el final y luego {{ back }} hacia atrás
  brings_out: llevas una ficha de la salida {{ to }}
  turns_off: '{{ "eliges" if choice else "debes tomar" }} el desvío «{{ name }}» {{ at }}'
  straight_on: sigues recto {{ at }}
  accepts: decides aprovecharlo
  declines: renuncias a la regla «{{ what }}»
  back_past_fork: retrocedes {{ n }} por el desvío, pasando la bifurcación {{ at }}, hasta llegar {{ to }}
  bets: apuestas {{ amount }} {{ at }}
  pays_fee: pagas {{ amount }} de comisión
  in_all: avanzas {{ n }} en total hasta llegar {{ to }}
other:
  subject: El otro jugador{{ side }} {{ what }}.
  stands: está {{ at }}
  stuck: está atrapado {{ at }}
  bet: ha apostado en la casilla {{ n }}
  goes: va {{ to }}
  goes_back: vuelve {{ to }}
  pays: paga {{ amount }}
  pays_player: te paga {{ amount }}
  misses: pierde {{ "un turno" if n == 1 else n ~ " turnos" }}
  freed: queda libre
  has_pawn: tiene una ficha {{ at }}
aside:
  overshoot: Te pasarías, así que te quedas {{ at }}.
  blocked: Acabarías sobre la otra ficha, así que te quedas {{ at }}.
  once: Ya has caído aquí en esta jugada, así que te quedas {{ at }}.
  same_place: Tu casilla {{ n }} es la casilla {{ theirs }} del otro jugador.
  idle: Esta vez no se aplica la regla de la casilla {{ n }}.
  waits: Te quedas, porque si caen aquí {{ who or "jugadores de otra pista" }}, tienen que pagarte.
  ahead: >-
    {{ "Otra ficha tuya está" if own else "Una ficha rival está" if pawns == 1 else "Un rival tiene " ~ pawns ~ " fichas
    juntas," }} {{ n | count("casilla", "casillas") }} por delante.
  from_home: Tu ficha está a {{ n | count("paso", "pasos") }} de la {{ "última casilla" if squares else "meta" }}.
  home: Esa ficha ha llegado a la meta.
  their_pawn: La ficha rival va {{ to }}.
  captured: Te comes la ficha que hay allí, y vuelve a su salida.
  other_pawn: Debes mover otra ficha, si puedes.
  idle_here: Esta vez no se aplica la regla de esa casilla.
  cannot_overshoot: Te pasarías, así que esta ficha no puede moverse.
  cannot_blocked: La casilla está ocupada, así que tu ficha no puede moverse.
  cannot_own: No puedes caer sobre tu propia ficha.
  cannot_protected: La otra ficha está protegida allí, así que la tuya no puede moverse.
  cannot_blockade: Tu ficha no puede caer en la barrera ni pasarla.
first_on: en tu primera casilla
first_to: a tu primera casilla
shown_on: en la casilla indicada
shown_to: a la casilla indicada
