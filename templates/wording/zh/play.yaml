sentence: '{{ who or "" }}{{ what }}'
player: '{{ n }}号玩家{{ "（" ~ side ~ "）" if side }}'
square:
  'on': 在{{ say("rules.paths.square", n=n) }}{{ "（" ~ name ~ "）" if name }}
  to: 到{{ say("rules.paths.square", n=n) }}{{ "（" ~ name ~ "）" if name }}
  past: '{{ say("rules.paths.square", n=n) }}{{ "（" ~ name ~ "）" if name }}'
start:
  'on': 在起点
  to: 到起点
missed: '{{ place }}暂停一回合。'
held: 仍被困{{ place }}。
laid_joker: 打出一张{{ n }}格的加速卡。
threw: 掷出{{ throw }}{{ "，合计" ~ total if total }}。
stayed:
  held: 仍被困{{ place }}。
  enter: 要掷出别的点数才能离开起点。
  overshoot: 会走过头，只好留{{ place }}。
  blocked: 要去的格子已被占，只好留{{ place }}。
  zero: 留{{ place }}。
  once: 这次走棋已经到过这里，所以留{{ place }}。
  no_leader: 前面没有人可以换位。
  own: 要去的格子上有自己的棋子，只好留{{ place }}。
  protected: 要去的格子上有受保护的棋子，只好留{{ place }}。
  blockade: 被路障挡住，只好留{{ place }}。
  no_move: 没有棋子能走。
walked:
  forward: 前进{{ n }}格，来{{ to }}。
  back: 后退{{ n }}格，退{{ to }}。
  bounced: 走过了头，往回退{{ to }}。
  stopped: 来{{ to }}，必须在这里停下。
jumped: '{{ {"on": "前进", "back": "退回", "to": "直接走"}[way] }}{{ to }}。'
passed: 途经{{ place }}。
answered: 答{{ "对" if right else "错" }}了。
drew: 抽到一张“{{ deck }}”卡{{ "（" ~ text ~ "）" if text }}。
took: 从{{ "奖池" if pot else "公共区" if supply else "银行" }}领取{{ amount }}。
paid: >-
  {{ "付给" ~ other if other else "往奖池里放" if pot else "交到公共区" if supply else "付给银行" }}{{ amount }}{{ "，再也没有了" if short }}。
cannot_pay: 已经没有可付的了。
got_joker: 拿到一张{{ n }}格的加速卡。
must_miss: 要暂停{{ "一" if n == 1 else n }}回合。
earned_throws: 可以再掷{{ "一" if n == 1 else "两" if n == 2 else n }}次。
caught: 被困住了。
freed:
  rescue: 获救了。
  throw: 脱困了。
  turns: 等够了回合，脱困了。
met: 遇到{{ others | all }}。
put: '{{ "被换" if swap else "被移" }}{{ to }}。'
bet:
  laid: 在{{ say("rules.paths.square", n=n) }}押注。
  home: 收回{{ say("rules.paths.square", n=n) }}的押注。
  hit: 停在了{{ other }}押注的格子上。
lapped: 走完第{{ n }}圈。
won: 获胜！
replaced:
  first_throw: 第一次就掷出了特殊点数！
  from_start: 在起点掷出了特殊点数！
  in_a_row: 连续的次数太多了！
stalemate:
  release: 所有人都被困住了，于是大家一起脱困。
  draw: 所有人都被困住了，这一局算平局。
  wait: 所有人都被困住了，谁也无法再走。
endless: 这一步永远走不完：总是回到{{ say("rules.paths.square", n=numbers | numbers) }}。
picked: '{{ "选择走" if choice else "只能走" }}{{ place }}的棋子。'
turned_off: '{{ place }}{{ "选择" if choice else "必须" }}拐进“{{ name }}”。'
straight_on: '{{ place }}选择直走。'
offer:
  taken: 选择“{{ what }}”。
  declined: 放弃“{{ what }}”。
  too_dear: 付不起，不能选择“{{ what }}”。
tries_again: 还可以再试{{ n }}次。
came_home: 已有{{ n }}枚棋子到达终点（共{{ all }}枚）。
put_pawn: '{{ place }}的棋子被移{{ to }}。'
caught_pawn: 有一枚棋子被困{{ place }}。
freed_pawn: '{{ place }}的棋子脱困了。'
own_numbers: 每位玩家都从自己的起点开始数格子。
badge: 获得“{{ topic }}”徽章。
