name: Speelbord
start: START
home: THUIS
players: '{{ (least | count("speler", "spelers")) if least == most else least ~ "–" ~ most ~ " spelers" }}'
ages: "{{ ages }} jaar"
laps: '{{ n | count("ronde", "rondes") }}'
goal: 'doel: {{ amount }}'
together: samen winnen
all_topics: 'doel: {{ "beide" if n == 2 else "alle " ~ n }} badges'
legend:
  track_for: Voor {{ who }}
  first_throw: Eerste worp
  from_start: Vanaf de start
  enter: Vertrekken
  enter_brief: Gooi {{ throw }} om te starten
  toll: >-
    {% if who %}Een {{ {"kinderen": "kind", "volwassenen": "volwassene"}.get(who, "van de " ~ who) }} tegenkomen{% else
    %}Ontmoeting op een kruising{% endif %}
  landed_on: "{% if tracks %}Iemand van je baan komt bij je{% else %}Als iemand bij je komt{% endif %}"
  landing_on: '{% if tracks %}Bij iemand van je eigen baan komen{% else %}Als je bij iemand komt{% endif %}'
  pay_them: betaal hem {{ amount }}
  when_rescued: 'na de redding: {{ what }}'
  then: 'daarna: {{ what }}'
  rescue_swaps: ruil van plaats
  passing: "{{ name }}, bij passeren"
  sent: Op {{ to }}, gestuurd vanaf {{ n }}
  nothing: Er gebeurt niets
  in_a_row: "{{ n }} keer op rij: {{ what }}"
  no_effect: Geen effect
  no_effect_brief: De regel van het nieuwe vakje geldt niet
  safe: Veilig
  safe_brief: Hier overkomt je niets
  protected: Beschermd
  protected_brief: Hier mag niemand op een tegenstander komen
  badge: pak de badge
  dice: '{% if n %}Vanaf vakje {{ n }}{% else %}Vanaf hier{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Inzetten
  bet_brief: Wie op je inzet stopt, betaalt je {{ amount }}
  bet_fee: "{% if free %}({{ free }} zonder toeslag, daarna {{ amount }}){% else %}({{ amount }} toeslag){% endif %}"
  by_choice: "Bij {{ fork }} mag je afslaan: {{ n }} stappen tot {{ to }}"
  by_landing: "Sta je op {{ fork }}, dan sla je af: {{ n }} stappen tot {{ to }}"
  color: Een kleur
  color_brief: Ga naar het volgende vakje van die kleur
  colors: '{{ "Twee" if n == 2 else "Meerdere" }} gelijke'
  colors_brief: '{{ "Ga naar het tweede vakje van die kleur" if n == 2 else "Ga even vaak naar die kleur" }}'
  picture: Een plaatje
  picture_brief: Ga naar dat plaatje, ook achteruit
  rival: Tegenstander
  rival_brief: Zet één stap, en jij blijft staan
  head_start: Voorsprong
  head_start_brief: >-
    Start voor {{ ((["de jongste"] if youngest else [])
    + ([(seats | length | plural("speler", "spelers")) ~ " " ~ (seats | all)] if seats else [])) | all }}
  marked: het gemarkeerde vakje
  by_choice_unnumbered: Bij de splitsing mag je afslaan
  by_landing_unnumbered: Sta je op de splitsing, dan sla je af
  offer: Het mag
  offer_brief: Je hoeft het niet te doen
  more: En meer
  more_brief: Zie de spelregels
places:
  jokers: Jokers
  pot: Pot
  questions: Vragen
