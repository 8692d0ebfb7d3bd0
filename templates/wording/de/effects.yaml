brief:
  pay: "{{ amount }} zahlen"
  gain: "{{ amount }} nehmen"
  take_pot: den Topf kassieren
  gain_joker: "{{ n }} Joker nehmen"
  miss_turns: '{{ say("terms.times", n=n) }} aussetzen'
  roll_again: noch {{ say("terms.times", n=n) }} würfeln
  if_alone: "wenn allein: {{ what }}"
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
  swap: mit dem Führenden tauschen
  trap_rescue: auf Rettung warten
  trap_turns: '{{ n | count("Runde", "Runden") }} festsitzen'
  trap_throw: "{{ throw }} würfeln, dann frei"
  trap_for_good: für immer festsitzen
  stop: alle halten an
  passing: "im Vorbeiziehen: {{ what }}"
  see_rules: siehe Spielregeln
  go_first: auf dein erstes Feld
  go_home: direkt ins Ziel
  offer: 'wenn du magst: {{ what }}'
  trap_either: '{{ throw }} würfeln oder {{ n | count("Runde", "Runden") }} warten'
  badge: Abzeichen nehmen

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
  ask: beantworte die Frage auf einer Karte
  draw: ziehe eine Karte vom Stapel „{{ deck | cap }}“
  swap: tausche den Platz mit der führenden Figur{{ " deiner Bahn" if tracks }}
  go_first: gehe auf dein erstes Feld
  go_home: gehe direkt ins Ziel
  badge: nimm das Abzeichen dieses Themas
  ask_topic: beantworte eine Frage vom Stapel „{{ topic }}“

sentence: "{{ what }}."
nothing: bleib einfach stehen.
landing: "Landest du hier,"
passing: "Ziehst du vorbei,"
if_alone: "Ist sonst niemand hier,"
sent_by: Hat dich {{ "aber " if instead }}Feld {{ n }} hierher geschickt,{{ " gilt stattdessen:" if other }}
ask:
  right: "Ist die Antwort richtig,"
  wrong: "Ist sie falsch,"
stop: >-
  Wer vorwärts zieht, hält hier an, auch wenn noch Schritte übrig sind.{{ " Nur ein Sprung führt vorbei." if jumps }}
jumps: '{{ "Rücke vor" if forward else "Gehe zurück" }} auf das angegebene Feld: {{ pairs | join(", ") }}.'
after_last: Von Feld {{ origin }} geht es auf Feld {{ n }}{{ ", und du hast gewonnen" if wins }}.
chain_never: Die Regel des Feldes, auf dem du ankommst, gilt nicht.
keeps_back: Bist du rückwärts angekommen, geht es rückwärts weiter.
may_take_bets: hole beliebig viele deiner Wetten kostenlos zurück, wenn du magst.
may_bet:
  free: wette ohne Gebühr, wenn du magst.
  fee: wette, wenn du magst; jede Wette kostet {{ fee }} Gebühr.
  some_free: >-
    wette, wenn du magst: Bei jedem Besuch {{ "ist die erste Wette" if n == 1 else "sind die ersten " ~ n ~ " Wetten" }}
    gebührenfrei, jede weitere kostet {{ fee }} Gebühr.
trap:
  until: du sitzt fest, bis {{ ways | any }}.
  until_several: diese Figur sitzt fest, bis {{ ways | any }}. Deine anderen Figuren spielen weiter.
  by_rescue: jemand anderes hier landet
  by_rescue_several: eine andere Figur hier landet
  by_throw: du {{ throw }} würfelst
  by_turns: du {{ n | count("Runde", "Runden") }} gewartet hast
  for_good: du sitzt hier für immer fest.
  for_good_several: diese Figur sitzt hier für immer fest.
  trying: Du hast jede Runde einen Versuch; den befreienden Wurf ziehst du gleich.
  trying_several: Ein Wurf befreit sie nur, wenn du sie damit ziehst.
  rescued_stays: Wirst du befreit, {{ "zahle " ~ fee ~ " und " if fee }}spiele von hier weiter, sobald du dran bist.
  rescued_swaps: >-
    Wirst du befreit, {{ "zahle " ~ fee ~ " und " if fee }}gehe auf das Feld, von dem dein Retter losgezogen ist; dessen
    Regel gilt nicht.
  rescuer_free: Wer jemanden befreit, sitzt selbst nicht fest, jeder andere schon.
  rescuer_held: Wer dich befreit, sitzt an deiner Stelle fest.
  rescuer_held_several: Die Figur, die sie befreit, sitzt an ihrer Stelle fest.
  own_track: Befreien kann dich nur jemand von deiner Bahn.
  by_own_pawn: eine andere deiner Figuren hier landet
swapping: >-
  {{ "Wer festsitzt, zählt nicht. " if traps }}Ist niemand vor dir, bleib hier. Nach dem Tausch gelten die Regeln eurer
  neuen Felder nicht.
anyway: Ob allein oder nicht,
see_bets: Wie du hier wettest, steht unter „{{ heading }}“.
leader:
  laps: Es führt, wer samt Runden am weitesten gekommen ist. Ihr tauscht auch eure Runden.
  number: Es führt die Figur auf dem Feld mit der höchsten Zahl.
  tie: Führen mehrere, nimm die Figur, die zuerst dran ist.
  paths: >-
    Eine Figur auf einem Nebenweg liegt gleichauf mit dem Feld des Hauptwegs, das ebenso weit von der Einmündung
    entfernt ist.
  rivals: Es zählen nur fremde Figuren, die noch nicht im Ziel sind.
never: In diesem Spiel geschieht hier nie etwas.
next_straight: Suche es geradeaus, nicht auf abzweigenden Wegen.

offer:
  sentence: '{{ what }}, wenn du magst.'
  free: Du darfst darauf verzichten.
  whole: "Es gilt: ganz oder gar nicht."
  price: Du musst voll bezahlen können.
  toll: >-
    Oder bleib stehen und warte: {{ (who or "Mitspieler einer anderen Bahn") | cap }}, die hier landen, müssen an dich
    zahlen.
  all_throws: Nimm {{ "beide" if n == 2 else "alle " ~ n }} Würfe oder verzichte ganz.
  toll_first: Wer von ihnen schon hier steht, zahlt in jedem Fall.
