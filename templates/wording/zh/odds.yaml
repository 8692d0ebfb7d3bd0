name: 胜率分析
playable: 本游戏可以正常进行。
unplayable: 本游戏目前无法正常进行，运行“boardgen check”可查看原因。
minutes: '{{ n }}分钟'
map:
  title: 棋子停在哪里
  note: 棋子停在每一格的次数（{{ table }}）
  never: 从不
  most: 每局{{ n | decimal(1) }}次
lengths:
  title: 一局有多长
  note: 一半的对局在{{ median }}回合内结束，九成在{{ most }}回合内结束
  endless: 对局永远不会结束
  axis: 总回合数（{{ table }}{{ "；虚线为原版" if base }}）
seats:
  by_seat: 按走棋的先后顺序排列。
  by_track: 按路线统计。
  title: 谁会赢
  exact: 以上概率为精确值。
  sampled: '{{ "* " if exact }}抽样估计，误差不超过{{ margin | decimal(1) }}个百分点。'
  share: '{{ (share * 100) | decimal(1) ~ "%" if fine else share | percent }}'
  together: 同赢同输。
  shared: 可以多人获胜。
  lost: 失败
  draw: 平局
  endless: 无法结束
changes:
  title: 与《{{ base }}》相比
  note: 原版 → 本版
  time: 游戏时长
  turns: 回合数（中位数）
  first: 先走者获胜
  all: 共同获胜
  undecided: 无人获胜
feel:
  title: 玩起来怎么样
  note: '{{ table }}{{ "（原版 → 本版）" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: 每局领先者更换的次数
  comeback: 半程垫底者逆转获胜的对局
  waiting: 只能等待的回合
  long_wait: 有人连等五回合的对局
