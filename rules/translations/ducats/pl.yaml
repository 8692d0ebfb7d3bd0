# Model-written.
language: pl
texts:
  adults: dorośli
  adult: dorosły
  children: dzieci
  child: dziecko
  Bank: Bank
  Crossing: Rozstaje
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Dorośli i dzieci na dwóch przecinających się trasach, z jokerami, mytem i zakładami.
  Ducats: Dukaty
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Dorośli jadą gościńcem, a dzieci znają wszystkie ścieżki. Kto pierwszy napełni sakiewkę?
  The board is our own. We also chose the die and the number of players.:
    Plansza to nasz projekt. Kostkę i liczbę graczy też wybraliśmy sami.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    Zaczyna najmłodszy, a pole 1 i bank są bezpieczne. Za minięcie banku przy cofaniu nic się nie dostaje.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Wygrywa się od razu, nawet w cudzej kolejce. Rezerwa się nie kończy, a kto ma za mało, oddaje tyle, ile ma.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    Do wyniku rzutu dolicza się najwyżej jednego jokera. Rozstaje dają nowego tylko wtedy, gdy nikt inny tam nie stoi.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Myto płaci się raz, nieważne, kto przyszedł ostatni. Na pole 1 wracają tylko dzieci, a ich dodatkowe rzuty się kumulują.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Dzieci nie płacą, gdy staną na zakładzie, bo dorośli wygrywaliby prawie zawsze. Po wypłacie zakład zostaje na planszy.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    Obie trasy to pętle, a gra się jedną kostką. Wartości jokerów i kolejność czynności w rzucie to też nasz pomysł.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Zakłady leżą na zwykłych polach i nie liczą się do zwycięstwa. Obstawia się w tym rzucie, w którym osiąga się lub mija bank.
