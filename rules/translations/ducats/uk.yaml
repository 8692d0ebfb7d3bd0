# Model-written.
language: uk
texts:
  adults: дорослі
  adult: дорослий
  children: діти
  child: дитина
  Bank: Банк
  Crossing: Перехрестя
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Дорослі й діти на двох доріжках, що перетинаються, з джокерами, митом і ставками.
  Ducats: Дукати
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Дорослі їдуть битим шляхом, а діти знають усі стежки. Хто першим наповнить гаманець?
  The board is our own. We also chose the die and the number of players.:
    Поле придумали ми. Кубик і кількість гравців теж обрали ми.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    Починає наймолодший, а клітинка 1 і банк безпечні. За відступ повз банк нічого не дають.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Перемога настає одразу, навіть під час чужого ходу. Запас не вичерпується, а кому не вистачає, віддає те, що має.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    До числа на кубику додають щонайбільше один джокер. Перехрестя дає новий, лише коли там більше нікого немає.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Мито платять один раз, хай хто прийшов останнім. На клітинку 1 відсилають лише дітей, а їхні додаткові кидки накопичуються.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Діти не платять за ставки, інакше дорослі перемагали б майже завжди. Після виплати ставка лишається на полі.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    Обидві доріжки замкнені, грають одним кубиком. Номінали джокерів і порядок дій у кидку теж наші.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Ставки лежать на звичайних клітинках і не зараховуються для перемоги. Ставлять тоді, коли доходять до банку або минають його.
