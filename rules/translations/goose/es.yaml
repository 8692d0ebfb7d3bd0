# Model-written.
language: es
texts:
  Goose: Oca
  A friend lends you her wings.: Una amiga te presta sus alas.
  Bridge: Puente
  Over the river and in for a splash!: ¡Cruza el río y date un chapuzón!
  Inn: Posada
  Tired feet need a soft bed.: Con las patas tan cansadas, ¡a la cama!
  Well: Pozo
  You leaned over too far.: Te has asomado demasiado.
  Maze: Laberinto
  Left, right, left… lost!: Izquierda, derecha… ¡te has perdido!
  Prison: Cárcel
  Caught in the farmer’s lettuces!: ¡Te pillan entre las lechugas!
  Deep sleep: Sueño
  Was it all just a dream?: ¿Ha sido todo un sueño?
  The classic race, with tokens, a well and a prison.:
    La carrera clásica, con monedas, un pozo y una cárcel.
  The Game of the Goose: El juego de la oca
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Cae la tarde y el estanque queda lejos. ¿Qué oca llegará antes a casa?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Si caes en una oca al retroceder, sigues retrocediendo; si no, nunca saldrías de la casilla 59.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    Las tiradas especiales valen siempre que estés en la salida; si no, tras la 58 ganarías de golpe con un 9.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Si todos están atrapados, todos quedan libres; si no, una partida de dos podría atascarse.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Paga quien es rescatado. Se paga a la banca, y quien no tiene nada no debe nada.
