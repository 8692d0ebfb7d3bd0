# El juego de la oca, as it is commonly played in Spain. Translations are model-written.
#
# Spanish rules differ from one family to the next. These are followed here: one die, from square 1; goose to next
# goose, bridge to bridge and dice to dice, each with another throw; the inn costs two turns and the prison three;
# the well holds you until someone takes your place; the maze leads back to 30 and the skull to square 1; and 63
# takes an exact throw, with the rest counted backwards.
#
# `boardgen check oca` warns that a very lucky first turn can win. That is how the traditional game is.

players: 2-6
ages: 5+
dice: 1d6
length: 63
start: 1
finish: bounce
chain: never         # the goose, bridge or dice that you are sent to does not send you on
stalemate: release

squares:
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59:
    go_to: next      # the next square with the same name; from 59 that is the last square
    roll_again: 1
    icon: goose
    name: {en: Goose, de: Gans, es: Oca, fr: Oie, it: Oca, nl: Gans}
    story: «De oca a oca y tiro porque me toca.»
  6: &bridge
    go_to: 12
    roll_again: 1
    icon: bridge
    name: {en: Bridge, de: Brücke, es: Puente, fr: Pont, it: Ponte, nl: Brug}
    story: «De puente a puente y tiro porque me lleva la corriente.»
  12: {<<: *bridge, go_to: 6}
  19:
    miss_turns: 2
    icon: inn
    name: {en: Inn, de: Gasthaus, es: Posada, fr: Auberge, it: Locanda, nl: Herberg}
  26: &dice
    go_to: 53
    roll_again: 1
    icon: dice
    name: {en: Dice, de: Würfel, es: Dados, fr: Dés, it: Dadi, nl: Dobbelstenen}
    story: «De dado a dado y tiro porque me ha tocado.»
  53: {<<: *dice, go_to: 26}
  31:
    trap: true
    icon: well
    name: {en: Well, de: Brunnen, es: Pozo, fr: Puits, it: Pozzo, nl: Put}
  42:
    go_to: 30
    icon: maze
    name: {en: Maze, de: Irrgarten, es: Laberinto, fr: Labyrinthe, it: Labirinto, nl: Doolhof}
  52:
    miss_turns: 3
    icon: prison
    name: {en: Prison, de: Gefängnis, es: Cárcel, fr: Prison, it: Prigione, nl: Gevangenis}
  58:
    go_to: start
    icon: skull
    name: {en: Skull, de: Totenkopf, es: Calavera, fr: Tête de mort, it: Teschio, nl: Doodshoofd}

layout: spiral
pawns: goose
centre: goose-family
summary:
  en: The Spanish game, where you fly from goose to goose and throw again.
  de: Das spanische Spiel, bei dem du von Gans zu Gans fliegst und noch einmal würfelst.
  es: El juego español en el que vas de oca a oca y tiras porque te toca.
  fr: Le jeu espagnol, où l’on vole d’oie en oie avant de rejouer.
  it: Il gioco spagnolo, in cui voli di oca in oca e tiri di nuovo.
  nl: Het Spaanse spel, waarin je van gans naar gans vliegt en nog eens gooit.
title: La Oca
story:
  en: In Spain, everyone calls out the rhyme as they fly from goose to goose.
  de: In Spanien rufen alle den Reim, wenn sie von Gans zu Gans fliegen.
  es: No olvides decir la rima en voz alta al volar de oca a oca.
  fr: En Espagne, on récite la comptine en volant d’oie en oie.
  it: In Spagna si recita la filastrocca volando di oca in oca.
  nl: In Spanje roept iedereen het rijmpje bij het vliegen van gans naar gans.
rulings:
  - about: [dice, squares.19, squares.31, squares.42, squares.52]
    text:
      en: Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.
      de: Bei Würfeln, Gasthaus, Brunnen, Irrgarten und Gefängnis spielt jede Familie anders. Dies sind übliche Regeln.
      es: Los dados, la posada, el pozo, el laberinto y la cárcel cambian en cada casa. Estas son reglas habituales.
      fr: Dés, auberge, puits, labyrinthe et prison varient selon les familles. Voici des règles courantes.
      it: Dadi, locanda, pozzo, labirinto e prigione cambiano da famiglia a famiglia. Queste sono regole comuni.
      nl: Over dobbelstenen, herberg, put, doolhof en gevangenis denkt elk gezin anders. Dit zijn gangbare regels.
