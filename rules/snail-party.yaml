# The Snails' Party: a colour race for children who cannot count yet. A card shows a colour, and the snail crawls to the
# next square of that colour. Each colour has a symbol too, so the game also works in black and white.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from snail-party`. Translations are model-written.

# ---- How it is played ----

players: 2-4
ages: 3-6
who_starts: youngest
length: 48                           # the last square. A colour with no square left ahead leads there too
paint: [red, yellow, blue, green]    # the squares take these colours in turn
play_with: cards
reshuffle: when_empty                # the pile is drawn through. With always, each card goes back into it
seconds: {throw: 15}                 # small hands take their time
dice:                                # the cards, and how many there are of each
  red: 5
  yellow: 5
  blue: 5
  green: 5
  red red: 1                         # on to the second red square
  yellow yellow: 1
  blue blue: 1
  green green: 1
  Strawberry: 1                      # straight to the square of that name, even backwards
  Toadstool: 1
  Watering can: 1
  Sunflower: 1

squares:
  0:
    icon: snail-pawn
  6:
    icon: garden-strawberry
    name: {en: Strawberry, de: Erdbeere, es: Fresa, fr: Fraise, it: Fragola, nl: Aardbei}
  15:
    icon: toadstool
    name: {en: Toadstool, de: Pilz, es: Seta, fr: Champignon, it: Fungo, nl: Paddenstoel}
  24:
    icon: watering-can
    name: {en: Watering can, de: Gießkanne, es: Regadera, fr: Arrosoir, it: Annaffiatoio, nl: Gieter}
  33:
    icon: smiling-sunflower
    name: {en: Sunflower, de: Sonnenblume, es: Girasol, fr: Tournesol, it: Girasole, nl: Zonnebloem}
  10:
    go_to: 15
    icon: butterfly-ride
    name: {en: Butterfly, de: Schmetterling, es: Mariposa, fr: Papillon, it: Farfalla, nl: Vlinder}
    story:
      en: Hold on tight! The butterfly gives you a ride.
      de: Halt dich fest! Der Schmetterling nimmt dich mit.
      es: ¡Agárrate bien! La mariposa te lleva volando.
      fr: Accroche-toi ! Le papillon t’emmène.
      it: Tieniti forte! La farfalla ti dà un passaggio.
      nl: Hou je vast! De vlinder neemt je mee.
  19, 44:
    miss_turns: 1
    icon: honey-spill
    name: {en: Honey, de: Honig, es: Miel, fr: Miel, it: Miele, nl: Honing}
    story:
      en: So sweet, and so sticky!
      de: So süß und so klebrig!
      es: ¡Qué dulce y qué pegajosa!
      fr: C’est bon, mais ça colle !
      it: Com’è dolce, e come appiccica!
      nl: Zo zoet en zo plakkerig!
  48:
    icon: party-cake
    name: {en: Party, de: Fest, es: Fiesta, fr: Fête, it: Festa, nl: Feest}

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral                       # like a snail's shell
pawns: snail-pawn
centre: snail-party
colors: {start: "#9a78c2", note: white, finish: "#fde3ee"}    # none of them can be taken for a colour of the cards
summary:
  en: A colour race with cards, for children who cannot count yet.
  de: Ein Farbenrennen mit Karten für Kinder, die noch nicht zählen können.
  es: Una carrera de colores con cartas, para quienes aún no saben contar.
  fr: Une course de couleurs avec des cartes, pour ceux qui ne comptent pas encore.
  it: Una corsa di colori con le carte, per chi non sa ancora contare.
  nl: Een kleurenrace met kaarten, voor kinderen die nog niet kunnen tellen.
title:
  en: The Snails’ Party
  de: Das Schneckenfest
  es: La fiesta de los caracoles
  fr: La fête des escargots
  it: La festa delle lumache
  nl: Het slakkenfeest
story:
  en: There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?
  de: Hinten im Garten gibt es Kuchen, und alle Schnecken sind eingeladen. Wer ist zuerst da und pustet die Kerzen aus?
  es: Hay tarta al fondo del jardín y todos los caracoles están invitados. ¿Quién llegará primero para soplar las velas?
  fr: Il y a un gâteau au fond du jardin, et tous les escargots sont invités. Qui arrivera le premier pour souffler les bougies ?
  it: In fondo al giardino c’è una torta e tutte le lumache sono invitate. Chi arriverà per prima a spegnere le candeline?
  nl: Achter in de tuin staat een taart, en alle slakken zijn uitgenodigd. Wie is er het eerst om de kaarsjes uit te blazen?
