# Model-written.
language: pl
texts:
  Ladder: Drabina
  Snake: Wąż
  Up the ladders and down the snakes, to square 100.:
    Po drabinach w górę, po wężach w dół, aż do pola 100.
  Snakes and Ladders: Węże i drabiny
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    Na samą górę jest daleko, a węże są okropnie śliskie.
