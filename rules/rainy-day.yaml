# Home Before the Rain: a game that all win or lose together, with no number to read. The hedgehogs walk by colours,
# and the cloud on the die moves the rain along a track of its own. They get home dry in about two games of three.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from rainy-day`. Translations are model-written.

# ---- How it is played ----

players: 2-4
ages: 3-6
who_starts: youngest
win: together                        # once every hedgehog is home
length: 22
head_start: {3: 8, 4: 8}             # more players give the cloud more throws, so the third and fourth begin further on
paint: [red, yellow, blue, green]    # the squares take these colours in turn
dice: [red, yellow, blue, green, Cloud, Cloud]    # the six faces of the die
seconds: {throw: 15}                 # small hands take their time

rival:
  length: 6                          # its steps to the burrow. One more makes the game easier, and one fewer harder
  moves_on_throw: Cloud
  icon: rain-cloud
  color: "#8fa9c9"
  name: {en: Cloud, de: Wolke, es: Nube, fr: Nuage, it: Nuvola, nl: Wolk}

squares:
  0:
    icon: hedgehog-pawn
  11, 16, 20:
    stop: true                       # every hedgehog stops here to bask
    rival_moves: -3                  # the cloud goes back
    icon: sunshine
    name: {en: Sunshine, de: Sonne, es: Sol, fr: Soleil, it: Sole, nl: Zon}
    story:
      en: The sun peeps out and chases the cloud away.
      de: Die Sonne schaut hervor und verscheucht die Wolke.
      es: El sol se asoma y espanta a la nube.
      fr: Le soleil pointe son nez et chasse le nuage.
      it: Il sole fa capolino e scaccia la nuvola.
      nl: De zon komt tevoorschijn en jaagt de wolk weg.
  4, 14:
    roll_again: 1
    icon: windfall
    name: {en: Apple, de: Apfel, es: Manzana, fr: Pomme, it: Mela, nl: Appel}
    story:
      en: One bite, and your little legs run twice as fast.
      de: Ein Biss, und deine Beinchen laufen doppelt so schnell.
      es: Un mordisco y tus patitas corren el doble.
      fr: Une bouchée, et tes petites pattes vont deux fois plus vite.
      it: Un morso, e le tue zampette corrono il doppio.
      nl: Eén hapje, en je pootjes rennen twee keer zo hard.
  22:
    icon: burrow
    name: {en: Burrow, de: Igelbau, es: Madriguera, fr: Terrier, it: Tana, nl: Holletje}

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral
pawns: hedgehog-pawn
centre: hedgehog-shelter
colors: {start: "#9a78c2", finish: "#fbeccb"}    # neither can be taken for a colour of the die
summary:
  en: A game won together, with a colour die and a rain cloud to beat.
  de: Gemeinsam gewinnen, mit Farbwürfel und gegen eine Regenwolke.
  es: Un juego cooperativo, con un dado de colores y una nube a la que ganar.
  fr: Un jeu coopératif, avec un dé de couleurs et un nuage à devancer.
  it: Un gioco cooperativo, con un dado a colori e una nuvola da battere.
  nl: Samen winnen van een regenwolk, met een kleurendobbelsteen.
title:
  en: Home Before the Rain
  de: Schnell heim, es regnet gleich!
  es: ¡A casa, que llueve!
  fr: Rentrons avant la pluie !
  it: A casa, che piove!
  nl: Thuis voor de regen
story:
  en: The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?
  de: Die kleinen Igel spielen auf der Wiese, da zieht eine dicke graue Wolke auf. Kommen alle trocken nach Hause?
  es: Los ericitos juegan en el prado cuando asoma un nubarrón gris. ¿Llegarán todos a casa sin mojarse?
  fr: Les petits hérissons jouent dans le pré quand arrive un gros nuage gris. Rentreront-ils tous au sec ?
  it: I piccoli ricci giocano nel prato quando arriva un nuvolone grigio. Torneranno tutti a casa asciutti?
  nl: De egeltjes spelen in de wei als er een dikke grijze wolk aankomt. Komen ze allemaal droog thuis?
