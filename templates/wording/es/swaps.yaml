spinner: |
  tira => gira
  tirar => girar
  los mismos dados => la misma ruleta
  cuentan los dados => cuenta la ruleta
  algún dado => alguna ruleta
  todos los dados => todas las ruletas
cards: |
  tira => roba
  tirar => robar
  tirada => carta
  tiradas => cartas
  los mismos dados => del mismo mazo
  cuentan los dados => cuenta la carta
  algún dado => alguna carta
  todos los dados => todas las cartas
sticks: |
  tira => lanza
  tirar => lanzar
  dado => palito
  dados => palitos
