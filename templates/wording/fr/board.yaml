name: Plateau
start: DÉPART
home: ARRIVÉE
players: '{{ (least | count("joueur", "joueurs")) if least == most else least ~ "–" ~ most ~ " joueurs" }}'
ages: "{{ ages }} ans"
laps: '{{ n | count("tour de piste", "tours de piste") }}'
goal: 'objectif : {{ amount }}'
together: on gagne ensemble
all_topics: 'objectif : les {{ n }} badges'
legend:
  track_for: Pour les {{ who }}
  first_throw: Premier lancer
  from_start: Au départ
  enter: Pour partir
  enter_brief: Fais {{ throw }} pour quitter le départ
  toll: >-
    Rencontre {{ "d’un " ~ who[:-1] if who in ("enfants", "adultes") else "d’un joueur (" ~ who ~ ")" if who else "au
    croisement" }}
  landed_on: Quelqu’un{{ " de ta piste" if tracks }} te rejoint
  landing_on: '{% if tracks %}Tu rejoins un pion de ta piste{% else %}Si tu rejoins un pion{% endif %}'
  pay_them: paie-lui {{ amount }}
  when_rescued: 'une fois libre, {{ what }}'
  then: 'puis {{ what }}'
  rescue_swaps: échange ta place
  passing: "{{ name }}, en passant"
  sent: Sur {{ to }}, si {{ n }} t’y envoie
  nothing: Rien ne se passe
  in_a_row: "{{ n }} fois de suite : {{ what }}"
  no_effect: Sans effet
  no_effect_brief: La case atteinte est sans effet
  safe: Refuge
  safe_brief: Rencontres sans effet
  protected: Case protégée
  protected_brief: Interdit d’y rejoindre un pion adverse
  badge: prends le badge
  dice: '{% if n %}Dès la case {{ n }}{% else %}À partir d’ici{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Mises
  bet_brief: Qui s’arrête sur ta mise te paie {{ amount }}
  bet_fee: '{% if free %}({{ free }} sans frais, puis {{ amount }} de frais){% else %}({{ amount }} de frais){% endif %}'
  by_choice: "En {{ fork }}, on peut bifurquer : {{ n }} pas jusqu’à {{ to }}"
  by_landing: "Arrêté en {{ fork }}, on doit bifurquer : {{ n }} pas jusqu’à {{ to }}"
  color: Une couleur
  color_brief: Va à la prochaine case de cette couleur
  colors: '{{ "Deux" if n == 2 else "Plusieurs" }} pareilles'
  colors_brief: >-
    {{ "Va à la deuxième case de cette couleur" if n == 2 else "Avance d’autant de cases de cette couleur" }}
  picture: Une image
  picture_brief: Va sur cette image, même en arrière
  rival: Adversaire
  rival_brief: Il avance d’une case, et toi, tu ne bouges pas
  head_start: Départ avancé
  head_start_brief: >-
    Départ pour {{ ((["le plus jeune"] if youngest else [])
    + ([(seats | length | plural("le joueur", "les joueurs")) ~ " " ~ (seats | all)] if seats else [])) | all }}
  marked: la case marquée
  by_choice_unnumbered: À l’embranchement, tu peux bifurquer
  by_landing_unnumbered: Si tu t’arrêtes à l’embranchement, tu bifurques
  offer: Au choix
  offer_brief: À prendre ou à laisser
  more: Et aussi
  more_brief: Voir les règles
places:
  jokers: Jokers
  pot: Cagnotte
  questions: Questions
