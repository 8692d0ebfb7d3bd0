brief:
  pay: '{{ amount }} öde'
  gain: '{{ amount }} al'
  take_pot: kumbarayı boşalt
  gain_joker: '{{ "bir" if n == 1 else n }} joker al'
  miss_turns: '{{ "bir" if n == 1 else n }} el bekle'
  roll_again: '{{ "tekrar" if n == 1 else "iki kez daha" if n == 2 else n ~ " kez daha" }} oyna'
  if_alone: yalnızsan {{ what }}
  may_bet: bahis koyabilirsin
  may_take_bets: bahislerini geri al
  go_to: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} git'
  go_on: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} ilerle'
  go_back: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} dön'
  go_start: başa dön
  go_next: bir sonrakine ilerle
  jumps: '{{ "ileri atla" if forward else "geri dön" }}'
  forward: '{{ n }} kare ilerle'
  back: '{{ n }} kare geri git'
  again_forward: bir o kadar daha ilerle
  again_onward: bir o kadar daha git
  again_backward: gelen sayı kadar geri git
  ask: >-
    {% if right or wrong %}{{ ["doğruysa " ~ right if right, "yanlışsa " ~ wrong if wrong] | select | join("; ") }}{%
    else %}bir soru cevapla{% endif %}
  draw: bir kart çek
  swap: liderle yer değiştir
  trap_rescue: kurtarılmayı bekle
  trap_turns: '{{ n }} el mahsur kal'
  trap_throw: çıkmak için {{ throw }} gerekir
  trap_for_good: buradan çıkış yok
  stop: herkes durur
  passing: 'geçerken: {{ what }}'
  see_rules: kurallara bak
  go_first: çıkış karene git
  go_home: doğruca yuvaya git
  offer: istersen {{ what }}
  trap_either: '{{ throw }} gelirse çık, yoksa {{ n }} el bekle'
  badge: rozetini al
do:
  pay: '{{ "kumbaraya " ~ amount ~ " koy" if pot else amount ~ " öde" }}'
  gain: '{{ "kasadan" if supply else "bankadan" }} {{ amount }} al'
  take_pot: kumbarada ne varsa al
  gain_joker: destenin üstünden {{ "bir" if n == 1 else n }} joker al
  miss_turns: '{{ "bir" if n == 1 else n }} el bekle'
  roll_again: '{{ "tekrar" if n == 1 else "iki kez daha" if n == 2 else n ~ " kez daha" }} oyna'
  go_to: doğruca {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} git
  go_on: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} ilerle'
  go_back: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} geri dön'
  go_start: başlangıca dön
  go_next: '{{ "bir sonraki “" ~ name ~ "” karesine" if name else "aynı türden bir sonraki kareye" }} ilerle'
  forward: '{{ n }} kare ilerle'
  back: '{{ n }} kare geri git'
  again_forward: gelen sayı kadar{{ " (varsa jokeri de ekleyerek)" if jokers }} bir kez daha ilerle
  again_onward: gelen sayı kadar{{ " (varsa jokeri de ekleyerek)" if jokers }} bir daha git
  again_backward: gelen sayı kadar{{ " (varsa jokeri de ekleyerek)" if jokers }} geri git
  ask: desteden bir soru cevapla
  draw: bir “{{ deck | cap }}” kartı çek
  swap: '{{ "kendi parkurundaki " if tracks }}liderle yer değiştir'
  go_first: çıkış karene git
  go_home: doğruca yuvaya git
  badge: bu konunun rozetini al
  ask_topic: “{{ topic }}” destesinden bir soru cevapla
sentence: '{{ what }}.'
nothing: bir şey olmaz.
landing: Burada durduğunda
passing: Buradan geçerken
if_alone: Burada başka kimse yoksa
sent_by: >-
  {{ "Ama buraya" if instead else "Buraya" }} {{ n }}{{ ". kareden" if (n | string).isdigit() else " karesinden" }}
  gönderildiysen{{ " bunun yerine" if other }}
ask:
  right: 'Doğru cevap:'
  wrong: 'Yanlış cevap:'
stop: >-
  İleri giden herkes, adımları bitmemiş olsa bile burada durur.{{ " Burayı yalnızca üzerinden atlayanlar geçer." if
  jumps }}
