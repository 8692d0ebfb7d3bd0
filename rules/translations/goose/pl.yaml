# Model-written.
language: pl
texts:
  Goose: Gęś
  A friend lends you her wings.: Przyjaciółka pożycza ci skrzydła.
  Bridge: Most
  Over the river and in for a splash!: Przez rzekę i chlup do wody!
  Inn: Gospoda
  Tired feet need a soft bed.: Zmęczonym nogom trzeba miękkiego łóżka.
  Well: Studnia
  You leaned over too far.: Nie trzeba było tak się wychylać.
  Maze: Labirynt
  Left, right, left… lost!: W lewo, w prawo, w lewo… i gdzie teraz?
  Prison: Więzienie
  Caught in the farmer’s lettuces!: Gospodarz nakrył cię w sałacie!
  Deep sleep: Głęboki sen
  Was it all just a dream?: Czy to wszystko było tylko snem?
  The classic race, with tokens, a well and a prison.:
    Klasyczny wyścig z żetonami, studnią i więzieniem.
  The Game of the Goose: Gra w gęś
  The sun is low and the pond is far away. Whose goose will waddle home first?:
    Słońce już nisko, a do stawu daleko. Czyja gąska pierwsza doczłapie do domu?
  A goose square reached backwards carries you on backwards, or square 59 would never let go.:
    Kto trafi na gęś, cofając się, cofa się dalej. Inaczej pole 59 nikogo by nie wypuściło.
  The opening throws count whenever you are on the start, or a 9 after square 58 would win outright.:
    Rzuty otwarcia liczą się zawsze na starcie. Inaczej 9 po polu 58 od razu dawałoby wygraną.
  If everyone is trapped, all go free. Otherwise a game for two could get stuck for good.:
    Gdy wszyscy są uwięzieni, wszyscy wychodzą. Inaczej gra we dwoje mogłaby utknąć na dobre.
  A rescue is paid for by whoever is freed. You always pay the bank, and with no tokens left you owe nothing.:
    Za ratunek płaci uratowany. Płaci się zawsze do banku, a kto nie ma żetonów, nie jest nic winien.
