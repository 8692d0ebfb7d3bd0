# Snakes and ladders, on the hundred-square board that Althoen, King and Schilling analyse in "How long is a game of
# snakes and ladders?". Translations are model-written.

players: 2-6
ages: 4+
who_starts: youngest
dice: 1d6
length: 100
finish: exact        # a throw that would go past 100 is not played

squares:             # the icons `ladder` and `snake` draw the jump itself, from this square to the other
  1: &ladder         # `&ladder` names these lines, and `<<: *ladder` uses them again
    go_to: 38
    icon: ladder
    name: {en: Ladder, de: Leiter, es: Escalera, fr: Échelle, it: Scala, nl: Ladder}
  4: {<<: *ladder, go_to: 14}
  9: {<<: *ladder, go_to: 31}
  21: {<<: *ladder, go_to: 42}
  28: {<<: *ladder, go_to: 84}
  36: {<<: *ladder, go_to: 44}
  51: {<<: *ladder, go_to: 67}
  71: {<<: *ladder, go_to: 91}
  80: {<<: *ladder, go_to: 100}
  16: &snake
    go_to: 6
    icon: snake
    name: {en: Snake, de: Schlange, es: Serpiente, fr: Serpent, it: Serpente, nl: Slang}
  47: {<<: *snake, go_to: 26}
  49: {<<: *snake, go_to: 11}
  56: {<<: *snake, go_to: 53}
  62: {<<: *snake, go_to: 19}
  64: {<<: *snake, go_to: 60}
  87: {<<: *snake, go_to: 24}
  93: {<<: *snake, go_to: 73}
  95: {<<: *snake, go_to: 75}
  98: {<<: *snake, go_to: 78}

layout: grid
centre: snake-and-ladder
summary:
  en: Up the ladders and down the snakes, to square 100.
  de: Die Leitern hinauf und die Schlangen hinunter, bis Feld 100.
  es: Sube por las escaleras y baja por las serpientes, hasta la casilla 100.
  fr: Monte aux échelles et glisse sur les serpents, jusqu’à la case 100.
  it: Su per le scale e giù per i serpenti, fino alla casella 100.
  nl: De ladders op en de slangen af, naar vakje 100.
title:
  en: Snakes and Ladders
  de: Schlangen und Leitern
  es: Serpientes y escaleras
  fr: Serpents et échelles
  it: Scale e serpenti
  nl: Slangen en ladders
story:
  en: It is a long way to the top of the garden, and the snakes are terribly slippery.
  de: Bis ganz nach oben ist es weit, und die Schlangen sind furchtbar glitschig.
  es: Queda mucho hasta lo más alto, y las serpientes resbalan una barbaridad.
  fr: Le sommet est bien loin, et les serpents glissent terriblement.
  it: La cima è lontana, e i serpenti sono scivolosissimi.
  nl: Het is ver naar boven, en de slangen zijn vreselijk glad.
