# Model-written.
language: uk
texts:
  Goose: Гуска
  Bridge: Міст
  Inn: Заїзд
  Well: Криниця
  Maze: Лабіринт
  Prison: В’язниця
  Death: Смерть
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    'Давні голландські правила: гуси заступають одне одному шлях, а рятівник сам застрягає.'
  Old Dutch Goose: Голландська гуска
  On the narrow dykes of Holland, no two geese can stand side by side.:
    На вузьких голландських греблях двом гускам не розминутися.
