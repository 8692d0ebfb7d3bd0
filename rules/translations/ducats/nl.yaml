# Model-written.
language: nl
texts:
  adults: volwassenen
  adult: volwassene
  children: kinderen
  child: kind
  Bank: Bank
  Crossing: Kruising
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Volwassenen en kinderen op twee kruisende banen, met jokers, tol en inzetten.
  Ducats: Dukaten
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    De grote mensen nemen de hoofdweg, de kinderen kennen de sluippaadjes. Wie heeft als eerste een volle buidel?
  The board is our own. We also chose the die and the number of players.:
    Het bord is ons eigen ontwerp. Ook de dobbelsteen en het aantal spelers kozen wij.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    De jongste begint; vakje 1 en de bank zijn veilig. Achteruit langs de bank levert niets op.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Je wint meteen, ook in andermans beurt. De voorraad raakt nooit leeg; wie niet kan betalen, geeft wat er is.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    Per worp tel je hoogstens één joker erbij op. Een kruising geeft alleen een nieuwe als er niemand anders staat.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Tol betaal je één keer, wie er ook het laatst kwam. Alleen kinderen gaan terug naar 1; hun extra worpen stapelen zich op.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Kinderen betalen nooit voor een inzet, anders winnen de volwassenen bijna altijd. Een inzet blijft na betaling liggen.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    Beide banen lopen rond en je speelt met één dobbelsteen. Ook de jokerwaarden en de volgorde binnen een worp hebben wij bedacht.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Inzetten liggen op gewone vakjes en tellen niet voor de winst. Je mag inzetten als je op of langs de bank komt.
