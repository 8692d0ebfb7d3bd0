# Model-written.
language: pt
texts:
  Rosette: Roseta
  The flower of the goddess Inanna brings luck.: A flor da deusa Inana dá sorte.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Uma corrida para dois da antiga Suméria, com disputa pela faixa do meio.
  The Royal Game of Ur: O Jogo Real de Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Há uns 4.500 anos, os reis e as rainhas de Ur levaram este jogo para o túmulo. Agora é a sua vez.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Os tabuleiros mais antigos foram achados sem regras. O percurso e as jogadas seguem a reconstituição de Irving Finkel.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    Na roseta do meio só cabe um peão. Enquanto o adversário estiver nela, você não pode cair ali.
