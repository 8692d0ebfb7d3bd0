# Ducats: adults and children race round two tracks that cross, and the first to hold ten ducats wins.
#
# The board is our reconstruction: the old rules say nothing of it, of dice or of numbers. RULING marks what we
# decided. docs/games.md has the measurements behind the board. Translations are model-written.

# ---- For everyone. A key here is the default for both tracks ----

players: 2-6         # RULING: in any mix of adults and children
ages: 6+
who_starts: youngest # RULING
dice: 1d6            # RULING
finish: loop         # RULING: both tracks are rings
start: 1             # RULING: everyone begins on square 1, which is safe
win: 10 ducat        # RULING: it can come during anyone's turn, but only from ducats in hand

counters:
  ducat: {start: 3, icon: ducat, total: 60}   # RULING: an endless bank, and no debts

joker_pile: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]   # the bank's jokers, top first. RULING: four of each

tracks:
  blue:
    for: {en: adults, de: Erwachsene, es: adultos, fr: adultes, it: adulti, nl: volwassenen}
    for_one: {en: adult, de: Erwachsener, es: adulto, fr: adulte, it: adulto, nl: volwassene}
    color: blue
    layout: ring
    length: 24
    jokers: [2, 2, 3, 3, 4, 4]       # RULING: one may be laid before any throw, adds to it and goes under the pile
    meet: {they: {pay: 1}}           # each player who was there pays the one who comes
    bets: {stake: 1, collects: 1}    # RULING: on plain blue squares, one ducat each; a bet stays when it has been paid
  brown:
    for: {en: children, de: Kinder, es: niños, fr: enfants, it: bambini, nl: kinderen}
    for_one: {en: child, de: Kind, es: niño, fr: enfant, it: bambino, nl: kind}
    color: brown
    layout: winding
    length: 46
    meet: {they: {pay: 1, go_to: start}}   # RULING: between children only, and on extra throws too
    throws:
      6: {roll_again: 1, optional: true}   # RULING: extra throws add up, and can earn more

crossings:           # places that belong to both tracks
  Bank:
    at: {blue: 24, brown: 46}        # RULING: both laps end here
    safe: true                       # RULING: no tolls or meetings here
    icon: bank
    name: {en: Bank, de: Bank, es: Banca, fr: Banque, it: Banca, nl: Bank}
    blue:
      gain: 1
      may_take_bets: true
      may_bet: {free: 1, fee: 1}     # the first bet of each visit is free
      passing: {gain: 1, may_take_bets: true, may_bet: {fee: 1}}   # RULING: "just passed" means in this throw
    brown:
      gain: 2
      passing: {gain: 1}
  Crossing:
    at:
      - {blue: 3, brown: 9}
      - {blue: 6, brown: 12}
      - {blue: 9, brown: 20}
      - {blue: 12, brown: 23}
      - {blue: 15, brown: 32}
      - {blue: 18, brown: 35}
      - {blue: 21, brown: 43}
    color: purple
    name: {en: Crossing, de: Kreuzung, es: Cruce, fr: Croisement, it: Incrocio, nl: Kruising}
    blue: {if_alone: {gain_joker: 1}}    # RULING: a pawn of either track spoils it
    brown: {roll_again: 2, optional: true}   # a child may rather stay, and wait for a toll
    meet:
      blue: {pay: 1, move: -1}           # RULING: paid once by every adult there, whoever came last

# ---- How it looks and reads. Nothing below changes play ----

centre: treasure
summary:
  en: Adults and children on two crossing tracks, with jokers, tolls and bets.
  de: Erwachsene und Kinder auf zwei sich kreuzenden Bahnen, mit Jokern, Zöllen und Wetten.
  es: Adultos y niños en dos pistas que se cruzan, con comodines, peajes y apuestas.
  fr: Adultes et enfants sur deux pistes qui se croisent, avec jokers, péages et mises.
  it: Adulti e bambini su due percorsi che si incrociano, con jolly, pedaggi e puntate.
  nl: Volwassenen en kinderen op twee kruisende banen, met jokers, tol en inzetten.
title: {en: Ducats, de: Dukaten, es: Ducados, fr: Les ducats, it: Ducati, nl: Dukaten}
story:
  en: The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?
  de: Die Großen nehmen die Landstraße, die Kinder kennen die Schleichwege. Wer füllt zuerst den Beutel?
  es: Los mayores van por el camino real y los niños conocen los senderos. ¿Quién llenará antes su bolsa?
  fr: Les grands prennent la grand-route, les enfants connaissent les sentiers. Qui remplira sa bourse en premier ?
  it: I grandi prendono la via maestra, i bambini conoscono i sentieri. Chi riempirà per primo la borsa?
  nl: De groten nemen de grote weg, de kinderen kennen de sluippaadjes. Wie heeft als eerste een volle buidel?

