# Model-written.
language: uk
texts:
  Contrary goose: Уперта гуска
  Goose: Гуска
  A friend lends you her wings.: Подруга позичає тобі крила.
  Bridge: Міст
  A shortcut, and your feet stay dry.: Навпростець, ще й лапки сухі.
  Inn: Заїзд
  A bed costs so much that you must wash the dishes.:
    Ночівля така дорога, що доведеться мити посуд.
  Well: Криниця
  One cool sip, and you feel wide awake.: Один прохолодний ковток, і сну як не було.
  Maze: Лабіринт
  Left, right, left… lost!: Ліворуч, праворуч, ліворуч… і де ж вихід?
  A gentler goose race, with no tokens and no traps.:
    Лагідніші гусячі перегони, без жетонів і пасток.
  Goose Junior: Гусенята
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Гусенята рушили до ставка, та не кожна зустрічна гуска йде в той самий бік.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    На клітинці, куди потрапляєш удруге за один рух, ти лишаєшся. Інакше 5 із клітинки 31 тривало б без кінця.
  All squares after 42 are plain, so the last stretch is a simple race.:
    Усі клітинки після 42 звичайні, тож наприкінці це прості перегони.
