# Model-written.
language: ar
texts:
  Ladder: السلّم
  Snake: الثعبان
  Up the ladders and down the snakes, to square 100.:
    اصعد السلالم وانزلق مع الثعابين، حتى الخانة 100.
  Snakes and Ladders: السلّم والثعبان
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    الطريق إلى القمة طويل، والثعابين زلِقة جدًا.
