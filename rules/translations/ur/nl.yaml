# Model-written.
language: nl
texts:
  Rosette: Rozet
  The flower of the goddess Inanna brings luck.: De bloem van de godin Inanna brengt geluk.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Een race voor twee uit het oude Soemer, met strijd om de middelste baan.
  The Royal Game of Ur: Het koninklijke spel van Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Zo’n 4500 jaar geleden namen de koningen en koninginnen van Ur dit spel mee in hun graf. Nu zijn jullie aan de beurt.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Bij de oudste borden zijn geen regels gevonden. Route en worpen volgen de reconstructie van Irving Finkel.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    Op de middelste rozet past maar één pion. Zolang je tegenstander er staat, mag jij er niet komen.
