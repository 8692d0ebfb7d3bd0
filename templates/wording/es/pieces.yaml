sheet: Piezas para recortar
tip: Imprime en papel grueso o pega esta hoja sobre cartulina.
cut: recortar
fold: doblar
glue: pegar
spares: '{{ pieces }}, más {{ n }} de repuesto'
need:
  pawns: '{{ n | count("ficha", "fichas") }}'
  pawns_each: '{{ n | count("ficha", "fichas") }} por jugador'
  pyramids: '{{ n | count("dado piramidal", "dados piramidales") }} (la punta marcada arriba vale 1)'
  pawns_by_track: '{{ n | count("ficha", "fichas") }} por pista'
  dice: '{{ n | count("dado", "dados") }}'
  marked: '{{ dice }} con los números {{ faces }}'
  spinners: '{{ n | count("ruleta", "ruletas") }}'
  spinner_for_die: '{{ dice }} (o la ruleta, con un lápiz y un clip)'
  spinner_with_clip: '{{ spinners }}, con un lápiz y un clip'
  pictured: '{{ dice }} con dibujos'
  drawn: '{{ piles ~ " mazos de " if piles > 1 }}{{ n | count("carta", "cartas") }} de movimiento'
  flat_sticks: '{{ n | count("palito para lanzar", "palitos para lanzar") }}'
  long_stick: '{{ n | count("palito para rodar", "palitos para rodar") }}'
  rival: '1 ficha: {{ name }}'
  in_values: '{{ amount }} en piezas de {{ values | all }}'
  jokers: '{{ n | count("comodín", "comodines") }}'
  bet_markers: '{{ n | count("marcador de apuesta", "marcadores de apuesta") }} por cada jugador que apueste'
  lap_markers: '{{ n | count("marcador de vuelta", "marcadores de vuelta") }}'
  question_cards: '{{ n | count("tarjeta de pregunta", "tarjetas de preguntas") }}'
  deck: '{{ n | count("carta", "cartas") }} («{{ name }}»)'
how:
  pawn: Cómo montar una ficha
  cut: Recorta por las líneas continuas.
  fold: Dobla hacia atrás por las líneas de trazos.
  stand: Pega una solapa sobre la otra.
  die: Recorta el contorno, dobla y pega las pestañas por dentro.
  pyramid: "Recorta el contorno, dobla las tres esquinas hacia atrás hasta juntarlas y pega las pestañas por dentro. Tras tirar, cuenta las puntas marcadas que queden arriba. También sirven monedas: la cara vale 1."
  spinner: Sujeta un clip en el punto con la punta de un lápiz y hazlo girar. Si cae en una línea, repite.
  flat_sticks: 'Dobla cada palito por la mitad y pégalo sobre un palo de helado o una tira de cartón. Lánzalos todos y cuenta las caras decoradas que quedan arriba.'
  long_stick: 'Dobla en forma de tubo y pega la pestaña por dentro. Hazlo rodar: cuenta la cara de arriba.'
cards:
  sheet: Tarjetas
  backs: Reverso de las tarjetas
  question: Pregunta
answers:
  sheet: Soluciones
  by_card: Los números son los de las tarjetas. Esta hoja no es para los jugadores.
  by_square: Los números son los de las casillas. Esta hoja no es para los jugadores.
  left_over: No están en el tablero
