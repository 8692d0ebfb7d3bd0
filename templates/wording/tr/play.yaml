sentence: '{{ who ~ ", " ~ what if who and what[:1].isdigit() else who ~ " " ~ what if who else what | cap }}'
player: '{{ n }}. oyuncu{{ " (" ~ side ~ ")" if side }}'
square:
  'on': '{{ n }}{{ ". karede" if (n | string).isdigit() else " karesinde" }}{{ " (" ~ name ~ ")" if name }}'
  to: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }}{{ " (" ~ name ~ ")" if name }}'
  past: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }}{{ " (" ~ name ~ ")" if name }}'
start:
  'on': başlangıçta
  to: başlangıca
missed: '{{ place }} bir el bekliyor.'
held: hâlâ {{ place }} mahsur.
laid_joker: '{{ n }} değerinde bir joker oynuyor.'
threw: '{{ throw }} atıyor{{ "; toplam " ~ total if total }}.'
stayed:
  held: hâlâ {{ place }} mahsur.
  enter: bu sonuçla başlangıçtan çıkamıyor.
  overshoot: sayı fazla geldiği için {{ place }} kalıyor.
  blocked: kare dolu olduğu için {{ place }} kalıyor.
  zero: '{{ place }} kalıyor.'
  once: bu hamlede buraya zaten geldiği için {{ place }} kalıyor.
  no_leader: önünde yer değiştirecek kimse bulamıyor.
  own: kendi piyonuna denk geldiği için {{ place }} kalıyor.
  protected: korunan bir piyona denk geldiği için {{ place }} kalıyor.
  blockade: barikata takılıp {{ place }} kalıyor.
  no_move: hiçbir piyonunu oynayamıyor.
walked:
  forward: '{{ n }} kare ilerleyip {{ to }} geliyor.'
  back: '{{ n }} kare geri gidip {{ to }} geliyor.'
  bounced: artan adımları geri sayıp {{ to }} geliyor.
  stopped: '{{ to }} geliyor; burada herkes durur.'
jumped: '{{ "doğruca " if way == "to" }}{{ to }} {{ {"on": "ilerliyor", "back": "dönüyor", "to": "gidiyor"}[way] }}.'
passed: yolda {{ place }} uğruyor.
answered: '{{ "doğru" if right else "yanlış" }} cevap veriyor.'
drew: bir “{{ deck | cap }}” kartı çekiyor{{ " (" ~ text ~ ")" if text }}.
took: '{{ "kumbaradan" if pot else "kasadan" if supply else "bankadan" }} {{ amount }} alıyor.'
paid: >-
  {{ "" if other else "kumbaraya " if pot else "kasaya " if supply else "bankaya " }}{{ amount }} ödüyor{{ ", ödemeyi "
  ~ other ~ " alıyor" if other }}{{ "; elinde başka yok" if short }}.
cannot_pay: ödeyecek bir şey bulamıyor.
got_joker: '{{ n }} değerinde bir joker alıyor.'
must_miss: '{{ "bir" if n == 1 else n }} el bekleyecek.'
earned_throws: '{{ "bir" if n == 1 else n }} ek hak kazanıyor.'
caught: mahsur kalıyor.
freed:
  rescue: kurtarılıyor.
  throw: kurtuluyor.
  turns: yeterince bekledi, artık serbest.
met: '{{ others | all }} ile karşılaşıyor.'
put: '{{ "yer değiştirip " ~ to ~ " gidiyor" if swap else to ~ " gönderiliyor" }}.'
bet:
  laid: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} bahis koyuyor.'
  home: '{{ n }}{{ ". karedeki" if (n | string).isdigit() else " karesindeki" }} bahsini geri alıyor.'
  hit: '{{ other }} tarafından konan bahsin üzerinde duruyor.'
lapped: '{{ n }}. turu tamamlıyor.'
won: kazanıyor!
replaced:
  first_throw: Özel bir ilk hamle!
  from_start: Başlangıçtan özel bir çıkış!
  in_a_row: Üst üste bu kadarı fazla!
stalemate:
  release: Herkes mahsur kaldığı için hepsi kurtuluyor.
  draw: Herkes mahsur kaldığı için oyun berabere bitiyor.
  wait: Herkes mahsur kaldı; artık kimse oynayamaz.
endless: 'Bu hamle hiç bitmiyor; dönüp dolaşıp hep aynı yere geliyor: {{ numbers | numbers }}.'
picked: '{{ place }} duran bir piyonu {{ "seçiyor" if choice else "oynamak zorunda" }}.'
turned_off: '{{ place }} “{{ name }}” {{ "yolunu seçiyor" if choice else "yoluna sapmak zorunda" }}.'
straight_on: '{{ place }} düz gitmeyi seçiyor.'
offer:
  taken: “{{ what | cap }}” kuralını kullanıyor.
  declined: “{{ what | cap }}” kuralını kullanmıyor.
  too_dear: “{{ what | cap }}” kuralının bedelini ödeyemiyor.
tries_again: '{{ n }} kez daha deneyebilir.'
came_home: '{{ all }} piyondan {{ n }} tanesini yuvaya ulaştırdı.'
put_pawn: '{{ place }} duran piyonunu {{ to }} götürüyor.'
caught_pawn: bir piyonuyla {{ place }} mahsur kalıyor.
freed_pawn: '{{ place }} duran piyonunu kurtarıyor.'
own_numbers: Her oyuncu kareleri kendi başlangıcından sayar.
badge: “{{ topic }}” rozetini kazanıyor.
