heading: Örnekler
tag: Sen
square_on: '{{ n }}{{ ". karede" if (n | string).isdigit() else " karesinde" }}'
square_to: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }}'
start_on: başlangıçta
start_to: başlangıca
title:
  color: O renkteki ilk kareye
  two_colors: Aynı renk bir daha
  picture_back: Resim geri de götürebilir
  picture: Doğruca resme
  rival: Bu kez sen ilerlemiyorsun
  bounce: Fazla mı geldi? Geri say
  overshoot: Fazla mı geldi? Yerinde kal
  chain: Kareden kareye
  sent_back: Geri döndüğün kare de geçerli
  no_chain: Hamle burada biter
  once: Bir hamlede iki kez olmaz
  again: Bir o kadar daha
  rescue: İmdada yetiş
  toll: Kavşakta karşılaşma
  bet: Bahis kazandırıyor
  swap: Yer değiştirme
  bump: Haydi başa
  block: Kare dolu
  meet: Başka bir piyonu yakalamak
  leader: Liderle yer değiştirme
  after_bounce: Geri sayarken de kareler geçerli
  stop: Burada herkes durur
  passing: Geçmek yeter
  joker: Joker oynamak
  escape: Şansınla kurtul
  question: Bir soru
  card: Kart çekmek
  shortcut: Kestirme
  setback: Aksilik
  opening: Özel açılış
  lap: Tur tamam
  miss: Mola zamanı
  extra_throw: Tekrar oynamak
  fork: Yolunu seç
  turn_off: Yol ayrımında duran sapar
  back_past_fork: Yol ayrımından geriye
  lay_bet: Bahis koymak
  wait_for_toll: Beklemek kazandırabilir
  offer: Karar senin
  enter: Piyon çıkarmak
  capture: Piyon kırmak
  blockade: Barikattan geçilmez
  protected: Korunan piyon
  own: Kendi piyonun yolu kapatıyor
  home: Tam sayıyla yuvaya
label:
  first_throw: İlk hamle
  from_start: Başlangıçtan çıkarken
  in_a_row: Bu kadarı fazla
  passed: '{{ name }}, geçerken'
  throw: Özel atış
you:
  subject: '{{ what | cap }}.'
  stands: '{{ at }} duruyorsun'
  stuck: '{{ at }} mahsursun'
  joker: '{{ n }} değerinde bir joker oynuyorsun'
  throws: '{{ throw }} atıyorsun'
  forward: '{{ n }} kare {{ "daha " if again }}ilerleyip {{ to }} geliyorsun'
  back: '{{ "gelen sayı kadar, yani " if again }}{{ n }} kare geri gidip {{ to }} geliyorsun'
  bounces: >-
    {{ forth }} adımda {{ last }}{{ ". kareye" if (last | string).isdigit() else " karesine" }} varıyor, {{ back }} adım
    geri sayıp {{ to }} geliyorsun
  stops: '{{ at }} durmak zorunda kalıyorsun'
  goes: '{{ to }} gidiyorsun'
  goes_back: '{{ to }} dönüyorsun'
  right: doğru cevap veriyorsun
  wrong: yanlış cevap veriyorsun
  draws: bir kart çekiyorsun
  pays: '{{ amount }} ödüyorsun'
  pays_player: diğer oyuncuya {{ amount }} ödüyorsun
  takes: '{{ amount }} alıyorsun'
  takes_joker: bir joker alıyorsun
  misses: '{{ "bir" if n == 1 else n }} el bekliyorsun'
  again: '{{ "bir" if n == 1 else n }} ek hak kazanıyorsun'
  caught: mahsur kalıyorsun
  freed: kurtuluyorsun
  lap: bir turu tamamlıyorsun
  wins: oyunu kazanıyorsun
  has_pawn: '{{ at }} bir piyonun var'
  steps: piyonunu {{ n }} kare {{ "geri götürüyorsun" if back else "ilerletiyorsun" }}
  bounces_home: '{{ forth }} adımda yolun sonuna varıp {{ back }} adım geri sayıyorsun'
  brings_out: bir piyonunu {{ to }} koyuyorsun
  turns_off: '{{ at }} “{{ name }}” {{ "yolunu seçiyorsun" if choice else "yoluna sapmak zorunda kalıyorsun" }}'
  straight_on: '{{ at }} düz gitmeyi seçiyorsun'
  accepts: bu kuralı kullanmayı seçiyorsun
  declines: “{{ what | cap }}” kuralını kullanmıyorsun
  back_past_fork: yan yoldan {{ n }} kare geri gidiyor, {{ at }}ki yol ayrımını geçip {{ to }} geliyorsun
  bets: '{{ at }} {{ amount }} ile bahse giriyorsun'
  pays_fee: bunun için {{ amount }} ücret ödüyorsun
  in_all: toplam {{ n }} kare ilerleyip {{ to }} geliyorsun
other:
  subject: Diğer oyuncu{{ side }} {{ what }}.
  stands: '{{ at }} duruyor'
  stuck: '{{ at }} mahsur'
  bet: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} bahis koymuş'
  goes: '{{ to }} gidiyor'
  goes_back: '{{ to }} dönüyor'
  pays: '{{ amount }} ödüyor'
  pays_player: sana {{ amount }} ödüyor
  misses: '{{ "bir" if n == 1 else n }} el bekliyor'
  freed: kurtuluyor
  has_pawn: bir piyonuyla {{ at }} duruyor
aside:
  overshoot: Bu sayı fazla geldiği için {{ at }} kalıyorsun.
  blocked: Gideceğin karede başka piyon olduğu için {{ at }} kalıyorsun.
  once: Bu hamlede buraya zaten gelmiştin; bu yüzden {{ at }} kalıyorsun.
  same_place: Senin {{ n }} numaralı karen, diğer oyuncunun {{ theirs }} numaralı karesidir.
  idle: '{{ n }}{{ ". karenin" if (n | string).isdigit() else " karesinin" }} kuralı bu kez uygulanmaz.'
  waits: Yerinde kalıyorsun, çünkü buraya gelen {{ who or "diğer parkurların oyuncuları" }} sana ödeme yapar.
  ahead: >-
    {{ n }} kare önünde {{ "başka bir piyonun" if own else "bir rakip piyon" if pawns == 1 else "aynı rakibin " ~ pawns
    ~ " piyonu" }} var.
  from_home: Piyonunun {{ "son kareye" if squares else "yuvaya" }} {{ n }} adımı var.
  home: Bu piyon yuvaya vardı.
  their_pawn: Diğer oyuncunun piyonu {{ to }} gidiyor.
  captured: Oradaki piyonu kırıyorsun; o da başlangıca dönüyor.
  other_pawn: Oynayabilen başka bir piyonun varsa onu oynamalısın.
  idle_here: O karenin kuralı bu kez uygulanmaz.
  cannot_overshoot: Bu sayı fazla geldiği için bu piyon oynayamaz.
  cannot_blocked: O kare dolu olduğu için piyonun oynayamaz.
  cannot_own: Kendi piyonunun olduğu karede duramazsın.
  cannot_protected: Diğer piyon orada korunduğu için seninki oynayamaz.
  cannot_blockade: Piyonun ne barikatta durabilir ne de onu geçebilir.
first_on: çıkış karende
first_to: çıkış karene
shown_on: gösterilen karede
shown_to: gösterilen kareye
