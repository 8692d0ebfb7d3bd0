# Model-written.
language: fr
texts:
  adults: adultes
  adult: adulte
  children: enfants
  child: enfant
  Bank: Banque
  Crossing: Croisement
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Adultes et enfants sur deux pistes qui se croisent, avec jokers, péages et mises.
  Ducats: Les ducats
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Les grands prennent la grand-route, les enfants connaissent les sentiers. Qui remplira sa bourse en premier ?
  The board is our own. We also chose the die and the number of players.:
    Le plateau est notre création. Nous avons aussi choisi le dé et le nombre de joueurs.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    Le plus jeune commence ; la case 1 et la banque sont des refuges. Repasser la banque en reculant ne rapporte rien.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    La victoire est immédiate, même hors de son tour. La réserve ne s’épuise pas, et on ne paie que ce qu’on a.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    Un joker s’ajoute au dé, un seul par lancer. Un croisement n’en donne un que s’il est libre.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Le péage se paie une fois, quel que soit le dernier arrivé. Seuls les enfants retournent case 1 ; leurs relances se cumulent.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Les enfants ne paient jamais sur une mise, sinon les adultes gagneraient presque toujours. Une mise payée reste en place.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    Les deux pistes sont des boucles, jouées avec un dé. La valeur des jokers et l’ordre des actions sont aussi nos choix.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Les mises vont sur les cases ordinaires et ne comptent pas pour gagner. On mise quand on atteint ou dépasse la banque.
