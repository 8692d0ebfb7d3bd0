# Model-written, from en.yaml.
key:
  any:
    standalone: Imprimir como juego independiente
    title: Título
    subtitle: Subtítulo o dedicatoria
    summary: El juego en una línea
    story: Historia
    notes: Tus propios párrafos
    ages: Edad
    language: Idioma del juego impreso
    players: Número de jugadores
    wording: Archivos con frases propias
    who_starts: Quién empieza
    seconds: Cuánto dura cada cosa
    length: Número de casillas
    start: Las fichas salen de la casilla
    finish: Una tirada que se pasa de la meta
    dice: Dados
    dice_from: Otros dados a partir de una casilla
    play_with: Se juega con
    paint: Colorear las casillas por turno
    numbers: Mostrar los números de las casillas
    chain: Cuando una casilla manda una ficha a otra casilla especial
    meet: Caer sobre otra ficha
    safe: Casillas seguras
    safe_start: La salida es segura
    enter_on: Tiradas para salir
    first_throw: Primeras tiradas especiales
    from_start: Tiradas especiales desde la salida
    throws: Tiradas especiales
    jokers: Comodines de cada jugador
    bets: Apuestas
    squares: Casillas
    paths: Caminos alternativos
    pieces_each: Fichas por jugador
    shared: Casillas comunes a todos
    own_pieces: Las fichas de un mismo jugador
    blockade: Fichas que forman barrera
    protected: Casillas protegidas
    home: Casillas de llegada
    enter_tries: Intentos para salir
    layout: Forma de la pista
    columns: Casillas por fila
    title_at: Lugar del título
    pawns: Fichas
    win: Cómo se gana
    rival: El rival
    head_start: Ventaja
    finish_round: Terminar la última ronda
    reshuffle: Barajar las cartas
    stalemate: Si todos están atrapados
    counters: Monedas para pagar y ganar
    pot: Los pagos van a un bote para quien gane
    joker_pile: Comodines de la banca
    decks: Mazos de cartas de suerte
    questions: Preguntas
    maths: Imprimir fracciones y potencias como en un libro de texto
    encoding: Codificación de la lista
    print_answers: Imprimir las respuestas
    repeat_questions: Repetir preguntas para llenar el tablero
    card_size: Tamaño de las cartas
    rulings: Aclaraciones de las reglas
    tracks: Pistas
    crossings: Cruces
    theme: Tema
    font: Tipo de letra
    title_font: Letra de los títulos
    colors: Colores del tema
    centre: Imagen del centro
    background: Imagen de fondo
    fill_squares: Las imágenes llenan su casilla
    name: Nombre
    icon: Imagen
    picture: Imagen
    color: Color
    text: Texto
    pay: Pagar monedas
    gain: Ganar monedas
    take_pot: Llevarse el bote
    gain_joker: Tomar comodines
    miss_turns: Perder turnos
    roll_again: Volver a tirar
    rival_moves: El rival se mueve
    may_take_bets: Retirar apuestas
    may_bet: Apostar
    go_to: Saltar a una casilla
    move: Avanzar o retroceder
    move_again: Mover otra vez lo mismo
    swap_with: Cambiar de sitio
    draw: Robar una carta
    trap: Quedarse atrapado aquí
    optional: Se puede rechazar
    if_alone: Solo si no hay nadie más aquí
    ask: Responder a una pregunta
    sent_by: Al llegar enviado desde una casilla
    passing: Al pasar
    stop: Todos deben parar aquí
    topic: Tema
    level: Nivel
    for: Quién juega en esta pista
    for_one: Lo mismo en singular
  seconds:
    throw: Segundos por tirada
    waiting: Segundos por turno perdido
    question: Segundos por pregunta
    card: Segundos por carta
    choice: Segundos por decisión
  meeting:
    they: La ficha que ya estaba
    mover: La ficha que llega
  square:
    text: Texto de la casilla
    story: Historia para la hoja de reglas
    chain: La casilla siguiente
  effects:
    chain: La casilla siguiente
  answer:
    chain: La casilla siguiente
  card:
    chain: La casilla siguiente
    copies: Copias de esta carta
  may_bet:
    free: Apuestas gratis
    fee: Coste de cada apuesta más
  ask:
    right: Tras un acierto
    wrong: Tras un fallo
  throw:
    in_a_row: Varias veces seguidas
  bets:
    stake: Importe de la apuesta
    collects: Lo que cobra una apuesta
  trap:
    rescue: Libre cuando llega otra ficha
    rescuer: Quien rescata
    rescued: La ficha liberada
    fee: Coste del rescate
    turns: Libre tras estos turnos
    throw: Libre al sacar
  path:
    from: Sale de la casilla
    to: Lleva a la casilla
    take: Quién lo toma
  shared:
    ring: Casillas del anillo
    corners: Esquinas
  rival:
    length: Pasos hasta que todos pierden
    moves_on_throw: Avanza cuando sale
  counter:
    start: Cada jugador empieza con
    plural: Nombre en plural
    total: Cuántas imprimir
  deck:
    cards: Cartas
  made_questions:
    sums: Tipos de operación
    up_to: Números hasta
    numbers: Números con los que operar
    tables: Tablas de multiplicar
    denominators: Denominadores
    missing: Preguntar el número que falta
    negative: Permitir resultados negativos
    remainders: Permitir restos
    clock: Relojes para leer
    count: Cuántas
    seed: Número de la serie
    words: Palabras que llevan imagen
    show: Mostrar
    language: Idioma de las palabras
  question:
    question: Pregunta
    answer: Respuesta
    choices: Opciones
  ruling:
    about: Se basa en
  crossing:
    at: Dónde se cruzan las pistas
    safe: No pasa nada si las fichas coinciden aquí
    meet: Cuando coinciden fichas de pistas distintas
