# Model-written.
language: it
texts:
  adults: adulti
  adult: adulto
  children: bambini
  child: bambino
  Bank: Banca
  Crossing: Incrocio
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Adulti e bambini su due percorsi che si incrociano, con jolly, pedaggi e puntate.
  Ducats: Ducati
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    I grandi prendono la via maestra, i bambini conoscono i sentieri. Chi riempirà per primo la borsa?
  The board is our own. We also chose the die and the number of players.:
    Il tabellone è una nostra creazione. Abbiamo scelto noi anche il dado e il numero di giocatori.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    Inizia il più giovane; la casella 1 e la banca sono sicure. Superare la banca all’indietro non rende nulla.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Si vince subito, anche nel turno altrui. La riserva non si esaurisce, e chi non può pagare dà quel che ha.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    Il jolly si somma al dado, uno per tiro. Un incrocio ne dà uno nuovo solo se è libero.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Il pedaggio si paga una volta sola, non importa chi è arrivato prima. Solo i bambini tornano alla 1, e i loro tiri extra si accumulano.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    I bambini non pagano mai sulle puntate, altrimenti vincerebbero quasi sempre gli adulti. Una puntata pagata resta dov’è.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    I due percorsi sono anelli e si gioca con un dado. Abbiamo scelto noi anche i valori dei jolly e l’ordine delle azioni.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Le puntate vanno su caselle normali e non contano per vincere. Si punta appena raggiunta o superata la banca.
