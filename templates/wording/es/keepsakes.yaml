box: Caja
lid: Tapa
tray: Base
envelope: Sobre
certificate: Diploma
contents: Contenido
inside: "Interior: {{ sides }} mm"
paper: Mejor si se imprime en cartulina.
date: Fecha
signed: Firma
how:
  fold: Dobla hacia atrás por las líneas discontinuas, con el dibujo por fuera.
  walls: Pega las cuatro pestañas por dentro de los lados cortos.
  close: Deja secar el pegamento y pon la tapa sobre la base.
  everything: Dobla el tablero y las reglas en cuatro. Guárdalos primero y pon las piezas encima.
  pieces: Guarda dentro las piezas. El tablero y las reglas van aparte.
  slit: Recorta por las líneas continuas, también la ranura del dorso.
  back: Pega el fondo y el dorso sobre las cuatro pestañas.
  tuck: Llena el sobre y mete la lengüeta de la solapa en la ranura.
awarded: Se concede a
winner:
  for: por su victoria en
  cheer: ¡Bien jugado!
team:
  for: por su victoria en equipo en
  cheer: ¡Qué gran equipo!
