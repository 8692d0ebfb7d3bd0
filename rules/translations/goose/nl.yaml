# Model-written.
language: nl
texts:
  Goose: Gans
  A friend lends you her wings.: Een vriendin leent je haar vleugels.
  Bridge: Brug
  Over the river and in for a splash!: De rivier over, en dan lekker badderen!
  Inn: Herberg
  Tired feet need a soft bed.: Vermoeide pootjes willen een zacht bed.
  Well: Put
  You leaned over too far.: Je boog te ver voorover.
  Maze: Doolhof
  Left, right, left… lost!: Links, rechts, links… verdwaald!
  Prison: Gevangenis
  Caught in the farmer’s lettuces!: Betrapt in de sla van de boer!
  Deep sleep: Diepe slaap
  Was it all just a dream?: Was het allemaal een droom?
  The classic race, with tokens, a well and a prison.:
    De klassieke race, met fiches, een put en een gevangenis.
  The Game of the Goose: Ganzenbord
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    De zon staat laag en de vijver is ver. Wiens gans waggelt als eerste naar huis?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Wie achteruit op een gans komt, gaat verder achteruit, anders kom je nooit van vakje 59 af.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    De openingsworpen gelden telkens als je op start staat, anders win je na vakje 58 meteen met een 9.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Zit iedereen vast, dan komt iedereen vrij. Anders kan een spel met twee voorgoed vastlopen.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Wie bevrijd wordt, betaalt. Je betaalt aan de bank; wie niets meer heeft, betaalt niets.
