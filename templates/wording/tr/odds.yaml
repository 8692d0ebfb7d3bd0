name: Olasılıklar
playable: Bu oyun oynanabilir.
unplayable: Oyun bu hâliyle oynanamaz; nedenini “boardgen check” söyler.
minutes: '{{ n }} dk'
map:
  title: Piyonlar nerede duruyor?
  note: '{{ table }} ile, hamlelerin her karede bitme sıklığı'
  never: hiç
  most: oyun başına {{ n | decimal(1) }} kez
lengths:
  title: Ne kadar sürüyor?
  note: Oyunların yarısı en çok {{ median }}, onda dokuzu en çok {{ most }} elde biter
  endless: Hiçbir oyun bitmiyor
  axis: '{{ table }} ile herkesin oynadığı ellerin toplamı{{ " (kesikli çizgi: asıl oyun)" if base }}'
seats:
  by_seat: İlk oynayandan başlayarak, sıraya göre.
  by_track: Parkura göre.
  title: Kim kazanıyor?
  exact: Bu olasılıklar kesindir.
  sampled: '{{ "* " if exact }}Örneklemle, {{ margin | decimal(1) }} puan hata payıyla.'
  share: '{{ "%" ~ (share * 100) | decimal(1) if fine else share | percent }}'
  together: Ya herkes ya hiç kimse.
  shared: Birkaç kişi kazanabilir.
  lost: yenilgi
  draw: berabere
  endless: bitmiyor
changes:
  title: “{{ base }}” ile karşılaştırma
  note: Asıl oyun → bu sürüm
  time: Oyun süresi
  turns: El sayısı (ortanca)
  first: Başlayan kazanır
  all: Herkes kazanır
  undecided: Kazanan yok
feel:
  title: Oynaması nasıl?
  note: '{{ table }} ile{{ " (asıl oyun → bu sürüm)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Bir oyundaki lider değişimi
  comeback: Oyunun ortasında sonuncu olanın kazandığı oyunlar
  waiting: Bekleyerek geçen eller
  long_wait: Birinin üst üste beş el beklediği oyunlar
