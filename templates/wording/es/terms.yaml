dice:
  all: '{{ "el dado" if n == 1 else "los dos dados" if n == 2 else "los " ~ n ~ " dados" }}'
  some: '{{ "un solo dado" if n == 1 else n ~ " dados" }}'
  marked: '{{ "un dado" if n == 1 else n ~ " dados" }} con las caras {{ faces }}'
  spinner: '{{ "la ruleta" if n == 1 else n ~ " ruletas" }}{{ " con los números " ~ faces if faces }}'
  pyramids: '{{ "el dado piramidal" if n == 1 else "los " ~ n ~ " dados piramidales" }}'
throw:
  face: un {{ n }}
  total: un total de {{ n }}
  any: un {{ n }} en algún dado
  doubles: '{{ "el mismo número en todos los dados" if dice > 2 else "dobles" }}'
square:
  shortcut: Atajo
  setback: Retroceso
  again: Doble avance
  trap: Trampa
  question: Pregunta
  swap: Cambio
  stop: Alto
  rest: Descanso
  throw: Tirada extra
  toll: Peaje
  bonus: Premio
  bets: Apuestas
  task: Casilla
  other: Casilla especial
track:
  blue: Pista azul
  brown: Pista marrón
  red: Pista roja
  green: Pista verde
  yellow: Pista amarilla
  orange: Pista naranja
  purple: Pista morada
  pink: Pista rosa
times: '{{ {1: "una", 2: "dos", 3: "tres", 4: "cuatro", 5: "cinco"}.get(n, n) }} {{ n | plural("vez", "veces") }}'
bank: banca
badges: '{{ n | count("insignia", "insignias") }} de «{{ topic }}»'
