# Model-written.
language: it
texts:
  Fox Wood: Bosco
  Fox: Volpe
  Two eyes gleam in the ferns. Run!: Due occhi brillano tra le felci. Scappa!
  Marsh: Palude
  Mud: Fango
  Squelch! Both feet are stuck.: Ciaf! Hai tutte e due le zampe nel fango.
  Tailwind: Vento in poppa
  Spread your wings!: Apri le ali!
  Owl: Gufo
  The owl knows the way, and gladly tells you.: Il gufo conosce la strada e te la indica.
  Nap: Pisolino
  So nearly home, and so very tired.: Quasi a casa, ma che sonno!
  Home: Casa
  A race with forks, by the safe road or the risky short cut.:
    Una corsa a bivi, per la strada sicura o la scorciatoia rischiosa.
  Fox Wood (title): Il bosco della volpe
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Si fa sera e le oche devono tornare a casa. La strada è lunga. Chi osa passare per il bosco?
