# Model-written.
language: fr
texts:
  Out with a 6 and once round the cross, without being caught.:
    Sortir avec un 6, puis faire le tour de la croix sans se faire prendre.
  Ludo: Ludo
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    La fête foraine est là ! Quatre amis font le tour des stands, mais gare à ceux qui arrivent derrière.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Un 6 fait rejouer même si aucun pion n’a pu bouger, et autant de fois qu’il sort.
  No square of the ring is safe, not even the one in your own colour.:
    Aucune case du circuit n’est un refuge, pas même celle de sa couleur.
