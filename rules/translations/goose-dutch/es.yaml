# Model-written.
language: es
texts:
  Goose: Oca
  Bridge: Puente
  Inn: Posada
  Well: Pozo
  Maze: Laberinto
  Prison: Cárcel
  Death: Muerte
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    Las viejas reglas neerlandesas, en las que las ocas se bloquean y quien rescata queda atrapado.
  Old Dutch Goose: La vieja oca holandesa
  On the narrow dykes of Holland, no two geese can stand side by side.:
    En los estrechos diques de Holanda no caben dos ocas juntas.
