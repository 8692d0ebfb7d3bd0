group: Groep {{ n }}
groups: Groepen {{ first }}–{{ last }}
mark: G{{ n }}
version: Versie {{ letter }}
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
cut:
  title: Knippen
  shared: 'Groepen delen de vellen met speelstukken: knip die voor het uitdelen langs de lange lijn door.'
  pieces: 'Een groep van {{ size }} heeft nodig: {{ pieces | all }}.'
  stack: Doorgetrokken lijnen worden geknipt, stippellijnen gevouwen. Gelijke vellen hebben dezelfde snijlijnen, dus de hele stapel kan in de snijmachine.
  tiles: Elk bord bestaat uit {{ n }} vellen om bij te knippen en aan elkaar te plakken.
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
table:
  group: Groep
  pupils: Leerlingen
  version: Versie
  pages: Pagina’s
  names: Namen
