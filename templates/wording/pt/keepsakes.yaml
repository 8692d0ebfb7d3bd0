box: Caixa
lid: Tampa
tray: Fundo
envelope: Envelope
certificate: Diploma
contents: Contém
inside: 'Medidas internas: {{ sides }} mm'
paper: Fica melhor em cartolina.
date: Data
signed: Assinatura
how:
  fold: Dobre para trás nas linhas tracejadas, com o lado impresso para fora.
  walls: Cole as quatro abas por dentro das laterais menores.
  close: Deixe a cola secar e encaixe a tampa no fundo.
  everything: Dobre o tabuleiro e as regras ao meio duas vezes. Guarde-os primeiro, com as peças por cima.
  pieces: Guarde as peças. O tabuleiro e as regras ficam de fora.
  slit: Recorte nas linhas contínuas e abra a fenda do verso.
  back: Cole o fundo e o verso sobre as quatro abas.
  tuck: Guarde tudo e encaixe a lingueta na fenda.
awarded: Concedido com orgulho a
winner:
  for: por vencer
  cheer: Parabéns!
team:
  for: por vencer em equipe
  cheer: Que time!
