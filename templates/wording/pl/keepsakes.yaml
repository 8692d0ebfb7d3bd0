box: Pudełko
lid: Wieczko
tray: Spód
envelope: Koperta
certificate: Dyplom
contents: Zawartość pudełka
inside: 'Wymiary wewnętrzne: {{ sides }} mm'
paper: Najlepiej wydrukować na cienkim kartonie.
date: Data
signed: Podpis
how:
  fold: Zegnij do tyłu wzdłuż linii przerywanych, nadrukiem na zewnątrz.
  walls: Wklej cztery zakładki od środka krótkich ścianek.
  close: Poczekaj, aż klej wyschnie, i nałóż wieczko na spód.
  everything: Złóż planszę i instrukcję dwa razy na pół. Włóż je na dno, a na wierzch elementy.
  pieces: Włóż elementy do środka. Plansza i instrukcja zostają na zewnątrz.
  slit: Wytnij wzdłuż linii ciągłych i natnij szczelinę z tyłu.
  back: Przyklej dno i tył do czterech zakładek.
  tuck: Napełnij kopertę i wsuń języczek klapki w szczelinę.
awarded: Otrzymuje
winner:
  for: za zwycięstwo w grze
  cheer: Brawo!
team:
  for: za wspólne zwycięstwo w grze
  cheer: Co za drużyna!
