# Model-written.
language: it
texts:
  Contrary goose: Oca al contrario
  Goose: Oca
  A friend lends you her wings.: Un’amica ti presta le sue ali.
  Bridge: Ponte
  A shortcut, and your feet stay dry.: Una scorciatoia, a zampe asciutte.
  Inn: Locanda
  A bed costs so much that you must wash the dishes.:
    Il letto è così caro che devi lavare i piatti.
  Well: Pozzo
  One cool sip, and you feel wide awake.: Un sorso fresco, e si riparte.
  Maze: Labirinto
  Left, right, left… lost!: Destra, sinistra… dov’è l’uscita?
  A gentler goose race, with no tokens and no traps.: Un gioco dell’oca più tranquillo, senza gettoni né trappole.
  Goose Junior: Il mio primo gioco dell’oca
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Le ochette vanno allo stagno, ma non tutte le oche fanno la stessa strada.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Ci si ferma sulla casella raggiunta due volte in una mossa, altrimenti un 5 dalla 31 non finirebbe mai.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Dopo la 42 le caselle sono tutte normali, e l’ultimo tratto è una semplice corsa.
