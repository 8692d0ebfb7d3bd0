# Model-written.
language: pt
texts:
  Ladder: Escada
  Snake: Cobra
  Up the ladders and down the snakes, to square 100.:
    Suba pelas escadas e escorregue pelas cobras, até a casa 100.
  Snakes and Ladders: Cobras e Escadas
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    O alto do jardim fica longe, e as cobras escorregam que só vendo.
