money: monedas?|fichas?
numbers: [un|uno|una, dos, tres, cuatro, cinco, seis]
rules:
  start: vuelve a(l| la) (inicio|salida|principio)
  go_to: (ve|vuelve|avanza) a la (casilla )?N
  back: retrocede N
  forward: avanza N
  miss_turns: pierdes? N turnos?
  roll_again: tira otra vez|vuelve a tirar
  pay: ^paga N
  gain: ^cobra N
