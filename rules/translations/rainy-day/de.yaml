# Model-written.
language: de
texts:
  Cloud: Wolke
  Sunshine: Sonne
  The sun peeps out and chases the cloud away.: Die Sonne schaut hervor und verscheucht die Wolke.
  Apple: Apfel
  One bite, and your little legs run twice as fast.:
    Ein Biss, und deine Beinchen laufen doppelt so schnell.
  Burrow: Igelbau
  A game won together, with a colour die and a rain cloud to beat.:
    Gemeinsam gewinnen, mit Farbwürfel und gegen eine Regenwolke.
  Home Before the Rain: Schnell heim, es regnet gleich!
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Die kleinen Igel spielen auf der Wiese, da zieht eine dicke graue Wolke auf. Kommen alle trocken nach Hause?
