thing:
  cards: kartę z wierzchu{{ (" stosu " if piles | length == 1 else " każdego ze stosów ") ~ piles | all if piles }}
  flat_sticks: '{{ "jednym patyczkiem" if n == 1 else n ~ " patyczkami" if some else "patyczkami" }}'
  long_stick: '{{ "patyczkiem" if n == 1 else n ~ " patyczkami" }}{{ " ze ściankami " ~ faces if faces }}'
use:
  dice: rzuć {{ thing }}
  spinner: zakręć {{ thing }}
  cards: odkryj {{ thing }}
  sticks: rzuć {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} i {{ "przesuń jeden ze swoich pionków" if several else "idź do przodu" }} o tyle pól, ile wypadło{{
    ", doliczając ewentualnego jokera" if jokers }}.
  words: >-
    {{ use | cap }} i {{ "przesuń jeden ze swoich pionków" if several else "przesuń pionek" }} (patrz „{{ heading }}”).
  from: Na polu {{ n }} i dalej {{ use }}.
  added: Dodaj liczby do siebie.
  marks: Każda oznaczona strona u góry to 1.
  table: 'Policz oznaczone strony u góry: {{ falls | join(", ") }}.'
  card_is_throw: Odkrycie takiej karty liczy się jak rzut.
pile:
  always: Potem wtasuj kartę z powrotem.
  when_empty: Odłóż kartę na bok. Gdy stos się skończy, potasuj wszystkie karty od nowa.
  deck: Weź kartę z wierzchu i wykonaj polecenie.
faces:
  heading: Dokąd iść
  label_number: Liczba
  label_times: '{{ "Podwójny kolor" if n == 2 else "Kolor " ~ n ~ " razy" }}'
  number: Idź o tyle pól do przodu.
  color: >-
    Idź na najbliższe pole w tym kolorze{{ ", a potem na następne" if n == 2 else ", i tak " ~ n ~ " razy" if n > 2 }}.
  last_counts: Liczy się tylko pole, na którym się zatrzymasz.
  none_left: Jeśli {{ "zostało ich za mało" if n > 1 else "takiego już nie ma" }}, idź {{ to }}.
  none_left_exact: Jeśli {{ "zostało ich za mało" if n > 1 else "takiego już nie ma" }}, zostań na miejscu.
  picture: >-
    Idź prosto na pole z {{ "tym obrazkiem" if pictured else "tą nazwą" }}{{ ", nawet jeśli jest za tobą" if back }}.
  namesakes: Jeśli jest ich kilka, wybierz najbliższe przed sobą, a gdy takiego nie ma, ostatnie na trasie.
  rival: '{{ rival | cap }} przesuwa się o jedno pole, a twój pionek zostaje na miejscu.'
  rival_throw: >-
    Jeśli jednak wyrzucisz {{ throw }}, {{ rival }} przesuwa się o jedno pole, a twój pionek zostaje na miejscu.
name:
  times: '{{ "podwójny " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: obrazek „{{ name }}”
  rival: '{{ name or "rywal" }}'
  rival_object: '{{ "pionek „" ~ name ~ "”" if name else "rywala" }}'
  finish: Meta
  counted: '{{ n }} (licząc od startu)'
place:
  named: '{{ {"the": "pole", "to": "na pole", "on": "na polu"}[how] }} „{{ name }}”'
  finish: '{{ {"the": "metę", "to": "na metę", "on": "na mecie"}[how] }}'
  start: '{{ {"the": "start", "to": "na start", "on": "na starcie"}[how] }}'
  any: >-
    {% if how == "on" %}na {{ color[1][:-1] ~ ("m" if color[1].endswith("ie") else "ym") if color else "pewnym" }}
    polu{% else %}{{ "na " if how == "to" }}{{ color[1] ~ " " if color else "inne " if how == "to" }}pole{% endif %}
  next: >-
    na {{ "najbliższe" if n == 1 else "drugie z kolei" if n == 2 else n ~ ". z kolei" }} {{ color[1] ~ " pole" if color
    else "pole w tym kolorze" }}
