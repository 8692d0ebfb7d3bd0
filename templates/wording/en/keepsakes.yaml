box: Box
lid: Lid
tray: Tray
envelope: Envelope
certificate: Certificate
contents: What is inside
inside: "Inside: {{ sides }} mm"
paper: Best printed on thin card.
date: Date
signed: Signed
how:
  fold: Fold back along the dashed lines, so that the print is outside.
  walls: Glue the four tabs inside the short walls.
  close: Let the glue dry, and put the lid over the tray.
  everything: Fold the board and the rules in half twice. Lay them in first, and the pieces on top.
  pieces: Put the pieces in. The board and the rules stay outside.
  slit: Cut along the solid lines, and cut the slit in the back.
  back: Glue the bottom and the back onto the four tabs.
  tuck: Fill it, and tuck the tongue of the flap into the slit.
awarded: Proudly awarded to
winner:
  for: for winning
  cheer: Well played!
team:
  for: for winning together at
  cheer: What a team!
