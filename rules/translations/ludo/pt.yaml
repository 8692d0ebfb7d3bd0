# Model-written.
language: pt
texts:
  Out with a 6 and once round the cross, without being caught.:
    Saia com um 6 e dê a volta na cruz sem se deixar pegar.
  Ludo: Ludo
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    Hoje tem quermesse! Leve seus quatro amigos para dar a volta nas barracas, e olho em quem vem atrás.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    O 6 dá outra jogada mesmo que nenhum peão possa andar, sem limite de vezes.
  No square of the ring is safe, not even the one in your own colour.:
    Nenhuma casa do circuito é segura, nem a da sua cor.
