brief:
  pay: "{{ amount }} zahlen"
  gain: "{{ amount }} nehmen"
  take_pot: den Topf leeren
  gain_joker: "{{ n }} Joker nehmen"
  miss_turns: '{{ "einmal" if n == 1 else n ~ "-mal" }} aussetzen'
  roll_again: noch {{ "einmal" if n == 1 else n ~ "-mal" }} würfeln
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
  ask: Frage beantworten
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
  gain: nimm {{ amount }} aus der Bank
  take_pot: nimm alles aus dem Topf
  gain_joker: nimm {{ "den obersten" if n == 1 else "die obersten " ~ n }} Joker vom Stapel
  miss_turns: setze {{ "eine Runde" if n == 1 else n ~ " Runden" }} aus
  roll_again: würfle noch {{ "einmal" if n == 1 else n ~ "-mal" }}
  go_to: gehe direkt auf Feld {{ n }}
  go_on: rücke vor auf Feld {{ n }}
  go_back: gehe zurück auf Feld {{ n }}
  go_start: gehe zurück zum Start
  go_next: rücke vor zum nächsten Feld dieser Art
  forward: ziehe {{ n | count("Feld", "Felder") }} vor
  back: ziehe {{ n | count("Feld", "Felder") }} zurück
  again_forward: ziehe deine Augenzahl{{ " (samt Joker)" if jokers }} noch einmal vor
  again_onward: ziehe deine Augenzahl{{ " (samt Joker)" if jokers }} noch einmal weiter
  again_backward: ziehe deine Augenzahl{{ " (samt Joker)" if jokers }} zurück
  ask: beantworte eine Fragekarte
  draw: ziehe eine Karte vom Stapel „{{ deck | cap }}“
  swap: >-
    tausche den Platz mit der vordersten Figur vor dir{{ " auf deiner Bahn" if tracks }}
    {{- " (wer festsitzt, zählt nicht)" if traps }}

sentence: "{{ what }}."
nothing: bleib einfach stehen.
landing: "Landest du hier,"
passing: "Ziehst du vorbei,"
if_alone: "Ist sonst niemand hier,"
sent_by: 'Hat dich {{ "aber " if instead }}Feld {{ n }} hierher geschickt,'
ask:
  right: "Ist die Antwort richtig,"
  wrong: "Ist sie falsch,"
stop: "Hier zieht niemand vorwärts vorbei: Halte an, auch wenn du noch Augen übrig hast."
jumps: '{{ "Rücke vor" if forward else "Gehe zurück" }} auf das angegebene Feld: {{ pairs | join(", ") }}.'
after_last: Von Feld {{ origin }} geht es auf Feld {{ n }}.
chain_never: Das Feld, auf dem du ankommst, wirkt nicht.
keeps_back: Kamst du rückwärts an, geht es rückwärts weiter.
may_take_bets: hole kostenlos beliebig viele deiner Wetten zurück.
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
  rescued_swaps: Wirst du befreit, {{ "zahle " ~ fee ~ " und " if fee }}gehe auf das Feld, von dem dein Retter kam.
  rescuer_free: Wer dich befreit, bleibt frei, und ihr spielt beide weiter.
  rescuer_held: Wer dich befreit, sitzt an deiner Stelle fest.
