# Model-written.
language: it
texts:
  Times Table Race: La corsa delle tabelline
  A race with a multiplication in every plain square.:
    Una corsa con una moltiplicazione in ogni casella normale.
  The bell has rung and the race is on. Who knows their tables best?:
    È suonata la campanella e la corsa comincia. Chi sa meglio le tabelline?
  Bicycle: Bicicletta
  Bright idea: Lampo di genio
  Banana skin: Buccia di banana
