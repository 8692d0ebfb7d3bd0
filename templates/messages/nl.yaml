# boardgen's messages in Dutch, model-written, each under its English template. See docs/messages.md.
singular_after: [1]
thousands_mark: "."
decimal_mark: ","
percent_sign: "%"
messages:
  # analysis/checker.py
  "Odds for {who} cannot be exact, and are sampled: {why}.":
    "De kansen voor {who} kunnen niet exact zijn en komen uit proefpotjes: {why}."
  "playing {count} mixes":
    "{count} samenstellingen worden gespeeld"
  "frees them all":
    "ze allemaal bevrijdt"
  "ends the game in a draw":
    "het spel gelijk laat eindigen"
  "With {who}, every piece is held at once in {games}. Only `stalemate: {stalemate}`, which {outcome}, saves those games, so the rule sheet states it.":
    "Met {who} zitten in {games} alle pionnen tegelijk vast. Alleen `stalemate: {stalemate}`, dat {outcome}, redt die potjes; daarom staat het in de spelregels."
  "With {who}, a move comes to the same square twice in {games}. `chain: once` ends it there, so the rule sheet states that rule.":
    "Met {who} komt in {games} een zet twee keer op hetzelfde vakje. `chain: once` beëindigt hem daar; daarom staat die regel in de spelregels."
  # analysis/findings/choices.py
  "The path `{path}` is hardly ever worth taking: a thoughtful player chose it {taken} times in {times:,}.":
    "Het pad `{path}` is bijna nooit de moeite waard: een speler die nadenkt koos het {taken} van de {times:,} keer."
  "The path `{path}` is never worth taking: a thoughtful player chose it 0 times in {times:,}.":
    "Het pad `{path}` is nooit de moeite waard: een speler die nadenkt koos het geen enkele van de {times:,} keer."
  "Make it shorter or kinder, or put a danger on the other way.":
    "Maak het korter of vriendelijker, of leg een gevaar op de andere weg."
  # analysis/findings/compare.py
  "about {count:,} {count:minute|minutes} longer":
    "ongeveer {count:,} {count:minuut|minuten} langer"
  "about {count:,} {count:minute|minutes} shorter":
    "ongeveer {count:,} {count:minuut|minuten} korter"
  "about as long":
    "ongeveer even lang"
  "games that never end go from {was:.0%} to {now:.0%}":
    "potjes zonder einde gaan van {was:.0%} naar {now:.0%}"
  "the chance that all win {change}":
    "de kans dat iedereen wint {change}"
  "the share of wins for {track} {change}":
    "het aandeel overwinningen voor {track} {change}"
  "With {who}: {changes}.":
    "Met {who}: {changes}."
  "goes from {was:.0%} to {now:.0%}":
    "gaat van {was:.0%} naar {now:.0%}"
  "is about the same":
    "blijft ongeveer gelijk"
  "changes of the lead":
    "wisselingen van koploper"
  "wins from last at half-time":
    "overwinningen van wie halverwege achteraan stond"
  "turns spent waiting":
    "beurten met wachten"
  "games with a long wait":
    "potjes met lang wachten"
  "{what} go from {was:.1f} to {now:.1f}":
    "{what} gaan van {was:.1f} naar {now:.1f}"
  "{what} go from {was:.0%} to {now:.0%}":
    "{what} gaan van {was:.0%} naar {now:.0%}"
  "With {who}, {changes}.":
    "Met {who}: {changes}."
  "the first player's edge is about the same":
    "het voordeel van de eerste speler blijft ongeveer gelijk"
  "the first player's edge goes from {was:.1f} to {now:.1f} points":
    "het voordeel van de eerste speler gaat van {was:.1f} naar {now:.1f} punten"
  "the first player's edge grows from {was:.1f} to {now:.1f} points":
    "het voordeel van de eerste speler groeit van {was:.1f} naar {now:.1f} punten"
  "the first player's edge shrinks from {was:.1f} to {now:.1f} points":
    "het voordeel van de eerste speler krimpt van {was:.1f} naar {now:.1f} punten"
  # analysis/findings/errors.py
  "a throw of {throw} and a joker of {joker} from {origin}":
    "een worp van {throw} en een joker van {joker} vanaf {origin}"
  "a throw of {throw} from {origin}":
    "een worp van {throw} vanaf {origin}"
  "square {square}":
    "vakje {square}"
  "the start":
    "de start"
  "a piece keeps coming back to {squares} and never comes to rest":
    "een pion komt steeds terug op {squares} en komt nooit tot stilstand"
  "a piece goes to and fro between {squares} and never comes to rest":
    "een pion gaat heen en weer tussen {squares} en komt nooit tot stilstand"
  "a piece goes round and round {squares} and never comes to rest":
    "een pion draait rondjes over {squares} en komt nooit tot stilstand"
  "After {throw}, {going}.":
    "Dit gebeurt na {throw}: {going}."
  "With {who} it happens in {games}.":
    "Met {who} gebeurt dat in {games}."
  "change what that square does":
    "verander wat dat vakje doet"
  "change what one of these squares does":
    "verander wat een van deze vakjes doet"
  "Write {line}, so that a piece stays on the first square that it reaches twice, or {change}.":
    "Schrijf {line}, zodat een pion blijft staan op het eerste vakje waar hij twee keer komt, of {change}."
  "A move can go on for ever.":
    "Een zet kan eindeloos doorgaan."
  "{lines} under `{key}`":
    "{lines} onder `{key}`"
  " and ":
    " en "
  "With {who} the game can get stuck: every piece can be held on {squares}, with nobody left to come to the rescue.":
    "Met {who} kan het spel vastlopen: alle pionnen kunnen vastzitten op {squares}, zonder dat iemand ze nog kan bevrijden."
  "Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such as `trap: {{turns: 3}}`.":
    "Schrijf `stalemate: release` om dan iedereen te bevrijden, of geef een val een uitweg, zoals `trap: {{turns: 3}}`."
  "With {who} the game can get stuck: with pieces on {squares}, the one on {square} earns another throw every time, and its turn never ends.":
    "Met {who} kan het spel vastlopen: met pionnen op {squares} mag die op {square} telkens opnieuw gooien, en eindigt zijn beurt nooit."
  "Let some throw end the turn there: take away a `roll_again`, or use dice with more faces.":
    "Zorg dat een worp daar de beurt kan beëindigen: haal een `roll_again` weg of gebruik dobbelstenen met meer kanten."
  "With {who} the game can get stuck: so many counters can be paid away that nobody can ever have enough for `win: {count} {counter}`.":
    "Met {who} kan het spel vastlopen: er kunnen zoveel fiches worden betaald dat niemand er ooit nog genoeg heeft voor `win: {count} {counter}`."
  "Add a square with `gain` that pieces can always reach, so that counters come back into play.":
    "Voeg een vakje met `gain` toe dat pionnen altijd kunnen bereiken, zodat er fiches terug in het spel komen."
  "Write {line}, so that passing the last square wins too, or let pieces throw one ordinary die there: `dice_from: {{{square}: 1d6}}`.":
    "Schrijf {line}, zodat je ook wint als je het laatste vakje voorbijgaat, of laat daar met één gewone dobbelsteen gooien: `dice_from: {{{square}: 1d6}}`."
  "Give pieces a way on from there: change {suspects}.":
    "Zorg dat pionnen daar verder kunnen: verander {suspects}."
  "With {who} the game can get stuck: with pieces on {squares}, no throws can ever lead to a win.":
    "Met {who} kan het spel vastlopen: met pionnen op {squares} leidt geen enkele worp nog tot winst."
  "It happens in {games}.":
    "Dat gebeurt in {games}."
  "It happens in {games} with {who}.":
    "Met {who} gebeurt dat in {games}."
  "With {who} nobody can ever win: {why}.":
    "Met {who} kan nooit iemand winnen: {why}."
  "no piece can get to the finish":
    "geen enkele pion kan de finish halen"
  "no player can gain enough for `win: {count} {counter}`":
    "geen enkele speler kan genoeg verzamelen voor `win: {count} {counter}`"
  "Add squares with `gain` that pieces can reach, or change the number in `win`.":
    "Voeg bereikbare vakjes met `gain` toe, of verander het getal bij `win`."
  "nobody can reach a question of every topic":
    "niemand kan van elk onderwerp een vraag bereiken"
  "Give each topic a square that the dice can reach.":
    "Geef elk onderwerp een vakje waar je met gooien kunt komen."
  "no piece can finish {count:,} {count:lap|laps}":
    "geen enkele pion kan {count:,} {count:ronde|rondes} afmaken"
  "Something always holds the pieces back: change {suspects}.":
    "Er is altijd iets dat de pionnen tegenhoudt: verander {suspects}."
  "Change {count:that square|one of those squares}, or use other dice.":
    "Verander {count:dat vakje|een van die vakjes} of gebruik andere dobbelstenen."
  "{why}, since none gets past {squares}":
    "{why}, want geen enkele komt voorbij {squares}"
  "{why}, since the dice never give the exact number":
    "{why}, want de dobbelstenen geven nooit het precieze aantal"
  "{why}, since none gets beyond {square}":
    "{why}, want geen enkele komt verder dan {square}"
  "Use dice that can move a piece on from there.":
    "Gebruik dobbelstenen waarmee een pion daar verder kan."
  "the dice":
    "de dobbelstenen"
  "Write {line}, so that passing the last square wins too.":
    "Schrijf {line}, zodat je ook wint als je het laatste vakje voorbijgaat."
  # analysis/findings/text_only.py
  "write `{line}`":
    "schrijf `{line}`"
  "give the square `{keys}`, in place of what moves or holds a piece there now":
    "geef het vakje `{keys}`, in plaats van wat daar nu een pion verplaatst of vasthoudt"
  "give the square `{keys}`":
    "geef het vakje `{keys}`"
  "To make it a rule, {mend}.":
    "Zo maak je er een regel van: {mend}."
  "The game then needs `{key}` too.":
    "Het spel heeft dan ook `{key}` nodig."
  "write the card as `{{text: {text}, {keys}}}`":
    "schrijf de kaart als `{{text: {text}, {keys}}}`"
  "give the card `{keys}`, in place of the move that it has now":
    "geef de kaart `{keys}`, in plaats van de zet die ze nu heeft"
  "give the card `{keys}`":
    "geef de kaart `{keys}`"
  "the card does something else":
    "de kaart doet iets anders"
  "it is only words":
    "het zijn alleen woorden"
  "The card \"{text}\" reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "De kaart ‘{text}’ klinkt als een regel, maar {fault}: de spelregels en de kansen houden er geen rekening mee."
  "The note \"{text}\" reads like a rule, but the game has no such rule: it is printed, and the odds do not follow it.":
    "De opmerking ‘{text}’ klinkt als een regel, maar het spel heeft zo’n regel niet: ze wordt afgedrukt, en de kansen houden er geen rekening mee."
  "give a square or a card `{keys}`":
    "geef een vakje of een kaart `{keys}`"
  "the square does something else":
    "het vakje doet iets anders"
  "The text \"{text}\" on {squares} reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "De tekst ‘{text}’ op {squares} klinkt als een regel, maar {fault}: de spelregels en de kansen houden er geen rekening mee."
  # analysis/findings/warnings.py
  "run `boardgen tune {name} {flags} -o tuned.yaml`, which finds and measures changes":
    "voer `boardgen tune {name} {flags} -o tuned.yaml` uit, dat wijzigingen zoekt en meet"
  "take it out of the crossing":
    "haal hem uit de kruising"
  "clear it: `{key}: plain`":
    "wis hem: `{key}: plain`"
  "No throw can ever set off {squares}, so that rule is never used.":
    "Geen enkele worp kan {squares} in werking zetten, dus die regel wordt nooit gebruikt."
  "Move the rule to a square that the dice can reach, or {clear}.":
    "Verplaats de regel naar een vakje waar je met gooien kunt komen, of {clear}."
  "The goal is {goal}, but everyone starts with {stock} already.":
    "Het doel is {goal}, maar iedereen begint al met {stock}."
  "Raise the number in `win` above {stock}, or give players fewer to start with in `counters`.":
    "Maak het getal bij `win` hoger dan {stock}, of geef de spelers bij `counters` minder om mee te beginnen."
  "Raise the goal in `win`":
    "Verhoog het doel bij `win`"
  "Make the track longer":
    "Maak de baan langer"
  "change a square on that way":
    "verander een vakje op die weg"
  "give that throw a rule of its own under `from_start`":
    "geef die worp een eigen regel onder `from_start`"
  "The first player can win in their very first turn, by throwing {rolls}. It happens in {games}.":
    "De eerste speler kan al in de allereerste beurt winnen, door {rolls} te gooien. Dat gebeurt in {games}."
  "{mix} (better for {track})":
    "{mix} (beter voor {track})"
  "Some mixes are unfair, since a player on one track is over {ratio:g} times as likely to win as a player on another: {mixes}.":
    "Sommige samenstellingen zijn oneerlijk, want op de ene baan win je meer dan {ratio:g} keer zo vaak als op de andere: {mixes}."
  "The rule sheet names the fair mixes. To even out another, {tune}.":
    "De spelregels noemen de eerlijke samenstellingen. Wil je nog een andere gelijktrekken, {tune}."
  "{who} on the {track} track alone":
    "{who} alleen op de baan {track}"
  "With {who} it matters too much who starts. In a game of {players}, player {luckiest} wins {best:.0%} of games and player {unluckiest} only {worst:.0%}.":
    "Met {who} maakt het te veel uit wie er begint. Met {players} spelers wint speler {luckiest} in {best:.0%} van de potjes en speler {unluckiest} maar in {worst:.0%}."
  "Later players gain by landing on earlier ones.":
    "Latere spelers hebben er voordeel van als ze op eerdere komen."
  "To even it out, {tune}.":
    "Wil je dat gelijktrekken, {tune}."
  "With {who}, some games may never end: {games} had no winner after hours of play. I could not tell whether those are stuck, or just very long.":
    "Met {who} eindigen sommige potjes misschien nooit: in {games} had na uren spelen nog niemand gewonnen. Of die vastzitten of alleen heel lang duren, was niet vast te stellen."
  "Give the pieces a surer way forward: fewer squares that send them back, hold them or take counters away, or a gentler `meet`.":
    "Laat de pionnen zekerder vooruitkomen: minder vakjes die ze terugsturen, vasthouden of fiches kosten, of een milder `meet`."
  "With {who} the game is nearly always lost: with {players}, all win in {games}.":
    "Met {who} wordt het spel bijna altijd verloren: met {players} wint iedereen in {games}."
  "Give the rival a longer track, or {tune}.":
    "Geef de tegenstander een langere baan, of {tune}."
  "Add one, such as `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`.":
    "Voeg er een toe, zoals `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`."
  "Give the rival a shorter track, or more ways to move: `moves_on_throw`, or `rival_moves` on squares.":
    "Geef de tegenstander een kortere baan of meer manieren om te lopen: `moves_on_throw`, of `rival_moves` op vakjes."
  "With {who} the game can never be lost, since there is no rival.":
    "Met {who} kun je nooit verliezen, want er is geen tegenstander."
  "With {who} the game can never be lost.":
    "Met {who} kun je nooit verliezen."
  "With {who} the game is hardly ever lost.":
    "Met {who} verlies je bijna nooit."
  "not one of {games:,} sampled games had ended after {hours:,.0f} hours":
    "niet één van de {games:,} proefpotjes was na {hours:,.0f} uur afgelopen"
  "on average at least {minutes:,.0f} minutes":
    "gemiddeld minstens {minutes:,.0f} minuten"
  "on average about {minutes:,.0f} minutes":
    "gemiddeld ongeveer {minutes:,.0f} minuten"
  "{how_long} with {who}":
    "{how_long} met {who}"
  "With {who} a game takes over an hour: {how_long}.":
    "Met {who} duurt een potje meer dan een uur: {how_long}."
  "To shorten it, {tune}.":
    "Wil je het korter maken, {tune}."
  # analysis/odds/best.py
  "its games go on too long":
    "de potjes duren te lang"
  # analysis/odds/clock.py
  "{seconds} seconds a throw":
    "{seconds} {seconds:seconde|seconden} per worp"
  "{seconds} a turn spent waiting":
    "{seconds} per beurt wachten"
  "{seconds} a question ({right_answers:.0%} answered right)":
    "{seconds} per vraag ({right_answers:.0%} goed beantwoord)"
  "{seconds} a card":
    "{seconds} per kaart"
  "{seconds} a choice":
    "{seconds} per keuze"
  "Playing times assume {times}.":
    "De speelduur gaat uit van {times}."
  # analysis/odds/graph.py
  "there are more than {most_edges:,.0f} moves between positions":
    "er zijn meer dan {most_edges:,.0f} zetten tussen de standen"
  # analysis/odds/tables.py
  "one piece alone has too many different moves":
    "één pion alleen heeft al te veel verschillende zetten"
  # analysis/phrasing.py
  "{least} to {most} players":
    "{least} tot {most} spelers"
  "{numbers} {count:player|players}":
    "{numbers} {count:speler|spelers}"
  "every game":
    "elk potje"
  "nearly every game":
    "bijna elk potje"
  "{chance:.0%} of games":
    "{chance:.0%} van de potjes"
  "very few games":
    "heel weinig potjes"
  "about 1 game in {games:,.0f}":
    "ongeveer 1 op de {games:,.0f} potjes"
  "{count} more":
    "nog {count}"
  "{count:square|squares} {numbers}":
    "{count:vakje|de vakjes} {numbers}"
  "{squares} of the {track} track":
    "{squares} van de baan {track}"
  "{count} on {track}":
    "{count} op {track}"
  # analysis/seatings.py
  "Give the number of players or the seats, not both.":
    "Geef het aantal spelers of de plaatsen op, niet allebei."
  "This game has one track, so seats cannot be named. Give the number of players instead.":
    "Dit spel heeft één baan, dus plaatsen noemen kan niet. Geef het aantal spelers op."
  "There is no track called {name}. The tracks are {names}.":
    "Er is geen baan die {name} heet. De banen zijn {names}."
  "This board has room for {most} players, not {players}.":
    "Dit bord heeft plaats voor {most} spelers, niet voor {players}."
  "A game has {who}, not {players}.":
    "Een spel heeft {who}, niet {players}."
  # analysis/settings.py
  "--games must be from 1 to {most:,}, not {games}.":
    "--games moet tussen 1 en {most:,} liggen, niet {games}."
  "--player must be {names}, not {player}.":
    "--player moet {names} zijn, niet {player}."
  "--right-answers must be a chance, such as 60% or 0.6.":
    "--right-answers moet een kans zijn, zoals 60% of 0.6."
  "--minutes must be from 1 to 600, not {minutes:g}.":
    "--minutes moet tussen 1 en 600 liggen, niet {minutes:g}."
  # analysis/study.py
  "extra throws pile up too often":
    "extra worpen stapelen zich te vaak op"
  "{count:,.0f} million":
    "{count:,.0f} miljoen"
  "only the players `best` and `random` have exact odds":
    "alleen de spelers `best` en `random` hebben exacte kansen"
  "With three players or more there is no one best way to play, since two can turn on a third. Add --players 2, or use --player sensible.":
    "Met drie of meer spelers is er niet één beste speelwijze, want twee kunnen samenspannen tegen een derde. Voeg --players 2 toe of gebruik --player sensible."
  "there are too many positions":
    "er zijn te veel standen"
  "there are about {many} moves between positions, and the limit is {limit}":
    "er zijn ongeveer {many} zetten tussen de standen, en de grens is {limit}"
  # drawing/characters.py
  "{some} and {count} more":
    "{some} en nog {count}"
  "an empty box":
    "een leeg hokje"
  "No font here has {named}, so {plain} is printed instead.":
    "Geen enkel lettertype hier heeft {named}, dus er wordt {plain} afgedrukt."
  "Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.":
    "Voeg een regel `font: FILE` toe met een TTF- of OTF-lettertype dat het teken heeft, of schrijf iets anders."
  "For Chinese, Japanese and Korean, run {command}, or add a line `font: FILE` that names a TTF or OTF font.":
    "Voer voor Chinees, Japans en Koreaans {command} uit, of voeg een regel `font: FILE` toe met een TTF- of OTF-lettertype."
  "{command} in boardgen's own folder":
    "{command} in de map van boardgen"
  # drawing/fonts.py
  "The font {name} cannot be read ({reason}).":
    "Het lettertype {name} is niet te lezen ({reason})."
  "The font {name} is damaged, or is no font.":
    "Het lettertype {name} is beschadigd, of is geen lettertype."
  "The font {name} is a web font (WOFF).":
    "Het lettertype {name} is een weblettertype (WOFF)."
  "Name a TTF or OTF file.":
    "Noem een TTF- of OTF-bestand."
  # drawing/pictures/photos.py
  "Open it in a picture program, and save it again as PNG.":
    "Open het in een tekenprogramma en sla het opnieuw op als PNG."
  "has more than {most} megapixels":
    "heeft meer dan {most} megapixels"
  "Save a smaller copy, and name that.":
    "Bewaar een kleinere kopie en noem die."
  "is damaged, or is no {kinds} picture":
    "is beschadigd, of is geen {kinds}"
  "is damaged or incomplete":
    "is beschadigd of onvolledig"
  "Copy it again from where it came, or name another.":
    "Kopieer het opnieuw van waar het vandaan komt, of noem een ander."
  "shows nothing":
    "laat niets zien"
  "Check that you saved the right layer, and that the drawing lies on its page.":
    "Controleer of je de goede laag hebt opgeslagen en of de tekening op haar pagina ligt."
  # drawing/pictures/svg_painting.py
  "takes too long to draw":
    "kost te veel tijd om te tekenen"
  "cannot be drawn":
    "kan niet worden getekend"
  "Turn the text into paths, or export the picture as PNG.":
    "Zet de tekst om in paden, of exporteer de afbeelding als PNG."
  "holds a kind of text box that boardgen cannot draw":
    "bevat een soort tekstvak dat boardgen niet kan tekenen"
  "uses newer CSS than boardgen can read: {css}…)":
    "gebruikt nieuwere CSS dan boardgen kan lezen: {css}…)"
  "holds the character {cluster}, which no font here has":
    "bevat het teken {cluster}, dat geen enkel lettertype hier heeft"
  # drawing/pictures/user_pictures.py
  "is missing":
    "ontbreekt"
  "Check its name and its folder.":
    "Controleer de naam en de map."
  "cannot be read ({reason})":
    "is niet te lezen ({reason})"
  "Check that you can open it.":
    "Controleer of je het bestand kunt openen."
  "The picture {name} {problem}.":
    "De afbeelding {name} {problem}."
  "is not a file":
    "is geen bestand"
  "Name an {kinds} file.":
    "Noem een bestand van het type {kinds}."
  "is larger than {most} MB":
    "is groter dan {most} MB"
  "is damaged":
    "is beschadigd"
  "is an SVG of more than {most} MB":
    "is een SVG van meer dan {most} MB"
  "Export it as PNG, and name that.":
    "Exporteer het als PNG en noem dat bestand."
  "Check that the drawing lies on its page.":
    "Controleer of de tekening op haar pagina ligt."
  # drawing/pictures/user_svg.py
  "has too many parts, or repeats them without end":
    "heeft te veel onderdelen, of herhaalt ze eindeloos"
  "is no {kinds} picture":
    "is geen {kinds}"
  "needs another file, which boardgen does not open":
    "heeft een ander bestand nodig, dat boardgen niet opent"
  "needs a style sheet in another file, which boardgen does not open":
    "heeft een stijlblad in een ander bestand nodig, dat boardgen niet opent"
  "is damaged near its line {line}":
    "is beschadigd rond regel {line}"
  "Embed that file in the drawing, or export the picture as PNG.":
    "Sluit dat bestand in de tekening in, of exporteer de afbeelding als PNG."
  "needs another file ({link}), which boardgen does not open":
    "heeft een ander bestand nodig ({link}), dat boardgen niet opent"
  "holds a picture that is damaged":
    "bevat een beschadigde afbeelding"
  "holds another drawing inside it, which boardgen cannot show":
    "bevat nog een tekening, die boardgen niet kan tonen"
  "holds a picture that {problem}":
    "bevat nog een afbeelding, en die {problem}"
  "does not say how large it is (it has no viewBox)":
    "zegt niet hoe groot ze is (er is geen viewBox)"
  # drawing/svg/svg_lines.py
  "Draw the track as one line or outline in your drawing program, and save it as plain SVG.":
    "Teken de baan in je tekenprogramma als één lijn of omtrek en sla die op als gewone SVG."
  "has no line for the track to follow":
    "heeft geen lijn die de baan kan volgen"
  "Turn any text into a path.":
    "Zet eventuele tekst om in een pad."
  "is no SVG file":
    "is geen SVG-bestand"
  "The drawing {name} {problem}.":
    "De tekening {name} {problem}."
  "Save a copy with only the track's line.":
    "Bewaar een kopie met alleen de lijn van de baan."
  "is damaged: {error}":
    "is beschadigd: {error}"
  "has more than {most:,} points":
    "heeft meer dan {most:,} punten"
  "Simplify it: a track cannot follow fine detail.":
    "Vereenvoudig haar: een baan kan geen fijne details volgen."
  # drawing/svg/svg_paths.py
  "a number is too large":
    "een getal is te groot"
  "a path must begin with a move":
    "een pad moet met een beginpunt beginnen"
  "a path has the wrong count of numbers":
    "een pad heeft het verkeerde aantal getallen"
  # drawing/text/lettering.py
  "There is no room for all of “{text}”.":
    "Er is geen plaats voor heel ‘{text}’."
  "Shorten it, or print on larger paper.":
    "Maak de tekst korter, of druk af op groter papier."
  # drawing/text/maths/compositor.py
  "The formula {typed} is printed as typed, because {fault}.":
    "De formule {typed} wordt afgedrukt zoals ze is getypt, want {fault}."
  "Write formulas like these: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`.":
    "Schrijf formules zo: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`."
  "The formula {text} is printed very small, since it must stay on one line.":
    "De formule {text} wordt heel klein afgedrukt, omdat ze op één regel moet blijven."
  "Shorten it, or print it on a card or on larger paper.":
    "Maak haar korter, of druk haar af op een kaart of op groter papier."
  # drawing/text/maths/formula_finder.py
  "double quotes have swallowed a backslash: LaTeX needs single quotes":
    "dubbele aanhalingstekens hebben een backslash opgeslokt: LaTeX heeft enkele nodig"
  # drawing/text/maths/latex.py
  "it has more than fractions, powers, roots, indices, brackets and signs":
    "ze bevat meer dan breuken, machten, wortels, indexen, haakjes en tekens"
  "its braces {{ }} are not in pairs":
    "haar accolades {{ }} vormen geen paren"
  "it is too long":
    "ze is te lang"
  "a part of it is missing":
    "er ontbreekt een deel"
  "there is nothing in it":
    "er staat niets in"
  "boardgen does not know `{text}`":
    "boardgen kent `{text}` niet"
  # drawing/text/maths/shorthand.py
  "no whole power follows the ^":
    "na de ^ komt geen volledige exponent"
  "its brackets do not hold a whole formula":
    "tussen haar haakjes staat geen volledige formule"
  # drawing/text/type_case.py
  "The font {name} is damaged, or cannot be read.":
    "Het lettertype {name} is beschadigd of niet te lezen."
  "Name another font.":
    "Noem een ander lettertype."
  "The font {name} may not be put into a PDF, so its letters are drawn as shapes.":
    "Het lettertype {name} mag niet in een pdf worden ingesloten, dus de letters worden als vormen getekend."
  "They print as usual. Check that its licence allows your use, or name another font.":
    "Ze worden gewoon afgedrukt. Controleer of de licentie jouw gebruik toestaat, of noem een ander lettertype."
  # file_names.py
  "Windows does not allow the name `{name}`":
    "Windows staat de naam `{name}` niet toe"
  # layout/branching/making_room.py
  "The side paths cannot be drawn on this board without running into each other.":
    "De zijpaden passen niet op dit bord zonder tegen elkaar aan te lopen."
  "Let fewer paths leave or join the same square, shorten the longest, or try `layout: ring`, which leaves them the most room.":
    "Laat minder paden op hetzelfde vakje beginnen of eindigen, maak het langste korter, of probeer `layout: ring`, dat ze de meeste ruimte geeft."
  # layout/figures/following.py
  "The track cannot follow this line without running into itself.":
    "De baan kan deze lijn niet volgen zonder tegen zichzelf aan te lopen."
  "Draw it with wider bends, with more room between its parts, and with no crossing at a narrow angle.":
    "Teken haar met ruimere bochten, met meer ruimte tussen de delen en zonder kruising onder een scherpe hoek."
  "Move the points apart, so that the line neither runs along itself nor crosses itself at a narrow angle.":
    "Zet de punten verder uit elkaar, zodat de lijn niet langs zichzelf loopt en zichzelf niet onder een scherpe hoek kruist."
  "This shape has no room for {count} squares.":
    "Deze vorm heeft geen plaats voor {count} vakjes."
  "Use far fewer squares, or a simpler shape.":
    "Gebruik veel minder vakjes, of een eenvoudiger vorm."
  "This line has no room for {count} squares.":
    "Deze lijn heeft geen plaats voor {count} vakjes."
  "Use far fewer squares, or make the line longer.":
    "Gebruik veel minder vakjes, of maak de lijn langer."
  "On this paper it has room for about {held}. Use fewer squares, or more points on a longer way round.":
    "Op dit papier is er plaats voor ongeveer {held}. Gebruik minder vakjes, of meer punten langs een langere weg."
  # layout/figures/stencil.py
  "The path is damaged: {error}.":
    "Het pad is beschadigd: {error}."
  "Draw it again, or copy it afresh.":
    "Teken of kopieer het opnieuw."
  "The path never leaves its first point.":
    "Het pad verlaat zijn eerste punt nooit."
  "Give it a line, as in `M 0 0 L 100 50`.":
    "Geef het een lijn, zoals in `M 0 0 L 100 50`."
  "The path has {count} separate lines, and a track can follow at most {most}.":
    "Het pad heeft {count} losse lijnen, en een baan kan er hoogstens {most} volgen."
  "Join them into one line or outline.":
    "Verbind ze tot één lijn of omtrek."
  # messages.py
  "{others} and {last}":
    "{others} en {last}"
  "{others} or {last}":
    "{others} of {last}"
  # preview/allowed_files.py
  "Copy it into that folder, or write this line in another editor and save it there.":
    "Kopieer het bestand naar die map, of schrijf deze regel in een andere editor en sla daar op."
  "{typed} cannot be a file's name.":
    "{typed} kan geen bestandsnaam zijn."
  "Give the file's path.":
    "Geef het pad van het bestand op."
  "This page only reads files in the game's folder, and not {typed}.":
    "Deze pagina leest alleen bestanden in de map van het spel, niet {typed}."
  "{typed} is this file itself.":
    "{typed} is dit bestand zelf."
  "Name another file, or remove this line.":
    "Noem een ander bestand, of haal deze regel weg."
  "This page only reads games, pictures, fonts and questions, and not {typed}.":
    "Deze pagina leest alleen spellen, afbeeldingen, lettertypen en vragen, niet {typed}."
  "Give the file its proper ending, such as .yaml, .png or .csv. Any list of questions can be a .csv.":
    "Geef het bestand de juiste extensie, zoals .yaml, .png of .csv. Elke vragenlijst kan een .csv zijn."
  # preview/asked.py
  "The request lacks a proper `{name}`.":
    "Het verzoek mist een geldige `{name}`."
  # preview/checking.py
  "The game could not be checked. The terminal that runs boardgen may say why.":
    "Het spel kon niet worden gecontroleerd. Misschien staat de reden in de terminal waarin boardgen draait."
  # preview/desk.py
  "The folder has no game of that name.":
    "In de map staat geen spel met die naam."
  # preview/editing/edit_actions.py
  "That is not a change that the page makes.":
    "Zo’n wijziging maakt de pagina niet."
  # preview/folder/between_runs.py
  "That is too much to remember.":
    "Dat is te veel om te onthouden."
  # preview/folder/question_tables.py
  "The list is empty.":
    "De lijst is leeg."
  "Say which column holds the questions.":
    "Geef aan in welke kolom de vragen staan."
  # preview/folder/uploads.py
  "The page takes pictures, lists of questions and fonts.":
    "De pagina neemt afbeeldingen, vragenlijsten en lettertypen aan."
  "That kind of file cannot be used here. Use {endings}.":
    "Dat soort bestand kan hier niet worden gebruikt. Gebruik {endings}."
  "That file is over {size} MB, the most that the page takes.":
    "Dat bestand is groter dan {size} MB; meer neemt de pagina niet aan."
  "The page takes {files} files and {size:,} MB at most. Start it again to add more.":
    "De pagina neemt hoogstens {files} bestanden en {size:,} MB aan. Start haar opnieuw om meer toe te voegen."
  # preview/playing/actions/print_dialogue.py
  "That is not one of the page's choices.":
    "Dat is geen van de keuzes op de pagina."
  # preview/playing/actions/tune_dialogue.py
  "The odds could not be worked out. The terminal that runs boardgen may say why.":
    "De kansen konden niet worden berekend. Misschien staat de reden in de terminal waarin boardgen draait."
  # preview/serving/page_actions.py
  "The folder has no list of that name.":
    "In de map staat geen lijst met die naam."
  # preview/starter.py
  "My Game":
    "Mijn spel"
  # preview/views.py
  "Player {seat}":
    "Speler {seat}"
  "Draw":
    "Gelijkspel"
  "No end":
    "Geen einde"
  # preview/writing.py
  "it is marked read-only":
    "het is alleen-lezen"
  "{file} cannot be written: {reason}. Nothing was changed.":
    "{file} kan niet worden geschreven: {reason}. Er is niets veranderd."
  "If it is open in another program, close it there and try again.":
    "Staat het open in een ander programma, sluit het daar dan en probeer het opnieuw."
  "Use another name.":
    "Gebruik een andere naam."
  "Check that the folder is yours to write in, and that the disk has room.":
    "Controleer of je in de map mag schrijven en of er ruimte is op de schijf."
  # printing/classroom/collate.py
  "A class set for {groups} groups, each with {pages:,} pages, is over {most:,} pages. Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf.":
    "Een klassenset voor {groups} groepjes met elk {pages:,} pagina’s is meer dan {most:,} pagina’s. Gebruik minder leerlingen (--pupils), vellen (--sheets) of vragen, of druk zonder --pupils kit.pdf meerdere keren af."
  # printing/classroom/levels.py
  "--levels needs questions with a `level`, and this game has none. Add a column of that name.":
    "Niveaus (--levels) hebben vragen met `level` nodig, en dit spel heeft die niet. Voeg een kolom met die naam toe."
  "--levels names {unknown}, which no question has. Use {levels}, or the word {mixed}.":
    "Geen enkele vraag heeft het niveau {unknown} (--levels). Gebruik {levels}, of het woord {mixed}."
  "The questions have over {count} levels, too many for sets, so every group gets them all.":
    "De vragen hebben meer dan {count} niveaus, te veel voor aparte sets, dus elk groepje krijgt ze allemaal."
  "Use fewer levels, or add --levels {mixed}.":
    "Gebruik minder niveaus, of meng ze (--levels {mixed})."
  "There are more levels than groups, so these are left over: {left_out}.":
    "Er zijn meer niveaus dan groepjes, dus deze blijven over: {left_out}."
  "Give one level for each group with --levels, or add --levels {mixed}.":
    "Geef per groepje één niveau op (--levels), of meng ze (--levels {mixed})."
  "The level “{level}” has no question on “{topic}”, so its set gets those of the other levels.":
    "Het niveau ‘{level}’ heeft geen vraag over ‘{topic}’, dus die set krijgt de vragen van de andere niveaus."
  "Add some at that level.":
    "Voeg er een paar toe op dat niveau."
  "The set for the level “{level}” has only {count} of the {total} questions.":
    "De set voor het niveau ‘{level}’ heeft maar {count} van de {total} vragen."
  "Check how that level is spelt. With --levels {mixed}, every group gets all questions.":
    "Controleer hoe dat niveau is gespeld. Gemengd (--levels {mixed}) krijgt elk groepje alle vragen."
  # printing/classroom/printed_choices.py
  "The choices do not fit in the squares, so the board has the questions without them.":
    "De keuzes passen niet in de vakjes, dus op het bord staan de vragen zonder keuzes."
  "Give some squares `ask: true`, or write `extends: quiz-trail`, to print them on cards.":
    "Geef een paar vakjes `ask: true`, of schrijf `extends: quiz-trail`, om ze op kaarten af te drukken."
  # printing/classroom/sharing_out.py
  "exactly {most} {most:player|players}":
    "precies {most} {most:speler|spelers}"
  "--group-size {wanted} does not suit this game, which is for {allowed}. Choose another size, or change `players` in the game file.":
    "Groepjes van {wanted} (--group-size) passen niet bij dit spel, dat voor {allowed} is. Kies een andere grootte, of verander `players` in het spelbestand."
  "--pupils {pupils} cannot be shared out into groups, because this game is for {allowed}. It works with --pupils {counts}: let two pupils share a pawn, join in yourself, or change `players` in the game file.":
    "{pupils} leerlingen (--pupils) zijn niet in groepjes te verdelen, omdat dit spel voor {allowed} is. Met {counts} lukt het: laat twee leerlingen een pion delen, speel zelf mee, of verander `players` in het spelbestand."
  # printing/classroom/versions.py
  "--versions shuffles a game's `questions`, and this game has none to shuffle.":
    "Versies (--versions) schudden de `questions` van een spel, en dit spel heeft er geen om te schudden."
  "--versions {count} of {questions:,} questions is over {limit:,} questions in all. Use --versions {most}, or fewer questions.":
    "{count} versies (--versions) van {questions:,} vragen zijn samen meer dan {limit:,} vragen. Gebruik {most} versies, of minder vragen."
  # printing/kit.py
  "--group-keys gives each group the answers, and this game has none.":
    "Elk groepje moet de antwoorden krijgen (--group-keys), maar dit spel heeft er geen."
  "The rules do not fit on one page, even in small type, so they take {count}.":
    "De regels passen zelfs in kleine letters niet op één pagina, dus het worden er {count}."
  "Print them on both sides, or use larger paper (--paper).":
    "Druk ze dubbelzijdig af, of gebruik groter papier (--paper)."
  # printing/options.py
  "{flag} is for a class set. Say how many pupils there are too: --pupils 28.":
    "{flag} is voor een klassenset. Geef ook op hoeveel leerlingen er zijn: --pupils 28."
  "{flag} does not go with --blank, whose kit has no questions and no rules.":
    "{flag} gaat niet samen met een leeg spel (--blank), dat geen vragen en geen regels heeft."
  "--minutes must be from 1 to 600, not {given}.":
    "De minuten (--minutes) moeten tussen 1 en 600 liggen, niet {given}."
  "--bleed is for a print shop, which can print the board in one piece. In place of --sheets, give its size: --paper 400x600mm.":
    "Afloop (--bleed) is voor een drukkerij, die het bord in één stuk kan drukken. Geef in plaats van meerdere vellen (--sheets) het formaat op: --paper 400x600mm."
  "--bleed keeps the board in one piece, and in --large-print that needs --paper a2 or more.":
    "Met afloop (--bleed) blijft het bord één stuk, en in grote letters (--large-print) is daar minstens A2 voor nodig (--paper a2)."
  "--format png is for paper up to A1 (594x841mm). For larger paper, use pdf or svg.":
    "PNG (--format png) is voor papier tot A1 (594x841mm). Gebruik voor groter papier pdf of svg."
  "--levels needs the level of each group, such as 1,1,2,3, or the word mixed.":
    "Geef bij de niveaus (--levels) het niveau van elk groepje op, zoals 1,1,2,3, of het woord mixed."
  "{flag} {value} is not known. Use {names}.":
    "{flag} {value} is onbekend. Gebruik {names}."
  "--language {value} is not one that boardgen has. It has {names}.":
    "De taal {value} (--language) heeft boardgen niet. Het heeft {names}."
  "{flag} must be a whole number from 1 to {most:,}, not {value}.":
    "{flag} moet een heel getal van 1 tot en met {most:,} zijn, niet {value}."
  # printing/paper.py
  "--paper {name} is not known. Use {names}, or a size such as 300x400mm.":
    "Het papier {name} (--paper) is onbekend. Gebruik {names}, of een formaat zoals 300x400mm."
  "--paper {name} is {short:g} × {long:g} mm. Paper can be from {width}x{height}mm to {most}x{most}mm; cm and in are understood too.":
    "Het papier {name} (--paper) is {short:g} × {long:g} mm. Het kan van {width}x{height}mm tot {most}x{most}mm; cm en in worden ook begrepen."
  # printing/review.py
  "The background picture is left out: this ink prints no backgrounds.":
    "De achtergrondafbeelding ontbreekt: met deze inkt worden geen achtergronden afgedrukt."
  "The track still follows its points on that picture.":
    "Het parcours volgt nog wel de punten op die afbeelding."
  "To have it, print in colour (--ink color).":
    "Wil je haar erbij, druk dan in kleur af (--ink color)."
  "The same goes for {count} more on this line.":
    "Hetzelfde geldt voor nog {count} op deze regel."
  "Use larger paper (--paper).":
    "Gebruik groter papier (--paper)."
  "This board needs {count} sheets: add --sheets {count}, or use larger paper (--paper).":
    "Dit bord heeft {count} vellen nodig: druk het op zoveel af (--sheets {count}), of gebruik groter papier (--paper)."
  "The squares are only {square_mm:.1f} mm wide, too small for a pawn to stand on.":
    "De vakjes zijn maar {square_mm:.1f} mm breed, te klein voor een pion."
  # printing/shape_advice.py
  "One sheet of {name} holds it: --paper {paper}.":
    "Eén vel {name} is genoeg: --paper {paper}."
  "As it is, this shape has room for {length} squares.":
    "Zoals ze nu is, heeft deze vorm plaats voor {length} vakjes."
  "As it is, this line has room for {length} squares.":
    "Zoals ze nu is, heeft deze lijn plaats voor {length} vakjes."
  "More points, on a longer way round, give it more room.":
    "Meer punten langs een langere weg geven meer ruimte."
  # reading/assembly/asking.py
  "Give each topic its squares, as in `4, 12: {{ask: {{topic: Animals}}}}`.":
    "Geef elk onderwerp zijn vakjes, zoals in `4, 12: {{ask: {{topic: Animals}}}}`."
  "`win: all topics` needs squares for two topics or more.":
    "`win: all topics` heeft vakjes nodig voor minstens twee onderwerpen."
  "At most {most} topics can be collected.":
    "Je kunt hoogstens {most} onderwerpen verzamelen."
  "Join some of them into one.":
    "Voeg er een paar samen."
  "No square asks the questions on {topic}.":
    "Geen enkel vakje stelt de vragen over {topic}."
  "No square asks the questions that have no topic.":
    "Geen enkel vakje stelt de vragen zonder onderwerp."
  "Give them a square, or add one with `ask: true`.":
    "Geef ze een vakje, of voeg er een toe met `ask: true`."
  "`ask` draws a question card, but the game has no questions, so no cards are printed.":
    "`ask` trekt een vraagkaart, maar het spel heeft geen vragen, dus er worden geen kaarten afgedrukt."
  "Add `questions: my-questions.csv`, or bring your own.":
    "Voeg `questions: my-questions.csv` toe, of gebruik je eigen kaarten."
  # reading/assembly/clashes.py
  "`{key}` changes nothing, since {lack}.":
    "`{key}` verandert niets, want {lack}."
  # reading/assembly/colors_and_words.py
  "Give a square that name, as in `12: {{name: {word}}}`, or use a number or a colour such as `red`.":
    "Geef een vakje die naam, zoals in `12: {{name: {word}}}`, of gebruik een getal of een kleur zoals `red`."
  "The face {face} is neither a colour nor the name of a square.":
    "De kant {face} is geen kleur en ook niet de naam van een vakje."
  "Did you mean `{meant}`?":
    "Bedoelde je `{meant}`?"
  "Add it to `paint`, as in `paint: [{color}, ...]`, or give some squares `color: {color}`.":
    "Voeg de kleur toe aan `paint`, zoals in `paint: [{color}, ...]`, of geef een paar vakjes `color: {color}`."
  "No square of the ring is {color}, so the face {face} leads nowhere.":
    "Geen enkel vakje van de ring heeft de kleur {color}, dus de kant {face} leidt nergens heen."
  "No square is {color}, so the face {face} leads nowhere.":
    "Geen enkel vakje heeft de kleur {color}, dus de kant {face} leidt nergens heen."
  # reading/assembly/crossing_entries.py
  "The crossing {name} does not say where it is.":
    "Bij de kruising {name} staat niet waar ze ligt."
  "Add `at: {example}`.":
    "Voeg `at: {example}` toe."
  "There is no track called {name}.":
    "Er is geen baan die {name} heet."
  "The track {name} does not pass through this crossing.":
    "De baan {name} loopt niet over deze kruising."
  "Add its square to `at`, or remove this.":
    "Zet haar vakje bij `at`, of haal dit weg."
  "A crossing needs a square on each of two tracks or more.":
    "Een kruising heeft op minstens twee banen een vakje nodig."
  "Write it like `{example}`.":
    "Schrijf het zo: `{example}`."
  "A crossing cannot lie in front of square 1.":
    "Een kruising kan niet vóór vakje 1 liggen."
  "Use a square from 1 on.":
    "Gebruik een vakje vanaf 1."
  "line {line}":
    "regel {line}"
  "Square {number} of {board} is in two crossings: here and on {there}.":
    "Vakje {number} van {board} ligt in twee kruisingen: hier en op {there}."
  "Move one of them to another square.":
    "Verplaats er een naar een ander vakje."
  "`plain` does not clear square {number} of {board}: its rule is in the crossing {name}, under `crossings`.":
    "`plain` maakt vakje {number} van {board} niet leeg: de regel staat in de kruising {name}, onder `crossings`."
  "To take the square out of the crossing, give {name} an `at` without it. To clear what all its squares do on this track, write {line} there.":
    "Geef {name} een `at` zonder dit vakje om het uit de kruising te halen. Schrijf daar {line} om te wissen wat al haar vakjes op deze baan doen."
  # reading/assembly/layout_clashes.py
  "Tracks with `crossings` are woven round each other, so they cannot follow a shape.":
    "Banen met `crossings` zijn door elkaar gevlochten en kunnen dus geen vorm volgen."
  "Remove `layout`, or do without the crossings.":
    "Haal `layout` weg, of laat de kruisingen achterwege."
  "`points` lead one track over the whole board, and this game has several.":
    "`points` leidt één baan over het hele bord, en dit spel heeft er meer."
  "Give each track a shape or a `path`, which is fitted to its part of it.":
    "Geef elke baan een vorm of een `path`; die wordt in haar deel van het bord gepast."
  "A ring needs at least three points to go round.":
    "Een ring heeft minstens drie punten nodig."
  "Add another point.":
    "Voeg nog een punt toe."
  "a board with `shared` squares has its own place for the title":
    "een bord met `shared` heeft een eigen plek voor de titel"
  "Remove it.":
    "Haal het weg."
  "a board with `{key}` is no grid":
    "een bord met `{key}` is geen rooster"
  "only a grid has columns":
    "alleen een rooster heeft kolommen"
  "Write `layout: grid`, or remove it.":
    "Schrijf `layout: grid`, of haal het weg."
  # reading/assembly/one_track.py
  "The track ends on the square where it starts.":
    "De baan eindigt op het vakje waar ze begint."
  "Make `length` greater.":
    "Maak `length` groter."
  "List the squares by number: `safe: [8, 16]`.":
    "Noem de vakjes bij hun nummer: `safe: [8, 16]`."
  "{text} is neither a square's number nor a crossing.":
    "{text} is geen nummer van een vakje en ook geen kruising."
  "the finish":
    "de finish"
  "{squares} {count:is|are} not on {board}, which runs from {first} to {last}.":
    "{squares} {count:ligt|liggen} niet op {board}: daar loopt het van {first} tot en met {last}."
  "Use square 1 for the start, or write `start: 0`.":
    "Gebruik vakje 1 als start, of schrijf `start: 0`."
  "Use a square up to {length}, or make `length` greater.":
    "Gebruik een vakje tot en met {length}, of maak `length` groter."
  "Move them to another square. A name, icon, colour or text can stay.":
    "Verplaats ze naar een ander vakje. Een naam, plaatje, kleur of tekst mag blijven."
  "Square {number} is {end}, so it cannot have effects.":
    "Vakje {number} is {end} en kan dus geen effecten hebben."
  "This square has no name, so `go_to: next` finds no namesake and leads to the last square.":
    "Dit vakje heeft geen naam, dus `go_to: next` vindt geen naamgenoot en leidt naar het laatste vakje."
  "Give the squares one `name`.":
    "Geef de vakjes dezelfde `name`."
  # reading/assembly/several_pieces.py
  "A ring has no last squares to be a `home`.":
    "Een ring heeft geen laatste vakjes die een `home` kunnen zijn."
  "Remove one of the two.":
    "Haal een van de twee weg."
  "`home` must be the last squares of the track.":
    "`home` moet uit de laatste vakjes van de baan bestaan."
  "Write `home: {example}`.":
    "Schrijf `home: {example}`."
  "Each player has {pieces} pieces, but `home` has room for only {room}.":
    "Elke speler heeft {pieces} pionnen, maar `home` heeft maar plaats voor {room}."
  "Write `pieces_each: {room}`, or give `home` {pieces} squares.":
    "Schrijf `pieces_each: {room}`, of geef `home` {pieces} vakjes."
  "Say which squares the players have in common, such as `shared: 1-{last}`.":
    "Geef aan welke vakjes de spelers delen, zoals `shared: 1-{last}`."
  "The `home` squares must be each player's own.":
    "De vakjes van `home` moeten van elke speler apart zijn."
  "A square of `home` cannot have effects.":
    "Een vakje van `home` kan geen effecten hebben."
  "Move them to another square.":
    "Verplaats ze naar een ander vakje."
  "A blockade is made of pieces that share a square, which `own_pieces: block` forbids.":
    "Een blokkade bestaat uit pionnen op hetzelfde vakje, en dat verbiedt `own_pieces: block`."
  "Write `blockade: false`, or `own_pieces: share`.":
    "Schrijf `blockade: false` of `own_pieces: share`."
  "`dice_from` cannot work with several pieces, since the dice are thrown before a piece is chosen.":
    "`dice_from` kan niet met meerdere pionnen, want je gooit voordat je een pion kiest."
  "Write `dice_from: none`, or `pieces_each: 1`.":
    "Schrijf `dice_from: none` of `pieces_each: 1`."
  "several `tracks`":
    "meerdere banen (`tracks`)"
  "side `paths`":
    "zijpaden (`paths`)"
  "`shared` lays out a route for each player, and cannot be combined with {what}.":
    "`shared` legt voor elke speler een route aan en gaat niet samen met {what}."
  "Remove one of the two: in a variant, set it to `none`.":
    "Haal een van de twee weg; in een variant zet je het op `none`."
  "`shared` needs squares from 1 on.":
    "`shared` heeft vakjes vanaf 1 nodig."
  "Write it like this: `shared: 5-12`.":
    "Schrijf het zo: `shared: 5-12`."
  "Write `{line}`, or give `shared` more `corners`, up to {most}.":
    "Schrijf `{line}`, of geef `shared` meer `corners`, hoogstens {most}."
  "Write `{line}`.":
    "Schrijf `{line}`."
  "Only a `ring` has `corners`.":
    "Alleen een `ring` heeft `corners`."
  "Add `ring`, or remove `corners`.":
    "Voeg `ring` toe, of haal `corners` weg."
  "Write `squares: {first}-{last}`.":
    "Schrijf `squares: {first}-{last}`."
  "On a ring, the shared squares must follow each other.":
    "Op een ring moeten de gedeelde vakjes op elkaar volgen."
  "A ring of {ring} cannot hold {count} shared squares.":
    "In een ring van {ring} passen geen {count} gedeelde vakjes."
  "Share at most {ring} squares, or make `ring` greater.":
    "Deel hoogstens {ring} vakjes, of maak `ring` groter."
  "Use a multiple of {corners}, such as `ring: {ring}`.":
    "Gebruik een veelvoud van {corners}, zoals `ring: {ring}`."
  "{corners} corners cannot stand evenly round a ring of {ring}.":
    "{corners} hoeken zijn niet gelijk te verdelen over een ring van {ring}."
  "Pieces cannot swap on this board: each player numbers the ring from their own corner, so a square of one may be none of another's.":
    "Op dit bord kunnen pionnen niet ruilen: elke speler nummert de ring vanaf de eigen hoek, dus een vakje van de een hoort misschien niet bij de ander."
  "Write `meet: bump`.":
    "Schrijf `meet: bump`."
  "Use another effect.":
    "Gebruik een ander effect."
  "no player has {count} pieces":
    "geen enkele speler heeft {count} pionnen"
  "Add `pieces_each: {count}`.":
    "Voeg `pieces_each: {count}` toe."
  "each player has one piece":
    "elke speler heeft één pion"
  "Add a line such as `pieces_each: 2`.":
    "Voeg een regel toe zoals `pieces_each: 2`."
  "any throw brings a piece out":
    "elke worp brengt een pion in het spel"
  "Add a line such as `enter_on: 6`.":
    "Voeg een regel toe zoals `enter_on: 6`."
  "nobody else comes to a player's own squares":
    "op de eigen vakjes van een speler komt niemand anders"
  "Name only squares that are `shared`.":
    "Noem alleen vakjes die onder `shared` staan."
  "a board with `shared` squares has a shape of its own":
    "een bord met `shared` heeft een eigen vorm"
  # reading/assembly/side_paths.py
  "The path {name} turns off at the finish, so nobody can take it.":
    "Het pad {name} slaat af bij de finish, dus niemand kan het nemen."
  "Use an earlier square.":
    "Gebruik een eerder vakje."
  "The path {name} leads to the start, which lies off the ring.":
    "Het pad {name} leidt naar de start, en die ligt buiten de ring."
  "Write `to: 1`.":
    "Schrijf `to: 1`."
  "Give `{key}` a square of the main track.":
    "Geef `{key}` een vakje van de hoofdbaan."
  "The path {name} leads nowhere: it ends on {others}, and so itself.":
    "Het pad {name} leidt nergens heen: het eindigt op {others}, en dus op zichzelf."
  "The path {name} leads nowhere: it ends on itself.":
    "Het pad {name} leidt nergens heen: het eindigt op zichzelf."
  "The path {name} cannot be reached: it turns off from {others}, and so itself.":
    "Het pad {name} is onbereikbaar: het slaat af van {others}, en dus van zichzelf."
  "The path {name} cannot be reached: it turns off from itself.":
    "Het pad {name} is onbereikbaar: het slaat af van zichzelf."
  "Square `{square}` is given twice: here and on line {line}.":
    "Vakje `{square}` staat er twee keer: hier en op regel {line}."
  "Keep one, or join the two.":
    "Houd er één, of voeg ze samen."
  "`go_to: {target}` on `{square}` leads to square {target} of the main track.":
    "`go_to: {target}` op `{square}` leidt naar vakje {target} van de hoofdbaan."
  "For the path's own square, write `go_to: {path} {target}`.":
    "Schrijf `go_to: {path} {target}` voor het vakje van het pad zelf."
  "A path stays within its lap, so {name} leads back from {fork} to {join}.":
    "Een pad blijft binnen zijn ronde, dus {name} leidt terug van {fork} naar {join}."
  "A short cut must end by square {length}, where the lap does.":
    "Een kortere weg moet uiterlijk eindigen op vakje {length}, waar de ronde eindigt."
  # reading/assembly/whole_game.py
  "A crossing needs two tracks, and this game has one.":
    "Een kruising heeft twee banen nodig, en dit spel heeft er één."
  "Describe them under `tracks`.":
    "Beschrijf ze onder `tracks`."
  "The track `{track}` has no `length`.":
    "De baan `{track}` heeft geen `length`."
  "The game has no `length`.":
    "Het spel heeft geen `length`."
  "Add the number of the last square, such as `length: 40`.":
    "Voeg het nummer van het laatste vakje toe, zoals `length: 40`."
  "Or start from a shipped game: `extends: goose`.":
    "Of begin met een meegeleverd spel: `extends: goose`."
  "Give some squares {line}.":
    "Geef een paar vakjes {line}."
  "Nothing draws from the deck {name}.":
    "Van de stapel {name} wordt nooit getrokken."
  "Add a goal, such as `win: 3 laps` or `win: 10 token`.":
    "Voeg een doel toe, zoals `win: 3 laps` of `win: 10 token`."
  "A ring has no finish, so nothing ends this game.":
    "Een ring heeft geen finish, dus niets beëindigt dit spel."
  "Add `finish: loop` for every track.":
    "Voeg voor elke baan `finish: loop` toe."
  "Add `finish: loop`.":
    "Voeg `finish: loop` toe."
  "Laps can only be run on a ring.":
    "Rondes lopen kan alleen op een ring."
  "Add a line such as `counters: {{token: 5}}`.":
    "Voeg een regel toe zoals `counters: {{token: 5}}`."
  "A pot needs counters, and this game has none.":
    "Een pot heeft fiches nodig, en dit spel heeft er geen."
  "The tracks have over {most:,} squares in all.":
    "De banen hebben samen meer dan {most:,} vakjes."
  "Shorten them.":
    "Maak ze korter."
  "This `{key}` changes nothing, since every track has its own.":
    "Deze `{key}` verandert niets, want elke baan heeft er zelf een."
  "Put it in a track: `tracks: {{{track}: {{{key}: ...}}}}`.":
    "Zet het in een baan: `tracks: {{{track}: {{{key}: ...}}}}`."
  "`plain` does not clear square {number} of the track {track}, which has its own rule.":
    "`plain` maakt vakje {number} van de baan {track} niet leeg, want dat heeft een eigen regel."
  "Put it in the track: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`.":
    "Zet het in de baan: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`."
  # reading/assembly/young_players.py
  "A `rival` is for a game that all win together.":
    "`rival` is voor een spel dat iedereen samen wint."
  "Add `win: together`.":
    "Voeg `win: together` toe."
  "`finish_round` cannot work with `win: together`, where everybody plays until they are home.":
    "`finish_round` kan niet met `win: together`, waar iedereen doorspeelt tot de finish."
  "Write `finish_round: false`.":
    "Schrijf `finish_round: false`."
  "`win: together` needs a finish, and a ring has none.":
    "`win: together` heeft een finish nodig, en een ring heeft er geen."
  "Write `finish: reach`.":
    "Schrijf `finish: reach`."
  "`finish_round` cannot work where counters win, since they win at once.":
    "`finish_round` kan niet als je met fiches wint, want dan win je meteen."
  "A joker adds to a number, so it cannot work with faces that are colours or pictures.":
    "Een joker tel je bij een getal op, dus dat kan niet met kanten die kleuren of plaatjes zijn."
  "Remove the jokers, or use numbers on the dice.":
    "Haal de jokers weg, of zet getallen op de dobbelstenen."
  "Cards that are drawn through stand for one die, and this game has several.":
    "Kaarten die je trekt tot de stapel op is, staan voor één dobbelsteen, en dit spel heeft er meer."
  "List the cards as the faces of one die: `dice: {{2: 1, 3: 2, 4: 3}}`.":
    "Noem de kaarten als kanten van één dobbelsteen: `dice: {{2: 1, 3: 2, 4: 3}}`."
  "A head start of {ahead} squares would begin at the finish or beyond it.":
    "Met een voorsprong van {ahead} vakjes begin je op of voorbij de finish."
  "Make the head start smaller.":
    "Maak de voorsprong kleiner."
  "no cards are drawn":
    "er worden geen kaarten getrokken"
  "Add `play_with: cards`, or a deck.":
    "Voeg `play_with: cards` toe, of een stapel."
  "there is no seat {seat}":
    "er is geen plaats {seat}"
  "Name seats up to {most}.":
    "Noem plaatsen tot en met {most}."
  # reading/complaints.py
  "Reading stopped after {count} problems.":
    "Het lezen is gestopt na {count} problemen."
  "Mend these first, then try again.":
    "Los deze eerst op en probeer het dan opnieuw."
  "Use {names}.":
    "Gebruik {names}."
  # reading/document/additions.py
  "The list `{key}` has no place `{place}`.":
    "De lijst `{key}` heeft geen plaats `{place}`."
  "This `{key}` names no language yet. Give it all of its languages at once.":
    "Deze `{key}` noemt nog geen taal. Geef alle talen tegelijk op."
  "A list that is empty has no place `{place}`.":
    "Een lege lijst heeft geen plaats `{place}`."
  # reading/document/editable.py
  "The file has no {key}.":
    "Het bestand heeft geen {key}."
  "The file already has {key}.":
    "Het bestand heeft al {key}."
  "The file cannot be read. Mend that first.":
    "Het bestand is niet te lezen. Los dat eerst op."
  "The file does not hold lines of `key: value`.":
    "Het bestand bevat geen regels van de vorm `key: value`."
  "Line {line} is written in a way that boardgen cannot change. Change it by hand.":
    "Regel {line} is zo geschreven dat boardgen hem niet kan wijzigen. Wijzig hem met de hand."
  # reading/document/typed_text.py
  "The file no longer has a line {line}.":
    "Het bestand heeft geen regel {line} meer."
  "Line {line} has a mistake. Mend that first.":
    "In regel {line} zit een fout. Los die eerst op."
  # reading/fallout.py
  "With this {key}":
    "Met deze {key}"
  "With the changes in this file":
    "Met de wijzigingen in dit bestand"
  "There is more of this kind ({count}).":
    "Er is nog meer van deze soort ({count})."
  "Drop what does not fit, in this file: {entries}.":
    "Schrap in dit bestand wat niet past: {entries}."
  "Take this change back, or change {names} in this file to fit.":
    "Draai deze wijziging terug, of pas {names} in dit bestand aan."
  "{opening}, a part of {base} no longer fits.":
    "{opening} past een deel van {base} niet meer."
  # reading/files.py
  "a PDF":
    "een pdf"
  "formatted text (RTF)":
    "opgemaakte tekst (RTF)"
  "an office document or a zip archive":
    "een Office-document of een zip-bestand"
  "an office document":
    "een Office-document"
  "a picture":
    "een afbeelding"
  "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.":
    "Sla het op als platte tekst. Kies in Teksteditor eerst Opmaak > Maak platte tekst."
  "Put it beside {name}, or give its path from there.":
    "Zet het bestand naast {name}, of geef het pad vanaf daar."
  "The picture {name} was not found.":
    "De afbeelding {name} is niet gevonden."
  "The font {name} was not found.":
    "Het lettertype {name} is niet gevonden."
  "The theme {name} was not found.":
    "Het thema {name} is niet gevonden."
  "The questions file {name} was not found.":
    "Het vragenbestand {name} is niet gevonden."
  "The wording file {name} was not found.":
    "Het taalbestand {name} is niet gevonden."
  "The drawing {name} was not found.":
    "De tekening {name} is niet gevonden."
  "{typed} is too long to be a file's name.":
    "{typed} is te lang voor een bestandsnaam."
  "Look for an unclosed quote.":
    "Zoek naar een aanhalingsteken dat niet gesloten is."
  "{typed} is not a file on this computer, and boardgen fetches nothing.":
    "{typed} is geen bestand op deze computer, en boardgen downloadt niets."
  "Save a copy beside the game file, and give that copy's name.":
    "Bewaar een kopie naast het spelbestand en geef de naam daarvan op."
  "This file is over {most} MB, the most that boardgen reads.":
    "Dit bestand is groter dan {most} MB; meer leest boardgen niet."
  "Check that it is the right file, or make it smaller.":
    "Controleer of het het goede bestand is, of maak het kleiner."
  "Permission denied":
    "geen toegang"
  "No such file or directory":
    "bestand of map bestaat niet"
  "Is a directory":
    "het is een map"
  "Not a directory":
    "een deel van het pad is geen map"
  "Read-only file system":
    "de schijf is alleen-lezen"
  "File name too long":
    "de naam is te lang"
  "Input/output error":
    "de schijf meldt een fout"
  "No space left on device":
    "geen ruimte meer op de schijf"
  "This file cannot be opened: {reason}.":
    "Dit bestand kan niet worden geopend: {reason}."
  "Close it in other programs, and check that you may read it.":
    "Sluit het in andere programma’s en controleer of je het mag lezen."
  "This file is {what}, not plain text.":
    "Dit bestand is {what}, geen platte tekst."
  "This file does not hold text.":
    "Dit bestand bevat geen tekst."
  "Check that it is the right file.":
    "Controleer of het het goede bestand is."
  # reading/font_names.py
  "Give the name of an installed font, or copy a .ttf or .otf file beside the game and give its name.":
    "Noem een geïnstalleerd lettertype, of zet een .ttf- of .otf-bestand naast het spel en geef de naam daarvan op."
  "This computer has no font called {name}.":
    "Deze computer heeft geen lettertype dat {name} heet."
  # reading/keys/dice_keys.py
  "Write `2d6`, `4d[0, 1]`, or each face with how many there are of it.":
    "Schrijf `2d6`, `4d[0, 1]`, of elke kant met hoe vaak die voorkomt."
  "`{key}` has no keys of its own.":
    "`{key}` heeft geen eigen sleutels."
  # reading/keys/effect_keys.py
  "Write a square's number, or {names}.":
    "Schrijf het nummer van een vakje, of {names}."
  "`{key}` cannot be {text}.":
    "`{key}` kan niet {text} zijn."
  "A meeting can only send a piece backwards.":
    "Een ontmoeting kan een pion alleen terugsturen."
  "Write `{key}: -{steps}`.":
    "Schrijf `{key}: -{steps}`."
  "Put it beside the effects that may be turned down: `{{pay: 1, move: 3, optional: true}}`.":
    "Zet het naast de effecten die je mag weigeren: `{{pay: 1, move: 3, optional: true}}`."
  "`optional` has no effects beside it to offer.":
    "Naast `optional` staan geen effecten om aan te bieden."
  "in a trap":
    "in een val"
  "in `may_bet`":
    "in `may_bet`"
  "in `if_alone`":
    "in `if_alone`"
  "after an answer":
    "na een antwoord"
  "in `ask`":
    "in `ask`"
  "among these effects":
    "bij deze effecten"
  "`in_a_row` can have only one entry, since it ends the turn.":
    "`in_a_row` kan maar één item hebben, want het beëindigt de beurt."
  "Keep one; set others to `none`.":
    "Houd er één en zet de andere op `none`."
  "in `throws`":
    "in `throws`"
  "in a meeting":
    "in een ontmoeting"
  # reading/keys/game_keys.py
  "{text} cannot be a counter's name.":
    "{text} kan niet de naam van een fiche zijn."
  "Put the name first: `token: 5`.":
    "Zet de naam vooraan: `token: 5`."
  "This file needs a newer boardgen: it is in format {text}, and this version reads format 1.":
    "Dit bestand heeft een nieuwere boardgen nodig: het heeft formaat {text}, en deze versie leest formaat 1."
  "Install the latest boardgen.":
    "Installeer de nieuwste boardgen."
  "Write `format: 1`, or leave the line out.":
    "Schrijf `format: 1`, of laat de regel weg."
  "{text} cannot have a head start.":
    "{text} kan geen voorsprong krijgen."
  "Write `youngest`, or a seat's number: `{{2: 1, 3: 2}}`.":
    "Schrijf `youngest`, of het nummer van een plaats: `{{2: 1, 3: 2}}`."
  "Write `win: 10 token`, `win: 3 laps` or `win: together`. Without `win`, the first on the last square wins.":
    "Schrijf `win: 10 token`, `win: 3 laps` of `win: together`. Zonder `win` wint wie het eerst op het laatste vakje staat."
  "Name a key such as `chain` or `squares.31`.":
    "Noem een sleutel zoals `chain` of `squares.31`."
  "A ruling cannot be about {text}, which is not a key.":
    "Een regelafspraak kan niet over {text} gaan, want dat is geen sleutel."
  "The deck {name} has no cards.":
    "De stapel {name} heeft geen kaarten."
  "Add some: `cards: [{example}]`.":
    "Voeg er een paar toe: `cards: [{example}]`."
  "The deck {name} has over {most} cards.":
    "De stapel {name} heeft meer dan {most} kaarten."
  "Use fewer cards or copies.":
    "Gebruik minder kaarten of exemplaren."
  "in a counter":
    "bij een fiche"
  "What one of them is called.":
    "Hoe één ervan heet."
  "in a deck":
    "in een stapel"
  "in a ruling":
    "in een regelafspraak"
  "in `rival`":
    "in `rival`"
  "in `seconds`":
    "in `seconds`"
  "at the top level":
    "op het hoogste niveau"
  # reading/keys/handout_keys.py
  "Write `small`, `medium`, `large` or `huge`, or a width and a height such as `63x88mm`, each from {least} to {most} mm.":
    "Schrijf `small`, `medium`, `large` of `huge`, of een breedte en hoogte zoals `63x88mm`, elk van {least} tot {most} mm."
  "Give some squares `ask: true` to print the questions as cards.":
    "Geef een paar vakjes `ask: true` om de vragen als kaarten af te drukken."
  "no question has an answer":
    "geen enkele vraag heeft een antwoord"
  "Add the answers, or remove this line.":
    "Voeg de antwoorden toe, of haal deze regel weg."
  "the questions are in the squares, so their answers are in the key":
    "de vragen staan in de vakjes, dus de antwoorden staan op het antwoordblad"
  "no questions are printed in the squares":
    "er worden geen vragen in de vakjes afgedrukt"
  "Remove this line.":
    "Haal deze regel weg."
  "this game has no question cards or chance cards":
    "dit spel heeft geen vraagkaarten of kanskaarten"
  # reading/keys/layout_keys.py
  "For a line of your own, write `layout: {{path: \"M 0 0 ...\"}}`, or name an .svg file.":
    "Schrijf `layout: {{path: \"M 0 0 ...\"}}` voor een eigen lijn, of noem een .svg-bestand."
  "`layout` cannot be {text}.":
    "`layout` kan niet {text} zijn."
  "A track can follow at most {most} digits or letters.":
    "Een baan kan hoogstens {most} cijfers of letters volgen."
  "The letters are A to Z. Did you mean `{plain}`?":
    "De letters zijn A tot en met Z. Bedoelde je `{plain}`?"
  "Use {names}, or up to {most} digits or capitals from A to Z: `6`, `40`, `MIA`.":
    "Gebruik {names}, of hoogstens {most} cijfers of hoofdletters van A tot Z: `6`, `40`, `MIA`."
  "To lead the track over a picture, make it the `background` and write `layout: {{points: [...]}}`.":
    "Maak van een afbeelding de `background` en schrijf `layout: {{points: [...]}}` om de baan eroverheen te leiden."
  "A track can follow the line in an .svg file, and {typed} is none.":
    "Een baan kan de lijn in een .svg-bestand volgen, en {typed} is dat niet."
  "Write two numbers with a space between them: per cent from the left, then from the top, as in `10 80`.":
    "Schrijf twee getallen met een spatie ertussen: procenten van links, dan van boven, zoals in `10 80`."
  "{text} is not a point.":
    "{text} is geen punt."
  "Both numbers are in per cent, from 0 to 100: `0 0` is the top left, and `100 100` the bottom right.":
    "Beide getallen zijn procenten, van 0 tot 100: `0 0` is linksboven en `100 100` rechtsonder."
  "The point {text} is off the board.":
    "Het punt {text} ligt buiten het bord."
  "`{key}` has {count:,} entries, and the most is {most}.":
    "`{key}` heeft {count:,} items, en het maximum is {most}."
  "Leave some out: the track curves smoothly through the rest.":
    "Laat er een paar weg: de baan buigt vloeiend door de rest."
  "A track needs at least two different points: its start and its finish.":
    "Een baan heeft minstens twee verschillende punten nodig: de start en de finish."
  "Write it like this: `{key}: {example}`.":
    "Schrijf het zo: `{key}: {example}`."
  "in `layout`":
    "in `layout`"
  "`{key}` cannot be a list.":
    "`{key}` kan geen lijst zijn."
  "For points, write `{key}: {example}`.":
    "Schrijf `{key}: {example}` voor punten."
  "Remove one of them.":
    "Haal er een weg."
  "`{key}` needs either `path` or `points`.":
    "`{key}` heeft óf `path` óf `points` nodig."
  "Use {names}, or a point in per cent, such as `80 20`.":
    "Gebruik {names}, of een punt in procenten, zoals `80 20`."
  # reading/keys/pawn_keys.py
  "If it is a player's name, write {entry}.":
    "Is het de naam van een speler, schrijf dan {entry}."
  "in a pawn":
    "bij een pion"
  "No pawn is printed for {names}, since the game is for {most} at most.":
    "Voor {names} wordt geen pion afgedrukt, want het spel is voor hoogstens {most}."
  "Write {line}.":
    "Schrijf {line}."
  "A game can have up to {most} players. Let some of them share a pawn.":
    "Een spel kan hoogstens {most} spelers hebben. Laat een paar een pion delen."
  # reading/keys/picture_keys.py
  "Say how far from the left and from the top, as in `focus: 30% 40%`, or use words: `focus: top left`.":
    "Geef aan hoe ver van links en van boven, zoals in `focus: 30% 40%`, of gebruik woorden: `focus: top left`."
  "{spot} lies outside the picture.":
    "{spot} ligt buiten de afbeelding."
  "Use two numbers from 0% to 100%.":
    "Gebruik twee getallen van 0% tot 100%."
  "`focus` is counted in per cent.":
    "`focus` geef je op in procenten."
  "`{key}` cannot be {value}.":
    "`{key}` kan niet {value} zijn."
  "Use a number from 1 to {most}: `zoom: 2` shows things twice as large, and `crop: false` shows them all.":
    "Gebruik een getal van 1 tot {most}: `zoom: 2` toont alles twee keer zo groot, en `crop: false` toont de hele afbeelding."
  "{icon} is an icon, and `{key}` works only on a picture file.":
    "{icon} is een pictogram, en `{key}` werkt alleen bij een afbeeldingsbestand."
  "Give the icon alone: {line}.":
    "Geef alleen het pictogram op: {line}."
  "beside a picture's `file`, as in `icon: {{file: mia.jpg, focus: top}}`":
    "naast de `file` van een afbeelding (zoals in `icon: {{file: mia.jpg, focus: top}}`)"
  "For a colour, write {line}.":
    "Schrijf {line} voor een kleur."
  "`background` takes a picture file, such as `beach.jpg`.":
    "`background` verwacht een afbeeldingsbestand, zoals `beach.jpg`."
  # reading/keys/question_keys.py
  "`encoding` changes nothing, since this file names no questions file.":
    "`encoding` verandert niets, want dit bestand noemt geen vragenbestand."
  "Put it in the same file as `questions: my-questions.csv`.":
    "Zet het in hetzelfde bestand als `questions: my-questions.csv`."
  "`question` is missing here.":
    "Hier ontbreekt `question`."
  "Add it, like this: `question: \"Some words\"`, or give a `picture`.":
    "Voeg het zo toe: `question: \"Some words\"`, of geef een `picture` op."
  "This question has only one choice.":
    "Deze vraag heeft maar één keuze."
  "List them all: `choices: [Whale, Trout, Otter]`.":
    "Noem ze allemaal: `choices: [Whale, Trout, Otter]`."
  "The answer {answer} is none of the choices.":
    "Het antwoord {answer} is geen van de keuzes."
  "Give the right choice's text, its letter, or its number from 1.":
    "Geef de tekst van de goede keuze, de letter, of het nummer vanaf 1."
  "in a question":
    "in een vraag"
  # reading/keys/route_keys.py
  "A side path cannot be called {text}: that word is in use.":
    "Een zijpad kan niet {text} heten: dat woord is al in gebruik."
  "Choose another name.":
    "Kies een andere naam."
  "Use a word or two without digits, such as `forest`. What is printed can differ: `name: {text}`.":
    "Gebruik een of twee woorden zonder cijfers, zoals `forest`. Wat wordt afgedrukt, mag anders zijn: `name: {text}`."
  "{text} cannot be the key of a side path.":
    "{text} kan niet de sleutel van een zijpad zijn."
  "in a side path":
    "in een zijpad"
  "in `shared`":
    "in `shared`"
  # reading/keys/square_keys.py
  "A number alone, {text}, could be a move or something to print.":
    "Een los getal, {text}, kan een zet zijn of iets om af te drukken."
  "Write `{key}: {{{act}}}` to move the piece, or `{key}: {{text: {text}}}` to print it.":
    "Schrijf `{key}: {{{act}}}` om de pion te verplaatsen, of `{key}: {{text: {text}}}` om het af te drukken."
  "in a square":
    "in een vakje"
  "in `passing`":
    "in `passing`"
  "on a card":
    "op een kaart"
  # reading/keys/track_keys.py
  "{text} cannot be a name.":
    "{text} kan geen naam zijn."
  "Use a word or a few words.":
    "Gebruik één woord of een paar woorden."
  "A track cannot be called {text}.":
    "Een baan kan niet {text} heten."
  "Choose another name, such as `blue`.":
    "Kies een andere naam, zoals `blue`."
  "in `meet`":
    "in `meet`"
  "in `bets`":
    "in `bets`"
  "in a track":
    "in een baan"
  "in a crossing":
    "in een kruising"
  # reading/keys/wording_keys.py
  "boardgen has no wording in the language {text}.":
    "boardgen heeft geen teksten in de taal {text}."
  "boardgen knows no words in the language {text}.":
    "boardgen kent geen woorden in de taal {text}."
  "Use one of {names}.":
    "Kies uit {names}."
  # reading/languages/phrase_checks.py
  "`{key}` is over {most:,} characters long.":
    "`{key}` is langer dan {most:,} tekens."
  "Shorten it.":
    "Maak de tekst korter."
  "Give one mark, in quotes: `\",\"`.":
    "Geef één teken op, tussen aanhalingstekens: `\",\"`."
  "Give the colour's name, a comma, and its form beside “square”: `red, red`.":
    "Geef de naam van de kleur, een komma, en de vorm naast ‘vakje’: `red, red`."
  "The phrase `{key}` leaves out {names}.":
    "De zin `{key}` laat {names} weg."
  "The rule sheet may then disagree with the game. In English it is {text}.":
    "De spelregels kunnen dan afwijken van het spel. In het Engels is het {text}."
  "The phrase `{key}` cannot be used.":
    "De zin `{key}` is niet te gebruiken."
  "Leave the names between braces in English. It is given {names}.":
    "Laat de namen tussen accolades in het Engels. De zin krijgt {names}."
  "The phrase `{key}` is given no {text}.":
    "De zin `{key}` krijgt geen {text}."
  "Leave the key inside `say` as it is in English.":
    "Laat de sleutel in `say` zoals hij in het Engels is."
  "The phrase `{key}` says {text}, and there is no such phrase.":
    "De zin `{key}` gebruikt {text}, en die zin bestaat niet."
  "Write `|` after the key, and below it a short line for each word, such as `throw => spin`.":
    "Schrijf `|` achter de sleutel, en daaronder per woord een korte regel, zoals `throw => spin`."
  "{text} does not swap one word for another.":
    "{text} vervangt geen woord door een ander."
  "{text} has braces or quotes in it.":
    "{text} bevat accolades of aanhalingstekens."
  "Swap plain words, or a whole phrase by its key.":
    "Vervang gewone woorden, of een hele zin via zijn sleutel."
  # reading/languages/phrase_code.py
  "A phrase may use its values, `if`, `for`, `set` and the helpers that docs/languages.md lists.":
    "Een zin mag zijn waarden, `if`, `for`, `set` en de hulpfuncties uit docs/languages.md gebruiken."
  "Make it simpler, and see that no phrase says itself.":
    "Maak hem eenvoudiger, en zorg dat geen zin zichzelf gebruikt."
  "This phrase does too much.":
    "Deze zin doet te veel."
  "This phrase is over {longest_phrase:,} characters long.":
    "Deze zin is langer dan {longest_phrase:,} tekens."
  "Close each `{{{{` with `}}}}` and each `{{% if %}}` with `{{% endif %}}`, and put words in \"quotes\".":
    "Sluit elke `{{{{` met `}}}}` en elke `{{% if %}}` met `{{% endif %}}`, en zet woorden tussen \"aanhalingstekens\"."
  "This phrase cannot be read: {reason}.":
    "Deze zin is niet te lezen: {reason}."
  "This phrase has too many brackets.":
    "Deze zin heeft te veel haakjes."
  "Compare it with the English one: a value is not of the kind that this takes it for.":
    "Vergelijk hem met de Engelse: een waarde is niet van de soort die hij verwacht."
  "This phrase cannot be filled in ({reason}).":
    "Deze zin kan niet worden ingevuld ({reason})."
  "This phrase has too many parts inside each other.":
    "Deze zin heeft te veel delen in elkaar."
  "A phrase cannot use {text}.":
    "Een zin kan {text} niet gebruiken."
  "A phrase cannot use Jinja's {text} like this.":
    "Een zin kan {text} van Jinja niet zo gebruiken."
  "A phrase's `for` can have no `if` or `else` of its own.":
    "Een `for` in een zin kan geen eigen `if` of `else` hebben."
  "Put an `{{% if %}}` inside it.":
    "Zet er een `{{% if %}}` in."
  "There is no helper called {text}.":
    "Er is geen hulpfunctie die {text} heet."
  "A phrase can call nothing but `say(\"area.key\")`.":
    "Een zin kan alleen `say(\"area.key\")` aanroepen."
  "This phrase makes too large a number or list.":
    "Deze zin maakt een te groot getal of een te lange lijst."
  "This phrase is given no {text}.":
    "Deze zin krijgt geen {text}."
  "Compare it with the English one.":
    "Vergelijk hem met de Engelse."
  "In a phrase, `{sign}` is only for numbers.":
    "In een zin is `{sign}` alleen voor getallen."
  "Join words with `~`.":
    "Verbind woorden met `~`."
  # reading/languages/plural_rule.py
  "Write a line for each form, such as `one: i = 1 and v = 0`, as in CLDR's chart of plural rules.":
    "Schrijf per vorm een regel, zoals `one: i = 1 and v = 0`, zoals in de CLDR-tabel met meervoudsregels."
  "{text} is none of the forms {names}.":
    "{text} is geen van de vormen {names}."
  "{text} is no plural rule.":
    "{text} is geen meervoudsregel."
  # reading/languages/translating.py
  "Use {names}. Your own texts can be in any language, and `boardgen translate` writes out the rest for you to translate.":
    "Gebruik {names}. Je eigen teksten mogen in elke taal zijn, en `boardgen translate` schrijft de rest uit om te vertalen."
  "The game has no text {names}, so that is not translated.":
    "Het spel heeft geen tekst {names}, dus dat wordt niet vertaald."
  "Write the original exactly as the game has it, or remove the line.":
    "Schrijf het origineel precies zoals het in het spel staat, of haal de regel weg."
  "There is no translation yet of {names}.":
    "Er is nog geen vertaling van {names}."
  "Write it after the colon, or remove the line. Until then the text is printed as it is.":
    "Schrijf die achter de dubbele punt, of haal de regel weg. Tot dan wordt de tekst ongewijzigd afgedrukt."
  "{count} {count:phrase is|phrases are} missing or still in English: {keys}.":
    "{count} {count:zin ontbreekt of is|zinnen ontbreken of zijn} nog in het Engels: {keys}."
  "Until they are translated, English is printed. `boardgen translate` writes your file anew with all keys.":
    "Tot ze vertaald zijn, wordt er Engels afgedrukt. `boardgen translate` schrijft je bestand opnieuw met alle sleutels."
  "{key} (line {line})":
    "{key} (regel {line})"
  # reading/languages/wording_file.py
  "`boardgen translate GAME --language CODE` writes one to fill in.":
    "`boardgen translate GAME --language CODE` schrijft er een om in te vullen."
  "This file holds no wording.":
    "Dit bestand bevat geen zinnen."
  "This file does not say which language it is in.":
    "Dit bestand zegt niet in welke taal het is."
  "Add a line such as `language: sv`.":
    "Voeg een regel toe zoals `language: sv`."
  "It belongs under {names}: check the spaces in front of it.":
    "Het hoort onder {names}: controleer de spaties ervoor."
  "A text of the game goes under `texts`, and `boardgen translate` writes out all phrases.":
    "Een tekst van het spel hoort onder `texts`, en `boardgen translate` schrijft alle zinnen uit."
  "There is no phrase {text}, so this is not used.":
    "Er is geen zin {text}, dus dit wordt niet gebruikt."
  "{text} is not printed, because `#` begins a comment.":
    "{text} wordt niet afgedrukt, omdat met `#` een opmerking begint."
  "If it is part of the text, put the text in quotes.":
    "Hoort het bij de tekst, zet de tekst dan tussen aanhalingstekens."
  "{text} is no language's code.":
    "{text} is geen taalcode."
  "Give its two or three letters, such as `sv` for Swedish.":
    "Geef de twee of drie letters op, zoals `sv` voor Zweeds."
  "This should be one text, and not a list or further keys.":
    "Hier hoort één tekst, geen lijst of verdere sleutels."
  "Put the text in quotes.":
    "Zet de tekst tussen aanhalingstekens."
  "`{key}` is a heading, with its entries on the lines below.":
    "`{key}` is een kop, met de items op de regels eronder."
  "Indent each `key: words` under it.":
    "Laat elke `key: words` eronder inspringen."
  # reading/load.py
  "A game needs at least a line such as `length: 40` or `extends: goose`. `boardgen new FILE` writes a starter.":
    "Een spel heeft minstens een regel nodig zoals `length: 40` of `extends: goose`. `boardgen new FILE` schrijft een begin."
  "Give the path of a game file, or one of the shipped games: {names}.":
    "Geef het pad van een spelbestand op, of een van de meegeleverde spellen: {names}."
  "{name} is a folder, not a game file.":
    "{name} is een map, geen spelbestand."
  "{name} is neither a file nor a shipped game.":
    "{name} is geen bestand en ook geen meegeleverd spel."
  "There is no game {typed} to extend.":
    "Er is geen spel {typed} om op voort te bouwen."
  " extends ":
    " bouwt voort op "
  "`extends` goes round in a circle: {circle}.":
    "`extends` draait in een kringetje: {circle}."
  "Extend another game, or remove this line.":
    "Bouw voort op een ander spel, of haal deze regel weg."
  "`extends` goes over {most} files deep.":
    "`extends` loopt over meer dan {most} bestanden."
  "Join some of these files into one.":
    "Voeg een paar van deze bestanden samen."
  "plain words":
    "losse tekst"
  "a list":
    "een lijst"
  "This file holds {what}, not lines of `key: value`.":
    "Dit bestand bevat {what}, geen regels van de vorm `key: value`."
  "This file is empty.":
    "Dit bestand is leeg."
  # reading/questions/account.py
  "the picture {name}":
    "de afbeelding {name}"
  "Read {count:,} {count:question|questions} from {file} as {how}.":
    "{count:,} {count:vraag|vragen} gelezen uit {file}: {how}."
  "The first is {asked}. This is a speaking game.":
    "De eerste is {asked}. Dit is een spreekspel."
  "The first is {asked}, with the answer {answer}.":
    "De eerste is {asked}, met het antwoord {answer}."
  "The first is {asked}, with no answer.":
    "De eerste is {asked}, zonder antwoord."
  # reading/questions/columns.py
  "There is no header, so columns {first} to {last} are taken for choices, and column {right} for the right one.":
    "Er is geen kopregel, dus de kolommen {first} tot en met {last} gelden als keuzes, en kolom {right} als de goede."
  "To be sure, add a header row such as `question`, `A`, `B`, `C`, `answer`.":
    "Voeg voor de zekerheid een kopregel toe, zoals `question`, `A`, `B`, `C`, `answer`."
  "No column is headed `{role}`, so {column} is taken for it.":
    "Geen kolom heet `{role}`, dus daarvoor wordt {column} genomen."
  "Head the right column `{role}`. If row {row} is no header, put one above it.":
    "Zet `{role}` boven de goede kolom. Als rij {row} geen kopregel is, zet er dan een boven."
  "This file has no column of questions.":
    "Dit bestand heeft geen kolom met vragen."
  "Add one, headed `question`.":
    "Voeg er een toe met de kop `question`."
  "The headings that are read are `question`, `answer`, `picture`, `topic`, `level`, and for choices `A`, `B`… or `wrong 1`, `wrong 2`…":
    "De koppen die worden gelezen zijn `question`, `answer`, `picture`, `topic`, `level`, en voor keuzes `A`, `B`… of `wrong 1`, `wrong 2`…"
  "Not printed: {names}.":
    "Niet afgedrukt: {names}."
  "the column {heading}":
    "de kolom {heading}"
  "column {number}":
    "kolom {number}"
  # reading/questions/from_file.py
  "boardgen cannot read questions from {typed}.":
    "boardgen kan geen vragen lezen uit {typed}."
  "Save it as .xlsx, .csv, .docx or .txt, and name that file here.":
    "Sla het op als .xlsx, .csv, .docx of .txt en noem dat bestand hier."
  "Write one question in each row, with its answer in the next column.":
    "Zet op elke rij één vraag, met het antwoord in de volgende kolom."
  "This file has no questions in it.":
    "In dit bestand staan geen vragen."
  "with `\\n` as a line break":
    "met `\\n` als regeleinde"
  "in the encoding {page}":
    "in de codering {page}"
  # reading/questions/from_rows.py
  "with choices, and the right one by its text":
    "met keuzes, de goede als tekst"
  "with choices, and the right one by its letter":
    "met keuzes, de goede als letter"
  "with choices, and the right one by its number":
    "met keuzes, de goede als nummer"
  "with choices, and the right one by its number from 0":
    "met keuzes, de goede als nummer vanaf 0"
  "text":
    "tekst"
  "letter":
    "letter"
  "number":
    "nummer"
  "with a header in row {row}":
    "met een kopregel in rij {row}"
  "without its numbers or bullets":
    "zonder nummers of opsommingstekens"
  "Row {row} has more cells than the others: {extra} is left over.":
    "Rij {row} heeft meer cellen dan de andere: {extra} blijft over."
  "If a comma or a semicolon is part of a text, put that text in double quotes.":
    "Hoort een komma of puntkomma bij een tekst, zet die tekst dan tussen dubbele aanhalingstekens."
  "Add one for the answer key, or delete the row if it is no question.":
    "Voeg er een toe voor het antwoordblad, of verwijder de rij als het geen vraag is."
  "Row {row}, {words}, has no answer.":
    "Rij {row}, {words}, heeft geen antwoord."
  "This file holds the responses to a form, with a row for each pupil, and not its questions.":
    "Dit bestand bevat de reacties op een formulier, met een rij per leerling, en niet de vragen."
  "Make a sheet with one question in each row, and its answer beside it.":
    "Maak een blad met op elke rij één vraag en het antwoord ernaast."
  "Row {row}, {words}, is taken for a title and not for a question.":
    "Rij {row}, {words}, geldt als titel en niet als vraag."
  "If it is a question, put it below a header row: `question`, `answer`.":
    "Is het een vraag, zet die dan onder een kopregel: `question`, `answer`."
  "Row {row}, {words}, is taken for a question and not for a header.":
    "Rij {row}, {words}, geldt als vraag en niet als kopregel."
  "If it is a header, delete it. If not, put it below a header row: `question`, `answer`.":
    "Is het een kopregel, verwijder die dan. Zo niet, zet de rij dan onder een kopregel: `question`, `answer`."
  "Row {row} has {lone}, but no question.":
    "In rij {row} staat {lone}, maar geen vraag."
  "Write the question, or delete the row.":
    "Schrijf de vraag erbij, of verwijder de rij."
  "Row {row}, {words}, has no question.":
    "Rij {row}, {words}, heeft geen vraag."
  "Write one, or delete the row.":
    "Schrijf er een bij, of verwijder de rij."
  "Row {row} has {count} choices, and the most is {most}.":
    "Rij {row} heeft {count} keuzes, en het maximum is {most}."
  "Leave some out.":
    "Laat er een paar weg."
  "with choices":
    "met keuzes"
  "Some answers are `0`, so the choices are counted from 0.":
    "Sommige antwoorden zijn `0`, dus de keuzes worden vanaf 0 geteld."
  "To be sure, give each answer as a letter or as its text.":
    "Geef voor de zekerheid elk antwoord als letter of als tekst."
  "The answer {answer} is taken for a choice's {way}, not for its {other}.":
    "Het antwoord {answer} geldt als {way} van een keuze, niet als {other}."
  "To give choices by number, head the column `answer number`. Or give their letters.":
    "Zet `answer number` boven de kolom om nummers te geven. Of geef de letters."
  "The answer in row {row}, {answer}, is none of its choices.":
    "Het antwoord in rij {row}, {answer}, is geen van de keuzes."
  "Give the right choice's text, letter or number.":
    "Geef de tekst, de letter of het nummer van de goede keuze."
  # reading/questions/made/made_keys.py
  "Write a range of whole numbers, such as `{key}: {least}-10`.":
    "Schrijf een reeks hele getallen, zoals `{key}: {least}-10`."
  "Use numbers from {least} to {most:,}.":
    "Gebruik getallen van {least} tot en met {most:,}."
  "Write `{key}: 1-{number}`, or `up_to: {number}` to keep the results within that too.":
    "Schrijf `{key}: 1-{number}`, of `up_to: {number}` om ook de uitkomsten daarbinnen te houden."
  "`{key}` needs a range, not just one number.":
    "`{key}` heeft een reeks nodig, niet één getal."
  "Add `sums: plus`, `clock: quarters` or `words: my-words.txt`.":
    "Voeg `sums: plus`, `clock: quarters` of `words: my-words.txt` toe."
  "`questions` does not say what kind of questions to make.":
    "`questions` zegt niet wat voor vragen er gemaakt moeten worden."
  "It is for {names}.":
    "Het is bedoeld voor {names}."
  "`{key}` changes none of these questions.":
    "`{key}` verandert geen van deze vragen."
  "These are over {most:,} questions.":
    "Dit zijn meer dan {most:,} vragen."
  "Make `count` smaller.":
    "Maak `count` kleiner."
  "No `{kind}` sum can be made from these numbers.":
    "Met deze getallen is geen som van de soort `{kind}` te maken."
  "Raise `up_to`, or allow other numbers.":
    "Verhoog `up_to`, of sta andere getallen toe."
  "under `questions`":
    "onder `questions`"
  # reading/questions/made/word_pictures.py
  "English":
    "Engels"
  "German":
    "Duits"
  "French":
    "Frans"
  "Spanish":
    "Spaans"
  "Italian":
    "Italiaans"
  "Dutch":
    "Nederlands"
  "Among {language} words, boardgen has no sure picture for {names}, so only the word is printed.":
    "In het {language} heeft boardgen geen zeker plaatje voor {names}, dus alleen het woord wordt afgedrukt."
  "Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`.":
    "Geef het zelf een `picture`: een emoji, een bestand, of een naam uit `boardgen icons WORD`."
  "with pictures for {language} words":
    "met plaatjes voor woorden in het {language}"
  "boardgen took these words for {language}, but is not sure, so check their pictures.":
    "boardgen denkt dat deze woorden {language} zijn, maar weet het niet zeker. Controleer dus de plaatjes."
  "Name their language beside `words`, such as `language: {code}`.":
    "Noem hun taal naast `words`, zoals `language: {code}`."
  # reading/questions/markup.py
  "To print a picture, give its file's name in a column headed `picture`.":
    "Zet de bestandsnaam in een kolom met de kop `picture` om een afbeelding af te drukken."
  "{name} is not printed.":
    "{name} wordt niet afgedrukt."
  # reading/questions/office/any_document.py
  "Open it, and save it as .xlsx, .docx or .csv, with no password.":
    "Open het en sla het zonder wachtwoord op als .xlsx, .docx of .csv."
  "This file cannot be read as a Word document.":
    "Dit bestand is niet te lezen als Word-document."
  "This file cannot be read as an ods workbook.":
    "Dit bestand is niet te lezen als ods-werkmap."
  "This file cannot be read as an xls workbook.":
    "Dit bestand is niet te lezen als xls-werkmap."
  "This file cannot be read as an xlsx workbook.":
    "Dit bestand is niet te lezen als xlsx-werkmap."
  "Save each as a file, and give its name in a column headed `picture`.":
    "Sla ze elk op als bestand en zet de naam in een kolom met de kop `picture`."
  "Pictures that are pasted into this file are not printed.":
    "Afbeeldingen die in dit bestand zijn geplakt, worden niet afgedrukt."
  "This file holds things that no spreadsheet needs.":
    "Dit bestand bevat dingen die geen spreadsheet nodig heeft."
  "Unpacked, this file is over {most} MB.":
    "Uitgepakt is dit bestand groter dan {most} MB."
  "Copy the questions alone into a new file, or save them as .csv.":
    "Kopieer alleen de vragen naar een nieuw bestand, of sla ze op als .csv."
  "This workbook has over {most} sheets.":
    "Deze werkmap heeft meer dan {most} bladen."
  "Copy the questions into a new one.":
    "Kopieer de vragen naar een nieuwe."
  "Only the sheet {title} is read, not {names}.":
    "Alleen het blad {title} wordt gelezen, niet {names}."
  "Put all the questions on one sheet.":
    "Zet alle vragen op één blad."
  "the sheet {title}":
    "het blad {title}"
  # reading/questions/office/cell_values.py
  "Cell {name}":
    "Cel {name}"
  "{name} has the number format {number_format}, which boardgen cannot follow. It is printed as {text}.":
    "{name} heeft de getalnotatie {number_format}, die boardgen niet kan volgen. Er wordt {text} afgedrukt."
  "Format the cell as Text, and type what it should show.":
    "Geef de cel de notatie Tekst en typ wat er moet staan."
  "If you typed something else, such as the fraction 1/2, format the column as Text and type it again.":
    "Heb je iets anders getypt, zoals de breuk 1/2, geef de kolom dan de notatie Tekst en typ het opnieuw."
  "{name} holds a date or a time, and is printed as {text}.":
    "{name} bevat een datum of een tijd; er wordt {text} afgedrukt."
  "{name} shows the error {text}.":
    "{name} toont de fout {text}."
  "Mend its formula, or type the value.":
    "Verbeter de formule, of typ de waarde."
  # reading/questions/office/open_document.py
  "This sheet holds too much text.":
    "Dit blad bevat te veel tekst."
  "Copy the questions alone into a new one.":
    "Kopieer alleen de vragen naar een nieuw bestand."
  # reading/questions/office/word_document.py
  "Equations from Word's equation editor lose their layout, so a fraction or a power may read wrongly.":
    "Vergelijkingen uit de vergelijkingseditor van Word verliezen hun opmaak, dus een breuk of macht kan verkeerd overkomen."
  "Type them as ordinary text, such as 3/4 or x².":
    "Typ ze als gewone tekst, zoals 3/4 of x²."
  "Text boxes are not read.":
    "Tekstvakken worden niet gelezen."
  "Move any questions out of them.":
    "Haal vragen die erin staan eruit."
  "Only the tables are read, and not the text around them, such as {text}.":
    "Alleen de tabellen worden gelezen, niet de tekst eromheen, zoals {text}."
  "Put all the questions in one table.":
    "Zet alle vragen in één tabel."
  "a table in Word":
    "een tabel in Word"
  "The paragraphs are read, and not the table that begins {text}.":
    "De alinea’s worden gelezen, niet de tabel die begint met {text}."
  "Put all the questions in one table, or all in one list.":
    "Zet alle vragen in één tabel, of allemaal in één lijst."
  # reading/questions/office/workbook.py
  "Open the workbook in a spreadsheet program and save it again, or type the value.":
    "Open de werkmap in een spreadsheetprogramma en sla die opnieuw op, of typ de waarde."
  "{name} is a formula with no saved result, so it is printed as {text}.":
    "{name} is een formule zonder opgeslagen uitkomst, dus er wordt {text} afgedrukt."
  # reading/questions/plain/anki.py
  "notes from Anki":
    "notities uit Anki"
  # reading/questions/plain/any_text.py
  "Keep one question in each row, and delete the columns that are not needed.":
    "Houd één vraag per rij en verwijder de kolommen die niet nodig zijn."
  "This row is too long to be a question.":
    "Deze rij is te lang voor een vraag."
  "with its HTML made into text":
    "met de HTML omgezet in tekst"
  # reading/questions/plain/code_pages.py
  "Use a name such as `windows-1252`, `windows-1250` or `mac-roman`.":
    "Gebruik een naam zoals `windows-1252`, `windows-1250` of `mac-roman`."
  "{text} is not an encoding that boardgen knows.":
    "{text} is geen codering die boardgen kent."
  "This file is not in Unicode. It is taken to be {encoding}, which gives {word}.":
    "Dit bestand is niet in Unicode. Het wordt gelezen als {encoding}, en dat geeft {word}."
  "If that is right, add `encoding: {encoding}` to the game. If not, name another, or save it as CSV UTF-8.":
    "Klopt dat, voeg dan `encoding: {encoding}` toe aan het spel. Zo niet, noem dan een andere of sla het op als CSV UTF-8."
  # reading/questions/plain/delimited.py
  "tabs":
    "tabs"
  "semicolons":
    "puntkomma’s"
  "commas":
    "komma’s"
  "bars":
    "verticale strepen"
  "To keep the lines whole, put the line `question` above them.":
    "Zet de regel `question` erboven om de regels heel te houden."
  "text split at {signs}":
    "tekst gescheiden door {signs}"
  "one question a line":
    "één vraag per regel"
  "text split at dashes":
    "tekst gescheiden door streepjes"
  "Each line is taken for a whole question, though {text} has a tab in it.":
    "Elke regel geldt als hele vraag, hoewel er in {text} een tab staat."
  "If an answer follows the tab, put each question on one line with its answer.":
    "Volgt er na de tab een antwoord, zet dan elke vraag met het antwoord op één regel."
  "If answers follow them, put the line `question{sign}answer` at the top. If not, `question`.":
    "Volgen er antwoorden op, zet dan de regel `question{sign}answer` bovenaan. Zo niet, dan `question`."
  "Each line is taken for a whole question, {signs} and all.":
    "Elke regel geldt als hele vraag, met {signs} en al."
  "The lines are split in two, so {answer} is the answer to {question}.":
    "De regels worden in tweeën gedeeld, dus {answer} is het antwoord op {question}."
  "Row {row} opens a quote (\") and does not close it.":
    "Rij {row} opent een aanhalingsteken (\") en sluit het niet."
  "Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: \"\".":
    "Sluit het. Zet voor een aanhalingsteken in de tekst zelf de cel tussen aanhalingstekens en schrijf het dubbel: \"\"."
  "Row {row} has over {most} cells.":
    "Rij {row} heeft meer dan {most} cellen."
  "Keep one question in each row.":
    "Houd één vraag per rij."
  # reading/questions/plain/gift.py
  "{text} has no answers in braces, and is not printed.":
    "{text} heeft geen antwoorden tussen accolades en wordt niet afgedrukt."
  "If it is a question, end it with `{{}}`.":
    "Is het een vraag, eindig die dan met `{{}}`."
  "Moodle's GIFT format":
    "het GIFT-formaat van Moodle"
  "This question is too long.":
    "Deze vraag is te lang."
  "Put an empty line between questions.":
    "Laat een lege regel tussen de vragen."
  "This question has more than one `{{`.":
    "Deze vraag heeft meer dan één `{{`."
  "This question opens a `{{` and does not close it.":
    "Deze vraag opent een `{{` en sluit die niet."
  "Put an empty line between questions, and none inside one. In a text, write a brace as `\\{{`.":
    "Laat een lege regel tussen de vragen, en geen binnen een vraag. Schrijf een accolade in een tekst als `\\{{`."
  # reading/questions/plain/lists.py
  "The answer {answer} belongs to no question.":
    "Het antwoord {answer} hoort bij geen enkele vraag."
  "Give it its question's number.":
    "Geef het het nummer van zijn vraag."
  "Moodle's Aiken format":
    "het Aiken-formaat van Moodle"
  "Line {line}, {question}, is taken for a title and not for a question.":
    "Regel {line}, {question}, geldt als titel en niet als vraag."
  "If it is a question, write it like the others.":
    "Is het een vraag, schrijf die dan zoals de andere."
  # reading/questions/rows.py
  "This file has over {most:,} questions, the most that a game can have.":
    "Dit bestand heeft meer dan {most:,} vragen; meer kan een spel niet hebben."
  "Split it into several files, one for each game.":
    "Splits het in meerdere bestanden, één per spel."
  "This file has too many rows.":
    "Dit bestand heeft te veel rijen."
  # reading/slips.py
  "A colon is missing after `{key}`.":
    "Na `{key}` ontbreekt een dubbele punt."
  "A space is missing after the dash.":
    "Na het streepje ontbreekt een spatie."
  "A space is missing after `{key}:`.":
    "Na `{key}:` ontbreekt een spatie."
  # reading/spelling.py
  "This text has over {most:,} characters.":
    "Deze tekst heeft meer dan {most:,} tekens."
  "Shorten it, or look for an unclosed quote.":
    "Maak hem korter, of zoek naar een aanhalingsteken dat niet gesloten is."
  "Write it in digits, from {least:,} to {most:,}, with nothing after it.":
    "Schrijf het in cijfers, van {least:,} tot en met {most:,}, zonder iets erachter."
  "`{key}` needs a whole number, not {text}.":
    "`{key}` heeft een heel getal nodig, niet {text}."
  "Use a number from {least:,} to {most:,}.":
    "Gebruik een getal van {least:,} tot en met {most:,}."
  "`{key}` is either true or false, not {text}.":
    "`{key}` is true (ja) of false (nee), niet {text}."
  "Write `{key}: true` or `{key}: false`.":
    "Schrijf `{key}: true` of `{key}: false`."
  "`{key}` needs a number, not {text}.":
    "`{key}` heeft een getal nodig, niet {text}."
  "Write it in digits. A counter's name may follow.":
    "Schrijf het in cijfers. De naam van een fiche mag erachter."
  "`{key}` cannot be less than nothing.":
    "`{key}` kan niet minder dan niets zijn."
  "{text} is not a number of players.":
    "{text} is geen aantal spelers."
  "Write it in digits: a number, or a range such as `2-6`.":
    "Schrijf het in cijfers: een getal, of een reeks zoals `2-6`."
  "A game is for 1 to {most} players, not {text}.":
    "Een spel is voor 1 tot {most} spelers, niet voor {text}."
  "Try `{key}: 2-6`.":
    "Probeer `{key}: 2-6`."
  "The smaller number of players comes first.":
    "Het kleinste aantal spelers komt eerst."
  "Write `{key}: {most}-{least}`.":
    "Schrijf `{key}: {most}-{least}`."
  "Write how many, `d`, and the number of faces, as in `{example}`. Or list one die's faces: `[1, 1, 2, 3]`.":
    "Schrijf het aantal, `d` en het aantal kanten, zoals in `{example}`. Of noem de kanten van één dobbelsteen: `[1, 1, 2, 3]`."
  "{text} does not say which dice to throw.":
    "{text} zegt niet met welke dobbelstenen je gooit."
  "A game has 1 to {most} dice, so {text} cannot be.":
    "Een spel heeft 1 tot {most} dobbelstenen, dus {text} kan niet."
  "Try `2d6`.":
    "Probeer `2d6`."
  "A die has 1 to {most} faces, so {text} cannot be.":
    "Een dobbelsteen heeft 1 tot {most} kanten, dus {text} kan niet."
  "A die has 1 to {most} faces, not {count}.":
    "Een dobbelsteen heeft 1 tot {most} kanten, niet {count}."
  "List them like `[1, 1, 2, 2, 3, 3]`.":
    "Noem ze zo: `[1, 1, 2, 2, 3, 3]`."
  "In a range, the smaller number comes first.":
    "In een reeks komt het kleinste getal eerst."
  "Write `{high}-{low}`.":
    "Schrijf `{high}-{low}`."
  "{text} is off the board: a game has at most {most:,} squares, counted from 1.":
    "{text} ligt buiten het bord: een spel heeft hoogstens {most:,} vakjes, geteld vanaf 1."
  "Use a number up to the game's `length`.":
    "Gebruik een getal tot en met de `length` van het spel."
  "This names the same squares over and over.":
    "Hier worden steeds dezelfde vakjes genoemd."
  "Name each square once.":
    "Noem elk vakje één keer."
  "{text} is not the number of a square.":
    "{text} is geen nummer van een vakje."
  "Write a number (`7`), a list (`5, 9, 14`) or a range (`10-15`).":
    "Schrijf een getal (`7`), een lijst (`5, 9, 14`) of een reeks (`10-15`)."
  "Write `{one}+{other}` for two dice that show these, or `{one}, {other}` for either total.":
    "Schrijf `{one}+{other}` voor twee dobbelstenen die dit tonen, of `{one}, {other}` voor het ene of het andere totaal."
  "{text} could mean one throw or two.":
    "{text} kan één worp betekenen of twee."
  "This names over {most} throws.":
    "Hier worden meer dan {most} worpen genoemd."
  "Name fewer.":
    "Noem er minder."
  "Write a total (`9`), the faces (`3+6`), `doubles`, or `any 6` for a 6 on any die.":
    "Schrijf een totaal (`9`), de ogen (`3+6`), `doubles` voor dubbel, of `any 6` voor een 6 op een van de dobbelstenen."
  "{word} is not a throw.":
    "{word} is geen worp."
  # reading/syntax/mends.py
  "This line does not line up with the others.":
    "Deze regel springt anders in dan de andere."
  "Keys go in curly braces.":
    "Sleutels horen tussen accolades."
  "A `{bracket}` is missing on this line.":
    "Op deze regel ontbreekt een `{bracket}`."
  "The quotes on this line do not make a pair.":
    "De aanhalingstekens op deze regel vormen geen paar."
  "Check its spelling. If it is a text, write `{head} {text}`.":
    "Controleer de spelling. Is het een tekst, schrijf dan `{head} {text}`."
  "`*{name}` repeats something marked `&{name}`, but nothing above is.":
    "`*{name}` herhaalt iets dat met `&{name}` is gemarkeerd, maar hierboven staat dat nergens."
  "Give it a line of its own. If it is part of the text, write `{line}`.":
    "Zet hem op een eigen regel. Hoort het bij de tekst, schrijf dan `{line}`."
  "`{key}` is a key, but it stands in the middle of a text.":
    "`{key}` is een sleutel, maar staat midden in een tekst."
  "A comma is missing before `{key}`.":
    "Vóór `{key}` ontbreekt een komma."
  "These keys belong in one pair of braces.":
    "Deze sleutels horen tussen één paar accolades."
  "The `{bracket}` on this line closes nothing that was opened.":
    "De `{bracket}` op deze regel sluit niets dat geopend is."
  "Begin it with {count} {count:space|spaces}: `{line}`":
    "Begin hem met {count} {count:spatie|spaties}: `{line}`"
  "Begin it with no space: `{line}`":
    "Begin hem zonder spatie: `{line}`"
  # reading/syntax/nodes.py
  "This list or table has more entries than any game can use.":
    "Deze lijst of tabel heeft meer items dan een spel kan gebruiken."
  "A second game begins here, after `---`.":
    "Hier begint na `---` een tweede spel."
  "Remove the `---` line above this one.":
    "Haal de regel `---` hierboven weg."
  "This is nested over {most} deep.":
    "Dit is meer dan {most} niveaus diep genest."
  "Look for brackets that are left open.":
    "Zoek naar haakjes die open zijn gebleven."
  "With its aliases (`*name`) written out, this file is over 1 MB, the most that boardgen reads.":
    "Met de aliassen (`*name`) uitgeschreven is dit bestand groter dan 1 MB; meer leest boardgen niet."
  "Repeat less. Squares that are alike can share one line: `5, 9, 14: ...`.":
    "Herhaal minder. Gelijke vakjes kunnen één regel delen: `5, 9, 14: ...`."
  # reading/syntax/parse.py
  "This line begins with a tab, so it does not line up with the others.":
    "Deze regel begint met een tab en springt daardoor anders in dan de andere."
  "Write: `{line}`":
    "Schrijf: `{line}`"
  "This line has a YAML tag (`!!...`). A game file is only data, and runs nothing.":
    "Deze regel bevat een YAML-tag (`!!...`). Een spelbestand bevat alleen gegevens en voert niets uit."
  "Remove the tag. If it is part of a text, put the text in quotes.":
    "Haal de tag weg. Hoort die bij een tekst, zet de tekst dan tussen aanhalingstekens."
  "Close the brackets.":
    "Sluit de haakjes."
  "Write `key: value`, lined up with its neighbours. Put a whole text in quotes, and close each bracket.":
    "Schrijf `key: value`, ingesprongen zoals de regels eromheen. Zet een tekst helemaal tussen aanhalingstekens en sluit elk haakje."
  "This line cannot be read.":
    "Deze regel is niet te lezen."
  # reading/values/assets.py
  "Use a name such as `red` or `skyblue`, or six hex digits such as `\"#c00000\"`.":
    "Gebruik een Engelse naam zoals `red` of `skyblue`, of zes hexadecimale cijfers zoals `\"#c00000\"`."
  "{typed} is not a colour.":
    "{typed} is geen kleur."
  "No clock can show {typed}.":
    "Geen enkele klok kan {typed} aanwijzen."
  "Write the hour and the minutes: `clock 3:45`.":
    "Schrijf het uur en de minuten: `clock 3:45`."
  "There is no icon called {typed}.":
    "Er is geen pictogram dat {typed} heet."
  "Use a single emoji, an icon's name such as `star`, or a picture file.":
    "Gebruik één emoji, de naam van een pictogram zoals `star`, of een afbeeldingsbestand."
  "Did you mean {names}?":
    "Bedoelde je {names}?"
  "For a clock face, write the hour and the minutes like this: `clock 3:45`.":
    "Schrijf voor een wijzerplaat het uur en de minuten zo: `clock 3:45`."
  "`boardgen icons WORD` finds icons; an emoji or a picture file works too.":
    "`boardgen icons WORD` zoekt pictogrammen; een emoji of een afbeeldingsbestand kan ook."
  "the name of your own theme file":
    "de naam van je eigen themabestand"
  "There is no theme called {typed}.":
    "Er is geen thema dat {typed} heet."
  # reading/values/kinds.py
  "`{key}` has nothing after it.":
    "Na `{key}` staat niets."
  "`{key}` cannot be just {text}.":
    "`{key}` kan niet alleen {text} zijn."
  "`{key}` cannot be a group of keys.":
    "`{key}` kan geen groep sleutels zijn."
  "Write it in digits: {line}.":
    "Schrijf het in cijfers: {line}."
  "Use a two-letter code, as in `{key}: {{en: Inn, de: Gasthaus}}`, or put the text in quotes.":
    "Gebruik een code van twee letters, zoals in `{key}: {{en: Inn, de: Gasthaus}}`, of zet de tekst tussen aanhalingstekens."
  "{name} is not a language.":
    "{name} is geen taal."
  "If it is part of the text, write {text}.":
    "Hoort het bij de tekst, schrijf dan {text}."
  "{text} is not printed, because YAML takes it for a label.":
    "{text} wordt niet afgedrukt, omdat YAML het voor een label aanziet."
  "{what} {count:is|are} given twice: here and earlier on this line.":
    "{what} {count:staat|staan} er twee keer: hier en eerder op deze regel."
  "{what} {count:is|are} given twice: here and on line {line}.":
    "{what} {count:staat|staan} er twee keer: hier en op regel {line}."
  "Keep one, or join the two into one.":
    "Houd er één, of voeg ze samen."
  "Squares {first} to {last}":
    "De vakjes {first} tot en met {last}"
  "{count:Square|Squares} {numbers}":
    "{count:Vakje|De vakjes} {numbers}"
  "`{key}` has {count:,} entries, and the most is {most:,}.":
    "`{key}` heeft {count:,} items, en het maximum is {most:,}."
  "`{key}` has a list inside its list.":
    "`{key}` heeft een lijst in zijn lijst."
  # reading/values/path_data.py
  "Copy all that stands between the quotes of `d=\"...\"` in the drawing, or name the .svg file itself.":
    "Kopieer alles wat in de tekening tussen de aanhalingstekens van `d=\"...\"` staat, of noem het .svg-bestand zelf."
  "This path has {count:,} characters, and the most is {most:,}.":
    "Dit pad heeft {count:,} tekens, en het maximum is {most:,}."
  "Simplify it in your drawing program: a track cannot follow fine detail.":
    "Vereenvoudig het in je tekenprogramma: een baan kan geen fijne details volgen."
  "A path begins with `M` and its first point, and this one with {data}.":
    "Een pad begint met `M` en zijn eerste punt, en dit pad met {data}."
  "The path has the number {number}, and the most is {most:,}.":
    "Het pad bevat het getal {number}, en het maximum is {most:,}."
  "Draw it smaller: it is scaled to fit the board.":
    "Teken het kleiner: het wordt op maat van het bord gebracht."
  "The path cannot be read from {rest} on.":
    "Het pad is vanaf {rest} niet te lezen."
  "{needed} for each step":
    "{needed} per stap"
  "none":
    "geen"
  "In the path, {step} has {count} {count:number|numbers}, and `{command}` takes {takes}.":
    "In het pad heeft {step} {count} {count:getal|getallen}, en `{command}` neemt er {takes}."
  "The path has a first point, but no line from there.":
    "Het pad heeft een eerste punt, maar geen lijn vanaf daar."
  "Add one, as in `M 0 0 L 100 50`.":
    "Voeg er een toe, zoals in `M 0 0 L 100 50`."
  # reading/values/record.py
  "{word} is not a key that boardgen knows {place}.":
    "{word} is geen sleutel die boardgen {place} kent."
  "Here you can use {names}.":
    "Hier kun je {names} gebruiken."
  "{word} needs a colon and a value.":
    "{word} heeft een dubbele punt en een waarde nodig."
  "{word} looks like a square, but it does not stand directly under `squares`.":
    "{word} lijkt een vakje, maar staat niet direct onder `squares`."
  "Put it below the line `squares:`, indented as far as the other squares.":
    "Zet het onder de regel `squares:`, even ver ingesprongen als de andere vakjes."
  "{word} cannot be used {place}.":
    "{word} kan {place} niet worden gebruikt."
  "Remove it, or put `#` in front to make it a comment.":
    "Haal het weg, of zet er `#` voor om er een opmerking van te maken."
  "If it is a text, write {text}.":
    "Is het een tekst, schrijf dan {text}."
  "`{first}` and `{second}` both say where the piece goes next, and only one can.":
    "`{first}` en `{second}` zeggen allebei waar de pion heen gaat, en dat kan er maar één."
  "`{key}` is missing here.":
    "Hier ontbreekt `{key}`."
  "Add it, like this: `{key}: {example}`.":
    "Voeg het zo toe: `{key}: {example}`."
  "It belongs {place}: check the spaces in front of it.":
    "Het hoort {place}: controleer de spaties ervoor."
  "Write `{key}: {value}`.":
    "Schrijf `{key}: {value}`."
  # reading/values/scope.py
  "the track `{track}`":
    "de baan `{track}`"
  "the board":
    "het bord"
  "There is no square {number}: {board} runs from {first} to {last}.":
    "Er is geen vakje {number}: {board} loopt van {first} tot en met {last}."
  "Use a square from {first} to {last}.":
    "Gebruik een vakje van {first} tot en met {last}."
  "Write a square's number.":
    "Schrijf het nummer van een vakje."
  "Write a square's number, alone or after the name of a side path: {names}.":
    "Schrijf het nummer van een vakje, alleen of na de naam van een zijpad: {names}."
  "{text} is not a square: there is no side path of that name.":
    "{text} is geen vakje: er is geen zijpad met die naam."
  "There is no square `{path} {step}`: that path has {count}.":
    "Er is geen vakje `{path} {step}`: dat pad heeft er {count}."
  "Use a square from `{first}` to `{last}`.":
    "Gebruik een vakje van `{first}` tot en met `{last}`."
  "No face is {throw}.":
    "Geen enkele kant is {throw}."
  "Name a single number, or use more dice: `dice: 2d6`.":
    "Noem één getal, of gebruik meer dobbelstenen: `dice: 2d6`."
  "Totals run from {low} to {high}.":
    "De totalen lopen van {low} tot en met {high}."
  "{count} dice":
    "{count} dobbelstenen"
  "one die":
    "één dobbelsteen"
  "The game has {dice}, with faces from {low} to {high}.":
    "Het spel heeft {dice}, met kanten van {low} tot en met {high}."
  "The dice can never give {throw}.":
    "De dobbelstenen kunnen nooit {throw} geven."
  "`{key}` needs counters, and this game has none.":
    "`{key}` heeft fiches nodig, en dit spel heeft er geen."
  "Add a line such as {example}.":
    "Voeg een regel toe zoals {example}."
  "This game has no counter called {name}.":
    "Dit spel heeft geen fiche die {name} heet."
  "This game has several counters, and `{key}` does not say which.":
    "Dit spel heeft meerdere soorten fiches, en `{key}` zegt niet welke."
  "Write {ways}.":
    "Schrijf {ways}."
  "Add it: {example}.":
    "Voeg hem toe: {example}."
  "There is no deck called {name}.":
    "Er is geen stapel die {name} heet."
  "Give the questions a `topic`: a column in their file, or a key.":
    "Geef de vragen een `topic`: een kolom in hun bestand, of een sleutel."
  "No question has the topic {topic}.":
    "Geen enkele vraag heeft het onderwerp {topic}."
  "A right answer here earns the topic's badge, so it cannot have `gain` or `optional` too.":
    "Een goed antwoord levert hier de badge van het onderwerp op en kan dus niet ook `gain` of `optional` hebben."
  "Remove it, or put it on another square.":
    "Haal het weg, of zet het op een ander vakje."
  "this game has no pot":
    "dit spel heeft geen pot"
  "this game has no jokers":
    "dit spel heeft geen jokers"
  "this game has no bets":
    "dit spel heeft geen inzetten"
  "this game has no rival":
    "dit spel heeft geen tegenstander"
  "the track `{track}` has no bets":
    "de baan `{track}` heeft geen inzetten"
  "`{key}` does nothing, since {lack}.":
    "`{key}` doet niets, want {lack}."
  "Add `{line}`.":
    "Voeg `{line}` toe."
  # reading/values/user_keyed.py
  "`{key}` has over {most:,} entries, the most that it can hold.":
    "`{key}` heeft meer dan {most:,} items; meer passen er niet in."
  "A colon is missing after {key}.":
    "Na {key} ontbreekt een dubbele punt."
  "Write `{key}: {{...}}`.":
    "Schrijf `{key}: {{...}}`."
  "{word} cannot stand directly under `{key}`.":
    "{word} kan niet direct onder `{key}` staan."
  # sheets/board/board_page.py
  "The track leaves no room for the title there, so it is elsewhere.":
    "De baan laat daar geen plaats voor de titel, dus die staat ergens anders."
  "Try `title_at: top`, or another `layout`.":
    "Probeer `title_at: top`, of een andere `layout`."
  "The track leaves the title little room, so it is small.":
    "De baan laat weinig plaats voor de titel, dus die is klein."
  "Keep the points away from one corner of the board.":
    "Houd de punten weg van één hoek van het bord."
  # sheets/board/corners/readings.py
  "Each corner counts the colours from its own start, so the ring's squares are printed in stripes.":
    "Elke hoek telt de kleuren vanaf de eigen start, dus de vakjes van de ring worden gestreept afgedrukt."
  "The corners are {apart} squares apart. Use a number of colours that divides that.":
    "De hoeken liggen {apart} vakjes uit elkaar. Gebruik een aantal kleuren waardoor dat deelbaar is."
  "The text of square {number} is not on the board, which has no room for it there.":
    "De tekst van vakje {number} staat niet op het bord, want daar is geen plaats voor."
  "Give it to another square, or write it as the square's `story`, which the rule sheet prints.":
    "Geef hem aan een ander vakje, of schrijf hem als `story` van het vakje; die komt in de spelregels."
  # sheets/board/panels/rival_track.py
  "The squares of the rival's track are only {step:.0f} mm wide, which is small for a pawn.":
    "De vakjes op de baan van de tegenstander zijn maar {step:.0f} mm breed; dat is klein voor een pion."
  "Give the rival a shorter `length`, or make the board larger with `--sheets 2` or `--paper a3`.":
    "Geef de tegenstander een kleinere `length`, of maak het bord groter met `--sheets 2` of `--paper a3`."
  # sheets/board/squares/square_faces.py
  "The text of square {number}, “{start}”, is cut short: it does not fit at {smallest_type:g} pt.":
    "De tekst van vakje {number}, ‘{start}’, wordt afgebroken: hij past niet in {smallest_type:g} pt."
  "Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`.":
    "Maak hem korter, of maak de vakjes groter met `--sheets 2` of `--paper a3`."
  # sheets/cards/card_pages.py
  "Cards of that size do not fit the paper, so they are {width:.0f} × {height:.0f} mm.":
    "Kaarten van dat formaat passen niet op het papier, dus ze zijn {width:.0f} × {height:.0f} mm."
  "Choose a smaller `card_size`, or larger paper (--paper).":
    "Kies een kleinere `card_size`, of groter papier (--paper)."
  "This text is so long that all the cards are printed large, only {per_sheet} to a sheet.":
    "Deze tekst is zo lang dat alle kaarten groot worden afgedrukt, maar {per_sheet} per vel."
  "Shorten it to save paper.":
    "Maak hem korter om papier te besparen."
  # sheets/keepsakes/sizing.py
  "The largest that is left out measures {length:.0f} × {width:.0f} mm.":
    "Het grootste dat overblijft, meet {length:.0f} × {width:.0f} mm."
  "No envelope from this paper holds all the pieces.":
    "In geen enkele envelop van dit papier passen alle onderdelen."
  "Use --box, which holds more, or larger paper (--paper).":
    "Gebruik een doos (--box), waar meer in past, of groter papier (--paper)."
  "No box from this paper holds all the pieces.":
    "In geen enkele doos van dit papier passen alle onderdelen."
  "Keep some beside the box, or use larger paper (--paper).":
    "Bewaar er een paar naast de doos, of gebruik groter papier (--paper)."
  # sheets/parts/color_symbols.py
  "The game has {count} colours and there are {symbols} symbols, so some share one.":
    "Het spel heeft {count} kleuren en er zijn {symbols} symbolen, dus sommige delen er een."
  "Use fewer colours, if a player is colour-blind or you print in black and white.":
    "Gebruik minder kleuren als een speler kleurenblind is of als je in zwart-wit afdrukt."
  # sheets/parts/placed_questions.py
  "{questions} {questions:question|questions} for {squares} plain {squares:square|squares}":
    "{questions} {questions:vraag|vragen} voor {squares} {squares:gewoon vakje|gewone vakjes}"
  "This game has {counts}, so {gap} {gap:is|are} not on the board.":
    "Dit spel heeft {counts}, dus er {gap:staat|staan} er {gap} niet op het bord."
  "The answer key lists what is left over. To use every question, make the track longer, or give some squares `ask: true` to print them all as cards.":
    "Op het antwoordblad staat wat overblijft. Wil je elke vraag gebruiken, maak de baan dan langer, of geef een paar vakjes `ask: true` om ze allemaal als kaarten af te drukken."
  "This game has {counts}, so {gap} {gap:square|squares} will have no question.":
    "Dit spel heeft {counts}, dus {gap} {gap:vakje krijgt|vakjes krijgen} geen vraag."
  "The questions are spread evenly. To fill the board, add {gap} more or make the track shorter.":
    "De vragen worden gelijk verdeeld. Voeg er nog {gap} toe of maak de baan korter om het bord te vullen."
  # sheets/teacher/answer_key.py
  "Make the track longer, or give some squares `ask: true` for cards.":
    "Maak de baan langer, of geef een paar vakjes `ask: true` voor kaarten."
  # sheets/tokens/throwing/dice_kinds.py
  "No six-sided die":
    "Geen enkele zeszijdige dobbelsteen"
  "No set of throwing sticks":
    "Geen enkel stel werpstokjes"
  "six faces":
    "zes kanten"
  "four or six faces, or `dice: 4d[0, 1]`":
    "vier of zes kanten, of `dice: 4d[0, 1]`"
  "{asked} can have the odds of these {count} faces, so the kit has a spinner instead.":
    "{asked} kan de kansen van deze {count} kanten geven, dus het spel krijgt een draaischijf."
  "Set `play_with` to {things}, or use {faces}.":
    "Zet `play_with` op {things}, of gebruik {faces}."
  " or ":
    " of "
  # themes/theme_files.py
  "{word} is not the name of one of the theme's colours.":
    "{word} is niet de naam van een kleur van het thema."
  "`extends` goes round in a circle.":
    "`extends` draait in een kringetje."
  "Extend another theme, or remove this line.":
    "Bouw voort op een ander thema, of haal deze regel weg."
  "A theme begins like this: `extends: meadow`, then `colors: {{accent: purple}}`.":
    "Een thema begint zo: `extends: meadow`, dan `colors: {{accent: purple}}`."
  "This file does not hold lines of `key: value`.":
    "Dit bestand bevat geen regels van de vorm `key: value`."
  # themes/theme_values.py
  "Write it like this: `{example}`.":
    "Schrijf het zo: `{example}`."
  "in `{key}`":
    "in `{key}`"
  "in a theme":
    "in een thema"
  "Leave the line out, or write it like this: `{key}: {example}`.":
    "Laat de regel weg, of schrijf hem zo: `{key}: {example}`."
  "`{key}` cannot be `none`.":
    "`{key}` kan niet `none` zijn."
  "Use a number from {least:g} to {most:g}.":
    "Gebruik een getal van {least:g} tot en met {most:g}."
  "`{key}` needs two numbers.":
    "`{key}` heeft twee getallen nodig."
  "Give a picture file's name with its ending, such as `tree.png`.":
    "Geef de naam van een afbeeldingsbestand met extensie op, zoals `tree.png`."
  "There is no picture called {typed}.":
    "Er is geen afbeelding die {typed} heet."
  "There is no symbol called {typed}.":
    "Er is geen symbool dat {typed} heet."
  # tuning/knobs.py
  "{change} for {who}":
    "{change} voor {who}"
  "{count:,} {count:lap|laps}":
    "{count:,} {count:ronde|rondes}"
  "a goal of {count}":
    "een doel van {count}"
  "no head start":
    "geen voorsprong"
  "the last round played to its end":
    "de laatste ronde uitgespeeld"
  "{count:,} {count:square|squares} for player {seat}":
    "{count:,} {count:vakje|vakjes} voor speler {seat}"
  "a head start of {squares}":
    "een voorsprong van {squares}"
  "{count:,} {count:step|steps} for {name}":
    "{count:,} {count:stap|stappen} voor {name}"
  "{count:,} {count:step|steps} for the rival":
    "{count:,} {count:stap|stappen} voor de tegenstander"
  "{count:,} {count:piece|pieces} each":
    "{count:,} {count:pion|pionnen} per speler"
  "{track}, without your squares {names}":
    "{track}, zonder je vakjes {names}"
  "a track of {length} squares":
    "een baan van {length} vakjes"
  "no exact throw to finish":
    "geen precieze worp om te finishen"
  "an exact throw to finish":
    "een precieze worp om te finishen"
  "three tries to set out":
    "drie pogingen om te vertrekken"
  "any throw to set out":
    "elke worp om te vertrekken"
  "throws of 1 to {faces}":
    "worpen van 1 tot en met {faces}"
  "no setback on {squares}":
    "geen tegenslag op {squares}"
  "a wait of at most {most:,} {most:turn|turns} on {squares}":
    "hoogstens {most:,} {most:beurt|beurten} wachten op {squares}"
  "no waiting on {squares}":
    "niet wachten op {squares}"
  "{count:,} {count:joker|jokers}":
    "{count:,} {count:joker|jokers}"
  # tuning/search.py
  "no change":
    "geen wijziging"
  # tuning/targets.py
  "--win-chance must be from 5% to 95%.":
    "--win-chance moet tussen 5% en 95% liggen."
  "from {was} to {now} minutes":
    "van {was} naar {now} minuten"
  "wins by track from {was} to {now}":
    "winst per baan van {was} naar {now}"
  "wins by seat from {was} to {now}":
    "winst per plaats van {was} naar {now}"
  "the chance that all win from {was:.0%} to {now:.0%}":
    "de kans dat iedereen wint van {was:.0%} naar {now:.0%}"
  "turns spent waiting from {was:.0%} to {now:.0%}":
    "beurten met wachten van {was:.0%} naar {now:.0%}"
  # wording/phrases.py
  "This phrase says others without end.":
    "Deze zin gebruikt eindeloos andere."
  "See that no phrase says itself.":
    "Zorg dat geen zin zichzelf gebruikt."
  "This phrase comes out too long.":
    "Deze zin wordt te lang."
  "Shorten it, and use each value once.":
    "Maak hem korter en gebruik elke waarde één keer."
  "There is no phrase {text} to say.":
    "Er is geen zin {text}."
  "Give its whole key, such as `terms.times`.":
    "Geef de hele sleutel op, zoals `terms.times`."
  "There is no wording in the language “{typed}”. Choose from {names}.":
    "Er zijn geen teksten in de taal ‘{typed}’. Kies uit {names}."
  # the table of keys
  "The version of the file format: 1.":
    "De versie van het bestandsformaat: 1."
  "The game that this one changes: a shipped game's name, or a path from this file.":
    "Het spel waarvan dit een variant is: de naam van een meegeleverd spel, of een pad vanaf dit bestand."
  "Print a variant as a game of its own: with no list of differences, no tags and no inherited rulings.":
    "Drukt een variant af als zelfstandig spel: zonder lijst van verschillen, markeringen of overgenomen regelafspraken."
  "The game's title. Default: the file's name.":
    "De titel van het spel. Standaard: de bestandsnaam."
  "A line under the title, such as a dedication.":
    "Een regel onder de titel, zoals een opdracht."
  "The game in one line.":
    "Het spel in één regel."
  "An introduction for the rule sheet.":
    "Een inleiding voor de spelregels."
  "A paragraph of your own for the rule sheet, or a list of them. They are never played.":
    "Een eigen alinea voor de spelregels, of een lijst daarvan. Ze worden nooit gespeeld."
  "Who the game suits: `5-10`.":
    "Voor wie het spel geschikt is: `5-10`."
  "The language of all generated wording. Default: en.":
    "De taal van alle gemaakte teksten. Standaard: en."
  "A file with translations or phrases of your own, or a list of them. `boardgen translate` writes one.":
    "Een bestand met eigen vertalingen of zinnen, of een lijst daarvan. `boardgen translate` schrijft er een."
  "`4` or `2-6`, from 1 to 12. Default: 2-6.":
    "`4` of `2-6`, van 1 tot 12. Standaard: 2-6."
  "Who the rule sheet says goes first.":
    "Wie er volgens de spelregels begint."
  "How long things take, for the playing time.":
    "Hoe lang alles duurt, voor de speelduur."
  "The number of the last square.":
    "Het nummer van het laatste vakje."
  "Pieces begin in front of square 1 (`0`, the default) or on it (`1`).":
    "Pionnen beginnen vóór vakje 1 (`0`, standaard) of erop (`1`)."
  "A throw that is too high wins (`reach`, the default), is not played (`exact`) or counts backwards (`bounce`). `loop` makes the track a ring.":
    "Een te hoge worp wint (`reach`, standaard), wordt niet gespeeld (`exact`) of telt terug (`bounce`). `loop` maakt van de baan een ring."
  "`2d6`, `d4`, `4d[0, 1]`, or one die's faces: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Default: 1d6.":
    "`2d6`, `d4`, `4d[0, 1]`, of de kanten van één dobbelsteen: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Standaard: 1d6."
  "Other dice from a square onwards: `{{60: 1d6}}`.":
    "Andere dobbelstenen vanaf een vakje: `{{60: 1d6}}`."
  "What is printed in place of dice.":
    "Wat er in plaats van dobbelstenen wordt afgedrukt."
  "Colours for squares 1, 2, 3 and so on, in turn.":
    "Kleuren voor de vakjes 1, 2, 3 enzovoort, om de beurt."
  "Whether squares show their numbers. Default: unless no face is a number.":
    "Of vakjes hun nummer tonen. Standaard: ja, tenzij geen enkele kant een getal is."
  "Whether one square's move can set off the next square. Default: once.":
    "Of de zet van een vakje het volgende vakje in werking kan zetten. Standaard: once."
  "What landing on other pieces does. Default: share.":
    "Wat er gebeurt als je op andere pionnen komt. Standaard: share."
  "Squares, or crossings, where `meet` does not apply.":
    "Vakjes of kruisingen waar `meet` niet geldt."
  "Whether the start is safe from `meet`. Default: true.":
    "Of de start veilig is voor `meet`. Standaard: true."
  "A throw, or a list, that a piece needs to leave the start.":
    "Een worp, of een lijst, die een pion nodig heeft om de start te verlaten."
  "By throw: what each player's opening throw does instead of walking.":
    "Per worp: wat de openingsworp van een speler doet in plaats van lopen."
  "By throw: effects that replace the move whenever the piece is on the start.":
    "Per worp: effecten die de zet vervangen telkens als de pion op de start staat."
  "By throw: what follows the move, such as `{{6: {{roll_again: 1}}}}`.":
    "Per worp: wat er op de zet volgt, zoals `{{6: {{roll_again: 1}}}}`."
  "The jokers in each player's hand. One may be added to a throw.":
    "De jokers die elke speler in de hand heeft. Je mag er één bij een worp optellen."
  "Players may bet on squares: true, or `{{stake: 1, collects: 1}}`.":
    "Spelers mogen op vakjes inzetten: true, of `{{stake: 1, collects: 1}}`."
  "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).":
    "Wat de vakjes tonen en doen, per nummer (`6`), lijst (`5, 9, 14`) of reeks (`10-15`)."
  "Side paths, by name. Their squares are written `forest 1`, `forest 2` and so on.":
    "Zijpaden, op naam. Hun vakjes schrijf je als `forest 1`, `forest 2` enzovoort."
  "How many pieces a player has. Default: 1.":
    "Hoeveel pionnen een speler heeft. Standaard: 1."
  "The squares that all players use: `5-12`. Of the others, each player has their own.":
    "De vakjes die iedereen gebruikt: `5-12`. Van de andere heeft elke speler eigen vakjes."
  "Whether a player's pieces may `share` a square (the default).":
    "Of de pionnen van een speler een vakje mogen delen (`share`, standaard)."
  "Two of a player's pieces on a square, or this many, keep the others from landing on it or passing it.":
    "Twee pionnen van een speler op een vakje, of zoveel als je opgeeft, beletten de anderen erop te komen of te passeren."
  "Squares where nobody may land on another player's piece.":
    "Vakjes waar niemand op de pion van een ander mag komen."
  "The last squares, to be filled with a piece each: `41-44`.":
    "De laatste vakjes, die elk met een pion gevuld moeten worden: `41-44`."
  "Throws in a turn for a player with no piece out. Default: 1.":
    "Worpen per beurt voor een speler zonder pion in het spel. Standaard: 1."
  "The shape of the track: a name, digits or letters, `{{path: ...}}` or `{{points: [...]}}`.":
    "De vorm van de baan: een naam, cijfers of letters, `{{path: ...}}` of `{{points: [...]}}`."
  "How many squares a row of a grid has. It implies a grid.":
    "Hoeveel vakjes een rij van het rooster heeft. De vorm is dan een rooster."
  "An icon or picture for the pawns, or a list by seat. An entry can be a person: `{{name: Mia, icon: mia.jpg}}`.":
    "Een pictogram of afbeelding voor de pionnen, of een lijst per plaats. Een item kan een persoon zijn: `{{name: Mia, icon: mia.jpg}}`."
  "`10 ducat`, `3 laps`, `together` or `all topics`. Default: reaching the last square.":
    "`10 ducat`, `3 laps`, `together` of `all topics`. Standaard: het laatste vakje bereiken."
  "With `win: together`: whom the players race.":
    "Bij `win: together`: tegen wie de spelers racen."
  "How many squares ahead the youngest begins, or by seat: `{{2: 1, 3: 2}}`.":
    "Met hoeveel vakjes voorsprong de jongste begint, of per plaats: `{{2: 1, 3: 2}}`."
  "The round is played to its end, and all who are home by then win.":
    "De ronde wordt uitgespeeld, en iedereen die dan binnen is, wint."
  "`when_empty`: cards are drawn through, and not put back at once. Default: always.":
    "`when_empty`: de stapel wordt opgemaakt, zonder kaarten meteen terug te leggen. Standaard: always."
  "What happens when every piece is held for good. Default: release.":
    "Wat er gebeurt als alle pionnen voorgoed vastzitten. Standaard: release."
  "What players pay and gain, by name, with each player's stock: `token: 5`.":
    "Wat spelers betalen en winnen, op naam, met ieders voorraad: `token: 5`."
  "Payments to the bank go into a pot, which the winner takes.":
    "Betalingen aan de bank gaan in een pot, die de winnaar krijgt."
  "The bank's jokers, top first.":
    "De jokers van de bank, de bovenste eerst."
  "Decks of chance cards, by name. A square uses one with `draw`.":
    "Stapels kanskaarten, op naam. Een vakje gebruikt er een met `draw`."
  "A spreadsheet, a Word document or a text file, `{{question, answer}}` entries, or `{{sums: times}}`.":
    "Een spreadsheet, een Word-document of een tekstbestand, items als `{{question, answer}}`, of `{{sums: times}}`."
  "Set fractions, powers and roots as a textbook does.":
    "Zet breuken, machten en wortels zoals in een schoolboek."
  "The encoding of the questions file, where it is not Unicode.":
    "De codering van het vragenbestand, als die geen Unicode is."
  "Where the answers are printed: in the `key` alone, small on the `card`, on its `back`, or behind a `fold`.":
    "Waar de antwoorden staan: alleen op het antwoordblad (`key`), klein op de kaart (`card`), op de achterkant (`back`) of achter een vouw (`fold`)."
  "Too few questions repeat until every plain square has one.":
    "Te weinig vragen worden herhaald tot elk gewoon vakje er een heeft."
  "`small`, `medium`, `large`, `huge`, or a size such as `63x88mm`. Default: the smallest that reads easily.":
    "`small`, `medium`, `large`, `huge`, of een formaat zoals `63x88mm`. Standaard: het kleinste dat goed leesbaar is."
  "Decisions where an old rule text is silent or broken.":
    "Beslissingen waar een oude spelregeltekst zwijgt of niet klopt."
  "Several tracks, by name. Each falls back on the keys at the top level.":
    "Meerdere banen, op naam. Wat een baan mist, neemt ze van het hoogste niveau."
  "Places that tracks share, by name. Under a track's name, one takes the keys of a square.":
    "Plekken die banen delen, op naam. Onder de naam van een baan staan daar de sleutels van een vakje."
  "The look of the sheets: a shipped theme, or a theme file.":
    "Het uiterlijk van de vellen: een meegeleverd thema, of een themabestand."
  "For the text: an installed font, a TTF or OTF file, or the very clear `legible`.":
    "Voor de tekst: een geïnstalleerd lettertype, een TTF- of OTF-bestand, of het extra duidelijke `legible`."
  "For titles: an installed font, a TTF or OTF file, or `legible`.":
    "Voor titels: een geïnstalleerd lettertype, een TTF- of OTF-bestand, of `legible`."
  "Changes to the theme's palette, by the palette's own names.":
    "Wijzigingen in het palet van het thema, onder de namen van dat palet."
  "An icon or picture for the middle of the board.":
    "Een pictogram of afbeelding voor het midden van het bord."
  "Where the title goes on the board: `top`, `bottom left`, `centre` and so on, or a point in per cent.":
    "Waar de titel op het bord komt: `top`, `bottom left`, `centre` enzovoort, of een punt in procenten."
  "A picture behind the whole board, in place of the theme's scenery.":
    "Een afbeelding achter het hele bord, in plaats van het decor van het thema."
  "Every square is a picture from edge to edge, as on an antique board.":
    "Elk vakje is van rand tot rand een plaatje, zoals op een antiek bord."
  "The seconds that a throw with its move takes. Default: 10.":
    "De seconden voor een worp met de zet. Standaard: 10."
  "The seconds that a turn spent waiting takes. Default: 2.":
    "De seconden voor een beurt wachten. Standaard: 2."
  "The seconds that a question takes. Default: 20.":
    "De seconden voor een vraag. Standaard: 20."
  "The seconds that a chance card takes. Default: 10.":
    "De seconden voor een kanskaart. Standaard: 10."
  "The seconds that a choice takes. Default: 5.":
    "De seconden voor een keuze. Standaard: 5."
  "What happens to each piece that was there. It pays the mover.":
    "Wat er gebeurt met elke pion die er al stond. Die betaalt aan wie erbij komt."
  "What happens to the piece that came. It pays each of the others.":
    "Wat er gebeurt met de pion die erbij komt. Die betaalt aan elk van de andere."
  "What is paid to the other side.":
    "Wat er aan de ander wordt betaald."
  "Miss this many turns.":
    "Zoveel beurten overslaan."
  "Go to this square, or to the `start`. It sets off nothing.":
    "Naar dit vakje of naar de `start` gaan. Dat zet niets in werking."
  "Walk backwards: a negative number. It sets off nothing.":
    "Teruglopen: een negatief getal. Dat zet niets in werking."
  "Pay the bank: `1`, or `2 token` where there are several counters.":
    "De bank betalen: `1`, of `2 token` als er meerdere soorten fiches zijn."
  "Take counters from the bank.":
    "Fiches van de bank pakken."
  "Take all that is in the pot.":
    "Alles pakken wat in de pot zit."
  "Take this many jokers from the top of the pile.":
    "Zoveel jokers van de stapel pakken."
  "Throw this many more times; true is 1.":
    "Zoveel keer extra gooien; true is 1."
  "The rival goes this many steps; backwards if negative.":
    "De tegenstander zet zoveel stappen; terug bij een negatief getal."
  "The player may bring their bets home.":
    "De speler mag de eigen inzetten terughalen."
  "The player may lay bets: true, or `{{free: 1, fee: 1}}`.":
    "De speler mag inzetten: true, of `{{free: 1, fee: 1}}`."
  "Jump to a square, to the `start`, or to the `next` square with the same name.":
    "Naar een vakje springen, naar de `start`, of naar het volgende vakje met dezelfde naam (`next`)."
  "Walk this many squares; backwards if negative.":
    "Zoveel vakjes lopen; terug bij een negatief getal."
  "Walk the throw's total again. `onward` is the way that the piece last walked.":
    "Het totaal van de worp nog eens lopen. `onward` is de richting waarin de pion het laatst liep."
  "Change places with the piece that is furthest ahead.":
    "Van plaats ruilen met de voorste pion."
  "Draw a card from the deck with this name, and do what it says.":
    "Een kaart trekken van de stapel met deze naam, en doen wat erop staat."
  "`never`: the square that this sends the piece to does not act.":
    "`never`: het vakje waar de pion heen wordt gestuurd, doet niets."
  "An offer: the player takes all of these effects, or none.":
    "Een aanbod: de speler neemt al deze effecten, of geen."
  "Effects that act only while no other piece is here.":
    "Effecten die alleen werken als hier geen andere pion staat."
  "Draw a question card: true, or what each answer does.":
    "Een vraagkaart trekken: true, of wat elk antwoord doet."
  "How many bets of this visit cost no fee.":
    "Hoeveel inzetten bij dit bezoek niets extra kosten."
  "What each further bet costs, on top of its stake.":
    "Wat elke volgende inzet kost, boven op de inzet zelf."
  "The effects of a right answer.":
    "De effecten van een goed antwoord."
  "The effects of a wrong answer.":
    "De effecten van een fout antwoord."
  "The pile that the question is from.":
    "De stapel waar de vraag vandaan komt."
  "What happens in place of the move when this throw comes so many times running: `{{3: {{go_to: start}}}}`.":
    "Wat er in plaats van de zet gebeurt als deze worp zo vaak achter elkaar valt: `{{3: {{go_to: start}}}}`."
  "What one bet puts on a square. Default: 1.":
    "Wat één inzet op een vakje legt. Standaard: 1."
  "What an opponent who lands there pays the owner. Default: 1.":
    "Wat een medespeler die daar komt aan de eigenaar betaalt. Standaard: 1."
  "Its name, on the board and in the rules.":
    "De naam, op het bord en in de spelregels."
  "An icon's name, an emoji, or a picture file.":
    "De naam van een pictogram, een emoji, of een afbeeldingsbestand."
  "A colour: `red`, or `\"#c00000\"`.":
    "Een kleur: `red` of `\"#c00000\"`."
  "Words to print in the square. They do not change play.":
    "Tekst om in het vakje af te drukken. Die verandert het spel niet."
  "Flavour for the rule sheet.":
    "Sfeertekst voor de spelregels."
  "Hold the piece here: true, or the ways out.":
    "De pion hier vasthouden: true, of de uitwegen."
  "By square: effects that replace this square's own when that square sent the piece here.":
    "Per vakje: effecten die de eigen effecten vervangen als dat vakje de pion hierheen stuurde."
  "What happens to a piece that walks forwards over this square without stopping.":
    "Wat er gebeurt met een pion die vooruit over dit vakje loopt zonder te stoppen."
  "Every piece must stop here, whatever is left of its throw.":
    "Elke pion moet hier stoppen, wat er ook van de worp over is."
  "The picture file.":
    "Het afbeeldingsbestand."
  "The spot that matters, from the left and from the top (`30% 40%`) or in words (`top left`).":
    "De plek waar het om gaat, van links en van boven (`30% 40%`) of in woorden (`top left`)."
  "How much to enlarge the picture round its focus. Default: 1.":
    "Hoeveel de afbeelding rond die plek wordt vergroot. Standaard: 1."
  "Whether it is cut to fill its place. Default: a photo is, a drawing is not.":
    "Of ze wordt bijgesneden om haar plek te vullen. Standaard: een foto wel, een tekening niet."
  "Whether a piece that arrives frees the one that is held. Default: true.":
    "Of een pion die aankomt de vastzittende bevrijdt. Standaard: true."
  "Whether the rescuer is held in turn. Default: held.":
    "Of de redder daarna zelf vastzit. Standaard: held."
  "Whether the freed piece goes to where the rescuer came from.":
    "Of de bevrijde pion gaat naar waar de redder vandaan kwam."
  "What the freed player pays for a rescue.":
    "Wat de bevrijde speler voor de redding betaalt."
  "The piece is free after this many turns.":
    "De pion is na zoveel beurten vrij."
  "A throw, or a list, that frees the piece.":
    "Een worp, of een lijst, die de pion bevrijdt."
  "The fork: the square where it turns off.":
    "De splitsing: het vakje waar het afslaat."
  "The square that it leads to.":
    "Het vakje waar het heen leidt."
  "How many squares of its own it has.":
    "Hoeveel eigen vakjes het heeft."
  "`by_choice` (the default): whoever walks on from the fork chooses. `by_landing`: a walk that begins on the fork must take it, and no other can.":
    "`by_choice` (standaard): wie vanaf de splitsing verder loopt, kiest. `by_landing`: een zet die op de splitsing begint, moet het nemen, en geen andere mag dat."
  "What its squares show and do. Here a number counts along the path, from 1.":
    "Wat de vakjes ervan tonen en doen. De nummers tellen hier langs het pad, vanaf 1."
  "The squares that all players use, in each player's own numbers.":
    "De vakjes die iedereen gebruikt, in ieders eigen nummering."
  "They lie on a ring of this many, which each corner joins.":
    "Ze liggen op een ring van zoveel vakjes, waar elke hoek op uitkomt."
  "How many corners the ring has. Default: as few as will do.":
    "Hoeveel hoeken de ring heeft. Standaard: zo weinig mogelijk."
  "SVG path data, or an .svg file.":
    "SVG-padgegevens, of een .svg-bestand."
  "Points to pass through, in per cent of the background picture or of the board.":
    "Punten om doorheen te gaan, in procenten van de achtergrondafbeelding of van het bord."
  "Whose pawn it is. The name is printed on it, and on the rule sheet.":
    "Van wie de pion is. De naam komt erop en in de spelregels."
  "All lose when it has gone so many steps.":
    "Iedereen verliest als hij zoveel stappen heeft gezet."
  "A throw, or a list, that moves it in place of the player.":
    "Een worp, of een lijst, waarbij hij loopt in plaats van de speler."
  "How many each player begins with. Default: 0.":
    "Met hoeveel elke speler begint. Standaard: 0."
  "What several are called, if adding an ending will not do.":
    "Hoe meerdere heten, als een uitgang niet volstaat."
  "How many to print. The bank never runs out.":
    "Hoeveel er worden afgedrukt. De bank raakt nooit leeg."
  "`when_empty` draws through the pile. Default: as at the top level.":
    "`when_empty` maakt eerst de stapel op. Standaard: zoals op het hoogste niveau."
  "The cards.":
    "De kaarten."
  "Flavour. What the card does is worded from its effects.":
    "Sfeertekst. Wat de kaart doet, wordt uit haar effecten verwoord."
  "How many of this card the deck has. Default: 1.":
    "Hoe vaak deze kaart in de stapel zit. Standaard: 1."
  "The kinds of sum.":
    "De soorten sommen."
  "No number in a sum, or in its answer, is greater.":
    "Geen getal in een som, of in de uitkomst, is groter."
  "The numbers to work with.":
    "De getallen om mee te rekenen."
  "The times tables, for `times` and `divide`.":
    "De tafels, voor `times` en `divide`."
  "For `fractions`.":
    "Voor `fractions`."
  "Ask for a missing number: 7 × ? = 56.":
    "Naar een ontbrekend getal vragen: 7 × ? = 56."
  "Let `minus` go below zero.":
    "`minus` mag onder nul komen."
  "Let `divide` leave a remainder.":
    "`divide` mag een rest overlaten."
  "Clocks to read.":
    "Klokken om af te lezen."
  "How many sums and clocks. Default: 30.":
    "Hoeveel sommen en klokken. Standaard: 30."
  "Another number gives other sums and clocks.":
    "Een ander getal geeft andere sommen en klokken."
  "A file or a list of words, which get their pictures.":
    "Een bestand of een lijst met woorden, die hun plaatje krijgen."
  "With `picture`, the word is the answer. Default: both.":
    "Bij `picture` is het woord het antwoord. Standaard: both."
  "The language of the words, if boardgen cannot tell.":
    "De taal van de woorden, als boardgen die niet herkent."
  "The question. It may be left out if there is a picture.":
    "De vraag. Die mag wegblijven als er een plaatje is."
  "Its answer, or the right choice's text, letter or number.":
    "Het antwoord, of de tekst, de letter of het nummer van de goede keuze."
  "An icon or picture to go with it.":
    "Een pictogram of afbeelding erbij."
  "The answers to choose from.":
    "De antwoorden om uit te kiezen."
  "What it is about.":
    "Waar het over gaat."
  "How hard it is.":
    "Hoe moeilijk ze is."
  "The ruling, as the rule sheet gives it.":
    "De afspraak, zoals die in de spelregels staat."
  "The keys that it rests on, such as `chain` or `squares.31`. A variant that changes one drops the ruling.":
    "De sleutels waarop ze berust, zoals `chain` of `squares.31`. Verandert een variant er een, dan vervalt ze."
  "Who plays this track, in the plural: `adults`.":
    "Wie op deze baan speelt, in het meervoud: `adults`."
  "The same for one player: `adult`.":
    "Hetzelfde voor één speler: `adult`."
  "The squares that are one place, by track: `{{blue: 4, brown: 10}}`. A list gives several such places.":
    "De vakjes die samen één plek zijn, per baan: `{{blue: 4, brown: 10}}`. Een lijst geeft meerdere van zulke plekken."
  "Nothing happens when pieces meet here.":
    "Er gebeurt niets als pionnen elkaar hier treffen."
  "By track: what its pieces suffer when pieces of different tracks meet here.":
    "Per baan: wat haar pionnen overkomt als pionnen van verschillende banen elkaar hier treffen."
  "The front of the box or envelope has no room for the subtitle, so it is left off there.":
    "Op de voorkant van de doos of envelop is geen plaats voor de ondertitel, dus daar is die weggelaten."
