sentence: '{{ (who | cap) or "Il" }} {{ what }}'
player: le joueur {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  "on": sur la case {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: à la case {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: la case {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  "on": au départ
  to: au départ
missed: passe son tour {{ place }}.
held: est toujours bloqué {{ place }}.
laid_joker: pose un joker de valeur {{ n }}.
threw: fait {{ throw }}{{ ", soit " ~ total ~ " en tout" if total }}.
stayed:
  held: est toujours bloqué {{ place }}.
  enter: a besoin d’un autre lancer pour quitter le départ.
  overshoot: irait trop loin et reste {{ place }}.
  blocked: trouve la case occupée et reste {{ place }}.
  zero: reste {{ place }}.
  once: est déjà venu ici pendant ce déplacement et reste donc {{ place }}.
  no_leader: n’a personne devant lui avec qui échanger.
  own: arriverait sur un de ses pions et reste {{ place }}.
  protected: arriverait sur un pion protégé et reste {{ place }}.
  blockade: bute sur un barrage et reste {{ place }}.
  no_move: ne peut bouger aucun pion.
walked:
  forward: avance de {{ n }} et arrive {{ to }}.
  back: recule de {{ n }} et arrive {{ to }}.
  bounced: dépasse l’arrivée et revient {{ to }}.
  stopped: arrive {{ to }}, où l’arrêt est obligatoire.
jumped: '{{ {"on": "avance", "back": "retourne", "to": "va directement"}[way] }} {{ to }}.'
passed: passe en chemin par {{ place }}.
answered: donne {{ "la bonne" if right else "une mauvaise" }} réponse.
drew: pioche une carte « {{ deck | cap }} »{{ " (" ~ text ~ ")" if text }}.
took: prend {{ amount }} {{ "dans la cagnotte" if pot else "dans la réserve" if supply else "à la banque" }}.
paid: >-
  verse {{ amount }} {{ "au " ~ other[3:] if other else "à la cagnotte" if pot else "à la réserve" if supply else "à la
  banque" }} {{- ", tout ce qu’il a" if short }}.
cannot_pay: n’a pas de quoi payer.
got_joker: prend un joker de valeur {{ n }}.
must_miss: doit passer {{ "un tour" if n == 1 else n ~ " tours" }}.
earned_throws: gagne {{ "un lancer" if n == 1 else n ~ " lancers" }} de plus.
caught: est bloqué.
freed:
  rescue: est délivré.
  throw: se libère.
  turns: a assez attendu et retrouve sa liberté.
met: rencontre {{ others | all }}.
put: '{{ "change de place et va" if swap else "est envoyé" }} {{ to }}.'
bet:
  laid: mise sur la case {{ n }}.
  home: reprend sa mise de la case {{ n }}.
  hit: s’arrête là où {{ other }} a misé.
lapped: boucle le tour de piste nº {{ n }}.
won: gagne !

replaced:
  first_throw: Un premier lancer spécial !
  from_start: Un lancer spécial depuis le départ !
  in_a_row: C’est une fois de trop !
stalemate:
  release: Tout le monde est bloqué, donc tous sont libérés.
  draw: Tout le monde est bloqué, donc la partie est nulle.
  wait: Tout le monde est bloqué, et plus personne ne pourra bouger.
endless: "Ce déplacement ne finit jamais : il ramène sans cesse à {{ numbers | numbers }}."
picked: '{{ "choisit" if choice else "doit jouer" }} un pion {{ place }}.'
turned_off: '{{ "choisit" if choice else "doit prendre" }} le chemin « {{ name }} » {{ place }}.'
straight_on: choisit d’aller tout droit {{ place }}.

offer:
  taken: profite de la règle « {{ what }} ».
  declined: renonce à la règle « {{ what }} ».
  too_dear: n’a pas de quoi profiter de la règle « {{ what }} ».
tries_again: a encore {{ n | count("essai", "essais") }}.
came_home: a maintenant {{ n | count("pion", "pions") }} sur {{ all }} à l’arrivée.
put_pawn: a un pion {{ place }}, qui va {{ to }}.
caught_pawn: a un pion bloqué {{ place }}.
freed_pawn: voit son pion libéré {{ place }}.
own_numbers: Chaque joueur compte les cases depuis son propre départ.
badge: gagne le badge « {{ topic }} ».
