# Model-written.
language: zh
texts:
  Goose: 白鹅
  A friend lends you her wings.: 好朋友把翅膀借给了你。
  Bridge: 小桥
  Over the river and in for a splash!: 过了小河，扑通跳下水！
  Inn: 客栈
  Tired feet need a soft bed.: 走累了，美美地睡一觉。
  Well: 水井
  You leaned over too far.: 哎呀，身子探得太靠前了。
  Maze: 迷宫
  Left, right, left… lost!: 左拐，右拐，再左拐……迷路啦！
  Prison: 牢房
  Caught in the farmer’s lettuces!: 偷吃农夫的生菜，被逮住了！
  Deep sleep: 呼呼大睡
  Was it all just a dream?: 难道这只是一场梦？
  The classic race, with tokens, a well and a prison.: 经典的竞速棋，有代币，有水井，还有牢房。
  The Game of the Goose: 赛鹅图
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    太阳快下山了，池塘还远着呢。谁的白鹅会摇摇摆摆地先到家？
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    后退时停在白鹅格要继续后退，否则会永远困在第59格。
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    只要在起点，开局的特殊点数就有效，否则从第58格回到起点后掷出9就直接赢了。
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    所有人都被困时，大家一起脱困，否则两人对局可能永远卡住。
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    救援的费用由获救的人支付，一律交给银行。代币用完了就不用付，也不记欠账。
