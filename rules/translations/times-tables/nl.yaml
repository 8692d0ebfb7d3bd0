# Model-written.
language: nl
texts:
  Times Table Race: De tafelrace
  A race with a multiplication in every plain square.:
    Een race met een keersom op elk gewoon vakje.
  The bell has rung and the race is on. Who knows their tables best?:
    De bel is gegaan en de race begint. Wie kent de tafels het best?
  Bicycle: Fiets
  Bright idea: Goed idee
  Banana skin: Bananenschil
