names: [French, français, Francais]
plurals: ['0 1 1.5', '2 17 100']
of_dice: '\b(re)?lanc|\bdés?\b'
"7:45": 7 h 45 (huit heures moins le quart)
like_rules: {Recule de trois cases: "move: -3", Passe 2 tours: "miss_turns: 2"}
amounts:
  "life: 5": {1: 1 vie, 3: 3 vies}
  "x: {name: {en: goose, fr: oie}, plural: geese}": {1: 1 oie, 3: 3 oies}
  "x: {name: {fr: pomme de pin}}": {1: 1 pomme de pin, 3: 3 pommes de pin}
