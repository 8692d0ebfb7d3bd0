# Model-written.
language: tr
texts:
  The Quiz Trail: Bilgi Patikası
  A race through the woods, where right answers take you further.:
    Doğru cevapların öne geçirdiği bir orman yarışı.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Orman patikasını baykuşlarla tilkiler koruyor; soru sormaya da bayılıyorlar.
  Owl: Baykuş
  Fox: Tilki
  Wrong turning: Yanlış yol
  How many legs does a spider have?: Örümceğin kaç bacağı vardır?
  Which planet is closest to the Sun?: Güneş’e en yakın gezegen hangisidir?
  Mercury: Merkür
  Which is the largest ocean?: En büyük okyanus hangisidir?
  The Pacific: Pasifik (Büyük Okyanus)
  How many minutes are there in an hour and a half?: Bir buçuk saat kaç dakikadır?
  What colour do you get by mixing blue and yellow paint?:
    Mavi ve sarı boya karışınca hangi renk olur?
  Green: Yeşil
  What hatches from a frog’s egg?: Kurbağa yumurtasından ne çıkar?
  A tadpole: İribaş
  In which country are the pyramids of Giza?: Gize piramitleri hangi ülkededir?
  Egypt: Mısır
  How many edges does a cube have?: Küpün kaç ayrıtı vardır?
  Which organ pumps blood round your body?: Vücuda kanı hangi organ pompalar?
  The heart: Kalp
  At how many degrees Celsius does water freeze?: Su kaç santigrat derecede donar?
  0 °C: 0 °C
  Which is the tallest animal alive today?: Yaşayan en uzun boylu hayvan hangisidir?
  The giraffe: Zürafa
  What is the capital of Japan?: Japonya’nın başkenti neresidir?
  Tokyo: Tokyo
  How many days are there in a leap year?: Artık yıl kaç gündür?
  How many strings does a violin have?: Kemanın kaç teli vardır?
  What does a camel store in its humps?: Deve hörgücünde ne depolar?
  Fat: Yağ
  Which is the largest planet in our solar system?: Güneş sisteminin en büyük gezegeni hangisidir?
  Jupiter: Jüpiter
  Which country has the kangaroo as its symbol?: Kanguru hangi ülkenin simgesidir?
  Australia: Avustralya
  How many grams are there in half a kilogram?: Yarım kilogram kaç gramdır?
  What sweet juice do bees collect from flowers?:
    Arıların çiçeklerden topladığı tatlı sıvıya ne denir?
  Nectar: Nektar (bal özü)
  Who painted the Mona Lisa?: Mona Lisa tablosunu kim yapmıştır?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: Güneş doğudan mı doğar, batıdan mı?
  In the east: Doğudan
  Is a dolphin a fish or a mammal?: Yunus balık mıdır, memeli mi?
  A mammal: Memeli
  Which number is X in Roman numerals?: Romen rakamlarında X hangi sayıdır?
  Which mountain is the highest above sea level?: Deniz seviyesinden en yüksek dağ hangisidir?
  Mount Everest: Everest
  Which gas in the air do our bodies need to breathe?:
    Solunum için havadaki hangi gaza ihtiyacımız var?
  Oxygen: Oksijen
  How many players does a soccer team have on the pitch?:
    Bir futbol takımı sahaya kaç oyuncuyla çıkar?
  Which plant do giant pandas mostly eat?: Dev pandalar en çok hangi bitkiyi yer?
  Bamboo: Bambu
  How long does the Earth take to go once round the Sun?:
    Dünya, Güneş’in çevresini ne kadar sürede dolanır?
  A year: Bir yılda
  On which continent is the Sahara?: Sahra Çölü hangi kıtadadır?
  Africa: Afrika
  How many degrees are there in a right angle?: Dik açı kaç derecedir?
  What does a caterpillar turn into?: Tırtıl neye dönüşür?
  A butterfly or a moth: Kelebeğe ya da güveye
  'Which does a magnet attract: wood, iron or glass?':
    'Mıknatıs hangisini çeker: tahta, demir, cam?'
  Iron: Demir
  What do we call the melted rock that flows from a volcano?:
    Yanardağdan akan erimiş kayaya ne denir?
  Lava: Lav
  How many years are there in three centuries?: Üç asır kaç yıl eder?
  What do fish breathe with?: Balıklar neyle solunum yapar?
  Gills: Solungaçlarıyla
  Who was the first person to walk on the Moon?: Ay’a ayak basan ilk insan kimdir?
