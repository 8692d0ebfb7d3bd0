sheet: Reglas
sheet_page: Reglas, página {{ n }} de {{ pages }}
label: "{{ words }}:"
board: el tablero
badge:
  players: '{{ n }} {{ most | plural("jugador", "jugadores") }}'
  ages: "{{ n }} años"
  ages_from: A partir de {{ n }} años
  minutes: '{{ most | plural("", "Unos ") if about }}{{ n }} {{ most | plural("minuto", "minutos") }}'
heading:
  needs: Qué necesitáis
  setup: Preparación
  turn: En tu turno
  in_order: Cada tirada, por orden
  throws: Tiradas especiales
  squares: Casillas especiales
  jokers: Comodines
  bets: Apuestas
  cards: Cartas
  questions: Preguntas
  crossings: Donde se cruzan las pistas
  win: ¿Quién gana?
  mixes: ¿Quién contra quién?
  rulings: Nuestras decisiones
  changes: Qué cambia
  everyone: Para todos
  for: Para {{ who }}

setup:
  tracks: >-
    {{ "Decidid quién juega en cada pista." if free else "Cada cual a su pista." }}{% for track, who in sides %} {{
    track }}: {{ who }}.{% endfor %}
  pieces: >-
    Extended el tablero. Cada jugador elige una ficha y la pone en
    {{ "la casilla 1, la salida" if start else "la salida, delante de la casilla 1" }}.
  counters: Cada jugador toma {{ stock | all }}. El resto es la {{ "reserva" if supply else "banca" }}.
  bank: Dejad junto al tablero la {{ "reserva" if supply else "banca" }}, con sus {{ names | all }}.
  pot: Dejad sitio para el bote, que empieza vacío.
  jokers: Tomad {{ n | count("comodín", "comodines") }} cada uno ({{ values }}).
  markers: Tomad los marcadores de apuesta a juego con vuestra ficha.
  each_of: "{{ n }} de cada valor: {{ values | all }}"
  worth: de valor {{ values | all }}
  pile: >-
    {% if rising %}Formad el montón de comodines: {{ n }} comodines ({{ values }}), con los más bajos arriba.{% else
    %}Formad el montón de comodines, de arriba abajo: {{ values }}.{% endif %}
  cards: Barajad {{ "las cartas y ponedlas" if piles == 1 else "cada mazo y ponedlo" }} boca abajo.
  first: >-
    {{ {"youngest": "Empieza el más joven.", "oldest": "Empieza el de más edad.",
    "anyone": "Decidid quién empieza."}[who] }} Después se juega en el sentido de las agujas del reloj.
  track: La pista se llama «{{ name }}».
  empty_pile: Dejad sitio para el montón de comodines, que empieza vacío.

