# Model-written.
language: pt
texts:
  The Quiz Trail: A Trilha do Saber
  A race through the woods, where right answers take you further.:
    Uma corrida pela mata, em que quem acerta vai mais longe.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Corujas e raposas vigiam a trilha da mata, e adoram fazer perguntas.
  Owl: Coruja
  Fox: Raposa
  Wrong turning: Caminho errado
  How many legs does a spider have?: Quantas patas tem uma aranha?
  Which planet is closest to the Sun?: Qual é o planeta mais próximo do Sol?
  Mercury: Mercúrio
  Which is the largest ocean?: Qual é o maior oceano?
  The Pacific: O Pacífico
  How many minutes are there in an hour and a half?: Quantos minutos há em uma hora e meia?
  What colour do you get by mixing blue and yellow paint?:
    Que cor dá a mistura de tinta azul com amarela?
  Green: Verde
  What hatches from a frog’s egg?: O que nasce do ovo do sapo?
  A tadpole: Um girino
  In which country are the pyramids of Giza?: Em que país ficam as pirâmides de Gizé?
  Egypt: No Egito
  How many edges does a cube have?: Quantas arestas tem um cubo?
  Which organ pumps blood round your body?: Que órgão bombeia o sangue pelo corpo?
  The heart: O coração
  At how many degrees Celsius does water freeze?: A quantos graus Celsius a água congela?
  0 °C: A 0 °C
  Which is the tallest animal alive today?: Qual é o animal mais alto do mundo?
  The giraffe: A girafa
  What is the capital of Japan?: Qual é a capital do Japão?
  Tokyo: Tóquio
  How many days are there in a leap year?: Quantos dias tem um ano bissexto?
  How many strings does a violin have?: Quantas cordas tem um violino?
  What does a camel store in its humps?: O que o camelo guarda nas corcovas?
  Fat: Gordura
  Which is the largest planet in our solar system?: Qual é o maior planeta do Sistema Solar?
  Jupiter: Júpiter
  Which country has the kangaroo as its symbol?: O canguru é símbolo de que país?
  Australia: Da Austrália
  How many grams are there in half a kilogram?: Quantos gramas há em meio quilo?
  What sweet juice do bees collect from flowers?: Que líquido doce as abelhas tiram das flores?
  Nectar: O néctar
  Who painted the Mona Lisa?: Quem pintou a Mona Lisa?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: O Sol nasce no leste ou no oeste?
  In the east: No leste
  Is a dolphin a fish or a mammal?: O golfinho é um peixe ou um mamífero?
  A mammal: Um mamífero
  Which number is X in Roman numerals?: Quanto vale X em algarismos romanos?
  Which mountain is the highest above sea level?:
    Qual é a montanha mais alta acima do nível do mar?
  Mount Everest: O Everest
  Which gas in the air do our bodies need to breathe?:
    De que gás do ar o nosso corpo precisa para respirar?
  Oxygen: Do oxigênio
  How many players does a soccer team have on the pitch?:
    Quantos jogadores um time de futebol tem em campo?
  Which plant do giant pandas mostly eat?: Que planta o panda-gigante mais come?
  Bamboo: Bambu
  How long does the Earth take to go once round the Sun?:
    Quanto tempo a Terra leva para dar uma volta ao redor do Sol?
  A year: Um ano
  On which continent is the Sahara?: Em que continente fica o Saara?
  Africa: Na África
  How many degrees are there in a right angle?: Quantos graus tem um ângulo reto?
  What does a caterpillar turn into?: Em que a lagarta se transforma?
  A butterfly or a moth: Em borboleta ou mariposa
  'Which does a magnet attract: wood, iron or glass?':
    'O que o ímã atrai: madeira, ferro ou vidro?'
  Iron: Ferro
  What do we call the melted rock that flows from a volcano?:
    Como se chama a rocha derretida que escorre de um vulcão?
  Lava: Lava
  How many years are there in three centuries?: Quantos anos há em três séculos?
  What do fish breathe with?: Por onde os peixes respiram?
  Gills: Pelas brânquias (guelras)
  Who was the first person to walk on the Moon?: Quem foi a primeira pessoa a pisar na Lua?
