# Model-written.
language: es
texts:
  Fox Wood: Bosque
  Fox: Zorro
  Two eyes gleam in the ferns. Run!: Dos ojos brillan entre los helechos. ¡Corre!
  Marsh: Pantano
  Mud: Barro
  Squelch! Both feet are stuck.: ¡Chof! Se te hunden las dos patas.
  Tailwind: Viento a favor
  Spread your wings!: ¡Abre las alas!
  Owl: Búho
  The owl knows the way, and gladly tells you.: El búho conoce el camino y te lo enseña.
  Nap: Siesta
  So nearly home, and so very tired.: Casi en casa, pero qué sueño.
  Home: Casa
  A race with forks, by the safe road or the risky short cut.:
    Una carrera con desvíos, por el camino seguro o por el atajo arriesgado.
  Fox Wood (title): El bosque del zorro
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Cae la tarde y las ocas tienen que volver a casa. El camino es largo. ¿Quién se atreve a cruzar el bosque?
