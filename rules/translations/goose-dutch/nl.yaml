# Model-written.
language: nl
texts:
  Goose: Gans
  Bridge: Brug
  Inn: Herberg
  Well: Put
  Maze: Doolhof
  Prison: Gevangenis
  Death: Dood
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    De oude Hollandse regels, waarbij ganzen elkaar blokkeren en redders zelf vast komen te zitten.
  Old Dutch Goose: Oudhollands ganzenbord
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Op de smalle Hollandse dijken passen geen twee ganzen naast elkaar.
