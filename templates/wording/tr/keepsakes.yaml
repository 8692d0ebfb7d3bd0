box: Kutu
lid: Kapak
tray: Alt kutu
envelope: Zarf
certificate: Başarı Belgesi
contents: Kutu içeriği
inside: 'İç ölçüler: {{ sides }} mm'
paper: İnce kartona yazdırmanız önerilir.
date: Tarih
signed: İmza
how:
  fold: Baskı dışta kalacak şekilde kesikli çizgilerden arkaya katlayın.
  walls: Dört kulakçığı kısa kenarların içine yapıştırın.
  close: Yapıştırıcı kuruyunca kapağı alt kutunun üzerine geçirin.
  everything: Oyun alanını ve kuralları iki kez ortadan katlayın. Önce onları, üstüne de parçaları koyun.
  pieces: Parçaları içine koyun. Oyun alanı ve kurallar dışarıda kalır.
  slit: Düz çizgilerden kesin ve arkadaki yarığı açın.
  back: Tabanı ve arka yüzü dört kulakçığın üzerine yapıştırın.
  tuck: İçini doldurun ve kapağın dilini yarığa sokun.
awarded: Bu belgenin sahibi
winner:
  for: Kazandığı oyun
  cheer: Tebrikler!
team:
  for: Birlikte kazandıkları oyun
  cheer: İşte takım budur!
