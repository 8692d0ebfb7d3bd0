# Model-written.
language: ar
texts:
  Fox Wood: الغابة
  Fox: الثعلب
  Two eyes gleam in the ferns. Run!: عينان تلمعان بين الأعشاب. اهرب!
  Marsh: المستنقع
  Mud: الوحل
  Squelch! Both feet are stuck.: غاصت قدماك في الطين!
  Tailwind: ريح مواتية
  Spread your wings!: افرد جناحيك!
  Owl: البومة
  The owl knows the way, and gladly tells you.: البومة تعرف الطريق، ويسرّها أن تدلّك.
  Nap: غفوة
  So nearly home, and so very tired.: البيت قريب، لكن النعاس أقرب.
  Home: البيت
  A race with forks, by the safe road or the risky short cut.:
    'سباق بمفترقات: الطريق الآمن أم المختصر الخطِر؟'
  Fox Wood (title): غابة الثعلب
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    أقبل المساء، وعلى الإوزّ أن يعود إلى البيت. الطريق طويل، فمن يجرؤ على عبور الغابة؟
