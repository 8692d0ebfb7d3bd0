heading: Beispiele
tag: Du
square_on: auf Feld {{ n }}
square_to: auf Feld {{ n }}
start_on: am Start
start_to: zum Start
title:
  color: Zum nächsten Feld der Farbe
  two_colors: Dieselbe Farbe noch einmal
  picture_back: Ein Bild kann dich zurückschicken
  picture: Direkt zum Bild
  rival: Diesmal ziehst nicht du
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
  leader: Tausch mit dem Führenden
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
  fork: Du wählst den Weg
  turn_off: Von der Gabelung aus musst du abbiegen
  back_past_fork: Zurück über die Gabelung
  lay_bet: Wetten abschließen
  wait_for_toll: Warten kann sich lohnen
  offer: Ein Angebot
  enter: Eine Figur kommt ins Spiel
  capture: Geschlagen
  blockade: An der Blockade ist Schluss
  protected: Eine geschützte Figur
  own: Die eigene Figur steht im Weg
  home: Genau ins Ziel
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
  has_pawn: hast eine Figur {{ at }}
  steps: ziehst deine Figur {{ n | count("Feld", "Felder") }} {{ "zurück" if back else "vor" }}
  bounces_home: zählst {{ forth }} vor bis ans Ende, dann {{ back }} zurück
  brings_out: stellst eine Figur vom Start {{ to }}
  turns_off: '{{ "wählst" if choice else "musst" }} {{ at }} den Weg „{{ name }}“{{ " nehmen" if not choice }}'
  straight_on: gehst {{ at }} geradeaus
  accepts: nutzt diese Regel
  declines: verzichtest auf die Regel „{{ what }}“
  back_past_fork: ziehst {{ n }} zurück, den Weg entlang und über die Gabelung {{ at }} hinaus, {{ to }}
  bets: wettest {{ amount }} {{ at }}
  pays_fee: zahlst dafür {{ amount }} Gebühr
  in_all: ziehst insgesamt {{ n }} vor {{ to }}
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
  has_pawn: hat eine Figur {{ at }}
aside:
  overshoot: Das wäre zu weit, also bleibst du {{ at }}.
  blocked: Dein Zug würde auf der anderen Figur enden, also bleibst du {{ at }}.
  once: Hier warst du in diesem Zug schon, also bleibst du {{ at }}.
  same_place: Dein Feld {{ n }} ist für deinen Mitspieler Feld {{ theirs }}.
  idle: Die Regel von Feld {{ n }} gilt diesmal nicht.
  waits: Du bleibst stehen, denn wenn {{ who or "Figuren einer anderen Bahn" }} hier landen, kassierst du.
  ahead: >-
    {{ n | count("Feld", "Felder") }} vor dir {{ "steht eine eigene Figur" if own else "steht eine fremde Figur" if
    pawns == 1 else "stehen " ~ pawns ~ " Figuren eines Mitspielers" }}.
  from_home: >-
    Deiner Figur {{ n | plural("fehlt", "fehlen") }} {{ n | count("Schritt", "Schritte") }} bis {{ "zum letzten Feld" if
    squares else "ins Ziel" }}.
  home: Diese Figur ist im Ziel.
  their_pawn: Die fremde Figur muss {{ to }}.
  captured: Du schlägst die Figur dort, und sie muss zurück an ihren Start.
  other_pawn: Wenn du kannst, musst du eine andere Figur ziehen.
  idle_here: Die Regel dieses Feldes gilt diesmal nicht.
  cannot_overshoot: Das wäre zu weit, also kann diese Figur nicht ziehen.
  cannot_blocked: Das Feld ist besetzt, also kann deine Figur nicht ziehen.
  cannot_own: Auf einer eigenen Figur darfst du nicht landen.
  cannot_protected: Die andere Figur ist dort geschützt, also kann deine nicht ziehen.
  cannot_blockade: Deine Figur darf weder auf der Blockade landen noch an ihr vorbei.
first_on: auf deinem ersten Feld
first_to: auf dein erstes Feld
shown_on: auf dem gezeigten Feld
shown_to: auf das gezeigte Feld
