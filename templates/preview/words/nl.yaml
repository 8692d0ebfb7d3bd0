# The page's own words in Dutch, model-written. en.yaml says how they are used.
ok: OK
cancel: Annuleren
close: Sluiten
done: Klaar
save: Opslaan
undo: Ongedaan maken
redo: Opnieuw
change: Wijzigen
all_games: Alle spellen
page_language: Taal van deze pagina
no_script: Deze pagina heeft JavaScript nodig.
mend_first: 'Herstel eerst dit: {what}'
lost:
  one: Vakje {squares}, of zijn sprong, past niet meer op de baan en is weggehaald.
  other: De vakjes {squares}, of hun sprongen, passen niet meer op de baan en zijn weggehaald.
dropped: '{why} Dat deel is weggehaald.'
server:
  gone: 'boardgen is gestopt, dus er kan niets worden getekend of opgeslagen. Start het opnieuw en ga verder in het nieuwe tabblad: daar staat alles wat je tot dan toe wijzigde.'
  too_much: Dat is meer dan boardgen kan lezen. Een spel mag hoogstens 1 MB zijn.
  fault: Er ging iets mis in boardgen zelf. Je spel is veilig; de details staan in de terminal.
file:
  saved: Opgeslagen
  unsaved: Nog niet opgeslagen
  new: Nieuw spel
  gone: Het bestand is weg. Opslaan maakt het opnieuw
  conflict: '{name} is buiten deze pagina gewijzigd en verschilt van het spel hier.'
  keep_mine: Mijn versie eroverheen opslaan
  use_theirs: De versie van het bestand gebruiken
  restored: Hier zijn de wijzigingen die je nog niet had opgeslagen.
  discard: Weggooien
  saved_as: Je spel is opgeslagen als `{name}` in `{folder}`. Je vindt het bij ‘Alle spellen’.
upload:
  too_big: '{name} is groter dan {size} MB, het maximum voor deze pagina.'
  unreadable: '{name} kan niet worden gelezen. Is het een map?'
  storing: '{name} wordt toegevoegd…'
start:
  own: Jouw spellen
  new: Maak een nieuw spel
  about: Kies er een om mee te beginnen. Je kunt elk vakje, elk plaatje en elke regel wijzigen, het uitproberen en afdrukken.
  folder: Je spellen en plaatjes staan in {folder}.
  empty: Een leeg bord
  empty_about: Dertig lege vakjes voor je eigen ideeën.
  list: Met mijn vragenlijst
  list_about: Plak vragen of woorden, of neem een spreadsheet. Het spel wordt erop afgestemd.
  players: 'Spelers: {range}'
  ages: 'Leeftijd: {range}'
  unsaved: Niet-opgeslagen wijzigingen
  earlier: Verdergaan met een spel van jou?
  afresh: Nee, een nieuw beginnen
  only_lists: Open eerst een spel en sleep dan plaatjes naar de vakjes.
sheets:
  label: De bladen
  board: Bord
  rules: Regels
  tokens: Stukken
  cards: Kaarten
  answers: Antwoorden
  odds: Kansen
  zoom_in: Inzoomen
  zoom_out: Uitzoomen
  download_answers: Antwoorden downloaden
  size: De vakjes zijn {mm} mm breed.
  pages:
    one: Het spel heeft {count} pagina.
    other: Het spel heeft {count} pagina’s.
  larger: Dat is weinig voor kleine handen.
  use_more: Het bord op {count} vellen zetten
  apart: De antwoorden worden apart afgedrukt.
  behind: Dit is de laatste versie die werkte
  once_mended: Dit blad verschijnt zodra de fout is hersteld
verdict:
  starting: Starten…
  drawing: Tekenen…
  checking: De regels worden gecontroleerd…
  ready: Klaar om af te drukken en te spelen
  tips:
    one: Klaar om af te drukken, met {count} opmerking
    other: Klaar om af te drukken, met {count} opmerkingen
  mistakes:
    one: '{count} fout te herstellen'
    other: '{count} fouten te herstellen'
  unplayable: Dit spel is nog niet speelbaar
finding:
  mend: Herstellen
  undo: Laatste wijziging ongedaan maken
  line: Regel {line} van de tekst
  elsewhere: '{file}, regel {line}'
  square:
    one: Vakje tonen
    other: Vakjes tonen
  rolls: 'Deze worpen laten het zien:'
advice:
  small-squares: Zet het bord bij ‘Afdrukken’ op meer vellen of op groter papier. Of gebruik minder vakjes.
