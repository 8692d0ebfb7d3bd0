# The page's own words in German, model-written. en.yaml says how they are used.
ok: OK
cancel: Abbrechen
close: Schließen
done: Fertig
save: Speichern
undo: Rückgängig
redo: Wiederholen
change: Ändern
all_games: Alle Spiele
page_language: Sprache dieser Seite
no_script: Diese Seite braucht JavaScript.
mend_first: 'Behebe zuerst dies: {what}'
lost:
  one: Feld {squares} oder sein Sprung passt nicht mehr auf die Bahn und wurde entfernt.
  other: Die Felder {squares} oder ihre Sprünge passen nicht mehr auf die Bahn und wurden entfernt.
dropped: '{why} Dieser Teil wurde entfernt.'
server:
  gone: 'boardgen läuft nicht mehr, deshalb wird nichts gezeichnet oder gespeichert. Starte es neu und arbeite im neuen Tab weiter: Alles, was du bis dahin geändert hast, ist dort.'
  too_much: Das ist mehr, als boardgen lesen kann. Ein Spiel darf höchstens 1 MB groß sein.
  fault: In boardgen ist ein Fehler aufgetreten. Dein Spiel ist sicher; Einzelheiten stehen im Terminal.
file:
  saved: Gespeichert
  unsaved: Noch nicht gespeichert
  new: Neues Spiel
  gone: Die Datei ist weg. Speichern legt sie neu an
  conflict: '{name} wurde außerhalb dieser Seite geändert und weicht vom Spiel hier ab.'
  keep_mine: Meine Fassung darüber speichern
  use_theirs: Fassung der Datei verwenden
  restored: Hier sind die Änderungen, die du noch nicht gespeichert hattest.
  discard: Verwerfen
  saved_as: Dein Spiel ist als `{name}` in `{folder}` gespeichert. Du findest es unter „Alle Spiele“.
upload:
  too_big: '{name} ist größer als {size} MB. Mehr nimmt die Seite nicht an.'
  unreadable: '{name} lässt sich nicht lesen. Ist es ein Ordner?'
  storing: '{name} wird hinzugefügt …'
start:
  own: Deine Spiele
  new: Ein neues Spiel machen
  about: Wähle eines als Anfang. Du kannst jedes Feld, jedes Bild und jede Regel ändern, es ausprobieren und drucken.
  folder: Deine Spiele und Bilder liegen in {folder}.
  empty: Ein leerer Spielplan
  empty_about: Dreißig leere Felder für deine eigenen Ideen.
  list: Aus meiner Fragenliste
  list_about: Füge Fragen oder Wörter ein oder nimm eine Tabelle. Das Spiel wird daran angepasst.
  players: 'Mitspielende: {range}'
  ages: 'Alter: {range}'
  unsaved: Ungespeicherte Änderungen
  earlier: Mit einem deiner Spiele weitermachen?
  afresh: Nein, ein neues anfangen
  only_lists: Öffne zuerst ein Spiel und ziehe dann Bilder auf seine Felder.
sheets:
  label: Die Bögen
  board: Spielplan
  rules: Regeln
  tokens: Material
  cards: Karten
  answers: Lösungen
  odds: Chancen
  zoom_in: Vergrößern
  zoom_out: Verkleinern
  download_answers: Lösungen herunterladen
  size: Die Felder sind {mm} mm breit.
  pages:
    one: Das Spiel hat {count} Seite.
    other: Das Spiel hat {count} Seiten.
  larger: Für kleine Hände ist das wenig.
  use_more: Den Spielplan auf {count} Blätter verteilen
  apart: Die Lösungen werden getrennt vom Spiel gedruckt.
  behind: Das ist die letzte Fassung, die funktioniert hat
  once_mended: Dieser Bogen erscheint, sobald der Fehler behoben ist
verdict:
  starting: Startet …
  drawing: Wird gezeichnet …
  checking: Die Regeln werden geprüft …
  ready: Bereit zum Drucken und Spielen
  tips:
    one: Druckbereit, mit {count} Hinweis
    other: Druckbereit, mit {count} Hinweisen
  mistakes:
    one: '{count} Fehler zu beheben'
    other: '{count} Fehler zu beheben'
  unplayable: Dieses Spiel lässt sich noch nicht spielen
finding:
  mend: Beheben
  undo: Letzte Änderung rückgängig machen
  line: Zeile {line} im Text
  elsewhere: '{file}, Zeile {line}'
  square:
    one: Feld zeigen
    other: Felder zeigen
  rolls: 'Diese Würfe zeigen es:'
advice:
  small-squares: Verteile den Spielplan unter „Drucken“ auf mehr Blätter oder nimm größeres Papier. Oder nimm weniger Felder.
