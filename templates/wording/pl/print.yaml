credit_own: Zrobione w boardgen
credit_openmoji: 'Zrobione w boardgen · Emoji: OpenMoji (openmoji.org), CC BY-SA 4.0'
credit_short: 'Emoji: OpenMoji.org, CC BY-SA 4.0'
ruler: '{{ cm }} cm{% if not short %} przy wydruku w skali 100%{% endif %}'
tile: Plansza, arkusz {{ number }} z {{ count }}
tile_first: Zacznij od tego arkusza i po kolei doklejaj do niego następne.
tile_glue: >-
  Odetnij margines wzdłuż kropek. Naklej ten arkusz na poprzednie, uciętą krawędzią przy ich strzałkach, tak aby obrazek
  się zgadzał.
tile_brief: Tnij po kropkach, klej przy strzałkach
board: Plansza
rules: Instrukcja
tokens: Elementy
cards: Karty
answers: Odpowiedzi
kit: Cała gra
class: Zestaw dla klasy
tile_empty: Ten arkusz celowo jest pusty.
