title: Unser eigenes Spiel
name: So heißt unser Spiel
by: Erfunden von
players: Spielerzahl
aim: Das Ziel
needs: Das braucht ihr
setup: Vorbereitung
turn: Dein Zug
special: Besondere Felder
end: Das Ende
hint:
  aim: Was wollen alle schaffen?
  needs: Figuren, Würfel, Karten, sonst noch etwas?
  setup: Was kommt wohin, und wer beginnt?
  turn: Was tust du zuerst, was danach?
  special: Malt jedes Zeichen und schreibt, was dort passiert.
  end: Wer gewinnt? Muss der letzte Wurf genau passen?
tally:
  sheet: Alles Zufall?
  name: Name
  guess: 'Rate zuerst: Welche {{ "Summe" if dice > 1 else "Zahl" }} kommt am häufigsten?'
  throw: Würfle {{ n }}-mal{{ " und zähle jedes Mal die Augen zusammen" if dice > 1 }}. Mache für jeden Wurf einen Strich.
  draw: Male für jeden Strich ein Kästchen an, von unten nach oben.
  compare: Vergleiche dein Diagramm mit anderen. Was ist ähnlich, und warum?
  face: Zahl
  total: Summe
  marks: Striche
  count: Wie oft
