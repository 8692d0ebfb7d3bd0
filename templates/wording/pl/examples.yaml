heading: Przykłady
tag: Ty
square_on: na polu {{ n }}
square_to: na pole {{ n }}
start_on: na starcie
start_to: na start
title:
  color: Na najbliższe pole w tym kolorze
  two_colors: Jeszcze raz ten sam kolor
  picture_back: Obrazek może cofnąć
  picture: Prosto do obrazka
  rival: Tym razem nie twój ruch
  bounce: Za dużo? Odlicz do tyłu
  overshoot: Za dużo? Stoisz
  chain: Z pola na pole
  sent_back: Cofasz się? To pole też działa
  no_chain: Tu ruch się kończy
  once: Nigdy dwa razy w jednym ruchu
  again: Jeszcze raz tyle samo
  rescue: Na ratunek
  toll: Spotkanie na skrzyżowaniu
  bet: Trafiony zakład
  swap: Zamiana miejsc
  bump: Z powrotem na start
  block: Pole zajęte
  meet: Stajesz na innym pionku
  leader: Zamiana z liderem
  after_bounce: Przy cofaniu pola też działają
  stop: Tu każdy staje
  passing: Wystarczy minąć
  joker: Zagranie jokera
  escape: Rzut na wolność
  question: Pytanie
  card: Dobranie karty
  shortcut: Skrót
  setback: Pech
  opening: Specjalny rzut otwarcia
  lap: Pełne okrążenie
  miss: Czas na odpoczynek
  extra_throw: Dodatkowy rzut
  fork: Wybór drogi
  turn_off: Z rozwidlenia trzeba skręcić
  back_past_fork: Do tyłu przez rozwidlenie
  lay_bet: Obstawianie
  wait_for_toll: Czasem warto zostać
  offer: Skorzystaj albo nie
  enter: Wyprowadzenie pionka
  capture: Zbicie
  blockade: Blokady nie miniesz
  protected: Chroniony pionek
  own: Własny pionek na drodze
  home: Dokładnie do domku
label:
  first_throw: Pierwszy rzut
  from_start: Ze startu
  in_a_row: O raz za dużo
  passed: '{{ name }}, po drodze'
  throw: Rzut specjalny
you:
  subject: '{{ what | cap }}.'
  stands: stoisz {{ at }}
  stuck: tkwisz w pułapce {{ at }}
  joker: zagrywasz jokera o wartości {{ n }}
  throws: wyrzucasz {{ throw }}
  forward: idziesz {{ "jeszcze raz " if again }}o {{ n }} do przodu, {{ to }}
  back: cofasz się o {{ n }}{{ ", czyli tyle, ile wypadło" if again }}, {{ to }}
  bounces: odliczasz {{ forth }} do przodu, do pola {{ last }}, a potem {{ back }} do tyłu, {{ to }}
  stops: musisz stanąć {{ at }}
  goes: przechodzisz {{ to }}
  goes_back: wracasz {{ to }}
  right: odpowiadasz dobrze
  wrong: odpowiadasz źle
  draws: dobierasz kartę
  pays: płacisz {{ amount | case("acc") }}
  pays_player: płacisz drugiemu graczowi {{ amount | case("acc") }}
  takes: bierzesz {{ amount | case("acc") }}
  takes_joker: bierzesz jokera
  misses: czekasz {{ n | count("kolejkę", "# kolejki", "# kolejek") }}
  again: masz {{ "dodatkowy rzut" if n == 1 else n | count("dodatkowy rzut", "dodatkowe rzuty", "dodatkowych rzutów") }}
  caught: wpadasz w pułapkę
  freed: wychodzisz na wolność
  lap: kończysz okrążenie
  wins: wygrywasz
  has_pawn: masz pionek {{ at }}
  steps: przesuwasz pionek o {{ n | count("pole", "pola", "pól") }} do {{ "tyłu" if back else "przodu" }}
  bounces_home: odliczasz {{ forth }} do przodu, do samego końca, a potem {{ back }} do tyłu
  brings_out: wyprowadzasz pionek {{ to }}
  turns_off: '{{ at }} {{ "wybierasz ścieżkę" if choice else "musisz skręcić w ścieżkę" }} „{{ name }}”'
  straight_on: '{{ at }} wybierasz drogę na wprost'
  accepts: korzystasz z tej zasady
  declines: rezygnujesz z zasady „{{ what }}”
  back_past_fork: cofasz się o {{ n }}, ścieżką i przez rozwidlenie {{ at }}, {{ to }}
  bets: stawiasz {{ amount | case("acc") }} {{ at }}
  pays_fee: dopłacasz za to {{ amount | case("acc") }}
  in_all: idziesz łącznie o {{ n }} do przodu, {{ to }}
other:
  subject: Drugi gracz{{ side }} {{ what }}.
  stands: stoi {{ at }}
  stuck: tkwi w pułapce {{ at }}
  bet: ma zakład na polu {{ n }}
  goes: przechodzi {{ to }}
  goes_back: wraca {{ to }}
  pays: płaci {{ amount | case("acc") }}
  pays_player: płaci ci {{ amount | case("acc") }}
  misses: czeka {{ n | count("kolejkę", "# kolejki", "# kolejek") }}
  freed: wychodzi na wolność
  has_pawn: ma pionek {{ at }}
aside:
  overshoot: To za dużo, więc zostajesz {{ at }}.
  blocked: Twój ruch skończyłby się na drugim pionku, więc zostajesz {{ at }}.
  once: W tym ruchu jesteś tu drugi raz, więc zostajesz {{ at }}.
  same_place: Twoje pole {{ n }} to dla drugiego gracza pole {{ theirs }}.
  idle: Pole {{ n }} tym razem nie działa.
  waits: Zostajesz, bo {{ who or "gracze z innej trasy" }} płacą ci, gdy tu staną.
  ahead: >-
    {{ n | count("pole", "pola", "pól") }} przed tobą {{ "stoi inny twój pionek" if own else "stoi pionek innego gracza"
    if pawns == 1 else "inny gracz ma razem " ~ pawns | count("pionek", "pionki", "pionków") }}.
  from_home: >-
    Twój pionek ma {{ n | count("krok", "kroki", "kroków") }} do {{ "ostatniego pola" if squares else "domku" }}.
  home: Ten pionek jest w domku.
  their_pawn: Pionek drugiego gracza przechodzi {{ to }}.
  captured: Zbijasz stojący tam pionek, a on wraca na swój start.
  other_pawn: Jeśli możesz, musisz ruszyć się innym pionkiem.
  idle_here: To pole tym razem nie działa.
  cannot_overshoot: To za dużo, więc ten pionek nie może się ruszyć.
  cannot_blocked: To pole jest zajęte, więc twój pionek nie może się ruszyć.
  cannot_own: Nie możesz stanąć na własnym pionku.
  cannot_protected: Tamten pionek jest chroniony, więc twój nie może się ruszyć.
  cannot_blockade: Twój pionek nie może ani stanąć na blokadzie, ani jej minąć.
first_on: na swoim pierwszym polu
first_to: na swoje pierwsze pole
shown_on: na wskazanym polu
shown_to: na wskazane pole
