group: 第{{ n }}组
groups: 第{{ first }}–{{ last }}组
mark: '{{ n }}组'
version: '{{ letter }}卷'
set: '{{ letter }}套'
level: 难度：{{ name }}
card:
  answer_is: 答案：
  answer_to: 第{{ n }}题答案
key:
  by_card: 序号与卡片上的编号一致。
  by_square: 序号与格子的编号一致。
  keeper: 请一位同学保管这张纸，背面朝上放好，等别人答完再看。
sheet: 教师用页
sized: '{{ n }}个{{ size }}人小组'
figure:
  pupils: 名学生
  groups: 个小组
  sheets: 张纸
  minutes: 分钟（平均每局）
print:
  title: 打印
  one_sided: 将本文件按实际大小（100%）单面打印一份。连同本页共{{ n }}张。
  two_sided: 将本文件按实际大小（100%）双面打印一份（长边翻转）。连同本页共{{ n }}张。棋盘和配件的背面留空。
  collated: 各页按小组顺序打印。纸张、卡片和配件上都标有组号（1组、2组……），散落了也容易归位。
  answers: 本文件不含答案，请另行打印answers.pdf自用。
  shared_rules: 下一页是游戏规则，全班共用一份，可以朗读或张贴。
  group_keys: 每组的材料中都附有本组的答案。
  on_card: 答案印在卡片上，各组可以自行核对。answers.pdf是供教师查阅的答案汇总。
  on_back: 答案印在卡片背面。answers.pdf是供教师查阅的答案汇总。
cut:
  title: 裁剪
  shared: 配件页由几个小组合用，请先沿长线剪开再分发。
  pieces: 每个{{ size }}人小组需要{{ pieces | all }}。
  stack: 沿实线剪，沿虚线折。同类纸张的裁切位置相同，可以叠起来用裁纸刀一次裁好。
  tiles: 每张棋盘由{{ n }}张纸组成，需要裁边后拼贴。
  fold: 将卡片沿虚线对折，有字的一面朝外，再粘牢。
  own_cards: 本组那一套问题卡
bring:
  title: 准备
  tools: 每组一把剪刀、一支固体胶和一个信封。
  dice: 最好带上{{ n }}颗普通骰子，省去折纸骰子的时间。
  clips: 每个转盘配一支铅笔和一枚回形针。
play:
  title: 开始游戏
  groups: 把全班分成{{ groups | all }}。
  time: 每局约{{ n }}分钟，不含裁剪时间。
  limit: '{{ n }}分钟后宣布时间到，按游戏规则判定胜负。'
  versions: 题目有{{ n }}种顺序，各有对应的答案。请让相邻的小组使用不同的版本。
  orders: 题目有{{ n }}种顺序。请让相邻的小组使用不同的版本。
  levels: 各组题目难度不同，学生只会看到字母：{{ sets | join("、") }}。
table:
  set: 题组、难度
  group: 小组
  pupils: 人数
  version: 版本
  pages: 页码
  names: 姓名
checks:
  none: 由另一位玩家拿起最上面的卡片读题。你大声回答，大家评判是否过关。然后把卡片放回卡堆底部。
  card: 由另一位玩家拿起最上面的卡片读题，并对照卡片下方的小字核对你的答案。然后把卡片放回卡堆底部。
  back: 读出最上面那张卡片的问题，大声回答。然后翻面核对，再放回卡堆底部。
  spoken_squares: 停在有文字或图画的格子上时，围绕它说几句话，或按它的要求去做。其他人认真听，也可以帮忙。棋子留在原地。
  face_up: 把问题卡洗匀，问题朝上放好。
  stays: 除非规则另有说明，无论答对答错，棋子都留在原地。
  need_key: 1份答案
