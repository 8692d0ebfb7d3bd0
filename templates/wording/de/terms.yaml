dice:
  all: '{{ "dem Würfel" if n == 1 else "beiden Würfeln" if n == 2 else "allen " ~ n ~ " Würfeln" }}'
  some: '{{ "einem Würfel" if n == 1 else n ~ " Würfeln" }}'
  marked: '{{ "einem Würfel" if n == 1 else n ~ " Würfeln" }} mit den Zahlen {{ faces }}'
  spinner: '{{ "die Drehscheibe" if n == 1 else n ~ " Drehscheiben" }}{{ " mit den Zahlen " ~ faces if faces }}'
  pyramids: '{{ "dem Pyramidenwürfel" if n == 1 else "den " ~ n ~ " Pyramidenwürfeln" }}'
throw:
  face: eine {{ n }}
  total: zusammen {{ n }}
  any: auf einem der Würfel eine {{ n }}
  doubles: '{{ "lauter gleiche Zahlen" if dice > 2 else "einen Pasch" }}'
square:
  shortcut: Abkürzung
  setback: Rückschlag
  again: Doppelzug
  trap: Falle
  question: Frage
  swap: Tausch
  stop: Halt
  rest: Pause
  throw: Extrawurf
  toll: Zoll
  bonus: Bonus
  bets: Wetten
  task: Feld
  other: Sonderfeld
track:
  blue: Blaue Bahn
  brown: Braune Bahn
  red: Rote Bahn
  green: Grüne Bahn
  yellow: Gelbe Bahn
  orange: Orange Bahn
  purple: Lila Bahn
  pink: Rosa Bahn
times: '{{ {1: "ein", 2: "zwei", 3: "drei", 4: "vier", 5: "fünf"}.get(n, n ~ "-") }}mal'
bank: Bank
badges: '{{ n }} Abzeichen „{{ topic }}“'
