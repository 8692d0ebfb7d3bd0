# Model-written.
language: ar
texts:
  Contrary goose: الإوزّة العنيدة
  Goose: الإوزّة
  A friend lends you her wings.: صديقة تعيرك جناحيها.
  Bridge: الجسر
  A shortcut, and your feet stay dry.: طريق مختصر، ولن تبتلّ قدماك.
  Inn: الخان
  A bed costs so much that you must wash the dishes.: المبيت غالٍ، فعليك أن تغسل الصحون.
  Well: البئر
  One cool sip, and you feel wide awake.: رشفة باردة تعيد إليك نشاطك.
  Maze: المتاهة
  Left, right, left… lost!: يسار، يمين، يسار… لقد تهت!
  A gentler goose race, with no tokens and no traps.: سباق إوزّ ألطف، بلا فيشات ولا فخاخ.
  Goose Junior: الإوزّة الصغيرة
  The goslings are off to the pond, but not every goose they meet is going their way.:
    انطلقت فراخ الإوزّ إلى البِركة، لكن ليست كل إوزّة تقابلها ذاهبة في اتجاهها.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    تبقى في الخانة التي تبلغها مرتين في حركة واحدة، وإلا لما انتهت حركة من يحصل على 5 في الخانة 31.
  All squares after 42 are plain, so the last stretch is a simple race.:
    كل الخانات بعد 42 عادية، فالمرحلة الأخيرة سباق بسيط.
