# Model-written.
language: pt
texts:
  Strawberry: Morango
  Toadstool: Cogumelo
  Watering can: Regador
  Sunflower: Girassol
  Butterfly: Borboleta
  Hold on tight! The butterfly gives you a ride.: Segure firme! A borboleta dá uma carona.
  Honey: Mel
  So sweet, and so sticky!: Tão doce e tão grudento!
  Party: Festa
  A colour race with cards, for children who cannot count yet.:
    Uma corrida de cores com cartas, para quem ainda não sabe contar.
  The Snails’ Party: A Festa dos Caracóis
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Tem bolo no fundo do jardim, e todos os caracóis foram convidados. Quem chega primeiro para soprar as velinhas?
