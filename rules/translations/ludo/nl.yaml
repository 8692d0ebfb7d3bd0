# Model-written.
language: nl
texts:
  Out with a 6 and once round the cross, without being caught.:
    Met een 6 het bord op en één keer het kruis rond, zonder geslagen te worden.
  Ludo: Ludo
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    Het is kermis! Loop met je vier vrienden een rondje langs de kramen, en let op wie er achter je aan komt.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    Na een 6 gooi je nog eens, ook als er geen pion kon lopen, en zo vaak als je 6 blijft gooien.
  No square of the ring is safe, not even the one in your own colour.:
    Geen enkel vakje van de ring is veilig, ook niet dat in je eigen kleur.
