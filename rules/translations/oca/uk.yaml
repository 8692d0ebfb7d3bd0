# Model-written.
language: uk
texts:
  Goose: Гуска
  Bridge: Міст
  Inn: Заїзд
  Dice: Кубики
  Well: Криниця
  Maze: Лабіринт
  Prison: В’язниця
  Skull: Череп
  The Spanish game, where you fly from goose to goose and throw again.:
    'Іспанська гра: летиш від гуски до гуски й кидаєш знову.'
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    В Іспанії кожен, хто летить від гуски до гуски, вигукує примовку.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Іспанські родини по-різному грають із кубиками, заїздом, криницею, лабіринтом і в’язницею. Це поширені варіанти.
