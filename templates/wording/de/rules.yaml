sheet: Spielregeln
sheet_page: Spielregeln, Seite {{ n }} von {{ pages }}
label: "{{ words }}:"
board: Spielplan
badge:
  players: '{{ n }} {{ most | plural("Person", "Personen") }}'
  ages: "{{ n }} Jahre"
  ages_from: ab {{ n }} Jahren
  minutes: '{{ "ca. " if about }}{{ n }} {{ most | plural("Minute", "Minuten") }}'
heading:
  needs: Das braucht ihr
  setup: Vorbereitung
  turn: Wenn du dran bist
  in_order: So läuft jeder Wurf ab
  throws: Besondere Würfe
  squares: Sonderfelder
  jokers: Joker
  bets: Wetten
  cards: Karten
  questions: Fragen
  crossings: Wo sich die Bahnen treffen
  win: Wer gewinnt?
  mixes: Wer gegen wen?
  rulings: So spielen wir
  changes: Was ist anders?
  everyone: Für alle
  for: Für {{ who }}
  way: Dein Weg ins Ziel
  paths: Nebenwege
  obstacles: Figuren im Weg

setup:
  tracks: >-
    {{ "Legt fest, wer auf welcher Bahn spielt." if free else "Verteilt euch auf die Bahnen." }}{% for track, who in
    sides %} {{ track }}: {{ who }}.{% endfor %}
  pieces: >-
    Legt den Spielplan aus. Jeder wählt eine Figur und stellt sie auf {{ "Feld 1, den Start" if start else "den Start
    vor Feld 1" }}.
  pieces_several: >-
    Legt den Spielplan aus. Jeder nimmt {{ n }} gleiche Figuren und stellt sie auf {{ "Feld 1, den Start" if start else
    "den Start vor Feld 1" }}.
  counters: Jeder nimmt {{ stock | all }}. Der Rest bildet {{ "den Vorrat" if supply else "die Bank" }}.
  bank: Legt alle {{ names | all }} als {{ "Vorrat" if supply else "Bank" }} neben den Spielplan.
  pot: Lasst Platz für den Topf; er ist anfangs leer.
  jokers: Nehmt je {{ n }} Joker ({{ values }}).
  markers: Nehmt die Wettmarken, die zu eurer Figur passen.
  each_of: je {{ n }} mit dem Wert {{ values | all }}
  worth: Wert {{ values | all }}
  pile: >-
    {% if rising %}Bildet den Jokerstapel: {{ n }} Joker ({{ values }}), die kleinsten oben.{% else %}Bildet den
    Jokerstapel, von oben nach unten: {{ values }}.{% endif %}
  cards: Mischt {{ "die Karten und legt sie" if piles == 1 else "jeden Kartenstapel und legt ihn" }} verdeckt bereit.
  first: >-
    {{ {"youngest": "Wer am jüngsten ist, beginnt.", "oldest": "Wer am ältesten ist, beginnt.", "anyone": "Einigt euch,
    wer beginnt."}[who] }} Dann geht es {{ "abwechselnd" if two else "im Uhrzeigersinn" }} weiter.
  track: Die Bahn heißt „{{ name }}“.
  empty_pile: Lasst Platz für den Jokerstapel; er ist anfangs leer.
  colors: >-
    Legt den Spielplan aus. Jeder wählt eine Farbe und stellt deren {{ "Figur" if n == 1 else n ~ " Figuren" }} auf den
    gleichfarbigen Start{{ " in der Ecke" if ring }}.
  opposite: Zu zweit nehmt ihr gegenüberliegende Ecken.
  neighbours: Ab drei Personen lasst ihr übrige Ecken rechts von der Person frei, die beginnt.
  played_by: Dieses Spiel ist für {{ who }}.
  played_by_one: Alle spielen als „{{ who }}“.
  badges: Legt die Abzeichen neben den Spielplan.
  topics: >-
    Sortiert die Fragekarten nach Themen. Mischt jeden Stapel und legt ihn {{ "mit der Frage nach oben" if face_up else
    "verdeckt" }} bereit.
  other_cards: Mischt auch die übrigen Karten, Sorte für Sorte, und legt sie verdeckt bereit.
  keeper: Einigt euch, wer das Lösungsblatt hütet. Es bleibt verdeckt, bis jemand geantwortet hat.
  pile_top: Der Stapel liegt offen; nehmt immer den obersten Joker.

turn:
  joker: Lege einen Joker, wenn du magst.
  throw: >-
    Würfle{{ " mit " ~ dice if dice != "dem Würfel" }} und ziehe um die {{ "Augensumme" if n > 1 else "Augenzahl" }}
    vor{{ "; ein Joker zählt dazu" if jokers }}.
  throw_several: >-
    Würfle{{ " mit " ~ dice if dice != "dem Würfel" }} und ziehe eine deiner Figuren um die {{ "Augensumme" if n > 1
    else "Augenzahl" }} vor{{ "; ein Joker zählt dazu" if jokers }}.
  dice_from: Ab Feld {{ n }} würfelst du mit {{ dice }}.
  ring: Nach Feld {{ n }} kommt wieder Feld 1.
  enter: Um den Start zu verlassen, musst du {{ throw }} würfeln.
  enter_several: Um eine Figur vom Start ins Spiel zu bringen, musst du {{ throw }} würfeln.
  passing: Ziehst du an {{ place }} vorbei,
  square: Landest du auf einem Sonderfeld{{ " (" ~ names | any ~ ")" if names }}, befolge seine Regel.
  chain: Schickt es dich auf ein weiteres, gilt auch dessen Regel.
  chain_never: Schickt es dich auf ein weiteres, gilt dessen Regel nicht.
  once: Landest du aber in einem Zug zweimal auf demselben Feld, bleibst du dort, und seine Regel gilt nicht mehr.
  floor: Weiter als bis zum Start geht es nie zurück.
  bet_hit: Bleibst du auf einer fremden Wette stehen, zahle {{ amount }} an die Person, der sie gehört.
  crossing: Triffst du eine Figur einer anderen Bahn, siehe „{{ heading }}“.
  extra: Hast du dir Extrawürfe verdient, spiele sie jetzt.
  places: Feld {{ places | any }}
  see_square: tu, was die Regel dieses Feldes sagt.
  not_passing: >-
    Das gilt nicht, wenn du {{ ["dort losziehst", "darüber springst" if jumps, "rückwärts ziehst" if back] | select |
    any }}.
  toll: >-
    Triffst du auf einem Feld „{{ name }}“ {% if they %}auf {{ who or "Mitspieler einer anderen Bahn" }}, gilt: Jeder
    von ihnen {{ they }}.{% if mover %} Für dich gilt: {{ mover | cap }}.{% endif %}{% else %}{{ {"Kind": "ein Kind",
    "Erwachsener": "einen Erwachsenen"}.get(other, "jemanden aus der Gruppe „" ~ who ~ "“" if who else "jemanden von
    einer anderen Bahn") }}, {{ mover }}.{% endif %} Wer zuerst da war, ist egal.
  betting: Darfst du nach diesem Wurf wetten, tu es jetzt (siehe „{{ heading }}“).
  spin: >-
    Drehe {{ spinner }} und ziehe um die {{ "angezeigte Zahl" if n == 1 else "Summe" }} vor{{ "; ein Joker zählt dazu"
    if jokers }}.
  spin_several: >-
    Drehe {{ spinner }} und ziehe eine deiner Figuren um die {{ "angezeigte Zahl" if n == 1 else "Summe" }} vor{{ "; ein
    Joker zählt dazu" if jokers }}.
  spin_from: Ab Feld {{ n }} drehst du {{ spinner }}.
  spin_is_throw: Drehen gilt als Würfeln.
  zero: Bei einer 0 bleibst du stehen, und die Regel deines Feldes gilt nicht.
  zero_several: Bei einer 0 zieht keine Figur.
  enter_usual: Diesen Wurf ziehst du dann wie gewohnt.
  enter_mixed: Diesen Wurf ziehst du dann wie gewohnt, außer unter „{{ heading }}“ steht etwas anderes.
  enter_special: Was dann geschieht, steht unter „{{ heading }}“.
  acts_again: Führt dich dein Zug zurück auf das Feld, von dem du losgezogen bist, gilt seine Regel noch einmal.
  extra_add_up: Sind es mehrere, spielst du alle nacheinander.
  extra_more: Dabei kannst du dir neue verdienen.
  extra_lost: Sie verfallen, wenn du {{ ["festsitzt" if stuck, "aussetzen musst" if miss] | select | any }}.
  extra_lost_several: >-
    Sie verfallen, wenn {{ ["alle deine Figuren außerhalb des Ziels festsitzen" if stuck, "du aussetzen musst" if miss]
    | select | any }}.
  fork: >-
    An einer Gabelung {{ "wählst du deinen Weg" if choice else "musst du vielleicht abbiegen" }} (siehe „{{ heading
    }}“).
  must_move: Du wählst die Figur. Kannst du ziehen, musst du es auch; sonst bleiben alle deine Figuren stehen.
  enter_first: Stelle die Figur auf dein erstes Feld; weiter zieht sie mit diesem Wurf nicht.
  enter_or_move: Du darfst mit dem Wurf stattdessen eine andere Figur ziehen.
  enter_any: "Um den Start zu verlassen, brauchst du keinen besonderen Wurf: Dein erstes Feld zählt als ein Schritt."
  tries: Stehst du zu Beginn deines Zuges am Start, hast du bis zu {{ n }} Versuche, um loszukommen.
  tries_several: >-
    Stehen zu Beginn deines Zuges alle deine Figuren am Start oder im Ziel, hast du bis zu {{ n }} Versuche, bis du
    ziehen kannst.
  pawn_or_player: Versetzt wird nur die gezogene Figur. Alles andere, etwa Aussetzen, gilt für dich selbst.
  pyramids: Jede markierte Spitze, die nach oben zeigt, zählt 1.
  extra_binding: Angenommene Extrawürfe musst du auch spielen.
  enter_lands: Sie gilt als dort gelandet.

meet:
  share: Auf einem Feld dürfen beliebig viele Figuren stehen.
  block: >-
    Würde dein Zug auf einer anderen Figur{{ " deiner Bahn" if tracks }} enden, bleibst du, wo du warst: Der ganze Zug
    verfällt.
  block_several: Kein Zug darf auf einer fremden Figur{{ " deiner Bahn" if tracks }} enden.
  swap: >-
    Endet dein Zug auf einer anderen Figur{{ " deiner Bahn" if tracks }}, muss diese auf das Feld, von dem du losgezogen
    bist.
  swap_several: >-
    Endet dein Zug auf einer fremden Figur{{ " deiner Bahn" if tracks }}, muss diese auf das Feld, von dem deine Figur
    kam.
  bump: Endet dein Zug auf einer anderen Figur{{ " deiner Bahn" if tracks }}, muss diese zurück zum Start.
  bump_several: >-
    Endet dein Zug auf einer fremden Figur{{ " deiner Bahn" if tracks }}, schlägst du sie: Sie muss zurück an ihren
    Start und neu beginnen.
  penalty: >-
    Landest du auf einem Feld, auf dem schon andere {{ who or ("Mitspieler deiner Bahn" if tracks else "Mitspieler") }}
    stehen, {% if they %}gilt: Jeder von ihnen {{ they }}.{% if mover %} Für dich gilt: {{ mover | cap }}.{% endif %}{%
    else %}{{ mover }}.{% endif %}
  sets_off_nothing: Wer so versetzt wird, löst auf dem neuen Feld nichts aus.
  safe: >-
    {{ "Mehrere Figuren dürfen aber " ~ places | all ~ " stehen" if block else places | all | cap ~ " gilt das nicht"
    }}.
  on_start: am Start
  on_squares: auf {{ n | plural("Feld", "den Feldern") }} {{ squares }}
  start_too: Das gilt auch am Start.
  last: 'Sonderfelder gehen vor: Hierfür zählt nur das Feld, auf dem du am Ende stehst.'
  share_otherwise: Wo keine Regel es verbietet, dürfen mehrere Figuren auf einem Feld stehen.
  each_pawn: Das gilt für jede fremde Figur dort.
  safe_pawn: 'Sicher ist eine Figur {{ places | all }}: Andere dürfen sich dazustellen, und nichts geschieht.'
  on_own_first: auf ihrem eigenen ersten Feld
  on_any_first: auf dem ersten Feld jeder Farbe
  on_named: auf {{ "dem" if n == 1 else "jedem" }} gemeinsamen Feld „{{ name }}“
  on_its_way: '{{ place }} ihres eigenen Weges'
  swap_ahead: Das gilt auch, wenn dieses Feld weiter vorn liegt.
suffers:
  pay_they: zahlt dir {{ amount }}
  pay_mover: zahle allen dort je {{ amount }}
  pay_toll: >-
    zahle {{ {"Kind": "dem Kind", "Erwachsener": "dem Erwachsenen"}.get(other, "der Person, die du triffst,") }} {{
    amount }}
  miss_turns: setzt {{ say("terms.times", n=n) }} aus
  back: zieht {{ n | count("Feld", "Felder") }} zurück
  go_start: geht zurück zum Start
  go_to: geht auf Feld {{ n }}
crossing:
  intro: Gemeinsame Felder. Bleib immer auf deiner Bahn.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Hier sind alle sicher: Treffen sich Figuren, geschieht nichts."
  meet: Treffen sich hier {{ sides | all or "Figuren verschiedener Bahnen" }}, ist es egal, wer zuletzt kam.
  toll: '{{ side }} {{ what | cap }}.'
  payee: >-
    Triffst du mehrere, zahlst du nur einmal: an die Person, die gerade ankam, sonst an die, die zuerst dran ist.
  stuck: Das gilt auch, wenn hier eine Figur festsitzt{{ "; wird sie versetzt, ist sie frei" if moves }}.

throws:
  first_throw: Würfelst du beim allerersten Wurf {{ throw }},
  from_start: Würfelst du vom Start aus {{ throw }},
  from_start_several: Nutzt du {{ throw }} für eine Figur am Start,
  no_move: Deine Figur zieht nicht.
  after: "Würfelst du {{ throw }}, ziehe wie gewohnt und"
  in_a_row: >-
    Würfelst du {{ say("terms.times", n=n) }} hintereinander {{ throw }}, ohne dass jemand anderes dran war, ziehe den
    letzten Wurf nicht, sondern
  turn_ends: Damit ist dein Zug zu Ende.
  unmoved: Das gilt auch, wenn du nicht ziehen kannst.
  unmoved_several: Das gilt auch, wenn keine deiner Figuren ziehen kann.
  stuck: Sitzt du nach dem Ziehen fest, hat der Wurf keine weitere Wirkung.
  stuck_several: Sitzen alle deine Figuren außerhalb des Ziels fest, hat der Wurf keine weitere Wirkung.
  first_opening: Passt ein Wurf zu mehreren Eröffnungsregeln, gilt nur die erste.
  first_match: Passt ein Wurf zu mehreren Regeln mit „ziehe wie gewohnt“, gilt nur die erste.
  instead: Das ersetzt deinen Zug.
  which_pawn: Du wählst dafür eine Figur, die das kann.
  declined: Sonst ziehst du wie gewohnt.
  two_offers: Bietet dir auch dein Feld etwas an, darfst du eines davon nutzen, beides oder keines.
  plain_targets: Landest du auf anderem Weg auf Feld {{ numbers | any }}, passiert nichts Besonderes.
squares:
  tasks: Tu, was auf dem Feld steht. Deine Figur bleibt, wo sie ist.
  written: Felder mit Text
  named: Orte am Weg
  places: '{{ places | all }}: keine besondere Regel.'
jokers: >-
  Mit einem Joker holst du auf oder überspringst ein Hindernis. Lege vor dem Würfeln höchstens einen und zähle seinen
  Wert zum Wurf dazu. Danach kommt er {{ "unter den Jokerstapel" if pile else "aus dem Spiel" }}. {{ "Ist der Stapel
  leer, kann niemand einen nehmen." if refills }}
bets:
  place: >-
    Lege {{ stake }} und eine deiner Wettmarken auf ein einfaches Feld deiner Bahn, auch auf ein besetztes. {{ places |
    all | cap }} wird nicht gewettet. Auf jedes Feld passt nur eine Wette.
  collect: >-
    Beendet ein Mitspieler{{ " deiner Bahn" if tracks }} dort seinen eigenen Zug, zahlt er dir {{ amount }}; deine Wette
    bleibt liegen.
  not_counted: Wetten auf dem Spielplan zählen nicht für den Sieg.
  need_two: Gewettet wird nur, wenn mindestens zwei {{ who or "Personen auf dieser Bahn" }} mitspielen.
  home: Du bekommst {{ stake }} und deine Wettmarke zurück. Tu das, bevor du neue Wetten setzt.
  label_place: Setzen.
  label_collect: Kassieren.
  label_home: Zurückholen.
  fee: >-
    Manche Wetten kosten zusätzlich eine Gebühr; sie geht {{ "in den Topf" if pot else "in den Vorrat" if supply else
    "an die Bank" }}. Du musst beides bezahlen können.
  label_fee: Gebühr.
  label_when: Wann?
  landing: Landest du auf {{ place }},
  when_told: Nur wenn eine Karte oder eine andere Regel es erlaubt.
cards:
  question_cards: Fragekarten
  questions: >-
    Jemand anderes nimmt die oberste Karte und liest die Frage vor. Wer das Lösungsblatt hat, sagt, ob deine Antwort
    stimmt. Dann kommt die Karte unter den Stapel.
    {{ "Sagt die Regel nichts weiter, bleibt deine Figur in jedem Fall stehen." if bare }}
  question_squares: Fragen auf dem Spielplan
  in_squares: >-
    Landest du auf einer Frage, beantworte sie laut. Die anderen prüfen, und wer das Lösungsblatt hat, entscheidet. Ob
    richtig oder falsch: Deine Figur bleibt stehen.
  deck: Nimm die oberste Karte, führe sie aus und mische sie wieder ein.
  blank: keine Wirkung
  kinds: '{{ "Die Karte" if n == 1 else "Die " ~ n ~ " Karten" }}: {{ kinds | join("; ") }}.'
  words: tun, was darauf steht
  only_words: Deine Figur bleibt, wo sie ist.
  any_topic: Ist kein Thema genannt, wählst du den Stapel selbst{{ ", bekommst aber kein Abzeichen" if badges }}.
paying:
  bank: >-
    {{ "Nennt die Regel keinen Empfänger, zahlst du" if others else "Was du zahlst, geht" }} {{ "in den Vorrat" if
    supply else "an die Bank" }}.
  pot: '{{ "Nennt die Regel keinen Empfänger, zahlst du" if others else "Was du zahlst, kommt" }} in den Topf.'
  short: Hast du zu wenig, zahlst du, was du hast, und spielst weiter.
  endless: '{{ "Der Vorrat" if supply else "Die Bank" }} ist unbegrenzt: Nehmt notfalls Bohnen oder Knöpfe dazu.'
  no_score: '{{ names | all | cap }} entscheiden nicht über den Sieg.'

win:
  first: Wer zuerst Feld {{ n }} erreicht, gewinnt.
  also: Auch wer zuerst Feld {{ n }} erreicht, gewinnt.
  reach: "Du musst nicht genau dort landen: Übrige Schritte verfallen."
  exact: "Du musst genau dort landen: Würde dich ein Zug zu weit führen, bleibst du stehen."
  bounce: "Du musst genau dort landen: Übrige Schritte gehst du von Feld {{ n }} aus rückwärts."
  amount: Wer zuerst {{ amount }} besitzt, gewinnt sofort{{ ", auch wenn gerade jemand anderes dran ist" if others }}.
  laps: Wer zuerst {{ n | count("Runde", "Runden") }} auf der Bahn vollendet, gewinnt.
  laps_several: >-
    Wer zuerst mit jeder Figur {{ n | count("Runde", "Runden") }} vollendet, gewinnt. Eine Figur, die das geschafft hat,
    ist im Ziel und verlässt die Bahn.
  lap: >-
    Eine Runde ist vollendet, wenn du einmal ganz herum bist und Feld {{ n }} erreichst oder daran vorbeiziehst. {% if
    markers %}Nimm dafür eine Rundenmarke.{% endif %}
  pot: Wer gewinnt, bekommt den Topf.
  stalemate_release: Sitzen alle fest und niemand kann helfen, kommen alle frei, ohne zu zahlen.
  stalemate_draw: Sitzen alle fest und niemand kann helfen, endet das Spiel unentschieden.
  stalemate_wait: Sitzen alle fest und niemand kann helfen, geht das Spiel nicht weiter.
  bounce_acts: Sonderfelder gelten auch dann.
  put: Auch wer bei einer Begegnung auf Feld {{ n }} geschickt wird, gewinnt.
  put_several: Auch eine Figur, die bei einer Begegnung auf Feld {{ n }} geschickt wird, ist im Ziel.
  home: >-
    {{ "Auch wer" if also else "Wer" }} zuerst {{ "die eigene Figur" if n == 1 else "beide Figuren" if n == 2 else "alle
    " ~ n ~ " Figuren" }} im Ziel hat, gewinnt.
  home_is: Das Ziel ist Feld {{ n }}.
  stays_home: Eine Figur im Ziel bleibt dort.
  home_reach: Das Ziel musst du nicht genau treffen.
  home_exact: 'Ins Ziel geht es nur mit passendem Wurf: Eine Figur, die zu weit käme, kann nicht ziehen.'
  home_bounce: "Ins Ziel geht es nur mit passendem Wurf: Übrige Schritte geht die Figur vom letzten Feld aus rückwärts."
  topics: Wer zuerst {{ "beide" if n == 2 else "alle " ~ n }} Abzeichen hat, gewinnt sofort.
  topics_are: Du brauchst {{ topics | all }}. Kein Abzeichen bekommst du zweimal.
time:
  label: Die Zeit ist um!
  round: Spielt nach {{ n | count("Minute", "Minuten") }} noch so lange, bis alle gleich oft dran waren.
  furthest: Wer am weitesten vorn steht, gewinnt.
  nearest: Wer die wenigsten Felder vor sich hat, gewinnt.
  most: Wer am meisten {{ name }} hat, gewinnt.
  laps: Wer die meisten Runden hat, gewinnt; bei Gleichstand zählt, wem die wenigsten Felder zur nächsten fehlen.
  tie: Liegen mehrere ganz gleichauf, teilen sie sich den Sieg.
  home: Wer die meisten Figuren im Ziel hat, gewinnt; bei Gleichstand zählt, wem insgesamt die wenigsten Felder fehlen.
  badges: Wer die meisten Abzeichen hat, gewinnt.
mixes:
  some: 'Etwa gleiche Chancen gibt es in dieser Besetzung: {{ mixes | any }}.'
  all: >-
    Die Chancen sind etwa gleich, wie auch immer ihr die Bahnen verteilt{{
    " (bei bis zu " ~ most ~ " Personen)" if most }}.
  none: Spielt ihr auf verschiedenen Bahnen, ist eine Seite im Vorteil. Ausgeglichen wird es auf derselben Bahn.
  equal: Ausgeglichen ist es, wenn gleich viele {{ sides[0] }} und {{ sides[1] }} mitspielen.
  table: '{{ "Auch fair" if also else "Faire Besetzungen" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.'
  others: '{{ "In manchen anderen Besetzungen" if more else "Sonst" }} ist eine Seite im Vorteil.'
rulings: Manches lässt sich auch anders spielen. Wir haben uns so entschieden.

changes:
  intro: >-
    Dies ist eine Variante {{ "des üblichen Spiels" if same else "von „" ~ title ~ "“" }}.
    {{ "Neue und geänderte Regeln sind markiert." if marks }}
  players: Das übliche Spiel ist für {{ low ~ " bis " if low < high }}{{ high | count("Person", "Personen") }}.
  length: Die Bahn hat {{ n }} statt {{ before }} Felder.
  plain: >-
    {% if numbers | length == 1 %}Feld {{ numbers[0] }} ({{ name }}) ist jetzt ein einfaches Feld.
    {% else %}Die Felder {{ numbers | numbers }} ({{ name }}) sind jetzt einfache Felder.{% endif %}
  gone: "Gilt nicht mehr: „{{ rule }}“"
  new: neu
  changed: geändert
  before: "Bisher: {{ rule }}"
joker_limits: >-
  {{ "Verlangt eine Regel einen bestimmten Wurf, zählen nur die Würfel." if named }} {{
  "Wer festsitzt, darf keinen Joker legen." if stuck }}
laps:
  loses_lap: Fällst du wieder hinter Feld {{ n }} zurück, verlierst du diese Runde.
  put_loses_lap: Wer durch Tausch oder Begegnung hinter Feld {{ n }} zurückmuss, verliert eine Runde.
  owes_lap: Hast du noch keine, zählt es beim nächsten Mal nicht, wenn du Feld {{ n }} erreichst oder passierst.
  put_gains_lap: >-
    Wer durch Tausch oder Begegnung vorwärts auf oder über Feld {{ n }} kommt, bekommt eine Runde und kann so gewinnen.
  jumps_back: Ein Sprung auf eine kleinere Zahl geht rückwärts und vollendet keine Runde.
  start_keeps_laps: Musst du zurück zum Start, behältst du deine Runden.

way:
  ring: >-
    Dein erstes Feld liegt neben deinem Start und hat deine Farbe. Von dort geht es im Uhrzeigersinn um den Ring, den
    sich alle teilen, und dann {{ "durch die Gasse deiner Farbe ins Ziel" if lane else "in dein Ziel" }}. Niemand sonst
    darf {{ "deine Gasse" if lane else "dein Ziel" }} betreten.
  stretches: >-
    Von deinem Start führt dein Weg über {{ stretches | join(", dann über ") }} und dann ins Ziel. Nur auf den
    gemeinsamen Feldern triffst du auf fremde Figuren.
  own: '{{ n | count("eigenes Feld", "eigene Felder") }}'
  shared: '{{ n | count("gemeinsames Feld", "gemeinsame Felder") }}'
  counting: 'Nennen die Regeln die Nummer eines Feldes, zähle auf deinem eigenen Weg: Dein erstes Feld ist die 1.'
  home_squares: >-
    Dein Ziel umfasst {{ n | count("Feld", "Felder") }} am Ende deines Weges. Auf jedes passt nur eine Figur. Figuren
    können dort noch aufrücken und einander überholen.
  own_specials: Ein Sonderfeld mit dem Zeichen einer Farbe gilt nur für diese Farbe.

paths:
  by_choice: >-
    An der Gabelung ({{ fork }}) wählst du, ob du in diesen Weg abbiegst, {{ "aber nur mitten im Zug" if passing else
    "auch mitten im Zug" }}.
  by_landing: >-
    Stehst du auf der Gabelung ({{ fork }}) und ziehst von dort vorwärts, musst du diesen Weg{{ " oder " ~ others | any
    if others }} nehmen. Im Vorbeiziehen darfst du es nicht.
  leads: Der Weg hat {{ n | count("Feld", "Felder") }}; danach kommt {{ join }}.
  compared: Das ist {{ n | count("Schritt", "Schritte") }} {{ "kürzer" if shorter else "länger" }} als geradeaus.
  square: Feld {{ n }}
  start: der Start
  back_on_path: Rückwärts folgst du einem Nebenweg bis zu seiner Gabelung und ziehst von dort weiter zurück.
  back_at_join: Biege nie rückwärts in das Ende eines Nebenwegs ein, auch wenn du von dort kamst.
  way_closed: Einen Weg, auf dem du übers Ziel hinauskämst, darfst du nicht wählen.
  dice: Auf einem Nebenweg würfelst du wie an seiner Gabelung.
  choose_later: Bleibst du genau auf einer Gabelung stehen, wählst du erst beim Weiterziehen, nachdem du gewürfelt hast.

obstacles:
  label_own: Eigene Figuren.
  label_blockade: Blockaden.
  label_protected: Geschützte Felder.
  label_passing: Überholen.
  passing: >-
    Du darfst an jeder Figur vorbeiziehen{{ ", die zu keiner Blockade gehört" if blockade }}. Ihr Feld zählt dabei mit.
  own_share: Beliebig viele dürfen auf einem Feld stehen{{ ", außer im Ziel" if home }}.
  own_block: >-
    Kein Zug darf auf einer eigenen Figur enden. Nur am Start{{ " und im Ziel" if not home }} dürfen mehrere stehen.
  blockade: >-
    {{ n }} oder mehr Figuren einer Person auf einem Feld bilden eine Blockade{{ ", außer am Start" if start }}. Fremde
    Figuren dürfen weder dort landen noch vorbeiziehen, eigene schon.
  protected: >-
    Geschützt ist eine Figur {{ places | all }}: Solange sie dort steht, darf keine fremde Figur auf das Feld.
  stay: Würde dein Zug dort enden, bleibst du, wo du warst.
