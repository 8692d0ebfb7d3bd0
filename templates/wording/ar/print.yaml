credit_own: صُنعت باستخدام boardgen
credit_openmoji: صُنعت باستخدام boardgen · الرموز من OpenMoji (openmoji.org), CC BY-SA 4.0
credit_short: 'الرموز: OpenMoji.org, CC BY-SA 4.0'
ruler: '{{ cm }} سم{% if not short %} عند الطباعة بالحجم الفعلي{% endif %}'
tile: لوحة اللعب، الورقة {{ number }} من {{ count }}
tile_first: ابدأ بهذه الورقة، وألصق عليها البقية بالترتيب.
tile_glue: >-
  قصّ الهامش على الخط المنقّط. ألصق هذه الورقة على ما قبلها، بحيث تقع الحافة المقصوصة عند الأسهم وتتطابق الصورة.
tile_brief: قصّ عند النقاط، وألصق عند الأسهم
board: لوحة اللعب
rules: القواعد
tokens: القطع
cards: البطاقات
answers: الإجابات
kit: اللعبة كاملة
class: حزمة الصف
tile_empty: تُركت هذه الورقة فارغة عمدًا.
