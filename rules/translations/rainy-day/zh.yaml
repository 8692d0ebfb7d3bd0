# Model-written.
language: zh
texts:
  Cloud: 乌云
  Sunshine: 阳光
  The sun peeps out and chases the cloud away.: 太阳露出笑脸，把乌云赶跑了。
  Apple: 苹果
  One bite, and your little legs run twice as fast.: 咬上一口，小短腿跑得飞快。
  Burrow: 刺猬窝
  A game won together, with a colour die and a rain cloud to beat.: 合作游戏：掷颜色骰子，一起跑赢乌云。
  Home Before the Rain: 下雨啦，快回家
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    小刺猬们正在草地上玩，一大片乌云飘了过来。它们能赶在下雨前全都回到家吗？
