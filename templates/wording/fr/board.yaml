name: Plateau
start: DÉPART
players: '{{ (least | count("joueur", "joueurs")) if least == most else least ~ "–" ~ most ~ " joueurs" }}'
ages: "{{ ages }} ans"
laps: '{{ n | count("tour de piste", "tours de piste") }}'
goal: 'objectif : {{ amount }}'
legend:
  track_for: Pour les {{ who }}
  first_throw: Premier lancer
  from_start: Au départ
  enter: Pour partir
  enter_brief: Fais {{ throw }} pour quitter le départ
  toll: Face à l’autre camp
  passing: "{{ name }}, en passant"
  sent: De {{ n }} à {{ to }}
  nothing: Rien ne se passe
  in_a_row: "{{ n }} fois de suite : {{ what }}"
  no_effect: Sans effet
  no_effect_brief: La case atteinte est sans effet
  safe: Refuge
  safe_brief: Rencontres sans effet
  dice: Dès la case {{ n }}
  dice_brief: Lance {{ dice }}
  bet: Mises
  bet_brief: Mise sur ces cercles
  by_choice: "En {{ fork }}, on peut bifurquer : {{ n }} pas jusqu’à {{ to }}"
  by_landing: "Arrêté en {{ fork }}, on doit bifurquer : {{ n }} pas jusqu’à {{ to }}"
  offer: Au choix
  offer_brief: À prendre ou à laisser
  more: Et aussi
  more_brief: Voir les règles
places:
  jokers: Jokers
  pot: Cagnotte
  questions: Questions