rulings:
  - text:
      en: The board is our reconstruction of an old game. We also chose the die and the number of players.
      de: Der Spielplan ist unsere Rekonstruktion eines alten Spiels. Auch Würfel und Spielerzahl haben wir gewählt.
      es: El tablero es nuestra reconstrucción de un juego antiguo. También elegimos el dado y el número de jugadores.
      fr: Le plateau est notre reconstitution d’un jeu ancien. Nous avons aussi choisi le dé et le nombre de joueurs.
      it: Il tabellone è la nostra ricostruzione di un vecchio gioco. Abbiamo scelto noi anche il dado e il numero di giocatori.
      nl: Het bord is onze reconstructie van een oud spel. Ook de dobbelsteen en het aantal spelers kozen wij.
  - about: [start, safe_start, who_starts, crossings.Bank.safe]
    text:
      en: The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.
      de: Wer am jüngsten ist, beginnt; Feld 1 und die Bank sind sicher. Wer zurück muss, bekommt nichts von der Bank.
      es: Empieza el más joven, y la casilla 1 y la banca son seguras. Retroceder nunca da dinero de la banca.
      fr: Le plus jeune commence ; la case 1 et la banque sont des refuges. Un recul ne rapporte jamais rien.
      it: Inizia il più giovane; la casella 1 e la banca sono sicure. Chi è rimandato indietro non incassa nulla.
      nl: De jongste begint; vakje 1 en de bank zijn veilig. Wie terug moet, krijgt niets van de bank.
  - about: [win, counters]
    text:
      en: A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.
      de: Der Sieg zählt sofort, auch im Zug eines anderen. Der Vorrat ist nie leer; wer nicht zahlen kann, gibt, was da ist.
      es: Se gana al instante, aun en turno ajeno. La reserva nunca se agota, y quien no puede pagar da lo que tiene.
      fr: La victoire est immédiate, même hors de son tour. La réserve ne s’épuise pas, et on ne paie que ce qu’on a.
      it: Si vince subito, anche nel turno altrui. La riserva non si esaurisce, e chi non può pagare dà quel che ha.
      nl: Je wint meteen, ook in andermans beurt. De voorraad raakt nooit leeg; wie niet kan betalen, geeft wat er is.
  - about: [joker_pile, tracks.blue.jokers, crossings.Crossing.blue]
    text:
      en: A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.
      de: Ein Joker zählt zum Würfel dazu, einer pro Wurf. Einen neuen gibt es nur auf einer freien Kreuzung.
      es: El comodín se suma al dado, uno por tirada. Un cruce solo da otro si no hay nadie más.
      fr: Un joker s’ajoute au dé, un seul par lancer. Un croisement n’en donne un que s’il est libre.
      it: Il jolly si somma al dado, uno per tiro. Un incrocio ne dà uno nuovo solo se è libero.
      nl: Een joker telt op bij de worp, één per worp. Een kruising geeft alleen een nieuwe als er niemand anders staat.
  - about: [crossings.Crossing.meet, tracks.brown.meet, tracks.brown.throws]
    text:
      en: The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.
      de: Der Zoll wird einmal gezahlt, egal wer zuletzt kam. Nur Kinder müssen auf Feld 1; ihre Extrawürfe addieren sich.
      es: El peaje se paga una vez, llegue quien llegue. Solo los niños vuelven a la 1, y sus tiradas extra se suman.
      fr: Le péage se paie une fois, peu importe le dernier venu. Seuls les enfants retournent case 1 ; leurs relances se cumulent.
      it: Il pedaggio si paga una volta, chiunque arrivi dopo. Solo i bambini tornano alla 1, e i loro tiri extra si sommano.
      nl: Tol betaal je één keer, wie er ook het laatst kwam. Alleen kinderen gaan terug naar 1; hun extra worpen tellen op.
  - about: [tracks.blue.bets, tracks.brown.bets, crossings.Bank.blue]
    text:
      en: Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.
      de: Kinder zahlen nie für Wetten, sonst gewännen fast immer die Großen. Eine Wette bleibt nach der Zahlung liegen.
      es: Los niños nunca pagan apuestas, o casi siempre ganarían los adultos. La apuesta sigue en el tablero tras cobrarse.
      fr: Les enfants ne paient jamais les mises, sinon les adultes gagneraient presque toujours. Une mise payée reste en place.
      it: I bambini non pagano mai le puntate, o vincerebbero quasi sempre gli adulti. Una puntata pagata resta dov’è.
      nl: Kinderen betalen nooit voor een inzet, anders winnen de groten bijna altijd. Een inzet blijft na betaling liggen.
  - about: [joker_pile, tracks.blue.jokers, finish, dice]
    text:
      en: Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.
      de: Beide Bahnen sind Rundkurse, gespielt mit einem Würfel. Auch Jokerwerte und Reihenfolge im Wurf sind von uns.
      es: Las dos pistas son circuitos, con un dado. También fijamos el valor de los comodines y el orden de la tirada.
      fr: Les deux pistes sont des boucles, jouées à un dé. La valeur des jokers et l’ordre du lancer sont aussi de nous.
      it: I due percorsi sono anelli, con un dado. Sono nostri anche i valori dei jolly e l’ordine dentro un tiro.
      nl: Beide banen zijn rond, met één dobbelsteen. Ook de jokerwaarden en de volgorde binnen een worp zijn van ons.
  - about: [win, tracks.blue.bets, crossings.Bank.blue]
    text:
      en: Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.
      de: Wetten liegen auf einfachen Feldern und zählen nicht zum Sieg. Gewettet wird im Wurf zur oder über die Bank.
      es: Las apuestas van en casillas normales y no cuentan para ganar. Se apuesta justo al llegar a la banca o pasarla.
      fr: Les mises vont sur les cases ordinaires et ne comptent pas pour gagner. On mise dès la banque atteinte ou passée.
      it: Le puntate vanno su caselle normali e non contano per vincere. Si punta appena raggiunta o superata la banca.
      nl: Inzetten liggen op gewone vakjes en tellen niet voor de winst. Je zet in zodra je op of langs de bank komt.
