sheet: Speelstukken om uit te knippen
tip: Print op dik papier of plak dit vel op karton.
cut: knippen
fold: vouwen
glue: lijm
spares: '{{ pieces }}, plus {{ n }} als reserve'
need:
  pawns: '{{ n | count("pion", "pionnen") }}'
  pawns_each: '{{ n | count("pion", "pionnen") }} per speler'
  pyramids: '{{ n | count("piramide", "piramides") }} als dobbelsteen (een gekleurde punt boven telt 1)'
  pawns_by_track: '{{ n | count("pion", "pionnen") }} per baan'
  dice: '{{ n | count("dobbelsteen", "dobbelstenen") }}'
  marked: '{{ dice }} met de getallen {{ faces }}'
  spinners: '{{ n | count("draaischijf", "draaischijven") }}'
  spinner_for_die: '{{ dice }} (of de draaischijf, met een potlood en een paperclip)'
  spinner_with_clip: '{{ spinners }}, met een potlood en een paperclip'
  pictured: '{{ dice }} met plaatjes'
  drawn: '{{ piles ~ " stapels van " if piles > 1 }}{{ n | count("loopkaart", "loopkaarten") }}'
  flat_sticks: '{{ n | count("werpstokje", "werpstokjes") }}'
  long_stick: '{{ n | count("rolstokje", "rolstokjes") }}'
  rival: '1 pion: {{ name }}'
  in_values: '{{ amount }} in stukken van {{ values | all }}'
  jokers: '{{ n | count("joker", "jokers") }}'
  bet_markers: '{{ n | count("inzetfiche", "inzetfiches") }} voor elke speler die inzet'
  lap_markers: '{{ n | count("rondefiche", "rondefiches") }}'
  question_cards: '{{ n | count("vragenkaart", "vragenkaarten") }}'
  deck: '{{ n | count("kaart", "kaarten") }} (‘{{ name }}’)'
how:
  pawn: Zo maak je een pion
  cut: Knip langs de doorgetrokken lijnen.
  fold: Vouw naar achteren op de stippellijnen.
  stand: Plak de flapjes op elkaar.
  die: Knip de omtrek uit, vouw en plak de lipjes aan de binnenkant.
  pyramid: "Knip langs de buitenrand, vouw de drie hoeken naar achteren tegen elkaar en lijm de lipjes aan de binnenkant. Tel na een worp de gekleurde punten die omhoog wijzen. Munten kunnen ook: kop telt 1."
  spinner: 'Houd een paperclip met een potloodpunt op de stip en tik ertegen. Op een lijn: nog een keer.'
  flat_sticks: 'Vouw elk stokje dubbel en plak het om een ijsstokje of een strook karton. Gooi ze allemaal en tel de versierde kanten die boven liggen.'
  long_stick: 'Vouw tot een koker en plak het lipje aan de binnenkant. Rol het stokje: de bovenkant telt.'
cards:
  sheet: Kaarten
  backs: Achterkant van de kaarten
  question: Vraag
answers:
  sheet: Antwoorden
  by_card: De nummers staan op de kaarten. Dit blad is niet voor de spelers.
  by_square: De nummers zijn die van de vakjes. Dit blad is niet voor de spelers.
  left_over: Niet op het bord
