# Model-written.
language: pl
texts:
  Rosette: Rozeta
  The flower of the goddess Inanna brings luck.: Kwiat bogini Inanny przynosi szczęście.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Wyścig dla dwojga ze starożytnego Sumeru, z walką o środkowy tor.
  The Royal Game of Ur: Królewska gra z Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Około 4500 lat temu królowie i królowe Ur zabierali tę grę ze sobą do grobu. Teraz twoja kolej.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Przy najstarszych planszach nie znaleziono zasad. Drogę i rzuty podajemy według rekonstrukcji Irvinga Finkela.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    Na środkowej rozecie mieści się jeden pionek. Dopóki stoi tam przeciwnik, nie możesz na niej stanąć.
