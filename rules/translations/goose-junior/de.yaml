# Model-written.
language: de
texts:
  Contrary goose: Rückwärtsgans
  Goose: Gans
  A friend lends you her wings.: Eine Freundin leiht dir ihre Flügel.
  Bridge: Brücke
  A shortcut, and your feet stay dry.: Eine Abkürzung, ganz ohne nasse Füße.
  Inn: Gasthaus
  A bed costs so much that you must wash the dishes.:
    Das Bett ist so teuer, dass du abspülen musst.
  Well: Brunnen
  One cool sip, and you feel wide awake.: Ein kühler Schluck macht dich hellwach.
  Maze: Irrgarten
  Left, right, left… lost!: Links, rechts, links … verirrt!
  A gentler goose race, with no tokens and no traps.:
    Ein sanfteres Gänserennen, ohne Chips und ohne Fallen.
  Goose Junior: Das kleine Gänsespiel
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Die Gänschen wollen zum Teich, doch nicht jede Gans unterwegs will in dieselbe Richtung.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Wer in einem Zug zweimal auf ein Feld kommt, bleibt dort. Sonst hörte eine 5 von Feld 31 nie auf.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Nach 42 kommen nur noch einfache Felder, das letzte Stück ist ein reiner Wettlauf.
