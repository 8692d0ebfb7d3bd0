sentence: '{{ (who ~ " " ~ what if who else what) | cap }}'
player: speler {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  "on": op {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: naar {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: '{{ n }}{{ " (" ~ name ~ ")" if name }}'
start:
  "on": op start
  to: naar start
missed: slaat {{ place }} een beurt over.
held: zit nog vast {{ place }}.
laid_joker: legt een joker van {{ n }}.
threw: gooit {{ throw }}{{ ", samen " ~ total if total }}.
stayed:
  held: zit nog vast {{ place }}.
  enter: heeft een andere worp nodig om van start te gaan.
  overshoot: zou te ver gaan en blijft {{ place }}.
  blocked: vindt het vakje bezet en blijft {{ place }}.
  zero: blijft {{ place }}.
  once: is hier in deze zet al geweest en blijft dus {{ place }}.
  no_leader: heeft niemand voor zich om mee te ruilen.
  own: zou op een eigen pion komen en blijft {{ place }}.
  protected: zou op een beschermde pion komen en blijft {{ place }}.
  blockade: stuit op een blokkade en blijft {{ place }}.
  no_move: kan geen enkele pion zetten.
walked:
  forward: gaat {{ n | count("vakje", "vakjes") }} vooruit {{ to }}.
  back: gaat {{ n | count("vakje", "vakjes") }} terug {{ to }}.
  bounced: schiet door en telt terug {{ to }}.
  stopped: gaat {{ to }}, waar iedereen moet stoppen.
jumped: 'gaat {{ {"on": "door", "back": "terug", "to": "meteen"}[way] }} {{ to }}.'
passed: komt onderweg langs {{ place }}.
answered: geeft {{ "het goede" if right else "een fout" }} antwoord.
drew: trekt een kaart van de stapel ‘{{ deck | cap }}’{{ " (" ~ text ~ ")" if text }}.
took: pakt {{ amount }} uit de {{ "pot" if pot else "voorraad" if supply else "bank" }}.
paid: >-
  betaalt {{ amount }} aan {{ other or ("de pot" if pot else "de voorraad" if supply else "de bank") }}{{ "; meer is er
  niet" if short }}.
cannot_pay: heeft niets om mee te betalen.
got_joker: pakt een joker van {{ n }}.
must_miss: moet {{ "een beurt" if n == 1 else n ~ " beurten" }} overslaan.
earned_throws: verdient {{ "een extra worp" if n == 1 else n ~ " extra worpen" }}.
caught: zit vast.
freed:
  rescue: wordt gered.
  throw: komt vrij.
  turns: heeft lang genoeg gewacht en is vrij.
met: komt {{ others | all }} tegen.
put: '{{ "ruilt van plaats en gaat" if swap else "moet" }} {{ to }}.'
bet:
  laid: zet in op vakje {{ n }}.
  home: haalt de inzet van vakje {{ n }} terug.
  hit: staat op een inzet van {{ other }}.
lapped: voltooit ronde {{ n }}.
won: wint!

replaced:
  first_throw: Een speciale eerste worp!
  from_start: Een speciale worp vanaf start!
  in_a_row: Dat is één keer te vaak achter elkaar!
stalemate:
  release: Iedereen zit vast, dus iedereen komt vrij.
  draw: Iedereen zit vast, dus het spel eindigt onbeslist.
  wait: Iedereen zit vast, en niemand kan ooit nog verder.
endless: "Deze zet houdt nooit op: hij komt steeds weer op {{ numbers | numbers }}."
picked: '{{ "kiest" if choice else "heeft geen keus en neemt" }} een pion {{ place }}.'
turned_off: '{{ "kiest" if choice else "moet" }} {{ place }} het pad ‘{{ name }}’{{ " nemen" if not choice }}.'
straight_on: kiest {{ place }} voor rechtdoor.

offer:
  taken: gebruikt de regel ‘{{ what }}’.
  declined: ziet af van de regel ‘{{ what }}’.
  too_dear: heeft te weinig voor de regel ‘{{ what }}’.
tries_again: heeft nog {{ n | count("poging", "pogingen") }}.
came_home: heeft nu {{ n }} van de {{ all }} pionnen thuis.
put_pawn: heeft een pion {{ place }}; die moet {{ to }}.
caught_pawn: zit met een pion vast {{ place }}.
freed_pawn: krijgt de pion {{ place }} vrij.
own_numbers: Elke speler telt de vakjes vanaf de eigen start.
badge: verdient de badge ‘{{ topic }}’.
