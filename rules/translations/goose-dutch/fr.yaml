# Model-written.
language: fr
texts:
  Goose: Oie
  Bridge: Pont
  Inn: Auberge
  Well: Puits
  Maze: Labyrinthe
  Prison: Prison
  Death: Mort
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    Les vieilles règles néerlandaises, où les oies se bloquent et où le sauveur reste prisonnier.
  Old Dutch Goose: Le vieux jeu de l’oie hollandais
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Sur les digues étroites de Hollande, deux oies ne tiennent pas côte à côte.
