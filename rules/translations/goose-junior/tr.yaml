# Model-written.
language: tr
texts:
  Contrary goose: İnatçı kaz
  Goose: Kaz
  A friend lends you her wings.: Bir arkadaşın sana kanatlarını ödünç veriyor.
  Bridge: Köprü
  A shortcut, and your feet stay dry.: Hem kestirme hem de ayakların ıslanmıyor.
  Inn: Han
  A bed costs so much that you must wash the dishes.:
    Yatak o kadar pahalı ki bulaşıkları yıkaman gerekiyor.
  Well: Kuyu
  One cool sip, and you feel wide awake.: Bir yudum serin su, uykun açılıverdi.
  Maze: Labirent
  Left, right, left… lost!: Sol, sağ, sol… Kayboldun!
  A gentler goose race, with no tokens and no traps.:
    Jetonsuz, tuzaksız, daha kolay bir kaz yarışı.
  Goose Junior: Minik Kazlar
  The goslings are off to the pond, but not every goose they meet is going their way.:
    Yavru kazlar göle gidiyor, ama yolda rastladıkları her kaz aynı yöne gitmiyor.
  You stay on a square that you reach twice in one move. Otherwise a 5 from square 31 would go on for ever.:
    Bir hamlede ikinci kez geldiğin karede kalırsın. Yoksa 31. karede gelen bir 5 hiç bitmezdi.
  All squares after 42 are plain, so the last stretch is a simple race.:
    42. kareden sonra özel kare yoktur; son düzlük yalnızca bir yarıştır.
