# Model-written.
language: zh
texts:
  Times Table Race: 乘法口诀大赛
  A race with a multiplication in every plain square.: 每个普通格里都有一道乘法题的比赛。
  The bell has rung and the race is on. Who knows their tables best?: 铃声一响，比赛开始。谁的乘法口诀背得最熟？
  Bicycle: 自行车
  Bright idea: 灵机一动
  Banana skin: 香蕉皮
