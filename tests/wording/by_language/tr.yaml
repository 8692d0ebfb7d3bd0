names: [Turkish, Türkçe, tr-TR]
# A noun stays singular after any number.
plurals: ['0 1 2 21 101 1.5']
of_dice: '\b(zar(ı|lar\w*|la|da)?|at|atış\w*|atıyor\w*|atma\w*)\b'
"7:45": 7.45 (sekize çeyrek var)
like_rules: {Üç kare geri git: "move: -3", İki el bekle: "miss_turns: 2", 12. kareye git: "go_to: 12"}
amounts:
  "coin: 5": {1: 1 madeni para, 3: 3 madeni para}
  "x: {name: {tr: boncuklar}}": {1: 1 boncuk, 3: 3 boncuk}
  "x: {name: {tr: bilye}, plural: {tr: bilyeler}}": {3: 3 bilye}
  "acorn: 5": {1: 1 acorn, 3: 3 acorns}
