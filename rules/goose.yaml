# The Game of the Goose, with tokens, a well and a prison.
#
# A game is a list of `key: value` lines. Lines that belong to a key are indented under it, and whatever follows a #
# is a comment like this one. For a house variant you need not copy this file: `boardgen new mine.yaml --from goose`.
#
# Any text can be plain words (name: Inn) or, as here, one version for each language. Translations are model-written.

# ---- How it is played ----

players: 2-6
ages: 5-10
dice: 2d6            # two ordinary dice, added up
length: 63           # the last square. Geese begin in front of square 1
finish: bounce       # 63 takes an exact throw; what is left over is counted backwards
chain: always        # a square acts even on a goose that another square sent there
stalemate: release   # RULING: if every goose is trapped, all go free

counters:
  token: 5           # each player begins with five. RULING: fees go to the bank, and who has none pays nothing

from_start:          # RULING: these count whenever a goose is on the start, not only in the first turn
  3+6: {go_to: 26}
  4+5: {go_to: 53}

squares:             # a square's number, then what it does. Squares that are not listed are plain
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59:
    move_again: onward   # walk the same throw again. RULING: backwards, if the goose came here counting backwards
    icon: goose          # `boardgen icons` lists the pictures; any emoji or a picture file will do too
    name: {en: Goose, de: Gans, es: Oca, fr: Oie, it: Oca, nl: Gans}
    story:               # a story is flavour for the rule sheet, which words the rule itself
      en: A friend lends you her wings.
      de: Eine Freundin leiht dir ihre Flügel.
      es: Una amiga te presta sus alas.
      fr: Une amie te prête ses ailes.
      it: Un’amica ti presta le sue ali.
      nl: Een vriendin leent je haar vleugels.
  6:
    pay: 1
    go_to: 12
    icon: bridge
    name: {en: Bridge, de: Brücke, es: Puente, fr: Pont, it: Ponte, nl: Brug}
    story:
      en: Over the river and in for a splash!
      de: Über den Fluss und ab ins Bad!
      es: ¡Cruza el río y date un chapuzón!
      fr: Traverse la rivière, et plouf !
      it: Oltre il fiume, a fare un tuffo!
      nl: De rivier over, en dan lekker badderen!
  19:
    pay: 1
    miss_turns: 2
    icon: inn
    name: {en: Inn, de: Gasthaus, es: Posada, fr: Auberge, it: Locanda, nl: Herberg}
    story:
      en: Tired feet need a soft bed.
      de: Müde Füße brauchen ein weiches Bett.
      es: Unas patas cansadas piden cama.
      fr: À pattes fatiguées, lit douillet.
      it: Zampe stanche, letto morbido.
      nl: Vermoeide pootjes willen een zacht bed.
  31:
    trap:                # a trap holds a goose until another one lands here
      rescuer: free      # the rescuer is not trapped in its turn
      rescued: swaps     # the rescued goose goes to where the rescuer came from
      fee: 1             # RULING: it is the rescued player who pays
    icon: well
    name: {en: Well, de: Brunnen, es: Pozo, fr: Puits, it: Pozzo, nl: Put}
    story:
      en: You leaned over too far.
      de: Du hast dich zu weit vorgebeugt.
      es: Te has asomado demasiado.
      fr: Un pas de trop, et patatras !
      it: Un passo di troppo, e giù!
      nl: Je boog te ver voorover.
  42:
    pay: 1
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
  52:
    trap: {rescuer: free, fee: 1}   # curly brackets put several keys on one line
    icon: prison
    name: {en: Prison, de: Gefängnis, es: Cárcel, fr: Prison, it: Prigione, nl: Gevangenis}
    story:
      en: Caught in the farmer’s lettuces!
      de: Im Salatbeet des Bauern erwischt!
      es: ¡Te pillan entre las lechugas!
      fr: Qui a mangé les salades du fermier ?
      it: Chi ha mangiato la lattuga del contadino?
      nl: Betrapt in de sla van de boer!
  58:
    go_to: start
    icon: sleeper
    name: {en: Deep sleep, de: Tiefschlaf, es: Sueño, fr: Sommeil, it: Sonno, nl: Diepe slaap}
    story:
      en: Was it all just a dream?
      de: War alles nur ein Traum?
      es: ¿Ha sido todo un sueño?
      fr: N’était-ce qu’un rêve ?
      it: Era tutto un sogno?
      nl: Was het allemaal een droom?

