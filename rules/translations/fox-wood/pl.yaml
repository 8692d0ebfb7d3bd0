# Model-written.
language: pl
texts:
  Fox Wood: Lisi Las
  Fox: Lis
  Two eyes gleam in the ferns. Run!: W paprociach błyszczy para oczu. Uciekaj!
  Marsh: Bagno
  Mud: Błoto
  Squelch! Both feet are stuck.: Chlup! Obie nogi ugrzęzły.
  Tailwind: Dobry wiatr
  Spread your wings!: Rozwiń skrzydła!
  Owl: Sowa
  The owl knows the way, and gladly tells you.: Sowa zna drogę i chętnie ci ją wskaże.
  Nap: Drzemka
  So nearly home, and so very tired.: Dom tuż-tuż, a oczy same się zamykają.
  Home: Dom
  A race with forks, by the safe road or the risky short cut.:
    'Wyścig z rozwidleniami: bezpieczną drogą albo ryzykownym skrótem.'
  Fox Wood (title): Lisi Las
  Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?:
    Zapada wieczór i gęsi muszą wracać do domu. Droga jest długa. Kto odważy się iść przez las?
