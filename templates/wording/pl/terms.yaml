dice:
  all: '{{ "kostką" if n == 1 else "obiema kostkami" if n == 2 else n ~ " kostkami" }}'
  some: '{{ "jedną kostką" if n == 1 else n ~ " kostkami" }}'
  marked: '{{ "jedną kostką" if n == 1 else n ~ " kostkami" }} ze ściankami {{ faces }}'
  spinner: '{{ "ruletką" if n == 1 else n ~ " ruletkami" }}{{ " z polami " ~ faces if faces }}'
  pyramids: '{{ "kostką-piramidką" if n == 1 else n ~ " piramidkami" }}'
throw:
  face: '{{ n }}'
  total: w sumie {{ n }}
  any: '{{ n }} na dowolnej kostce'
  doubles: '{{ "tę samą liczbę na każdej kostce" if dice > 2 else "dublet" }}'
square:
  shortcut: Skrót
  setback: Pech
  again: Podwójny ruch
  trap: Pułapka
  question: Pytanie
  swap: Zamiana
  stop: Stop
  rest: Postój
  throw: Dodatkowy rzut
  toll: Myto
  bonus: Premia
  bets: Zakłady
  task: Pole
  other: Pole specjalne
track:
  blue: Niebieska trasa
  brown: Brązowa trasa
  red: Czerwona trasa
  green: Zielona trasa
  yellow: Żółta trasa
  orange: Pomarańczowa trasa
  purple: Fioletowa trasa
  pink: Różowa trasa
times: '{{ "raz" if n == 1 else {2: "dwa", 3: "trzy", 4: "cztery", 5: "pięć"}.get(n, n) ~ " razy" }}'
bank: bank
badges: '{{ n | count("odznakę", "odznaki", "odznak") }} „{{ topic }}”'
