brief:
  pay: zapłać {{ amount | case("acc") }}
  gain: weź {{ amount | case("acc") }}
  take_pot: zgarnij pulę
  gain_joker: weź {{ "jokera" if n == 1 else n | count("jokera", "jokery", "jokerów") }}
  miss_turns: czekaj {{ n | count("kolejkę", "kolejki", "kolejek") }}
  roll_again: rzuć {{ "jeszcze raz" if n == 1 else "jeszcze " ~ n ~ " razy" }}
  if_alone: '{{ what }}, gdy nikogo tu nie ma'
  may_bet: obstaw pola
  may_take_bets: wycofaj zakłady
  go_to: idź na {{ n }}
  go_on: idź na {{ n }}
  go_back: wróć na {{ n }}
  go_start: wróć na start
  go_next: idź na następne takie pole
  jumps: '{{ "skocz do przodu" if forward else "cofnij się" }}'
  forward: '{{ n | count("pole", "pola", "pól") }} do przodu'
  back: '{{ n | count("pole", "pola", "pól") }} do tyłu'
  again_forward: idź jeszcze raz o tyle samo
  again_onward: idź jeszcze raz o tyle samo
  again_backward: cofnij się o tyle samo
  ask: >-
    {% if right or wrong %}{{ ["dobra odpowiedź: " ~ right if right, "zła: " ~ wrong if wrong] | select | join("; ")
    }}{% else %}odpowiedz na pytanie{% endif %}
  draw: dobierz kartę
  swap: zamień się z liderem
  trap_rescue: czekaj na ratunek
  trap_turns: stoisz {{ n | count("kolejkę", "kolejki", "kolejek") }}
  trap_throw: wyrzuć {{ throw }}, by wyjść
  trap_for_good: zostajesz tu na dobre
  stop: każdy tu staje
  passing: 'mijając: {{ what }}'
  see_rules: patrz instrukcja
  go_first: na twoje pierwsze pole
  go_home: prosto do domku
  offer: 'jeśli chcesz: {{ what }}'
  trap_either: wyrzuć {{ throw }} lub czekaj {{ n | count("kolejkę", "kolejki", "kolejek") }}
  badge: weź odznakę
do:
  pay: '{{ "wpłać" if pot else "zapłać" }} {{ amount | case("acc") }}{{ " do puli" if pot }}'
  gain: weź {{ amount | case("acc") }} z {{ "rezerwy" if supply else "banku" }}
  take_pot: zgarnij całą pulę
  gain_joker: weź {{ "jokera" if n == 1 else n | count("jokera", "jokery", "jokerów") }} z wierzchu stosu
  miss_turns: odczekaj {{ n | count("kolejkę", "kolejki", "kolejek") }}
  roll_again: rzuć {{ "jeszcze raz" if n == 1 else "jeszcze " ~ n ~ " razy" }}
  go_to: przejdź od razu na pole {{ n }}
  go_on: przejdź na pole {{ n }}
  go_back: wróć na pole {{ n }}
  go_start: wróć na start
  go_next: przejdź na następne {{ "pole „" ~ name ~ "”" if name else "takie pole" }}
  forward: idź o {{ n | count("pole", "pola", "pól") }} do przodu
  back: cofnij się o {{ n | count("pole", "pola", "pól") }}
  again_forward: idź do przodu jeszcze raz o tyle pól, ile wypadło{{ " (razem z jokerem)" if jokers }}
  again_onward: idź jeszcze raz o tyle pól, ile wypadło{{ " (razem z jokerem)" if jokers }}
  again_backward: cofnij się o tyle pól, ile wypadło{{ " (razem z jokerem)" if jokers }}
  ask: odpowiedz na pytanie z karty
  draw: dobierz kartę „{{ deck | cap }}”
  swap: zamień się miejscami z liderem{{ " twojej trasy" if tracks }}
  go_first: przejdź na swoje pierwsze pole
  go_home: przejdź od razu do domku
  badge: weź odznakę tej kategorii
  ask_topic: odpowiedz na pytanie z kategorii „{{ topic }}”
sentence: '{{ what }}.'
nothing: nic się nie dzieje.
landing: Gdy tu staniesz,
passing: Gdy miniesz to pole,
if_alone: Jeśli nikogo innego tu nie ma,
sent_by: '{{ "Jeśli jednak" if instead else "Jeśli" }} trafiasz tu z pola {{ n }},{{ " zamiast tego" if other }}'
ask:
  right: 'Dobra odpowiedź:'
  wrong: 'Zła odpowiedź:'