jumps: 'Gösterilen kareye {{ "ilerle" if forward else "geri dön" }}: {{ pairs | join(", ") }}.'
after_last: >-
  {{ origin }}{{ ". karedeysen" if (origin | string).isdigit() else " karesindeysen" }} {{ n }}{{ ". kareye" if (n |
  string).isdigit() else " karesine" }} ilerle{{ " ve oyunu kazan" if wins }}.
chain_never: Vardığın karenin kuralı uygulanmaz.
keeps_back: Buraya geri giderken geldiysen geri gitmeyi sürdür.
may_take_bets: bahislerinden istediklerini ücretsiz geri alabilirsin.
may_bet:
  free: ücret ödemeden bahis koyabilirsin.
  fee: her biri için {{ fee }} ücret ödeyerek bahis koyabilirsin.
  some_free: >-
    bahis koyabilirsin: her gelişinde ilk {{ n ~ " " if n > 1 }}bahis ücretsizdir, sonrakilerin her biri için {{ fee }}
    ödersin.
trap:
  until: '{{ ways | any }} mahsur kalırsın.'
  until_several: bu piyon, {{ ways | any }} mahsur kalır. Diğer piyonların oynamayı sürdürür.
  by_rescue: buraya başka bir oyuncu gelene kadar
  by_rescue_several: buraya başka bir piyon gelene kadar
  by_throw: '{{ throw }} gelene kadar'
  by_turns: '{{ n }} el geçene kadar'
  for_good: oyunun sonuna kadar burada mahsur kalırsın.
  for_good_several: bu piyon oyunun sonuna kadar burada mahsur kalır.
  trying: Her el bir kez dene; kurtulunca o sonuca göre ilerle.
  trying_several: Kurtulması için gelen sayıyı bu piyonla oynaman gerekir.
  rescued_stays: Kurtulunca {{ fee ~ " öde ve " if fee }}sıran geldiğinde buradan devam et.
  rescued_swaps: >-
    Kurtulunca {{ fee ~ " öde ve " if fee }}seni kurtaranın o hamleye başladığı kareye git; oranın kuralını uygulama.
  rescuer_free: Kurtaran serbest kalır; onun dışında buraya gelen herkes mahsur kalır.
  rescuer_held: Seni kurtaran, senin yerine mahsur kalır.
  rescuer_held_several: Onu kurtaran piyon, onun yerine mahsur kalır.
  own_track: Seni yalnızca kendi parkurundaki bir oyuncu kurtarabilir.
  by_own_pawn: buraya başka bir piyonun gelene kadar
swapping: >-
  {{ "Mahsur kalan piyonlar sayılmaz. " if traps }}Önünde kimse yoksa burada kal. Yer değiştirince ikiniz de yeni
  karenizin kuralını uygulamazsınız.
anyway: Her durumda
see_bets: Burada bahis koymak için “{{ heading }}” bölümüne bak.
leader:
  laps: Lider, turlar da sayılınca en çok yol almış olandır. Tur sayılarınız da yer değiştirir.
  number: Lider, en büyük numaralı karedeki piyondur.
  tie: Birden çok lider varsa sırası önce gelecek olanı seç.
  paths: Yan yoldaki bir piyon, ana yolda o yolun bittiği yere aynı uzaklıkta olan kareyle bir sayılır.
  rivals: Yalnızca diğer oyuncuların yuvaya girmemiş piyonları sayılır.
never: Bu oyunda burada hiçbir şey olmaz.
next_straight: O kareyi dümdüz ileride ara, başka bir yola sapma.
offer:
  sentence: istersen {{ what }}.
  free: Bunu reddedebilirsin.
  whole: Ya hepsini yap ya da hiçbirini yapma.
  price: Tamamını ödeyebilmen gerekir.
  toll: 'Ya da burada kalıp bekle: buraya gelen {{ who or "diğer parkurların oyuncuları" }} sana ödeme yapar.'
  all_throws: Ya {{ "iki hakkı da" if n == 2 else n ~ " hakkın hepsini" }} kullanırsın ya da hiçbirini.
  toll_first: Zaten burada olanlar, kalsan da kalmasan da öder.
