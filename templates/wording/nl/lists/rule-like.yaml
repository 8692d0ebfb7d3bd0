money: munt(en)?
numbers: [een|één, twee, drie, vier, vijf, zes]
rules:
  start: terug naar (de |het )?(start|begin)
  go_to: (ga|terug) naar (vakje )?N
  back: N (vakjes?|plaatsen|stappen) terug
  forward: N (vakjes?|plaatsen|stappen) vooruit
  miss_turns: (N )?beurt(en)? overslaan|sla N beurt(en)? over
  roll_again: gooi (nog eens|nog een keer|opnieuw)
  pay: ^betaal N
  gain: ^ontvang N
