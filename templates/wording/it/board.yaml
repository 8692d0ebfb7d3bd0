name: Tabellone
start: PARTENZA
players: '{{ (least | count("giocatore", "giocatori")) if least == most else least ~ "–" ~ most ~ " giocatori" }}'
ages: "{{ ages }} anni"
laps: '{{ n | count("giro", "giri") }}'
goal: 'obiettivo: {{ amount }}'
legend:
  track_for: Per {{ who }}
  first_throw: Primo tiro
  from_start: Dalla partenza
  enter: Per partire
  enter_brief: Fai {{ throw }} per partire
  toll: Incontri l’altra squadra
  passing: "{{ name }}, passando"
  sent: Da {{ n }} a {{ to }}
  nothing: Non succede nulla
  in_a_row: "{{ n }} volte di fila: {{ what }}"
  no_effect: Senza effetto
  no_effect_brief: La casella raggiunta non ha effetto
  safe: Al sicuro
  safe_brief: Incontri senza effetto
  dice: Dalla casella {{ n }}
  dice_brief: Tira {{ dice }}
  bet: Puntate
  bet_brief: Punta su questi cerchi
  by_choice: "Da {{ fork }} puoi deviare: {{ n }} passi fino a {{ to }}"
  by_landing: "Se ti fermi su {{ fork }}, devi deviare: {{ n }} passi fino a {{ to }}"
  offer: Se vuoi
  offer_brief: Prendere o lasciare
  more: E altro
  more_brief: Vedi le regole
places:
  jokers: Jolly
  pot: Piatto
  questions: Domande
