# Model-written.
language: zh
texts:
  Out with a 6 and once round the cross, without being caught.: 掷出6就出发，绕十字走一圈，小心别被撞回去。
  Ludo: 十字飞行棋
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    庙会开场啦！带上你的四个小伙伴绕着摊位逛一圈，留神后面有谁追上来。
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    掷出6总能再掷一次，即使没有棋子能走，也不限连续的次数。
  No square of the ring is safe, not even the one in your own colour.: 环道上没有安全格，自己颜色的那一格也不例外。
