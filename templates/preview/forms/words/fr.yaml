# Model-written, from en.yaml.
key:
  any:
    standalone: Imprimer comme un jeu à part entière
    title: Titre
    subtitle: Sous-titre ou dédicace
    summary: Le jeu en une ligne
    story: Histoire
    notes: Vos propres paragraphes
    ages: Âge
    language: Langue du jeu imprimé
    players: Nombre de joueurs
    wording: Fichiers de formulations personnelles
    who_starts: Qui commence
    seconds: Durée de chaque action
    length: Nombre de cases
    start: Les pions partent de la case
    finish: Un lancer qui dépasse l’arrivée
    dice: Dés
    dice_from: D’autres dés à partir d’une case
    play_with: On joue avec
    paint: Colorer les cases tour à tour
    numbers: Afficher les numéros des cases
    chain: Quand une case envoie un pion sur une autre case spéciale
    meet: Arriver sur un autre pion
    safe: Cases refuges
    safe_start: Le départ est un refuge
    enter_on: Lancers qui font quitter le départ
    first_throw: Premiers lancers spéciaux
    from_start: Lancers spéciaux depuis le départ
    throws: Lancers spéciaux
    jokers: Jokers de chaque joueur
    bets: Mises
    squares: Cases
    paths: Chemins de traverse
    pieces_each: Pions par joueur
    shared: Cases communes à tous
    own_pieces: Les pions d’un même joueur
    blockade: Pions qui forment un barrage
    protected: Cases protégées
    home: Cases de la maison
    enter_tries: Essais pour quitter le départ
    layout: Forme de la piste
    columns: Cases par rangée
    title_at: Place du titre
    pawns: Pions
    win: Comment gagner
    rival: L’adversaire
    head_start: Avance
    finish_round: Terminer le dernier tour de table
    reshuffle: Mélanger les cartes
    stalemate: Si tout le monde est bloqué
    counters: Jetons à payer et à gagner
    pot: Les paiements vont dans une cagnotte pour le gagnant
    joker_pile: Jokers de la banque
    decks: Paquets de cartes chance
    questions: Questions
    maths: Imprimer fractions et puissances comme dans un manuel
    encoding: Encodage de la liste
    print_answers: Imprimer les réponses
    repeat_questions: Répéter les questions pour remplir le plateau
    card_size: Taille des cartes
    rulings: Points de règle
    tracks: Pistes
    crossings: Croisements
    theme: Thème
    font: Police
    title_font: Police des titres
    colors: Couleurs du thème
    centre: Image au centre
    background: Image de fond
    fill_squares: Les images remplissent leur case
    name: Nom
    icon: Image
    picture: Image
    color: Couleur
    text: Texte
    pay: Payer des jetons
    gain: Gagner des jetons
    take_pot: Prendre la cagnotte
    gain_joker: Prendre des jokers
    miss_turns: Passer des tours
    roll_again: Relancer
    rival_moves: L’adversaire avance
    may_take_bets: Reprendre ses mises
    may_bet: Miser
    go_to: Sauter à une case
    move: Avancer ou reculer
    move_again: Rejouer le même nombre
    swap_with: Échanger les places
    draw: Piocher une carte
    trap: Rester bloqué ici
    optional: Le joueur peut refuser
    if_alone: Seulement si l’on est seul ici
    ask: Répondre à une question
    sent_by: Quand une case envoie ici
    passing: En passant
    stop: Tout le monde doit s’arrêter ici
    topic: Sujet
    level: Niveau
    for: Qui joue sur cette piste
    for_one: Le même mot au singulier
  seconds:
    throw: Secondes par lancer
    waiting: Secondes par tour passé
    question: Secondes par question
    card: Secondes par carte
    choice: Secondes par choix
  meeting:
    they: Le pion qui était là
    mover: Le pion qui arrive
  square:
    text: Texte de la case
    story: Histoire pour la règle du jeu
    chain: La case suivante
  effects:
    chain: La case suivante
  answer:
    chain: La case suivante
  card:
    chain: La case suivante
    copies: Exemplaires de cette carte
  may_bet:
    free: Mises gratuites
    fee: Prix de chaque mise en plus
  ask:
    right: Après une bonne réponse
    wrong: Après une mauvaise réponse
  throw:
    in_a_row: Plusieurs fois de suite
  bets:
    stake: Montant de la mise
    collects: Ce que rapporte une mise
  trap:
    rescue: Libéré quand un autre pion arrive
    rescuer: Le sauveteur
    rescued: Le pion libéré
    fee: Prix du sauvetage
    turns: Libre après ce nombre de tours
    throw: Libre en faisant
  path:
    from: Part de la case
    to: Mène à la case
    take: Qui le prend
  shared:
    ring: Cases de l’anneau
    corners: Coins
  rival:
    length: Pas avant que tous perdent
    moves_on_throw: Avance quand on fait
  counter:
    start: Chacun commence avec
    plural: Nom au pluriel
    total: Combien en imprimer
  deck:
    cards: Cartes
  made_questions:
    sums: Types de calcul
    up_to: Nombres jusqu’à
    numbers: Nombres à utiliser
    tables: Tables de multiplication
    denominators: Dénominateurs
    missing: Demander un nombre manquant
    negative: Autoriser les résultats négatifs
    remainders: Autoriser les restes
    clock: Horloges à lire
    count: Combien
    seed: Numéro de la série
    words: Mots à illustrer
    show: Afficher
    language: Langue des mots
  question:
    question: Question
    answer: Réponse
    choices: Propositions
  ruling:
    about: Porte sur
  crossing:
    at: Où les pistes se croisent
    safe: Rien ne se passe quand des pions se rencontrent ici
    meet: Quand des pions de pistes différentes se rencontrent
