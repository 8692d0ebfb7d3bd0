# Model-written.
language: it
texts:
  The Quiz Trail: Il sentiero dei quiz
  A race through the woods, where right answers take you further.:
    Una corsa nel bosco, dove le risposte giuste ti fanno avanzare.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Gufi e volpi sorvegliano il sentiero nel bosco, e adorano fare domande.
  Owl: Gufo
  Fox: Volpe
  Wrong turning: Strada sbagliata
  How many legs does a spider have?: Quante zampe ha un ragno?
  Which planet is closest to the Sun?: Quale pianeta è il più vicino al Sole?
  Mercury: Mercurio
  Which is the largest ocean?: Qual è l’oceano più grande?
  The Pacific: Il Pacifico
  How many minutes are there in an hour and a half?: Quanti minuti ci sono in un’ora e mezza?
  What colour do you get by mixing blue and yellow paint?:
    Che colore ottieni mescolando il blu e il giallo?
  Green: Il verde
  What hatches from a frog’s egg?: Che cosa nasce da un uovo di rana?
  A tadpole: Un girino
  In which country are the pyramids of Giza?: In quale paese si trovano le piramidi di Giza?
  Egypt: In Egitto
  How many edges does a cube have?: Quanti spigoli ha un cubo?
  Which organ pumps blood round your body?: Quale organo pompa il sangue nel tuo corpo?
  The heart: Il cuore
  At how many degrees Celsius does water freeze?: A quanti gradi Celsius gela l’acqua?
  0 °C: A 0 °C
  Which is the tallest animal alive today?: Qual è l’animale più alto del mondo?
  The giraffe: La giraffa
  What is the capital of Japan?: Qual è la capitale del Giappone?
  Tokyo: Tokyo
  How many days are there in a leap year?: Quanti giorni ha un anno bisestile?
  How many strings does a violin have?: Quante corde ha un violino?
  What does a camel store in its humps?: Che cosa conserva il cammello nelle gobbe?
  Fat: Grasso
  Which is the largest planet in our solar system?:
    Qual è il pianeta più grande del sistema solare?
  Jupiter: Giove
  Which country has the kangaroo as its symbol?: Di quale paese è simbolo il canguro?
  Australia: Dell’Australia
  How many grams are there in half a kilogram?: Quanti grammi ci sono in mezzo chilo?
  What sweet juice do bees collect from flowers?: Quale liquido dolce raccolgono le api dai fiori?
  Nectar: Il nettare
  Who painted the Mona Lisa?: Chi ha dipinto la Gioconda?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: Il sole sorge a est o a ovest?
  In the east: A est
  Is a dolphin a fish or a mammal?: Il delfino è un pesce o un mammifero?
  A mammal: Un mammifero
  Which number is X in Roman numerals?: Quale numero è la X nei numeri romani?
  Which mountain is the highest above sea level?: Qual è la montagna più alta sul livello del mare?
  Mount Everest: L’Everest
  Which gas in the air do our bodies need to breathe?:
    Quale gas dell’aria serve al nostro corpo per respirare?
  Oxygen: L’ossigeno
  How many players does a soccer team have on the pitch?:
    Quanti giocatori ha in campo una squadra di calcio?
  Which plant do giant pandas mostly eat?: Quale pianta mangia soprattutto il panda gigante?
  Bamboo: Il bambù
  How long does the Earth take to go once round the Sun?:
    Quanto impiega la Terra a fare un giro intorno al Sole?
  A year: Un anno
  On which continent is the Sahara?: In quale continente si trova il Sahara?
  Africa: In Africa
  How many degrees are there in a right angle?: Quanti gradi misura un angolo retto?
  What does a caterpillar turn into?: In che cosa si trasforma un bruco?
  A butterfly or a moth: In farfalla o falena
  "Which does a magnet attract: wood, iron or glass?":
    "Che cosa viene attirato da una calamita: il legno, il ferro o il vetro?"
  Iron: Il ferro
  What do we call the melted rock that flows from a volcano?:
    Come si chiama la roccia fusa che esce da un vulcano?
  Lava: Lava
  How many years are there in three centuries?: Quanti anni ci sono in tre secoli?
  What do fish breathe with?: Con che cosa respirano i pesci?
  Gills: Con le branchie
  Who was the first person to walk on the Moon?: Chi è stato il primo a camminare sulla Luna?