# ---- How it looks and reads. Nothing below changes play ----

layout: spiral
pawns: goose
centre: goose-family
summary:
  en: The classic race, with tokens, a well and a prison.
  de: Das klassische Rennen, mit Chips, Brunnen und Gefängnis.
  es: La carrera clásica, con monedas, un pozo y una cárcel.
  fr: La course classique, avec des jetons, un puits et une prison.
  it: La corsa classica, con i gettoni, un pozzo e una prigione.
  nl: De klassieke race, met fiches, een put en een gevangenis.
title:
  en: The Game of the Goose
  de: Das Gänsespiel
  es: El juego de la oca
  fr: Le jeu de l’oie
  it: Il gioco dell’oca
  nl: Het ganzenbord
story:
  en: The sun is low and the pond is far away. Whose goose will waddle home first?
  de: Die Sonne steht tief, und der Teich ist weit. Wessen Gans watschelt zuerst nach Hause?
  es: Cae la tarde y el estanque queda lejos. ¿Qué oca llegará antes a casa?
  fr: Le soleil baisse et la mare est loin. Quelle oie rentrera la première ?
  it: Il sole cala e lo stagno è lontano. Quale oca tornerà a casa per prima?
  nl: De zon staat laag en de vijver is ver. Wiens gans waggelt als eerste naar huis?

rulings:             # our decisions where the old rules are silent. A variant that changes the key drops its ruling
  - about: [finish, chain, squares.59]
    text:
      en: A goose square reached backwards carries you on backwards, or square 59 would never let go.
      de: Wer rückwärts auf eine Gans kommt, zieht rückwärts weiter, sonst ließe Feld 59 niemanden los.
      es: Una oca alcanzada hacia atrás te lleva hacia atrás; si no, la 59 no te soltaría nunca.
      fr: Une oie atteinte en reculant fait encore reculer, sinon la case 59 ne lâcherait personne.
      it: Un’oca raggiunta all’indietro ti porta ancora indietro, o la 59 non ti lascerebbe più.
      nl: Wie achteruit op een gans komt, gaat verder achteruit, anders laat 59 je nooit los.
  - about: [from_start, squares.58]
    text:
      en: The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.
      de: Die Eröffnungswürfe gelten immer am Start, sonst gewänne eine 9 nach Feld 58 sofort.
      es: Las tiradas de salida valen siempre en la salida; si no, un 9 tras la 58 ganaría de golpe.
      fr: Les lancers d’ouverture valent à chaque départ, sinon un 9 après la case 58 gagnerait d’un coup.
      it: I tiri d’apertura valgono sempre dalla partenza, o un 9 dopo la 58 vincerebbe subito.
      nl: De openingsworpen gelden altijd vanaf de start, anders wint een 9 na vakje 58 meteen.
  - about: [stalemate, players, squares.31, squares.52]
    text:
      en: If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.
      de: Sitzen alle fest, kommen alle frei. Sonst könnte ein Spiel zu zweit für immer stocken.
      es: Si todos están atrapados, todos quedan libres; si no, una partida de dos podría atascarse.
      fr: Si tout le monde est coincé, tous sont libérés, sinon une partie à deux pourrait se bloquer.
      it: Se tutti sono bloccati, tutti tornano liberi, o una partita a due potrebbe non finire mai.
      nl: Zit iedereen vast, dan komt iedereen vrij. Anders kan een spel met twee voorgoed vastlopen.
  - about: [counters, pot, squares.31, squares.52]
    text:
      en: A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.
      de: Wer befreit wird, zahlt. Bezahlt wird an die Bank; wer nichts mehr hat, zahlt nichts.
      es: Paga quien es rescatado. Se paga a la banca, y quien no tiene nada no debe nada.
      fr: C’est la personne délivrée qui paie. On paie à la banque, et qui n’a plus rien ne doit rien.
      it: Paga chi viene liberato. Si paga alla banca, e chi non ha più nulla non deve nulla.
      nl: Wie bevrijd wordt, betaalt. Je betaalt aan de bank; wie niets meer heeft, betaalt niets.
