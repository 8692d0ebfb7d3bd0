heading: Beispiele
tag: Du
square_on: auf Feld {{ n }}
square_to: auf Feld {{ n }}
start_on: am Start
start_to: zum Start
title:
  bounce: Zu weit? Zurückzählen
  overshoot: Zu weit? Stehen bleiben
  chain: Von Sonderfeld zu Sonderfeld
  sent_back: Zurückgeschickt? Auch das Feld gilt
  no_chain: Hier endet der Zug
  once: Nie zweimal in einem Zug
  again: Noch einmal so weit
  rescue: Die Rettung
  toll: Begegnung an der Kreuzung
  bet: Eine Wette zahlt sich aus
  swap: Plätze tauschen
  bump: Rausgeworfen
  block: Das Feld ist besetzt
  meet: Auf einer anderen Figur landen
  leader: Tausch mit der Spitze
  after_bounce: Felder gelten auch auf dem Rückweg
  stop: Hier halten alle
  passing: Vorbeiziehen genügt
  joker: Einen Joker legen
  escape: Freigewürfelt
  question: Eine Frage
  card: Eine Karte ziehen
  shortcut: Eine Abkürzung
  setback: Ein Rückschlag
  opening: Ein besonderer Startwurf
  lap: Eine Runde ist geschafft
  miss: Zeit für eine Pause
  extra_throw: Noch einmal würfeln
label:
  first_throw: Erster Wurf
  from_start: Vom Start aus
  in_a_row: Einmal zu oft
  passed: '{{ name }}, im Vorbeiziehen'
  throw: Besonderer Wurf
you:
  subject: Du {{ what }}.
  stands: stehst {{ at }}
  stuck: sitzt {{ at }} fest
  joker: legst einen Joker mit dem Wert {{ n }}
  throws: würfelst {{ throw }}
  forward: ziehst {{ "noch einmal " if again }}{{ n }} vor {{ to }}
  back: ziehst {{ "um deinen Wurf, also " if again }}{{ n }}{{ "," if again }} zurück {{ to }}
  bounces: zählst {{ forth }} vor bis zur {{ last }}, dann {{ back }} zurück {{ to }}
  stops: musst {{ at }} anhalten
  goes: gehst {{ to }}
  goes_back: gehst zurück {{ to }}
  right: antwortest richtig
  wrong: antwortest falsch
  draws: ziehst eine Karte
  pays: zahlst {{ amount }}
  pays_player: zahlst dem Mitspieler {{ amount }}
  takes: nimmst {{ amount }}
  takes_joker: nimmst einen Joker
  misses: setzt {{ "eine Runde" if n == 1 else n ~ " Runden" }} aus
  again: bekommst {{ "einen Extrawurf" if n == 1 else n ~ " Extrawürfe" }}
  caught: sitzt fest
  freed: bist frei
  lap: vollendest eine Runde
  wins: gewinnst
other:
  subject: Dein Mitspieler{{ side }} {{ what }}.
  stands: steht {{ at }}
  stuck: sitzt {{ at }} fest
  bet: hat auf Feld {{ n }} gewettet
  goes: geht {{ to }}
  goes_back: geht zurück {{ to }}
  pays: zahlt {{ amount }}
  pays_player: zahlt dir {{ amount }}
  misses: setzt {{ "eine Runde" if n == 1 else n ~ " Runden" }} aus
  freed: wird befreit
aside:
  overshoot: Das wäre zu weit, also bleibst du {{ at }}.
  blocked: Dein Zug würde auf der anderen Figur enden, also bleibst du {{ at }}.
  once: Hier warst du in diesem Zug schon, also bleibst du {{ at }}.
  same_place: Dein Feld {{ n }} ist für deinen Mitspieler Feld {{ theirs }}.
  idle: Die Regel von Feld {{ n }} gilt diesmal nicht.
