# Model-written.
language: pt
texts:
  adults: adultos
  adult: adulto
  children: crianças
  child: criança
  Bank: Banco
  Crossing: Cruzamento
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Adultos e crianças em duas trilhas que se cruzam, com curingas, pedágios e apostas.
  Ducats: Ducados
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Os adultos vão pela estrada real, e as crianças conhecem as veredas. Quem vai encher a bolsa primeiro?
  The board is our own. We also chose the die and the number of players.:
    O tabuleiro é criação nossa. Também escolhemos o dado e o número de jogadores.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    O mais novo começa, e a casa 1 e o banco são seguros. Quem é mandado para trás e passa pelo banco não recebe nada.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    A vitória vale na hora, mesmo na vez de outro. A reserva nunca acaba, e quem não tem o bastante paga o que tem.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    O curinga se soma ao dado, um por jogada. O cruzamento só dá um novo se não houver mais ninguém ali.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    O pedágio é pago uma vez, não importa quem chegou por último. Só as crianças são mandadas para a casa 1, e suas jogadas extras se acumulam.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    As crianças nunca pagam apostas, senão os adultos venceriam quase sempre. Depois de paga, a aposta continua no tabuleiro.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    As duas trilhas são circulares e usam um só dado. Os valores dos curingas e a ordem dentro da jogada também são escolha nossa.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    As apostas ficam em casas normais e não contam para a vitória. Aposta-se na jogada em que se chega ao banco ou se passa por ele.