turn:
  joker: Juega un comodín, si quieres.
  throw: >-
    Tira {{ dice }} y avanza lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si lo hay" if jokers }}.
  dice_from: A partir de la casilla {{ n }}, tira {{ dice }}.
  ring: Tras la casilla {{ n }} viene otra vez la 1.
  enter: Para dejar la salida tienes que sacar {{ throw }}.
  passing: Si pasas de largo por {{ place }},
  square: Si caes en una casilla especial{{ " (" ~ names | any ~ ")" if names }}, sigue su regla.
  chain: Si te envían a otra, sigue también la suya.
  chain_never: Si te envían a otra, esa no tiene efecto.
  once: Pero si caes dos veces en la misma casilla en un movimiento, quédate en ella sin aplicarla de nuevo.
  floor: Nunca se retrocede más allá de la salida.
  bet_hit: Si te detienes en la apuesta de otro jugador, págale {{ amount }}.
  crossing: Si te encuentras con una ficha de otra pista, mira «{{ heading }}».
  extra: Juega tus tiradas extra.
  places: la casilla {{ places | any }}
  see_square: haz lo que indica esa casilla.
  not_passing: No cuenta {{ ["si sales de ella", "si la saltas" if jumps, "si retrocedes" if back] | select | any }}.
  toll: >-
    Si te encuentras con {{ who or "jugadores de otra pista" }} en una casilla «{{ name }}», {% if they %}cada cual {{
    they }}.{% if mover %} En cuanto a ti, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %} Lo mismo si llegan
    después que tú.
  betting: Si esta tirada te permite apostar, hazlo ahora (mira «{{ heading }}»).
  spin: >-
    Gira {{ spinner }} y avanza lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si lo hay" if jokers
    }}.
  spin_from: A partir de la casilla {{ n }}, gira {{ spinner }}.
  spin_is_throw: Cada giro cuenta como una tirada.
  zero: Con un 0 te quedas donde estás y tu casilla no tiene efecto.
  enter_usual: Luego juega esa tirada como siempre.
  enter_mixed: Luego juega esa tirada como siempre, salvo que «{{ heading }}» diga otra cosa.
  enter_special: En «{{ heading }}» se explica qué pasa entonces.
  acts_again: También cuenta la de partida, si vuelves a ella.
  extra_add_up: Se acumulan.
  extra_more: Cada una puede darte más.
  extra_lost: Se anulan {{ ["si tu ficha queda atrapada" if stuck, "si pierdes un turno" if miss] | select | any }}.

meet:
  share: Varias fichas pueden compartir casilla.
  block: >-
    Si tu movimiento fuera a acabar sobre otra ficha{{ " de tu pista" if tracks }}, quédate donde estabas: nada de ese
    movimiento cuenta.
  swap: Si acabas sobre otra ficha{{ " de tu pista" if tracks }}, esta va a la casilla de la que saliste.
  bump: Si acabas sobre otra ficha{{ " de tu pista" if tracks }}, esta vuelve a la salida.
  penalty: >-
    Si donde caes ya hay {{ who or ("jugadores de tu pista" if tracks else "jugadores") }}, {% if they %}cada cual {{
    they }}.{% if mover %} En cuanto a ti, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %}
  sets_off_nothing: La ficha desplazada no activa nada donde cae.
  safe: '{{ "Sí caben varias fichas " ~ places | all if block else "Esto no pasa " ~ places | join(" ni ") }}.'
  on_start: en la salida
  on_squares: en {{ n | plural("la casilla", "las casillas") }} {{ squares }}
  start_too: Esto vale también en la salida.
  last: 'Primero van las casillas especiales: para esto solo cuenta la casilla donde acabas.'
suffers:
  pay_they: te paga {{ amount }}
  pay_mover: paga {{ amount }} a cada jugador que esté allí
  pay_toll: paga {{ amount }} al otro jugador
  miss_turns: pierde {{ "un turno" if n == 1 else n ~ " turnos" }}
  back: retrocede {{ n | count("casilla", "casillas") }}
  go_start: vuelve a la salida
  go_to: va a la casilla {{ n }}
crossing:
  intro: Casillas compartidas. Sigue siempre por tu pista.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Aquí todos están a salvo: si se encuentran fichas, no pasa nada."
  meet: Si aquí se encuentran {{ sides | all or "fichas de pistas distintas" }}, da igual quién llegó después.
  toll: '{{ side }} {{ what }}.'
  payee: "Si hay varios a quienes pagar, paga solo a uno: al que acaba de llegar o, si no, al siguiente en jugar."
  stuck: Vale aunque haya aquí una ficha atrapada{{ ", que queda libre si se mueve" if moves }}.

