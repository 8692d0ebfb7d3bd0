name: Oyun alanı
start: BAŞLA
home: YUVA
players: '{{ least if least == most else least ~ "–" ~ most }} oyuncu'
ages: '{{ ages }} yaş'
laps: '{{ n }} tur'
goal: '{{ amount }} toplayan kazanır'
together: herkes birlikte kazanır
all_topics: '{{ "iki" if n == 2 else n }} rozeti toplayan kazanır'
legend:
  track_for: '{{ who | cap }} için'
  first_throw: İlk hamle
  from_start: Başlangıçta
  enter: Yola çıkış
  enter_brief: Çıkmak için {{ throw }} gerekir
  toll: >-
    {% if who %}{{ say("grammar.singular_of", noun=who) | cap }} ile karşılaşma{% else %}Kavşakta karşılaşma{% endif %}
  landed_on: '{% if tracks %}Parkurundan biri seni yakalarsa{% else %}Biri seni yakalarsa{% endif %}'
  landing_on: '{% if tracks %}Parkurunda birini yakalarsan{% else %}Birini yakalarsan{% endif %}'
  pay_them: ona {{ amount }} öde
  when_rescued: kurtulunca {{ what }}
  then: sonra {{ what }}
  rescue_swaps: yer değiştir
  passing: '{{ name }}, geçerken'
  sent: '{{ n }} → {{ to }} gönderilince'
  nothing: Bir şey olmaz
  in_a_row: 'Üst üste {{ n }} kez: {{ what }}'
  no_effect: Etkisiz
  no_effect_brief: Vardığın karenin kuralı uygulanmaz
  safe: Güvenli
  safe_brief: Burada karşılaşmanın zararı yok
  protected: Korumalı
  protected_brief: Doluysa başkası buraya gelemez
  badge: rozetini al
  dice: >-
    {% if n %}{{ n }}{{ ". kareden" if (n | string).isdigit() else " karesinden" }} itibaren{% else %}Buradan itibaren{%
    endif %}
  dice_brief: '{{ use | cap }}'
  bet: Bahisler
  bet_brief: Bahsinin üzerinde duran sana {{ amount }} öder
  bet_fee: '{% if free %}({{ free }} tanesi ücretsiz, sonra {{ amount }}){% else %}(ücreti {{ amount }}){% endif %}'
  by_choice: >-
    {{ fork }}{{ ". karede" if (fork | string).isdigit() else " karesinde" }} sapabilirsin: {{ to }}{{ ". kareye" if (to
    | string).isdigit() else " karesine" }} {{ n }} adım
  by_landing: >-
    {{ fork }}{{ ". karede" if (fork | string).isdigit() else " karesinde" }} duran sapar: {{ to }}{{ ". kareye" if (to
    | string).isdigit() else " karesine" }} {{ n }} adım
  color: Renk
  color_brief: O renkteki ilk kareye git
  colors: '{{ "Çift renk" if n == 2 else "Tekrarlı renk" }}'
  colors_brief: '{{ "O renkteki ikinci kareye git" if n == 2 else "Her işaret için o renge bir kez ilerle" }}'
  picture: Resim
  picture_brief: Geride de olsa o resme git
  rival: Rakip
  rival_brief: O bir adım gider, sen kalırsın
  head_start: Avans
  head_start_brief: >-
    {{ (((["en küçük oyuncu"] if youngest else []) + ([(seats | join(". ve ")) ~ ". oyuncu"] if seats else [])) | all) |
    cap }} buradan başlar
  marked: işaretli kare
  by_choice_unnumbered: Yol ayrımında sapabilirsin
  by_landing_unnumbered: Yol ayrımında duran sapar
  offer: İstersen
  offer_brief: Karar senin
  more: Dahası
  more_brief: Kurallara bak
places:
  jokers: Jokerler
  pot: Kumbara
  questions: Sorular
