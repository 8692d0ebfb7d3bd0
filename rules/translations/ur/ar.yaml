# Model-written.
language: ar
texts:
  Rosette: الزهرة
  The flower of the goddess Inanna brings luck.: زهرة الإلهة إنانا تجلب الحظ.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    سباق لاثنين من سومر القديمة، وصراع على الممر الأوسط.
  The Royal Game of Ur: لعبة أور الملكية
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    قبل نحو 4500 سنة، أخذ ملوك أور وملكاتها هذه اللعبة معهم إلى قبورهم. والآن جاء دورك.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    لم يُعثر على قواعد مع أقدم الألواح. والطريق والرميات هنا وفق تصوّر إرفينغ فينكل.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    الزهرة الوسطى لا تتسع إلا لبيدق واحد. وما دام خصمك عليها، فلا يمكنك الوقوف فيها.
