# Model-written.
language: es
texts:
  adults: adultos
  adult: adulto
  children: niños
  child: niño
  Bank: Banca
  Crossing: Cruce
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Adultos y niños en dos pistas que se cruzan, con comodines, peajes y apuestas.
  Ducats: Ducados
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Los mayores van por el camino real y los niños conocen los senderos. ¿Quién llenará antes su bolsa?
  The board is our own. We also chose the die and the number of players.:
    El tablero es diseño nuestro. También elegimos el dado y el número de jugadores.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    Empieza el más joven, y la casilla 1 y la banca son seguras. Pasar por la banca hacia atrás no da nada.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Se gana al instante, aun en turno ajeno. La reserva nunca se agota, y quien no puede pagar da lo que tiene.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    El comodín se suma al dado, uno por tirada. Un cruce solo da otro si no hay nadie más.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    El peaje se paga una vez, sin importar quién llegó antes. Solo los niños vuelven a la 1, y sus tiradas extra se acumulan.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Los niños no pagan al caer en una apuesta; si no, casi siempre ganarían los adultos. La apuesta sigue en el tablero tras cobrarse.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    Las dos pistas son circuitos y se juegan con un dado. También fijamos el valor de los comodines y el orden de las acciones.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Las apuestas van en casillas normales y no cuentan para ganar. Se apuesta justo al llegar a la banca o pasarla.
