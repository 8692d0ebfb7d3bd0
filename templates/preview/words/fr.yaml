# The page's own words in French, model-written. en.yaml says how they are used.
ok: OK
cancel: Annuler
close: Fermer
done: Terminé
save: Enregistrer
undo: Annuler la modification
redo: Rétablir
change: Modifier
all_games: Tous les jeux
page_language: Langue de cette page
no_script: Cette page a besoin de JavaScript.
mend_first: 'Corrige d’abord ceci : {what}'
lost:
  one: La case {squares}, ou son saut, ne tient plus sur la piste et a été retirée.
  other: Les cases {squares}, ou leurs sauts, ne tiennent plus sur la piste et ont été retirées.
dropped: '{why} Cette partie a été retirée.'
server:
  gone: 'boardgen s’est arrêté : rien ne peut être dessiné ni enregistré. Relance-le et continue dans le nouvel onglet : tu y retrouveras tout ce que tu avais modifié jusque-là.'
  too_much: C’est plus que ce que boardgen peut lire. Un jeu fait 1 Mo au plus.
  fault: boardgen a rencontré une erreur interne. Ton jeu est intact ; les détails sont dans le terminal.
file:
  saved: Enregistré
  unsaved: Pas encore enregistré
  new: Nouveau jeu
  gone: Son fichier a disparu. Enregistrer le recrée
  conflict: '{name} a été modifié en dehors de cette page et diffère du jeu affiché ici.'
  keep_mine: Enregistrer ma version à la place
  use_theirs: Prendre la version du fichier
  restored: Voici les modifications que tu n’avais pas encore enregistrées.
  discard: Les abandonner
  saved_as: Ton jeu est enregistré sous `{name}` dans `{folder}`. Tu le trouveras dans « Tous les jeux ».
upload:
  too_big: '{name} dépasse {size} Mo, le maximum pour cette page.'
  unreadable: Impossible de lire {name}. Est-ce un dossier ?
  storing: Ajout de {name}…
start:
  own: Tes jeux
  new: Créer un nouveau jeu
  about: Choisis un point de départ. Tu peux changer chaque case, chaque image et chaque règle, l’essayer et l’imprimer.
  folder: Tes jeux et tes images sont rangés dans {folder}.
  empty: Un plateau vide
  empty_about: Trente cases vides pour tes propres idées.
  list: À partir de ma liste de questions
  list_about: Colle des questions ou des mots, ou apporte un tableur. Le jeu s’y adapte.
  players: 'Joueurs : {range}'
  ages: 'Âge : {range}'
  unsaved: Modifications non enregistrées
  earlier: Continuer un de tes jeux ?
  afresh: Non, en commencer un nouveau
  only_lists: Ouvre d’abord un jeu, puis dépose des images sur ses cases.
sheets:
  label: Les feuilles
  board: Plateau
  rules: Règles
  tokens: Pièces
  cards: Cartes
  answers: Réponses
  odds: Chances
  zoom_in: Agrandir
  zoom_out: Réduire
  download_answers: Télécharger les réponses
  size: Les cases font {mm} mm de large.
  pages:
    one: Le jeu fait {count} page.
    other: Le jeu fait {count} pages.
  larger: C’est peu pour de petites mains.
  use_more: Mettre le plateau sur {count} feuilles
  apart: Les réponses s’impriment à part.
  behind: Voici la dernière version qui fonctionnait
  once_mended: Cette feuille apparaîtra une fois l’erreur corrigée
verdict:
  starting: Démarrage…
  drawing: Dessin en cours…
  checking: Vérification des règles…
  ready: Prêt à imprimer et à jouer
  tips:
    one: Prêt à imprimer, avec {count} remarque
    other: Prêt à imprimer, avec {count} remarques
  mistakes:
    one: '{count} erreur à corriger'
    other: '{count} erreurs à corriger'
  unplayable: Ce jeu n’est pas encore jouable
finding:
  mend: Corriger
  undo: Annuler la dernière modification
  line: Ligne {line} du texte
  elsewhere: '{file}, ligne {line}'
  square:
    one: Montrer la case
    other: Montrer les cases
  rolls: 'Ces lancers le montrent :'
advice:
  small-squares: Dans « Imprimer », mets le plateau sur plus de feuilles ou sur un papier plus grand. Ou réduis le nombre de cases.
