# Model-written.
language: de
texts:
  Goose: Gans
  Bridge: Brücke
  Inn: Gasthaus
  Dice: Würfel
  Well: Brunnen
  Maze: Irrgarten
  Prison: Gefängnis
  Skull: Totenkopf
  The Spanish game, where you fly from goose to goose and throw again.:
    Das spanische Spiel, bei dem du von Gans zu Gans fliegst und noch einmal würfelst.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    In Spanien rufen alle den Reim, wenn sie von Gans zu Gans fliegen.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Bei Würfeln, Gasthaus, Brunnen, Irrgarten und Gefängnis spielt jede Familie anders. Dies sind übliche Regeln.