stop: >-
  Każdy, kto idzie do przodu, zatrzymuje się tutaj, nawet jeśli zostały mu kroki.{{ " To pole można tylko przeskoczyć."
  if jumps }}
jumps: '{{ "Przejdź" if forward else "Wróć" }} na wskazane pole: {{ pairs | join(", ") }}.'
after_last: Z pola {{ origin }} przechodzisz na pole {{ n }}{{ " i wygrywasz" if wins }}.
chain_never: Pole, na które trafisz, już nie działa.
keeps_back: Jeśli trafiasz tu, idąc do tyłu, cofaj się dalej.
may_take_bets: możesz za darmo wycofać dowolne swoje zakłady.
may_bet:
  free: możesz obstawiać bez opłat.
  fee: możesz obstawiać, dopłacając {{ fee | case("acc") }} za każdy zakład.
  some_free: >-
    możesz obstawiać: przy każdej wizycie {{ "pierwszy zakład jest" if n == 1 else n | count("zakład jest", "zakłady
    są", "zakładów jest") }} bez opłaty, a za każdy kolejny dopłacasz {{ fee | case("acc") }}.
trap:
  until: stoisz tu, aż {{ ways | any }}.
  until_several: ten pionek stoi tu, aż {{ ways | any }}. Pozostałymi grasz dalej.
  by_rescue: trafi tu inny gracz
  by_rescue_several: trafi tu inny pionek
  by_throw: wyrzucisz {{ throw }}
  by_turns: odczekasz {{ n | count("kolejkę", "kolejki", "kolejek") }}
  for_good: zostajesz tu do końca gry.
  for_good_several: ten pionek zostaje tu do końca gry.
  trying: W każdej kolejce masz jedną próbę, a gdy się uda, od razu ruszasz z tym wynikiem.
  trying_several: Wynik uwalnia go tylko wtedy, gdy to nim wykonasz ten ruch.
  rescued_stays: Po uwolnieniu {{ "zapłać " ~ fee | case("acc") ~ " i " if fee }}ruszaj stąd w następnej kolejce.
  rescued_swaps: >-
    Po uwolnieniu {{ "zapłać " ~ fee | case("acc") ~ " i " if fee }}przejdź na pole, z którego ruszył wybawca (to pole
    już nie działa).
  rescuer_free: Kto kogoś uwalnia, sam nie wpada w pułapkę; każdy inny w niej zostaje.
  rescuer_held: Kto cię uwolni, zostaje w pułapce zamiast ciebie.
  rescuer_held_several: Pionek, który go uwolni, zostaje w pułapce zamiast niego.
  own_track: Uwolnić cię może tylko gracz z twojej trasy.
  by_own_pawn: trafi tu inny twój pionek
swapping: >-
  {{ "Uwięzione pionki się nie liczą. " if traps }}Jeśli nikogo przed tobą nie ma, zostań tutaj. Po zamianie wasze nowe
  pola nie działają.
anyway: Tak czy inaczej
see_bets: 'Jak tu obstawiać: patrz „{{ heading }}”.'
leader:
  laps: Liderem jest ten, kto zaszedł najdalej, licząc okrążenia. Okrążeniami też się zamieniacie.
  number: Liderem jest pionek na polu o najwyższym numerze.
  tie: Jeśli liderów jest kilku, wybierz tego, którego kolej wypada najwcześniej.
  paths: Pionek na bocznej ścieżce jest na równi z tym polem głównej trasy, które leży tak samo daleko od końca ścieżki.
  rivals: Liczą się tylko pionki innych graczy, które nie dotarły jeszcze do domku.
never: W tej grze nic się tu nigdy nie dzieje.
next_straight: Szukaj go prosto przed sobą, nie skręcając w inną ścieżkę.
offer:
  sentence: '{{ what }}, jeśli chcesz.'
  free: Możesz z tego zrezygnować.
  whole: Wykonaj wszystko albo nic.
  price: Musisz mieć czym zapłacić całą kwotę.
  toll: 'Możesz też zostać i czekać: {{ who or "gracze z innej trasy" }} płacą ci, gdy tu staną.'
  all_throws: Wykorzystaj {{ "oba rzuty albo żaden" if n == 2 else "wszystkie rzuty (" ~ n ~ ") albo żaden" }}.
  toll_first: Kto już tu stoi, płaci ci tak czy inaczej.
