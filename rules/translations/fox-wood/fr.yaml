# Model-written.
language: fr
texts:
  Fox Wood: Bois du renard
  Fox: Renard
  Two eyes gleam in the ferns. Run!: Deux yeux brillent dans les fougères. Sauve qui peut !
  Marsh: Marais
  Mud: Boue
  Squelch! Both feet are stuck.: Splotch ! Te voilà les deux pattes dans la vase.
  Tailwind: Vent arrière
  Spread your wings!: Ouvre grand tes ailes !
  Owl: Chouette
  The owl knows the way, and gladly tells you.: La chouette connaît le chemin et te l’indique.
  Nap: Sieste
  So nearly home, and so very tired.: Presque à la maison, mais quelle fatigue !
  Home: Maison
  A race with forks, by the safe road or the risky short cut.:
    Une course à bifurcations, par la route sûre ou le raccourci risqué.
  Fox Wood (title): Le bois du renard
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Le soir tombe et les oies doivent rentrer. La route est longue. Qui osera couper par le bois ?
