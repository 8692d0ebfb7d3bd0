sheet: 游戏规则
sheet_page: 游戏规则（第{{ n }}页，共{{ pages }}页）
label: '{{ words }}：'
board: 棋盘
badge:
  players: '{{ n }}人'
  ages: '{{ n }}岁'
  ages_from: '{{ n }}岁以上'
  minutes: '{{ "约" if about }}{{ n }}分钟'
heading:
  needs: 游戏配件
  setup: 游戏准备
  turn: 轮到你时
  in_order: 每掷一次，依次进行
  throws: 特殊点数
  squares: 特殊格
  jokers: 加速卡
  bets: 押注
  cards: 卡片
  questions: 问答
  crossings: 路线交会处
  win: 获胜条件
  mixes: 怎样搭配才公平？
  rulings: 规则约定
  changes: 有哪些不同
  everyone: 通用规则
  for: '{{ who }}的玩法'
  way: 行进路线
  paths: 岔路
  obstacles: 遇到其他棋子
setup:
  tracks: >-
    {{ "商量好各自走哪条路线。" if free }}{% for track, who in sides %}{{ who }}走{{ track if track.endswith("路线") else "“" ~ track
    ~ "”" }}。{% endfor %}
  pieces: 铺开棋盘。每人选一枚棋子，放在{{ "起点，也就是第1格" if start else "第1格前的起点" }}。
  pieces_several: 铺开棋盘。每人拿{{ n }}枚同样的棋子，放在{{ "起点，也就是第1格" if start else "第1格前的起点" }}。
  counters: 每人拿{{ stock | all }}，其余的放入{{ "公共区" if supply else "银行" }}。
  bank: 把所有{{ names | all }}放在棋盘旁边，作为{{ "公共区" if supply else "银行" }}。
  pot: 留出一块地方作奖池，开始时奖池是空的。
  jokers: 每人拿{{ n }}张加速卡（{{ values }}）。
  markers: 拿取与自己棋子相配的押注标记。
  each_of: 数值为{{ values | all }}的各{{ n }}张
  worth: 数值为{{ values | all }}
  pile: '{% if rising %}把{{ n }}张加速卡（{{ values }}）叠成一堆，数值小的放在上面。{% else %}把加速卡叠成一堆，从上到下依次是：{{ values }}。{% endif %}'
  cards: 把{{ "卡片" if piles == 1 else "每堆卡片分别" }}洗匀，背面朝上放好。
  first: >-
    {{ {"youngest": "年龄最小的玩家先走", "oldest": "年龄最大的玩家先走", "anyone": "商量好由谁先走"}[who] }}，然后{{ "两人" if two else "按顺时针方向"
    }}轮流进行。
  track: 这条路线叫“{{ name }}”。
  empty_pile: 留出放加速卡堆的地方，开始时那里没有卡。
  colors: 铺开棋盘。每人选一种颜色，把{{ "棋子" if n == 1 else n ~ "枚棋子" }}放在{{ "棋盘一角" if ring }}同色的起点上。
  opposite: 两人玩时，选斜对着的两个角。
  neighbours: 三人或更多人玩时，如有空位，留在先走的玩家右侧。
  played_by: 本游戏适合{{ who }}。
  played_by_one: 每位玩家都扮演“{{ who }}”。
  badges: 把徽章放在棋盘旁边。
  topics: 把问题卡按主题分堆，分别洗匀，{{ "问题朝上" if face_up else "背面朝上" }}放好。
  other_cards: 其他卡片也按种类分别洗匀，背面朝上放好。
  keeper: 推选一人保管答案。答案背面朝上放好，答完题才能看。
  pile_top: 卡堆正面朝上，每次拿最上面的一张。
