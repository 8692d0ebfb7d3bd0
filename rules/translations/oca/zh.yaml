# Model-written.
language: zh
texts:
  Goose: 白鹅
  Bridge: 小桥
  Inn: 客栈
  Dice: 骰子
  Well: 水井
  Maze: 迷宫
  Prison: 牢房
  Skull: 骷髅
  The Spanish game, where you fly from goose to goose and throw again.: 西班牙的玩法：从一只鹅飞到下一只鹅，还能再掷一次。
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    在西班牙，大家一边从一只鹅飞到下一只鹅，一边念顺口溜。
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    骰子、客栈、水井、迷宫和牢房的规则，西班牙各家各有不同，这里采用常见的玩法。
