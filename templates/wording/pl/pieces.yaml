sheet: Elementy do wycięcia
tip: Wydrukuj na grubym papierze albo naklej tę kartkę na karton.
cut: wytnij
fold: zegnij
glue: klej
spares: '{{ pieces }} i {{ n }} na zapas'
need:
  pawns: '{{ n | count("pionek", "pionki", "pionków") }}'
  pawns_each: '{{ n | count("pionek", "pionki", "pionków") }} dla każdego gracza'
  pyramids: >-
    {{ n | count("kostka-piramidka", "kostki-piramidki", "kostek-piramidek") }} (oznaczony wierzchołek u góry to 1)
  pawns_by_track: '{{ n | count("pionek", "pionki", "pionków") }} na każdą trasę'
  dice: '{{ n | count("kostka", "kostki", "kostek") }}'
  marked: '{{ dice }} ({{ faces }})'
  spinners: '{{ n | count("ruletka", "ruletki", "ruletek") }}'
  spinner_for_die: '{{ dice }} (albo ruletka z ołówkiem i spinaczem)'
  spinner_with_clip: '{{ spinners }} z ołówkiem i spinaczem'
  pictured: '{{ dice }} z obrazkami'
  drawn: >-
    {{ piles | count("stos", "stosy", "stosów") ~ " po " if piles > 1 }}{{ n | count("karta", "karty", "kart") }} ruchu
  flat_sticks: '{{ n | count("patyczek", "patyczki", "patyczków") }} do rzucania'
  long_stick: '{{ n | count("patyczek", "patyczki", "patyczków") }} do turlania'
  rival: '{{ "pionek rywala" if name == "rywal" else "pionek „" ~ name ~ "”" }}'
  in_values: '{{ amount }} w nominałach {{ values | all }}'
  jokers: '{{ n | count("joker", "jokery", "jokerów") }}'
  bet_markers: '{{ n | count("znacznik", "znaczniki", "znaczników") }} zakładów dla każdego, kto obstawia'
  lap_markers: '{{ n | count("znacznik", "znaczniki", "znaczników") }} okrążeń'
  question_cards: '{{ n | count("karta", "karty", "kart") }} pytań'
  deck: '{{ n | count("karta", "karty", "kart") }} („{{ name }}”)'
how:
  pawn: Jak zrobić pionek
  cut: Wytnij wzdłuż linii ciągłych.
  fold: Zegnij do tyłu wzdłuż linii przerywanych.
  stand: Przyklej jedno skrzydełko do drugiego.
  die: Wytnij po obrysie, zegnij do tyłu i wklej zakładki do środka.
  pyramid: >-
    Wytnij po obrysie, zegnij trzy rogi do tyłu, aż się zetkną, i wklej zakładki do środka. Po rzucie policz oznaczone
    wierzchołki skierowane do góry. Można też rzucać monetami: orzeł to 1.
  spinner: Przytrzymaj spinacz na kropce czubkiem ołówka i pstryknij. Gdy stanie na linii, zakręć jeszcze raz.
  flat_sticks: >-
    Zegnij każdy pasek na pół i oklej nim patyczek od lodów lub kawałek kartonu. Rzuć wszystkie naraz i policz oznaczone
    strony u góry.
  long_stick: 'Złóż w rurkę i wklej zakładkę do środka. Poturlaj: liczy się ścianka u góry.'
cards:
  sheet: Karty
  backs: Rewersy kart
  question: Pytanie
answers:
  sheet: Klucz odpowiedzi
  by_card: Numery są takie jak na kartach. Nie pokazuj tej kartki graczom.
  by_square: Numery są takie jak na polach. Nie pokazuj tej kartki graczom.
  left_over: Poza planszą
