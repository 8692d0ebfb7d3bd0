sheet: 配件剪裁页
tip: 请用厚纸打印，或把本页贴在卡纸上。
cut: 剪
fold: 折
glue: 粘贴
spares: '{{ pieces }}（另附{{ n }}个备用）'
need:
  pawns: '{{ n }}枚棋子'
  pawns_each: 每人{{ n }}枚棋子
  pyramids: '{{ n }}颗四面骰子（带标记的尖角朝上算1点）'
  pawns_by_track: 每条路线{{ n }}枚棋子
  dice: '{{ n }}颗骰子'
  marked: '{{ dice }}（标有{{ faces }}）'
  spinners: '{{ n }}个转盘'
  spinner_for_die: '{{ dice }}（也可用转盘，另备铅笔和回形针）'
  spinner_with_clip: '{{ spinners }}（另备铅笔和回形针）'
  pictured: '{{ dice }}（带图案）'
  drawn: '{{ piles ~ "堆行动卡，每堆" ~ n ~ "张" if piles > 1 else n ~ "张行动卡" }}'
  flat_sticks: '{{ n }}根掷签'
  long_stick: '{{ n }}根滚签'
  rival: 1枚代表{{ name }}的棋子
  in_values: '{{ amount }}（面值为{{ values | all }}）'
  jokers: '{{ n }}张加速卡'
  bet_markers: 押注的玩家每人{{ n }}个押注标记
  lap_markers: '{{ n }}个计圈标记'
  question_cards: '{{ n }}张问题卡'
  deck: '{{ n }}张“{{ name }}”卡'
how:
  pawn: 棋子的做法
  cut: 沿实线剪下。
  fold: 沿虚线向后折。
  stand: 把两片底座叠起来粘牢。
  die: 沿外轮廓剪下，向后折好，把粘贴片粘在内侧。
  pyramid: 沿外轮廓剪下，把三个角向后折到一起，把粘贴片粘在内侧。掷出后，数一数有几个带标记的尖角朝上。也可以用硬币代替，正面算1点。
  spinner: 用铅笔尖把回形针固定在圆点上，轻轻一弹。停在线上就重转。
  flat_sticks: 把每张纸条对折，包住雪糕棍或硬纸条粘好。一起抛下，数一数有几根带标记的一面朝上。
  long_stick: 折成筒状，把粘贴片粘在内侧。滚动后，以朝上的一面为准。
cards:
  sheet: 卡片
  backs: 卡片背面
  question: 问题
answers:
  sheet: 答案
  by_card: 序号与卡片上的编号一致。请不要让玩家看到本页。
  by_square: 序号与格子的编号一致。请不要让玩家看到本页。
  left_over: 未印在棋盘上的题目
