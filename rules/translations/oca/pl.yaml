# Model-written.
language: pl
texts:
  Goose: Gęś
  Bridge: Most
  Inn: Gospoda
  Dice: Kości
  Well: Studnia
  Maze: Labirynt
  Prison: Więzienie
  Skull: Czaszka
  The Spanish game, where you fly from goose to goose and throw again.:
    'Gra hiszpańska: lecisz od gęsi do gęsi i rzucasz jeszcze raz.'
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    W Hiszpanii każdy, kto leci od gęsi do gęsi, głośno mówi rymowankę.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Hiszpańskie rodziny różnie traktują kości, gospodę, studnię, labirynt i więzienie. To częste wersje.
