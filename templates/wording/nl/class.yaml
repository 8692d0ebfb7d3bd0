group: Groep {{ n }}
groups: Groepen {{ first }}–{{ last }}
mark: G{{ n }}
version: Versie {{ letter }}
set: Set {{ letter }}
level: "Niveau: {{ name }}"
card:
  answer_is: "Antwoord:"
  answer_to: Antwoord {{ n }}
key:
  by_card: De nummers staan op de kaarten.
  by_square: De nummers zijn die van de vakjes.
  keeper: Een van jullie legt dit blad omgekeerd neer en kijkt pas als het antwoord is gegeven.
sheet: Voor de leerkracht
sized: '{{ n | count("groep", "groepen") }} van {{ size }}'
figure:
  pupils: '{{ n | plural("leerling", "leerlingen") }}'
  groups: '{{ n | plural("groep", "groepen") }}'
  sheets: vellen papier
  minutes: minuten per spel, gemiddeld
print:
  title: Printen
  one_sided: Print dit bestand één keer, enkelzijdig en op ware grootte (100%). Met deze pagina zijn dat {{ n }} vellen.
  two_sided: Print dit bestand één keer, dubbelzijdig (omslaan over de lange zijde) en op ware grootte (100%). Met deze pagina zijn dat {{ n }} vellen. Borden en speelstukken blijven aan de achterkant leeg.
  collated: De vellen komen per groep uit de printer. Op vellen, kaarten en stukken staat de groep (G1, G2, …), zodat niets zoekraakt.
  answers: 'Print answers.pdf voor uzelf: de antwoorden staan niet in dit bestand.'
  shared_rules: De spelregels komen na deze pagina. Er is één blad voor de hele klas, om voor te lezen of op te hangen.
  group_keys: Bij de bladen van elke groep zit het eigen antwoordblad.
  on_card: De antwoorden staan op de kaarten, dus de groepen kijken zelf na. Het overzicht staat in answers.pdf.
  on_back: De antwoorden staan achter op de kaarten. Het overzicht staat in answers.pdf.
cut:
  title: Knippen
  shared: 'Groepen delen de vellen met speelstukken: knip die voor het uitdelen langs de lange lijn door.'
  pieces: 'Een groep van {{ size }} heeft nodig: {{ pieces | all }}.'
  stack: Doorgetrokken lijnen worden geknipt, stippellijnen gevouwen. Gelijke vellen hebben dezelfde snijlijnen, dus de hele stapel kan in de snijmachine.
  tiles: Elk bord bestaat uit {{ n }} vellen om bij te knippen en aan elkaar te plakken.
  fold: Vouw elke kaart op de stippellijn, met de opdruk naar buiten, en plak hem dicht.
  own_cards: de vragenkaarten van de eigen set
bring:
  title: Meenemen
  tools: Een schaar, een lijmstift en een envelop voor elke groep.
  dice: 'Als het kan {{ n | count("gewone dobbelsteen", "gewone dobbelstenen") }}: dat scheelt vouwen.'
  clips: Een potlood en een paperclip voor elke draaischijf.
play:
  title: Spelen
  groups: Maak {{ groups | all }}.
  time: Een spel duurt ongeveer {{ n | count("minuut", "minuten") }}, zonder het knippen.
  limit: Stop het spel na {{ n | count("minuut", "minuten") }}. In de spelregels staat wie dan wint.
  versions: De vragen staan in {{ n }} volgordes. Zet groepen met verschillende versies naast elkaar; elke versie heeft eigen antwoorden.
  orders: De vragen zijn er in {{ n }} volgordes. Zet groepen met verschillende versies naast elkaar.
  levels: 'De groepen hebben vragen van verschillende niveaus en zien alleen een letter: {{ sets | join(", ") }}.'
table:
  set: Set, niveau
  group: Groep
  pupils: Leerlingen
  version: Versie
  pages: Pagina’s
  names: Namen
checks:
  none: Een andere speler pakt de bovenste kaart en leest hem voor. Geef hardop antwoord; de anderen zeggen of het telt. Leg de kaart daarna onder de stapel.
  card: Een andere speler pakt de bovenste kaart, leest de vraag voor en vergelijkt je antwoord met de kleine letters onderaan. Daarna gaat de kaart onder de stapel.
  back: Lees de bovenste kaart en geef hardop antwoord. Draai hem om, kijk het na en leg hem onder de stapel.
  spoken_squares: Kom je op een vakje met woorden of een plaatje, vertel er dan iets over of doe wat er staat. De anderen luisteren en helpen. Je pion blijft staan.
  face_up: Schud de vragenkaarten en leg ze met de vraag naar boven klaar.
  stays: Zegt de regel verder niets, dan blijft je pion staan, goed of fout.
  need_key: 1 antwoordblad
