money: münzen?
numbers: [ein|eine|einen|einmal, zwei|zweimal, drei, vier, fünf, sechs]
rules:
  start: (zurück )?zum (start|anfang)
  go_to: (gehe?|zurück|vor) (auf|zu|bis) (feld )?N
  back: N (felder|feld) zurück
  forward: N (felder|feld) vor
  miss_turns: (N (mal|runden?) )?aussetzen
  roll_again: noch ?(ein)?mal würfeln|würfle noch ?(ein)?mal
  pay: ^zahle N
  gain: ^erhalte N