odds:
  heading: Qui gagne, et en combien de temps
  proved: Il est prouvé que le jeu peut être gagné et ne se bloque jamais.
  unproved: Aucune partie d’essai ne s’est bloquée, mais ce n’est pas une preuve.
  first: Ce sont de premiers chiffres ; de plus précis arrivent…
  working: Parties en cours, pour calculer les chances…
  beside: 'Par rapport à : {title}'
  minutes:
    one: environ {count} minute
    other: environ {count} minutes
  turns: La moitié des parties finissent en {median} tours au plus, neuf sur dix en {most}.
  turns_of_rest: Parmi les autres, la moitié finissent en {median} tours au plus, neuf sur dix en {most}.
  endless: '{share} des parties ne finissent jamais.'
  sampled:
    one: 'Par échantillon : à {count} point près.'
    other: 'Par échantillon : à {count} points près.'
  span: '{least} à {most} minutes'
  adjust: Plus court ou plus long…
  details: Détails
  exact: Les chances sont exactes.
part:
  squares: Cases
  game: Titre
  board: Aspect
  pawns: Joueurs
  dice: Dés
  rules: Règles
  cards: Cartes
  questions: Questions
  text: Fichier
about:
  pawns: 'Donne à chacun un pion avec son nom, sa couleur et sa photo : ajoute un joueur par personne. Les autres pions restent sans nom.'
  rules: La règle du jeu se réécrit toute seule.
  questions: Elles sont imprimées dans les cases vides, ou sur des cartes si des cases ont la règle « Question ».
square:
  one: Case {name}
  many:
    one: '{count} case'
    other: '{count} cases'
  start: Départ
  finish: Arrivée
  tip_click: Clique sur une case pour changer son image, son texte et ses règles.
  tip_drag: Fais glisser d’une case à l’autre pour la déplacer, ou pour ajouter un saut ou un détour.
  tip_drop: Dépose une photo sur une case pour l’y placer.
  title_first: Donner un titre au jeu
  nothing: Il ne se passe rien ici.
  is_start: Les pions partent d’ici.
  is_finish: La course finit ici.
  safe: Les pions sont à l’abri ici.
  crossing: Des pistes se croisent ici. Un changement vaut pour tous les croisements de ce nom.
  several: En choisir plusieurs
  all_alike: Choisir les {count} pareilles
  done: Retour à toutes les cases
  looks: Ce qu’elle montre
  more_looks: Plus
  rules: Ce qui se passe ici
  more_rules: Autres règles
  one_move: 'Une case n’envoie un pion que d’une seule façon : un nouveau déplacement, saut, carte ou question remplace l’ancien.'
  path: Détour « {name} »
  do_move: Déplacer…
  do_copy: Copier vers…
  do_path: Détour à partir d’ici…
  make_plain: Vider la case
  restore: Revenir à l’original
rule:
  forward: Avancer
  back: Reculer
  jump: Sauter à…
  miss: Passer un tour
  again: Relancer
  card: Tirer une carte
  ask: Question
pick:
  move: Clique sur la case où la déplacer.
  copy: Clique sur la case où la copier.
  jump: Clique sur la case d’arrivée du saut.
  path: Clique sur la case où finit le détour.
  another: Cette case ne convient pas. Clique sur une autre.
drag:
  title: De {from} à {to}
  move: La déplacer en {to}
  swap: Échanger {from} et {to}
  jump: Saut de {from} à {to}
  path: Détour de {from} à {to}
  copy: La copier en {to}
  about_jump: 'Un raccourci ou un recul : qui s’arrête ici y va directement.'
  about_path: Un second chemin, avec ses propres cases, que l’on peut choisir.
  choose: Tout choisir de {from} à {to}
drop:
  where: Où placer l’image ?
  on_chosen:
    one: Sur la case choisie
    other: Sur les cases choisies
  stored: '{count} images ont été ajoutées. Tu les trouveras partout où tu choisis une image.'
form:
  add: Ajouter
  add_named: Ajouter
  new_name: nom du nouvel élément
  more_settings: Autres réglages
  remove: 'Retirer : {what}'
  mixed: (différents)
  usual: Comme d’habitude
  'yes': Oui
  'no': Non
  less: moins
  more: plus
  fewest: Au moins
  most: Au plus
  forward: En avant
  back: En arrière
  other_color: Une autre couleur
  own_font: Un fichier de police…
  in_detail: Plus en détail
  show_all: Afficher les {count}
  track: Piste
  numbered:
    pawn: Joueur {n}
    card: Carte {n}
    question: Question {n}
    other: No {n}
  another:
    pawn: Ajouter un joueur
    card: Ajouter une carte
    question: Ajouter une question
    choice: Ajouter un choix
    other: Ajouter
