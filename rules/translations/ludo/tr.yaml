# Model-written.
language: tr
texts:
  Out with a 6 and once round the cross, without being caught.:
    6 at, yola çık ve yakalanmadan bir tur dön.
  Ludo: Kızma Birader
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    Kasabaya panayır geldi! Dört arkadaşını tezgâhların çevresinde bir tur gezdir, arkandan gelene de dikkat et.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    6, hiçbir piyon oynayamasa da, üst üste kaç kez gelirse gelsin bir hak daha kazandırır.
  No square of the ring is safe, not even the one in your own colour.:
    Ortak yolda güvenli kare yoktur; kendi rengindeki bile güvenli değildir.
