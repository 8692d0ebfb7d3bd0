# Model-written.
language: pt
texts:
  Times Table Race: Corrida da Tabuada
  A race with a multiplication in every plain square.:
    Uma corrida com uma multiplicação em cada casa normal.
  The bell has rung and the race is on. Who knows their tables best?:
    Tocou o sinal, e a corrida começou. Quem tem a tabuada na ponta da língua?
  Bicycle: Bicicleta
  Bright idea: Boa ideia
  Banana skin: Casca de banana
