# Model-written.
language: de
texts:
  Goose: Gans
  A friend lends you her wings.: Eine Freundin leiht dir ihre Flügel.
  Bridge: Brücke
  Over the river and in for a splash!: Über den Fluss und platsch, hinein!
  Inn: Gasthaus
  Tired feet need a soft bed.: Müde Füße brauchen ein weiches Bett.
  Well: Brunnen
  You leaned over too far.: Du hast dich zu weit vorgebeugt.
  Maze: Irrgarten
  Left, right, left… lost!: Links, rechts, links … verirrt!
  Prison: Gefängnis
  Caught in the farmer’s lettuces!: Im Salatbeet des Bauern erwischt!
  Deep sleep: Tiefschlaf
  Was it all just a dream?: War alles nur ein Traum?
  The classic race, with tokens, a well and a prison.:
    Das klassische Rennen, mit Chips, Brunnen und Gefängnis.
  The Game of the Goose: Das Gänsespiel
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Die Sonne steht tief, und der Teich ist weit. Wessen Gans watschelt zuerst nach Hause?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Wer rückwärts auf eine Gans kommt, zieht rückwärts weiter, sonst ließe Feld 59 niemanden los.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    Die besonderen Würfe gelten jedes Mal am Start, sonst gewänne eine 9 nach Feld 58 sofort.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Sitzen alle fest, kommen alle frei. Sonst könnte ein Spiel zu zweit für immer stocken.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Wer befreit wird, zahlt. Bezahlt wird an die Bank; wer nichts mehr hat, zahlt nichts.
