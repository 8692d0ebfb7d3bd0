dice:
  all: '{{ "il dado" if n == 1 else "i due dadi" if n == 2 else "i " ~ n ~ " dadi" }}'
  some: '{{ "un solo dado" if n == 1 else n ~ " dadi" }}'
  marked: '{{ "un dado" if n == 1 else n ~ " dadi" }} con le facce {{ faces }}'
  spinner: '{{ "la ruota" if n == 1 else n ~ " ruote" }}{{ " con i numeri " ~ faces if faces }}'
  pyramids: '{{ "il dado" if n == 1 else "i " ~ n ~ " dadi" }} a piramide'
throw:
  face: un {{ n }}
  total: un totale di {{ n }}
  any: un {{ n }} con uno dei dadi
  doubles: '{{ "lo stesso numero con tutti i dadi" if dice > 2 else "un doppio" }}'
square:
  shortcut: Scorciatoia
  setback: Passo indietro
  again: Mossa doppia
  trap: Trappola
  question: Domanda
  swap: Scambio
  stop: Alt
  rest: Sosta
  throw: Tiro extra
  toll: Pedaggio
  bonus: Premio
  bets: Puntate
  task: Casella
  other: Casella speciale
track:
  blue: Percorso blu
  brown: Percorso marrone
  red: Percorso rosso
  green: Percorso verde
  yellow: Percorso giallo
  orange: Percorso arancione
  purple: Percorso viola
  pink: Percorso rosa
times: '{{ {1: "una", 2: "due", 3: "tre", 4: "quattro", 5: "cinque"}.get(n, n) }} {{ n | plural("volta", "volte") }}'
bank: banca
badges: '{{ n | count("distintivo", "distintivi") }} «{{ topic }}»'
