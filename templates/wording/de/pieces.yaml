sheet: Spielmaterial zum Ausschneiden
tip: Drucke auf festes Papier oder klebe den Bogen auf Karton.
cut: schneiden
fold: falten
glue: kleben
spares: '{{ pieces }}, dazu {{ n }} als Ersatz'
need:
  pawns: '{{ n | count("Figur", "Figuren") }}'
  pawns_each: '{{ n | count("Figur", "Figuren") }} pro Person'
  pyramids: '{{ n | count("Pyramidenwürfel", "Pyramidenwürfel") }} (markierte Spitze oben zählt 1)'
  pawns_by_track: '{{ n | count("Figur", "Figuren") }} je Bahn'
  dice: '{{ n | count("Würfel", "Würfel") }}'
  marked: '{{ dice }} mit den Zahlen {{ faces }}'
  spinners: '{{ n | count("Drehscheibe", "Drehscheiben") }}'
  spinner_for_die: '{{ dice }} (oder die Drehscheibe mit Bleistift und Büroklammer)'
  spinner_with_clip: '{{ spinners }}, mit Bleistift und Büroklammer'
  pictured: '{{ dice }} mit Bildern'
  drawn: '{{ piles ~ " Stapel mit je " if piles > 1 }}{{ n | count("Zugkarte", "Zugkarten") }}'
  flat_sticks: '{{ n | count("Wurfstab", "Wurfstäbe") }}'
  long_stick: '{{ n | count("Rollstab", "Rollstäbe") }}'
  rival: '1 Figur: {{ name }}'
  in_values: '{{ amount }} in Stücken zu {{ values | all }}'
  jokers: '{{ n | count("Joker", "Joker") }}'
  bet_markers: '{{ n | count("Wettmarke", "Wettmarken") }} für jeden, der wettet'
  lap_markers: '{{ n | count("Rundenmarke", "Rundenmarken") }}'
  question_cards: '{{ n | count("Fragekarte", "Fragekarten") }}'
  deck: '{{ n | count("Karte", "Karten") }} („{{ name }}“)'
how:
  pawn: So entsteht eine Figur
  cut: An den durchgezogenen Linien schneiden.
  fold: An den Strichlinien nach hinten falten.
  stand: Die Laschen aufeinanderkleben.
  die: Ausschneiden, nach hinten falten, Laschen innen ankleben.
  pyramid: "Außen ausschneiden, die drei Ecken nach hinten zusammenfalten und die Laschen innen festkleben. Nach dem Wurf zählen die markierten Spitzen, die nach oben zeigen. Es geht auch mit Münzen: Kopf zählt 1."
  spinner: 'Halte eine Büroklammer mit der Bleistiftspitze auf dem Punkt und schnippe sie an. Auf einer Linie: noch einmal.'
  flat_sticks: 'Falte jeden Stab der Länge nach und klebe ihn um einen Eisstiel oder Pappstreifen. Wirf alle und zähle die bemalten Seiten, die oben liegen.'
  long_stick: 'Zu einer Röhre falten, Lasche innen ankleben. Rolle den Stab: Die obere Seite zählt.'
cards:
  sheet: Karten
  backs: Kartenrückseiten
  question: Frage
answers:
  sheet: Lösungen
  by_card: Die Nummern stehen auf den Karten. Dieses Blatt ist nicht für die Spielenden.
  by_square: Die Nummern sind die der Felder. Dieses Blatt ist nicht für die Spielenden.
  left_over: Nicht auf dem Spielplan
