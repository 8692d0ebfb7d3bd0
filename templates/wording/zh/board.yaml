name: 棋盘
start: 起点
home: 终点
players: '{{ least if least == most else least ~ "–" ~ most }}人'
ages: '{{ ages[:-1] ~ "岁以上" if (ages | string).endswith("+") else ages ~ "岁" }}'
laps: '{{ n }}圈'
goal: 先集满{{ amount }}者获胜
together: 齐心协力，共同获胜
all_topics: 先集齐{{ "一" if n == 1 else "两" if n == 2 else n }}枚徽章者获胜
legend:
  track_for: '{{ who }}专用'
  first_throw: 第一次掷
  from_start: 在起点时
  enter: 出发
  enter_brief: 掷出{{ throw }}才能离开起点
  toll: '{% if who %}遇到{{ who }}{% else %}在路口相遇{% endif %}'
  landed_on: '{% if tracks %}被同路线的人追上{% else %}被人追上{% endif %}'
  landing_on: '{% if tracks %}追上同路线的人{% else %}追上别人{% endif %}'
  pay_them: 付给对方{{ amount }}
  when_rescued: 获救后{{ what }}
  then: 然后{{ what }}
  rescue_swaps: 交换位置
  passing: 经过{{ name }}
  sent: 从{{ say("rules.paths.square", n=n) }}被送到{{ say("rules.paths.square", n=to) }}时
  nothing: 没有效果
  in_a_row: 连续{{ n }}次：{{ what }}
  no_effect: 不生效
  no_effect_brief: 新到的格子不生效
  safe: 安全格
  safe_brief: 在这里相遇，平安无事
  protected: 保护格
  protected_brief: 这里有人时，别人不能停入
  badge: 得该主题徽章
  dice: '{% if n %}从{{ say("rules.paths.square", n=n) }}起{% else %}从这里起{% endif %}'
  dice_brief: '{{ use }}'
  bet: 押注
  bet_brief: 谁停在你押注的格子，就付给你{{ amount }}
  bet_fee: '{% if free %}（{{ free }}注免手续费，之后每注{{ amount }}）{% else %}（手续费：{{ amount }}）{% endif %}'
  by_choice: 在{{ say("rules.paths.square", n=fork) }}可拐入：走{{ n }}步到{{ say("rules.paths.square", n=to) }}
  by_landing: 停在{{ say("rules.paths.square", n=fork) }}必须拐入：走{{ n }}步到{{ say("rules.paths.square", n=to) }}
  color: 颜色
  color_brief: 走到下一个同色格
  colors: '{{ "两个" if n == 2 else "多个" }}同色'
  colors_brief: '{{ "走到前方第二个同色格" if n == 2 else "有几个，就走到前方第几个同色格" }}'
  picture: 图案
  picture_brief: 走到有这个图案的格子，在身后也要去
  rival: 对手
  rival_brief: 它走一步，你不动
  head_start: 优先起点
  head_start_brief: >-
    {{ ((["年龄最小的玩家"] if youngest else []) + (["第" ~ (seats | all) ~ "位玩家"] if seats else [])) | all }}从这里出发
  marked: 有标记的格子
  by_choice_unnumbered: 在岔路口可以拐入
  by_landing_unnumbered: 停在岔路口就必须拐入
  offer: 可选
  offer_brief: 做不做由你决定
  more: 更多
  more_brief: 见规则
places:
  jokers: 加速卡
  pot: 奖池
  questions: 问题卡
