sheet: Reglas
sheet_page: Reglas, página {{ n }} de {{ pages }}
label: "{{ words }}:"
board: el tablero
badge:
  players: '{{ n }} {{ most | plural("jugador", "jugadores") }}'
  ages: "{{ n }} años"
  ages_from: Desde {{ n }} años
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
    Decidid quién juega en cada pista.{% for track, who in sides %} {{ track }}: {{ who }}.{% endfor %}
  pieces: >-
    Extended el tablero. Cada jugador elige una ficha y la pone en
    {{ "la casilla 1, la salida" if start else "la salida, delante de la casilla 1" }}.
  counters: Cada jugador toma {{ stock | all }}. El resto es la banca.
  bank: "Dejad junto al tablero la banca, con sus {{ names | all }}."
  pot: Dejad sitio para el bote, que empieza vacío.
  jokers: Cada jugador toma {{ n | count("comodín", "comodines") }} ({{ values }}).
  markers: Tomad los marcadores de apuesta a juego con vuestra ficha.
  each_of: "{{ n }} de cada valor: {{ values | all }}"
  worth: de valor {{ values | all }}
  pile: >-
    {% if rising %}Apilad los {{ n }} comodines de la banca ({{ values }}), con los más bajos arriba.
    {% else %}Apilad los comodines de la banca, de arriba abajo: {{ values }}.{% endif %}
  cards: Barajad {{ "las cartas y ponedlas" if piles == 1 else "cada mazo y ponedlo" }} boca abajo.
  first: >-
    {{ {"youngest": "Empieza el más joven.", "oldest": "Empieza el de más edad.",
    "anyone": "Decidid quién empieza."}[who] }} Después se juega en el sentido de las agujas del reloj.

turn:
  joker: Juega un comodín, si quieres.
  throw: >-
    Tira {{ dice }} y avanza lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si lo hay" if jokers }}.
  dice_from: A partir de la casilla {{ n }}, tira {{ dice }}.
  ring: "La pista es un circuito: tras la casilla {{ n }} viene la 1."
  enter: Para dejar la salida tienes que sacar {{ throw }}. Luego juega esa tirada como siempre.
  passing: >-
    Si al avanzar pasas por la casilla {{ numbers | any }}{{ " (" ~ name ~ ")" if name }}, sigue su regla de paso. Salir
    de ella no cuenta.
  square: Si caes en una casilla especial, sigue su regla.
  chain: Si te envían a otra, sigue también la suya.
  chain_never: Si te envían a otra, esa no tiene efecto.
  once: Pero si llegas dos veces a la misma casilla en un movimiento, quédate en ella.
  floor: Nunca se retrocede más allá de la salida.
  bet_hit: Si te detienes en la apuesta de otro jugador, págale {{ amount }}.
  crossing: Si te encuentras con una ficha de otra pista, mira «{{ heading }}».
  bets: >-
    Si una regla acaba de permitírtelo,
    {{ "primero retira apuestas y luego haz otras nuevas" if home else "haz tus apuestas" }}.
  extra: >-
    Juega tus tiradas extra. Se acumulan y pueden darte más.
    {% if stuck or miss %}Se anulan {{ ["si tu ficha queda atrapada" if stuck, "si pierdes un turno" if miss] | select | any }}.{% endif %}

meet:
  share: Varias fichas pueden compartir casilla.
  block: >-
    Si tu movimiento fuera a acabar sobre otra ficha{{ " de tu pista" if tracks }}, quédate donde estabas: nada de ese
    movimiento cuenta.
  swap: Si acabas sobre otra ficha{{ " de tu pista" if tracks }}, esta va a la casilla de la que venías.
  bump: Si acabas sobre otra ficha{{ " de tu pista" if tracks }}, esta vuelve a la salida.
  penalty: >-
    Si acabas donde hay otras fichas{{ " de tu pista" if tracks }},
    {% if they %}cada jugador que esté allí {{ they }}.{% if mover %} En cuanto a ti, {{ mover }}.{% endif %}
    {% else %}{{ mover }}.{% endif %}
  sets_off_nothing: Una ficha movida así no activa nada donde cae.
  safe: Esto no vale {{ places | join(" ni ") }}.
  on_start: en la salida
  on_squares: en {{ numbers | length | plural("la casilla", "las casillas") }} {{ numbers | numbers }}
  on_traps: donde las fichas quedan atrapadas
  start_too: Esto vale también en la salida.
suffers:
  pay_they: te paga {{ amount }}
  pay_mover: paga {{ amount }} a cada jugador que esté allí
  pay_toll: paga {{ amount }} al otro bando
  miss_turns: pierde {{ "un turno" if n == 1 else n ~ " turnos" }}
  back: retrocede {{ n | count("casilla", "casillas") }}
  go_start: vuelve a la salida
  go_to: va a la casilla {{ n }}
crossing:
  intro: Estas casillas pertenecen a más de una pista. Sigue siempre por la tuya.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Aquí todos están a salvo: si se encuentran fichas, no pasa nada."
  meet: Cuando se encuentran aquí fichas de pistas distintas, da igual cuál llegó la última, ocurre esto.
  toll: "{{ side }} quien esté aquí {{ what }}."
  payee: "Si hay varios a quienes pagar, paga solo a uno: al que acaba de llegar o, si no, al siguiente en jugar."

