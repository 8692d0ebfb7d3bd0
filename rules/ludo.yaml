# Ludo, on the cross of 52 squares. Every family has its own rules for it, and most are a line or two:
# `boardgen new ours.yaml --from ludo`. Translations are model-written.

# ---- How it is played ----

players: 2-4
ages: 5+
who_starts: youngest
dice: 1d6
pieces_each: 4       # after the throw, choose which one moves
length: 57           # each player counts from their own corner: 1-51 round the ring, 52-56 up their lane, and home
finish: exact        # a pawn comes home only by an exact throw

shared:              # the squares that everybody uses
  squares: 1-51
  ring: 52           # so each player leaves out the one square just behind their first
  corners: 4
meet: bump           # landing on an opponent sends it back to its yard. RULING: no square of the ring is safe
blockade: true       # two pawns of one colour on a square: no opponent may land there, or pass

enter_on: 6          # only a 6 brings a pawn out...
from_start:
  6: {go_to: 1}      # ...and puts it on square 1
throws:
  6: {roll_again: 1} # RULING: even if no pawn could move

# ---- How it looks, and what the rule sheet tells ----

seconds: {throw: 5, choice: 1}   # many throws move nothing, and no square has to be looked up
theme: fair
summary:
  en: Out with a 6 and once round the cross, without being caught.
  de: Mit einer 6 heraus und einmal ums Kreuz, ohne dich erwischen zu lassen.
  es: Sal con un 6 y da la vuelta a la cruz sin que te coman.
  fr: Sortir avec un 6, puis faire le tour de la croix sans se faire prendre.
  it: Esci con un 6 e fai il giro della croce senza farti mangiare.
  nl: Met een 6 het bord op en één keer het kruis rond, zonder geslagen te worden.
title: {en: Ludo, de: Ludo, es: Ludo, fr: Ludo, it: Ludo, nl: Ludo}
story:
  en: The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.
  de: Der Jahrmarkt ist da! Führe deine vier Freunde einmal um alle Buden, und pass auf, wer hinter dir kommt.
  es: ¡Ha llegado la feria! Da una vuelta a las casetas con tus cuatro amigos, y ojo con quien viene detrás.
  fr: La fête foraine est là ! Quatre amis font le tour des stands, mais gare à ceux qui arrivent derrière.
  it: È arrivato il luna park! Fai il giro delle giostre con i tuoi quattro amici, e occhio a chi ti segue.
  nl: Het is kermis! Loop met je vier vrienden een rondje langs de kramen, en let op wie er achter je aan komt.

rulings:             # our decisions where families differ. A variant that changes the key drops its ruling
  - about: [throws]
    text:
      en: A 6 earns another throw even if no pawn could move, and however many come in a row.
      de: Nach einer 6 würfelst du noch einmal, auch wenn keine Figur ziehen konnte, und beliebig oft hintereinander.
      es: Un 6 da otra tirada aunque ninguna ficha haya podido moverse, y por muchos que salgan seguidos.
      fr: Un 6 fait rejouer même si aucun pion n’a pu bouger, et autant de fois qu’il sort.
      it: Con un 6 si tira ancora anche se nessuna pedina ha potuto muoversi, e per quanti ne escano di fila.
      nl: Na een 6 gooi je nog eens, ook als er geen pion kon lopen, en hoe vaak je ook 6 gooit.
  - about: [meet, safe, protected]
    text:
      en: No square of the ring is safe, not even the one in your own colour.
      de: Kein Feld der Runde ist sicher, auch nicht das in deiner Farbe.
      es: Ninguna casilla del circuito es segura, ni siquiera la de tu color.
      fr: Aucune case du circuit n’est un refuge, pas même celle de sa couleur.
      it: Nessuna casella del giro è sicura, nemmeno quella del tuo colore.
      nl: Geen enkel vakje van de ronde is veilig, ook niet dat in je eigen kleur.
