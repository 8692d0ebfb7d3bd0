credit_own: Створено в boardgen
credit_openmoji: 'Створено в boardgen · Емодзі: OpenMoji (openmoji.org), CC BY-SA 4.0'
credit_short: 'Емодзі: OpenMoji.org, CC BY-SA 4.0'
ruler: '{{ cm }} см{% if not short %} у масштабі 100 %{% endif %}'
tile: Поле, аркуш {{ number }} з {{ count }}
tile_first: Почни з цього аркуша й по черзі приклеюй до нього інші.
tile_glue: Відріж край по крапках. Наклей цей аркуш на попередні зрізом до їхніх стрілок, щоб малюнок збігся.
tile_brief: Ріж по крапках, клей біля стрілок
board: Поле
rules: Правила
tokens: Деталі
cards: Картки
answers: Відповіді
kit: Уся гра
class: Набір для класу
tile_empty: Цей аркуш навмисно порожній.
