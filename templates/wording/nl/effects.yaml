brief:
  pay: betaal {{ amount }}
  gain: pak {{ amount }}
  take_pot: pak de pot
  gain_joker: pak {{ "een joker" if n == 1 else n ~ " jokers" }}
  miss_turns: sla {{ "een beurt" if n == 1 else n ~ " beurten" }} over
  roll_again: gooi nog {{ "een" if n == 1 else n }} keer
  if_alone: "{{ what }} als je hier alleen bent"
  may_bet: zet in
  may_take_bets: haal inzetten terug
  go_to: ga naar {{ n }}
  go_on: door naar {{ n }}
  go_back: terug naar {{ n }}
  go_start: terug naar start
  go_next: door naar de volgende
  jumps: '{{ "spring vooruit" if forward else "ga terug" }}'
  forward: '{{ n | count("vakje", "vakjes") }} vooruit'
  back: '{{ n | count("vakje", "vakjes") }} terug'
  again_forward: nog eens zo ver
  again_onward: nog eens zo ver
  again_backward: even ver terug
  ask: >-
    {% if right or wrong %}{{ ["antwoord goed: " ~ right if right, "fout: " ~ wrong if wrong] | select | join("; ") }}{% else
    %}beantwoord een vraag{% endif %}
  draw: trek een kaart
  swap: ruil met de koploper
  trap_rescue: wacht op redding
  trap_turns: '{{ n | count("beurt", "beurten") }} vast'
  trap_throw: gooi {{ throw }} om vrij te komen
  trap_for_good: voorgoed vast
  stop: iedereen stopt
  passing: "bij passeren: {{ what }}"
  see_rules: zie de spelregels
  go_first: naar je eerste vakje
  go_home: meteen naar huis
  offer: 'als je wilt: {{ what }}'
  trap_either: gooi {{ throw }} of wacht {{ n | count("beurt", "beurten") }}
  badge: pak de badge

do:
  pay: '{{ "doe " ~ amount ~ " in de pot" if pot else "betaal " ~ amount }}'
  gain: pak {{ amount }} uit de {{ "voorraad" if supply else "bank" }}
  take_pot: pak de hele pot
  gain_joker: pak de bovenste {{ "joker" if n == 1 else n ~ " jokers" }} van de stapel
  miss_turns: sla {{ "een beurt" if n == 1 else n ~ " beurten" }} over
  roll_again: gooi nog {{ "een" if n == 1 else n }} keer
  go_to: ga meteen naar vakje {{ n }}
  go_on: ga door naar vakje {{ n }}
  go_back: ga terug naar vakje {{ n }}
  go_start: ga terug naar start
  go_next: ga door naar het volgende vakje {{ "‘" ~ name ~ "’" if name else "van deze soort" }}
  forward: ga {{ n | count("vakje", "vakjes") }} vooruit
  back: ga {{ n | count("vakje", "vakjes") }} terug
  again_forward: ga nog een keer zo ver vooruit als je gooide{{ " (met joker)" if jokers }}
  again_onward: loop nog een keer zo ver als je gooide{{ " (met joker)" if jokers }}
  again_backward: ga zo ver terug als je gooide{{ " (met joker)" if jokers }}
  ask: beantwoord de vraag op een kaart
  draw: trek een kaart van de stapel ‘{{ deck | cap }}’
  swap: ruil van plaats met de koploper{{ " van jouw baan" if tracks }}
  go_first: ga naar je eerste vakje
  go_home: ga meteen naar huis
  badge: pak de badge van dit onderwerp
  ask_topic: beantwoord een vraag van de stapel ‘{{ topic }}’

sentence: "{{ what }}."
nothing: er gebeurt niets.
landing: "Kom je hier terecht?"
passing: Loop je dit vakje voorbij?
if_alone: "Staat hier niemand anders?"
sent_by: >-
  {{ "Maar heeft" if instead else "Heeft" }} vakje {{ n }} je hierheen gestuurd?{{ " Dan geldt alleen dit:" if other }}
