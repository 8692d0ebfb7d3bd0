sheet: Kurallar
sheet_page: Kurallar, sayfa {{ n }}/{{ pages }}
label: '{{ words }}:'
board: oyun alanı
badge:
  players: '{{ n }} oyuncu'
  ages: '{{ n }} yaş'
  ages_from: '{{ n }} yaş ve üzeri'
  minutes: '{{ "Yaklaşık " if about }}{{ n }} dakika'
heading:
  needs: Gerekenler
  setup: Hazırlık
  turn: Sıra sende
  in_order: Her hamlede, sırasıyla
  throws: Özel atışlar
  squares: Özel kareler
  jokers: Jokerler
  bets: Bahisler
  cards: Kartlar
  questions: Sorular
  crossings: Parkurların kesiştiği yerler
  win: Kim kazanır?
  mixes: Kim kime karşı?
  rulings: Bizim tercihlerimiz
  changes: Neler farklı?
  everyone: Herkes için
  for: '{{ who | cap }} için'
  way: Yuvaya giden yol
  paths: Yan yollar
  obstacles: Yoldaki piyonlar
setup:
  tracks: >-
    {{ "Kimin hangi parkurda oynayacağına karar verin." if free }}{% for track, who in sides %} {{ who | cap }} {{
    (track | lower) ~ "da" if track.endswith(" parkur") else "“" ~ track ~ "” parkurunda" }} oynar.{% endfor %}
  pieces: >-
    Oyun alanını açın. Herkes bir piyon seçip {{ "başlangıca, yani 1. kareye" if start else "1. kareden önceki başlangıç
    yerine" }} koyar.
  pieces_several: >-
    Oyun alanını açın. Herkes aynı renkten {{ n }} piyon alıp {{ "başlangıca, yani 1. kareye" if start else "1. kareden
    önceki başlangıç yerine" }} koyar.
  counters: Herkes {{ stock | all }} alır. Kalanlar {{ "kasada" if supply else "bankada" }} durur.
  bank: Bütün {{ names | all }} oyun alanının yanında durur; burası {{ "kasadır" if supply else "bankadır" }}.
  pot: Kumbara için yer ayırın; başta boştur.
  jokers: Her oyuncu {{ n }} joker alır ({{ values }}).
  markers: Piyonunuza uyan bahis işaretlerini alın.
  each_of: '{{ values | all }} değerlerinin her birinden {{ n }} tane'
  worth: değeri {{ values | all }}
  pile: >-
    {% if rising %}Küçük sayılar üste gelecek şekilde {{ n }} jokerden bir deste yapın ({{ values }}).{% else %}Joker
    destesini yukarıdan aşağıya şöyle dizin: {{ values }}.{% endif %}
  cards: '{{ "Kartları" if piles == 1 else "Her desteyi ayrı ayrı" }} karıştırıp kapalı olarak koyun.'
  first: >-
    {{ {"youngest": "Yaşı en küçük olan başlar.", "oldest": "Yaşı en büyük olan başlar.", "anyone": "Kimin başlayacağına
    karar verin."}[who] }} Sonra {{ "saat yönünde " if not two }}sırayla oynayın.
  track: 'Parkurun adı: “{{ name }}”.'
  empty_pile: Joker destesi için yer ayırın; başta boştur.
  colors: >-
    Oyun alanını açın. Herkes bir renk seçer ve {{ "piyonunu" if n == 1 else n ~ " piyonunu" }} o rengin {{ "köşedeki "
    if ring }}başlangıç yerine koyar.
  opposite: İki kişi oynarken karşılıklı köşeleri seçin.
  neighbours: Üç ya da daha çok kişiyle boş köşe kalırsa, başlayan oyuncunun sağında kalsın.
  played_by: Bu oyun {{ who }} içindir.
  played_by_one: Her biriniz “{{ who }}” olarak oynarsınız.
  badges: Rozetleri oyun alanının yanına koyun.
  topics: >-
    Soru kartlarını konularına göre destelere ayırın. Her desteyi karıştırıp {{ "sorular üste gelecek şekilde" if
    face_up else "kapalı olarak" }} koyun.
  other_cards: Diğer kartları da türlerine göre ayrı ayrı karıştırıp kapalı olarak koyun.
  keeper: Cevap anahtarını kimin tutacağına karar verin. Cevap verilene kadar anahtar kapalı durur.
  pile_top: Deste açık durur; hep en üstteki alınır.
turn:
  joker: İstersen bir joker oyna.
  throw: >-
    {{ dice | cap }} at ve {{ "gelen sayı" if n == 1 else "gelen sayıların toplamı" }} kadar{{ " (varsa jokeri de
    ekleyerek)" if jokers }} ilerle.
  throw_several: >-
    {{ dice | cap }} at ve piyonlarından birini {{ "gelen sayı" if n == 1 else "gelen sayıların toplamı" }} kadar{{ "
    (varsa jokeri de ekleyerek)" if jokers }} ilerlet.
  dice_from: '{{ n }}{{ ". kareden" if (n | string).isdigit() else " karesinden" }} itibaren {{ dice }} at.'
  ring: '{{ n }}{{ ". kareden" if (n | string).isdigit() else " karesinden" }} sonra yine 1. kare gelir.'
  enter: Başlangıçtan çıkmak için {{ throw }} gelmesi gerekir.
  enter_several: Başlangıçtan piyon çıkarmak için {{ throw }} gelmesi gerekir.
  passing: '{{ place }}{{ "nden" if place.endswith("si") else "den" }} geçerken'
  square: Özel bir kareye{{ " (" ~ names | any ~ ")" if names }} gelirsen kuralını uygula.
  chain: Oradan başka bir özel kareye gidersen onunkini de uygula.
  chain_never: Oradan başka bir özel kareye gidersen ikincisinin kuralını uygulama.
  once: Ama bir hamlede aynı kareye ikinci kez gelirsen orada kal ve kuralını uygulama.
  floor: En fazla başlangıca kadar geri gidilir.
  bet_hit: Başka bir oyuncunun bahsinin üzerinde durursan ona {{ amount }} öde.
  crossing: Başka parkurdan bir piyonla karşılaşırsan “{{ heading }}” bölümüne bak.
  extra: Tekrar oynama hakkı kazandıysan şimdi kullan.
  places: >-
    {% for place in places %}{{ " veya " if place != places | first }}{{ say("rules.paths.square", n=place) }}{% endfor
    %}
  see_square: o karenin kuralını uygula.
  not_passing: >-
    {{ ["Hamleye oradan başlamak", "üzerinden atlamak" if jumps, "geri giderken geçmek" if back] | select | any }}
    sayılmaz.
  toll: >-
    Bir “{{ name }}” karesinde {{ {"çocuk": "bir çocukla", "yetişkin": "bir yetişkinle"}.get(other) or ("bir " ~ other
    if other else who or "başka parkurdan bir oyuncu") ~ " ile" }} karşılaşırsan {% if they %}oradaki her {{ other or
    "rakip" }} {{ they }}.{% if mover %} Sen de {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %} Kimin önce
    geldiği fark etmez.
  betting: Bu hamlede bahis koyabiliyorsan şimdi koy (“{{ heading }}” bölümüne bak).
  spin: >-
    {{ spinner | cap }} çevir ve {{ "gelen sayı" if n == 1 else "gelen sayıların toplamı" }} kadar{{ " (varsa jokeri de
    ekleyerek)" if jokers }} ilerle.
  spin_several: >-
    {{ spinner | cap }} çevir ve piyonlarından birini {{ "gelen sayı" if n == 1 else "gelen sayıların toplamı" }}
    kadar{{ " (varsa jokeri de ekleyerek)" if jokers }} ilerlet.
  spin_from: '{{ n }}{{ ". kareden" if (n | string).isdigit() else " karesinden" }} itibaren {{ spinner }} çevir.'
  spin_is_throw: Çarkı çevirmek de bir atış sayılır.
  zero: 0 gelirse yerinde kalırsın ve karenin kuralı uygulanmaz.
  zero_several: 0 gelirse hiçbir piyon oynamaz.
  enter_usual: Sonra geleni her zamanki gibi oyna.
  enter_mixed: Sonra, “{{ heading }}” bölümünde başka bir şey yazmıyorsa, geleni her zamanki gibi oyna.
  enter_special: Sonra ne olacağı “{{ heading }}” bölümünde yazar.
  acts_again: Hamlen başladığı karede biterse o karenin kuralını yeniden uygula.
  extra_add_up: Haklar birikir.
  extra_more: Her biri yeni haklar kazandırabilir.
  extra_lost: >-
    {{ ["mahsur kalırsan" if stuck, "bekleme cezası alırsan" if miss] | select | any | cap }} bu haklar yanar.
  extra_lost_several: >-
    {{ ["yuvaya girmemiş bütün piyonların mahsur kalırsa" if stuck, "bekleme cezası alırsan" if miss] | select | any |
    cap }} bu haklar yanar.
  fork: Yol ayrımında {{ "yolunu seç" if choice else "sapman gerekebilir" }} (“{{ heading }}” bölümüne bak).
  must_move: >-
    Piyonu sen seçersin, ama oynayabilen bir piyonun varsa oynamak zorundasın. Hiçbiri oynayamıyorsa hamle yapmazsın.
  enter_first: Piyonu çıkış karene koy; hamlen bu kadardır.
  enter_or_move: İstersen gelen sayıyı başka bir piyonla da oynayabilirsin.
  enter_any: Başlangıçtan çıkmak için özel bir sayı gerekmez; çıkış karen bir adım sayılır.
  tries: Sıran geldiğinde başlangıçtaysan, çıkmak için en çok {{ n }} kez deneyebilirsin.
  tries_several: >-
    Sıran geldiğinde bütün piyonların başlangıçta ya da yuvadaysa, oynayabilene kadar en çok {{ n }} kez deneyebilirsin.
  pawn_or_player: >-
    Yalnızca oynadığın piyon başka bir kareye gönderilir. El beklemek gibi diğer her şey oyuncu olarak seni bağlar.
  pyramids: Yukarı bakan her işaretli uç 1 sayılır.
  extra_binding: Kabul ettiğin bir hakkı kullanmak zorundasın.
  enter_lands: Bu, o kareye gelmek sayılır.
meet:
  share: Bir karede birden çok piyon durabilir.
  block: Gideceğin karede {{ "senin parkurundan " if tracks }}başka bir piyon varsa, hiç oynamamış gibi yerinde kal.
  block_several: İçinde {{ "senin parkurundan " if tracks }}bir rakip piyon olan karede duramazsın.
  swap: >-
    Durduğun karede {{ "senin parkurundan " if tracks }}başka bir piyon varsa, o piyon senin bu hamleye başladığın
    kareye gider.
  swap_several: >-
    Durduğun karede {{ "senin parkurundan " if tracks }}bir rakip piyon varsa, o piyon seninkinin geldiği kareye gider.
  bump: Durduğun karede {{ "senin parkurundan " if tracks }}başka bir piyon varsa, o piyon başlangıca döner.
  bump_several: >-
    Durduğun karede {{ "senin parkurundan " if tracks }}bir rakip piyon varsa onu kırarsın: başlangıca döner ve yeniden
    çıkması gerekir.
  penalty: >-
    Geldiğin karede {{ "başka " ~ who if who else "senin parkurundan oyuncular" if tracks else "başka oyuncular" }}
    varsa {% if they %}her biri {{ they }}.{% if mover %} Sen de {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif
    %}
  sets_off_nothing: Karşılaşmada yeri değişen piyon, vardığı karenin kuralını uygulamaz.
  safe: >-
    {{ (places | all | cap) ~ " birden çok piyon durabilir" if block else "Bu kural " ~ (places | all) ~ " geçerli
    değildir" }}.
  on_start: başlangıçta
  on_squares: >-
    {% if n == 1 %}{{ say("rules.paths.square", n=squares) }}{{ "de" if (squares | string).isdigit() else "nde" }}{%
    else %}{{ squares }} {{ "numaralı karelerde" if squares[-1:].isdigit() else "karelerinde" }}{% endif %}
  start_too: Bu, başlangıç için de geçerlidir.
  last: Önce özel kareler uygulanır; bu kural için yalnızca en son durduğun kare sayılır.
  share_otherwise: Bir kural yasaklamadıkça piyonlar aynı karede durabilir.
  each_pawn: Bu, oradaki her rakip piyon için ayrı ayrı geçerlidir.
  safe_pawn: 'Bir piyon {{ places | all }} güvendedir: yanına başkaları gelebilir, ama bir şey olmaz.'
  on_own_first: kendi çıkış karesinde
  on_any_first: her rengin çıkış karesinde
  on_named: ortak “{{ name }}” {{ "karesinde" if n == 1 else "karelerinde" }}
  on_its_way: kendi yoluna göre {{ place }}
  swap_ahead: O kare daha ileride olsa bile oraya gider.
suffers:
  pay_they: sana {{ amount }} öder
  pay_mover: oradaki her oyuncuya {{ amount }} öde
  pay_toll: '{{ {"çocuk": "çocuğa", "yetişkin": "yetişkine"}.get(other, "oradaki oyuncuya") }} {{ amount }} öde'
  miss_turns: '{{ "bir" if n == 1 else n }} el bekler'
  back: '{{ n }} kare geri gider'
  go_start: başlangıca döner
  go_to: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} gider'
crossing:
  intro: Bu kareler ortaktır, ama herkes kendi parkurundan gider.
  at: '{{ track }}: {{ numbers | numbers }}.'
  safe: 'Burada herkes güvendedir: piyonlar karşılaşınca bir şey olmaz.'
  meet: >-
    {{ (sides | all or "farklı parkurların piyonları") | cap }} burada karşılaşınca kimin sonra geldiği fark etmez.
  toll: '{{ side }} {{ what | cap }}.'
  payee: 'Birkaç kişiyle karşılaşırsan yalnızca birine öde: yeni gelene, yoksa sırası önce gelecek olana.'
  stuck: Bu, burada mahsur kalan piyonlar için de geçerlidir{{ "; yeri değişen piyon kurtulur" if moves }}.
throws:
  first_throw: Oyundaki ilk hamlende {{ throw }} gelirse
  from_start: Başlangıçtayken {{ throw }} gelirse
  from_start_several: '{{ throw | cap }} gelir de bunu başlangıçtaki bir piyonla oynarsan'
  no_move: Piyonun yerinde kalır.
  after: '{{ throw | cap }} gelirse hamleni yap, sonra'
  in_a_row: Aynı elde üst üste {{ say("terms.times", n=n) }} {{ throw }} gelirse son hamleyi yapma. Onun yerine
  turn_ends: Sonra sıra diğer oyuncuya geçer.
  unmoved: Piyonun oynayamasa bile bu geçerlidir.
  unmoved_several: Hiçbir piyonun oynayamasa bile bu geçerlidir.
  stuck: Hamlenin sonunda mahsur kalırsan gelen sayının başka bir etkisi olmaz.
  stuck_several: Yuvaya girmemiş bütün piyonların mahsursa gelen sayının başka bir etkisi olmaz.
  first_opening: Birkaç açılış kuralı birden uyuyorsa yalnızca ilki geçerlidir.
  first_match: “Hamleni yap” diyen kurallardan birkaçı birden uyuyorsa yalnızca ilkini uygula.
  instead: Bu, hamlenin yerine geçer.
  which_pawn: Bunu yapabilen piyonlardan istediğini seç.
  declined: İstemezsen her zamanki gibi ilerle.
  two_offers: Geldiğin kare de bir seçenek sunuyorsa birini, ikisini birden ya da hiçbirini seçebilirsin.
  plain_targets: '{{ numbers | any }} numaralı kareye başka bir yolla gelirsen bir şey olmaz.'
squares:
  tasks: Karede yazanı yap. Piyonun yerinde kalır.
  written: Yazılı kareler
  named: Yol üstündeki yerler
  places: '{{ places | all }}: özel bir kuralı yoktur.'
jokers: >-
  Joker, öndekilere yetişmene ya da bir engeli aşmana yardım eder. Zar atmadan önce tek bir joker oyna ve üzerindeki
  sayı kadar fazladan ilerle. Oynanan joker, {{ "destenin altına konur" if pile else "oyundan çıkar" }}. {{ "Deste
  bitmişse joker alınamaz." if refills }}
bets:
  place: >-
    Parkurundaki sıradan bir kareye, üzerinde piyon olsa bile, {{ stake }} ile bir işaretini koy. {{ places | any | cap
    }} bahis olmaz. Her karede tek bahis olabilir.
  collect: >-
    {{ "Parkurundaki başka" if tracks else "Başka" }} bir oyuncu kendi hamlesini orada her bitirdiğinde sana {{ amount
    }} öder; bahsin yerinde kalır.
  not_counted: Bahse yatırdıkların, kazanan belirlenirken hesaba katılmaz.
  need_two: Bahis için {{ who or "bu parkurdaki oyuncular" }} en az iki kişi olmalıdır.
  home: İşaretini ve onunla birlikte {{ stake }} al. Bunu yeni bahis koymadan önce yap.
  label_place: Bahis koymak.
  label_collect: Kazanç.
  label_home: Bahsi geri almak.
  fee: >-
    Bazı bahisler için ayrıca ücret ödenir; ücret {{ "kumbaraya" if pot else "kasaya" if supply else "bankaya" }} gider.
    İkisini de ödeyebilmen gerekir.
  label_fee: Ücret.
  label_when: Ne zaman?
  landing: '{{ place }}{{ "nde" if place.endswith("si") else "de" }} durduğunda'
  when_told: Yalnızca bir kart ya da başka bir kural izin verdiğinde.
cards:
  question_cards: Soru kartları
  questions: >-
    Başka bir oyuncu en üstteki kartı alıp soruyu okur. Bilip bilmediğini cevap anahtarını tutan söyler. Sonra kart
    destenin altına konur. {{ "Kuralda başka bir şey yazmıyorsa, bilsen de bilemesen de piyonun yerinde kalır." if bare
    }}
  question_squares: Oyun alanındaki sorular
  in_squares: >-
    Bir soruya gelince sesli cevap ver. Diğerleri kontrol eder; son söz cevap anahtarını tutanındır. Bilsen de bilemesen
    de piyonun yerinde kalır.
  deck: En üstteki kartı çek, yazanı yap ve kartı desteye geri karıştır.
  blank: etkisiz
  kinds: '{{ "Kart" if n == 1 else "Destedeki " ~ n ~ " kart" }}: {{ kinds | join("; ") }}.'
  words: yazanı yap
  only_words: Piyonun yerinde kalır.
  any_topic: Konu belirtilmemişse istediğin desteyi seç{{ ", ama rozet kazanmazsın" if badges }}.
paying:
  bank: >-
    {{ "Kural kime ödeneceğini söylemiyorsa ödemeler" if others else "Bütün ödemeler" }} {{ "kasaya" if supply else
    "bankaya" }} yapılır.
  pot: '{{ "Kural kime ödeneceğini söylemiyorsa ödemeler" if others else "Bütün ödemeler" }} kumbaraya konur.'
  short: Elindeki yetmezse olanı öde ve oynamayı sürdür.
  endless: '{{ "Kasa" if supply else "Banka" }} hiç boşalmaz: gerekirse fasulye ya da düğme kullanın.'
  no_score: '{{ names | all | cap }} kazananı belirlemez.'
win:
  first: '{{ say("rules.paths.square", n=n) }}{{ "ye" if (n | string).isdigit() else "ne" }} ilk ulaşan kazanır.'
  also: '{{ say("rules.paths.square", n=n) }}{{ "ye" if (n | string).isdigit() else "ne" }} ilk ulaşan da kazanır.'
  reach: Sayının tam gelmesi gerekmez.
  exact: 'Sayının tam gelmesi gerekir: fazla gelirse yerinde kal.'
  bounce: >-
    Sayının tam gelmesi gerekir: {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} vardığında adımların
    bitmediyse kalanı kadar geri git.
  amount: '{{ amount }} toplayan ilk oyuncu{{ ", sıra başkasında olsa bile," if others }} hemen kazanır.'
  laps: '{{ n }} turu ilk tamamlayan kazanır.'
  laps_several: >-
    Piyonlarının her biriyle {{ n }} turu ilk tamamlayan kazanır. Turlarını bitiren piyon yuvaya varmış sayılır ve
    parkurdan çıkar.
  lap: >-
    Parkuru baştan sona dolaşıp {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} ulaşınca ya da orayı
    geçince bir tur tamamlanır. {% if markers %}Her turda bir tur işareti al.{% endif %}
  pot: Kumbaradakiler kazananın olur.
  stalemate_release: Herkes mahsur kalır ve kurtaracak kimse olmazsa hepiniz bir şey ödemeden kurtulursunuz.
  stalemate_draw: Herkes mahsur kalır ve kurtaracak kimse olmazsa oyun berabere biter.
  stalemate_wait: Herkes mahsur kalır ve kurtaracak kimse olmazsa oyun devam edemez.
  bounce_acts: Vardığın karenin kuralı yine geçerlidir.
  put: >-
    Bir karşılaşma sonucu {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} gönderilen piyon da
    kazanır.
  put_several: >-
    Bir karşılaşma sonucu {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} gönderilen piyon da yuvaya
    varmış olur.
  home: >-
    {{ "Piyonunu" if n == 1 else "İki piyonunu da" if n == 2 else n ~ " piyonunun hepsini" }} yuvaya ilk ulaştıran {{
    "da " if also }}kazanır.
  home_is: Yuva, {{ say("rules.paths.square", n=n) }}dir.
  stays_home: Yuvaya giren piyon orada kalır.
  home_reach: Yuvaya girmek için sayının tam gelmesi gerekmez.
  home_exact: 'Yuvaya girmek için sayının tam gelmesi gerekir: fazla gelirse o piyon oynayamaz.'
  home_bounce: 'Yuvaya girmek için sayının tam gelmesi gerekir: fazla gelirse piyon yolun sonundan fazlası kadar geri gider.'
  topics: '{{ "İki rozeti de" if n == 2 else n ~ " rozetin hepsini" }} ilk toplayan hemen kazanır.'
  topics_are: 'Gereken rozetler: {{ topics | all }}. Aynı rozet iki kez alınmaz.'
time:
  label: Süre doldu!
  round: '{{ n }} dakika sonra, herkes eşit sayıda oynamış olsun diye o eli tamamlayın.'
  furthest: En önde olan kazanır.
  nearest: Bitişe en az karesi kalan kazanır.
  most: En çok {{ name | after(1) }} kimdeyse o kazanır.
  laps: En çok tur tamamlayan kazanır; eşitlikte, sonraki turu bitirmeye en yakın olan kazanır.
  tie: Berabere kalanlar birlikte kazanır.
  home: Yuvada en çok piyonu olan kazanır; eşitlikte, toplamda en az karesi kalan kazanır.
  badges: En çok rozeti olan kazanır.
mixes:
  some: '{{ mixes | any }} oynadığında şanslar hemen hemen eşittir.'
  all: >-
    Parkurları nasıl paylaşırsanız paylaşın, şanslar hemen hemen eşittir{{
    " (en fazla " ~ most ~ " oyuncuyla)" if most }}.
  none: Farklı parkurlarda oynanınca bir taraf avantajlı olur. Dengeli bir oyun için hepiniz aynı parkurda oynayın.
  equal: Dengeli bir oyun için {{ sides[0] }} ile {{ sides[1] }} eşit sayıda olsun.
  table: >-
    {{ "Diğer dengeli dağılımlar" if also else "Dengeli dağılımlar" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.
  others: '{{ "Diğer dağılımların bazılarında" if more else "Diğer dağılımlarda" }} bir taraf avantajlıdır.'
rulings: Bu durumlarda başka türlü de oynanabilir. Biz böyle karar verdik.
changes:
  intro: >-
    Bu, {{ "bilinen oyunun" if same else "“" ~ title ~ "” adlı oyunun" }} bir çeşididir. {{ "Yeni ve değişen kurallar
    işaretlidir." if marks }}
  players: Asıl oyun {{ low ~ "–" if low < high }}{{ high }} kişiliktir.
  length: Parkurda {{ before }} yerine {{ n }} kare vardır.
  plain: >-
    {% if numbers | length == 1 %}{{ numbers[0] }} numaralı kare ({{ name }}) artık sıradan bir karedir.{% else %}{{
    numbers | numbers }} numaralı kareler ({{ name }}) artık sıradan karelerdir.{% endif %}
  gone: 'Artık geçerli değil: “{{ rule }}”'
  new: yeni
  changed: değişti
  before: 'Önceden: {{ rule }}'
joker_limits: >-
  {{ "Bir kural belli bir sayı istiyorsa joker hesaba katılmaz." if named }} {{ "Mahsurken joker oynayamazsın." if stuck
  }}
laps:
  loses_lap: >-
    {{ n }}{{ ". karenin" if (n | string).isdigit() else " karesinin" }} gerisine düşersen o turu kaybedersin.
  put_loses_lap: >-
    Yer değiştirerek ya da gönderilerek {{ n }}{{ ". karenin" if (n | string).isdigit() else " karesinin" }} gerisine
    düşen piyon bir tur kaybeder.
  owes_lap: >-
    Kaybedecek turun yoksa, {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} bir sonraki varışın ya da
    oradan geçişin sayılmaz.
  put_gains_lap: >-
    Yer değiştirerek ya da ileri gönderilerek {{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} ulaşan
    veya orayı geçen piyon bir tur kazanır; oyun böyle de kazanılabilir.
  jumps_back: Daha küçük bir numaraya atlamak geri gitmektir; bununla tur tamamlanmaz.
  start_keeps_laps: Başlangıca dönersen tamamladığın turlar silinmez.
way:
  ring: >-
    Başlangıç yerinin yanında, senin renginde olan kare çıkış karendir. Oradan saat yönünde, herkesin kullandığı ortak
    yolu dolaşır, sonra {{ "kendi rengindeki koridordan " if lane }}yuvana girersin. Senin {{ "koridoruna" if lane else
    "yuvana" }} başka oyuncu giremez.
  stretches: >-
    Başlangıçtan yuvaya kadar yolunda önce {{ stretches | join(", sonra ") }} vardır. Başka bir oyuncuyla yalnızca ortak
    karelerde karşılaşabilirsin.
  own: sana ait {{ n }} kare
  shared: '{{ n }} ortak kare'
  counting: 'Kurallarda bir karenin numarası geçiyorsa kendi yolun boyunca say: çıkış karen 1 numaradır.'
  home_squares: >-
    Yolunun son {{ n }} karesi yuvandır. Her birine tek piyon sığar. Piyonlar yuvanın içinde de ilerleyebilir ve
    birbirini geçebilir.
  own_specials: Bir oyuncunun işaretini taşıyan özel kare yalnızca o oyuncu için geçerlidir.
paths:
  by_choice: >-
    {{ fork | cap }}{{ "nde" if fork.endswith("si") else "de" }} istersen bu yola sapabilirsin{{ ", ama yalnızca
    hamlenin ortasında geçerken" if passing else "; bunun için orada durman gerekmez" }}.
  by_landing: >-
    {{ fork | cap }}{{ "nde" if fork.endswith("si") else "de" }} durduysan, oradan ilerlerken bu yola{{ " ya da " ~
    (others | any) ~ " yoluna" if others }} sapmak zorundasın. Yalnızca geçiyorsan sapamazsın.
  leads: Yol {{ n }} karedir ve {{ join }}{{ "ne" if join.endswith("si") else "ye" }} çıkar.
  compared: Düz gitmekten {{ n }} adım daha {{ "kısadır" if shorter else "uzundur" }}.
  square: >-
    {% set parts = (n | string).partition(" (") %}{{ parts[0] }}{{ " numaralı “" ~ parts[2][:-1] ~ "” karesi" if
    parts[2] else ". kare" if parts[0].isdigit() else " karesi" }}
  start: başlangıç karesi
  back_on_path: Yan yolda geri giderken yol ayrımına kadar o yolu izle, oradan geriye devam et.
  back_at_join: Geri giderken, oradan gelmiş olsan bile, bir yan yola bittiği uçtan girme.
  way_closed: Seni bitişin ötesine götürecek bir yolu seçemezsin.
  dice: Yan yolda, yol ayrımındaki zarlarla oyna.
  choose_later: Tam yol ayrımında durursan yolunu oradan ayrılırken, ne geldiğini gördükten sonra seç.
obstacles:
  label_own: Kendi piyonların.
  label_blockade: Barikat.
  label_protected: Korumalı kareler.
  label_passing: Geçmek.
  passing: >-
    {{ "Barikatta olmayan her" if blockade else "Her" }} piyonu geçebilirsin. Onun karesi de diğerleri gibi bir adım
    sayılır.
  own_share: '{{ "Yuva dışında, birkaçı" if home else "Birkaçı" }} aynı karede durabilir.'
  own_block: >-
    Kendi piyonunun olduğu karede duramazsın. Yalnızca başlangıçta{{ " ve yuvada" if not home }} birden çok piyonun bir
    arada durabilir.
  blockade: >-
    Bir oyuncunun aynı karedeki {{ n }} ya da daha çok piyonu barikat kurar{{ " (başlangıç hariç)" if start }}.
    Sahibinden başkası orada duramaz ve oradan geçemez.
  protected: 'Bir piyon {{ places | all }} korunur: orada kaldığı sürece başka bir oyuncu o karede duramaz.'
  stay: Hamlen orada bitecekse yerinde kal.