throws:
  first_throw: Si en tu primera tirada sacas {{ throw }},
  from_start: Si sacas {{ throw }} desde la salida,
  no_move: Tu ficha no se mueve.
  after: Si sacas {{ throw }}, mueve y después
  in_a_row: >-
    Si sacas {{ throw }} {{ n }} veces seguidas en un turno, no hagas el último movimiento. En su lugar,
  turn_ends: Ahí acaba tu turno.
  unmoved: Las reglas para después de mover valen aunque tu ficha no haya podido moverse.
  stuck: Si tu ficha acaba de quedar atrapada, la tirada no tiene más efectos.
  first_opening: Si una tirada encaja en varias reglas de apertura, solo cuenta la primera.
  first_match: Si una tirada encaja en varias reglas para después de mover, solo cuenta la primera.
squares:
  tasks: Haz lo que pone en la casilla. Tu ficha se queda donde está.
jokers: >-
  Un comodín sirve para recuperar terreno o salvar un obstáculo. Juega uno como máximo, antes de tirar, y suma su valor
  a la tirada. Después {{ "va debajo del montón de la banca" if pile else "queda fuera del juego" }}.
  {{ "Si el montón está vacío, no hay comodines que tomar." if refills }}
bets:
  place: >-
    Para apostar, pon {{ stake }} y uno de tus marcadores en una casilla normal de tu pista, aunque esté ocupada, pero no
    en la salida{{ " ni en una casilla segura" if safe }}. En cada casilla cabe una sola apuesta.
  collect: >-
    Cada vez que otro jugador{{ " de tu pista" if tracks }} se detiene allí, te paga {{ amount }}, y tu apuesta se queda.
  afford: Tienes que poder pagar la apuesta y su comisión.
  not_counted: Las apuestas del tablero no cuentan para ganar.
  need_two: Las apuestas solo sirven si hay al menos dos {{ who or "jugadores" }} en esta pista.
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
  deck: >-
    Toma la primera carta, haz lo que dice, devuélvela al mazo y baraja.
    {{ "La carta" if n == 1 else "Las " ~ n ~ " cartas" }}: {{ kinds | join("; ") }}.
  blank: sin efecto
paying:
  bank: '{{ "Si la regla no nombra a un jugador, lo" if others else "Lo" }} que pagas va a la banca.'
  pot: '{{ "Si la regla no nombra a un jugador, lo" if others else "Lo" }} que pagas va al bote.'
  short: Si no te alcanza, paga lo que tengas y sigue jugando.
  endless: "La banca nunca se agota: si hace falta, usad garbanzos o botones."

win:
  first: Gana quien llegue primero a la casilla {{ n }}.
  also: También gana quien llegue primero a la casilla {{ n }}.
  reach: No hace falta el número exacto.
  exact: "Hace falta el número exacto: si te fueras a pasar, quédate donde estás."
  bounce: "Hace falta el número exacto: si al llegar a la {{ n }} te sobran puntos, cuéntalos hacia atrás."
  amount: Quien primero reúna {{ amount }} gana en el acto{{ ", incluso en el turno de otro" if others }}.
  laps: Gana quien primero complete {{ n | count("vuelta", "vueltas") }}.
  lap: >-
    Completas una vuelta cuando has recorrido todo el circuito y alcanzas o pasas la casilla {{ n }}.
    {{ "Toma entonces un marcador de vuelta, y devuélvelo si cruzas la línea hacia atrás." if markers }}
  pot: Quien gana se lleva el bote.
  stalemate_release: Si todas las fichas están atrapadas sin rescate posible, todas quedan libres sin pagar nada.
  stalemate_draw: Si todas las fichas están atrapadas sin rescate posible, la partida acaba en empate.
  stalemate_wait: Si todas las fichas están atrapadas sin rescate posible, la partida no puede seguir.
time:
  label: ¡Se acabó el tiempo!
  round: Tras {{ n | count("minuto", "minutos") }}, terminad la ronda, para que todos hayáis jugado los mismos turnos.
  furthest: Gana quien vaya más adelante.
  nearest: Gana quien tenga menos casillas por recorrer.
  most: Gana quien tenga más {{ name }}.
  laps: Gana quien lleve más vueltas y, a igualdad, quien tenga menos casillas para acabar la siguiente.
  tie: Si hay empate, se comparte la victoria.
mixes:
  some: >-
    La partida está más o menos igualada{{ ", por ejemplo," if more }} con {{ mixes | any }}.
    {{ "En algunos otros" if more else "En los demás" }} casos, un bando lleva ventaja.
  all: La partida está más o menos igualada, repartáis como repartáis las pistas.
  none: En pistas distintas, un bando lleva ventaja. Para una partida igualada, jugad todos en la misma.
rulings: Donde las reglas originales no dicen nada o no funcionan, hemos decidido esto.

changes:
  intro: >-
    Esta es una variante {{ "del juego habitual" if same else "de «" ~ title ~ "»" }}.
    {{ "Las reglas nuevas o cambiadas van marcadas." if marks }}
  players: El juego habitual es para {{ low ~ " a " if low < high }}{{ high | count("jugador", "jugadores") }}.
  length: La pista tiene {{ n }} casillas en vez de {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}La casilla {{ numbers[0] }} ({{ name }}) es ahora una casilla normal.
    {% else %}Las casillas {{ numbers | numbers }} ({{ name }}) son ahora casillas normales.{% endif %}
  gone: "Ya no se aplica: «{{ rule }}»"
  new: nuevo
  changed: cambiado
  before: "Antes: {{ rule }}"
