# Model-written.
play:
  view: Probar
  who: ¿Quién juega?
  player: Jugador {number}
  team: Equipo {number}
  person: Persona
  a_team: Equipo
  computer: Ordenador
  played_by: "{who}: quién lo lleva"
  track: "{who}: recorrido"
  remove: "{who}: quitar"
  other_pawn: Elegir otro peón
  add: Añadir un jugador
  teams: Jugar por equipos
  members: Escribe o pega todos los nombres. Se reparten, y se turnan dentro de su equipo.
  own_dice: Tiramos de verdad e indicamos lo que sale
  language: Idioma del juego
  start: Empezar la partida
  really: ¿Abandonar esta partida?
  play_on: Seguir jugando
  again: Jugar otra vez
  other_players: Cambiar de jugadores
  see_board: Ver el tablero
  over: Fin de la partida
  story: Lo que ha pasado
  picture: Una imagen
  pot: Bote
  jokers: "Comodines: {values}"
  home: "{count} de {all} en la meta"
  lap: Vuelta {count} de {all}
  right_answers: "Aciertos: {count}"
  misses: {one: Pierde un turno, other: "Pierde {count} turnos"}
  stuck: Peón atrapado
  steps_left: {one: "le falta {count} paso", other: "le faltan {count} pasos"}
  mistakes: El juego tiene un error, así que aún no se puede jugar.
  mend: Ir a corregirlo
  changed: Has cambiado el juego. Esta partida sigue con las reglas de antes.
  restart: Empezar de nuevo con los cambios
  gone: Esa partida ya no existe. Empieza otra.
  no_voice: Este ordenador no tiene ninguna voz para el idioma del juego. Puedes añadir una en sus ajustes de voz. No se usan voces en línea.
  tool:
    undo: Deshacer la jugada
    pause: Pausar al ordenador
    voice: Leer en voz alta
    zoom: Ampliar y seguir al peón
    screen: Pantalla completa
    leave: Nueva partida
  pace: {name: Velocidad, slow: Lenta, usual: Normal, fast: Rápida, instant: Inmediata}
  throw: {dice: Tirar, spinner: Girar, cards: Robar una carta, sticks: Tirar los palitos}
  ask:
    own_dice: ¿Qué ha salido?
    joker: Antes puedes jugar un comodín.
    pawn: ¿Qué peón se mueve?
    way: ¿Por dónde?
    offer: ¿Lo quieres?
    bets: "Si quieres, elige una casilla donde apostar. Cuesta {cost}."
    take_bets: Puedes recuperar tus apuestas.
    question: Di primero tu respuesta.
    choose: Elige tu respuesta.
    judge: ¿Era correcta la respuesta?
    speak: Te toca hablar.
    right: ¡Correcto!
    wrong: Esta vez no.
  option:
    joker: Comodín +{value}
    straight: Todo recto
    "yes": Sí
    "no": No, gracias
    take_bet: Recuperar de {square}
    done: Listo
    draw: "Robar una carta: {name}"
    reveal: Ver la respuesta
    right: Correcta
    wrong: Incorrecta
    "on": Seguir

tune:
  make_it: "Ajustar el juego:"
  wish: {shorter: Más corto, longer: Más largo, fairer: Más justo, easier: Más fácil, harder: Más difícil, less_waiting: Menos espera}
  title:
    shorter: Un juego más corto
    longer: Un juego más largo
    fairer: Un juego más justo
    easier: Un juego más fácil
    harder: Un juego más difícil
    less_waiting: Un juego con menos espera
  target: Minutos que debe durar
  players: Jugadores
  searching: Probando cambios, cada uno en miles de partidas…
  cancel: Cancelar
  found: Cualquiera de estas opciones sirve.
  nearest: Nada de lo probado lo consigue del todo. Esto es lo que más se acerca.
  nothing: Ninguno de los cambios probados ayuda.
  met: El juego ya es así, no hay nada que cambiar.
  mistakes: Corrige esto primero.
  now: Ahora
  then: Después
  minutes: Minutos
  wins: "Victorias: {who}"
  together: Ganan todos
  waiting: Turnos de espera
  squares: "Casillas que cambian o se vacían: {squares}."
  moved: Tus imágenes y textos que queden tras la nueva meta pasan a casillas vacías.
  apply: Aplicar
  applied: "Cambiado: {changes}."
  undo: Deshacer
  outdated: El juego ha cambiado mientras tanto, así que no se ha aplicado nada. Inténtalo de nuevo.

