# The Game of the Goose for the youngest: no tokens, no traps, and geese that fly both ways.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from goose-junior`. Translations are model-written.

# ---- How it is played ----

players: 2-6
ages: 5-10
who_starts: youngest
dice: 2d6            # two ordinary dice, added up
length: 63           # the last square. Geese begin in front of square 1
finish: bounce       # 63 takes an exact throw; what is left over is counted backwards
chain: once          # RULING: a move ends as soon as it repeats a square

squares:             # RULING: the old list ends at 42, so every later square is plain
  5, 9, 27, 41: &contrary     # `&contrary` gives these lines a name, so that square 23 can use them too
    move_again: backward      # walk the same throw again, backwards
    icon: goose
    name: {en: Contrary goose, de: Rückwärtsgans, es: Oca al revés, fr: Oie à reculons, it: Oca al contrario, nl: Dwarse gans}
  14, 18, 32, 36:
    move_again: forward
    icon: goose
    name: {en: Goose, de: Gans, es: Oca, fr: Oie, it: Oca, nl: Gans}
    story:                    # a story is flavour for the rule sheet, which words the rule itself
      en: A friend lends you her wings.
      de: Eine Freundin leiht dir ihre Flügel.
      es: Una amiga te presta sus alas.
      fr: Une amie te prête ses ailes.
      it: Un’amica ti presta le sue ali.
      nl: Een vriendin leent je haar vleugels.
  6:
    go_to: 12
    icon: bridge
    name: {en: Bridge, de: Brücke, es: Puente, fr: Pont, it: Ponte, nl: Brug}
    story:
      en: A shortcut, and your feet stay dry.
      de: Eine Abkürzung, ganz ohne nasse Füße.
      es: Un atajo, y sin mojarte las patas.
      fr: Un raccourci, et les pattes au sec.
      it: Una scorciatoia, a zampe asciutte.
      nl: Een kortere weg, met droge pootjes.
  19:
    miss_turns: 2
    icon: inn
    name: {en: Inn, de: Gasthaus, es: Posada, fr: Auberge, it: Locanda, nl: Herberg}
    story:
      en: A bed costs so much that you must wash the dishes.
      de: Das Bett ist so teuer, dass du abspülen musst.
      es: La cama es tan cara que te toca fregar platos.
      fr: Le lit est si cher qu’il faut faire la vaisselle.
      it: Il letto è così caro che devi lavare i piatti.
      nl: Het bed is zo duur dat je moet afwassen.
  23:
    <<: *contrary
    sent_by:
      18: {miss_turns: 1}     # what happens here instead, to a goose that square 18 sent
  31:
    roll_again: 1
    icon: well
    name: {en: Well, de: Brunnen, es: Pozo, fr: Puits, it: Pozzo, nl: Put}
    story:
      en: One cool sip, and you feel wide awake.
      de: Ein kühler Schluck macht dich hellwach.
      es: Un trago fresco te despeja.
      fr: Une gorgée d’eau fraîche, et ça repart.
      it: Un sorso fresco, e si riparte.
      nl: Eén koele slok en je bent klaarwakker.
  42:
    go_to: 30
    icon: maze
    name: {en: Maze, de: Irrgarten, es: Laberinto, fr: Labyrinthe, it: Labirinto, nl: Doolhof}
    story:
      en: Left, right, left… lost!
      de: Links, rechts, links … verirrt!
      es: Izquierda, derecha… ¡te has perdido!
      fr: À gauche, à droite… où est la sortie ?
      it: Destra, sinistra… dov’è l’uscita?
      nl: Links, rechts, links… verdwaald!

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral
pawns: goose
centre: goose-family
summary:
  en: A gentler goose race, with no tokens and no traps.
  de: Ein sanfteres Gänserennen, ohne Chips und ohne Fallen.
  es: Una carrera de ocas más amable, sin monedas ni trampas.
  fr: Une course de l’oie plus douce, sans jetons ni pièges.
  it: Una corsa dell’oca più gentile, senza gettoni né trappole.
  nl: Een mildere ganzenrace, zonder fiches en zonder vallen.
title:
  en: Goose Junior
  de: Das kleine Gänsespiel
  es: Mi primera oca
  fr: Mon premier jeu de l’oie
  it: Il mio primo gioco dell’oca
  nl: Mijn eerste ganzenbord
story:
  en: The goslings are off to the pond, but not every goose they meet is going their way.
  de: Die Gänschen wollen zum Teich, doch nicht jede Gans unterwegs hat denselben Weg.
  es: Las crías van al estanque, pero no todas las ocas llevan el mismo camino.
  fr: Les oisons partent pour la mare, mais toutes les oies ne vont pas dans le même sens.
  it: Le ochette vanno allo stagno, ma non tutte le oche fanno la stessa strada.
  nl: De gansjes gaan naar de vijver, maar niet elke gans gaat dezelfde kant op.

rulings:             # our decisions where the old rules are silent. A variant that changes the key drops its ruling
  - about: [chain, dice, squares.36, squares.41]
    text:
      en: You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.
      de: Wer in einem Zug zweimal auf ein Feld kommt, bleibt dort. Sonst hörte eine 5 von Feld 31 nie auf.
      es: Te quedas en la casilla que pisas dos veces en una jugada; si no, un 5 desde la 31 no acabaría nunca.
      fr: On reste sur une case atteinte deux fois en un coup, sinon un 5 depuis la case 31 ne finirait jamais.
      it: Ci si ferma sulla casella raggiunta due volte in una mossa, o un 5 dalla 31 non finirebbe mai.
      nl: Je blijft op een vakje waar je in één zet twee keer komt. Anders houdt een 5 vanaf 31 nooit op.
  - about: [squares, length]
    text:
      en: All squares after 42 are plain, so the last stretch is a simple race.
      de: Nach 42 kommen nur noch einfache Felder, das letzte Stück ist ein reiner Wettlauf.
      es: Después de la 42 todas las casillas son normales, y el último tramo es pura carrera.
      fr: Après la case 42, toutes sont ordinaires, et la fin est une simple course.
      it: Dopo la 42 le caselle sono tutte normali, e l’ultimo tratto è una semplice corsa.
      nl: Na 42 zijn alle vakjes gewoon, dus het laatste stuk is een pure race.
