name: Spielplan
start: START
home: ZIEL
players: '{{ (least | count("Person", "Personen")) if least == most else least ~ "–" ~ most ~ " Personen" }}'
ages: "{{ ages }} Jahre"
laps: '{{ n | count("Runde", "Runden") }}'
goal: 'Ziel: {{ amount }}'
together: alle gewinnen gemeinsam
all_topics: 'Ziel: {{ "beide" if n == 2 else "alle " ~ n }} Abzeichen'
legend:
  track_for: Für {{ who }}
  first_throw: Erster Wurf
  from_start: Vom Start aus
  enter: Losziehen
  enter_brief: Würfle {{ throw }}, um zu starten
  toll: >-
    Du triffst {{ {"Kinder": "ein Kind", "Erwachsene": "einen Erwachsenen"}.get(who, "jemanden (" ~ who ~ ")" if who
    else "jemanden an der Kreuzung") }}
  landed_on: Jemand{{ " deiner Bahn" if tracks }} landet bei dir
  landing_on: Du landest bei jemandem{{ " deiner Bahn" if tracks }}
  pay_them: ihm {{ amount }} zahlen
  when_rescued: 'nach einer Rettung {{ what }}'
  then: 'dann {{ what }}'
  rescue_swaps: Plätze tauschen
  passing: "{{ name }}, im Vorbeiziehen"
  sent: Auf {{ to }}, wenn von {{ n }} geschickt
  nothing: Nichts passiert
  in_a_row: "{{ n }}-mal in Folge: {{ what }}"
  no_effect: Ohne Wirkung
  no_effect_brief: Die Regel des neuen Feldes gilt nicht
  safe: Sicher
  safe_brief: Hier passiert dir nichts
  protected: Geschützt
  protected_brief: Hier darf niemand auf eine fremde Figur ziehen
  badge: nimm das Abzeichen
  dice: '{% if n %}Ab Feld {{ n }}{% else %}Ab hier{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Wetten
  bet_brief: Wer auf deiner Wette hält, zahlt dir {{ amount }}
  bet_fee: '{% if free %}({{ free }} gratis, dann {{ amount }} Gebühr){% else %}({{ amount }} Gebühr){% endif %}'
  by_choice: "Bei {{ fork }} darfst du abbiegen: {{ n }} Schritte bis {{ to }}"
  by_landing: "Stehst du auf {{ fork }}, biegst du ab: {{ n }} Schritte bis {{ to }}"
  color: Eine Farbe
  color_brief: Geh zum nächsten Feld dieser Farbe
  colors: '{{ "Zwei" if n == 2 else "Mehrere" }} gleiche'
  colors_brief: >-
    {{ "Geh zum übernächsten Feld dieser Farbe" if n == 2 else "Geh so oft zum nächsten Feld dieser Farbe" }}
  picture: Ein Bild
  picture_brief: Geh zu diesem Bild, auch rückwärts
  rival: Gegner
  rival_brief: Rückt einen Schritt vor, du bleibst stehen
  head_start: Vorsprung
  head_start_brief: >-
    Start für {{ ((["das jüngste Kind"] if youngest else [])
    + ([(seats | length | plural("Spieler", "Spieler")) ~ " " ~ (seats | all)] if seats else [])) | all }}
  marked: Markierung
  by_choice_unnumbered: An der Gabelung darfst du abbiegen
  by_landing_unnumbered: Stehst du auf der Gabelung, biegst du ab
  offer: Du darfst
  offer_brief: Du hast die Wahl
  more: Und mehr
  more_brief: Siehe Spielregeln
places:
  jokers: Joker
  pot: Topf
  questions: Fragen
