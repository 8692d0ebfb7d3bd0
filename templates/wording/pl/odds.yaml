name: Szanse
playable: W tę grę da się grać.
unplayable: 'W tę grę w obecnej postaci nie da się grać: powód poda „boardgen check”.'
minutes: '{{ n }} min'
map:
  title: Gdzie stają pionki
  note: Jak często ruch kończy się na danym polu ({{ table }})
  never: nigdy
  most: '{{ n | decimal(1) }} raza na grę'
lengths:
  title: Ile trwa gra
  note: Połowa gier kończy się w ciągu {{ median }} kolejek, dziewięć na dziesięć w ciągu {{ most }}
  endless: Żadna gra się nie kończy
  axis: 'Łączna liczba kolejek ({{ table }}){{ "; linia przerywana: oryginał" if base }}'
seats:
  by_seat: Według kolejności, od zaczynającego.
  by_track: Według tras.
  title: Kto wygrywa
  exact: To dokładne wartości.
  sampled: '{{ "* " if exact }}Z symulacji, z dokładnością do {{ margin | decimal(1) }} punktu.'
  share: '{{ share | percent(1 if fine else 0) }}'
  together: Wszyscy albo nikt.
  shared: Wygrać może kilka osób.
  lost: przegrana
  draw: remis
  endless: bez końca
changes:
  title: Na tle gry „{{ base }}”
  note: Oryginał → ta wersja
  time: Czas gry
  turns: Kolejki (mediana)
  first: Wygrywa zaczynający
  all: Wygrywają wszyscy
  undecided: Bez zwycięzcy
feel:
  title: Jak się gra
  note: '{{ table }}{{ " (oryginał → ta wersja)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Zmiany prowadzenia w jednej grze
  comeback: Gry wygrane przez ostatniego na półmetku
  waiting: Kolejki spędzone na czekaniu
  long_wait: Gry, w których ktoś czeka pięć kolejek z rzędu
