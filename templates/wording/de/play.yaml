sentence: '{{ who ~ " " ~ what if who else what | cap }}'
player: Spieler {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  "on": auf Feld {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: auf Feld {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: Feld {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  "on": am Start
  to: zum Start
missed: setzt {{ place }} aus.
held: sitzt weiter {{ place }} fest.
laid_joker: legt einen Joker mit dem Wert {{ n }}.
threw: würfelt {{ throw }}{{ ", macht zusammen " ~ total if total }}.
stayed:
  held: sitzt weiter {{ place }} fest.
  enter: braucht einen anderen Wurf, um den Start zu verlassen.
  overshoot: käme zu weit und bleibt {{ place }}.
  blocked: findet das Feld besetzt und bleibt {{ place }}.
  zero: bleibt {{ place }}.
  once: war in diesem Zug schon einmal hier und bleibt deshalb {{ place }}.
  no_leader: hat niemanden vor sich, um zu tauschen.
  own: käme auf eine eigene Figur und bleibt {{ place }}.
  protected: käme auf eine geschützte Figur und bleibt {{ place }}.
  blockade: stößt auf eine Blockade und bleibt {{ place }}.
  no_move: kann keine Figur ziehen.
walked:
  forward: zieht {{ n | count("Feld", "Felder") }} vor {{ to }}.
  back: zieht {{ n | count("Feld", "Felder") }} zurück {{ to }}.
  bounced: schießt übers Ziel hinaus und zählt zurück {{ to }}.
  stopped: zieht {{ to }}, wo alle anhalten müssen.
jumped: '{{ {"on": "rückt vor", "back": "geht zurück", "to": "geht direkt"}[way] }} {{ to }}.'
passed: kommt dabei an {{ place }} vorbei.
answered: antwortet {{ "richtig" if right else "falsch" }}.
drew: zieht eine Karte vom Stapel „{{ deck | cap }}“{{ " (" ~ text ~ ")" if text }}.
took: nimmt {{ amount }} aus {{ "dem Topf" if pot else "dem Vorrat" if supply else "der Bank" }}.
paid: >-
  zahlt {{ amount }} {{ "an " ~ other if other else "in den Topf" if pot else "in den Vorrat" if supply else "an die
  Bank" }} {{- "; mehr ist nicht da" if short }}.
cannot_pay: hat nichts zum Bezahlen.
got_joker: nimmt einen Joker mit dem Wert {{ n }}.
must_miss: muss {{ "eine Runde" if n == 1 else n ~ " Runden" }} aussetzen.
earned_throws: erhält {{ "einen Extrawurf" if n == 1 else n ~ " Extrawürfe" }}.
caught: sitzt fest.
freed:
  rescue: wird befreit.
  throw: kommt frei.
  turns: hat lange genug gewartet und ist frei.
met: trifft auf {{ others | all }}.
put: '{{ "tauscht den Platz und geht" if swap else "muss" }} {{ to }}.'
bet:
  laid: wettet auf Feld {{ n }}.
  home: holt die Wette von Feld {{ n }} zurück.
  hit: steht auf einer Wette von {{ other }}.
lapped: vollendet Runde {{ n }}.
won: gewinnt!

replaced:
  first_throw: Ein besonderer erster Wurf!
  from_start: Ein besonderer Wurf vom Start!
  in_a_row: Das war einmal zu oft hintereinander!
stalemate:
  release: Alle sitzen fest, also kommen alle frei.
  draw: Alle sitzen fest, also endet das Spiel unentschieden.
  wait: Alle sitzen fest, und niemand kann je wieder ziehen.
endless: "Dieser Zug endet nie: Er führt immer wieder auf {{ numbers | numbers }}."
picked: '{{ "wählt" if choice else "hat keine Wahl und nimmt" }} eine Figur {{ place }}.'
turned_off: '{{ "wählt" if choice else "muss" }} {{ place }} den Weg „{{ name }}“{{ " nehmen" if not choice }}.'
straight_on: geht {{ place }} lieber geradeaus.

offer:
  taken: nutzt die Regel „{{ what }}“.
  declined: verzichtet auf die Regel „{{ what }}“.
  too_dear: kann sich die Regel „{{ what }}“ nicht leisten.
tries_again: hat noch {{ n | count("Versuch", "Versuche") }}.
came_home: hat jetzt {{ n }} von {{ all }} Figuren im Ziel.
put_pawn: hat eine Figur {{ place }}; sie muss {{ to }}.
caught_pawn: sitzt mit einer Figur {{ place }} fest.
freed_pawn: bekommt die Figur {{ place }} frei.
own_numbers: Alle zählen die Felder von ihrem eigenen Start aus.
badge: bekommt das Abzeichen „{{ topic }}“.
