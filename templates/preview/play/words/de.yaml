# Model-written.
play:
  view: Ausprobieren
  who: Wer spielt mit?
  player: Spieler {number}
  team: Team {number}
  person: Mensch
  a_team: Team
  computer: Computer
  played_by: "{who}: gespielt von"
  track: "{who}: Bahn"
  remove: "{who}: entfernen"
  other_pawn: Andere Figur nehmen
  add: Spieler hinzufügen
  teams: In Teams spielen
  members: Alle Namen eintippen oder einfügen. Sie werden verteilt und wechseln sich im Team ab.
  own_dice: Wir würfeln selbst und geben das Ergebnis ein
  language: Sprache des Spiels
  start: Spiel beginnen
  really: Diese Partie abbrechen?
  play_on: Weiterspielen
  again: Noch einmal
  other_players: Spieler ändern
  see_board: Spielplan ansehen
  over: Spielende
  story: Was bisher geschah
  picture: Ein Bild
  pot: Topf
  jokers: "Joker: {values}"
  home: "{count} von {all} im Ziel"
  lap: Runde {count} von {all}
  right_answers: "Richtige Antworten: {count}"
  misses: {one: Setzt einmal aus, other: "Setzt {count}-mal aus"}
  stuck: Sitzt fest
  steps_left: {one: "noch {count} Schritt", other: "noch {count} Schritte"}
  mistakes: Das Spiel hat einen Fehler und lässt sich noch nicht spielen.
  mend: Zum Fehler
  changed: Das Spiel wurde geändert. Diese Partie läuft noch nach den alten Regeln.
  restart: Mit den Änderungen neu beginnen
  gone: Diese Partie gibt es nicht mehr. Bitte neu beginnen.
  no_voice: Dieser Computer hat keine Stimme für die Sprache des Spiels. In seinen Spracheinstellungen lässt sich eine hinzufügen. Online-Stimmen werden nicht benutzt.
  tool:
    undo: Zurücknehmen
    pause: Computer anhalten
    voice: Vorlesen
    zoom: Vergrößern und der Figur folgen
    screen: Vollbild
    leave: Neues Spiel
  pace: {name: Tempo, slow: Langsam, usual: Normal, fast: Schnell, instant: Sofort}
  throw: {dice: Würfeln, spinner: Drehen, cards: Karte ziehen, sticks: Stäbchen werfen}
  ask:
    own_dice: Was ist gekommen?
    joker: Du kannst vorher einen Joker legen.
    pawn: Welche Figur zieht?
    way: Wo entlang?
    offer: Möchtest du das?
    bets: "Wenn du magst, wähle ein Feld für eine Wette. Preis: {cost}."
    take_bets: Du kannst Wetten zurückholen.
    question: Sag zuerst deine Antwort.
    choose: Wähle deine Antwort.
    judge: War die Antwort richtig?
    speak: Du hast das Wort.
    right: Richtig!
    wrong: Diesmal nicht.
  option:
    joker: Joker +{value}
    straight: Geradeaus
    "yes": Ja
    "no": Nein, danke
    take_bet: Von {square} zurückholen
    done: Fertig
    draw: "Karte ziehen: {name}"
    reveal: Antwort zeigen
    right: Richtig
    wrong: Falsch
    "on": Weiter

tune:
  make_it: "Das Spiel anpassen:"
  wish: {shorter: Kürzer, longer: Länger, fairer: Gerechter, easier: Leichter, harder: Schwerer, less_waiting: Weniger Warten}
  title:
    shorter: Ein kürzeres Spiel
    longer: Ein längeres Spiel
    fairer: Ein gerechteres Spiel
    easier: Ein leichteres Spiel
    harder: Ein schwereres Spiel
    less_waiting: Ein Spiel mit weniger Warten
  target: Gewünschte Dauer in Minuten
  players: Spieler
  searching: Änderungen werden ausprobiert, jede in Tausenden von Partien …
  cancel: Abbrechen
  found: Jeder dieser Wege führt zum Ziel.
  nearest: Kein Versuch erreicht das Ziel ganz. Dieser kommt am nächsten.
  nothing: Keine der ausprobierten Änderungen hilft.
  met: Das Spiel ist schon so, es gibt nichts zu ändern.
  mistakes: Das muss zuerst behoben werden.
  now: Jetzt
  then: Danach
  minutes: Minuten
  wins: "Siege: {who}"
  together: Alle gewinnen
  waiting: Züge mit Warten
  squares: "Felder, die geändert oder geleert werden: {squares}."
  moved: Eigene Bilder und Texte hinter dem neuen Ziel ziehen auf leere Felder um.
  apply: Übernehmen
  applied: "Geändert: {changes}."
  undo: Rückgängig
  outdated: Das Spiel hat sich inzwischen geändert, daher wurde nichts übernommen. Bitte noch einmal versuchen.

