# Model-written.
language: pl
texts:
  Strawberry: Truskawka
  Toadstool: Muchomor
  Watering can: Konewka
  Sunflower: Słonecznik
  Butterfly: Motyl
  Hold on tight! The butterfly gives you a ride.: Trzymaj się mocno! Motyl cię podwiezie.
  Honey: Miód
  So sweet, and so sticky!: Taki słodki i taki lepki!
  Party: Przyjęcie
  A colour race with cards, for children who cannot count yet.:
    Kolorowy wyścig z kartami dla dzieci, które nie umieją jeszcze liczyć.
  The Snails’ Party: Ślimacze przyjęcie
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Na końcu ogrodu czeka tort i wszystkie ślimaki są zaproszone. Kto pierwszy zdmuchnie świeczki?
