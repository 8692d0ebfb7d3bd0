brief:
  pay: 付{{ amount }}
  gain: 得{{ amount }}
  take_pot: 拿走奖池
  gain_joker: 得{{ "一" if n == 1 else n }}张加速卡
  miss_turns: 暂停{{ "一" if n == 1 else n }}回合
  roll_again: 再掷{{ "一" if n == 1 else "两" if n == 2 else n }}次
  if_alone: 没有别人时{{ what }}
  may_bet: 可押注
  may_take_bets: 可收回押注
  go_to: 直达{{ say("rules.paths.square", n=n) }}
  go_on: 跳到{{ say("rules.paths.square", n=n) }}
  go_back: 退回{{ say("rules.paths.square", n=n) }}
  go_start: 回到起点
  go_next: 跳到下一个同类格
  jumps: '{{ "向前跳" if forward else "往回退" }}'
  forward: 前进{{ n }}格
  back: 后退{{ n }}格
  again_forward: 再前进相同格数
  again_onward: 再走相同格数
  again_backward: 后退相同格数
  ask: >-
    {% if right or wrong %}{{ ["答对：" ~ right if right, "答错：" ~ wrong if wrong] | select | join("；") }}{% else %}回答问题{%
    endif %}
  draw: 抽一张卡
  swap: 与领先者换位
  trap_rescue: 等待救援
  trap_turns: 被困{{ n }}回合
  trap_throw: 掷出{{ throw }}才能离开
  trap_for_good: 再也不能离开
  stop: 到此必停
  passing: 经过时：{{ what }}
  see_rules: 见规则
  go_first: 前往起步格
  go_home: 直达终点
  offer: 可选：{{ what }}
  trap_either: 掷出{{ throw }}或等{{ n }}回合
  badge: 得该主题徽章
do:
  pay: '{{ "往奖池里放" if pot else "支付" }}{{ amount }}'
  gain: 从{{ "公共区" if supply else "银行" }}领取{{ amount }}
  take_pot: 拿走奖池里的全部奖励
  gain_joker: 从加速卡堆顶拿{{ "一" if n == 1 else n }}张加速卡
  miss_turns: 暂停{{ "一" if n == 1 else n }}回合
  roll_again: 再掷{{ "一" if n == 1 else "两" if n == 2 else n }}次
  go_to: 直接走到{{ say("rules.paths.square", n=n) }}
  go_on: 前进到{{ say("rules.paths.square", n=n) }}
  go_back: 退回{{ say("rules.paths.square", n=n) }}
  go_start: 回到起点
  go_next: 前进到下一个{{ "“" ~ name ~ "”格" if name else "同类格" }}
  forward: 前进{{ n }}格
  back: 后退{{ n }}格
  again_forward: 按刚才掷出的点数{{ "（再加上加速卡的格数）" if jokers }}再前进一次
  again_onward: 按刚才掷出的点数{{ "（再加上加速卡的格数）" if jokers }}再走一次
  again_backward: 按刚才掷出的点数{{ "（再加上加速卡的格数）" if jokers }}后退
  ask: 回答问题卡上的一道题
  draw: 抽一张“{{ deck }}”卡
  swap: 与{{ "同一路线上" if tracks }}领先的玩家交换位置
  go_first: 走到自己的起步格
  go_home: 直达终点
  badge: 获得这个主题的徽章
  ask_topic: 回答一道“{{ topic }}”类的问题
sentence: '{{ what }}。'
nothing: 没有任何效果。
landing: 停在这里时，
passing: 经过这里时，
if_alone: 如果这里没有别人，
sent_by: '{{ "但" if instead }}如果你是从{{ say("rules.paths.square", n=n) }}被送到这里的，{{ "则改为：" if other }}'
ask:
  right: 答对：
  wrong: 答错：
stop: 前进途中走到这里必须停下，剩余步数作废。{{ "只有直接跳到别处时才能越过这一格。" if jumps }}
jumps: '{{ "前进到" if forward else "退回" }}对应的格子：{{ pairs | join("，") }}。'
after_last: 如果停在{{ say("rules.paths.square", n=origin) }}，就前进到{{ say("rules.paths.square", n=n) }}{{ "，赢得游戏" if wins }}。
chain_never: 新到的格子不生效。
keeps_back: 若是后退到此，就继续后退。
may_take_bets: 你可以免费收回自己的任意押注。
may_bet:
  free: 你可以押注，不收手续费。
  fee: 你可以押注，每注另付{{ fee }}作手续费。
  some_free: 你可以押注：每次来到这里，{{ "前" ~ n ~ "注" if n > 1 else "第一注" }}免手续费，之后每注另付{{ fee }}。
trap:
  until: 你被困住了，直到{{ ways | join("，或者") }}才能离开。
  until_several: 这枚棋子被困住了，直到{{ ways | join("，或者") }}，才能离开。你的其他棋子照常走。
  by_rescue: 另一位玩家停在这里
  by_rescue_several: 另一枚棋子停在这里
  by_throw: 你掷出{{ throw }}
  by_turns: 等满{{ n }}回合
  for_good: 你被困住了，再也不能离开。
  for_good_several: 这枚棋子被困住了，再也不能离开。
  trying: 每回合可以试一次，成功后就按这次的结果走棋。
  trying_several: 掷出所需的结果后，要用它来走这枚棋子，才算脱困。
  rescued_stays: 获救后{{ "支付" ~ fee if fee }}，下一回合从这里继续走。
  rescued_swaps: 获救后{{ "支付" ~ fee if fee }}，移到救援者这次出发的格子，该格不生效。
  rescuer_free: 救援者不会被困，其他人停在这里都会被困。
  rescuer_held: 救你的人会代替你被困在这里。
  rescuer_held_several: 来救它的棋子会代替它被困在这里。
  own_track: 只有同一路线上的玩家才能救你。
  by_own_pawn: 你的另一枚棋子停在这里
swapping: '{{ "被困的棋子不算在内。" if traps }}如果前面没有人，就留在原地。换位后，双方新到的格子都不生效。'
anyway: 无论有没有别人，都要：
see_bets: 在这里如何押注，见“{{ heading }}”。
leader:
  laps: 连同圈数在内，走得最远的就是领先者。换位时圈数也一起交换。
  number: 所在格子编号最大的就是领先者。
  tie: 如果几人并列领先，选最先轮到的那一位。
  paths: 岔路上的棋子离汇合处还有几步，就与主路上离汇合处同样远的格子算作并列。
  rivals: 只比较其他玩家的棋子，已到终点的不算。
never: 在本游戏中，这一格不会生效。
next_straight: 沿着当前的路一直往前找，不拐进别的路。
offer:
  sentence: 你可以选择{{ what }}。
  free: 你也可以放弃。
  whole: 要么全部执行，要么全部放弃。
  price: 必须付得起全额才能选择。
  toll: 也可以留下来等：{{ who or "其他路线的玩家" }}停到这一格，就要向你交过路费。
  all_throws: 要么掷满{{ "一" if n == 1 else "两" if n == 2 else n }}次，要么一次也不掷。
  toll_first: 已经在这里的人，无论你是否留下都要交。
