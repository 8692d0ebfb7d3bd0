name: Tabellone
start: PARTENZA
home: ARRIVO
players: '{{ (least | count("giocatore", "giocatori")) if least == most else least ~ "–" ~ most ~ " giocatori" }}'
ages: "{{ ages }} anni"
laps: '{{ n | count("giro", "giri") }}'
goal: 'obiettivo: {{ amount }}'
together: si vince insieme
all_topics: 'obiettivo: tutti e {{ n }} i distintivi'
legend:
  track_for: Per {{ who }}
  first_throw: Primo tiro
  from_start: Dalla partenza
  enter: Per partire
  enter_brief: Fai {{ throw }} per partire
  toll: >-
    Incontro {{ "con un " ~ who[:-1] ~ "o" if who in ("bambini", "adulti") else "con qualcuno (" ~ who ~ ")" if who else
    "a un incrocio" }}
  landed_on: '{{ "Raggiunto sul tuo percorso" if tracks else "Qualcuno ti raggiunge" }}'
  landing_on: '{% if tracks %}Raggiungi qualcuno sul tuo percorso{% else %}Se raggiungi qualcuno{% endif %}'
  pay_them: pagagli {{ amount }}
  when_rescued: una volta libero, {{ what }}
  then: 'poi {{ what }}'
  rescue_swaps: scambia il posto
  passing: "{{ name }}, passando"
  sent: Casella {{ to }}, se ti ci manda la casella {{ n }}
  nothing: Non succede nulla
  in_a_row: "{{ n }} volte di fila: {{ what }}"
  no_effect: Senza effetto
  no_effect_brief: La casella raggiunta non ha effetto
  safe: Al sicuro
  safe_brief: Incontri senza effetto
  protected: Protetta
  protected_brief: Qui nessuno può finire su un avversario
  badge: prendi il distintivo
  dice: '{% if n %}Dalla casella {{ n }}{% else %}Da qui in poi{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Puntate
  bet_brief: Chi si ferma sulla tua puntata ti paga {{ amount }}
  bet_fee: '{% if free %}({{ free }} gratis, poi tassa di {{ amount }}){% else %}(tassa: {{ amount }}){% endif %}'
  by_choice: "Da {{ fork }} puoi deviare: {{ n }} passi fino a {{ to }}"
  by_landing: "Se ti fermi su {{ fork }}, devi deviare: {{ n }} passi fino a {{ to }}"
  color: Un colore
  color_brief: Vai alla prossima casella di quel colore
  colors: '{{ "Due" if n == 2 else "Più colori" }} uguali'
  colors_brief: >-
    {{ "Vai alla seconda casella di quel colore" if n == 2 else "Avanza di altrettante caselle di quel colore" }}
  picture: Una figura
  picture_brief: Vai a quella figura, anche indietro
  rival: Avversario
  rival_brief: Avanza di un passo e tu resti dove sei
  head_start: Vantaggio
  head_start_brief: >-
    Partenza per {{ ((["il più piccolo"] if youngest else [])
    + ([(seats | length | plural("il giocatore", "i giocatori")) ~ " " ~ (seats | all)] if seats else [])) | all }}
  marked: casella segnata
  by_choice_unnumbered: Al bivio puoi deviare
  by_landing_unnumbered: Se ti fermi al bivio, devi deviare
  offer: Se vuoi
  offer_brief: Prendere o lasciare
  more: E altro
  more_brief: Vedi le regole
places:
  jokers: Jolly
  pot: Piatto
  questions: Domande
