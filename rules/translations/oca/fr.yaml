# Model-written.
language: fr
texts:
  Goose: Oie
  Bridge: Pont
  Inn: Auberge
  Dice: Dés
  Well: Puits
  Maze: Labyrinthe
  Prison: Prison
  Skull: Tête de mort
  The Spanish game, where you fly from goose to goose and throw again.:
    Le jeu espagnol, où l’on vole d’oie en oie avant de rejouer.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    En Espagne, on récite la comptine en volant d’oie en oie.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Dés, auberge, puits, labyrinthe et prison varient selon les familles. Voici des règles courantes.
