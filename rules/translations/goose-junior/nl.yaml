# Model-written.
language: nl
texts:
  Contrary goose: Dwarse gans
  Goose: Gans
  A friend lends you her wings.: Een vriendin leent je haar vleugels.
  Bridge: Brug
  A shortcut, and your feet stay dry.: Een kortere weg, met droge pootjes.
  Inn: Herberg
  A bed costs so much that you must wash the dishes.: Het bed is zo duur dat je moet afwassen.
  Well: Put
  One cool sip, and you feel wide awake.: Eén koele slok en je bent klaarwakker.
  Maze: Doolhof
  Left, right, left… lost!: Links, rechts, links… verdwaald!
  A gentler goose race, with no tokens and no traps.: Een vriendelijker ganzenbord, zonder fiches en zonder valkuilen.
  Goose Junior: Mijn eerste ganzenbord
  The goslings are off to the pond, but not every goose they meet is going their way.:
    De gansjes gaan naar de vijver, maar niet elke gans gaat dezelfde kant op.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Je blijft op een vakje waar je in één zet twee keer komt. Anders houdt een 5 vanaf 31 nooit op.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Na 42 zijn alle vakjes gewoon, dus het laatste stuk is een pure race.
