# Model-written.
language: es
texts:
  Rosette: Roseta
  The flower of the goddess Inanna brings luck.: La flor de la diosa Inanna trae suerte.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    De la antigua Sumeria, una carrera para dos en la que se disputa la calle central.
  The Royal Game of Ur: El juego real de Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Hace unos 4500 años, los reyes y reinas de Ur se llevaron este juego a la tumba. Ahora os toca a vosotros.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Los tableros más antiguos aparecieron sin reglas. El recorrido y las tiradas siguen la reconstrucción de Irving Finkel.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    En la roseta central solo cabe una ficha. Mientras la ocupe tu rival, no puedes caer en ella.
