money: monet[ae]|fiches?
numbers: [un|uno|una, due, tre, quattro, cinque, sei]
rules:
  start: torna al(la)? (via|partenza|inizio)
  go_to: (vai|torna) al(la casella)? N
  back: indietro di N
  forward: avanza (di )?N
  miss_turns: (salta|fermo) N (turn|gir)[oi]
  roll_again: tira (ancora|di nuovo)
  pay: ^paga N
  gain: ^ricevi N
