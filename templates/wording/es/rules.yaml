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
  in_order: En cada tirada, por este orden
  throws: Tiradas especiales
  squares: Casillas especiales
  jokers: Comodines
  bets: Apuestas
  cards: Cartas
  questions: Preguntas
  crossings: Donde se cruzan las pistas
  win: ¿Quién gana?
  mixes: ¿Quién contra quién?
  rulings: Así jugamos nosotros
  changes: Qué cambia
  everyone: Para todos
  for: Para {{ who }}
  way: Tu recorrido
  paths: Desvíos
  obstacles: Fichas en el camino

setup:
  tracks: >-
    {{ "Decidid quién juega en cada pista." if free else "Repartíos por las pistas." }}{% for track, who in sides %} {{
    track }}: {{ who }}.{% endfor %}
  pieces: >-
    Colocad el tablero. Cada jugador elige una ficha y la pone en {{ "la casilla 1, la salida" if start else "la salida,
    delante de la casilla 1" }}.
  pieces_several: >-
    Colocad el tablero. Cada jugador toma {{ n }} fichas iguales y las pone en {{ "la casilla 1, la salida" if start
    else "la salida, delante de la casilla 1" }}.
  counters: Cada jugador toma {{ stock | all }}. El resto forma la {{ "reserva" if supply else "banca" }}.
  bank: Dejad junto al tablero la {{ "reserva" if supply else "banca" }}, con sus {{ names | all }}.
  pot: Dejad sitio para el bote, que empieza vacío.
  jokers: Tomad {{ n | count("comodín", "comodines") }} cada uno ({{ values }}).
  markers: Tomad los marcadores de apuesta que corresponden a vuestra ficha.
  each_of: "{{ n }} de cada valor: {{ values | all }}"
  worth: de valor {{ values | all }}
  pile: >-
    {% if rising %}Formad el montón de comodines: {{ n }} comodines ({{ values }}), con los más bajos arriba.{% else
    %}Formad el montón de comodines, de arriba abajo: {{ values }}.{% endif %}
  cards: Barajad {{ "las cartas y ponedlas" if piles == 1 else "cada mazo y ponedlo" }} boca abajo.
  first: >-
    {{ {"youngest": "Empieza el más joven.", "oldest": "Empieza el de más edad.", "anyone": "Decidid quién
    empieza."}[who] }} Después se juega {{ "por turnos" if two else "en el sentido de las agujas del reloj" }}.
  track: La pista se llama «{{ name }}».
  empty_pile: Dejad sitio para el montón de comodines, que empieza vacío.
  colors: >-
    Colocad el tablero. Cada jugador elige un color y pone {{ "su ficha" if n == 1 else "sus " ~ n ~ " fichas" }} en la
    salida de ese color{{ ", en su esquina" if ring }}.
  opposite: Si sois dos, ocupad esquinas opuestas.
  neighbours: Si sois tres o más, dejad las esquinas que sobren a la derecha de quien empieza.
  played_by: Este juego es para {{ who }}.
  played_by_one: Cada cual juega como «{{ who }}».
  badges: Dejad las insignias junto al tablero.
  topics: >-
    Separad las tarjetas de preguntas por temas. Barajad cada montón y ponedlo {{ "con la pregunta hacia arriba" if
    face_up else "boca abajo" }}.
  other_cards: Barajad también las demás cartas, mazo por mazo, y ponedlas boca abajo.
  keeper: Decidid quién guarda la hoja de respuestas. Solo se mira después de responder.
  pile_top: El montón va boca arriba, y siempre se toma el comodín de encima.

turn:
  joker: Juega un comodín, si quieres.
  throw: >-
    Tira {{ dice }} y avanza lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si has jugado uno" if
    jokers }}.
  throw_several: >-
    Tira {{ dice }} y avanza una de tus fichas lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si has
    jugado uno" if jokers }}.
  dice_from: A partir de la casilla {{ n }}, tira {{ dice }}.
  ring: Tras la casilla {{ n }} viene otra vez la 1.
  enter: Para empezar a avanzar tienes que sacar {{ throw }}.
  enter_several: Para poner en juego una ficha de la salida, tienes que sacar {{ throw }}.
  passing: Si pasas de largo por {{ place }},
  square: Si caes en una casilla especial{{ " (" ~ names | any ~ ")" if names }}, sigue su regla.
  chain: Si te manda a otra casilla especial, sigue también la de esta.
  chain_never: Si te manda a otra casilla especial, esta no tiene efecto.
  once: Pero si caes dos veces en la misma casilla en un movimiento, quédate en ella sin repetir su efecto.
  floor: Nunca se retrocede más allá de la salida.
  bet_hit: Si te detienes en la apuesta de otro jugador, págale {{ amount }}.
  crossing: Si te encuentras con una ficha de otra pista, consulta «{{ heading }}».
  extra: Si has ganado tiradas extra, juégalas ahora.
  places: la casilla {{ places | any }}
  see_square: haz lo que indica esa casilla.
  not_passing: >-
    No cuenta {{ ["si empiezas a mover desde ella", "si la saltas" if jumps, "si retrocedes" if back] | select | any }}.
  toll: >-
    Si te encuentras con {% if they %}{{ who or "jugadores de otra pista" }}{% else %}{{ "un " ~ other if other in
    ("niño", "adulto") else "alguien del bando «" ~ who ~ "»" if who else "un jugador de otra pista" }}{% endif %} en
    una casilla «{{ name }}», {% if they %}cada uno de ellos {{ they }}.{% if mover %} En cuanto a ti, {{ mover }}.{%
    endif %}{% else %}{{ mover }}.{% endif %} Da igual quién haya llegado antes.
  betting: Si esta tirada te permite apostar, hazlo ahora (consulta «{{ heading }}»).
  spin: >-
    Gira {{ spinner }} y avanza lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si has jugado uno" if
    jokers }}.
  spin_several: >-
    Gira {{ spinner }} y avanza una de tus fichas lo que {{ "marque" if n == 1 else "sumen" }}{{ ", más el comodín si
    has jugado uno" if jokers }}.
  spin_from: A partir de la casilla {{ n }}, gira {{ spinner }}.
  spin_is_throw: Cada giro cuenta como una tirada.
  zero: Con un 0 te quedas donde estás y tu casilla no tiene efecto.
  zero_several: Con un 0 no se mueve ninguna ficha.
  enter_usual: Luego juega esa tirada como siempre.
  enter_mixed: Luego juega esa tirada como siempre, salvo que «{{ heading }}» diga otra cosa.
  enter_special: En «{{ heading }}» se explica qué pasa entonces.
  acts_again: Si el movimiento te devuelve a la casilla de la que saliste, sigue su regla otra vez.
  extra_add_up: Si tienes varias, juégalas una tras otra.
  extra_more: Con ellas puedes ganar otras.
  extra_lost: Se anulan {{ ["si tu ficha queda atrapada" if stuck, "si pierdes un turno" if miss] | select | any }}.
  extra_lost_several: >-
    Se anulan {{ ["si están atrapadas todas las fichas que aún no has llevado a la meta" if stuck, "si pierdes un turno"
    if miss] | select | any }}.
  fork: >-
    En una bifurcación, {{ "elige tu camino" if choice else "quizá tengas que desviarte" }} (consulta «{{ heading }}»).
  must_move: Tú eliges la ficha, pero es obligatorio mover si se puede. Si no, no mueves ninguna.
  enter_first: "Pon la ficha en tu primera casilla: con esa tirada no avanza más."
  enter_or_move: Si lo prefieres, usa la tirada para mover otra ficha.
  enter_any: 'No hace falta una tirada especial para dejar la salida: tu primera casilla cuenta como un paso.'
  tries: Si empiezas el turno en la salida, tienes hasta {{ n }} tiradas para salir.
  tries_several: >-
    Si al empezar el turno todas tus fichas están en la salida o en la meta, tienes hasta {{ n }} tiradas para poder
    mover.
  pawn_or_player: Solo se desplaza la ficha que has movido. Todo lo demás, como perder un turno, te afecta a ti.
  pyramids: Cada punta marcada que quede arriba vale 1.
  extra_binding: Si aceptas una, tienes que jugarla.
  enter_lands: Es como si hubiera caído en ella.

meet:
  share: Varias fichas pueden compartir casilla.
  block: >-
    Si tu movimiento fuera a acabar sobre otra ficha{{ " de tu pista" if tracks }}, quédate donde estabas: nada de ese
    movimiento cuenta.
  block_several: Ningún movimiento puede acabar sobre una ficha rival{{ " de tu pista" if tracks }}.
  swap: Si acabas sobre otra ficha{{ " de tu pista" if tracks }}, esta va a la casilla donde empezaste tu movimiento.
  swap_several: >-
    Si acabas sobre una ficha rival{{ " de tu pista" if tracks }}, esta va a la casilla de la que salió la tuya.
  bump: Si acabas sobre otra ficha{{ " de tu pista" if tracks }}, esta vuelve a la salida.
  bump_several: >-
    Si acabas sobre una ficha rival{{ " de tu pista" if tracks }}, te la comes: vuelve a su salida y empieza de nuevo.
  penalty: >-
    Si caes en una casilla donde ya hay {{ who or ("jugadores de tu pista" if tracks else "jugadores") }}, {% if they
    %}cada uno de ellos {{ they }}.{% if mover %} En cuanto a ti, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif
    %}
  sets_off_nothing: Para la ficha desplazada, su nueva casilla no tiene efecto.
  safe: '{{ "Sí caben varias fichas " ~ places | all if block else "Esto no se aplica " ~ places | join(" ni ") }}.'
  on_start: en la salida
  on_squares: en {{ n | plural("la casilla", "las casillas") }} {{ squares }}
  start_too: Esto vale también en la salida.
  last: "Aplica antes las casillas especiales: esta regla solo vale para la casilla donde acabas."
  share_otherwise: Si ninguna regla lo prohíbe, varias fichas pueden compartir casilla.
  each_pawn: Esto vale por cada ficha rival que haya allí.
  safe_pawn: 'Una ficha está a salvo {{ places | all }}: otras pueden ponerse a su lado, y no pasa nada.'
  on_own_first: en su propia primera casilla
  on_any_first: en la primera casilla de cualquier color
  on_named: en {{ "la" if n == 1 else "cualquier" }} casilla común «{{ name }}»
  on_its_way: '{{ place }} de su propio recorrido'
  swap_ahead: Va allí aunque eso la haga avanzar.
suffers:
  pay_they: te paga {{ amount }}
  pay_mover: paga {{ amount }} a cada jugador que esté allí
  pay_toll: paga {{ amount }} al {{ other if other in ("niño", "adulto") else "jugador con el que te encuentres" }}
  miss_turns: pierde {{ "un turno" if n == 1 else n ~ " turnos" }}
  back: retrocede {{ n | count("casilla", "casillas") }}
  go_start: vuelve a la salida
  go_to: va a la casilla {{ n }}
crossing:
  intro: Son casillas compartidas, pero cada cual sigue por su pista.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Aquí todos están a salvo: si se encuentran fichas, no pasa nada."
  meet: Si aquí se encuentran {{ sides | all or "fichas de pistas distintas" }}, da igual quién haya llegado antes.
  toll: '{{ side }} {{ what }}.'
  payee: "Si hay varios a quienes pagar, paga solo a uno: al que acaba de llegar o, si no, al siguiente en jugar."
  stuck: Esto vale aunque haya aquí una ficha atrapada{{ ", que queda libre si se mueve" if moves }}.

throws:
  first_throw: Si en tu primera tirada sacas {{ throw }},
  from_start: Si sacas {{ throw }} desde la salida,
  from_start_several: Si juegas {{ throw }} con una ficha de la salida,
  no_move: Tu ficha no se mueve.
  after: Si sacas {{ throw }}, mueve y después
  in_a_row: >-
    Si sacas {{ throw }} {{ say("terms.times", n=n) }} seguidas en un turno, no hagas el último movimiento. En su lugar,
  turn_ends: Ahí acaba tu turno.
  unmoved: Esto vale aunque tu ficha no pueda moverse.
  unmoved_several: Esto vale aunque ninguna de tus fichas pueda moverse.
  stuck: Si tu ficha acaba de quedar atrapada, la tirada no tiene más efectos.
  stuck_several: Si están atrapadas todas las fichas que aún no has llevado a la meta, la tirada no tiene más efectos.
  first_opening: Si una tirada encaja en varias reglas de apertura, solo cuenta la primera.
  first_match: Si una tirada encaja en varias reglas que dicen «mueve y después», solo cuenta la primera.
  instead: Esto sustituye a tu movimiento.
  which_pawn: Tú eliges la ficha, entre las que puedan hacerlo.
  declined: Si no, mueve como siempre.
  two_offers: Si tu casilla también te ofrece algo, puedes aceptar una de las dos cosas, ambas o ninguna.
  plain_targets: Si caes de otro modo en la casilla {{ numbers | any }}, no pasa nada especial.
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
    Cada vez que otro jugador{{ " de tu pista" if tracks }} termina allí su propio movimiento, te paga {{ amount }}, y
    tu apuesta sigue en el tablero.
  not_counted: Las apuestas del tablero no cuentan para ganar.
  need_two: Para apostar hacen falta al menos dos {{ who or "jugadores en esta pista" }}.
  home: Recuperas {{ stake }} y tu marcador. Hazlo antes de apostar de nuevo.
  label_place: Apostar.
  label_collect: Cobrar.
  label_home: Retirar.
  fee: >-
    Algunas apuestas cuestan además una comisión, que va {{ "al bote" if pot else "a la reserva" if supply else "a la
    banca" }}. Tienes que poder pagar la apuesta y la comisión.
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
  any_topic: Si no se indica ningún tema, elige el montón que quieras{{ ", pero no ganas insignia" if badges }}.
paying:
  bank: >-
    {{ "Si la regla no dice a quién pagar, lo" if others else "Lo" }} que pagas va a la {{ "reserva" if supply else
    "banca" }}.
  pot: '{{ "Si la regla no dice a quién pagar, lo" if others else "Lo" }} que pagas va al bote.'
  short: Si no tienes suficiente, paga lo que tengas y sigue jugando.
  endless: 'La {{ "reserva" if supply else "banca" }} nunca se agota: si hace falta, usad garbanzos o botones.'
  no_score: Tener más {{ names | any }} no da la victoria.

win:
  first: Gana quien llegue primero a la casilla {{ n }}.
  also: También gana quien llegue primero a la casilla {{ n }}.
  reach: No hace falta el número exacto.
  exact: "Hace falta el número exacto: si te fueras a pasar, quédate donde estás."
  bounce: "Hace falta el número exacto: si al llegar a la {{ n }} te sobran puntos, cuéntalos hacia atrás."
  amount: Quien primero reúna {{ amount }} gana en el acto{{ ", incluso en el turno de otro" if others }}.
  laps: Gana quien primero complete {{ n | count("vuelta", "vueltas") }}.
  laps_several: >-
    Gana quien primero complete {{ n | count("vuelta", "vueltas") }} con cada ficha. La que termina llega a la meta y
    deja la pista.
  lap: >-
    Completas una vuelta cuando has recorrido todo el circuito y alcanzas o pasas la casilla {{ n }}. {% if markers
    %}Toma entonces un marcador de vuelta.{% endif %}
  pot: Quien gana se lleva el bote.
  stalemate_release: Si todas las fichas están atrapadas sin rescate posible, todas quedan libres sin pagar nada.
  stalemate_draw: Si todas las fichas están atrapadas sin rescate posible, la partida acaba en empate.
  stalemate_wait: Si todas las fichas están atrapadas sin rescate posible, la partida no puede seguir.
  bounce_acts: Si caes en una casilla especial, se aplica.
  put: También gana la ficha que, al encontrarse con otra, es enviada a la casilla {{ n }}.
  put_several: También llega a la meta la ficha que, al encontrarse con otra, es enviada a la casilla {{ n }}.
  home: >-
    {{ "También gana" if also else "Gana" }} quien primero lleve {{ "su ficha" if n == 1 else "sus " ~ n ~ " fichas" }}
    a la meta.
  home_is: La meta es la casilla {{ n }}.
  stays_home: La ficha que llega a la meta se queda allí.
  home_reach: No hace falta el número exacto para llegar a la meta.
  home_exact: "Hace falta el número exacto para llegar a la meta: si una ficha se fuera a pasar, no puede moverse."
  home_bounce: 'Hace falta el número exacto para llegar: los puntos que sobren al final se cuentan hacia atrás.'
  topics: Gana en el acto quien reúna primero las {{ n }} insignias.
  topics_are: Necesitas {{ topics | all }}. Nunca se toma dos veces la misma insignia.
time:
  label: ¡Se acabó el tiempo!
  round: Tras {{ n | count("minuto", "minutos") }}, terminad la ronda, para que todos hayáis jugado los mismos turnos.
  furthest: Gana quien vaya más adelante.
  nearest: Gana quien tenga menos casillas por recorrer.
  most: Gana quien tenga más {{ name }}.
  laps: Gana quien lleve más vueltas; si hay empate, quien tenga menos casillas para acabar la siguiente.
  tie: Quienes acaben empatados comparten la victoria.
  home: Gana quien tenga más fichas en la meta; si hay empate, quien tenga menos casillas por recorrer en total.
  badges: Gana quien tenga más insignias.
mixes:
  some: La partida está más o menos igualada con {{ mixes | any }}.
  all: >-
    La partida está más o menos igualada, repartáis como repartáis las pistas{{
    " (con hasta " ~ most ~ " jugadores)" if most }}.
  none: En pistas distintas, un bando lleva ventaja. Para una partida igualada, jugad todos en la misma.
  equal: La partida está igualada con el mismo número de {{ sides | all }}.
  table: '{{ "Otros repartos justos" if also else "Repartos justos" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.'
  others: '{{ "En algunos otros" if more else "En los demás" }} casos, un bando lleva ventaja.'
rulings: Estos casos admiten otras reglas. Estas son las que hemos elegido.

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
  loses_lap: Si retrocedes más atrás de la casilla {{ n }}, pierdes esa vuelta.
  put_loses_lap: >-
    Si un cambio o un encuentro hace retroceder una ficha más atrás de la casilla {{ n }}, pierde una vuelta.
  owes_lap: Si aún no tienes ninguna, tu próximo paso por la casilla {{ n }} no cuenta.
  put_gains_lap: >-
    La ficha que un cambio o un encuentro adelanta hasta la casilla {{ n }} o más allá suma una vuelta, y puede ganar
    así.
  jumps_back: Un salto a un número menor es un retroceso y no completa ninguna vuelta.
  start_keeps_laps: Si vuelves a la salida, conservas tus vueltas.

way:
  ring: >-
    Tu primera casilla es la de tu color, junto a tu salida. Desde ella, recorre el circuito, común a todos, en el
    sentido de las agujas del reloj, y luego {{ "sube por el pasillo de tu color hasta la meta" if lane else "entra en
    tu meta" }}. Ningún rival puede entrar en tu {{ "pasillo" if lane else "meta" }}.
  stretches: >-
    Desde tu salida recorres {{ stretches | join(", luego ") }}, y después llegas a la meta. Solo te encuentras con un
    rival en las casillas comunes.
  own: '{{ n | count("casilla propia", "casillas propias") }}'
  shared: '{{ n | count("casilla común", "casillas comunes") }}'
  counting: >-
    Cuando las reglas den el número de una casilla, cuenta por tu propio recorrido: tu primera casilla es la 1.
  home_squares: >-
    Tu meta tiene {{ n | count("casilla", "casillas") }}, al final de tu recorrido. En cada una cabe una sola ficha.
    Allí las fichas aún pueden avanzar y adelantarse.
  own_specials: Una casilla especial con el símbolo de un jugador solo cuenta para él.

paths:
  by_choice: >-
    En la bifurcación ({{ fork }}) eliges si tomas este desvío, {{ "pero solo" if passing else "incluso" }} a mitad de
    un movimiento.
  by_landing: >-
    Si estás en la bifurcación ({{ fork }}) y avanzas desde ella, debes tomar este desvío{{ " o " ~ others | any if
    others }}. Si solo vas de paso, no puedes.
  leads: Tiene {{ n | count("casilla", "casillas") }} y desemboca en {{ join }}.
  compared: >-
    {{ n | plural("Es", "Son") }} {{ n | count("paso", "pasos") }} {{ "menos" if shorter else "más" }} que siguiendo
    recto.
  square: la casilla {{ n }}
  start: la salida
  back_on_path: Si retrocedes por un desvío, síguelo hasta su bifurcación y continúa hacia atrás.
  back_at_join: Nunca entres hacia atrás en un desvío por su final, aunque hayas venido por él.
  way_closed: No puedes elegir un camino por el que te pasarías de la meta.
  dice: En un desvío, tira los mismos dados que en su bifurcación.
  choose_later: Si te paras justo en una bifurcación, eliges al salir de ella, cuando ya sabes cuánto avanzas.

obstacles:
  label_own: Tus propias fichas.
  label_blockade: Barreras.
  label_protected: Casillas protegidas.
  label_passing: Adelantar.
  passing: >-
    Puedes adelantar a cualquier ficha{{ " que no forme barrera" if blockade }}. Su casilla cuenta como las demás.
  own_share: Pueden compartir casilla{{ ", salvo en la meta" if home }}.
  own_block: >-
    Ningún movimiento puede acabar sobre una ficha tuya. Solo caben varias en la salida{{ " y en la meta" if not home
    }}.
  blockade: >-
    {{ n }} o más fichas de un jugador en una casilla forman una barrera{{ ", salvo en la salida" if start }}. Los
    rivales no pueden caer en ella ni saltarla; su dueño, sí.
  protected: "Una ficha está protegida {{ places | all }}: mientras esté allí, ningún rival puede caer en esa casilla."
  stay: Si tu movimiento fuera a acabar allí, quédate donde estabas.
