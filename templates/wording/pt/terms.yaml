dice:
  all: '{{ "o dado" if n == 1 else "os dois dados" if n == 2 else "os " ~ n ~ " dados" }}'
  some: '{{ "um dado" if n == 1 else n ~ " dados" }}'
  marked: '{{ "um dado" if n == 1 else n ~ " dados" }} com as faces {{ faces }}'
  spinner: '{{ "a roleta" if n == 1 else n ~ " roletas" }}{{ " com " ~ faces if faces }}'
  pyramids: '{{ "o dado de pirâmide" if n == 1 else "os " ~ n ~ " dados de pirâmide" }}'
throw:
  face: '{{ n }}'
  total: um total de {{ n }}
  any: pelo menos um {{ n }}
  doubles: '{{ "todos os números iguais" if dice > 2 else "dois números iguais" }}'
square:
  shortcut: Atalho
  setback: Tropeço
  again: Em dobro
  trap: Armadilha
  question: Pergunta
  swap: Troca
  stop: Parada
  rest: Descanso
  throw: Jogada extra
  toll: Pedágio
  bonus: Bônus
  bets: Apostas
  task: Casa
  other: Casa especial
track:
  blue: Trilha azul
  brown: Trilha marrom
  red: Trilha vermelha
  green: Trilha verde
  yellow: Trilha amarela
  orange: Trilha laranja
  purple: Trilha roxa
  pink: Trilha rosa
times: >-
  {{ {1: "uma vez", 2: "duas vezes", 3: "três vezes", 4: "quatro vezes", 5: "cinco vezes"}.get(n, n ~ " vezes") }}
bank: banco
badges: '{{ n | count("medalha", "medalhas") }} de “{{ topic }}”'