do:
  go: '{{ {"on": "przejdź", "back": "wróć", "to": "przejdź od razu"}[way] }} {{ to }}'
  follow: '{{ "wróć" if back else "idź" }} narysowaną drogą'
  again: '{{ "cofnij się" if back else "idź dalej" }} jeszcze raz na ten sam kolor'
  rival_moves: >-
    {{ "cofnij" if back else "przesuń" }} {{ rival }} o {{ n | count("pole", "pola", "pól") }}{{ " (najdalej na start)"
    if back else " do przodu" }}
brief:
  rival_moves: '{{ rival }} {{ "cofa się" if back else "idzie dalej" }} o {{ n | count("pole", "pola", "pól") }}'
again:
  color: Po kolorze idź jeszcze raz na ten sam kolor.
  picture: Po obrazku zostań tutaj.
setup:
  pieces: >-
    Rozłóżcie planszę. Każdy {{ "wybiera pionek i stawia go" if n == 1 else "bierze " ~ n | count("pionek", "jednakowe
    pionki", "jednakowych pionków") ~ " i stawia je" }} na starcie.
  rival: Postawcie {{ rival }} na początku małej trasy.
head_start:
  ahead: >-
    {{ "Najmłodszy gracz zaczyna" if not seats else "Gracz numer " ~ seats[0] ~ " (w kolejności gry) zaczyna" if seats |
    length == 1 else "Gracze numer " ~ seats | all ~ " (w kolejności gry) zaczynają" }} o {{ n | count("pole", "pola",
    "pól") }} dalej{{ ", jednym pionkiem" if several }}.
  larger: Jeśli fory należą ci się z dwóch powodów, liczą się tylko te większe.
  idle: Pole, na którym zaczynasz, nie działa.
  marked: Miejsce jest zaznaczone na planszy.
aim:
  first: Osiągnij {{ goal }} przed innymi.
  together: Doprowadźcie wszystkich {{ to }}{{ ", zanim " ~ rival ~ " dotrze do końca małej trasy" if rival }}.
win:
  first: Wygrywa {{ "też " if also }}ten, kto pierwszy osiągnie {{ goal }}.
  together: Wygrywacie wszyscy razem, gdy każdy pionek osiągnie {{ goal }}.
  out_of_play: Pionek, który dotarł do celu, wypada z gry i nikomu nie przeszkadza.
  sits_out: >-
    Gdy {{ "wszystkie twoje pionki tam dotrą" if several else "tam dotrzesz" }}, nie wykonujesz już ruchów: kibicuj
    pozostałym!
  lost: Jeśli {{ rival }} wcześniej dotrze na ostatnie pole małej trasy, wszyscy przegrywacie.
  finish_round: >-
    Potem dokończcie rundę, żeby każdy miał tyle samo kolejek. Kto zdąży dotrzeć, też wygrywa{{ ", a przy wspólnej
    wygranej pula zostaje na stole" if pot }}.
time:
  together: >-
    {{ "Jeśli " ~ rival ~ " wciąż jest w drodze, wszyscy wygrywacie." if rival else "Wygrywacie wszyscy razem." }}
play:
  moves: idzie {{ to }}.
  finished: dociera do celu!
  rival: >-
    {{ rival | cap }} {{ "cofa się" if back else "idzie dalej" }} o {{ n | count("pole", "pola", "pól") }}{{ ", do końca
    ma jeszcze " ~ left if left }}.
  rival_stays: '{{ rival | cap }} wciąż stoi na starcie.'
  reshuffled: Stos {{ "„" ~ deck ~ "” " if deck }}się skończył i zostaje potasowany od nowa.
  lost: '{{ rival | cap }} dociera do celu przed wami, więc wszyscy przegrywają.'
  all_won: Wszyscy wygrywają!
  shared_win: '{{ players | all }} wygrywają wspólnie!'
color:
  red: czerwony, czerwone
  orange: pomarańczowy, pomarańczowe
  yellow: żółty, żółte
  green: zielony, zielone
  blue: niebieski, niebieskie
  purple: fioletowy, fioletowe
  pink: różowy, różowe
  brown: brązowy, brązowe
  black: czarny, czarne
  white: biały, białe
  grey: szary, szare
