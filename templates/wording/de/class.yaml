group: Gruppe {{ n }}
groups: Gruppen {{ first }}–{{ last }}
mark: G{{ n }}
version: Version {{ letter }}
sheet: Für die Lehrkraft
sized: '{{ n | count("Gruppe", "Gruppen") }} mit {{ "je " if n > 1 }}{{ size | count("Kind", "Kindern") }}'
figure:
  pupils: '{{ n | plural("Kind", "Kinder") }}'
  groups: '{{ n | plural("Gruppe", "Gruppen") }}'
  sheets: Blatt Papier
  minutes: Minuten je Spiel im Schnitt
print:
  title: Drucken
  one_sided: Drucken Sie diese Datei einmal, einseitig und in Originalgröße (100 %). Mit dieser Seite sind das {{ n }} Blatt.
  two_sided: Drucken Sie diese Datei einmal, beidseitig (über die lange Kante) und in Originalgröße (100 %). Mit dieser Seite sind das {{ n }} Blatt. Spielpläne und Spielmaterial bleiben hinten leer.
  collated: Die Blätter kommen nach Gruppen sortiert. Blätter, Karten und Spielmaterial zeigen ihre Gruppe (G1, G2, …), damit nichts verloren geht.
  answers: 'Drucken Sie answers.pdf für sich selbst: Die Lösungen stehen nicht in dieser Datei.'
cut:
  title: Schneiden
  shared: 'Mehrere Gruppen teilen sich einen Bogen mit Spielmaterial: Trennen Sie ihn vor dem Austeilen an der langen Linie.'
  pieces: 'Eine Gruppe mit {{ size | count("Kind", "Kindern") }} braucht: {{ pieces | all }}.'
  stack: Durchgezogene Linien werden geschnitten, gestrichelte gefaltet. Gleiche Bögen haben dieselben Schnitte, Sie können sie also im Stapel schneiden.
  tiles: Jeder Spielplan besteht aus {{ n }} Blättern, die beschnitten und zusammengeklebt werden.
bring:
  title: Mitbringen
  tools: Schere, Klebestift und einen Umschlag für jede Gruppe.
  dice: 'Wenn möglich {{ n | count("gewöhnlichen Würfel", "gewöhnliche Würfel") }}: Das spart das Falten.'
  clips: Einen Bleistift und eine Büroklammer für jede Drehscheibe.
play:
  title: Spielen
  groups: Bilden Sie {{ groups | all }}.
  time: Ein Spiel dauert etwa {{ n | count("Minute", "Minuten") }}, ohne das Ausschneiden.
  limit: Nach {{ n | count("Minute", "Minuten") }} ist Schluss. Wer dann gewinnt, steht in den Spielregeln.
  versions: Die Fragen gibt es in {{ n }} Reihenfolgen. Setzen Sie Gruppen mit verschiedenen Versionen nebeneinander; jede Version hat eigene Lösungen.
table:
  group: Gruppe
  pupils: Kinder
  version: Version
  pages: Seiten
  names: Namen
