# Model-written.
language: pt
texts:
  Goose: Ganso
  Bridge: Ponte
  Inn: Pousada
  Well: Poço
  Maze: Labirinto
  Prison: Prisão
  Death: Morte
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    As antigas regras holandesas, em que um ganso bloqueia o outro e quem resgata fica preso.
  Old Dutch Goose: O Ganso Holandês
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Nos diques estreitos da Holanda não cabem dois gansos lado a lado.
