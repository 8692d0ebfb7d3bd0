# Model-written.
language: uk
texts:
  Fox Wood: Лисячий ліс
  Fox: Лис
  Two eyes gleam in the ferns. Run!: У папороті блищать двоє очей. Тікай!
  Marsh: Болото
  Mud: Багнюка
  Squelch! Both feet are stuck.: Чвак! Обидві лапки загрузли.
  Tailwind: Попутний вітер
  Spread your wings!: Розправ крила!
  Owl: Сова
  The owl knows the way, and gladly tells you.: Сова знає дорогу й залюбки її підкаже.
  Nap: Дрімота
  So nearly home, and so very tired.: До хати рукою подати, а очі злипаються.
  Home: Дім
  A race with forks, by the safe road or the risky short cut.:
    'Перегони з роздоріжжями: безпечною дорогою чи ризиковано навпростець.'
  Fox Wood (title): Лисячий ліс
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Вечоріє, і гусям час додому. Дорога довга. Хто наважиться піти через ліс?
