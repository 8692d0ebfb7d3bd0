# Model-written.
language: nl
texts:
  Fox Wood: Vossenbos
  Fox: Vos
  Two eyes gleam in the ferns. Run!: Twee ogen glimmen tussen de varens. Rennen!
  Marsh: Moeras
  Mud: Modder
  Squelch! Both feet are stuck.: Flatsj! Je zit met beide poten vast.
  Tailwind: Wind mee
  Spread your wings!: Spreid je vleugels!
  Owl: Uil
  The owl knows the way, and gladly tells you.: De uil kent de weg en wijst hem je graag.
  Nap: Dutje
  So nearly home, and so very tired.: Bijna thuis, maar o zo moe.
  Home: Thuis
  A race with forks, by the safe road or the risky short cut.:
    Een race met splitsingen, over de veilige weg of het gewaagde paadje.
  Fox Wood (title): Het Vossenbos
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Het wordt avond en de ganzen moeten naar huis. De weg is lang. Wie durft door het bos?
