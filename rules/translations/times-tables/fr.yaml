# Model-written.
language: fr
texts:
  Times Table Race: La course des tables
  A race with a multiplication in every plain square.:
    Une course avec une multiplication sur chaque case ordinaire.
  The bell has rung and the race is on. Who knows their tables best?:
    La cloche a sonné, la course commence. Qui connaît le mieux ses tables ?
  Bicycle: Vélo
  Bright idea: Bonne idée
  Banana skin: Peau de banane