turn:
  joker: 你可以先打出一张加速卡。
  throw: 掷{{ dice }}，按{{ "掷出的点数" if n == 1 else "点数之和" }}{{ "（再加上加速卡的格数）" if jokers }}前进。
  throw_several: 掷{{ dice }}，选自己的一枚棋子，按{{ "掷出的点数" if n == 1 else "点数之和" }}{{ "（再加上加速卡的格数）" if jokers }}前进。
  dice_from: 从{{ say("rules.paths.square", n=n) }}起，改掷{{ dice }}。
  ring: 走过{{ say("rules.paths.square", n=n) }}后，又从第1格接着走。
  enter: 掷出{{ throw }}才能离开起点。
  enter_several: 掷出{{ throw }}才能让一枚棋子从起点出发。
  passing: 经过{{ place }}时，
  square: 停在特殊格{{ "（" ~ names | any ~ "）" if names }}时，按该格的规则执行。
  chain: 如果因此来到另一个特殊格，也照样执行。
  chain_never: 如果因此来到另一个特殊格，就不再执行那一格的规则。
  once: 但在一次走棋中第二次停在同一格时，就留在那里，不再执行。
  floor: 后退时最多退到起点。
  bet_hit: 停在别人押注的格子上时，付给对方{{ amount }}。
  crossing: 遇到其他路线的棋子时，见“{{ heading }}”。
  extra: 如果得到了再掷的机会，现在就用。
  places: >-
    {% for place in places %}{{ "或" if place != places | first }}{{ say("rules.paths.square", n=place) }}{% endfor %}
  see_square: 按该格的规则执行。
  not_passing: '{{ ["从该格出发", "直接跳过该格" if jumps, "后退时路过" if back] | select | any }}不算经过。'
  toll: >-
    在“{{ name }}”格遇到{{ other or who or "其他路线的玩家" }}时，{% if they %}那里的每{{ "个" ~ other if other else "位这样的玩家" }}都要{{ they
    }}。{% if mover %}你则要{{ mover }}。{% endif %}{% else %}你要{{ mover }}。{% endif %}谁先到都一样。
  betting: 如果这次可以押注，现在进行（见“{{ heading }}”）。
  spin: 转动{{ spinner }}，按{{ "转到的数字" if n == 1 else "数字之和" }}{{ "（再加上加速卡的格数）" if jokers }}前进。
  spin_several: 转动{{ spinner }}，选自己的一枚棋子，按{{ "转到的数字" if n == 1 else "数字之和" }}{{ "（再加上加速卡的格数）" if jokers }}前进。
  spin_from: 从{{ say("rules.paths.square", n=n) }}起，改为转动{{ spinner }}。
  spin_is_throw: 转一次转盘也算掷一次。
  zero: 结果是0时留在原地，所在的格子不生效。
  zero_several: 结果是0时，所有棋子都不动。
  enter_usual: 然后按这次的结果照常走棋。
  enter_mixed: 然后按这次的结果照常走棋，“{{ heading }}”中另有规定的除外。
  enter_special: 接下来怎么走，见“{{ heading }}”。
  acts_again: 如果走完又回到这次出发的格子，该格再次生效。
  extra_add_up: 机会可以累加。
  extra_more: 再掷时还可能得到新的机会。
  extra_lost: 一旦{{ ["被困" if stuck, "被罚暂停" if miss] | select | any }}，剩下的机会作废。
  extra_lost_several: 一旦{{ ["未到终点的棋子全部被困" if stuck, "你被罚暂停" if miss] | select | any }}，剩下的机会作废。
  fork: 在岔路口，{{ "你可以选择走哪条路" if choice else "有时必须拐进岔路" }}（见“{{ heading }}”）。
  must_move: 走哪一枚由你决定，但只要有棋子能走就必须走；都不能走时，这次就不走。
  enter_first: 把棋子放到自己的起步格，这一步就算走完。
  enter_or_move: 你也可以用这个点数改走别的棋子。
  enter_any: 从起点出发不需要特定的点数，路线的第一格算一步。
  tries: 回合开始时如果还在起点，最多可以掷{{ n }}次来争取出发。
  tries_several: 回合开始时如果你的棋子全在起点或终点，最多可以掷{{ n }}次，直到能走为止。
  pawn_or_player: 移动的效果只针对刚走的那枚棋子；暂停等其他效果则针对玩家本人。
  pyramids: 朝上的尖角带有标记的，每个算1点。
  extra_binding: 一旦决定再掷，就不能反悔。
  enter_lands: 这也算停在该格。
