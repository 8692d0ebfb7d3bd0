# Model-written.
language: pt
texts:
  Fox Wood: Bosque
  Fox: Raposa
  Two eyes gleam in the ferns. Run!: Dois olhos brilham entre as samambaias. Corra!
  Marsh: Brejo
  Mud: Lama
  Squelch! Both feet are stuck.: Ploft! Os dois pés atolaram.
  Tailwind: Vento a favor
  Spread your wings!: Abra as asas!
  Owl: Coruja
  The owl knows the way, and gladly tells you.: A coruja sabe o caminho e adora ensinar.
  Nap: Soneca
  So nearly home, and so very tired.: Tão perto de casa, e que sono!
  Home: Lar
  A race with forks, by the safe road or the risky short cut.:
    'Uma corrida com desvios: pela estrada segura ou pelo atalho arriscado.'
  Fox Wood (title): O Bosque da Raposa
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Está anoitecendo, e os gansos precisam voltar para casa. A estrada é longa. Quem tem coragem de cortar pelo bosque?
