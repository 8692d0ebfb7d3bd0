# Model-written.
language: ar
texts:
  Times Table Race: سباق جدول الضرب
  A race with a multiplication in every plain square.: سباق فيه عملية ضرب في كل خانة عادية.
  The bell has rung and the race is on. Who knows their tables best?:
    رنّ الجرس وبدأ السباق. فمن أحفظكم لجدول الضرب؟
  Bicycle: الدرّاجة
  Bright idea: فكرة لامعة
  Banana skin: قشرة موز
