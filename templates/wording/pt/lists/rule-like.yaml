money: moedas?|fichas?|pontos?
numbers: [um|uma, dois|duas, três, quatro, cinco, seis]
rules:
  start: (volte|volta|retorne) (ao|para o|à|para a) (início|começo|saída|partida)(?! d[aeo])
  go_to: (vá|avance|volte|pule|siga) (para a|até a|à) casa N
  back: (volte|recue|retorne) N casas?
  forward: (avance|ande|pule) N casas?
  miss_turns: N (rodadas?|vez|vezes) sem jogar|(perca|passe) a vez
  roll_again: (jogue|lance)( os? dados?)? (de novo|novamente|outra vez)
  pay: ^pague N
  gain: ^(receba|ganhe) N
