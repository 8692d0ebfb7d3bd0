# Model-written.
language: tr
texts:
  Times Table Race: Çarpım Tablosu Yarışı
  A race with a multiplication in every plain square.:
    Her sıradan karesinde bir çarpma işlemi olan yarış.
  The bell has rung and the race is on. Who knows their tables best?:
    Zil çaldı, yarış başladı. Çarpım tablosunu en iyi kim biliyor?
  Bicycle: Bisiklet
  Bright idea: Parlak fikir
  Banana skin: Muz kabuğu
