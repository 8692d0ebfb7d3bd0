name: الاحتمالات
playable: هذه اللعبة قابلة للعب.
unplayable: 'هذه اللعبة غير قابلة للعب بحالها: يبيّن السببَ الأمرُ «boardgen check».'
minutes: '{{ n }} د'
map:
  title: أين تقف البيادق؟
  note: كم مرة تنتهي الحركة في كل خانة ({{ table }})
  never: أبدًا
  most: '{{ n | decimal(1) }} مرة في اللعبة'
lengths:
  title: كم تدوم؟
  note: عدد الأدوار لا يتجاوز {{ median }} في نصف الألعاب، و{{ most }} في تسع من كل عشر
  endless: لا تنتهي أي لعبة
  axis: مجموع الأدوار ({{ table }}){{ "، والمتقطع للعبة الأصلية" if base }}
seats:
  by_seat: بحسب ترتيب اللعب، بدءًا بالأول.
  by_track: بحسب المسار.
  title: من يفوز؟
  exact: هذه الاحتمالات دقيقة.
  sampled: '{{ "* " if exact }}تقدير من عيّنة، بهامش {{ margin | decimal(1) }} نقطة.'
  share: '{{ share | percent(1 if fine else 0) }}'
  together: الجميع أو لا أحد.
  shared: قد يفوز أكثر من لاعب.
  lost: خسارة
  draw: تعادل
  endless: لا تنتهي
changes:
  title: مقارنة مع «{{ base }}»
  note: الأصل ← هذه النسخة
  time: مدة اللعب
  turns: الأدوار (الوسيط)
  first: فوز اللاعب الأول
  all: فوز الجميع
  undecided: لا فائز
feel:
  title: أجواء اللعب
  note: '{{ table }}{{ " (الأصل ← هذه النسخة)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: مرات تغيّر المتصدّر في اللعبة
  comeback: ألعاب يفوز بها من كان الأخير في منتصفها
  waiting: أدوار تمضي في الانتظار
  long_wait: ألعاب ينتظر فيها لاعب خمسة أدوار متتالية