meet:
  share: 同一格可以停任意多枚棋子。
  block: 如果要停的格子上已有{{ "同一路线上" if tracks }}别人的棋子，就留在原地，当作没有走过。
  block_several: 不能停在{{ "同一路线上" if tracks }}别人的棋子所在的格子。
  swap: 如果最后停下的格子上有{{ "同一路线上" if tracks }}别人的棋子，就把它移到你这次出发的那一格。
  swap_several: 如果最后停下的格子上有{{ "同一路线上" if tracks }}别人的棋子，就把它移到你这枚棋子原来的那一格。
  bump: 如果最后停下的格子上有{{ "同一路线上" if tracks }}别人的棋子，就把它撞回起点。
  bump_several: 如果最后停下的格子上有{{ "同一路线上" if tracks }}别人的棋子，就把它撞回起点，那枚棋子必须重新出发。
  penalty: >-
    如果停下的格子上有{{ "其他" ~ who if who else "同一路线的其他玩家" if tracks else "其他玩家" }}，{% if they %}他们每人都要{{ they }}。{% if mover
    %}你则要{{ mover }}。{% endif %}{% else %}你要{{ mover }}。{% endif %}
  sets_off_nothing: 这样被移走的棋子，不执行新到那一格的规则。
  safe: '{{ (places | all) ~ "可以停多枚棋子" if block else (places | any) ~ "相遇时除外" }}。'
  on_start: 在起点
  on_squares: >-
    {% set two = (squares | string).partition(")和") %}在{% if n > 1 and two[2] %}{{ say("rules.paths.square", n=two[0] ~
    ")") }}和{{ say("rules.paths.square", n=two[2]) }}{% else %}{{ say("rules.paths.square", n=squares) }}{% endif %}
  start_too: 在起点也是如此。
  last: 先执行特殊格的规则，本条只看最终停下的那一格。
  share_otherwise: 只要规则没有禁止，几枚棋子可以停在同一格。
  each_pawn: 那里每有一枚别人的棋子，就执行一次。
  safe_pawn: 棋子{{ places | all }}是安全的：别的棋子可以停在一起，互不影响。
  on_own_first: 在自己的起步格
  on_any_first: 在任何颜色的起步格
  on_named: 在{{ "任何一个" if n > 1 }}公共的“{{ name }}”格
  on_its_way: '{{ place }}（按自己的路线数）'
  swap_ahead: 即使那一格在更前面，也照样移过去。
suffers:
  pay_they: 付给你{{ amount }}
  pay_mover: 付给那里的每位玩家{{ amount }}
  pay_toll: 付给遇到的{{ other or "玩家" }}{{ amount }}
  miss_turns: 暂停{{ "一" if n == 1 else n }}回合
  back: 后退{{ n }}格
  go_start: 回到起点
  go_to: 移到{{ say("rules.paths.square", n=n) }}
crossing:
  intro: 这些格子是共用的，但每人始终沿自己的路线走。
  at: '{{ track }}：{{ say("rules.paths.square", n=numbers | numbers) }}。'
  safe: 这里很安全，棋子相遇时互不影响。
  meet: '{{ sides | all or "不同路线的棋子" }}在这里相遇时，不分先来后到。'
  toll: '{{ side }}{{ what }}。'
  payee: 同时遇到几个人时只付给一人：付给刚到的那位，否则付给最先轮到的那位。
  stuck: 即使棋子被困在这里也照样执行{{ "；被移走的棋子就此脱困" if moves }}。
