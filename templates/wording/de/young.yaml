thing:
  cards: die oberste Karte{{ " von Stapel " ~ piles | all if piles }}
  flat_sticks: '{{ "einen Wurfstab" if n == 1 else n ~ " Wurfstäbe" if some else "die Wurfstäbe" }}'
  long_stick: '{{ "den Rollstab" if n == 1 else n ~ " Rollstäbe" }}{{ " mit " ~ faces if faces }}'
use:
  dice: würfle mit {{ thing }}
  spinner: drehe {{ thing }}
  cards: nimm {{ thing }}
  sticks: wirf {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} und ziehe {{ "eine deiner Figuren " if several }}so viele Felder vor{{ "; ein Joker zählt dazu" if
    jokers }}.
  words: '{{ use | cap }} und ziehe {{ "eine deiner Figuren " if several }}wie unter „{{ heading }}“ beschrieben.'
  from: 'Ab Feld {{ n }} gilt: {{ use | cap }}.'
  added: Zähle die Zahlen zusammen.
  marks: Jede bemalte Seite, die oben liegt, zählt 1.
  table: 'Zähle die bemalten Seiten, die oben liegen: {{ falls | join(", ") }}.'
  card_is_throw: Eine solche Karte gilt als Wurf.
pile:
  always: Mische die Karte danach wieder ein.
  when_empty: Lege die Karte beiseite. Ist der Stapel leer, mische alle seine Karten neu.
  deck: Nimm die oberste Karte und tu, was darauf steht.
faces:
  heading: Wohin geht es?
  label_number: Eine Zahl
  label_times: Eine Farbe {{ "doppelt" if n == 2 else n ~ "-mal" }}
  number: Ziehe so viele Felder vor.
  color: >-
    Ziehe auf das nächste Feld dieser Farbe{{ " und von dort noch einmal auf das nächste" if n == 2 else ", und zwar " ~
    n ~ "-mal" if n > 2 }}.
  last_counts: Nur das Feld, auf dem du stehen bleibst, zählt.
  none_left: '{{ "Liegen nicht mehr genug vor dir" if n > 1 else "Liegt keines mehr vor dir" }}, gehe {{ to }}.'
  none_left_exact: >-
    {{ "Liegen nicht mehr genug vor dir" if n > 1 else "Liegt keines mehr vor dir" }}, bleibst du stehen.
  picture: >-
    Gehe direkt auf das Feld mit diesem {{ "Bild" if pictured else "Namen" }}{{ ", auch wenn es hinter dir liegt" if
    back }}.
  namesakes: Gibt es mehrere, nimm das nächste vor dir, sonst das letzte der Bahn.
  rival: '{{ rival | cap }} rückt ein Feld vor, und deine Figur bleibt stehen.'
  rival_throw: Würfelst du aber {{ throw }}, rückt {{ rival }} ein Feld vor, und deine Figur bleibt stehen.
name:
  times: '{{ "zweimal " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: „{{ name }}“
  rival: >-
    {{ "die " if name in ("Wolke", "Hexe", "Katze", "Sonne", "Flut") else "der " if name in ("Fuchs", "Wolf", "Drache",
    "Rabe", "Räuber") }}{{ name or "der Gegner" }}
  rival_object: >-
    {% set subject = say("young.name.rival", name=name) %}{{ subject if subject.startswith("die ") else "die Figur „" ~
    name ~ "“" if name else "den Gegner" }}
  finish: Ziel
  counted: '{{ n }} (vom Start aus gezählt)'

place:
  named: '{{ {"the": "das", "to": "auf das", "on": "auf dem"}[how] }} Feld „{{ name }}“'
  finish: '{{ {"the": "das", "to": "ins", "on": "im"}[how] }} Ziel'
  start: '{{ {"the": "den", "to": "zum", "on": "am"}[how] }} Start'
  any: >-
    {{ {"the": "ein", "to": "auf ein", "on": "auf einem"}[how] }} {{ color[1] ~ ("en " if how == "on" else "es ") if
    color else "anderes " if how == "to" }}Feld
  next: >-
    auf das {{ "nächste" if n == 1 else "übernächste" if n == 2 else n ~ "." }} {{ color[1] ~ "e Feld" if color else
    "Feld dieser Farbe" }}

