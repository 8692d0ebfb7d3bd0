thing:
  cards: '{{ (piles | all) ~ "堆" if piles }}最上面的{{ "各" if piles and piles | length > 1 }}一张行动卡'
  flat_sticks: '{{ "一根签" if n == 1 else n ~ "根签" if some else "所有的签" }}'
  long_stick: '{{ n ~ "根" if n > 1 }}{{ "标有" ~ faces ~ "的" if faces }}滚签'
use:
  dice: 掷{{ thing }}
  spinner: 转动{{ thing }}
  cards: 翻开{{ thing }}
  sticks: 抛出{{ thing }}
turn:
  numbers: '{{ use }}，{{ "选自己的一枚棋子，" if several }}按得到的数{{ "（再加上加速卡的格数）" if jokers }}前进。'
  words: '{{ use }}，{{ "选自己的一枚棋子，" if several }}按“{{ heading }}”中的说明走棋。'
  from: 从{{ say("rules.paths.square", n=n) }}起，改为{{ use }}。
  added: 把各个数加起来。
  marks: 每个朝上的带标记面算1点。
  table: 数一数有几个带标记的面朝上：{{ falls | join("，") }}。
  card_is_throw: 翻一张行动卡也算掷一次。
pile:
  always: 然后把这张卡洗回卡堆。
  when_empty: 用过的卡放在一边。卡堆用完后，把用过的卡全部重新洗匀。
  deck: 抽最上面的一张，按卡上写的去做。
faces:
  heading: 怎么走
  label_number: 数字
  label_times: '{{ "一" if n == 1 else "两" if n == 2 else n }}个同色'
  number: 数字是几，就前进几格。
  color: 走到前方{{ "第二个" if n == 2 else "第" ~ n ~ "个" if n > 2 else "最近的" }}同色格。
  last_counts: 只有最后停下的格子生效。
  none_left: 如果前方{{ "的同色格不够" if n > 1 else "没有同色格" }}了，就直接走{{ to }}。
  none_left_exact: 如果前方{{ "的同色格不够" if n > 1 else "没有同色格" }}了，就留在原地。
  picture: 直接走到有这个{{ "图案" if pictured else "名字" }}的格子{{ "，即使它在你身后" if back }}。
  namesakes: 这样的格子有好几个时，走到前方最近的一个；前方没有，就走到路线上的最后一个。
  rival: '{{ rival }}前进一格，你的棋子不动。'
  rival_throw: 但如果掷出{{ throw }}，就由{{ rival }}前进一格，你的棋子不动。
name:
  times: '{{ "一" if n == 1 else "两" if n == 2 else n }}个{{ color }}'
  picture: “{{ name }}”
  rival: '{{ name or "对手" }}'
  rival_object: '{{ name or "对手" }}'
  finish: 终点
  counted: 从起点数起的第{{ n }}格
place:
  named: '{{ {"the": "", "to": "到", "on": "在"}[how] }}“{{ name }}”'
  finish: '{{ {"the": "", "to": "到", "on": "在"}[how] }}终点'
  start: '{{ {"the": "", "to": "到", "on": "在"}[how] }}起点'
  any: >-
    {{ {"the": "", "to": "到", "on": "在"}[how] }}{{ "一个" ~ color[1] ~ "格" if color else "另一格" if how == "to" else "某一格"
    }}
  next: 到{{ "下一个" if n == 1 else "前方第二个" if n == 2 else "前方第" ~ n ~ "个" }}{{ color[1] if color else "同色" }}格
do:
  go: '{{ {"on": "前进", "back": "退回", "to": "直接走"}[way] }}{{ to }}'
  follow: 沿着从这里画出的路线{{ "往回走" if back else "走" }}
  again: 按同一种颜色再{{ "后退" if back else "前进" }}一次
  rival_moves: 让{{ rival }}{{ "后退" if back else "前进" }}{{ n }}格{{ "（最多退到它的起点）" if back }}
brief:
  rival_moves: '{{ rival }}{{ "后退" if back else "前进" }}{{ n }}格'
again:
  color: 如果刚才是颜色，就按那种颜色再走一次。
  picture: 如果刚才是图案，就留在这里。
setup:
  pieces: 铺开棋盘。每人{{ "选一枚棋子" if n == 1 else "拿" ~ n ~ "枚同样的棋子" }}，放在起点。
  rival: 把{{ rival }}放在专用小路的起点。
head_start:
  ahead: '{{ "按走棋顺序，第" ~ (seats | all) ~ "位玩家" if seats else "年龄最小的玩家" }}{{ "有一枚棋子" if several }}从前方{{ n }}格处出发。'
  larger: 同时符合两种优先起点时，只按更靠前的算。
  idle: 出发时所在的格子不生效。
  marked: 位置已在棋盘上标出。
aim:
  first: 抢先到达{{ goal }}。
  together: '{{ "赶在" ~ rival ~ "走完小路之前，" if rival }}让大家都走{{ to }}。'
win:
  first: 最先到达{{ goal }}{{ "也算获胜" if also else "的玩家获胜" }}。
  together: 所有棋子都到达{{ goal }}，大家就一起获胜。
  out_of_play: 已经到达的棋子不再参与游戏，也不会挡路。
  sits_out: '{{ "自己的棋子全部" if several }}到达后就不用再走了，给伙伴们加油吧！'
  lost: 如果{{ rival }}先走到小路的最后一格，大家就一起输了。
  finish_round: 然后把这一轮走完，让每个人的回合数相同。这一轮里到达的玩家并列获胜{{ "；并列获胜时，奖池不归任何人" if pot }}。
time:
  together: '{{ "如果" ~ rival ~ "还在路上，大家就一起获胜。" if rival else "大家一起获胜。" }}'
play:
  moves: 走{{ to }}。
  finished: 到达了！
  rival: '{{ rival }}{{ "后退" if back else "前进" }}{{ n }}格{{ "，还剩" ~ left ~ "格" if left }}。'
  rival_stays: '{{ rival }}还在起点。'
  reshuffled: '{{ "“" ~ deck ~ "”" if deck }}卡堆用完了，重新洗匀。'
  lost: '{{ rival }}先到了，大家一起输了。'
  all_won: 大家一起获胜！
  shared_win: '{{ players | all }}并列获胜！'
color:
  red: 红色, 红色
  orange: 橙色, 橙色
  yellow: 黄色, 黄色
  green: 绿色, 绿色
  blue: 蓝色, 蓝色
  purple: 紫色, 紫色
  pink: 粉色, 粉色
  brown: 棕色, 棕色
  black: 黑色, 黑色
  white: 白色, 白色
  grey: 灰色, 灰色
