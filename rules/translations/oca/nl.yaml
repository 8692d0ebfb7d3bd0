# Model-written.
language: nl
texts:
  Goose: Gans
  Bridge: Brug
  Inn: Herberg
  Dice: Dobbelstenen
  Well: Put
  Maze: Doolhof
  Prison: Gevangenis
  Skull: Doodshoofd
  The Spanish game, where you fly from goose to goose and throw again.:
    Het Spaanse spel, waarin je van gans naar gans vliegt en nog eens gooit.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    In Spanje roept iedereen het rijmpje bij het vliegen van gans naar gans.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Over dobbelstenen, herberg, put, doolhof en gevangenis denkt elk gezin anders. Dit zijn gangbare regels.
