# Model-written.
language: tr
texts:
  Cloud: Bulut
  Sunshine: Güneş
  The sun peeps out and chases the cloud away.: Güneş yüzünü gösterip bulutu kovalıyor.
  Apple: Elma
  One bite, and your little legs run twice as fast.: Bir ısırık al, minik bacakların hızlansın.
  Burrow: Yuva
  A game won together, with a colour die and a rain cloud to beat.:
    Renk zarıyla oynanan, yağmur bulutuna karşı birlikte kazanılan bir oyun.
  Home Before the Rain: Yağmur Yağmadan Eve!
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Minik kirpiler çayırda oynarken kocaman gri bir bulut beliriyor. Hepsi ıslanmadan eve varabilecek mi?
