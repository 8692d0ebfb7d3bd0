spinner: os mesmos dados => a mesma roleta
cards: |
  os mesmos dados => o mesmo monte
  jogadas especiais => cartas especiais
  jogada especial => carta especial
sticks: os mesmos dados => os mesmos palitos
