# Model-written.
language: fr
texts:
  Goose: Oie
  A friend lends you her wings.: Une amie te prête ses ailes.
  Bridge: Pont
  Over the river and in for a splash!: Traverse la rivière, et plouf !
  Inn: Auberge
  Tired feet need a soft bed.: À pattes fatiguées, lit douillet.
  Well: Puits
  You leaned over too far.: Un pas de trop, et patatras !
  Maze: Labyrinthe
  Left, right, left… lost!: À gauche, à droite… où est la sortie ?
  Prison: Prison
  Caught in the farmer’s lettuces!: Qui a mangé les salades du fermier ?
  Deep sleep: Sommeil
  Was it all just a dream?: N’était-ce qu’un rêve ?
  The classic race, with tokens, a well and a prison.:
    La course classique, avec des jetons, un puits et une prison.
  The Game of the Goose: Le jeu de l’oie
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Le soleil baisse et la mare est loin. Quelle oie rentrera la première ?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Qui tombe sur une oie en reculant recule encore, sinon on ne quitterait jamais la case 59.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    Les lancers d’ouverture valent dès qu’on est au départ, sinon un 9 ferait gagner d’un coup après la case 58.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Si tout le monde est coincé, tous sont libérés, sinon une partie à deux pourrait se bloquer.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    C’est la personne délivrée qui paie. On paie à la banque, et qui n’a plus rien ne doit rien.
