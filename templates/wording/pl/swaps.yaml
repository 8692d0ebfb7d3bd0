spinner: |
  rzuć => zakręć
  rzucisz => zakręcisz
  rzucasz => kręcisz
  wyrzuć => wylosuj
  wyrzucisz => wylosujesz
  wyrzucić => wylosować
  wyrzucasz => losujesz
  wyrzuca => losuje
  rzut => obrót
  rzuty => obroty
  rzutów => obrotów
  kostce => ruletce
cards: |
  rzuć => losuj
  rzucisz => odkryjesz kartę
  rzucasz tak samo => losujesz z tego samego stosu
  rzucasz => odkrywasz
  wyrzuć => wylosuj
  wyrzucisz => wylosujesz
  wyrzucić => wylosować
  wyrzucasz => losujesz
  wyrzuca => losuje
  dodatkowy rzut => dodatkowe losowanie
  dodatkowe rzuty => dodatkowe losowania
  dodatkowych rzutów => dodatkowych losowań
  oba rzuty albo żaden => oba losowania albo żadne
  effects.offer.all_throws => Wykorzystaj {{ "oba losowania" if n == 2 else "wszystkie losowania (" ~ n ~ ")" }} albo żadne.
  każdy rzut => każda karta
  rzuty specjalne => karty specjalne
  rzut specjalny => karta specjalna
  ten rzut => ta karta
  pierwszy rzut => pierwsza karta
  specjalny pierwszy rzut => specjalna pierwsza karta
  specjalny rzut => specjalna karta
  rzut na wolność => karta na wolność
  jak rzut => jak odkrycie karty
  kostce => karcie
sticks: |
  dowolnej kostce => dowolnym patyczku
  każdej kostce => każdym patyczku
