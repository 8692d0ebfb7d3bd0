title: Il nostro gioco
name: Il nome del nostro gioco
by: Inventato da
players: Giocatori
aim: Lo scopo
needs: Che cosa serve
setup: Preparazione
turn: Il tuo turno
special: Caselle speciali
end: La fine
hint:
  aim: Che cosa si cerca di fare?
  needs: Pedine, dadi, carte, altro?
  setup: Dove va ogni cosa, e chi comincia?
  turn: Che cosa fai prima, e che cosa dopo?
  special: Disegnate ogni segno e dite che cosa succede.
  end: Chi vince? Serve il tiro esatto?
tally:
  sheet: Questione di fortuna?
  name: Nome
  guess: 'Prima indovina: quale {{ "somma" if dice > 1 else "numero" }} uscirà più spesso?'
  throw: Tira {{ n }} volte{{ " e somma ogni volta i dadi" if dice > 1 }}. Fai un trattino per ogni tiro.
  draw: Colora un quadretto per ogni trattino, dal basso in alto.
  compare: Confronta il tuo grafico con altri. In che cosa si somigliano, e perché?
  face: Numero
  total: Somma
  marks: Trattini
  count: Quante volte