odds:
  heading: Wie wint, en hoe lang het duurt
  proved: Het is bewezen dat het spel te winnen is en nooit vastloopt.
  unproved: Geen enkel proefpotje liep vast, maar dat is geen bewijs.
  first: Dit zijn eerste cijfers; nauwkeurigere worden berekend…
  working: Het spel wordt gespeeld om de kansen te berekenen…
  beside: Vergeleken met {title}
  minutes:
    one: ongeveer {count} minuut
    other: ongeveer {count} minuten
  turns: De helft van de potjes eindigt binnen {median} beurten, negen van de tien binnen {most}.
  turns_of_rest: Van de overige eindigt de helft binnen {median} beurten, negen van de tien binnen {most}.
  endless: '{share} van de potjes eindigt nooit.'
  sampled:
    one: 'Steekproef: op {count} punt nauwkeurig.'
    other: 'Steekproef: op {count} punten nauwkeurig.'
  span: '{least}–{most} minuten'
  adjust: Korter of langer…
  details: Details
  exact: De kansen zijn exact.
part:
  squares: Vakjes
  game: Titel
  board: Uiterlijk
  pawns: Spelers
  dice: Dobbelen
  rules: Regels
  cards: Kaarten
  questions: Vragen
  text: Bestand
about:
  pawns: 'Geef iedereen een pion met naam, kleur en foto: voeg per persoon een speler toe. De overige pionnen blijven naamloos.'
  rules: De spelregels passen zich vanzelf aan.
  questions: Ze worden in de lege vakjes gedrukt, of op kaarten als er vakjes met de regel ‘Vraag’ zijn.
square:
  one: Vakje {name}
  many:
    one: '{count} vakje'
    other: '{count} vakjes'
  start: Start
  finish: Finish
  tip_click: Klik op een vakje om het plaatje, de tekst en de regels te wijzigen.
  tip_drag: Sleep van het ene vakje naar het andere om het te verplaatsen, of voor een sprong of zijpad.
  tip_drop: Sleep een foto naar een vakje om die daar te zetten.
  title_first: Geef het spel een eigen titel
  nothing: Hier gebeurt niets.
  is_start: Hier beginnen de pionnen.
  is_finish: Hier eindigt de race.
  safe: Hier zijn de pionnen veilig.
  crossing: Hier kruisen banen elkaar. Een wijziging geldt voor alle kruisingen met deze naam.
  several: Meerdere kiezen
  all_alike: Alle {count} gelijke kiezen
  done: Terug naar alle vakjes
  looks: Wat erop staat
  more_looks: Meer
  rules: Wat hier gebeurt
  more_rules: Meer regels
  one_move: 'Een vakje stuurt een pion maar op één manier verder: een nieuwe zet, sprong, kaart of vraag vervangt de oude.'
  path: Zijpad ‘{name}’
  do_move: Verplaatsen…
  do_copy: Kopiëren naar…
  do_path: Zijpad vanaf hier…
  make_plain: Vakje leegmaken
  restore: Terug naar het origineel
rule:
  forward: Vooruit
  back: Terug
  jump: Spring naar…
  miss: Beurt overslaan
  again: Nog eens gooien
  card: Kaart trekken
  ask: Vraag
pick:
  move: Klik op het vakje waar het heen moet.
  copy: Klik op het vakje dat de kopie krijgt.
  jump: Klik op het vakje waar de sprong eindigt.
  path: Klik op het vakje waar het zijpad eindigt.
  another: Dat vakje kan niet. Klik op een ander.
drag:
  title: Van {from} naar {to}
  move: Verplaatsen naar {to}
  swap: '{from} en {to} verwisselen'
  jump: Sprong van {from} naar {to}
  path: Zijpad van {from} naar {to}
  copy: Kopiëren naar {to}
  about_jump: 'Een kortere weg of een terugval: wie hier komt, gaat meteen daarheen.'
  about_path: Een tweede weg met eigen vakjes, die je kunt kiezen.
  choose: Alles van {from} tot {to} kiezen
drop:
  where: Waar moet het plaatje komen?
  on_chosen:
    one: Op het gekozen vakje
    other: Op de gekozen vakjes
  stored: Er zijn {count} plaatjes toegevoegd. Je vindt ze overal waar je een plaatje kiest.
form:
  add: Toevoegen
  add_named: Toevoegen
  new_name: naam van het nieuwe onderdeel
  more_settings: Meer instellingen
  remove: 'Verwijderen: {what}'
  mixed: (verschillend)
  usual: Zoals gewoonlijk
  'yes': Ja
  'no': Nee
  less: minder
  more: meer
  fewest: Minstens
  most: Hoogstens
  forward: Vooruit
  back: Terug
  other_color: Een andere kleur
  own_font: Een lettertypebestand…
  in_detail: Preciezer instellen
  show_all: Alle {count} tonen
  track: Baan
  numbered:
    pawn: Speler {n}
    card: Kaart {n}
    question: Vraag {n}
    other: Nr. {n}
  another:
    pawn: Speler toevoegen
    card: Kaart toevoegen
    question: Vraag toevoegen
    choice: Keuze toevoegen
    other: Toevoegen
