name: Шанси
playable: У цю гру можна грати.
unplayable: 'У цю гру в такому вигляді грати не можна: причину покаже «boardgen check».'
minutes: '{{ n }} хв'
map:
  title: Де зупиняються фішки
  note: Як часто рух закінчується на кожній клітинці ({{ table }})
  never: ніколи
  most: '{{ n | decimal(1) }} раза за гру'
lengths:
  title: Скільки триває гра
  note: Половина партій закінчується за {{ median | count("хід", "ходи", "ходів") }}, дев’ять із десяти за {{ most }}
  endless: Жодна партія не закінчується
  axis: 'Загальна кількість ходів ({{ table }}){{ "; пунктир: оригінал" if base }}'
seats:
  by_seat: За чергою, від того, хто починає.
  by_track: За доріжками.
  title: Хто перемагає
  exact: Це точні значення.
  sampled: '{{ "* " if exact }}За вибіркою, з точністю до {{ margin | decimal(1) }} пункту.'
  share: '{{ share | percent(1 if fine else 0) }}'
  together: Усі або ніхто.
  shared: Переможців може бути кілька.
  lost: поразка
  draw: нічия
  endless: без кінця
changes:
  title: Порівняно з грою «{{ base }}»
  note: Оригінал → цей варіант
  time: Тривалість гри
  turns: Ходи (медіана)
  first: Перемагає перший
  all: Перемагають усі
  undecided: Без переможця
feel:
  title: Як грається
  note: '{{ table }}{{ " (оригінал → цей варіант)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Зміни лідера за партію
  comeback: Партії, які виграє останній на півдорозі
  waiting: Ходи, витрачені на чекання
  long_wait: Партії, де хтось чекає п’ять ходів поспіль
