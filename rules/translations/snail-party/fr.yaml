# Model-written.
language: fr
texts:
  Strawberry: Fraise
  Toadstool: Champignon
  Watering can: Arrosoir
  Sunflower: Tournesol
  Butterfly: Papillon
  Hold on tight! The butterfly gives you a ride.: Accroche-toi ! Le papillon t’emmène.
  Honey: Miel
  So sweet, and so sticky!: C’est bon, mais ça colle !
  Party: Fête
  A colour race with cards, for children who cannot count yet.:
    Une course de couleurs avec des cartes, pour ceux qui ne savent pas encore compter.
  The Snails’ Party: La fête des escargots
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Il y a un gâteau au fond du jardin, et tous les escargots sont invités. Qui arrivera le premier pour souffler les bougies ?
