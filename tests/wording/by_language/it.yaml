names: [Italian, italiano]
plurals: ['1', '0 2 21 101 1.5']
of_dice: '\btir(a|are|o|i)\b|\bdad[oi]\b'
"7:45": 7:45 (le otto meno un quarto)
like_rules: {Torna indietro di tre: "move: -3", Salta 2 turni: "miss_turns: 2"}
amounts:
  "ducat: 5": {1: 1 ducato, 3: 3 ducati}
  "x: {name: {fr: gâteau sec}, plural: {fr: gâteaux secs}}": {1: 1 gâteau sec, 3: 3 gâteaux secs}
  "x: {name: {it: pesca}}": {1: 1 pesca, 3: 3 pesche}
