brief:
  pay: "{{ amount }} zahlen"
  gain: "{{ amount }} nehmen"
  take_pot: den Topf leeren
  gain_joker: "{{ n }} Joker nehmen"
  miss_turns: '{{ say("terms.times", n=n) }} aussetzen'
  roll_again: noch {{ say("terms.times", n=n) }} würfeln
  if_alone: "allein hier: {{ what }}"
  may_bet: wetten
  may_take_bets: Wetten zurückholen
  go_to: auf Feld {{ n }}
  go_on: vor auf {{ n }}
  go_back: zurück auf {{ n }}
  go_start: zurück zum Start
  go_next: vor zum nächsten
  jumps: '{{ "vorrücken" if forward else "zurückgehen" }}'
  forward: '{{ n | count("Feld", "Felder") }} vor'
  back: '{{ n | count("Feld", "Felder") }} zurück'
  again_forward: noch einmal so weit
  again_onward: noch einmal so weit
  again_backward: ebenso weit zurück
  ask: >-
    {% if right or wrong %}{{ ["Antwort richtig: " ~ right if right, "falsch: " ~ wrong if wrong] | select | join("; ") }}{%
    else %}Frage beantworten{% endif %}
  draw: Karte ziehen
  swap: mit der Spitze tauschen
  trap_rescue: auf Rettung warten
  trap_turns: '{{ n | count("Runde", "Runden") }} festsitzen'
  trap_throw: "{{ throw }} würfeln, dann frei"
  trap_for_good: für immer festsitzen
  stop: alle halten an
  passing: "im Vorbeiziehen: {{ what }}"
  see_rules: siehe Spielregeln

do:
  pay: zahle {{ amount }}{{ " in den Topf" if pot }}
  gain: nimm {{ amount }} aus {{ "dem Vorrat" if supply else "der Bank" }}
  take_pot: nimm alles aus dem Topf
  gain_joker: nimm {{ "den obersten" if n == 1 else "die obersten " ~ n }} Joker vom Stapel
  miss_turns: setze {{ say("terms.times", n=n) }} aus
  roll_again: würfle noch {{ say("terms.times", n=n) }}
  go_to: gehe direkt auf Feld {{ n }}
  go_on: rücke vor auf Feld {{ n }}
  go_back: gehe zurück auf Feld {{ n }}
  go_start: gehe zurück zum Start
  go_next: rücke vor zum nächsten Feld {{ "„" ~ name ~ "“" if name else "dieser Art" }}
  forward: ziehe {{ n | count("Feld", "Felder") }} vor
  back: ziehe {{ n | count("Feld", "Felder") }} zurück
  again_forward: ziehe noch einmal so weit vor, wie du gewürfelt hast{{ " (samt Joker)" if jokers }}
  again_onward: ziehe noch einmal so weit, wie du gewürfelt hast{{ " (samt Joker)" if jokers }}
  again_backward: ziehe so weit zurück, wie du gewürfelt hast{{ " (samt Joker)" if jokers }}
  ask: beantworte eine Fragekarte
  draw: ziehe eine Karte vom Stapel „{{ deck | cap }}“
  swap: tausche den Platz mit der führenden Figur{{ " deiner Bahn" if tracks }}

sentence: "{{ what }}."
nothing: bleib einfach stehen.
landing: "Landest du hier,"
passing: "Ziehst du vorbei,"
if_alone: "Ist sonst niemand hier,"
sent_by: 'Hat dich {{ "aber " if instead }}Feld {{ n }} hierher geschickt,'
ask:
  right: "Ist die Antwort richtig,"
  wrong: "Ist sie falsch,"
stop: Wer vorwärts zieht, hält hier an, auch wenn noch Augen übrig sind.{{ " Nur ein Sprung führt vorbei." if jumps }}
jumps: '{{ "Rücke vor" if forward else "Gehe zurück" }} auf das angegebene Feld: {{ pairs | join(", ") }}.'
after_last: Von Feld {{ origin }} geht es auf Feld {{ n }}.
chain_never: Das Feld, auf dem du ankommst, wirkt nicht.
keeps_back: Kamst du rückwärts an, geht es rückwärts weiter.
may_take_bets: hole, wenn du magst, kostenlos eigene Wetten zurück.
may_bet:
  free: wette, wenn du magst, ohne Gebühr.
  fee: wette, wenn du magst; jede Wette kostet {{ fee }} Gebühr.
  some_free: >-
    wette, wenn du magst: Bei jedem Besuch {{ "ist die erste Wette" if n == 1 else "sind die ersten " ~ n ~ " Wetten" }}
    gebührenfrei, jede weitere kostet {{ fee }} Gebühr.
trap:
  until: du sitzt fest, bis {{ ways | any }}.
  by_rescue: jemand anderes hier landet
  by_throw: du {{ throw }} würfelst
  by_turns: du {{ n | count("Runde", "Runden") }} gewartet hast
  for_good: du sitzt hier für immer fest.
  trying: Du hast jede Runde einen Versuch; den befreienden Wurf ziehst du gleich.
  rescued_stays: Wirst du befreit, zahle {{ fee }}.
  rescued_swaps: >-
    Wirst du befreit, {{ "zahle " ~ fee ~ " und " if fee }}gehe auf das Feld, von dem dein Retter loszog; es wirkt
    nicht.
  rescuer_free: Dein Retter bleibt frei, und beide spielen weiter.
  rescuer_held: Wer dich befreit, sitzt an deiner Stelle fest.
  own_track: Befreien kann dich nur jemand von deiner Bahn.
swapping: >-
  {{ "Wer festsitzt, zählt nicht. " if traps }}Ist niemand vor dir, bleib hier. Nach dem Tausch wirken eure neuen Felder
  nicht.
anyway: Ob allein oder nicht,
see_bets: Zum Wetten siehe „{{ heading }}“.
leader:
  laps: Es führt, wer samt Runden am weitesten gekommen ist. Ihr tauscht auch eure Runden.
  number: Es führt die Figur auf dem Feld mit der höchsten Zahl.
  tie: Führen mehrere, nimm die Figur, die zuerst dran ist.
never: In diesem Spiel geschieht hier nie etwas.
instead: Die übliche Regel dieses Feldes entfällt dann.
