money: monet[ęy]?|żeton(y|ów)?|punkt(y|ów)?
numbers: [jedno|jeden|jedną, dwa|dwie, trzy, cztery, pięć, sześć]
rules:
  start: (wróć|wracasz|wracaj|powrót) (na|do) (start|startu|początek|początku)
  go_to: (idź|idziesz|przejdź|przechodzisz|wróć|wracasz) na pole N
  back: (cofnij|cofasz) się o N|N (pol[ae]|pól) do tyłu
  forward: N (pol[ae]|pól) (do przodu|naprzód)
  miss_turns: (tracisz|czekasz|czekaj|odczekaj) (N )?kolej(k[ęi]|ek)
  roll_again: (rzuć|rzucasz)( kostką)? (jeszcze raz|ponownie)|dodatkowy rzut
  pay: ^(zapłać|płacisz) N
  gain: ^(dostajesz|otrzymujesz) N
