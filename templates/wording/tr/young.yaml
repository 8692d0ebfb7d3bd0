thing:
  cards: '{{ (piles | all) ~ (" destesinde " if piles | length == 1 else " destelerinde ") if piles }}en üstteki kartı'
  flat_sticks: '{{ "bir çubuk" if n == 1 else n ~ " çubuk" if some else "çubukları" }}'
  long_stick: '{{ "üzerinde " ~ faces ~ " yazan " if faces }}{{ n ~ " " if n > 1 }}çubuğu'
use:
  dice: '{{ thing }} at'
  spinner: '{{ thing }} çevir'
  cards: '{{ thing }} çek'
  sticks: '{{ thing }} at'
turn:
  numbers: >-
    {{ use | cap }} ve {{ "piyonlarından birini " if several }}gelen sayı kadar{{ " (varsa jokeri de ekleyerek)" if
    jokers }} {{ "ilerlet" if several else "ilerle" }}.
  words: '{{ use | cap }} ve {{ "piyonlarından birini " if several }}“{{ heading }}” bölümünde anlatıldığı gibi oyna.'
  from: '{{ n }}{{ ". kareden" if (n | string).isdigit() else " karesinden" }} itibaren {{ use }}.'
  added: Sayıları topla.
  marks: Üste gelen her işaretli yüz 1 sayılır.
  table: 'Üste gelen işaretli yüzleri say: {{ falls | join(", ") }}.'
  card_is_throw: Böyle bir kart çekmek de bir atış sayılır.
pile:
  always: Sonra kartı desteye geri karıştır.
  when_empty: Kartı kenara koy. Deste bitince bütün kartları yeniden karıştır.
  deck: En üstteki kartı çek ve yazanı yap.
faces:
  heading: Nereye gidilir?
  label_number: Sayı
  label_times: '{{ "Çift renk" if n == 2 else n ~ " aynı renk" }}'
  number: O sayı kadar ilerle.
  color: Önündeki o renkten {{ "ikinci" if n == 2 else n ~ "." if n > 2 else "ilk" }} kareye ilerle.
  last_counts: Yalnızca durduğun kare sayılır.
  none_left: O renkten {{ "yeterince " if n > 1 }}kare kalmadıysa {{ to }} git.
  none_left_exact: O renkten {{ "yeterince " if n > 1 }}kare kalmadıysa yerinde kal.
  picture: >-
    {{ "Geride kalmış olsa bile, doğruca" if back else "Doğruca" }} o {{ "resmin" if pictured else "adın" }} olduğu
    kareye git.
  namesakes: Birkaç tane varsa önündeki ilkine, önünde yoksa parkurdaki sonuncusuna git.
  rival: '{{ rival | cap }} bir kare ilerler, senin piyonun yerinde kalır.'
  rival_throw: Ama {{ throw }} gelirse {{ rival }} bir kare ilerler, senin piyonun yerinde kalır.
name:
  times: '{{ "çift " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: “{{ name }}”
  rival: '{{ name or "rakip" }}'
  rival_object: '{{ name or "rakip" }}'
  finish: Bitiş
  counted: '{{ n }} (başlangıçtan say)'
place:
  named: “{{ name }}” {{ "karesinde" if how == "on" else "karesine" }}
  finish: '{{ "bitişte" if how == "on" else "bitişe" }}'
  start: '{{ "başlangıçta" if how == "on" else "başlangıca" }}'
  any: >-
    {{ color[1] ~ " bir" if color else "başka bir" if how == "to" else "bir" }} {{ "karede" if how == "on" else "kareye"
    }}
  next: >-
    {{ "bir sonraki" if n == 1 else "ilerideki ikinci" if n == 2 else "ilerideki " ~ n ~ "." }} {{ color[1] if color
    else "aynı renkli" }} kareye
do:
  go: '{{ "doğruca " if way == "to" }}{{ to }} {{ {"on": "ilerle", "back": "geri dön", "to": "git"}[way] }}'
  follow: buradan çizilen yolu izleyerek {{ "geri dön" if back else "git" }}
  again: aynı renge göre bir kez daha {{ "geri git" if back else "ilerle" }}
  rival_moves: >-
    {{ rival }} piyonunu {{ n }} kare {{ "geri al (en fazla başladığı yere kadar)" if back else "ilerlet" }}
brief:
  rival_moves: '{{ rival }} {{ n }} kare {{ "geri gider" if back else "ilerler" }}'
again:
  color: Renk geldiyse o renge göre bir kez daha git.
  picture: Resim geldiyse burada kal.
setup:
  pieces: >-
    Oyun alanını açın. Herkes {{ "bir piyon seçip" if n == 1 else "aynı renkten " ~ n ~ " piyon alıp" }} başlangıca
    koyar.
  rival: '{{ rival | cap }} piyonunu küçük parkurun başına koyun.'
head_start:
  ahead: >-
    {{ "Oyun sırasına göre " ~ (seats | join(". ve ")) ~ ". oyuncu" if seats else "En küçük oyuncu" }}{{ " bir
    piyonuyla" if several }} {{ n }} kare önden başlar.
  larger: İki avanstan yalnızca büyük olanı geçerlidir.
  idle: Başladığın karenin kuralı uygulanmaz.
  marked: Yeri oyun alanında işaretlidir.
aim:
  first: '{{ goal | cap }} ilk sen ulaş.'
  together: '{{ (rival | cap) ~ " küçük parkurun sonuna varmadan hep" if rival else "Hep" }} birlikte {{ to }} ulaşın.'
win:
  first: '{{ goal | cap }} ilk ulaşan {{ "da " if also }}kazanır.'
  together: Bütün piyonlar {{ goal }} ulaşınca hep birlikte kazanırsınız.
  out_of_play: Varan piyon oyundan çıkar ve kimseye engel olmaz.
  sits_out: >-
    {{ "Bütün piyonların" if several else "Oraya" }} varınca artık sıra sana gelmez: arkadaşlarına tezahürat yap!
  lost: '{{ rival | cap }} küçük parkurun son karesine daha önce varırsa hep birlikte kaybedersiniz.'
  finish_round: >-
    Sonra, herkes eşit sayıda oynamış olsun diye o eli tamamlayın. O zamana kadar varanlar birlikte kazanır{{ "; bu
    durumda kumbarayı kimse almaz" if pot }}.
time:
  together: '{{ (rival | cap) ~ " hâlâ yoldaysa hepiniz kazanırsınız." if rival else "Hep birlikte kazandınız." }}'
play:
  moves: '{{ to }} gidiyor.'
  finished: bitişe vardı!
  rival: >-
    {{ rival | cap }} {{ n }} kare {{ "geri gidiyor" if back else "ilerliyor" }}{{ "; " ~ left ~ " karesi kaldı" if left
    }}.
  rival_stays: '{{ rival | cap }} hâlâ başlangıçta.'
  reshuffled: '{{ "“" ~ deck ~ "” destesi" if deck else "Deste" }} bitti, yeniden karıştırılıyor.'
  lost: '{{ rival | cap }} daha önce vardı; herkes birlikte kaybetti.'
  all_won: Herkes birlikte kazandı!
  shared_win: '{{ players | all }} birlikte kazandı!'
color:
  red: kırmızı, kırmızı
  orange: turuncu, turuncu
  yellow: sarı, sarı
  green: yeşil, yeşil
  blue: mavi, mavi
  purple: mor, mor
  pink: pembe, pembe
  brown: kahverengi, kahverengi
  black: siyah, siyah
  white: beyaz, beyaz
  grey: gri, gri
