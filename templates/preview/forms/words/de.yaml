# Model-written, from en.yaml.
key:
  any:
    standalone: Als eigenes Spiel drucken
    title: Titel
    subtitle: Untertitel oder Widmung
    summary: Das Spiel in einer Zeile
    story: Geschichte
    notes: Eigene Absätze
    ages: Alter
    language: Sprache des gedruckten Spiels
    players: Spielerzahl
    wording: Dateien mit eigenen Formulierungen
    who_starts: Wer beginnt
    seconds: Wie lange etwas dauert
    length: Anzahl der Felder
    start: Die Figuren starten auf Feld
    finish: Ein Wurf über das Ziel hinaus
    dice: Würfel
    dice_from: Andere Würfel ab einem Feld
    play_with: Gespielt wird mit
    paint: Felder abwechselnd färben
    numbers: Feldnummern zeigen
    chain: Wenn ein Feld eine Figur auf ein anderes Sonderfeld schickt
    meet: Auf einer anderen Figur landen
    safe: Sichere Felder
    safe_start: Der Start ist sicher
    enter_on: Würfe zum Verlassen des Starts
    first_throw: Besondere Eröffnungswürfe
    from_start: Besondere Würfe vom Start aus
    throws: Besondere Würfe
    jokers: Joker pro Person
    bets: Wetten
    squares: Felder
    paths: Nebenwege
    pieces_each: Figuren pro Person
    shared: Felder, die alle benutzen
    own_pieces: Eigene Figuren
    blockade: Figuren für eine Sperre
    protected: Geschützte Felder
    home: Zielfelder
    enter_tries: Versuche, den Start zu verlassen
    layout: Form der Bahn
    columns: Felder pro Reihe
    title_at: Platz des Titels
    pawns: Figuren
    win: So gewinnt man
    rival: Der Gegner
    head_start: Vorsprung
    finish_round: Die letzte Runde zu Ende spielen
    reshuffle: Karten mischen
    stalemate: Wenn alle festsitzen
    counters: Marken zum Zahlen und Gewinnen
    pot: Zahlungen kommen in einen Topf für den Sieg
    joker_pile: Joker der Bank
    decks: Stapel mit Ereigniskarten
    questions: Fragen
    maths: Brüche und Potenzen wie im Schulbuch drucken
    encoding: Zeichenkodierung der Liste
    print_answers: Antworten drucken
    repeat_questions: Fragen wiederholen, bis der Plan voll ist
    card_size: Größe der Karten
    rulings: Regelentscheidungen
    tracks: Bahnen
    crossings: Kreuzungen
    theme: Design
    font: Schrift
    title_font: Schrift für Titel
    colors: Farben des Designs
    centre: Bild in der Mitte
    background: Hintergrundbild
    fill_squares: Bilder füllen ihre Felder
    name: Name
    icon: Bild
    picture: Bild
    color: Farbe
    text: Text
    pay: Marken zahlen
    gain: Marken gewinnen
    take_pot: Den Topf nehmen
    gain_joker: Joker nehmen
    miss_turns: Aussetzen
    roll_again: Noch einmal würfeln
    rival_moves: Der Gegner zieht
    may_take_bets: Wetten zurücknehmen
    may_bet: Wetten setzen
    go_to: Auf ein Feld springen
    move: Vor- oder zurückgehen
    move_again: Den Wurf noch einmal ziehen
    swap_with: Plätze tauschen
    draw: Eine Karte ziehen
    trap: Hier festsitzen
    optional: Man darf ablehnen
    if_alone: Nur wenn man hier allein ist
    ask: Eine Frage beantworten
    sent_by: Wenn man von einem Feld hergeschickt wird
    passing: Im Vorbeigehen
    stop: Alle müssen hier anhalten
    topic: Thema
    level: Stufe
    for: Wer auf dieser Bahn spielt
    for_one: Dasselbe in der Einzahl
  seconds:
    throw: Sekunden für einen Wurf
    waiting: Sekunden für einmal Aussetzen
    question: Sekunden für eine Frage
    card: Sekunden für eine Karte
    choice: Sekunden für eine Entscheidung
  meeting:
    they: Die Figur, die schon da war
    mover: Die Figur, die dazukommt
  square:
    text: Text im Feld
    story: Geschichte für die Anleitung
    chain: Das nächste Feld
  effects:
    chain: Das nächste Feld
  answer:
    chain: Das nächste Feld
  card:
    chain: Das nächste Feld
    copies: Exemplare dieser Karte
  may_bet:
    free: Kostenlose Wetten
    fee: Gebühr für jede weitere Wette
  ask:
    right: Nach einer richtigen Antwort
    wrong: Nach einer falschen Antwort
  throw:
    in_a_row: Mehrmals hintereinander
  bets:
    stake: Einsatz
    collects: Was eine Wette einbringt
  trap:
    rescue: Frei, wenn eine andere Figur kommt
    rescuer: Wer befreit
    rescued: Die befreite Figur
    fee: Gebühr für die Befreiung
    turns: Frei nach so vielen Runden
    throw: Frei beim Wurf
  path:
    from: Zweigt ab bei Feld
    to: Führt zu Feld
    take: Wer ihn nimmt
  shared:
    ring: Felder im Ring
    corners: Ecken
  rival:
    length: Schritte, bis alle verlieren
    moves_on_throw: Zieht beim Wurf
  counter:
    start: Alle beginnen mit
    plural: Name in der Mehrzahl
    total: Wie viele gedruckt werden
  deck:
    cards: Karten
  made_questions:
    sums: Rechenarten
    up_to: Zahlen bis
    numbers: Zahlen, mit denen gerechnet wird
    tables: Einmaleins-Reihen
    denominators: Nenner
    missing: Nach einer fehlenden Zahl fragen
    negative: Ergebnisse unter null erlauben
    remainders: Reste erlauben
    clock: Uhren zum Ablesen
    count: Wie viele
    seed: Nummer des Satzes
    words: Wörter, die Bilder bekommen
    show: Zeigen
    language: Sprache der Wörter
  question:
    question: Frage
    answer: Antwort
    choices: Antwortmöglichkeiten
  ruling:
    about: Beruht auf
  crossing:
    at: Wo sich die Bahnen kreuzen
    safe: Treffen sich Figuren hier, passiert nichts
    meet: Wenn sich Figuren verschiedener Bahnen treffen
