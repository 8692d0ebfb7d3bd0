# Model-written.
play:
  view: Essayer
  who: Qui joue ?
  player: Joueur {number}
  team: Équipe {number}
  person: Personne
  a_team: Équipe
  computer: Ordinateur
  played_by: "{who} : joué par"
  track: "{who} : parcours"
  remove: "{who} : retirer"
  other_pawn: Prendre un autre pion
  add: Ajouter un joueur
  teams: Jouer en équipes
  members: Tapez ou collez tous les prénoms. Ils sont répartis, et jouent à tour de rôle dans leur équipe.
  own_dice: Nous lançons pour de vrai et saisissons le résultat
  language: Langue du jeu
  start: Commencer la partie
  really: Abandonner cette partie ?
  play_on: Continuer à jouer
  again: Rejouer
  other_players: Changer de joueurs
  see_board: Voir le plateau
  over: Fin de la partie
  story: Ce qui s’est passé
  picture: Une image
  pot: Cagnotte
  jokers: "Jokers : {values}"
  home: "{count} sur {all} à l’arrivée"
  lap: Tour {count} sur {all}
  right_answers: "Bonnes réponses : {count}"
  misses: {one: Passe un tour, other: "Passe {count} tours"}
  stuck: Pion bloqué
  steps_left: {one: "encore {count} pas", other: "encore {count} pas"}
  mistakes: Le jeu contient une erreur, on ne peut donc pas encore y jouer.
  mend: Aller la corriger
  changed: Le jeu a été modifié. Cette partie suit encore les anciennes règles.
  restart: Recommencer avec les modifications
  gone: Cette partie n’existe plus. Commencez-en une autre.
  no_voice: Cet ordinateur n’a pas de voix pour la langue du jeu. Vous pouvez en ajouter une dans ses réglages de synthèse vocale. Les voix en ligne ne sont pas utilisées.
  tool:
    undo: Reprendre le coup
    pause: Mettre l’ordinateur en pause
    voice: Lire à voix haute
    zoom: Zoomer et suivre le pion
    screen: Plein écran
    leave: Nouvelle partie
  pace: {name: Vitesse, slow: Lente, usual: Normale, fast: Rapide, instant: Immédiate}
  throw: {dice: Lancer, spinner: Tourner la roue, cards: Piocher une carte, sticks: Lancer les bâtonnets}
  ask:
    own_dice: Quel est le résultat ?
    joker: Tu peux d’abord poser un joker.
    pawn: Quel pion avance ?
    way: Par où ?
    offer: Veux-tu en profiter ?
    bets: "Si tu veux, choisis une case où miser. Prix : {cost}."
    take_bets: Tu peux reprendre tes mises.
    question: Donne d’abord ta réponse.
    choose: Choisis ta réponse.
    judge: La réponse était-elle juste ?
    speak: À toi de parler.
    right: Bonne réponse !
    wrong: Pas cette fois.
  option:
    joker: Joker +{value}
    straight: Tout droit
    "yes": Oui
    "no": Non, merci
    take_bet: Reprendre sur {square}
    done: Terminé
    draw: "Piocher une carte : {name}"
    reveal: Voir la réponse
    right: Juste
    wrong: Fausse
    "on": Continuer

tune:
  make_it: "Ajuster le jeu :"
  wish: {shorter: Plus court, longer: Plus long, fairer: Plus équitable, easier: Plus facile, harder: Plus difficile, less_waiting: Moins d’attente}
  title:
    shorter: Un jeu plus court
    longer: Un jeu plus long
    fairer: Un jeu plus équitable
    easier: Un jeu plus facile
    harder: Un jeu plus difficile
    less_waiting: Un jeu avec moins d’attente
  target: Durée souhaitée, en minutes
  players: Joueurs
  searching: Essai de modifications, chacune sur des milliers de parties…
  cancel: Annuler
  found: Chacune de ces solutions convient.
  nearest: Aucun essai n’atteint tout à fait le but. Voici le plus proche.
  nothing: Aucune des modifications essayées n’aide.
  met: Le jeu est déjà ainsi, il n’y a rien à changer.
  mistakes: Corrigez d’abord ceci.
  now: Avant
  then: Après
  minutes: Minutes
  wins: "Victoires : {who}"
  together: Tout le monde gagne
  waiting: Tours passés à attendre
  squares: "Cases modifiées ou vidées : {squares}."
  moved: Tes images et textes situés après la nouvelle arrivée passent sur des cases vides.
  apply: Appliquer
  applied: "Modifié : {changes}."
  undo: Annuler la modification
  outdated: Le jeu a changé entre-temps, rien n’a donc été appliqué. Veuillez réessayer.

