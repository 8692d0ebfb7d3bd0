# Model-written.
language: pt
texts:
  Contrary goose: Ganso do contra
  Goose: Ganso
  A friend lends you her wings.: Um amigo empresta as asas.
  Bridge: Ponte
  A shortcut, and your feet stay dry.: Um atalho, e sem molhar os pés.
  Inn: Pousada
  A bed costs so much that you must wash the dishes.:
    A diária é tão cara que você tem de lavar a louça.
  Well: Poço
  One cool sip, and you feel wide awake.: Um gole fresquinho, e o sono vai embora.
  Maze: Labirinto
  Left, right, left… lost!: Esquerda, direita… e agora?
  A gentler goose race, with no tokens and no traps.:
    Uma corrida de gansos mais leve, sem fichas nem armadilhas.
  Goose Junior: O Jogo do Gansinho
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Os gansinhos vão para a lagoa, mas nem todo ganso que encontram vai para o mesmo lado.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Quem cai duas vezes na mesma casa numa jogada fica nela. Senão, um 5 tirado na casa 31 não acabaria nunca.
  All squares after 42 are plain, so the last stretch is a simple race.:
    'Depois da 42 não há casas especiais: a reta final é pura corrida.'
