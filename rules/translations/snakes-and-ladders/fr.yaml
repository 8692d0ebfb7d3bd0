# Model-written.
language: fr
texts:
  Ladder: Échelle
  Snake: Serpent
  Up the ladders and down the snakes, to square 100.:
    Monte aux échelles et glisse sur les serpents, jusqu’à la case 100.
  Snakes and Ladders: Serpents et échelles
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    Le sommet est bien loin, et les serpents glissent terriblement.
