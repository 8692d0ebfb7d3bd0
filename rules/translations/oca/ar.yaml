# Model-written.
language: ar
texts:
  Goose: الإوزّة
  Bridge: الجسر
  Inn: الخان
  Dice: النرد
  Well: البئر
  Maze: المتاهة
  Prison: السجن
  Skull: الجمجمة
  The Spanish game, where you fly from goose to goose and throw again.:
    'اللعبة الإسبانية: طِر من إوزّة إلى إوزّة، وارمِ من جديد.'
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    في إسبانيا يردّد الجميع الأهزوجة وهم يطيرون من إوزّة إلى إوزّة.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    تختلف الأسر الإسبانية في النرد والخان والبئر والمتاهة والسجن، وهذه هي الاختيارات الشائعة.
