# Model-written.
language: ar
texts:
  Goose: الإوزّة
  Bridge: الجسر
  Inn: الخان
  Well: البئر
  Maze: المتاهة
  Prison: السجن
  Death: الموت
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    'القواعد الهولندية القديمة: الإوزّات تسدّ الطريق، والمنقذ يعلق.'
  Old Dutch Goose: الإوزّة الهولندية
  On the narrow dykes of Holland, no two geese can stand side by side.:
    على سدود هولندا الضيقة، لا مكان لإوزّتين جنبًا إلى جنب.
