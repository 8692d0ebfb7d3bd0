# Model-written.
language: it
texts:
  Rosette: Rosetta
  The flower of the goddess Inanna brings luck.: Il fiore della dea Inanna porta fortuna.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Una corsa per due dall’antica Sumer, in cui ci si contende la corsia centrale.
  The Royal Game of Ur: Il gioco reale di Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Circa 4500 anni fa, i re e le regine di Ur portarono questo gioco con sé nella tomba. Ora tocca a voi.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Le tavole più antiche ci sono giunte senza regole. Percorso e tiri seguono la ricostruzione di Irving Finkel.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    Sulla rosetta centrale c’è posto per una sola pedina. Finché la occupa l’avversario, non puoi fermarti lì.
