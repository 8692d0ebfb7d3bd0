# Model-written.
language: es
texts:
  The Quiz Trail: La senda de las preguntas
  A race through the woods, where right answers take you further.:
    Una carrera por el bosque en la que los aciertos te hacen avanzar.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Búhos y zorros vigilan la senda del bosque, y les encanta hacer preguntas.
  Owl: Búho
  Fox: Zorro
  Wrong turning: Camino equivocado
  How many legs does a spider have?: ¿Cuántas patas tiene una araña?
  Which planet is closest to the Sun?: ¿Qué planeta está más cerca del Sol?
  Mercury: Mercurio
  Which is the largest ocean?: ¿Cuál es el océano más grande?
  The Pacific: El Pacífico
  How many minutes are there in an hour and a half?: ¿Cuántos minutos hay en una hora y media?
  What colour do you get by mixing blue and yellow paint?:
    ¿Qué color sale al mezclar pintura azul y amarilla?
  Green: Verde
  What hatches from a frog’s egg?: ¿Qué sale de un huevo de rana?
  A tadpole: Un renacuajo
  In which country are the pyramids of Giza?: ¿En qué país están las pirámides de Guiza?
  Egypt: En Egipto
  How many edges does a cube have?: ¿Cuántas aristas tiene un cubo?
  Which organ pumps blood round your body?: ¿Qué órgano bombea la sangre por tu cuerpo?
  The heart: El corazón
  At how many degrees Celsius does water freeze?: ¿A cuántos grados Celsius se congela el agua?
  0 °C: A 0 °C
  Which is the tallest animal alive today?: ¿Cuál es el animal más alto del mundo?
  The giraffe: La jirafa
  What is the capital of Japan?: ¿Cuál es la capital de Japón?
  Tokyo: Tokio
  How many days are there in a leap year?: ¿Cuántos días tiene un año bisiesto?
  How many strings does a violin have?: ¿Cuántas cuerdas tiene un violín?
  What does a camel store in its humps?: ¿Qué almacena el camello en sus jorobas?
  Fat: Grasa
  Which is the largest planet in our solar system?:
    ¿Cuál es el planeta más grande del sistema solar?
  Jupiter: Júpiter
  Which country has the kangaroo as its symbol?: ¿De qué país es símbolo el canguro?
  Australia: De Australia
  How many grams are there in half a kilogram?: ¿Cuántos gramos hay en medio kilo?
  What sweet juice do bees collect from flowers?:
    ¿Qué líquido dulce recogen las abejas de las flores?
  Nectar: El néctar
  Who painted the Mona Lisa?: ¿Quién pintó la Mona Lisa?
  Leonardo da Vinci: Leonardo da Vinci
  Does the sun rise in the east or in the west?: ¿El sol sale por el este o por el oeste?
  In the east: Por el este
  Is a dolphin a fish or a mammal?: ¿El delfín es un pez o un mamífero?
  A mammal: Un mamífero
  Which number is X in Roman numerals?: ¿Qué número es la X en números romanos?
  Which mountain is the highest above sea level?:
    ¿Cuál es la montaña más alta sobre el nivel del mar?
  Mount Everest: El Everest
  Which gas in the air do our bodies need to breathe?:
    ¿Qué gas del aire necesita nuestro cuerpo para respirar?
  Oxygen: El oxígeno
  How many players does a soccer team have on the pitch?:
    ¿Cuántos jugadores tiene un equipo de fútbol en el campo?
  Which plant do giant pandas mostly eat?: ¿Qué planta come sobre todo el panda gigante?
  Bamboo: Bambú
  How long does the Earth take to go once round the Sun?:
    ¿Cuánto tarda la Tierra en dar una vuelta al Sol?
  A year: Un año
  On which continent is the Sahara?: ¿En qué continente está el Sáhara?
  Africa: En África
  How many degrees are there in a right angle?: ¿Cuántos grados mide un ángulo recto?
  What does a caterpillar turn into?: ¿En qué se convierte una oruga?
  A butterfly or a moth: En mariposa o polilla
  "Which does a magnet attract: wood, iron or glass?":
    "¿Qué atrae un imán: la madera, el hierro o el vidrio?"
  Iron: El hierro
  What do we call the melted rock that flows from a volcano?:
    ¿Cómo se llama la roca fundida que sale de un volcán?
  Lava: Lava
  How many years are there in three centuries?: ¿Cuántos años hay en tres siglos?
  What do fish breathe with?: ¿Con qué respiran los peces?
  Gills: Con branquias
  Who was the first person to walk on the Moon?: ¿Quién fue la primera persona que pisó la Luna?
