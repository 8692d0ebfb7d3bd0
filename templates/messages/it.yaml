# boardgen's messages in Italian, model-written, each under its English template. See docs/messages.md.
singular_after: [1]
thousands_mark: "."
decimal_mark: ","
percent_sign: "%"
messages:
  # analysis/checker.py
  "Odds for {who} cannot be exact, and are sampled: {why}.":
    "Le probabilità per {who} non possono essere esatte e vengono da partite di prova: {why}."
  "playing {count} mixes":
    "prova di {count} combinazioni"
  "frees them all":
    "le libera tutte"
  "ends the game in a draw":
    "chiude la partita in parità"
  "With {who}, every piece is held at once in {games}. Only `stalemate: {stalemate}`, which {outcome}, saves those games, so the rule sheet states it.":
    "Con {who} tutte le pedine restano bloccate insieme in {games}. Solo `stalemate: {stalemate}`, che {outcome}, salva quelle partite, perciò il regolamento lo dice."
  "With {who}, a move comes to the same square twice in {games}. `chain: once` ends it there, so the rule sheet states that rule.":
    "Con {who} una mossa arriva due volte sulla stessa casella in {games}. `chain: once` la ferma lì, perciò il regolamento lo dice."
  # analysis/findings/choices.py
  "The path `{path}` is hardly ever worth taking: a thoughtful player chose it {taken} times in {times:,}.":
    "Il sentiero `{path}` non conviene quasi mai: un giocatore attento l’ha scelto {taken} {taken:volta|volte} su {times:,}."
  "The path `{path}` is never worth taking: a thoughtful player chose it 0 times in {times:,}.":
    "Il sentiero `{path}` non conviene mai: un giocatore attento non l’ha scelto nemmeno una volta su {times:,}."
  "Make it shorter or kinder, or put a danger on the other way.":
    "Rendilo più corto o più facile, oppure metti un pericolo sull’altra strada."
  # analysis/findings/compare.py
  "about {count:,} {count:minute|minutes} longer":
    "circa {count:,} {count:minuto|minuti} in più"
  "about {count:,} {count:minute|minutes} shorter":
    "circa {count:,} {count:minuto|minuti} in meno"
  "about as long":
    "più o meno la stessa durata"
  "games that never end go from {was:.0%} to {now:.0%}":
    "le partite senza fine passano da {was:.0%} a {now:.0%}"
  "the chance that all win {change}":
    "la probabilità che vincano tutti {change}"
  "the share of wins for {track} {change}":
    "la quota di vittorie per {track} {change}"
  "With {who}: {changes}.":
    "Con {who}: {changes}."
  "goes from {was:.0%} to {now:.0%}":
    "passa da {was:.0%} a {now:.0%}"
  "is about the same":
    "resta più o meno uguale"
  "changes of the lead":
    "i cambi in testa"
  "wins from last at half-time":
    "le vittorie di chi era ultimo a metà partita"
  "turns spent waiting":
    "i turni passati ad aspettare"
  "games with a long wait":
    "le partite con una lunga attesa"
  "{what} go from {was:.1f} to {now:.1f}":
    "{what} passano da {was:.1f} a {now:.1f}"
  "{what} go from {was:.0%} to {now:.0%}":
    "{what} passano da {was:.0%} a {now:.0%}"
  "With {who}, {changes}.":
    "Con {who}, {changes}."
  "the first player's edge is about the same":
    "il vantaggio del primo giocatore resta più o meno uguale"
  "the first player's edge goes from {was:.1f} to {now:.1f} points":
    "il vantaggio del primo giocatore passa da {was:.1f} a {now:.1f} punti"
  "the first player's edge grows from {was:.1f} to {now:.1f} points":
    "il vantaggio del primo giocatore sale da {was:.1f} a {now:.1f} punti"
  "the first player's edge shrinks from {was:.1f} to {now:.1f} points":
    "il vantaggio del primo giocatore scende da {was:.1f} a {now:.1f} punti"
  # analysis/findings/errors.py
  "a throw of {throw} and a joker of {joker} from {origin}":
    "aver lasciato {origin} con un {throw} e un jolly da {joker}"
  "a throw of {throw} from {origin}":
    "aver lasciato {origin} con un {throw}"
  "square {square}":
    "la casella {square}"
  "the start":
    "la partenza"
  "a piece keeps coming back to {squares} and never comes to rest":
    "una pedina tocca di continuo {squares} e non si ferma mai"
  "a piece goes to and fro between {squares} and never comes to rest":
    "una pedina va avanti e indietro tra {squares} e non si ferma mai"
  "a piece goes round and round {squares} and never comes to rest":
    "una pedina gira in tondo tra {squares} e non si ferma mai"
  "After {throw}, {going}.":
    "Dopo {throw}, {going}."
  "With {who} it happens in {games}.":
    "Con {who} succede in {games}."
  "change what that square does":
    "cambia l’effetto di quella casella"
  "change what one of these squares does":
    "cambia l’effetto di una di queste caselle"
  "Write {line}, so that a piece stays on the first square that it reaches twice, or {change}.":
    "Scrivi {line}, così una pedina resta sulla prima casella che raggiunge due volte, oppure {change}."
  "A move can go on for ever.":
    "Una mossa può andare avanti all’infinito."
  "{lines} under `{key}`":
    "{lines} sotto `{key}`"
  " and ":
    " e "
  "With {who} the game can get stuck: every piece can be held on {squares}, with nobody left to come to the rescue.":
    "Con {who} la partita può bloccarsi: tutte le pedine possono finire in trappola ({squares}), senza nessuno che venga a liberarle."
  "Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such as `trap: {{turns: 3}}`.":
    "Scrivi `stalemate: release` per liberare tutti quando succede, oppure dai a una trappola una via d’uscita, come `trap: {{turns: 3}}`."
  "With {who} the game can get stuck: with pieces on {squares}, the one on {square} earns another throw every time, and its turn never ends.":
    "Con {who} la partita può bloccarsi: se le pedine occupano {squares}, quella che occupa {square} ottiene ogni volta un altro tiro e il suo turno non finisce mai."
  "Let some throw end the turn there: take away a `roll_again`, or use dice with more faces.":
    "Fai in modo che lì qualche tiro chiuda il turno: togli un `roll_again` o usa dadi con più facce."
  "With {who} the game can get stuck: so many counters can be paid away that nobody can ever have enough for `win: {count} {counter}`.":
    "Con {who} la partita può bloccarsi: si possono pagare così tanti gettoni che nessuno ne avrà più abbastanza per `win: {count} {counter}`."
  "Add a square with `gain` that pieces can always reach, so that counters come back into play.":
    "Aggiungi una casella con `gain` sempre raggiungibile, così i gettoni tornano in gioco."
  "Write {line}, so that passing the last square wins too, or let pieces throw one ordinary die there: `dice_from: {{{square}: 1d6}}`.":
    "Scrivi {line}, così vince anche chi supera l’ultima casella, oppure lì fai tirare un solo dado normale: `dice_from: {{{square}: 1d6}}`."
  "Give pieces a way on from there: change {suspects}.":
    "Dai alle pedine un modo per proseguire: cambia {suspects}."
  "With {who} the game can get stuck: with pieces on {squares}, no throws can ever lead to a win.":
    "Con {who} la partita può bloccarsi: se le pedine occupano {squares}, nessun tiro può più portare alla vittoria."
  "It happens in {games}.":
    "Succede in {games}."
  "It happens in {games} with {who}.":
    "Con {who} succede in {games}."
  "With {who} nobody can ever win: {why}.":
    "Con {who} nessuno può mai vincere: {why}."
  "no piece can get to the finish":
    "nessuna pedina può raggiungere l’arrivo"
  "no player can gain enough for `win: {count} {counter}`":
    "nessun giocatore può raccogliere abbastanza per `win: {count} {counter}`"
  "Add squares with `gain` that pieces can reach, or change the number in `win`.":
    "Aggiungi caselle raggiungibili con `gain`, oppure cambia il numero in `win`."
  "nobody can reach a question of every topic":
    "nessuno può raggiungere una domanda di ogni argomento"
  "Give each topic a square that the dice can reach.":
    "Dai a ogni argomento una casella raggiungibile con i dadi."
  "no piece can finish {count:,} {count:lap|laps}":
    "nessuna pedina può completare {count:,} {count:giro|giri}"
  "Something always holds the pieces back: change {suspects}.":
    "Qualcosa trattiene sempre le pedine: cambia {suspects}."
  "Change {count:that square|one of those squares}, or use other dice.":
    "Cambia {count:quella casella|una di quelle caselle} o usa altri dadi."
  "{why}, since none gets past {squares}":
    "{why}, perché nessuna supera {squares}"
  "{why}, since the dice never give the exact number":
    "{why}, perché i dadi non danno mai il numero esatto"
  "{why}, since none gets beyond {square}":
    "{why}, perché nessuna va oltre {square}"
  "Use dice that can move a piece on from there.":
    "Usa dadi con cui una pedina possa proseguire da lì."
  "the dice":
    "i dadi"
  "Write {line}, so that passing the last square wins too.":
    "Scrivi {line}, così vince anche chi supera l’ultima casella."
  # analysis/findings/text_only.py
  "write `{line}`":
    "scrivi `{line}`"
  "give the square `{keys}`, in place of what moves or holds a piece there now":
    "dai `{keys}` alla casella, al posto di ciò che ora muove o trattiene lì una pedina"
  "give the square `{keys}`":
    "dai `{keys}` alla casella"
  "To make it a rule, {mend}.":
    "Per farne una regola, {mend}."
  "The game then needs `{key}` too.":
    "Al gioco servirà allora anche `{key}`."
  "write the card as `{{text: {text}, {keys}}}`":
    "scrivi la carta così: `{{text: {text}, {keys}}}`"
  "give the card `{keys}`, in place of the move that it has now":
    "dai `{keys}` alla carta, al posto della mossa che ha ora"
  "give the card `{keys}`":
    "dai `{keys}` alla carta"
  "the card does something else":
    "la carta fa un’altra cosa"
  "it is only words":
    "sono solo parole"
  "The card \"{text}\" reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "La carta «{text}» sembra una regola, ma {fault}: il regolamento e le probabilità non ne tengono conto."
  "The note \"{text}\" reads like a rule, but the game has no such rule: it is printed, and the odds do not follow it.":
    "La nota «{text}» sembra una regola, ma il gioco non ha una regola così: viene stampata, e le probabilità non ne tengono conto."
  "give a square or a card `{keys}`":
    "dai `{keys}` a una casella o a una carta"
  "the square does something else":
    "la casella fa un’altra cosa"
  "The text \"{text}\" on {squares} reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "Il testo «{text}» per {squares} sembra una regola, ma {fault}: il regolamento e le probabilità non ne tengono conto."
  # analysis/findings/warnings.py
  "run `boardgen tune {name} {flags} -o tuned.yaml`, which finds and measures changes":
    "esegui `boardgen tune {name} {flags} -o tuned.yaml`, che trova delle modifiche e le misura"
  "take it out of the crossing":
    "toglila dall’incrocio"
  "clear it: `{key}: plain`":
    "cancellala: `{key}: plain`"
  "No throw can ever set off {squares}, so that rule is never used.":
    "Nessun tiro può attivare {squares}, quindi quella regola non si usa mai."
  "Move the rule to a square that the dice can reach, or {clear}.":
    "Sposta la regola su una casella raggiungibile con i dadi, oppure {clear}."
  "The goal is {goal}, but everyone starts with {stock} already.":
    "L’obiettivo è {goal}, ma tutti cominciano già con {stock}."
  "Raise the number in `win` above {stock}, or give players fewer to start with in `counters`.":
    "Porta il numero in `win` sopra {stock}, oppure danne meno all’inizio in `counters`."
  "Raise the goal in `win`":
    "Alza l’obiettivo in `win`"
  "Make the track longer":
    "Allunga il percorso"
  "change a square on that way":
    "cambia una casella lungo quel tragitto"
  "give that throw a rule of its own under `from_start`":
    "dai a quel tiro una regola sua sotto `from_start`"
  "The first player can win in their very first turn, by throwing {rolls}. It happens in {games}.":
    "Il primo giocatore può vincere già al primo turno, tirando {rolls}. Succede in {games}."
  "{mix} (better for {track})":
    "{mix} (meglio per {track})"
  "Some mixes are unfair, since a player on one track is over {ratio:g} times as likely to win as a player on another: {mixes}.":
    "Alcune combinazioni non sono eque, perché su un percorso si vince oltre {ratio:g} volte più spesso che su un altro: {mixes}."
  "The rule sheet names the fair mixes. To even out another, {tune}.":
    "Il regolamento indica le combinazioni eque. Per equilibrarne un’altra, {tune}."
  "{who} on the {track} track alone":
    "{who} sul solo percorso {track}"
  "With {who} it matters too much who starts. In a game of {players}, player {luckiest} wins {best:.0%} of games and player {unluckiest} only {worst:.0%}.":
    "Con {who} conta troppo chi comincia. Giocando in {players}, le vittorie del giocatore {luckiest} sono {best:.0%} e quelle del giocatore {unluckiest} solo {worst:.0%}."
  "Later players gain by landing on earlier ones.":
    "Chi gioca dopo ci guadagna arrivando su chi ha giocato prima."
  "To even it out, {tune}.":
    "Per equilibrarlo, {tune}."
  "With {who}, some games may never end: {games} had no winner after hours of play. I could not tell whether those are stuck, or just very long.":
    "Con {who} alcune partite potrebbero non finire mai: in {games} dopo ore di gioco non aveva vinto nessuno. Non è stato possibile capire se sono bloccate o solo lunghissime."
  "Give the pieces a surer way forward: fewer squares that send them back, hold them or take counters away, or a gentler `meet`.":
    "Aiuta le pedine ad avanzare: meno caselle che le rimandano indietro, le trattengono o tolgono gettoni, oppure un `meet` più gentile."
  "With {who} the game is nearly always lost: with {players}, all win in {games}.":
    "Con {who} si perde quasi sempre: in {players}, vincono tutti in {games}."
  "Give the rival a longer track, or {tune}.":
    "Dai all’avversario un percorso più lungo, oppure {tune}."
  "Add one, such as `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`.":
    "Aggiungine uno, come `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`."
  "Give the rival a shorter track, or more ways to move: `moves_on_throw`, or `rival_moves` on squares.":
    "Dai all’avversario un percorso più corto o più modi di avanzare: `moves_on_throw`, oppure `rival_moves` sulle caselle."
  "With {who} the game can never be lost, since there is no rival.":
    "Con {who} non si può mai perdere, perché non c’è un avversario."
  "With {who} the game can never be lost.":
    "Con {who} non si può mai perdere."
  "With {who} the game is hardly ever lost.":
    "Con {who} non si perde quasi mai."
  "not one of {games:,} sampled games had ended after {hours:,.0f} hours":
    "nessuna delle {games:,} partite di prova era finita dopo {hours:,.0f} ore"
  "on average at least {minutes:,.0f} minutes":
    "in media almeno {minutes:,.0f} minuti"
  "on average about {minutes:,.0f} minutes":
    "in media circa {minutes:,.0f} minuti"
  "{how_long} with {who}":
    "{how_long} con {who}"
  "With {who} a game takes over an hour: {how_long}.":
    "Con {who} una partita dura più di un’ora: {how_long}."
  "To shorten it, {tune}.":
    "Per accorciarla, {tune}."
  # analysis/odds/best.py
  "its games go on too long":
    "le partite durano troppo"
  # analysis/odds/clock.py
  "{seconds} seconds a throw":
    "{seconds} {seconds:secondo|secondi} a tiro"
  "{seconds} a turn spent waiting":
    "{seconds} a turno di attesa"
  "{seconds} a question ({right_answers:.0%} answered right)":
    "{seconds} a domanda ({right_answers:.0%} di risposte giuste)"
  "{seconds} a card":
    "{seconds} a carta"
  "{seconds} a choice":
    "{seconds} a scelta"
  "Playing times assume {times}.":
    "Le durate presuppongono {times}."
  # analysis/odds/graph.py
  "there are more than {most_edges:,.0f} moves between positions":
    "ci sono più di {most_edges:,.0f} mosse tra le posizioni"
  # analysis/odds/tables.py
  "one piece alone has too many different moves":
    "già una sola pedina ha troppe mosse diverse"
  # analysis/phrasing.py
  "{least} to {most} players":
    "{least}-{most} giocatori"
  "{numbers} {count:player|players}":
    "{numbers} {count:giocatore|giocatori}"
  "every game":
    "ogni partita"
  "nearly every game":
    "quasi ogni partita"
  "{chance:.0%} of games":
    "molte partite ({chance:.0%})"
  "very few games":
    "pochissime partite"
  "about 1 game in {games:,.0f}":
    "circa 1 partita su {games:,.0f}"
  "{count} more":
    "{count} in più"
  "{count:square|squares} {numbers}":
    "{count:la casella|le caselle} {numbers}"
  "{squares} of the {track} track":
    "{squares} del percorso {track}"
  "{count} on {track}":
    "{count} su {track}"
  # analysis/seatings.py
  "Give the number of players or the seats, not both.":
    "Indica il numero di giocatori o i posti, non entrambi."
  "This game has one track, so seats cannot be named. Give the number of players instead.":
    "Questo gioco ha un solo percorso, quindi non si possono indicare i posti. Indica invece il numero di giocatori."
  "There is no track called {name}. The tracks are {names}.":
    "Non c’è un percorso chiamato {name}. I percorsi sono {names}."
  "This board has room for {most} players, not {players}.":
    "Questo tabellone ha posto per {most} giocatori, non {players}."
  "A game has {who}, not {players}.":
    "Un gioco ha {who}, non {players}."
  # analysis/settings.py
  "--games must be from 1 to {most:,}, not {games}.":
    "--games deve andare da 1 a {most:,}, non {games}."
  "--player must be {names}, not {player}.":
    "--player deve essere {names}, non {player}."
  "--right-answers must be a chance, such as 60% or 0.6.":
    "--right-answers deve essere una probabilità, come 60% o 0.6."
  "--minutes must be from 1 to 600, not {minutes:g}.":
    "--minutes deve andare da 1 a 600, non {minutes:g}."
  # analysis/study.py
  "extra throws pile up too often":
    "i tiri extra si accumulano troppo spesso"
  "{count:,.0f} million":
    "{count:,.0f} {count:milione|milioni}"
  "only the players `best` and `random` have exact odds":
    "solo i giocatori `best` e `random` hanno probabilità esatte"
  "With three players or more there is no one best way to play, since two can turn on a third. Add --players 2, or use --player sensible.":
    "Con tre o più giocatori non esiste un unico modo migliore di giocare, perché due possono allearsi contro un terzo. Aggiungi --players 2 o usa --player sensible."
  "there are too many positions":
    "ci sono troppe posizioni"
  "there are about {many} moves between positions, and the limit is {limit}":
    "ci sono circa {many} di mosse tra le posizioni, e il limite è {limit}"
  # drawing/characters.py
  "{some} and {count} more":
    "{some} e {count} in più"
  "an empty box":
    "un riquadro vuoto"
  "No font here has {named}, so {plain} is printed instead.":
    "Nessun carattere qui contiene {named}, quindi al suo posto si stampa {plain}."
  "Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.":
    "Aggiungi una riga `font: FILE` con un carattere TTF o OTF che lo contenga, oppure scrivi qualcos’altro."
  "For Chinese, Japanese and Korean, run {command}, or add a line `font: FILE` that names a TTF or OTF font.":
    "Per cinese, giapponese e coreano, esegui {command}, oppure aggiungi una riga `font: FILE` con un carattere TTF o OTF."
  "{command} in boardgen's own folder":
    "{command} nella cartella di boardgen"
  # drawing/fonts.py
  "The font {name} cannot be read ({reason}).":
    "Il carattere {name} non si riesce a leggere ({reason})."
  "The font {name} is damaged, or is no font.":
    "Il carattere {name} è danneggiato, o non è un carattere."
  "The font {name} is a web font (WOFF).":
    "Il carattere {name} è un carattere per il web (WOFF)."
  "Name a TTF or OTF file.":
    "Indica un file TTF o OTF."
  # drawing/pictures/photos.py
  "Open it in a picture program, and save it again as PNG.":
    "Aprilo in un programma di grafica e salvalo di nuovo come PNG."
  "has more than {most} megapixels":
    "ha più di {most} megapixel"
  "Save a smaller copy, and name that.":
    "Salva una copia più piccola e indica quella."
  "is damaged, or is no {kinds} picture":
    "è danneggiato, o non è in formato {kinds}"
  "is damaged or incomplete":
    "è danneggiato o incompleto"
  "Copy it again from where it came, or name another.":
    "Copialo di nuovo dalla sua origine, oppure indicane un altro."
  "shows nothing":
    "non mostra nulla"
  "Check that you saved the right layer, and that the drawing lies on its page.":
    "Controlla di aver salvato il livello giusto e che il disegno stia sulla sua pagina."
  # drawing/pictures/svg_painting.py
  "takes too long to draw":
    "richiede troppo tempo per essere disegnato"
  "cannot be drawn":
    "non si può disegnare"
  "Turn the text into paths, or export the picture as PNG.":
    "Converti il testo in tracciati, oppure esporta l’immagine come PNG."
  "holds a kind of text box that boardgen cannot draw":
    "contiene un tipo di casella di testo che boardgen non sa disegnare"
  "uses newer CSS than boardgen can read: {css}…)":
    "usa un CSS più recente di quello che boardgen sa leggere: {css}…)"
  "holds the character {cluster}, which no font here has":
    "contiene il segno {cluster}, che nessun carattere qui possiede"
  # drawing/pictures/user_pictures.py
  "is missing":
    "non si trova"
  "Check its name and its folder.":
    "Controlla il nome e la cartella."
  "cannot be read ({reason})":
    "non si riesce a leggere ({reason})"
  "Check that you can open it.":
    "Controlla di poterlo aprire."
  "The picture {name} {problem}.":
    "Il file immagine {name} {problem}."
  "is not a file":
    "non è un vero file"
  "Name an {kinds} file.":
    "Indica un file {kinds}."
  "is larger than {most} MB":
    "supera {most} MB"
  "is damaged":
    "è danneggiato"
  "is an SVG of more than {most} MB":
    "è un SVG di oltre {most} MB"
  "Export it as PNG, and name that.":
    "Esportalo come PNG e indica quel file."
  "Check that the drawing lies on its page.":
    "Controlla che il disegno stia sulla sua pagina."
  # drawing/pictures/user_svg.py
  "has too many parts, or repeats them without end":
    "ha troppe parti, o le ripete all’infinito"
  "is no {kinds} picture":
    "non è in formato {kinds}"
  "needs another file, which boardgen does not open":
    "ha bisogno di un altro file, che boardgen non apre"
  "needs a style sheet in another file, which boardgen does not open":
    "ha bisogno di un foglio di stile in un altro file, che boardgen non apre"
  "is damaged near its line {line}":
    "è danneggiato vicino alla riga {line}"
  "Embed that file in the drawing, or export the picture as PNG.":
    "Incorpora quel file nel disegno, oppure esporta l’immagine come PNG."
  "needs another file ({link}), which boardgen does not open":
    "ha bisogno di un altro file ({link}), che boardgen non apre"
  "holds a picture that is damaged":
    "contiene un’immagine danneggiata"
  "holds another drawing inside it, which boardgen cannot show":
    "contiene un altro disegno, che boardgen non sa mostrare"
  "holds a picture that {problem}":
    "contiene un file immagine che {problem}"
  "does not say how large it is (it has no viewBox)":
    "non dice quanto è grande (non ha un viewBox)"
  # drawing/svg/svg_lines.py
  "Draw the track as one line or outline in your drawing program, and save it as plain SVG.":
    "Disegna il percorso come un’unica linea o contorno nel tuo programma di disegno e salvalo come SVG semplice."
  "has no line for the track to follow":
    "non ha una linea che il percorso possa seguire"
  "Turn any text into a path.":
    "Converti l’eventuale testo in un tracciato."
  "is no SVG file":
    "non è un file SVG"
  "The drawing {name} {problem}.":
    "Il disegno {name} {problem}."
  "Save a copy with only the track's line.":
    "Salva una copia con la sola linea del percorso."
  "is damaged: {error}":
    "è danneggiato: {error}"
  "has more than {most:,} points":
    "ha più di {most:,} punti"
  "Simplify it: a track cannot follow fine detail.":
    "Semplificalo: un percorso non può seguire i dettagli fini."
  # drawing/svg/svg_paths.py
  "a number is too large":
    "un numero è troppo grande"
  "a path must begin with a move":
    "un tracciato deve cominciare con un punto di partenza"
  "a path has the wrong count of numbers":
    "un tracciato non ha la giusta quantità di numeri"
  # drawing/text/lettering.py
  "There is no room for all of “{text}”.":
    "Non c’è posto per tutto «{text}»."
  "Shorten it, or print on larger paper.":
    "Accorcialo, oppure stampa su carta più grande."
  # drawing/text/maths/compositor.py
  "The formula {typed} is printed as typed, because {fault}.":
    "La formula {typed} viene stampata così com’è scritta, perché {fault}."
  "Write formulas like these: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`.":
    "Scrivi le formule così: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`."
  "The formula {text} is printed very small, since it must stay on one line.":
    "La formula {text} viene stampata molto piccola, perché deve stare su una riga."
  "Shorten it, or print it on a card or on larger paper.":
    "Accorciala, oppure stampala su una carta da gioco o su un foglio più grande."
  # drawing/text/maths/formula_finder.py
  "double quotes have swallowed a backslash: LaTeX needs single quotes":
    "le virgolette doppie hanno inghiottito una barra rovesciata: LaTeX vuole gli apici singoli"
  # drawing/text/maths/latex.py
  "it has more than fractions, powers, roots, indices, brackets and signs":
    "contiene altro oltre a frazioni, potenze, radici, pedici, parentesi e segni"
  "its braces {{ }} are not in pairs":
    "le sue graffe {{ }} non sono in coppia"
  "it is too long":
    "è troppo lunga"
  "a part of it is missing":
    "ne manca una parte"
  "there is nothing in it":
    "è vuota"
  "boardgen does not know `{text}`":
    "boardgen non conosce `{text}`"
  # drawing/text/maths/shorthand.py
  "no whole power follows the ^":
    "dopo il ^ non c’è un esponente completo"
  "its brackets do not hold a whole formula":
    "le sue parentesi non contengono una formula completa"
  # drawing/text/type_case.py
  "The font {name} is damaged, or cannot be read.":
    "Il carattere {name} è danneggiato o illeggibile."
  "Name another font.":
    "Indica un altro carattere."
  "The font {name} may not be put into a PDF, so its letters are drawn as shapes.":
    "Il carattere {name} non può essere incorporato in un PDF, quindi le sue lettere sono disegnate come forme."
  "They print as usual. Check that its licence allows your use, or name another font.":
    "Si stampano normalmente. Controlla che la licenza consenta il tuo uso, oppure indica un altro carattere."
  # file_names.py
  "Windows does not allow the name `{name}`":
    "Windows non consente il nome `{name}`"
  # layout/branching/making_room.py
  "The side paths cannot be drawn on this board without running into each other.":
    "I sentieri laterali non si possono disegnare su questo tabellone senza che si scontrino."
  "Let fewer paths leave or join the same square, shorten the longest, or try `layout: ring`, which leaves them the most room.":
    "Fai partire o arrivare meno sentieri alla stessa casella, accorcia il più lungo, oppure prova `layout: ring`, che lascia più spazio."
  # layout/figures/following.py
  "The track cannot follow this line without running into itself.":
    "Il percorso non può seguire questa linea senza scontrarsi con sé stesso."
  "Draw it with wider bends, with more room between its parts, and with no crossing at a narrow angle.":
    "Disegnala con curve più ampie, più spazio tra le sue parti e senza incroci ad angolo stretto."
  "Move the points apart, so that the line neither runs along itself nor crosses itself at a narrow angle.":
    "Allontana i punti, così che la linea non corra lungo sé stessa né si incroci ad angolo stretto."
  "This shape has no room for {count} squares.":
    "Questa forma non ha posto per {count} caselle."
  "Use far fewer squares, or a simpler shape.":
    "Usa molte meno caselle, o una forma più semplice."
  "This line has no room for {count} squares.":
    "Questa linea non ha posto per {count} caselle."
  "Use far fewer squares, or make the line longer.":
    "Usa molte meno caselle, o allunga la linea."
  "On this paper it has room for about {held}. Use fewer squares, or more points on a longer way round.":
    "Su questa carta c’è posto per circa {held}. Usa meno caselle, o più punti su un giro più lungo."
  # layout/figures/stencil.py
  "The path is damaged: {error}.":
    "Il tracciato è danneggiato: {error}."
  "Draw it again, or copy it afresh.":
    "Disegnalo o copialo di nuovo."
  "The path never leaves its first point.":
    "Il tracciato non lascia mai il suo primo punto."
  "Give it a line, as in `M 0 0 L 100 50`.":
    "Dagli una linea, come in `M 0 0 L 100 50`."
  "The path has {count} separate lines, and a track can follow at most {most}.":
    "Il tracciato ha {count} linee separate, e un percorso può seguirne al massimo {most}."
  "Join them into one line or outline.":
    "Uniscile in un’unica linea o contorno."
  # messages.py
  "{others} and {last}":
    "{others} e {last}"
  "{others} or {last}":
    "{others} o {last}"
  # preview/allowed_files.py
  "Copy it into that folder, or write this line in another editor and save it there.":
    "Copia il file in quella cartella, oppure scrivi questa riga in un altro editor e salva da lì."
  "{typed} cannot be a file's name.":
    "{typed} non può essere il nome di un file."
  "Give the file's path.":
    "Indica il percorso del file."
  "This page only reads files in the game's folder, and not {typed}.":
    "Questa pagina legge solo i file nella cartella del gioco, non {typed}."
  "{typed} is this file itself.":
    "{typed} è questo stesso file."
  "Name another file, or remove this line.":
    "Indica un altro file, oppure togli questa riga."
  "This page only reads games, pictures, fonts and questions, and not {typed}.":
    "Questa pagina legge solo giochi, immagini, caratteri e domande, non {typed}."
  "Give the file its proper ending, such as .yaml, .png or .csv. Any list of questions can be a .csv.":
    "Dai al file la sua estensione giusta, come .yaml, .png o .csv. Ogni elenco di domande può essere un .csv."
  # preview/asked.py
  "The request lacks a proper `{name}`.":
    "Alla richiesta manca un `{name}` valido."
  # preview/checking.py
  "The game could not be checked. The terminal that runs boardgen may say why.":
    "Non è stato possibile controllare il gioco. Forse il terminale in cui gira boardgen dice perché."
  # preview/desk.py
  "The folder has no game of that name.":
    "Nella cartella non c’è un gioco con quel nome."
  # preview/editing/edit_actions.py
  "That is not a change that the page makes.":
    "La pagina non fa modifiche di questo tipo."
  # preview/folder/between_runs.py
  "That is too much to remember.":
    "È troppo da ricordare."
  # preview/folder/question_tables.py
  "The list is empty.":
    "L’elenco è vuoto."
  "Say which column holds the questions.":
    "Indica quale colonna contiene le domande."
  # preview/folder/uploads.py
  "The page takes pictures, lists of questions and fonts.":
    "La pagina accetta immagini, elenchi di domande e caratteri."
  "That kind of file cannot be used here. Use {endings}.":
    "Questo tipo di file non si può usare qui. Usa {endings}."
  "That file is over {size} MB, the most that the page takes.":
    "Quel file supera {size} MB, il massimo che la pagina accetta."
  "The page takes {files} files and {size:,} MB at most. Start it again to add more.":
    "La pagina accetta al massimo {files} file e {size:,} MB. Riavviala per aggiungerne altri."
  # preview/playing/actions/print_dialogue.py
  "That is not one of the page's choices.":
    "Questa non è una delle scelte della pagina."
  # preview/playing/actions/tune_dialogue.py
  "The odds could not be worked out. The terminal that runs boardgen may say why.":
    "Non è stato possibile calcolare le probabilità. Forse il terminale in cui gira boardgen dice perché."
  # preview/serving/page_actions.py
  "The folder has no list of that name.":
    "Nella cartella non c’è un elenco con quel nome."
  # preview/starter.py
  "My Game":
    "Il mio gioco"
  # preview/views.py
  "Player {seat}":
    "Giocatore {seat}"
  "Draw":
    "Pareggio"
  "No end":
    "Senza fine"
  # preview/writing.py
  "it is marked read-only":
    "è di sola lettura"
  "{file} cannot be written: {reason}. Nothing was changed.":
    "Impossibile scrivere {file}: {reason}. Non è stato cambiato nulla."
  "If it is open in another program, close it there and try again.":
    "Se è aperto in un altro programma, chiudilo lì e riprova."
  "Use another name.":
    "Usa un altro nome."
  "Check that the folder is yours to write in, and that the disk has room.":
    "Controlla di poter scrivere nella cartella e che ci sia spazio sul disco."
  # printing/classroom/collate.py
  "A class set for {groups} groups, each with {pages:,} pages, is over {most:,} pages. Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf.":
    "Un set per {groups} gruppi, ognuno con {pages:,} pagine, supera le {most:,} pagine. Usa meno alunni (--pupils), fogli (--sheets) o domande, oppure stampa più copie di kit.pdf senza --pupils."
  # printing/classroom/levels.py
  "--levels needs questions with a `level`, and this game has none. Add a column of that name.":
    "I livelli (--levels) richiedono domande con `level`, e questo gioco non ne ha. Aggiungi una colonna con quel nome."
  "--levels names {unknown}, which no question has. Use {levels}, or the word {mixed}.":
    "Nessuna domanda ha il livello {unknown} (--levels). Usa {levels}, o la parola {mixed}."
  "The questions have over {count} levels, too many for sets, so every group gets them all.":
    "Le domande hanno più di {count} livelli, troppi per fare delle serie, quindi ogni gruppo le riceve tutte."
  "Use fewer levels, or add --levels {mixed}.":
    "Usa meno livelli, oppure mescolali (--levels {mixed})."
  "There are more levels than groups, so these are left over: {left_out}.":
    "Ci sono più livelli che gruppi, quindi questi avanzano: {left_out}."
  "Give one level for each group with --levels, or add --levels {mixed}.":
    "Indica un livello per ogni gruppo (--levels), oppure mescolali (--levels {mixed})."
  "The level “{level}” has no question on “{topic}”, so its set gets those of the other levels.":
    "Il livello «{level}» non ha domande su «{topic}», quindi la sua serie riceve quelle degli altri livelli."
  "Add some at that level.":
    "Aggiungine qualcuna a quel livello."
  "The set for the level “{level}” has only {count} of the {total} questions.":
    "La serie del livello «{level}» ha solo {count} delle {total} domande."
  "Check how that level is spelt. With --levels {mixed}, every group gets all questions.":
    "Controlla come è scritto quel livello. Mescolandoli (--levels {mixed}), ogni gruppo riceve tutte le domande."
  # printing/classroom/printed_choices.py
  "The choices do not fit in the squares, so the board has the questions without them.":
    "Le opzioni non stanno nelle caselle, quindi il tabellone riporta le domande senza di esse."
  "Give some squares `ask: true`, or write `extends: quiz-trail`, to print them on cards.":
    "Dai `ask: true` ad alcune caselle, oppure scrivi `extends: quiz-trail`, per stamparle su carte."
  # printing/classroom/sharing_out.py
  "exactly {most} {most:player|players}":
    "esattamente {most} {most:giocatore|giocatori}"
  "--group-size {wanted} does not suit this game, which is for {allowed}. Choose another size, or change `players` in the game file.":
    "I gruppi da {wanted} (--group-size) non vanno bene per questo gioco, che è per {allowed}. Scegli un’altra dimensione, o cambia `players` nel file del gioco."
  "--pupils {pupils} cannot be shared out into groups, because this game is for {allowed}. It works with --pupils {counts}: let two pupils share a pawn, join in yourself, or change `players` in the game file.":
    "Non si possono dividere {pupils} alunni (--pupils) in gruppi, perché questo gioco è per {allowed}. Funziona con {counts}: fai condividere una pedina a due alunni, gioca anche tu, o cambia `players` nel file del gioco."
  # printing/classroom/versions.py
  "--versions shuffles a game's `questions`, and this game has none to shuffle.":
    "Le versioni (--versions) mescolano le `questions` di un gioco, e questo non ne ha da mescolare."
  "--versions {count} of {questions:,} questions is over {limit:,} questions in all. Use --versions {most}, or fewer questions.":
    "{count} versioni (--versions) di {questions:,} domande fanno più di {limit:,} domande in tutto. Usa {most} versioni, o meno domande."
  # printing/kit.py
  "--group-keys gives each group the answers, and this game has none.":
    "Ogni gruppo dovrebbe ricevere le risposte (--group-keys), ma questo gioco non ne ha."
  "The rules do not fit on one page, even in small type, so they take {count}.":
    "Le regole non stanno in una pagina, nemmeno in piccolo, quindi ne occupano {count}."
  "Print them on both sides, or use larger paper (--paper).":
    "Stampale fronte-retro, oppure usa carta più grande (--paper)."
  # printing/options.py
  "{flag} is for a class set. Say how many pupils there are too: --pupils 28.":
    "{flag} serve per un set di classe. Indica anche quanti sono gli alunni: --pupils 28."
  "{flag} does not go with --blank, whose kit has no questions and no rules.":
    "{flag} non va con un gioco in bianco (--blank), che non ha domande né regole."
  "--minutes must be from 1 to 600, not {given}.":
    "I minuti (--minutes) devono andare da 1 a 600, non {given}."
  "--bleed is for a print shop, which can print the board in one piece. In place of --sheets, give its size: --paper 400x600mm.":
    "L’abbondanza (--bleed) è per una tipografia, che può stampare il tabellone in un pezzo solo. Invece di più fogli (--sheets), indica la misura: --paper 400x600mm."
  "--bleed keeps the board in one piece, and in --large-print that needs --paper a2 or more.":
    "Con l’abbondanza (--bleed) il tabellone resta in un pezzo solo, e a caratteri grandi (--large-print) serve almeno un A2 (--paper a2)."
  "--format png is for paper up to A1 (594x841mm). For larger paper, use pdf or svg.":
    "Il PNG (--format png) è per carta fino ad A1 (594x841mm). Per carta più grande usa pdf o svg."
  "--levels needs the level of each group, such as 1,1,2,3, or the word mixed.":
    "Per i livelli (--levels) indica quello di ogni gruppo, come 1,1,2,3, oppure la parola mixed."
  "{flag} {value} is not known. Use {names}.":
    "{flag} {value} è sconosciuto. Usa {names}."
  "--language {value} is not one that boardgen has. It has {names}.":
    "boardgen non ha la lingua {value} (--language). Ha {names}."
  "{flag} must be a whole number from 1 to {most:,}, not {value}.":
    "{flag} deve essere un numero intero da 1 a {most:,}, non {value}."
  # printing/paper.py
  "--paper {name} is not known. Use {names}, or a size such as 300x400mm.":
    "La carta {name} (--paper) è sconosciuta. Usa {names}, o una misura come 300x400mm."
  "--paper {name} is {short:g} × {long:g} mm. Paper can be from {width}x{height}mm to {most}x{most}mm; cm and in are understood too.":
    "La carta {name} (--paper) misura {short:g} × {long:g} mm. Può andare da {width}x{height}mm a {most}x{most}mm; vanno bene anche cm e in."
  # printing/review.py
  "The background picture is left out: this ink prints no backgrounds.":
    "L’immagine di sfondo è omessa: con questo inchiostro gli sfondi non si stampano."
  "The track still follows its points on that picture.":
    "Il percorso segue comunque i suoi punti su quell’immagine."
  "To have it, print in colour (--ink color).":
    "Per averla, stampa a colori (--ink color)."
  "The same goes for {count} more on this line.":
    "Lo stesso vale per {count} in più su questa riga."
  "Use larger paper (--paper).":
    "Usa carta più grande (--paper)."
  "This board needs {count} sheets: add --sheets {count}, or use larger paper (--paper).":
    "Questo tabellone richiede {count} fogli: stampalo su altrettanti (--sheets {count}), oppure usa carta più grande (--paper)."
  "The squares are only {square_mm:.1f} mm wide, too small for a pawn to stand on.":
    "Le caselle sono larghe solo {square_mm:.1f} mm, troppo poco per una pedina."
  # printing/shape_advice.py
  "One sheet of {name} holds it: --paper {paper}.":
    "Basta un foglio {name}: --paper {paper}."
  "As it is, this shape has room for {length} squares.":
    "Così com’è, questa forma ha posto per {length} caselle."
  "As it is, this line has room for {length} squares.":
    "Così com’è, questa linea ha posto per {length} caselle."
  "More points, on a longer way round, give it more room.":
    "Più punti, su un giro più lungo, danno più spazio."
  # reading/assembly/asking.py
  "Give each topic its squares, as in `4, 12: {{ask: {{topic: Animals}}}}`.":
    "Dai a ogni argomento le sue caselle, come in `4, 12: {{ask: {{topic: Animals}}}}`."
  "`win: all topics` needs squares for two topics or more.":
    "`win: all topics` richiede caselle per almeno due argomenti."
  "At most {most} topics can be collected.":
    "Si possono raccogliere al massimo {most} argomenti."
  "Join some of them into one.":
    "Uniscine alcuni."
  "No square asks the questions on {topic}.":
    "Nessuna casella pone le domande su {topic}."
  "No square asks the questions that have no topic.":
    "Nessuna casella pone le domande senza argomento."
  "Give them a square, or add one with `ask: true`.":
    "Dai loro una casella, o aggiungine una con `ask: true`."
  "`ask` draws a question card, but the game has no questions, so no cards are printed.":
    "`ask` fa pescare una carta domanda, ma il gioco non ha domande, quindi non si stampa nessuna carta."
  "Add `questions: my-questions.csv`, or bring your own.":
    "Aggiungi `questions: my-questions.csv`, oppure usa carte tue."
  # reading/assembly/clashes.py
  "`{key}` changes nothing, since {lack}.":
    "`{key}` non cambia nulla, perché {lack}."
  # reading/assembly/colors_and_words.py
  "Give a square that name, as in `12: {{name: {word}}}`, or use a number or a colour such as `red`.":
    "Dai quel nome a una casella, come in `12: {{name: {word}}}`, oppure usa un numero o un colore come `red`."
  "The face {face} is neither a colour nor the name of a square.":
    "La faccia {face} non è né un colore né il nome di una casella."
  "Did you mean `{meant}`?":
    "Intendevi `{meant}`?"
  "Add it to `paint`, as in `paint: [{color}, ...]`, or give some squares `color: {color}`.":
    "Aggiungilo a `paint`, come in `paint: [{color}, ...]`, oppure dai `color: {color}` ad alcune caselle."
  "No square of the ring is {color}, so the face {face} leads nowhere.":
    "Nessuna casella dell’anello ha il colore {color}, quindi la faccia {face} non porta da nessuna parte."
  "No square is {color}, so the face {face} leads nowhere.":
    "Nessuna casella ha il colore {color}, quindi la faccia {face} non porta da nessuna parte."
  # reading/assembly/crossing_entries.py
  "The crossing {name} does not say where it is.":
    "L’incrocio {name} non dice dove si trova."
  "Add `at: {example}`.":
    "Aggiungi `at: {example}`."
  "There is no track called {name}.":
    "Non c’è un percorso chiamato {name}."
  "The track {name} does not pass through this crossing.":
    "Il percorso {name} non passa per questo incrocio."
  "Add its square to `at`, or remove this.":
    "Aggiungi la sua casella ad `at`, oppure togli questo."
  "A crossing needs a square on each of two tracks or more.":
    "Un incrocio richiede una casella su almeno due percorsi."
  "Write it like `{example}`.":
    "Scrivilo così: `{example}`."
  "A crossing cannot lie in front of square 1.":
    "Un incrocio non può stare prima della casella 1."
  "Use a square from 1 on.":
    "Usa una casella dalla 1 in poi."
  "line {line}":
    "riga {line}"
  "Square {number} of {board} is in two crossings: here and on {there}.":
    "La casella {number} del {board} è in due incroci: qui e altrove ({there})."
  "Move one of them to another square.":
    "Spostane uno su un’altra casella."
  "`plain` does not clear square {number} of {board}: its rule is in the crossing {name}, under `crossings`.":
    "`plain` non svuota la casella {number} del {board}: la sua regola è nell’incrocio {name}, sotto `crossings`."
  "To take the square out of the crossing, give {name} an `at` without it. To clear what all its squares do on this track, write {line} there.":
    "Per togliere la casella dall’incrocio, dai a {name} un `at` senza di essa. Per cancellare l’effetto di tutte le sue caselle su questo percorso, scrivi lì {line}."
  # reading/assembly/layout_clashes.py
  "Tracks with `crossings` are woven round each other, so they cannot follow a shape.":
    "I percorsi con `crossings` sono intrecciati, quindi non possono seguire una forma."
  "Remove `layout`, or do without the crossings.":
    "Togli `layout`, oppure rinuncia agli incroci."
  "`points` lead one track over the whole board, and this game has several.":
    "`points` porta un solo percorso su tutto il tabellone, e questo gioco ne ha più d’uno."
  "Give each track a shape or a `path`, which is fitted to its part of it.":
    "Dai a ogni percorso una forma o un `path`, che viene adattato alla sua parte del tabellone."
  "A ring needs at least three points to go round.":
    "Un anello richiede almeno tre punti."
  "Add another point.":
    "Aggiungi un altro punto."
  "a board with `shared` squares has its own place for the title":
    "un tabellone con `shared` ha un suo posto per il titolo"
  "Remove it.":
    "Toglilo."
  "a board with `{key}` is no grid":
    "un tabellone con `{key}` non è una griglia"
  "only a grid has columns":
    "solo una griglia ha colonne"
  "Write `layout: grid`, or remove it.":
    "Scrivi `layout: grid`, oppure toglilo."
  # reading/assembly/one_track.py
  "The track ends on the square where it starts.":
    "Il percorso finisce sulla casella in cui comincia."
  "Make `length` greater.":
    "Aumenta `length`."
  "List the squares by number: `safe: [8, 16]`.":
    "Elenca le caselle per numero: `safe: [8, 16]`."
  "{text} is neither a square's number nor a crossing.":
    "{text} non è né il numero di una casella né un incrocio."
  "the finish":
    "l’arrivo"
  "{squares} {count:is|are} not on {board}, which runs from {first} to {last}.":
    "{squares} non {count:è|sono} sul {board}, che va da {first} a {last}."
  "Use square 1 for the start, or write `start: 0`.":
    "Usa la casella 1 come partenza, oppure scrivi `start: 0`."
  "Use a square up to {length}, or make `length` greater.":
    "Usa una casella fino a {length}, oppure aumenta `length`."
  "Move them to another square. A name, icon, colour or text can stay.":
    "Spostali su un’altra casella. Nome, immagine, colore e testo possono restare."
  "Square {number} is {end}, so it cannot have effects.":
    "La casella {number} è {end}, quindi non può avere effetti."
  "This square has no name, so `go_to: next` finds no namesake and leads to the last square.":
    "Questa casella non ha un nome, quindi `go_to: next` non ne trova una omonima e porta all’ultima casella."
  "Give the squares one `name`.":
    "Dai alle caselle lo stesso `name`."
  # reading/assembly/several_pieces.py
  "A ring has no last squares to be a `home`.":
    "Un anello non ha ultime caselle che facciano da `home`."
  "Remove one of the two.":
    "Togli uno dei due."
  "`home` must be the last squares of the track.":
    "`home` deve essere formato dalle ultime caselle del percorso."
  "Write `home: {example}`.":
    "Scrivi `home: {example}`."
  "Each player has {pieces} pieces, but `home` has room for only {room}.":
    "Ogni giocatore ha {pieces} pedine, ma `home` ha posto solo per {room}."
  "Write `pieces_each: {room}`, or give `home` {pieces} squares.":
    "Scrivi `pieces_each: {room}`, oppure dai {pieces} caselle a `home`."
  "Say which squares the players have in common, such as `shared: 1-{last}`.":
    "Indica quali caselle sono comuni a tutti, come `shared: 1-{last}`."
  "The `home` squares must be each player's own.":
    "Le caselle di `home` devono essere proprie di ogni giocatore."
  "A square of `home` cannot have effects.":
    "Una casella di `home` non può avere effetti."
  "Move them to another square.":
    "Spostali su un’altra casella."
  "A blockade is made of pieces that share a square, which `own_pieces: block` forbids.":
    "Un blocco è fatto di pedine sulla stessa casella, cosa che `own_pieces: block` vieta."
  "Write `blockade: false`, or `own_pieces: share`.":
    "Scrivi `blockade: false` oppure `own_pieces: share`."
  "`dice_from` cannot work with several pieces, since the dice are thrown before a piece is chosen.":
    "`dice_from` non può funzionare con più pedine, perché si tira prima di scegliere la pedina."
  "Write `dice_from: none`, or `pieces_each: 1`.":
    "Scrivi `dice_from: none` oppure `pieces_each: 1`."
  "several `tracks`":
    "più percorsi (`tracks`)"
  "side `paths`":
    "sentieri laterali (`paths`)"
  "`shared` lays out a route for each player, and cannot be combined with {what}.":
    "`shared` traccia un tragitto per ogni giocatore e non si può combinare con {what}."
  "Remove one of the two: in a variant, set it to `none`.":
    "Togli uno dei due: in una variante, impostalo a `none`."
  "`shared` needs squares from 1 on.":
    "`shared` richiede caselle dalla 1 in poi."
  "Write it like this: `shared: 5-12`.":
    "Scrivilo così: `shared: 5-12`."
  "Write `{line}`, or give `shared` more `corners`, up to {most}.":
    "Scrivi `{line}`, oppure dai a `shared` più `corners`, fino a {most}."
  "Write `{line}`.":
    "Scrivi `{line}`."
  "Only a `ring` has `corners`.":
    "Solo un `ring` ha `corners`."
  "Add `ring`, or remove `corners`.":
    "Aggiungi `ring` o togli `corners`."
  "Write `squares: {first}-{last}`.":
    "Scrivi `squares: {first}-{last}`."
  "On a ring, the shared squares must follow each other.":
    "Su un anello le caselle comuni devono essere consecutive."
  "A ring of {ring} cannot hold {count} shared squares.":
    "Un anello da {ring} non può contenere {count} caselle comuni."
  "Share at most {ring} squares, or make `ring` greater.":
    "Metti in comune al massimo {ring} caselle, oppure aumenta `ring`."
  "Use a multiple of {corners}, such as `ring: {ring}`.":
    "Usa un multiplo di {corners}, come `ring: {ring}`."
  "{corners} corners cannot stand evenly round a ring of {ring}.":
    "Non si possono distribuire {corners} angoli in modo uniforme su un anello da {ring}."
  "Pieces cannot swap on this board: each player numbers the ring from their own corner, so a square of one may be none of another's.":
    "Su questo tabellone le pedine non possono scambiarsi: ognuno numera l’anello dal proprio angolo, quindi la casella di uno può non esserlo di un altro."
  "Write `meet: bump`.":
    "Scrivi `meet: bump`."
  "Use another effect.":
    "Usa un altro effetto."
  "no player has {count} pieces":
    "nessun giocatore ha {count} pedine"
  "Add `pieces_each: {count}`.":
    "Aggiungi `pieces_each: {count}`."
  "each player has one piece":
    "ogni giocatore ha una sola pedina"
  "Add a line such as `pieces_each: 2`.":
    "Aggiungi una riga come `pieces_each: 2`."
  "any throw brings a piece out":
    "qualsiasi tiro fa uscire una pedina"
  "Add a line such as `enter_on: 6`.":
    "Aggiungi una riga come `enter_on: 6`."
  "nobody else comes to a player's own squares":
    "nessun altro arriva sulle caselle proprie di un giocatore"
  "Name only squares that are `shared`.":
    "Indica solo caselle che sono in `shared`."
  "a board with `shared` squares has a shape of its own":
    "un tabellone con `shared` ha una forma tutta sua"
  # reading/assembly/side_paths.py
  "The path {name} turns off at the finish, so nobody can take it.":
    "Il sentiero {name} parte dall’arrivo, quindi nessuno può prenderlo."
  "Use an earlier square.":
    "Usa una casella precedente."
  "The path {name} leads to the start, which lies off the ring.":
    "Il sentiero {name} porta alla partenza, che è fuori dall’anello."
  "Write `to: 1`.":
    "Scrivi `to: 1`."
  "Give `{key}` a square of the main track.":
    "Dai a `{key}` una casella del percorso principale."
  "The path {name} leads nowhere: it ends on {others}, and so itself.":
    "Il sentiero {name} non porta da nessuna parte: finisce su {others}, e quindi su sé stesso."
  "The path {name} leads nowhere: it ends on itself.":
    "Il sentiero {name} non porta da nessuna parte: finisce su sé stesso."
  "The path {name} cannot be reached: it turns off from {others}, and so itself.":
    "Il sentiero {name} non si può raggiungere: parte da {others}, e quindi da sé stesso."
  "The path {name} cannot be reached: it turns off from itself.":
    "Il sentiero {name} non si può raggiungere: parte da sé stesso."
  "Square `{square}` is given twice: here and on line {line}.":
    "La casella `{square}` compare due volte: qui e alla riga {line}."
  "Keep one, or join the two.":
    "Tienine una, o unisci le due."
  "`go_to: {target}` on `{square}` leads to square {target} of the main track.":
    "`go_to: {target}` su `{square}` porta alla casella {target} del percorso principale."
  "For the path's own square, write `go_to: {path} {target}`.":
    "Per la casella del sentiero stesso, scrivi `go_to: {path} {target}`."
  "A path stays within its lap, so {name} leads back from {fork} to {join}.":
    "Un sentiero resta nel suo giro, quindi {name} riporta indietro da {fork} a {join}."
  "A short cut must end by square {length}, where the lap does.":
    "Una scorciatoia deve finire entro la casella {length}, dove finisce il giro."
  # reading/assembly/whole_game.py
  "A crossing needs two tracks, and this game has one.":
    "Un incrocio richiede due percorsi, e questo gioco ne ha uno."
  "Describe them under `tracks`.":
    "Descrivili sotto `tracks`."
  "The track `{track}` has no `length`.":
    "Al percorso `{track}` manca `length`."
  "The game has no `length`.":
    "Al gioco manca `length`."
  "Add the number of the last square, such as `length: 40`.":
    "Aggiungi il numero dell’ultima casella, come `length: 40`."
  "Or start from a shipped game: `extends: goose`.":
    "Oppure parti da un gioco incluso: `extends: goose`."
  "Give some squares {line}.":
    "Dai {line} ad alcune caselle."
  "Nothing draws from the deck {name}.":
    "Niente fa pescare dal mazzo {name}."
  "Add a goal, such as `win: 3 laps` or `win: 10 token`.":
    "Aggiungi un obiettivo, come `win: 3 laps` o `win: 10 token`."
  "A ring has no finish, so nothing ends this game.":
    "Un anello non ha arrivo, quindi niente fa finire questo gioco."
  "Add `finish: loop` for every track.":
    "Aggiungi `finish: loop` per ogni percorso."
  "Add `finish: loop`.":
    "Aggiungi `finish: loop`."
  "Laps can only be run on a ring.":
    "I giri si possono fare solo su un anello."
  "Add a line such as `counters: {{token: 5}}`.":
    "Aggiungi una riga come `counters: {{token: 5}}`."
  "A pot needs counters, and this game has none.":
    "Un piatto richiede gettoni, e questo gioco non ne ha."
  "The tracks have over {most:,} squares in all.":
    "I percorsi hanno in tutto più di {most:,} caselle."
  "Shorten them.":
    "Accorciali."
  "This `{key}` changes nothing, since every track has its own.":
    "Questo `{key}` non cambia nulla, perché ogni percorso ha il suo."
  "Put it in a track: `tracks: {{{track}: {{{key}: ...}}}}`.":
    "Mettilo in un percorso: `tracks: {{{track}: {{{key}: ...}}}}`."
  "`plain` does not clear square {number} of the track {track}, which has its own rule.":
    "`plain` non svuota la casella {number} del percorso {track}, che ha una regola sua."
  "Put it in the track: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`.":
    "Mettilo nel percorso: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`."
  # reading/assembly/young_players.py
  "A `rival` is for a game that all win together.":
    "`rival` è per un gioco in cui si vince tutti insieme."
  "Add `win: together`.":
    "Aggiungi `win: together`."
  "`finish_round` cannot work with `win: together`, where everybody plays until they are home.":
    "`finish_round` non può funzionare con `win: together`, dove tutti giocano fino all’arrivo."
  "Write `finish_round: false`.":
    "Scrivi `finish_round: false`."
  "`win: together` needs a finish, and a ring has none.":
    "`win: together` richiede un arrivo, e un anello non ce l’ha."
  "Write `finish: reach`.":
    "Scrivi `finish: reach`."
  "`finish_round` cannot work where counters win, since they win at once.":
    "`finish_round` non può funzionare se si vince con i gettoni, perché si vince subito."
  "A joker adds to a number, so it cannot work with faces that are colours or pictures.":
    "Un jolly si somma a un numero, quindi non funziona con facce che sono colori o immagini."
  "Remove the jokers, or use numbers on the dice.":
    "Togli i jolly, oppure usa numeri sui dadi."
  "Cards that are drawn through stand for one die, and this game has several.":
    "Le carte pescate fino a esaurimento valgono per un solo dado, e questo gioco ne ha più d’uno."
  "List the cards as the faces of one die: `dice: {{2: 1, 3: 2, 4: 3}}`.":
    "Elenca le carte come facce di un solo dado: `dice: {{2: 1, 3: 2, 4: 3}}`."
  "A head start of {ahead} squares would begin at the finish or beyond it.":
    "Con un vantaggio di {ahead} caselle si partirebbe dall’arrivo o oltre."
  "Make the head start smaller.":
    "Riduci il vantaggio."
  "no cards are drawn":
    "non si pescano carte"
  "Add `play_with: cards`, or a deck.":
    "Aggiungi `play_with: cards` o un mazzo."
  "there is no seat {seat}":
    "non c’è un posto {seat}"
  "Name seats up to {most}.":
    "Indica posti fino a {most}."
  # reading/complaints.py
  "Reading stopped after {count} problems.":
    "La lettura si è fermata dopo {count} problemi."
  "Mend these first, then try again.":
    "Correggi prima questi, poi riprova."
  "Use {names}.":
    "Usa {names}."
  # reading/document/additions.py
  "The list `{key}` has no place `{place}`.":
    "L’elenco `{key}` non ha una posizione `{place}`."
  "This `{key}` names no language yet. Give it all of its languages at once.":
    "Questo `{key}` non indica ancora una lingua. Dagli tutte le sue lingue insieme."
  "A list that is empty has no place `{place}`.":
    "Un elenco vuoto non ha una posizione `{place}`."
  # reading/document/editable.py
  "The file has no {key}.":
    "Il file non ha {key}."
  "The file already has {key}.":
    "Il file ha già {key}."
  "The file cannot be read. Mend that first.":
    "Il file non si riesce a leggere. Correggi prima questo."
  "The file does not hold lines of `key: value`.":
    "Il file non contiene righe `key: value`."
  "Line {line} is written in a way that boardgen cannot change. Change it by hand.":
    "La riga {line} è scritta in un modo che boardgen non sa modificare. Modificala a mano."
  # reading/document/typed_text.py
  "The file no longer has a line {line}.":
    "Il file non ha più una riga {line}."
  "Line {line} has a mistake. Mend that first.":
    "La riga {line} ha un errore. Correggi prima quello."
  # reading/fallout.py
  "With this {key}":
    "Con questo {key}"
  "With the changes in this file":
    "Con le modifiche di questo file"
  "There is more of this kind ({count}).":
    "Ce ne sono altri dello stesso tipo ({count})."
  "Drop what does not fit, in this file: {entries}.":
    "Togli in questo file ciò che non va più bene: {entries}."
  "Take this change back, or change {names} in this file to fit.":
    "Annulla questa modifica, oppure adatta {names} in questo file."
  "{opening}, a part of {base} no longer fits.":
    "{opening}, una parte di {base} non va più bene."
  # reading/files.py
  "a PDF":
    "un PDF"
  "formatted text (RTF)":
    "testo formattato (RTF)"
  "an office document or a zip archive":
    "un documento Office o un archivio zip"
  "an office document":
    "un documento Office"
  "a picture":
    "un’immagine"
  "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.":
    "Salvalo come testo semplice. In TextEdit, scegli prima Formato > Converti in formato solo testo."
  "Put it beside {name}, or give its path from there.":
    "Metti il file accanto a {name}, oppure indica il suo percorso da lì."
  "The picture {name} was not found.":
    "L’immagine {name} non è stata trovata."
  "The font {name} was not found.":
    "Il carattere {name} non è stato trovato."
  "The theme {name} was not found.":
    "Il tema {name} non è stato trovato."
  "The questions file {name} was not found.":
    "Il file di domande {name} non è stato trovato."
  "The wording file {name} was not found.":
    "Il file di lingua {name} non è stato trovato."
  "The drawing {name} was not found.":
    "Il disegno {name} non è stato trovato."
  "{typed} is too long to be a file's name.":
    "{typed} è troppo lungo per essere il nome di un file."
  "Look for an unclosed quote.":
    "Cerca delle virgolette non chiuse."
  "{typed} is not a file on this computer, and boardgen fetches nothing.":
    "{typed} non è un file di questo computer, e boardgen non scarica nulla."
  "Save a copy beside the game file, and give that copy's name.":
    "Salva una copia accanto al file del gioco e indica il suo nome."
  "This file is over {most} MB, the most that boardgen reads.":
    "Questo file supera {most} MB, il massimo che boardgen legge."
  "Check that it is the right file, or make it smaller.":
    "Controlla che sia il file giusto, oppure riducilo."
  "Permission denied":
    "permesso negato"
  "No such file or directory":
    "file o cartella inesistente"
  "Is a directory":
    "è una cartella"
  "Not a directory":
    "una parte del percorso non è una cartella"
  "Read-only file system":
    "il disco è di sola lettura"
  "File name too long":
    "il nome è troppo lungo"
  "Input/output error":
    "il disco segnala un errore"
  "No space left on device":
    "spazio esaurito sul disco"
  "This file cannot be opened: {reason}.":
    "Impossibile aprire questo file: {reason}."
  "Close it in other programs, and check that you may read it.":
    "Chiudilo negli altri programmi e controlla di avere il permesso di leggerlo."
  "This file is {what}, not plain text.":
    "Questo file è {what}, non testo semplice."
  "This file does not hold text.":
    "Questo file non contiene testo."
  "Check that it is the right file.":
    "Controlla che sia il file giusto."
  # reading/font_names.py
  "Give the name of an installed font, or copy a .ttf or .otf file beside the game and give its name.":
    "Indica un carattere installato, oppure copia un file .ttf o .otf accanto al gioco e indica il suo nome."
  "This computer has no font called {name}.":
    "Su questo computer non c’è un carattere chiamato {name}."
  # reading/keys/dice_keys.py
  "Write `2d6`, `4d[0, 1]`, or each face with how many there are of it.":
    "Scrivi `2d6`, `4d[0, 1]`, oppure ogni faccia con quante volte compare."
  "`{key}` has no keys of its own.":
    "`{key}` non ha chiavi proprie."
  # reading/keys/effect_keys.py
  "Write a square's number, or {names}.":
    "Scrivi il numero di una casella, oppure {names}."
  "`{key}` cannot be {text}.":
    "`{key}` non può essere {text}."
  "A meeting can only send a piece backwards.":
    "Un incontro può solo mandare indietro una pedina."
  "Write `{key}: -{steps}`.":
    "Scrivi `{key}: -{steps}`."
  "Put it beside the effects that may be turned down: `{{pay: 1, move: 3, optional: true}}`.":
    "Mettilo accanto agli effetti che si possono rifiutare: `{{pay: 1, move: 3, optional: true}}`."
  "`optional` has no effects beside it to offer.":
    "`optional` non ha accanto effetti da offrire."
  "in a trap":
    "in una trappola"
  "in `may_bet`":
    "in `may_bet`"
  "in `if_alone`":
    "in `if_alone`"
  "after an answer":
    "dopo una risposta"
  "in `ask`":
    "in `ask`"
  "among these effects":
    "tra questi effetti"
  "`in_a_row` can have only one entry, since it ends the turn.":
    "`in_a_row` può avere una sola voce, perché chiude il turno."
  "Keep one; set others to `none`.":
    "Tienine una e imposta le altre a `none`."
  "in `throws`":
    "in `throws`"
  "in a meeting":
    "in un incontro"
  # reading/keys/game_keys.py
  "{text} cannot be a counter's name.":
    "{text} non può essere il nome di un gettone."
  "Put the name first: `token: 5`.":
    "Metti prima il nome: `token: 5`."
  "This file needs a newer boardgen: it is in format {text}, and this version reads format 1.":
    "Questo file richiede un boardgen più recente: è nel formato {text}, e questa versione legge il formato 1."
  "Install the latest boardgen.":
    "Installa l’ultima versione di boardgen."
  "Write `format: 1`, or leave the line out.":
    "Scrivi `format: 1`, oppure togli la riga."
  "{text} cannot have a head start.":
    "{text} non può avere un vantaggio."
  "Write `youngest`, or a seat's number: `{{2: 1, 3: 2}}`.":
    "Scrivi `youngest`, oppure il numero di un posto: `{{2: 1, 3: 2}}`."
  "Write `win: 10 token`, `win: 3 laps` or `win: together`. Without `win`, the first on the last square wins.":
    "Scrivi `win: 10 token`, `win: 3 laps` o `win: together`. Senza `win`, vince chi arriva per primo sull’ultima casella."
  "Name a key such as `chain` or `squares.31`.":
    "Indica una chiave come `chain` o `squares.31`."
  "A ruling cannot be about {text}, which is not a key.":
    "Un chiarimento non può riguardare {text}, che non è una chiave."
  "The deck {name} has no cards.":
    "Il mazzo {name} non ha carte."
  "Add some: `cards: [{example}]`.":
    "Aggiungine qualcuna: `cards: [{example}]`."
  "The deck {name} has over {most} cards.":
    "Il mazzo {name} ha più di {most} carte."
  "Use fewer cards or copies.":
    "Usa meno carte o meno copie."
  "in a counter":
    "in un gettone"
  "What one of them is called.":
    "Come se ne chiama uno."
  "in a deck":
    "in un mazzo"
  "in a ruling":
    "in un chiarimento"
  "in `rival`":
    "in `rival`"
  "in `seconds`":
    "in `seconds`"
  "at the top level":
    "al primo livello"
  # reading/keys/handout_keys.py
  "Write `small`, `medium`, `large` or `huge`, or a width and a height such as `63x88mm`, each from {least} to {most} mm.":
    "Scrivi `small`, `medium`, `large` o `huge`, oppure larghezza e altezza come `63x88mm`, ciascuna da {least} a {most} mm."
  "Give some squares `ask: true` to print the questions as cards.":
    "Dai `ask: true` ad alcune caselle per stampare le domande come carte."
  "no question has an answer":
    "nessuna domanda ha una risposta"
  "Add the answers, or remove this line.":
    "Aggiungi le risposte, oppure togli questa riga."
  "the questions are in the squares, so their answers are in the key":
    "le domande sono nelle caselle, quindi le risposte sono nel foglio delle soluzioni"
  "no questions are printed in the squares":
    "nelle caselle non sono stampate domande"
  "Remove this line.":
    "Togli questa riga."
  "this game has no question cards or chance cards":
    "questo gioco non ha carte domanda né carte imprevisto"
  # reading/keys/layout_keys.py
  "For a line of your own, write `layout: {{path: \"M 0 0 ...\"}}`, or name an .svg file.":
    "Per una linea tua, scrivi `layout: {{path: \"M 0 0 ...\"}}`, oppure indica un file .svg."
  "`layout` cannot be {text}.":
    "`layout` non può essere {text}."
  "A track can follow at most {most} digits or letters.":
    "Un percorso può seguire al massimo {most} cifre o lettere."
  "The letters are A to Z. Did you mean `{plain}`?":
    "Le lettere vanno dalla A alla Z. Intendevi `{plain}`?"
  "Use {names}, or up to {most} digits or capitals from A to Z: `6`, `40`, `MIA`.":
    "Usa {names}, o fino a {most} cifre o maiuscole dalla A alla Z: `6`, `40`, `MIA`."
  "To lead the track over a picture, make it the `background` and write `layout: {{points: [...]}}`.":
    "Per far passare il percorso su un’immagine, usala come `background` e scrivi `layout: {{points: [...]}}`."
  "A track can follow the line in an .svg file, and {typed} is none.":
    "Un percorso può seguire la linea di un file .svg, e {typed} non lo è."
  "Write two numbers with a space between them: per cent from the left, then from the top, as in `10 80`.":
    "Scrivi due numeri separati da uno spazio: la percentuale da sinistra, poi dall’alto, come in `10 80`."
  "{text} is not a point.":
    "{text} non è un punto."
  "Both numbers are in per cent, from 0 to 100: `0 0` is the top left, and `100 100` the bottom right.":
    "I due numeri sono percentuali, da 0 a 100: `0 0` è in alto a sinistra, e `100 100` in basso a destra."
  "The point {text} is off the board.":
    "Il punto {text} è fuori dal tabellone."
  "`{key}` has {count:,} entries, and the most is {most}.":
    "`{key}` ha {count:,} voci, e il massimo è {most}."
  "Leave some out: the track curves smoothly through the rest.":
    "Togline alcuni: il percorso passa dolcemente per gli altri."
  "A track needs at least two different points: its start and its finish.":
    "Un percorso richiede almeno due punti diversi: la partenza e l’arrivo."
  "Write it like this: `{key}: {example}`.":
    "Scrivilo così: `{key}: {example}`."
  "in `layout`":
    "in `layout`"
  "`{key}` cannot be a list.":
    "`{key}` non può essere un elenco."
  "For points, write `{key}: {example}`.":
    "Per i punti, scrivi `{key}: {example}`."
  "Remove one of them.":
    "Togline uno."
  "`{key}` needs either `path` or `points`.":
    "`{key}` richiede o `path` o `points`."
  "Use {names}, or a point in per cent, such as `80 20`.":
    "Usa {names}, o un punto in percentuale, come `80 20`."
  # reading/keys/pawn_keys.py
  "If it is a player's name, write {entry}.":
    "Se è il nome di un giocatore, scrivi {entry}."
  "in a pawn":
    "in una pedina"
  "No pawn is printed for {names}, since the game is for {most} at most.":
    "Non viene stampata una pedina per {names}, perché il gioco è per {most} al massimo."
  "Write {line}.":
    "Scrivi {line}."
  "A game can have up to {most} players. Let some of them share a pawn.":
    "Un gioco può avere fino a {most} giocatori. Fai condividere una pedina ad alcuni."
  # reading/keys/picture_keys.py
  "Say how far from the left and from the top, as in `focus: 30% 40%`, or use words: `focus: top left`.":
    "Indica quanto da sinistra e dall’alto, come in `focus: 30% 40%`, oppure usa le parole: `focus: top left`."
  "{spot} lies outside the picture.":
    "{spot} è fuori dall’immagine."
  "Use two numbers from 0% to 100%.":
    "Usa due numeri da 0% a 100%."
  "`focus` is counted in per cent.":
    "`focus` si indica in percentuale."
  "`{key}` cannot be {value}.":
    "`{key}` non può essere {value}."
  "Use a number from 1 to {most}: `zoom: 2` shows things twice as large, and `crop: false` shows them all.":
    "Usa un numero da 1 a {most}: `zoom: 2` mostra tutto grande il doppio, e `crop: false` mostra l’immagine intera."
  "{icon} is an icon, and `{key}` works only on a picture file.":
    "{icon} è un’icona, e `{key}` funziona solo con un file immagine."
  "Give the icon alone: {line}.":
    "Indica solo l’icona: {line}."
  "beside a picture's `file`, as in `icon: {{file: mia.jpg, focus: top}}`":
    "accanto al `file` di un’immagine, come in `icon: {{file: mia.jpg, focus: top}}`"
  "For a colour, write {line}.":
    "Per un colore, scrivi {line}."
  "`background` takes a picture file, such as `beach.jpg`.":
    "`background` vuole un file immagine, come `beach.jpg`."
  # reading/keys/question_keys.py
  "`encoding` changes nothing, since this file names no questions file.":
    "`encoding` non cambia nulla, perché questo file non indica un file di domande."
  "Put it in the same file as `questions: my-questions.csv`.":
    "Mettilo nello stesso file di `questions: my-questions.csv`."
  "`question` is missing here.":
    "Qui manca `question`."
  "Add it, like this: `question: \"Some words\"`, or give a `picture`.":
    "Aggiungilo così: `question: \"Some words\"`, oppure indica una `picture`."
  "This question has only one choice.":
    "Questa domanda ha una sola opzione."
  "List them all: `choices: [Whale, Trout, Otter]`.":
    "Elencale tutte: `choices: [Whale, Trout, Otter]`."
  "The answer {answer} is none of the choices.":
    "La risposta {answer} non è tra le opzioni."
  "Give the right choice's text, its letter, or its number from 1.":
    "Indica il testo dell’opzione giusta, la sua lettera o il suo numero a partire da 1."
  "in a question":
    "in una domanda"
  # reading/keys/route_keys.py
  "A side path cannot be called {text}: that word is in use.":
    "Un sentiero non può chiamarsi {text}: quella parola è già in uso."
  "Choose another name.":
    "Scegli un altro nome."
  "Use a word or two without digits, such as `forest`. What is printed can differ: `name: {text}`.":
    "Usa una o due parole senza cifre, come `forest`. Il nome stampato può essere diverso: `name: {text}`."
  "{text} cannot be the key of a side path.":
    "{text} non può essere la chiave di un sentiero."
  "in a side path":
    "in un sentiero laterale"
  "in `shared`":
    "in `shared`"
  # reading/keys/square_keys.py
  "A number alone, {text}, could be a move or something to print.":
    "Un numero da solo, {text}, può essere una mossa o qualcosa da stampare."
  "Write `{key}: {{{act}}}` to move the piece, or `{key}: {{text: {text}}}` to print it.":
    "Scrivi `{key}: {{{act}}}` per muovere la pedina, oppure `{key}: {{text: {text}}}` per stamparlo."
  "in a square":
    "in una casella"
  "in `passing`":
    "in `passing`"
  "on a card":
    "su una carta"
  # reading/keys/track_keys.py
  "{text} cannot be a name.":
    "{text} non può essere un nome."
  "Use a word or a few words.":
    "Usa una o poche parole."
  "A track cannot be called {text}.":
    "Un percorso non può chiamarsi {text}."
  "Choose another name, such as `blue`.":
    "Scegli un altro nome, come `blue`."
  "in `meet`":
    "in `meet`"
  "in `bets`":
    "in `bets`"
  "in a track":
    "in un percorso"
  "in a crossing":
    "in un incrocio"
  # reading/keys/wording_keys.py
  "boardgen has no wording in the language {text}.":
    "boardgen non ha testi nella lingua {text}."
  "boardgen knows no words in the language {text}.":
    "boardgen non conosce parole nella lingua {text}."
  "Use one of {names}.":
    "Scegli tra {names}."
  # reading/languages/phrase_checks.py
  "`{key}` is over {most:,} characters long.":
    "`{key}` ha più di {most:,} caratteri."
  "Shorten it.":
    "Accorcia il testo."
  "Give one mark, in quotes: `\",\"`.":
    "Indica un solo segno, tra virgolette: `\",\"`."
  "Give the colour's name, a comma, and its form beside “square”: `red, red`.":
    "Indica il nome del colore, una virgola e la sua forma accanto a «casella»: `red, red`."
  "The phrase `{key}` leaves out {names}.":
    "La frase `{key}` tralascia {names}."
  "The rule sheet may then disagree with the game. In English it is {text}.":
    "Il regolamento potrebbe allora contraddire il gioco. In inglese è {text}."
  "The phrase `{key}` cannot be used.":
    "La frase `{key}` non si può usare."
  "Leave the names between braces in English. It is given {names}.":
    "Lascia in inglese i nomi tra graffe. Riceve {names}."
  "The phrase `{key}` is given no {text}.":
    "La frase `{key}` non riceve {text}."
  "Leave the key inside `say` as it is in English.":
    "Lascia la chiave dentro `say` com’è in inglese."
  "The phrase `{key}` says {text}, and there is no such phrase.":
    "La frase `{key}` usa {text}, e quella frase non esiste."
  "Write `|` after the key, and below it a short line for each word, such as `throw => spin`.":
    "Scrivi `|` dopo la chiave e, sotto, una breve riga per ogni parola, come `throw => spin`."
  "{text} does not swap one word for another.":
    "{text} non sostituisce una parola con un’altra."
  "{text} has braces or quotes in it.":
    "{text} contiene graffe o virgolette."
  "Swap plain words, or a whole phrase by its key.":
    "Sostituisci semplici parole, o un’intera frase tramite la sua chiave."
  # reading/languages/phrase_code.py
  "A phrase may use its values, `if`, `for`, `set` and the helpers that docs/languages.md lists.":
    "Una frase può usare i suoi valori, `if`, `for`, `set` e le funzioni elencate in docs/languages.md."
  "Make it simpler, and see that no phrase says itself.":
    "Semplificala, e fa’ in modo che nessuna frase usi sé stessa."
  "This phrase does too much.":
    "Questa frase fa troppe cose."
  "This phrase is over {longest_phrase:,} characters long.":
    "Questa frase ha più di {longest_phrase:,} caratteri."
  "Close each `{{{{` with `}}}}` and each `{{% if %}}` with `{{% endif %}}`, and put words in \"quotes\".":
    "Chiudi ogni `{{{{` con `}}}}` e ogni `{{% if %}}` con `{{% endif %}}`, e metti le parole tra \"virgolette\"."
  "This phrase cannot be read: {reason}.":
    "Questa frase non si riesce a leggere: {reason}."
  "This phrase has too many brackets.":
    "Questa frase ha troppe parentesi."
  "Compare it with the English one: a value is not of the kind that this takes it for.":
    "Confrontala con quella inglese: un valore non è del tipo che presuppone."
  "This phrase cannot be filled in ({reason}).":
    "Questa frase non si può completare ({reason})."
  "This phrase has too many parts inside each other.":
    "Questa frase ha troppe parti annidate."
  "A phrase cannot use {text}.":
    "Una frase non può usare {text}."
  "A phrase cannot use Jinja's {text} like this.":
    "Una frase non può usare così il {text} di Jinja."
  "A phrase's `for` can have no `if` or `else` of its own.":
    "Il `for` di una frase non può avere un proprio `if` o `else`."
  "Put an `{{% if %}}` inside it.":
    "Mettici dentro un `{{% if %}}`."
  "There is no helper called {text}.":
    "Non c’è una funzione chiamata {text}."
  "A phrase can call nothing but `say(\"area.key\")`.":
    "Una frase può chiamare solo `say(\"area.key\")`."
  "This phrase makes too large a number or list.":
    "Questa frase crea un numero o un elenco troppo grande."
  "This phrase is given no {text}.":
    "Questa frase non riceve {text}."
  "Compare it with the English one.":
    "Confrontala con quella inglese."
  "In a phrase, `{sign}` is only for numbers.":
    "In una frase `{sign}` vale solo per i numeri."
  "Join words with `~`.":
    "Unisci le parole con `~`."
  # reading/languages/plural_rule.py
  "Write a line for each form, such as `one: i = 1 and v = 0`, as in CLDR's chart of plural rules.":
    "Scrivi una riga per ogni forma, come `one: i = 1 and v = 0`, secondo la tabella CLDR delle regole del plurale."
  "{text} is none of the forms {names}.":
    "{text} non è nessuna delle forme {names}."
  "{text} is no plural rule.":
    "{text} non è una regola del plurale."
  # reading/languages/translating.py
  "Use {names}. Your own texts can be in any language, and `boardgen translate` writes out the rest for you to translate.":
    "Usa {names}. I tuoi testi possono essere in qualsiasi lingua, e `boardgen translate` scrive il resto perché tu lo traduca."
  "The game has no text {names}, so that is not translated.":
    "Il gioco non ha il testo {names}, quindi non viene tradotto."
  "Write the original exactly as the game has it, or remove the line.":
    "Scrivi l’originale esattamente com’è nel gioco, oppure togli la riga."
  "There is no translation yet of {names}.":
    "Non c’è ancora una traduzione di {names}."
  "Write it after the colon, or remove the line. Until then the text is printed as it is.":
    "Scrivila dopo i due punti, oppure togli la riga. Nel frattempo il testo viene stampato così com’è."
  "{count} {count:phrase is|phrases are} missing or still in English: {keys}.":
    "{count} {count:frase manca o è|frasi mancano o sono} ancora in inglese: {keys}."
  "Until they are translated, English is printed. `boardgen translate` writes your file anew with all keys.":
    "Finché non sono tradotte si stampa l’inglese. `boardgen translate` riscrive il tuo file con tutte le chiavi."
  "{key} (line {line})":
    "{key} (riga {line})"
  # reading/languages/wording_file.py
  "`boardgen translate GAME --language CODE` writes one to fill in.":
    "`boardgen translate GAME --language CODE` ne scrive uno da compilare."
  "This file holds no wording.":
    "Questo file non contiene frasi."
  "This file does not say which language it is in.":
    "Questo file non dice in che lingua è."
  "Add a line such as `language: sv`.":
    "Aggiungi una riga come `language: sv`."
  "It belongs under {names}: check the spaces in front of it.":
    "Va sotto {names}: controlla gli spazi che ha davanti."
  "A text of the game goes under `texts`, and `boardgen translate` writes out all phrases.":
    "Un testo del gioco va sotto `texts`, e `boardgen translate` scrive tutte le frasi."
  "There is no phrase {text}, so this is not used.":
    "La frase {text} non esiste, quindi questo non viene usato."
  "{text} is not printed, because `#` begins a comment.":
    "{text} non viene stampato, perché `#` apre un commento."
  "If it is part of the text, put the text in quotes.":
    "Se fa parte del testo, metti il testo tra virgolette."
  "{text} is no language's code.":
    "{text} non è il codice di una lingua."
  "Give its two or three letters, such as `sv` for Swedish.":
    "Indica le sue due o tre lettere, come `sv` per lo svedese."
  "This should be one text, and not a list or further keys.":
    "Qui ci va un solo testo, non un elenco né altre chiavi."
  "Put the text in quotes.":
    "Metti il testo tra virgolette."
  "`{key}` is a heading, with its entries on the lines below.":
    "`{key}` è un’intestazione, con le sue voci nelle righe sotto."
  "Indent each `key: words` under it.":
    "Fai rientrare sotto ogni `key: words`."
  # reading/load.py
  "A game needs at least a line such as `length: 40` or `extends: goose`. `boardgen new FILE` writes a starter.":
    "Un gioco richiede almeno una riga come `length: 40` o `extends: goose`. `boardgen new FILE` ne scrive uno da cui partire."
  "Give the path of a game file, or one of the shipped games: {names}.":
    "Indica il percorso del file di un gioco, o uno dei giochi inclusi: {names}."
  "{name} is a folder, not a game file.":
    "{name} è una cartella, non il file di un gioco."
  "{name} is neither a file nor a shipped game.":
    "{name} non è né un file né un gioco incluso."
  "There is no game {typed} to extend.":
    "Non c’è un gioco {typed} da cui partire."
  " extends ":
    " parte da "
  "`extends` goes round in a circle: {circle}.":
    "`extends` gira in tondo: {circle}."
  "Extend another game, or remove this line.":
    "Parti da un altro gioco, oppure togli questa riga."
  "`extends` goes over {most} files deep.":
    "`extends` concatena più di {most} file."
  "Join some of these files into one.":
    "Unisci alcuni di questi file."
  "plain words":
    "semplice testo"
  "a list":
    "un elenco"
  "This file holds {what}, not lines of `key: value`.":
    "Questo file contiene {what}, non righe `key: value`."
  "This file is empty.":
    "Questo file è vuoto."
  # reading/questions/account.py
  "the picture {name}":
    "l’immagine {name}"
  "Read {count:,} {count:question|questions} from {file} as {how}.":
    "{count:,} {count:domanda letta|domande lette} da {file}: {how}."
  "The first is {asked}. This is a speaking game.":
    "La prima è {asked}. È un gioco di conversazione."
  "The first is {asked}, with the answer {answer}.":
    "La prima è {asked}, con la risposta {answer}."
  "The first is {asked}, with no answer.":
    "La prima è {asked}, senza risposta."
  # reading/questions/columns.py
  "There is no header, so columns {first} to {last} are taken for choices, and column {right} for the right one.":
    "Non c’è un’intestazione, quindi le colonne da {first} a {last} sono prese come opzioni, e la colonna {right} come quella giusta."
  "To be sure, add a header row such as `question`, `A`, `B`, `C`, `answer`.":
    "Per sicurezza, aggiungi una riga di intestazione come `question`, `A`, `B`, `C`, `answer`."
  "No column is headed `{role}`, so {column} is taken for it.":
    "Nessuna colonna si intitola `{role}`, quindi viene presa {column}."
  "Head the right column `{role}`. If row {row} is no header, put one above it.":
    "Intitola `{role}` la colonna giusta. Se la riga {row} non è un’intestazione, mettine una sopra."
  "This file has no column of questions.":
    "Questo file non ha una colonna di domande."
  "Add one, headed `question`.":
    "Aggiungine una, intitolata `question`."
  "The headings that are read are `question`, `answer`, `picture`, `topic`, `level`, and for choices `A`, `B`… or `wrong 1`, `wrong 2`…":
    "Le intestazioni lette sono `question`, `answer`, `picture`, `topic`, `level` e, per le opzioni, `A`, `B`… o `wrong 1`, `wrong 2`…"
  "Not printed: {names}.":
    "Non stampato: {names}."
  "the column {heading}":
    "la colonna {heading}"
  "column {number}":
    "la colonna {number}"
  # reading/questions/from_file.py
  "boardgen cannot read questions from {typed}.":
    "boardgen non può leggere domande da {typed}."
  "Save it as .xlsx, .csv, .docx or .txt, and name that file here.":
    "Salvalo come .xlsx, .csv, .docx o .txt e indica qui quel file."
  "Write one question in each row, with its answer in the next column.":
    "Scrivi una domanda per riga, con la risposta nella colonna accanto."
  "This file has no questions in it.":
    "Questo file non contiene domande."
  "with `\\n` as a line break":
    "con `\\n` come a capo"
  "in the encoding {page}":
    "con la codifica {page}"
  # reading/questions/from_rows.py
  "with choices, and the right one by its text":
    "con opzioni, e quella giusta indicata dal testo"
  "with choices, and the right one by its letter":
    "con opzioni, e quella giusta indicata dalla lettera"
  "with choices, and the right one by its number":
    "con opzioni, e quella giusta indicata dal numero"
  "with choices, and the right one by its number from 0":
    "con opzioni, e quella giusta indicata dal numero a partire da 0"
  "text":
    "testo"
  "letter":
    "lettera"
  "number":
    "numero"
  "with a header in row {row}":
    "con l’intestazione alla riga {row}"
  "without its numbers or bullets":
    "senza numeri né punti elenco"
  "Row {row} has more cells than the others: {extra} is left over.":
    "La riga {row} ha più celle delle altre: avanza {extra}."
  "If a comma or a semicolon is part of a text, put that text in double quotes.":
    "Se una virgola o un punto e virgola fa parte di un testo, metti quel testo tra virgolette doppie."
  "Add one for the answer key, or delete the row if it is no question.":
    "Aggiungine una per le soluzioni, oppure elimina la riga se non è una domanda."
  "Row {row}, {words}, has no answer.":
    "La riga {row}, {words}, non ha risposta."
  "This file holds the responses to a form, with a row for each pupil, and not its questions.":
    "Questo file contiene le risposte a un modulo, con una riga per alunno, e non le sue domande."
  "Make a sheet with one question in each row, and its answer beside it.":
    "Crea un foglio con una domanda per riga e la risposta accanto."
  "Row {row}, {words}, is taken for a title and not for a question.":
    "La riga {row}, {words}, è presa come titolo e non come domanda."
  "If it is a question, put it below a header row: `question`, `answer`.":
    "Se è una domanda, mettila sotto una riga di intestazione: `question`, `answer`."
  "Row {row}, {words}, is taken for a question and not for a header.":
    "La riga {row}, {words}, è presa come domanda e non come intestazione."
  "If it is a header, delete it. If not, put it below a header row: `question`, `answer`.":
    "Se è un’intestazione, eliminala. Altrimenti mettila sotto una riga di intestazione: `question`, `answer`."
  "Row {row} has {lone}, but no question.":
    "La riga {row} contiene {lone}, ma nessuna domanda."
  "Write the question, or delete the row.":
    "Scrivi la domanda, oppure elimina la riga."
  "Row {row}, {words}, has no question.":
    "La riga {row}, {words}, non ha una domanda."
  "Write one, or delete the row.":
    "Scrivine una, oppure elimina la riga."
  "Row {row} has {count} choices, and the most is {most}.":
    "La riga {row} ha {count} opzioni, e il massimo è {most}."
  "Leave some out.":
    "Togline alcune."
  "with choices":
    "con opzioni"
  "Some answers are `0`, so the choices are counted from 0.":
    "Alcune risposte sono `0`, quindi le opzioni si contano da 0."
  "To be sure, give each answer as a letter or as its text.":
    "Per sicurezza, indica ogni risposta con la lettera o con il testo."
  "The answer {answer} is taken for a choice's {way}, not for its {other}.":
    "La risposta {answer} è presa come {way} di un’opzione, non come {other}."
  "To give choices by number, head the column `answer number`. Or give their letters.":
    "Per indicarle con il numero, intitola la colonna `answer number`. Oppure usa le lettere."
  "The answer in row {row}, {answer}, is none of its choices.":
    "La risposta alla riga {row}, {answer}, non è tra le sue opzioni."
  "Give the right choice's text, letter or number.":
    "Indica il testo, la lettera o il numero dell’opzione giusta."
  # reading/questions/made/made_keys.py
  "Write a range of whole numbers, such as `{key}: {least}-10`.":
    "Scrivi un intervallo di numeri interi, come `{key}: {least}-10`."
  "Use numbers from {least} to {most:,}.":
    "Usa numeri da {least} a {most:,}."
  "Write `{key}: 1-{number}`, or `up_to: {number}` to keep the results within that too.":
    "Scrivi `{key}: 1-{number}`, oppure `up_to: {number}` perché anche i risultati restino entro quel limite."
  "`{key}` needs a range, not just one number.":
    "`{key}` richiede un intervallo, non un solo numero."
  "Add `sums: plus`, `clock: quarters` or `words: my-words.txt`.":
    "Aggiungi `sums: plus`, `clock: quarters` o `words: my-words.txt`."
  "`questions` does not say what kind of questions to make.":
    "`questions` non dice che tipo di domande creare."
  "It is for {names}.":
    "Serve per {names}."
  "`{key}` changes none of these questions.":
    "`{key}` non cambia nessuna di queste domande."
  "These are over {most:,} questions.":
    "Sono più di {most:,} domande."
  "Make `count` smaller.":
    "Riduci `count`."
  "No `{kind}` sum can be made from these numbers.":
    "Con questi numeri non si può fare nessuna operazione di tipo `{kind}`."
  "Raise `up_to`, or allow other numbers.":
    "Aumenta `up_to`, oppure consenti altri numeri."
  "under `questions`":
    "sotto `questions`"
  # reading/questions/made/word_pictures.py
  "English":
    "inglese"
  "German":
    "tedesco"
  "French":
    "francese"
  "Spanish":
    "spagnolo"
  "Italian":
    "italiano"
  "Dutch":
    "olandese"
  "Among {language} words, boardgen has no sure picture for {names}, so only the word is printed.":
    "In {language} boardgen non ha un’immagine sicura per {names}, quindi viene stampata solo la parola."
  "Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`.":
    "Dalle una `picture` a tua scelta: un’emoji, un file o un nome da `boardgen icons WORD`."
  "with pictures for {language} words":
    "con immagini per parole in {language}"
  "boardgen took these words for {language}, but is not sure, so check their pictures.":
    "boardgen pensa che queste parole siano in {language}, ma non ne è sicuro: controlla le loro immagini."
  "Name their language beside `words`, such as `language: {code}`.":
    "Indica la loro lingua accanto a `words`, come `language: {code}`."
  # reading/questions/markup.py
  "To print a picture, give its file's name in a column headed `picture`.":
    "Per stampare un’immagine, scrivi il nome del file in una colonna intitolata `picture`."
  "{name} is not printed.":
    "{name} non viene stampato."
  # reading/questions/office/any_document.py
  "Open it, and save it as .xlsx, .docx or .csv, with no password.":
    "Aprilo e salvalo come .xlsx, .docx o .csv, senza password."
  "This file cannot be read as a Word document.":
    "Questo file non si può leggere come documento Word."
  "This file cannot be read as an ods workbook.":
    "Questo file non si può leggere come cartella di lavoro ods."
  "This file cannot be read as an xls workbook.":
    "Questo file non si può leggere come cartella di lavoro xls."
  "This file cannot be read as an xlsx workbook.":
    "Questo file non si può leggere come cartella di lavoro xlsx."
  "Save each as a file, and give its name in a column headed `picture`.":
    "Salva ognuna come file e scrivi il suo nome in una colonna intitolata `picture`."
  "Pictures that are pasted into this file are not printed.":
    "Le immagini incollate in questo file non vengono stampate."
  "This file holds things that no spreadsheet needs.":
    "Questo file contiene cose che a un foglio di calcolo non servono."
  "Unpacked, this file is over {most} MB.":
    "Decompresso, questo file supera {most} MB."
  "Copy the questions alone into a new file, or save them as .csv.":
    "Copia solo le domande in un nuovo file, oppure salvale come .csv."
  "This workbook has over {most} sheets.":
    "Questa cartella di lavoro ha più di {most} fogli."
  "Copy the questions into a new one.":
    "Copia le domande in una nuova."
  "Only the sheet {title} is read, not {names}.":
    "Viene letto solo il foglio {title}, non {names}."
  "Put all the questions on one sheet.":
    "Metti tutte le domande su un solo foglio."
  "the sheet {title}":
    "il foglio {title}"
  # reading/questions/office/cell_values.py
  "Cell {name}":
    "La cella {name}"
  "{name} has the number format {number_format}, which boardgen cannot follow. It is printed as {text}.":
    "{name} ha il formato numerico {number_format}, che boardgen non sa applicare. Viene stampata come {text}."
  "Format the cell as Text, and type what it should show.":
    "Formatta la cella come Testo e scrivi ciò che deve mostrare."
  "If you typed something else, such as the fraction 1/2, format the column as Text and type it again.":
    "Se avevi scritto altro, come la frazione 1/2, formatta la colonna come Testo e riscrivilo."
  "{name} holds a date or a time, and is printed as {text}.":
    "{name} contiene una data o un orario, e viene stampata come {text}."
  "{name} shows the error {text}.":
    "{name} mostra l’errore {text}."
  "Mend its formula, or type the value.":
    "Correggi la formula, oppure scrivi il valore."
  # reading/questions/office/open_document.py
  "This sheet holds too much text.":
    "Questo foglio contiene troppo testo."
  "Copy the questions alone into a new one.":
    "Copia solo le domande in un nuovo file."
  # reading/questions/office/word_document.py
  "Equations from Word's equation editor lose their layout, so a fraction or a power may read wrongly.":
    "Le equazioni dell’editor di Word perdono l’impaginazione, quindi una frazione o una potenza può risultare sbagliata."
  "Type them as ordinary text, such as 3/4 or x².":
    "Scrivile come testo normale, per esempio 3/4 o x²."
  "Text boxes are not read.":
    "Le caselle di testo non vengono lette."
  "Move any questions out of them.":
    "Sposta fuori le domande che contengono."
  "Only the tables are read, and not the text around them, such as {text}.":
    "Vengono lette solo le tabelle, non il testo intorno, come {text}."
  "Put all the questions in one table.":
    "Metti tutte le domande in una sola tabella."
  "a table in Word":
    "una tabella di Word"
  "The paragraphs are read, and not the table that begins {text}.":
    "Vengono letti i paragrafi, non la tabella che comincia con {text}."
  "Put all the questions in one table, or all in one list.":
    "Metti tutte le domande in una tabella, oppure tutte in un elenco."
  # reading/questions/office/workbook.py
  "Open the workbook in a spreadsheet program and save it again, or type the value.":
    "Apri la cartella in un programma per fogli di calcolo e salvala di nuovo, oppure scrivi il valore."
  "{name} is a formula with no saved result, so it is printed as {text}.":
    "{name} è una formula senza risultato salvato, quindi viene stampata come {text}."
  # reading/questions/plain/anki.py
  "notes from Anki":
    "note di Anki"
  # reading/questions/plain/any_text.py
  "Keep one question in each row, and delete the columns that are not needed.":
    "Tieni una domanda per riga ed elimina le colonne che non servono."
  "This row is too long to be a question.":
    "Questa riga è troppo lunga per essere una domanda."
  "with its HTML made into text":
    "con l’HTML convertito in testo"
  # reading/questions/plain/code_pages.py
  "Use a name such as `windows-1252`, `windows-1250` or `mac-roman`.":
    "Usa un nome come `windows-1252`, `windows-1250` o `mac-roman`."
  "{text} is not an encoding that boardgen knows.":
    "{text} non è una codifica che boardgen conosce."
  "This file is not in Unicode. It is taken to be {encoding}, which gives {word}.":
    "Questo file non è in Unicode. Viene letto come {encoding}, che dà {word}."
  "If that is right, add `encoding: {encoding}` to the game. If not, name another, or save it as CSV UTF-8.":
    "Se è giusto, aggiungi `encoding: {encoding}` al gioco. Altrimenti indicane un’altra, o salvalo come CSV UTF-8."
  # reading/questions/plain/delimited.py
  "tabs":
    "tabulazioni"
  "semicolons":
    "punti e virgola"
  "commas":
    "virgole"
  "bars":
    "barre verticali"
  "To keep the lines whole, put the line `question` above them.":
    "Per lasciare le righe intere, metti sopra la riga `question`."
  "text split at {signs}":
    "testo separato da {signs}"
  "one question a line":
    "una domanda per riga"
  "text split at dashes":
    "testo separato da trattini"
  "Each line is taken for a whole question, though {text} has a tab in it.":
    "Ogni riga è presa come domanda intera, anche se {text} contiene una tabulazione."
  "If an answer follows the tab, put each question on one line with its answer.":
    "Se dopo la tabulazione c’è una risposta, metti ogni domanda su una riga con la sua risposta."
  "If answers follow them, put the line `question{sign}answer` at the top. If not, `question`.":
    "Se dopo ci sono risposte, metti in cima la riga `question{sign}answer`. Altrimenti `question`."
  "Each line is taken for a whole question, {signs} and all.":
    "Ogni riga è presa come domanda intera, con tanto di {signs}."
  "The lines are split in two, so {answer} is the answer to {question}.":
    "Le righe sono divise in due, quindi {answer} è la risposta a {question}."
  "Row {row} opens a quote (\") and does not close it.":
    "La riga {row} apre delle virgolette (\") e non le chiude."
  "Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: \"\".":
    "Chiudile. Per le virgolette dentro il testo, metti la cella tra virgolette e scrivile due volte: \"\"."
  "Row {row} has over {most} cells.":
    "La riga {row} ha più di {most} celle."
  "Keep one question in each row.":
    "Tieni una domanda per riga."
  # reading/questions/plain/gift.py
  "{text} has no answers in braces, and is not printed.":
    "{text} non ha risposte tra graffe e non viene stampato."
  "If it is a question, end it with `{{}}`.":
    "Se è una domanda, chiudila con `{{}}`."
  "Moodle's GIFT format":
    "il formato GIFT di Moodle"
  "This question is too long.":
    "Questa domanda è troppo lunga."
  "Put an empty line between questions.":
    "Lascia una riga vuota tra le domande."
  "This question has more than one `{{`.":
    "Questa domanda ha più di una `{{`."
  "This question opens a `{{` and does not close it.":
    "Questa domanda apre una `{{` e non la chiude."
  "Put an empty line between questions, and none inside one. In a text, write a brace as `\\{{`.":
    "Lascia una riga vuota tra le domande, e nessuna al loro interno. In un testo, scrivi la graffa come `\\{{`."
  # reading/questions/plain/lists.py
  "The answer {answer} belongs to no question.":
    "La risposta {answer} non appartiene a nessuna domanda."
  "Give it its question's number.":
    "Dalle il numero della sua domanda."
  "Moodle's Aiken format":
    "il formato Aiken di Moodle"
  "Line {line}, {question}, is taken for a title and not for a question.":
    "La riga {line}, {question}, è presa come titolo e non come domanda."
  "If it is a question, write it like the others.":
    "Se è una domanda, scrivila come le altre."
  # reading/questions/rows.py
  "This file has over {most:,} questions, the most that a game can have.":
    "Questo file ha più di {most:,} domande, il massimo per un gioco."
  "Split it into several files, one for each game.":
    "Dividilo in più file, uno per gioco."
  "This file has too many rows.":
    "Questo file ha troppe righe."
  # reading/slips.py
  "A colon is missing after `{key}`.":
    "Mancano i due punti dopo `{key}`."
  "A space is missing after the dash.":
    "Manca uno spazio dopo il trattino."
  "A space is missing after `{key}:`.":
    "Manca uno spazio dopo `{key}:`."
  # reading/spelling.py
  "This text has over {most:,} characters.":
    "Questo testo ha più di {most:,} caratteri."
  "Shorten it, or look for an unclosed quote.":
    "Accorcialo, oppure cerca delle virgolette non chiuse."
  "Write it in digits, from {least:,} to {most:,}, with nothing after it.":
    "Scrivilo in cifre, da {least:,} a {most:,}, senza nulla dopo."
  "`{key}` needs a whole number, not {text}.":
    "`{key}` richiede un numero intero, non {text}."
  "Use a number from {least:,} to {most:,}.":
    "Usa un numero da {least:,} a {most:,}."
  "`{key}` is either true or false, not {text}.":
    "`{key}` è true (sì) o false (no), non {text}."
  "Write `{key}: true` or `{key}: false`.":
    "Scrivi `{key}: true` oppure `{key}: false`."
  "`{key}` needs a number, not {text}.":
    "`{key}` richiede un numero, non {text}."
  "Write it in digits. A counter's name may follow.":
    "Scrivilo in cifre. Può seguire il nome di un gettone."
  "`{key}` cannot be less than nothing.":
    "`{key}` non può essere negativo."
  "{text} is not a number of players.":
    "{text} non è un numero di giocatori."
  "Write it in digits: a number, or a range such as `2-6`.":
    "Scrivilo in cifre: un numero, o un intervallo come `2-6`."
  "A game is for 1 to {most} players, not {text}.":
    "Un gioco va da 1 a {most} giocatori, non {text}."
  "Try `{key}: 2-6`.":
    "Prova con `{key}: 2-6`."
  "The smaller number of players comes first.":
    "Il numero minore di giocatori va per primo."
  "Write `{key}: {most}-{least}`.":
    "Scrivi `{key}: {most}-{least}`."
  "Write how many, `d`, and the number of faces, as in `{example}`. Or list one die's faces: `[1, 1, 2, 3]`.":
    "Scrivi quanti, `d` e il numero di facce, come in `{example}`. Oppure elenca le facce di un dado: `[1, 1, 2, 3]`."
  "{text} does not say which dice to throw.":
    "{text} non dice quali dadi tirare."
  "A game has 1 to {most} dice, so {text} cannot be.":
    "Un gioco ha da 1 a {most} dadi, quindi {text} non è possibile."
  "Try `2d6`.":
    "Prova con `2d6`."
  "A die has 1 to {most} faces, so {text} cannot be.":
    "Un dado ha da 1 a {most} facce, quindi {text} non è possibile."
  "A die has 1 to {most} faces, not {count}.":
    "Un dado ha da 1 a {most} facce, non {count}."
  "List them like `[1, 1, 2, 2, 3, 3]`.":
    "Elencale così: `[1, 1, 2, 2, 3, 3]`."
  "In a range, the smaller number comes first.":
    "In un intervallo il numero minore va per primo."
  "Write `{high}-{low}`.":
    "Scrivi `{high}-{low}`."
  "{text} is off the board: a game has at most {most:,} squares, counted from 1.":
    "{text} è fuori dal tabellone: un gioco ha al massimo {most:,} caselle, contate da 1."
  "Use a number up to the game's `length`.":
    "Usa un numero che non superi `length`."
  "This names the same squares over and over.":
    "Qui le stesse caselle sono indicate più e più volte."
  "Name each square once.":
    "Indica ogni casella una sola volta."
  "{text} is not the number of a square.":
    "{text} non è il numero di una casella."
  "Write a number (`7`), a list (`5, 9, 14`) or a range (`10-15`).":
    "Scrivi un numero (`7`), un elenco (`5, 9, 14`) o un intervallo (`10-15`)."
  "Write `{one}+{other}` for two dice that show these, or `{one}, {other}` for either total.":
    "Scrivi `{one}+{other}` per due dadi con queste facce, oppure `{one}, {other}` per l’uno o l’altro totale."
  "{text} could mean one throw or two.":
    "{text} può indicare un tiro o due."
  "This names over {most} throws.":
    "Qui sono indicati più di {most} tiri."
  "Name fewer.":
    "Indicane meno."
  "Write a total (`9`), the faces (`3+6`), `doubles`, or `any 6` for a 6 on any die.":
    "Scrivi un totale (`9`), le facce (`3+6`), `doubles` per un doppio, oppure `any 6` per un 6 su un dado qualsiasi."
  "{word} is not a throw.":
    "{word} non è un tiro."
  # reading/syntax/mends.py
  "This line does not line up with the others.":
    "Questa riga non è allineata con le altre."
  "Keys go in curly braces.":
    "Le chiavi vanno tra parentesi graffe."
  "A `{bracket}` is missing on this line.":
    "In questa riga manca una `{bracket}`."
  "The quotes on this line do not make a pair.":
    "Le virgolette di questa riga non fanno coppia."
  "Check its spelling. If it is a text, write `{head} {text}`.":
    "Controlla come è scritto. Se è un testo, scrivi `{head} {text}`."
  "`*{name}` repeats something marked `&{name}`, but nothing above is.":
    "`*{name}` ripete qualcosa marcato con `&{name}`, ma più sopra non c’è nulla del genere."
  "Give it a line of its own. If it is part of the text, write `{line}`.":
    "Mettila su una riga a sé. Se fa parte del testo, scrivi `{line}`."
  "`{key}` is a key, but it stands in the middle of a text.":
    "`{key}` è una chiave, ma si trova in mezzo a un testo."
  "A comma is missing before `{key}`.":
    "Manca una virgola prima di `{key}`."
  "These keys belong in one pair of braces.":
    "Queste chiavi vanno in una sola coppia di graffe."
  "The `{bracket}` on this line closes nothing that was opened.":
    "La `{bracket}` in questa riga non chiude nulla che sia stato aperto."
  "Begin it with {count} {count:space|spaces}: `{line}`":
    "Falla cominciare con {count} {count:spazio|spazi}: `{line}`"
  "Begin it with no space: `{line}`":
    "Falla cominciare senza spazi: `{line}`"
  # reading/syntax/nodes.py
  "This list or table has more entries than any game can use.":
    "Questo elenco o tabella ha più voci di quante un gioco possa usarne."
  "A second game begins here, after `---`.":
    "Qui comincia un secondo gioco, dopo `---`."
  "Remove the `---` line above this one.":
    "Togli la riga `---` sopra questa."
  "This is nested over {most} deep.":
    "Qui ci sono più di {most} livelli annidati."
  "Look for brackets that are left open.":
    "Cerca parentesi rimaste aperte."
  "With its aliases (`*name`) written out, this file is over 1 MB, the most that boardgen reads.":
    "Con gli alias (`*name`) scritti per esteso, questo file supera 1 MB, il massimo che boardgen legge."
  "Repeat less. Squares that are alike can share one line: `5, 9, 14: ...`.":
    "Ripeti meno. Le caselle uguali possono stare su una riga sola: `5, 9, 14: ...`."
  # reading/syntax/parse.py
  "This line begins with a tab, so it does not line up with the others.":
    "Questa riga comincia con una tabulazione, quindi non è allineata con le altre."
  "Write: `{line}`":
    "Scrivi: `{line}`"
  "This line has a YAML tag (`!!...`). A game file is only data, and runs nothing.":
    "Questa riga ha un tag YAML (`!!...`). Il file di un gioco contiene solo dati e non esegue nulla."
  "Remove the tag. If it is part of a text, put the text in quotes.":
    "Togli il tag. Se fa parte di un testo, metti il testo tra virgolette."
  "Close the brackets.":
    "Chiudi le parentesi."
  "Write `key: value`, lined up with its neighbours. Put a whole text in quotes, and close each bracket.":
    "Scrivi `key: value`, allineato con le righe vicine. Metti un testo per intero tra virgolette e chiudi ogni parentesi."
  "This line cannot be read.":
    "Questa riga non si riesce a leggere."
  # reading/values/assets.py
  "Use a name such as `red` or `skyblue`, or six hex digits such as `\"#c00000\"`.":
    "Usa un nome inglese come `red` o `skyblue`, oppure sei cifre esadecimali come `\"#c00000\"`."
  "{typed} is not a colour.":
    "{typed} non è un colore."
  "No clock can show {typed}.":
    "Nessun orologio può segnare {typed}."
  "Write the hour and the minutes: `clock 3:45`.":
    "Scrivi l’ora e i minuti: `clock 3:45`."
  "There is no icon called {typed}.":
    "Non c’è un’icona chiamata {typed}."
  "Use a single emoji, an icon's name such as `star`, or a picture file.":
    "Usa una sola emoji, il nome di un’icona come `star`, o un file immagine."
  "Did you mean {names}?":
    "Intendevi {names}?"
  "For a clock face, write the hour and the minutes like this: `clock 3:45`.":
    "Per un quadrante, scrivi l’ora e i minuti così: `clock 3:45`."
  "`boardgen icons WORD` finds icons; an emoji or a picture file works too.":
    "`boardgen icons WORD` trova le icone; vanno bene anche un’emoji o un file immagine."
  "the name of your own theme file":
    "il nome di un tuo file di tema"
  "There is no theme called {typed}.":
    "Non c’è un tema chiamato {typed}."
  # reading/values/kinds.py
  "`{key}` has nothing after it.":
    "Dopo `{key}` non c’è nulla."
  "`{key}` cannot be just {text}.":
    "`{key}` non può essere solo {text}."
  "`{key}` cannot be a group of keys.":
    "`{key}` non può essere un gruppo di chiavi."
  "Write it in digits: {line}.":
    "Scrivilo in cifre: {line}."
  "Use a two-letter code, as in `{key}: {{en: Inn, de: Gasthaus}}`, or put the text in quotes.":
    "Usa un codice di due lettere, come in `{key}: {{en: Inn, de: Gasthaus}}`, oppure metti il testo tra virgolette."
  "{name} is not a language.":
    "{name} non è una lingua."
  "If it is part of the text, write {text}.":
    "Se fa parte del testo, scrivi {text}."
  "{text} is not printed, because YAML takes it for a label.":
    "{text} non viene stampato, perché YAML lo prende per un’etichetta."
  "{what} {count:is|are} given twice: here and earlier on this line.":
    "{what} {count:compare|compaiono} due volte: qui e prima su questa riga."
  "{what} {count:is|are} given twice: here and on line {line}.":
    "{what} {count:compare|compaiono} due volte: qui e alla riga {line}."
  "Keep one, or join the two into one.":
    "Tieni una sola voce, o unisci le due."
  "Squares {first} to {last}":
    "Le caselle da {first} a {last}"
  "{count:Square|Squares} {numbers}":
    "{count:La casella|Le caselle} {numbers}"
  "`{key}` has {count:,} entries, and the most is {most:,}.":
    "`{key}` ha {count:,} voci, e il massimo è {most:,}."
  "`{key}` has a list inside its list.":
    "`{key}` ha un elenco dentro il suo elenco."
  # reading/values/path_data.py
  "Copy all that stands between the quotes of `d=\"...\"` in the drawing, or name the .svg file itself.":
    "Copia tutto ciò che sta tra le virgolette di `d=\"...\"` nel disegno, oppure indica il file .svg stesso."
  "This path has {count:,} characters, and the most is {most:,}.":
    "Questo tracciato ha {count:,} caratteri, e il massimo è {most:,}."
  "Simplify it in your drawing program: a track cannot follow fine detail.":
    "Semplificalo nel tuo programma di disegno: un percorso non può seguire i dettagli fini."
  "A path begins with `M` and its first point, and this one with {data}.":
    "Un tracciato comincia con `M` e il suo primo punto, e questo con {data}."
  "The path has the number {number}, and the most is {most:,}.":
    "Il tracciato contiene il numero {number}, e il massimo è {most:,}."
  "Draw it smaller: it is scaled to fit the board.":
    "Disegnalo più piccolo: viene adattato al tabellone."
  "The path cannot be read from {rest} on.":
    "Il tracciato non si riesce a leggere da {rest} in poi."
  "{needed} for each step":
    "{needed} per ogni passo"
  "none":
    "zero"
  "In the path, {step} has {count} {count:number|numbers}, and `{command}` takes {takes}.":
    "Nel tracciato, {step} ha {count} {count:numero|numeri}, e `{command}` ne vuole {takes}."
  "The path has a first point, but no line from there.":
    "Il tracciato ha un primo punto, ma nessuna linea che ne parta."
  "Add one, as in `M 0 0 L 100 50`.":
    "Aggiungine una, come in `M 0 0 L 100 50`."
  # reading/values/record.py
  "{word} is not a key that boardgen knows {place}.":
    "{word} non è una chiave che boardgen conosce {place}."
  "Here you can use {names}.":
    "Qui puoi usare {names}."
  "{word} needs a colon and a value.":
    "{word} richiede i due punti e un valore."
  "{word} looks like a square, but it does not stand directly under `squares`.":
    "{word} sembra una casella, ma non si trova direttamente sotto `squares`."
  "Put it below the line `squares:`, indented as far as the other squares.":
    "Mettila sotto la riga `squares:`, con lo stesso rientro delle altre caselle."
  "{word} cannot be used {place}.":
    "{word} non si può usare {place}."
  "Remove it, or put `#` in front to make it a comment.":
    "Toglila, oppure metti `#` davanti per farne un commento."
  "If it is a text, write {text}.":
    "Se è un testo, scrivi {text}."
  "`{first}` and `{second}` both say where the piece goes next, and only one can.":
    "`{first}` e `{second}` dicono entrambi dove va la pedina, e può farlo uno solo."
  "`{key}` is missing here.":
    "Qui manca `{key}`."
  "Add it, like this: `{key}: {example}`.":
    "Aggiungilo così: `{key}: {example}`."
  "It belongs {place}: check the spaces in front of it.":
    "Il suo posto è {place}: controlla gli spazi che ha davanti."
  "Write `{key}: {value}`.":
    "Scrivi `{key}: {value}`."
  # reading/values/scope.py
  "the track `{track}`":
    "percorso `{track}`"
  "the board":
    "tabellone"
  "There is no square {number}: {board} runs from {first} to {last}.":
    "La casella {number} non esiste: il {board} va da {first} a {last}."
  "Use a square from {first} to {last}.":
    "Usa una casella da {first} a {last}."
  "Write a square's number.":
    "Scrivi il numero di una casella."
  "Write a square's number, alone or after the name of a side path: {names}.":
    "Scrivi il numero di una casella, da solo o dopo il nome di un sentiero: {names}."
  "{text} is not a square: there is no side path of that name.":
    "{text} non è una casella: non c’è un sentiero con quel nome."
  "There is no square `{path} {step}`: that path has {count}.":
    "La casella `{path} {step}` non esiste: quel sentiero ne ha {count}."
  "Use a square from `{first}` to `{last}`.":
    "Usa una casella da `{first}` a `{last}`."
  "No face is {throw}.":
    "Nessuna faccia è {throw}."
  "Name a single number, or use more dice: `dice: 2d6`.":
    "Indica un solo numero, oppure usa più dadi: `dice: 2d6`."
  "Totals run from {low} to {high}.":
    "I totali vanno da {low} a {high}."
  "{count} dice":
    "{count} dadi"
  "one die":
    "un dado"
  "The game has {dice}, with faces from {low} to {high}.":
    "Il gioco ha {dice}, con facce da {low} a {high}."
  "The dice can never give {throw}.":
    "I dadi non possono mai dare {throw}."
  "`{key}` needs counters, and this game has none.":
    "`{key}` richiede gettoni, e questo gioco non ne ha."
  "Add a line such as {example}.":
    "Aggiungi una riga come {example}."
  "This game has no counter called {name}.":
    "Questo gioco non ha un gettone chiamato {name}."
  "This game has several counters, and `{key}` does not say which.":
    "Questo gioco ha più tipi di gettone, e `{key}` non dice quale."
  "Write {ways}.":
    "Scrivi {ways}."
  "Add it: {example}.":
    "Aggiungilo: {example}."
  "There is no deck called {name}.":
    "Non c’è un mazzo chiamato {name}."
  "Give the questions a `topic`: a column in their file, or a key.":
    "Dai un `topic` alle domande: una colonna nel loro file, o una chiave."
  "No question has the topic {topic}.":
    "Nessuna domanda ha l’argomento {topic}."
  "A right answer here earns the topic's badge, so it cannot have `gain` or `optional` too.":
    "Qui una risposta giusta vale il distintivo dell’argomento, quindi non può avere anche `gain` o `optional`."
  "Remove it, or put it on another square.":
    "Toglilo, oppure mettilo su un’altra casella."
  "this game has no pot":
    "questo gioco non ha un piatto"
  "this game has no jokers":
    "questo gioco non ha jolly"
  "this game has no bets":
    "questo gioco non ha puntate"
  "this game has no rival":
    "questo gioco non ha un avversario"
  "the track `{track}` has no bets":
    "il percorso `{track}` non ha puntate"
  "`{key}` does nothing, since {lack}.":
    "`{key}` non fa nulla, perché {lack}."
  "Add `{line}`.":
    "Aggiungi `{line}`."
  # reading/values/user_keyed.py
  "`{key}` has over {most:,} entries, the most that it can hold.":
    "`{key}` ha più di {most:,} voci, il massimo possibile."
  "A colon is missing after {key}.":
    "Mancano i due punti dopo {key}."
  "Write `{key}: {{...}}`.":
    "Scrivi `{key}: {{...}}`."
  "{word} cannot stand directly under `{key}`.":
    "{word} non può stare direttamente sotto `{key}`."
  # sheets/board/board_page.py
  "The track leaves no room for the title there, so it is elsewhere.":
    "Il percorso non lascia posto lì per il titolo, che quindi è altrove."
  "Try `title_at: top`, or another `layout`.":
    "Prova `title_at: top`, o un altro `layout`."
  "The track leaves the title little room, so it is small.":
    "Il percorso lascia poco posto al titolo, che quindi è piccolo."
  "Keep the points away from one corner of the board.":
    "Tieni i punti lontani da un angolo del tabellone."
  # sheets/board/corners/readings.py
  "Each corner counts the colours from its own start, so the ring's squares are printed in stripes.":
    "Ogni angolo conta i colori dalla propria partenza, quindi le caselle dell’anello sono stampate a strisce."
  "The corners are {apart} squares apart. Use a number of colours that divides that.":
    "Gli angoli distano {apart} caselle. Usa un numero di colori che ne sia un divisore."
  "The text of square {number} is not on the board, which has no room for it there.":
    "Il testo della casella {number} non è sul tabellone, perché lì non c’è posto."
  "Give it to another square, or write it as the square's `story`, which the rule sheet prints.":
    "Dallo a un’altra casella, oppure scrivilo come `story` della casella, che compare nel regolamento."
  # sheets/board/panels/rival_track.py
  "The squares of the rival's track are only {step:.0f} mm wide, which is small for a pawn.":
    "Le caselle del percorso dell’avversario sono larghe solo {step:.0f} mm, poco per una pedina."
  "Give the rival a shorter `length`, or make the board larger with `--sheets 2` or `--paper a3`.":
    "Dai all’avversario un `length` minore, oppure ingrandisci il tabellone con `--sheets 2` o `--paper a3`."
  # sheets/board/squares/square_faces.py
  "The text of square {number}, “{start}”, is cut short: it does not fit at {smallest_type:g} pt.":
    "Il testo della casella {number}, «{start}», viene troncato: non ci sta a {smallest_type:g} pt."
  "Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`.":
    "Accorcialo, oppure ingrandisci le caselle con `--sheets 2` o `--paper a3`."
  # sheets/cards/card_pages.py
  "Cards of that size do not fit the paper, so they are {width:.0f} × {height:.0f} mm.":
    "Carte di quella misura non stanno sul foglio, quindi sono di {width:.0f} × {height:.0f} mm."
  "Choose a smaller `card_size`, or larger paper (--paper).":
    "Scegli un `card_size` più piccolo, o un foglio più grande (--paper)."
  "This text is so long that all the cards are printed large, only {per_sheet} to a sheet.":
    "Questo testo è così lungo che tutte le carte sono stampate grandi, solo {per_sheet} per foglio."
  "Shorten it to save paper.":
    "Accorcialo per risparmiare carta."
  # sheets/keepsakes/sizing.py
  "The largest that is left out measures {length:.0f} × {width:.0f} mm.":
    "Il più grande che resta fuori misura {length:.0f} × {width:.0f} mm."
  "No envelope from this paper holds all the pieces.":
    "Nessuna busta fatta con questa carta contiene tutti i pezzi."
  "Use --box, which holds more, or larger paper (--paper).":
    "Usa una scatola (--box), che contiene di più, o carta più grande (--paper)."
  "No box from this paper holds all the pieces.":
    "Nessuna scatola fatta con questa carta contiene tutti i pezzi."
  "Keep some beside the box, or use larger paper (--paper).":
    "Tienine alcuni fuori dalla scatola, oppure usa carta più grande (--paper)."
  # sheets/parts/color_symbols.py
  "The game has {count} colours and there are {symbols} symbols, so some share one.":
    "Il gioco ha {count} colori e ci sono {symbols} simboli, quindi alcuni ne condividono uno."
  "Use fewer colours, if a player is colour-blind or you print in black and white.":
    "Usa meno colori, se un giocatore è daltonico o stampi in bianco e nero."
  # sheets/parts/placed_questions.py
  "{questions} {questions:question|questions} for {squares} plain {squares:square|squares}":
    "{questions} {questions:domanda|domande} per {squares} {squares:casella normale|caselle normali}"
  "This game has {counts}, so {gap} {gap:is|are} not on the board.":
    "Questo gioco ha {counts}, quindi {gap} non {gap:è|sono} sul tabellone."
  "The answer key lists what is left over. To use every question, make the track longer, or give some squares `ask: true` to print them all as cards.":
    "Il foglio delle soluzioni elenca quelle che avanzano. Per usarle tutte, allunga il percorso, oppure dai `ask: true` ad alcune caselle per stamparle come carte."
  "This game has {counts}, so {gap} {gap:square|squares} will have no question.":
    "Questo gioco ha {counts}, quindi {gap} {gap:casella resterà|caselle resteranno} senza domanda."
  "The questions are spread evenly. To fill the board, add {gap} more or make the track shorter.":
    "Le domande sono distribuite in modo uniforme. Per riempire il tabellone, aggiungine {gap} o accorcia il percorso."
  # sheets/teacher/answer_key.py
  "Make the track longer, or give some squares `ask: true` for cards.":
    "Allunga il percorso, oppure dai `ask: true` ad alcune caselle per avere delle carte."
  # sheets/tokens/throwing/dice_kinds.py
  "No six-sided die":
    "Nessun dado a sei facce"
  "No set of throwing sticks":
    "Nessun insieme di bastoncini"
  "six faces":
    "sei facce"
  "four or six faces, or `dice: 4d[0, 1]`":
    "quattro o sei facce, o `dice: 4d[0, 1]`"
  "{asked} can have the odds of these {count} faces, so the kit has a spinner instead.":
    "{asked} può dare le probabilità di queste {count} facce, quindi il gioco ha invece una ruota."
  "Set `play_with` to {things}, or use {faces}.":
    "Imposta `play_with` a {things}, oppure usa {faces}."
  " or ":
    " o "
  # themes/theme_files.py
  "{word} is not the name of one of the theme's colours.":
    "{word} non è il nome di uno dei colori del tema."
  "`extends` goes round in a circle.":
    "`extends` gira in tondo."
  "Extend another theme, or remove this line.":
    "Parti da un altro tema, oppure togli questa riga."
  "A theme begins like this: `extends: meadow`, then `colors: {{accent: purple}}`.":
    "Un tema comincia così: `extends: meadow`, poi `colors: {{accent: purple}}`."
  "This file does not hold lines of `key: value`.":
    "Questo file non contiene righe `key: value`."
  # themes/theme_values.py
  "Write it like this: `{example}`.":
    "Scrivilo così: `{example}`."
  "in `{key}`":
    "in `{key}`"
  "in a theme":
    "in un tema"
  "Leave the line out, or write it like this: `{key}: {example}`.":
    "Togli la riga, oppure scrivila così: `{key}: {example}`."
  "`{key}` cannot be `none`.":
    "`{key}` non può essere `none`."
  "Use a number from {least:g} to {most:g}.":
    "Usa un numero da {least:g} a {most:g}."
  "`{key}` needs two numbers.":
    "`{key}` richiede due numeri."
  "Give a picture file's name with its ending, such as `tree.png`.":
    "Indica il nome di un file immagine con la sua estensione, come `tree.png`."
  "There is no picture called {typed}.":
    "Non c’è un’immagine chiamata {typed}."
  "There is no symbol called {typed}.":
    "Non c’è un simbolo chiamato {typed}."
  # tuning/knobs.py
  "{change} for {who}":
    "{change} per {who}"
  "{count:,} {count:lap|laps}":
    "{count:,} {count:giro|giri}"
  "a goal of {count}":
    "un obiettivo di {count}"
  "no head start":
    "nessun vantaggio"
  "the last round played to its end":
    "l’ultimo giro giocato fino in fondo"
  "{count:,} {count:square|squares} for player {seat}":
    "{count:,} {count:casella|caselle} per il giocatore {seat}"
  "a head start of {squares}":
    "un vantaggio di {squares}"
  "{count:,} {count:step|steps} for {name}":
    "{count:,} {count:passo|passi} per {name}"
  "{count:,} {count:step|steps} for the rival":
    "{count:,} {count:passo|passi} per l’avversario"
  "{count:,} {count:piece|pieces} each":
    "{count:,} {count:pedina|pedine} a testa"
  "{track}, without your squares {names}":
    "{track}, senza le tue caselle {names}"
  "a track of {length} squares":
    "un percorso di {length} caselle"
  "no exact throw to finish":
    "nessun tiro esatto per arrivare"
  "an exact throw to finish":
    "un tiro esatto per arrivare"
  "three tries to set out":
    "tre tentativi per partire"
  "any throw to set out":
    "qualsiasi tiro per partire"
  "throws of 1 to {faces}":
    "tiri da 1 a {faces}"
  "no setback on {squares}":
    "nessun passo indietro su {squares}"
  "a wait of at most {most:,} {most:turn|turns} on {squares}":
    "un’attesa di al massimo {most:,} {most:turno|turni} su {squares}"
  "no waiting on {squares}":
    "nessuna attesa su {squares}"
  "{count:,} {count:joker|jokers}":
    "{count:,} jolly"
  # tuning/search.py
  "no change":
    "nessuna modifica"
  # tuning/targets.py
  "--win-chance must be from 5% to 95%.":
    "--win-chance deve andare da 5% a 95%."
  "from {was} to {now} minutes":
    "da {was} a {now} minuti"
  "wins by track from {was} to {now}":
    "vittorie per percorso da {was} a {now}"
  "wins by seat from {was} to {now}":
    "vittorie per posto da {was} a {now}"
  "the chance that all win from {was:.0%} to {now:.0%}":
    "la probabilità che vincano tutti da {was:.0%} a {now:.0%}"
  "turns spent waiting from {was:.0%} to {now:.0%}":
    "turni di attesa da {was:.0%} a {now:.0%}"
  # wording/phrases.py
  "This phrase says others without end.":
    "Questa frase ne usa altre all’infinito."
  "See that no phrase says itself.":
    "Fa’ in modo che nessuna frase usi sé stessa."
  "This phrase comes out too long.":
    "Questa frase risulta troppo lunga."
  "Shorten it, and use each value once.":
    "Accorciala, e usa ogni valore una volta sola."
  "There is no phrase {text} to say.":
    "La frase {text} non esiste."
  "Give its whole key, such as `terms.times`.":
    "Indica la sua chiave completa, come `terms.times`."
  "There is no wording in the language “{typed}”. Choose from {names}.":
    "Non ci sono testi nella lingua «{typed}». Scegli tra {names}."
  # the table of keys
  "The version of the file format: 1.":
    "La versione del formato del file: 1."
  "The game that this one changes: a shipped game's name, or a path from this file.":
    "Il gioco che questo modifica: il nome di un gioco incluso, o un percorso a partire da questo file."
  "Print a variant as a game of its own: with no list of differences, no tags and no inherited rulings.":
    "Stampa una variante come gioco a sé: senza elenco delle differenze, contrassegni né chiarimenti ereditati."
  "The game's title. Default: the file's name.":
    "Il titolo del gioco. Predefinito: il nome del file."
  "A line under the title, such as a dedication.":
    "Una riga sotto il titolo, come una dedica."
  "The game in one line.":
    "Il gioco in una riga."
  "An introduction for the rule sheet.":
    "Un’introduzione per il regolamento."
  "A paragraph of your own for the rule sheet, or a list of them. They are never played.":
    "Un tuo paragrafo per il regolamento, o un elenco. Non vengono mai giocati."
  "Who the game suits: `5-10`.":
    "Per chi è adatto il gioco: `5-10`."
  "The language of all generated wording. Default: en.":
    "La lingua di tutti i testi generati. Predefinito: en."
  "A file with translations or phrases of your own, or a list of them. `boardgen translate` writes one.":
    "Un file con traduzioni o frasi tue, o un elenco di file. `boardgen translate` ne scrive uno."
  "`4` or `2-6`, from 1 to 12. Default: 2-6.":
    "`4` o `2-6`, da 1 a 12. Predefinito: 2-6."
  "Who the rule sheet says goes first.":
    "Chi comincia secondo il regolamento."
  "How long things take, for the playing time.":
    "Quanto dura ogni cosa, per la durata della partita."
  "The number of the last square.":
    "Il numero dell’ultima casella."
  "Pieces begin in front of square 1 (`0`, the default) or on it (`1`).":
    "Le pedine partono prima della casella 1 (`0`, predefinito) o su di essa (`1`)."
  "A throw that is too high wins (`reach`, the default), is not played (`exact`) or counts backwards (`bounce`). `loop` makes the track a ring.":
    "Un tiro troppo alto vince (`reach`, predefinito), non si gioca (`exact`) o fa tornare indietro (`bounce`). `loop` rende il percorso un anello."
  "`2d6`, `d4`, `4d[0, 1]`, or one die's faces: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Default: 1d6.":
    "`2d6`, `d4`, `4d[0, 1]`, o le facce di un dado: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Predefinito: 1d6."
  "Other dice from a square onwards: `{{60: 1d6}}`.":
    "Altri dadi da una casella in poi: `{{60: 1d6}}`."
  "What is printed in place of dice.":
    "Che cosa si stampa al posto dei dadi."
  "Colours for squares 1, 2, 3 and so on, in turn.":
    "Colori per le caselle 1, 2, 3 e così via, a rotazione."
  "Whether squares show their numbers. Default: unless no face is a number.":
    "Se le caselle mostrano il numero. Predefinito: sì, a meno che nessuna faccia sia un numero."
  "Whether one square's move can set off the next square. Default: once.":
    "Se la mossa di una casella può attivare la successiva. Predefinito: once."
  "What landing on other pieces does. Default: share.":
    "Che cosa succede arrivando su altre pedine. Predefinito: share."
  "Squares, or crossings, where `meet` does not apply.":
    "Caselle o incroci in cui `meet` non vale."
  "Whether the start is safe from `meet`. Default: true.":
    "Se la partenza è al sicuro da `meet`. Predefinito: true."
  "A throw, or a list, that a piece needs to leave the start.":
    "Un tiro, o un elenco, che serve a una pedina per lasciare la partenza."
  "By throw: what each player's opening throw does instead of walking.":
    "Per tiro: che cosa fa il primo tiro di ognuno invece di avanzare."
  "By throw: effects that replace the move whenever the piece is on the start.":
    "Per tiro: effetti che sostituiscono la mossa ogni volta che la pedina è sulla partenza."
  "By throw: what follows the move, such as `{{6: {{roll_again: 1}}}}`.":
    "Per tiro: che cosa segue la mossa, come `{{6: {{roll_again: 1}}}}`."
  "The jokers in each player's hand. One may be added to a throw.":
    "I jolly che ognuno ha in mano. Se ne può aggiungere uno a un tiro."
  "Players may bet on squares: true, or `{{stake: 1, collects: 1}}`.":
    "Si può puntare sulle caselle: true, oppure `{{stake: 1, collects: 1}}`."
  "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).":
    "Che cosa mostrano e fanno le caselle, per numero (`6`), elenco (`5, 9, 14`) o intervallo (`10-15`)."
  "Side paths, by name. Their squares are written `forest 1`, `forest 2` and so on.":
    "Sentieri laterali, per nome. Le loro caselle si scrivono `forest 1`, `forest 2` e così via."
  "How many pieces a player has. Default: 1.":
    "Quante pedine ha un giocatore. Predefinito: 1."
  "The squares that all players use: `5-12`. Of the others, each player has their own.":
    "Le caselle comuni a tutti: `5-12`. Delle altre, ognuno ha le proprie."
  "Whether a player's pieces may `share` a square (the default).":
    "Se le pedine di un giocatore possono stare sulla stessa casella (`share`, predefinito)."
  "Two of a player's pieces on a square, or this many, keep the others from landing on it or passing it.":
    "Due pedine di un giocatore su una casella, o quante ne indichi, impediscono agli altri di fermarsi o passare."
  "Squares where nobody may land on another player's piece.":
    "Caselle in cui nessuno può arrivare sulla pedina di un altro."
  "The last squares, to be filled with a piece each: `41-44`.":
    "Le ultime caselle, da occupare con una pedina ciascuna: `41-44`."
  "Throws in a turn for a player with no piece out. Default: 1.":
    "Tiri per turno per chi non ha pedine in gioco. Predefinito: 1."
  "The shape of the track: a name, digits or letters, `{{path: ...}}` or `{{points: [...]}}`.":
    "La forma del percorso: un nome, cifre o lettere, `{{path: ...}}` o `{{points: [...]}}`."
  "How many squares a row of a grid has. It implies a grid.":
    "Quante caselle ha una riga della griglia. La forma sarà una griglia."
  "An icon or picture for the pawns, or a list by seat. An entry can be a person: `{{name: Mia, icon: mia.jpg}}`.":
    "Un’icona o un’immagine per le pedine, o un elenco per posto. Una voce può essere una persona: `{{name: Mia, icon: mia.jpg}}`."
  "`10 ducat`, `3 laps`, `together` or `all topics`. Default: reaching the last square.":
    "`10 ducat`, `3 laps`, `together` o `all topics`. Predefinito: raggiungere l’ultima casella."
  "With `win: together`: whom the players race.":
    "Con `win: together`: contro chi gareggiano i giocatori."
  "How many squares ahead the youngest begins, or by seat: `{{2: 1, 3: 2}}`.":
    "Con quante caselle di vantaggio parte il più giovane, o per posto: `{{2: 1, 3: 2}}`."
  "The round is played to its end, and all who are home by then win.":
    "Il giro si gioca fino in fondo, e vincono tutti quelli arrivati."
  "`when_empty`: cards are drawn through, and not put back at once. Default: always.":
    "`when_empty`: si esaurisce il mazzo, senza rimettere subito le carte. Predefinito: always."
  "What happens when every piece is held for good. Default: release.":
    "Che cosa succede quando tutte le pedine sono bloccate per sempre. Predefinito: release."
  "What players pay and gain, by name, with each player's stock: `token: 5`.":
    "Ciò che si paga e si vince, per nome, con la scorta di ognuno: `token: 5`."
  "Payments to the bank go into a pot, which the winner takes.":
    "I pagamenti alla banca vanno in un piatto, che prende chi vince."
  "The bank's jokers, top first.":
    "I jolly della banca, a partire da quello in cima."
  "Decks of chance cards, by name. A square uses one with `draw`.":
    "Mazzi di carte imprevisto, per nome. Una casella ne usa uno con `draw`."
  "A spreadsheet, a Word document or a text file, `{{question, answer}}` entries, or `{{sums: times}}`.":
    "Un foglio di calcolo, un documento Word o un file di testo, voci `{{question, answer}}`, oppure `{{sums: times}}`."
  "Set fractions, powers and roots as a textbook does.":
    "Compone frazioni, potenze e radici come in un libro di testo."
  "The encoding of the questions file, where it is not Unicode.":
    "La codifica del file di domande, se non è Unicode."
  "Where the answers are printed: in the `key` alone, small on the `card`, on its `back`, or behind a `fold`.":
    "Dove si stampano le risposte: solo nelle soluzioni (`key`), in piccolo sulla carta (`card`), sul retro (`back`) o dietro una piega (`fold`)."
  "Too few questions repeat until every plain square has one.":
    "Se le domande sono poche, si ripetono finché ogni casella normale ne ha una."
  "`small`, `medium`, `large`, `huge`, or a size such as `63x88mm`. Default: the smallest that reads easily.":
    "`small`, `medium`, `large`, `huge`, o una misura come `63x88mm`. Predefinito: la più piccola che si legge bene."
  "Decisions where an old rule text is silent or broken.":
    "Decisioni dove un vecchio regolamento tace o non funziona."
  "Several tracks, by name. Each falls back on the keys at the top level.":
    "Più percorsi, per nome. Ciò che manca a uno viene preso dal primo livello."
  "Places that tracks share, by name. Under a track's name, one takes the keys of a square.":
    "Luoghi comuni a più percorsi, per nome. Sotto il nome di un percorso vanno le chiavi di una casella."
  "The look of the sheets: a shipped theme, or a theme file.":
    "L’aspetto dei fogli: un tema incluso, o un file di tema."
  "For the text: an installed font, a TTF or OTF file, or the very clear `legible`.":
    "Per il testo: un carattere installato, un file TTF o OTF, o il chiarissimo `legible`."
  "For titles: an installed font, a TTF or OTF file, or `legible`.":
    "Per i titoli: un carattere installato, un file TTF o OTF, o `legible`."
  "Changes to the theme's palette, by the palette's own names.":
    "Modifiche alla tavolozza del tema, con i nomi della tavolozza."
  "An icon or picture for the middle of the board.":
    "Un’icona o un’immagine per il centro del tabellone."
  "Where the title goes on the board: `top`, `bottom left`, `centre` and so on, or a point in per cent.":
    "Dove va il titolo sul tabellone: `top`, `bottom left`, `centre` e così via, o un punto in percentuale."
  "A picture behind the whole board, in place of the theme's scenery.":
    "Un’immagine dietro tutto il tabellone, al posto dello scenario del tema."
  "Every square is a picture from edge to edge, as on an antique board.":
    "Ogni casella è un’immagine da bordo a bordo, come su un tabellone antico."
  "The seconds that a throw with its move takes. Default: 10.":
    "I secondi per un tiro con la sua mossa. Predefinito: 10."
  "The seconds that a turn spent waiting takes. Default: 2.":
    "I secondi per un turno di attesa. Predefinito: 2."
  "The seconds that a question takes. Default: 20.":
    "I secondi per una domanda. Predefinito: 20."
  "The seconds that a chance card takes. Default: 10.":
    "I secondi per una carta imprevisto. Predefinito: 10."
  "The seconds that a choice takes. Default: 5.":
    "I secondi per una scelta. Predefinito: 5."
  "What happens to each piece that was there. It pays the mover.":
    "Che cosa succede a ogni pedina che c’era già. Paga chi arriva."
  "What happens to the piece that came. It pays each of the others.":
    "Che cosa succede alla pedina che arriva. Paga ognuna delle altre."
  "What is paid to the other side.":
    "Quanto si paga all’altro."
  "Miss this many turns.":
    "Salta tanti turni."
  "Go to this square, or to the `start`. It sets off nothing.":
    "Vai a questa casella, o alla partenza (`start`). Non attiva nulla."
  "Walk backwards: a negative number. It sets off nothing.":
    "Vai indietro: un numero negativo. Non attiva nulla."
  "Pay the bank: `1`, or `2 token` where there are several counters.":
    "Paga la banca: `1`, oppure `2 token` se ci sono più tipi di gettone."
  "Take counters from the bank.":
    "Prendi gettoni dalla banca."
  "Take all that is in the pot.":
    "Prendi tutto il piatto."
  "Take this many jokers from the top of the pile.":
    "Prendi tanti jolly dalla cima del mazzetto."
  "Throw this many more times; true is 1.":
    "Tira altre volte, tante quante indicato; true vale 1."
  "The rival goes this many steps; backwards if negative.":
    "L’avversario fa tanti passi; all’indietro se il numero è negativo."
  "The player may bring their bets home.":
    "Il giocatore può riprendere le sue puntate."
  "The player may lay bets: true, or `{{free: 1, fee: 1}}`.":
    "Il giocatore può puntare: true, oppure `{{free: 1, fee: 1}}`."
  "Jump to a square, to the `start`, or to the `next` square with the same name.":
    "Salta a una casella, alla partenza (`start`) o alla prossima con lo stesso nome (`next`)."
  "Walk this many squares; backwards if negative.":
    "Avanza di tante caselle; all’indietro se il numero è negativo."
  "Walk the throw's total again. `onward` is the way that the piece last walked.":
    "Ripeti il totale del tiro. `onward` è la direzione in cui la pedina andava."
  "Change places with the piece that is furthest ahead.":
    "Scambia di posto con la pedina più avanti."
  "Draw a card from the deck with this name, and do what it says.":
    "Pesca una carta dal mazzo con questo nome e fai ciò che dice."
  "`never`: the square that this sends the piece to does not act.":
    "`never`: la casella su cui viene mandata la pedina non agisce."
  "An offer: the player takes all of these effects, or none.":
    "Un’offerta: il giocatore accetta tutti questi effetti, o nessuno."
  "Effects that act only while no other piece is here.":
    "Effetti che agiscono solo se qui non c’è un’altra pedina."
  "Draw a question card: true, or what each answer does.":
    "Pesca una carta domanda: true, oppure l’effetto di ogni risposta."
  "How many bets of this visit cost no fee.":
    "Quante puntate di questa visita sono senza costo."
  "What each further bet costs, on top of its stake.":
    "Quanto costa ogni puntata in più, oltre alla posta."
  "The effects of a right answer.":
    "Gli effetti di una risposta giusta."
  "The effects of a wrong answer.":
    "Gli effetti di una risposta sbagliata."
  "The pile that the question is from.":
    "Il mazzetto da cui viene la domanda."
  "What happens in place of the move when this throw comes so many times running: `{{3: {{go_to: start}}}}`.":
    "Che cosa succede al posto della mossa quando questo tiro esce tante volte di seguito: `{{3: {{go_to: start}}}}`."
  "What one bet puts on a square. Default: 1.":
    "Quanto una puntata mette su una casella. Predefinito: 1."
  "What an opponent who lands there pays the owner. Default: 1.":
    "Quanto paga al proprietario chi ci finisce sopra. Predefinito: 1."
  "Its name, on the board and in the rules.":
    "Il nome, sul tabellone e nel regolamento."
  "An icon's name, an emoji, or a picture file.":
    "Il nome di un’icona, un’emoji o un file immagine."
  "A colour: `red`, or `\"#c00000\"`.":
    "Un colore: `red` oppure `\"#c00000\"`."
  "Words to print in the square. They do not change play.":
    "Parole da stampare nella casella. Non cambiano il gioco."
  "Flavour for the rule sheet.":
    "Un po’ di atmosfera per il regolamento."
  "Hold the piece here: true, or the ways out.":
    "Trattieni qui la pedina: true, oppure le vie d’uscita."
  "By square: effects that replace this square's own when that square sent the piece here.":
    "Per casella: effetti che sostituiscono quelli di questa quando è stata quella a mandare qui la pedina."
  "What happens to a piece that walks forwards over this square without stopping.":
    "Che cosa succede a una pedina che passa avanti su questa casella senza fermarsi."
  "Every piece must stop here, whatever is left of its throw.":
    "Ogni pedina deve fermarsi qui, qualunque sia il resto del tiro."
  "The picture file.":
    "Il file dell’immagine."
  "The spot that matters, from the left and from the top (`30% 40%`) or in words (`top left`).":
    "Il punto che conta, da sinistra e dall’alto (`30% 40%`) o a parole (`top left`)."
  "How much to enlarge the picture round its focus. Default: 1.":
    "Quanto ingrandire l’immagine intorno a quel punto. Predefinito: 1."
  "Whether it is cut to fill its place. Default: a photo is, a drawing is not.":
    "Se viene ritagliata per riempire il suo spazio. Predefinito: una foto sì, un disegno no."
  "Whether a piece that arrives frees the one that is held. Default: true.":
    "Se una pedina che arriva libera quella trattenuta. Predefinito: true."
  "Whether the rescuer is held in turn. Default: held.":
    "Se chi libera resta trattenuto a sua volta. Predefinito: held."
  "Whether the freed piece goes to where the rescuer came from.":
    "Se la pedina liberata va dov’era chi l’ha liberata."
  "What the freed player pays for a rescue.":
    "Quanto paga chi viene liberato."
  "The piece is free after this many turns.":
    "La pedina è libera dopo tanti turni."
  "A throw, or a list, that frees the piece.":
    "Un tiro, o un elenco, che libera la pedina."
  "The fork: the square where it turns off.":
    "Il bivio: la casella da cui parte."
  "The square that it leads to.":
    "La casella a cui porta."
  "How many squares of its own it has.":
    "Quante caselle proprie ha."
  "`by_choice` (the default): whoever walks on from the fork chooses. `by_landing`: a walk that begins on the fork must take it, and no other can.":
    "`by_choice` (predefinito): sceglie chi prosegue dal bivio. `by_landing`: una mossa che comincia sul bivio deve prenderlo, e nessun’altra può."
  "What its squares show and do. Here a number counts along the path, from 1.":
    "Che cosa mostrano e fanno le sue caselle. Qui i numeri contano lungo il sentiero, da 1."
  "The squares that all players use, in each player's own numbers.":
    "Le caselle comuni a tutti, nella numerazione di ciascun giocatore."
  "They lie on a ring of this many, which each corner joins.":
    "Stanno su un anello di tante caselle, a cui ogni angolo si unisce."
  "How many corners the ring has. Default: as few as will do.":
    "Quanti angoli ha l’anello. Predefinito: il meno possibile."
  "SVG path data, or an .svg file.":
    "I dati di un tracciato SVG, o un file .svg."
  "Points to pass through, in per cent of the background picture or of the board.":
    "Punti da attraversare, in percentuale dell’immagine di sfondo o del tabellone."
  "Whose pawn it is. The name is printed on it, and on the rule sheet.":
    "Di chi è la pedina. Il nome viene stampato su di essa e nel regolamento."
  "All lose when it has gone so many steps.":
    "Tutti perdono quando ha fatto tanti passi."
  "A throw, or a list, that moves it in place of the player.":
    "Un tiro, o un elenco, che fa muovere lui al posto del giocatore."
  "How many each player begins with. Default: 0.":
    "Con quanti comincia ogni giocatore. Predefinito: 0."
  "What several are called, if adding an ending will not do.":
    "Il nome al plurale, se non basta cambiare la desinenza."
  "How many to print. The bank never runs out.":
    "Quanti stamparne. La banca non li finisce mai."
  "`when_empty` draws through the pile. Default: as at the top level.":
    "`when_empty` esaurisce prima il mazzo. Predefinito: come al primo livello."
  "The cards.":
    "Le carte."
  "Flavour. What the card does is worded from its effects.":
    "Per l’atmosfera. Ciò che fa la carta viene scritto in base ai suoi effetti."
  "How many of this card the deck has. Default: 1.":
    "Quante copie di questa carta ha il mazzo. Predefinito: 1."
  "The kinds of sum.":
    "I tipi di operazione."
  "No number in a sum, or in its answer, is greater.":
    "Nessun numero di un’operazione, né il risultato, è più grande."
  "The numbers to work with.":
    "I numeri da usare."
  "The times tables, for `times` and `divide`.":
    "Le tabelline, per `times` e `divide`."
  "For `fractions`.":
    "Per `fractions`."
  "Ask for a missing number: 7 × ? = 56.":
    "Chiedi il numero mancante: 7 × ? = 56."
  "Let `minus` go below zero.":
    "`minus` può scendere sotto zero."
  "Let `divide` leave a remainder.":
    "`divide` può lasciare un resto."
  "Clocks to read.":
    "Orologi da leggere."
  "How many sums and clocks. Default: 30.":
    "Quante operazioni e quanti orologi. Predefinito: 30."
  "Another number gives other sums and clocks.":
    "Un altro numero dà altre operazioni e altri orologi."
  "A file or a list of words, which get their pictures.":
    "Un file o un elenco di parole, che ricevono la loro immagine."
  "With `picture`, the word is the answer. Default: both.":
    "Con `picture`, la parola è la risposta. Predefinito: both."
  "The language of the words, if boardgen cannot tell.":
    "La lingua delle parole, se boardgen non la riconosce."
  "The question. It may be left out if there is a picture.":
    "La domanda. Si può omettere se c’è un’immagine."
  "Its answer, or the right choice's text, letter or number.":
    "La risposta, oppure il testo, la lettera o il numero dell’opzione giusta."
  "An icon or picture to go with it.":
    "Un’icona o un’immagine che l’accompagni."
  "The answers to choose from.":
    "Le risposte tra cui scegliere."
  "What it is about.":
    "Di che cosa tratta."
  "How hard it is.":
    "Quanto è difficile."
  "The ruling, as the rule sheet gives it.":
    "Il chiarimento, come appare nel regolamento."
  "The keys that it rests on, such as `chain` or `squares.31`. A variant that changes one drops the ruling.":
    "Le chiavi su cui si basa, come `chain` o `squares.31`. Una variante che ne cambia una lo elimina."
  "Who plays this track, in the plural: `adults`.":
    "Chi gioca su questo percorso, al plurale: `adults`."
  "The same for one player: `adult`.":
    "Lo stesso per un solo giocatore: `adult`."
  "The squares that are one place, by track: `{{blue: 4, brown: 10}}`. A list gives several such places.":
    "Le caselle che sono un unico luogo, per percorso: `{{blue: 4, brown: 10}}`. Un elenco ne indica più d’uno."
  "Nothing happens when pieces meet here.":
    "Se le pedine si incontrano qui non succede nulla."
  "By track: what its pieces suffer when pieces of different tracks meet here.":
    "Per percorso: che cosa subiscono le sue pedine quando qui si incontrano pedine di percorsi diversi."
  "The front of the box or envelope has no room for the subtitle, so it is left off there.":
    "Sul davanti della scatola o della busta non c’è posto per il sottotitolo, quindi lì viene omesso."
