name: Ігрове поле
start: СТАРТ
home: ДІМ
players: '{{ least ~ "–" if least != most }}{{ most | count("гравець", "гравці", "гравців") }}'
ages: вік {{ ages }}
laps: '{{ n | count("коло", "кола", "кіл") }}'
goal: перемагає, хто збере {{ amount | case("acc") }}
together: перемагаєте разом
all_topics: перемагає, хто збере {{ "обидва значки" if n == 2 else "всі " ~ n | count("значок", "значки", "значків") }}
legend:
  track_for: '{{ who | cap }}'
  first_throw: Перший кидок
  from_start: На старті
  enter: Вихід
  enter_brief: Рушай зі старту, коли випаде {{ throw }}
  toll: >-
    Коли зустрінеш {{ {"діти": "дитину", "дорослі": "дорослого"}.get(who, "когось із групи «" ~ who ~ "»" if who else
    "когось на перехресті") }}
  landed_on: Коли тебе наздогнали{{ " свої" if tracks }}
  landing_on: Коли наздоганяєш {{ "своїх" if tracks else "когось" }}
  pay_them: заплати зустрічному {{ amount | case("acc") }}
  when_rescued: після порятунку {{ what }}
  then: потім {{ what }}
  rescue_swaps: поміняйся місцями
  passing: '{{ name }}, дорогою'
  sent: На {{ to }}, якщо ти з {{ n }}
  nothing: Нічого не відбувається
  in_a_row: '{{ n }} поспіль: {{ what }}'
  no_effect: Не діє
  no_effect_brief: Клітинка, на яку потрапиш, не діє
  safe: Безпечно
  safe_brief: Тут зустріч нічим не загрожує
  protected: Захист
  protected_brief: Тут не можна ставати на іншого гравця
  badge: візьми значок
  dice: '{{ "Від клітинки " ~ n if n else "Від цієї клітинки" }}'
  dice_brief: '{{ use | cap }}'
  bet: Ставки
  bet_brief: Хто стане на твою ставку, платить тобі {{ amount | case("acc") }}
  bet_fee: '{% if free %}({{ free }} без доплати, далі доплата {{ amount }}){% else %}(доплата {{ amount }}){% endif %}'
  by_choice: 'На {{ fork }} можна звернути: {{ n | count("крок", "кроки", "кроків") }} до {{ to }}'
  by_landing: 'Станеш на {{ fork }}, мусиш звернути: {{ n | count("крок", "кроки", "кроків") }} до {{ to }}'
  color: Колір
  color_brief: Іди на найближчу клітинку цього кольору
  colors: '{{ "Подвійний колір" if n == 2 else "Колір кілька разів" }}'
  colors_brief: >-
    {{ "Іди на другу клітинку цього кольору" if n == 2 else "Іди до цього кольору стільки разів, скільки його показано"
    }}
  picture: Малюнок
  picture_brief: Іди до цього малюнка, навіть назад
  rival: Суперник
  rival_brief: Робить крок, а ти стоїш
  head_start: Фора
  head_start_brief: >-
    Звідси {{ "починають" if seats | length + (1 if youngest else 0) > 1 else "починає" }} {{ ["наймолодший" if
    youngest, (seats | length | plural("гравець", "гравці")) ~ " " ~ (seats | all) if seats] | select | all }}
  marked: позначку
  by_choice_unnumbered: На роздоріжжі можна звернути
  by_landing_unnumbered: Станеш на роздоріжжя, мусиш звернути
  offer: За бажанням
  offer_brief: Хочеш — бери, хочеш — ні
  more: І не тільки
  more_brief: Див. правила
places:
  jokers: Джокери
  pot: Скарбничка
  questions: Запитання
