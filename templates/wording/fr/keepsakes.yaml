box: Boîte
lid: Couvercle
tray: Fond
envelope: Pochette
certificate: Diplôme
contents: Contenu
inside: "Intérieur : {{ sides }} mm"
paper: À imprimer de préférence sur du carton fin.
date: Date
signed: Signature
how:
  fold: Plie vers l’arrière le long des tirets, la face imprimée à l’extérieur.
  walls: Colle les quatre languettes à l’intérieur des petits côtés.
  close: Laisse sécher la colle, puis pose le couvercle sur le fond.
  everything: Plie le plateau et les règles en quatre. Range-les d’abord, puis les pièces par-dessus.
  pieces: Range les pièces dedans. Le plateau et les règles restent à part.
  slit: Découpe le long des traits pleins, sans oublier la fente du dos.
  back: Colle le dessous et le dos sur les quatre languettes.
  tuck: Remplis la pochette, puis glisse la pointe du rabat dans la fente.
awarded: Décerné à
winner:
  for: pour sa victoire dans
  cheer: Bien joué !
team:
  for: pour leur victoire en équipe dans
  cheer: Quelle équipe !
