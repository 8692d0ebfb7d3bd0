box: Schachtel
lid: Deckel
tray: Unterteil
envelope: Umschlag
certificate: Urkunde
contents: Das ist drin
inside: "Innen: {{ sides }} mm"
paper: Am besten auf dünnen Karton drucken.
date: Datum
signed: Unterschrift
how:
  fold: Falte an den gestrichelten Linien nach hinten, sodass der Druck außen liegt.
  walls: Klebe die vier Laschen innen an die kurzen Wände.
  close: Lass den Kleber trocknen und setze den Deckel auf das Unterteil.
  everything: Falte Spielplan und Regeln zweimal in der Mitte. Lege sie zuerst hinein, das Spielmaterial obendrauf.
  pieces: Lege das Spielmaterial hinein. Spielplan und Regeln bleiben draußen.
  slit: Schneide an den durchgezogenen Linien, auch den Schlitz in der Rückseite.
  back: Klebe Boden und Rückseite auf die vier Laschen.
  tuck: Fülle den Umschlag und stecke die Zunge der Klappe in den Schlitz.
awarded: Feierlich verliehen an
winner:
  for: für den Sieg bei
  cheer: Gut gespielt!
team:
  for: für den gemeinsamen Sieg bei
  cheer: Was für ein Team!
