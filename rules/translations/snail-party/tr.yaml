# Model-written.
language: tr
texts:
  Strawberry: Çilek
  Toadstool: Mantar
  Watering can: Sulama kabı
  Sunflower: Ayçiçeği
  Butterfly: Kelebek
  Hold on tight! The butterfly gives you a ride.: Sıkı tutun! Kelebek seni uçuruyor.
  Honey: Bal
  So sweet, and so sticky!: Çok tatlı, ama yapış yapış!
  Party: Parti
  A colour race with cards, for children who cannot count yet.:
    Henüz saymayı bilmeyenler için kartlarla oynanan bir renk yarışı.
  The Snails’ Party: Salyangoz Partisi
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Bahçenin sonunda pasta var, bütün salyangozlar davetli. Mumları üflemeye ilk kim yetişecek?
