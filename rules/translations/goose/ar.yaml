# Model-written.
language: ar
texts:
  Goose: الإوزّة
  A friend lends you her wings.: صديقة تعيرك جناحيها.
  Bridge: الجسر
  Over the river and in for a splash!: اعبر النهر، وهيا إلى الماء!
  Inn: الخان
  Tired feet need a soft bed.: الأقدام المتعبة تحتاج إلى فراش وثير.
  Well: البئر
  You leaned over too far.: انحنيت أكثر من اللازم.
  Maze: المتاهة
  Left, right, left… lost!: يسار، يمين، يسار… لقد تهت!
  Prison: السجن
  Caught in the farmer’s lettuces!: ضبطك المزارع في حقل الخس!
  Deep sleep: نوم عميق
  Was it all just a dream?: أكان كل ذلك حلمًا؟
  The classic race, with tokens, a well and a prison.: السباق الشهير، بالفيشات والبئر والسجن.
  The Game of the Goose: لعبة الإوزّة
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    مالت الشمس إلى المغيب والبِركة بعيدة. فإوزّة من ستصل إلى البيت أولًا؟
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    إذا وقفت على إوزّة وأنت راجع واصلت الرجوع، وإلا لما أفلت أحد من الخانة 59.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    تسري الرميات الافتتاحية كلما كنت في البداية، وإلا لفاز فورًا من يحصل على 9 بعد الخانة 58.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    إذا علق الجميع تحرّروا كلهم، وإلا فقد تتوقف لعبة بين اثنين إلى الأبد.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    ثمن الإنقاذ على من تحرّر. الدفع دائمًا إلى البنك، ومن نفدت فيشاته فلا دَين عليه.
