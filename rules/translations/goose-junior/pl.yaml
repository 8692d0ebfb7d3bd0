# Model-written.
language: pl
texts:
  Contrary goose: Przekorna gęś
  Goose: Gęś
  A friend lends you her wings.: Przyjaciółka pożycza ci skrzydła.
  Bridge: Most
  A shortcut, and your feet stay dry.: Na skróty, i to suchą nogą.
  Inn: Gospoda
  A bed costs so much that you must wash the dishes.:
    Nocleg jest tak drogi, że musisz pozmywać naczynia.
  Well: Studnia
  One cool sip, and you feel wide awake.: Jeden chłodny łyk i od razu masz więcej sił.
  Maze: Labirynt
  Left, right, left… lost!: W lewo, w prawo, w lewo… i gdzie teraz?
  A gentler goose race, with no tokens and no traps.:
    Łagodniejszy wyścig gęsi, bez żetonów i pułapek.
  Goose Junior: Gąski
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Gąski ruszają nad staw, ale nie każda napotkana gęś idzie w tę samą stronę.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Na polu, na które trafisz drugi raz w jednym ruchu, zostajesz. Inaczej 5 z pola 31 trwałoby bez końca.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Wszystkie pola za 42 są zwykłe, więc końcówka to prosty wyścig.
