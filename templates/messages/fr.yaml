# boardgen's messages in French, model-written, each under its English template. See docs/messages.md.
singular_after: [0, 1]
thousands_mark: "\u00a0"
decimal_mark: ","
percent_sign: "\u00a0%"
messages:
  # analysis/checker.py
  "Odds for {who} cannot be exact, and are sampled: {why}.":
    "Les chances pour {who} ne peuvent pas être exactes et viennent de parties d’essai : {why}."
  "playing {count} mixes":
    "essai de {count} tablées"
  "frees them all":
    "les libère tous"
  "ends the game in a draw":
    "rend la partie nulle"
  "With {who}, every piece is held at once in {games}. Only `stalemate: {stalemate}`, which {outcome}, saves those games, so the rule sheet states it.":
    "Avec {who}, tous les pions sont retenus en même temps dans {games}. Seul `stalemate: {stalemate}`, qui {outcome}, sauve ces parties : la règle du jeu le précise donc."
  "With {who}, a move comes to the same square twice in {games}. `chain: once` ends it there, so the rule sheet states that rule.":
    "Avec {who}, un déplacement arrive deux fois sur la même case dans {games}. `chain: once` l’y arrête : la règle du jeu le précise donc."
  # analysis/findings/choices.py
  "The path `{path}` is hardly ever worth taking: a thoughtful player chose it {taken} times in {times:,}.":
    "Le chemin `{path}` ne vaut presque jamais la peine : un joueur réfléchi l’a choisi {taken} fois sur {times:,}."
  "The path `{path}` is never worth taking: a thoughtful player chose it 0 times in {times:,}.":
    "Le chemin `{path}` ne vaut jamais la peine : un joueur réfléchi ne l’a pas choisi une seule fois sur {times:,}."
  "Make it shorter or kinder, or put a danger on the other way.":
    "Rendez-le plus court ou plus clément, ou placez un danger sur l’autre chemin."
  # analysis/findings/compare.py
  "about {count:,} {count:minute|minutes} longer":
    "environ {count:,} {count:minute|minutes} de plus"
  "about {count:,} {count:minute|minutes} shorter":
    "environ {count:,} {count:minute|minutes} de moins"
  "about as long":
    "à peu près la même durée"
  "games that never end go from {was:.0%} to {now:.0%}":
    "les parties sans fin passent de {was:.0%} à {now:.0%}"
  "the chance that all win {change}":
    "la chance que tous gagnent {change}"
  "the share of wins for {track} {change}":
    "la part des victoires pour {track} {change}"
  "With {who}: {changes}.":
    "Avec {who} : {changes}."
  "goes from {was:.0%} to {now:.0%}":
    "passe de {was:.0%} à {now:.0%}"
  "is about the same":
    "reste à peu près la même"
  "changes of the lead":
    "les changements de tête"
  "wins from last at half-time":
    "les victoires du dernier à mi-parcours"
  "turns spent waiting":
    "les tours passés à attendre"
  "games with a long wait":
    "les parties avec une longue attente"
  "{what} go from {was:.1f} to {now:.1f}":
    "{what} passent de {was:.1f} à {now:.1f}"
  "{what} go from {was:.0%} to {now:.0%}":
    "{what} passent de {was:.0%} à {now:.0%}"
  "With {who}, {changes}.":
    "Avec {who}, {changes}."
  "the first player's edge is about the same":
    "l’avantage du premier joueur reste à peu près le même"
  "the first player's edge goes from {was:.1f} to {now:.1f} points":
    "l’avantage du premier joueur passe de {was:.1f} à {now:.1f} points"
  "the first player's edge grows from {was:.1f} to {now:.1f} points":
    "l’avantage du premier joueur monte de {was:.1f} à {now:.1f} points"
  "the first player's edge shrinks from {was:.1f} to {now:.1f} points":
    "l’avantage du premier joueur descend de {was:.1f} à {now:.1f} points"
  # analysis/findings/errors.py
  "a throw of {throw} and a joker of {joker} from {origin}":
    "un {throw} et un joker de {joker} depuis {origin}"
  "a throw of {throw} from {origin}":
    "un {throw} depuis {origin}"
  "square {square}":
    "la case {square}"
  "the start":
    "le départ"
  "a piece keeps coming back to {squares} and never comes to rest":
    "un pion revient sans cesse sur {squares} et ne s’arrête jamais"
  "a piece goes to and fro between {squares} and never comes to rest":
    "un pion fait la navette entre {squares} et ne s’arrête jamais"
  "a piece goes round and round {squares} and never comes to rest":
    "un pion tourne en rond sur {squares} et ne s’arrête jamais"
  "After {throw}, {going}.":
    "Après {throw}, {going}."
  "With {who} it happens in {games}.":
    "Avec {who}, cela arrive dans {games}."
  "change what that square does":
    "changez l’effet de cette case"
  "change what one of these squares does":
    "changez l’effet d’une de ces cases"
  "Write {line}, so that a piece stays on the first square that it reaches twice, or {change}.":
    "Écrivez {line}, pour qu’un pion reste sur la première case qu’il atteint deux fois, ou {change}."
  "A move can go on for ever.":
    "Un déplacement peut durer sans fin."
  "{lines} under `{key}`":
    "{lines} sous `{key}`"
  " and ":
    " et "
  "With {who} the game can get stuck: every piece can be held on {squares}, with nobody left to come to the rescue.":
    "Avec {who}, la partie peut se bloquer : tous les pions peuvent être retenus sur {squares}, sans personne pour venir les délivrer."
  "Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such as `trap: {{turns: 3}}`.":
    "Écrivez `stalemate: release` pour libérer tout le monde dans ce cas, ou donnez une issue à un piège, par exemple `trap: {{turns: 3}}`."
  "With {who} the game can get stuck: with pieces on {squares}, the one on {square} earns another throw every time, and its turn never ends.":
    "Avec {who}, la partie peut se bloquer : avec des pions sur {squares}, celui qui est sur {square} relance à chaque fois, et son tour ne finit jamais."
  "Let some throw end the turn there: take away a `roll_again`, or use dice with more faces.":
    "Faites en sorte qu’un lancer y termine le tour : retirez un `roll_again`, ou prenez des dés avec plus de faces."
  "With {who} the game can get stuck: so many counters can be paid away that nobody can ever have enough for `win: {count} {counter}`.":
    "Avec {who}, la partie peut se bloquer : on peut payer tant de jetons que plus personne n’en aura assez pour `win: {count} {counter}`."
  "Add a square with `gain` that pieces can always reach, so that counters come back into play.":
    "Ajoutez une case avec `gain` que les pions peuvent toujours atteindre, pour remettre des jetons en jeu."
  "Write {line}, so that passing the last square wins too, or let pieces throw one ordinary die there: `dice_from: {{{square}: 1d6}}`.":
    "Écrivez {line}, pour que dépasser la dernière case fasse aussi gagner, ou faites-y lancer un seul dé ordinaire : `dice_from: {{{square}: 1d6}}`."
  "Give pieces a way on from there: change {suspects}.":
    "Donnez aux pions un moyen de continuer : modifiez {suspects}."
  "With {who} the game can get stuck: with pieces on {squares}, no throws can ever lead to a win.":
    "Avec {who}, la partie peut se bloquer : avec des pions sur {squares}, aucun lancer ne peut plus mener à la victoire."
  "It happens in {games}.":
    "Cela arrive dans {games}."
  "It happens in {games} with {who}.":
    "Avec {who}, cela arrive dans {games}."
  "With {who} nobody can ever win: {why}.":
    "Avec {who}, personne ne peut jamais gagner : {why}."
  "no piece can get to the finish":
    "aucun pion ne peut atteindre l’arrivée"
  "no player can gain enough for `win: {count} {counter}`":
    "aucun joueur ne peut gagner assez pour `win: {count} {counter}`"
  "Add squares with `gain` that pieces can reach, or change the number in `win`.":
    "Ajoutez des cases avec `gain` que les pions peuvent atteindre, ou changez le nombre dans `win`."
  "nobody can reach a question of every topic":
    "personne ne peut atteindre une question de chaque sujet"
  "Give each topic a square that the dice can reach.":
    "Donnez à chaque sujet une case que les dés peuvent atteindre."
  "no piece can finish {count:,} {count:lap|laps}":
    "aucun pion ne peut boucler {count:,} {count:tour|tours}"
  "Something always holds the pieces back: change {suspects}.":
    "Quelque chose retient toujours les pions : modifiez {suspects}."
  "Change {count:that square|one of those squares}, or use other dice.":
    "Modifiez {count:cette case|une de ces cases}, ou prenez d’autres dés."
  "{why}, since none gets past {squares}":
    "{why}, car aucun ne franchit {squares}"
  "{why}, since the dice never give the exact number":
    "{why}, car les dés ne donnent jamais le nombre exact"
  "{why}, since none gets beyond {square}":
    "{why}, car aucun ne dépasse {square}"
  "Use dice that can move a piece on from there.":
    "Prenez des dés qui permettent à un pion d’en repartir."
  "the dice":
    "les dés"
  "Write {line}, so that passing the last square wins too.":
    "Écrivez {line}, pour que dépasser la dernière case fasse aussi gagner."
  # analysis/findings/text_only.py
  "write `{line}`":
    "écrivez `{line}`"
  "give the square `{keys}`, in place of what moves or holds a piece there now":
    "donnez `{keys}` à la case, à la place de ce qui y déplace ou retient un pion"
  "give the square `{keys}`":
    "donnez `{keys}` à la case"
  "To make it a rule, {mend}.":
    "Pour en faire une règle, {mend}."
  "The game then needs `{key}` too.":
    "Le jeu a alors aussi besoin de `{key}`."
  "write the card as `{{text: {text}, {keys}}}`":
    "écrivez la carte ainsi : `{{text: {text}, {keys}}}`"
  "give the card `{keys}`, in place of the move that it has now":
    "donnez `{keys}` à la carte, à la place de son déplacement actuel"
  "give the card `{keys}`":
    "donnez `{keys}` à la carte"
  "the card does something else":
    "la carte fait autre chose"
  "it is only words":
    "ce ne sont que des mots"
  "The card \"{text}\" reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "La carte « {text} » ressemble à une règle, mais {fault} : la règle du jeu et les chances n’en tiennent pas compte."
  "The note \"{text}\" reads like a rule, but the game has no such rule: it is printed, and the odds do not follow it.":
    "La note « {text} » ressemble à une règle, mais le jeu n’a pas cette règle : elle est imprimée, et les chances n’en tiennent pas compte."
  "give a square or a card `{keys}`":
    "donnez `{keys}` à une case ou à une carte"
  "the square does something else":
    "la case fait autre chose"
  "The text \"{text}\" on {squares} reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "Le texte « {text} » sur {squares} ressemble à une règle, mais {fault} : la règle du jeu et les chances n’en tiennent pas compte."
  # analysis/findings/warnings.py
  "run `boardgen tune {name} {flags} -o tuned.yaml`, which finds and measures changes":
    "lancez `boardgen tune {name} {flags} -o tuned.yaml`, qui trouve des changements et les mesure"
  "take it out of the crossing":
    "retirez-la du croisement"
  "clear it: `{key}: plain`":
    "effacez-la : `{key}: plain`"
  "No throw can ever set off {squares}, so that rule is never used.":
    "Aucun lancer ne peut déclencher {squares}, donc cette règle ne sert jamais."
  "Move the rule to a square that the dice can reach, or {clear}.":
    "Déplacez la règle sur une case que les dés peuvent atteindre, ou {clear}."
  "The goal is {goal}, but everyone starts with {stock} already.":
    "L’objectif est {goal}, mais chacun commence déjà avec {stock}."
  "Raise the number in `win` above {stock}, or give players fewer to start with in `counters`.":
    "Montez le nombre de `win` au-dessus de {stock}, ou donnez-en moins au départ dans `counters`."
  "Raise the goal in `win`":
    "Augmentez l’objectif dans `win`"
  "Make the track longer":
    "Allongez la piste"
  "change a square on that way":
    "modifiez une case sur ce trajet"
  "give that throw a rule of its own under `from_start`":
    "donnez à ce lancer sa propre règle sous `from_start`"
  "The first player can win in their very first turn, by throwing {rolls}. It happens in {games}.":
    "Le premier joueur peut gagner dès son tout premier tour, en faisant {rolls}. Cela arrive dans {games}."
  "{mix} (better for {track})":
    "{mix} (avantage pour {track})"
  "Some mixes are unfair, since a player on one track is over {ratio:g} times as likely to win as a player on another: {mixes}.":
    "Certaines tablées sont injustes, car sur une piste on a plus de {ratio:g} fois les chances de gagner qu’on a sur une autre : {mixes}."
  "The rule sheet names the fair mixes. To even out another, {tune}.":
    "La règle du jeu indique les tablées équitables. Pour en équilibrer une autre, {tune}."
  "{who} on the {track} track alone":
    "{who} sur la seule piste {track}"
  "With {who} it matters too much who starts. In a game of {players}, player {luckiest} wins {best:.0%} of games and player {unluckiest} only {worst:.0%}.":
    "Avec {who}, l’ordre de jeu compte trop. À {players}, le joueur {luckiest} gagne {best:.0%} des parties et le joueur {unluckiest} seulement {worst:.0%}."
  "Later players gain by landing on earlier ones.":
    "Ceux qui jouent après gagnent à arriver sur les pions des premiers."
  "To even it out, {tune}.":
    "Pour équilibrer le jeu, {tune}."
  "With {who}, some games may never end: {games} had no winner after hours of play. I could not tell whether those are stuck, or just very long.":
    "Avec {who}, certaines parties pourraient ne jamais finir : dans {games}, personne n’avait gagné après des heures de jeu. Impossible de dire si elles sont bloquées ou juste très longues."
  "Give the pieces a surer way forward: fewer squares that send them back, hold them or take counters away, or a gentler `meet`.":
    "Aidez les pions à avancer : moins de cases qui les font reculer, les retiennent ou prennent des jetons, ou un `meet` plus doux."
  "With {who} the game is nearly always lost: with {players}, all win in {games}.":
    "Avec {who}, la partie est presque toujours perdue : à {players}, tous gagnent dans {games}."
  "Give the rival a longer track, or {tune}.":
    "Donnez une piste plus longue à l’adversaire, ou {tune}."
  "Add one, such as `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`.":
    "Ajoutez-en un, par exemple `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`."
  "Give the rival a shorter track, or more ways to move: `moves_on_throw`, or `rival_moves` on squares.":
    "Donnez à l’adversaire une piste plus courte, ou plus d’occasions d’avancer : `moves_on_throw`, ou `rival_moves` sur des cases."
  "With {who} the game can never be lost, since there is no rival.":
    "Avec {who}, on ne peut jamais perdre, car il n’y a pas d’adversaire."
  "With {who} the game can never be lost.":
    "Avec {who}, on ne peut jamais perdre."
  "With {who} the game is hardly ever lost.":
    "Avec {who}, on ne perd presque jamais."
  "not one of {games:,} sampled games had ended after {hours:,.0f} hours":
    "aucune des {games:,} parties d’essai n’était finie après {hours:,.0f} heures"
  "on average at least {minutes:,.0f} minutes":
    "au moins {minutes:,.0f} minutes en moyenne"
  "on average about {minutes:,.0f} minutes":
    "environ {minutes:,.0f} minutes en moyenne"
  "{how_long} with {who}":
    "{how_long} avec {who}"
  "With {who} a game takes over an hour: {how_long}.":
    "Avec {who}, une partie dure plus d’une heure : {how_long}."
  "To shorten it, {tune}.":
    "Pour la raccourcir, {tune}."
  # analysis/odds/best.py
  "its games go on too long":
    "les parties durent trop longtemps"
  # analysis/odds/clock.py
  "{seconds} seconds a throw":
    "{seconds} {seconds:seconde|secondes} par lancer"
  "{seconds} a turn spent waiting":
    "{seconds} par tour passé à attendre"
  "{seconds} a question ({right_answers:.0%} answered right)":
    "{seconds} par question ({right_answers:.0%} de bonnes réponses)"
  "{seconds} a card":
    "{seconds} par carte"
  "{seconds} a choice":
    "{seconds} par choix"
  "Playing times assume {times}.":
    "Les durées supposent {times}."
  # analysis/odds/graph.py
  "there are more than {most_edges:,.0f} moves between positions":
    "il y a plus de {most_edges:,.0f} coups entre les positions"
  # analysis/odds/tables.py
  "one piece alone has too many different moves":
    "un seul pion a déjà trop de coups différents"
  # analysis/phrasing.py
  "{least} to {most} players":
    "{least} à {most} joueurs"
  "{numbers} {count:player|players}":
    "{numbers} {count:joueur|joueurs}"
  "every game":
    "chaque partie"
  "nearly every game":
    "presque chaque partie"
  "{chance:.0%} of games":
    "{chance:.0%} des parties"
  "very few games":
    "très peu de parties"
  "about 1 game in {games:,.0f}":
    "environ 1 partie sur {games:,.0f}"
  "{count} more":
    "{count} de plus"
  "{count:square|squares} {numbers}":
    "{count:la case|les cases} {numbers}"
  "{squares} of the {track} track":
    "{squares} de la piste {track}"
  "{count} on {track}":
    "{count} sur {track}"
  # analysis/seatings.py
  "Give the number of players or the seats, not both.":
    "Indiquez le nombre de joueurs ou les places, pas les deux."
  "This game has one track, so seats cannot be named. Give the number of players instead.":
    "Ce jeu n’a qu’une piste, on ne peut donc pas nommer les places. Indiquez plutôt le nombre de joueurs."
  "There is no track called {name}. The tracks are {names}.":
    "Aucune piste ne s’appelle {name}. Les pistes sont {names}."
  "This board has room for {most} players, not {players}.":
    "Ce plateau a de la place pour {most} joueurs, pas {players}."
  "A game has {who}, not {players}.":
    "Un jeu compte {who}, pas {players}."
  # analysis/settings.py
  "--games must be from 1 to {most:,}, not {games}.":
    "--games doit aller de 1 à {most:,}, pas {games}."
  "--player must be {names}, not {player}.":
    "--player doit valoir {names}, pas {player}."
  "--right-answers must be a chance, such as 60% or 0.6.":
    "--right-answers doit être une probabilité, comme 60% ou 0.6."
  "--minutes must be from 1 to 600, not {minutes:g}.":
    "--minutes doit aller de 1 à 600, pas {minutes:g}."
  # analysis/study.py
  "extra throws pile up too often":
    "les relances s’accumulent trop souvent"
  "{count:,.0f} million":
    "{count:,.0f} {count:million|millions}"
  "only the players `best` and `random` have exact odds":
    "seuls les joueurs `best` et `random` ont des chances exactes"
  "With three players or more there is no one best way to play, since two can turn on a third. Add --players 2, or use --player sensible.":
    "À trois joueurs ou plus, il n’y a pas une seule meilleure façon de jouer, car deux peuvent se liguer contre un troisième. Ajoutez --players 2, ou utilisez --player sensible."
  "there are too many positions":
    "il y a trop de positions"
  "there are about {many} moves between positions, and the limit is {limit}":
    "il y a environ {many} de coups entre les positions, et la limite est de {limit}"
  # drawing/characters.py
  "{some} and {count} more":
    "{some} et {count} de plus"
  "an empty box":
    "un carré vide"
  "No font here has {named}, so {plain} is printed instead.":
    "Aucune police ici n’a {named} : on imprime {plain} à la place."
  "Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.":
    "Ajoutez une ligne `font: FILE` nommant une police TTF ou OTF qui l’a, ou écrivez autre chose."
  "For Chinese, Japanese and Korean, run {command}, or add a line `font: FILE` that names a TTF or OTF font.":
    "Pour le chinois, le japonais et le coréen, lancez {command}, ou ajoutez une ligne `font: FILE` nommant une police TTF ou OTF."
  "{command} in boardgen's own folder":
    "{command} dans le dossier de boardgen"
  # drawing/fonts.py
  "The font {name} cannot be read ({reason}).":
    "La police {name} est illisible ({reason})."
  "The font {name} is damaged, or is no font.":
    "La police {name} est abîmée, ou n’est pas une police."
  "The font {name} is a web font (WOFF).":
    "La police {name} est une police web (WOFF)."
  "Name a TTF or OTF file.":
    "Indiquez un fichier TTF ou OTF."
  # drawing/pictures/photos.py
  "Open it in a picture program, and save it again as PNG.":
    "Ouvrez-le dans un logiciel d’image, et réenregistrez-le en PNG."
  "has more than {most} megapixels":
    "a plus de {most} mégapixels"
  "Save a smaller copy, and name that.":
    "Enregistrez une copie plus petite, et indiquez celle-ci."
  "is damaged, or is no {kinds} picture":
    "est abîmé, ou n’est pas au format {kinds}"
  "is damaged or incomplete":
    "est abîmé ou incomplet"
  "Copy it again from where it came, or name another.":
    "Recopiez-le depuis sa source, ou indiquez-en un autre."
  "shows nothing":
    "ne montre rien"
  "Check that you saved the right layer, and that the drawing lies on its page.":
    "Vérifiez que vous avez enregistré le bon calque, et que le dessin est bien sur sa page."
  # drawing/pictures/svg_painting.py
  "takes too long to draw":
    "est trop long à dessiner"
  "cannot be drawn":
    "ne peut pas être dessiné"
  "Turn the text into paths, or export the picture as PNG.":
    "Convertissez le texte en tracés, ou exportez l’image en PNG."
  "holds a kind of text box that boardgen cannot draw":
    "contient un type de zone de texte que boardgen ne sait pas dessiner"
  "uses newer CSS than boardgen can read: {css}…)":
    "utilise du CSS trop récent pour boardgen : {css}…)"
  "holds the character {cluster}, which no font here has":
    "contient le caractère {cluster}, qu’aucune police ici ne possède"
  # drawing/pictures/user_pictures.py
  "is missing":
    "est introuvable"
  "Check its name and its folder.":
    "Vérifiez son nom et son dossier."
  "cannot be read ({reason})":
    "est illisible ({reason})"
  "Check that you can open it.":
    "Vérifiez que vous pouvez l’ouvrir."
  "The picture {name} {problem}.":
    "Le fichier image {name} {problem}."
  "is not a file":
    "n’est pas un vrai fichier"
  "Name an {kinds} file.":
    "Indiquez un fichier {kinds}."
  "is larger than {most} MB":
    "dépasse {most} Mo"
  "is damaged":
    "est abîmé"
  "is an SVG of more than {most} MB":
    "est un SVG de plus de {most} Mo"
  "Export it as PNG, and name that.":
    "Exportez-le en PNG, et indiquez ce fichier."
  "Check that the drawing lies on its page.":
    "Vérifiez que le dessin est bien sur sa page."
  # drawing/pictures/user_svg.py
  "has too many parts, or repeats them without end":
    "a trop d’éléments, ou les répète sans fin"
  "is no {kinds} picture":
    "n’est pas au format {kinds}"
  "needs another file, which boardgen does not open":
    "a besoin d’un autre fichier, que boardgen n’ouvre pas"
  "needs a style sheet in another file, which boardgen does not open":
    "a besoin d’une feuille de style dans un autre fichier, que boardgen n’ouvre pas"
  "is damaged near its line {line}":
    "est abîmé vers sa ligne {line}"
  "Embed that file in the drawing, or export the picture as PNG.":
    "Incorporez ce fichier au dessin, ou exportez l’image en PNG."
  "needs another file ({link}), which boardgen does not open":
    "a besoin d’un autre fichier ({link}), que boardgen n’ouvre pas"
  "holds a picture that is damaged":
    "contient une image abîmée"
  "holds another drawing inside it, which boardgen cannot show":
    "contient un autre dessin, que boardgen ne sait pas montrer"
  "holds a picture that {problem}":
    "contient un fichier image qui {problem}"
  "does not say how large it is (it has no viewBox)":
    "ne dit pas sa taille (il n’a pas de viewBox)"
  # drawing/svg/svg_lines.py
  "Draw the track as one line or outline in your drawing program, and save it as plain SVG.":
    "Dessinez la piste d’un seul trait ou contour dans votre logiciel de dessin, et enregistrez-la en SVG simple."
  "has no line for the track to follow":
    "n’a aucune ligne que la piste puisse suivre"
  "Turn any text into a path.":
    "Convertissez tout texte en tracé."
  "is no SVG file":
    "n’est pas un fichier SVG"
  "The drawing {name} {problem}.":
    "Le dessin {name} {problem}."
  "Save a copy with only the track's line.":
    "Enregistrez une copie avec seulement la ligne de la piste."
  "is damaged: {error}":
    "est abîmé : {error}"
  "has more than {most:,} points":
    "a plus de {most:,} points"
  "Simplify it: a track cannot follow fine detail.":
    "Simplifiez-le : une piste ne peut pas suivre de fins détails."
  # drawing/svg/svg_paths.py
  "a number is too large":
    "un nombre est trop grand"
  "a path must begin with a move":
    "un tracé doit commencer par un point de départ"
  "a path has the wrong count of numbers":
    "un tracé n’a pas le bon nombre de valeurs"
  # drawing/text/lettering.py
  "There is no room for all of “{text}”.":
    "Il n’y a pas la place pour tout « {text} »."
  "Shorten it, or print on larger paper.":
    "Raccourcissez-le, ou imprimez sur un papier plus grand."
  # drawing/text/maths/compositor.py
  "The formula {typed} is printed as typed, because {fault}.":
    "La formule {typed} est imprimée telle quelle, car {fault}."
  "Write formulas like these: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`.":
    "Écrivez les formules ainsi : `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`."
  "The formula {text} is printed very small, since it must stay on one line.":
    "La formule {text} est imprimée en tout petit, car elle doit tenir sur une ligne."
  "Shorten it, or print it on a card or on larger paper.":
    "Raccourcissez-la, ou imprimez-la sur une carte ou sur un papier plus grand."
  # drawing/text/maths/formula_finder.py
  "double quotes have swallowed a backslash: LaTeX needs single quotes":
    "des guillemets doubles ont avalé une barre oblique inverse : LaTeX demande des guillemets simples"
  # drawing/text/maths/latex.py
  "it has more than fractions, powers, roots, indices, brackets and signs":
    "elle contient autre chose que des fractions, puissances, racines, indices, parenthèses et signes"
  "its braces {{ }} are not in pairs":
    "ses accolades {{ }} ne vont pas par paires"
  "it is too long":
    "elle est trop longue"
  "a part of it is missing":
    "il en manque une partie"
  "there is nothing in it":
    "elle est vide"
  "boardgen does not know `{text}`":
    "boardgen ne connaît pas `{text}`"
  # drawing/text/maths/shorthand.py
  "no whole power follows the ^":
    "aucun exposant complet ne suit le ^"
  "its brackets do not hold a whole formula":
    "ses parenthèses ne contiennent pas une formule complète"
  # drawing/text/type_case.py
  "The font {name} is damaged, or cannot be read.":
    "La police {name} est abîmée ou illisible."
  "Name another font.":
    "Indiquez une autre police."
  "The font {name} may not be put into a PDF, so its letters are drawn as shapes.":
    "La police {name} ne peut pas être intégrée à un PDF : ses lettres sont donc dessinées comme des formes."
  "They print as usual. Check that its licence allows your use, or name another font.":
    "Elles s’impriment normalement. Vérifiez que sa licence permet votre usage, ou indiquez une autre police."
  # file_names.py
  "Windows does not allow the name `{name}`":
    "Windows n’autorise pas le nom `{name}`"
  # layout/branching/making_room.py
  "The side paths cannot be drawn on this board without running into each other.":
    "Les chemins de traverse ne peuvent pas être dessinés sur ce plateau sans se heurter."
  "Let fewer paths leave or join the same square, shorten the longest, or try `layout: ring`, which leaves them the most room.":
    "Faites partir ou arriver moins de chemins à la même case, raccourcissez le plus long, ou essayez `layout: ring`, qui leur laisse le plus de place."
  # layout/figures/following.py
  "The track cannot follow this line without running into itself.":
    "La piste ne peut pas suivre cette ligne sans se heurter à elle-même."
  "Draw it with wider bends, with more room between its parts, and with no crossing at a narrow angle.":
    "Dessinez-la avec des virages plus larges, plus d’espace entre ses parties, et sans croisement à angle aigu."
  "Move the points apart, so that the line neither runs along itself nor crosses itself at a narrow angle.":
    "Écartez les points, pour que la ligne ne se longe pas et ne se croise pas à angle aigu."
  "This shape has no room for {count} squares.":
    "Cette forme n’a pas la place pour {count} cases."
  "Use far fewer squares, or a simpler shape.":
    "Prenez beaucoup moins de cases, ou une forme plus simple."
  "This line has no room for {count} squares.":
    "Cette ligne n’a pas la place pour {count} cases."
  "Use far fewer squares, or make the line longer.":
    "Prenez beaucoup moins de cases, ou allongez la ligne."
  "On this paper it has room for about {held}. Use fewer squares, or more points on a longer way round.":
    "Sur ce papier, il y a de la place pour environ {held}. Prenez moins de cases, ou plus de points sur un trajet plus long."
  # layout/figures/stencil.py
  "The path is damaged: {error}.":
    "Le tracé est abîmé : {error}."
  "Draw it again, or copy it afresh.":
    "Redessinez-le, ou recopiez-le."
  "The path never leaves its first point.":
    "Le tracé ne quitte jamais son premier point."
  "Give it a line, as in `M 0 0 L 100 50`.":
    "Donnez-lui une ligne, comme dans `M 0 0 L 100 50`."
  "The path has {count} separate lines, and a track can follow at most {most}.":
    "Le tracé a {count} lignes séparées, et une piste peut en suivre {most} au plus."
  "Join them into one line or outline.":
    "Réunissez-les en une seule ligne ou un seul contour."
  # messages.py
  "{others} and {last}":
    "{others} et {last}"
  "{others} or {last}":
    "{others} ou {last}"
  # preview/allowed_files.py
  "Copy it into that folder, or write this line in another editor and save it there.":
    "Copiez le fichier dans ce dossier, ou écrivez cette ligne dans un autre éditeur et enregistrez depuis celui-ci."
  "{typed} cannot be a file's name.":
    "{typed} ne peut pas être un nom de fichier."
  "Give the file's path.":
    "Donnez le chemin du fichier."
  "This page only reads files in the game's folder, and not {typed}.":
    "Cette page ne lit que les fichiers du dossier du jeu, pas {typed}."
  "{typed} is this file itself.":
    "{typed} est ce fichier lui-même."
  "Name another file, or remove this line.":
    "Indiquez un autre fichier, ou supprimez cette ligne."
  "This page only reads games, pictures, fonts and questions, and not {typed}.":
    "Cette page ne lit que des jeux, des images, des polices et des questions, pas {typed}."
  "Give the file its proper ending, such as .yaml, .png or .csv. Any list of questions can be a .csv.":
    "Donnez au fichier sa bonne extension, comme .yaml, .png ou .csv. Toute liste de questions peut être un .csv."
  # preview/asked.py
  "The request lacks a proper `{name}`.":
    "Il manque un `{name}` valable à la requête."
  # preview/checking.py
  "The game could not be checked. The terminal that runs boardgen may say why.":
    "Le jeu n’a pas pu être vérifié. Le terminal où tourne boardgen dit peut-être pourquoi."
  # preview/desk.py
  "The folder has no game of that name.":
    "Le dossier n’a pas de jeu de ce nom."
  # preview/editing/edit_actions.py
  "That is not a change that the page makes.":
    "La page ne fait pas ce genre de changement."
  # preview/folder/between_runs.py
  "That is too much to remember.":
    "C’est trop à retenir."
  # preview/folder/question_tables.py
  "The list is empty.":
    "La liste est vide."
  "Say which column holds the questions.":
    "Indiquez quelle colonne contient les questions."
  # preview/folder/uploads.py
  "The page takes pictures, lists of questions and fonts.":
    "La page accepte les images, les listes de questions et les polices."
  "That kind of file cannot be used here. Use {endings}.":
    "Ce type de fichier ne peut pas servir ici. Utilisez {endings}."
  "That file is over {size} MB, the most that the page takes.":
    "Ce fichier dépasse {size} Mo, le maximum que la page accepte."
  "The page takes {files} files and {size:,} MB at most. Start it again to add more.":
    "La page accepte {files} fichiers et {size:,} Mo au plus. Relancez-la pour en ajouter."
  # preview/playing/actions/print_dialogue.py
  "That is not one of the page's choices.":
    "Ce n’est pas un des choix de la page."
  # preview/playing/actions/tune_dialogue.py
  "The odds could not be worked out. The terminal that runs boardgen may say why.":
    "Les chances n’ont pas pu être calculées. Le terminal où tourne boardgen dit peut-être pourquoi."
  # preview/serving/page_actions.py
  "The folder has no list of that name.":
    "Le dossier n’a pas de liste de ce nom."
  # preview/starter.py
  "My Game":
    "Mon jeu"
  # preview/views.py
  "Player {seat}":
    "Joueur {seat}"
  "Draw":
    "Partie nulle"
  "No end":
    "Sans fin"
  # preview/writing.py
  "it is marked read-only":
    "il est en lecture seule"
  "{file} cannot be written: {reason}. Nothing was changed.":
    "Impossible d’écrire {file} : {reason}. Rien n’a été modifié."
  "If it is open in another program, close it there and try again.":
    "S’il est ouvert dans un autre programme, fermez-le et réessayez."
  "Use another name.":
    "Choisissez un autre nom."
  "Check that the folder is yours to write in, and that the disk has room.":
    "Vérifiez que vous pouvez écrire dans le dossier, et qu’il reste de la place sur le disque."
  # printing/classroom/collate.py
  "A class set for {groups} groups, each with {pages:,} pages, is over {most:,} pages. Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf.":
    "Un lot pour {groups} groupes de {pages:,} pages chacun dépasse {most:,} pages. Prenez moins d’élèves (--pupils), de feuilles (--sheets) ou de questions, ou imprimez plusieurs exemplaires de kit.pdf, sans --pupils."
  # printing/classroom/levels.py
  "--levels needs questions with a `level`, and this game has none. Add a column of that name.":
    "Les niveaux (--levels) demandent des questions avec `level`, et ce jeu n’en a pas. Ajoutez une colonne de ce nom."
  "--levels names {unknown}, which no question has. Use {levels}, or the word {mixed}.":
    "Aucune question n’a le niveau {unknown} (--levels). Utilisez {levels}, ou le mot {mixed}."
  "The questions have over {count} levels, too many for sets, so every group gets them all.":
    "Les questions ont plus de {count} niveaux, trop pour faire des séries : chaque groupe les reçoit donc toutes."
  "Use fewer levels, or add --levels {mixed}.":
    "Prenez moins de niveaux, ou mélangez-les (--levels {mixed})."
  "There are more levels than groups, so these are left over: {left_out}.":
    "Il y a plus de niveaux que de groupes, ceux-ci restent donc de côté : {left_out}."
  "Give one level for each group with --levels, or add --levels {mixed}.":
    "Donnez un niveau par groupe (--levels), ou mélangez-les (--levels {mixed})."
  "The level “{level}” has no question on “{topic}”, so its set gets those of the other levels.":
    "Le niveau « {level} » n’a pas de question sur « {topic} » : sa série reçoit celles des autres niveaux."
  "Add some at that level.":
    "Ajoutez-en à ce niveau."
  "The set for the level “{level}” has only {count} of the {total} questions.":
    "La série du niveau « {level} » n’a que {count} des {total} questions."
  "Check how that level is spelt. With --levels {mixed}, every group gets all questions.":
    "Vérifiez l’orthographe de ce niveau. En les mélangeant (--levels {mixed}), chaque groupe reçoit toutes les questions."
  # printing/classroom/printed_choices.py
  "The choices do not fit in the squares, so the board has the questions without them.":
    "Les propositions ne tiennent pas dans les cases : le plateau montre les questions sans elles."
  "Give some squares `ask: true`, or write `extends: quiz-trail`, to print them on cards.":
    "Donnez `ask: true` à quelques cases, ou écrivez `extends: quiz-trail`, pour les imprimer sur des cartes."
  # printing/classroom/sharing_out.py
  "exactly {most} {most:player|players}":
    "exactement {most} {most:joueur|joueurs}"
  "--group-size {wanted} does not suit this game, which is for {allowed}. Choose another size, or change `players` in the game file.":
    "Des groupes de {wanted} (--group-size) ne conviennent pas à ce jeu, qui est pour {allowed}. Choisissez une autre taille, ou changez `players` dans le fichier du jeu."
  "--pupils {pupils} cannot be shared out into groups, because this game is for {allowed}. It works with --pupils {counts}: let two pupils share a pawn, join in yourself, or change `players` in the game file.":
    "On ne peut pas répartir {pupils} élèves (--pupils) en groupes, car ce jeu est pour {allowed}. Cela marche à {counts} : faites partager un pion à deux élèves, jouez vous-même, ou changez `players` dans le fichier du jeu."
  # printing/classroom/versions.py
  "--versions shuffles a game's `questions`, and this game has none to shuffle.":
    "Les versions (--versions) mélangent les `questions` d’un jeu, et celui-ci n’en a pas à mélanger."
  "--versions {count} of {questions:,} questions is over {limit:,} questions in all. Use --versions {most}, or fewer questions.":
    "{count} versions (--versions) de {questions:,} questions font plus de {limit:,} questions en tout. Prenez {most} versions, ou moins de questions."
  # printing/kit.py
  "--group-keys gives each group the answers, and this game has none.":
    "Chaque groupe doit recevoir les réponses (--group-keys), mais ce jeu n’en a pas."
  "The rules do not fit on one page, even in small type, so they take {count}.":
    "Les règles ne tiennent pas sur une page, même en petits caractères : elles en prennent {count}."
  "Print them on both sides, or use larger paper (--paper).":
    "Imprimez-les recto verso, ou prenez un papier plus grand (--paper)."
  # printing/options.py
  "{flag} is for a class set. Say how many pupils there are too: --pupils 28.":
    "{flag} sert pour un lot de classe. Indiquez aussi le nombre d’élèves : --pupils 28."
  "{flag} does not go with --blank, whose kit has no questions and no rules.":
    "{flag} ne va pas avec un jeu vierge (--blank), qui n’a ni questions ni règles."
  "--minutes must be from 1 to 600, not {given}.":
    "Les minutes (--minutes) doivent aller de 1 à 600, pas {given}."
  "--bleed is for a print shop, which can print the board in one piece. In place of --sheets, give its size: --paper 400x600mm.":
    "Le fond perdu (--bleed) est pour un imprimeur, qui peut tirer le plateau d’un seul tenant. Au lieu de plusieurs feuilles (--sheets), donnez sa taille : --paper 400x600mm."
  "--bleed keeps the board in one piece, and in --large-print that needs --paper a2 or more.":
    "Avec le fond perdu (--bleed), le plateau reste d’un seul tenant, et en gros caractères (--large-print) il faut au moins du A2 (--paper a2)."
  "--format png is for paper up to A1 (594x841mm). For larger paper, use pdf or svg.":
    "Le PNG (--format png) va jusqu’au papier A1 (594x841mm). Au-delà, utilisez pdf ou svg."
  "--levels needs the level of each group, such as 1,1,2,3, or the word mixed.":
    "Pour les niveaux (--levels), donnez celui de chaque groupe, comme 1,1,2,3, ou le mot mixed."
  "{flag} {value} is not known. Use {names}.":
    "{flag} {value} est inconnu. Utilisez {names}."
  "--language {value} is not one that boardgen has. It has {names}.":
    "boardgen n’a pas la langue {value} (--language). Il a {names}."
  "{flag} must be a whole number from 1 to {most:,}, not {value}.":
    "{flag} doit être un nombre entier de 1 à {most:,}, pas {value}."
  # printing/paper.py
  "--paper {name} is not known. Use {names}, or a size such as 300x400mm.":
    "Le papier {name} (--paper) est inconnu. Utilisez {names}, ou une taille comme 300x400mm."
  "--paper {name} is {short:g} × {long:g} mm. Paper can be from {width}x{height}mm to {most}x{most}mm; cm and in are understood too.":
    "Le papier {name} (--paper) mesure {short:g} × {long:g} mm. Il peut aller de {width}x{height}mm à {most}x{most}mm ; cm et in sont aussi compris."
  # printing/review.py
  "The background picture is left out: this ink prints no backgrounds.":
    "L’image de fond est omise : ce mode d’encre n’imprime pas les fonds."
  "The track still follows its points on that picture.":
    "Le parcours suit quand même ses points sur cette image."
  "To have it, print in colour (--ink color).":
    "Pour l’avoir, imprimez en couleur (--ink color)."
  "The same goes for {count} more on this line.":
    "Il en va de même pour {count} {count:autre|autres} sur cette ligne."
  "Use larger paper (--paper).":
    "Prenez un papier plus grand (--paper)."
  "This board needs {count} sheets: add --sheets {count}, or use larger paper (--paper).":
    "Ce plateau demande {count} feuilles : imprimez-le sur autant (--sheets {count}), ou prenez un papier plus grand (--paper)."
  "The squares are only {square_mm:.1f} mm wide, too small for a pawn to stand on.":
    "Les cases ne font que {square_mm:.1f} mm de large, trop peu pour y poser un pion."
  # printing/shape_advice.py
  "One sheet of {name} holds it: --paper {paper}.":
    "Une seule feuille {name} suffit : --paper {paper}."
  "As it is, this shape has room for {length} squares.":
    "Telle quelle, cette forme a de la place pour {length} cases."
  "As it is, this line has room for {length} squares.":
    "Telle quelle, cette ligne a de la place pour {length} cases."
  "More points, on a longer way round, give it more room.":
    "Plus de points, sur un trajet plus long, lui donnent plus de place."
  # reading/assembly/asking.py
  "Give each topic its squares, as in `4, 12: {{ask: {{topic: Animals}}}}`.":
    "Donnez ses cases à chaque sujet, par exemple `4, 12: {{ask: {{topic: Animals}}}}`."
  "`win: all topics` needs squares for two topics or more.":
    "`win: all topics` demande des cases pour au moins deux sujets."
  "At most {most} topics can be collected.":
    "On peut collectionner {most} sujets au plus."
  "Join some of them into one.":
    "Regroupez-en quelques-uns."
  "No square asks the questions on {topic}.":
    "Aucune case ne pose les questions sur {topic}."
  "No square asks the questions that have no topic.":
    "Aucune case ne pose les questions sans sujet."
  "Give them a square, or add one with `ask: true`.":
    "Donnez-leur une case, ou ajoutez-en une avec `ask: true`."
  "`ask` draws a question card, but the game has no questions, so no cards are printed.":
    "`ask` fait piocher une carte question, mais le jeu n’a pas de questions : aucune carte n’est imprimée."
  "Add `questions: my-questions.csv`, or bring your own.":
    "Ajoutez `questions: my-questions.csv`, ou apportez vos propres cartes."
  # reading/assembly/clashes.py
  "`{key}` changes nothing, since {lack}.":
    "`{key}` ne change rien, car {lack}."
  # reading/assembly/colors_and_words.py
  "Give a square that name, as in `12: {{name: {word}}}`, or use a number or a colour such as `red`.":
    "Donnez ce nom à une case, par exemple `12: {{name: {word}}}`, ou utilisez un nombre ou une couleur comme `red`."
  "The face {face} is neither a colour nor the name of a square.":
    "La face {face} n’est ni une couleur ni le nom d’une case."
  "Did you mean `{meant}`?":
    "Vouliez-vous dire `{meant}` ?"
  "Add it to `paint`, as in `paint: [{color}, ...]`, or give some squares `color: {color}`.":
    "Ajoutez-la à `paint`, par exemple `paint: [{color}, ...]`, ou donnez `color: {color}` à quelques cases."
  "No square of the ring is {color}, so the face {face} leads nowhere.":
    "Aucune case de l’anneau n’a la couleur {color}, donc la face {face} ne mène nulle part."
  "No square is {color}, so the face {face} leads nowhere.":
    "Aucune case n’a la couleur {color}, donc la face {face} ne mène nulle part."
  # reading/assembly/crossing_entries.py
  "The crossing {name} does not say where it is.":
    "Le croisement {name} ne dit pas où il se trouve."
  "Add `at: {example}`.":
    "Ajoutez `at: {example}`."
  "There is no track called {name}.":
    "Aucune piste ne s’appelle {name}."
  "The track {name} does not pass through this crossing.":
    "La piste {name} ne passe pas par ce croisement."
  "Add its square to `at`, or remove this.":
    "Ajoutez sa case à `at`, ou supprimez ceci."
  "A crossing needs a square on each of two tracks or more.":
    "Un croisement demande une case sur au moins deux pistes."
  "Write it like `{example}`.":
    "Écrivez-le ainsi : `{example}`."
  "A crossing cannot lie in front of square 1.":
    "Un croisement ne peut pas se trouver avant la case 1."
  "Use a square from 1 on.":
    "Choisissez une case à partir de 1."
  "line {line}":
    "ligne {line}"
  "Square {number} of {board} is in two crossings: here and on {there}.":
    "La case {number} sur {board} est dans deux croisements : ici et ailleurs ({there})."
  "Move one of them to another square.":
    "Déplacez l’un des deux sur une autre case."
  "`plain` does not clear square {number} of {board}: its rule is in the crossing {name}, under `crossings`.":
    "`plain` n’efface pas la case {number} sur {board} : sa règle est dans le croisement {name}, sous `crossings`."
  "To take the square out of the crossing, give {name} an `at` without it. To clear what all its squares do on this track, write {line} there.":
    "Pour retirer la case du croisement, donnez à {name} un `at` sans elle. Pour effacer l’effet de toutes ses cases sur cette piste, écrivez-y {line}."
  # reading/assembly/layout_clashes.py
  "Tracks with `crossings` are woven round each other, so they cannot follow a shape.":
    "Des pistes avec `crossings` s’entrelacent, elles ne peuvent donc pas suivre une forme."
  "Remove `layout`, or do without the crossings.":
    "Supprimez `layout`, ou passez-vous des croisements."
  "`points` lead one track over the whole board, and this game has several.":
    "`points` mène une seule piste sur tout le plateau, et ce jeu en a plusieurs."
  "Give each track a shape or a `path`, which is fitted to its part of it.":
    "Donnez à chaque piste une forme ou un `path`, qui sera ajusté à sa part du plateau."
  "A ring needs at least three points to go round.":
    "Un anneau demande au moins trois points."
  "Add another point.":
    "Ajoutez un point."
  "a board with `shared` squares has its own place for the title":
    "un plateau avec `shared` a sa propre place pour le titre"
  "Remove it.":
    "Supprimez-le."
  "a board with `{key}` is no grid":
    "un plateau avec `{key}` n’est pas une grille"
  "only a grid has columns":
    "seule une grille a des colonnes"
  "Write `layout: grid`, or remove it.":
    "Écrivez `layout: grid`, ou supprimez-le."
  # reading/assembly/one_track.py
  "The track ends on the square where it starts.":
    "La piste finit sur la case où elle commence."
  "Make `length` greater.":
    "Augmentez `length`."
  "List the squares by number: `safe: [8, 16]`.":
    "Indiquez les cases par leur numéro : `safe: [8, 16]`."
  "{text} is neither a square's number nor a crossing.":
    "{text} n’est ni un numéro de case ni un croisement."
  "the finish":
    "l’arrivée"
  "{squares} {count:is|are} not on {board}, which runs from {first} to {last}.":
    "{squares} {count:n’est|ne sont} pas sur {board}, qui va de {first} à {last}."
  "Use square 1 for the start, or write `start: 0`.":
    "Prenez la case 1 comme départ, ou écrivez `start: 0`."
  "Use a square up to {length}, or make `length` greater.":
    "Choisissez une case jusqu’à {length}, ou augmentez `length`."
  "Move them to another square. A name, icon, colour or text can stay.":
    "Déplacez-les sur une autre case. Un nom, une image, une couleur ou un texte peuvent rester."
  "Square {number} is {end}, so it cannot have effects.":
    "La case {number} est {end}, elle ne peut donc pas avoir d’effets."
  "This square has no name, so `go_to: next` finds no namesake and leads to the last square.":
    "Cette case n’a pas de nom, donc `go_to: next` n’en trouve aucune du même nom et mène à la dernière case."
  "Give the squares one `name`.":
    "Donnez le même `name` aux cases."
  # reading/assembly/several_pieces.py
  "A ring has no last squares to be a `home`.":
    "Un anneau n’a pas de dernières cases pour servir de `home`."
  "Remove one of the two.":
    "Supprimez l’un des deux."
  "`home` must be the last squares of the track.":
    "`home` doit être formé des dernières cases de la piste."
  "Write `home: {example}`.":
    "Écrivez `home: {example}`."
  "Each player has {pieces} pieces, but `home` has room for only {room}.":
    "Chaque joueur a {pieces} pions, mais `home` n’a de place que pour {room}."
  "Write `pieces_each: {room}`, or give `home` {pieces} squares.":
    "Écrivez `pieces_each: {room}`, ou donnez {pieces} cases à `home`."
  "Say which squares the players have in common, such as `shared: 1-{last}`.":
    "Indiquez les cases communes à tous les joueurs, par exemple `shared: 1-{last}`."
  "The `home` squares must be each player's own.":
    "Les cases de `home` doivent être propres à chaque joueur."
  "A square of `home` cannot have effects.":
    "Une case de `home` ne peut pas avoir d’effets."
  "Move them to another square.":
    "Déplacez-les sur une autre case."
  "A blockade is made of pieces that share a square, which `own_pieces: block` forbids.":
    "Un barrage est fait de pions sur une même case, ce que `own_pieces: block` interdit."
  "Write `blockade: false`, or `own_pieces: share`.":
    "Écrivez `blockade: false` ou `own_pieces: share`."
  "`dice_from` cannot work with several pieces, since the dice are thrown before a piece is chosen.":
    "`dice_from` ne peut pas marcher avec plusieurs pions, car on lance les dés avant de choisir un pion."
  "Write `dice_from: none`, or `pieces_each: 1`.":
    "Écrivez `dice_from: none` ou `pieces_each: 1`."
  "several `tracks`":
    "plusieurs pistes (`tracks`)"
  "side `paths`":
    "des chemins de traverse (`paths`)"
  "`shared` lays out a route for each player, and cannot be combined with {what}.":
    "`shared` trace un parcours pour chaque joueur et ne peut pas se combiner avec {what}."
  "Remove one of the two: in a variant, set it to `none`.":
    "Supprimez l’un des deux : dans une variante, mettez-le à `none`."
  "`shared` needs squares from 1 on.":
    "`shared` demande des cases à partir de 1."
  "Write it like this: `shared: 5-12`.":
    "Écrivez-le ainsi : `shared: 5-12`."
  "Write `{line}`, or give `shared` more `corners`, up to {most}.":
    "Écrivez `{line}`, ou donnez à `shared` plus de `corners`, jusqu’à {most}."
  "Write `{line}`.":
    "Écrivez `{line}`."
  "Only a `ring` has `corners`.":
    "Seul un `ring` a des `corners`."
  "Add `ring`, or remove `corners`.":
    "Ajoutez `ring`, ou supprimez `corners`."
  "Write `squares: {first}-{last}`.":
    "Écrivez `squares: {first}-{last}`."
  "On a ring, the shared squares must follow each other.":
    "Sur un anneau, les cases communes doivent se suivre."
  "A ring of {ring} cannot hold {count} shared squares.":
    "Un anneau de {ring} cases ne peut pas contenir {count} cases communes."
  "Share at most {ring} squares, or make `ring` greater.":
    "Gardez {ring} cases communes au plus, ou augmentez `ring`."
  "Use a multiple of {corners}, such as `ring: {ring}`.":
    "Prenez un multiple de {corners}, par exemple `ring: {ring}`."
  "{corners} corners cannot stand evenly round a ring of {ring}.":
    "On ne peut pas répartir {corners} coins régulièrement autour d’un anneau de {ring} cases."
  "Pieces cannot swap on this board: each player numbers the ring from their own corner, so a square of one may be none of another's.":
    "Les pions ne peuvent pas s’échanger sur ce plateau : chacun numérote l’anneau depuis son coin, donc une case de l’un peut ne pas être sur le parcours de l’autre."
  "Write `meet: bump`.":
    "Écrivez `meet: bump`."
  "Use another effect.":
    "Choisissez un autre effet."
  "no player has {count} pieces":
    "aucun joueur n’a {count} pions"
  "Add `pieces_each: {count}`.":
    "Ajoutez `pieces_each: {count}`."
  "each player has one piece":
    "chaque joueur n’a qu’un pion"
  "Add a line such as `pieces_each: 2`.":
    "Ajoutez une ligne comme `pieces_each: 2`."
  "any throw brings a piece out":
    "n’importe quel lancer fait sortir un pion"
  "Add a line such as `enter_on: 6`.":
    "Ajoutez une ligne comme `enter_on: 6`."
  "nobody else comes to a player's own squares":
    "personne d’autre ne vient sur les cases propres à un joueur"
  "Name only squares that are `shared`.":
    "N’indiquez que des cases qui sont dans `shared`."
  "a board with `shared` squares has a shape of its own":
    "un plateau avec `shared` a sa propre forme"
  # reading/assembly/side_paths.py
  "The path {name} turns off at the finish, so nobody can take it.":
    "Le chemin {name} part de l’arrivée, personne ne peut donc le prendre."
  "Use an earlier square.":
    "Choisissez une case plus tôt."
  "The path {name} leads to the start, which lies off the ring.":
    "Le chemin {name} mène au départ, qui est hors de l’anneau."
  "Write `to: 1`.":
    "Écrivez `to: 1`."
  "Give `{key}` a square of the main track.":
    "Donnez à `{key}` une case de la piste principale."
  "The path {name} leads nowhere: it ends on {others}, and so itself.":
    "Le chemin {name} ne mène nulle part : il finit sur {others}, et donc sur lui-même."
  "The path {name} leads nowhere: it ends on itself.":
    "Le chemin {name} ne mène nulle part : il finit sur lui-même."
  "The path {name} cannot be reached: it turns off from {others}, and so itself.":
    "Le chemin {name} est inaccessible : il part de {others}, et donc de lui-même."
  "The path {name} cannot be reached: it turns off from itself.":
    "Le chemin {name} est inaccessible : il part de lui-même."
  "Square `{square}` is given twice: here and on line {line}.":
    "La case `{square}` figure deux fois : ici et à la ligne {line}."
  "Keep one, or join the two.":
    "Gardez-en une, ou réunissez les deux."
  "`go_to: {target}` on `{square}` leads to square {target} of the main track.":
    "`go_to: {target}` sur `{square}` mène à la case {target} de la piste principale."
  "For the path's own square, write `go_to: {path} {target}`.":
    "Pour la case du chemin lui-même, écrivez `go_to: {path} {target}`."
  "A path stays within its lap, so {name} leads back from {fork} to {join}.":
    "Un chemin reste dans son tour, donc {name} ramène de {fork} à {join}."
  "A short cut must end by square {length}, where the lap does.":
    "Un raccourci doit finir au plus tard à la case {length}, comme le tour."
  # reading/assembly/whole_game.py
  "A crossing needs two tracks, and this game has one.":
    "Un croisement demande deux pistes, et ce jeu n’en a qu’une."
  "Describe them under `tracks`.":
    "Décrivez-les sous `tracks`."
  "The track `{track}` has no `length`.":
    "Il manque `length` à la piste `{track}`."
  "The game has no `length`.":
    "Il manque `length` au jeu."
  "Add the number of the last square, such as `length: 40`.":
    "Ajoutez le numéro de la dernière case, par exemple `length: 40`."
  "Or start from a shipped game: `extends: goose`.":
    "Ou partez d’un jeu fourni : `extends: goose`."
  "Give some squares {line}.":
    "Donnez {line} à quelques cases."
  "Nothing draws from the deck {name}.":
    "Rien ne fait piocher dans le paquet {name}."
  "Add a goal, such as `win: 3 laps` or `win: 10 token`.":
    "Ajoutez un objectif, par exemple `win: 3 laps` ou `win: 10 token`."
  "A ring has no finish, so nothing ends this game.":
    "Un anneau n’a pas d’arrivée, donc rien ne termine ce jeu."
  "Add `finish: loop` for every track.":
    "Ajoutez `finish: loop` pour chaque piste."
  "Add `finish: loop`.":
    "Ajoutez `finish: loop`."
  "Laps can only be run on a ring.":
    "On ne peut faire des tours que sur un anneau."
  "Add a line such as `counters: {{token: 5}}`.":
    "Ajoutez une ligne comme `counters: {{token: 5}}`."
  "A pot needs counters, and this game has none.":
    "Une cagnotte demande des jetons, et ce jeu n’en a pas."
  "The tracks have over {most:,} squares in all.":
    "Les pistes ont plus de {most:,} cases en tout."
  "Shorten them.":
    "Raccourcissez-les."
  "This `{key}` changes nothing, since every track has its own.":
    "Ce `{key}` ne change rien, car chaque piste a le sien."
  "Put it in a track: `tracks: {{{track}: {{{key}: ...}}}}`.":
    "Placez-le dans une piste : `tracks: {{{track}: {{{key}: ...}}}}`."
  "`plain` does not clear square {number} of the track {track}, which has its own rule.":
    "`plain` n’efface pas la case {number} de la piste {track}, qui a sa propre règle."
  "Put it in the track: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`.":
    "Placez-le dans la piste : `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`."
  # reading/assembly/young_players.py
  "A `rival` is for a game that all win together.":
    "`rival` est fait pour un jeu que tous gagnent ensemble."
  "Add `win: together`.":
    "Ajoutez `win: together`."
  "`finish_round` cannot work with `win: together`, where everybody plays until they are home.":
    "`finish_round` ne peut pas marcher avec `win: together`, où chacun joue jusqu’à son arrivée."
  "Write `finish_round: false`.":
    "Écrivez `finish_round: false`."
  "`win: together` needs a finish, and a ring has none.":
    "`win: together` demande une arrivée, et un anneau n’en a pas."
  "Write `finish: reach`.":
    "Écrivez `finish: reach`."
  "`finish_round` cannot work where counters win, since they win at once.":
    "`finish_round` ne peut pas marcher quand on gagne aux jetons, car on gagne alors aussitôt."
  "A joker adds to a number, so it cannot work with faces that are colours or pictures.":
    "Un joker s’ajoute à un nombre, il ne peut donc pas marcher avec des faces de couleur ou à images."
  "Remove the jokers, or use numbers on the dice.":
    "Supprimez les jokers, ou mettez des nombres sur les dés."
  "Cards that are drawn through stand for one die, and this game has several.":
    "Des cartes piochées jusqu’au bout remplacent un seul dé, et ce jeu en a plusieurs."
  "List the cards as the faces of one die: `dice: {{2: 1, 3: 2, 4: 3}}`.":
    "Indiquez les cartes comme les faces d’un seul dé : `dice: {{2: 1, 3: 2, 4: 3}}`."
  "A head start of {ahead} squares would begin at the finish or beyond it.":
    "Une avance de {ahead} cases ferait commencer à l’arrivée ou au-delà."
  "Make the head start smaller.":
    "Réduisez l’avance."
  "no cards are drawn":
    "on ne pioche aucune carte"
  "Add `play_with: cards`, or a deck.":
    "Ajoutez `play_with: cards`, ou un paquet."
  "there is no seat {seat}":
    "il n’y a pas de place {seat}"
  "Name seats up to {most}.":
    "Indiquez des places jusqu’à {most}."
  # reading/complaints.py
  "Reading stopped after {count} problems.":
    "La lecture s’est arrêtée après {count} problèmes."
  "Mend these first, then try again.":
    "Corrigez d’abord ceux-ci, puis réessayez."
  "Use {names}.":
    "Utilisez {names}."
  # reading/document/additions.py
  "The list `{key}` has no place `{place}`.":
    "La liste `{key}` n’a pas de position `{place}`."
  "This `{key}` names no language yet. Give it all of its languages at once.":
    "Ce `{key}` ne nomme encore aucune langue. Donnez-lui toutes ses langues à la fois."
  "A list that is empty has no place `{place}`.":
    "Une liste vide n’a pas de position `{place}`."
  # reading/document/editable.py
  "The file has no {key}.":
    "Le fichier n’a pas de {key}."
  "The file already has {key}.":
    "Le fichier a déjà {key}."
  "The file cannot be read. Mend that first.":
    "Le fichier est illisible. Corrigez d’abord cela."
  "The file does not hold lines of `key: value`.":
    "Le fichier ne contient pas de lignes `key: value`."
  "Line {line} is written in a way that boardgen cannot change. Change it by hand.":
    "La ligne {line} est écrite d’une façon que boardgen ne sait pas modifier. Modifiez-la à la main."
  # reading/document/typed_text.py
  "The file no longer has a line {line}.":
    "Le fichier n’a plus de ligne {line}."
  "Line {line} has a mistake. Mend that first.":
    "La ligne {line} contient une erreur. Corrigez-la d’abord."
  # reading/fallout.py
  "With this {key}":
    "Avec ce {key}"
  "With the changes in this file":
    "Avec les changements de ce fichier"
  "There is more of this kind ({count}).":
    "Il y en a d’autres du même genre ({count})."
  "Drop what does not fit, in this file: {entries}.":
    "Retirez dans ce fichier ce qui ne convient plus : {entries}."
  "Take this change back, or change {names} in this file to fit.":
    "Annulez ce changement, ou adaptez {names} dans ce fichier."
  "{opening}, a part of {base} no longer fits.":
    "{opening}, une partie de {base} ne convient plus."
  # reading/files.py
  "a PDF":
    "un PDF"
  "formatted text (RTF)":
    "du texte mis en forme (RTF)"
  "an office document or a zip archive":
    "un document bureautique ou une archive zip"
  "an office document":
    "un document bureautique"
  "a picture":
    "une image"
  "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.":
    "Enregistrez-le en texte brut. Dans TextEdit, choisissez d’abord Format > Convertir au format Texte."
  "Put it beside {name}, or give its path from there.":
    "Placez le fichier à côté de {name}, ou donnez son chemin depuis là."
  "The picture {name} was not found.":
    "L’image {name} est introuvable."
  "The font {name} was not found.":
    "La police {name} est introuvable."
  "The theme {name} was not found.":
    "Le thème {name} est introuvable."
  "The questions file {name} was not found.":
    "Le fichier de questions {name} est introuvable."
  "The wording file {name} was not found.":
    "Le fichier de langue {name} est introuvable."
  "The drawing {name} was not found.":
    "Le dessin {name} est introuvable."
  "{typed} is too long to be a file's name.":
    "{typed} est trop long pour un nom de fichier."
  "Look for an unclosed quote.":
    "Cherchez un guillemet non fermé."
  "{typed} is not a file on this computer, and boardgen fetches nothing.":
    "{typed} n’est pas un fichier de cet ordinateur, et boardgen ne télécharge rien."
  "Save a copy beside the game file, and give that copy's name.":
    "Enregistrez une copie à côté du fichier du jeu, et donnez le nom de cette copie."
  "This file is over {most} MB, the most that boardgen reads.":
    "Ce fichier dépasse {most} Mo, le maximum que lit boardgen."
  "Check that it is the right file, or make it smaller.":
    "Vérifiez que c’est le bon fichier, ou allégez-le."
  "Permission denied":
    "accès refusé"
  "No such file or directory":
    "fichier ou dossier introuvable"
  "Is a directory":
    "c’est un dossier"
  "Not a directory":
    "une partie du chemin n’est pas un dossier"
  "Read-only file system":
    "le disque est en lecture seule"
  "File name too long":
    "le nom est trop long"
  "Input/output error":
    "le disque signale une erreur"
  "No space left on device":
    "plus de place sur le disque"
  "This file cannot be opened: {reason}.":
    "Impossible d’ouvrir ce fichier : {reason}."
  "Close it in other programs, and check that you may read it.":
    "Fermez-le dans les autres programmes, et vérifiez que vous avez le droit de le lire."
  "This file is {what}, not plain text.":
    "Ce fichier est {what}, pas du texte brut."
  "This file does not hold text.":
    "Ce fichier ne contient pas de texte."
  "Check that it is the right file.":
    "Vérifiez que c’est le bon fichier."
  # reading/font_names.py
  "Give the name of an installed font, or copy a .ttf or .otf file beside the game and give its name.":
    "Donnez le nom d’une police installée, ou copiez un fichier .ttf ou .otf à côté du jeu et donnez son nom."
  "This computer has no font called {name}.":
    "Cet ordinateur n’a pas de police appelée {name}."
  # reading/keys/dice_keys.py
  "Write `2d6`, `4d[0, 1]`, or each face with how many there are of it.":
    "Écrivez `2d6`, `4d[0, 1]`, ou chaque face avec son nombre d’exemplaires."
  "`{key}` has no keys of its own.":
    "`{key}` n’a pas de clés à lui."
  # reading/keys/effect_keys.py
  "Write a square's number, or {names}.":
    "Écrivez un numéro de case, ou {names}."
  "`{key}` cannot be {text}.":
    "`{key}` ne peut pas valoir {text}."
  "A meeting can only send a piece backwards.":
    "Une rencontre ne peut que faire reculer un pion."
  "Write `{key}: -{steps}`.":
    "Écrivez `{key}: -{steps}`."
  "Put it beside the effects that may be turned down: `{{pay: 1, move: 3, optional: true}}`.":
    "Placez-le à côté des effets que l’on peut refuser : `{{pay: 1, move: 3, optional: true}}`."
  "`optional` has no effects beside it to offer.":
    "`optional` n’a aucun effet à proposer à côté de lui."
  "in a trap":
    "dans un piège"
  "in `may_bet`":
    "dans `may_bet`"
  "in `if_alone`":
    "dans `if_alone`"
  "after an answer":
    "après une réponse"
  "in `ask`":
    "dans `ask`"
  "among these effects":
    "parmi ces effets"
  "`in_a_row` can have only one entry, since it ends the turn.":
    "`in_a_row` ne peut avoir qu’une entrée, car il termine le tour."
  "Keep one; set others to `none`.":
    "Gardez-en une et mettez les autres à `none`."
  "in `throws`":
    "dans `throws`"
  "in a meeting":
    "dans une rencontre"
  # reading/keys/game_keys.py
  "{text} cannot be a counter's name.":
    "{text} ne peut pas être le nom d’un jeton."
  "Put the name first: `token: 5`.":
    "Mettez le nom en premier : `token: 5`."
  "This file needs a newer boardgen: it is in format {text}, and this version reads format 1.":
    "Ce fichier demande un boardgen plus récent : il est au format {text}, et cette version lit le format 1."
  "Install the latest boardgen.":
    "Installez la dernière version de boardgen."
  "Write `format: 1`, or leave the line out.":
    "Écrivez `format: 1`, ou supprimez la ligne."
  "{text} cannot have a head start.":
    "{text} ne peut pas recevoir d’avance."
  "Write `youngest`, or a seat's number: `{{2: 1, 3: 2}}`.":
    "Écrivez `youngest`, ou le numéro d’une place : `{{2: 1, 3: 2}}`."
  "Write `win: 10 token`, `win: 3 laps` or `win: together`. Without `win`, the first on the last square wins.":
    "Écrivez `win: 10 token`, `win: 3 laps` ou `win: together`. Sans `win`, le premier sur la dernière case gagne."
  "Name a key such as `chain` or `squares.31`.":
    "Indiquez une clé comme `chain` ou `squares.31`."
  "A ruling cannot be about {text}, which is not a key.":
    "Un point de règle ne peut pas porter sur {text}, qui n’est pas une clé."
  "The deck {name} has no cards.":
    "Le paquet {name} n’a pas de cartes."
  "Add some: `cards: [{example}]`.":
    "Ajoutez-en : `cards: [{example}]`."
  "The deck {name} has over {most} cards.":
    "Le paquet {name} a plus de {most} cartes."
  "Use fewer cards or copies.":
    "Mettez moins de cartes ou d’exemplaires."
  "in a counter":
    "dans un jeton"
  "What one of them is called.":
    "Le nom d’un seul d’entre eux."
  "in a deck":
    "dans un paquet"
  "in a ruling":
    "dans un point de règle"
  "in `rival`":
    "dans `rival`"
  "in `seconds`":
    "dans `seconds`"
  "at the top level":
    "au premier niveau"
  # reading/keys/handout_keys.py
  "Write `small`, `medium`, `large` or `huge`, or a width and a height such as `63x88mm`, each from {least} to {most} mm.":
    "Écrivez `small`, `medium`, `large` ou `huge`, ou une largeur et une hauteur comme `63x88mm`, chacune de {least} à {most} mm."
  "Give some squares `ask: true` to print the questions as cards.":
    "Donnez `ask: true` à quelques cases pour imprimer les questions sur des cartes."
  "no question has an answer":
    "aucune question n’a de réponse"
  "Add the answers, or remove this line.":
    "Ajoutez les réponses, ou supprimez cette ligne."
  "the questions are in the squares, so their answers are in the key":
    "les questions sont dans les cases, et leurs réponses donc dans le corrigé"
  "no questions are printed in the squares":
    "aucune question n’est imprimée dans les cases"
  "Remove this line.":
    "Supprimez cette ligne."
  "this game has no question cards or chance cards":
    "ce jeu n’a ni cartes question ni cartes chance"
  # reading/keys/layout_keys.py
  "For a line of your own, write `layout: {{path: \"M 0 0 ...\"}}`, or name an .svg file.":
    "Pour une ligne à vous, écrivez `layout: {{path: \"M 0 0 ...\"}}`, ou indiquez un fichier .svg."
  "`layout` cannot be {text}.":
    "`layout` ne peut pas valoir {text}."
  "A track can follow at most {most} digits or letters.":
    "Une piste peut suivre {most} chiffres ou lettres au plus."
  "The letters are A to Z. Did you mean `{plain}`?":
    "Les lettres vont de A à Z. Vouliez-vous dire `{plain}` ?"
  "Use {names}, or up to {most} digits or capitals from A to Z: `6`, `40`, `MIA`.":
    "Utilisez {names}, ou jusqu’à {most} chiffres ou majuscules de A à Z : `6`, `40`, `MIA`."
  "To lead the track over a picture, make it the `background` and write `layout: {{points: [...]}}`.":
    "Pour mener la piste sur une image, mettez celle-ci en `background` et écrivez `layout: {{points: [...]}}`."
  "A track can follow the line in an .svg file, and {typed} is none.":
    "Une piste peut suivre la ligne d’un fichier .svg, et {typed} n’en est pas un."
  "Write two numbers with a space between them: per cent from the left, then from the top, as in `10 80`.":
    "Écrivez deux nombres séparés par une espace : le pourcentage depuis la gauche, puis depuis le haut, comme `10 80`."
  "{text} is not a point.":
    "{text} n’est pas un point."
  "Both numbers are in per cent, from 0 to 100: `0 0` is the top left, and `100 100` the bottom right.":
    "Les deux nombres sont des pourcentages, de 0 à 100 : `0 0` est en haut à gauche, et `100 100` en bas à droite."
  "The point {text} is off the board.":
    "Le point {text} est hors du plateau."
  "`{key}` has {count:,} entries, and the most is {most}.":
    "`{key}` a {count:,} entrées, et le maximum est {most}."
  "Leave some out: the track curves smoothly through the rest.":
    "Supprimez-en quelques-uns : la piste passe en douceur par les autres."
  "A track needs at least two different points: its start and its finish.":
    "Une piste demande au moins deux points différents : son départ et son arrivée."
  "Write it like this: `{key}: {example}`.":
    "Écrivez-le ainsi : `{key}: {example}`."
  "in `layout`":
    "dans `layout`"
  "`{key}` cannot be a list.":
    "`{key}` ne peut pas être une liste."
  "For points, write `{key}: {example}`.":
    "Pour des points, écrivez `{key}: {example}`."
  "Remove one of them.":
    "Supprimez l’un des deux."
  "`{key}` needs either `path` or `points`.":
    "`{key}` demande soit `path`, soit `points`."
  "Use {names}, or a point in per cent, such as `80 20`.":
    "Utilisez {names}, ou un point en pourcentage, comme `80 20`."
  # reading/keys/pawn_keys.py
  "If it is a player's name, write {entry}.":
    "Si c’est le nom d’un joueur, écrivez {entry}."
  "in a pawn":
    "dans un pion"
  "No pawn is printed for {names}, since the game is for {most} at most.":
    "Aucun pion n’est imprimé pour {names}, car le jeu est pour {most} au plus."
  "Write {line}.":
    "Écrivez {line}."
  "A game can have up to {most} players. Let some of them share a pawn.":
    "Un jeu peut avoir jusqu’à {most} joueurs. Faites partager un pion à certains."
  # reading/keys/picture_keys.py
  "Say how far from the left and from the top, as in `focus: 30% 40%`, or use words: `focus: top left`.":
    "Dites à quelle distance de la gauche et du haut, comme `focus: 30% 40%`, ou utilisez des mots : `focus: top left`."
  "{spot} lies outside the picture.":
    "{spot} est en dehors de l’image."
  "Use two numbers from 0% to 100%.":
    "Utilisez deux nombres de 0% à 100%."
  "`focus` is counted in per cent.":
    "`focus` se compte en pourcentage."
  "`{key}` cannot be {value}.":
    "`{key}` ne peut pas valoir {value}."
  "Use a number from 1 to {most}: `zoom: 2` shows things twice as large, and `crop: false` shows them all.":
    "Utilisez un nombre de 1 à {most} : `zoom: 2` montre tout deux fois plus grand, et `crop: false` montre l’image entière."
  "{icon} is an icon, and `{key}` works only on a picture file.":
    "{icon} est une icône, et `{key}` n’agit que sur un fichier image."
  "Give the icon alone: {line}.":
    "Donnez l’icône seule : {line}."
  "beside a picture's `file`, as in `icon: {{file: mia.jpg, focus: top}}`":
    "à côté du `file` d’une image, comme dans `icon: {{file: mia.jpg, focus: top}}`"
  "For a colour, write {line}.":
    "Pour une couleur, écrivez {line}."
  "`background` takes a picture file, such as `beach.jpg`.":
    "`background` attend un fichier image, comme `beach.jpg`."
  # reading/keys/question_keys.py
  "`encoding` changes nothing, since this file names no questions file.":
    "`encoding` ne change rien, car ce fichier ne nomme aucun fichier de questions."
  "Put it in the same file as `questions: my-questions.csv`.":
    "Placez-le dans le même fichier que `questions: my-questions.csv`."
  "`question` is missing here.":
    "Il manque `question` ici."
  "Add it, like this: `question: \"Some words\"`, or give a `picture`.":
    "Ajoutez-le ainsi : `question: \"Some words\"`, ou donnez une `picture`."
  "This question has only one choice.":
    "Cette question n’a qu’une proposition."
  "List them all: `choices: [Whale, Trout, Otter]`.":
    "Indiquez-les toutes : `choices: [Whale, Trout, Otter]`."
  "The answer {answer} is none of the choices.":
    "La réponse {answer} ne fait pas partie des propositions."
  "Give the right choice's text, its letter, or its number from 1.":
    "Donnez le texte de la bonne proposition, sa lettre, ou son numéro à partir de 1."
  "in a question":
    "dans une question"
  # reading/keys/route_keys.py
  "A side path cannot be called {text}: that word is in use.":
    "Un chemin ne peut pas s’appeler {text} : ce mot est déjà pris."
  "Choose another name.":
    "Choisissez un autre nom."
  "Use a word or two without digits, such as `forest`. What is printed can differ: `name: {text}`.":
    "Utilisez un ou deux mots sans chiffres, comme `forest`. Le nom imprimé peut être différent : `name: {text}`."
  "{text} cannot be the key of a side path.":
    "{text} ne peut pas être la clé d’un chemin."
  "in a side path":
    "dans un chemin de traverse"
  "in `shared`":
    "dans `shared`"
  # reading/keys/square_keys.py
  "A number alone, {text}, could be a move or something to print.":
    "Un nombre seul, {text}, peut être un déplacement ou un texte à imprimer."
  "Write `{key}: {{{act}}}` to move the piece, or `{key}: {{text: {text}}}` to print it.":
    "Écrivez `{key}: {{{act}}}` pour déplacer le pion, ou `{key}: {{text: {text}}}` pour l’imprimer."
  "in a square":
    "dans une case"
  "in `passing`":
    "dans `passing`"
  "on a card":
    "sur une carte"
  # reading/keys/track_keys.py
  "{text} cannot be a name.":
    "{text} ne peut pas être un nom."
  "Use a word or a few words.":
    "Utilisez un mot ou quelques mots."
  "A track cannot be called {text}.":
    "Une piste ne peut pas s’appeler {text}."
  "Choose another name, such as `blue`.":
    "Choisissez un autre nom, par exemple `blue`."
  "in `meet`":
    "dans `meet`"
  "in `bets`":
    "dans `bets`"
  "in a track":
    "dans une piste"
  "in a crossing":
    "dans un croisement"
  # reading/keys/wording_keys.py
  "boardgen has no wording in the language {text}.":
    "boardgen n’a pas de textes dans la langue {text}."
  "boardgen knows no words in the language {text}.":
    "boardgen ne connaît pas de mots dans la langue {text}."
  "Use one of {names}.":
    "Choisissez parmi {names}."
  # reading/languages/phrase_checks.py
  "`{key}` is over {most:,} characters long.":
    "`{key}` fait plus de {most:,} caractères."
  "Shorten it.":
    "Raccourcissez le texte."
  "Give one mark, in quotes: `\",\"`.":
    "Donnez un seul signe, entre guillemets : `\",\"`."
  "Give the colour's name, a comma, and its form beside “square”: `red, red`.":
    "Donnez le nom de la couleur, une virgule, et sa forme à côté de « case » : `red, red`."
  "The phrase `{key}` leaves out {names}.":
    "La phrase `{key}` omet {names}."
  "The rule sheet may then disagree with the game. In English it is {text}.":
    "La règle imprimée risque alors de contredire le jeu. En anglais, c’est {text}."
  "The phrase `{key}` cannot be used.":
    "La phrase `{key}` est inutilisable."
  "Leave the names between braces in English. It is given {names}.":
    "Laissez en anglais les noms entre accolades. Elle reçoit {names}."
  "The phrase `{key}` is given no {text}.":
    "La phrase `{key}` ne reçoit pas de {text}."
  "Leave the key inside `say` as it is in English.":
    "Laissez la clé dans `say` telle qu’elle est en anglais."
  "The phrase `{key}` says {text}, and there is no such phrase.":
    "La phrase `{key}` utilise {text}, et cette phrase n’existe pas."
  "Write `|` after the key, and below it a short line for each word, such as `throw => spin`.":
    "Écrivez `|` après la clé, et en dessous une courte ligne par mot, comme `throw => spin`."
  "{text} does not swap one word for another.":
    "{text} ne remplace pas un mot par un autre."
  "{text} has braces or quotes in it.":
    "{text} contient des accolades ou des guillemets."
  "Swap plain words, or a whole phrase by its key.":
    "Remplacez de simples mots, ou une phrase entière par sa clé."
  # reading/languages/phrase_code.py
  "A phrase may use its values, `if`, `for`, `set` and the helpers that docs/languages.md lists.":
    "Une phrase peut utiliser ses valeurs, `if`, `for`, `set` et les fonctions listées dans docs/languages.md."
  "Make it simpler, and see that no phrase says itself.":
    "Simplifiez-la, et veillez à ce qu’aucune phrase ne s’utilise elle-même."
  "This phrase does too much.":
    "Cette phrase en fait trop."
  "This phrase is over {longest_phrase:,} characters long.":
    "Cette phrase fait plus de {longest_phrase:,} caractères."
  "Close each `{{{{` with `}}}}` and each `{{% if %}}` with `{{% endif %}}`, and put words in \"quotes\".":
    "Fermez chaque `{{{{` par `}}}}` et chaque `{{% if %}}` par `{{% endif %}}`, et mettez les mots entre \"guillemets\"."
  "This phrase cannot be read: {reason}.":
    "Cette phrase est illisible : {reason}."
  "This phrase has too many brackets.":
    "Cette phrase a trop de parenthèses."
  "Compare it with the English one: a value is not of the kind that this takes it for.":
    "Comparez-la à la phrase anglaise : une valeur n’est pas du type qu’elle suppose."
  "This phrase cannot be filled in ({reason}).":
    "Cette phrase ne peut pas être complétée ({reason})."
  "This phrase has too many parts inside each other.":
    "Cette phrase a trop de parties imbriquées."
  "A phrase cannot use {text}.":
    "Une phrase ne peut pas utiliser {text}."
  "A phrase cannot use Jinja's {text} like this.":
    "Une phrase ne peut pas utiliser ainsi le {text} de Jinja."
  "A phrase's `for` can have no `if` or `else` of its own.":
    "Le `for` d’une phrase ne peut pas avoir son propre `if` ou `else`."
  "Put an `{{% if %}}` inside it.":
    "Mettez un `{{% if %}}` à l’intérieur."
  "There is no helper called {text}.":
    "Aucune fonction ne s’appelle {text}."
  "A phrase can call nothing but `say(\"area.key\")`.":
    "Une phrase ne peut appeler que `say(\"area.key\")`."
  "This phrase makes too large a number or list.":
    "Cette phrase produit un nombre ou une liste trop grands."
  "This phrase is given no {text}.":
    "Cette phrase ne reçoit pas de {text}."
  "Compare it with the English one.":
    "Comparez-la à la phrase anglaise."
  "In a phrase, `{sign}` is only for numbers.":
    "Dans une phrase, `{sign}` ne sert que pour les nombres."
  "Join words with `~`.":
    "Reliez les mots avec `~`."
  # reading/languages/plural_rule.py
  "Write a line for each form, such as `one: i = 1 and v = 0`, as in CLDR's chart of plural rules.":
    "Écrivez une ligne par forme, comme `one: i = 1 and v = 0`, selon le tableau des règles de pluriel du CLDR."
  "{text} is none of the forms {names}.":
    "{text} n’est aucune des formes {names}."
  "{text} is no plural rule.":
    "{text} n’est pas une règle de pluriel."
  # reading/languages/translating.py
  "Use {names}. Your own texts can be in any language, and `boardgen translate` writes out the rest for you to translate.":
    "Utilisez {names}. Vos propres textes peuvent être dans toute langue, et `boardgen translate` écrit le reste pour que vous le traduisiez."
  "The game has no text {names}, so that is not translated.":
    "Le jeu n’a pas de texte {names} : ce n’est donc pas traduit."
  "Write the original exactly as the game has it, or remove the line.":
    "Écrivez l’original exactement comme dans le jeu, ou supprimez la ligne."
  "There is no translation yet of {names}.":
    "Il n’y a pas encore de traduction de {names}."
  "Write it after the colon, or remove the line. Until then the text is printed as it is.":
    "Écrivez-la après le deux-points, ou supprimez la ligne. D’ici là, le texte est imprimé tel quel."
  "{count} {count:phrase is|phrases are} missing or still in English: {keys}.":
    "{count} {count:phrase manque ou est|phrases manquent ou sont} encore en anglais : {keys}."
  "Until they are translated, English is printed. `boardgen translate` writes your file anew with all keys.":
    "Tant qu’elles ne sont pas traduites, l’anglais est imprimé. `boardgen translate` réécrit votre fichier avec toutes les clés."
  "{key} (line {line})":
    "{key} (ligne {line})"
  # reading/languages/wording_file.py
  "`boardgen translate GAME --language CODE` writes one to fill in.":
    "`boardgen translate GAME --language CODE` en écrit un à compléter."
  "This file holds no wording.":
    "Ce fichier ne contient aucune phrase."
  "This file does not say which language it is in.":
    "Ce fichier ne dit pas dans quelle langue il est."
  "Add a line such as `language: sv`.":
    "Ajoutez une ligne comme `language: sv`."
  "It belongs under {names}: check the spaces in front of it.":
    "Sa place est sous {names} : vérifiez les espaces qui le précèdent."
  "A text of the game goes under `texts`, and `boardgen translate` writes out all phrases.":
    "Un texte du jeu va sous `texts`, et `boardgen translate` écrit toutes les phrases."
  "There is no phrase {text}, so this is not used.":
    "Il n’y a pas de phrase {text} : ceci n’est donc pas utilisé."
  "{text} is not printed, because `#` begins a comment.":
    "{text} n’est pas imprimé, car `#` commence un commentaire."
  "If it is part of the text, put the text in quotes.":
    "Si cela fait partie du texte, mettez le texte entre guillemets."
  "{text} is no language's code.":
    "{text} n’est pas un code de langue."
  "Give its two or three letters, such as `sv` for Swedish.":
    "Donnez ses deux ou trois lettres, comme `sv` pour le suédois."
  "This should be one text, and not a list or further keys.":
    "Il faut ici un seul texte, pas une liste ni d’autres clés."
  "Put the text in quotes.":
    "Mettez le texte entre guillemets."
  "`{key}` is a heading, with its entries on the lines below.":
    "`{key}` est un titre, dont les entrées vont sur les lignes en dessous."
  "Indent each `key: words` under it.":
    "Mettez en retrait chaque `key: words` en dessous."
  # reading/load.py
  "A game needs at least a line such as `length: 40` or `extends: goose`. `boardgen new FILE` writes a starter.":
    "Un jeu demande au moins une ligne comme `length: 40` ou `extends: goose`. `boardgen new FILE` écrit un point de départ."
  "Give the path of a game file, or one of the shipped games: {names}.":
    "Donnez le chemin d’un fichier de jeu, ou l’un des jeux fournis : {names}."
  "{name} is a folder, not a game file.":
    "{name} est un dossier, pas un fichier de jeu."
  "{name} is neither a file nor a shipped game.":
    "{name} n’est ni un fichier ni un jeu fourni."
  "There is no game {typed} to extend.":
    "Il n’y a pas de jeu {typed} dont partir."
  " extends ":
    " part de "
  "`extends` goes round in a circle: {circle}.":
    "`extends` tourne en rond : {circle}."
  "Extend another game, or remove this line.":
    "Partez d’un autre jeu, ou supprimez cette ligne."
  "`extends` goes over {most} files deep.":
    "`extends` s’enchaîne sur plus de {most} fichiers."
  "Join some of these files into one.":
    "Réunissez certains de ces fichiers."
  "plain words":
    "du texte libre"
  "a list":
    "une liste"
  "This file holds {what}, not lines of `key: value`.":
    "Ce fichier contient {what}, pas des lignes `key: value`."
  "This file is empty.":
    "Ce fichier est vide."
  # reading/questions/account.py
  "the picture {name}":
    "l’image {name}"
  "Read {count:,} {count:question|questions} from {file} as {how}.":
    "{count:,} {count:question lue|questions lues} dans {file} : {how}."
  "The first is {asked}. This is a speaking game.":
    "La première est {asked}. C’est un jeu d’expression orale."
  "The first is {asked}, with the answer {answer}.":
    "La première est {asked}, avec la réponse {answer}."
  "The first is {asked}, with no answer.":
    "La première est {asked}, sans réponse."
  # reading/questions/columns.py
  "There is no header, so columns {first} to {last} are taken for choices, and column {right} for the right one.":
    "Il n’y a pas d’en-tête : les colonnes {first} à {last} sont prises pour les propositions, et la colonne {right} pour la bonne."
  "To be sure, add a header row such as `question`, `A`, `B`, `C`, `answer`.":
    "Pour en être sûr, ajoutez une ligne d’en-tête comme `question`, `A`, `B`, `C`, `answer`."
  "No column is headed `{role}`, so {column} is taken for it.":
    "Aucune colonne n’a pour titre `{role}` : c’est {column} qui est prise."
  "Head the right column `{role}`. If row {row} is no header, put one above it.":
    "Donnez le titre `{role}` à la bonne colonne. Si la ligne {row} n’est pas un en-tête, ajoutez-en un au-dessus."
  "This file has no column of questions.":
    "Ce fichier n’a pas de colonne de questions."
  "Add one, headed `question`.":
    "Ajoutez-en une, intitulée `question`."
  "The headings that are read are `question`, `answer`, `picture`, `topic`, `level`, and for choices `A`, `B`… or `wrong 1`, `wrong 2`…":
    "Les titres qui sont lus sont `question`, `answer`, `picture`, `topic`, `level`, et pour les propositions `A`, `B`… ou `wrong 1`, `wrong 2`…"
  "Not printed: {names}.":
    "Non imprimé : {names}."
  "the column {heading}":
    "la colonne {heading}"
  "column {number}":
    "la colonne {number}"
  # reading/questions/from_file.py
  "boardgen cannot read questions from {typed}.":
    "boardgen ne peut pas lire de questions dans {typed}."
  "Save it as .xlsx, .csv, .docx or .txt, and name that file here.":
    "Enregistrez-le en .xlsx, .csv, .docx ou .txt, et nommez ce fichier ici."
  "Write one question in each row, with its answer in the next column.":
    "Écrivez une question par ligne, avec sa réponse dans la colonne suivante."
  "This file has no questions in it.":
    "Ce fichier ne contient aucune question."
  "with `\\n` as a line break":
    "avec `\\n` comme saut de ligne"
  "in the encoding {page}":
    "dans l’encodage {page}"
  # reading/questions/from_rows.py
  "with choices, and the right one by its text":
    "avec des propositions, la bonne donnée par son texte"
  "with choices, and the right one by its letter":
    "avec des propositions, la bonne donnée par sa lettre"
  "with choices, and the right one by its number":
    "avec des propositions, la bonne donnée par son numéro"
  "with choices, and the right one by its number from 0":
    "avec des propositions, la bonne donnée par son numéro à partir de 0"
  "text":
    "le texte"
  "letter":
    "la lettre"
  "number":
    "le numéro"
  "with a header in row {row}":
    "avec un en-tête à la ligne {row}"
  "without its numbers or bullets":
    "sans ses numéros ni ses puces"
  "Row {row} has more cells than the others: {extra} is left over.":
    "La ligne {row} a plus de cellules que les autres : {extra} est en trop."
  "If a comma or a semicolon is part of a text, put that text in double quotes.":
    "Si une virgule ou un point-virgule fait partie d’un texte, mettez ce texte entre guillemets doubles."
  "Add one for the answer key, or delete the row if it is no question.":
    "Ajoutez-en une pour le corrigé, ou supprimez la ligne si ce n’est pas une question."
  "Row {row}, {words}, has no answer.":
    "La ligne {row}, {words}, n’a pas de réponse."
  "This file holds the responses to a form, with a row for each pupil, and not its questions.":
    "Ce fichier contient les réponses à un formulaire, avec une ligne par élève, et non ses questions."
  "Make a sheet with one question in each row, and its answer beside it.":
    "Faites une feuille avec une question par ligne et sa réponse à côté."
  "Row {row}, {words}, is taken for a title and not for a question.":
    "La ligne {row}, {words}, est prise pour un titre et non pour une question."
  "If it is a question, put it below a header row: `question`, `answer`.":
    "Si c’est une question, placez-la sous une ligne d’en-tête : `question`, `answer`."
  "Row {row}, {words}, is taken for a question and not for a header.":
    "La ligne {row}, {words}, est prise pour une question et non pour un en-tête."
  "If it is a header, delete it. If not, put it below a header row: `question`, `answer`.":
    "Si c’est un en-tête, supprimez-la. Sinon, placez-la sous une ligne d’en-tête : `question`, `answer`."
  "Row {row} has {lone}, but no question.":
    "La ligne {row} contient {lone}, mais pas de question."
  "Write the question, or delete the row.":
    "Écrivez la question, ou supprimez la ligne."
  "Row {row}, {words}, has no question.":
    "La ligne {row}, {words}, n’a pas de question."
  "Write one, or delete the row.":
    "Écrivez-en une, ou supprimez la ligne."
  "Row {row} has {count} choices, and the most is {most}.":
    "La ligne {row} a {count} propositions, et le maximum est {most}."
  "Leave some out.":
    "Supprimez-en quelques-unes."
  "with choices":
    "avec des propositions"
  "Some answers are `0`, so the choices are counted from 0.":
    "Certaines réponses valent `0`, les propositions sont donc comptées à partir de 0."
  "To be sure, give each answer as a letter or as its text.":
    "Pour en être sûr, donnez chaque réponse par sa lettre ou son texte."
  "The answer {answer} is taken for a choice's {way}, not for its {other}.":
    "La réponse {answer} est prise pour {way} d’une proposition, et non pour {other}."
  "To give choices by number, head the column `answer number`. Or give their letters.":
    "Pour donner des numéros, intitulez la colonne `answer number`. Ou donnez les lettres."
  "The answer in row {row}, {answer}, is none of its choices.":
    "La réponse de la ligne {row}, {answer}, ne fait pas partie de ses propositions."
  "Give the right choice's text, letter or number.":
    "Donnez le texte, la lettre ou le numéro de la bonne proposition."
  # reading/questions/made/made_keys.py
  "Write a range of whole numbers, such as `{key}: {least}-10`.":
    "Écrivez une plage de nombres entiers, par exemple `{key}: {least}-10`."
  "Use numbers from {least} to {most:,}.":
    "Utilisez des nombres de {least} à {most:,}."
  "Write `{key}: 1-{number}`, or `up_to: {number}` to keep the results within that too.":
    "Écrivez `{key}: 1-{number}`, ou `up_to: {number}` pour que les résultats y restent aussi."
  "`{key}` needs a range, not just one number.":
    "`{key}` demande une plage, pas un seul nombre."
  "Add `sums: plus`, `clock: quarters` or `words: my-words.txt`.":
    "Ajoutez `sums: plus`, `clock: quarters` ou `words: my-words.txt`."
  "`questions` does not say what kind of questions to make.":
    "`questions` ne dit pas quel genre de questions créer."
  "It is for {names}.":
    "Il sert pour {names}."
  "`{key}` changes none of these questions.":
    "`{key}` ne change aucune de ces questions."
  "These are over {most:,} questions.":
    "Cela fait plus de {most:,} questions."
  "Make `count` smaller.":
    "Réduisez `count`."
  "No `{kind}` sum can be made from these numbers.":
    "Ces nombres ne permettent aucun calcul de type `{kind}`."
  "Raise `up_to`, or allow other numbers.":
    "Augmentez `up_to`, ou autorisez d’autres nombres."
  "under `questions`":
    "sous `questions`"
  # reading/questions/made/word_pictures.py
  "English":
    "anglais"
  "German":
    "allemand"
  "French":
    "français"
  "Spanish":
    "espagnol"
  "Italian":
    "italien"
  "Dutch":
    "néerlandais"
  "Among {language} words, boardgen has no sure picture for {names}, so only the word is printed.":
    "En {language}, boardgen n’a pas d’image sûre pour {names} : seul le mot est imprimé."
  "Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`.":
    "Donnez-lui une `picture` de votre choix : un émoji, un fichier, ou un nom trouvé avec `boardgen icons WORD`."
  "with pictures for {language} words":
    "avec des images pour des mots en {language}"
  "boardgen took these words for {language}, but is not sure, so check their pictures.":
    "boardgen pense que ces mots sont en {language}, mais n’en est pas sûr : vérifiez leurs images."
  "Name their language beside `words`, such as `language: {code}`.":
    "Indiquez leur langue à côté de `words`, par exemple `language: {code}`."
  # reading/questions/markup.py
  "To print a picture, give its file's name in a column headed `picture`.":
    "Pour imprimer une image, donnez le nom de son fichier dans une colonne intitulée `picture`."
  "{name} is not printed.":
    "{name} n’est pas imprimé."
  # reading/questions/office/any_document.py
  "Open it, and save it as .xlsx, .docx or .csv, with no password.":
    "Ouvrez-le et enregistrez-le en .xlsx, .docx ou .csv, sans mot de passe."
  "This file cannot be read as a Word document.":
    "Ce fichier ne peut pas être lu comme un document Word."
  "This file cannot be read as an ods workbook.":
    "Ce fichier ne peut pas être lu comme un classeur ods."
  "This file cannot be read as an xls workbook.":
    "Ce fichier ne peut pas être lu comme un classeur xls."
  "This file cannot be read as an xlsx workbook.":
    "Ce fichier ne peut pas être lu comme un classeur xlsx."
  "Save each as a file, and give its name in a column headed `picture`.":
    "Enregistrez chacune dans un fichier, et donnez son nom dans une colonne intitulée `picture`."
  "Pictures that are pasted into this file are not printed.":
    "Les images collées dans ce fichier ne sont pas imprimées."
  "This file holds things that no spreadsheet needs.":
    "Ce fichier contient des choses dont aucun tableur n’a besoin."
  "Unpacked, this file is over {most} MB.":
    "Décompressé, ce fichier dépasse {most} Mo."
  "Copy the questions alone into a new file, or save them as .csv.":
    "Copiez seulement les questions dans un nouveau fichier, ou enregistrez-les en .csv."
  "This workbook has over {most} sheets.":
    "Ce classeur a plus de {most} feuilles."
  "Copy the questions into a new one.":
    "Copiez les questions dans un nouveau classeur."
  "Only the sheet {title} is read, not {names}.":
    "Seule la feuille {title} est lue, pas {names}."
  "Put all the questions on one sheet.":
    "Mettez toutes les questions sur une seule feuille."
  "the sheet {title}":
    "la feuille {title}"
  # reading/questions/office/cell_values.py
  "Cell {name}":
    "La cellule {name}"
  "{name} has the number format {number_format}, which boardgen cannot follow. It is printed as {text}.":
    "{name} a le format de nombre {number_format}, que boardgen ne sait pas suivre. Elle est imprimée ainsi : {text}."
  "Format the cell as Text, and type what it should show.":
    "Mettez la cellule au format Texte, et tapez ce qu’elle doit afficher."
  "If you typed something else, such as the fraction 1/2, format the column as Text and type it again.":
    "Si vous aviez tapé autre chose, comme la fraction 1/2, mettez la colonne au format Texte et retapez-le."
  "{name} holds a date or a time, and is printed as {text}.":
    "{name} contient une date ou une heure, imprimée ainsi : {text}."
  "{name} shows the error {text}.":
    "{name} affiche l’erreur {text}."
  "Mend its formula, or type the value.":
    "Corrigez sa formule, ou tapez la valeur."
  # reading/questions/office/open_document.py
  "This sheet holds too much text.":
    "Cette feuille contient trop de texte."
  "Copy the questions alone into a new one.":
    "Copiez seulement les questions dans un nouveau fichier."
  # reading/questions/office/word_document.py
  "Equations from Word's equation editor lose their layout, so a fraction or a power may read wrongly.":
    "Les équations de l’éditeur de Word perdent leur mise en forme : une fraction ou une puissance peut être mal lue."
  "Type them as ordinary text, such as 3/4 or x².":
    "Tapez-les en texte ordinaire, comme 3/4 ou x²."
  "Text boxes are not read.":
    "Les zones de texte ne sont pas lues."
  "Move any questions out of them.":
    "Sortez-en les questions qui s’y trouvent."
  "Only the tables are read, and not the text around them, such as {text}.":
    "Seuls les tableaux sont lus, pas le texte qui les entoure, comme {text}."
  "Put all the questions in one table.":
    "Mettez toutes les questions dans un seul tableau."
  "a table in Word":
    "un tableau dans Word"
  "The paragraphs are read, and not the table that begins {text}.":
    "Les paragraphes sont lus, pas le tableau qui commence par {text}."
  "Put all the questions in one table, or all in one list.":
    "Mettez toutes les questions dans un seul tableau, ou toutes dans une liste."
  # reading/questions/office/workbook.py
  "Open the workbook in a spreadsheet program and save it again, or type the value.":
    "Ouvrez le classeur dans un tableur et réenregistrez-le, ou tapez la valeur."
  "{name} is a formula with no saved result, so it is printed as {text}.":
    "{name} est une formule sans résultat enregistré, imprimée donc ainsi : {text}."
  # reading/questions/plain/anki.py
  "notes from Anki":
    "des notes d’Anki"
  # reading/questions/plain/any_text.py
  "Keep one question in each row, and delete the columns that are not needed.":
    "Gardez une question par ligne, et supprimez les colonnes inutiles."
  "This row is too long to be a question.":
    "Cette ligne est trop longue pour une question."
  "with its HTML made into text":
    "avec son HTML converti en texte"
  # reading/questions/plain/code_pages.py
  "Use a name such as `windows-1252`, `windows-1250` or `mac-roman`.":
    "Utilisez un nom comme `windows-1252`, `windows-1250` ou `mac-roman`."
  "{text} is not an encoding that boardgen knows.":
    "{text} n’est pas un encodage que boardgen connaît."
  "This file is not in Unicode. It is taken to be {encoding}, which gives {word}.":
    "Ce fichier n’est pas en Unicode. Il est lu en {encoding}, ce qui donne {word}."
  "If that is right, add `encoding: {encoding}` to the game. If not, name another, or save it as CSV UTF-8.":
    "Si c’est juste, ajoutez `encoding: {encoding}` au jeu. Sinon, indiquez-en un autre, ou enregistrez-le en CSV UTF-8."
  # reading/questions/plain/delimited.py
  "tabs":
    "tabulations"
  "semicolons":
    "points-virgules"
  "commas":
    "virgules"
  "bars":
    "barres verticales"
  "To keep the lines whole, put the line `question` above them.":
    "Pour garder les lignes entières, mettez la ligne `question` au-dessus."
  "text split at {signs}":
    "du texte séparé par des {signs}"
  "one question a line":
    "une question par ligne"
  "text split at dashes":
    "du texte séparé par des tirets"
  "Each line is taken for a whole question, though {text} has a tab in it.":
    "Chaque ligne est prise pour une question entière, bien que {text} contienne une tabulation."
  "If an answer follows the tab, put each question on one line with its answer.":
    "Si une réponse suit la tabulation, mettez chaque question sur une ligne avec sa réponse."
  "If answers follow them, put the line `question{sign}answer` at the top. If not, `question`.":
    "Si des réponses suivent, mettez la ligne `question{sign}answer` tout en haut. Sinon, `question`."
  "Each line is taken for a whole question, {signs} and all.":
    "Chaque ligne est prise pour une question entière, avec ses {signs}."
  "The lines are split in two, so {answer} is the answer to {question}.":
    "Les lignes sont coupées en deux : {answer} est donc la réponse à {question}."
  "Row {row} opens a quote (\") and does not close it.":
    "La ligne {row} ouvre un guillemet (\") sans le fermer."
  "Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: \"\".":
    "Fermez-le. Pour un guillemet dans le texte lui-même, mettez la cellule entre guillemets et doublez-le : \"\"."
  "Row {row} has over {most} cells.":
    "La ligne {row} a plus de {most} cellules."
  "Keep one question in each row.":
    "Gardez une question par ligne."
  # reading/questions/plain/gift.py
  "{text} has no answers in braces, and is not printed.":
    "{text} n’a pas de réponses entre accolades et n’est pas imprimé."
  "If it is a question, end it with `{{}}`.":
    "Si c’est une question, terminez-la par `{{}}`."
  "Moodle's GIFT format":
    "le format GIFT de Moodle"
  "This question is too long.":
    "Cette question est trop longue."
  "Put an empty line between questions.":
    "Laissez une ligne vide entre les questions."
  "This question has more than one `{{`.":
    "Cette question a plus d’une `{{`."
  "This question opens a `{{` and does not close it.":
    "Cette question ouvre une `{{` sans la fermer."
  "Put an empty line between questions, and none inside one. In a text, write a brace as `\\{{`.":
    "Laissez une ligne vide entre les questions, et aucune à l’intérieur. Dans un texte, écrivez une accolade ainsi : `\\{{`."
  # reading/questions/plain/lists.py
  "The answer {answer} belongs to no question.":
    "La réponse {answer} ne correspond à aucune question."
  "Give it its question's number.":
    "Donnez-lui le numéro de sa question."
  "Moodle's Aiken format":
    "le format Aiken de Moodle"
  "Line {line}, {question}, is taken for a title and not for a question.":
    "La ligne {line}, {question}, est prise pour un titre et non pour une question."
  "If it is a question, write it like the others.":
    "Si c’est une question, écrivez-la comme les autres."
  # reading/questions/rows.py
  "This file has over {most:,} questions, the most that a game can have.":
    "Ce fichier a plus de {most:,} questions, le maximum pour un jeu."
  "Split it into several files, one for each game.":
    "Partagez-le en plusieurs fichiers, un par jeu."
  "This file has too many rows.":
    "Ce fichier a trop de lignes."
  # reading/slips.py
  "A colon is missing after `{key}`.":
    "Il manque un deux-points après `{key}`."
  "A space is missing after the dash.":
    "Il manque une espace après le tiret."
  "A space is missing after `{key}:`.":
    "Il manque une espace après `{key}:`."
  # reading/spelling.py
  "This text has over {most:,} characters.":
    "Ce texte a plus de {most:,} caractères."
  "Shorten it, or look for an unclosed quote.":
    "Raccourcissez-le, ou cherchez un guillemet non fermé."
  "Write it in digits, from {least:,} to {most:,}, with nothing after it.":
    "Écrivez-le en chiffres, de {least:,} à {most:,}, sans rien après."
  "`{key}` needs a whole number, not {text}.":
    "`{key}` demande un nombre entier, pas {text}."
  "Use a number from {least:,} to {most:,}.":
    "Utilisez un nombre de {least:,} à {most:,}."
  "`{key}` is either true or false, not {text}.":
    "`{key}` vaut true (oui) ou false (non), pas {text}."
  "Write `{key}: true` or `{key}: false`.":
    "Écrivez `{key}: true` ou `{key}: false`."
  "`{key}` needs a number, not {text}.":
    "`{key}` demande un nombre, pas {text}."
  "Write it in digits. A counter's name may follow.":
    "Écrivez-le en chiffres. Le nom d’un jeton peut suivre."
  "`{key}` cannot be less than nothing.":
    "`{key}` ne peut pas être négatif."
  "{text} is not a number of players.":
    "{text} n’est pas un nombre de joueurs."
  "Write it in digits: a number, or a range such as `2-6`.":
    "Écrivez-le en chiffres : un nombre, ou une plage comme `2-6`."
  "A game is for 1 to {most} players, not {text}.":
    "Un jeu est pour 1 à {most} joueurs, pas {text}."
  "Try `{key}: 2-6`.":
    "Essayez `{key}: 2-6`."
  "The smaller number of players comes first.":
    "Le plus petit nombre de joueurs vient en premier."
  "Write `{key}: {most}-{least}`.":
    "Écrivez `{key}: {most}-{least}`."
  "Write how many, `d`, and the number of faces, as in `{example}`. Or list one die's faces: `[1, 1, 2, 3]`.":
    "Écrivez le nombre de dés, `d`, puis le nombre de faces, comme `{example}`. Ou listez les faces d’un dé : `[1, 1, 2, 3]`."
  "{text} does not say which dice to throw.":
    "{text} ne dit pas quels dés lancer."
  "A game has 1 to {most} dice, so {text} cannot be.":
    "Un jeu a de 1 à {most} dés, donc {text} est impossible."
  "Try `2d6`.":
    "Essayez `2d6`."
  "A die has 1 to {most} faces, so {text} cannot be.":
    "Un dé a de 1 à {most} faces, donc {text} est impossible."
  "A die has 1 to {most} faces, not {count}.":
    "Un dé a de 1 à {most} faces, pas {count}."
  "List them like `[1, 1, 2, 2, 3, 3]`.":
    "Listez-les ainsi : `[1, 1, 2, 2, 3, 3]`."
  "In a range, the smaller number comes first.":
    "Dans une plage, le plus petit nombre vient en premier."
  "Write `{high}-{low}`.":
    "Écrivez `{high}-{low}`."
  "{text} is off the board: a game has at most {most:,} squares, counted from 1.":
    "{text} est hors du plateau : un jeu a {most:,} cases au plus, comptées à partir de 1."
  "Use a number up to the game's `length`.":
    "Utilisez un nombre qui ne dépasse pas `length`."
  "This names the same squares over and over.":
    "Les mêmes cases sont citées encore et encore."
  "Name each square once.":
    "Citez chaque case une seule fois."
  "{text} is not the number of a square.":
    "{text} n’est pas un numéro de case."
  "Write a number (`7`), a list (`5, 9, 14`) or a range (`10-15`).":
    "Écrivez un nombre (`7`), une liste (`5, 9, 14`) ou une plage (`10-15`)."
  "Write `{one}+{other}` for two dice that show these, or `{one}, {other}` for either total.":
    "Écrivez `{one}+{other}` pour deux dés montrant ces faces, ou `{one}, {other}` pour l’un ou l’autre total."
  "{text} could mean one throw or two.":
    "{text} peut désigner un lancer ou deux."
  "This names over {most} throws.":
    "Cela cite plus de {most} lancers."
  "Name fewer.":
    "Citez-en moins."
  "Write a total (`9`), the faces (`3+6`), `doubles`, or `any 6` for a 6 on any die.":
    "Écrivez un total (`9`), les faces (`3+6`), `doubles`, ou `any 6` pour un 6 sur n’importe quel dé."
  "{word} is not a throw.":
    "{word} n’est pas un lancer."
  # reading/syntax/mends.py
  "This line does not line up with the others.":
    "Cette ligne n’est pas alignée sur les autres."
  "Keys go in curly braces.":
    "Les clés se mettent entre accolades."
  "A `{bracket}` is missing on this line.":
    "Il manque `{bracket}` sur cette ligne."
  "The quotes on this line do not make a pair.":
    "Les guillemets de cette ligne ne vont pas par paire."
  "Check its spelling. If it is a text, write `{head} {text}`.":
    "Vérifiez l’orthographe. Si c’est un texte, écrivez `{head} {text}`."
  "`*{name}` repeats something marked `&{name}`, but nothing above is.":
    "`*{name}` répète ce qui est marqué `&{name}`, mais rien ne l’est plus haut."
  "Give it a line of its own. If it is part of the text, write `{line}`.":
    "Mettez-la sur sa propre ligne. Si elle fait partie du texte, écrivez `{line}`."
  "`{key}` is a key, but it stands in the middle of a text.":
    "`{key}` est une clé, mais se trouve au milieu d’un texte."
  "A comma is missing before `{key}`.":
    "Il manque une virgule avant `{key}`."
  "These keys belong in one pair of braces.":
    "Ces clés vont dans une seule paire d’accolades."
  "The `{bracket}` on this line closes nothing that was opened.":
    "Sur cette ligne, `{bracket}` ne ferme rien qui ait été ouvert."
  "Begin it with {count} {count:space|spaces}: `{line}`":
    "Commencez-la par {count} {count:espace|espaces} : `{line}`"
  "Begin it with no space: `{line}`":
    "Commencez-la sans espace : `{line}`"
  # reading/syntax/nodes.py
  "This list or table has more entries than any game can use.":
    "Cette liste ou ce tableau a plus d’entrées qu’un jeu ne peut en utiliser."
  "A second game begins here, after `---`.":
    "Un second jeu commence ici, après `---`."
  "Remove the `---` line above this one.":
    "Supprimez la ligne `---` au-dessus de celle-ci."
  "This is nested over {most} deep.":
    "Ceci est imbriqué sur plus de {most} niveaux."
  "Look for brackets that are left open.":
    "Cherchez des crochets ou des accolades restés ouverts."
  "With its aliases (`*name`) written out, this file is over 1 MB, the most that boardgen reads.":
    "Une fois ses alias (`*name`) développés, ce fichier dépasse 1 Mo, le maximum que lit boardgen."
  "Repeat less. Squares that are alike can share one line: `5, 9, 14: ...`.":
    "Répétez moins. Des cases identiques peuvent partager une ligne : `5, 9, 14: ...`."
  # reading/syntax/parse.py
  "This line begins with a tab, so it does not line up with the others.":
    "Cette ligne commence par une tabulation, elle n’est donc pas alignée sur les autres."
  "Write: `{line}`":
    "Écrivez : `{line}`"
  "This line has a YAML tag (`!!...`). A game file is only data, and runs nothing.":
    "Cette ligne contient une balise YAML (`!!...`). Un fichier de jeu ne contient que des données et n’exécute rien."
  "Remove the tag. If it is part of a text, put the text in quotes.":
    "Supprimez la balise. Si elle fait partie d’un texte, mettez le texte entre guillemets."
  "Close the brackets.":
    "Fermez les crochets et les accolades."
  "Write `key: value`, lined up with its neighbours. Put a whole text in quotes, and close each bracket.":
    "Écrivez `key: value`, aligné sur les lignes voisines. Mettez un texte tout entier entre guillemets, et fermez chaque crochet ou accolade."
  "This line cannot be read.":
    "Cette ligne est illisible."
  # reading/values/assets.py
  "Use a name such as `red` or `skyblue`, or six hex digits such as `\"#c00000\"`.":
    "Utilisez un nom anglais comme `red` ou `skyblue`, ou six chiffres hexadécimaux comme `\"#c00000\"`."
  "{typed} is not a colour.":
    "{typed} n’est pas une couleur."
  "No clock can show {typed}.":
    "Aucune horloge ne peut montrer {typed}."
  "Write the hour and the minutes: `clock 3:45`.":
    "Écrivez l’heure et les minutes : `clock 3:45`."
  "There is no icon called {typed}.":
    "Aucune icône ne s’appelle {typed}."
  "Use a single emoji, an icon's name such as `star`, or a picture file.":
    "Utilisez un seul émoji, le nom d’une icône comme `star`, ou un fichier image."
  "Did you mean {names}?":
    "Vouliez-vous dire {names} ?"
  "For a clock face, write the hour and the minutes like this: `clock 3:45`.":
    "Pour un cadran, écrivez l’heure et les minutes ainsi : `clock 3:45`."
  "`boardgen icons WORD` finds icons; an emoji or a picture file works too.":
    "`boardgen icons WORD` trouve des icônes ; un émoji ou un fichier image convient aussi."
  "the name of your own theme file":
    "le nom de votre propre fichier de thème"
  "There is no theme called {typed}.":
    "Aucun thème ne s’appelle {typed}."
  # reading/values/kinds.py
  "`{key}` has nothing after it.":
    "Il n’y a rien après `{key}`."
  "`{key}` cannot be just {text}.":
    "`{key}` ne peut pas valoir simplement {text}."
  "`{key}` cannot be a group of keys.":
    "`{key}` ne peut pas être un groupe de clés."
  "Write it in digits: {line}.":
    "Écrivez-le en chiffres : {line}."
  "Use a two-letter code, as in `{key}: {{en: Inn, de: Gasthaus}}`, or put the text in quotes.":
    "Utilisez un code de deux lettres, comme dans `{key}: {{en: Inn, de: Gasthaus}}`, ou mettez le texte entre guillemets."
  "{name} is not a language.":
    "{name} n’est pas une langue."
  "If it is part of the text, write {text}.":
    "Si cela fait partie du texte, écrivez {text}."
  "{text} is not printed, because YAML takes it for a label.":
    "{text} n’est pas imprimé, car YAML le prend pour une étiquette."
  "{what} {count:is|are} given twice: here and earlier on this line.":
    "{what} {count:figure|figurent} deux fois : ici et plus tôt sur cette ligne."
  "{what} {count:is|are} given twice: here and on line {line}.":
    "{what} {count:figure|figurent} deux fois : ici et à la ligne {line}."
  "Keep one, or join the two into one.":
    "Gardez une seule entrée, ou réunissez les deux."
  "Squares {first} to {last}":
    "Les cases {first} à {last}"
  "{count:Square|Squares} {numbers}":
    "{count:La case|Les cases} {numbers}"
  "`{key}` has {count:,} entries, and the most is {most:,}.":
    "`{key}` a {count:,} entrées, et le maximum est {most:,}."
  "`{key}` has a list inside its list.":
    "`{key}` a une liste dans sa liste."
  # reading/values/path_data.py
  "Copy all that stands between the quotes of `d=\"...\"` in the drawing, or name the .svg file itself.":
    "Copiez tout ce qui est entre les guillemets de `d=\"...\"` dans le dessin, ou indiquez le fichier .svg lui-même."
  "This path has {count:,} characters, and the most is {most:,}.":
    "Ce tracé a {count:,} caractères, et le maximum est {most:,}."
  "Simplify it in your drawing program: a track cannot follow fine detail.":
    "Simplifiez-le dans votre logiciel de dessin : une piste ne peut pas suivre de fins détails."
  "A path begins with `M` and its first point, and this one with {data}.":
    "Un tracé commence par `M` et son premier point, et celui-ci par {data}."
  "The path has the number {number}, and the most is {most:,}.":
    "Le tracé contient le nombre {number}, et le maximum est {most:,}."
  "Draw it smaller: it is scaled to fit the board.":
    "Dessinez-le plus petit : il est ajusté à la taille du plateau."
  "The path cannot be read from {rest} on.":
    "Le tracé est illisible à partir de {rest}."
  "{needed} for each step":
    "{needed} par étape"
  "none":
    "zéro"
  "In the path, {step} has {count} {count:number|numbers}, and `{command}` takes {takes}.":
    "Dans le tracé, {step} a {count} {count:nombre|nombres}, et `{command}` en prend {takes}."
  "The path has a first point, but no line from there.":
    "Le tracé a un premier point, mais aucune ligne n’en part."
  "Add one, as in `M 0 0 L 100 50`.":
    "Ajoutez-en une, comme dans `M 0 0 L 100 50`."
  # reading/values/record.py
  "{word} is not a key that boardgen knows {place}.":
    "{word} n’est pas une clé que boardgen connaît {place}."
  "Here you can use {names}.":
    "Ici, vous pouvez utiliser {names}."
  "{word} needs a colon and a value.":
    "{word} doit être suivi d’un deux-points et d’une valeur."
  "{word} looks like a square, but it does not stand directly under `squares`.":
    "{word} ressemble à une case, mais ne se trouve pas directement sous `squares`."
  "Put it below the line `squares:`, indented as far as the other squares.":
    "Placez-la sous la ligne `squares:`, avec le même retrait que les autres cases."
  "{word} cannot be used {place}.":
    "{word} ne peut pas être utilisé {place}."
  "Remove it, or put `#` in front to make it a comment.":
    "Supprimez-la, ou mettez `#` devant pour en faire un commentaire."
  "If it is a text, write {text}.":
    "Si c’est un texte, écrivez {text}."
  "`{first}` and `{second}` both say where the piece goes next, and only one can.":
    "`{first}` et `{second}` disent tous deux où va le pion, et un seul peut le faire."
  "`{key}` is missing here.":
    "Il manque `{key}` ici."
  "Add it, like this: `{key}: {example}`.":
    "Ajoutez-le ainsi : `{key}: {example}`."
  "It belongs {place}: check the spaces in front of it.":
    "Sa place est {place} : vérifiez les espaces qui le précèdent."
  "Write `{key}: {value}`.":
    "Écrivez `{key}: {value}`."
  # reading/values/scope.py
  "the track `{track}`":
    "la piste `{track}`"
  "the board":
    "le plateau"
  "There is no square {number}: {board} runs from {first} to {last}.":
    "Il n’y a pas de case {number} : {board} va de {first} à {last}."
  "Use a square from {first} to {last}.":
    "Choisissez une case de {first} à {last}."
  "Write a square's number.":
    "Écrivez un numéro de case."
  "Write a square's number, alone or after the name of a side path: {names}.":
    "Écrivez un numéro de case, seul ou après le nom d’un chemin : {names}."
  "{text} is not a square: there is no side path of that name.":
    "{text} n’est pas une case : aucun chemin ne porte ce nom."
  "There is no square `{path} {step}`: that path has {count}.":
    "Il n’y a pas de case `{path} {step}` : ce chemin en a {count}."
  "Use a square from `{first}` to `{last}`.":
    "Choisissez une case de `{first}` à `{last}`."
  "No face is {throw}.":
    "Aucune face ne montre {throw}."
  "Name a single number, or use more dice: `dice: 2d6`.":
    "Indiquez un seul nombre, ou prenez plus de dés : `dice: 2d6`."
  "Totals run from {low} to {high}.":
    "Les totaux vont de {low} à {high}."
  "{count} dice":
    "{count} dés"
  "one die":
    "un dé"
  "The game has {dice}, with faces from {low} to {high}.":
    "Le jeu a {dice}, avec des faces de {low} à {high}."
  "The dice can never give {throw}.":
    "Les dés ne peuvent jamais donner {throw}."
  "`{key}` needs counters, and this game has none.":
    "`{key}` demande des jetons, et ce jeu n’en a pas."
  "Add a line such as {example}.":
    "Ajoutez une ligne comme {example}."
  "This game has no counter called {name}.":
    "Ce jeu n’a pas de jeton appelé {name}."
  "This game has several counters, and `{key}` does not say which.":
    "Ce jeu a plusieurs sortes de jetons, et `{key}` ne dit pas laquelle."
  "Write {ways}.":
    "Écrivez {ways}."
  "Add it: {example}.":
    "Ajoutez-le : {example}."
  "There is no deck called {name}.":
    "Aucun paquet ne s’appelle {name}."
  "Give the questions a `topic`: a column in their file, or a key.":
    "Donnez un `topic` aux questions : une colonne dans leur fichier, ou une clé."
  "No question has the topic {topic}.":
    "Aucune question n’a pour sujet {topic}."
  "A right answer here earns the topic's badge, so it cannot have `gain` or `optional` too.":
    "Ici, une bonne réponse rapporte le badge du sujet : elle ne peut donc pas avoir aussi `gain` ou `optional`."
  "Remove it, or put it on another square.":
    "Supprimez-le, ou mettez-le sur une autre case."
  "this game has no pot":
    "ce jeu n’a pas de cagnotte"
  "this game has no jokers":
    "ce jeu n’a pas de jokers"
  "this game has no bets":
    "ce jeu n’a pas de mises"
  "this game has no rival":
    "ce jeu n’a pas d’adversaire"
  "the track `{track}` has no bets":
    "la piste `{track}` n’a pas de mises"
  "`{key}` does nothing, since {lack}.":
    "`{key}` ne fait rien, car {lack}."
  "Add `{line}`.":
    "Ajoutez `{line}`."
  # reading/values/user_keyed.py
  "`{key}` has over {most:,} entries, the most that it can hold.":
    "`{key}` a plus de {most:,} entrées, le maximum possible."
  "A colon is missing after {key}.":
    "Il manque un deux-points après {key}."
  "Write `{key}: {{...}}`.":
    "Écrivez `{key}: {{...}}`."
  "{word} cannot stand directly under `{key}`.":
    "{word} ne peut pas se trouver directement sous `{key}`."
  # sheets/board/board_page.py
  "The track leaves no room for the title there, so it is elsewhere.":
    "La piste n’y laisse pas de place pour le titre, il est donc ailleurs."
  "Try `title_at: top`, or another `layout`.":
    "Essayez `title_at: top`, ou un autre `layout`."
  "The track leaves the title little room, so it is small.":
    "La piste laisse peu de place au titre, il est donc petit."
  "Keep the points away from one corner of the board.":
    "Éloignez les points d’un coin du plateau."
  # sheets/board/corners/readings.py
  "Each corner counts the colours from its own start, so the ring's squares are printed in stripes.":
    "Chaque coin compte les couleurs depuis son départ : les cases de l’anneau sont donc imprimées à rayures."
  "The corners are {apart} squares apart. Use a number of colours that divides that.":
    "Les coins sont à {apart} cases l’un de l’autre. Prenez un nombre de couleurs qui divise ce nombre."
  "The text of square {number} is not on the board, which has no room for it there.":
    "Le texte de la case {number} n’est pas sur le plateau, faute de place à cet endroit."
  "Give it to another square, or write it as the square's `story`, which the rule sheet prints.":
    "Donnez-le à une autre case, ou écrivez-le comme `story` de la case, que la règle du jeu imprime."
  # sheets/board/panels/rival_track.py
  "The squares of the rival's track are only {step:.0f} mm wide, which is small for a pawn.":
    "Les cases de la piste de l’adversaire ne font que {step:.0f} mm de large, ce qui est peu pour un pion."
  "Give the rival a shorter `length`, or make the board larger with `--sheets 2` or `--paper a3`.":
    "Donnez un `length` plus court à l’adversaire, ou agrandissez le plateau avec `--sheets 2` ou `--paper a3`."
  # sheets/board/squares/square_faces.py
  "The text of square {number}, “{start}”, is cut short: it does not fit at {smallest_type:g} pt.":
    "Le texte de la case {number}, « {start} », est coupé : il ne tient pas en {smallest_type:g} pt."
  "Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`.":
    "Raccourcissez-le, ou agrandissez les cases avec `--sheets 2` ou `--paper a3`."
  # sheets/cards/card_pages.py
  "Cards of that size do not fit the paper, so they are {width:.0f} × {height:.0f} mm.":
    "Des cartes de cette taille ne tiennent pas sur le papier : elles font donc {width:.0f} × {height:.0f} mm."
  "Choose a smaller `card_size`, or larger paper (--paper).":
    "Choisissez un `card_size` plus petit, ou un papier plus grand (--paper)."
  "This text is so long that all the cards are printed large, only {per_sheet} to a sheet.":
    "Ce texte est si long que toutes les cartes sont imprimées en grand, seulement {per_sheet} par feuille."
  "Shorten it to save paper.":
    "Raccourcissez-le pour économiser du papier."
  # sheets/keepsakes/sizing.py
  "The largest that is left out measures {length:.0f} × {width:.0f} mm.":
    "La plus grande qui reste dehors mesure {length:.0f} × {width:.0f} mm."
  "No envelope from this paper holds all the pieces.":
    "Aucune enveloppe faite de ce papier ne contient toutes les pièces."
  "Use --box, which holds more, or larger paper (--paper).":
    "Prenez une boîte (--box), qui contient plus, ou un papier plus grand (--paper)."
  "No box from this paper holds all the pieces.":
    "Aucune boîte faite de ce papier ne contient toutes les pièces."
  "Keep some beside the box, or use larger paper (--paper).":
    "Gardez-en à côté de la boîte, ou prenez un papier plus grand (--paper)."
  # sheets/parts/color_symbols.py
  "The game has {count} colours and there are {symbols} symbols, so some share one.":
    "Le jeu a {count} couleurs et il y a {symbols} symboles : certaines partagent donc le même."
  "Use fewer colours, if a player is colour-blind or you print in black and white.":
    "Prenez moins de couleurs si un joueur est daltonien ou si vous imprimez en noir et blanc."
  # sheets/parts/placed_questions.py
  "{questions} {questions:question|questions} for {squares} plain {squares:square|squares}":
    "{questions} {questions:question|questions} pour {squares} {squares:case ordinaire|cases ordinaires}"
  "This game has {counts}, so {gap} {gap:is|are} not on the board.":
    "Ce jeu a {counts} : {gap} {gap:n’est|ne sont} donc pas sur le plateau."
  "The answer key lists what is left over. To use every question, make the track longer, or give some squares `ask: true` to print them all as cards.":
    "Le corrigé liste celles qui restent. Pour les utiliser toutes, allongez la piste, ou donnez `ask: true` à quelques cases pour les imprimer toutes sur des cartes."
  "This game has {counts}, so {gap} {gap:square|squares} will have no question.":
    "Ce jeu a {counts} : {gap} {gap:case n’aura|cases n’auront} donc pas de question."
  "The questions are spread evenly. To fill the board, add {gap} more or make the track shorter.":
    "Les questions sont réparties régulièrement. Pour remplir le plateau, ajoutez-en {gap}, ou raccourcissez la piste."
  # sheets/teacher/answer_key.py
  "Make the track longer, or give some squares `ask: true` for cards.":
    "Allongez la piste, ou donnez `ask: true` à quelques cases pour avoir des cartes."
  # sheets/tokens/throwing/dice_kinds.py
  "No six-sided die":
    "Aucun dé à six faces"
  "No set of throwing sticks":
    "Aucun jeu de bâtonnets"
  "six faces":
    "six faces"
  "four or six faces, or `dice: 4d[0, 1]`":
    "quatre ou six faces, ou `dice: 4d[0, 1]`"
  "{asked} can have the odds of these {count} faces, so the kit has a spinner instead.":
    "{asked} ne peut donner les chances de ces {count} faces : le jeu a donc une roue à la place."
  "Set `play_with` to {things}, or use {faces}.":
    "Mettez `play_with` à {things}, ou prenez {faces}."
  " or ":
    " ou "
  # themes/theme_files.py
  "{word} is not the name of one of the theme's colours.":
    "{word} n’est pas le nom d’une des couleurs du thème."
  "`extends` goes round in a circle.":
    "`extends` tourne en rond."
  "Extend another theme, or remove this line.":
    "Partez d’un autre thème, ou supprimez cette ligne."
  "A theme begins like this: `extends: meadow`, then `colors: {{accent: purple}}`.":
    "Un thème commence ainsi : `extends: meadow`, puis `colors: {{accent: purple}}`."
  "This file does not hold lines of `key: value`.":
    "Ce fichier ne contient pas de lignes `key: value`."
  # themes/theme_values.py
  "Write it like this: `{example}`.":
    "Écrivez-le ainsi : `{example}`."
  "in `{key}`":
    "dans `{key}`"
  "in a theme":
    "dans un thème"
  "Leave the line out, or write it like this: `{key}: {example}`.":
    "Supprimez la ligne, ou écrivez-la ainsi : `{key}: {example}`."
  "`{key}` cannot be `none`.":
    "`{key}` ne peut pas valoir `none`."
  "Use a number from {least:g} to {most:g}.":
    "Utilisez un nombre de {least:g} à {most:g}."
  "`{key}` needs two numbers.":
    "`{key}` demande deux nombres."
  "Give a picture file's name with its ending, such as `tree.png`.":
    "Donnez le nom d’un fichier image avec son extension, comme `tree.png`."
  "There is no picture called {typed}.":
    "Aucune image ne s’appelle {typed}."
  "There is no symbol called {typed}.":
    "Aucun symbole ne s’appelle {typed}."
  # tuning/knobs.py
  "{change} for {who}":
    "{change} pour {who}"
  "{count:,} {count:lap|laps}":
    "{count:,} {count:tour|tours} de piste"
  "a goal of {count}":
    "un objectif de {count}"
  "no head start":
    "pas d’avance"
  "the last round played to its end":
    "le dernier tour de table joué jusqu’au bout"
  "{count:,} {count:square|squares} for player {seat}":
    "{count:,} {count:case|cases} pour le joueur {seat}"
  "a head start of {squares}":
    "une avance de {squares}"
  "{count:,} {count:step|steps} for {name}":
    "{count:,} pas pour {name}"
  "{count:,} {count:step|steps} for the rival":
    "{count:,} pas pour l’adversaire"
  "{count:,} {count:piece|pieces} each":
    "{count:,} {count:pion|pions} chacun"
  "{track}, without your squares {names}":
    "{track}, sans vos cases {names}"
  "a track of {length} squares":
    "une piste de {length} cases"
  "no exact throw to finish":
    "pas de lancer exact pour finir"
  "an exact throw to finish":
    "un lancer exact pour finir"
  "three tries to set out":
    "trois essais pour sortir"
  "any throw to set out":
    "n’importe quel lancer pour sortir"
  "throws of 1 to {faces}":
    "des lancers de 1 à {faces}"
  "no setback on {squares}":
    "pas de recul sur {squares}"
  "a wait of at most {most:,} {most:turn|turns} on {squares}":
    "{most:,} {most:tour|tours} d’attente au plus sur {squares}"
  "no waiting on {squares}":
    "pas d’attente sur {squares}"
  "{count:,} {count:joker|jokers}":
    "{count:,} {count:joker|jokers}"
  # tuning/search.py
  "no change":
    "aucun changement"
  # tuning/targets.py
  "--win-chance must be from 5% to 95%.":
    "--win-chance doit aller de 5 % à 95 %."
  "from {was} to {now} minutes":
    "de {was} à {now} minutes"
  "wins by track from {was} to {now}":
    "victoires par piste de {was} à {now}"
  "wins by seat from {was} to {now}":
    "victoires par place de {was} à {now}"
  "the chance that all win from {was:.0%} to {now:.0%}":
    "la chance que tous gagnent de {was:.0%} à {now:.0%}"
  "turns spent waiting from {was:.0%} to {now:.0%}":
    "tours passés à attendre de {was:.0%} à {now:.0%}"
  # wording/phrases.py
  "This phrase says others without end.":
    "Cette phrase en utilise d’autres sans fin."
  "See that no phrase says itself.":
    "Veillez à ce qu’aucune phrase ne s’utilise elle-même."
  "This phrase comes out too long.":
    "Cette phrase devient trop longue."
  "Shorten it, and use each value once.":
    "Raccourcissez-la, et n’utilisez chaque valeur qu’une fois."
  "There is no phrase {text} to say.":
    "Il n’y a pas de phrase {text}."
  "Give its whole key, such as `terms.times`.":
    "Donnez sa clé entière, comme `terms.times`."
  "There is no wording in the language “{typed}”. Choose from {names}.":
    "Il n’y a pas de textes dans la langue « {typed} ». Choisissez parmi {names}."
  # the table of keys
  "The version of the file format: 1.":
    "La version du format de fichier : 1."
  "The game that this one changes: a shipped game's name, or a path from this file.":
    "Le jeu que celui-ci modifie : le nom d’un jeu fourni, ou un chemin depuis ce fichier."
  "Print a variant as a game of its own: with no list of differences, no tags and no inherited rulings.":
    "Imprime une variante comme un jeu à part : sans liste des différences, sans repères ni points de règle hérités."
  "The game's title. Default: the file's name.":
    "Le titre du jeu. Par défaut : le nom du fichier."
  "A line under the title, such as a dedication.":
    "Une ligne sous le titre, comme une dédicace."
  "The game in one line.":
    "Le jeu en une ligne."
  "An introduction for the rule sheet.":
    "Une introduction pour la règle du jeu."
  "A paragraph of your own for the rule sheet, or a list of them. They are never played.":
    "Un paragraphe à vous pour la règle du jeu, ou une liste. Ils ne sont jamais joués."
  "Who the game suits: `5-10`.":
    "À qui le jeu convient : `5-10`."
  "The language of all generated wording. Default: en.":
    "La langue de tous les textes générés. Par défaut : en."
  "A file with translations or phrases of your own, or a list of them. `boardgen translate` writes one.":
    "Un fichier de traductions ou de phrases à vous, ou une liste de tels fichiers. `boardgen translate` en écrit un."
  "`4` or `2-6`, from 1 to 12. Default: 2-6.":
    "`4` ou `2-6`, de 1 à 12. Par défaut : 2-6."
  "Who the rule sheet says goes first.":
    "Qui commence, selon la règle du jeu."
  "How long things take, for the playing time.":
    "La durée de chaque action, pour le temps de jeu."
  "The number of the last square.":
    "Le numéro de la dernière case."
  "Pieces begin in front of square 1 (`0`, the default) or on it (`1`).":
    "Les pions partent avant la case 1 (`0`, par défaut) ou dessus (`1`)."
  "A throw that is too high wins (`reach`, the default), is not played (`exact`) or counts backwards (`bounce`). `loop` makes the track a ring.":
    "Un lancer trop fort gagne (`reach`, par défaut), n’est pas joué (`exact`) ou fait reculer (`bounce`). `loop` fait de la piste un anneau."
  "`2d6`, `d4`, `4d[0, 1]`, or one die's faces: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Default: 1d6.":
    "`2d6`, `d4`, `4d[0, 1]`, ou les faces d’un dé : `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Par défaut : 1d6."
  "Other dice from a square onwards: `{{60: 1d6}}`.":
    "D’autres dés à partir d’une case : `{{60: 1d6}}`."
  "What is printed in place of dice.":
    "Ce qui est imprimé à la place des dés."
  "Colours for squares 1, 2, 3 and so on, in turn.":
    "Les couleurs des cases 1, 2, 3, etc., tour à tour."
  "Whether squares show their numbers. Default: unless no face is a number.":
    "Si les cases montrent leur numéro. Par défaut : oui, sauf si aucune face n’est un nombre."
  "Whether one square's move can set off the next square. Default: once.":
    "Si le déplacement d’une case peut déclencher la suivante. Par défaut : once."
  "What landing on other pieces does. Default: share.":
    "Ce qui se passe en arrivant sur d’autres pions. Par défaut : share."
  "Squares, or crossings, where `meet` does not apply.":
    "Les cases, ou croisements, où `meet` ne s’applique pas."
  "Whether the start is safe from `meet`. Default: true.":
    "Si le départ est à l’abri de `meet`. Par défaut : true."
  "A throw, or a list, that a piece needs to leave the start.":
    "Un lancer, ou une liste, qu’il faut à un pion pour quitter le départ."
  "By throw: what each player's opening throw does instead of walking.":
    "Par lancer : ce que fait le premier lancer de chacun, au lieu d’avancer."
  "By throw: effects that replace the move whenever the piece is on the start.":
    "Par lancer : les effets qui remplacent le déplacement chaque fois que le pion est au départ."
  "By throw: what follows the move, such as `{{6: {{roll_again: 1}}}}`.":
    "Par lancer : ce qui suit le déplacement, par exemple `{{6: {{roll_again: 1}}}}`."
  "The jokers in each player's hand. One may be added to a throw.":
    "Les jokers que chacun a en main. On peut en ajouter un à un lancer."
  "Players may bet on squares: true, or `{{stake: 1, collects: 1}}`.":
    "Les joueurs peuvent miser sur des cases : true, ou `{{stake: 1, collects: 1}}`."
  "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).":
    "Ce que les cases montrent et font, par numéro (`6`), liste (`5, 9, 14`) ou plage (`10-15`)."
  "Side paths, by name. Their squares are written `forest 1`, `forest 2` and so on.":
    "Les chemins de traverse, par nom. Leurs cases s’écrivent `forest 1`, `forest 2`, etc."
  "How many pieces a player has. Default: 1.":
    "Le nombre de pions par joueur. Par défaut : 1."
  "The squares that all players use: `5-12`. Of the others, each player has their own.":
    "Les cases communes à tous : `5-12`. Pour les autres, chacun a les siennes."
  "Whether a player's pieces may `share` a square (the default).":
    "Si les pions d’un joueur peuvent partager une case (`share`, par défaut)."
  "Two of a player's pieces on a square, or this many, keep the others from landing on it or passing it.":
    "Deux pions d’un joueur sur une case, ou ce nombre, empêchent les autres de s’y arrêter ou de passer."
  "Squares where nobody may land on another player's piece.":
    "Les cases où personne ne peut arriver sur le pion d’un autre."
  "The last squares, to be filled with a piece each: `41-44`.":
    "Les dernières cases, à remplir d’un pion chacune : `41-44`."
  "Throws in a turn for a player with no piece out. Default: 1.":
    "Les lancers par tour pour un joueur sans pion sorti. Par défaut : 1."
  "The shape of the track: a name, digits or letters, `{{path: ...}}` or `{{points: [...]}}`.":
    "La forme de la piste : un nom, des chiffres ou des lettres, `{{path: ...}}` ou `{{points: [...]}}`."
  "How many squares a row of a grid has. It implies a grid.":
    "Le nombre de cases par rangée d’une grille. La forme est alors une grille."
  "An icon or picture for the pawns, or a list by seat. An entry can be a person: `{{name: Mia, icon: mia.jpg}}`.":
    "Une icône ou une image pour les pions, ou une liste par place. Une entrée peut être une personne : `{{name: Mia, icon: mia.jpg}}`."
  "`10 ducat`, `3 laps`, `together` or `all topics`. Default: reaching the last square.":
    "`10 ducat`, `3 laps`, `together` ou `all topics`. Par défaut : atteindre la dernière case."
  "With `win: together`: whom the players race.":
    "Avec `win: together` : contre qui les joueurs font la course."
  "How many squares ahead the youngest begins, or by seat: `{{2: 1, 3: 2}}`.":
    "Les cases d’avance du plus jeune, ou par place : `{{2: 1, 3: 2}}`."
  "The round is played to its end, and all who are home by then win.":
    "Le tour de table est joué jusqu’au bout, et tous ceux qui sont alors arrivés gagnent."
  "`when_empty`: cards are drawn through, and not put back at once. Default: always.":
    "`when_empty` : on épuise la pioche, sans remettre les cartes tout de suite. Par défaut : always."
  "What happens when every piece is held for good. Default: release.":
    "Ce qui se passe quand tous les pions sont bloqués pour de bon. Par défaut : release."
  "What players pay and gain, by name, with each player's stock: `token: 5`.":
    "Ce que les joueurs paient et gagnent, par nom, avec la réserve de chacun : `token: 5`."
  "Payments to the bank go into a pot, which the winner takes.":
    "Les paiements à la banque vont dans une cagnotte, que le gagnant emporte."
  "The bank's jokers, top first.":
    "Les jokers de la banque, en commençant par le dessus."
  "Decks of chance cards, by name. A square uses one with `draw`.":
    "Les paquets de cartes chance, par nom. Une case en utilise un avec `draw`."
  "A spreadsheet, a Word document or a text file, `{{question, answer}}` entries, or `{{sums: times}}`.":
    "Un classeur, un document Word ou un fichier texte, des entrées `{{question, answer}}`, ou `{{sums: times}}`."
  "Set fractions, powers and roots as a textbook does.":
    "Compose les fractions, puissances et racines comme dans un manuel."
  "The encoding of the questions file, where it is not Unicode.":
    "L’encodage du fichier de questions, s’il n’est pas en Unicode."
  "Where the answers are printed: in the `key` alone, small on the `card`, on its `back`, or behind a `fold`.":
    "Où les réponses sont imprimées : dans le corrigé seul (`key`), en petit sur la carte (`card`), au dos (`back`) ou derrière un pli (`fold`)."
  "Too few questions repeat until every plain square has one.":
    "S’il y a trop peu de questions, elles se répètent jusqu’à ce que chaque case ordinaire en ait une."
  "`small`, `medium`, `large`, `huge`, or a size such as `63x88mm`. Default: the smallest that reads easily.":
    "`small`, `medium`, `large`, `huge`, ou une taille comme `63x88mm`. Par défaut : la plus petite qui se lit bien."
  "Decisions where an old rule text is silent or broken.":
    "Des décisions là où une règle ancienne est muette ou bancale."
  "Several tracks, by name. Each falls back on the keys at the top level.":
    "Plusieurs pistes, par nom. Chacune reprend à défaut les clés du premier niveau."
  "Places that tracks share, by name. Under a track's name, one takes the keys of a square.":
    "Les lieux communs à plusieurs pistes, par nom. Sous le nom d’une piste, on y met les clés d’une case."
  "The look of the sheets: a shipped theme, or a theme file.":
    "L’aspect des feuilles : un thème fourni, ou un fichier de thème."
  "For the text: an installed font, a TTF or OTF file, or the very clear `legible`.":
    "Pour le texte : une police installée, un fichier TTF ou OTF, ou la très lisible `legible`."
  "For titles: an installed font, a TTF or OTF file, or `legible`.":
    "Pour les titres : une police installée, un fichier TTF ou OTF, ou `legible`."
  "Changes to the theme's palette, by the palette's own names.":
    "Des changements à la palette du thème, sous les noms de la palette."
  "An icon or picture for the middle of the board.":
    "Une icône ou une image pour le centre du plateau."
  "Where the title goes on the board: `top`, `bottom left`, `centre` and so on, or a point in per cent.":
    "La place du titre sur le plateau : `top`, `bottom left`, `centre`, etc., ou un point en pourcentage."
  "A picture behind the whole board, in place of the theme's scenery.":
    "Une image derrière tout le plateau, à la place du décor du thème."
  "Every square is a picture from edge to edge, as on an antique board.":
    "Chaque case est une image d’un bord à l’autre, comme sur un plateau ancien."
  "The seconds that a throw with its move takes. Default: 10.":
    "Les secondes que prend un lancer avec son déplacement. Par défaut : 10."
  "The seconds that a turn spent waiting takes. Default: 2.":
    "Les secondes que prend un tour passé à attendre. Par défaut : 2."
  "The seconds that a question takes. Default: 20.":
    "Les secondes que prend une question. Par défaut : 20."
  "The seconds that a chance card takes. Default: 10.":
    "Les secondes que prend une carte chance. Par défaut : 10."
  "The seconds that a choice takes. Default: 5.":
    "Les secondes que prend un choix. Par défaut : 5."
  "What happens to each piece that was there. It pays the mover.":
    "Ce qui arrive à chaque pion qui était là. Il paie celui qui arrive."
  "What happens to the piece that came. It pays each of the others.":
    "Ce qui arrive au pion qui vient. Il paie chacun des autres."
  "What is paid to the other side.":
    "Ce qui est payé à l’autre joueur."
  "Miss this many turns.":
    "Passer ce nombre de tours."
  "Go to this square, or to the `start`. It sets off nothing.":
    "Aller à cette case, ou au départ (`start`). Cela ne déclenche rien."
  "Walk backwards: a negative number. It sets off nothing.":
    "Reculer : un nombre négatif. Cela ne déclenche rien."
  "Pay the bank: `1`, or `2 token` where there are several counters.":
    "Payer la banque : `1`, ou `2 token` s’il y a plusieurs sortes de jetons."
  "Take counters from the bank.":
    "Prendre des jetons à la banque."
  "Take all that is in the pot.":
    "Prendre toute la cagnotte."
  "Take this many jokers from the top of the pile.":
    "Prendre ce nombre de jokers sur le dessus de la pile."
  "Throw this many more times; true is 1.":
    "Relancer ce nombre de fois ; true vaut 1."
  "The rival goes this many steps; backwards if negative.":
    "L’adversaire fait ce nombre de pas ; en arrière s’il est négatif."
  "The player may bring their bets home.":
    "Le joueur peut reprendre ses mises."
  "The player may lay bets: true, or `{{free: 1, fee: 1}}`.":
    "Le joueur peut miser : true, ou `{{free: 1, fee: 1}}`."
  "Jump to a square, to the `start`, or to the `next` square with the same name.":
    "Sauter à une case, au départ (`start`), ou à la prochaine case du même nom (`next`)."
  "Walk this many squares; backwards if negative.":
    "Avancer de ce nombre de cases ; reculer s’il est négatif."
  "Walk the throw's total again. `onward` is the way that the piece last walked.":
    "Rejouer le total du lancer. `onward` est le sens du dernier déplacement du pion."
  "Change places with the piece that is furthest ahead.":
    "Échanger sa place avec le pion de tête."
  "Draw a card from the deck with this name, and do what it says.":
    "Piocher une carte du paquet de ce nom, et faire ce qu’elle dit."
  "`never`: the square that this sends the piece to does not act.":
    "`never` : la case où le pion est envoyé n’agit pas."
  "An offer: the player takes all of these effects, or none.":
    "Une offre : le joueur prend tous ces effets, ou aucun."
  "Effects that act only while no other piece is here.":
    "Des effets qui n’agissent que si aucun autre pion n’est ici."
  "Draw a question card: true, or what each answer does.":
    "Piocher une carte question : true, ou l’effet de chaque réponse."
  "How many bets of this visit cost no fee.":
    "Le nombre de mises sans frais lors de ce passage."
  "What each further bet costs, on top of its stake.":
    "Ce que coûte chaque mise en plus, outre son montant."
  "The effects of a right answer.":
    "Les effets d’une bonne réponse."
  "The effects of a wrong answer.":
    "Les effets d’une mauvaise réponse."
  "The pile that the question is from.":
    "La pile d’où vient la question."
  "What happens in place of the move when this throw comes so many times running: `{{3: {{go_to: start}}}}`.":
    "Ce qui remplace le déplacement quand ce lancer sort tant de fois de suite : `{{3: {{go_to: start}}}}`."
  "What one bet puts on a square. Default: 1.":
    "Ce qu’une mise pose sur une case. Par défaut : 1."
  "What an opponent who lands there pays the owner. Default: 1.":
    "Ce qu’un adversaire qui s’y arrête paie au propriétaire. Par défaut : 1."
  "Its name, on the board and in the rules.":
    "Son nom, sur le plateau et dans la règle."
  "An icon's name, an emoji, or a picture file.":
    "Le nom d’une icône, un émoji, ou un fichier image."
  "A colour: `red`, or `\"#c00000\"`.":
    "Une couleur : `red`, ou `\"#c00000\"`."
  "Words to print in the square. They do not change play.":
    "Des mots à imprimer dans la case. Ils ne changent pas le jeu."
  "Flavour for the rule sheet.":
    "Un peu d’ambiance pour la règle du jeu."
  "Hold the piece here: true, or the ways out.":
    "Retenir le pion ici : true, ou les façons d’en sortir."
  "By square: effects that replace this square's own when that square sent the piece here.":
    "Par case : les effets qui remplacent ceux de celle-ci quand cette case-là y a envoyé le pion."
  "What happens to a piece that walks forwards over this square without stopping.":
    "Ce qui arrive à un pion qui franchit cette case en avançant, sans s’y arrêter."
  "Every piece must stop here, whatever is left of its throw.":
    "Chaque pion doit s’arrêter ici, quoi qu’il reste de son lancer."
  "The picture file.":
    "Le fichier image."
  "The spot that matters, from the left and from the top (`30% 40%`) or in words (`top left`).":
    "L’endroit qui compte, depuis la gauche et depuis le haut (`30% 40%`) ou en mots (`top left`)."
  "How much to enlarge the picture round its focus. Default: 1.":
    "L’agrandissement de l’image autour de cet endroit. Par défaut : 1."
  "Whether it is cut to fill its place. Default: a photo is, a drawing is not.":
    "Si elle est recadrée pour remplir sa place. Par défaut : une photo oui, un dessin non."
  "Whether a piece that arrives frees the one that is held. Default: true.":
    "Si un pion qui arrive libère celui qui est retenu. Par défaut : true."
  "Whether the rescuer is held in turn. Default: held.":
    "Si le sauveteur est retenu à son tour. Par défaut : held."
  "Whether the freed piece goes to where the rescuer came from.":
    "Si le pion libéré va là d’où venait le sauveteur."
  "What the freed player pays for a rescue.":
    "Ce que le joueur libéré paie pour son sauvetage."
  "The piece is free after this many turns.":
    "Le pion est libre après ce nombre de tours."
  "A throw, or a list, that frees the piece.":
    "Un lancer, ou une liste, qui libère le pion."
  "The fork: the square where it turns off.":
    "L’embranchement : la case d’où il part."
  "The square that it leads to.":
    "La case où il mène."
  "How many squares of its own it has.":
    "Le nombre de cases qui lui sont propres."
  "`by_choice` (the default): whoever walks on from the fork chooses. `by_landing`: a walk that begins on the fork must take it, and no other can.":
    "`by_choice` (par défaut) : celui qui repart de l’embranchement choisit. `by_landing` : un déplacement qui commence sur l’embranchement doit le prendre, et aucun autre ne le peut."
  "What its squares show and do. Here a number counts along the path, from 1.":
    "Ce que ses cases montrent et font. Ici, les numéros se comptent le long du chemin, à partir de 1."
  "The squares that all players use, in each player's own numbers.":
    "Les cases communes à tous, dans la numérotation de chaque joueur."
  "They lie on a ring of this many, which each corner joins.":
    "Elles sont sur un anneau de ce nombre de cases, que chaque coin rejoint."
  "How many corners the ring has. Default: as few as will do.":
    "Le nombre de coins de l’anneau. Par défaut : le moins possible."
  "SVG path data, or an .svg file.":
    "Des données de tracé SVG, ou un fichier .svg."
  "Points to pass through, in per cent of the background picture or of the board.":
    "Les points par où passer, en pourcentage de l’image de fond ou du plateau."
  "Whose pawn it is. The name is printed on it, and on the rule sheet.":
    "À qui est le pion. Le nom est imprimé dessus et dans la règle du jeu."
  "All lose when it has gone so many steps.":
    "Tous perdent quand il a fait ce nombre de pas."
  "A throw, or a list, that moves it in place of the player.":
    "Un lancer, ou une liste, qui le fait avancer à la place du joueur."
  "How many each player begins with. Default: 0.":
    "Combien chacun en a au début. Par défaut : 0."
  "What several are called, if adding an ending will not do.":
    "Le nom au pluriel, si une terminaison ne suffit pas."
  "How many to print. The bank never runs out.":
    "Combien en imprimer. La banque n’en manque jamais."
  "`when_empty` draws through the pile. Default: as at the top level.":
    "`when_empty` épuise d’abord la pioche. Par défaut : comme au premier niveau."
  "The cards.":
    "Les cartes."
  "Flavour. What the card does is worded from its effects.":
    "Pour l’ambiance. Ce que fait la carte est rédigé d’après ses effets."
  "How many of this card the deck has. Default: 1.":
    "Le nombre d’exemplaires de cette carte dans le paquet. Par défaut : 1."
  "The kinds of sum.":
    "Les types de calcul."
  "No number in a sum, or in its answer, is greater.":
    "Aucun nombre d’un calcul, ni son résultat, n’est plus grand."
  "The numbers to work with.":
    "Les nombres à utiliser."
  "The times tables, for `times` and `divide`.":
    "Les tables de multiplication, pour `times` et `divide`."
  "For `fractions`.":
    "Pour `fractions`."
  "Ask for a missing number: 7 × ? = 56.":
    "Demander un nombre manquant : 7 × ? = 56."
  "Let `minus` go below zero.":
    "`minus` peut descendre sous zéro."
  "Let `divide` leave a remainder.":
    "`divide` peut laisser un reste."
  "Clocks to read.":
    "Des horloges à lire."
  "How many sums and clocks. Default: 30.":
    "Le nombre de calculs et d’horloges. Par défaut : 30."
  "Another number gives other sums and clocks.":
    "Un autre nombre donne d’autres calculs et d’autres horloges."
  "A file or a list of words, which get their pictures.":
    "Un fichier ou une liste de mots, qui reçoivent leurs images."
  "With `picture`, the word is the answer. Default: both.":
    "Avec `picture`, le mot est la réponse. Par défaut : both."
  "The language of the words, if boardgen cannot tell.":
    "La langue des mots, si boardgen ne la reconnaît pas."
  "The question. It may be left out if there is a picture.":
    "La question. On peut l’omettre s’il y a une image."
  "Its answer, or the right choice's text, letter or number.":
    "Sa réponse, ou le texte, la lettre ou le numéro de la bonne proposition."
  "An icon or picture to go with it.":
    "Une icône ou une image pour l’accompagner."
  "The answers to choose from.":
    "Les réponses parmi lesquelles choisir."
  "What it is about.":
    "De quoi elle parle."
  "How hard it is.":
    "Sa difficulté."
  "The ruling, as the rule sheet gives it.":
    "Le point de règle, tel que la règle du jeu le donne."
  "The keys that it rests on, such as `chain` or `squares.31`. A variant that changes one drops the ruling.":
    "Les clés dont il dépend, comme `chain` ou `squares.31`. Une variante qui en change une le supprime."
  "Who plays this track, in the plural: `adults`.":
    "Qui joue sur cette piste, au pluriel : `adults`."
  "The same for one player: `adult`.":
    "La même chose pour un seul joueur : `adult`."
  "The squares that are one place, by track: `{{blue: 4, brown: 10}}`. A list gives several such places.":
    "Les cases qui ne font qu’un seul lieu, par piste : `{{blue: 4, brown: 10}}`. Une liste en donne plusieurs."
  "Nothing happens when pieces meet here.":
    "Rien ne se passe quand des pions se rencontrent ici."
  "By track: what its pieces suffer when pieces of different tracks meet here.":
    "Par piste : ce que subissent ses pions quand des pions de pistes différentes se rencontrent ici."
  "The front of the box or envelope has no room for the subtitle, so it is left off there.":
    "Il n’y a pas la place pour le sous-titre sur le devant de la boîte ou de l’enveloppe, il n’y figure donc pas."
