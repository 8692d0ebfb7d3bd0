# Model-written.
language: zh
texts:
  The Quiz Trail: 森林问答之旅
  A race through the woods, where right answers take you further.: 穿越森林的比赛，答对越多，走得越远。
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    猫头鹰和狐狸守着林间小路，它们最爱出题考人。
  Owl: 猫头鹰
  Fox: 狐狸
  Wrong turning: 走错路
  How many legs does a spider have?: 蜘蛛有几条腿？
  Which planet is closest to the Sun?: 哪颗行星离太阳最近？
  Mercury: 水星
  Which is the largest ocean?: 世界上最大的洋是哪一个？
  The Pacific: 太平洋
  How many minutes are there in an hour and a half?: 一个半小时是多少分钟？
  What colour do you get by mixing blue and yellow paint?: 蓝色和黄色颜料混在一起，会变成什么颜色？
  Green: 绿色
  What hatches from a frog’s egg?: 青蛙的卵会孵出什么？
  A tadpole: 蝌蚪
  In which country are the pyramids of Giza?: 吉萨金字塔在哪个国家？
  Egypt: 埃及
  How many edges does a cube have?: 正方体有几条棱？
  Which organ pumps blood round your body?: 哪个器官把血液送往全身？
  The heart: 心脏
  At how many degrees Celsius does water freeze?: 水在多少摄氏度时结冰？
  0 °C: 0 °C
  Which is the tallest animal alive today?: 现在世界上最高的动物是什么？
  The giraffe: 长颈鹿
  What is the capital of Japan?: 日本的首都是哪座城市？
  Tokyo: 东京
  How many days are there in a leap year?: 公历的闰年有多少天？
  How many strings does a violin have?: 小提琴有几根弦？
  What does a camel store in its humps?: 骆驼的驼峰里储存着什么？
  Fat: 脂肪
  Which is the largest planet in our solar system?: 太阳系中最大的行星是哪一颗？
  Jupiter: 木星
  Which country has the kangaroo as its symbol?: 袋鼠是哪个国家的象征？
  Australia: 澳大利亚
  How many grams are there in half a kilogram?: 半千克是多少克？
  What sweet juice do bees collect from flowers?: 蜜蜂从花里采的甜汁叫什么？
  Nectar: 花蜜
  Who painted the Mona Lisa?: 《蒙娜丽莎》是谁画的？
  Leonardo da Vinci: 达·芬奇
  Does the sun rise in the east or in the west?: 太阳从东边还是西边升起？
  In the east: 东边
  Is a dolphin a fish or a mammal?: 海豚是鱼类还是哺乳动物？
  A mammal: 哺乳动物
  Which number is X in Roman numerals?: 罗马数字X表示几？
  Which mountain is the highest above sea level?: 世界上海拔最高的山峰是哪一座？
  Mount Everest: 珠穆朗玛峰
  Which gas in the air do our bodies need to breathe?: 我们呼吸时需要空气中的哪种气体？
  Oxygen: 氧气
  How many players does a soccer team have on the pitch?: 足球比赛中，每队有几名球员上场？
  Which plant do giant pandas mostly eat?: 大熊猫主要吃什么植物？
  Bamboo: 竹子
  How long does the Earth take to go once round the Sun?: 地球绕太阳一周要多长时间？
  A year: 一年
  On which continent is the Sahara?: 撒哈拉沙漠在哪个洲？
  Africa: 非洲
  How many degrees are there in a right angle?: 直角是多少度？
  What does a caterpillar turn into?: 毛毛虫长大后会变成什么？
  A butterfly or a moth: 蝴蝶或飞蛾
  'Which does a magnet attract: wood, iron or glass?': 木头、铁和玻璃，磁铁能吸住哪一种？
  Iron: 铁
  What do we call the melted rock that flows from a volcano?: 从火山里流出来的熔化的岩石叫什么？
  Lava: 熔岩（岩浆）
  How many years are there in three centuries?: 三个世纪是多少年？
  What do fish breathe with?: 鱼用什么呼吸？
  Gills: 鳃
  Who was the first person to walk on the Moon?: 第一个登上月球的人是谁？
