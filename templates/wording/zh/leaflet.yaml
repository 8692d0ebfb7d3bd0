aim:
  heading: 游戏目标
  square: 抢先到达{{ say("rules.paths.square", n=n) }}。
  end: 抢先走到自己路线的终点。
  amount: 抢先集满{{ amount }}。
  laps: 抢先走完{{ n }}圈。
  laps_several: 抢先让自己的每枚棋子都走完{{ n }}圈。
  either: '{{ first }}或者：{{ second }}'
  home: 抢先把自己的{{ "棋子" if n == 1 else "两枚棋子全部" if n == 2 else n ~ "枚棋子全部" }}送到终点。
  topics: 抢先集齐所有主题的徽章。
notes: 小提示
reminders: '{{ n }}张提示卡'
