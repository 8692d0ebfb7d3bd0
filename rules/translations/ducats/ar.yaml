# Model-written.
language: ar
texts:
  adults: الكبار
  adult: كبير
  children: الصغار
  child: صغير
  Bank: البنك
  Crossing: التقاطع
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    كبار وصغار في مسارين متقاطعين، مع الجوكر ورسوم العبور والرهانات.
  Ducats: الدنانير
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    الكبار يسلكون الطريق العام، والصغار يعرفون الدروب. فمن يملأ كيسه أولًا؟
  The board is our own. We also chose the die and the number of players.:
    اللوحة من تصميمنا. ونحن اخترنا أيضًا النرد وعدد اللاعبين.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    يبدأ الأصغر سنًّا، والخانة 1 والبنك آمنان. ومن يُعاد إلى ما قبل البنك لا يكسب شيئًا.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    الفوز فوري، ولو في دور غيرك. المخزون لا ينفد، وإن لم يكفِ ما معك دفعت ما لديك.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    تُضاف قيمة الجوكر إلى نتيجة النرد، جوكر واحد لكل رمية. ولا يمنحك التقاطع غيره إلا إذا كنت وحدك فيه.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    يُدفع رسم العبور مرة واحدة، أيًّا كان آخر من وصل. الصغار وحدهم يُعادون إلى الخانة 1، ورمياتهم الإضافية تتراكم.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    الصغار لا يدفعون للرهانات، وإلا فاز الكبار في كل مرة تقريبًا. ويبقى الرهان على اللوحة بعد تحصيله.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    كلا المسارين حلقة، ويُلعب بحجر نرد واحد. وقيم الجوكر وترتيب خطوات الرمية من اختيارنا أيضًا.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    توضع الرهانات في الخانات العادية ولا تُحسب للفوز. وتراهن في الرمية التي تبلغ بها البنك أو تتجاوزه.
