dice:
  all: '{{ "骰子" if n == 1 else "两颗骰子" if n == 2 else n ~ "颗骰子" }}'
  some: '{{ "一" if n == 1 else "两" if n == 2 else n }}颗骰子'
  marked: '{{ "一" if n == 1 else "两" if n == 2 else n }}颗标有{{ faces }}的骰子'
  spinner: '{{ "两个" if n == 2 else n ~ "个" if n > 2 }}{{ "标有" ~ faces ~ "的" if faces }}转盘'
  pyramids: '{{ n ~ "颗" if n > 1 }}四面骰子'
throw:
  face: '{{ n }}'
  total: 总和{{ n }}
  any: 至少一个{{ n }}
  doubles: '{{ "全部相同的点数" if dice > 2 else "两个相同的点数" }}'
square:
  shortcut: 捷径
  setback: 后退
  again: 双倍步数
  trap: 陷阱
  question: 问答
  swap: 换位
  stop: 必停
  rest: 休息
  throw: 再掷一次
  toll: 过路费
  bonus: 奖励
  bets: 押注
  task: 格子
  other: 特殊格
track:
  blue: 蓝色路线
  brown: 棕色路线
  red: 红色路线
  green: 绿色路线
  yellow: 黄色路线
  orange: 橙色路线
  purple: 紫色路线
  pink: 粉色路线
times: '{{ {1: "一", 2: "两", 3: "三", 4: "四", 5: "五"}.get(n, n) }}次'
bank: 银行
badges: '{{ n }}枚“{{ topic }}”徽章'
