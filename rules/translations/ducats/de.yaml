# Model-written.
language: de
texts:
  adults: Erwachsene
  adult: Erwachsener
  children: Kinder
  child: Kind
  Bank: Bank
  Crossing: Kreuzung
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Erwachsene und Kinder auf zwei sich kreuzenden Bahnen, mit Jokern, Zöllen und Wetten.
  Ducats: Dukaten
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Die Großen nehmen die Landstraße, die Kinder kennen die Schleichwege. Wer füllt zuerst den Beutel?
  The board is our own. We also chose the die and the number of players.:
    Den Spielplan haben wir entworfen. Auch Würfel und Spielerzahl haben wir gewählt.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    Wer am jüngsten ist, beginnt; Feld 1 und die Bank sind sicher. Rückwärts an der Bank vorbei gibt es nichts.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Der Sieg zählt sofort, auch im Zug eines anderen. Der Vorrat ist nie leer; wer nicht zahlen kann, gibt, was da ist.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    Pro Wurf zählt höchstens ein Joker zur Augenzahl dazu. Einen neuen gibt es nur auf einer freien Kreuzung.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Der Zoll wird einmal gezahlt, egal wer zuletzt kam. Nur Kinder müssen zurück auf Feld 1; ihre Extrawürfe werden alle gespielt.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Kinder zahlen nie für Wetten, sonst gewännen fast immer die Großen. Eine Wette bleibt nach der Zahlung liegen.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    Beide Bahnen sind Rundkurse, gespielt mit einem Würfel. Auch Jokerwerte und Zugablauf stammen von uns.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Wetten liegen auf einfachen Feldern und zählen nicht zum Sieg. Wetten darfst du, wenn du die Bank erreichst oder passierst.
