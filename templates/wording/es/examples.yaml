heading: Ejemplos
tag: Tú
square_on: en la casilla {{ n }}
square_to: a la casilla {{ n }}
start_on: en la salida
start_to: a la salida
title:
  bounce: ¿Te pasas? Cuenta hacia atrás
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
  after_bounce: Al retroceder también cuentan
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
  bounces: cuentas {{ forth }} hasta el {{ last }}, luego {{ back }} hacia atrás hasta llegar {{ to }}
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
aside:
  overshoot: Te pasarías, así que te quedas {{ at }}.
  blocked: Acabarías sobre la otra ficha, así que te quedas {{ at }}.
  once: Ya has caído aquí en esta jugada, así que te quedas {{ at }}.
  same_place: Tu casilla {{ n }} es la casilla {{ theirs }} del otro jugador.
  idle: Esta vez no se aplica la regla de la casilla {{ n }}.
