# Model-written.
language: de
texts:
  Rosette: Rosette
  The flower of the goddess Inanna brings luck.: Die Blume der Göttin Inanna bringt Glück.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Ein Wettlauf zu zweit aus dem alten Sumer, mit einem Kampf um die mittlere Bahn.
  The Royal Game of Ur: Das Königliche Spiel von Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Vor rund 4500 Jahren nahmen die Königinnen und Könige von Ur dieses Spiel mit ins Grab. Jetzt seid ihr am Zug.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Bei den ältesten Brettern lagen keine Regeln. Weg und Würfe folgen der Rekonstruktion von Irving Finkel.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    Auf der mittleren Rosette hat nur eine Figur Platz. Solange dort eine fremde steht, darfst du nicht hin.
