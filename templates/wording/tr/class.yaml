group: '{{ n }}. grup'
groups: '{{ first }}–{{ last }}. gruplar'
mark: G{{ n }}
version: '{{ letter }} sürümü'
set: '{{ letter }} seti'
level: 'Düzey: {{ name }}'
card:
  answer_is: 'Cevap:'
  answer_to: Cevap {{ n }}
key:
  by_card: Numaralar kartların numaralarıdır.
  by_square: Numaralar karelerin numaralarıdır.
  keeper: Biriniz bu kâğıdı kapalı tutsun ve yalnızca cevap verildikten sonra baksın.
sheet: Öğretmen için
sized: '{{ size }} kişilik {{ n }} grup'
figure:
  pupils: öğrenci
  groups: grup
  sheets: yaprak kâğıt
  minutes: dakika (ortalama bir oyun)
print:
  title: Yazdırın
  one_sided: Bu dosyayı bir kez, tek yüze ve gerçek boyutta (%100) yazdırın. Bu sayfayla birlikte {{ n }} yaprak tutar.
  two_sided: >-
    Bu dosyayı bir kez, çift yüze (uzun kenardan çevirerek) ve gerçek boyutta (%100) yazdırın. Bu sayfayla birlikte {{ n
    }} yaprak tutar. Oyun alanlarının ve parçaların arkası boş kalır.
  collated: >-
    Sayfalar grup grup çıkar. Sayfalarda, kartlarda ve parçalarda grubun işareti (G1, G2…) vardır; karışanların yeri
    kolayca bulunur.
  answers: Cevaplar bu dosyada yoktur; kendiniz için answers.pdf dosyasını yazdırın.
  shared_rules: 'Kurallar bir sonraki sayfadadır. Bütün sınıf için tek kopya vardır: sesli okuyun ya da panoya asın.'
  group_keys: Her grubun cevap anahtarı kendi sayfaları arasındadır.
  on_card: Cevaplar kartların üzerindedir; gruplar kendileri kontrol eder. Sizin listeniz answers.pdf dosyasındadır.
  on_back: Cevaplar kartların arkasındadır. Sizin listeniz answers.pdf dosyasındadır.
cut:
  title: Kesin
  shared: 'Parça sayfaları gruplar arasında ortaktır: dağıtmadan önce uzun çizgiden kesip ayırın.'
  pieces: '{{ size }} kişilik bir gruba {{ pieces | all }} gerekir.'
  stack: >-
    Düz çizgilerden kesin, kesikli çizgilerden katlayın. Aynı türden sayfalar aynı yerlerden kesilir; hepsini üst üste
    koyup giyotinle kesebilirsiniz.
  tiles: Her oyun alanı, kenarları kesilip birbirine yapıştırılacak {{ n }} sayfadan oluşur.
  fold: Her kartı, baskı dışta kalacak şekilde kesikli çizgiden katlayıp yapıştırın.
  own_cards: kendi setinin soru kartları
bring:
  title: Getirin
  tools: Her grup için makas, çubuk yapıştırıcı ve bir zarf.
  dice: Kâğıttan zar yapmakla uğraşmamak için, varsa {{ n }} normal zar.
  clips: Her çark için bir kurşun kalem ve bir ataş.
play:
  title: Oynayın
  groups: '{{ groups | all }} oluşturun.'
  time: Bir oyun, kesme işi dışında yaklaşık {{ n }} dakika sürer.
  limit: '{{ n }} dakika sonra süreyi bitirin. O durumda kimin kazandığı kurallarda yazar.'
  versions: >-
    Sorular {{ n }} farklı sıradadır. Yan yana oturan gruplara farklı sürümler verin; her sürümün kendi cevap anahtarı
    vardır.
  orders: Sorular {{ n }} farklı sıradadır. Yan yana oturan gruplara farklı sürümler verin.
  levels: 'Grupların soruları farklı düzeylerdedir; öğrenciler yalnızca bir harf görür: {{ sets | join(", ") }}.'
table:
  set: Set, düzey
  group: Grup
  pupils: Öğrenci
  version: Sürüm
  pages: Sayfalar
  names: Adlar
checks:
  none: >-
    Başka bir oyuncu en üstteki kartı alıp okur. Sesli cevap ver; cevabın olup olmadığına diğerleri karar verir. Sonra
    kart destenin altına konur.
  card: >-
    Başka bir oyuncu en üstteki kartı alır, soruyu okur ve cevabını kartın alt kenarındaki küçük yazıdan kontrol eder.
    Sonra kart destenin altına konur.
  back: En üstteki kartı oku ve sesli cevap ver. Sonra çevirip kontrol et ve destenin altına koy.
  spoken_squares: >-
    Yazılı ya da resimli bir kareye gelince onunla ilgili bir şey anlat ya da isteneni yap. Diğerleri dinler ve yardım
    eder. Piyonun yerinde kalır.
  face_up: Soru kartlarını karıştırın ve sorular üste gelecek şekilde koyun.
  stays: Kuralda başka bir şey yazmıyorsa, bilsen de bilemesen de piyonun yerinde kalır.
  need_key: 1 cevap anahtarı
