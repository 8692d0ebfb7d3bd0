# Model-written.
language: es
texts:
  Goose: Oca
  Bridge: Puente
  Inn: Posada
  Dice: Dados
  Well: Pozo
  Maze: Laberinto
  Prison: Cárcel
  Skull: Calavera
  The Spanish game, where you fly from goose to goose and throw again.:
    El juego español en el que vas de oca a oca y tiras porque te toca.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    No olvides decir la rima en voz alta al volar de oca a oca.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Los dados, la posada, el pozo, el laberinto y la cárcel cambian en cada casa. Estas son reglas habituales.
