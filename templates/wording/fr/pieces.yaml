sheet: Pièces à découper
tip: Imprime sur du papier épais ou colle cette feuille sur du carton.
cut: couper
fold: plier
glue: coller
spares: '{{ pieces }}, plus {{ n }} de rechange'
need:
  pawns: '{{ n | count("pion", "pions") }}'
  pawns_each: '{{ n | count("pion", "pions") }} par joueur'
  pyramids: '{{ n | count("dé pyramidal", "dés pyramidaux") }} (une pointe marquée en haut vaut 1)'
  pawns_by_track: '{{ n | count("pion", "pions") }} par piste'
  dice: '{{ n | count("dé", "dés") }}'
  marked: '{{ dice }} avec les nombres {{ faces }}'
  spinners: '{{ n | count("roue", "roues") }}'
  spinner_for_die: '{{ dice }} (ou la roue, avec un crayon et un trombone)'
  spinner_with_clip: '{{ spinners }}, avec un crayon et un trombone'
  pictured: '{{ dice }} à images'
  drawn: '{{ piles ~ " pioches de " if piles > 1 }}{{ n | count("carte", "cartes") }} de déplacement'
  flat_sticks: '{{ n | count("bâtonnet à lancer", "bâtonnets à lancer") }}'
  long_stick: '{{ n | count("bâtonnet à rouler", "bâtonnets à rouler") }}'
  rival: '1 pion : {{ name }}'
  in_values: '{{ amount }} en pièces de {{ values | all }}'
  jokers: '{{ n | count("joker", "jokers") }}'
  bet_markers: '{{ n | count("marqueur de mise", "marqueurs de mise") }} par joueur qui mise'
  lap_markers: '{{ n | count("marqueur de tour de piste", "marqueurs de tour de piste") }}'
  question_cards: '{{ n | count("carte question", "cartes questions") }}'
  deck: '{{ n | count("carte", "cartes") }} (« {{ name }} »)'
how:
  pawn: Monter un pion
  cut: Découpe sur les traits pleins.
  fold: Plie vers l’arrière sur les pointillés.
  stand: Colle les deux rabats l’un sur l’autre.
  die: Découpe le contour, plie et colle les languettes à l’intérieur.
  pyramid: >-
    Découpe le contour, replie les trois coins jusqu’à ce qu’ils se touchent et colle les languettes à l’intérieur.
    Après un lancer, compte les pointes marquées tournées vers le haut. Des pièces font aussi l’affaire : face vaut 1.
  spinner: Tiens un trombone sur le point avec la pointe d’un crayon et fais-le tourner. Sur un trait, recommence.
  flat_sticks: 'Plie chaque bâtonnet en deux et colle-le autour d’un bâton de glace ou d’une bande de carton. Lance-les tous et compte les faces décorées visibles.'
  long_stick: 'Plie en tube et colle la languette à l’intérieur. Fais-le rouler : la face du dessus compte.'
cards:
  sheet: Cartes
  backs: Dos des cartes
  question: Question
answers:
  sheet: Corrigé
  by_card: Les numéros sont ceux des cartes. Cette feuille n’est pas pour les joueurs.
  by_square: Les numéros sont ceux des cases. Cette feuille n’est pas pour les joueurs.
  left_over: Absentes du plateau
