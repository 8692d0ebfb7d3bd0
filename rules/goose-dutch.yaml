# The old Dutch goose, as Groote, Wiedijk and Zantema analyse it (SIAM Review 58, 2016): no sharing of squares, and
# whoever comes to the rescue is trapped in turn. Translations are model-written.

players: 2-6
ages: 6+
dice: 2d6
length: 63
finish: bounce
chain: always
meet: block          # a move that would end on another goose is not made
safe_start: false    # not even on the start
stalemate: draw      # if every goose is trapped, nobody wins

from_start:
  3+6: {go_to: 26}
  4+5: {go_to: 53}

squares:
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59:
    move_again: onward
    icon: goose
    name: {en: Goose, de: Gans, es: Oca, fr: Oie, it: Oca, nl: Gans}
  6:
    go_to: 12
    icon: bridge
    name: {en: Bridge, de: Brücke, es: Puente, fr: Pont, it: Ponte, nl: Brug}
  19:
    miss_turns: 1
    icon: inn
    name: {en: Inn, de: Gasthaus, es: Posada, fr: Auberge, it: Locanda, nl: Herberg}
  31:
    trap: true
    icon: well
    name: {en: Well, de: Brunnen, es: Pozo, fr: Puits, it: Pozzo, nl: Put}
  42:
    go_to: 30
    icon: maze
    name: {en: Maze, de: Irrgarten, es: Laberinto, fr: Labyrinthe, it: Labirinto, nl: Doolhof}
  52:
    trap: true
    icon: prison
    name: {en: Prison, de: Gefängnis, es: Cárcel, fr: Prison, it: Prigione, nl: Gevangenis}
  58:
    go_to: start
    icon: skull
    name: {en: Death, de: Tod, es: Muerte, fr: Mort, it: Morte, nl: Dood}

layout: spiral
theme: antique
pawns: goose
centre: goose-family
summary:
  en: The old Dutch rules, where geese block each other and rescuers are trapped.
  de: Die alten niederländischen Regeln, bei denen Gänse einander blockieren und Retter festsitzen.
  es: Las viejas reglas neerlandesas, en las que las ocas se bloquean y quien rescata queda atrapado.
  fr: Les vieilles règles néerlandaises, où les oies se bloquent et où le sauveteur reste prisonnier.
  it: Le vecchie regole olandesi, in cui le oche si ostacolano e chi soccorre resta bloccato.
  nl: De oude Hollandse regels, waarbij ganzen elkaar blokkeren en redders zelf vast komen te zitten.
title:
  en: Old Dutch Goose
  de: Altholländisches Gänsespiel
  es: La vieja oca holandesa
  fr: Le vieux jeu de l’oie hollandais
  it: L’antica oca olandese
  nl: Oudhollands ganzenbord
story:
  en: On the narrow dykes of Holland, no two geese can stand side by side.
  de: Auf Hollands schmalen Deichen haben keine zwei Gänse nebeneinander Platz.
  es: En los estrechos diques de Holanda no caben dos ocas juntas.
  fr: Sur les digues étroites de Hollande, deux oies ne tiennent pas côte à côte.
  it: Sulle strette dighe d’Olanda non c’è posto per due oche affiancate.
  nl: Op de smalle Hollandse dijken passen geen twee ganzen naast elkaar.
