# Model-written.
language: ar
texts:
  Strawberry: الفراولة
  Toadstool: الفطر
  Watering can: المِرَشّة
  Sunflower: دوّار الشمس
  Butterfly: الفراشة
  Hold on tight! The butterfly gives you a ride.: تمسّك جيدًا! ستطير بك الفراشة.
  Honey: العسل
  So sweet, and so sticky!: ما أحلاه، وما ألزجه!
  Party: الحفلة
  A colour race with cards, for children who cannot count yet.:
    سباق ألوان بالبطاقات، للأطفال الذين لم يتعلّموا العدّ بعد.
  The Snails’ Party: حفلة الحلزونات
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    في آخر الحديقة كعكة، وكل الحلزونات مدعوّة. فمن يصل أولًا ليطفئ الشموع؟
