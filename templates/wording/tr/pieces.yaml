sheet: Kesilecek parçalar
tip: Kalın kâğıda yazdırın ya da bu sayfayı kartona yapıştırın.
cut: kes
fold: katla
glue: yapıştır
spares: '{{ pieces }} ve {{ n }} yedek'
need:
  pawns: '{{ n }} piyon'
  pawns_each: her oyuncuya {{ n }} piyon
  pyramids: '{{ n }} piramit zar (üstteki işaretli uç 1 sayılır)'
  pawns_by_track: her parkura {{ n }} piyon
  dice: '{{ n }} zar'
  marked: '{{ dice }} ({{ faces }})'
  spinners: '{{ n }} çark'
  spinner_for_die: '{{ dice }} (ya da kalem ve ataşla çark)'
  spinner_with_clip: '{{ spinners }}, bir kalem ve bir ataş'
  pictured: '{{ dice }} (resimli)'
  drawn: '{{ n ~ " kartlık " ~ piles ~ " hamle destesi" if piles > 1 else n ~ " hamle kartı" }}'
  flat_sticks: '{{ n }} atış çubuğu'
  long_stick: '{{ n }} yuvarlama çubuğu'
  rival: '{{ name | cap }} için 1 piyon'
  in_values: '{{ amount }} ({{ values | all }} değerinde parçalar)'
  jokers: '{{ n }} joker'
  bet_markers: bahis koyan her oyuncuya {{ n }} bahis işareti
  lap_markers: '{{ n }} tur işareti'
  question_cards: '{{ n }} soru kartı'
  deck: '{{ n }} “{{ name }}” kartı'
how:
  pawn: Piyon yapımı
  cut: Düz çizgilerden kesin.
  fold: Kesikli çizgilerden arkaya katlayın.
  stand: İki ucu üst üste yapıştırın.
  die: Çevresinden kesin, arkaya katlayın ve kulakçıkları içe yapıştırın.
  pyramid: >-
    Çevresinden kesin, üç köşeyi birleşene kadar arkaya katlayın ve kulakçıkları içe yapıştırın. Attıktan sonra yukarı
    bakan işaretli uçları sayın. Bozuk para da olur: tura 1 sayılır.
  spinner: Bir ataşı kalemin ucuyla noktanın üzerinde tutun ve fiske vurun. Çizgide durursa yeniden çevirin.
  flat_sticks: >-
    Her şeridi ikiye katlayıp bir dondurma çubuğuna ya da karton şeride yapıştırın. Hepsini atın ve üste gelen işaretli
    yüzleri sayın.
  long_stick: 'Boru gibi katlayın ve kulakçığı içe yapıştırın. Yuvarlayın: üste gelen yüz sayılır.'
cards:
  sheet: Kartlar
  backs: Kart arkaları
  question: Soru
answers:
  sheet: Cevap anahtarı
  by_card: Numaralar kartların numaralarıdır. Bu sayfayı oyunculara göstermeyin.
  by_square: Numaralar karelerin numaralarıdır. Bu sayfayı oyunculara göstermeyin.
  left_over: Oyun alanında olmayanlar