win:
  first: Arriver le premier
  laps: Faire le premier tant de tours
  tokens: Réunir tant de jetons
  together: Tous ensemble, contre un adversaire
  topics: Répondre à une question de chaque thème
dice:
  single: Un dé, de 1 à {faces}
  pair: Deux dés, de 1 à {faces}
  colors: Un dé de couleurs
  own: Un dé avec mes propres faces
  faces_help: Chaque face, et combien de fois le dé la porte. Une face peut être un nombre, une couleur ou le nom d’une case.
  another_face: Ajouter une face
look:
  automatic: Automatique
  draw: Dessiner
  letters: 'Ou en forme d’âge ou de lettre. Tape-le :'
picture:
  title: Choisir une image
  choose: Choisir une image…
  change: Changer…
  crop: Recadrer…
  search: 'Chercher : gâteau, chien, fusée…'
  own: Une de mes photos…
  limits: Tu peux aussi déposer des photos ici, jusqu’à {size} Mo chacune. Elles sont copiées dans le dossier du jeu et restent sur cet ordinateur.
  yours: Tes images
  icons: Dessins
  nothing: Aucune image ne s’appelle ainsi. Essaie un mot plus simple, ou en anglais.
crop:
  title: Recadrer la photo
  help: Fais glisser le cadre sur ce qui compte le plus, un visage par exemple.
  zoom: Zoom
  whole: Montrer toute l’image
line:
  title: Dessiner la piste
  help: Clique du départ à l’arrivée, ou trace le chemin d’un seul trait. Tu peux déplacer les points. Laisse de la place pour les cases entre les virages.
  picture: Dessiner sur une image…
  add: Ajouter un point
  back: Retirer le dernier point
  clear: Recommencer
  point: Point {n}
  too_few: Clique au moins un départ et une arrivée.
questions:
  bring: Coller une liste ou choisir un fichier…
  other_list: Une autre liste…
  type_here: Les saisir une à une
  edit_here: Les modifier ici
  make: Créer des calculs ou des horloges
  none: Pas de questions
  from_file: Tirées de {name}. Quand tu enregistres ce fichier, le jeu suit.
  count:
    one: '{count} question'
    other: '{count} questions'
  no_answer: Il manque la réponse.
  not_a_choice: La réponse n’est aucun des choix.
  to_look_at: 'Regarde ces questions :'
  and_more: … et {count} de plus.
list:
  title: Ta liste de questions
  paste: Colle tes questions ici, directement depuis un tableur ou un document. Réponses et choix sont facultatifs.
  example: "Quelle est la capitale du Pérou ?; Lima\n7 × 8; 56\n\nou bien :\n1. Quel animal aboie ?\na) Chat\nb) Chien\nRéponse : b"
  choose: Choisir un fichier…
  limits: 'Ou déposes-en un ici : Excel, Word, CSV ou texte, jusqu’à {size} Mo.'
  check: Voici comment la liste a été lue. Si une colonne est fausse, change son titre ; décoche une ligne pour l’écarter.
  use: Utiliser ces questions
  nothing: Colle d’abord une liste ou choisis un fichier.
  column: Colonne {n}
  row: Utiliser la ligne {n}
  file_name: questions
  role:
    question: Question
    answer: Réponse
    choice: Un choix
    wrong: Une mauvaise réponse
    choices: Tous les choix
    topic: Thème
    level: Niveau
    picture: Image
    none: Ignorer
new:
  token: jeton
  deck: Chance
  card_on: Quelle chance !
  card_back: Tu glisses sur une peau de banane.
  card_wait: C’est l’heure de la sieste.
  deck_made: Un paquet de cartes a été ajouté. À toi de le modifier.
  question: Combien de pattes a une araignée ?
  answer: Huit
  question_made: Le jeu n’avait pas de questions, alors une a été ajoutée. Mets les tiennes.
  rival: Renard
  paths: Forêt, Prairie, Rivière, Grotte, Colline, Plage
