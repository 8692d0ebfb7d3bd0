dice:
  all: '{{ "le dé" if n == 1 else "les deux dés" if n == 2 else "les " ~ n ~ " dés" }}'
  some: '{{ "un seul dé" if n == 1 else n ~ " dés" }}'
  marked: '{{ "un dé marqué" if n == 1 else n ~ " dés marqués" }} {{ faces }}'
  spinner: '{{ "la roue" if n == 1 else n ~ " roues" }}{{ " portant les nombres " ~ faces if faces }}'
  pyramids: '{{ "le dé pyramidal" if n == 1 else "les " ~ n ~ " dés pyramidaux" }}'
throw:
  face: un {{ n }}
  total: un total de {{ n }}
  any: un {{ n }} sur l’un des dés
  doubles: '{{ "le même nombre sur tous les dés" if dice > 2 else "un double" }}'
square:
  shortcut: Raccourci
  setback: Recul
  again: Double pas
  trap: Piège
  question: Question
  swap: Échange
  stop: Stop
  rest: Pause
  throw: Relance
  toll: Péage
  bonus: Bonus
  bets: Mises
  task: Case
  other: Case spéciale
track:
  blue: Piste bleue
  brown: Piste marron
  red: Piste rouge
  green: Piste verte
  yellow: Piste jaune
  orange: Piste orange
  purple: Piste violette
  pink: Piste rose
times: '{{ {1: "une", 2: "deux", 3: "trois", 4: "quatre", 5: "cinq"}.get(n, n) }} fois'
bank: banque
badges: '{{ n | count("badge", "badges") }} « {{ topic }} »'
