# Model-written.
language: fr
texts:
  Contrary goose: Oie à reculons
  Goose: Oie
  A friend lends you her wings.: Une amie te prête ses ailes.
  Bridge: Pont
  A shortcut, and your feet stay dry.: Un raccourci, et les pattes au sec.
  Inn: Auberge
  A bed costs so much that you must wash the dishes.:
    Le lit est si cher qu’il faut faire la vaisselle.
  Well: Puits
  One cool sip, and you feel wide awake.: Une gorgée d’eau fraîche, et ça repart.
  Maze: Labyrinthe
  Left, right, left… lost!: À gauche, à droite… où est la sortie ?
  A gentler goose race, with no tokens and no traps.: Un jeu de l’oie tout en douceur, sans jetons ni pièges.
  Goose Junior: Mon premier jeu de l’oie
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Les oisons partent pour la mare, mais toutes les oies ne vont pas dans le même sens.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    On reste sur une case atteinte deux fois en un coup, sinon un 5 depuis la case 31 ne finirait jamais.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Après la case 42, toutes sont ordinaires, et la fin est une simple course.
