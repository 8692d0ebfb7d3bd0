thing:
  cards: la première carte{{ " de la pioche " ~ piles | all if piles }}
  flat_sticks: '{{ "un bâtonnet" if n == 1 else n ~ " bâtonnets" if some else "les bâtonnets" }}'
  long_stick: '{{ "le bâtonnet" if n == 1 else n ~ " bâtonnets" }}{{ " (" ~ faces ~ ")" if faces }}'
use:
  dice: lance {{ thing }}
  spinner: fais tourner {{ thing }}
  cards: pioche {{ thing }}
  sticks: lance {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} et avance {{ "un de tes pions " if several }}d’autant de cases{{ ", joker en plus" if jokers }}.
  words: >-
    {{ use | cap }} et déplace {{ "un de tes pions" if several else "ton pion" }} comme indiqué dans « {{ heading }} ».
  from: À partir de la case {{ n }}, {{ use }}.
  added: Additionne les nombres.
  marks: Chaque face décorée visible compte 1.
  table: 'Compte les faces décorées visibles : {{ falls | join(", ") }}.'
  card_is_throw: Piocher une telle carte compte comme un lancer.
pile:
  always: Remets ensuite la carte dans la pioche et mélange.
  when_empty: Mets la carte de côté. Quand la pioche est vide, mélange de nouveau toutes ses cartes.
  deck: Prends la première carte et fais ce qu’elle dit.
faces:
  heading: Où aller
  label_number: Un nombre
  label_times: Une couleur {{ "en double" if n == 2 else n ~ " fois" }}
  number: Avance d’autant de cases.
  color: >-
    Avance jusqu’à la prochaine case de cette couleur{{ ", puis jusqu’à la suivante" if n == 2 else ", " ~ n ~
    " fois de suite" if n > 2 }}.
  last_counts: Seule compte la case où tu t’arrêtes.
  none_left: S’il n’y en a {{ "plus assez" if n > 1 else "plus" }} devant toi, va {{ to }}.
  none_left_exact: S’il n’y en a {{ "plus assez" if n > 1 else "plus" }} devant toi, ne bouge pas.
  picture: >-
    Va directement à la case qui porte {{ "cette image" if pictured else "ce nom" }}{{ ", même si elle est derrière toi"
    if back }}.
  namesakes: S’il y en a plusieurs, prends la prochaine devant toi, ou sinon la dernière de la piste.
  rival: '{{ rival | cap }} avance d’une case, et ton pion ne bouge pas.'
  rival_throw: Mais si tu fais {{ throw }}, {{ rival }} avance d’une case, et ton pion ne bouge pas.
name:
  times: '{{ "double " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: « {{ name }} »
  rival: >-
    {{ "le " if name in ("Nuage", "Loup", "Renard", "Dragon", "Corbeau", "Chat") else "la " if name in ("Sorcière",
    "Pluie", "Nuit", "Marée") }}{{ name or "l’adversaire" }}
  rival_object: >-
    {% set subject = say("young.name.rival", name=name) %}{{ "le pion « " ~ name ~ " »" if subject == name else subject
    }}
  finish: Arrivée
  counted: '{{ n }} (en comptant depuis le départ)'

place:
  named: '{{ {"the": "la", "to": "à la", "on": "sur la"}[how] }} case « {{ name }} »'
  finish: '{{ "à " if how != "the" }}l’arrivée'
  start: '{{ "le" if how == "the" else "au" }} départ'
  any: >-
    {{ {"the": "une", "to": "à une", "on": "sur une"}[how] }} {{ "case " ~ color[1] if color else "autre case" if how ==
    "to" else "case" }}
  next: >-
    à la {{ "prochaine" if n == 1 else "deuxième" if n == 2 else n ~ "e" }} case {{ color[1] if color else
    "de cette couleur" }}

do:
  go: '{{ {"on": "avance", "back": "retourne", "to": "va directement"}[way] }} {{ to }}'
  follow: suis le chemin dessiné{{ " vers l’arrière" if back }}
  again: '{{ "recule" if back else "avance encore" }} selon la même couleur'
  rival_moves: >-
    {{ "fais reculer" if back else "fais avancer" }} {{ rival }} {{ "d’une case" if n == 1 else "de " ~ n ~ " cases"
    }}{{ " (pas plus loin que son départ)" if back }}
brief:
  rival_moves: '{{ rival }} {{ "recule" if back else "avance" }} {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}'
again:
  color: Après une couleur, suis de nouveau cette couleur.
  picture: Après une image, reste ici.

setup:
  pieces: >-
    Installez le plateau. Chacun pose {{ "un pion" if n == 1 else n ~ " pions identiques" }} sur le départ.
  rival: Posez {{ rival }} au départ de la petite piste.
head_start:
  ahead: >-
    {{ "Le plus jeune part" if not seats else "Le joueur " ~ seats[0] ~ " dans l’ordre du tour part"
    if seats | length == 1 else "Les joueurs " ~ seats | all ~ " dans l’ordre du tour partent" }}
    avec {{ n | count("case", "cases") }} d’avance{{ ", pour un seul pion" if several }}.
  larger: Si tu as droit à deux avances, seule la plus grande compte.
  idle: La case où tu commences est sans effet.
  marked: La case est indiquée sur le plateau.
aim:
  first: Sois le premier à atteindre {{ goal }}.
  together: >-
    Amenez tous les pions {{ to }}{{ " sans laisser " ~ rival ~ " atteindre le bout de la petite piste" if rival }}.
win:
  first: Le premier qui atteint {{ goal }} gagne{{ " aussi" if also }}.
  together: Vous gagnez tous ensemble dès que chaque pion a atteint {{ goal }}.
  out_of_play: Un pion arrivé est hors jeu et ne gêne personne.
  sits_out: >-
    Une fois {{ "tous tes pions arrivés" if several else "ton pion arrivé" }}, tu ne joues plus : encourage les autres !
  lost: Mais si, entre-temps, {{ rival }} atteint la dernière case de la petite piste, vous perdez tous ensemble.
  finish_round: >-
    Finissez alors le tour de table, pour que chacun ait joué autant de fois. Qui y parvient d’ici là partage la
    victoire{{ " ; la cagnotte reste alors en place" if pot }}.
time:
  together: >-
    {{ "Si " ~ rival ~ " est encore en chemin, vous gagnez tous." if rival else "Vous avez tous gagné ensemble." }}

play:
  moves: va {{ to }}.
  finished: est à l’arrivée !
  rival: >-
    {{ rival | cap }} {{ "recule" if back else "avance" }} {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}{{ " ; il lui en reste " ~
    left if left }}.
  rival_stays: '{{ rival | cap }} est encore au départ.'
  reshuffled: 'La pioche {{ "« " ~ deck ~ " » " if deck }}est vide : on la mélange de nouveau.'
  lost: '{{ rival | cap }} arrive avant vous : tout le monde perd ensemble.'
  all_won: Tout le monde gagne ensemble !
  shared_win: '{{ players | all }} se partagent la victoire !'

color:
  red: rouge, rouge
  orange: orange, orange
  yellow: jaune, jaune
  green: vert, verte
  blue: bleu, bleue
  purple: violet, violette
  pink: rose, rose
  brown: marron, marron
  black: noir, noire
  white: blanc, blanche
  grey: gris, grise
