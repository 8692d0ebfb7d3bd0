# Model-written.
language: nl
texts:
  Strawberry: Aardbei
  Toadstool: Paddenstoel
  Watering can: Gieter
  Sunflower: Zonnebloem
  Butterfly: Vlinder
  Hold on tight! The butterfly gives you a ride.: Hou je vast! De vlinder neemt je mee.
  Honey: Honing
  So sweet, and so sticky!: Zo zoet en zo plakkerig!
  Party: Feest
  A colour race with cards, for children who cannot count yet.:
    Een kleurenrace met kaarten, voor kinderen die nog niet kunnen tellen.
  The Snails’ Party: Het slakkenfeest
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Achter in de tuin staat een taart, en alle slakken zijn uitgenodigd. Wie is er het eerst om de kaarsjes uit te blazen?
