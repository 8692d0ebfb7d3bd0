names: [Dutch, Nederlands, nl-BE]
plurals: ['1', '0 2 21 101 1.5']
of_dice: 'gooi|worp|dobbel'
"7:45": 7:45 (kwart voor acht)
like_rules: {Drie vakjes terug: "move: -3", Sla 2 beurten over: "miss_turns: 2"}
amounts:
  "ducat: 5": {1: 1 dukaat, 3: 3 dukaten}
  "x: {name: {nl: knoop}}": {1: 1 knoop, 3: 3 knopen}
  "x: {name: {nl: bal}}": {1: 1 bal, 3: 3 ballen}