print:
  open: Drucken …
  title: Das Spiel drucken
  download: Herunterladen
  download_anyway: Trotzdem herunterladen
  done: "{name} liegt in den Downloads. Zum Drucken öffnen."
  reset: Zurück zu den üblichen Einstellungen
  drawing: Die Blätter werden gezeichnet …
  mistakes: Das Spiel hat einen Fehler und lässt sich noch nicht drucken.
  unplayable: Dieses Spiel ist nicht spielbar.
  no_answer: Die Blätter konnten nicht gezeichnet werden.
  quoted: „{words}“
  pages: {one: "{count} Seite", other: "{count} Seiten"}
  groups: {one: "{count} Gruppe zu {size}", other: "{count} Gruppen zu {size}"}
  in_time: "{share} der Gruppen werden rechtzeitig fertig."
  squares: Die Felder sind {size} mm breit.
  actual_size: Mit 100 % drucken (tatsächliche Größe).
  two_sided: Mit 100 % drucken (tatsächliche Größe), beidseitig, an der langen Kante gewendet.
  answers_apart: Das Lösungsblatt ist eine eigene Datei. Dazu oben darauf klicken.
  singly: Ein Klick auf einen Teil lädt nur diesen herunter.
  only: "Einzeln herunterladen: {name}"
  section: {paper: Papier und Tinte, present: Als Geschenk, class: Für eine Klasse, more: Mehr}
  document:
    kit: Ganzes Spiel
    class: Klassensatz
    board: Spielplan
    rules: Regeln
    tokens: Spielmaterial
    cards: Karten
    answers: Lösungsblatt
    box: Schachtel
    envelope: Umschlag
    certificate: Urkunde
  option:
    paper: {label: Papier, letter: US Letter, legal: US Legal, tabloid: Tabloid, other: Andere Größe}
    sheets: {label: Blätter für den Spielplan, help: Mehr Blätter ergeben einen größeren Plan.}
    ink: {label: Tinte, color: Volle Farbe, saver: Tinte sparen, outline: Nur schwarze Linien}
    language: {label: Sprache, own: Die des Spiels}
    backs: {label: Beidseitig drucken, help: Die Karten bekommen Rückseiten.}
    large_print: {label: Großdruck, help: "Leichter zu lesen, braucht mehr Blätter."}
    box: {label: Schachtel, help: "Zum Falten, mit Deckel. Das Spielmaterial passt hinein."}
    envelope: {label: Umschlag, help: Das Spielmaterial liegt flach darin.}
    certificate: {label: Siegerurkunde}
    pupils: {label: Kinder in der Klasse, help: Jede Gruppe bekommt ein Spiel.}
    group_size: {label: Kinder pro Gruppe, help: "Wenn leer: etwa vier."}
    minutes: {label: Spielzeit in Minuten, help: Ergänzt eine Regel für das Ende der Zeit.}
    versions: {label: Versionen, help: Jede hat die Fragen in anderer Reihenfolge.}
    levels: {label: Niveaus, in_turn: Reihum eines pro Gruppe, mixed: Alle gemischt, only: "Nur Niveau {level}", other: Für jede Gruppe angeben}
    group_keys: {label: Ein Lösungsblatt für jede Gruppe}
    shared_rules: {label: Ein Regelblatt für die ganze Klasse}
    formats: {label: Dateiarten, help: Mit SVG oder PNG kommen alle Dateien in einem ZIP.}
    seed: {label: Mischzahl, help: Eine andere Zahl mischt die Fragen anders.}
    bleed: {label: Für eine Druckerei, help: Mit Beschnitt und Schnittmarken. Der Plan bleibt in einem Stück.}
    one_page: {label: Regeln auf einer Seite halten}
    blank: {label: Blanko-Spiel, help: "Nur Bahn und Würfel, um auf Papier ein Spiel zu erfinden."}
