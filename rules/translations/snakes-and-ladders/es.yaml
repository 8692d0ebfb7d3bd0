# Model-written.
language: es
texts:
  Ladder: Escalera
  Snake: Serpiente
  Up the ladders and down the snakes, to square 100.:
    Sube por las escaleras y baja por las serpientes, hasta la casilla 100.
  Snakes and Ladders: Serpientes y escaleras
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    Queda mucho hasta lo más alto, y las serpientes resbalan una barbaridad.
