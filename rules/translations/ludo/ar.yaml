# Model-written.
language: ar
texts:
  Out with a 6 and once round the cross, without being caught.:
    اخرج بالعدد 6، ودُر حول اللوحة دون أن يمسك بك أحد.
  Ludo: لودو
  The fair has come to town! Take your four friends once round the stalls, and mind who is coming up behind you.:
    وصل المهرجان إلى المدينة! طُف بأصدقائك الأربعة حول الأكشاك، واحذر من يأتي خلفك.
  A 6 earns another throw even if no pawn could move, and however many come in a row.:
    العدد 6 يمنحك رمية أخرى ولو لم يتحرّك أي بيدق، ومهما تكرّر.
  No square of the ring is safe, not even the one in your own colour.:
    لا خانة آمنة في الحلقة، ولا حتى الملوّنة بلونك.