do:
  go: 'gehe {{ {"on": "vor", "back": "zurück", "to": "direkt"}[way] }} {{ to }}'
  follow: folge dem eingezeichneten Weg{{ " zurück" if back }}
  again: ziehe mit derselben Farbe noch einmal {{ "zurück" if back else "weiter" }}
  rival_moves: >-
    rücke {{ rival }} {{ n | count("Feld", "Felder") }} {{ "zurück (höchstens bis zum Start)" if back else "vor" }}
brief:
  rival_moves: '{{ rival }} rückt {{ n | count("Feld", "Felder") }} {{ "zurück" if back else "vor" }}'
again:
  color: Nach einer Farbe ziehst du noch einmal mit dieser Farbe.
  picture: Nach einem Bild bleibst du hier.

setup:
  pieces: >-
    Legt den Spielplan aus. Jeder stellt {{ "eine Figur" if n == 1 else n ~ " gleiche Figuren" }} auf den Start.
  rival: Stellt {{ rival }} an den Start der kleinen Bahn.
head_start:
  ahead: >-
    {{ "Wer am jüngsten ist, beginnt" if not seats else "Spieler " ~ seats[0] ~ " in der Zugfolge beginnt"
    if seats | length == 1 else "Die Spieler " ~ seats | all ~ " in der Zugfolge beginnen" }}
    {{ "mit einer Figur " if several }}{{ n | count("Feld", "Felder") }} weiter vorn.
  larger: Von zwei Vorsprüngen gilt nur der größere.
  idle: Das Feld, auf dem du beginnst, hat keine Wirkung.
  marked: Der Spielplan zeigt, wo.
aim:
  first: Erreiche als Erster {{ goal }}.
  together: >-
    Bringt alle Figuren {{ to }}{{ ", bevor " ~ rival ~ " das Ende der kleinen Bahn erreicht" if rival }}.
win:
  first: Wer zuerst {{ goal }} erreicht, gewinnt{{ " ebenfalls" if also }}.
  together: Ihr gewinnt alle zusammen, sobald jede Figur {{ goal }} erreicht hat.
  out_of_play: Eine Figur, die angekommen ist, ist aus dem Spiel und steht niemandem im Weg.
  sits_out: >-
    {{ "Sind alle deine Figuren" if several else "Bist du" }} angekommen, kommst du nicht mehr dran: Feuere die anderen
    an!
  lost: Erreicht {{ rival }} vorher das letzte Feld der kleinen Bahn, verliert ihr alle zusammen.
  finish_round: >-
    Spielt die Runde dann noch zu Ende, damit alle gleich oft dran waren. Wer es bis dahin auch schafft, gewinnt mit{{
    "; der Topf bleibt dann liegen" if pot }}.
time:
  together: >-
    {{ "Ist " ~ rival ~ " noch unterwegs, gewinnt ihr alle." if rival else "Ihr habt alle zusammen gewonnen." }}

play:
  moves: zieht {{ to }}.
  finished: ist angekommen!
  rival: >-
    {{ rival | cap }} rückt {{ n | count("Feld", "Felder") }} {{ "zurück" if back else "vor" }}{{ " und hat noch " ~
    left ~ " vor sich" if left }}.
  rival_stays: '{{ rival | cap }} steht noch am Start.'
  reshuffled: Der Stapel {{ "„" ~ deck ~ "“ " if deck }}ist leer und wird neu gemischt.
  lost: '{{ rival | cap }} war schneller: Alle verlieren zusammen.'
  all_won: Alle gewinnen zusammen!
  shared_win: '{{ players | all }} gewinnen gemeinsam!'

color:
  red: Rot, rot
  orange: Orange, orangefarben
  yellow: Gelb, gelb
  green: Grün, grün
  blue: Blau, blau
  purple: Lila, lilafarben
  pink: Rosa, rosafarben
  brown: Braun, braun
  black: Schwarz, schwarz
  white: Weiß, weiß
  grey: Grau, grau
