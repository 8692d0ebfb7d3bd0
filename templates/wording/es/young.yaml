thing:
  cards: la primera carta{{ " del mazo " ~ piles | all if piles }}
  flat_sticks: '{{ "un palito" if n == 1 else n ~ " palitos" if some else "los palitos" }}'
  long_stick: '{{ "el palito" if n == 1 else n ~ " palitos" }}{{ " con " ~ faces if faces }}'
use:
  dice: tira {{ thing }}
  spinner: gira {{ thing }}
  cards: roba {{ thing }}
  sticks: lanza {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} y avanza tantas casillas como indique{{ " con una de tus fichas" if several }}{{ ", más el comodín
    si has jugado uno" if jokers }}.
  words: >-
    {{ use | cap }} y mueve {{ "una de tus fichas" if several else "tu ficha" }} como se indica en «{{ heading }}».
  from: A partir de la casilla {{ n }}, {{ use }}.
  added: Suma los números.
  marks: Cada cara decorada que queda arriba cuenta 1.
  table: 'Cuenta las caras decoradas que quedan arriba: {{ falls | join(", ") }}.'
  card_is_throw: Robar una de estas cartas cuenta como una tirada.
pile:
  always: Luego devuelve la carta al mazo y baraja.
  when_empty: Aparta la carta. Cuando se acabe el mazo, baraja de nuevo todas sus cartas.
  deck: Roba la primera carta y haz lo que dice.
faces:
  heading: Adónde ir
  label_number: Un número
  label_times: Un color {{ "doble" if n == 2 else n ~ " veces" }}
  number: Avanza ese número de casillas.
  color: >-
    Avanza hasta la siguiente casilla de ese color{{ " y luego hasta la siguiente del mismo color" if n == 2 else ", " ~
    n ~ " veces seguidas" if n > 2 }}.
  last_counts: Solo cuenta la casilla en la que te detienes.
  none_left: Si no {{ "quedan bastantes" if n > 1 else "queda ninguna" }} por delante, ve {{ to }}.
  none_left_exact: Si no {{ "quedan bastantes" if n > 1 else "queda ninguna" }} por delante, no te muevas.
  picture: >-
    Ve directamente a la casilla con ese {{ "dibujo" if pictured else "nombre" }}{{ ", aunque quede detrás de ti" if
    back }}.
  namesakes: Si hay varias, ve a la siguiente por delante o, si no queda ninguna, a la última de la pista.
  rival: '{{ rival | cap }} avanza una casilla y tu ficha no se mueve.'
  rival_throw: Pero si sacas {{ throw }}, {{ rival }} avanza una casilla y tu ficha no se mueve.
name:
  times: '{{ color ~ " doble" if n == 2 else n ~ " × " ~ color }}'
  picture: «{{ name }}»
  rival: >-
    {{ "la " if name in ("Nube", "Bruja", "Lluvia", "Noche", "Marea") else "el " if name in ("Lobo", "Zorro", "Dragón",
    "Cuervo", "Gato") }}{{ name or "el rival" }}
  rival_object: >-
    {% set subject = say("young.name.rival", name=name) %}{{ subject if subject.startswith("la ") else "la ficha «" ~
    name ~ "»" if name else "al rival" }}
  finish: Meta
  counted: '{{ n }} (contando desde la salida)'

place:
  named: '{{ {"the": "la", "to": "a la", "on": "en la"}[how] }} casilla «{{ name }}»'
  finish: '{{ {"the": "la", "to": "a la", "on": "en la"}[how] }} meta'
  start: '{{ {"the": "la", "to": "a la", "on": "en la"}[how] }} salida'
  any: >-
    {{ {"the": "", "to": "a ", "on": "en "}[how] }}{{ "una casilla " ~ color[1] if color else "otra casilla" if how ==
    "to" else "una casilla" }}
  next: >-
    a la {{ "siguiente" if n == 1 else "segunda" if n == 2 else n ~ ".ª" }} casilla {{ color[1] if color else
    "de ese color" }}

do:
  go: '{{ {"on": "avanza", "back": "vuelve", "to": "ve directamente"}[way] }} {{ to }}'
  follow: sigue el camino dibujado{{ " hacia atrás" if back }}
  again: '{{ "retrocede" if back else "avanza otra vez" }} con el mismo color'
  rival_moves: >-
    haz {{ "retroceder" if back else "avanzar" }} {{ rival }} {{ n | count("casilla", "casillas") }}{{ " (como mucho
    hasta su salida)" if back }}
brief:
  rival_moves: '{{ rival }} {{ "retrocede" if back else "avanza" }} {{ n | count("casilla", "casillas") }}'
again:
  color: Tras un color, muévete otra vez con ese color.
  picture: Tras un dibujo, quédate aquí.

setup:
  pieces: >-
    Colocad el tablero. Cada jugador pone {{ "una ficha" if n == 1 else n ~ " fichas iguales" }} en la salida.
  rival: Poned {{ rival }} en la salida de la pista pequeña.
head_start:
  ahead: >-
    {{ "El más pequeño empieza" if not seats else "El jugador " ~ seats[0] ~ " en el orden de juego empieza"
    if seats | length == 1 else "Los jugadores " ~ seats | all ~ " en el orden de juego empiezan" }}
    con {{ n | count("casilla", "casillas") }} de ventaja{{ ", con una sola ficha" if several }}.
  larger: Si te corresponden dos ventajas, solo cuenta la mayor.
  idle: La casilla en la que empiezas no tiene efecto.
  marked: La casilla está marcada en el tablero.
aim:
  first: Sé el primero en alcanzar {{ goal }}.
  together: >-
    Llevad todas las fichas {{ to }}{{ " antes de que " ~ rival ~ " llegue al final de la pista pequeña" if rival }}.
win:
  first: '{{ "También gana" if also else "Gana" }} quien alcance primero {{ goal }}.'
  together: Ganáis todos juntos cuando todas las fichas han alcanzado {{ goal }}.
  out_of_play: Una ficha que ya ha llegado deja de jugar y no estorba a nadie.
  sits_out: >-
    Cuando {{ "lleguen todas tus fichas" if several else "llegues" }}, ya no juegas más turnos: ¡anima a los demás!
  lost: Si {{ rival }} llega antes a la última casilla de la pista pequeña, perdéis todos juntos.
  finish_round: >-
    Terminad entonces la ronda, para que todos hayan jugado los mismos turnos. Quien lo logre en ella comparte la
    victoria{{ "; en ese caso, nadie se lleva el bote" if pot }}.
time:
  together: >-
    {{ "Si " ~ rival ~ " sigue en camino, ganáis todos." if rival else "Habéis ganado todos juntos." }}

play:
  moves: va {{ to }}.
  finished: ya ha llegado.
  rival: >-
    {{ rival | cap }} {{ "retrocede" if back else "avanza" }} {{ n | count("casilla", "casillas") }}{{ " y está a " ~
    left ~ " del final" if left }}.
  rival_stays: '{{ rival | cap }} sigue en la salida.'
  reshuffled: El mazo {{ "«" ~ deck ~ "» " if deck }}se ha acabado y se baraja de nuevo.
  lost: '{{ rival | cap }} ha llegado antes: pierden todos juntos.'
  all_won: ¡Ganan todos juntos!
  shared_win: ¡{{ players | all }} comparten la victoria!

color:
  red: rojo, roja
  orange: naranja, naranja
  yellow: amarillo, amarilla
  green: verde, verde
  blue: azul, azul
  purple: morado, morada
  pink: rosa, rosa
  brown: marrón, marrón
  black: negro, negra
  white: blanco, blanca
  grey: gris, gris