odds:
  heading: Wer gewinnt, und wie lange es dauert
  proved: Es ist bewiesen, dass man das Spiel gewinnen kann und es nie stecken bleibt.
  unproved: Keine Probepartie blieb stecken, doch das ist kein Beweis.
  first: Das sind erste Zahlen; genauere werden berechnet …
  working: Das Spiel wird gespielt, um die Chancen zu berechnen …
  beside: 'Im Vergleich: {title}'
  minutes:
    one: etwa {count} Minute
    other: etwa {count} Minuten
  turns: Die Hälfte der Partien endet nach höchstens {median} Zügen, neun von zehn nach höchstens {most}.
  turns_of_rest: Von den übrigen endet die Hälfte nach höchstens {median} Zügen, neun von zehn nach höchstens {most}.
  endless: '{share} der Partien enden nie.'
  sampled:
    one: 'Stichprobe: auf {count} Punkt genau.'
    other: 'Stichprobe: auf {count} Punkte genau.'
  span: '{least}–{most} Minuten'
  adjust: Kürzer oder länger …
  details: Einzelheiten
  exact: Die Chancen sind exakt.
part:
  squares: Felder
  game: Titel
  board: Aussehen
  pawns: Figuren
  dice: Würfel
  rules: Regeln
  cards: Karten
  questions: Fragen
  text: Textdatei
about:
  pawns: 'Gib allen eine Figur mit Namen, Farbe und Foto: Füge für jede Person eine hinzu. Die übrigen Figuren bleiben ohne Namen.'
  rules: Die Spielanleitung passt sich von selbst an.
  questions: Sie werden in die leeren Felder gedruckt, oder auf Karten, wenn Felder die Regel „Frage“ haben.
square:
  one: Feld {name}
  many:
    one: '{count} Feld'
    other: '{count} Felder'
  start: Start
  finish: Ziel
  tip_click: Klicke auf ein Feld, um Bild, Text und Regeln zu ändern.
  tip_drag: Ziehe von einem Feld zum anderen, um es zu verschieben oder einen Sprung oder Nebenweg anzulegen.
  tip_drop: Ziehe ein Foto auf ein Feld, um es dort einzusetzen.
  title_first: Dem Spiel einen eigenen Titel geben
  nothing: Hier passiert nichts.
  is_start: Hier beginnen die Figuren.
  is_finish: Hier endet das Rennen.
  safe: Hier sind die Figuren sicher.
  crossing: Hier kreuzen sich Bahnen. Eine Änderung gilt für alle Kreuzungen dieses Namens.
  several: Mehrere wählen
  all_alike: Alle {count} gleichen wählen
  done: Zurück zu allen Feldern
  looks: Was es zeigt
  more_looks: Mehr
  rules: Was hier passiert
  more_rules: Weitere Regeln
  one_move: Ein Feld schickt eine Figur nur auf eine Art weiter. Ein neuer Zug, Sprung, eine Karte oder Frage ersetzt also das Bisherige.
  path: Nebenweg „{name}“
  do_move: Verschieben …
  do_copy: Kopieren nach …
  do_path: Nebenweg von hier …
  make_plain: Feld leeren
  restore: Zurück zum Original
rule:
  forward: Vorwärts
  back: Zurück
  jump: Sprung nach …
  miss: Aussetzen
  again: Noch einmal würfeln
  card: Karte ziehen
  ask: Frage
pick:
  move: Klicke auf das Feld, zu dem es umziehen soll.
  copy: Klicke auf das Feld, das die Kopie bekommt.
  jump: Klicke auf das Ziel des Sprungs.
  path: Klicke auf das Feld, auf dem der Nebenweg endet.
  another: Dieses Feld geht nicht. Klicke auf ein anderes.
drag:
  title: Von {from} nach {to}
  move: Nach {to} verschieben
  swap: '{from} und {to} tauschen'
  jump: Sprung von {from} nach {to}
  path: Nebenweg von {from} nach {to}
  copy: Nach {to} kopieren
  about_jump: 'Eine Abkürzung oder ein Rückschlag: Wer hier landet, geht sofort dorthin.'
  about_path: Ein zweiter Weg mit eigenen Feldern, den man wählen kann.
  choose: Alle von {from} bis {to} wählen
drop:
  where: Wohin soll das Bild?
  on_chosen:
    one: Auf das gewählte Feld
    other: Auf die gewählten Felder
  stored: '{count} Bilder wurden hinzugefügt. Du findest sie überall, wo du ein Bild wählst.'
form:
  add: Hinzufügen
  add_named: Hinzufügen
  new_name: Name des neuen Eintrags
  more_settings: Weitere Einstellungen
  remove: 'Entfernen: {what}'
  mixed: (verschieden)
  usual: Wie üblich
  'yes': Ja
  'no': Nein
  less: weniger
  more: mehr
  fewest: Mindestens
  most: Höchstens
  forward: Vorwärts
  back: Zurück
  other_color: Andere Farbe
  own_font: Schriftdatei …
  in_detail: Genauer festlegen
  show_all: Alle {count} zeigen
  track: Bahn
  numbered:
    pawn: Figur {n}
    card: Karte {n}
    question: Frage {n}
    other: Nr. {n}
  another:
    pawn: Figur hinzufügen
    card: Karte hinzufügen
    question: Frage hinzufügen
    choice: Auswahl hinzufügen
    other: Hinzufügen
