# Model-written.
language: de
texts:
  The Quiz Trail: Der Quizpfad
  A race through the woods, where right answers take you further.:
    Ein Wettlauf durch den Wald, bei dem dich richtige Antworten voranbringen.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Eulen und Füchse bewachen den Pfad durch den Wald, und sie stellen für ihr Leben gern Fragen.
  Owl: Eule
  Fox: Fuchs
  Wrong turning: Irrweg
  How many legs does a spider have?: Wie viele Beine hat eine Spinne?
  Which planet is closest to the Sun?: Welcher Planet ist der Sonne am nächsten?
  Mercury: Merkur
  Which is the largest ocean?: Welcher Ozean ist der größte?
  The Pacific: Der Pazifik
  How many minutes are there in an hour and a half?: Wie viele Minuten haben anderthalb Stunden?
  What colour do you get by mixing blue and yellow paint?:
    Welche Farbe entsteht, wenn du Blau und Gelb mischst?
  Green: Grün
  What hatches from a frog’s egg?: Was schlüpft aus dem Ei eines Frosches?
  A tadpole: Eine Kaulquappe
  In which country are the pyramids of Giza?: In welchem Land stehen die Pyramiden von Gizeh?
  Egypt: In Ägypten
  How many edges does a cube have?: Wie viele Kanten hat ein Würfel?
  Which organ pumps blood round your body?: Welches Organ pumpt das Blut durch deinen Körper?
  The heart: Das Herz
  At how many degrees Celsius does water freeze?: Bei wie viel Grad Celsius gefriert Wasser?
  0 °C: Bei 0 °C
  Which is the tallest animal alive today?: Welches Tier ist das höchste der Welt?
  The giraffe: Die Giraffe
  What is the capital of Japan?: Wie heißt die Hauptstadt von Japan?
  Tokyo: Tokio
  How many days are there in a leap year?: Wie viele Tage hat ein Schaltjahr?
  How many strings does a violin have?: Wie viele Saiten hat eine Geige?
  What does a camel store in its humps?: Was speichert ein Kamel in seinen Höckern?
  Fat: Fett
  Which is the largest planet in our solar system?:
    Welcher Planet unseres Sonnensystems ist der größte?
  Jupiter: Jupiter
  Which country has the kangaroo as its symbol?: Welches Land hat das Känguru im Wappen?
  Australia: Australien
  How many grams are there in half a kilogram?: Wie viel Gramm sind ein halbes Kilogramm?
  What sweet juice do bees collect from flowers?: Welchen süßen Saft sammeln Bienen aus Blüten?
  Nectar: Nektar
  Who painted the Mona Lisa?: Wer hat die Mona Lisa gemalt?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: Geht die Sonne im Osten oder im Westen auf?
  In the east: Im Osten
  Is a dolphin a fish or a mammal?: Ist der Delfin ein Fisch oder ein Säugetier?
  A mammal: Ein Säugetier
  Which number is X in Roman numerals?: Für welche Zahl steht das römische X?
  Which mountain is the highest above sea level?:
    Welcher Berg ragt am höchsten über den Meeresspiegel?
  Mount Everest: Der Mount Everest
  Which gas in the air do our bodies need to breathe?:
    Welches Gas der Luft braucht unser Körper zum Atmen?
  Oxygen: Sauerstoff
  How many players does a soccer team have on the pitch?:
    Mit wie vielen Spielern steht eine Fußballmannschaft auf dem Platz?
  Which plant do giant pandas mostly eat?: Welche Pflanze frisst der Große Panda am liebsten?
  Bamboo: Bambus
  How long does the Earth take to go once round the Sun?:
    Wie lange braucht die Erde für eine Runde um die Sonne?
  A year: Ein Jahr
  On which continent is the Sahara?: Auf welchem Kontinent liegt die Sahara?
  Africa: In Afrika
  How many degrees are there in a right angle?: Wie viel Grad hat ein rechter Winkel?
  What does a caterpillar turn into?: Was wird aus einer Raupe?
  A butterfly or a moth: Ein Schmetterling
  "Which does a magnet attract: wood, iron or glass?":
    "Was zieht ein Magnet an: Holz, Eisen oder Glas?"
  Iron: Eisen
  What do we call the melted rock that flows from a volcano?:
    Wie heißt das geschmolzene Gestein, das aus einem Vulkan fließt?
  Lava: Lava
  How many years are there in three centuries?: Wie viele Jahre sind drei Jahrhunderte?
  What do fish breathe with?: Womit atmen Fische?
  Gills: Mit Kiemen
  Who was the first person to walk on the Moon?: Wer betrat als erster Mensch den Mond?
