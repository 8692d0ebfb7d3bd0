names: [German, deutsch, de_AT]
plurals: ['1', '0 2 21 101 1.5']
of_dice: 'würf|wurf\b|würfe\b'
"7:45": 7:45 Uhr (Viertel vor acht)
like_rules: {Drei Felder zurück: "move: -3", 2 Runden aussetzen: "miss_turns: 2"}
amounts:
  "coin: 5": {1: 1 Münze, 3: 3 Münzen}
  "acorn: 5": {1: 1 acorn, 3: 3 acorns}
  "x: {name: {en: pearl, de: Perle}}": {1: 1 Perle, 3: 3 Perlen}
  "x: {name: {en: goose, de: Feder}, plural: {en: geese, de: Federn}}": {1: 1 Feder, 3: 3 Federn}
