sheet: Instrukcja
sheet_page: Instrukcja, strona {{ n }} z {{ pages }}
label: '{{ words }}:'
board: plansza
badge:
  players: '{{ n }} {{ most | plural("gracz", "graczy") }}'
  ages: 'Wiek: {{ n }}'
  ages_from: Od {{ n }} lat
  minutes: '{{ "Ok. " if about }}{{ n }} min'
heading:
  needs: Elementy gry
  setup: Przygotowanie
  turn: Twoja kolejka
  in_order: Każdy rzut, krok po kroku
  throws: Rzuty specjalne
  squares: Pola specjalne
  jokers: Jokery
  bets: Zakłady
  cards: Karty
  questions: Pytania
  crossings: Gdzie trasy się spotykają
  win: Kto wygrywa?
  mixes: Kto z kim gra?
  rulings: Nasze ustalenia
  changes: Co się zmienia
  everyone: Dla wszystkich
  for: '{{ who | cap }}'
  way: Droga do domku
  paths: Boczne ścieżki
  obstacles: Pionki na drodze
setup:
  tracks: >-
    {{ "Ustalcie, kto gra na której trasie." if free }}{% for track, who in sides %} {{ who | cap }} grają na {{
    track[:-7] | lower ~ ("iej" if track[-8] == "k" else "ej") ~ " trasie" if track.endswith("a trasa") and track[8:]
    else "trasie „" ~ track ~ "”" }}.{% endfor %}
  pieces: >-
    Rozłóżcie planszę. Każdy wybiera pionek i stawia go na {{ "polu 1, czyli na starcie" if start else "starcie, przed
    polem 1" }}.
  pieces_several: >-
    Rozłóżcie planszę. Każdy bierze {{ n | count("pionek", "jednakowe pionki", "jednakowych pionków") }} i stawia je na
    {{ "polu 1, czyli na starcie" if start else "starcie, przed polem 1" }}.
  counters: Każdy bierze {{ stock | case("acc") | all }}. Reszta trafia do {{ "rezerwy" if supply else "banku" }}.
  bank: 'Wszystkie {{ names | all }} połóżcie obok planszy: to {{ "rezerwa" if supply else "bank" }}.'
  pot: Zostawcie miejsce na pulę, na razie pustą.
  jokers: Weźcie po {{ n | count("jokerze", "jokery", "jokerów") }} ({{ values }}).
  markers: Weźcie znaczniki zakładów pasujące do waszych pionków.
  each_of: po {{ n }} o wartości {{ values | all }}
  worth: o wartości {{ values | all }}
  pile: >-
    {% if rising %}Ułóżcie w stos {{ n | count("jokera", "jokery", "jokerów") }} ({{ values }}), najniższe na
    wierzchu.{% else %}Ułóżcie stos jokerów, od góry: {{ values }}.{% endif %}
  cards: >-
    Potasujcie {{ "karty i połóżcie je w zakrytym stosie" if piles == 1 else "każdy stos kart i połóżcie go zakryty" }}.
  first: >-
    {{ {"youngest": "Zaczyna najmłodszy gracz.", "oldest": "Zaczyna najstarszy gracz.", "anyone": "Ustalcie, kto
    zaczyna."}[who] }} Potem gracie {{ "na zmianę" if two else "zgodnie z ruchem wskazówek zegara" }}.
  track: Trasa nazywa się „{{ name }}”.
  empty_pile: Zostawcie miejsce na stos jokerów, na razie pusty.
  colors: >-
    Rozłóżcie planszę. Każdy wybiera kolor i stawia {{ "swój pionek" if n == 1 else n | count("pionek", "pionki",
    "pionków") }} na starcie w tym kolorze{{ ", w swoim rogu" if ring }}.
  opposite: We dwoje zajmijcie przeciwległe rogi.
  neighbours: Gdy gra was więcej, pusty róg zostawcie po prawej stronie osoby, która zaczyna.
  played_by: W tę grę grają {{ who }}.
  played_by_one: Każde z was gra jako „{{ who }}”.
  badges: Odznaki połóżcie obok planszy.
  topics: >-
    Podzielcie karty pytań na stosy według kategorii. Każdy stos potasujcie i połóżcie pytaniami do {{ "góry" if face_up
    else "dołu" }}.
  other_cards: Pozostałe karty też potasujcie, każdy rodzaj osobno, i połóżcie zakryte.
  keeper: Ustalcie, kto pilnuje klucza odpowiedzi. Klucz leży zakryty, dopóki nie padnie odpowiedź.
  pile_top: Stos leży odkryty; zawsze bierze się z wierzchu.
turn:
  joker: Jeśli chcesz, zagraj jokera.
  throw: >-
    Rzuć {{ dice }} i idź do przodu o tyle pól, ile {{ "wypadło" if n == 1 else "łącznie wypadło" }}{{ ", doliczając
    ewentualnego jokera" if jokers }}.
  throw_several: >-
    Rzuć {{ dice }} i przesuń jeden ze swoich pionków o tyle pól, ile {{ "wypadło" if n == 1 else "łącznie wypadło" }}{{
    ", doliczając ewentualnego jokera" if jokers }}.
  dice_from: Od pola {{ n }} rzucasz {{ dice }}.
  ring: Po polu {{ n }} znów jest pole 1.
  enter: Aby ruszyć ze startu, musisz wyrzucić {{ throw }}.
  enter_several: Aby wyprowadzić pionek ze startu, musisz wyrzucić {{ throw }}.
  passing: Gdy miniesz {{ place }},
  square: Jeśli staniesz na polu specjalnym{{ " (" ~ names | any ~ ")" if names }}, zastosuj jego zasadę.
  chain: Jeśli trafisz przez to na kolejne, ono też działa.
  chain_never: Jeśli trafisz przez to na kolejne, ono już nie działa.
  once: Gdy jednak w jednym ruchu staniesz drugi raz na tym samym polu, zostajesz na nim i nic się nie dzieje.
  floor: Nigdy nie cofasz się dalej niż na start.
  bet_hit: Jeśli zatrzymasz się na zakładzie innego gracza, zapłać mu {{ amount | case("acc") }}.
  crossing: 'Jeśli spotkasz pionek z innej trasy: patrz „{{ heading }}”.'
  extra: Jeśli masz dodatkowe rzuty, wykorzystaj je teraz.
  places: pole {{ places | any }}
  see_square: zastosuj zasadę tego pola.
  not_passing: >-
    Nie liczy się, gdy {{ ["z niego ruszasz", "je przeskakujesz" if jumps, "się cofasz" if back] | select | any }}.
  toll: >-
    Jeśli na polu „{{ name }}” {% if they %}są oprócz ciebie {{ who or "gracze z innej trasy" }}, każda z tych osób {{
    they }}.{% if mover %} Ty zaś {{ mover }}.{% endif %}{% else %}spotkasz {{ {"dziecko": "dziecko", "dorosły":
    "dorosłego"}.get(other, "kogoś z grupy „" ~ who ~ "”" if who else "gracza z innej trasy") }}, {{ mover }}.{% endif
    %} Nieważne, kto był tam pierwszy.
  betting: Jeśli ten rzut pozwala obstawiać, zrób to teraz (patrz „{{ heading }}”).
  spin: >-
    Zakręć {{ spinner }} i idź do przodu o tyle pól, ile {{ "wypadło" if n == 1 else "łącznie wypadło" }}{{ ",
    doliczając ewentualnego jokera" if jokers }}.
  spin_several: >-
    Zakręć {{ spinner }} i przesuń jeden ze swoich pionków o tyle pól, ile {{ "wypadło" if n == 1 else "łącznie wypadło"
    }}{{ ", doliczając ewentualnego jokera" if jokers }}.
  spin_from: Od pola {{ n }} kręcisz {{ spinner }}.
  spin_is_throw: Zakręcenie ruletką liczy się jak rzut.
  zero: Przy 0 stoisz w miejscu, a twoje pole nie działa.
  zero_several: Przy 0 żaden pionek się nie rusza.
  enter_usual: Potem wykonaj ten ruch jak zwykle.
  enter_mixed: Potem wykonaj ten ruch jak zwykle, chyba że część „{{ heading }}” mówi inaczej.
  enter_special: Co dalej, mówi część „{{ heading }}”.
  acts_again: Jeśli ruch zaprowadzi cię z powrotem na pole, z którego ruszasz, ono działa ponownie.
  extra_add_up: Gdy masz ich kilka, wykorzystaj je po kolei.
  extra_more: Możesz nimi zdobyć następne.
  extra_lost: Przepadają, jeśli {{ ["wpadniesz w pułapkę" if stuck, "masz czekać kolejkę" if miss] | select | any }}.
  extra_lost_several: >-
    Przepadają, jeśli {{ ["wszystkie twoje pionki poza domkiem są uwięzione" if stuck, "masz czekać kolejkę" if miss] |
    select | any }}.
  fork: Na rozwidleniu {{ "wybierasz drogę" if choice else "czasem trzeba skręcić" }} (patrz „{{ heading }}”).
  must_move: >-
    Pionek wybierasz ty, ale jeśli któryś może się ruszyć, ruch jest obowiązkowy. Jeśli żaden nie może, ruch przepada.
  enter_first: 'Postaw pionek na swoim pierwszym polu: to cały twój ruch.'
  enter_or_move: Zamiast tego możesz przesunąć o ten wynik inny pionek.
  enter_any: 'Pionek rusza ze startu przy każdym wyniku: twoje pierwsze pole to jeden krok.'
  tries: Jeśli zaczynasz kolejkę na starcie, masz {{ n | count("próbę", "próby", "prób") }}, żeby ruszyć.
  tries_several: >-
    Jeśli na początku kolejki wszystkie twoje pionki są na starcie lub w domku, masz {{ n | count("próbę", "próby",
    "prób") }}, żeby móc się ruszyć.
  pawn_or_player: >-
    Przenosi się tylko pionek, którym wykonujesz ruch. Cała reszta, na przykład czekanie kolejki, dotyczy ciebie jako
    gracza.
  pyramids: Każdy oznaczony wierzchołek skierowany do góry to 1.
  extra_binding: Z raz przyjętych nie można już zrezygnować.
  enter_lands: Liczy się to jak stanięcie na tym polu.
meet:
  share: Na jednym polu może stać dowolnie wiele pionków.
  block: >-
    Jeśli twój ruch miałby się skończyć na innym pionku{{ " z twojej trasy" if tracks }}, zostajesz na miejscu, jakby
    ruchu nie było.
  block_several: Ruch nie może się skończyć na pionku innego gracza{{ " z twojej trasy" if tracks }}.
  swap: >-
    Jeśli skończysz ruch na innym pionku{{ " z twojej trasy" if tracks }}, przechodzi on na pole, z którego zaczął się
    twój ruch.
  swap_several: >-
    Jeśli skończysz ruch na pionku innego gracza{{ " z twojej trasy" if tracks }}, przechodzi on na pole, z którego
    ruszył twój pionek.
  bump: Jeśli skończysz ruch na innym pionku{{ " z twojej trasy" if tracks }}, wraca on na start.
  bump_several: >-
    Jeśli skończysz ruch na pionku innego gracza{{ " z twojej trasy" if tracks }}, zbijasz go: wraca na swój start i
    musi wyruszyć od nowa.
  penalty: >-
    Jeśli staniesz tam, gdzie stoją już {{ who or ("gracze z twojej trasy" if tracks else "inni gracze") }}, {% if they
    %}każda z tych osób {{ they }}.{% if mover %} Ty zaś {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %}
  sets_off_nothing: Pole, na które pionek zostaje odesłany, nie działa.
  safe: >-
    {{ "Kilka pionków może stać " ~ places | all if block else "Ta zasada nie obowiązuje " ~ places | join(" ani ") }}.
  on_start: na starcie
  on_squares: na {{ n | plural("polu", "polach") }} {{ squares }}
  start_too: Dotyczy to także startu.
  last: 'Najpierw działają pola specjalne: liczy się tylko to pole, na którym ostatecznie staniesz.'
  share_otherwise: Pionki mogą stać na jednym polu, o ile nie zabrania tego inna zasada.
  each_pawn: Dotyczy to każdego stojącego tam pionka innego gracza.
  safe_pawn: 'Pionek jest bezpieczny {{ places | all }}: inne mogą tam do niego dołączyć i nic się nie dzieje.'
  on_own_first: na swoim pierwszym polu
  on_any_first: na pierwszym polu każdego koloru
  on_named: na {{ "" if n == 1 else "każdym " }}wspólnym polu „{{ name }}”
  on_its_way: '{{ place }} swojej drogi'
  swap_ahead: Trafia tam nawet wtedy, gdy to pole leży dalej.
suffers:
  pay_they: płaci ci {{ amount | case("acc") }}
  pay_mover: zapłać każdemu, kto tam stoi, {{ amount | case("acc") }}
  pay_toll: >-
    zapłać {{ {"dziecko": "dziecku", "dorosły": "dorosłemu"}.get(other, "spotkanej osobie") }} {{ amount | case("acc")
    }}
  miss_turns: czeka {{ n | count("kolejkę", "kolejki", "kolejek") }}
  back: cofa się o {{ n | count("pole", "pola", "pól") }}
  go_start: wraca na start
  go_to: przechodzi na pole {{ n }}
crossing:
  intro: To wspólne pola. Zawsze trzymaj się swojej trasy.
  at: '{{ track }}: {{ numbers | numbers }}.'
  safe: 'Tu każdy jest bezpieczny: gdy pionki się spotkają, nic się nie dzieje.'
  meet: Gdy spotkają się tu {{ sides | all or "pionki z różnych tras" }}, nieważne, kto przyszedł ostatni.
  toll: '{{ side }} {{ what | cap }}.'
  payee: >-
    Jeśli spotkasz kilka osób, płacisz tylko jednej: tej, która właśnie przyszła, a jeśli to ty, tej, której kolej
    wypada najwcześniej.
  stuck: Dotyczy to także pionka, który jest tu uwięziony{{ "; przesunięty pionek odzyskuje wolność" if moves }}.
throws:
  first_throw: Jeśli w swojej pierwszej próbie wyrzucisz {{ throw }},
  from_start: Jeśli na starcie wyrzucisz {{ throw }},
  from_start_several: Jeśli wykorzystasz {{ throw }} dla pionka na starcie,
  no_move: Twój pionek się nie rusza.
  after: Jeśli wyrzucisz {{ throw }}, wykonaj ruch, a potem
  in_a_row: >-
    Jeśli w jednej kolejce wyrzucisz {{ throw }} {{ say("terms.times", n=n) }} z rzędu, nie wykonuj ostatniego ruchu.
    Zamiast tego
  turn_ends: Na tym twoja kolejka się kończy.
  unmoved: Także wtedy, gdy twój pionek nie może się ruszyć.
  unmoved_several: Także wtedy, gdy żaden twój pionek nie może się ruszyć.
  stuck: Jeśli ruch skończy się w pułapce, ten wynik nic więcej nie daje.
  stuck_several: Jeśli wszystkie twoje pionki poza domkiem są uwięzione, ten wynik nic więcej nie daje.
  first_opening: Jeśli do wyniku pasuje kilka zasad otwarcia, liczy się tylko pierwsza.
  first_match: Jeśli do wyniku pasuje kilka zasad ze słowami „wykonaj ruch”, zastosuj tylko pierwszą.
  instead: To zastępuje twój ruch.
  which_pawn: Wybierz pionek spośród tych, które mogą to zrobić.
  declined: W przeciwnym razie idź jak zwykle.
  two_offers: Jeśli twoje pole też daje wybór, skorzystaj z jednego, z obu albo z żadnego.
  plain_targets: Jeśli trafisz na pole {{ numbers | any }} w inny sposób, nic się nie dzieje.
squares:
  tasks: Zrób to, co napisano na polu. Twój pionek zostaje na miejscu.
  written: Pola z napisami
  named: Miejsca po drodze
  places: '{{ places | all }}: bez specjalnych zasad.'
jokers: >-
  Joker pomaga dogonić innych albo ominąć przeszkodę. Zagraj tylko jednego, zanim rzucisz, i idź o tyle pól dalej, ile
  jest wart. Potem joker {{ "wraca na spód stosu" if pile else "odpada z gry" }}. {{ "Gdy stos jest pusty, nie dostajesz
  jokera." if refills }}
bets:
  place: >-
    Połóż {{ stake | case("acc") }} i swój znacznik na zwykłym polu swojej trasy, nawet zajętym przez pionek, ale nie {{
    places | any }}. Na jednym polu mieści się tylko jeden zakład.
  collect: >-
    Ilekroć inny gracz{{ " z twojej trasy" if tracks }} skończy tam własny ruch, płaci ci {{ amount | case("acc") }}, a
    zakład zostaje na miejscu.
  not_counted: Zakłady leżące na planszy nie liczą się do zwycięstwa.
  need_two: >-
    Zakłady są w grze, gdy {{ who ~ " grają co najmniej we dwoje" if who else "na tej trasie grają co najmniej dwie
    osoby" }}.
  home: Zabierz swój znacznik i {{ stake | case("acc") }}. Zrób to, zanim obstawisz nowe pola.
  label_place: Obstawianie.
  label_collect: Wypłata.
  label_home: Wycofanie zakładu.
  fee: >-
    Za niektóre zakłady pobiera się też opłatę, która trafia do {{ "puli" if pot else "rezerwy" if supply else "banku"
    }}. Musi ci wystarczyć i na zakład, i na opłatę.
  label_fee: Opłata.
  label_when: Kiedy obstawiać.
  landing: Gdy trafisz na {{ place }},
  when_told: Tylko wtedy, gdy pozwala na to karta lub inna zasada.
cards:
  question_cards: Karty pytań
  questions: >-
    Ktoś inny bierze kartę z wierzchu i czyta pytanie. Osoba z kluczem odpowiedzi mówi, czy masz rację. Potem karta
    wraca na spód stosu. {{ "Jeśli zasada nie mówi inaczej, pionek zostaje na miejscu bez względu na odpowiedź." if bare
    }}
  question_squares: Pytania na planszy
  in_squares: >-
    Gdy staniesz na pytaniu, odpowiedz na głos. Pozostali sprawdzają, a ostatnie słowo ma osoba z kluczem odpowiedzi.
    Pionek zostaje na miejscu bez względu na odpowiedź.
  deck: Weź kartę z wierzchu, wykonaj polecenie i wtasuj ją z powrotem.
  blank: nic się nie dzieje
  kinds: '{{ n | count("karta", "karty", "kart") }}: {{ kinds | join("; ") }}.'
  words: wykonaj polecenie
  only_words: Twój pionek zostaje na miejscu.
  any_topic: Gdy nie podano kategorii, wybierz dowolny stos{{ ", ale odznaki wtedy nie zdobywasz" if badges }}.
paying:
  bank: >-
    {{ "Jeśli zasada nie mówi, komu zapłacić, płacisz" if others else "Płacisz zawsze" }} do {{ "rezerwy" if supply else
    "banku" }}.
  pot: '{{ "Jeśli zasada nie mówi, komu zapłacić, płacisz" if others else "Płacisz zawsze" }} do puli.'
  short: Jeśli masz za mało, oddaj tyle, ile masz, i graj dalej.
  endless: >-
    W {{ "rezerwie" if supply else "banku" }} nigdy niczego nie brakuje: w razie potrzeby użyjcie fasolek lub guzików.
  no_score: '{{ names | all | cap }} nie decydują o zwycięstwie.'
win:
  first: Wygrywa ten, kto pierwszy dotrze na pole {{ n }}.
  also: Wygrywa też ten, kto pierwszy dotrze na pole {{ n }}.
  reach: Nie trzeba trafić dokładnie.
  exact: 'Trzeba trafić dokładnie: jeśli wypadnie za dużo, zostajesz na miejscu.'
  bounce: 'Trzeba trafić dokładnie: kroki, które zostaną ci na polu {{ n }}, odlicz do tyłu.'
  amount: Kto pierwszy zbierze {{ amount | case("acc") }}, od razu wygrywa{{ ", nawet w cudzej kolejce" if others }}.
  laps: Wygrywa ten, kto pierwszy ukończy {{ n | count("okrążenie", "okrążenia", "okrążeń") }}.
  laps_several: >-
    Wygrywa ten, kto pierwszy ukończy {{ n | count("okrążenie", "okrążenia", "okrążeń") }} każdym swoim pionkiem.
    Pionek, któremu się to udało, jest w domku i schodzi z trasy.
  lap: >-
    Okrążenie jest ukończone, gdy obejdziesz całą trasę i osiągniesz lub miniesz pole {{ n }}. {% if markers %}Za każdym
    razem weź znacznik okrążenia.{% endif %}
  pot: Zwycięzca zgarnia pulę.
  stalemate_release: >-
    Jeśli wszyscy są uwięzieni i nie ma kto przyjść z pomocą, wszyscy wychodzą na wolność, nic nie płacąc.
  stalemate_draw: Jeśli wszyscy są uwięzieni i nie ma kto przyjść z pomocą, gra kończy się remisem.
  stalemate_wait: Jeśli wszyscy są uwięzieni i nie ma kto przyjść z pomocą, nie da się grać dalej.
  bounce_acts: Pole, na którym staniesz, działa jak zwykle.
  put: Wygrywa też pionek odesłany na pole {{ n }} po spotkaniu z innym.
  put_several: Pionek odesłany na pole {{ n }} po spotkaniu z innym też jest w domku.
  home: >-
    Wygrywa {{ "też " if also }}ten, kto pierwszy doprowadzi do domku {{ "swój pionek" if n == 1 else "oba pionki" if n
    == 2 else "wszystkie " ~ n | count("pionek", "pionki", "pionków") }}.
  home_is: Domek to pole {{ n }}.
  stays_home: Pionek, który dotarł do domku, już w nim zostaje.
  home_reach: Do domku nie trzeba trafić dokładnie.
  home_exact: 'Do domku trzeba trafić dokładnie: pionek, który zaszedłby za daleko, nie może się ruszyć.'
  home_bounce: 'Do domku trzeba trafić dokładnie: kroki, które zostaną na samym końcu, pionek odlicza do tyłu.'
  topics: >-
    Kto pierwszy zdobędzie {{ "obie odznaki" if n == 2 else "wszystkie " ~ n | count("odznakę", "odznaki", "odznak") }},
    od razu wygrywa.
  topics_are: 'Potrzebne odznaki: {{ topics | all }}. Tej samej odznaki nie bierze się dwa razy.'
time:
  label: Koniec czasu!
  round: Gdy minie {{ n }} min, dokończcie rundę, żeby każdy miał tyle samo kolejek.
  furthest: Wygrywa ten, kto zaszedł najdalej.
  nearest: Wygrywa ten, komu zostało najmniej pól.
  most: Wygrywa ten, kto ma najwięcej {{ name | after(5) }}.
  laps: Wygrywa ten, kto ma najwięcej okrążeń, a przy remisie ten, komu zostało najmniej pól do końca następnego.
  tie: Przy remisie zwycięstwo jest wspólne.
  home: Wygrywa ten, kto ma najwięcej pionków w domku, a przy remisie ten, komu zostało łącznie najmniej pól.
  badges: Wygrywa ten, kto ma najwięcej odznak.
mixes:
  some: Szanse są mniej więcej równe w składzie {{ mixes | any }}.
  all: >-
    Szanse są mniej więcej równe, jakkolwiek podzielicie się trasami{{
    " (przy najwyżej " ~ most ~ " graczach)" if most }}.
  none: Przy grze na różnych trasach jedna strona ma przewagę. Aby szanse były równe, grajcie wszyscy na tej samej.
  equal: Szanse są równe, gdy {{ sides[0] }} i {{ sides[1] }} grają w tej samej liczbie.
  table: '{{ "Inne wyrównane składy" if also else "Wyrównane składy" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.'
  others: W {{ "niektórych " if more }}innych składach jedna strona ma przewagę.
rulings: Te sprawy można rozstrzygnąć także inaczej. Oto nasz wybór.
changes:
  intro: >-
    To wariant {{ "zwykłej gry" if same else "gry „" ~ title ~ "”" }}. {{ "Nowe i zmienione zasady są oznaczone." if
    marks }}
  players: Zwykła gra jest dla {{ low ~ "–" if low < high }}{{ high | count("gracza", "graczy") }}.
  length: Trasa ma {{ n | count("pole", "pola", "pól") }} zamiast {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}Pole {{ numbers[0] }} ({{ name }}) jest teraz zwykłym polem.{% else %}Pola {{ numbers
    | numbers }} ({{ name }}) są teraz zwykłymi polami.{% endif %}
  gone: 'Już nie obowiązuje: „{{ rule }}”'
  new: nowe
  changed: zmiana
  before: 'Dawniej: {{ rule }}'
joker_limits: >-
  {{ "Gdy zasada wymaga określonego wyniku, joker się do niego nie wlicza." if named }} {{ "W pułapce nie można zagrać
  jokera." if stuck }}
laps:
  loses_lap: Jeśli cofniesz się przed pole {{ n }}, tracisz to okrążenie.
  put_loses_lap: Pionek zamieniony lub odesłany przed pole {{ n }} traci okrążenie.
  owes_lap: Jeśli nie masz okrążenia do stracenia, następne osiągnięcie lub minięcie pola {{ n }} się nie liczy.
  put_gains_lap: >-
    Pionek zamieniony lub wysłany do przodu na pole {{ n }} lub dalej zyskuje okrążenie i może w ten sposób wygrać.
  jumps_back: Skok na niższy numer prowadzi do tyłu i nie kończy okrążenia.
  start_keeps_laps: Wracając na start, zachowujesz swoje okrążenia.
way:
  ring: >-
    Twoje pierwsze pole to pole w twoim kolorze tuż obok twojego startu. Stamtąd idziesz wspólną pętlą zgodnie z ruchem
    wskazówek zegara, a potem {{ "alejką w swoim kolorze do domku" if lane else "wchodzisz do swojego domku" }}. Nikt
    inny nie może wejść {{ "w twoją alejkę" if lane else "do twojego domku" }}.
  stretches: >-
    Ze startu twoja droga prowadzi przez {{ stretches | join(", potem przez ") }}, aż do domku. Innego gracza możesz
    spotkać tylko na wspólnych polach.
  own: '{{ n | count("własne pole", "własne pola", "własnych pól") }}'
  shared: '{{ n | count("wspólne pole", "wspólne pola", "wspólnych pól") }}'
  counting: 'Gdy instrukcja podaje numer pola, licz wzdłuż własnej drogi: twoje pierwsze pole ma numer 1.'
  home_squares: >-
    Twój domek to {{ n | count("ostatnie pole", "ostatnie pola", "ostatnich pól") }} twojej drogi. Na każdym mieści się
    jeden pionek. Pionki mogą się tam dalej przesuwać i nawzajem mijać.
  own_specials: Pole specjalne ze znakiem jednego gracza działa tylko na tego gracza.
paths:
  by_choice: >-
    Rozwidlenie to {{ fork }}. Tam wybierasz, czy skręcić w tę ścieżkę, {{ "ale tylko" if passing else "nawet" }} w
    środku ruchu.
  by_landing: >-
    Rozwidlenie to {{ fork }}. Jeśli tam stoisz i ruszasz do przodu, musisz pójść tą ścieżką{{ " lub ścieżką " ~ others
    | any if others }}. Jeśli tylko tamtędy przechodzisz, nie możesz skręcić.
  leads: Ścieżka ma {{ n | count("pole", "pola", "pól") }}, a następny krok prowadzi na {{ join }}.
  compared: To o {{ n | count("krok", "kroki", "kroków") }} {{ "mniej" if shorter else "więcej" }} niż na wprost.
  square: pole {{ n }}
  start: start
  back_on_path: Cofając się boczną ścieżką, dojdź nią do rozwidlenia i stamtąd cofaj się dalej.
  back_at_join: Cofając się, nigdy nie skręcaj w ścieżkę od jej końca, nawet jeśli tamtędy wiodła twoja droga.
  way_closed: Nie możesz wybrać drogi, na której twój ruch wypadłby za metą.
  dice: Na bocznej ścieżce rzucasz tak samo jak na jej rozwidleniu.
  choose_later: Jeśli staniesz dokładnie na rozwidleniu, drogę wybierasz dopiero w następnym ruchu, znając już wynik.
obstacles:
  label_own: Własne pionki.
  label_blockade: Blokady.
  label_protected: Pola chronione.
  label_passing: Mijanie.
  passing: >-
    Możesz minąć każdy pionek{{ ", który nie stoi w blokadzie" if blockade }}. Jego pole liczy się jak każde inne.
  own_share: Na jednym polu może ich stać dowolnie wiele{{ ", ale nie w domku" if home }}.
  own_block: >-
    Ruch nie może się skończyć na twoim własnym pionku. Kilka naraz może stać tylko na starcie{{ " i w domku" if not
    home }}.
  blockade: >-
    {{ n | count("pionek", "pionki", "pionków") }} jednego gracza (lub więcej) na tym samym polu to blokada{{ "; nie
    dotyczy to startu" if start }}. Nikt inny nie może na niej stanąć ani jej minąć. Właściciel może.
  protected: 'Pionek jest chroniony {{ places | all }}: inny gracz nie może tam na nim stanąć.'
  stay: Jeśli twój ruch miałby się tam skończyć, zostajesz na miejscu.