print:
  open: Imprimer…
  title: Imprimer le jeu
  download: Télécharger
  download_anyway: Télécharger quand même
  done: "{name} est dans vos téléchargements. Ouvrez-le pour imprimer."
  reset: Revenir aux réglages habituels
  drawing: Dessin des feuilles…
  mistakes: Le jeu contient une erreur, on ne peut donc pas encore l’imprimer.
  unplayable: Ce jeu n’est pas jouable.
  no_answer: Les feuilles n’ont pas pu être dessinées.
  quoted: « {words} »
  pages: {one: "{count} page", other: "{count} pages"}
  groups: {one: "{count} groupe de {size}", other: "{count} groupes de {size}"}
  in_time: "{share} des groupes finissent à temps."
  squares: Les cases font {size} mm de large.
  actual_size: Imprimez à 100 % (taille réelle).
  two_sided: Imprimez à 100 % (taille réelle), recto verso, en retournant sur le bord long.
  answers_apart: Le corrigé est un fichier à part. Cliquez dessus, plus haut.
  singly: Cliquez sur une partie pour la télécharger seule.
  only: "Télécharger seulement : {name}"
  section: {paper: Papier et encre, present: Pour offrir, class: Pour une classe, more: Plus d’options}
  document:
    kit: Jeu complet
    class: Lot pour la classe
    board: Plateau
    rules: Règles
    tokens: Matériel
    cards: Cartes
    answers: Corrigé
    box: Boîte
    envelope: Enveloppe
    certificate: Diplôme
  option:
    paper: {label: Papier, letter: Lettre US, legal: Légal US, tabloid: Tabloïd, other: Autre format}
    sheets: {label: Feuilles pour le plateau, help: "Plus il y en a, plus le plateau est grand."}
    ink: {label: Encre, color: Toutes les couleurs, saver: Économiser l’encre, outline: Traits noirs seulement}
    language: {label: Langue, own: Celle du jeu}
    backs: {label: Recto verso, help: Les cartes ont un dos.}
    large_print: {label: Gros caractères, help: "Plus facile à lire, sur davantage de feuilles."}
    box: {label: Boîte, help: "À plier, avec couvercle. Le matériel y tient."}
    envelope: {label: Enveloppe, help: Le matériel s’y range à plat.}
    certificate: {label: Diplôme pour qui gagne}
    pupils: {label: Élèves, help: Chaque groupe reçoit un jeu.}
    group_size: {label: Élèves par groupe, help: "Si vide, environ quatre."}
    minutes: {label: Minutes de jeu, help: Ajoute une règle pour la fin du temps.}
    versions: {label: Versions, help: Chacune a les questions dans un autre ordre.}
    levels: {label: Niveaux, in_turn: "Un par groupe, à tour de rôle", mixed: Tous mélangés, only: "Niveau {level} seulement", other: Indiquer celui de chaque groupe}
    group_keys: {label: Un corrigé pour chaque groupe}
    shared_rules: {label: Une seule règle du jeu pour toute la classe}
    formats: {label: Types de fichier, help: "Avec SVG ou PNG, tous les fichiers arrivent dans un zip."}
    seed: {label: Numéro de mélange, help: Un autre numéro mélange les questions autrement.}
    bleed: {label: Pour un imprimeur, help: Ajoute fond perdu et traits de coupe. Le plateau reste d’une pièce.}
    one_page: {label: Garder les règles sur une page}
    blank: {label: Jeu vierge, help: "Seulement le parcours et les dés, pour inventer un jeu sur papier."}
