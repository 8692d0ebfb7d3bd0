# Model-written.
language: uk
texts:
  Out with a 6 and once round the cross, without being caught.:
    Вийди на шістку, обійди поле й не дай себе збити.
  Ludo: Лудо
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    До міста приїхав ярмарок! Проведи чотирьох друзів довкола яток і пильнуй, хто наступає на п’яти.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Шістка дає ще один кидок, навіть якщо жодна фішка не могла походити, і хоч скільки разів випаде поспіль.
  No square of the ring is safe, not even the one in your own colour.:
    Жодна клітинка кільця не безпечна, навіть твого кольору.
