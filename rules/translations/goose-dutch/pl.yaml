# Model-written.
language: pl
texts:
  Goose: Gęś
  Bridge: Most
  Inn: Gospoda
  Well: Studnia
  Maze: Labirynt
  Prison: Więzienie
  Death: Śmierć
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    'Dawne zasady holenderskie: gęsi blokują sobie drogę, a wybawca sam wpada w pułapkę.'
  Old Dutch Goose: Gęś po holendersku
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Na wąskich holenderskich groblach dwie gęsi nie zmieszczą się obok siebie.
