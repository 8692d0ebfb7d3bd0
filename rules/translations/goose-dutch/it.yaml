# Model-written.
language: it
texts:
  Goose: Oca
  Bridge: Ponte
  Inn: Locanda
  Well: Pozzo
  Maze: Labirinto
  Prison: Prigione
  Death: Morte
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    Le vecchie regole olandesi, in cui le oche si ostacolano e chi soccorre resta bloccato.
  Old Dutch Goose: L’antica oca olandese
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Sulle strette dighe d’Olanda non c’è posto per due oche affiancate.
