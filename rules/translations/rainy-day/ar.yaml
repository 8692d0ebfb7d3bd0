# Model-written.
language: ar
texts:
  Cloud: الغيمة
  Sunshine: الشمس
  The sun peeps out and chases the cloud away.: تطلّ الشمس فتطرد الغيمة.
  Apple: التفاحة
  One bite, and your little legs run twice as fast.: قضمة واحدة، وتتضاعف سرعة أرجلك الصغيرة.
  Burrow: الجحر
  A game won together, with a colour die and a rain cloud to beat.:
    لعبة نفوز فيها معًا، بنرد ملوّن وغيمة نسابقها.
  Home Before the Rain: إلى البيت قبل المطر
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    كانت القنافذ الصغيرة تلعب في المرج حين أقبلت غيمة رمادية كبيرة. فهل تصل كلها إلى البيت قبل أن تبتلّ؟