throws:
  first_throw: 如果开局第一次就掷出{{ throw }}，
  from_start: 如果在起点掷出{{ throw }}，
  from_start_several: 如果掷出{{ throw }}并用来走起点上的棋子，
  no_move: 你的棋子不动。
  after: 如果掷出{{ throw }}，先照常走棋，走完后，
  in_a_row: 如果在一个回合内连续{{ say("terms.times", n=n) }}掷出{{ throw }}，最后一次不走棋，改为：
  turn_ends: 你的回合随即结束。
  unmoved: 即使棋子不能走，这条规则也有效。
  unmoved_several: 即使没有棋子能走，这条规则也有效。
  stuck: 如果走完后被困，这个点数就不再有其他效果。
  stuck_several: 如果未到终点的棋子全部被困，这个点数就不再有其他效果。
  first_opening: 同时符合几条开局规则时，只执行最前面的一条。
  first_match: 同时符合几条写有“先照常走棋”的规则时，只执行最前面的一条。
  instead: 这次不再按点数走棋。
  which_pawn: 从能这样走的棋子中任选一枚。
  declined: 如果放弃，就照常走棋。
  two_offers: 如果所停的格子也有可选效果，可以任选其一，也可以都要或都不要。
  plain_targets: 以其他方式停在{{ say("rules.paths.square", n=numbers | any) }}时，没有特殊效果。
squares:
  tasks: 按格子上写的去做，棋子留在原地。
  written: 写有文字的格子
  named: 沿途地点
  places: '{{ places | all }}：没有特殊规则。'
jokers: >-
  加速卡能帮你追上别人或越过障碍。每次掷之前最多打出一张，卡上是几就多走几格。用过的加速卡{{ "放回卡堆底部" if pile else "不能再用" }}。{{ "卡堆空了，就暂时拿不到加速卡。" if refills }}
bets:
  place: 把{{ stake }}和自己的一个标记放在自己路线的普通格上，格上有棋子也可以，但不能放{{ places | any }}。每格只能押一注。
  collect: 每当{{ "同一路线上" if tracks }}其他玩家自己走棋后停在那里，就要付给你{{ amount }}，你的押注仍留在原处。
  not_counted: 判定胜负时，押在棋盘上的不算在内。
  need_two: 至少有两{{ "个" ~ who if who else "位玩家走这条路线" }}时才能押注。
  home: 拿回自己的标记和{{ stake }}。要先收回，再押新注。
  label_place: 怎样押注：
  label_collect: 怎样获利：
  label_home: 收回押注：
  fee: 有些押注要另付手续费，放入{{ "奖池" if pot else "公共区" if supply else "银行" }}。押注和手续费都付得起才能押。
  label_fee: 手续费：
  label_when: 何时押注：
  landing: 停在{{ place }}时，
  when_told: 只有卡片或其他规则允许时才能押注。
cards:
  question_cards: 问题卡
  questions: 由另一位玩家拿起最上面的卡片读题，保管答案的人判断对错。然后把卡片放回卡堆底部。{{ "除非规则另有说明，无论答对答错，棋子都留在原地。" if bare }}
  question_squares: 棋盘上的题目
  in_squares: 停在有题目的格子上时，大声说出答案。大家一起核对，由保管答案的人最后判定。无论答对答错，棋子都留在原地。
  deck: 抽最上面的一张，按卡上写的去做，再把它洗回卡堆。
  blank: 没有效果
  kinds: 共{{ n }}张：{{ kinds | join("；") }}。
  words: 按卡上写的去做
  only_words: 棋子留在原地。
  any_topic: 没有指定主题时，可以任选一堆{{ "，但得不到徽章" if badges }}。
paying:
  bank: '{{ "除非规则写明付给谁，否则" if others else "需要支付时，" }}一律交到{{ "公共区" if supply else "银行" }}。'
  pot: '{{ "除非规则写明付给谁，否则" if others else "需要支付时，" }}一律放入奖池。'
  short: 自己不够付时，有多少付多少，然后继续游戏。
  endless: '{{ "公共区" if supply else "银行" }}的储备没有上限，不够时可以用豆子或纽扣代替。'
  no_score: '{{ names | all }}的多少不影响胜负。'
