box: Doos
lid: Deksel
tray: Bodem
envelope: Envelop
certificate: Oorkonde
contents: Dit zit erin
inside: "Binnenmaat: {{ sides }} mm"
paper: Print dit het liefst op dun karton.
date: Datum
signed: Handtekening
how:
  fold: Vouw langs de streepjeslijnen naar achteren, met de opdruk aan de buitenkant.
  walls: Plak de vier plakranden aan de binnenkant van de korte wanden.
  close: Laat de lijm drogen en zet het deksel op de bodem.
  everything: Vouw het bord en de regels twee keer dubbel. Leg die er eerst in, met de stukken erop.
  pieces: Doe de stukken erin. Het bord en de regels blijven erbuiten.
  slit: Knip langs de doorgetrokken lijnen, ook de gleuf in de achterkant.
  back: Plak de onderkant en de achterkant op de vier plakranden.
  tuck: Vul de envelop en steek het lipje van de klep in de gleuf.
awarded: Met trots uitgereikt aan
winner:
  for: voor het winnen van
  cheer: Goed gespeeld!
team:
  for: voor het samen winnen van
  cheer: Wat een team!
