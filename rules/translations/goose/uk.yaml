# Model-written.
language: uk
texts:
  Goose: Гуска
  A friend lends you her wings.: Подруга позичає тобі крила.
  Bridge: Міст
  Over the river and in for a splash!: Через річку й шубовсть у воду!
  Inn: Заїзд
  Tired feet need a soft bed.: Утомленим лапкам потрібна м’яка постіль.
  Well: Криниця
  You leaned over too far.: Не треба було так нахилятися.
  Maze: Лабіринт
  Left, right, left… lost!: Ліворуч, праворуч, ліворуч… і де ж вихід?
  Prison: В’язниця
  Caught in the farmer’s lettuces!: Господар упіймав тебе на грядці із салатом!
  Deep sleep: Міцний сон
  Was it all just a dream?: Невже все це наснилося?
  The classic race, with tokens, a well and a prison.:
    Класичні перегони з жетонами, криницею та в’язницею.
  The Game of the Goose: Гусячі перегони
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Сонце вже низько, а до ставка далеко. Чия гуска першою причалапає додому?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Хто стає на гуску, ідучи назад, іде назад і далі. Інакше клітинка 59 нікого б не відпустила.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    Початкові кидки діють на старті завжди. Інакше 9 після клітинки 58 одразу давало б перемогу.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Коли застрягли всі, усі звільняються. Інакше гра вдвох могла б зупинитися назавжди.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    За порятунок платить урятований. Платять завжди в банк, а хто не має жетонів, нічого не винен.
