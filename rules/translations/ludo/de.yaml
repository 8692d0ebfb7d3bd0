# Model-written.
language: de
texts:
  Out with a 6 and once round the cross, without being caught.:
    Mit einer 6 heraus und einmal ums Kreuz, ohne dich erwischen zu lassen.
  Ludo: Ludo
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    Der Jahrmarkt ist da! Führe deine vier Freunde einmal um alle Buden, und pass auf, wer hinter dir kommt.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Nach einer 6 würfelst du noch einmal, auch wenn keine Figur ziehen konnte, und beliebig oft hintereinander.
  No square of the ring is safe, not even the one in your own colour.:
    Kein Feld des Rings ist sicher, auch nicht das in deiner Farbe.
