# Model-written.
language: it
texts:
  Out with a 6 and once round the cross, without being caught.:
    Esci con un 6 e fai il giro della croce senza farti mangiare.
  Ludo: Ludo
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    È arrivato il luna park! Fai il giro delle giostre con i tuoi quattro amici, e occhio a chi ti segue.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Con un 6 si tira ancora anche se nessuna pedina ha potuto muoversi, senza limite di 6 consecutivi.
  No square of the ring is safe, not even the one in your own colour.:
    Nessuna casella dell’anello è sicura, nemmeno quella del tuo colore.
