# Model-written.
language: tr
texts:
  Ladder: Merdiven
  Snake: Yılan
  Up the ladders and down the snakes, to square 100.:
    Merdivenlerden çık, yılanlardan kay, 100. kareye ulaş.
  Snakes and Ladders: Yılanlar ve Merdivenler
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    Bahçenin tepesine çok yol var, yılanlar da öyle kaygan ki!
