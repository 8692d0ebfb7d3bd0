brief:
  pay: paie {{ amount }}
  gain: prends {{ amount }}
  take_pot: prends la cagnotte
  gain_joker: prends {{ "un joker" if n == 1 else n ~ " jokers" }}
  miss_turns: passe {{ "un tour" if n == 1 else n ~ " tours" }}
  roll_again: rejoue{{ " " ~ n ~ " fois" if n > 1 }}
  if_alone: "{{ what }} si tu y es seul"
  may_bet: place des mises
  may_take_bets: reprends des mises
  go_to: va en {{ n }}
  go_on: avance en {{ n }}
  go_back: retourne en {{ n }}
  go_start: retour au départ
  go_next: va à la suivante
  jumps: '{{ "saute en avant" if forward else "retour en arrière" }}'
  forward: avance {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}
  back: recule {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}
  again_forward: avance encore d’autant
  again_onward: encore autant de cases
  again_backward: recule d’autant
  ask: >-
    {% if right or wrong %}{{ ["bonne réponse : " ~ right if right, "mauvaise : " ~ wrong if wrong] | select | join(" ;
    ") }}{% else %}réponds à une question{% endif %}
  draw: pioche une carte
  swap: échange avec le pion de tête
  trap_rescue: attends qu’on te délivre
  trap_turns: attends {{ n | count("tour", "tours") }}
  trap_throw: fais {{ throw }} pour sortir
  trap_for_good: on n’en sort plus
  stop: arrêt obligatoire
  passing: "au passage : {{ what }}"
  see_rules: voir la règle
  go_first: va à ta première case
  go_home: va à l’arrivée
  offer: 'si tu veux : {{ what }}'
  trap_either: fais {{ throw }} ou attends {{ n | count("tour", "tours") }}
  badge: prends le badge

do:
  pay: '{{ "mets " ~ amount ~ " dans la cagnotte" if pot else "paie " ~ amount }}'
  gain: prends {{ amount }} à la {{ "réserve" if supply else "banque" }}
  take_pot: prends toute la cagnotte
  gain_joker: prends {{ "le premier joker" if n == 1 else "les " ~ n ~ " premiers jokers" }} de la pile
  miss_turns: passe {{ "un tour" if n == 1 else n ~ " tours" }}
  roll_again: rejoue{{ " " ~ n ~ " fois" if n > 1 }}
  go_to: va directement à la case {{ n }}
  go_on: avance jusqu’à la case {{ n }}
  go_back: retourne à la case {{ n }}
  go_start: retourne au départ
  go_next: avance à la prochaine case {{ "« " ~ name ~ " »" if name else "du même type" }}
  forward: avance {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}
  back: recule {{ "d’une case" if n == 1 else "de " ~ n ~ " cases" }}
  again_forward: avance encore du nombre obtenu{{ " (joker compris)" if jokers }}
  again_onward: déplace-toi encore du nombre obtenu{{ " (joker compris)" if jokers }}
  again_backward: recule du nombre obtenu{{ " (joker compris)" if jokers }}
  ask: réponds à la question d’une carte
  draw: pioche une carte « {{ deck | cap }} »
  swap: échange ta place avec le pion de tête{{ " de ta piste" if tracks }}
  go_first: va à ta première case
  go_home: va directement à l’arrivée
  badge: prends le badge de ce thème
  ask_topic: réponds à une question du paquet « {{ topic }} »

sentence: "{{ what }}."
nothing: il ne se passe rien.
landing: "Si tu t’arrêtes ici,"
passing: "Si tu passes sans t’arrêter,"
if_alone: "S’il n’y a personne d’autre ici,"
sent_by: >-
  {{ "Mais si" if instead else "Si" }} c’est la case {{ n }} qui t’envoie ici,{{ " fais plutôt ceci :" if other }}
ask:
  right: "Bonne réponse :"
  wrong: "Mauvaise réponse :"
stop: >-
  En avançant, arrête-toi ici, même s’il te reste des pas à faire.{{ " Seul un saut permet de passer outre." if jumps }}
jumps: '{{ "Avance" if forward else "Retourne" }} à la case indiquée : {{ pairs | join(", ") }}.'
after_last: 'De la case {{ origin }}, va à la case {{ n }}{{ " : tu as gagné" if wins }}.'
chain_never: La case où tu arrives est sans effet.
keeps_back: Si tu es arrivé en reculant, continue à reculer.
may_take_bets: tu peux reprendre gratuitement les mises de ton choix.
may_bet:
  free: tu peux miser, sans frais.
  fee: tu peux miser, avec {{ fee }} de frais par mise.
  some_free: >-
    tu peux miser : à chaque visite, {{ "la première mise est" if n == 1 else "les " ~ n ~ " premières mises sont" }}
    sans frais, puis il y a {{ fee }} de frais par mise.
trap:
  until: ton pion est bloqué jusqu’à ce {{ ways | any }}.
  until_several: ce pion est bloqué jusqu’à ce {{ ways | any }}. Tes autres pions continuent.
  by_rescue: qu’un autre s’arrête ici
  by_rescue_several: qu’un autre pion s’arrête ici
  by_throw: que tu fasses {{ throw }}
  by_turns: que tu aies attendu {{ n | count("tour", "tours") }}
  for_good: ton pion est bloqué ici pour de bon.
  for_good_several: ce pion est bloqué ici pour de bon.
  trying: Tu as un essai par tour, et tu joues le lancer qui te libère.
  trying_several: Un lancer ne le libère que si tu le joues avec ce pion.
  rescued_stays: Quand on te délivre, {{ "paie " ~ fee ~ " et " if fee }}repars d’ici à ton prochain tour.
  rescued_swaps: >-
    Quand on te délivre, {{ "paie " ~ fee ~ " et " if fee }}va sur la case d’où ton sauveur est parti, sans en appliquer
    la règle.
  rescuer_free: "Le sauveur reste libre : on n’est bloqué que si l’on ne délivre personne."
  rescuer_held: Celui qui te délivre reste bloqué à ta place.
  rescuer_held_several: Le pion qui le délivre reste bloqué à sa place.
  own_track: Seul un joueur de ta piste peut te délivrer.
  by_own_pawn: qu’un autre de tes pions s’arrête ici
swapping: >-
  {{ "Les pions bloqués ne comptent pas. " if traps }}Si personne n’est devant toi, reste ici. Après l’échange, vos
  nouvelles cases sont sans effet.
anyway: Dans tous les cas,
see_bets: Pour miser ici, voir « {{ heading }} ».
leader:
  laps: Le pion de tête est celui qui est allé le plus loin, tours compris. Vous échangez aussi vos tours de piste.
  number: Le pion de tête est celui dont la case porte le plus grand numéro.
  tie: En cas d’égalité, prends celui qui joue le premier.
  paths: Un pion sur un chemin de traverse est au niveau de la case principale située à autant de pas de la jonction.
  rivals: Seuls comptent les pions adverses qui ne sont pas arrivés.
never: Dans ce jeu, il ne se passe jamais rien ici.
next_straight: Cherche-la tout droit, sans prendre d’embranchement.

offer:
  sentence: '{{ what }}, si tu veux.'
  free: Tu peux refuser.
  whole: Fais tout cela, ou rien du tout.
  price: Il faut pouvoir tout payer.
  toll: >-
    Tu peux aussi attendre sur place : les {{ who or "joueurs d’une autre piste" }} qui s’arrêtent ici doivent te payer.
  all_throws: Si tu acceptes, tu dois jouer les {{ "deux" if n == 2 else n }} lancers.
  toll_first: Ceux qui y sont déjà te paient dans tous les cas.
