# Model-written.
language: tr
texts:
  Goose: Kaz
  A friend lends you her wings.: Bir arkadaşın sana kanatlarını ödünç veriyor.
  Bridge: Köprü
  Over the river and in for a splash!: Irmağı geç, cup diye suya atla!
  Inn: Han
  Tired feet need a soft bed.: Yorgun ayaklar yumuşak yatak ister.
  Well: Kuyu
  You leaned over too far.: Fazla eğildin!
  Maze: Labirent
  Left, right, left… lost!: Sol, sağ, sol… Kayboldun!
  Prison: Zindan
  Caught in the farmer’s lettuces!: Çiftçinin marullarını yerken yakalandın!
  Deep sleep: Derin uyku
  Was it all just a dream?: Yoksa hepsi bir rüya mıydı?
  The classic race, with tokens, a well and a prison.:
    Jetonları, kuyusu ve zindanıyla klasik yarış oyunu.
  The Game of the Goose: Kaz Oyunu
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Güneş batmak üzere, göl ise çok uzakta. Kimin kazı paytak paytak eve ilk varacak?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Geri giderken kaz karesine gelen, geri gitmeyi sürdürür; yoksa 59. kareden hiç çıkılamazdı.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    Açılış atışları, başlangıca her dönüşünde de geçerlidir; yoksa 58. kareden sonra gelen bir 9 oyunu hemen kazandırırdı.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Herkes mahsur kalırsa hepsi kurtulur. Yoksa iki kişilik oyun tamamen tıkanabilirdi.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Kurtarma bedelini kurtulan öder. Ödeme hep bankaya yapılır; jetonu kalmayan borçlanmaz.