help:
  standalone: La règle du jeu ne dit alors pas ce qui diffère du jeu dont vous êtes parti.
  ages: Par exemple 5-10 ou 6+.
  notes: Pour la règle du jeu. Ils ne changent rien à la façon de jouer.
  text: Il est seulement imprimé et ne déplace jamais un pion.
  start: 0 se trouve avant la case 1.
  safe: Par exemple 8, 16, 24. Rien ne se passe quand des pions s’y rencontrent.
  protected: Par exemple 4, 8. Personne ne peut y arriver sur le pion d’un autre joueur.
  home: Par exemple 41-44. Chacune doit recevoir un pion.
  enter_on: Par exemple 6, ou 1, 6.
  throws: Indiquez un lancer comme 6, 3+6 ou doubles, et dites ce qui le suit.
  first_throw: Indiquez un lancer comme 6 ou 3+6, et dites son effet au premier tour d’un joueur.
  from_start: Indiquez un lancer comme 6 ou 3+6, et dites son effet pour un pion au départ.
  jokers: Leurs valeurs, par exemple 2, 2, 3. On peut en ajouter un à un lancer.
  joker_pile: Leurs valeurs de haut en bas, par exemple 2, 3, 4.
  head_start: Le nombre de cases d’avance du plus jeune joueur.
  decks: Une case utilise un paquet grâce à la règle « Piocher une carte ».
  paths: Pour en créer un, faites glisser d’une case à une autre sur le plateau.
  card_size: Ou une taille à vous, par exemple 63x88mm.
  tables: Par exemple 2-10, ou 3, 6, 9.
  seed: Un autre numéro donne d’autres calculs.
  rival_moves: Ce nombre de pas, ou en arrière avec un signe moins.
  colors: Indiquez une couleur du thème, comme paper, plain ou title.
choice:
  who_starts:
    anyone: N’importe qui
    youngest: Le plus jeune
    oldest: Le plus âgé
  finish:
    reach: Gagne quand même
    exact: N’est pas joué
    bounce: Fait reculer depuis l’arrivée
    loop: Continue, car la piste est un anneau
  play_with:
    dice: Dés
    spinner: Une roue
    cards: Cartes
    sticks: Bâtonnets
  chain:
    once: Chaque case agit, mais aucune deux fois
    always: Chaque case agit à son tour
    never: Cette case ne fait rien
  meet:
    share: Les deux y restent
    block: C’est interdit
    swap: Ils échangent leurs places
    bump: Le renvoie au départ
  own_pieces:
    share: Peuvent partager une case
    block: Ne peuvent pas partager une case
  reshuffle:
    always: Après chaque carte
    when_empty: Quand la pioche est épuisée
  stalemate:
    release: Tous sont libérés
    draw: La partie est nulle
    wait: Ils continuent d’attendre
  print_answers:
    key: Seulement dans le corrigé
    card: En petit, sur chaque carte
    back: Au dos des cartes
    fold: Derrière un pli
  card_size:
    small: Petites
    medium: Moyennes
    large: Grandes
    huge: Très grandes
  layout:
    spiral: Spirale
    grid: Grille
    winding: Sinueuse
    ring: Anneau
    heart: Cœur
    star: Étoile
    eight: Huit
    tree: Arbre
  title_at:
    top: En haut
    bottom: En bas
    left: À gauche
    right: À droite
    centre: Au centre
    top left: En haut à gauche
    top right: En haut à droite
    bottom left: En bas à gauche
    bottom right: En bas à droite
  theme:
    antique: Ancien
    birthday: Anniversaire
    fair: Fête foraine
    meadow: Prairie
    mosaic: Mosaïque
    pirates: Pirates
    school: École
    sea: Mer
    space: Espace
    winter: Hiver
  font:
    legible: Une police très lisible
  title_font:
    legible: Une police très lisible
  color:
    red: Rouge
    orange: Orange
    yellow: Jaune
    green: Vert
    blue: Bleu
    purple: Violet
    pink: Rose
    brown: Marron
  go_to:
    start: Le départ
    next: La prochaine case de ce nom
  move_again:
    forward: En avant
    backward: En arrière
    onward: Dans le même sens qu’avant
  swap_with:
    leader: Avec le pion de tête
  rescuer:
    held: Reste bloqué à son tour
    free: Reste libre
  rescued:
    stays: Reste ici
    swaps: Va là d’où venait le sauveteur
  take:
    by_choice: Qui le souhaite
    by_landing: Qui s’arrête sur l’embranchement
  sums:
    plus: Additions
    minus: Soustractions
    times: Multiplications
    divide: Divisions
    fractions: Fractions
    mixed: Mélange
  clock:
    hours: Heures justes
    halves: Demi-heures
    quarters: Quarts d’heure
    five minutes: Cinq minutes
    minutes: À la minute près
  show:
    both: Image et mot
    picture: Seulement l’image
