heading: Voorbeelden
tag: Jij
square_on: op vakje {{ n }}
square_to: naar vakje {{ n }}
start_on: op start
start_to: naar start
title:
  color: Naar het volgende vakje van de kleur
  two_colors: Nog eens dezelfde kleur
  picture_back: Een plaatje kan je terugsturen
  picture: Meteen naar het plaatje
  rival: Deze keer loop jij niet
  bounce: Te ver? Terugtellen
  overshoot: Te ver? Blijven staan
  chain: Van het ene vakje naar het andere
  sent_back: Teruggestuurd? Dat vakje telt ook
  no_chain: Hier eindigt de zet
  once: Nooit twee keer in één zet
  again: Nog eens zo ver
  rescue: De redding
  toll: Ontmoeting op een kruising
  bet: Een inzet levert op
  swap: Van plaats ruilen
  bump: Terug naar start
  block: Het vakje is bezet
  meet: Op een andere pion komen
  leader: Ruilen met de koploper
  after_bounce: Vakjes tellen ook op de terugweg
  stop: Hier stopt iedereen
  passing: Langskomen is genoeg
  joker: Een joker spelen
  escape: Jezelf vrij gooien
  question: Een vraag
  card: Een kaart pakken
  shortcut: Een kortere weg
  setback: Een tegenvaller
  opening: Een speciale openingsworp
  lap: Een ronde is af
  miss: Even uitrusten
  extra_throw: Nog een keer gooien
  fork: Je kiest je weg
  turn_off: Vanaf de splitsing moet je afslaan
  back_past_fork: Terug voorbij de splitsing
  lay_bet: Inzetten
  wait_for_toll: Wachten kan lonen
  offer: Graag of niet
  enter: Een pion in het spel brengen
  capture: Een pion slaan
  blockade: Niet langs een blokkade
  protected: Een beschermde pion
  own: Je eigen pion staat in de weg
  home: Precies thuis
label:
  first_throw: Eerste worp
  from_start: Vanaf start
  in_a_row: Eén keer te vaak
  passed: '{{ name }}, in het voorbijgaan'
  throw: Speciale worp
you:
  subject: Je {{ what }}.
  stands: staat {{ at }}
  stuck: zit vast {{ at }}
  joker: speelt een joker van {{ n }}
  throws: gooit {{ throw }}
  forward: gaat {{ "nog eens " if again }}{{ n }} vooruit {{ to }}
  back: gaat {{ "dezelfde " if again }}{{ n }} terug {{ to }}
  bounces: telt {{ forth }} vooruit tot {{ last }}, dan {{ back }} terug {{ to }}
  stops: moet stoppen {{ at }}
  goes: gaat {{ to }}
  goes_back: gaat terug {{ to }}
  right: antwoordt goed
  wrong: antwoordt fout
  draws: pakt een kaart
  pays: betaalt {{ amount }}
  pays_player: betaalt de andere speler {{ amount }}
  takes: pakt {{ amount }}
  takes_joker: pakt een joker
  misses: slaat {{ "een beurt" if n == 1 else n ~ " beurten" }} over
  again: krijgt {{ "een extra worp" if n == 1 else n ~ " extra worpen" }}
  caught: zit vast
  freed: bent vrij
  lap: voltooit een ronde
  wins: wint
  has_pawn: hebt een pion {{ at }}
  steps: zet je pion {{ n | count("vakje", "vakjes") }} {{ "terug" if back else "vooruit" }}
  bounces_home: telt {{ forth }} vooruit tot het eind, dan {{ back }} terug
  brings_out: zet een pion van start {{ to }}
  turns_off: '{{ "kiest" if choice else "moet" }} {{ at }} het pad ‘{{ name }}’{{ " nemen" if not choice }}'
  straight_on: gaat {{ at }} rechtdoor
  accepts: maakt er gebruik van
  declines: ziet af van de regel ‘{{ what }}’
  back_past_fork: gaat {{ n }} terug, over het pad en voorbij de splitsing {{ at }}, {{ to }}
  bets: zet {{ amount }} in {{ at }}
  pays_fee: betaalt daarvoor {{ amount }} toeslag
  in_all: gaat in totaal {{ n }} vooruit {{ to }}
other:
  subject: De andere speler{{ side }} {{ what }}.
  stands: staat {{ at }}
  stuck: zit vast {{ at }}
  bet: heeft ingezet op vakje {{ n }}
  goes: gaat {{ to }}
  goes_back: gaat terug {{ to }}
  pays: betaalt {{ amount }}
  pays_player: betaalt jou {{ amount }}
  misses: slaat {{ "een beurt" if n == 1 else n ~ " beurten" }} over
  freed: wordt gered
  has_pawn: heeft een pion {{ at }}
aside:
  overshoot: Dat is te ver, dus je blijft {{ at }}.
  blocked: Je zou op de andere pion uitkomen, dus je blijft {{ at }}.
  once: Hier was je deze zet al, dus je blijft {{ at }}.
  same_place: Jouw vakje {{ n }} is vakje {{ theirs }} van de andere speler.
  idle: De regel van vakje {{ n }} geldt deze keer niet.
  waits: Je blijft staan, want {{ who or "spelers van een andere baan" }} die hier komen, moeten jou betalen.
  ahead: >-
    {{ n | count("vakje", "vakjes") }} voor je {{ "staat een eigen pion" if own else "staat een pion van een ander" if
    pawns == 1 else "staan " ~ pawns ~ " pionnen van één speler" }}.
  from_home: Je pion staat {{ n | count("stap", "stappen") }} van {{ "het laatste vakje" if squares else "huis" }}.
  home: Die pion is thuis.
  their_pawn: De pion van de ander gaat {{ to }}.
  captured: Je slaat de pion die daar staat, en die gaat terug naar zijn start.
  other_pawn: Je moet een andere pion zetten, als dat kan.
  idle_here: De regel van dat vakje geldt deze keer niet.
  cannot_overshoot: Dat is te ver, dus deze pion kan niet lopen.
  cannot_blocked: Dat vakje is bezet, dus je pion kan niet lopen.
  cannot_own: Je mag niet op je eigen pion komen.
  cannot_protected: De andere pion is daar beschermd, dus de jouwe kan niet lopen.
  cannot_blockade: Je pion mag niet op de blokkade komen en er ook niet langs.
first_on: op je eerste vakje
first_to: naar je eerste vakje
shown_on: op het aangegeven vakje
shown_to: naar het aangegeven vakje
