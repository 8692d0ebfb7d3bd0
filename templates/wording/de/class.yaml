group: Gruppe {{ n }}
groups: Gruppen {{ first }}–{{ last }}
mark: G{{ n }}
version: Version {{ letter }}
set: Satz {{ letter }}
level: "Niveau: {{ name }}"
card:
  answer_is: "Lösung:"
  answer_to: Lösung {{ n }}
key:
  by_card: Die Nummern stehen auf den Karten.
  by_square: Die Nummern sind die der Felder.
  keeper: Ein Kind legt dieses Blatt verdeckt vor sich und schaut erst nach der Antwort nach.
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
  shared_rules: 'Die Spielregeln folgen auf diese Seite. Es gibt sie einmal für die ganze Klasse: zum Vorlesen oder Aushängen.'
  group_keys: Bei den Blättern jeder Gruppe liegt ihr Lösungsblatt.
  on_card: Die Lösungen stehen auf den Karten, die Gruppen prüfen also selbst. Ihre Übersicht ist answers.pdf.
  on_back: Die Lösungen stehen hinten auf den Karten. Ihre Übersicht ist answers.pdf.
cut:
  title: Schneiden
  shared: 'Mehrere Gruppen teilen sich einen Bogen mit Spielmaterial: Trennen Sie ihn vor dem Austeilen an der langen Linie.'
  pieces: 'Eine Gruppe mit {{ size | count("Kind", "Kindern") }} braucht: {{ pieces | all }}.'
  stack: Durchgezogene Linien werden geschnitten, gestrichelte gefaltet. Gleiche Bögen haben dieselben Schnitte, Sie können sie also im Stapel schneiden.
  tiles: Jeder Spielplan besteht aus {{ n }} Blättern, die beschnitten und zusammengeklebt werden.
  fold: Jede Karte wird an der gestrichelten Linie gefaltet, mit dem Druck nach außen, und zusammengeklebt.
  own_cards: die Fragekarten ihres Satzes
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
  orders: Die Fragen gibt es in {{ n }} Reihenfolgen. Setzen Sie Gruppen mit verschiedenen Versionen nebeneinander.
  levels: 'Die Gruppen haben Fragen auf verschiedenen Niveaus und sehen nur einen Buchstaben: {{ sets | join(", ") }}.'
table:
  set: Satz, Niveau
  group: Gruppe
  pupils: Kinder
  version: Version
  pages: Seiten
  names: Namen
checks:
  none: Jemand anderes nimmt die oberste Karte und liest sie vor. Antworte laut; die anderen sagen, ob das gilt. Dann kommt die Karte unter den Stapel.
  card: Jemand anderes nimmt die oberste Karte, liest die Frage vor und vergleicht deine Antwort mit der kleinen Zeile unten. Dann kommt die Karte unter den Stapel.
  back: Lies die oberste Karte und antworte laut. Dreh sie dann zum Prüfen um und leg sie unter den Stapel.
  spoken_squares: Landest du auf einem Feld mit Wörtern oder einem Bild, sag etwas dazu oder tu, was dort steht. Die anderen hören zu und helfen. Deine Figur bleibt stehen.
  face_up: Mischt die Fragekarten und legt sie mit der Frage nach oben bereit.
  stays: Sagt die Regel nichts weiter, bleibt deine Figur in jedem Fall stehen.
  need_key: 1 Lösungsblatt
