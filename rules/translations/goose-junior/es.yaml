# Model-written.
language: es
texts:
  Contrary goose: Oca al revés
  Goose: Oca
  A friend lends you her wings.: Una amiga te presta sus alas.
  Bridge: Puente
  A shortcut, and your feet stay dry.: Un atajo, y sin mojarte las patas.
  Inn: Posada
  A bed costs so much that you must wash the dishes.:
    La cama es tan cara que te toca fregar platos.
  Well: Pozo
  One cool sip, and you feel wide awake.: Un trago fresco te despeja.
  Maze: Laberinto
  Left, right, left… lost!: Izquierda, derecha… ¡te has perdido!
  A gentler goose race, with no tokens and no traps.: Una carrera de ocas más tranquila, sin monedas ni trampas.
  Goose Junior: Mi primera oca
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Las crías van al estanque, pero no todas las ocas llevan el mismo camino.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Te quedas en la casilla que pisas dos veces en una jugada; si no, un 5 desde la 31 no acabaría nunca.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Después de la 42 todas las casillas son normales, y el último tramo es pura carrera.
