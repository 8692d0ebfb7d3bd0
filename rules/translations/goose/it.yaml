# Model-written.
language: it
texts:
  Goose: Oca
  A friend lends you her wings.: Un’amica ti presta le sue ali.
  Bridge: Ponte
  Over the river and in for a splash!: Oltre il fiume, a fare un tuffo!
  Inn: Locanda
  Tired feet need a soft bed.: Zampe stanche, letto morbido.
  Well: Pozzo
  You leaned over too far.: Un passo di troppo, e giù!
  Maze: Labirinto
  Left, right, left… lost!: Destra, sinistra… dov’è l’uscita?
  Prison: Prigione
  Caught in the farmer’s lettuces!: Chi ha mangiato la lattuga del contadino?
  Deep sleep: Sonno
  Was it all just a dream?: Era tutto un sogno?
  The classic race, with tokens, a well and a prison.:
    La corsa classica, con i gettoni, un pozzo e una prigione.
  The Game of the Goose: Il gioco dell’oca
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Il sole cala e lo stagno è lontano. Quale oca tornerà a casa per prima?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Chi arriva su un’oca retrocedendo continua a retrocedere, altrimenti non lascerebbe più la casella 59.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    I tiri d’apertura valgono ogni volta che sei alla partenza, altrimenti dopo la 58 vinceresti subito con un 9.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Se tutti sono bloccati, tutti tornano liberi, altrimenti una partita a due potrebbe non finire mai.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Paga chi viene liberato. Si paga alla banca, e chi non ha più nulla non deve nulla.
