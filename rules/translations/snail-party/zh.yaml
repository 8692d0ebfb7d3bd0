# Model-written.
language: zh
texts:
  Strawberry: 草莓
  Toadstool: 蘑菇
  Watering can: 洒水壶
  Sunflower: 向日葵
  Butterfly: 蝴蝶
  Hold on tight! The butterfly gives you a ride.: 抓紧啦！蝴蝶带你飞一程。
  Honey: 蜂蜜
  So sweet, and so sticky!: 甜甜的，黏黏的！
  Party: 派对
  A colour race with cards, for children who cannot count yet.: 翻卡片、认颜色，还不会数数也能玩。
  The Snails’ Party: 蜗牛的派对
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    花园那头摆好了蛋糕，每只蜗牛都收到了邀请。谁会第一个赶到，吹灭蜡烛呢？