help:
  standalone: La hoja de reglas no dirá en qué se diferencia del juego del que partiste.
  ages: Por ejemplo, 5-10 o 6+.
  notes: Para la hoja de reglas. No cambian cómo se juega.
  text: Solo se imprime; nunca mueve una ficha.
  start: 0 está antes de la casilla 1.
  safe: Por ejemplo, 8, 16, 24. No pasa nada si las fichas coinciden allí.
  protected: Por ejemplo, 4, 8. Allí nadie puede caer sobre la ficha de otro jugador.
  home: Por ejemplo, 41-44. Hay que ocupar cada una con una ficha.
  enter_on: Por ejemplo, 6, o bien 1, 6.
  throws: Indica una tirada como 6, 3+6 o doubles (dobles) y di qué pasa después.
  first_throw: Indica una tirada como 6 o 3+6 y di qué hace en el primer turno de un jugador.
  from_start: Indica una tirada como 6 o 3+6 y di qué hace con una ficha que está en la salida.
  jokers: Sus valores, por ejemplo 2, 2, 3. Se puede sumar uno a una tirada.
  joker_pile: Sus valores de arriba abajo, por ejemplo 2, 3, 4.
  head_start: Con cuántas casillas de ventaja empieza el más pequeño.
  decks: Una casilla usa un mazo con la regla «Robar una carta».
  paths: Para crear uno, arrastra de una casilla a otra en el tablero.
  card_size: O un tamaño propio, como 63x88mm.
  tables: Por ejemplo, 2-10, o bien 3, 6, 9.
  seed: Otro número da otras operaciones.
  rival_moves: Tantos pasos, o hacia atrás con un signo menos.
  colors: Indica un color del tema, como paper, plain o title.
choice:
  who_starts:
    anyone: Cualquiera
    youngest: El más pequeño
    oldest: El mayor
  finish:
    reach: Gana igualmente
    exact: No se juega
    bounce: Rebota desde la meta
    loop: Sigue, porque la pista es un anillo
  play_with:
    dice: Dados
    spinner: Una ruleta
    cards: Cartas
    sticks: Palitos
  chain:
    once: Cada casilla actúa, pero ninguna dos veces
    always: Todas las casillas actúan, una tras otra
    never: Esa casilla no hace nada
  meet:
    share: Las dos se quedan
    block: No está permitido
    swap: Se cambian de sitio
    bump: La devuelve a la salida
  own_pieces:
    share: Pueden compartir casilla
    block: No pueden compartir casilla
  reshuffle:
    always: Después de cada carta
    when_empty: Cuando se acaba el mazo
  stalemate:
    release: Todos quedan libres
    draw: La partida acaba en empate
    wait: Siguen esperando
  print_answers:
    key: Solo en la hoja de soluciones
    card: En pequeño, en cada carta
    back: En el reverso de las cartas
    fold: Tras un pliegue
  card_size:
    small: Pequeñas
    medium: Medianas
    large: Grandes
    huge: Enormes
  layout:
    spiral: Espiral
    grid: Cuadrícula
    winding: Serpenteante
    ring: Anillo
    heart: Corazón
    star: Estrella
    eight: Ocho
    tree: Árbol
  title_at:
    top: Arriba
    bottom: Abajo
    left: A la izquierda
    right: A la derecha
    centre: En el centro
    top left: Arriba a la izquierda
    top right: Arriba a la derecha
    bottom left: Abajo a la izquierda
    bottom right: Abajo a la derecha
  theme:
    antique: Antiguo
    birthday: Cumpleaños
    fair: Feria
    meadow: Pradera
    mosaic: Mosaico
    pirates: Piratas
    school: Escuela
    sea: Mar
    space: Espacio
    winter: Invierno
  font:
    legible: Una letra muy clara
  title_font:
    legible: Una letra muy clara
  color:
    red: Rojo
    orange: Naranja
    yellow: Amarillo
    green: Verde
    blue: Azul
    purple: Morado
    pink: Rosa
    brown: Marrón
  go_to:
    start: La salida
    next: La siguiente casilla con este nombre
  move_again:
    forward: Hacia delante
    backward: Hacia atrás
    onward: En el sentido que llevaba
  swap_with:
    leader: Con quien va primero
  rescuer:
    held: Queda atrapado en su lugar
    free: Sigue libre
  rescued:
    stays: Se queda aquí
    swaps: Va adonde estaba quien la rescata
  take:
    by_choice: Quien quiera
    by_landing: Quien cae en la bifurcación
  sums:
    plus: Sumas
    minus: Restas
    times: Multiplicaciones
    divide: Divisiones
    fractions: Fracciones
    mixed: Variadas
  clock:
    hours: Horas en punto
    halves: Medias horas
    quarters: Cuartos de hora
    five minutes: Cinco minutos
    minutes: Cualquier minuto
  show:
    both: Imagen y palabra
    picture: Solo la imagen
