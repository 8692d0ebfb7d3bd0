# Model-written.
language: nl
texts:
  Cloud: Wolk
  Sunshine: Zon
  The sun peeps out and chases the cloud away.: De zon komt tevoorschijn en jaagt de wolk weg.
  Apple: Appel
  One bite, and your little legs run twice as fast.:
    Eén hapje, en je pootjes rennen twee keer zo hard.
  Burrow: Holletje
  A game won together, with a colour die and a rain cloud to beat.:
    Samen winnen van een regenwolk, met een kleurendobbelsteen.
  Home Before the Rain: Thuis voor de regen
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    De egeltjes spelen in de wei als er een dikke grijze wolk aankomt. Komen ze allemaal droog thuis?
