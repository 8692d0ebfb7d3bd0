# Model-written.
language: ar
texts:
  The Quiz Trail: درب الأسئلة
  A race through the woods, where right answers take you further.:
    سباق في الغابة، تتقدّم فيه بالإجابات الصحيحة.
  Owls and foxes guard the trail through the woods, and they love asking questions.:
    البوم والثعالب تحرس درب الغابة، وهي تعشق طرح الأسئلة.
  Owl: البومة
  Fox: الثعلب
  Wrong turning: منعطف خاطئ
  How many legs does a spider have?: كم عدد أرجل العنكبوت؟
  Which planet is closest to the Sun?: ما أقرب الكواكب إلى الشمس؟
  Mercury: عطارد
  Which is the largest ocean?: ما أكبر المحيطات؟
  The Pacific: المحيط الهادئ
  How many minutes are there in an hour and a half?: كم دقيقة في ساعة ونصف؟
  What colour do you get by mixing blue and yellow paint?:
    ما اللون الناتج عن مزج الطلاء الأزرق بالأصفر؟
  Green: الأخضر
  What hatches from a frog’s egg?: ماذا يخرج من بيضة الضفدع؟
  A tadpole: الشرغوف (أبو ذنيبة)
  In which country are the pyramids of Giza?: في أي بلد تقع أهرامات الجيزة؟
  Egypt: مصر
  How many edges does a cube have?: كم حافة للمكعب؟
  Which organ pumps blood round your body?: ما العضو الذي يضخ الدم في جسمك؟
  The heart: القلب
  At how many degrees Celsius does water freeze?: عند أي درجة مئوية يتجمّد الماء؟
  0 °C: عند الصفر
  Which is the tallest animal alive today?: ما أطول الحيوانات قامةً اليوم؟
  The giraffe: الزرافة
  What is the capital of Japan?: ما عاصمة اليابان؟
  Tokyo: طوكيو
  How many days are there in a leap year?: كم يومًا في السنة الميلادية الكبيسة؟
  How many strings does a violin have?: كم وترًا للكمان؟
  What does a camel store in its humps?: ماذا يخزّن الجمل في سنامه؟
  Fat: الدهون
  Which is the largest planet in our solar system?: ما أكبر كواكب المجموعة الشمسية؟
  Jupiter: المشتري
  Which country has the kangaroo as its symbol?: أي بلد يتخذ الكنغر رمزًا له؟
  Australia: أستراليا
  How many grams are there in half a kilogram?: كم غرامًا في نصف كيلوغرام؟
  What sweet juice do bees collect from flowers?: ما السائل الحلو الذي يجمعه النحل من الأزهار؟
  Nectar: الرحيق
  Who painted the Mona Lisa?: من رسم لوحة الموناليزا؟
  Leonardo da Vinci: ليوناردو دا فينشي
  Does the sun rise in the east or in the west?: أمن الشرق تطلع الشمس أم من الغرب؟
  In the east: من الشرق
  Is a dolphin a fish or a mammal?: هل الدلفين من الأسماك أم من الثدييات؟
  A mammal: من الثدييات
  Which number is X in Roman numerals?: ما العدد الذي يمثّله X في الأرقام الرومانية؟
  Which mountain is the highest above sea level?: ما أعلى جبل فوق سطح البحر؟
  Mount Everest: جبل إيفرست
  Which gas in the air do our bodies need to breathe?: أي غازات الهواء تحتاج إليه أجسامنا للتنفس؟
  Oxygen: الأكسجين
  How many players does a soccer team have on the pitch?: كم لاعبًا لفريق كرة القدم في الملعب؟
  Which plant do giant pandas mostly eat?: ما النبات الذي تتغذى عليه الباندا العملاقة غالبًا؟
  Bamboo: الخيزران
  How long does the Earth take to go once round the Sun?:
    كم تستغرق الأرض لتدور حول الشمس مرة واحدة؟
  A year: سنة
  On which continent is the Sahara?: في أي قارة تقع الصحراء الكبرى؟
  Africa: أفريقيا
  How many degrees are there in a right angle?: كم درجة في الزاوية القائمة؟
  What does a caterpillar turn into?: إلامَ تتحوّل اليرقة؟
  A butterfly or a moth: إلى فراشة أو عثّة
  'Which does a magnet attract: wood, iron or glass?': "أيها يجذبه المغناطيس: الخشب أم الحديد أم الزجاج؟"
  Iron: الحديد
  What do we call the melted rock that flows from a volcano?:
    ماذا نسمّي الصخور المنصهرة التي تسيل من البركان؟
  Lava: الحمم
  How many years are there in three centuries?: كم سنة في ثلاثة قرون؟
  What do fish breathe with?: بماذا تتنفس الأسماك؟
  Gills: بالخياشيم
  Who was the first person to walk on the Moon?: من أول إنسان مشى على القمر؟
