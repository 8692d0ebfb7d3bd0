# Model-written.
language: de
texts:
  Ladder: Leiter
  Snake: Schlange
  Up the ladders and down the snakes, to square 100.:
    Die Leitern hinauf und die Schlangen hinunter, bis Feld 100.
  Snakes and Ladders: Schlangen und Leitern
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    Bis ganz nach oben ist es weit, und die Schlangen sind furchtbar glitschig.
