heading: Exemples
tag: Toi
square_on: sur la case {{ n }}
square_to: à la case {{ n }}
start_on: au départ
start_to: au départ
title:
  color: À la prochaine case de la couleur
  two_colors: Encore la même couleur
  picture_back: Une image peut te faire reculer
  picture: Tout droit vers l’image
  rival: Cette fois, tu ne bouges pas
  bounce: Trop loin ? On recule
  overshoot: Trop loin ? On ne bouge pas
  chain: D’une case spéciale à l’autre
  sent_back: Renvoyé ? Cette case compte aussi
  no_chain: Le coup s’arrête là
  once: Jamais deux fois par coup
  again: Encore autant de cases
  rescue: À la rescousse
  toll: Rencontre au croisement
  bet: Une mise qui rapporte
  swap: On échange les places
  bump: Retour au départ
  block: La case est prise
  meet: Arriver sur un autre pion
  leader: Échange avec le premier
  after_bounce: Les cases comptent aussi en reculant
  stop: Arrêt obligatoire
  passing: Il suffit de passer
  joker: Poser un joker
  escape: Libéré par les dés
  question: Une question
  card: Tirer une carte
  shortcut: Un raccourci
  setback: Un recul
  opening: Un lancer de départ spécial
  lap: Un tour de piste bouclé
  miss: Une petite pause
  extra_throw: On relance
  fork: Choisir son chemin
  turn_off: Depuis l’embranchement, il faut tourner
  back_past_fork: Reculer au-delà de l’embranchement
  lay_bet: Placer des mises
  wait_for_toll: Attendre peut rapporter
  offer: À prendre ou à laisser
  enter: Sortir un pion
  capture: Une capture
  blockade: Un barrage ne se franchit pas
  protected: Un pion protégé
  own: Ton propre pion te gêne
  home: Pile sur l’arrivée
label:
  first_throw: Premier lancer
  from_start: Depuis le départ
  in_a_row: Une fois de trop
  passed: '{{ name }}, en passant'
  throw: Lancer spécial
you:
  subject: Tu {{ what }}.
  stands: es {{ at }}
  stuck: es bloqué {{ at }}
  joker: poses un joker de {{ n }}
  throws: fais {{ throw }}
  forward: avances {{ "encore " if again }}de {{ n }} jusqu’{{ to }}
  back: recules de {{ n }}{{ ", comme ton lancer," if again }} jusqu’{{ to }}
  bounces: avances de {{ forth }} jusqu’à {{ last }}, puis recules de {{ back }} jusqu’{{ to }}
  stops: dois t’arrêter {{ at }}
  goes: vas {{ to }}
  goes_back: retournes {{ to }}
  right: réponds juste
  wrong: te trompes
  draws: tires une carte
  pays: paies {{ amount }}
  pays_player: verses {{ amount }} à l’autre joueur
  takes: prends {{ amount }}
  takes_joker: prends un joker
  misses: passes {{ "un tour" if n == 1 else n ~ " tours" }}
  again: gagnes {{ "un lancer" if n == 1 else n ~ " lancers" }} de plus
  caught: es bloqué
  freed: es libre
  lap: boucles un tour de piste
  wins: gagnes la partie
  has_pawn: as un pion {{ at }}
  steps: '{{ "recules" if back else "avances" }} ton pion de {{ n | count("case", "cases") }}'
  bounces_home: avances de {{ forth }} jusqu’au bout, puis recules de {{ back }}
  brings_out: mènes un pion du départ {{ to }}
  turns_off: '{{ "choisis" if choice else "dois prendre" }} le chemin « {{ name }} » {{ at }}'
  straight_on: vas tout droit {{ at }}
  accepts: choisis d’en profiter
  declines: renonces à la règle « {{ what }} »
  back_past_fork: recules de {{ n }} par le chemin, en passant l’embranchement {{ at }}, jusqu’{{ to }}
  bets: mises {{ amount }} {{ at }}
  pays_fee: paies {{ amount }} de frais
  in_all: avances de {{ n }} en tout, jusqu’{{ to }}
other:
  subject: L’autre joueur{{ side }} {{ what }}.
  stands: est {{ at }}
  stuck: est bloqué {{ at }}
  bet: a misé sur la case {{ n }}
  goes: va {{ to }}
  goes_back: retourne {{ to }}
  pays: paie {{ amount }}
  pays_player: te verse {{ amount }}
  misses: passe {{ "un tour" if n == 1 else n ~ " tours" }}
  freed: est délivré
  has_pawn: a un pion {{ at }}
aside:
  overshoot: 'Ce serait trop loin : tu restes {{ at }}.'
  blocked: 'Tu arriverais sur l’autre pion : tu restes {{ at }}.'
  once: 'Tu y es déjà arrivé pendant ce coup : tu restes {{ at }}.'
  same_place: Ta case {{ n }} est la case {{ theirs }} de l’autre joueur.
  idle: La règle de la case {{ n }} ne s’applique pas cette fois.
  waits: Tu restes, car les {{ who or "joueurs d’une autre piste" }} qui s’arrêtent ici doivent te payer.
  ahead: >-
    {{ "Un autre de tes pions est" if own else "Un pion adverse est" if pawns == 1 else "Un adversaire a " ~ pawns ~ "
    pions ensemble," }} à {{ n | count("case", "cases") }} devant toi.
  from_home: Ton pion est à {{ n }} pas de {{ "la dernière case" if squares else "l’arrivée" }}.
  home: Ce pion est arrivé.
  their_pawn: Le pion adverse va {{ to }}.
  captured: 'Tu captures le pion qui s’y trouve : il retourne à son départ.'
  other_pawn: Tu dois jouer un autre pion, si tu le peux.
  idle_here: La règle de cette case ne s’applique pas cette fois.
  cannot_overshoot: 'Ce serait trop loin : ce pion ne peut pas bouger.'
  cannot_blocked: 'La case est prise : ton pion ne peut pas bouger.'
  cannot_own: Tu ne peux pas t’arrêter sur ton propre pion.
  cannot_protected: 'L’autre pion y est protégé : le tien ne peut pas bouger.'
  cannot_blockade: Ton pion ne peut ni s’arrêter sur le barrage ni le franchir.
first_on: sur ta première case
first_to: à ta première case
shown_on: sur la case indiquée
shown_to: à la case indiquée
