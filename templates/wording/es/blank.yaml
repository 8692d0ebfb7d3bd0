title: Nuestro propio juego
name: El nombre de nuestro juego
by: Inventado por
players: Jugadores
aim: El objetivo
needs: Qué hace falta
setup: Preparación
turn: Tu turno
special: Casillas especiales
end: El final
hint:
  aim: ¿Qué hay que conseguir?
  needs: ¿Fichas, dados, cartas, algo más?
  setup: ¿Dónde va cada cosa y quién empieza?
  turn: ¿Qué haces primero y qué después?
  special: Dibujad cada signo y contad qué pasa allí.
  end: ¿Quién gana? ¿Hay que sacar el número justo?
tally:
  sheet: ¿Cuestión de suerte?
  name: Nombre
  guess: 'Primero adivina: ¿qué {{ "suma" if dice > 1 else "número" }} saldrá más veces?'
  throw: Tira {{ n }} veces{{ " y suma los dados cada vez" if dice > 1 }}. Haz una raya por cada tirada.
  draw: Colorea un cuadro por cada raya, de abajo arriba.
  compare: Compara tu gráfico con otros. ¿En qué se parecen y por qué?
  face: Número
  total: Suma
  marks: Rayas
  count: Cuántas veces
