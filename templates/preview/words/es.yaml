# The page's own words in Spanish, model-written. en.yaml says how they are used.
ok: Vale
cancel: Cancelar
close: Cerrar
done: Hecho
save: Guardar
undo: Deshacer
redo: Rehacer
change: Cambiar
all_games: Todos los juegos
page_language: Idioma de esta página
no_script: Esta página necesita JavaScript.
mend_first: 'Corrige primero esto: {what}'
lost:
  one: La casilla {squares}, o su salto, ya no cabe en la pista y se ha quitado.
  other: Las casillas {squares}, o sus saltos, ya no caben en la pista y se han quitado.
dropped: '{why} Esa parte se ha quitado.'
server:
  gone: 'boardgen se ha detenido, así que no se puede dibujar ni guardar nada. Inícialo de nuevo y sigue en la pestaña nueva: tendrá todo lo que cambiaste hasta entonces.'
  too_much: Es más de lo que boardgen puede leer. Un juego ocupa 1 MB como máximo.
  fault: boardgen ha tenido un fallo interno. Tu juego está a salvo; los detalles están en la terminal.
file:
  saved: Guardado
  unsaved: Sin guardar
  new: Juego nuevo
  gone: Su archivo ya no está. Guardar lo crea de nuevo
  conflict: '{name} se ha cambiado fuera de esta página y no coincide con el juego de aquí.'
  keep_mine: Guardar la mía encima
  use_theirs: Usar la versión del archivo
  restored: Aquí están los cambios que aún no habías guardado.
  discard: Descartarlos
  saved_as: Tu juego se ha guardado como `{name}` en `{folder}`. Lo encontrarás en «Todos los juegos».
upload:
  too_big: '{name} pasa de {size} MB, el máximo que admite la página.'
  unreadable: No se puede leer {name}. ¿Es una carpeta?
  storing: Añadiendo {name}…
start:
  own: Tus juegos
  new: Crea un juego nuevo
  about: Elige uno para empezar. Puedes cambiar cada casilla, imagen y regla, probarlo e imprimirlo.
  folder: Tus juegos e imágenes se guardan en {folder}.
  empty: Un tablero vacío
  empty_about: Treinta casillas vacías para tus ideas.
  list: Con mi lista de preguntas
  list_about: Pega preguntas o palabras, o trae una hoja de cálculo. El juego se adapta a ellas.
  players: 'Jugadores: {range}'
  ages: 'Edad: {range}'
  unsaved: Cambios sin guardar
  earlier: ¿Seguir con uno de tus juegos?
  afresh: No, empezar uno nuevo
  only_lists: Abre primero un juego y luego suelta imágenes en sus casillas.
sheets:
  label: Las hojas
  board: Tablero
  rules: Reglas
  tokens: Piezas
  cards: Cartas
  answers: Respuestas
  odds: Probabilidad
  zoom_in: Acercar
  zoom_out: Alejar
  download_answers: Descargar las respuestas
  size: Las casillas miden {mm} mm de ancho.
  pages:
    one: El juego ocupa {count} página.
    other: El juego ocupa {count} páginas.
  larger: Es poco para manos pequeñas.
  use_more: Poner el tablero en {count} hojas
  apart: Las respuestas se imprimen aparte.
  behind: Esta es la última versión que funcionaba
  once_mended: Esta hoja aparecerá cuando se corrija el error
verdict:
  starting: Iniciando…
  drawing: Dibujando…
  checking: Comprobando las reglas…
  ready: Listo para imprimir y jugar
  tips:
    one: Listo para imprimir, con {count} aviso
    other: Listo para imprimir, con {count} avisos
  mistakes:
    one: '{count} error por corregir'
    other: '{count} errores por corregir'
  unplayable: Este juego aún no se puede jugar
finding:
  mend: Corregir
  undo: Deshacer el último cambio
  line: Línea {line} del texto
  elsewhere: '{file}, línea {line}'
  square:
    one: Mostrar la casilla
    other: Mostrar las casillas
  rolls: 'Estas tiradas lo muestran:'
advice:
  small-squares: En «Imprimir», pon el tablero en más hojas o en un papel más grande. O usa menos casillas.
