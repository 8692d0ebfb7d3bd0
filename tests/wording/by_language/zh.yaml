names: [Chinese, 中文, 简体中文, zh-CN]
plurals: ['0 1 2 21 101 1.5']
of_dice: 掷|骰
"7:45": 7:45 (七点四十五分)
like_rules: {后退三格: "move: -3", 前进2步: "move: 2", 暂停两回合: "miss_turns: 2"}
amounts:
  "coin: 5": {1: 1枚硬币, 3: 3枚硬币}
  "star: 5": {2: 2颗星星}
  "fish: 5": {2: 2条鱼}
  "x: {name: {zh: 小红花}}": {1: 1朵小红花, 3: 3朵小红花}
  "x: {name: {zh: 气球}}": {3: 3个气球}
  "acorn: 5": {1: 1 acorn, 3: 3 acorns}
