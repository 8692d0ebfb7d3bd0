# Model-written.
language: zh
texts:
  Ladder: 梯子
  Snake: 蛇
  Up the ladders and down the snakes, to square 100.: 遇到梯子往上爬，遇到蛇就滑下来，看谁先到第100格。
  Snakes and Ladders: 蛇梯棋
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    到花园最高处的路可真长，一条条蛇又滑溜得很。
