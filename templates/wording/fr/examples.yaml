heading: Exemples
tag: Toi
square_on: sur la case {{ n }}
square_to: à la case {{ n }}
start_on: au départ
start_to: au départ
title:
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
aside:
  overshoot: 'Ce serait trop loin : tu restes {{ at }}.'
  blocked: 'Tu arriverais sur l’autre pion : tu restes {{ at }}.'
  once: 'Tu y es déjà arrivé pendant ce coup : tu restes {{ at }}.'
  same_place: Ta case {{ n }} est la case {{ theirs }} de l’autre joueur.
  idle: La règle de la case {{ n }} ne s’applique pas cette fois.
