# Model-written.
language: pl
texts:
  The Quiz Trail: Szlak zagadek
  A race through the woods, where right answers take you further.:
    Wyścig przez las, w którym dobre odpowiedzi niosą cię dalej.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Leśnego szlaku strzegą sowy i lisy, które uwielbiają zadawać pytania.
  Owl: Sowa
  Fox: Lis
  Wrong turning: Zły zakręt
  How many legs does a spider have?: Ile nóg ma pająk?
  Which planet is closest to the Sun?: Która planeta jest najbliżej Słońca?
  Mercury: Merkury
  Which is the largest ocean?: Który ocean jest największy?
  The Pacific: Ocean Spokojny
  How many minutes are there in an hour and a half?: Ile minut ma półtorej godziny?
  What colour do you get by mixing blue and yellow paint?:
    Jaki kolor powstanie z niebieskiej i żółtej farby?
  Green: Zielony
  What hatches from a frog’s egg?: Co wykluwa się z żabiego skrzeku?
  A tadpole: Kijanka
  In which country are the pyramids of Giza?: W jakim kraju stoją piramidy w Gizie?
  Egypt: W Egipcie
  How many edges does a cube have?: Ile krawędzi ma sześcian?
  Which organ pumps blood round your body?: Który narząd pompuje krew w twoim ciele?
  The heart: Serce
  At how many degrees Celsius does water freeze?: W ilu stopniach Celsjusza zamarza woda?
  0 °C: 0°C
  Which is the tallest animal alive today?: Które z żyjących dziś zwierząt jest najwyższe?
  The giraffe: Żyrafa
  What is the capital of Japan?: Jak nazywa się stolica Japonii?
  Tokyo: Tokio
  How many days are there in a leap year?: Ile dni ma rok przestępny?
  How many strings does a violin have?: Ile strun mają skrzypce?
  What does a camel store in its humps?: Co wielbłąd gromadzi w garbach?
  Fat: Tłuszcz
  Which is the largest planet in our solar system?:
    Która planeta Układu Słonecznego jest największa?
  Jupiter: Jowisz
  Which country has the kangaroo as its symbol?: Symbolem którego kraju jest kangur?
  Australia: Australii
  How many grams are there in half a kilogram?: Ile gramów ma pół kilograma?
  What sweet juice do bees collect from flowers?: Jaki słodki sok pszczoły zbierają z kwiatów?
  Nectar: Nektar
  Who painted the Mona Lisa?: Kto namalował Monę Lisę?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: Po której stronie świata słońce pojawia się rano?
  In the east: Na wschodzie
  Is a dolphin a fish or a mammal?: Czy delfin to ryba, czy ssak?
  A mammal: Ssak
  Which number is X in Roman numerals?: Jaką liczbę oznacza rzymskie X?
  Which mountain is the highest above sea level?: Która góra wznosi się najwyżej nad poziom morza?
  Mount Everest: Mount Everest
  Which gas in the air do our bodies need to breathe?:
    Który gaz z powietrza jest nam potrzebny do oddychania?
  Oxygen: Tlen
  How many players does a soccer team have on the pitch?:
    Ilu zawodników ma na boisku drużyna piłkarska?
  Which plant do giant pandas mostly eat?: Jaką rośliną żywią się głównie pandy wielkie?
  Bamboo: Bambusem
  How long does the Earth take to go once round the Sun?: Ile trwa jeden obieg Ziemi wokół Słońca?
  A year: Rok
  On which continent is the Sahara?: Na którym kontynencie leży Sahara?
  Africa: W Afryce
  How many degrees are there in a right angle?: Ile stopni ma kąt prosty?
  What does a caterpillar turn into?: W co zmienia się gąsienica?
  A butterfly or a moth: W motyla lub ćmę
  'Which does a magnet attract: wood, iron or glass?':
    'Co przyciągnie magnes: drewno, żelazo czy szkło?'
  Iron: Żelazo
  What do we call the melted rock that flows from a volcano?:
    Jak nazywa się stopiona skała wypływająca z wulkanu?
  Lava: Lawa
  How many years are there in three centuries?: Ile lat to trzy wieki?
  What do fish breathe with?: Czym oddychają ryby?
  Gills: Skrzelami
  Who was the first person to walk on the Moon?: Kto jako pierwszy stanął na Księżycu?
