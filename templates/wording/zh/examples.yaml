heading: 举例
tag: 你
square_on: 在{{ say("rules.paths.square", n=n) }}
square_to: 到{{ say("rules.paths.square", n=n) }}
start_on: 在起点
start_to: 到起点
title:
  color: 走到下一个同色格
  two_colors: 同一种颜色走两次
  picture_back: 图案也会让你后退
  picture: 直达图案格
  rival: 这次不是你走
  bounce: 走过头？往回数
  overshoot: 走过头？原地不动
  chain: 一格连一格
  sent_back: 退回的格子也生效
  no_chain: 到此为止
  once: 同一格不连用两次
  again: 再走相同的格数
  rescue: 救援来了
  toll: 在路口相遇
  bet: 押中了
  swap: 交换位置
  bump: 被撞回起点
  block: 格子被占了
  meet: 追上别人
  leader: 与领先者换位
  after_bounce: 往回数到的格子也生效
  stop: 到此必停
  passing: 经过就算
  joker: 使用加速卡
  escape: 靠自己脱困
  question: 回答问题
  card: 抽一张卡
  shortcut: 抄近路
  setback: 只好后退
  opening: 特殊开局
  lap: 走完一圈
  miss: 歇一歇
  extra_throw: 再掷一次
  fork: 选择走哪条路
  turn_off: 停在岔路口就得拐弯
  back_past_fork: 退过岔路口
  lay_bet: 押注
  wait_for_toll: 留下也有好处
  offer: 做不做由你
  enter: 棋子出发
  capture: 撞子
  blockade: 路障过不去
  protected: 受保护的棋子
  own: 被自己的棋子挡住
  home: 正好到达终点
label:
  first_throw: 第一次掷
  from_start: 从起点出发
  in_a_row: 连续次数太多
  passed: 经过{{ name }}
  throw: 特殊点数
you:
  subject: 你{{ what }}。
  stands: '{{ at }}'
  stuck: 被困{{ at }}
  joker: 打出一张{{ n }}格的加速卡
  throws: 掷出{{ throw }}
  forward: '{{ "再" if again }}前进{{ n }}格，来{{ to }}'
  back: '{{ "按掷出的点数" if again }}后退{{ n }}格，退{{ to }}'
  bounces: 先前进{{ forth }}格到{{ say("rules.paths.square", n=last) }}，再后退{{ back }}格，退{{ to }}
  stops: 必须停{{ at }}
  goes: 走{{ to }}
  goes_back: 退回{{ to }}
  right: 答对了
  wrong: 答错了
  draws: 抽一张卡
  pays: 支付{{ amount }}
  pays_player: 付给对方{{ amount }}
  takes: 领取{{ amount }}
  takes_joker: 拿一张加速卡
  misses: 暂停{{ "一" if n == 1 else n }}回合
  again: 可以再掷{{ "一" if n == 1 else n }}次
  caught: 被困住了
  freed: 脱困了
  lap: 走完了一圈
  wins: 赢得游戏
  has_pawn: 有一枚棋子{{ at }}
  steps: 让棋子{{ "后退" if back else "前进" }}{{ n }}格
  bounces_home: 先前进{{ forth }}格走到尽头，再后退{{ back }}格
  brings_out: 让一枚棋子出发，来{{ to }}
  turns_off: '{{ at }}{{ "选择" if choice else "必须" }}拐进“{{ name }}”'
  straight_on: '{{ at }}选择直走'
  accepts: 选择使用这条规则
  declines: 选择放弃“{{ what }}”
  back_past_fork: 沿岔路后退{{ n }}格，经过{{ at.removeprefix("在") }}的岔路口，退{{ to }}
  bets: '{{ at }}押上{{ amount }}'
  pays_fee: 另付{{ amount }}作手续费
  in_all: 一共前进{{ n }}格，来{{ to }}
other:
  subject: 另一位玩家{{ "（" ~ side[2:-1] ~ "）" if side }}{{ what }}。
  stands: '{{ at }}'
  stuck: 被困{{ at }}
  bet: 在{{ say("rules.paths.square", n=n) }}押了注
  goes: 走{{ to }}
  goes_back: 退回{{ to }}
  pays: 支付{{ amount }}
  pays_player: 付给你{{ amount }}
  misses: 暂停{{ "一" if n == 1 else n }}回合
  freed: 获救
  has_pawn: 有一枚棋子{{ at }}
aside:
  overshoot: 这样会走过头，所以你留{{ at }}。
  blocked: 要去的格子上已有棋子，所以你留{{ at }}。
  once: 这次走棋已经到过这里，所以你留{{ at }}。
  same_place: 你的{{ say("rules.paths.square", n=n) }}就是对方的{{ say("rules.paths.square", n=theirs) }}。
  idle: 这一次，{{ say("rules.paths.square", n=n) }}不生效。
  waits: 你留在原地，因为{{ who or "其他路线的玩家" }}停在这里时要向你交过路费。
  ahead: 你前方{{ n }}格处有{{ "你自己的另一枚棋子" if own else "别人的一枚棋子" if pawns == 1 else "同一位对手的" ~ pawns ~ "枚棋子" }}。
  from_home: 你的棋子离{{ "最后一格" if squares else "终点" }}还有{{ n }}步。
  home: 这枚棋子到达了终点。
  their_pawn: 对方的棋子移{{ to }}。
  captured: 那里的棋子被你撞回它的起点。
  other_pawn: 如果有别的棋子能走，就必须改走别的棋子。
  idle_here: 这一次，那一格不生效。
  cannot_overshoot: 这样会走过头，所以这枚棋子不能走。
  cannot_blocked: 那一格已被占，所以你的棋子不能走。
  cannot_own: 不能停在自己的棋子所在的格子。
  cannot_protected: 对方的棋子在那里受保护，所以你的棋子不能走。
  cannot_blockade: 你的棋子既不能停在路障上，也不能越过它。
first_on: 在自己的起步格
first_to: 到自己的起步格
shown_on: 在图中所示的格子
shown_to: 到图中所示的格子
