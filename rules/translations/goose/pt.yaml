# Model-written.
language: pt
texts:
  Goose: Ganso
  A friend lends you her wings.: Um amigo empresta as asas.
  Bridge: Ponte
  Over the river and in for a splash!: Atravesse o rio e… tchibum!
  Inn: Pousada
  Tired feet need a soft bed.: Pé cansado pede cama macia.
  Well: Poço
  You leaned over too far.: Você se debruçou demais.
  Maze: Labirinto
  Left, right, left… lost!: Esquerda, direita… e agora?
  Prison: Prisão
  Caught in the farmer’s lettuces!: Flagrante na horta do fazendeiro!
  Deep sleep: Sono profundo
  Was it all just a dream?: Será que foi tudo um sonho?
  The classic race, with tokens, a well and a prison.:
    A corrida clássica, com fichas, poço e prisão.
  The Game of the Goose: O Jogo do Ganso
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    O sol já vai baixo, e a lagoa está longe. Qual ganso vai chegar primeiro em casa?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Quem cai num ganso voltando continua a voltar, senão ninguém sairia da casa 59.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    As jogadas de largada valem sempre que você está no início, senão um 9 depois da casa 58 daria a vitória na hora.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Se todos ficam presos, todos são soltos. Senão, uma partida a dois poderia travar para sempre.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Quem é solto paga o resgate. Paga-se sempre ao banco, e quem não tem fichas não fica devendo.
