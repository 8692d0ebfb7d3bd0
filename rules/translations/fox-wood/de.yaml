# Model-written.
language: de
texts:
  Fox Wood: Fuchswald
  Fox: Fuchs
  Two eyes gleam in the ferns. Run!: Zwei Augen funkeln im Farn. Nichts wie weg!
  Marsh: Moor
  Mud: Matsch
  Squelch! Both feet are stuck.: Platsch! Beide Füße stecken fest.
  Tailwind: Rückenwind
  Spread your wings!: Breite die Flügel aus!
  Owl: Eule
  The owl knows the way, and gladly tells you.: Die Eule kennt den Weg und verrät ihn dir gern.
  Nap: Nickerchen
  So nearly home, and so very tired.: Fast zu Hause, und doch so müde.
  Home: Daheim
  A race with forks, by the safe road or the risky short cut.:
    Ein Wettlauf mit Weggabelungen, auf sicherer Straße oder gewagter Abkürzung.
  Fox Wood (title): Der Fuchswald
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Es wird Abend, und die Gänse müssen heim. Die Straße ist lang. Wer traut sich durch den Wald?