win:
  first: 最先到达{{ say("rules.paths.square", n=n) }}的玩家获胜。
  also: 最先到达{{ say("rules.paths.square", n=n) }}也算获胜。
  reach: 点数不必正好，超过也算到达。
  exact: 点数必须正好：如果会走过头，就留在原地。
  bounce: 点数必须正好：到达{{ say("rules.paths.square", n=n) }}后如果还有剩余步数，就要往回走。
  amount: 最先集满{{ amount }}的玩家立即获胜{{ "，即使是在别人的回合" if others }}。
  laps: 最先走完{{ n }}圈的玩家获胜。
  laps_several: 最先让自己的每枚棋子都走完{{ n }}圈的玩家获胜。走完的棋子算到达终点，移出路线。
  lap: 绕行一周，到达或经过{{ say("rules.paths.square", n=n) }}，就算走完一圈。{% if markers %}每走完一圈，拿一个计圈标记。{% endif %}
  pot: 奖池归获胜者所有。
  stalemate_release: 如果所有人都被困住，没人能来救援，大家就一起脱困，无须支付。
  stalemate_draw: 如果所有人都被困住，没人能来救援，这一局就算平局。
  stalemate_wait: 如果所有人都被困住，没人能来救援，游戏就无法继续。
  bounce_acts: 最后停下的格子照常生效。
  put: 棋子因相遇而被移到{{ say("rules.paths.square", n=n) }}，同样算获胜。
  put_several: 棋子因相遇而被移到{{ say("rules.paths.square", n=n) }}，同样算到达终点。
  home: 最先把{{ "棋子" if n == 1 else "两枚棋子全部" if n == 2 else n ~ "枚棋子全部" }}送到终点的玩家{{ "也算" if also }}获胜。
  home_is: 终点是{{ say("rules.paths.square", n=n) }}。
  stays_home: 到达终点的棋子不再离开。
  home_reach: 进终点时点数不必正好。
  home_exact: 进终点时点数必须正好：会走过头的棋子不能走。
  home_bounce: 进终点时点数必须正好：走到尽头后如果还有剩余步数，就要往回走。
  topics: 最先集齐{{ "一" if n == 1 else "两" if n == 2 else n }}枚徽章的玩家立即获胜。
  topics_are: 需要的徽章是{{ topics | all }}，每种只能拿一枚。
time:
  label: 时间到！
  round: '{{ n }}分钟后，把当前这一轮走完，让每个人的回合数相同。'
  furthest: 走得最远的玩家获胜。
  nearest: 离终点最近的玩家获胜。
  most: '{{ name }}最多的玩家获胜。'
  laps: 圈数最多的玩家获胜；圈数相同时，离走完下一圈最近的获胜。
  tie: 不分上下的玩家并列获胜。
  home: 到达终点的棋子最多的玩家获胜；数量相同时，剩余格数总和最少的获胜。
  badges: 徽章最多的玩家获胜。
mixes:
  some: '{{ mixes | any }}一起玩时，双方胜算大致相当。'
  all: >-
    无论怎样分配路线，各方胜算都大致相当{{
    "（不超过" ~ most ~ "人时）" if most }}。
  none: 走不同的路线时，会有一方占优势。想要公平，就让大家走同一条路线。
  equal: 想要公平，{{ sides[0] }}和{{ sides[1] }}的人数应当相同。
  table: '{{ "同样公平的搭配" if also else "公平的搭配" }}（{{ sides | join(" + ") }}）：{{ mixes | all }}。'
  others: 其他{{ "有些" if more }}搭配会让一方占优势。
rulings: 以下几点有不同的玩法，本游戏这样约定。
changes:
  intro: 这是{{ "原版游戏" if same else "《" ~ title ~ "》" }}的改编版。{{ "新增和修改的规则都已标出。" if marks }}
  players: 原版游戏适合{{ low ~ "–" if low < high }}{{ high }}人。
  length: 路线由{{ before }}格改为{{ n }}格。
  plain: '{{ say("rules.paths.square", n=numbers | numbers) }}（{{ name }}）现在是普通格。'
  gone: 不再适用：“{{ rule }}”
  new: 新增
  changed: 修改
  before: 原规则：{{ rule }}
