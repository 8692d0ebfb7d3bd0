# Model-written.
language: tr
texts:
  Goose: Kaz
  Bridge: Köprü
  Inn: Han
  Well: Kuyu
  Maze: Labirent
  Prison: Zindan
  Death: Ölüm
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    Kazların birbirinin yolunu kestiği, kurtaranın mahsur kaldığı eski Hollanda kuralları.
  Old Dutch Goose: Hollanda Usulü Kaz Oyunu
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Hollanda’nın dar setlerinde iki kaz yan yana duramaz.