help:
  standalone: Die Anleitung nennt dann nicht, was anders ist als im Spiel, mit dem du angefangen hast.
  ages: Zum Beispiel 5-10 oder 6+.
  notes: Für die Anleitung. Am Spielablauf ändern sie nichts.
  text: Er wird nur gedruckt und bewegt nie eine Figur.
  start: 0 liegt vor Feld 1.
  safe: Zum Beispiel 8, 16, 24. Treffen sich Figuren dort, passiert nichts.
  protected: Zum Beispiel 4, 8. Dort darf niemand auf einer fremden Figur landen.
  home: Zum Beispiel 41-44. Auf jedes gehört am Ende eine Figur.
  enter_on: Zum Beispiel 6 oder 1, 6.
  throws: Nenne einen Wurf wie 6, 3+6 oder doubles (Pasch) und sage, was darauf folgt.
  first_throw: Nenne einen Wurf wie 6 oder 3+6 und sage, was er im ersten Zug bewirkt.
  from_start: Nenne einen Wurf wie 6 oder 3+6 und sage, was er für eine Figur auf dem Start bewirkt.
  jokers: Ihre Werte, zum Beispiel 2, 2, 3. Einer darf zum Wurf dazugezählt werden.
  joker_pile: Ihre Werte von oben nach unten, zum Beispiel 2, 3, 4.
  head_start: Mit wie vielen Feldern Vorsprung die jüngste Person beginnt.
  decks: Ein Feld nutzt einen Stapel mit der Regel „Eine Karte ziehen“.
  paths: Ziehe auf dem Plan von einem Feld zu einem anderen, um einen anzulegen.
  card_size: Oder eine eigene Größe, zum Beispiel 63x88mm.
  tables: Zum Beispiel 2-10 oder 3, 6, 9.
  seed: Eine andere Nummer ergibt andere Aufgaben.
  rival_moves: So viele Schritte; mit einem Minus rückwärts.
  colors: Nenne eine Farbe des Designs, etwa paper, plain oder title.