win:
  first: Zuerst im Ziel sein
  laps: Zuerst so viele Runden schaffen
  tokens: So viele Marken sammeln
  together: Alle zusammen gegen einen Gegner
  topics: Zu jedem Thema eine Frage beantworten
dice:
  single: Ein Würfel, 1 bis {faces}
  pair: Zwei Würfel, 1 bis {faces}
  colors: Ein Farbwürfel
  own: Ein Würfel mit eigenen Seiten
  faces_help: Jede Seite, und wie oft der Würfel sie hat. Eine Seite kann eine Zahl, eine Farbe oder der Name eines Feldes sein.
  another_face: Seite hinzufügen
look:
  automatic: Automatisch
  draw: Zeichnen
  letters: 'Oder in Form eines Alters oder Buchstabens. Tippe ihn ein:'
picture:
  title: Ein Bild wählen
  choose: Bild wählen …
  change: Ändern …
  crop: Ausschnitt …
  search: 'Suche: Kuchen, Hund, Rakete …'
  own: Eigenes Foto …
  limits: Du kannst Fotos auch hierher ziehen, jedes bis {size} MB. Sie werden in den Ordner des Spiels kopiert und bleiben auf diesem Computer.
  yours: Deine Bilder
  icons: Zeichnungen
  nothing: So heißt kein Bild. Versuche ein einfacheres Wort oder ein englisches.
crop:
  title: Ausschnitt wählen
  help: Ziehe den Rahmen auf das Wichtigste, etwa ein Gesicht.
  zoom: Zoom
  whole: Das ganze Bild zeigen
line:
  title: Die Bahn zeichnen
  help: Klicke vom Start bis zum Ziel oder zeichne den Weg in einem Zug. Punkte lassen sich verschieben. Lass zwischen den Kurven Platz für die Felder.
  picture: Über ein Bild zeichnen …
  add: Punkt hinzufügen
  back: Letzten Punkt entfernen
  clear: Neu anfangen
  point: Punkt {n}
  too_few: Klicke mindestens einen Start und ein Ziel.
questions:
  bring: Liste einfügen oder Datei wählen …
  other_list: Andere Liste …
  type_here: Einzeln eintippen
  edit_here: Hier bearbeiten
  make: Rechenaufgaben oder Uhren erzeugen
  none: Keine Fragen
  from_file: Aus {name}. Wenn du diese Datei speicherst, zieht das Spiel nach.
  count:
    one: '{count} Frage'
    other: '{count} Fragen'
  no_answer: Die Antwort fehlt.
  not_a_choice: Die Antwort ist keine der Auswahlen.
  to_look_at: 'Sieh dir diese Fragen an:'
  and_more: … und {count} weitere.
list:
  title: Deine Fragenliste
  paste: Füge deine Fragen hier ein, direkt aus einer Tabelle oder einem Dokument. Antworten und Auswahlen sind freiwillig.
  example: "Wie heißt die Hauptstadt von Peru?; Lima\n7 × 8; 56\n\noder so:\n1. Welches Tier bellt?\na) Katze\nb) Hund\nLösung: b"
  choose: Datei wählen …
  limits: 'Oder ziehe eine hierher: Excel, Word, CSV oder Text, bis {size} MB.'
  check: So wurde die Liste gelesen. Stimmt eine Spalte nicht, ändere ihre Überschrift; Zeilen ohne Haken bleiben weg.
  use: Diese Fragen verwenden
  nothing: Füge zuerst eine Liste ein oder wähle eine Datei.
  column: Spalte {n}
  row: Zeile {n} verwenden
  file_name: Fragen
  role:
    question: Frage
    answer: Antwort
    choice: Eine Auswahl
    wrong: Eine falsche Antwort
    choices: Alle Auswahlen
    topic: Thema
    level: Stufe
    picture: Bild
    none: Weglassen
new:
  token: Marke
  deck: Ereignis
  card_on: Glück gehabt!
  card_back: Du rutschst auf einer Bananenschale aus.
  card_wait: Zeit für ein Nickerchen.
  deck_made: Ein Kartenstapel wurde angelegt. Du kannst ihn ändern.
  question: Wie viele Beine hat eine Spinne?
  answer: Acht
  question_made: Das Spiel hatte keine Fragen, deshalb wurde eine angelegt. Trage deine eigenen ein.
  rival: Fuchs
  paths: Wald, Wiese, Fluss, Höhle, Hügel, Strand
