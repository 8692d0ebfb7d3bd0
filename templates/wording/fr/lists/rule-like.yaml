money: jetons?|pièces?
numbers: [un|une, deux, trois, quatre, cinq, six]
rules:
  start: retour(ne)? (à la case|au) départ
  go_to: (va|retourne|avance) (à|en) (la )?case N
  back: reculez? (de |d')N
  forward: avancez? (de |d')N
  miss_turns: passez? (N|ton|votre) tours?
  roll_again: rejouez?|relancez?
  pay: ^paie N
  gain: ^reçois N
