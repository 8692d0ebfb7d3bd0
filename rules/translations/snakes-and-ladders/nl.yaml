# Model-written.
language: nl
texts:
  Ladder: Ladder
  Snake: Slang
  Up the ladders and down the snakes, to square 100.:
    De ladders op en de slangen af, naar vakje 100.
  Snakes and Ladders: Slangen en ladders
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    Het is ver naar boven, en de slangen zijn vreselijk glad.
