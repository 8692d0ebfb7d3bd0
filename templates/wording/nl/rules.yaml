sheet: Spelregels
sheet_page: Spelregels, pagina {{ n }} van {{ pages }}
label: "{{ words }}:"
board: het speelbord
badge:
  players: '{{ n }} {{ most | plural("speler", "spelers") }}'
  ages: "{{ n }} jaar"
  ages_from: Vanaf {{ n }} jaar
  minutes: '{{ "Ongeveer " if about }}{{ n }} {{ most | plural("minuut", "minuten") }}'
heading:
  needs: Wat heb je nodig?
  setup: Voorbereiding
  turn: Als je aan de beurt bent
  in_order: Bij elke worp, in deze volgorde
  throws: Speciale worpen
  squares: Speciale vakjes
  jokers: Jokers
  bets: Inzetten
  cards: Kaarten
  questions: Vragen
  crossings: Waar de banen elkaar kruisen
  win: Wie wint?
  mixes: Wie tegen wie?
  rulings: Onze keuzes
  changes: Wat is er anders?
  everyone: Voor iedereen
  for: Voor {{ who }}
  way: Je weg naar huis
  paths: Zijpaden
  obstacles: Pionnen in de weg

setup:
  tracks: >-
    {{ "Spreek af wie op welke baan speelt." if free else "Verdeel de spelers over de banen." }}{% for track, who in
    sides %} {{ track }}: {{ who }}.{% endfor %}
  pieces: >-
    Leg het bord neer. Iedereen kiest een pion en zet die op
    {{ "vakje 1, de start" if start else "start, vóór vakje 1" }}.
  pieces_several: >-
    Leg het bord neer. Iedereen pakt {{ n }} gelijke pionnen en zet die op {{ "vakje 1, de start" if start else "start,
    vóór vakje 1" }}.
  counters: Iedereen pakt {{ stock | all }}. De rest vormt de {{ "voorraad" if supply else "bank" }}.
  bank: Leg alle {{ names | all }} als {{ "voorraad" if supply else "bank" }} naast het bord.
  pot: Houd plaats vrij voor de pot, die leeg begint.
  jokers: Pak elk {{ n | count("joker", "jokers") }} ({{ values }}).
  markers: Pak de inzetfiches die bij je pion horen.
  each_of: "{{ n }} van elke waarde: {{ values | all }}"
  worth: met waarde {{ values | all }}
  pile: >-
    {% if rising %}Maak de jokerstapel: {{ n }} jokers ({{ values }}), met de laagste bovenop.{% else %}Maak de
    jokerstapel, van boven naar onder: {{ values }}.{% endif %}
  cards: Schud {{ "de kaarten en leg ze" if piles == 1 else "elke stapel kaarten en leg hem" }} gedekt neer.
  first: >-
    {{ {"youngest": "De jongste speler begint.", "oldest": "De oudste speler begint.", "anyone": "Spreek af wie
    begint."}[who] }} Daarna speel je om de beurt{{ ", met de klok mee" if not two }}.
  track: De baan heet ‘{{ name }}’.
  empty_pile: Houd plaats vrij voor de jokerstapel, die leeg begint.
  colors: >-
    Leg het bord neer. Iedereen kiest een kleur en zet de {{ "pion" if n == 1 else n ~ " pionnen" }} op de start van die
    kleur{{ ", in de eigen hoek" if ring }}.
  opposite: Met z’n tweeën neem je hoeken tegenover elkaar.
  neighbours: Met drie of meer spelers laat je de hoeken die over zijn leeg, rechts van wie begint.
  played_by: Dit spel is voor {{ who }}.
  played_by_one: Iedereen speelt als ‘{{ who }}’.
  badges: Leg de badges naast het bord.
  topics: >-
    Sorteer de vragenkaarten op onderwerp. Schud elke stapel en leg hem {{ "met de vraag naar boven" if face_up else
    "gedekt" }} neer.
  other_cards: Schud ook de andere kaarten, per soort, en leg ze gedekt neer.
  keeper: Spreek af wie het antwoordblad bewaart. Kijk er pas op als er een antwoord is gegeven.
  pile_top: De stapel ligt open; je pakt altijd de bovenste joker.

turn:
  joker: Leg een joker als je wilt.
  throw: >-
    Gooi met {{ dice }} en ga zoveel vakjes vooruit als je {{ "in totaal " if n > 1 }}gooit{{
    "; een joker tel je erbij op" if jokers }}.
  throw_several: >-
    Gooi met {{ dice }} en zet één van je pionnen zoveel vakjes vooruit als je {{ "in totaal " if n > 1 }}gooit{{ "; een
    joker tel je erbij op" if jokers }}.
  dice_from: Vanaf vakje {{ n }} gooi je met {{ dice }}.
  ring: Na vakje {{ n }} komt weer vakje 1.
  enter: Om de start te verlaten moet je {{ throw }} gooien.
  enter_several: Om een pion vanaf start in het spel te brengen, moet je {{ throw }} gooien.
  passing: Loop je voorbij {{ place }}?
  square: Kom je op een speciaal vakje{{ " (" ~ names | any ~ ")" if names }}, volg dan de regel ervan.
  chain: Word je naar nog zo’n vakje gestuurd, dan geldt ook die regel.
  chain_never: Word je naar nog zo’n vakje gestuurd, dan geldt die tweede regel niet.
  once: Maar kom je in één zet twee keer op hetzelfde vakje, dan blijf je daar staan en geldt de regel ervan niet meer.
  floor: Je gaat nooit verder terug dan start.
  bet_hit: Stop je op de inzet van een ander, betaal die speler dan {{ amount }}.
  crossing: Kom je een pion van een andere baan tegen, kijk dan bij ‘{{ heading }}’.
  extra: Heb je extra worpen verdiend, speel ze dan nu.
  places: vakje {{ places | any }}
  see_square: doe wat er bij dat vakje staat.
  not_passing: >-
    Dat geldt niet als je {{ ["daar vertrekt", "eroverheen springt" if jumps, "achteruit loopt" if back] | select | any
    }}.
  toll: >-
    Kom je op een vakje ‘{{ name }}’ {% if they %}{{ who or "spelers van een andere baan" }}{% else %}{{ "een " ~ other
    if other else "een van de " ~ who if who else "een speler van een andere baan" }}{% endif %} tegen? {% if they %}Elk
    van hen {{ they }}.{% if mover %} Voor jou geldt: {{ mover }}.{% endif %}{% else %}{{ mover | cap }}.{% endif %} Wie
    er het eerst was, maakt niet uit.
  betting: Mag je na deze worp inzetten, doe dat dan nu (zie ‘{{ heading }}’).
  spin: >-
    Draai aan {{ spinner }} en ga zoveel vakjes vooruit als je {{ "in totaal " if n > 1 }}draait{{ "; een joker tel je
    erbij op" if jokers }}.
  spin_several: >-
    Draai aan {{ spinner }} en zet één van je pionnen zoveel vakjes vooruit als je {{ "in totaal " if n > 1 }}draait{{
    "; een joker tel je erbij op" if jokers }}.
  spin_from: Vanaf vakje {{ n }} draai je aan {{ spinner }}.
  spin_is_throw: Draaien telt als gooien.
  zero: Bij een 0 blijf je staan en geldt de regel van je vakje niet.
  zero_several: Bij een 0 loopt geen enkele pion.
  enter_usual: Die worp speel je dan gewoon.
  enter_mixed: Die worp speel je dan gewoon, tenzij bij ‘{{ heading }}’ iets anders staat.
  enter_special: Bij ‘{{ heading }}’ staat wat er dan gebeurt.
  acts_again: Brengt je zet je terug op het vakje waar je vertrok, dan geldt de regel ervan opnieuw.
  extra_add_up: Heb je er meer, dan speel je ze na elkaar.
  extra_more: Je kunt er weer nieuwe mee verdienen.
  extra_lost: Ze vervallen als je {{ ["vastzit" if stuck, "een beurt moet overslaan" if miss] | select | any }}.
  extra_lost_several: >-
    Ze vervallen als {{ ["al je pionnen die niet thuis zijn vastzitten" if stuck, "je een beurt moet overslaan" if miss]
    | select | any }}.
  fork: Bij een splitsing {{ "kies je je weg" if choice else "moet je soms afslaan" }} (zie ‘{{ heading }}’).
  must_move: Je kiest zelf de pion, maar zetten is verplicht. Kan geen enkele pion lopen, dan zet je niet.
  enter_first: 'Zet de pion op je eerste vakje: dat is je hele zet.'
  enter_or_move: Je mag met die worp in plaats daarvan een andere pion zetten.
  enter_any: 'Om van start te gaan is geen speciale worp nodig: je eerste vakje telt als één stap.'
  tries: Begin je je beurt op start, dan mag je tot {{ n }} keer gooien om weg te komen.
  tries_several: >-
    Staan al je pionnen aan het begin van je beurt op start of thuis, dan mag je tot {{ n }} keer gooien, tot je kunt
    zetten.
  pawn_or_player: >-
    Alleen de gezette pion wordt verplaatst. Al het andere, zoals een beurt overslaan, geldt voor jou als speler.
  pyramids: Elke gekleurde punt die omhoog wijst, telt 1.
  extra_binding: Kies je voor een extra worp, dan moet je die ook spelen.
  enter_lands: Het is alsof hij daarheen gelopen is.

meet:
  share: Er mogen meerdere pionnen op één vakje staan.
  block: >-
    Zou je zet op een andere pion{{ " van jouw baan" if tracks }} eindigen, dan blijf je waar je was: de hele zet
    vervalt.
  block_several: Een zet mag niet eindigen op een pion van een ander{{ " op jouw baan" if tracks }}.
  swap: Eindig je op een andere pion{{ " van jouw baan" if tracks }}, dan gaat die naar het vakje waar jouw zet begon.
  swap_several: >-
    Eindig je op een pion van een ander{{ " op jouw baan" if tracks }}, dan gaat die naar het vakje waar jouw zet begon.
  bump: Eindig je op een andere pion{{ " van jouw baan" if tracks }}, dan gaat die terug naar start.
  bump_several: >-
    Eindig je op een pion van een ander{{ " op jouw baan" if tracks }}, dan sla je die: hij gaat terug naar zijn start
    en begint opnieuw.
  penalty: >-
    Kom je op een vakje waar al andere {{ who or ("spelers van jouw baan" if tracks else "spelers") }} staan? {% if they
    %}Elk van hen {{ they }}.{% if mover %} Voor jou geldt: {{ mover }}.{% endif %}{% else %}{{ mover | cap }}.{% endif
    %}
  sets_off_nothing: Voor een pion die zo wordt verzet, geldt de regel van het nieuwe vakje niet.
  safe: >-
    {{ "Meerdere pionnen mogen wel " ~ places | all ~ " staan" if block else places | all | cap ~ " geldt dit niet" }}.
  on_start: op start
  on_squares: op {{ n | plural("vakje", "de vakjes") }} {{ squares }}
  start_too: Dit geldt ook op start.
  last: 'Speciale vakjes gaan voor: hiervoor telt alleen het vakje waar je eindigt.'
  share_otherwise: Als geen regel het verbiedt, mogen meerdere pionnen op één vakje staan.
  each_pawn: Dit geldt voor elke pion van een ander die daar staat.
  safe_pawn: 'Een pion is veilig {{ places | all }}: anderen mogen erbij komen, en er gebeurt niets.'
  on_own_first: op zijn eigen eerste vakje
  on_any_first: op het eerste vakje van elke kleur
  on_named: op {{ "het" if n == 1 else "elk" }} gedeeld{{ "e" if n == 1 }} vakje ‘{{ name }}’
  on_its_way: '{{ place }} van zijn eigen weg'
  swap_ahead: Dat geldt ook als dat vakje verderop ligt.
suffers:
  pay_they: betaalt jou {{ amount }}
  pay_mover: betaal elke speler daar {{ amount }}
  pay_toll: >-
    betaal {{ {"kind": "het kind", "volwassene": "de volwassene"}.get(other, "de speler die je tegenkomt") }} {{ amount
    }}
  miss_turns: slaat {{ "een beurt" if n == 1 else n ~ " beurten" }} over
  back: gaat {{ n | count("vakje", "vakjes") }} terug
  go_start: gaat terug naar start
  go_to: gaat naar vakje {{ n }}
crossing:
  intro: Gedeelde vakjes. Blijf altijd op je eigen baan.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Hier is iedereen veilig: er gebeurt niets als pionnen elkaar treffen."
  meet: >-
    Als {{ sides | all or "pionnen van verschillende banen" }} elkaar hier treffen, maakt het niet uit wie het laatst
    kwam.
  toll: '{{ side }} {{ what }}.'
  payee: >-
    Kom je meerdere spelers tegen, betaal er dan maar één: wie net aankwam, en anders wie het eerst aan de beurt is.
  stuck: Dit geldt ook als hier een pion vastzit{{ "; na het verzetten is die vrij" if moves }}.

throws:
  first_throw: Gooi je bij je allereerste worp {{ throw }}?
  from_start: Gooi je vanaf start {{ throw }}?
  from_start_several: Gebruik je {{ throw }} voor een pion op start?
  no_move: Je pion blijft staan.
  after: Gooi je {{ throw }}? Doe eerst je zet en
  in_a_row: >-
    Gooi je in één beurt {{ say("terms.times", n=n) }} achter elkaar {{ throw }}? Doe de laatste zet dan niet, maar
  turn_ends: Daarna is je beurt voorbij.
  unmoved: Dat geldt ook als je pion niet kan lopen.
  unmoved_several: Dat geldt ook als geen van je pionnen kan lopen.
  stuck: Zit je na je zet vast, dan levert de worp verder niets op.
  stuck_several: Zitten al je pionnen die niet thuis zijn vast, dan levert de worp verder niets op.
  first_opening: Past een worp bij meerdere openingsregels, dan telt alleen de eerste.
  first_match: Past een worp bij meerdere regels met ‘doe eerst je zet’, dan telt alleen de eerste.
  instead: Dit komt in plaats van je zet.
  which_pawn: Je kiest zelf een pion die dat kan.
  declined: Anders zet je gewoon.
  two_offers: Biedt je vakje je ook iets aan, dan mag je een van beide nemen, allebei of geen van beide.
  plain_targets: Kom je op een andere manier op vakje {{ numbers | any }}, dan gebeurt er niets bijzonders.
squares:
  tasks: Doe wat er op het vakje staat. Je pion blijft staan.
  written: Vakjes met tekst
  named: Plekken onderweg
  places: '{{ places | all }}: geen speciale regel.'
jokers: >-
  Met een joker loop je een achterstand in of spring je over een hindernis. Leg er hoogstens één, voordat je gooit, en
  tel de waarde bij je worp op. Daarna gaat hij {{ "onder de jokerstapel" if pile else "uit het spel" }}. {{ "Is de
  stapel leeg, dan krijg je geen joker." if refills }}
bets:
  place: >-
    Leg {{ stake }} en een van je inzetfiches op een gewoon vakje van je baan, ook als daar een pion staat, maar niet {{
    places | any }}. Op een vakje ligt hoogstens één inzet.
  collect: >-
    Elke andere speler{{ " van jouw baan" if tracks }} die daar met een eigen zet uitkomt, betaalt jou {{ amount }}; je
    inzet blijft liggen.
  not_counted: Inzetten op het bord tellen niet mee voor de winst.
  need_two: Inzetten kan alleen met minstens twee {{ who or "spelers op deze baan" }}.
  home: Je krijgt {{ stake }} en je inzetfiche terug. Doe dat voordat je opnieuw inzet.
  label_place: Inzet leggen.
  label_collect: Incasseren.
  label_home: Terughalen.
  fee: >-
    Voor sommige inzetten betaal je ook een toeslag; die gaat {{ "in de pot" if pot else "naar de voorraad" if supply
    else "naar de bank" }}. Je moet de inzet én de toeslag kunnen betalen.
  label_fee: Toeslag.
  label_when: Wanneer?
  landing: Kom je op {{ place }}?
  when_told: Alleen als het mag van een kaart of een andere regel.
cards:
  question_cards: Vragenkaarten
  questions: >-
    Een andere speler pakt de bovenste kaart en leest de vraag voor. Wie het antwoordblad heeft, zegt of het goed is. Leg
    de kaart daarna onder de stapel.
    {{ "Zegt de regel verder niets, dan blijft je pion staan, goed of fout." if bare }}
  question_squares: Vragen op het bord
  in_squares: >-
    Kom je op een vraag, geef dan hardop antwoord. De anderen kijken het na, en wie het antwoordblad heeft, beslist. Goed
    of fout: je pion blijft staan.
  deck: Pak de bovenste kaart, doe wat erop staat en schud hem weer door de stapel.
  blank: geen effect
  kinds: '{{ "De kaart" if n == 1 else "De " ~ n ~ " kaarten" }}: {{ kinds | join("; ") }}.'
  words: doen wat erop staat
  only_words: Je pion blijft staan.
  any_topic: Staat er geen onderwerp bij, kies dan zelf een stapel{{ "; je verdient dan geen badge" if badges }}.
paying:
  bank: >-
    {{ "Zegt de regel niet aan wie, dan betaal je aan" if others else "Wat je betaalt, gaat naar" }} de {{ "voorraad" if
    supply else "bank" }}.
  pot: '{{ "Zegt de regel niet aan wie, dan betaal je aan" if others else "Wat je betaalt, gaat in" }} de pot.'
  short: Heb je te weinig, betaal dan wat je hebt en speel door.
  endless: 'De {{ "voorraad" if supply else "bank" }} raakt nooit leeg: gebruik desnoods bonen of knopen.'
  no_score: '{{ names | all | cap }} bepalen niet wie er wint.'

win:
  first: Wie het eerst op vakje {{ n }} komt, wint.
  also: Ook wie het eerst op vakje {{ n }} komt, wint.
  reach: Je hoeft niet precies uit te komen.
  exact: "Je moet precies uitkomen: zou je te ver gaan, dan blijf je staan."
  bounce: "Je moet precies uitkomen: wat je te veel gooit, tel je vanaf {{ n }} terug."
  amount: Wie het eerst {{ amount }} heeft, wint meteen{{ ", ook tijdens de beurt van een ander" if others }}.
  laps: Wie het eerst {{ n | count("ronde", "rondes") }} aflegt, wint.
  laps_several: >-
    Wie het eerst met elke pion {{ n | count("ronde", "rondes") }} aflegt, wint. Een pion die klaar is, is thuis en
    verlaat de baan.
  lap: >-
    Een ronde is af als je helemaal rond bent en vakje {{ n }} bereikt of passeert. {% if markers %}Pak dan een
    rondefiche.{% endif %}
  pot: De winnaar krijgt de pot.
  stalemate_release: Zit iedereen vast en kan niemand te hulp komen, dan komt iedereen vrij, zonder te betalen.
  stalemate_draw: Zit iedereen vast en kan niemand te hulp komen, dan eindigt het spel onbeslist.
  stalemate_wait: Zit iedereen vast en kan niemand te hulp komen, dan kan het spel niet verder.
  bounce_acts: Speciale vakjes tellen dan ook.
  put: Ook een pion die bij een ontmoeting naar vakje {{ n }} moet, wint.
  put_several: Ook een pion die bij een ontmoeting naar vakje {{ n }} moet, is thuis.
  home: >-
    {{ "Ook wie" if also else "Wie" }} het eerst {{ "de eigen pion" if n == 1 else "beide pionnen" if n == 2 else "alle
    " ~ n ~ " pionnen" }} thuis heeft, wint.
  home_is: Thuis is vakje {{ n }}.
  stays_home: Een pion die thuis is, blijft daar.
  home_reach: Je hoeft niet precies uit te komen.
  home_exact: 'Je moet precies uitkomen: een pion die te ver zou gaan, kan niet lopen.'
  home_bounce: "Je moet precies uitkomen: wat je te veel gooit, tel je vanaf het laatste vakje terug."
  topics: Wie het eerst {{ "beide" if n == 2 else "alle " ~ n }} badges heeft, wint meteen.
  topics_are: Je hebt {{ topics | all }} nodig. Je pakt nooit twee keer dezelfde badge.
time:
  label: De tijd is om!
  round: Speel na {{ n | count("minuut", "minuten") }} nog door tot iedereen even vaak aan de beurt is geweest.
  furthest: Wie het verst is, wint.
  nearest: Wie de minste vakjes te gaan heeft, wint.
  most: Wie de meeste {{ name }} heeft, wint.
  laps: Wie de meeste rondes heeft, wint; bij gelijke stand wint wie de minste vakjes te gaan heeft in de volgende.
  tie: Spelers die gelijk eindigen, delen de winst.
  home: Wie de meeste pionnen thuis heeft, wint; bij gelijke stand wint wie in totaal de minste vakjes te gaan heeft.
  badges: Wie de meeste badges heeft, wint.
mixes:
  some: De kansen zijn ongeveer gelijk met {{ mixes | any }}.
  all: >-
    De kansen zijn ongeveer gelijk, hoe je de banen ook verdeelt{{
    " (met hoogstens " ~ most ~ " spelers)" if most }}.
  none: Op verschillende banen is één partij in het voordeel. Speel voor gelijke kansen allemaal op dezelfde baan.
  equal: Met evenveel {{ sides[0] }} als {{ sides[1] }} zijn de kansen ongeveer gelijk.
  table: '{{ "Ook eerlijk" if also else "Eerlijke verdelingen" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.'
  others: '{{ "Bij sommige andere verdelingen" if more else "Anders" }} is één partij in het voordeel.'
rulings: Deze punten kun je ook anders spelen. Wij spelen ze zo.

changes:
  intro: >-
    Dit is een variant van {{ "het gewone spel" if same else "‘" ~ title ~ "’" }}.
    {{ "Nieuwe en gewijzigde regels zijn gemarkeerd." if marks }}
  players: Het gewone spel is voor {{ low ~ " tot " if low < high }}{{ high | count("speler", "spelers") }}.
  length: De baan heeft {{ n }} vakjes in plaats van {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}Vakje {{ numbers[0] }} ({{ name }}) is nu een gewoon vakje.
    {% else %}De vakjes {{ numbers | numbers }} ({{ name }}) zijn nu gewone vakjes.{% endif %}
  gone: "Geldt niet meer: ‘{{ rule }}’"
  new: nieuw
  changed: gewijzigd
  before: 'Voorheen: {{ rule }}'
joker_limits: >-
  {{ "Vraagt een regel om een bepaalde worp, dan tellen alleen de dobbelstenen." if named }} {{
  "Wie vastzit, mag geen joker leggen." if stuck }}
laps:
  loses_lap: Val je terug tot vóór vakje {{ n }}, dan ben je die ronde kwijt.
  put_loses_lap: Wie door een ruil of ontmoeting terug moet tot vóór vakje {{ n }}, verliest een ronde.
  owes_lap: Heb je er nog geen, dan telt je volgende keer op of langs vakje {{ n }} niet.
  put_gains_lap: >-
    Wie door een ruil of ontmoeting vooruit op of langs vakje {{ n }} komt, krijgt een ronde en kan zo winnen.
  jumps_back: Een sprong naar een lager nummer gaat achteruit en levert geen ronde op.
  start_keeps_laps: Moet je terug naar start, dan houd je je rondes.

way:
  ring: >-
    Je eerste vakje ligt naast je start en heeft jouw kleur. Vandaar ga je met de klok mee de ring rond, die van
    iedereen is, en dan {{ "door de straat in jouw kleur naar je huis" if lane else "je huis in" }}. In jouw {{ "straat"
    if lane else "huis" }} mag niemand anders komen.
  stretches: >-
    Vanaf je start loop je over {{ stretches | join(", dan over ") }}, en daarna ben je thuis. Alleen op de gedeelde
    vakjes kom je een tegenstander tegen.
  own: '{{ n | count("eigen vakje", "eigen vakjes") }}'
  shared: '{{ n | count("gedeeld vakje", "gedeelde vakjes") }}'
  counting: 'Noemen de regels het nummer van een vakje, tel dan langs je eigen weg: je eerste vakje is 1.'
  home_squares: >-
    Je huis telt {{ n | count("vakje", "vakjes") }}, aan het eind van je weg. Op elk past één pion. Pionnen mogen daar
    nog opschuiven en elkaar passeren.
  own_specials: Een speciaal vakje met het teken van één speler telt alleen voor die speler.

paths:
  by_choice: >-
    Bij de splitsing ({{ fork }}) kies je of je dit pad neemt, {{ "maar alleen" if passing else "ook" }} midden in een
    zet.
  by_landing: >-
    Sta je op de splitsing ({{ fork }}) en loop je vandaar vooruit, dan moet je dit pad{{ " of " ~ others | any if
    others }} nemen. Kom je er alleen langs, dan mag dat niet.
  leads: Het pad heeft {{ n | count("vakje", "vakjes") }}; daarna komt {{ join }}.
  compared: Dat is {{ n | count("stap", "stappen") }} {{ "korter" if shorter else "langer" }} dan rechtdoor.
  square: vakje {{ n }}
  start: start
  back_on_path: Loop je achteruit op een zijpad, volg het dan tot de splitsing en ga vandaar verder terug.
  back_at_join: Loop nooit achteruit een zijpad in bij het einde ervan, ook niet als je daarvandaan kwam.
  way_closed: Je mag geen weg kiezen waarop je voorbij de finish zou komen.
  dice: Op een zijpad gooi je met dezelfde dobbelstenen als op de splitsing.
  choose_later: Stop je precies op een splitsing, dan kies je pas als je vertrekt en weet hoe ver je mag.

obstacles:
  label_own: Je eigen pionnen.
  label_blockade: Blokkades.
  label_protected: Beschermde vakjes.
  label_passing: Passeren.
  passing: Je mag elke pion passeren{{ " die niet in een blokkade staat" if blockade }}. Dat vakje telt gewoon mee.
  own_share: Die mogen samen op één vakje staan{{ ", behalve in je huis" if home }}.
  own_block: >-
    Een zet mag niet eindigen op een eigen pion. Alleen op start{{ " en thuis" if not home }} mogen er meer staan.
  blockade: >-
    {{ n }} of meer pionnen van één speler op een vakje vormen een blokkade{{ ", behalve op start" if start }}. Alleen
    die speler mag erop komen of erlangs.
  protected: >-
    Een pion is beschermd {{ places | all }}: zolang hij daar staat, mag er geen andere speler op dat vakje komen.
  stay: Zou je zet daar eindigen, dan blijf je waar je was.
