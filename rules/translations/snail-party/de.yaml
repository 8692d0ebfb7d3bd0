# Model-written.
language: de
texts:
  Strawberry: Erdbeere
  Toadstool: Pilz
  Watering can: Gießkanne
  Sunflower: Sonnenblume
  Butterfly: Schmetterling
  Hold on tight! The butterfly gives you a ride.: Halt dich fest! Der Schmetterling nimmt dich mit.
  Honey: Honig
  So sweet, and so sticky!: So süß und so klebrig!
  Party: Fest
  A colour race with cards, for children who cannot count yet.:
    Ein Wettlauf mit Farbkarten, für Kinder, die noch nicht zählen können.
  The Snails’ Party: Das Schneckenfest
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Hinten im Garten gibt es Kuchen, und alle Schnecken sind eingeladen. Wer ist zuerst da und pustet die Kerzen aus?
