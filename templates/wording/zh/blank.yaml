title: 我们自己的游戏
name: 游戏名称
by: 设计者
players: 人数
aim: 游戏目标
needs: 游戏配件
setup: 游戏准备
turn: 轮到你时
special: 特殊格
end: 游戏结束
hint:
  aim: 大家要努力做到什么？
  needs: 棋子、骰子、卡片，还需要什么？
  setup: 东西怎么摆？谁先走？
  turn: 先做什么，再做什么？
  special: 画出每个标志，写一写走到那里会怎样。
  end: 谁获胜？最后一步必须正好走到终点吗？
tally:
  sheet: 可能性有多大？
  name: 姓名
  guess: 先猜一猜：哪个{{ "点数和" if dice > 1 else "点数" }}出现的次数最多？
  throw: 掷{{ n }}次{{ "，每次把点数加起来" if dice > 1 }}。用画“正”字的方法记录结果。
  draw: 从下往上涂一涂，出现几次就涂几格。
  compare: 和同学比一比统计图。哪些地方相似？为什么？
  face: 点数
  total: 点数和
  marks: 记录
  count: 次数
