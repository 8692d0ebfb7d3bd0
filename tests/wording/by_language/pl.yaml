names: [Polish, polski, pl-PL]
plurals: ["1", 2 4 22 24 102 1002, 0 5 11 12 14 21 100 112 1000, 1.5 2.0]
of_dice: rzu[ctć]|kost[kc]
"7:45": 7:45 (za kwadrans ósma)
like_rules: {Cofasz się o trzy pola: "move: -3", Tracisz 2 kolejki: "miss_turns: 2"}
amounts:
  "token: 5": {1: 1 żeton, 2: 2 żetony, 5: 5 żetonów, 12: 12 żetonów, 22: 22 żetony}
  "x: {name: {pl: szyszka}}": {1: 1 szyszka, 3: 3 szyszki, 5: 5 szyszek}
  "x: {name: {pl: guzik}}": {3: 3 guziki, 5: 5 guzików}
  "x: {name: {pl: pies}, plural: {pl: psy}}": {3: 3 psy, 5: 5 psów}
  "x: {name: {pl: kość}, plural: {pl: kości}}": {3: 3 kości, 5: 5 kości}
  "x: {name: {pl: pszczoła}, plural: {pl: pszczoły, pszczół}}": {3: 3 pszczoły, 5: 5 pszczół}
