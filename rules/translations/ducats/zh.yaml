# Model-written.
language: zh
texts:
  adults: 大人
  adult: 大人
  children: 孩子
  child: 孩子
  Bank: 银行
  Crossing: 路口
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    大人和孩子各走一条路线，用加速卡、收过路费，还能押注。
  Ducats: 金币之路
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    大人骑马走大道，孩子熟门熟路抄小道。谁的钱袋会先装满呢？
  The board is our own. We also chose the die and the number of players.:
    棋盘由我们设计，骰子和人数也由我们选定。
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    年龄最小的先走，第1格和银行是安全格。被退回时经过银行，不能领钱。
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    金币一够数就立即获胜，在别人的回合也一样。公共区的金币没有上限；自己不够付时，有多少付多少。
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    加速卡的数值加在点数上，每掷一次限用一张。路口没有别人时，才能拿新的加速卡。
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    不论谁后到，过路费只付一次。只有孩子会被送回第1格，孩子再掷的机会可以累加。
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    孩子停在押注格上不用付钱，否则大人几乎总能赢。押中之后，押注仍留在棋盘上。
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    两条路线都是环形的，只用一颗骰子。加速卡的数值和每次行动的顺序也由我们选定。
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    押注只能放在普通格上，判定胜负时不算在内。到达或经过银行的那一次才能押注。
