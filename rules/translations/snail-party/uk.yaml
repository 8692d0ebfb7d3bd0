# Model-written.
language: uk
texts:
  Strawberry: Полуниця
  Toadstool: Мухомор
  Watering can: Поливалка
  Sunflower: Соняшник
  Butterfly: Метелик
  Hold on tight! The butterfly gives you a ride.: Тримайся міцно! Метелик тебе підвезе.
  Honey: Мед
  So sweet, and so sticky!: Такий солодкий і такий липкий!
  Party: Свято
  A colour race with cards, for children who cannot count yet.:
    Кольорові перегони з картками для дітей, які ще не вміють лічити.
  The Snails’ Party: Свято равликів
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    У кінці саду чекає торт, і запрошено всіх равликів. Хто першим задмухає свічки?
