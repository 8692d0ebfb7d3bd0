# Model-written.
language: uk
texts:
  Cloud: Хмара
  Sunshine: Сонечко
  The sun peeps out and chases the cloud away.: Сонечко визирає і проганяє хмару.
  Apple: Яблуко
  One bite, and your little legs run twice as fast.: Один шматочок, і лапки біжать удвічі швидше.
  Burrow: Нірка
  A game won together, with a colour die and a rain cloud to beat.:
    'Гра, у якій перемагають разом: із кольоровим кубиком, наввипередки з дощовою хмарою.'
  Home Before the Rain: Устигнути до дощу
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Їжачки бавляться на галявині, аж тут насуває велика сіра хмара. Чи всі встигнуть додому сухими?
