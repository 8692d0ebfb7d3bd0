# Model-written.
language: tr
texts:
  adults: yetişkinler
  adult: yetişkin
  children: çocuklar
  child: çocuk
  Bank: Banka
  Crossing: Kavşak
  Adults and children on two crossing tracks, with jokers, tolls and bets.:
    Yetişkinler ve çocuklar kesişen iki parkurda; jokerler, geçiş ücretleri ve bahislerle.
  Ducats: Duka Altınları
  The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?:
    Büyükler ana yoldan at sürer, çocuklar patikaları bilir. Kesesini önce kim dolduracak?
  The board is our own. We also chose the die and the number of players.:
    Oyun alanını biz çizdik. Zarı ve oyuncu sayısını da biz seçtik.
  The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.:
    En küçük başlar; 1. kare ve banka güvenlidir. Geri gönderilirken bankadan geçmek bir şey kazandırmaz.
  A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.:
    Oyun, sıra başkasında olsa bile anında kazanılır. Kasa hiç boşalmaz; parası yetmeyen elindekini öder.
  A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.:
    Joker zara eklenir; her atışta bir tane oynanır. Kavşak, yalnızca orada başka kimse yoksa yeni joker verir.
  The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.:
    Kim sonra gelirse gelsin geçiş ücreti bir kez ödenir. Yalnızca çocuklar 1. kareye gönderilir ve onların ek hakları birikir.
  Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.:
    Çocuklar bahislere ödeme yapmaz; yoksa hemen hep yetişkinler kazanırdı. Bahis, ödendikten sonra da yerinde kalır.
  Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.:
    İki parkur da halkadır ve tek zarla oynanır. Jokerlerin değerlerini ve hamle içindeki sırayı da biz belirledik.
  Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.:
    Bahisler sıradan karelere konur ve kazanan belirlenirken hesaba katılmaz. Bahis, bankaya varılan ya da bankadan geçilen hamlede konur.
