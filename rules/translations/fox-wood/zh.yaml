# Model-written.
language: zh
texts:
  Fox Wood: 狐狸林
  Fox: 狐狸
  Two eyes gleam in the ferns. Run!: 草丛里闪着两只眼睛。快跑！
  Marsh: 沼泽
  Mud: 泥坑
  Squelch! Both feet are stuck.: 扑哧！两只脚都陷进去了。
  Tailwind: 顺风
  Spread your wings!: 张开翅膀飞吧！
  Owl: 猫头鹰
  The owl knows the way, and gladly tells you.: 猫头鹰认得路，很乐意为你指点。
  Nap: 打盹
  So nearly home, and so very tired.: 眼看就到家了，可实在太困啦。
  Home: 家
  A race with forks, by the safe road or the risky short cut.: 一场有岔路的比赛：走安全的大路，还是冒险抄近路？
  Fox Wood (title): 狐狸林
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    天快黑了，大白鹅得赶紧回家。大路那么远，谁敢从林子里穿过去？
