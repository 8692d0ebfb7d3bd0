# Model-written.
language: tr
texts:
  Goose: Kaz
  Bridge: Köprü
  Inn: Han
  Dice: Zarlar
  Well: Kuyu
  Maze: Labirent
  Prison: Zindan
  Skull: Kuru kafa
  The Spanish game, where you fly from goose to goose and throw again.:
    Kazdan kaza uçup tekrar oynadığın İspanyol oyunu.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    İspanya’da herkes bir kazdan ötekine uçarken tekerlemesini söyler.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    İspanya’da zarlar, han, kuyu, labirent ve zindan her ailede farklı oynanır. Bunlar yaygın olan kurallardır.