joker_limits: '{{ "规则要求特定点数时，只看骰子，不算加速卡。" if named }}{{ "被困时不能使用加速卡。" if stuck }}'
laps:
  loses_lap: 如果退到{{ say("rules.paths.square", n=n) }}之前，就要减去一圈。
  put_loses_lap: 棋子被换到或退到{{ say("rules.paths.square", n=n) }}之前，要减去一圈。
  owes_lap: 如果没有圈数可减，下一次到达或经过{{ say("rules.paths.square", n=n) }}就不计圈。
  put_gains_lap: 棋子被向前换位或送出，到达或越过{{ say("rules.paths.square", n=n) }}时，加一圈，也可以因此获胜。
  jumps_back: 跳到编号更小的格子算后退，不算走完一圈。
  start_keeps_laps: 回到起点时，已完成的圈数保留。
way:
  ring: >-
    起点旁与你同色的那一格是你的起步格。从那里沿公共的环道顺时针走一圈，再{{ "沿自己颜色的通道走向终点" if lane else "进入自己的终点" }}。其他玩家不能进入你的{{ "通道" if lane else "终点"
    }}。
  stretches: 从起点出发，先走{{ stretches | join("，再走") }}，最后到达终点。只有在公共格上才会遇到其他玩家。
  own: '{{ n }}个专属格'
  shared: '{{ n }}个公共格'
  counting: 规则中格子的编号都按自己的路线数，起步格是第1格。
  home_squares: 路线的最后{{ n }}格是你的终点，每格只能停一枚棋子。棋子在那里还可以往前走，也可以互相超越。
  own_specials: 带有某位玩家标志的特殊格，只对这位玩家生效。
paths:
  by_choice: 在{{ fork }}，你可以选择是否拐进这条岔路，{{ "但只有走棋途中经过时才行" if passing else "走棋途中经过时也可以" }}。
  by_landing: 停在{{ fork }}后再往前走时，必须走这条岔路{{ "或" ~ others | any if others }}。只是经过则不能拐入。
  leads: 岔路共{{ n }}格，走完后再走一步就到{{ join }}。
  compared: 这比直走{{ "少" if shorter else "多" }}{{ n }}步。
  square: >-
    {% set parts = (n | string).partition(" (") %}{{ "第" ~ parts[0] ~ "格" if parts[0][:1].isdigit() else parts[0] }}{{
    "（" ~ parts[2][:-1] ~ "）" if parts[2] }}
  start: 起点
  back_on_path: 在岔路上后退时，沿岔路退到岔路口，再继续往后退。
  back_at_join: 后退时不能从汇合处退进岔路，即使你是从那条路来的。
  way_closed: 不能选择会走过终点的那条路。
  dice: 在岔路上，用与岔路口相同的骰子。
  choose_later: 如果正好停在岔路口，等下次掷完、要离开时再选路。
obstacles:
  label_own: 自己的棋子：
  label_blockade: 路障：
  label_protected: 保护格：
  label_passing: 超越：
  passing: 可以越过{{ "路障以外的" if blockade }}任何棋子，它所在的格子照常算一步。
  own_share: 同一格可以停任意多枚{{ "，终点的格子除外" if home }}。
  own_block: 不能停在自己的棋子所在的格子。只有起点{{ "和终点" if not home }}可以放多枚。
  blockade: 同一位玩家有{{ n }}枚或更多棋子停在同一格，就形成路障{{ "（起点除外）" if start }}。其他玩家既不能停入，也不能越过；路障的主人不受限制。
  protected: 棋子{{ places | all }}受到保护：其他玩家不能停到这枚棋子所在的格子。
  stay: 如果正好要停在那里，就留在原地不动。
