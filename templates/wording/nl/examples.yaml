heading: Voorbeelden
tag: Jij
square_on: op vakje {{ n }}
square_to: naar vakje {{ n }}
start_on: op start
start_to: naar start
title:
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
aside:
  overshoot: Dat is te ver, dus je blijft {{ at }}.
  blocked: Je zou op de andere pion uitkomen, dus je blijft {{ at }}.
  once: Hier was je deze zet al, dus je blijft {{ at }}.
  same_place: Jouw vakje {{ n }} is vakje {{ theirs }} van de andere speler.
  idle: De regel van vakje {{ n }} geldt deze keer niet.
