# Model-written.
language: it
texts:
  Goose: Oca
  Bridge: Ponte
  Inn: Locanda
  Dice: Dadi
  Well: Pozzo
  Maze: Labirinto
  Prison: Prigione
  Skull: Teschio
  The Spanish game, where you fly from goose to goose and throw again.:
    Il gioco spagnolo, in cui voli di oca in oca e tiri di nuovo.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    In Spagna si recita la filastrocca volando di oca in oca.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Dadi, locanda, pozzo, labirinto e prigione cambiano da famiglia a famiglia. Queste sono regole comuni.