odds:
  heading: Quién gana y cuánto dura
  proved: Está demostrado que el juego se puede ganar y nunca se atasca.
  unproved: Ninguna partida de prueba se atascó, aunque eso no lo demuestra.
  first: Son primeras cifras; se están calculando otras más precisas…
  working: Jugando partidas para calcular las probabilidades…
  beside: 'Comparado con: {title}'
  minutes:
    one: cerca de {count} minuto
    other: unos {count} minutos
  turns: La mitad de las partidas acaba en {median} turnos como mucho; nueve de cada diez, en {most}.
  turns_of_rest: De las demás, la mitad acaba en {median} turnos como mucho; nueve de cada diez, en {most}.
  endless: El {share} de las partidas no acaba nunca.
  sampled:
    one: 'Por muestreo: margen de {count} punto.'
    other: 'Por muestreo: margen de {count} puntos.'
  span: '{least}–{most} minutos'
  adjust: Más corto o más largo…
  details: Detalles
  exact: Las cifras son exactas.
part:
  squares: Casillas
  game: Título
  board: Aspecto
  pawns: Jugadores
  dice: Dados
  rules: Reglas
  cards: Cartas
  questions: Preguntas
  text: Archivo
about:
  pawns: 'Dale a cada cual una ficha con su nombre, su color y su foto: añade un jugador por persona. Las demás fichas quedan sin nombre.'
  rules: La hoja de reglas se reescribe sola.
  questions: Se imprimen en las casillas vacías, o en cartas si hay casillas con la regla «Pregunta».
square:
  one: Casilla {name}
  many:
    one: '{count} casilla'
    other: '{count} casillas'
  start: Salida
  finish: Meta
  tip_click: Haz clic en una casilla para cambiar su imagen, su texto y sus reglas.
  tip_drag: Arrastra de una casilla a otra para moverla, o para añadir un salto o un desvío.
  tip_drop: Suelta una foto en una casilla para ponerla ahí.
  title_first: Ponle un título al juego
  nothing: Aquí no pasa nada.
  is_start: Las fichas empiezan aquí.
  is_finish: La carrera acaba aquí.
  safe: Aquí las fichas están a salvo.
  crossing: Aquí se cruzan pistas. Un cambio vale para todos los cruces con este nombre.
  several: Elegir varias
  all_alike: Elegir las {count} iguales
  done: Volver a todas las casillas
  looks: Lo que muestra
  more_looks: Más
  rules: Lo que pasa aquí
  more_rules: Más reglas
  one_move: 'Una casilla solo mueve la ficha de una forma: un nuevo avance, salto, carta o pregunta sustituye al anterior.'
  path: Desvío «{name}»
  do_move: Mover…
  do_copy: Copiar a…
  do_path: Desvío desde aquí…
  make_plain: Vaciar la casilla
  restore: Volver al original
rule:
  forward: Avanzar
  back: Retroceder
  jump: Saltar a…
  miss: Perder un turno
  again: Tirar otra vez
  card: Robar una carta
  ask: Pregunta
pick:
  move: Haz clic en la casilla a la que moverla.
  copy: Haz clic en la casilla a la que copiarla.
  jump: Haz clic en la casilla a la que saltar.
  path: Haz clic en la casilla donde acaba el desvío.
  another: Esa casilla no sirve. Haz clic en otra.
drag:
  title: De {from} a {to}
  move: Moverla a {to}
  swap: Intercambiar {from} y {to}
  jump: Salto de {from} a {to}
  path: Desvío de {from} a {to}
  copy: Copiarla a {to}
  about_jump: 'Un atajo o un retroceso: quien cae aquí va directo allí.'
  about_path: Un segundo camino, con sus propias casillas, que se puede elegir.
  choose: Elegir todas de {from} a {to}
drop:
  where: ¿Dónde va la imagen?
  on_chosen:
    one: En la casilla elegida
    other: En las casillas elegidas
  stored: Se han añadido {count} imágenes. Las encontrarás siempre que elijas una imagen.
form:
  add: Añadir
  add_named: Añadir
  new_name: nombre del nuevo elemento
  more_settings: Más ajustes
  remove: 'Quitar: {what}'
  mixed: (son distintas)
  usual: Lo habitual
  'yes': Sí
  'no': 'No'
  less: menos
  more: más
  fewest: Como mínimo
  most: Como máximo
  forward: Adelante
  back: Atrás
  other_color: Otro color
  own_font: Un archivo de fuente…
  in_detail: Con más detalle
  show_all: Mostrar todo ({count})
  track: Pista
  numbered:
    pawn: Jugador {n}
    card: Carta {n}
    question: Pregunta {n}
    other: N.º {n}
  another:
    pawn: Añadir un jugador
    card: Añadir una carta
    question: Añadir una pregunta
    choice: Añadir una opción
    other: Añadir
