# Model-written.
language: uk
texts:
  Times Table Race: Перегони з множенням
  A race with a multiplication in every plain square.:
    Перегони з прикладом на множення в кожній звичайній клітинці.
  The bell has rung and the race is on. Who knows their tables best?:
    Дзвоник пролунав, перегони почалися. Хто найкраще знає таблицю множення?
  Bicycle: Велосипед
  Bright idea: Еврика!
  Banana skin: Бананова шкірка