choice:
  who_starts:
    anyone: Wer mag
    youngest: Die jüngste Person
    oldest: Die älteste Person
  finish:
    reach: Gewinnt trotzdem
    exact: Verfällt
    bounce: Zählt vom Ziel aus rückwärts
    loop: Geht weiter, denn die Bahn ist ein Ring
  play_with:
    dice: Würfel
    spinner: Drehscheibe
    cards: Karten
    sticks: Wurfstäbe
  chain:
    once: Jedes Feld wirkt, aber keines zweimal
    always: Jedes Feld wirkt, eins nach dem anderen
    never: Dieses Feld bewirkt nichts
  meet:
    share: Beide bleiben dort
    block: Ist nicht erlaubt
    swap: Sie tauschen die Plätze
    bump: Schickt sie zurück zum Start
  own_pieces:
    share: Dürfen sich ein Feld teilen
    block: Dürfen sich kein Feld teilen
  reshuffle:
    always: Nach jeder Karte
    when_empty: Wenn der Stapel aufgebraucht ist
  stalemate:
    release: Alle kommen frei
    draw: Das Spiel endet unentschieden
    wait: Sie warten weiter
  print_answers:
    key: Nur auf dem Lösungsblatt
    card: Klein auf jeder Karte
    back: Auf den Kartenrückseiten
    fold: Hinter einem Knick
  card_size:
    small: Klein
    medium: Mittel
    large: Groß
    huge: Riesig
  layout:
    spiral: Spirale
    grid: Gitter
    winding: Geschlängelt
    ring: Ring
    heart: Herz
    star: Stern
    eight: Acht
    tree: Baum
  title_at:
    top: Oben
    bottom: Unten
    left: Links
    right: Rechts
    centre: Mitte
    top left: Oben links
    top right: Oben rechts
    bottom left: Unten links
    bottom right: Unten rechts
  theme:
    antique: Nostalgie
    birthday: Geburtstag
    fair: Jahrmarkt
    meadow: Wiese
    mosaic: Mosaik
    pirates: Piraten
    school: Schule
    sea: Meer
    space: Weltraum
    winter: Winter
  font:
    legible: Eine besonders klare Schrift
  title_font:
    legible: Eine besonders klare Schrift
  color:
    red: Rot
    orange: Orange
    yellow: Gelb
    green: Grün
    blue: Blau
    purple: Lila
    pink: Rosa
    brown: Braun
  go_to:
    start: Der Start
    next: Das nächste Feld mit diesem Namen
  move_again:
    forward: Vorwärts
    backward: Rückwärts
    onward: In der bisherigen Richtung
  swap_with:
    leader: Mit der vordersten Figur
  rescuer:
    held: Sitzt dann selbst fest
    free: Bleibt frei
  rescued:
    stays: Bleibt hier
    swaps: Geht dorthin, woher die andere kam
  take:
    by_choice: Wer möchte
    by_landing: Wer auf der Abzweigung landet
  sums:
    plus: Plus
    minus: Minus
    times: Mal
    divide: Geteilt
    fractions: Brüche
    mixed: Gemischt
  clock:
    hours: Volle Stunden
    halves: Halbe Stunden
    quarters: Viertelstunden
    five minutes: Fünf Minuten
    minutes: Jede Minute
  show:
    both: Bild und Wort
    picture: Nur das Bild
