names: [English, en-GB]
# Numbers for each form of a noun, in the order of the language's rule, from CLDR's samples.
plurals: ['1', '0 2 21 101 1.5']
# Finds the words for dice and throwing, none of which may be left in a game with a spinner or cards.
of_dice: '\b(throw\w*|threw|dice|die)\b'
# Numbers that a caption may write as a word, or leave to a noun's form.
spelt_out: []
"7:45": 7:45 (quarter to eight)
like_rules: {Go back 3 squares: "move: -3", Miss two turns: "miss_turns: 2"}
amounts:
  "token: 5": {1: 1 token, 3: 3 tokens}
  "coins: 5": {1: 1 coin, 3: 3 coins}
  "cherry: 5": {1: 1 cherry, 3: 3 cherries}
  "peach: 5": {1: 1 peach, 3: 3 peaches}
  "acorns: 5": {1: 1 acorn, 3: 3 acorns}
  "mouse: {plural: mice}": {1: 1 mouse, 3: 3 mice}
