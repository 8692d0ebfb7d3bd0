# Model-written.
language: es
texts:
  Out with a 6 and once round the cross, without being caught.:
    Sal con un 6 y da la vuelta a la cruz sin que te coman.
  Ludo: Ludo
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    ¡Ha llegado la feria! Da una vuelta a las casetas con tus cuatro amigos, y ojo con quien viene detrás.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Un 6 da otra tirada aunque ninguna ficha haya podido moverse, sin límite de seises seguidos.
  No square of the ring is safe, not even the one in your own colour.:
    Ninguna casilla del circuito es segura, ni siquiera la de tu color.