win:
  first: Als eerste finishen
  laps: Als eerste zoveel rondes doen
  tokens: Zoveel fiches verzamelen
  together: Allemaal samen, tegen een tegenstander
  topics: Van elk onderwerp een vraag beantwoorden
dice:
  single: Eén dobbelsteen, 1 tot {faces}
  pair: Twee dobbelstenen, 1 tot {faces}
  colors: Een kleurendobbelsteen
  own: Een dobbelsteen met eigen zijden
  faces_help: Elke zijde, en hoe vaak die voorkomt. Een zijde kan een getal, een kleur of de naam van een vakje zijn.
  another_face: Zijde toevoegen
look:
  automatic: Automatisch
  draw: Tekenen
  letters: 'Of in de vorm van een leeftijd of letter. Typ die hier:'
picture:
  title: Kies een plaatje
  choose: Plaatje kiezen…
  change: Wijzigen…
  crop: Bijsnijden…
  search: 'Zoek: taart, hond, raket…'
  own: Een eigen foto…
  limits: Je kunt foto’s ook hierheen slepen, tot {size} MB per stuk. Ze worden naar de map van het spel gekopieerd en blijven op deze computer.
  yours: Jouw plaatjes
  icons: Tekeningen
  nothing: Zo heet geen enkel plaatje. Probeer een eenvoudiger woord, of een Engels woord.
crop:
  title: Foto bijsnijden
  help: Sleep het kader naar wat het belangrijkst is, zoals een gezicht.
  zoom: Zoom
  whole: Het hele plaatje tonen
line:
  title: Teken de baan
  help: Klik van start tot finish, of teken de weg in één haal. Je kunt de stippen verslepen. Laat tussen de bochten ruimte voor de vakjes.
  picture: Over een plaatje tekenen…
  add: Stip toevoegen
  back: Laatste stip weghalen
  clear: Opnieuw beginnen
  point: Stip {n}
  too_few: Klik minstens een start en een finish aan.
questions:
  bring: Lijst plakken of bestand kiezen…
  other_list: Een andere lijst…
  type_here: Een voor een typen
  edit_here: Hier bewerken
  make: Sommen of klokken maken
  none: Geen vragen
  from_file: Uit {name}. Als je dat bestand opslaat, volgt het spel.
  count:
    one: '{count} vraag'
    other: '{count} vragen'
  no_answer: Het antwoord ontbreekt.
  not_a_choice: Het antwoord is geen van de keuzes.
  to_look_at: 'Bekijk deze vragen:'
  and_more: … en nog {count}.
list:
  title: Je vragenlijst
  paste: Plak hier je vragen, rechtstreeks uit een spreadsheet of document. Antwoorden en keuzes zijn niet verplicht.
  example: "Wat is de hoofdstad van Peru?; Lima\n7 × 8; 56\n\nof zo:\n1. Welk dier blaft?\na) Kat\nb) Hond\nAntwoord: b"
  choose: Bestand kiezen…
  limits: 'Of sleep er een hierheen: Excel, Word, CSV of tekst, tot {size} MB.'
  check: Zo is de lijst gelezen. Klopt een kolom niet, wijzig dan de kop; een rij zonder vinkje doet niet mee.
  use: Deze vragen gebruiken
  nothing: Plak eerst een lijst of kies een bestand.
  column: Kolom {n}
  row: Rij {n} gebruiken
  file_name: vragen
  role:
    question: Vraag
    answer: Antwoord
    choice: Een keuze
    wrong: Een fout antwoord
    choices: Alle keuzes
    topic: Onderwerp
    level: Niveau
    picture: Plaatje
    none: Weglaten
new:
  token: fiche
  deck: Kans
  card_on: Wat een geluk!
  card_back: Je glijdt uit over een bananenschil.
  card_wait: Tijd voor een dutje.
  deck_made: Er is een stapel kaarten toegevoegd, die je kunt aanpassen.
  question: Hoeveel poten heeft een spin?
  answer: Acht
  question_made: Het spel had geen vragen, dus er is er een toegevoegd. Zet je eigen vragen erin.
  rival: Vos
  paths: Bos, Weide, Rivier, Grot, Heuvel, Strand
