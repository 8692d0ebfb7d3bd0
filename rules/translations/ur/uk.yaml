# Model-written.
language: uk
texts:
  Rosette: Розетка
  The flower of the goddess Inanna brings luck.: Квітка богині Інанни приносить удачу.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Перегони для двох із давнього Шумеру, з боротьбою за середню смугу.
  The Royal Game of Ur: Царська гра міста Ур
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Близько 4500 років тому царі й цариці Ура забирали цю гру із собою в гробниці. Тепер твоя черга.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Біля найдавніших дощок правил не знайшли. Шлях і кидки подано за реконструкцією Ірвінга Фінкеля.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    На середній розетці вміщується одна фішка. Поки там стоїть суперник, ставати на неї не можна.
