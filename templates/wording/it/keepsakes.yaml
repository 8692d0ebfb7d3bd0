box: Scatola
lid: Coperchio
tray: Fondo
envelope: Busta
certificate: Diploma
contents: Contenuto
inside: "Interno: {{ sides }} mm"
paper: Meglio stampare su cartoncino.
date: Data
signed: Firma
how:
  fold: Piega all’indietro lungo le linee tratteggiate, con la stampa all’esterno.
  walls: Incolla le quattro linguette all’interno dei lati corti.
  close: Lascia asciugare la colla e metti il coperchio sul fondo.
  everything: Piega in quattro il tabellone e le regole. Mettili dentro per primi, con i pezzi sopra.
  pieces: Metti dentro i pezzi. Il tabellone e le regole restano fuori.
  slit: Ritaglia lungo le linee continue, compresa la fessura sul retro.
  back: Incolla il fondo e il retro sulle quattro linguette.
  tuck: Riempi la busta e infila la punta del lembo nella fessura.
awarded: Conferito a
winner:
  for: per aver vinto a
  cheer: Che bella partita!
team:
  for: per aver vinto in squadra a
  cheer: Che squadra!
