sentence: '{{ who ~ " " ~ what if who else what | cap }}'
player: Gracz {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  'on': na polu {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: na pole {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: pole {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  'on': na starcie
  to: na start
missed: czeka kolejkę {{ place }}.
held: nadal tkwi {{ place }}.
laid_joker: zagrywa jokera o wartości {{ n }}.
threw: wyrzuca {{ throw }}{{ ", razem " ~ total if total }}.
stayed:
  held: nadal tkwi {{ place }}.
  enter: potrzebuje innego wyniku, żeby ruszyć ze startu.
  overshoot: ma za dużo i zostaje {{ place }}.
  blocked: trafia na zajęte pole i zostaje {{ place }}.
  zero: zostaje {{ place }}.
  once: jest tu w tym ruchu drugi raz, więc zostaje {{ place }}.
  no_leader: nie ma przed sobą nikogo do zamiany.
  own: nie może stanąć na własnym pionku i zostaje {{ place }}.
  protected: nie może stanąć na chronionym pionku i zostaje {{ place }}.
  blockade: trafia na blokadę i zostaje {{ place }}.
  no_move: nie może ruszyć żadnym pionkiem.
walked:
  forward: idzie o {{ n }} do przodu, {{ to }}.
  back: cofa się o {{ n }}, {{ to }}.
  bounced: ma za dużo i odlicza do tyłu, {{ to }}.
  stopped: idzie {{ to }}, gdzie każdy musi stanąć.
jumped: '{{ {"on": "przechodzi", "back": "wraca", "to": "przechodzi od razu"}[way] }} {{ to }}.'
passed: po drodze mija {{ place }}.
answered: odpowiada {{ "dobrze" if right else "źle" }}.
drew: dobiera kartę „{{ deck | cap }}”{{ " (" ~ text ~ ")" if text }}.
took: bierze {{ amount | case("acc") }} z {{ "puli" if pot else "rezerwy" if supply else "banku" }}.
paid: >-
  płaci {{ amount | case("acc") }}{{ " (dostaje " ~ other ~ ")" if other else " do " ~ ("puli" if pot else "rezerwy" if
  supply else "banku") }}{{ ", bo więcej nie ma" if short }}.
cannot_pay: nie ma czym zapłacić.
got_joker: bierze jokera o wartości {{ n }}.
must_miss: musi odczekać {{ n | count("kolejkę", "kolejki", "kolejek") }}.
earned_throws: >-
  zdobywa {{ "dodatkowy rzut" if n == 1 else n | count("dodatkowy rzut", "dodatkowe rzuty", "dodatkowych rzutów") }}.
caught: wpada w pułapkę.
freed:
  rescue: doczekuje się ratunku.
  throw: uwalnia się.
  turns: kończy czekanie i wychodzi na wolność.
met: 'ma towarzystwo: {{ others | all }}.'
put: '{{ "zamienia się miejscami i przechodzi" if swap else "musi przejść" }} {{ to }}.'
bet:
  laid: obstawia pole {{ n }}.
  home: wycofuje zakład z pola {{ n }}.
  hit: staje na polu, które obstawia {{ other }}.
lapped: kończy okrążenie {{ n }}.
won: wygrywa!
replaced:
  first_throw: Specjalny pierwszy rzut!
  from_start: Specjalny rzut ze startu!
  in_a_row: To o raz za dużo z rzędu!
stalemate:
  release: Wszyscy są uwięzieni, więc wszyscy wychodzą na wolność.
  draw: Wszyscy są uwięzieni, więc gra kończy się remisem.
  wait: Wszyscy są uwięzieni i nikt się już nie ruszy.
endless: 'Ten ruch nigdy się nie kończy: wciąż wraca na {{ numbers | numbers }}.'
picked: '{{ "wybiera" if choice else "musi ruszyć" }} pionek {{ place }}.'
turned_off: '{{ place }} {{ "wybiera ścieżkę" if choice else "musi skręcić w ścieżkę" }} „{{ name }}”.'
straight_on: '{{ place }} wybiera drogę na wprost.'
offer:
  taken: korzysta z zasady „{{ what }}”.
  declined: rezygnuje z zasady „{{ what }}”.
  too_dear: nie ma czym zapłacić za zasadę „{{ what }}”.
tries_again: ma jeszcze {{ n | count("próbę", "próby", "prób") }}.
came_home: ma w domku już {{ n }} z {{ all }} pionków.
put_pawn: ma pionek {{ place }}, który przechodzi {{ to }}.
caught_pawn: ma pionek uwięziony {{ place }}.
freed_pawn: uwalnia pionek {{ place }}.
own_numbers: Każdy liczy pola od własnego startu.
badge: zdobywa odznakę „{{ topic }}”.
