names: [Spanish, español, es-419]
plurals: ['1', '0 2 21 101 1.5']
of_dice: '\btirar?\b|\bdados?\b'
"7:45": 7:45 (las ocho menos cuarto)
like_rules: {Retrocede 3 casillas: "move: -3", Pierdes dos turnos: "miss_turns: 2"}
amounts:
  "heart: 5": {1: 1 corazón, 3: 3 corazones}
  "x: {name: {es: botón}}": {1: 1 botón, 3: 3 botones}
