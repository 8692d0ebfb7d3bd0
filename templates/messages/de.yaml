# boardgen's messages in German, model-written, each under its English template. See docs/messages.md.
singular_after: [1]
thousands_mark: "."
decimal_mark: ","
percent_sign: "\u00a0%"
messages:
  # analysis/checker.py
  "Odds for {who} cannot be exact, and are sampled: {why}.":
    "Die Chancen für {who} lassen sich nicht genau berechnen und stammen aus Probepartien: {Why}."
  "playing {count} mixes":
    "{count} Besetzungen werden gespielt"
  "frees them all":
    "alle befreit"
  "ends the game in a draw":
    "das Spiel unentschieden beendet"
  "With {who}, every piece is held at once in {games}. Only `stalemate: {stalemate}`, which {outcome}, saves those games, so the rule sheet states it.":
    "Mit {who} sitzen in {games} alle Figuren zugleich fest. Nur `stalemate: {stalemate}`, das {outcome}, rettet diese Partien; darum steht es in der Anleitung."
  "With {who}, a move comes to the same square twice in {games}. `chain: once` ends it there, so the rule sheet states that rule.":
    "Mit {who} kommt in {games} ein Zug zweimal auf dasselbe Feld. `chain: once` beendet ihn dort; darum steht diese Regel in der Anleitung."
  # analysis/findings/choices.py
  "The path `{path}` is hardly ever worth taking: a thoughtful player chose it {taken} times in {times:,}.":
    "Der Weg `{path}` lohnt sich fast nie: Wer überlegt spielt, wählte ihn in {taken} von {times:,} Fällen."
  "The path `{path}` is never worth taking: a thoughtful player chose it 0 times in {times:,}.":
    "Der Weg `{path}` lohnt sich nie: Wer überlegt spielt, wählte ihn in keinem von {times:,} Fällen."
  "Make it shorter or kinder, or put a danger on the other way.":
    "Mach ihn kürzer oder freundlicher, oder lege eine Gefahr auf den anderen Weg."
  # analysis/findings/compare.py
  "about {count:,} {count:minute|minutes} longer":
    "etwa {count:,} {count:Minute|Minuten} länger"
  "about {count:,} {count:minute|minutes} shorter":
    "etwa {count:,} {count:Minute|Minuten} kürzer"
  "about as long":
    "etwa gleich lang"
  "games that never end go from {was:.0%} to {now:.0%}":
    "der Anteil endloser Partien geht von {was:.0%} auf {now:.0%}"
  "the chance that all win {change}":
    "die Chance, dass alle gewinnen, {change}"
  "the share of wins for {track} {change}":
    "der Anteil der Siege für {track} {change}"
  "With {who}: {changes}.":
    "Für {who}: {changes}."
  "goes from {was:.0%} to {now:.0%}":
    "geht von {was:.0%} auf {now:.0%}"
  "is about the same":
    "bleibt etwa gleich"
  "changes of the lead":
    "Führungswechsel"
  "wins from last at half-time":
    "Siege vom letzten Platz zur Halbzeit"
  "turns spent waiting":
    "Züge mit Warten"
  "games with a long wait":
    "Partien mit langer Wartezeit"
  "{what} go from {was:.1f} to {now:.1f}":
    "{what} gehen von {was:.1f} auf {now:.1f}"
  "{what} go from {was:.0%} to {now:.0%}":
    "{what} gehen von {was:.0%} auf {now:.0%}"
  "With {who}, {changes}.":
    "Für {who}: {changes}."
  "the first player's edge is about the same":
    "der Vorteil des Anfangens bleibt etwa gleich"
  "the first player's edge goes from {was:.1f} to {now:.1f} points":
    "der Vorteil des Anfangens geht von {was:.1f} auf {now:.1f} Punkte"
  "the first player's edge grows from {was:.1f} to {now:.1f} points":
    "der Vorteil des Anfangens wächst von {was:.1f} auf {now:.1f} Punkte"
  "the first player's edge shrinks from {was:.1f} to {now:.1f} points":
    "der Vorteil des Anfangens schrumpft von {was:.1f} auf {now:.1f} Punkte"
  # analysis/findings/errors.py
  "a throw of {throw} and a joker of {joker} from {origin}":
    "einer {throw} und einem Joker mit {joker} ab {origin}"
  "a throw of {throw} from {origin}":
    "einer {throw} ab {origin}"
  "square {square}":
    "Feld {square}"
  "the start":
    "Start"
  "a piece keeps coming back to {squares} and never comes to rest":
    "eine Figur kehrt immer wieder auf {squares} zurück und kommt nie zur Ruhe"
  "a piece goes to and fro between {squares} and never comes to rest":
    "eine Figur pendelt zwischen {squares} und kommt nie zur Ruhe"
  "a piece goes round and round {squares} and never comes to rest":
    "eine Figur läuft über {squares} im Kreis und kommt nie zur Ruhe"
  "After {throw}, {going}.":
    "Das passiert nach {throw}: {Going}."
  "With {who} it happens in {games}.":
    "Mit {who} kommt das in {games} vor."
  "change what that square does":
    "ändere, was dieses Feld tut"
  "change what one of these squares does":
    "ändere, was eines dieser Felder tut"
  "Write {line}, so that a piece stays on the first square that it reaches twice, or {change}.":
    "Schreibe {line}, damit eine Figur auf dem ersten Feld bleibt, das sie zweimal erreicht, oder {change}."
  "A move can go on for ever.":
    "Ein Zug kann endlos weitergehen."
  "{lines} under `{key}`":
    "{lines} unter `{key}`"
  " and ":
    " und "
  "With {who} the game can get stuck: every piece can be held on {squares}, with nobody left to come to the rescue.":
    "Mit {who} kann sich das Spiel festfahren: Alle Figuren können auf {squares} festsitzen, und niemand ist mehr da, um sie zu befreien."
  "Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such as `trap: {{turns: 3}}`.":
    "Schreibe `stalemate: release`, damit dann alle freikommen, oder gib einer Falle einen Ausweg, etwa `trap: {{turns: 3}}`."
  "With {who} the game can get stuck: with pieces on {squares}, the one on {square} earns another throw every time, and its turn never ends.":
    "Mit {who} kann sich das Spiel festfahren: Stehen Figuren auf {squares}, darf die auf {square} jedes Mal noch einmal würfeln, und ihr Zug endet nie."
  "Let some throw end the turn there: take away a `roll_again`, or use dice with more faces.":
    "Sorge dafür, dass dort ein Wurf den Zug beendet: Entferne ein `roll_again` oder nimm Würfel mit mehr Seiten."
  "With {who} the game can get stuck: so many counters can be paid away that nobody can ever have enough for `win: {count} {counter}`.":
    "Mit {who} kann sich das Spiel festfahren: Es können so viele Marken weggezahlt werden, dass niemand mehr genug für `win: {count} {counter}` bekommt."
  "Add a square with `gain` that pieces can always reach, so that counters come back into play.":
    "Füge ein Feld mit `gain` hinzu, das die Figuren immer erreichen können, damit Marken ins Spiel zurückkommen."
  "Write {line}, so that passing the last square wins too, or let pieces throw one ordinary die there: `dice_from: {{{square}: 1d6}}`.":
    "Schreibe {line}, damit auch gewinnt, wer über das letzte Feld hinauszieht, oder lass dort mit einem gewöhnlichen Würfel würfeln: `dice_from: {{{square}: 1d6}}`."
  "Give pieces a way on from there: change {suspects}.":
    "Sorge dafür, dass es von dort weitergeht: Ändere {suspects}."
  "With {who} the game can get stuck: with pieces on {squares}, no throws can ever lead to a win.":
    "Mit {who} kann sich das Spiel festfahren: Stehen Figuren auf {squares}, führt kein Wurf mehr zum Sieg."
  "It happens in {games}.":
    "Das kommt in {games} vor."
  "It happens in {games} with {who}.":
    "Mit {who} kommt das in {games} vor."
  "With {who} nobody can ever win: {why}.":
    "Mit {who} kann nie jemand gewinnen: {Why}."
  "no piece can get to the finish":
    "keine Figur kann das Ziel erreichen"
  "no player can gain enough for `win: {count} {counter}`":
    "niemand kann genug für `win: {count} {counter}` sammeln"
  "Add squares with `gain` that pieces can reach, or change the number in `win`.":
    "Füge erreichbare Felder mit `gain` hinzu oder ändere die Zahl bei `win`."
  "nobody can reach a question of every topic":
    "niemand kann zu jedem Thema eine Frage erreichen"
  "Give each topic a square that the dice can reach.":
    "Gib jedem Thema ein Feld, das sich erwürfeln lässt."
  "no piece can finish {count:,} {count:lap|laps}":
    "keine Figur schafft {count:,} {count:Runde|Runden}"
  "Something always holds the pieces back: change {suspects}.":
    "Irgendetwas hält die Figuren immer auf: Ändere {suspects}."
  "Change {count:that square|one of those squares}, or use other dice.":
    "Ändere {count:dieses Feld|eines dieser Felder} oder nimm andere Würfel."
  "{why}, since none gets past {squares}":
    "{why}, denn keine kommt an {squares} vorbei"
  "{why}, since the dice never give the exact number":
    "{why}, denn die Würfel ergeben nie die genaue Zahl"
  "{why}, since none gets beyond {square}":
    "{why}, denn keine kommt über {square} hinaus"
  "Use dice that can move a piece on from there.":
    "Nimm Würfel, mit denen eine Figur von dort weiterkommt."
  "the dice":
    "die Würfel"
  "Write {line}, so that passing the last square wins too.":
    "Schreibe {line}, damit auch gewinnt, wer über das letzte Feld hinauszieht."
  # analysis/findings/text_only.py
  "write `{line}`":
    "schreibe `{line}`"
  "give the square `{keys}`, in place of what moves or holds a piece there now":
    "gib dem Feld `{keys}` anstelle dessen, was eine Figur dort jetzt bewegt oder festhält"
  "give the square `{keys}`":
    "gib dem Feld `{keys}`"
  "To make it a rule, {mend}.":
    "Damit daraus eine Regel wird, {mend}."
  "The game then needs `{key}` too.":
    "Das Spiel braucht dann auch `{key}`."
  "write the card as `{{text: {text}, {keys}}}`":
    "schreibe die Karte als `{{text: {text}, {keys}}}`"
  "give the card `{keys}`, in place of the move that it has now":
    "gib der Karte `{keys}` anstelle ihrer jetzigen Bewegung"
  "give the card `{keys}`":
    "gib der Karte `{keys}`"
  "the card does something else":
    "die Karte tut etwas anderes"
  "it is only words":
    "es sind nur Worte"
  "The card \"{text}\" reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "Die Karte „{text}“ klingt wie eine Regel, aber {fault}: Die Anleitung und die Chancen richten sich nicht danach."
  "The note \"{text}\" reads like a rule, but the game has no such rule: it is printed, and the odds do not follow it.":
    "Der Hinweis „{text}“ klingt wie eine Regel, aber das Spiel hat keine solche Regel: Er wird gedruckt, doch die Chancen richten sich nicht danach."
  "give a square or a card `{keys}`":
    "gib einem Feld oder einer Karte `{keys}`"
  "the square does something else":
    "das Feld tut etwas anderes"
  "The text \"{text}\" on {squares} reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "Der Text „{text}“ auf {squares} klingt wie eine Regel, aber {fault}: Die Anleitung und die Chancen richten sich nicht danach."
  # analysis/findings/warnings.py
  "run `boardgen tune {name} {flags} -o tuned.yaml`, which finds and measures changes":
    "führe `boardgen tune {name} {flags} -o tuned.yaml` aus; das findet Änderungen und misst sie"
  "take it out of the crossing":
    "nimm sie aus der Kreuzung"
  "clear it: `{key}: plain`":
    "entferne sie: `{key}: plain`"
  "No throw can ever set off {squares}, so that rule is never used.":
    "Kein Wurf kann {squares} je auslösen, also kommt diese Regel nie zum Einsatz."
  "Move the rule to a square that the dice can reach, or {clear}.":
    "Verlege die Regel auf ein Feld, das sich erwürfeln lässt, oder {clear}."
  "The goal is {goal}, but everyone starts with {stock} already.":
    "Das Ziel ist {goal}, aber alle beginnen schon mit {stock}."
  "Raise the number in `win` above {stock}, or give players fewer to start with in `counters`.":
    "Erhöhe die Zahl bei `win` auf über {stock} oder gib bei `counters` zu Beginn weniger aus."
  "Raise the goal in `win`":
    "Erhöhe das Ziel bei `win`"
  "Make the track longer":
    "Verlängere die Bahn"
  "change a square on that way":
    "ändere ein Feld auf diesem Weg"
  "give that throw a rule of its own under `from_start`":
    "gib diesem Wurf unter `from_start` eine eigene Regel"
  "The first player can win in their very first turn, by throwing {rolls}. It happens in {games}.":
    "Wer anfängt, kann schon im allerersten Zug gewinnen, mit diesen Würfen: {rolls}. Das kommt in {games} vor."
  "{mix} (better for {track})":
    "{mix} (besser für {track})"
  "Some mixes are unfair, since a player on one track is over {ratio:g} times as likely to win as a player on another: {mixes}.":
    "Manche Besetzungen sind unfair, denn auf einer Bahn gewinnt man über {ratio:g}-mal so oft wie auf einer anderen: {mixes}."
  "The rule sheet names the fair mixes. To even out another, {tune}.":
    "Die Anleitung nennt die fairen Besetzungen. Um eine weitere auszugleichen, {tune}."
  "{who} on the {track} track alone":
    "{who} allein auf der Bahn {track}"
  "With {who} it matters too much who starts. In a game of {players}, player {luckiest} wins {best:.0%} of games and player {unluckiest} only {worst:.0%}.":
    "Mit {who} kommt es zu sehr darauf an, wer anfängt. Spielen {players}, gewinnt Person {luckiest} in {best:.0%} der Partien und Person {unluckiest} nur in {worst:.0%}."
  "Later players gain by landing on earlier ones.":
    "Wer später dran ist, profitiert davon, auf früheren Figuren zu landen."
  "To even it out, {tune}.":
    "Um das auszugleichen, {tune}."
  "With {who}, some games may never end: {games} had no winner after hours of play. I could not tell whether those are stuck, or just very long.":
    "Mit {who} enden manche Partien vielleicht nie: In {games} hatte nach Stunden noch niemand gewonnen. Ob sie festgefahren oder nur sehr lang sind, ließ sich nicht klären."
  "Give the pieces a surer way forward: fewer squares that send them back, hold them or take counters away, or a gentler `meet`.":
    "Lass die Figuren sicherer vorankommen: mit weniger Feldern, die sie zurückschicken, festhalten oder Marken kosten, oder mit einem sanfteren `meet`."
  "With {who} the game is nearly always lost: with {players}, all win in {games}.":
    "Mit {who} geht das Spiel fast immer verloren: Bei {players} gewinnen alle in {games}."
  "Give the rival a longer track, or {tune}.":
    "Gib dem Gegner eine längere Bahn oder {tune}."
  "Add one, such as `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`.":
    "Füge einen hinzu, etwa `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`."
  "Give the rival a shorter track, or more ways to move: `moves_on_throw`, or `rival_moves` on squares.":
    "Gib dem Gegner eine kürzere Bahn oder mehr Gelegenheiten zu ziehen: `moves_on_throw` oder `rival_moves` auf Feldern."
  "With {who} the game can never be lost, since there is no rival.":
    "Mit {who} kann man nie verlieren, denn es gibt keinen Gegner."
  "With {who} the game can never be lost.":
    "Mit {who} kann man nie verlieren."
  "With {who} the game is hardly ever lost.":
    "Mit {who} verliert man fast nie."
  "not one of {games:,} sampled games had ended after {hours:,.0f} hours":
    "keine von {games:,} Probepartien war nach {hours:,.0f} Stunden zu Ende"
  "on average at least {minutes:,.0f} minutes":
    "im Schnitt mindestens {minutes:,.0f} Minuten"
  "on average about {minutes:,.0f} minutes":
    "im Schnitt etwa {minutes:,.0f} Minuten"
  "{how_long} with {who}":
    "{how_long} mit {who}"
  "With {who} a game takes over an hour: {how_long}.":
    "Mit {who} dauert eine Partie über eine Stunde: {how_long}."
  "To shorten it, {tune}.":
    "Um sie zu verkürzen, {tune}."
  # analysis/odds/best.py
  "its games go on too long":
    "die Partien dauern zu lange"
  # analysis/odds/clock.py
  "{seconds} seconds a throw":
    "{seconds} {seconds:Sekunde|Sekunden} pro Wurf"
  "{seconds} a turn spent waiting":
    "{seconds} pro Aussetzen"
  "{seconds} a question ({right_answers:.0%} answered right)":
    "{seconds} pro Frage ({right_answers:.0%} richtig beantwortet)"
  "{seconds} a card":
    "{seconds} pro Karte"
  "{seconds} a choice":
    "{seconds} pro Entscheidung"
  "Playing times assume {times}.":
    "Die Spieldauer rechnet mit {times}."
  # analysis/odds/graph.py
  "there are more than {most_edges:,.0f} moves between positions":
    "es gibt über {most_edges:,.0f} Züge zwischen den Stellungen"
  # analysis/odds/tables.py
  "one piece alone has too many different moves":
    "schon eine einzelne Figur hat zu viele verschiedene Züge"
  # analysis/phrasing.py
  "{least} to {most} players":
    "{least} bis {most} Personen"
  "{numbers} {count:player|players}":
    "{numbers} {count:Person|Personen}"
  "every game":
    "jeder Partie"
  "nearly every game":
    "fast jeder Partie"
  "{chance:.0%} of games":
    "{chance:.0%} der Partien"
  "very few games":
    "sehr wenigen Partien"
  "about 1 game in {games:,.0f}":
    "etwa 1 von {games:,.0f} Partien"
  "{count} more":
    "{count} weitere"
  "{count:square|squares} {numbers}":
    "Feld {numbers}"
  "{squares} of the {track} track":
    "{squares} der Bahn {track}"
  "{count} on {track}":
    "{count} auf {track}"
  # analysis/seatings.py
  "Give the number of players or the seats, not both.":
    "Gib die Spielerzahl oder die Plätze an, nicht beides."
  "This game has one track, so seats cannot be named. Give the number of players instead.":
    "Dieses Spiel hat nur eine Bahn, darum lassen sich keine Plätze benennen. Gib stattdessen die Spielerzahl an."
  "There is no track called {name}. The tracks are {names}.":
    "Es gibt keine Bahn namens {name}. Die Bahnen sind {names}."
  "This board has room for {most} players, not {players}.":
    "Dieser Spielplan hat Platz für {most} Personen, nicht für {players}."
  "A game has {who}, not {players}.":
    "Ein Spiel hat {who}, nicht {players}."
  # analysis/settings.py
  "--games must be from 1 to {most:,}, not {games}.":
    "--games muss zwischen 1 und {most:,} liegen, nicht bei {games}."
  "--player must be {names}, not {player}.":
    "--player muss {names} sein, nicht {player}."
  "--right-answers must be a chance, such as 60% or 0.6.":
    "--right-answers muss eine Wahrscheinlichkeit sein, etwa 60% oder 0.6."
  "--minutes must be from 1 to 600, not {minutes:g}.":
    "--minutes muss zwischen 1 und 600 liegen, nicht bei {minutes:g}."
  # analysis/study.py
  "extra throws pile up too often":
    "Extrawürfe häufen sich zu oft"
  "{count:,.0f} million":
    "{count:,.0f} Mio."
  "only the players `best` and `random` have exact odds":
    "genaue Chancen gibt es nur für die Spielweisen `best` und `random`"
  "With three players or more there is no one best way to play, since two can turn on a third. Add --players 2, or use --player sensible.":
    "Ab drei Personen gibt es nicht die eine beste Spielweise, denn zwei können sich gegen die dritte verbünden. Ergänze --players 2 oder nimm --player sensible."
  "there are too many positions":
    "es gibt zu viele Stellungen"
  "there are about {many} moves between positions, and the limit is {limit}":
    "es gibt etwa {many} Züge zwischen den Stellungen, und die Grenze liegt bei {limit}"
  # drawing/characters.py
  "{some} and {count} more":
    "{some} und {count} weitere"
  "an empty box":
    "ein leeres Kästchen"
  "No font here has {named}, so {plain} is printed instead.":
    "Keine Schrift hier hat {named}, darum wird stattdessen {plain} gedruckt."
  "Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.":
    "Ergänze eine Zeile `font: FILE` mit einer TTF- oder OTF-Schrift, die das Zeichen hat, oder schreibe etwas anderes."
  "For Chinese, Japanese and Korean, run {command}, or add a line `font: FILE` that names a TTF or OTF font.":
    "Für Chinesisch, Japanisch und Koreanisch führe {command} aus oder ergänze eine Zeile `font: FILE` mit einer TTF- oder OTF-Schrift."
  "{command} in boardgen's own folder":
    "{command} im Ordner von boardgen"
  # drawing/fonts.py
  "The font {name} cannot be read ({reason}).":
    "Die Schrift {name} lässt sich nicht lesen ({reason})."
  "The font {name} is damaged, or is no font.":
    "Die Schrift {name} ist beschädigt oder gar keine Schrift."
  "The font {name} is a web font (WOFF).":
    "Die Schrift {name} ist eine Webschrift (WOFF)."
  "Name a TTF or OTF file.":
    "Nenne eine TTF- oder OTF-Datei."
  # drawing/pictures/photos.py
  "Open it in a picture program, and save it again as PNG.":
    "Öffne es in einem Bildprogramm und speichere es neu als PNG."
  "has more than {most} megapixels":
    "hat mehr als {most} Megapixel"
  "Save a smaller copy, and name that.":
    "Speichere eine kleinere Kopie und nenne diese."
  "is damaged, or is no {kinds} picture":
    "ist beschädigt oder kein Bild im Format {kinds}"
  "is damaged or incomplete":
    "ist beschädigt oder unvollständig"
  "Copy it again from where it came, or name another.":
    "Kopiere es noch einmal von dort, wo es herkommt, oder nenne ein anderes."
  "shows nothing":
    "zeigt nichts"
  "Check that you saved the right layer, and that the drawing lies on its page.":
    "Prüfe, ob du die richtige Ebene gespeichert hast und die Zeichnung auf ihrer Seite liegt."
  # drawing/pictures/svg_painting.py
  "takes too long to draw":
    "braucht zu lange zum Zeichnen"
  "cannot be drawn":
    "lässt sich nicht zeichnen"
  "Turn the text into paths, or export the picture as PNG.":
    "Wandle den Text in Pfade um oder exportiere das Bild als PNG."
  "holds a kind of text box that boardgen cannot draw":
    "enthält eine Art Textfeld, die boardgen nicht zeichnen kann"
  "uses newer CSS than boardgen can read: {css}…)":
    "verwendet neueres CSS, als boardgen lesen kann: {css}…)"
  "holds the character {cluster}, which no font here has":
    "enthält das Zeichen {cluster}, das keine Schrift hier hat"
  # drawing/pictures/user_pictures.py
  "is missing":
    "fehlt"
  "Check its name and its folder.":
    "Prüfe seinen Namen und seinen Ordner."
  "cannot be read ({reason})":
    "lässt sich nicht lesen ({reason})"
  "Check that you can open it.":
    "Prüfe, ob du die Datei öffnen kannst."
  "The picture {name} {problem}.":
    "Das Bild {name} {problem}."
  "is not a file":
    "ist keine Datei"
  "Name an {kinds} file.":
    "Nenne eine Datei im Format {kinds}."
  "is larger than {most} MB":
    "ist größer als {most} MB"
  "is damaged":
    "ist beschädigt"
  "is an SVG of more than {most} MB":
    "ist ein SVG von mehr als {most} MB"
  "Export it as PNG, and name that.":
    "Exportiere es als PNG und nenne diese Datei."
  "Check that the drawing lies on its page.":
    "Prüfe, ob die Zeichnung auf ihrer Seite liegt."
  # drawing/pictures/user_svg.py
  "has too many parts, or repeats them without end":
    "hat zu viele Teile oder wiederholt sie endlos"
  "is no {kinds} picture":
    "ist kein Bild im Format {kinds}"
  "needs another file, which boardgen does not open":
    "braucht eine weitere Datei, die boardgen nicht öffnet"
  "needs a style sheet in another file, which boardgen does not open":
    "braucht ein Stylesheet in einer weiteren Datei, die boardgen nicht öffnet"
  "is damaged near its line {line}":
    "ist in der Nähe von Zeile {line} beschädigt"
  "Embed that file in the drawing, or export the picture as PNG.":
    "Bette diese Datei in die Zeichnung ein oder exportiere das Bild als PNG."
  "needs another file ({link}), which boardgen does not open":
    "braucht eine weitere Datei ({link}), die boardgen nicht öffnet"
  "holds a picture that is damaged":
    "enthält ein beschädigtes Bild"
  "holds another drawing inside it, which boardgen cannot show":
    "enthält eine weitere Zeichnung, die boardgen nicht zeigen kann"
  "holds a picture that {problem}":
    "enthält ein weiteres Bild, und das {problem}"
  "does not say how large it is (it has no viewBox)":
    "gibt keine Größe an (viewBox fehlt)"
  # drawing/svg/svg_lines.py
  "Draw the track as one line or outline in your drawing program, and save it as plain SVG.":
    "Zeichne die Bahn in deinem Zeichenprogramm als eine Linie oder einen Umriss und speichere sie als normales SVG."
  "has no line for the track to follow":
    "hat keine Linie, der die Bahn folgen könnte"
  "Turn any text into a path.":
    "Wandle Text in einen Pfad um."
  "is no SVG file":
    "ist keine SVG-Datei"
  "The drawing {name} {problem}.":
    "Die Zeichnung {name} {problem}."
  "Save a copy with only the track's line.":
    "Speichere eine Kopie, die nur die Linie der Bahn enthält."
  "is damaged: {error}":
    "ist beschädigt: {Error}"
  "has more than {most:,} points":
    "hat mehr als {most:,} Punkte"
  "Simplify it: a track cannot follow fine detail.":
    "Vereinfache sie: Feinen Einzelheiten kann eine Bahn nicht folgen."
  # drawing/svg/svg_paths.py
  "a number is too large":
    "eine Zahl ist zu groß"
  "a path must begin with a move":
    "ein Pfad muss mit einem Startpunkt beginnen"
  "a path has the wrong count of numbers":
    "ein Pfad hat die falsche Anzahl an Zahlen"
  # drawing/text/lettering.py
  "There is no room for all of “{text}”.":
    "Für „{text}“ reicht der Platz nicht ganz."
  "Shorten it, or print on larger paper.":
    "Kürze den Text oder drucke auf größerem Papier."
  # drawing/text/maths/compositor.py
  "The formula {typed} is printed as typed, because {fault}.":
    "Die Formel {typed} wird gedruckt, wie sie getippt ist, denn {fault}."
  "Write formulas like these: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`.":
    "Schreibe Formeln so: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`."
  "The formula {text} is printed very small, since it must stay on one line.":
    "Die Formel {text} wird sehr klein gedruckt, weil sie in einer Zeile bleiben muss."
  "Shorten it, or print it on a card or on larger paper.":
    "Kürze sie oder drucke sie auf eine Karte oder auf größeres Papier."
  # drawing/text/maths/formula_finder.py
  "double quotes have swallowed a backslash: LaTeX needs single quotes":
    "doppelte Anführungszeichen haben einen Backslash verschluckt: LaTeX braucht einfache"
  # drawing/text/maths/latex.py
  "it has more than fractions, powers, roots, indices, brackets and signs":
    "sie enthält mehr als Brüche, Potenzen, Wurzeln, Indizes, Klammern und Rechenzeichen"
  "its braces {{ }} are not in pairs":
    "ihre Klammern {{ }} bilden keine Paare"
  "it is too long":
    "sie ist zu lang"
  "a part of it is missing":
    "ein Teil von ihr fehlt"
  "there is nothing in it":
    "sie ist leer"
  "boardgen does not know `{text}`":
    "boardgen kennt `{text}` nicht"
  # drawing/text/maths/shorthand.py
  "no whole power follows the ^":
    "auf das ^ folgt keine vollständige Hochzahl"
  "its brackets do not hold a whole formula":
    "ihre Klammern enthalten keine vollständige Formel"
  # drawing/text/type_case.py
  "The font {name} is damaged, or cannot be read.":
    "Die Schrift {name} ist beschädigt oder lässt sich nicht lesen."
  "Name another font.":
    "Nenne eine andere Schrift."
  "The font {name} may not be put into a PDF, so its letters are drawn as shapes.":
    "Die Schrift {name} darf nicht in ein PDF eingebettet werden, darum werden ihre Buchstaben als Formen gezeichnet."
  "They print as usual. Check that its licence allows your use, or name another font.":
    "Sie werden wie gewohnt gedruckt. Prüfe, ob die Lizenz deine Nutzung erlaubt, oder nenne eine andere Schrift."
  # file_names.py
  "Windows does not allow the name `{name}`":
    "Windows erlaubt den Namen `{name}` nicht"
  # layout/branching/making_room.py
  "The side paths cannot be drawn on this board without running into each other.":
    "Die Nebenwege lassen sich auf diesem Spielplan nicht zeichnen, ohne sich in die Quere zu kommen."
  "Let fewer paths leave or join the same square, shorten the longest, or try `layout: ring`, which leaves them the most room.":
    "Lass weniger Wege am selben Feld beginnen oder enden, kürze den längsten oder versuche `layout: ring`, das ihnen am meisten Platz lässt."
  # layout/figures/following.py
  "The track cannot follow this line without running into itself.":
    "Die Bahn kann dieser Linie nicht folgen, ohne sich selbst in die Quere zu kommen."
  "Draw it with wider bends, with more room between its parts, and with no crossing at a narrow angle.":
    "Zeichne sie mit weiteren Kurven, mit mehr Abstand zwischen ihren Teilen und ohne Kreuzung im spitzen Winkel."
  "Move the points apart, so that the line neither runs along itself nor crosses itself at a narrow angle.":
    "Rücke die Punkte auseinander, damit die Linie weder an sich selbst entlangläuft noch sich im spitzen Winkel kreuzt."
  "This shape has no room for {count} squares.":
    "Diese Form hat keinen Platz für {count} Felder."
  "Use far fewer squares, or a simpler shape.":
    "Nimm deutlich weniger Felder oder eine einfachere Form."
  "This line has no room for {count} squares.":
    "Diese Linie hat keinen Platz für {count} Felder."
  "Use far fewer squares, or make the line longer.":
    "Nimm deutlich weniger Felder oder verlängere die Linie."
  "On this paper it has room for about {held}. Use fewer squares, or more points on a longer way round.":
    "Auf diesem Papier hat sie Platz für etwa {held}. Nimm weniger Felder oder mehr Punkte auf einem längeren Weg."
  # layout/figures/stencil.py
  "The path is damaged: {error}.":
    "Der Pfad ist beschädigt: {Error}."
  "Draw it again, or copy it afresh.":
    "Zeichne oder kopiere ihn noch einmal."
  "The path never leaves its first point.":
    "Der Pfad verlässt seinen ersten Punkt nie."
  "Give it a line, as in `M 0 0 L 100 50`.":
    "Gib ihm eine Linie, etwa `M 0 0 L 100 50`."
  "The path has {count} separate lines, and a track can follow at most {most}.":
    "Der Pfad hat {count} getrennte Linien, und eine Bahn kann höchstens {most} folgen."
  "Join them into one line or outline.":
    "Verbinde sie zu einer Linie oder einem Umriss."
  # messages.py
  "{others} and {last}":
    "{others} und {last}"
  "{others} or {last}":
    "{others} oder {last}"
  # preview/allowed_files.py
  "Copy it into that folder, or write this line in another editor and save it there.":
    "Kopiere die Datei in diesen Ordner, oder schreibe diese Zeile in einem anderen Editor und speichere dort."
  "{typed} cannot be a file's name.":
    "{typed} kann kein Dateiname sein."
  "Give the file's path.":
    "Gib den Pfad der Datei an."
  "This page only reads files in the game's folder, and not {typed}.":
    "Diese Seite liest nur Dateien im Ordner des Spiels, nicht {typed}."
  "{typed} is this file itself.":
    "{typed} ist diese Datei selbst."
  "Name another file, or remove this line.":
    "Nenne eine andere Datei oder entferne diese Zeile."
  "This page only reads games, pictures, fonts and questions, and not {typed}.":
    "Diese Seite liest nur Spiele, Bilder, Schriften und Fragen, nicht {typed}."
  "Give the file its proper ending, such as .yaml, .png or .csv. Any list of questions can be a .csv.":
    "Gib der Datei ihre richtige Endung, etwa .yaml, .png oder .csv. Jede Fragenliste kann eine .csv sein."
  # preview/asked.py
  "The request lacks a proper `{name}`.":
    "Der Anfrage fehlt ein gültiges `{name}`."
  # preview/checking.py
  "The game could not be checked. The terminal that runs boardgen may say why.":
    "Das Spiel ließ sich nicht prüfen. Vielleicht steht der Grund im Terminal, in dem boardgen läuft."
  # preview/desk.py
  "The folder has no game of that name.":
    "Im Ordner gibt es kein Spiel mit diesem Namen."
  # preview/editing/edit_actions.py
  "That is not a change that the page makes.":
    "Eine solche Änderung macht die Seite nicht."
  # preview/folder/between_runs.py
  "That is too much to remember.":
    "Das ist zu viel zum Merken."
  # preview/folder/question_tables.py
  "The list is empty.":
    "Die Liste ist leer."
  "Say which column holds the questions.":
    "Gib an, in welcher Spalte die Fragen stehen."
  # preview/folder/uploads.py
  "The page takes pictures, lists of questions and fonts.":
    "Die Seite nimmt Bilder, Fragenlisten und Schriften an."
  "That kind of file cannot be used here. Use {endings}.":
    "Diese Art von Datei lässt sich hier nicht verwenden. Nimm {endings}."
  "That file is over {size} MB, the most that the page takes.":
    "Diese Datei ist größer als {size} MB; mehr nimmt die Seite nicht an."
  "The page takes {files} files and {size:,} MB at most. Start it again to add more.":
    "Die Seite nimmt höchstens {files} Dateien und {size:,} MB an. Starte sie neu, um mehr hinzuzufügen."
  # preview/playing/actions/print_dialogue.py
  "That is not one of the page's choices.":
    "Das steht auf der Seite nicht zur Wahl."
  # preview/playing/actions/tune_dialogue.py
  "The odds could not be worked out. The terminal that runs boardgen may say why.":
    "Die Chancen ließen sich nicht berechnen. Vielleicht steht der Grund im Terminal, in dem boardgen läuft."
  # preview/serving/page_actions.py
  "The folder has no list of that name.":
    "Im Ordner gibt es keine Liste mit diesem Namen."
  # preview/starter.py
  "My Game":
    "Mein Spiel"
  # preview/views.py
  "Player {seat}":
    "Person {seat}"
  "Draw":
    "Unentschieden"
  "No end":
    "Kein Ende"
  # preview/writing.py
  "it is marked read-only":
    "Die Datei ist schreibgeschützt"
  "{file} cannot be written: {reason}. Nothing was changed.":
    "{file} lässt sich nicht schreiben: {reason}. Nichts wurde geändert."
  "If it is open in another program, close it there and try again.":
    "Ist die Datei in einem anderen Programm geöffnet, schließe sie dort und versuche es noch einmal."
  "Use another name.":
    "Nimm einen anderen Namen."
  "Check that the folder is yours to write in, and that the disk has room.":
    "Prüfe, ob du in den Ordner schreiben darfst und ob noch Speicherplatz frei ist."
  # printing/classroom/collate.py
  "A class set for {groups} groups, each with {pages:,} pages, is over {most:,} pages. Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf.":
    "Ein Klassensatz für {groups} Gruppen mit je {pages:,} Seiten hat über {most:,} Seiten. Nimm weniger Kinder (--pupils), Bögen (--sheets) oder Fragen, oder drucke ohne --pupils mehrere Exemplare von kit.pdf."
  # printing/classroom/levels.py
  "--levels needs questions with a `level`, and this game has none. Add a column of that name.":
    "Stufen (--levels) brauchen Fragen mit `level`, und dieses Spiel hat keine. Ergänze eine Spalte mit diesem Namen."
  "--levels names {unknown}, which no question has. Use {levels}, or the word {mixed}.":
    "Keine Frage hat die Stufe {unknown} (--levels). Nimm {levels} oder das Wort {mixed}."
  "The questions have over {count} levels, too many for sets, so every group gets them all.":
    "Die Fragen haben über {count} Stufen, zu viele für eigene Sätze; darum bekommt jede Gruppe alle."
  "Use fewer levels, or add --levels {mixed}.":
    "Nimm weniger Stufen oder mische sie (--levels {mixed})."
  "There are more levels than groups, so these are left over: {left_out}.":
    "Es gibt mehr Stufen als Gruppen, darum bleiben diese übrig: {left_out}."
  "Give one level for each group with --levels, or add --levels {mixed}.":
    "Gib für jede Gruppe eine Stufe an (--levels) oder mische sie (--levels {mixed})."
  "The level “{level}” has no question on “{topic}”, so its set gets those of the other levels.":
    "Die Stufe „{level}“ hat keine Frage zu „{topic}“, darum bekommt ihr Satz die der anderen Stufen."
  "Add some at that level.":
    "Ergänze welche auf dieser Stufe."
  "The set for the level “{level}” has only {count} of the {total} questions.":
    "Der Satz für die Stufe „{level}“ hat nur {count} der {total} Fragen."
  "Check how that level is spelt. With --levels {mixed}, every group gets all questions.":
    "Prüfe, wie diese Stufe geschrieben ist. Gemischt (--levels {mixed}) bekommt jede Gruppe alle Fragen."
  # printing/classroom/printed_choices.py
  "The choices do not fit in the squares, so the board has the questions without them.":
    "Die Antwortmöglichkeiten passen nicht in die Felder, darum zeigt der Spielplan die Fragen ohne sie."
  "Give some squares `ask: true`, or write `extends: quiz-trail`, to print them on cards.":
    "Gib einigen Feldern `ask: true` oder schreibe `extends: quiz-trail`, um sie auf Karten zu drucken."
  # printing/classroom/sharing_out.py
  "exactly {most} {most:player|players}":
    "genau {most} {most:Person|Personen}"
  "--group-size {wanted} does not suit this game, which is for {allowed}. Choose another size, or change `players` in the game file.":
    "Gruppen zu {wanted} (--group-size) passen nicht zu diesem Spiel, das für {allowed} ist. Wähle eine andere Größe oder ändere `players` in der Spieldatei."
  "--pupils {pupils} cannot be shared out into groups, because this game is for {allowed}. It works with --pupils {counts}: let two pupils share a pawn, join in yourself, or change `players` in the game file.":
    "{pupils} Kinder (--pupils) lassen sich nicht in Gruppen aufteilen, weil dieses Spiel für {allowed} ist. Mit {counts} geht es: Lass zwei Kinder eine Figur teilen, spiel selbst mit oder ändere `players` in der Spieldatei."
  # printing/classroom/versions.py
  "--versions shuffles a game's `questions`, and this game has none to shuffle.":
    "Versionen (--versions) mischen die `questions` eines Spiels, und dieses hat keine zum Mischen."
  "--versions {count} of {questions:,} questions is over {limit:,} questions in all. Use --versions {most}, or fewer questions.":
    "{count} Versionen (--versions) von {questions:,} Fragen sind zusammen über {limit:,} Fragen. Nimm {most} Versionen oder weniger Fragen."
  # printing/kit.py
  "--group-keys gives each group the answers, and this game has none.":
    "Jede Gruppe soll die Lösungen bekommen (--group-keys), aber dieses Spiel hat keine."
  "The rules do not fit on one page, even in small type, so they take {count}.":
    "Die Regeln passen selbst in kleiner Schrift nicht auf eine Seite und brauchen darum {count}."
  "Print them on both sides, or use larger paper (--paper).":
    "Drucke sie beidseitig oder nimm größeres Papier (--paper)."
  # printing/options.py
  "{flag} is for a class set. Say how many pupils there are too: --pupils 28.":
    "{flag} ist für einen Klassensatz. Gib auch an, wie viele Kinder es sind: --pupils 28."
  "{flag} does not go with --blank, whose kit has no questions and no rules.":
    "{flag} passt nicht zu einem leeren Spiel (--blank), das weder Fragen noch Regeln hat."
  "--minutes must be from 1 to 600, not {given}.":
    "Die Minuten (--minutes) müssen zwischen 1 und 600 liegen, nicht bei {given}."
  "--bleed is for a print shop, which can print the board in one piece. In place of --sheets, give its size: --paper 400x600mm.":
    "Beschnitt (--bleed) ist für eine Druckerei, die den Spielplan am Stück drucken kann. Gib statt mehrerer Bögen (--sheets) seine Größe an: --paper 400x600mm."
  "--bleed keeps the board in one piece, and in --large-print that needs --paper a2 or more.":
    "Mit Beschnitt (--bleed) bleibt der Spielplan am Stück, und im Großdruck (--large-print) braucht das mindestens A2 (--paper a2)."
  "--format png is for paper up to A1 (594x841mm). For larger paper, use pdf or svg.":
    "PNG (--format png) gibt es für Papier bis A1 (594x841mm). Nimm für größeres pdf oder svg."
  "--levels needs the level of each group, such as 1,1,2,3, or the word mixed.":
    "Gib bei den Stufen (--levels) die Stufe jeder Gruppe an, etwa 1,1,2,3, oder das Wort mixed."
  "{flag} {value} is not known. Use {names}.":
    "{flag} {value} ist unbekannt. Nimm {names}."
  "--language {value} is not one that boardgen has. It has {names}.":
    "Die Sprache {value} (--language) hat boardgen nicht. Es hat {names}."
  "{flag} must be a whole number from 1 to {most:,}, not {value}.":
    "{flag} muss eine ganze Zahl von 1 bis {most:,} sein, nicht {value}."
  # printing/paper.py
  "--paper {name} is not known. Use {names}, or a size such as 300x400mm.":
    "Das Papier {name} (--paper) ist unbekannt. Nimm {names} oder eine Größe wie 300x400mm."
  "--paper {name} is {short:g} × {long:g} mm. Paper can be from {width}x{height}mm to {most}x{most}mm; cm and in are understood too.":
    "Das Papier {name} (--paper) misst {short:g} × {long:g} mm. Möglich ist {width}x{height}mm bis {most}x{most}mm; auch cm und in werden verstanden."
  # printing/review.py
  "The background picture is left out: this ink prints no backgrounds.":
    "Das Hintergrundbild fehlt: Diese Druckart druckt keine Hintergründe."
  "The track still follows its points on that picture.":
    "Die Strecke folgt trotzdem ihren Punkten auf diesem Bild."
  "To have it, print in colour (--ink color).":
    "Wenn du es haben möchtest, drucke in Farbe (--ink color)."
  "The same goes for {count} more on this line.":
    "Dasselbe gilt für {count} {count:weiteres|weitere} in dieser Zeile."
  "Use larger paper (--paper).":
    "Nimm größeres Papier (--paper)."
  "This board needs {count} sheets: add --sheets {count}, or use larger paper (--paper).":
    "Dieser Spielplan braucht {count} Bögen: Drucke ihn auf so viele (--sheets {count}) oder nimm größeres Papier (--paper)."
  "The squares are only {square_mm:.1f} mm wide, too small for a pawn to stand on.":
    "Die Felder sind nur {square_mm:.1f} mm breit, zu klein für eine Figur."
  # printing/shape_advice.py
  "One sheet of {name} holds it: --paper {paper}.":
    "Ein Bogen {name} reicht dafür: --paper {paper}."
  "As it is, this shape has room for {length} squares.":
    "So, wie sie ist, hat diese Form Platz für {length} Felder."
  "As it is, this line has room for {length} squares.":
    "So, wie sie ist, hat diese Linie Platz für {length} Felder."
  "More points, on a longer way round, give it more room.":
    "Mehr Punkte auf einem längeren Weg schaffen mehr Platz."
  # reading/assembly/asking.py
  "Give each topic its squares, as in `4, 12: {{ask: {{topic: Animals}}}}`.":
    "Gib jedem Thema seine Felder, etwa so: `4, 12: {{ask: {{topic: Animals}}}}`."
  "`win: all topics` needs squares for two topics or more.":
    "`win: all topics` braucht Felder für mindestens zwei Themen."
  "At most {most} topics can be collected.":
    "Höchstens {most} Themen lassen sich sammeln."
  "Join some of them into one.":
    "Fasse einige davon zusammen."
  "No square asks the questions on {topic}.":
    "Kein Feld stellt die Fragen zum Thema {topic}."
  "No square asks the questions that have no topic.":
    "Kein Feld stellt die Fragen ohne Thema."
  "Give them a square, or add one with `ask: true`.":
    "Gib ihnen ein Feld oder füge eines mit `ask: true` hinzu."
  "`ask` draws a question card, but the game has no questions, so no cards are printed.":
    "`ask` zieht eine Fragekarte, aber das Spiel hat keine Fragen, also werden keine Karten gedruckt."
  "Add `questions: my-questions.csv`, or bring your own.":
    "Ergänze `questions: my-questions.csv` oder bring eigene Karten mit."
  # reading/assembly/clashes.py
  "`{key}` changes nothing, since {lack}.":
    "`{key}` ändert nichts, denn {lack}."
  # reading/assembly/colors_and_words.py
  "Give a square that name, as in `12: {{name: {word}}}`, or use a number or a colour such as `red`.":
    "Gib einem Feld diesen Namen, etwa `12: {{name: {word}}}`, oder nimm eine Zahl oder eine Farbe wie `red`."
  "The face {face} is neither a colour nor the name of a square.":
    "Die Würfelseite {face} ist weder eine Farbe noch der Name eines Feldes."
  "Did you mean `{meant}`?":
    "Meintest du `{meant}`?"
  "Add it to `paint`, as in `paint: [{color}, ...]`, or give some squares `color: {color}`.":
    "Nimm die Farbe in `paint` auf, etwa `paint: [{color}, ...]`, oder gib einigen Feldern `color: {color}`."
  "No square of the ring is {color}, so the face {face} leads nowhere.":
    "Kein Feld des Rings hat die Farbe {color}, also führt die Würfelseite {face} nirgendwohin."
  "No square is {color}, so the face {face} leads nowhere.":
    "Kein Feld hat die Farbe {color}, also führt die Würfelseite {face} nirgendwohin."
  # reading/assembly/crossing_entries.py
  "The crossing {name} does not say where it is.":
    "Bei der Kreuzung {name} steht nicht, wo sie liegt."
  "Add `at: {example}`.":
    "Ergänze `at: {example}`."
  "There is no track called {name}.":
    "Es gibt keine Bahn namens {name}."
  "The track {name} does not pass through this crossing.":
    "Die Bahn {name} führt nicht über diese Kreuzung."
  "Add its square to `at`, or remove this.":
    "Trage ihr Feld bei `at` ein oder entferne dies."
  "A crossing needs a square on each of two tracks or more.":
    "Eine Kreuzung braucht je ein Feld auf mindestens zwei Bahnen."
  "Write it like `{example}`.":
    "Schreibe es so: `{example}`."
  "A crossing cannot lie in front of square 1.":
    "Eine Kreuzung kann nicht vor Feld 1 liegen."
  "Use a square from 1 on.":
    "Nimm ein Feld ab 1."
  "line {line}":
    "Zeile {line}"
  "Square {number} of {board} is in two crossings: here and on {there}.":
    "Feld {number} auf {board} liegt in zwei Kreuzungen: hier und in {there}."
  "Move one of them to another square.":
    "Verlege eine davon auf ein anderes Feld."
  "`plain` does not clear square {number} of {board}: its rule is in the crossing {name}, under `crossings`.":
    "`plain` leert Feld {number} auf {board} nicht: Seine Regel steht in der Kreuzung {name} unter `crossings`."
  "To take the square out of the crossing, give {name} an `at` without it. To clear what all its squares do on this track, write {line} there.":
    "Um das Feld aus der Kreuzung zu nehmen, gib {name} ein `at` ohne dieses Feld. Um zu löschen, was all ihre Felder auf dieser Bahn tun, schreibe dort {line}."
  # reading/assembly/layout_clashes.py
  "Tracks with `crossings` are woven round each other, so they cannot follow a shape.":
    "Bahnen mit `crossings` sind ineinander verflochten und können darum keiner Form folgen."
  "Remove `layout`, or do without the crossings.":
    "Entferne `layout` oder verzichte auf die Kreuzungen."
  "`points` lead one track over the whole board, and this game has several.":
    "`points` führt eine Bahn über den ganzen Spielplan, und dieses Spiel hat mehrere."
  "Give each track a shape or a `path`, which is fitted to its part of it.":
    "Gib jeder Bahn eine Form oder einen `path`; das wird in ihren Teil des Plans eingepasst."
  "A ring needs at least three points to go round.":
    "Ein Ring braucht mindestens drei Punkte."
  "Add another point.":
    "Füge noch einen Punkt hinzu."
  "a board with `shared` squares has its own place for the title":
    "ein Spielplan mit `shared` hat seinen eigenen Platz für den Titel"
  "Remove it.":
    "Entferne es."
  "a board with `{key}` is no grid":
    "ein Spielplan mit `{key}` ist kein Gitter"
  "only a grid has columns":
    "nur ein Gitter hat Spalten"
  "Write `layout: grid`, or remove it.":
    "Schreibe `layout: grid` oder entferne es."
  # reading/assembly/one_track.py
  "The track ends on the square where it starts.":
    "Die Bahn endet auf dem Feld, auf dem sie beginnt."
  "Make `length` greater.":
    "Erhöhe `length`."
  "List the squares by number: `safe: [8, 16]`.":
    "Nenne die Felder mit ihrer Nummer: `safe: [8, 16]`."
  "{text} is neither a square's number nor a crossing.":
    "{text} ist weder eine Feldnummer noch eine Kreuzung."
  "the finish":
    "Ziel"
  "{squares} {count:is|are} not on {board}, which runs from {first} to {last}.":
    "{squares} {count:liegt|liegen} nicht auf {board}: Dort geht es von {first} bis {last}."
  "Use square 1 for the start, or write `start: 0`.":
    "Nimm Feld 1 als Start oder schreibe `start: 0`."
  "Use a square up to {length}, or make `length` greater.":
    "Nimm ein Feld bis {length} oder erhöhe `length`."
  "Move them to another square. A name, icon, colour or text can stay.":
    "Verlege sie auf ein anderes Feld. Name, Bild, Farbe und Text dürfen bleiben."
  "Square {number} is {end}, so it cannot have effects.":
    "Feld {number} ist das {end}feld und kann darum keine Wirkungen haben."
  "This square has no name, so `go_to: next` finds no namesake and leads to the last square.":
    "Dieses Feld hat keinen Namen, also findet `go_to: next` kein gleichnamiges und führt zum letzten Feld."
  "Give the squares one `name`.":
    "Gib den Feldern denselben `name`."
  # reading/assembly/several_pieces.py
  "A ring has no last squares to be a `home`.":
    "Ein Ring hat keine letzten Felder, die ein `home` sein könnten."
  "Remove one of the two.":
    "Entferne eines von beiden."
  "`home` must be the last squares of the track.":
    "`home` muss aus den letzten Feldern der Bahn bestehen."
  "Write `home: {example}`.":
    "Schreibe `home: {example}`."
  "Each player has {pieces} pieces, but `home` has room for only {room}.":
    "Alle haben {pieces} Figuren, aber `home` hat nur Platz für {room}."
  "Write `pieces_each: {room}`, or give `home` {pieces} squares.":
    "Schreibe `pieces_each: {room}` oder gib `home` {pieces} Felder."
  "Say which squares the players have in common, such as `shared: 1-{last}`.":
    "Gib an, welche Felder alle gemeinsam haben, etwa `shared: 1-{last}`."
  "The `home` squares must be each player's own.":
    "Die Felder von `home` muss jede Person für sich haben."
  "A square of `home` cannot have effects.":
    "Ein Feld von `home` kann keine Wirkungen haben."
  "Move them to another square.":
    "Verlege sie auf ein anderes Feld."
  "A blockade is made of pieces that share a square, which `own_pieces: block` forbids.":
    "Eine Sperre besteht aus Figuren auf demselben Feld, und das verbietet `own_pieces: block`."
  "Write `blockade: false`, or `own_pieces: share`.":
    "Schreibe `blockade: false` oder `own_pieces: share`."
  "`dice_from` cannot work with several pieces, since the dice are thrown before a piece is chosen.":
    "`dice_from` geht nicht mit mehreren Figuren, denn gewürfelt wird, bevor man eine Figur wählt."
  "Write `dice_from: none`, or `pieces_each: 1`.":
    "Schreibe `dice_from: none` oder `pieces_each: 1`."
  "several `tracks`":
    "mehreren Bahnen (`tracks`)"
  "side `paths`":
    "Nebenwegen (`paths`)"
  "`shared` lays out a route for each player, and cannot be combined with {what}.":
    "`shared` legt für jede Person einen eigenen Weg an und lässt sich nicht mit {what} verbinden."
  "Remove one of the two: in a variant, set it to `none`.":
    "Entferne eines von beiden; in einer Variante setzt du es auf `none`."
  "`shared` needs squares from 1 on.":
    "`shared` braucht Felder ab 1."
  "Write it like this: `shared: 5-12`.":
    "Schreibe es so: `shared: 5-12`."
  "Write `{line}`, or give `shared` more `corners`, up to {most}.":
    "Schreibe `{line}` oder gib `shared` mehr `corners`, bis zu {most}."
  "Write `{line}`.":
    "Schreibe `{line}`."
  "Only a `ring` has `corners`.":
    "Nur ein `ring` hat `corners`."
  "Add `ring`, or remove `corners`.":
    "Ergänze `ring` oder entferne `corners`."
  "Write `squares: {first}-{last}`.":
    "Schreibe `squares: {first}-{last}`."
  "On a ring, the shared squares must follow each other.":
    "Auf einem Ring müssen die gemeinsamen Felder aufeinander folgen."
  "A ring of {ring} cannot hold {count} shared squares.":
    "In einen Ring aus {ring} Feldern passen keine {count} gemeinsamen Felder."
  "Share at most {ring} squares, or make `ring` greater.":
    "Nimm höchstens {ring} gemeinsame Felder oder erhöhe `ring`."
  "Use a multiple of {corners}, such as `ring: {ring}`.":
    "Nimm ein Vielfaches von {corners}, etwa `ring: {ring}`."
  "{corners} corners cannot stand evenly round a ring of {ring}.":
    "{corners} Ecken lassen sich nicht gleichmäßig um einen Ring aus {ring} Feldern verteilen."
  "Pieces cannot swap on this board: each player numbers the ring from their own corner, so a square of one may be none of another's.":
    "Auf diesem Spielplan können Figuren nicht tauschen: Alle zählen den Ring von ihrer eigenen Ecke aus, darum gehört ein Feld der einen vielleicht nicht zum Weg der anderen."
  "Write `meet: bump`.":
    "Schreibe `meet: bump`."
  "Use another effect.":
    "Nimm eine andere Wirkung."
  "no player has {count} pieces":
    "niemand hat {count} Figuren"
  "Add `pieces_each: {count}`.":
    "Ergänze `pieces_each: {count}`."
  "each player has one piece":
    "alle haben nur eine Figur"
  "Add a line such as `pieces_each: 2`.":
    "Ergänze eine Zeile wie `pieces_each: 2`."
  "any throw brings a piece out":
    "jeder Wurf bringt eine Figur ins Spiel"
  "Add a line such as `enter_on: 6`.":
    "Ergänze eine Zeile wie `enter_on: 6`."
  "nobody else comes to a player's own squares":
    "auf die eigenen Felder kommt sonst niemand"
  "Name only squares that are `shared`.":
    "Nenne nur Felder, die unter `shared` stehen."
  "a board with `shared` squares has a shape of its own":
    "ein Spielplan mit `shared` hat seine eigene Form"
  # reading/assembly/side_paths.py
  "The path {name} turns off at the finish, so nobody can take it.":
    "Der Weg {name} zweigt im Ziel ab, also kann ihn niemand nehmen."
  "Use an earlier square.":
    "Nimm ein früheres Feld."
  "The path {name} leads to the start, which lies off the ring.":
    "Der Weg {name} führt zum Start, und der liegt außerhalb des Rings."
  "Write `to: 1`.":
    "Schreibe `to: 1`."
  "Give `{key}` a square of the main track.":
    "Gib bei `{key}` ein Feld der Hauptbahn an."
  "The path {name} leads nowhere: it ends on {others}, and so itself.":
    "Der Weg {name} führt nirgendwohin: Er endet auf {others} und damit auf sich selbst."
  "The path {name} leads nowhere: it ends on itself.":
    "Der Weg {name} führt nirgendwohin: Er endet auf sich selbst."
  "The path {name} cannot be reached: it turns off from {others}, and so itself.":
    "Der Weg {name} ist nicht zu erreichen: Er zweigt von {others} ab und damit von sich selbst."
  "The path {name} cannot be reached: it turns off from itself.":
    "Der Weg {name} ist nicht zu erreichen: Er zweigt von sich selbst ab."
  "Square `{square}` is given twice: here and on line {line}.":
    "Feld `{square}` steht zweimal da: hier und in Zeile {line}."
  "Keep one, or join the two.":
    "Behalte eines oder fasse beide zusammen."
  "`go_to: {target}` on `{square}` leads to square {target} of the main track.":
    "`go_to: {target}` auf `{square}` führt zu Feld {target} der Hauptbahn."
  "For the path's own square, write `go_to: {path} {target}`.":
    "Für das Feld auf dem Weg selbst schreibe `go_to: {path} {target}`."
  "A path stays within its lap, so {name} leads back from {fork} to {join}.":
    "Ein Weg bleibt in seiner Runde, also führt {name} von {fork} zurück nach {join}."
  "A short cut must end by square {length}, where the lap does.":
    "Eine Abkürzung muss spätestens auf Feld {length} enden, wo auch die Runde endet."
  # reading/assembly/whole_game.py
  "A crossing needs two tracks, and this game has one.":
    "Eine Kreuzung braucht zwei Bahnen, und dieses Spiel hat nur eine."
  "Describe them under `tracks`.":
    "Beschreibe sie unter `tracks`."
  "The track `{track}` has no `length`.":
    "Der Bahn `{track}` fehlt `length`."
  "The game has no `length`.":
    "Dem Spiel fehlt `length`."
  "Add the number of the last square, such as `length: 40`.":
    "Ergänze die Nummer des letzten Feldes, etwa `length: 40`."
  "Or start from a shipped game: `extends: goose`.":
    "Oder geh von einem mitgelieferten Spiel aus: `extends: goose`."
  "Give some squares {line}.":
    "Gib einigen Feldern {line}."
  "Nothing draws from the deck {name}.":
    "Vom Stapel {name} wird nie gezogen."
  "Add a goal, such as `win: 3 laps` or `win: 10 token`.":
    "Ergänze ein Spielziel, etwa `win: 3 laps` oder `win: 10 token`."
  "A ring has no finish, so nothing ends this game.":
    "Ein Ring hat kein Ziel, also beendet nichts dieses Spiel."
  "Add `finish: loop` for every track.":
    "Ergänze `finish: loop` für jede Bahn."
  "Add `finish: loop`.":
    "Ergänze `finish: loop`."
  "Laps can only be run on a ring.":
    "Runden kann man nur auf einem Ring drehen."
  "Add a line such as `counters: {{token: 5}}`.":
    "Ergänze eine Zeile wie `counters: {{token: 5}}`."
  "A pot needs counters, and this game has none.":
    "Ein Topf braucht Marken, und dieses Spiel hat keine."
  "The tracks have over {most:,} squares in all.":
    "Die Bahnen haben zusammen über {most:,} Felder."
  "Shorten them.":
    "Kürze sie."
  "This `{key}` changes nothing, since every track has its own.":
    "Dieses `{key}` ändert nichts, denn jede Bahn hat ihr eigenes."
  "Put it in a track: `tracks: {{{track}: {{{key}: ...}}}}`.":
    "Schreibe es in eine Bahn: `tracks: {{{track}: {{{key}: ...}}}}`."
  "`plain` does not clear square {number} of the track {track}, which has its own rule.":
    "`plain` leert Feld {number} der Bahn {track} nicht, denn sie hat dafür eine eigene Regel."
  "Put it in the track: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`.":
    "Schreibe es in die Bahn: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`."
  # reading/assembly/young_players.py
  "A `rival` is for a game that all win together.":
    "`rival` ist für ein Spiel, das alle gemeinsam gewinnen."
  "Add `win: together`.":
    "Ergänze `win: together`."
  "`finish_round` cannot work with `win: together`, where everybody plays until they are home.":
    "`finish_round` geht nicht mit `win: together`, wo alle spielen, bis sie im Ziel sind."
  "Write `finish_round: false`.":
    "Schreibe `finish_round: false`."
  "`win: together` needs a finish, and a ring has none.":
    "`win: together` braucht ein Ziel, und ein Ring hat keines."
  "Write `finish: reach`.":
    "Schreibe `finish: reach`."
  "`finish_round` cannot work where counters win, since they win at once.":
    "`finish_round` geht nicht, wenn man mit Marken gewinnt, denn damit gewinnt man sofort."
  "A joker adds to a number, so it cannot work with faces that are colours or pictures.":
    "Ein Joker wird zu einer Zahl dazugezählt und geht darum nicht mit Würfelseiten, die Farben oder Bilder zeigen."
  "Remove the jokers, or use numbers on the dice.":
    "Entferne die Joker oder nimm Würfel mit Zahlen."
  "Cards that are drawn through stand for one die, and this game has several.":
    "Karten, die bis zum Ende des Stapels gezogen werden, stehen für einen Würfel, und dieses Spiel hat mehrere."
  "List the cards as the faces of one die: `dice: {{2: 1, 3: 2, 4: 3}}`.":
    "Gib die Karten als Seiten eines einzigen Würfels an: `dice: {{2: 1, 3: 2, 4: 3}}`."
  "A head start of {ahead} squares would begin at the finish or beyond it.":
    "Ein Vorsprung von {ahead} Feldern würde im Ziel oder dahinter beginnen."
  "Make the head start smaller.":
    "Verkleinere den Vorsprung."
  "no cards are drawn":
    "es werden keine Karten gezogen"
  "Add `play_with: cards`, or a deck.":
    "Ergänze `play_with: cards` oder einen Stapel."
  "there is no seat {seat}":
    "es gibt keinen Platz {seat}"
  "Name seats up to {most}.":
    "Nenne Plätze bis {most}."
  # reading/complaints.py
  "Reading stopped after {count} problems.":
    "Nach {count} Problemen wurde das Lesen abgebrochen."
  "Mend these first, then try again.":
    "Behebe zuerst diese und versuche es dann noch einmal."
  "Use {names}.":
    "Nimm {names}."
  # reading/document/additions.py
  "The list `{key}` has no place `{place}`.":
    "Die Liste `{key}` hat keine Stelle `{place}`."
  "This `{key}` names no language yet. Give it all of its languages at once.":
    "Dieses `{key}` nennt noch keine Sprache. Gib alle seine Sprachen auf einmal an."
  "A list that is empty has no place `{place}`.":
    "Eine leere Liste hat keine Stelle `{place}`."
  # reading/document/editable.py
  "The file has no {key}.":
    "In der Datei gibt es {key} nicht."
  "The file already has {key}.":
    "In der Datei gibt es {key} schon."
  "The file cannot be read. Mend that first.":
    "Die Datei lässt sich nicht lesen. Behebe das zuerst."
  "The file does not hold lines of `key: value`.":
    "Die Datei besteht nicht aus Zeilen der Form `key: value`."
  "Line {line} is written in a way that boardgen cannot change. Change it by hand.":
    "Zeile {line} ist so geschrieben, dass boardgen sie nicht ändern kann. Ändere sie von Hand."
  # reading/document/typed_text.py
  "The file no longer has a line {line}.":
    "Die Datei hat keine Zeile {line} mehr."
  "Line {line} has a mistake. Mend that first.":
    "Zeile {line} hat einen Fehler. Behebe den zuerst."
  # reading/fallout.py
  "With this {key}":
    "Mit diesem {key}"
  "With the changes in this file":
    "Mit den Änderungen in dieser Datei"
  "There is more of this kind ({count}).":
    "Es gibt noch mehr dieser Art ({count})."
  "Drop what does not fit, in this file: {entries}.":
    "Streiche in dieser Datei, was nicht passt: {entries}."
  "Take this change back, or change {names} in this file to fit.":
    "Nimm diese Änderung zurück oder passe {names} in dieser Datei an."
  "{opening}, a part of {base} no longer fits.":
    "{opening} passt ein Teil von {base} nicht mehr."
  # reading/files.py
  "a PDF":
    "ein PDF"
  "formatted text (RTF)":
    "formatierter Text (RTF)"
  "an office document or a zip archive":
    "ein Office-Dokument oder ein Zip-Archiv"
  "an office document":
    "ein Office-Dokument"
  "a picture":
    "ein Bild"
  "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.":
    "Speichere sie als reinen Text. Wähle in TextEdit vorher Format > In reinen Text umwandeln."
  "Put it beside {name}, or give its path from there.":
    "Lege die Datei neben {name} oder gib ihren Pfad von dort aus an."
  "The picture {name} was not found.":
    "Das Bild {name} wurde nicht gefunden."
  "The font {name} was not found.":
    "Die Schrift {name} wurde nicht gefunden."
  "The theme {name} was not found.":
    "Das Design {name} wurde nicht gefunden."
  "The questions file {name} was not found.":
    "Die Fragendatei {name} wurde nicht gefunden."
  "The wording file {name} was not found.":
    "Die Sprachdatei {name} wurde nicht gefunden."
  "The drawing {name} was not found.":
    "Die Zeichnung {name} wurde nicht gefunden."
  "{typed} is too long to be a file's name.":
    "{typed} ist zu lang für einen Dateinamen."
  "Look for an unclosed quote.":
    "Suche nach einem nicht geschlossenen Anführungszeichen."
  "{typed} is not a file on this computer, and boardgen fetches nothing.":
    "{typed} ist keine Datei auf diesem Computer, und boardgen lädt nichts herunter."
  "Save a copy beside the game file, and give that copy's name.":
    "Speichere eine Kopie neben der Spieldatei und gib deren Namen an."
  "This file is over {most} MB, the most that boardgen reads.":
    "Diese Datei ist größer als {most} MB; mehr liest boardgen nicht."
  "Check that it is the right file, or make it smaller.":
    "Prüfe, ob es die richtige Datei ist, oder verkleinere sie."
  "Permission denied":
    "Zugriff verweigert"
  "No such file or directory":
    "Datei oder Ordner nicht gefunden"
  "Is a directory":
    "Es ist ein Ordner"
  "Not a directory":
    "Ein Teil des Pfads ist kein Ordner"
  "Read-only file system":
    "Der Datenträger ist schreibgeschützt"
  "File name too long":
    "Der Name ist zu lang"
  "Input/output error":
    "Der Datenträger meldet einen Fehler"
  "No space left on device":
    "Kein Speicherplatz mehr frei"
  "This file cannot be opened: {reason}.":
    "Diese Datei lässt sich nicht öffnen: {reason}."
  "Close it in other programs, and check that you may read it.":
    "Schließe sie in anderen Programmen und prüfe, ob du sie lesen darfst."
  "This file is {what}, not plain text.":
    "Diese Datei ist {what}, kein reiner Text."
  "This file does not hold text.":
    "Diese Datei enthält keinen Text."
  "Check that it is the right file.":
    "Prüfe, ob es die richtige Datei ist."
  # reading/font_names.py
  "Give the name of an installed font, or copy a .ttf or .otf file beside the game and give its name.":
    "Nenne eine installierte Schrift, oder kopiere eine .ttf- oder .otf-Datei neben das Spiel und gib ihren Namen an."
  "This computer has no font called {name}.":
    "Auf diesem Computer gibt es keine Schrift namens {name}."
  # reading/keys/dice_keys.py
  "Write `2d6`, `4d[0, 1]`, or each face with how many there are of it.":
    "Schreibe `2d6`, `4d[0, 1]` oder jede Seite mit ihrer Anzahl."
  "`{key}` has no keys of its own.":
    "`{key}` hat keine eigenen Schlüssel."
  # reading/keys/effect_keys.py
  "Write a square's number, or {names}.":
    "Schreibe eine Feldnummer oder {names}."
  "`{key}` cannot be {text}.":
    "`{key}` kann nicht {text} sein."
  "A meeting can only send a piece backwards.":
    "Eine Begegnung kann eine Figur nur zurückschicken."
  "Write `{key}: -{steps}`.":
    "Schreibe `{key}: -{steps}`."
  "Put it beside the effects that may be turned down: `{{pay: 1, move: 3, optional: true}}`.":
    "Schreibe es neben die Wirkungen, die man ablehnen darf: `{{pay: 1, move: 3, optional: true}}`."
  "`optional` has no effects beside it to offer.":
    "Neben `optional` stehen keine Wirkungen, die es anbieten könnte."
  "in a trap":
    "in einer Falle"
  "in `may_bet`":
    "in `may_bet`"
  "in `if_alone`":
    "in `if_alone`"
  "after an answer":
    "nach einer Antwort"
  "in `ask`":
    "in `ask`"
  "among these effects":
    "bei diesen Wirkungen"
  "`in_a_row` can have only one entry, since it ends the turn.":
    "`in_a_row` kann nur einen Eintrag haben, denn es beendet den Zug."
  "Keep one; set others to `none`.":
    "Behalte einen und setze die anderen auf `none`."
  "in `throws`":
    "in `throws`"
  "in a meeting":
    "in einer Begegnung"
  # reading/keys/game_keys.py
  "{text} cannot be a counter's name.":
    "{text} kann nicht der Name einer Marke sein."
  "Put the name first: `token: 5`.":
    "Schreibe den Namen zuerst: `token: 5`."
  "This file needs a newer boardgen: it is in format {text}, and this version reads format 1.":
    "Diese Datei braucht ein neueres boardgen: Sie hat das Format {text}, und diese Version liest Format 1."
  "Install the latest boardgen.":
    "Installiere das neueste boardgen."
  "Write `format: 1`, or leave the line out.":
    "Schreibe `format: 1` oder lass die Zeile weg."
  "{text} cannot have a head start.":
    "{text} kann keinen Vorsprung bekommen."
  "Write `youngest`, or a seat's number: `{{2: 1, 3: 2}}`.":
    "Schreibe `youngest` oder die Nummer eines Platzes: `{{2: 1, 3: 2}}`."
  "Write `win: 10 token`, `win: 3 laps` or `win: together`. Without `win`, the first on the last square wins.":
    "Schreibe `win: 10 token`, `win: 3 laps` oder `win: together`. Ohne `win` gewinnt, wer zuerst auf dem letzten Feld ist."
  "Name a key such as `chain` or `squares.31`.":
    "Nenne einen Schlüssel wie `chain` oder `squares.31`."
  "A ruling cannot be about {text}, which is not a key.":
    "Eine Regelentscheidung kann nicht {text} betreffen, denn das ist kein Schlüssel."
  "The deck {name} has no cards.":
    "Der Stapel {name} hat keine Karten."
  "Add some: `cards: [{example}]`.":
    "Füge welche hinzu: `cards: [{example}]`."
  "The deck {name} has over {most} cards.":
    "Der Stapel {name} hat über {most} Karten."
  "Use fewer cards or copies.":
    "Nimm weniger Karten oder Exemplare."
  "in a counter":
    "bei einer Marke"
  "What one of them is called.":
    "Wie eine davon heißt."
  "in a deck":
    "in einem Stapel"
  "in a ruling":
    "in einer Regelentscheidung"
  "in `rival`":
    "in `rival`"
  "in `seconds`":
    "in `seconds`"
  "at the top level":
    "auf der obersten Ebene"
  # reading/keys/handout_keys.py
  "Write `small`, `medium`, `large` or `huge`, or a width and a height such as `63x88mm`, each from {least} to {most} mm.":
    "Schreibe `small`, `medium`, `large` oder `huge`, oder Breite und Höhe wie `63x88mm`, jeweils von {least} bis {most} mm."
  "Give some squares `ask: true` to print the questions as cards.":
    "Gib einigen Feldern `ask: true`, um die Fragen als Karten zu drucken."
  "no question has an answer":
    "keine Frage hat eine Antwort"
  "Add the answers, or remove this line.":
    "Ergänze die Antworten oder entferne diese Zeile."
  "the questions are in the squares, so their answers are in the key":
    "die Fragen stehen in den Feldern und ihre Antworten darum auf dem Lösungsblatt"
  "no questions are printed in the squares":
    "in die Felder werden keine Fragen gedruckt"
  "Remove this line.":
    "Entferne diese Zeile."
  "this game has no question cards or chance cards":
    "dieses Spiel hat weder Fragekarten noch Ereigniskarten"
  # reading/keys/layout_keys.py
  "For a line of your own, write `layout: {{path: \"M 0 0 ...\"}}`, or name an .svg file.":
    "Für eine eigene Linie schreibe `layout: {{path: \"M 0 0 ...\"}}` oder nenne eine .svg-Datei."
  "`layout` cannot be {text}.":
    "`layout` kann nicht {text} sein."
  "A track can follow at most {most} digits or letters.":
    "Eine Bahn kann höchstens {most} Ziffern oder Buchstaben folgen."
  "The letters are A to Z. Did you mean `{plain}`?":
    "Es gibt die Buchstaben A bis Z. Meintest du `{plain}`?"
  "Use {names}, or up to {most} digits or capitals from A to Z: `6`, `40`, `MIA`.":
    "Nimm {names} oder bis zu {most} Ziffern oder Großbuchstaben von A bis Z: `6`, `40`, `MIA`."
  "To lead the track over a picture, make it the `background` and write `layout: {{points: [...]}}`.":
    "Um die Bahn über ein Bild zu führen, nimm es als `background` und schreibe `layout: {{points: [...]}}`."
  "A track can follow the line in an .svg file, and {typed} is none.":
    "Eine Bahn kann der Linie in einer .svg-Datei folgen, und {typed} ist keine."
  "Write two numbers with a space between them: per cent from the left, then from the top, as in `10 80`.":
    "Schreibe zwei Zahlen mit einem Leerzeichen dazwischen: Prozent von links, dann von oben, etwa `10 80`."
  "{text} is not a point.":
    "{text} ist kein Punkt."
  "Both numbers are in per cent, from 0 to 100: `0 0` is the top left, and `100 100` the bottom right.":
    "Beide Zahlen sind Prozent, von 0 bis 100: `0 0` ist oben links und `100 100` unten rechts."
  "The point {text} is off the board.":
    "Der Punkt {text} liegt außerhalb des Spielplans."
  "`{key}` has {count:,} entries, and the most is {most}.":
    "`{key}` hat {count:,} Einträge; höchstens {most} sind erlaubt."
  "Leave some out: the track curves smoothly through the rest.":
    "Lass einige weg: Die Bahn schwingt sich weich durch die übrigen."
  "A track needs at least two different points: its start and its finish.":
    "Eine Bahn braucht mindestens zwei verschiedene Punkte: Start und Ziel."
  "Write it like this: `{key}: {example}`.":
    "Schreibe es so: `{key}: {example}`."
  "in `layout`":
    "in `layout`"
  "`{key}` cannot be a list.":
    "`{key}` kann keine Liste sein."
  "For points, write `{key}: {example}`.":
    "Für Punkte schreibe `{key}: {example}`."
  "Remove one of them.":
    "Entferne eines davon."
  "`{key}` needs either `path` or `points`.":
    "`{key}` braucht entweder `path` oder `points`."
  "Use {names}, or a point in per cent, such as `80 20`.":
    "Nimm {names} oder einen Punkt in Prozent, etwa `80 20`."
  # reading/keys/pawn_keys.py
  "If it is a player's name, write {entry}.":
    "Ist es der Name einer Person, schreibe {entry}."
  "in a pawn":
    "bei einer Figur"
  "No pawn is printed for {names}, since the game is for {most} at most.":
    "Für {names} wird keine Figur gedruckt, denn das Spiel ist für höchstens {most}."
  "Write {line}.":
    "Schreibe {line}."
  "A game can have up to {most} players. Let some of them share a pawn.":
    "Ein Spiel kann bis zu {most} Personen haben. Lass einige eine Figur teilen."
  # reading/keys/picture_keys.py
  "Say how far from the left and from the top, as in `focus: 30% 40%`, or use words: `focus: top left`.":
    "Gib an, wie weit von links und von oben, etwa `focus: 30% 40%`, oder nimm Wörter: `focus: top left`."
  "{spot} lies outside the picture.":
    "{spot} liegt außerhalb des Bildes."
  "Use two numbers from 0% to 100%.":
    "Nimm zwei Zahlen von 0% bis 100%."
  "`focus` is counted in per cent.":
    "`focus` wird in Prozent angegeben."
  "`{key}` cannot be {value}.":
    "`{key}` kann nicht {value} sein."
  "Use a number from 1 to {most}: `zoom: 2` shows things twice as large, and `crop: false` shows them all.":
    "Nimm eine Zahl von 1 bis {most}: `zoom: 2` zeigt alles doppelt so groß, und `crop: false` zeigt das ganze Bild."
  "{icon} is an icon, and `{key}` works only on a picture file.":
    "{icon} ist ein Symbol, und `{key}` wirkt nur bei einer Bilddatei."
  "Give the icon alone: {line}.":
    "Gib nur das Symbol an: {line}."
  "beside a picture's `file`, as in `icon: {{file: mia.jpg, focus: top}}`":
    "neben dem `file` eines Bildes (etwa `icon: {{file: mia.jpg, focus: top}}`)"
  "For a colour, write {line}.":
    "Für eine Farbe schreibe {line}."
  "`background` takes a picture file, such as `beach.jpg`.":
    "`background` erwartet eine Bilddatei, etwa `beach.jpg`."
  # reading/keys/question_keys.py
  "`encoding` changes nothing, since this file names no questions file.":
    "`encoding` ändert nichts, denn diese Datei nennt keine Fragendatei."
  "Put it in the same file as `questions: my-questions.csv`.":
    "Schreibe es in dieselbe Datei wie `questions: my-questions.csv`."
  "`question` is missing here.":
    "Hier fehlt `question`."
  "Add it, like this: `question: \"Some words\"`, or give a `picture`.":
    "Ergänze es so: `question: \"Some words\"`, oder gib ein `picture` an."
  "This question has only one choice.":
    "Diese Frage hat nur eine Antwortmöglichkeit."
  "List them all: `choices: [Whale, Trout, Otter]`.":
    "Zähle alle auf: `choices: [Whale, Trout, Otter]`."
  "The answer {answer} is none of the choices.":
    "Die Antwort {answer} ist keine der Antwortmöglichkeiten."
  "Give the right choice's text, its letter, or its number from 1.":
    "Gib den Text der richtigen Antwort an, ihren Buchstaben oder ihre Nummer ab 1."
  "in a question":
    "in einer Frage"
  # reading/keys/route_keys.py
  "A side path cannot be called {text}: that word is in use.":
    "Ein Nebenweg kann nicht {text} heißen: Das Wort ist schon vergeben."
  "Choose another name.":
    "Wähle einen anderen Namen."
  "Use a word or two without digits, such as `forest`. What is printed can differ: `name: {text}`.":
    "Nimm ein oder zwei Wörter ohne Ziffern, etwa `forest`. Gedruckt werden kann etwas anderes: `name: {text}`."
  "{text} cannot be the key of a side path.":
    "{text} kann nicht der Schlüssel eines Nebenwegs sein."
  "in a side path":
    "in einem Nebenweg"
  "in `shared`":
    "in `shared`"
  # reading/keys/square_keys.py
  "A number alone, {text}, could be a move or something to print.":
    "Eine Zahl allein, {text}, könnte ein Zug sein oder etwas zum Drucken."
  "Write `{key}: {{{act}}}` to move the piece, or `{key}: {{text: {text}}}` to print it.":
    "Schreibe `{key}: {{{act}}}`, um die Figur zu bewegen, oder `{key}: {{text: {text}}}`, um die Zahl zu drucken."
  "in a square":
    "in einem Feld"
  "in `passing`":
    "in `passing`"
  "on a card":
    "auf einer Karte"
  # reading/keys/track_keys.py
  "{text} cannot be a name.":
    "{text} kann kein Name sein."
  "Use a word or a few words.":
    "Nimm ein Wort oder ein paar Wörter."
  "A track cannot be called {text}.":
    "Eine Bahn kann nicht {text} heißen."
  "Choose another name, such as `blue`.":
    "Wähle einen anderen Namen, etwa `blue`."
  "in `meet`":
    "in `meet`"
  "in `bets`":
    "in `bets`"
  "in a track":
    "in einer Bahn"
  "in a crossing":
    "in einer Kreuzung"
  # reading/keys/wording_keys.py
  "boardgen has no wording in the language {text}.":
    "boardgen hat keine Texte in der Sprache {text}."
  "boardgen knows no words in the language {text}.":
    "boardgen kennt keine Wörter in der Sprache {text}."
  "Use one of {names}.":
    "Zur Wahl stehen {names}."
  # reading/languages/phrase_checks.py
  "`{key}` is over {most:,} characters long.":
    "`{key}` ist über {most:,} Zeichen lang."
  "Shorten it.":
    "Kürze den Text."
  "Give one mark, in quotes: `\",\"`.":
    "Gib ein einzelnes Zeichen in Anführungszeichen an: `\",\"`."
  "Give the colour's name, a comma, and its form beside “square”: `red, red`.":
    "Gib den Namen der Farbe an, ein Komma und ihre Form neben „Feld“: `red, red`."
  "The phrase `{key}` leaves out {names}.":
    "Die Formulierung `{key}` lässt {names} weg."
  "The rule sheet may then disagree with the game. In English it is {text}.":
    "Die Anleitung kann dann vom Spiel abweichen. Auf Englisch lautet sie {text}."
  "The phrase `{key}` cannot be used.":
    "Die Formulierung `{key}` lässt sich nicht verwenden."
  "Leave the names between braces in English. It is given {names}.":
    "Lass die Namen in geschweiften Klammern auf Englisch. Sie bekommt {names}."
  "The phrase `{key}` is given no {text}.":
    "Die Formulierung `{key}` bekommt kein {text}."
  "Leave the key inside `say` as it is in English.":
    "Lass den Schlüssel in `say` so, wie er auf Englisch ist."
  "The phrase `{key}` says {text}, and there is no such phrase.":
    "Die Formulierung `{key}` verwendet {text}, und eine solche gibt es nicht."
  "Write `|` after the key, and below it a short line for each word, such as `throw => spin`.":
    "Schreibe `|` hinter den Schlüssel und darunter für jedes Wort eine kurze Zeile, etwa `throw => spin`."
  "{text} does not swap one word for another.":
    "{text} tauscht kein Wort gegen ein anderes."
  "{text} has braces or quotes in it.":
    "{text} enthält geschweifte Klammern oder Anführungszeichen."
  "Swap plain words, or a whole phrase by its key.":
    "Tausche einfache Wörter oder eine ganze Formulierung über ihren Schlüssel."
  # reading/languages/phrase_code.py
  "A phrase may use its values, `if`, `for`, `set` and the helpers that docs/languages.md lists.":
    "Eine Formulierung darf ihre Werte, `if`, `for`, `set` und die Hilfen aus docs/languages.md verwenden."
  "Make it simpler, and see that no phrase says itself.":
    "Vereinfache sie und achte darauf, dass keine Formulierung sich selbst verwendet."
  "This phrase does too much.":
    "Diese Formulierung tut zu viel."
  "This phrase is over {longest_phrase:,} characters long.":
    "Diese Formulierung ist über {longest_phrase:,} Zeichen lang."
  "Close each `{{{{` with `}}}}` and each `{{% if %}}` with `{{% endif %}}`, and put words in \"quotes\".":
    "Schließe jedes `{{{{` mit `}}}}` und jedes `{{% if %}}` mit `{{% endif %}}`, und setze Wörter in \"Anführungszeichen\"."
  "This phrase cannot be read: {reason}.":
    "Diese Formulierung lässt sich nicht lesen: {reason}."
  "This phrase has too many brackets.":
    "Diese Formulierung hat zu viele Klammern."
  "Compare it with the English one: a value is not of the kind that this takes it for.":
    "Vergleiche sie mit der englischen: Ein Wert ist nicht von der Art, für die sie ihn hält."
  "This phrase cannot be filled in ({reason}).":
    "Diese Formulierung lässt sich nicht ausfüllen ({reason})."
  "This phrase has too many parts inside each other.":
    "Diese Formulierung hat zu viele ineinander verschachtelte Teile."
  "A phrase cannot use {text}.":
    "Eine Formulierung kann {text} nicht verwenden."
  "A phrase cannot use Jinja's {text} like this.":
    "Eine Formulierung kann {text} aus Jinja nicht so verwenden."
  "A phrase's `for` can have no `if` or `else` of its own.":
    "Ein `for` in einer Formulierung kann kein eigenes `if` oder `else` haben."
  "Put an `{{% if %}}` inside it.":
    "Setze ein `{{% if %}}` hinein."
  "There is no helper called {text}.":
    "Es gibt keine Hilfe namens {text}."
  "A phrase can call nothing but `say(\"area.key\")`.":
    "Eine Formulierung kann nur `say(\"area.key\")` aufrufen."
  "This phrase makes too large a number or list.":
    "Diese Formulierung erzeugt eine zu große Zahl oder Liste."
  "This phrase is given no {text}.":
    "Diese Formulierung bekommt kein {text}."
  "Compare it with the English one.":
    "Vergleiche sie mit der englischen."
  "In a phrase, `{sign}` is only for numbers.":
    "In einer Formulierung ist `{sign}` nur für Zahlen da."
  "Join words with `~`.":
    "Verbinde Wörter mit `~`."
  # reading/languages/plural_rule.py
  "Write a line for each form, such as `one: i = 1 and v = 0`, as in CLDR's chart of plural rules.":
    "Schreibe für jede Form eine Zeile, etwa `one: i = 1 and v = 0`, wie in der CLDR-Tabelle der Pluralregeln."
  "{text} is none of the forms {names}.":
    "{text} ist keine der Formen {names}."
  "{text} is no plural rule.":
    "{text} ist keine Pluralregel."
  # reading/languages/translating.py
  "Use {names}. Your own texts can be in any language, and `boardgen translate` writes out the rest for you to translate.":
    "Nimm {names}. Deine eigenen Texte können in jeder Sprache sein, und `boardgen translate` schreibt dir den Rest zum Übersetzen heraus."
  "The game has no text {names}, so that is not translated.":
    "Das Spiel hat keinen Text {names}, darum wird das nicht übersetzt."
  "Write the original exactly as the game has it, or remove the line.":
    "Schreibe das Original genau so, wie es im Spiel steht, oder entferne die Zeile."
  "There is no translation yet of {names}.":
    "Für {names} gibt es noch keine Übersetzung."
  "Write it after the colon, or remove the line. Until then the text is printed as it is.":
    "Schreibe sie hinter den Doppelpunkt oder entferne die Zeile. Bis dahin wird der Text unverändert gedruckt."
  "{count} {count:phrase is|phrases are} missing or still in English: {keys}.":
    "{count} {count:Formulierung fehlt oder ist|Formulierungen fehlen oder sind} noch auf Englisch: {keys}."
  "Until they are translated, English is printed. `boardgen translate` writes your file anew with all keys.":
    "Bis sie übersetzt sind, wird Englisch gedruckt. `boardgen translate` schreibt deine Datei mit allen Schlüsseln neu."
  "{key} (line {line})":
    "{key} (Zeile {line})"
  # reading/languages/wording_file.py
  "`boardgen translate GAME --language CODE` writes one to fill in.":
    "`boardgen translate GAME --language CODE` schreibt eine zum Ausfüllen."
  "This file holds no wording.":
    "Diese Datei enthält keine Formulierungen."
  "This file does not say which language it is in.":
    "Diese Datei sagt nicht, in welcher Sprache sie ist."
  "Add a line such as `language: sv`.":
    "Ergänze eine Zeile wie `language: sv`."
  "It belongs under {names}: check the spaces in front of it.":
    "Es gehört unter {names}: Prüfe die Leerzeichen davor."
  "A text of the game goes under `texts`, and `boardgen translate` writes out all phrases.":
    "Ein Text des Spiels gehört unter `texts`, und `boardgen translate` schreibt alle Formulierungen heraus."
  "There is no phrase {text}, so this is not used.":
    "Es gibt keine Formulierung {text}, darum wird das nicht verwendet."
  "{text} is not printed, because `#` begins a comment.":
    "{text} wird nicht gedruckt, weil mit `#` ein Kommentar beginnt."
  "If it is part of the text, put the text in quotes.":
    "Gehört es zum Text, setze den Text in Anführungszeichen."
  "{text} is no language's code.":
    "{text} ist kein Sprachkürzel."
  "Give its two or three letters, such as `sv` for Swedish.":
    "Gib seine zwei oder drei Buchstaben an, etwa `sv` für Schwedisch."
  "This should be one text, and not a list or further keys.":
    "Hier gehört ein einzelner Text hin, keine Liste und keine weiteren Schlüssel."
  "Put the text in quotes.":
    "Setze den Text in Anführungszeichen."
  "`{key}` is a heading, with its entries on the lines below.":
    "`{key}` ist eine Überschrift; ihre Einträge stehen in den Zeilen darunter."
  "Indent each `key: words` under it.":
    "Rücke jedes `key: words` darunter ein."
  # reading/load.py
  "A game needs at least a line such as `length: 40` or `extends: goose`. `boardgen new FILE` writes a starter.":
    "Ein Spiel braucht mindestens eine Zeile wie `length: 40` oder `extends: goose`. `boardgen new FILE` schreibt einen Anfang."
  "Give the path of a game file, or one of the shipped games: {names}.":
    "Gib den Pfad einer Spieldatei an oder eines der mitgelieferten Spiele: {names}."
  "{name} is a folder, not a game file.":
    "{name} ist ein Ordner, keine Spieldatei."
  "{name} is neither a file nor a shipped game.":
    "{name} ist weder eine Datei noch ein mitgeliefertes Spiel."
  "There is no game {typed} to extend.":
    "Es gibt kein Spiel {typed}, auf dem man aufbauen könnte."
  " extends ":
    " erweitert "
  "`extends` goes round in a circle: {circle}.":
    "`extends` dreht sich im Kreis: {circle}."
  "Extend another game, or remove this line.":
    "Baue auf einem anderen Spiel auf oder entferne diese Zeile."
  "`extends` goes over {most} files deep.":
    "`extends` reicht über mehr als {most} Dateien."
  "Join some of these files into one.":
    "Fasse einige dieser Dateien zusammen."
  "plain words":
    "bloßen Text"
  "a list":
    "eine Liste"
  "This file holds {what}, not lines of `key: value`.":
    "Diese Datei enthält {what}, keine Zeilen der Form `key: value`."
  "This file is empty.":
    "Diese Datei ist leer."
  # reading/questions/account.py
  "the picture {name}":
    "das Bild {name}"
  "Read {count:,} {count:question|questions} from {file} as {how}.":
    "{count:,} {count:Frage|Fragen} aus {file} gelesen: {how}."
  "The first is {asked}. This is a speaking game.":
    "Die erste ist {asked}. Das ist ein Sprechspiel."
  "The first is {asked}, with the answer {answer}.":
    "Die erste ist {asked}, mit der Antwort {answer}."
  "The first is {asked}, with no answer.":
    "Die erste ist {asked}, ohne Antwort."
  # reading/questions/columns.py
  "There is no header, so columns {first} to {last} are taken for choices, and column {right} for the right one.":
    "Es gibt keine Kopfzeile, darum gelten die Spalten {first} bis {last} als Antwortmöglichkeiten und Spalte {right} als die richtige."
  "To be sure, add a header row such as `question`, `A`, `B`, `C`, `answer`.":
    "Um sicherzugehen, ergänze eine Kopfzeile wie `question`, `A`, `B`, `C`, `answer`."
  "No column is headed `{role}`, so {column} is taken for it.":
    "Keine Spalte heißt `{role}`, darum wird {column} dafür genommen."
  "Head the right column `{role}`. If row {row} is no header, put one above it.":
    "Schreibe `{role}` über die richtige Spalte. Ist Zeile {row} keine Kopfzeile, setze eine darüber."
  "This file has no column of questions.":
    "Diese Datei hat keine Spalte mit Fragen."
  "Add one, headed `question`.":
    "Füge eine mit der Überschrift `question` hinzu."
  "The headings that are read are `question`, `answer`, `picture`, `topic`, `level`, and for choices `A`, `B`… or `wrong 1`, `wrong 2`…":
    "Gelesen werden die Überschriften `question`, `answer`, `picture`, `topic`, `level` und für Antwortmöglichkeiten `A`, `B`… oder `wrong 1`, `wrong 2`…"
  "Not printed: {names}.":
    "Nicht gedruckt: {names}."
  "the column {heading}":
    "die Spalte {heading}"
  "column {number}":
    "Spalte {number}"
  # reading/questions/from_file.py
  "boardgen cannot read questions from {typed}.":
    "boardgen kann aus {typed} keine Fragen lesen."
  "Save it as .xlsx, .csv, .docx or .txt, and name that file here.":
    "Speichere die Datei als .xlsx, .csv, .docx oder .txt und nenne sie hier."
  "Write one question in each row, with its answer in the next column.":
    "Schreibe in jede Zeile eine Frage und in die nächste Spalte ihre Antwort."
  "This file has no questions in it.":
    "Diese Datei enthält keine Fragen."
  "with `\\n` as a line break":
    "mit `\\n` als Zeilenumbruch"
  "in the encoding {page}":
    "in der Kodierung {page}"
  # reading/questions/from_rows.py
  "with choices, and the right one by its text":
    "mit Antwortmöglichkeiten, die richtige als Text"
  "with choices, and the right one by its letter":
    "mit Antwortmöglichkeiten, die richtige als Buchstabe"
  "with choices, and the right one by its number":
    "mit Antwortmöglichkeiten, die richtige als Nummer"
  "with choices, and the right one by its number from 0":
    "mit Antwortmöglichkeiten, die richtige als Nummer ab 0"
  "text":
    "Text"
  "letter":
    "Buchstabe"
  "number":
    "Nummer"
  "with a header in row {row}":
    "mit Kopfzeile in Zeile {row}"
  "without its numbers or bullets":
    "ohne Nummern und Aufzählungszeichen"
  "Row {row} has more cells than the others: {extra} is left over.":
    "Zeile {row} hat mehr Zellen als die anderen: {extra} bleibt übrig."
  "If a comma or a semicolon is part of a text, put that text in double quotes.":
    "Gehört ein Komma oder Semikolon zu einem Text, setze diesen Text in doppelte Anführungszeichen."
  "Add one for the answer key, or delete the row if it is no question.":
    "Ergänze eine für das Lösungsblatt oder lösche die Zeile, wenn sie keine Frage ist."
  "Row {row}, {words}, has no answer.":
    "Zeile {row}, {words}, hat keine Antwort."
  "This file holds the responses to a form, with a row for each pupil, and not its questions.":
    "Diese Datei enthält die Antworten auf ein Formular, mit einer Zeile pro Kind, und nicht dessen Fragen."
  "Make a sheet with one question in each row, and its answer beside it.":
    "Lege eine Tabelle mit einer Frage pro Zeile und der Antwort daneben an."
  "Row {row}, {words}, is taken for a title and not for a question.":
    "Zeile {row}, {words}, gilt als Titel und nicht als Frage."
  "If it is a question, put it below a header row: `question`, `answer`.":
    "Ist es eine Frage, setze sie unter eine Kopfzeile: `question`, `answer`."
  "Row {row}, {words}, is taken for a question and not for a header.":
    "Zeile {row}, {words}, gilt als Frage und nicht als Kopfzeile."
  "If it is a header, delete it. If not, put it below a header row: `question`, `answer`.":
    "Ist es eine Kopfzeile, lösche sie. Wenn nicht, setze sie unter eine Kopfzeile: `question`, `answer`."
  "Row {row} has {lone}, but no question.":
    "In Zeile {row} steht {lone}, aber keine Frage."
  "Write the question, or delete the row.":
    "Schreibe die Frage dazu oder lösche die Zeile."
  "Row {row}, {words}, has no question.":
    "Zeile {row}, {words}, hat keine Frage."
  "Write one, or delete the row.":
    "Schreibe eine dazu oder lösche die Zeile."
  "Row {row} has {count} choices, and the most is {most}.":
    "Zeile {row} hat {count} Antwortmöglichkeiten; höchstens {most} sind erlaubt."
  "Leave some out.":
    "Lass einige weg."
  "with choices":
    "mit Antwortmöglichkeiten"
  "Some answers are `0`, so the choices are counted from 0.":
    "Manche Antworten sind `0`, darum werden die Antwortmöglichkeiten ab 0 gezählt."
  "To be sure, give each answer as a letter or as its text.":
    "Um sicherzugehen, gib jede Antwort als Buchstaben oder als Text an."
  "The answer {answer} is taken for a choice's {way}, not for its {other}.":
    "Die Antwort {answer} gilt als {way} einer Antwortmöglichkeit, nicht als {other}."
  "To give choices by number, head the column `answer number`. Or give their letters.":
    "Um Nummern anzugeben, schreibe `answer number` über die Spalte. Oder gib die Buchstaben an."
  "The answer in row {row}, {answer}, is none of its choices.":
    "Die Antwort in Zeile {row}, {answer}, ist keine ihrer Antwortmöglichkeiten."
  "Give the right choice's text, letter or number.":
    "Gib Text, Buchstaben oder Nummer der richtigen Antwort an."
  # reading/questions/made/made_keys.py
  "Write a range of whole numbers, such as `{key}: {least}-10`.":
    "Schreibe einen Bereich ganzer Zahlen, etwa `{key}: {least}-10`."
  "Use numbers from {least} to {most:,}.":
    "Nimm Zahlen von {least} bis {most:,}."
  "Write `{key}: 1-{number}`, or `up_to: {number}` to keep the results within that too.":
    "Schreibe `{key}: 1-{number}`, oder `up_to: {number}`, damit auch die Ergebnisse in diesem Bereich bleiben."
  "`{key}` needs a range, not just one number.":
    "`{key}` braucht einen Bereich, nicht nur eine Zahl."
  "Add `sums: plus`, `clock: quarters` or `words: my-words.txt`.":
    "Ergänze `sums: plus`, `clock: quarters` oder `words: my-words.txt`."
  "`questions` does not say what kind of questions to make.":
    "`questions` sagt nicht, welche Art von Fragen entstehen soll."
  "It is for {names}.":
    "Es ist für {names} gedacht."
  "`{key}` changes none of these questions.":
    "`{key}` ändert keine dieser Fragen."
  "These are over {most:,} questions.":
    "Das sind über {most:,} Fragen."
  "Make `count` smaller.":
    "Verkleinere `count`."
  "No `{kind}` sum can be made from these numbers.":
    "Aus diesen Zahlen lässt sich keine Aufgabe der Art `{kind}` bilden."
  "Raise `up_to`, or allow other numbers.":
    "Erhöhe `up_to` oder erlaube andere Zahlen."
  "under `questions`":
    "unter `questions`"
  # reading/questions/made/word_pictures.py
  "English":
    "Englisch"
  "German":
    "Deutsch"
  "French":
    "Französisch"
  "Spanish":
    "Spanisch"
  "Italian":
    "Italienisch"
  "Dutch":
    "Niederländisch"
  "Among {language} words, boardgen has no sure picture for {names}, so only the word is printed.":
    "Auf {language} hat boardgen kein sicheres Bild für {names}, darum wird nur das Wort gedruckt."
  "Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`.":
    "Gib ihm ein `picture` deiner Wahl: ein Emoji, eine Datei oder einen Namen aus `boardgen icons WORD`."
  "with pictures for {language} words":
    "mit Bildern für Wörter auf {language}"
  "boardgen took these words for {language}, but is not sure, so check their pictures.":
    "boardgen hält diese Wörter für {language}, ist aber nicht sicher. Prüfe darum ihre Bilder."
  "Name their language beside `words`, such as `language: {code}`.":
    "Nenne ihre Sprache neben `words`, etwa `language: {code}`."
  # reading/questions/markup.py
  "To print a picture, give its file's name in a column headed `picture`.":
    "Um ein Bild zu drucken, schreibe seinen Dateinamen in eine Spalte mit der Überschrift `picture`."
  "{name} is not printed.":
    "{name} wird nicht gedruckt."
  # reading/questions/office/any_document.py
  "Open it, and save it as .xlsx, .docx or .csv, with no password.":
    "Öffne sie und speichere sie ohne Passwort als .xlsx, .docx oder .csv."
  "This file cannot be read as a Word document.":
    "Diese Datei lässt sich nicht als Word-Dokument lesen."
  "This file cannot be read as an ods workbook.":
    "Diese Datei lässt sich nicht als ods-Arbeitsmappe lesen."
  "This file cannot be read as an xls workbook.":
    "Diese Datei lässt sich nicht als xls-Arbeitsmappe lesen."
  "This file cannot be read as an xlsx workbook.":
    "Diese Datei lässt sich nicht als xlsx-Arbeitsmappe lesen."
  "Save each as a file, and give its name in a column headed `picture`.":
    "Speichere jedes als Datei und schreibe seinen Namen in eine Spalte mit der Überschrift `picture`."
  "Pictures that are pasted into this file are not printed.":
    "Bilder, die in diese Datei eingefügt sind, werden nicht gedruckt."
  "This file holds things that no spreadsheet needs.":
    "Diese Datei enthält Dinge, die keine Tabelle braucht."
  "Unpacked, this file is over {most} MB.":
    "Entpackt ist diese Datei größer als {most} MB."
  "Copy the questions alone into a new file, or save them as .csv.":
    "Kopiere nur die Fragen in eine neue Datei oder speichere sie als .csv."
  "This workbook has over {most} sheets.":
    "Diese Arbeitsmappe hat über {most} Blätter."
  "Copy the questions into a new one.":
    "Kopiere die Fragen in eine neue."
  "Only the sheet {title} is read, not {names}.":
    "Nur das Blatt {title} wird gelesen, nicht {names}."
  "Put all the questions on one sheet.":
    "Schreibe alle Fragen auf ein Blatt."
  "the sheet {title}":
    "das Blatt {title}"
  # reading/questions/office/cell_values.py
  "Cell {name}":
    "Zelle {name}"
  "{name} has the number format {number_format}, which boardgen cannot follow. It is printed as {text}.":
    "{name} hat das Zahlenformat {number_format}, dem boardgen nicht folgen kann. Gedruckt wird {text}."
  "Format the cell as Text, and type what it should show.":
    "Formatiere die Zelle als Text und tippe ein, was sie zeigen soll."
  "If you typed something else, such as the fraction 1/2, format the column as Text and type it again.":
    "Hast du etwas anderes getippt, etwa den Bruch 1/2, formatiere die Spalte als Text und tippe es noch einmal."
  "{name} holds a date or a time, and is printed as {text}.":
    "{name} enthält ein Datum oder eine Uhrzeit; gedruckt wird {text}."
  "{name} shows the error {text}.":
    "{name} zeigt den Fehler {text}."
  "Mend its formula, or type the value.":
    "Korrigiere die Formel oder tippe den Wert ein."
  # reading/questions/office/open_document.py
  "This sheet holds too much text.":
    "Dieses Blatt enthält zu viel Text."
  "Copy the questions alone into a new one.":
    "Kopiere nur die Fragen in eine neue Datei."
  # reading/questions/office/word_document.py
  "Equations from Word's equation editor lose their layout, so a fraction or a power may read wrongly.":
    "Formeln aus dem Formeleditor von Word verlieren ihre Anordnung, darum kann ein Bruch oder eine Potenz falsch erscheinen."
  "Type them as ordinary text, such as 3/4 or x².":
    "Tippe sie als gewöhnlichen Text, etwa 3/4 oder x²."
  "Text boxes are not read.":
    "Textfelder werden nicht gelesen."
  "Move any questions out of them.":
    "Hole Fragen, die darin stehen, heraus."
  "Only the tables are read, and not the text around them, such as {text}.":
    "Nur die Tabellen werden gelesen, nicht der Text darum herum, etwa {text}."
  "Put all the questions in one table.":
    "Schreibe alle Fragen in eine Tabelle."
  "a table in Word":
    "eine Tabelle in Word"
  "The paragraphs are read, and not the table that begins {text}.":
    "Die Absätze werden gelesen, nicht die Tabelle, die mit {text} beginnt."
  "Put all the questions in one table, or all in one list.":
    "Schreibe alle Fragen in eine Tabelle oder alle in eine Liste."
  # reading/questions/office/workbook.py
  "Open the workbook in a spreadsheet program and save it again, or type the value.":
    "Öffne die Arbeitsmappe in einer Tabellenkalkulation und speichere sie neu, oder tippe den Wert ein."
  "{name} is a formula with no saved result, so it is printed as {text}.":
    "{name} ist eine Formel ohne gespeichertes Ergebnis; gedruckt wird darum {text}."
  # reading/questions/plain/anki.py
  "notes from Anki":
    "Notizen aus Anki"
  # reading/questions/plain/any_text.py
  "Keep one question in each row, and delete the columns that are not needed.":
    "Lass in jeder Zeile eine Frage stehen und lösche unnötige Spalten."
  "This row is too long to be a question.":
    "Diese Zeile ist zu lang für eine Frage."
  "with its HTML made into text":
    "HTML in Text umgewandelt"
  # reading/questions/plain/code_pages.py
  "Use a name such as `windows-1252`, `windows-1250` or `mac-roman`.":
    "Nimm einen Namen wie `windows-1252`, `windows-1250` oder `mac-roman`."
  "{text} is not an encoding that boardgen knows.":
    "{text} ist keine Kodierung, die boardgen kennt."
  "This file is not in Unicode. It is taken to be {encoding}, which gives {word}.":
    "Diese Datei ist nicht in Unicode. Sie wird als {encoding} gelesen, was {word} ergibt."
  "If that is right, add `encoding: {encoding}` to the game. If not, name another, or save it as CSV UTF-8.":
    "Stimmt das, ergänze `encoding: {encoding}` im Spiel. Wenn nicht, nenne eine andere Kodierung oder speichere die Datei als CSV UTF-8."
  # reading/questions/plain/delimited.py
  "tabs":
    "Tabulatoren"
  "semicolons":
    "Semikolons"
  "commas":
    "Kommas"
  "bars":
    "senkrechten Strichen"
  "To keep the lines whole, put the line `question` above them.":
    "Damit die Zeilen ganz bleiben, setze die Zeile `question` darüber."
  "text split at {signs}":
    "Text, getrennt an {signs}"
  "one question a line":
    "eine Frage pro Zeile"
  "text split at dashes":
    "Text, getrennt an Gedankenstrichen"
  "Each line is taken for a whole question, though {text} has a tab in it.":
    "Jede Zeile gilt als ganze Frage, obwohl {text} einen Tabulator enthält."
  "If an answer follows the tab, put each question on one line with its answer.":
    "Folgt auf den Tabulator eine Antwort, schreibe jede Frage mit ihrer Antwort in eine Zeile."
  "If answers follow them, put the line `question{sign}answer` at the top. If not, `question`.":
    "Folgen darauf Antworten, setze die Zeile `question{sign}answer` ganz nach oben. Wenn nicht, `question`."
  "Each line is taken for a whole question, {signs} and all.":
    "Jede Zeile gilt als ganze Frage, samt den {signs}."
  "The lines are split in two, so {answer} is the answer to {question}.":
    "Die Zeilen werden geteilt, also ist {answer} die Antwort auf {question}."
  "Row {row} opens a quote (\") and does not close it.":
    "Zeile {row} öffnet ein Anführungszeichen (\") und schließt es nicht."
  "Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: \"\".":
    "Schließe es. Für ein Anführungszeichen im Text selbst setze die Zelle in Anführungszeichen und schreibe es doppelt: \"\"."
  "Row {row} has over {most} cells.":
    "Zeile {row} hat über {most} Zellen."
  "Keep one question in each row.":
    "Lass in jeder Zeile eine Frage stehen."
  # reading/questions/plain/gift.py
  "{text} has no answers in braces, and is not printed.":
    "{text} hat keine Antworten in geschweiften Klammern und wird nicht gedruckt."
  "If it is a question, end it with `{{}}`.":
    "Ist es eine Frage, beende sie mit `{{}}`."
  "Moodle's GIFT format":
    "das GIFT-Format von Moodle"
  "This question is too long.":
    "Diese Frage ist zu lang."
  "Put an empty line between questions.":
    "Lass zwischen den Fragen eine Leerzeile."
  "This question has more than one `{{`.":
    "Diese Frage hat mehr als eine `{{`."
  "This question opens a `{{` and does not close it.":
    "Diese Frage öffnet eine `{{` und schließt sie nicht."
  "Put an empty line between questions, and none inside one. In a text, write a brace as `\\{{`.":
    "Lass eine Leerzeile zwischen den Fragen, aber keine innerhalb einer Frage. In einem Text schreibst du die Klammer als `\\{{`."
  # reading/questions/plain/lists.py
  "The answer {answer} belongs to no question.":
    "Die Antwort {answer} gehört zu keiner Frage."
  "Give it its question's number.":
    "Gib ihr die Nummer ihrer Frage."
  "Moodle's Aiken format":
    "das Aiken-Format von Moodle"
  "Line {line}, {question}, is taken for a title and not for a question.":
    "Zeile {line}, {question}, gilt als Titel und nicht als Frage."
  "If it is a question, write it like the others.":
    "Ist es eine Frage, schreibe sie wie die anderen."
  # reading/questions/rows.py
  "This file has over {most:,} questions, the most that a game can have.":
    "Diese Datei hat über {most:,} Fragen; mehr kann ein Spiel nicht haben."
  "Split it into several files, one for each game.":
    "Teile sie in mehrere Dateien auf, eine pro Spiel."
  "This file has too many rows.":
    "Diese Datei hat zu viele Zeilen."
  # reading/slips.py
  "A colon is missing after `{key}`.":
    "Nach `{key}` fehlt ein Doppelpunkt."
  "A space is missing after the dash.":
    "Nach dem Strich fehlt ein Leerzeichen."
  "A space is missing after `{key}:`.":
    "Nach `{key}:` fehlt ein Leerzeichen."
  # reading/spelling.py
  "This text has over {most:,} characters.":
    "Dieser Text hat über {most:,} Zeichen."
  "Shorten it, or look for an unclosed quote.":
    "Kürze ihn oder suche nach einem nicht geschlossenen Anführungszeichen."
  "Write it in digits, from {least:,} to {most:,}, with nothing after it.":
    "Schreibe sie in Ziffern, von {least:,} bis {most:,}, ohne etwas dahinter."
  "`{key}` needs a whole number, not {text}.":
    "`{key}` braucht eine ganze Zahl, nicht {text}."
  "Use a number from {least:,} to {most:,}.":
    "Nimm eine Zahl von {least:,} bis {most:,}."
  "`{key}` is either true or false, not {text}.":
    "`{key}` ist entweder true (ja) oder false (nein), nicht {text}."
  "Write `{key}: true` or `{key}: false`.":
    "Schreibe `{key}: true` oder `{key}: false`."
  "`{key}` needs a number, not {text}.":
    "`{key}` braucht eine Zahl, nicht {text}."
  "Write it in digits. A counter's name may follow.":
    "Schreibe sie in Ziffern. Der Name einer Marke darf folgen."
  "`{key}` cannot be less than nothing.":
    "`{key}` kann nicht weniger als nichts sein."
  "{text} is not a number of players.":
    "{text} ist keine Spielerzahl."
  "Write it in digits: a number, or a range such as `2-6`.":
    "Schreibe sie in Ziffern: eine Zahl oder einen Bereich wie `2-6`."
  "A game is for 1 to {most} players, not {text}.":
    "Ein Spiel ist für 1 bis {most} Personen, nicht für {text}."
  "Try `{key}: 2-6`.":
    "Versuche `{key}: 2-6`."
  "The smaller number of players comes first.":
    "Die kleinere Spielerzahl kommt zuerst."
  "Write `{key}: {most}-{least}`.":
    "Schreibe `{key}: {most}-{least}`."
  "Write how many, `d`, and the number of faces, as in `{example}`. Or list one die's faces: `[1, 1, 2, 3]`.":
    "Schreibe die Anzahl, `d` und die Zahl der Seiten, etwa `{example}`. Oder zähle die Seiten eines Würfels auf: `[1, 1, 2, 3]`."
  "{text} does not say which dice to throw.":
    "{text} sagt nicht, womit gewürfelt wird."
  "A game has 1 to {most} dice, so {text} cannot be.":
    "Ein Spiel hat 1 bis {most} Würfel, darum geht {text} nicht."
  "Try `2d6`.":
    "Versuche `2d6`."
  "A die has 1 to {most} faces, so {text} cannot be.":
    "Ein Würfel hat 1 bis {most} Seiten, darum geht {text} nicht."
  "A die has 1 to {most} faces, not {count}.":
    "Ein Würfel hat 1 bis {most} Seiten, nicht {count}."
  "List them like `[1, 1, 2, 2, 3, 3]`.":
    "Zähle sie so auf: `[1, 1, 2, 2, 3, 3]`."
  "In a range, the smaller number comes first.":
    "In einem Bereich kommt die kleinere Zahl zuerst."
  "Write `{high}-{low}`.":
    "Schreibe `{high}-{low}`."
  "{text} is off the board: a game has at most {most:,} squares, counted from 1.":
    "{text} liegt außerhalb des Spielplans: Ein Spiel hat höchstens {most:,} Felder, gezählt ab 1."
  "Use a number up to the game's `length`.":
    "Nimm eine Zahl bis zur `length` des Spiels."
  "This names the same squares over and over.":
    "Hier werden dieselben Felder immer wieder genannt."
  "Name each square once.":
    "Nenne jedes Feld nur einmal."
  "{text} is not the number of a square.":
    "{text} ist keine Feldnummer."
  "Write a number (`7`), a list (`5, 9, 14`) or a range (`10-15`).":
    "Schreibe eine Zahl (`7`), eine Liste (`5, 9, 14`) oder einen Bereich (`10-15`)."
  "Write `{one}+{other}` for two dice that show these, or `{one}, {other}` for either total.":
    "Schreibe `{one}+{other}` für zwei Würfel, die das zeigen, oder `{one}, {other}` für die eine oder die andere Summe."
  "{text} could mean one throw or two.":
    "{text} kann einen Wurf meinen oder zwei."
  "This names over {most} throws.":
    "Hier werden über {most} Würfe genannt."
  "Name fewer.":
    "Nenne weniger."
  "Write a total (`9`), the faces (`3+6`), `doubles`, or `any 6` for a 6 on any die.":
    "Schreibe eine Summe (`9`), die Augen (`3+6`), `doubles` für einen Pasch oder `any 6` für eine 6 auf irgendeinem Würfel."
  "{word} is not a throw.":
    "{word} ist kein Wurf."
  # reading/syntax/mends.py
  "This line does not line up with the others.":
    "Diese Zeile ist anders eingerückt als die anderen."
  "Keys go in curly braces.":
    "Schlüssel gehören in geschweifte Klammern."
  "A `{bracket}` is missing on this line.":
    "In dieser Zeile fehlt eine `{bracket}`."
  "The quotes on this line do not make a pair.":
    "Die Anführungszeichen in dieser Zeile bilden kein Paar."
  "Check its spelling. If it is a text, write `{head} {text}`.":
    "Prüfe die Schreibweise. Ist es ein Text, schreibe `{head} {text}`."
  "`*{name}` repeats something marked `&{name}`, but nothing above is.":
    "`*{name}` wiederholt etwas, das mit `&{name}` markiert ist, aber weiter oben ist nichts so markiert."
  "Give it a line of its own. If it is part of the text, write `{line}`.":
    "Gib ihm eine eigene Zeile. Gehört es zum Text, schreibe `{line}`."
  "`{key}` is a key, but it stands in the middle of a text.":
    "`{key}` ist ein Schlüssel, steht aber mitten in einem Text."
  "A comma is missing before `{key}`.":
    "Vor `{key}` fehlt ein Komma."
  "These keys belong in one pair of braces.":
    "Diese Schlüssel gehören in ein einziges Klammerpaar."
  "The `{bracket}` on this line closes nothing that was opened.":
    "Die `{bracket}` in dieser Zeile schließt nichts, was geöffnet wurde."
  "Begin it with {count} {count:space|spaces}: `{line}`":
    "Beginne sie mit {count} Leerzeichen: `{line}`"
  "Begin it with no space: `{line}`":
    "Beginne sie ohne Leerzeichen: `{line}`"
  # reading/syntax/nodes.py
  "This list or table has more entries than any game can use.":
    "Diese Liste oder Tabelle hat mehr Einträge, als ein Spiel brauchen kann."
  "A second game begins here, after `---`.":
    "Hier beginnt nach `---` ein zweites Spiel."
  "Remove the `---` line above this one.":
    "Entferne die Zeile `---` über dieser."
  "This is nested over {most} deep.":
    "Das ist über {most} Ebenen tief verschachtelt."
  "Look for brackets that are left open.":
    "Suche nach Klammern, die offen geblieben sind."
  "With its aliases (`*name`) written out, this file is over 1 MB, the most that boardgen reads.":
    "Mit ausgeschriebenen Verweisen (`*name`) ist diese Datei größer als 1 MB; mehr liest boardgen nicht."
  "Repeat less. Squares that are alike can share one line: `5, 9, 14: ...`.":
    "Wiederhole weniger. Gleiche Felder können sich eine Zeile teilen: `5, 9, 14: ...`."
  # reading/syntax/parse.py
  "This line begins with a tab, so it does not line up with the others.":
    "Diese Zeile beginnt mit einem Tabulator und ist darum anders eingerückt als die anderen."
  "Write: `{line}`":
    "Schreibe: `{line}`"
  "This line has a YAML tag (`!!...`). A game file is only data, and runs nothing.":
    "Diese Zeile enthält ein YAML-Tag (`!!...`). Eine Spieldatei enthält nur Daten und führt nichts aus."
  "Remove the tag. If it is part of a text, put the text in quotes.":
    "Entferne das Tag. Gehört es zu einem Text, setze den Text in Anführungszeichen."
  "Close the brackets.":
    "Schließe die Klammern."
  "Write `key: value`, lined up with its neighbours. Put a whole text in quotes, and close each bracket.":
    "Schreibe `key: value`, eingerückt wie die Nachbarzeilen. Setze einen Text ganz in Anführungszeichen und schließe jede Klammer."
  "This line cannot be read.":
    "Diese Zeile lässt sich nicht lesen."
  # reading/values/assets.py
  "Use a name such as `red` or `skyblue`, or six hex digits such as `\"#c00000\"`.":
    "Nimm einen englischen Namen wie `red` oder `skyblue` oder sechs Hex-Ziffern wie `\"#c00000\"`."
  "{typed} is not a colour.":
    "{typed} ist keine Farbe."
  "No clock can show {typed}.":
    "Keine Uhr kann {typed} zeigen."
  "Write the hour and the minutes: `clock 3:45`.":
    "Schreibe die Stunde und die Minuten: `clock 3:45`."
  "There is no icon called {typed}.":
    "Es gibt kein Symbol namens {typed}."
  "Use a single emoji, an icon's name such as `star`, or a picture file.":
    "Nimm ein einzelnes Emoji, den Namen eines Symbols wie `star` oder eine Bilddatei."
  "Did you mean {names}?":
    "Meintest du {names}?"
  "For a clock face, write the hour and the minutes like this: `clock 3:45`.":
    "Für ein Zifferblatt schreibe Stunde und Minuten so: `clock 3:45`."
  "`boardgen icons WORD` finds icons; an emoji or a picture file works too.":
    "`boardgen icons WORD` findet Symbole; ein Emoji oder eine Bilddatei geht auch."
  "the name of your own theme file":
    "den Namen deiner eigenen Design-Datei"
  "There is no theme called {typed}.":
    "Es gibt kein Design namens {typed}."
  # reading/values/kinds.py
  "`{key}` has nothing after it.":
    "Nach `{key}` steht nichts."
  "`{key}` cannot be just {text}.":
    "`{key}` kann nicht bloß {text} sein."
  "`{key}` cannot be a group of keys.":
    "`{key}` kann keine Gruppe von Schlüsseln sein."
  "Write it in digits: {line}.":
    "Schreibe es in Ziffern: {line}."
  "Use a two-letter code, as in `{key}: {{en: Inn, de: Gasthaus}}`, or put the text in quotes.":
    "Nimm ein Kürzel aus zwei Buchstaben, etwa `{key}: {{en: Inn, de: Gasthaus}}`, oder setze den Text in Anführungszeichen."
  "{name} is not a language.":
    "{name} ist keine Sprache."
  "If it is part of the text, write {text}.":
    "Gehört es zum Text, schreibe {text}."
  "{text} is not printed, because YAML takes it for a label.":
    "{text} wird nicht gedruckt, weil YAML es für eine Markierung hält."
  "{what} {count:is|are} given twice: here and earlier on this line.":
    "{what} {count:steht|stehen} zweimal da: hier und weiter vorn in dieser Zeile."
  "{what} {count:is|are} given twice: here and on line {line}.":
    "{what} {count:steht|stehen} zweimal da: hier und in Zeile {line}."
  "Keep one, or join the two into one.":
    "Behalte einen Eintrag oder fasse beide zusammen."
  "Squares {first} to {last}":
    "Die Felder {first} bis {last}"
  "{count:Square|Squares} {numbers}":
    "{count:Feld|Die Felder} {numbers}"
  "`{key}` has {count:,} entries, and the most is {most:,}.":
    "`{key}` hat {count:,} Einträge; höchstens {most:,} sind erlaubt."
  "`{key}` has a list inside its list.":
    "`{key}` hat eine Liste in seiner Liste."
  # reading/values/path_data.py
  "Copy all that stands between the quotes of `d=\"...\"` in the drawing, or name the .svg file itself.":
    "Kopiere alles, was in der Zeichnung zwischen den Anführungszeichen von `d=\"...\"` steht, oder nenne die .svg-Datei selbst."
  "This path has {count:,} characters, and the most is {most:,}.":
    "Dieser Pfad hat {count:,} Zeichen; höchstens {most:,} sind erlaubt."
  "Simplify it in your drawing program: a track cannot follow fine detail.":
    "Vereinfache ihn in deinem Zeichenprogramm: Feinen Einzelheiten kann eine Bahn nicht folgen."
  "A path begins with `M` and its first point, and this one with {data}.":
    "Ein Pfad beginnt mit `M` und seinem ersten Punkt, dieser aber mit {data}."
  "The path has the number {number}, and the most is {most:,}.":
    "Der Pfad enthält die Zahl {number}; höchstens {most:,} ist erlaubt."
  "Draw it smaller: it is scaled to fit the board.":
    "Zeichne ihn kleiner: Er wird ohnehin an den Spielplan angepasst."
  "The path cannot be read from {rest} on.":
    "Ab {rest} lässt sich der Pfad nicht lesen."
  "{needed} for each step":
    "{needed} pro Schritt"
  "none":
    "keine"
  "In the path, {step} has {count} {count:number|numbers}, and `{command}` takes {takes}.":
    "Im Pfad hat {step} {count} {count:Zahl|Zahlen}, und `{command}` braucht {takes}."
  "The path has a first point, but no line from there.":
    "Der Pfad hat einen ersten Punkt, aber keine Linie von dort aus."
  "Add one, as in `M 0 0 L 100 50`.":
    "Ergänze eine, etwa `M 0 0 L 100 50`."
  # reading/values/record.py
  "{word} is not a key that boardgen knows {place}.":
    "{word} ist kein Schlüssel, den boardgen {place} kennt."
  "Here you can use {names}.":
    "Hier kannst du {names} verwenden."
  "{word} needs a colon and a value.":
    "{word} braucht einen Doppelpunkt und einen Wert."
  "{word} looks like a square, but it does not stand directly under `squares`.":
    "{word} sieht aus wie ein Feld, steht aber nicht direkt unter `squares`."
  "Put it below the line `squares:`, indented as far as the other squares.":
    "Setze es unter die Zeile `squares:`, so weit eingerückt wie die anderen Felder."
  "{word} cannot be used {place}.":
    "{word} kann {place} nicht verwendet werden."
  "Remove it, or put `#` in front to make it a comment.":
    "Entferne es oder setze `#` davor, damit es ein Kommentar wird."
  "If it is a text, write {text}.":
    "Ist es ein Text, schreibe {text}."
  "`{first}` and `{second}` both say where the piece goes next, and only one can.":
    "`{first}` und `{second}` sagen beide, wohin die Figur als Nächstes geht, und das kann nur eines."
  "`{key}` is missing here.":
    "Hier fehlt `{key}`."
  "Add it, like this: `{key}: {example}`.":
    "Ergänze es so: `{key}: {example}`."
  "It belongs {place}: check the spaces in front of it.":
    "Sein Platz ist {place}: Prüfe die Leerzeichen davor."
  "Write `{key}: {value}`.":
    "Schreibe `{key}: {value}`."
  # reading/values/scope.py
  "the track `{track}`":
    "der Bahn `{track}`"
  "the board":
    "dem Spielplan"
  "There is no square {number}: {board} runs from {first} to {last}.":
    "Es gibt kein Feld {number}: Auf {board} geht es von {first} bis {last}."
  "Use a square from {first} to {last}.":
    "Nimm ein Feld von {first} bis {last}."
  "Write a square's number.":
    "Schreibe eine Feldnummer."
  "Write a square's number, alone or after the name of a side path: {names}.":
    "Schreibe eine Feldnummer, allein oder nach dem Namen eines Nebenwegs: {names}."
  "{text} is not a square: there is no side path of that name.":
    "{text} ist kein Feld: Es gibt keinen Nebenweg mit diesem Namen."
  "There is no square `{path} {step}`: that path has {count}.":
    "Es gibt kein Feld `{path} {step}`: Dieser Weg hat {count}."
  "Use a square from `{first}` to `{last}`.":
    "Nimm ein Feld von `{first}` bis `{last}`."
  "No face is {throw}.":
    "Keine Würfelseite zeigt {throw}."
  "Name a single number, or use more dice: `dice: 2d6`.":
    "Nenne eine einzelne Zahl oder nimm mehr Würfel: `dice: 2d6`."
  "Totals run from {low} to {high}.":
    "Die Summen reichen von {low} bis {high}."
  "{count} dice":
    "{count} Würfel"
  "one die":
    "1 Würfel"
  "The game has {dice}, with faces from {low} to {high}.":
    "Das Spiel hat {dice} mit Seiten von {low} bis {high}."
  "The dice can never give {throw}.":
    "Die Würfel können nie {throw} ergeben."
  "`{key}` needs counters, and this game has none.":
    "`{key}` braucht Marken, und dieses Spiel hat keine."
  "Add a line such as {example}.":
    "Ergänze eine Zeile wie {example}."
  "This game has no counter called {name}.":
    "Dieses Spiel hat keine Marke namens {name}."
  "This game has several counters, and `{key}` does not say which.":
    "Dieses Spiel hat mehrere Arten von Marken, und `{key}` sagt nicht, welche gemeint ist."
  "Write {ways}.":
    "Schreibe {ways}."
  "Add it: {example}.":
    "Füge ihn hinzu: {example}."
  "There is no deck called {name}.":
    "Es gibt keinen Stapel namens {name}."
  "Give the questions a `topic`: a column in their file, or a key.":
    "Gib den Fragen ein `topic`: als Spalte in ihrer Datei oder als Schlüssel."
  "No question has the topic {topic}.":
    "Keine Frage hat das Thema {topic}."
  "A right answer here earns the topic's badge, so it cannot have `gain` or `optional` too.":
    "Eine richtige Antwort bringt hier das Abzeichen des Themas und kann darum nicht auch `gain` oder `optional` haben."
  "Remove it, or put it on another square.":
    "Entferne es oder setze es auf ein anderes Feld."
  "this game has no pot":
    "dieses Spiel hat keinen Topf"
  "this game has no jokers":
    "dieses Spiel hat keine Joker"
  "this game has no bets":
    "dieses Spiel hat keine Wetten"
  "this game has no rival":
    "dieses Spiel hat keinen Gegner"
  "the track `{track}` has no bets":
    "die Bahn `{track}` hat keine Wetten"
  "`{key}` does nothing, since {lack}.":
    "`{key}` bewirkt nichts, denn {lack}."
  "Add `{line}`.":
    "Ergänze `{line}`."
  # reading/values/user_keyed.py
  "`{key}` has over {most:,} entries, the most that it can hold.":
    "`{key}` hat über {most:,} Einträge; mehr passen nicht hinein."
  "A colon is missing after {key}.":
    "Nach {key} fehlt ein Doppelpunkt."
  "Write `{key}: {{...}}`.":
    "Schreibe `{key}: {{...}}`."
  "{word} cannot stand directly under `{key}`.":
    "{word} kann nicht direkt unter `{key}` stehen."
  # sheets/board/board_page.py
  "The track leaves no room for the title there, so it is elsewhere.":
    "Die Bahn lässt dort keinen Platz für den Titel, darum steht er woanders."
  "Try `title_at: top`, or another `layout`.":
    "Versuche `title_at: top` oder ein anderes `layout`."
  "The track leaves the title little room, so it is small.":
    "Die Bahn lässt dem Titel wenig Platz, darum ist er klein."
  "Keep the points away from one corner of the board.":
    "Halte die Punkte von einer Ecke des Spielplans fern."
  # sheets/board/corners/readings.py
  "Each corner counts the colours from its own start, so the ring's squares are printed in stripes.":
    "Jede Ecke zählt die Farben von ihrem eigenen Start aus, darum werden die Felder des Rings gestreift gedruckt."
  "The corners are {apart} squares apart. Use a number of colours that divides that.":
    "Die Ecken liegen {apart} Felder auseinander. Nimm eine Anzahl von Farben, durch die sich das teilen lässt."
  "The text of square {number} is not on the board, which has no room for it there.":
    "Der Text von Feld {number} steht nicht auf dem Spielplan, denn dort ist kein Platz dafür."
  "Give it to another square, or write it as the square's `story`, which the rule sheet prints.":
    "Gib ihn einem anderen Feld oder schreibe ihn als `story` des Feldes; die steht in der Anleitung."
  # sheets/board/panels/rival_track.py
  "The squares of the rival's track are only {step:.0f} mm wide, which is small for a pawn.":
    "Die Felder auf der Bahn des Gegners sind nur {step:.0f} mm breit; das ist klein für eine Figur."
  "Give the rival a shorter `length`, or make the board larger with `--sheets 2` or `--paper a3`.":
    "Gib dem Gegner eine kleinere `length` oder vergrößere den Spielplan mit `--sheets 2` oder `--paper a3`."
  # sheets/board/squares/square_faces.py
  "The text of square {number}, “{start}”, is cut short: it does not fit at {smallest_type:g} pt.":
    "Der Text von Feld {number}, „{start}“, wird abgeschnitten: Er passt in {smallest_type:g} pt nicht hinein."
  "Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`.":
    "Kürze ihn oder vergrößere die Felder mit `--sheets 2` oder `--paper a3`."
  # sheets/cards/card_pages.py
  "Cards of that size do not fit the paper, so they are {width:.0f} × {height:.0f} mm.":
    "Karten dieser Größe passen nicht auf das Papier, darum messen sie {width:.0f} × {height:.0f} mm."
  "Choose a smaller `card_size`, or larger paper (--paper).":
    "Wähle eine kleinere `card_size` oder größeres Papier (--paper)."
  "This text is so long that all the cards are printed large, only {per_sheet} to a sheet.":
    "Dieser Text ist so lang, dass alle Karten groß gedruckt werden, nur {per_sheet} pro Bogen."
  "Shorten it to save paper.":
    "Kürze ihn, um Papier zu sparen."
  # sheets/keepsakes/sizing.py
  "The largest that is left out measures {length:.0f} × {width:.0f} mm.":
    "Das größte, das übrig bleibt, misst {length:.0f} × {width:.0f} mm."
  "No envelope from this paper holds all the pieces.":
    "In keinen Umschlag aus diesem Papier passen alle Teile."
  "Use --box, which holds more, or larger paper (--paper).":
    "Nimm eine Schachtel (--box), in die mehr passt, oder größeres Papier (--paper)."
  "No box from this paper holds all the pieces.":
    "In keine Schachtel aus diesem Papier passen alle Teile."
  "Keep some beside the box, or use larger paper (--paper).":
    "Bewahre einige neben der Schachtel auf oder nimm größeres Papier (--paper)."
  # sheets/parts/color_symbols.py
  "The game has {count} colours and there are {symbols} symbols, so some share one.":
    "Das Spiel hat {count} Farben, und es gibt {symbols} Zeichen; darum teilen sich manche eines."
  "Use fewer colours, if a player is colour-blind or you print in black and white.":
    "Nimm weniger Farben, wenn jemand farbenblind ist oder du schwarz-weiß druckst."
  # sheets/parts/placed_questions.py
  "{questions} {questions:question|questions} for {squares} plain {squares:square|squares}":
    "{questions} {questions:Frage|Fragen} für {squares} {squares:einfaches Feld|einfache Felder}"
  "This game has {counts}, so {gap} {gap:is|are} not on the board.":
    "Dieses Spiel hat {counts}, darum {gap:steht|stehen} {gap} nicht auf dem Spielplan."
  "The answer key lists what is left over. To use every question, make the track longer, or give some squares `ask: true` to print them all as cards.":
    "Das Lösungsblatt nennt, was übrig bleibt. Um jede Frage zu nutzen, verlängere die Bahn oder gib einigen Feldern `ask: true`, damit alle als Karten gedruckt werden."
  "This game has {counts}, so {gap} {gap:square|squares} will have no question.":
    "Dieses Spiel hat {counts}, darum {gap:bleibt|bleiben} {gap} {gap:Feld|Felder} ohne Frage."
  "The questions are spread evenly. To fill the board, add {gap} more or make the track shorter.":
    "Die Fragen werden gleichmäßig verteilt. Um den Spielplan zu füllen, ergänze noch {gap} oder kürze die Bahn."
  # sheets/teacher/answer_key.py
  "Make the track longer, or give some squares `ask: true` for cards.":
    "Verlängere die Bahn oder gib einigen Feldern `ask: true` für Karten."
  # sheets/tokens/throwing/dice_kinds.py
  "No six-sided die":
    "Kein sechsseitiger Würfel"
  "No set of throwing sticks":
    "Kein Satz Wurfstäbe"
  "six faces":
    "sechs Seiten"
  "four or six faces, or `dice: 4d[0, 1]`":
    "vier oder sechs Seiten oder `dice: 4d[0, 1]`"
  "{asked} can have the odds of these {count} faces, so the kit has a spinner instead.":
    "{asked} kann die Chancen dieser {count} Seiten haben, darum liegt stattdessen eine Drehscheibe bei."
  "Set `play_with` to {things}, or use {faces}.":
    "Setze `play_with` auf {things} oder nimm {faces}."
  " or ":
    " oder "
  # themes/theme_files.py
  "{word} is not the name of one of the theme's colours.":
    "{word} ist nicht der Name einer Farbe des Designs."
  "`extends` goes round in a circle.":
    "`extends` dreht sich im Kreis."
  "Extend another theme, or remove this line.":
    "Baue auf einem anderen Design auf oder entferne diese Zeile."
  "A theme begins like this: `extends: meadow`, then `colors: {{accent: purple}}`.":
    "Ein Design beginnt so: `extends: meadow`, dann `colors: {{accent: purple}}`."
  "This file does not hold lines of `key: value`.":
    "Diese Datei besteht nicht aus Zeilen der Form `key: value`."
  # themes/theme_values.py
  "Write it like this: `{example}`.":
    "Schreibe es so: `{example}`."
  "in `{key}`":
    "in `{key}`"
  "in a theme":
    "in einem Design"
  "Leave the line out, or write it like this: `{key}: {example}`.":
    "Lass die Zeile weg oder schreibe sie so: `{key}: {example}`."
  "`{key}` cannot be `none`.":
    "`{key}` kann nicht `none` sein."
  "Use a number from {least:g} to {most:g}.":
    "Nimm eine Zahl von {least:g} bis {most:g}."
  "`{key}` needs two numbers.":
    "`{key}` braucht zwei Zahlen."
  "Give a picture file's name with its ending, such as `tree.png`.":
    "Gib den Namen einer Bilddatei mit Endung an, etwa `tree.png`."
  "There is no picture called {typed}.":
    "Es gibt kein Bild namens {typed}."
  "There is no symbol called {typed}.":
    "Es gibt kein Zeichen namens {typed}."
  # tuning/knobs.py
  "{change} for {who}":
    "{change} für {who}"
  "{count:,} {count:lap|laps}":
    "{count:,} {count:Runde|Runden}"
  "a goal of {count}":
    "ein Ziel von {count}"
  "no head start":
    "kein Vorsprung"
  "the last round played to its end":
    "die letzte Runde wird zu Ende gespielt"
  "{count:,} {count:square|squares} for player {seat}":
    "{count:,} {count:Feld|Feldern} für Person {seat}"
  "a head start of {squares}":
    "ein Vorsprung von {squares}"
  "{count:,} {count:step|steps} for {name}":
    "{count:,} {count:Schritt|Schritte} für {name}"
  "{count:,} {count:step|steps} for the rival":
    "{count:,} {count:Schritt|Schritte} für den Gegner"
  "{count:,} {count:piece|pieces} each":
    "je {count:,} {count:Figur|Figuren}"
  "{track}, without your squares {names}":
    "{track}, ohne deine Felder {names}"
  "a track of {length} squares":
    "eine Bahn mit {length} Feldern"
  "no exact throw to finish":
    "kein genauer Wurf ins Ziel"
  "an exact throw to finish":
    "ein genauer Wurf ins Ziel"
  "three tries to set out":
    "drei Versuche zum Herauskommen"
  "any throw to set out":
    "Herauskommen mit jedem Wurf"
  "throws of 1 to {faces}":
    "Würfe von 1 bis {faces}"
  "no setback on {squares}":
    "kein Rückschlag auf {squares}"
  "a wait of at most {most:,} {most:turn|turns} on {squares}":
    "höchstens {most:,} {most:Runde|Runden} Warten auf {squares}"
  "no waiting on {squares}":
    "kein Warten auf {squares}"
  "{count:,} {count:joker|jokers}":
    "{count:,} Joker"
  # tuning/search.py
  "no change":
    "keine Änderung"
  # tuning/targets.py
  "--win-chance must be from 5% to 95%.":
    "--win-chance muss zwischen 5 % und 95 % liegen."
  "from {was} to {now} minutes":
    "von {was} auf {now} Minuten"
  "wins by track from {was} to {now}":
    "Siege pro Bahn von {was} auf {now}"
  "wins by seat from {was} to {now}":
    "Siege pro Platz von {was} auf {now}"
  "the chance that all win from {was:.0%} to {now:.0%}":
    "die Chance, dass alle gewinnen, von {was:.0%} auf {now:.0%}"
  "turns spent waiting from {was:.0%} to {now:.0%}":
    "Züge mit Warten von {was:.0%} auf {now:.0%}"
  # wording/phrases.py
  "This phrase says others without end.":
    "Diese Formulierung verwendet endlos andere."
  "See that no phrase says itself.":
    "Achte darauf, dass keine Formulierung sich selbst verwendet."
  "This phrase comes out too long.":
    "Diese Formulierung wird zu lang."
  "Shorten it, and use each value once.":
    "Kürze sie und verwende jeden Wert nur einmal."
  "There is no phrase {text} to say.":
    "Es gibt keine Formulierung {text}."
  "Give its whole key, such as `terms.times`.":
    "Gib ihren ganzen Schlüssel an, etwa `terms.times`."
  "There is no wording in the language “{typed}”. Choose from {names}.":
    "Es gibt keine Texte in der Sprache „{typed}“. Zur Wahl stehen {names}."
  # the table of keys
  "The version of the file format: 1.":
    "Die Version des Dateiformats: 1."
  "The game that this one changes: a shipped game's name, or a path from this file.":
    "Das Spiel, das dieses abwandelt: der Name eines mitgelieferten Spiels oder ein Pfad von dieser Datei aus."
  "Print a variant as a game of its own: with no list of differences, no tags and no inherited rulings.":
    "Druckt eine Variante als eigenes Spiel: ohne Liste der Unterschiede, ohne Markierungen und ohne übernommene Regelentscheidungen."
  "The game's title. Default: the file's name.":
    "Der Titel des Spiels. Standard: der Dateiname."
  "A line under the title, such as a dedication.":
    "Eine Zeile unter dem Titel, etwa eine Widmung."
  "The game in one line.":
    "Das Spiel in einer Zeile."
  "An introduction for the rule sheet.":
    "Eine Einleitung für die Anleitung."
  "A paragraph of your own for the rule sheet, or a list of them. They are never played.":
    "Ein eigener Absatz für die Anleitung oder eine Liste davon. Sie werden nie gespielt."
  "Who the game suits: `5-10`.":
    "Für wen das Spiel passt: `5-10`."
  "The language of all generated wording. Default: en.":
    "Die Sprache aller erzeugten Texte. Standard: en."
  "A file with translations or phrases of your own, or a list of them. `boardgen translate` writes one.":
    "Eine Datei mit eigenen Übersetzungen oder Formulierungen oder eine Liste davon. `boardgen translate` schreibt eine."
  "`4` or `2-6`, from 1 to 12. Default: 2-6.":
    "`4` oder `2-6`, von 1 bis 12. Standard: 2-6."
  "Who the rule sheet says goes first.":
    "Wer laut Anleitung beginnt."
  "How long things take, for the playing time.":
    "Wie lange etwas dauert, für die Spieldauer."
  "The number of the last square.":
    "Die Nummer des letzten Feldes."
  "Pieces begin in front of square 1 (`0`, the default) or on it (`1`).":
    "Die Figuren beginnen vor Feld 1 (`0`, der Standard) oder darauf (`1`)."
  "A throw that is too high wins (`reach`, the default), is not played (`exact`) or counts backwards (`bounce`). `loop` makes the track a ring.":
    "Ein zu hoher Wurf gewinnt (`reach`, der Standard), verfällt (`exact`) oder zählt rückwärts (`bounce`). `loop` macht die Bahn zum Ring."
  "`2d6`, `d4`, `4d[0, 1]`, or one die's faces: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Default: 1d6.":
    "`2d6`, `d4`, `4d[0, 1]` oder die Seiten eines Würfels: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Standard: 1d6."
  "Other dice from a square onwards: `{{60: 1d6}}`.":
    "Andere Würfel ab einem Feld: `{{60: 1d6}}`."
  "What is printed in place of dice.":
    "Was anstelle von Würfeln gedruckt wird."
  "Colours for squares 1, 2, 3 and so on, in turn.":
    "Farben für die Felder 1, 2, 3 und so weiter, der Reihe nach."
  "Whether squares show their numbers. Default: unless no face is a number.":
    "Ob die Felder ihre Nummern zeigen. Standard: ja, außer keine Würfelseite ist eine Zahl."
  "Whether one square's move can set off the next square. Default: once.":
    "Ob die Bewegung eines Feldes das nächste Feld auslösen kann. Standard: once."
  "What landing on other pieces does. Default: share.":
    "Was passiert, wenn man auf anderen Figuren landet. Standard: share."
  "Squares, or crossings, where `meet` does not apply.":
    "Felder oder Kreuzungen, auf denen `meet` nicht gilt."
  "Whether the start is safe from `meet`. Default: true.":
    "Ob der Start vor `meet` sicher ist. Standard: true."
  "A throw, or a list, that a piece needs to leave the start.":
    "Ein Wurf oder eine Liste von Würfen, mit denen eine Figur den Start verlässt."
  "By throw: what each player's opening throw does instead of walking.":
    "Je Wurf: was der Eröffnungswurf anstelle des Ziehens bewirkt."
  "By throw: effects that replace the move whenever the piece is on the start.":
    "Je Wurf: Wirkungen, die den Zug ersetzen, wann immer die Figur auf dem Start steht."
  "By throw: what follows the move, such as `{{6: {{roll_again: 1}}}}`.":
    "Je Wurf: was auf den Zug folgt, etwa `{{6: {{roll_again: 1}}}}`."
  "The jokers in each player's hand. One may be added to a throw.":
    "Die Joker, die alle auf der Hand haben. Einer darf zum Wurf dazugezählt werden."
  "Players may bet on squares: true, or `{{stake: 1, collects: 1}}`.":
    "Man darf auf Felder wetten: true oder `{{stake: 1, collects: 1}}`."
  "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).":
    "Was die Felder zeigen und tun, nach Nummer (`6`), Liste (`5, 9, 14`) oder Bereich (`10-15`)."
  "Side paths, by name. Their squares are written `forest 1`, `forest 2` and so on.":
    "Nebenwege, nach Namen. Ihre Felder heißen `forest 1`, `forest 2` und so weiter."
  "How many pieces a player has. Default: 1.":
    "Wie viele Figuren eine Person hat. Standard: 1."
  "The squares that all players use: `5-12`. Of the others, each player has their own.":
    "Die Felder, die alle benutzen: `5-12`. Die übrigen hat jede Person für sich."
  "Whether a player's pieces may `share` a square (the default).":
    "Ob sich eigene Figuren ein Feld teilen dürfen (`share`, der Standard)."
  "Two of a player's pieces on a square, or this many, keep the others from landing on it or passing it.":
    "Zwei eigene Figuren auf einem Feld, oder so viele wie angegeben, hindern die anderen am Landen und Vorbeiziehen."
  "Squares where nobody may land on another player's piece.":
    "Felder, auf denen niemand auf einer fremden Figur landen darf."
  "The last squares, to be filled with a piece each: `41-44`.":
    "Die letzten Felder, die mit je einer Figur zu besetzen sind: `41-44`."
  "Throws in a turn for a player with no piece out. Default: 1.":
    "Würfe pro Zug, solange keine eigene Figur im Spiel ist. Standard: 1."
  "The shape of the track: a name, digits or letters, `{{path: ...}}` or `{{points: [...]}}`.":
    "Die Form der Bahn: ein Name, Ziffern oder Buchstaben, `{{path: ...}}` oder `{{points: [...]}}`."
  "How many squares a row of a grid has. It implies a grid.":
    "Wie viele Felder eine Reihe des Gitters hat. Die Form ist dann ein Gitter."
  "An icon or picture for the pawns, or a list by seat. An entry can be a person: `{{name: Mia, icon: mia.jpg}}`.":
    "Ein Symbol oder Bild für die Figuren oder eine Liste nach Plätzen. Ein Eintrag kann eine Person sein: `{{name: Mia, icon: mia.jpg}}`."
  "`10 ducat`, `3 laps`, `together` or `all topics`. Default: reaching the last square.":
    "`10 ducat`, `3 laps`, `together` oder `all topics`. Standard: das letzte Feld erreichen."
  "With `win: together`: whom the players race.":
    "Bei `win: together`: gegen wen alle um die Wette laufen."
  "How many squares ahead the youngest begins, or by seat: `{{2: 1, 3: 2}}`.":
    "Mit wie vielen Feldern Vorsprung die jüngste Person beginnt, oder nach Plätzen: `{{2: 1, 3: 2}}`."
  "The round is played to its end, and all who are home by then win.":
    "Die Runde wird zu Ende gespielt, und alle, die dann im Ziel sind, gewinnen."
  "`when_empty`: cards are drawn through, and not put back at once. Default: always.":
    "`when_empty`: Der Stapel wird aufgebraucht, statt jede Karte gleich zurückzulegen. Standard: always."
  "What happens when every piece is held for good. Default: release.":
    "Was passiert, wenn alle Figuren für immer festsitzen. Standard: release."
  "What players pay and gain, by name, with each player's stock: `token: 5`.":
    "Was man zahlt und gewinnt, nach Namen, mit dem Vorrat pro Person: `token: 5`."
  "Payments to the bank go into a pot, which the winner takes.":
    "Zahlungen an die Bank kommen in einen Topf, den bekommt, wer gewinnt."
  "The bank's jokers, top first.":
    "Die Joker der Bank, der oberste zuerst."
  "Decks of chance cards, by name. A square uses one with `draw`.":
    "Stapel mit Ereigniskarten, nach Namen. Ein Feld nutzt einen mit `draw`."
  "A spreadsheet, a Word document or a text file, `{{question, answer}}` entries, or `{{sums: times}}`.":
    "Eine Tabelle, ein Word-Dokument oder eine Textdatei, Einträge der Form `{{question, answer}}` oder `{{sums: times}}`."
  "Set fractions, powers and roots as a textbook does.":
    "Setzt Brüche, Potenzen und Wurzeln wie im Schulbuch."
  "The encoding of the questions file, where it is not Unicode.":
    "Die Kodierung der Fragendatei, wenn sie nicht Unicode ist."
  "Where the answers are printed: in the `key` alone, small on the `card`, on its `back`, or behind a `fold`.":
    "Wo die Antworten stehen: nur auf dem Lösungsblatt (`key`), klein auf der Karte (`card`), auf ihrer Rückseite (`back`) oder hinter einem Knick (`fold`)."
  "Too few questions repeat until every plain square has one.":
    "Zu wenige Fragen werden wiederholt, bis jedes einfache Feld eine hat."
  "`small`, `medium`, `large`, `huge`, or a size such as `63x88mm`. Default: the smallest that reads easily.":
    "`small`, `medium`, `large`, `huge` oder eine Größe wie `63x88mm`. Standard: die kleinste, die gut lesbar ist."
  "Decisions where an old rule text is silent or broken.":
    "Entscheidungen, wo ein alter Regeltext schweigt oder nicht aufgeht."
  "Several tracks, by name. Each falls back on the keys at the top level.":
    "Mehrere Bahnen, nach Namen. Was einer fehlt, nimmt sie von der obersten Ebene."
  "Places that tracks share, by name. Under a track's name, one takes the keys of a square.":
    "Orte, die sich Bahnen teilen, nach Namen. Unter dem Namen einer Bahn stehen dort die Schlüssel eines Feldes."
  "The look of the sheets: a shipped theme, or a theme file.":
    "Das Aussehen der Bögen: ein mitgeliefertes Design oder eine Design-Datei."
  "For the text: an installed font, a TTF or OTF file, or the very clear `legible`.":
    "Für den Text: eine installierte Schrift, eine TTF- oder OTF-Datei oder das besonders klare `legible`."
  "For titles: an installed font, a TTF or OTF file, or `legible`.":
    "Für Titel: eine installierte Schrift, eine TTF- oder OTF-Datei oder `legible`."
  "Changes to the theme's palette, by the palette's own names.":
    "Änderungen an den Farben des Designs, unter deren eigenen Namen."
  "An icon or picture for the middle of the board.":
    "Ein Symbol oder Bild für die Mitte des Spielplans."
  "Where the title goes on the board: `top`, `bottom left`, `centre` and so on, or a point in per cent.":
    "Wo der Titel auf dem Spielplan steht: `top`, `bottom left`, `centre` und so weiter, oder ein Punkt in Prozent."
  "A picture behind the whole board, in place of the theme's scenery.":
    "Ein Bild hinter dem ganzen Spielplan, anstelle der Landschaft des Designs."
  "Every square is a picture from edge to edge, as on an antique board.":
    "Jedes Feld ist von Rand zu Rand ein Bild, wie auf einem alten Spielplan."
  "The seconds that a throw with its move takes. Default: 10.":
    "Die Sekunden für einen Wurf samt Zug. Standard: 10."
  "The seconds that a turn spent waiting takes. Default: 2.":
    "Die Sekunden für einmal Aussetzen. Standard: 2."
  "The seconds that a question takes. Default: 20.":
    "Die Sekunden für eine Frage. Standard: 20."
  "The seconds that a chance card takes. Default: 10.":
    "Die Sekunden für eine Ereigniskarte. Standard: 10."
  "The seconds that a choice takes. Default: 5.":
    "Die Sekunden für eine Entscheidung. Standard: 5."
  "What happens to each piece that was there. It pays the mover.":
    "Was mit jeder Figur passiert, die schon da war. Sie zahlt an die ankommende."
  "What happens to the piece that came. It pays each of the others.":
    "Was mit der ankommenden Figur passiert. Sie zahlt an jede der anderen."
  "What is paid to the other side.":
    "Was an die andere Seite gezahlt wird."
  "Miss this many turns.":
    "So viele Runden aussetzen."
  "Go to this square, or to the `start`. It sets off nothing.":
    "Auf dieses Feld oder zum `start` gehen. Das löst nichts aus."
  "Walk backwards: a negative number. It sets off nothing.":
    "Rückwärts gehen: eine negative Zahl. Das löst nichts aus."
  "Pay the bank: `1`, or `2 token` where there are several counters.":
    "An die Bank zahlen: `1` oder, bei mehreren Arten von Marken, `2 token`."
  "Take counters from the bank.":
    "Marken von der Bank nehmen."
  "Take all that is in the pot.":
    "Alles nehmen, was im Topf ist."
  "Take this many jokers from the top of the pile.":
    "So viele Joker oben vom Stapel nehmen."
  "Throw this many more times; true is 1.":
    "So oft noch einmal würfeln; true ist 1."
  "The rival goes this many steps; backwards if negative.":
    "Der Gegner geht so viele Schritte; bei einer negativen Zahl rückwärts."
  "The player may bring their bets home.":
    "Man darf seine Wetten zurückholen."
  "The player may lay bets: true, or `{{free: 1, fee: 1}}`.":
    "Man darf Wetten setzen: true oder `{{free: 1, fee: 1}}`."
  "Jump to a square, to the `start`, or to the `next` square with the same name.":
    "Auf ein Feld springen, zum `start` oder zum nächsten Feld mit demselben Namen (`next`)."
  "Walk this many squares; backwards if negative.":
    "So viele Felder gehen; bei einer negativen Zahl rückwärts."
  "Walk the throw's total again. `onward` is the way that the piece last walked.":
    "Die Augenzahl noch einmal ziehen. `onward` ist die Richtung, in die die Figur zuletzt ging."
  "Change places with the piece that is furthest ahead.":
    "Mit der vordersten Figur den Platz tauschen."
  "Draw a card from the deck with this name, and do what it says.":
    "Eine Karte vom Stapel mit diesem Namen ziehen und tun, was darauf steht."
  "`never`: the square that this sends the piece to does not act.":
    "`never`: Das Feld, auf das die Figur geschickt wird, wirkt nicht."
  "An offer: the player takes all of these effects, or none.":
    "Ein Angebot: Man nimmt alle diese Wirkungen oder keine."
  "Effects that act only while no other piece is here.":
    "Wirkungen, die nur gelten, solange keine andere Figur hier steht."
  "Draw a question card: true, or what each answer does.":
    "Eine Fragekarte ziehen: true oder was jede Antwort bewirkt."
  "How many bets of this visit cost no fee.":
    "Wie viele Wetten bei diesem Besuch keine Gebühr kosten."
  "What each further bet costs, on top of its stake.":
    "Was jede weitere Wette zusätzlich zum Einsatz kostet."
  "The effects of a right answer.":
    "Die Wirkungen einer richtigen Antwort."
  "The effects of a wrong answer.":
    "Die Wirkungen einer falschen Antwort."
  "The pile that the question is from.":
    "Der Stapel, von dem die Frage kommt."
  "What happens in place of the move when this throw comes so many times running: `{{3: {{go_to: start}}}}`.":
    "Was anstelle des Zugs passiert, wenn dieser Wurf so oft hintereinander fällt: `{{3: {{go_to: start}}}}`."
  "What one bet puts on a square. Default: 1.":
    "Was eine Wette auf ein Feld legt. Standard: 1."
  "What an opponent who lands there pays the owner. Default: 1.":
    "Was andere, die dort landen, an die Person mit der Wette zahlen. Standard: 1."
  "Its name, on the board and in the rules.":
    "Der Name, auf dem Spielplan und in der Anleitung."
  "An icon's name, an emoji, or a picture file.":
    "Der Name eines Symbols, ein Emoji oder eine Bilddatei."
  "A colour: `red`, or `\"#c00000\"`.":
    "Eine Farbe: `red` oder `\"#c00000\"`."
  "Words to print in the square. They do not change play.":
    "Text, der ins Feld gedruckt wird. Er ändert das Spiel nicht."
  "Flavour for the rule sheet.":
    "Ein Stimmungstext für die Anleitung."
  "Hold the piece here: true, or the ways out.":
    "Die Figur hier festhalten: true oder die Auswege."
  "By square: effects that replace this square's own when that square sent the piece here.":
    "Je Feld: Wirkungen, die die eigenen ersetzen, wenn jenes Feld die Figur hergeschickt hat."
  "What happens to a piece that walks forwards over this square without stopping.":
    "Was mit einer Figur passiert, die vorwärts über dieses Feld zieht, ohne anzuhalten."
  "Every piece must stop here, whatever is left of its throw.":
    "Jede Figur muss hier anhalten, egal wie viel vom Wurf übrig ist."
  "The picture file.":
    "Die Bilddatei."
  "The spot that matters, from the left and from the top (`30% 40%`) or in words (`top left`).":
    "Die Stelle, auf die es ankommt, von links und von oben (`30% 40%`) oder in Worten (`top left`)."
  "How much to enlarge the picture round its focus. Default: 1.":
    "Wie stark das Bild um diese Stelle vergrößert wird. Standard: 1."
  "Whether it is cut to fill its place. Default: a photo is, a drawing is not.":
    "Ob es zugeschnitten wird, um seinen Platz zu füllen. Standard: ein Foto ja, eine Zeichnung nicht."
  "Whether a piece that arrives frees the one that is held. Default: true.":
    "Ob eine ankommende Figur die festsitzende befreit. Standard: true."
  "Whether the rescuer is held in turn. Default: held.":
    "Ob dann festsitzt, wer befreit hat. Standard: held."
  "Whether the freed piece goes to where the rescuer came from.":
    "Ob die befreite Figur dorthin geht, woher die andere kam."
  "What the freed player pays for a rescue.":
    "Was die Befreiung kostet."
  "The piece is free after this many turns.":
    "Die Figur ist nach so vielen Runden frei."
  "A throw, or a list, that frees the piece.":
    "Ein Wurf oder eine Liste von Würfen, die die Figur befreien."
  "The fork: the square where it turns off.":
    "Die Abzweigung: das Feld, an dem er abbiegt."
  "The square that it leads to.":
    "Das Feld, zu dem er führt."
  "How many squares of its own it has.":
    "Wie viele eigene Felder er hat."
  "`by_choice` (the default): whoever walks on from the fork chooses. `by_landing`: a walk that begins on the fork must take it, and no other can.":
    "`by_choice` (der Standard): Wer von der Abzweigung weiterzieht, wählt. `by_landing`: Ein Zug, der auf der Abzweigung beginnt, muss ihn nehmen, und kein anderer darf es."
  "What its squares show and do. Here a number counts along the path, from 1.":
    "Was seine Felder zeigen und tun. Die Nummern zählen hier den Weg entlang, ab 1."
  "The squares that all players use, in each player's own numbers.":
    "Die Felder, die alle benutzen, in der jeweils eigenen Zählung."
  "They lie on a ring of this many, which each corner joins.":
    "Sie liegen auf einem Ring aus so vielen Feldern, in den jede Ecke mündet."
  "How many corners the ring has. Default: as few as will do.":
    "Wie viele Ecken der Ring hat. Standard: so wenige wie möglich."
  "SVG path data, or an .svg file.":
    "SVG-Pfaddaten oder eine .svg-Datei."
  "Points to pass through, in per cent of the background picture or of the board.":
    "Punkte, durch die die Bahn läuft, in Prozent des Hintergrundbilds oder des Spielplans."
  "Whose pawn it is. The name is printed on it, and on the rule sheet.":
    "Wem die Figur gehört. Der Name wird auf sie und in die Anleitung gedruckt."
  "All lose when it has gone so many steps.":
    "Alle verlieren, wenn er so viele Schritte gegangen ist."
  "A throw, or a list, that moves it in place of the player.":
    "Ein Wurf oder eine Liste von Würfen, bei denen er anstelle der Figur zieht."
  "How many each player begins with. Default: 0.":
    "Mit wie vielen alle beginnen. Standard: 0."
  "What several are called, if adding an ending will not do.":
    "Wie mehrere heißen, wenn eine Endung nicht genügt."
  "How many to print. The bank never runs out.":
    "Wie viele gedruckt werden. Der Bank gehen sie nie aus."
  "`when_empty` draws through the pile. Default: as at the top level.":
    "`when_empty` braucht den Stapel erst auf. Standard: wie auf der obersten Ebene."
  "The cards.":
    "Die Karten."
  "Flavour. What the card does is worded from its effects.":
    "Ein Stimmungstext. Was die Karte tut, wird aus ihren Wirkungen formuliert."
  "How many of this card the deck has. Default: 1.":
    "Wie oft diese Karte im Stapel ist. Standard: 1."
  "The kinds of sum.":
    "Die Rechenarten."
  "No number in a sum, or in its answer, is greater.":
    "Keine Zahl in einer Aufgabe oder ihrem Ergebnis ist größer."
  "The numbers to work with.":
    "Die Zahlen, mit denen gerechnet wird."
  "The times tables, for `times` and `divide`.":
    "Die Einmaleins-Reihen, für `times` und `divide`."
  "For `fractions`.":
    "Für `fractions`."
  "Ask for a missing number: 7 × ? = 56.":
    "Nach einer fehlenden Zahl fragen: 7 × ? = 56."
  "Let `minus` go below zero.":
    "`minus` darf unter null gehen."
  "Let `divide` leave a remainder.":
    "`divide` darf einen Rest lassen."
  "Clocks to read.":
    "Uhren zum Ablesen."
  "How many sums and clocks. Default: 30.":
    "Wie viele Aufgaben und Uhren. Standard: 30."
  "Another number gives other sums and clocks.":
    "Eine andere Zahl ergibt andere Aufgaben und Uhren."
  "A file or a list of words, which get their pictures.":
    "Eine Datei oder eine Liste von Wörtern, die ihre Bilder bekommen."
  "With `picture`, the word is the answer. Default: both.":
    "Bei `picture` ist das Wort die Antwort. Standard: both."
  "The language of the words, if boardgen cannot tell.":
    "Die Sprache der Wörter, falls boardgen sie nicht erkennt."
  "The question. It may be left out if there is a picture.":
    "Die Frage. Sie darf fehlen, wenn es ein Bild gibt."
  "Its answer, or the right choice's text, letter or number.":
    "Ihre Antwort oder Text, Buchstabe oder Nummer der richtigen Antwortmöglichkeit."
  "An icon or picture to go with it.":
    "Ein Symbol oder Bild dazu."
  "The answers to choose from.":
    "Die Antworten zur Auswahl."
  "What it is about.":
    "Worum es geht."
  "How hard it is.":
    "Wie schwer sie ist."
  "The ruling, as the rule sheet gives it.":
    "Die Entscheidung, wie sie in der Anleitung steht."
  "The keys that it rests on, such as `chain` or `squares.31`. A variant that changes one drops the ruling.":
    "Die Schlüssel, auf denen sie beruht, etwa `chain` oder `squares.31`. Ändert eine Variante einen davon, entfällt sie."
  "Who plays this track, in the plural: `adults`.":
    "Wer auf dieser Bahn spielt, in der Mehrzahl: `adults`."
  "The same for one player: `adult`.":
    "Dasselbe für eine Person: `adult`."
  "The squares that are one place, by track: `{{blue: 4, brown: 10}}`. A list gives several such places.":
    "Die Felder, die ein und derselbe Ort sind, je Bahn: `{{blue: 4, brown: 10}}`. Eine Liste nennt mehrere solche Orte."
  "Nothing happens when pieces meet here.":
    "Treffen sich Figuren hier, passiert nichts."
  "By track: what its pieces suffer when pieces of different tracks meet here.":
    "Je Bahn: was ihren Figuren geschieht, wenn sich hier Figuren verschiedener Bahnen treffen."
  "The front of the box or envelope has no room for the subtitle, so it is left off there.":
    "Auf der Vorderseite der Schachtel oder des Umschlags ist kein Platz für den Untertitel, deshalb fehlt er dort."
