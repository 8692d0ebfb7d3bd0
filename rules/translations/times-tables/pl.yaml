# Model-written.
language: pl
texts:
  Times Table Race: Wyścig z tabliczką mnożenia
  A race with a multiplication in every plain square.: Wyścig z mnożeniem na każdym zwykłym polu.
  The bell has rung and the race is on. Who knows their tables best?:
    Już po dzwonku, wyścig rusza. Kto najlepiej zna tabliczkę mnożenia?
  Bicycle: Rower
  Bright idea: Olśnienie
  Banana skin: Skórka od banana
