# Model-written.
language: fr
texts:
  The Quiz Trail: Le sentier du quiz
  A race through the woods, where right answers take you further.:
    Une course dans les bois, où les bonnes réponses font avancer.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Des chouettes et des renards gardent le sentier de la forêt, et ils adorent poser des questions.
  Owl: Chouette
  Fox: Renard
  Wrong turning: Fausse piste
  How many legs does a spider have?: Combien de pattes a une araignée ?
  Which planet is closest to the Sun?: Quelle planète est la plus proche du Soleil ?
  Mercury: Mercure
  Which is the largest ocean?: Quel est le plus grand océan ?
  The Pacific: Le Pacifique
  How many minutes are there in an hour and a half?:
    Combien y a-t-il de minutes dans une heure et demie ?
  What colour do you get by mixing blue and yellow paint?:
    Quelle couleur obtient-on en mélangeant du bleu et du jaune ?
  Green: Du vert
  What hatches from a frog’s egg?: Qu’est-ce qui sort d’un œuf de grenouille ?
  A tadpole: Un têtard
  In which country are the pyramids of Giza?: Dans quel pays se trouvent les pyramides de Gizeh ?
  Egypt: En Égypte
  How many edges does a cube have?: Combien d’arêtes a un cube ?
  Which organ pumps blood round your body?: Quel organe pompe le sang dans ton corps ?
  The heart: Le cœur
  At how many degrees Celsius does water freeze?: À combien de degrés Celsius l’eau gèle-t-elle ?
  0 °C: À 0 °C
  Which is the tallest animal alive today?: Quel est l’animal le plus haut du monde ?
  The giraffe: La girafe
  What is the capital of Japan?: Quelle est la capitale du Japon ?
  Tokyo: Tokyo
  How many days are there in a leap year?: Combien de jours compte une année bissextile ?
  How many strings does a violin have?: Combien de cordes a un violon ?
  What does a camel store in its humps?: Que stocke le chameau dans ses bosses ?
  Fat: De la graisse
  Which is the largest planet in our solar system?:
    Quelle est la plus grande planète du système solaire ?
  Jupiter: Jupiter
  Which country has the kangaroo as its symbol?: De quel pays le kangourou est-il le symbole ?
  Australia: De l’Australie
  How many grams are there in half a kilogram?: Combien y a-t-il de grammes dans un demi-kilo ?
  What sweet juice do bees collect from flowers?:
    Quel liquide sucré les abeilles récoltent-elles dans les fleurs ?
  Nectar: Le nectar
  Who painted the Mona Lisa?: Qui a peint la Joconde ?
  Leonardo da Vinci: Léonard de Vinci
  Does the sun rise in the east or in the west?: Le soleil se lève-t-il à l’est ou à l’ouest ?
  In the east: À l’est
  Is a dolphin a fish or a mammal?: Le dauphin est-il un poisson ou un mammifère ?
  A mammal: Un mammifère
  Which number is X in Roman numerals?: Quel nombre s’écrit X en chiffres romains ?
  Which mountain is the highest above sea level?: Quel est le plus haut sommet du monde ?
  Mount Everest: L’Everest
  Which gas in the air do our bodies need to breathe?:
    De quel gaz de l’air notre corps a-t-il besoin pour respirer ?
  Oxygen: L’oxygène
  How many players does a soccer team have on the pitch?:
    Combien de joueurs une équipe de football a-t-elle sur le terrain ?
  Which plant do giant pandas mostly eat?: Quelle plante le panda géant mange-t-il surtout ?
  Bamboo: Le bambou
  How long does the Earth take to go once round the Sun?:
    Combien de temps met la Terre pour faire le tour du Soleil ?
  A year: Un an
  On which continent is the Sahara?: Sur quel continent se trouve le Sahara ?
  Africa: En Afrique
  How many degrees are there in a right angle?: Combien de degrés mesure un angle droit ?
  What does a caterpillar turn into?: En quoi se transforme une chenille ?
  A butterfly or a moth: En papillon
  "Which does a magnet attract: wood, iron or glass?":
    "Qu’attire un aimant : le bois, le fer ou le verre ?"
  Iron: Le fer
  What do we call the melted rock that flows from a volcano?:
    Comment s’appelle la roche fondue qui coule d’un volcan ?
  Lava: La lave
  How many years are there in three centuries?: Combien y a-t-il d’années dans trois siècles ?
  What do fish breathe with?: Avec quoi les poissons respirent-ils ?
  Gills: Avec des branchies
  Who was the first person to walk on the Moon?: Qui a été le premier à marcher sur la Lune ?
