# Model-written.
language: it
texts:
  Strawberry: Fragola
  Toadstool: Fungo
  Watering can: Annaffiatoio
  Sunflower: Girasole
  Butterfly: Farfalla
  Hold on tight! The butterfly gives you a ride.: Tieniti forte! La farfalla ti dà un passaggio.
  Honey: Miele
  So sweet, and so sticky!: Com’è dolce, e come appiccica!
  Party: Festa
  A colour race with cards, for children who cannot count yet.:
    Una corsa di colori con le carte, per chi non sa ancora contare.
  The Snails’ Party: La festa delle lumache
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    In fondo al giardino c’è una torta e tutte le lumache sono invitate. Chi arriverà per prima a spegnere le candeline?
