# Model-written.
language: tr
texts:
  Fox Wood: Orman
  Fox: Tilki
  Two eyes gleam in the ferns. Run!: Çalıların arasında iki göz parlıyor. Kaç!
  Marsh: Bataklık
  Mud: Çamur
  Squelch! Both feet are stuck.: Vıcık vıcık! İki ayağın da saplandı.
  Tailwind: Rüzgâr
  Spread your wings!: Rüzgâr arkanda, aç kanatlarını!
  Owl: Baykuş
  The owl knows the way, and gladly tells you.: Baykuş yolu biliyor, seve seve tarif ediyor.
  Nap: Uyku molası
  So nearly home, and so very tired.: Eve çok az kaldı ama gözlerin kapanıyor.
  Home: Yuva
  A race with forks, by the safe road or the risky short cut.:
    'Yol ayrımlı bir yarış: güvenli yol mu, tehlikeli kestirme mi?'
  Fox Wood (title): Tilki Ormanı
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Akşam oluyor, kazların eve dönmesi gerek. Yol uzun. Ormandan geçmeye kim cesaret edecek?
