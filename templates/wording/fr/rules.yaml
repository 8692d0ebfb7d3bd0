sheet: Règle du jeu
sheet_page: Règle du jeu, page {{ n }} sur {{ pages }}
label: "{{ words }} :"
board: le plateau
badge:
  players: '{{ n }} {{ most | plural("joueur", "joueurs") }}'
  ages: "{{ n }} ans"
  ages_from: Dès {{ n }} ans
  minutes: '{{ "Environ " if about }}{{ n }} {{ most | plural("minute", "minutes") }}'
heading:
  needs: Matériel
  setup: Mise en place
  turn: À ton tour
  in_order: À chaque lancer, dans l’ordre
  throws: Lancers spéciaux
  squares: Cases spéciales
  jokers: Jokers
  bets: Mises
  cards: Cartes
  questions: Questions
  crossings: Là où les pistes se croisent
  win: Qui gagne ?
  mixes: Qui contre qui ?
  rulings: Nos choix de règles
  changes: Ce qui change
  everyone: Pour tous
  for: Pour les {{ who }}
  way: Ton parcours
  paths: Chemins de traverse
  obstacles: Des pions sur ta route

setup:
  tracks: >-
    {{ "Décidez qui joue sur quelle piste." if free else "Répartissez-vous sur les pistes." }}{% for track, who in sides
    %} {{ track }} : les {{ who }}.{% endfor %}
  pieces: >-
    Installez le plateau. Chacun choisit un pion et le pose
    {{ "sur la case 1, le départ" if start else "au départ, devant la case 1" }}.
  pieces_several: >-
    Installez le plateau. Chacun prend {{ n }} pions identiques et les pose {{ "sur la case 1, le départ" if start else
    "au départ, devant la case 1" }}.
  counters: Chacun prend {{ stock | all }}. Le reste forme la {{ "réserve" if supply else "banque" }}.
  bank: 'Posez les {{ names | all }} près du plateau : c’est la {{ "réserve" if supply else "banque" }}.'
  pot: Gardez une place pour la cagnotte, vide au début.
  jokers: Prenez chacun {{ n | count("joker", "jokers") }} ({{ values }}).
  markers: Prenez les marqueurs de mise assortis à votre pion.
  each_of: "{{ n }} de chaque valeur : {{ values | all }}"
  worth: de valeur {{ values | all }}
  pile: >-
    {% if rising %}Formez la pile des jokers : {{ n }} jokers ({{ values }}), les plus petits sur le dessus.{% else
    %}Formez la pile des jokers, de haut en bas : {{ values }}.{% endif %}
  cards: Mélangez {{ "les cartes et posez-les" if piles == 1 else "chaque paquet de cartes et posez-le" }} face cachée.
  first: >-
    {{ {"youngest": "Le plus jeune commence.", "oldest": "Le plus âgé commence.", "anyone": "Décidez qui
    commence."}[who] }} On joue ensuite {{ "à tour de rôle" if two else "dans le sens des aiguilles d’une montre" }}.
  track: La piste s’appelle « {{ name }} ».
  empty_pile: Gardez une place pour la pile des jokers, vide au début.
  colors: >-
    Installez le plateau. Chacun choisit une couleur et pose {{ "son pion" if n == 1 else "ses " ~ n ~ " pions" }} sur
    le départ de cette couleur{{ ", dans son coin" if ring }}.
  opposite: À deux, prenez des coins opposés.
  neighbours: À trois ou plus, laissez les coins inoccupés à droite du joueur qui commence.
  played_by: Ce jeu est pour les {{ who }}.
  played_by_one: "Chacun tient le même rôle : {{ who }}."
  badges: Posez les badges à côté du plateau.
  topics: >-
    Triez les cartes questions par thème. Mélangez chaque paquet et posez-le {{ "côté question visible" if face_up else
    "face cachée" }}.
  other_cards: Mélangez aussi les autres cartes, paquet par paquet, et posez-les face cachée.
  keeper: Décidez qui garde le corrigé. Il reste face cachée tant que la réponse n’est pas donnée.
  pile_top: La pile est face visible ; on prend toujours le joker du dessus.

turn:
  joker: Pose un joker, si tu veux.
  throw: >-
    Lance {{ dice }} et avance du {{ "nombre" if n == 1 else "total" }} obtenu{{ ", en ajoutant ton joker si tu en as
    posé un" if jokers }}.
  throw_several: >-
    Lance {{ dice }} et avance un de tes pions du {{ "nombre" if n == 1 else "total" }} obtenu{{ ", en ajoutant ton
    joker si tu en as posé un" if jokers }}.
  dice_from: À partir de la case {{ n }}, lance {{ dice }}.
  ring: Après la case {{ n }}, la piste continue à la case 1.
  enter: Pour quitter le départ, il faut faire {{ throw }}.
  enter_several: Pour sortir un pion du départ, il faut faire {{ throw }}.
  passing: Si tu dépasses {{ place }},
  square: Si tu arrives sur une case spéciale{{ " (" ~ names | any ~ ")" if names }}, applique sa règle.
  chain: Si elle t’envoie sur une autre case spéciale, applique aussi celle-ci.
  chain_never: Si elle t’envoie sur une autre case spéciale, celle-ci est sans effet.
  once: Mais si tu arrives deux fois sur la même case en un seul déplacement, restes-y sans l’appliquer de nouveau.
  floor: On ne recule jamais au-delà du départ.
  bet_hit: Si tu t’arrêtes sur la mise d’un autre joueur, paie-lui {{ amount }}.
  crossing: Si tu rencontres un pion d’une autre piste, reporte-toi à « {{ heading }} ».
  extra: Si tu as gagné des lancers supplémentaires, joue-les maintenant.
  places: la case {{ places | any }}
  see_square: fais ce qu’indique cette case.
  not_passing: >-
    Cela ne compte pas si tu {{ ["pars de cette case", "sautes par-dessus" if jumps, "recules" if back] | select | any
    }}.
  toll: >-
    Si tu rencontres {% if they %}des {{ who or "joueurs d’une autre piste" }}{% else %}{{ "un " ~ other if other in
    ("enfant", "adulte") else "quelqu’un du camp des " ~ who if who else "un joueur d’une autre piste" }}{% endif %} sur
    une case « {{ name }} », {% if they %}chacun {{ they }}.{% if mover %} Quant à toi, {{ mover }}.{% endif %}{% else
    %}{{ mover }}.{% endif %} Peu importe qui est arrivé le premier.
  betting: Si ce lancer te permet de miser, c’est le moment (voir « {{ heading }} »).
  spin: >-
    Fais tourner {{ spinner }} et avance du {{ "nombre" if n == 1 else "total" }} obtenu{{ ", en ajoutant ton joker si
    tu en as posé un" if jokers }}.
  spin_several: >-
    Fais tourner {{ spinner }} et avance un de tes pions du {{ "nombre" if n == 1 else "total" }} obtenu{{ ", en
    ajoutant ton joker si tu en as posé un" if jokers }}.
  spin_from: À partir de la case {{ n }}, fais tourner {{ spinner }}.
  spin_is_throw: Un tour de roue compte comme un lancer.
  zero: Avec un 0, tu restes sur place et ta case est sans effet.
  zero_several: Avec un 0, aucun pion ne bouge.
  enter_usual: Joue alors ce lancer normalement.
  enter_mixed: Joue alors ce lancer normalement, sauf indication contraire dans « {{ heading }} ».
  enter_special: La suite est indiquée dans « {{ heading }} ».
  acts_again: Si ton déplacement te ramène à la case d’où tu partais, applique-la de nouveau.
  extra_add_up: Si tu en as plusieurs, joue-les l’un après l’autre.
  extra_more: Ils peuvent t’en faire gagner d’autres.
  extra_lost: >-
    Tu les perds {{ ["si ton pion est bloqué" if stuck, "si tu dois passer un tour" if miss] | select | any }}.
  extra_lost_several: >-
    Tu les perds {{ ["si tous tes pions en course sont bloqués" if stuck, "si tu dois passer un tour" if miss] | select
    | any }}.
  fork: >-
    À un embranchement, {{ "choisis ton chemin" if choice else "tu devras peut-être tourner" }} (voir « {{ heading }}
    »).
  must_move: Tu choisis le pion, mais tu es obligé d’en déplacer un si c’est possible. Sinon, tu ne bouges pas.
  enter_first: 'Pose le pion sur ta première case : il ne va pas plus loin.'
  enter_or_move: Tu peux, à la place, jouer ce lancer avec un autre pion.
  enter_any: 'Nul besoin d’un lancer particulier pour quitter le départ : ta première case compte pour un pas.'
  tries: Si ton tour commence au départ, tu as jusqu’à {{ n }} lancers pour en sortir.
  tries_several: >-
    Si, au début de ton tour, tous tes pions sont au départ ou arrivés, tu as jusqu’à {{ n }} lancers pour pouvoir
    jouer.
  pawn_or_player: Seul le pion joué est déplacé. Tout le reste, comme passer un tour, vaut pour toi.
  pyramids: Chaque pointe marquée tournée vers le haut vaut 1.
  extra_binding: Un lancer accepté doit être joué.
  enter_lands: On considère qu’il s’est arrêté sur cette case.

meet:
  share: Plusieurs pions peuvent occuper la même case.
  block: >-
    Si ton déplacement devait finir sur un autre pion{{ " de ta piste" if tracks }}, reste où tu étais : rien de ce
    déplacement ne compte.
  block_several: Un déplacement ne peut pas finir sur un pion adverse{{ " de ta piste" if tracks }}.
  swap: >-
    Si tu t’arrêtes sur un autre pion{{ " de ta piste" if tracks }}, celui-ci va sur la case où tu as commencé ton
    déplacement.
  swap_several: Si tu t’arrêtes sur un pion adverse{{ " de ta piste" if tracks }}, il va à la case d’où venait le tien.
  bump: Si tu t’arrêtes sur un autre pion{{ " de ta piste" if tracks }}, celui-ci retourne au départ.
  bump_several: >-
    Si tu t’arrêtes sur un pion adverse{{ " de ta piste" if tracks }}, tu le captures : il retourne à son départ et doit
    tout recommencer.
  penalty: >-
    Si tu t’arrêtes sur une case occupée par d’autres {{ who or ("joueurs de ta piste" if tracks else "joueurs") }}, {%
    if they %}chacun {{ they }}.{% if mover %} Quant à toi, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %}
  sets_off_nothing: Un pion ainsi déplacé ne déclenche rien là où il arrive.
  safe: >-
    {{ "Plusieurs pions peuvent se trouver " ~ places | all if block else "Cette règle ne s’applique pas " ~ places |
    join(", ni ") }}.
  on_start: au départ
  on_squares: sur {{ n | plural("la case", "les cases") }} {{ squares }}
  start_too: Cela vaut aussi au départ.
  last: "Applique d’abord les cases spéciales : cette règle ne vaut que pour la case où tu termines."
  share_otherwise: Sauf règle contraire, plusieurs pions peuvent occuper la même case.
  each_pawn: Cela vaut pour chaque pion adverse présent.
  safe_pawn: 'Un pion est à l’abri {{ places | all }} : on peut l’y rejoindre, et il ne se passe rien.'
  on_own_first: sur sa propre première case
  on_any_first: sur la première case de chaque couleur
  on_named: sur {{ "la" if n == 1 else "toute" }} case commune « {{ name }} »
  on_its_way: '{{ place }} de son propre parcours'
  swap_ahead: Il y va même si cela le fait avancer.
suffers:
  pay_they: te paie {{ amount }}
  pay_mover: paie {{ amount }} à chaque joueur présent
  pay_toll: paie {{ amount }} {{ "à l’" ~ other if other in ("enfant", "adulte") else "au joueur rencontré" }}
  miss_turns: passe {{ "un tour" if n == 1 else n ~ " tours" }}
  back: recule {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}
  go_start: retourne au départ
  go_to: va à la case {{ n }}
crossing:
  intro: Ces cases sont communes, mais chacun reste sur sa piste.
  at: "{{ track }} : {{ numbers | numbers }}."
  safe: "Ici, tout le monde est à l’abri : les rencontres sont sans effet."
  meet: >-
    Quand {{ sides | all or "des pions de pistes différentes" }} se rencontrent ici, peu importe qui est arrivé en
    dernier.
  toll: '{{ side }} {{ what }}.'
  payee: "S’il y a plusieurs joueurs à payer, n’en paie qu’un : celui qui vient d’arriver, sinon le prochain à jouer."
  stuck: Cela vaut même si un pion est bloqué ici{{ " ; une fois déplacé, il est libre" if moves }}.

throws:
  first_throw: Si tu fais {{ throw }} à ton tout premier lancer,
  from_start: Si tu fais {{ throw }} depuis le départ,
  from_start_several: Si tu joues {{ throw }} avec un pion au départ,
  no_move: Ton pion ne bouge pas.
  after: Si tu fais {{ throw }}, déplace-toi, puis
  in_a_row: >-
    Si tu fais {{ throw }} {{ say("terms.times", n=n) }} de suite dans le même tour, ne joue pas le dernier lancer. À la
    place,
  turn_ends: Ton tour est alors terminé.
  unmoved: Cela vaut même si ton pion ne peut pas bouger.
  unmoved_several: Cela vaut même si aucun de tes pions ne peut bouger.
  stuck: Si ton pion vient d’être bloqué, le lancer n’a pas d’autre effet.
  stuck_several: Si tous tes pions en course sont bloqués, le lancer n’a pas d’autre effet.
  first_opening: Si un lancer correspond à plusieurs règles d’ouverture, seule la première compte.
  first_match: Si un lancer correspond à plusieurs règles qui disent « déplace-toi », seule la première compte.
  instead: Cela remplace ton déplacement.
  which_pawn: Tu choisis le pion, parmi ceux qui le peuvent.
  declined: Sinon, déplace-toi normalement.
  two_offers: Si ta case te propose aussi quelque chose, tu peux accepter l’un, l’autre, les deux ou aucun.
  plain_targets: Si tu arrives d’une autre façon sur la case {{ numbers | any }}, il ne se passe rien.
squares:
  tasks: Fais ce qui est écrit sur la case. Ton pion reste où il est.
  written: Cases à texte
  named: Lieux en chemin
  places: '{{ places | all }} : pas de règle particulière.'
jokers: >-
  Un joker t’aide à rattraper ton retard ou à franchir un obstacle. Poses-en un seul, avant de lancer, et ajoute sa
  valeur au résultat. Il {{ "va ensuite sous la pile des jokers" if pile else "sort ensuite du jeu" }}. {{ "Quand la
  pile est vide, il n’y a pas de joker à prendre." if refills }}
bets:
  place: >-
    Pose {{ stake }} et un de tes marqueurs sur une case ordinaire de ta piste, même occupée, mais pas {{ places |
    join(" ni ") }}. Une case ne porte qu’une mise.
  collect: >-
    Tout autre joueur{{ " de ta piste" if tracks }} qui y termine son propre déplacement te paie {{ amount }}, et ta
    mise reste en place.
  not_counted: Les mises sur le plateau ne comptent pas pour la victoire.
  need_two: Pour miser, il faut au moins deux {{ who or "joueurs sur cette piste" }}.
  home: Tu récupères {{ stake }} et ton marqueur. Fais-le avant de placer de nouvelles mises.
  label_place: Placer une mise.
  label_collect: Encaisser.
  label_home: Reprendre.
  fee: >-
    Pour certaines mises, tu paies aussi des frais, qui vont {{ "dans la cagnotte" if pot else "à la réserve" if supply
    else "à la banque" }}. Tu dois pouvoir payer la mise et les frais.
  label_fee: Les frais.
  label_when: Quand miser.
  landing: Si tu arrives sur {{ place }},
  when_told: Seulement quand une carte ou une autre règle le permet.
cards:
  question_cards: Cartes questions
  questions: >-
    Un autre joueur prend la première carte et lit la question. Celui qui garde le corrigé dit si ta réponse est juste.
    Remets ensuite la carte sous le paquet.
    {{ "Si la règle ne dit rien de plus, ton pion reste en place dans tous les cas." if bare }}
  question_squares: Questions sur le plateau
  in_squares: >-
    Quand tu arrives sur une question, réponds à voix haute. Les autres vérifient, et celui qui garde le corrigé a le
    dernier mot. Juste ou faux, ton pion reste où il est.
  deck: Prends la première carte, applique-la, puis remets-la dans le paquet et mélange.
  blank: sans effet
  kinds: '{{ "La carte" if n == 1 else "Les " ~ n ~ " cartes" }} : {{ kinds | join(" ; ") }}.'
  words: fais ce qui est écrit
  only_words: Ton pion reste où il est.
  any_topic: Si aucun thème n’est indiqué, choisis ton paquet{{ ", mais tu ne gagnes pas de badge" if badges }}.
paying:
  bank: >-
    {{ "Si la règle ne dit pas qui payer, ce" if others else "Ce" }} que tu paies va à la {{ "réserve" if supply else
    "banque" }}.
  pot: '{{ "Si la règle ne dit pas qui payer, ce" if others else "Ce" }} que tu paies va dans la cagnotte.'
  short: Si tu n’as pas assez, donne ce que tu as et continue.
  endless: 'La {{ "réserve" if supply else "banque" }} est illimitée : au besoin, prenez des haricots ou des boutons.'
  no_score: Les {{ names | join(" et les ") }} ne comptent pas pour la victoire.

win:
  first: Le premier qui atteint la case {{ n }} gagne.
  also: On gagne aussi en atteignant le premier la case {{ n }}.
  reach: Pas besoin de tomber juste.
  exact: "Il faut tomber juste : si un déplacement te mène trop loin, reste où tu es."
  bounce: "Il faut tomber juste : si tu as fait trop, recule d’autant à partir de la case {{ n }}."
  amount: Le premier qui possède {{ amount }} gagne aussitôt{{ ", même pendant le tour d’un autre" if others }}.
  laps: Le premier qui boucle {{ n | count("tour", "tours") }} de piste gagne.
  laps_several: >-
    Le premier dont chaque pion a bouclé {{ n | count("tour", "tours") }} de piste gagne. Un pion qui a fini est arrivé
    et quitte la piste.
  lap: >-
    Un tour de piste est bouclé quand tu as fait tout le circuit et que tu atteins ou dépasses la case {{ n }}. {% if
    markers %}Prends alors un marqueur de tour.{% endif %}
  pot: Le gagnant remporte la cagnotte.
  stalemate_release: Si tous les pions sont bloqués sans secours possible, ils sont tous libérés, sans rien payer.
  stalemate_draw: Si tous les pions sont bloqués sans secours possible, la partie est nulle.
  stalemate_wait: Si tous les pions sont bloqués sans secours possible, la partie ne peut pas continuer.
  bounce_acts: La case où tu t’arrêtes s’applique.
  put: Un pion envoyé à la case {{ n }} lors d’une rencontre gagne aussi.
  put_several: Un pion envoyé à la case {{ n }} lors d’une rencontre est arrivé, lui aussi.
  home: >-
    Le premier qui mène {{ "son pion" if n == 1 else "ses " ~ n ~ " pions" }} à l’arrivée gagne{{ " aussi" if also }}.
  home_is: L’arrivée est la case {{ n }}.
  stays_home: Un pion arrivé ne bouge plus.
  home_reach: Pas besoin de tomber juste sur l’arrivée.
  home_exact: 'Il faut tomber juste sur l’arrivée : un pion qui irait trop loin ne peut pas bouger.'
  home_bounce: >-
    Il faut tomber juste sur l’arrivée : un pion qui irait trop loin va jusqu’au bout, puis recule des pas en trop.
  topics: Le premier qui a les {{ n }} badges gagne aussitôt.
  topics_are: Il te faut {{ topics | all }}. On ne prend jamais deux fois le même badge.
time:
  label: Temps écoulé !
  round: Après {{ n | count("minute", "minutes") }}, finissez le tour de table, pour que chacun ait joué autant de fois.
  furthest: Le joueur le plus avancé gagne.
  nearest: Celui à qui il reste le moins de cases gagne.
  most: Celui qui a le plus {{ "d’" if name[:1].lower() in "aeiouéèêœ" else "de " }}{{ name }} gagne.
  laps: >-
    Celui qui a bouclé le plus de tours gagne ; à égalité, c’est celui à qui il manque le moins de cases pour le
    suivant.
  tie: Les ex æquo se partagent la victoire.
  home: Celui qui a le plus de pions arrivés gagne ; à égalité, c’est celui à qui il reste le moins de cases en tout.
  badges: Celui qui a le plus de badges gagne.
mixes:
  some: Les chances sont à peu près égales avec {{ mixes | any }}.
  all: >-
    Les chances sont à peu près égales, quelle que soit la répartition des pistes{{
    " (jusqu’à " ~ most ~ " joueurs)" if most }}.
  none: Sur des pistes différentes, un camp est avantagé. Pour une partie équilibrée, jouez tous sur la même.
  equal: Avec {{ sides[0] }} et {{ sides[1] }} en nombre égal, la partie est équilibrée.
  table: >-
    {{ "Autres répartitions équitables" if also else "Répartitions équitables" }} ({{ sides | join(" + ") }}) : {{ mixes
    | all }}.
  others: '{{ "Dans certains autres cas" if more else "Sinon" }}, un camp est avantagé.'
rulings: Ces points pourraient se jouer autrement. Voici ce que nous avons choisi.

changes:
  intro: >-
    {% if same %}Ceci est une variante du jeu habituel.{% else %}Ceci est une variante du jeu « {{ title }} ».{% endif %}
    {{ "Les règles nouvelles ou modifiées sont signalées." if marks }}
  players: Le jeu habituel se joue{{ " de " ~ low if low < high }} à {{ high | count("joueur", "joueurs") }}.
  length: La piste compte {{ n }} cases au lieu de {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}La case {{ numbers[0] }} ({{ name }}) devient une case ordinaire.
    {% else %}Les cases {{ numbers | numbers }} ({{ name }}) deviennent des cases ordinaires.{% endif %}
  gone: "Ne s’applique plus : « {{ rule }} »"
  new: nouveau
  changed: modifié
  before: "Avant : {{ rule }}"
joker_limits: >-
  {{ "Quand une règle demande un lancer précis, seuls les dés comptent." if named }} {{
  "Pas de joker tant que ton pion est bloqué." if stuck }}
laps:
  loses_lap: Si tu recules en deçà de la case {{ n }}, tu perds ce tour de piste.
  put_loses_lap: Un pion échangé ou renvoyé en deçà de la case {{ n }} perd un tour de piste.
  owes_lap: Si tu n’en as pas encore, ton prochain passage à la case {{ n }} ne compte pas.
  put_gains_lap: >-
    Un pion échangé ou envoyé en avant jusqu’à la case {{ n }} ou au-delà gagne un tour de piste, et peut l’emporter
    ainsi.
  jumps_back: 'Un saut vers un numéro plus petit est un recul : il ne boucle pas de tour.'
  start_keeps_laps: Si tu retournes au départ, tu gardes tes tours de piste.

way:
  ring: >-
    Ta première case est celle de ta couleur, près de ton départ. De là, suis le circuit, commun à tous, dans le sens
    des aiguilles d’une montre, puis {{ "remonte le couloir de ta couleur jusqu’à l’arrivée" if lane else "entre dans
    ton arrivée" }}. Aucun adversaire ne peut entrer dans {{ "ton couloir" if lane else "ton arrivée" }}.
  stretches: >-
    Depuis ton départ, tu parcours {{ stretches | join(", puis ") }}, avant d’atteindre l’arrivée. Tu ne rencontres un
    adversaire que sur les cases communes.
  own: '{{ n | count("case réservée", "cases réservées") }} à tes pions'
  shared: '{{ n | count("case commune", "cases communes") }}'
  counting: 'Quand la règle donne le numéro d’une case, compte sur ton propre parcours : ta première case est la 1.'
  home_squares: >-
    Ton arrivée compte {{ n | count("case", "cases") }}, au bout de ton parcours. Chacune ne reçoit qu’un pion. Les
    pions peuvent encore y avancer et s’y dépasser.
  own_specials: Une case spéciale qui porte le signe d’un joueur ne compte que pour lui.

paths:
  by_choice: >-
    À l’embranchement ({{ fork }}), tu choisis de prendre ce chemin ou non, {{ "mais seulement" if passing else "même"
    }} en plein déplacement.
  by_landing: >-
    Si tu es à l’arrêt sur l’embranchement ({{ fork }}) et que tu avances, tu dois prendre ce chemin{{ " ou " ~ others |
    any if others }}. Si tu ne fais que passer, c’est interdit.
  leads: Il compte {{ n | count("case", "cases") }}, puis rejoint {{ join }}.
  compared: Cela fait {{ n }} pas de {{ "moins" if shorter else "plus" }} qu’en allant tout droit.
  square: la case {{ n }}
  start: le départ
  back_on_path: Si tu recules sur un chemin de traverse, suis-le jusqu’à son embranchement et continue à reculer.
  back_at_join: N’entre jamais à reculons dans un chemin par sa sortie, même si tu en venais.
  way_closed: Tu ne peux pas choisir un chemin qui te ferait dépasser l’arrivée.
  dice: Sur un chemin de traverse, lance les mêmes dés qu’à son embranchement.
  choose_later: Si tu t’arrêtes pile sur un embranchement, tu choisis en repartant, quand tu sais de combien avancer.

obstacles:
  label_own: Tes propres pions.
  label_blockade: Barrages.
  label_protected: Cases protégées.
  label_passing: Dépasser.
  passing: >-
    Tu peux dépasser n’importe quel pion{{ " qui ne fait pas barrage" if blockade }}. Sa case compte comme les autres.
  own_share: Ils peuvent être plusieurs sur une case{{ ", sauf à l’arrivée" if home }}.
  own_block: >-
    Un déplacement ne peut pas finir sur un de tes pions. Ils ne peuvent être plusieurs qu’au départ{{ " et à l’arrivée"
    if not home }}.
  blockade: >-
    {{ n }} pions ou plus d’un même joueur sur une case forment un barrage{{ ", sauf au départ" if start }}. Les
    adversaires ne peuvent ni s’y arrêter ni le franchir ; ce joueur, si.
  protected: 'Un pion est protégé {{ places | all }} : aucun adversaire ne peut s’y arrêter tant qu’il y est.'
  stay: Si ton déplacement devait finir là, reste où tu étais.