win:
  first: Llegar antes a la meta
  laps: Dar antes tantas vueltas
  tokens: Reunir tantas monedas
  together: Todos juntos, contra un rival
  topics: Responder una pregunta de cada tema
dice:
  single: Un dado, del 1 al {faces}
  pair: Dos dados, del 1 al {faces}
  colors: Un dado de colores
  own: Un dado con mis propias caras
  faces_help: Cada cara, y cuántas veces la tiene el dado. Puede ser un número, un color o el nombre de una casilla.
  another_face: Añadir una cara
look:
  automatic: Automática
  draw: Dibujar
  letters: 'O con la forma de una edad o una letra. Escríbela:'
picture:
  title: Elige una imagen
  choose: Elegir una imagen…
  change: Cambiar…
  crop: Recortar…
  search: 'Buscar: tarta, perro, cohete…'
  own: Una foto mía…
  limits: También puedes soltar fotos aquí, de hasta {size} MB cada una. Se copian en la carpeta del juego y se quedan en este ordenador.
  yours: Tus imágenes
  icons: Dibujos
  nothing: Ninguna imagen se llama así. Prueba una palabra más sencilla, o en inglés.
crop:
  title: Recortar la foto
  help: Arrastra el marco a lo más importante, como una cara.
  zoom: Zoom
  whole: Mostrar la imagen entera
line:
  title: Dibuja la pista
  help: Haz clic de la salida a la meta, o dibuja el camino de un trazo. Puedes arrastrar los puntos. Deja sitio para las casillas entre las curvas.
  picture: Dibujar sobre una imagen…
  add: Añadir un punto
  back: Quitar el último punto
  clear: Empezar de nuevo
  point: Punto {n}
  too_few: Marca al menos una salida y una meta.
questions:
  bring: Pegar una lista o elegir un archivo…
  other_list: Otra lista…
  type_here: Escribirlas una a una
  edit_here: Editarlas aquí
  make: Crear cuentas o relojes
  none: Sin preguntas
  from_file: De {name}. Cuando guardes ese archivo, el juego se actualizará.
  count:
    one: '{count} pregunta'
    other: '{count} preguntas'
  no_answer: Falta la respuesta.
  not_a_choice: La respuesta no es ninguna de las opciones.
  to_look_at: 'Revisa estas preguntas:'
  and_more: … y {count} más.
list:
  title: Tu lista de preguntas
  paste: Pega aquí tus preguntas, directamente de una hoja de cálculo o un documento. Las respuestas y opciones son opcionales.
  example: "¿Cuál es la capital de Perú?; Lima\n7 × 8; 56\n\no así:\n1. ¿Qué animal ladra?\na) Gato\nb) Perro\nRespuesta: b"
  choose: Elegir un archivo…
  limits: 'O suelta uno aquí: Excel, Word, CSV o texto, de hasta {size} MB.'
  check: Así se ha leído la lista. Si una columna está mal, cambia su título; desmarca una fila para omitirla.
  use: Usar estas preguntas
  nothing: Pega primero una lista o elige un archivo.
  column: Columna {n}
  row: Usar la fila {n}
  file_name: preguntas
  role:
    question: Pregunta
    answer: Respuesta
    choice: Una opción
    wrong: Una respuesta falsa
    choices: Todas las opciones
    topic: Tema
    level: Nivel
    picture: Imagen
    none: Omitir
new:
  token: moneda
  deck: Suerte
  card_on: ¡Qué suerte!
  card_back: Resbalas con una piel de plátano.
  card_wait: Hora de la siesta.
  deck_made: Se ha añadido un mazo de cartas para que lo cambies.
  question: ¿Cuántas patas tiene una araña?
  answer: Ocho
  question_made: El juego no tenía preguntas, así que se ha añadido una. Pon las tuyas.
  rival: Zorro
  paths: Bosque, Prado, Río, Cueva, Colina, Playa
