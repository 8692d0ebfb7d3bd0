names: [Portuguese, português, pt-BR]
plurals: ['0 1 1.5', '2 21 101 2.5']
of_dice: '\b(dados?|lanç\w+|lance)\b'
"7:45": 7:45 (quinze para as oito)
like_rules: {Volte três casas: "move: -3", Fique duas rodadas sem jogar: "miss_turns: 2"}
amounts:
  "coin: 5": {1: 1 moeda, 3: 3 moedas}
  "x: {name: {pt: botão}}": {1: 1 botão, 3: 3 botões}
  "x: {name: {pt: anel}}": {3: 3 anéis}
  "x: {name: {pt: bombons}}": {1: 1 bombom, 3: 3 bombons}
  "x: {name: {pt: flor}}": {3: 3 flores}
  "x: {name: {pt: grão de milho}}": {3: 3 grãos de milho}
  "acorn: 5": {1: 1 acorn, 3: 3 acorns}
