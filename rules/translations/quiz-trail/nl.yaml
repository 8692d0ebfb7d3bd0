# Model-written.
language: nl
texts:
  The Quiz Trail: Het quizpad
  A race through the woods, where right answers take you further.:
    Een race door het bos, waarin goede antwoorden je verder brengen.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Uilen en vossen bewaken het pad door het bos, en ze zijn dol op vragen stellen.
  Owl: Uil
  Fox: Vos
  Wrong turning: Dwaalspoor
  How many legs does a spider have?: Hoeveel poten heeft een spin?
  Which planet is closest to the Sun?: Welke planeet staat het dichtst bij de zon?
  Mercury: Mercurius
  Which is the largest ocean?: Wat is de grootste oceaan?
  The Pacific: De Stille Oceaan
  How many minutes are there in an hour and a half?: Hoeveel minuten zitten er in anderhalf uur?
  What colour do you get by mixing blue and yellow paint?:
    Welke kleur krijg je als je blauwe en gele verf mengt?
  Green: Groen
  What hatches from a frog’s egg?: Wat komt er uit een kikkereitje?
  A tadpole: Een kikkervisje
  In which country are the pyramids of Giza?: In welk land staan de piramides van Gizeh?
  Egypt: In Egypte
  How many edges does a cube have?: Hoeveel ribben heeft een kubus?
  Which organ pumps blood round your body?: Welk orgaan pompt het bloed door je lichaam?
  The heart: Het hart
  At how many degrees Celsius does water freeze?: Bij hoeveel graden Celsius bevriest water?
  0 °C: Bij 0 °C
  Which is the tallest animal alive today?: Wat is het hoogste dier ter wereld?
  The giraffe: De giraf
  What is the capital of Japan?: Wat is de hoofdstad van Japan?
  Tokyo: Tokio
  How many days are there in a leap year?: Hoeveel dagen heeft een schrikkeljaar?
  How many strings does a violin have?: Hoeveel snaren heeft een viool?
  What does a camel store in its humps?: Wat bewaart een kameel in zijn bulten?
  Fat: Vet
  Which is the largest planet in our solar system?:
    Wat is de grootste planeet van ons zonnestelsel?
  Jupiter: Jupiter
  Which country has the kangaroo as its symbol?: Van welk land is de kangoeroe het symbool?
  Australia: Van Australië
  How many grams are there in half a kilogram?: Hoeveel gram is een halve kilo?
  What sweet juice do bees collect from flowers?: Welk zoet sap halen bijen uit bloemen?
  Nectar: Nectar
  Who painted the Mona Lisa?: Wie schilderde de Mona Lisa?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: Komt de zon op in het oosten of in het westen?
  In the east: In het oosten
  Is a dolphin a fish or a mammal?: Is een dolfijn een vis of een zoogdier?
  A mammal: Een zoogdier
  Which number is X in Roman numerals?: Welk getal is X in Romeinse cijfers?
  Which mountain is the highest above sea level?: Welke berg steekt het hoogst boven de zeespiegel uit?
  Mount Everest: De Mount Everest
  Which gas in the air do our bodies need to breathe?:
    Welk gas uit de lucht heeft ons lichaam nodig om te ademen?
  Oxygen: Zuurstof
  How many players does a soccer team have on the pitch?:
    Met hoeveel spelers staat een voetbalteam op het veld?
  Which plant do giant pandas mostly eat?: Welke plant eet de reuzenpanda vooral?
  Bamboo: Bamboe
  How long does the Earth take to go once round the Sun?:
    Hoe lang doet de aarde over een rondje om de zon?
  A year: Een jaar
  On which continent is the Sahara?: In welk werelddeel ligt de Sahara?
  Africa: In Afrika
  How many degrees are there in a right angle?: Hoeveel graden is een rechte hoek?
  What does a caterpillar turn into?: Waarin verandert een rups?
  A butterfly or a moth: In een vlinder
  "Which does a magnet attract: wood, iron or glass?":
    "Wat trekt een magneet aan: hout, ijzer of glas?"
  Iron: IJzer
  What do we call the melted rock that flows from a volcano?:
    Hoe heet het gesmolten gesteente dat uit een vulkaan stroomt?
  Lava: Lava
  How many years are there in three centuries?: Hoeveel jaar is drie eeuwen?
  What do fish breathe with?: Waarmee ademen vissen?
  Gills: Met kieuwen
  Who was the first person to walk on the Moon?: Wie liep als eerste op de maan?
