dice:
  all: '{{ "de dobbelsteen" if n == 1 else "beide dobbelstenen" if n == 2 else "alle " ~ n ~ " dobbelstenen" }}'
  some: '{{ "één dobbelsteen" if n == 1 else n ~ " dobbelstenen" }}'
  marked: '{{ "één dobbelsteen" if n == 1 else n ~ " dobbelstenen" }} met {{ faces }}'
  spinner: '{{ "de draaischijf" if n == 1 else n ~ " draaischijven" }}{{ " met " ~ faces if faces }}'
  pyramids: de {{ "piramide" if n == 1 else n ~ " piramides" }}
throw:
  face: een {{ n }}
  total: samen {{ n }}
  any: een {{ n }} met een van de dobbelstenen
  doubles: '{{ "allemaal gelijke ogen" if dice > 2 else "dubbel" }}'
square:
  shortcut: Vooruit
  setback: Tegenslag
  again: Dubbele zet
  trap: Val
  question: Vraag
  swap: Ruilen
  stop: Stop
  rest: Pauze
  throw: Extra worp
  toll: Tol
  bonus: Bonus
  bets: Inzetten
  task: Vakje
  other: Speciaal vakje
track:
  blue: Blauwe baan
  brown: Bruine baan
  red: Rode baan
  green: Groene baan
  yellow: Gele baan
  orange: Oranje baan
  purple: Paarse baan
  pink: Roze baan
times: '{{ {1: "één", 2: "twee", 3: "drie", 4: "vier", 5: "vijf"}.get(n, n) }} keer'
bank: bank
badges: '{{ n | count("badge", "badges") }} ‘{{ topic }}’'