ask:
  right: "Goed antwoord:"
  wrong: "Fout antwoord:"
stop: >-
  Loop je vooruit, stop dan hier, ook als je stappen overhebt.{{ " Alleen met een sprong kom je erlangs." if jumps }}
jumps: '{{ "Ga door" if forward else "Ga terug" }} naar het aangegeven vakje: {{ pairs | join(", ") }}.'
after_last: Van {{ origin }} ga je naar vakje {{ n }}{{ " en heb je gewonnen" if wins }}.
chain_never: De regel van het vakje waar je aankomt, geldt niet.
keeps_back: Kwam je hier achteruit aan, dan loop je verder achteruit.
may_take_bets: je mag gratis zoveel van je inzetten terughalen als je wilt.
may_bet:
  free: je mag inzetten, zonder toeslag.
  fee: je mag inzetten, met {{ fee }} toeslag per inzet.
  some_free: >-
    je mag inzetten: bij elk bezoek {{ "is de eerste inzet" if n == 1 else "zijn de eerste " ~ n ~ " inzetten" }} zonder
    toeslag; daarna betaal je {{ fee }} toeslag per inzet.
trap:
  until: je zit vast tot {{ ways | any }}.
  until_several: deze pion zit vast tot {{ ways | any }}. Je andere pionnen spelen door.
  by_rescue: een andere speler hier komt
  by_rescue_several: een andere pion hier komt
  by_throw: je {{ throw }} gooit
  by_turns: je {{ n | count("beurt", "beurten") }} hebt gewacht
  for_good: je zit hier voorgoed vast.
  for_good_several: deze pion zit hier voorgoed vast.
  trying: Je hebt elke beurt één poging; lukt het, dan loop je meteen met die worp.
  trying_several: Een worp bevrijdt hem alleen als je hem daarmee zet.
  rescued_stays: >-
    Word je gered, {{ "betaal dan " ~ fee ~ " en ga" if fee else "ga dan" }} bij je volgende beurt vanaf hier verder.
  rescued_swaps: >-
    Word je gered, {{ "betaal dan " ~ fee ~ " en ga" if fee else "ga dan" }} naar het vakje waar de zet van je redder
    begon; de regel daarvan geldt niet.
  rescuer_free: Wie iemand redt, komt zelf niet vast te zitten; ieder ander wel.
  rescuer_held: Wie jou redt, zit in jouw plaats vast.
  rescuer_held_several: De pion die hem redt, zit in zijn plaats vast.
  own_track: Alleen iemand van jouw baan kan je redden.
  by_own_pawn: een andere pion van jou hier komt
swapping: >-
  {{ "Wie vastzit, telt niet mee. " if traps }}Staat er niemand voor je, blijf dan hier. Na het ruilen gelden de regels
  van jullie nieuwe vakjes niet.
anyway: 'Alleen of niet:'
see_bets: Hoe je hier inzet, staat bij ‘{{ heading }}’.
leader:
  laps: De koploper is wie het verst is, rondes meegeteld. Jullie ruilen ook je rondes.
  number: De koploper is de pion op het vakje met het hoogste nummer.
  tie: Staan er meer op kop, neem dan wie het eerst aan de beurt is.
  paths: Een pion op een zijpad staat gelijk met het vakje van de hoofdweg dat even ver van het einde van dat pad ligt.
  rivals: Alleen pionnen van anderen tellen, als ze nog niet thuis zijn.
never: In dit spel gebeurt hier nooit iets.
next_straight: Zoek het rechtdoor, zonder af te slaan.

offer:
  sentence: '{{ what }}, als je wilt.'
  free: Je mag hiervan afzien.
  whole: Doe dit allemaal of doe niets.
  price: Je moet het hele bedrag kunnen betalen.
  toll: 'Of blijf staan en wacht: {{ who or "spelers van een andere baan" }} die hier komen, moeten jou betalen.'
  all_throws: Neem {{ "beide" if n == 2 else "alle " ~ n }} worpen of geen enkele.
  toll_first: Wie er al staat, betaalt jou hoe dan ook.
