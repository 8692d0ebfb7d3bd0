# Model-written.
language: pl
texts:
  Out with a 6 and once round the cross, without being caught.:
    Wyjdź szóstką, obejdź planszę dookoła i nie daj się zbić.
  Ludo: Chińczyk
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    Do miasta zjechał jarmark! Oprowadź czworo przyjaciół wokół straganów i uważaj, kto depcze wam po piętach.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Szóstka daje kolejny rzut, nawet gdy żaden pionek nie mógł się ruszyć, i bez względu na to, ile ich wypadnie z rzędu.
  No square of the ring is safe, not even the one in your own colour.:
    Żadne pole pętli nie jest bezpieczne, nawet to w twoim kolorze.
