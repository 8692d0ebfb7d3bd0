# Model-written.
language: fr
texts:
  Rosette: Rosace
  The flower of the goddess Inanna brings luck.: La fleur de la déesse Inanna porte bonheur.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Une course à deux venue de Sumer, où l’on se dispute le couloir du milieu.
  The Royal Game of Ur: Le jeu royal d’Ur
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Il y a quelque 4 500 ans, les rois et les reines d’Ur emportaient ce jeu dans leur tombe. À vous de jouer.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    Les plus anciens plateaux nous sont parvenus sans règles. Le parcours et les lancers suivent la reconstitution d’Irving Finkel.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    La rosace centrale n’accueille qu’un pion. Tant que l’adversaire l’occupe, on ne peut pas s’y arrêter.