throws:
  first_throw: Si en tu primera tirada sacas {{ throw }},
  from_start: Si sacas {{ throw }} desde la salida,
  no_move: Tu ficha no se mueve.
  after: Si sacas {{ throw }}, mueve y después
  in_a_row: >-
    Si sacas {{ throw }} {{ say("terms.times", n=n) }} seguidas en un turno, no hagas el último movimiento. En su lugar,
  turn_ends: Ahí acaba tu turno.
  unmoved: Vale aunque tu ficha no pueda moverse.
  stuck: Si tu ficha acaba de quedar atrapada, la tirada no tiene más efectos.
  first_opening: Si una tirada encaja en varias reglas de apertura, solo cuenta la primera.
  first_match: Si una tirada encaja en varias reglas que dicen «mueve y después», solo cuenta la primera.
  instead: Esto sustituye a tu movimiento.
squares:
  tasks: Haz lo que pone en la casilla. Tu ficha se queda donde está.
  written: Casillas con texto
  named: Lugares del camino
  places: '{{ places | all }}: sin regla especial.'
jokers: >-
  Un comodín sirve para recuperar terreno o salvar un obstáculo. Juega uno como máximo, antes de tirar, y suma su valor
  a la tirada. Después {{ "va debajo del montón de comodines" if pile else "queda fuera del juego" }}. {{ "Si el montón
  está vacío, no hay comodines que tomar." if refills }}
bets:
  place: >-
    Pon {{ stake }} y uno de tus marcadores en una casilla normal de tu pista, aunque esté ocupada, pero no {{ places |
    join(" ni ") }}. En cada casilla cabe una sola apuesta.
  collect: >-
    Cada vez que otro jugador{{ " de tu pista" if tracks }} se detiene allí, te paga {{ amount }}, y tu apuesta se queda.
  not_counted: Las apuestas del tablero no cuentan para ganar.
  need_two: Para apostar hacen falta al menos dos {{ who or "jugadores en esta pista" }}.
  home: Recuperas {{ stake }} y tu marcador. Hazlo antes de hacer apuestas nuevas.
  label_place: Apostar.
  label_collect: Cobrar.
  label_home: Retirar.
  fee: >-
    Algunas apuestas cuestan además una comisión, que va {{ "al bote" if pot else "a la reserva" if supply else "a la
    banca" }}. Tienes que poder pagar las dos cosas.
  label_fee: La comisión.
  label_when: Cuándo apostar.
  landing: Si caes en {{ place }},
  when_told: Solo cuando una carta u otra regla lo permita.
cards:
  question_cards: Tarjetas de preguntas
  questions: >-
    Otro jugador toma la primera tarjeta y lee la pregunta. Quien guarda la hoja de respuestas dice si has acertado.
    Luego pon la tarjeta debajo del montón.
    {{ "Si la regla no dice más, tu ficha no se mueve, aciertes o no." if bare }}
  question_squares: Preguntas en el tablero
  in_squares: >-
    Cuando caigas en una pregunta, responde en voz alta. Los demás lo comprueban, y quien guarda la hoja de respuestas
    tiene la última palabra. Aciertes o no, tu ficha se queda donde está.
  deck: Toma la primera carta, haz lo que dice, devuélvela al mazo y baraja.
  blank: sin efecto
  kinds: '{{ "La carta" if n == 1 else "Las " ~ n ~ " cartas" }}: {{ kinds | join("; ") }}.'
  words: haz lo que dice
  only_words: Tu ficha se queda donde está.
paying:
  bank: >-
    {{ "Si la regla no nombra a un jugador, lo" if others else "Lo" }} que pagas va a la {{ "reserva" if supply else
    "banca" }}.
  pot: '{{ "Si la regla no nombra a un jugador, lo" if others else "Lo" }} que pagas va al bote.'
  short: Si no te alcanza, paga lo que tengas y sigue jugando.
  endless: 'La {{ "reserva" if supply else "banca" }} nunca se agota: si hace falta, usad garbanzos o botones.'

win:
  first: Gana quien llegue primero a la casilla {{ n }}.
  also: También gana quien llegue primero a la casilla {{ n }}.
  reach: No hace falta el número exacto.
  exact: "Hace falta el número exacto: si te fueras a pasar, quédate donde estás."
  bounce: "Hace falta el número exacto: si al llegar a la {{ n }} te sobran puntos, cuéntalos hacia atrás."
  amount: Quien primero reúna {{ amount }} gana en el acto{{ ", incluso en el turno de otro" if others }}.
  laps: Gana quien primero complete {{ n | count("vuelta", "vueltas") }}.
  lap: >-
    Completas una vuelta cuando has recorrido todo el circuito y alcanzas o pasas la casilla {{ n }}. {% if markers
    %}Toma entonces un marcador de vuelta.{% endif %}
  pot: Quien gana se lleva el bote.
  stalemate_release: Si todas las fichas están atrapadas sin rescate posible, todas quedan libres sin pagar nada.
  stalemate_draw: Si todas las fichas están atrapadas sin rescate posible, la partida acaba en empate.
  stalemate_wait: Si todas las fichas están atrapadas sin rescate posible, la partida no puede seguir.
  bounce_acts: La casilla en que caigas cuenta.
  put: También gana la ficha que un encuentro envía a la casilla {{ n }}.
time:
  label: ¡Se acabó el tiempo!
  round: Tras {{ n | count("minuto", "minutos") }}, terminad la ronda, para que todos hayáis jugado los mismos turnos.
  furthest: Gana quien vaya más adelante.
  nearest: Gana quien tenga menos casillas por recorrer.
  most: Gana quien tenga más {{ name }}.
  laps: Gana quien lleve más vueltas y, a igualdad, quien tenga menos casillas para acabar la siguiente.
  tie: Si hay empate, se comparte la victoria.
mixes:
  some: La partida está más o menos igualada con {{ mixes | any }}.
  all: La partida está más o menos igualada, repartáis como repartáis las pistas.
  none: En pistas distintas, un bando lleva ventaja. Para una partida igualada, jugad todos en la misma.
  equal: La partida está igualada con el mismo número de {{ sides | all }}.
  table: '{{ "Otros repartos justos" if also else "Repartos justos" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.'
  others: '{{ "En algunos otros" if more else "En los demás" }} casos, un bando lleva ventaja.'
rulings: Donde las reglas originales no dicen nada o no funcionan, hemos decidido esto.

changes:
  intro: >-
    Esta es una variante {{ "del juego habitual" if same else "de «" ~ title ~ "»" }}.
    {{ "Las reglas nuevas o cambiadas van marcadas." if marks }}
  players: >-
    El juego habitual es {{ "de " ~ low ~ " a" if low < high else "para" }} {{ high | count("jugador", "jugadores") }}.
  length: La pista tiene {{ n }} casillas en vez de {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}La casilla {{ numbers[0] }} ({{ name }}) es ahora una casilla normal.
    {% else %}Las casillas {{ numbers | numbers }} ({{ name }}) son ahora casillas normales.{% endif %}
  gone: "Ya no se aplica: «{{ rule }}»"
  new: nuevo
  changed: cambiado
  before: "Antes: {{ rule }}"
joker_limits: >-
  {{ "Si una regla pide una tirada concreta, solo cuentan los dados." if named }} {{
  "Con la ficha atrapada no puedes jugar comodines." if stuck }}
laps:
  loses_lap: Si retrocedes hasta antes de la casilla {{ n }}, pierdes esa vuelta.
  put_loses_lap: La ficha que un cambio o un encuentro devuelve a antes de la casilla {{ n }} pierde una vuelta.
  owes_lap: Si aún no tienes ninguna, tu próximo paso por la casilla {{ n }} no cuenta.
  put_gains_lap: >-
    La ficha que un cambio o un encuentro adelanta hasta la casilla {{ n }} o más allá suma una vuelta, y puede ganar
    así.
  jumps_back: Un salto a un número menor es un retroceso y no completa ninguna vuelta.
  start_keeps_laps: Si vuelves a la salida, conservas tus vueltas.
