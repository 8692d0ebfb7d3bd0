# Model-written.
language: uk
texts:
  Ladder: Драбина
  Snake: Змія
  Up the ladders and down the snakes, to square 100.:
    Драбинами вгору, зміями вниз, аж до клітинки 100.
  Snakes and Ladders: Змії та драбини
  It is a long way to the top of the garden, and the snakes are terribly slippery.:
    До самого верху далеко, а змії страшенно слизькі.
