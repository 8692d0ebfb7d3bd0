# Model-written.
language: zh
texts:
  Contrary goose: 倒着走的鹅
  Goose: 白鹅
  A friend lends you her wings.: 好朋友把翅膀借给了你。
  Bridge: 小桥
  A shortcut, and your feet stay dry.: 抄了近路，脚还不会湿。
  Inn: 客栈
  A bed costs so much that you must wash the dishes.: 住店太贵，只好留下来洗盘子。
  Well: 水井
  One cool sip, and you feel wide awake.: 喝一口清凉的井水，精神百倍。
  Maze: 迷宫
  Left, right, left… lost!: 左拐，右拐，再左拐……迷路啦！
  A gentler goose race, with no tokens and no traps.: 更轻松的赛鹅图，没有代币，也没有陷阱。
  Goose Junior: 小鹅赛跑
  The goslings are off to the pond, but not every goose they meet is going their way.:
    小鹅们要去池塘，可路上遇到的大鹅不一定都同路哦。
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    一次走棋中第二次停在同一格，就留在那里，否则在第31格掷出5会永远走不完。
  All squares after 42 are plain, so the last stretch is a simple race.: 第42格之后都是普通格，最后一段只比谁跑得快。
