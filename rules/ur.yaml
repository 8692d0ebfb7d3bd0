# The Royal Game of Ur, as Irving Finkel reconstructs it. The board is some 4,500 years old.
#
# For a house variant you need not copy this file: `boardgen new mine.yaml --from ur`. Translations are model-written.

# ---- How it is played ----

players: 2
ages: 7+
pieces_each: 7       # after the throw, choose which one moves
dice: 4d[0, 1]       # four dice that each show 0 or 1, added up
length: 15           # each side counts its own 14 squares; 15 is home
finish: exact        # a pawn comes home only by an exact throw

shared: 5-12         # the middle lane. Of every other square, each side has its own
meet: bump           # landing on an opponent sends it back to the start
own_pieces: block    # a move may not end on a pawn of your own
protected: 8         # RULING: nobody may land on an opponent here

squares:
  4, 8, 14:
    roll_again: 1
    icon: rosette
    name: {en: Rosette, de: Rosette, es: Roseta, fr: Rosace, it: Rosetta, nl: Rozet}
    story:
      en: The flower of the goddess Inanna brings luck.
      de: Die Blume der Göttin Inanna bringt Glück.
      es: La flor de la diosa Inanna trae suerte.
      fr: La fleur de la déesse Inanna porte bonheur.
      it: Il fiore della dea Inanna porta fortuna.
      nl: De bloem van de godin Inanna brengt geluk.

# ---- How it looks, and what the rule sheet tells ----

theme: mosaic
summary:
  en: A race for two from ancient Sumer, with a fight for the middle lane.
  de: Ein Wettlauf zu zweit aus dem alten Sumer, mit einem Kampf um die mittlere Bahn.
  es: Una carrera para dos de la antigua Sumeria, con pelea por la calle central.
  fr: Une course à deux venue de Sumer, où l’on se dispute le couloir du milieu.
  it: Una corsa per due dall’antica Sumer, con battaglia per la corsia centrale.
  nl: Een race voor twee uit het oude Soemer, met strijd om de middelste baan.
title:
  en: The Royal Game of Ur
  de: Das Königliche Spiel von Ur
  es: El juego real de Ur
  fr: Le jeu royal d’Ur
  it: Il gioco reale di Ur
  nl: Het koningsspel van Ur
story:
  en: Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.
  de: Vor rund 4500 Jahren nahmen die Königinnen und Könige von Ur dieses Spiel mit ins Grab. Jetzt seid ihr am Zug.
  es: Hace unos 4500 años, los reyes y reinas de Ur se llevaron este juego a la tumba. Ahora te toca a ti.
  fr: Il y a quelque 4 500 ans, les rois et les reines d’Ur emportaient ce jeu dans leur tombe. À vous de jouer.
  it: Circa 4500 anni fa, i re e le regine di Ur portarono questo gioco con sé nella tomba. Ora tocca a te.
  nl: Zo’n 4500 jaar geleden namen de koningen en koninginnen van Ur dit spel mee in hun graf. Nu ben jij aan de beurt.

rulings:             # our decisions where the old rules are silent. A variant that changes the key drops its ruling
  - about: [length, shared, dice]
    text:
      en: No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.
      de: Bei den ältesten Brettern lagen keine Regeln. Weg und Würfe folgen der Rekonstruktion von Irving Finkel.
      es: Los tableros más antiguos aparecieron sin reglas. El recorrido y las tiradas siguen a Irving Finkel.
      fr: Les plus anciens plateaux nous sont parvenus sans règles. Le parcours et les lancers suivent Irving Finkel.
      it: Le tavole più antiche ci sono giunte senza regole. Percorso e tiri seguono la ricostruzione di Irving Finkel.
      nl: Bij de oudste borden zijn geen regels gevonden. Route en worpen volgen de reconstructie van Irving Finkel.
  - about: [protected, squares.8]
    text:
      en: The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.
      de: Auf der mittleren Rosette hat nur eine Figur Platz. Solange dort eine fremde steht, darfst du nicht hin.
      es: En la roseta central solo cabe una ficha. Mientras la ocupe tu rival, no puedes caer en ella.
      fr: La rosace centrale n’accueille qu’un pion. Tant que l’adversaire l’occupe, on ne peut pas s’y arrêter.
      it: Sulla rosetta centrale c’è posto per una sola pedina. Finché la occupa l’avversario, non puoi fermarti lì.
      nl: Op de middelste rozet past maar één pion. Zolang je tegenstander er staat, mag jij er niet komen.
