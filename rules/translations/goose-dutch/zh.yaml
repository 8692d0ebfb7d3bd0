# Model-written.
language: zh
texts:
  Goose: 白鹅
  Bridge: 小桥
  Inn: 客栈
  Well: 水井
  Maze: 迷宫
  Prison: 牢房
  Death: 死神
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    荷兰的老规则：白鹅会互相挡路，救人的反被困住。
  Old Dutch Goose: 荷兰赛鹅图
  On the narrow dykes of Holland, no two geese can stand side by side.: 荷兰的堤坝窄又窄，两只鹅可没法并排站。
