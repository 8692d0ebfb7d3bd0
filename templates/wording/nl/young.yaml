thing:
  cards: de bovenste kaart{{ " van stapel " ~ piles | all if piles }}
  flat_sticks: '{{ "één stokje" if n == 1 else n ~ " stokjes" if some else "de stokjes" }}'
  long_stick: '{{ "het stokje" if n == 1 else n ~ " stokjes" }}{{ " met " ~ faces if faces }}'
use:
  dice: gooi met {{ thing }}
  spinner: draai aan {{ thing }}
  cards: trek {{ thing }}
  sticks: gooi {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} en ga {{ "met één van je pionnen " if several }}zoveel vakjes vooruit{{
    "; een joker tel je erbij op" if jokers }}.
  words: >-
    {{ use | cap }} en zet {{ "één van je pionnen" if several else "je pion" }} zoals onder ‘{{ heading }}’ staat.
  from: 'Vanaf vakje {{ n }}: {{ use }}.'
  added: Tel de getallen op.
  marks: Elke versierde kant die boven ligt telt 1.
  table: 'Tel de versierde kanten die boven liggen: {{ falls | join(", ") }}.'
  card_is_throw: Zo’n kaart trekken telt als een worp.
pile:
  always: Schud de kaart daarna terug in de stapel.
  when_empty: Leg de kaart opzij. Is de stapel op, schud dan alle kaarten ervan opnieuw.
  deck: Pak de bovenste kaart en doe wat erop staat.
faces:
  heading: Waar ga je heen?
  label_number: Een getal
  label_times: Een kleur {{ "dubbel" if n == 2 else n ~ " keer" }}
  number: Ga zoveel vakjes vooruit.
  color: >-
    Ga naar het volgende vakje van die kleur{{ ", en doe dat dan nog een keer" if n == 2 else ", " ~ n ~ " keer achter
    elkaar" if n > 2 }}.
  last_counts: Alleen het vakje waar je stopt telt.
  none_left: '{{ "Komen er niet genoeg meer" if n > 1 else "Komt er geen meer" }}, ga dan {{ to }}.'
  none_left_exact: '{{ "Komen er niet genoeg meer" if n > 1 else "Komt er geen meer" }}, blijf dan staan.'
  picture: >-
    Ga meteen naar het vakje met {{ "dat plaatje" if pictured else "die naam" }}{{ ", ook als het achter je ligt" if
    back }}.
  namesakes: Zijn er meer, neem dan het eerstvolgende, of anders het laatste van de baan.
  rival: '{{ rival | cap }} gaat één vakje vooruit en jouw pion blijft staan.'
  rival_throw: Maar gooi je {{ throw }}, dan gaat {{ rival }} één vakje vooruit en blijft jouw pion staan.
name:
  times: '{{ "dubbel " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: ‘{{ name }}’
  rival: >-
    {{ "de " if name in ("Wolk", "Heks", "Vos", "Wolf", "Draak", "Raaf", "Kat", "Regen") }}{{ name or "de tegenstander"
    }}
  rival_object: >-
    {% set subject = say("young.name.rival", name=name) %}{{ "de pion ‘" ~ name ~ "’" if subject == name else subject }}
  finish: Finish
  counted: '{{ n }} (geteld vanaf start)'

place:
  named: '{{ {"the": "het", "to": "naar het", "on": "op het"}[how] }} vakje ‘{{ name }}’'
  finish: '{{ {"the": "de", "to": "naar de", "on": "op de"}[how] }} finish'
  start: '{{ {"the": "de ", "to": "naar ", "on": "op "}[how] }}start'
  any: >-
    {{ {"the": "een", "to": "naar een", "on": "op een"}[how] }} {{ color[0] ~ " " if color else "ander " if how == "to"
    }}vakje
  next: >-
    naar het {{ "volgende" if n == 1 else "tweede" if n == 2 else n ~ "e" }} {{ color[1] ~ " vakje" if color else
    "vakje van die kleur" }}

do:
  go: 'ga {{ {"on": "door", "back": "terug", "to": "meteen"}[way] }} {{ to }}'
  follow: volg de getekende weg{{ " terug" if back }}
  again: ga met dezelfde kleur nog eens {{ "terug" if back else "verder" }}
  rival_moves: >-
    zet {{ rival }} {{ n | count("vakje", "vakjes") }} {{ "terug (niet verder dan zijn start)" if back else "vooruit" }}
brief:
  rival_moves: '{{ rival }} gaat {{ n | count("vakje", "vakjes") }} {{ "terug" if back else "vooruit" }}'
again:
  color: Na een kleur loop je nog eens met die kleur.
  picture: Na een plaatje blijf je hier.

setup:
  pieces: >-
    Leg het bord neer. Iedereen zet {{ "een pion" if n == 1 else n ~ " gelijke pionnen" }} op start.
  rival: Zet {{ rival }} op de start van de kleine baan.
head_start:
  ahead: >-
    {{ "De jongste speler begint" if not seats else "Speler " ~ seats[0] ~ " in de speelvolgorde begint" if seats |
    length == 1 else "Spelers " ~ seats | all ~ " in de speelvolgorde beginnen" }} {{ "met één pion " if several }}{{ n
    | count("vakje", "vakjes") }} verder.
  larger: Van twee voorsprongen telt alleen de grootste.
  idle: De regel van het vakje waarop je begint, geldt niet.
  marked: Op het bord zie je waar.
aim:
  first: Bereik als eerste {{ goal }}.
  together: >-
    Breng alle pionnen {{ to }}{{ " voordat " ~ rival ~ " het einde van de kleine baan bereikt" if rival }}.
win:
  first: Wie als eerste {{ goal }} bereikt, wint{{ " ook" if also }}.
  together: Jullie winnen allemaal samen zodra elke pion {{ goal }} heeft bereikt.
  out_of_play: Een pion die binnen is, doet niet meer mee en staat niemand in de weg.
  sits_out: >-
    {{ "Zijn al je pionnen" if several else "Ben je" }} binnen, dan kom je niet meer aan de beurt: moedig de anderen
    aan!
  lost: >-
    Bereikt {{ rival }} eerder het laatste vakje van de kleine baan, dan verliezen jullie allemaal samen.
  finish_round: >-
    Maak de ronde daarna af, zodat iedereen even vaak aan de beurt is geweest. Wie het dan ook haalt, wint mee{{
    "; de pot blijft dan liggen" if pot }}.
time:
  together: >-
    {{ "Is " ~ rival ~ " nog onderweg, dan winnen jullie allemaal." if rival else
    "Jullie hebben allemaal samen gewonnen." }}

play:
  moves: gaat {{ to }}.
  finished: is binnen!
  rival: >-
    {{ rival | cap }} gaat {{ n | count("vakje", "vakjes") }} {{ "terug" if back else "vooruit" }}{{ " en moet er nog "
    ~ left if left }}.
  rival_stays: '{{ rival | cap }} staat nog op start.'
  reshuffled: De stapel {{ "‘" ~ deck ~ "’ " if deck }}is op en wordt opnieuw geschud.
  lost: '{{ rival | cap }} was er eerder: iedereen verliest samen.'
  all_won: Iedereen wint samen!
  shared_win: '{{ players | all }} winnen samen!'

color:
  red: rood, rode
  orange: oranje, oranje
  yellow: geel, gele
  green: groen, groene
  blue: blauw, blauwe
  purple: paars, paarse
  pink: roze, roze
  brown: bruin, bruine
  black: zwart, zwarte
  white: wit, witte
  grey: grijs, grijze
