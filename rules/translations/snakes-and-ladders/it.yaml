# Model-written.
language: it
texts:
  Ladder: Scala
  Snake: Serpente
  Up the ladders and down the snakes, to square 100.:
    Su per le scale e giù per i serpenti, fino alla casella 100.
  Snakes and Ladders: Scale e serpenti
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    La cima è lontana, e i serpenti sono scivolosissimi.
