# Model-written.
language: uk
texts:
  The Quiz Trail: Стежка запитань
  A race through the woods, where right answers take you further.:
    Перегони лісом, де правильні відповіді ведуть уперед.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    Лісову стежку стережуть сови й лиси, а вони страх як люблять розпитувати.
  Owl: Сова
  Fox: Лис
  Wrong turning: Хибний поворот
  How many legs does a spider have?: Скільки ніг у павука?
  Which planet is closest to the Sun?: Яка планета найближча до Сонця?
  Mercury: Меркурій
  Which is the largest ocean?: Який океан найбільший?
  The Pacific: Тихий
  How many minutes are there in an hour and a half?: Півтори години — це скільки хвилин?
  What colour do you get by mixing blue and yellow paint?:
    Який колір вийде, якщо змішати синю й жовту фарби?
  Green: Зелений
  What hatches from a frog’s egg?: Хто вилуплюється з жаб’ячої ікринки?
  A tadpole: Пуголовок
  In which country are the pyramids of Giza?: У якій країні стоять піраміди Гізи?
  Egypt: У Єгипті
  How many edges does a cube have?: Скільки ребер у куба?
  Which organ pumps blood round your body?: Який орган перекачує кров у твоєму тілі?
  The heart: Серце
  At how many degrees Celsius does water freeze?: За скількох градусів Цельсія замерзає вода?
  0 °C: 0 °C
  Which is the tallest animal alive today?: Яка із сучасних тварин найвища?
  The giraffe: Жирафа
  What is the capital of Japan?: Як називається столиця Японії?
  Tokyo: Токіо
  How many days are there in a leap year?: Скільки днів у високосному році?
  How many strings does a violin have?: Скільки струн у скрипки?
  What does a camel store in its humps?: Що верблюд запасає в горбах?
  Fat: Жир
  Which is the largest planet in our solar system?: Яка планета Сонячної системи найбільша?
  Jupiter: Юпітер
  Which country has the kangaroo as its symbol?: Символом якої країни є кенгуру?
  Australia: Австралії
  How many grams are there in half a kilogram?: Скільки грамів у половині кілограма?
  What sweet juice do bees collect from flowers?: Який солодкий сік бджоли збирають із квітів?
  Nectar: Нектар
  Who painted the Mona Lisa?: Хто намалював «Мону Лізу»?
  Leonardo da Vinci: Леонардо да Вінчі
  Does the sun rise in the east or in the west?: З якого боку горизонту вранці з’являється сонце?
  In the east: Зі сходу
  Is a dolphin a fish or a mammal?: Дельфін — це риба чи ссавець?
  A mammal: Ссавець
  Which number is X in Roman numerals?: Яке число позначає римська цифра X?
  Which mountain is the highest above sea level?: Яка гора найвища над рівнем моря?
  Mount Everest: Еверест
  Which gas in the air do our bodies need to breathe?:
    Який газ із повітря потрібен нам для дихання?
  Oxygen: Кисень
  How many players does a soccer team have on the pitch?:
    Скільки гравців футбольної команди виходить на поле?
  Which plant do giant pandas mostly eat?: Яку рослину здебільшого їдять великі панди?
  Bamboo: Бамбук
  How long does the Earth take to go once round the Sun?:
    За який час Земля робить один оберт навколо Сонця?
  A year: За рік
  On which continent is the Sahara?: На якому материку лежить Сахара?
  Africa: В Африці
  How many degrees are there in a right angle?: Скільки градусів має прямий кут?
  What does a caterpillar turn into?: На кого перетворюється гусінь?
  A butterfly or a moth: На метелика
  'Which does a magnet attract: wood, iron or glass?':
    'Що притягне магніт: дерево, залізо чи скло?'
  Iron: Залізо
  What do we call the melted rock that flows from a volcano?:
    Як називають розплавлену породу, що тече з вулкана?
  Lava: Лава
  How many years are there in three centuries?: Скільки років у трьох століттях?
  What do fish breathe with?: Чим дихають риби?
  Gills: Зябрами
  Who was the first person to walk on the Moon?: Хто першим ступив на Місяць?
