sentence: '{{ who ~ " " ~ what if who else what | cap }}'
player: Гравець {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  'on': на клітинці {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: на клітинку {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: клітинку {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  'on': на старті
  to: на старт
missed: пропускає хід {{ place }}.
held: досі в пастці {{ place }}.
laid_joker: грає джокер номіналом {{ n }}.
threw: викидає {{ throw }}{{ ", разом " ~ total if total }}.
stayed:
  held: досі в пастці {{ place }}.
  enter: потребує іншого числа, щоб рушити зі старту.
  overshoot: має забагато й лишається {{ place }}.
  blocked: натрапляє на зайняту клітинку й лишається {{ place }}.
  zero: лишається {{ place }}.
  once: за цей рух тут уже вдруге, тож лишається {{ place }}.
  no_leader: не має попереду нікого для обміну.
  own: не може стати на власну фішку й лишається {{ place }}.
  protected: не може стати на захищену фішку й лишається {{ place }}.
  blockade: натрапляє на блокаду й лишається {{ place }}.
  no_move: не може походити жодною фішкою.
walked:
  forward: проходить {{ n }} уперед, {{ to }}.
  back: відступає на {{ n }}, {{ to }}.
  bounced: має забагато і відлічує назад, {{ to }}.
  stopped: іде {{ to }}, де зупиняються всі.
jumped: '{{ {"on": "переходить", "back": "повертається", "to": "переходить одразу"}[way] }} {{ to }}.'
passed: дорогою минає {{ place }}.
answered: '{{ "відповідає правильно" if right else "помиляється" }}.'
drew: бере картку «{{ deck | cap }}»{{ " (" ~ text ~ ")" if text }}.
took: бере {{ amount | case("acc") }} {{ "зі скарбнички" if pot else "із запасу" if supply else "з банку" }}.
paid: >-
  платить {{ amount | case("acc") }} {{ "(отримує " ~ other ~ ")" if other else "у скарбничку" if pot else "у запас" if
  supply else "у банк" }}{{ ", бо більше не має" if short }}.
cannot_pay: не має чим заплатити.
got_joker: бере джокер номіналом {{ n }}.
must_miss: мусить пропустити {{ "хід" if n == 1 else n | count("хід", "ходи", "ходів") }}.
earned_throws: >-
  отримує {{ "додатковий кидок" if n == 1 else n | count("додатковий кидок", "додаткові кидки", "додаткових кидків") }}.
caught: застрягає.
freed:
  rescue: дочікується порятунку.
  throw: звільняється.
  turns: закінчує чекати і звільняється.
met: 'має сусідів: {{ others | all }}.'
put: '{{ "міняється місцями й переходить" if swap else "мусить перейти" }} {{ to }}.'
bet:
  laid: ставить на клітинку {{ n }}.
  home: забирає ставку з клітинки {{ n }}.
  hit: стає на клітинку, де має ставку {{ other }}.
lapped: завершує коло {{ n }}.
won: перемагає!
replaced:
  first_throw: Особливий перший кидок!
  from_start: Особливий кидок зі старту!
  in_a_row: Забагато разів поспіль!
stalemate:
  release: Застрягли всі, тож усі звільняються.
  draw: Застрягли всі, тож гра закінчується внічию.
  wait: Застрягли всі, і ніхто вже не зрушить.
endless: 'Цей рух ніколи не закінчиться: він знову й знову повертає на {{ numbers | numbers }}.'
picked: '{{ "обирає" if choice else "мусить узяти" }} фішку {{ place }}.'
turned_off: '{{ place }} {{ "обирає стежку" if choice else "мусить звернути на стежку" }} «{{ name }}».'
straight_on: '{{ place }} вирішує йти прямо.'
offer:
  taken: користується правилом «{{ what }}».
  declined: відмовляється від правила «{{ what }}».
  too_dear: не має чим заплатити за правило «{{ what }}».
tries_again: має ще {{ n | count("спробу", "спроби", "спроб") }}.
came_home: уже має вдома {{ n }} із {{ all }} фішок.
put_pawn: має фішку {{ place }}, яка переходить {{ to }}.
caught_pawn: має фішку в пастці {{ place }}.
freed_pawn: звільняє фішку {{ place }}.
own_numbers: Кожен лічить клітинки від власного старту.
badge: здобуває значок «{{ topic }}».