print:
  open: Imprimir…
  title: Imprimir el juego
  download: Descargar
  download_anyway: Descargar de todos modos
  done: "{name} está en tus descargas. Ábrelo para imprimir."
  reset: Volver a los ajustes habituales
  drawing: Dibujando las hojas…
  mistakes: El juego tiene un error, así que aún no se puede imprimir.
  unplayable: Este juego no se puede jugar.
  no_answer: No se han podido dibujar las hojas.
  quoted: «{words}»
  pages: {one: "{count} página", other: "{count} páginas"}
  groups: {one: "{count} grupo de {size}", other: "{count} grupos de {size}"}
  in_time: "El {share} de los grupos termina a tiempo."
  squares: Las casillas miden {size} mm de ancho.
  actual_size: Imprime al 100 % (tamaño real).
  two_sided: Imprime al 100 % (tamaño real), a doble cara, girando por el borde largo.
  answers_apart: Las soluciones van en un archivo aparte. Haz clic en ellas, arriba.
  singly: Haz clic en una parte para descargarla sola.
  only: "Descargar solo: {name}"
  section: {paper: Papel y tinta, present: Para regalar, class: Para una clase, more: Más opciones}
  document:
    kit: Juego completo
    class: Lote para la clase
    board: Tablero
    rules: Reglas
    tokens: Piezas
    cards: Cartas
    answers: Soluciones
    box: Caja
    envelope: Sobre
    certificate: Diploma
  option:
    paper: {label: Papel, letter: Carta, legal: Legal, tabloid: Tabloide, other: Otro tamaño}
    sheets: {label: Hojas para el tablero, help: "Con más hojas, el tablero es mayor."}
    ink: {label: Tinta, color: A todo color, saver: Ahorrar tinta, outline: Solo líneas negras}
    language: {label: Idioma, own: El del juego}
    backs: {label: A doble cara, help: Las cartas llevan reverso.}
    large_print: {label: Letra grande, help: Se lee mejor y ocupa más hojas.}
    box: {label: Caja, help: "Para plegar, con tapa. Caben las piezas."}
    envelope: {label: Sobre, help: Guarda las piezas en plano.}
    certificate: {label: Diploma para quien gane}
    pupils: {label: Alumnos, help: Cada grupo recibe un juego.}
    group_size: {label: Alumnos por grupo, help: "Si está vacío, unos cuatro."}
    minutes: {label: Minutos de juego, help: Añade una regla para cuando se acabe el tiempo.}
    versions: {label: Versiones, help: Cada una lleva las preguntas en otro orden.}
    levels: {label: Niveles, in_turn: "Uno por grupo, por turno", mixed: Todos mezclados, only: "Solo el nivel {level}", other: Indicar el de cada grupo}
    group_keys: {label: Soluciones para cada grupo}
    shared_rules: {label: Una sola hoja de reglas para toda la clase}
    formats: {label: Tipos de archivo, help: "Con SVG o PNG, todos los archivos llegan en un zip."}
    seed: {label: Número para barajar, help: Otro número baraja las preguntas de otra forma.}
    bleed: {label: Para una imprenta, help: Añade sangrado y marcas de corte. El tablero queda de una pieza.}
    one_page: {label: Reglas en una sola página}
    blank: {label: Juego en blanco, help: "Solo el recorrido y los dados, para inventar un juego en papel."}
