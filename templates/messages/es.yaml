# boardgen's messages in Spanish, model-written, each under its English template. See docs/messages.md.
singular_after: [1]
thousands_mark: "."
decimal_mark: ","
percent_sign: "\u00a0%"
messages:
  # analysis/checker.py
  "Odds for {who} cannot be exact, and are sampled: {why}.":
    "Las probabilidades para {who} no pueden ser exactas y salen de partidas de prueba: {why}."
  "playing {count} mixes":
    "probando {count} combinaciones"
  "frees them all":
    "las libera a todas"
  "ends the game in a draw":
    "acaba la partida en empate"
  "With {who}, every piece is held at once in {games}. Only `stalemate: {stalemate}`, which {outcome}, saves those games, so the rule sheet states it.":
    "Con {who}, todas las fichas quedan atrapadas a la vez en {games}. Solo `stalemate: {stalemate}`, que {outcome}, salva esas partidas, y por eso figura en la hoja de reglas."
  "With {who}, a move comes to the same square twice in {games}. `chain: once` ends it there, so the rule sheet states that rule.":
    "Con {who}, un movimiento llega dos veces a la misma casilla en {games}. `chain: once` lo termina allí, y por eso figura en la hoja de reglas."
  # analysis/findings/choices.py
  "The path `{path}` is hardly ever worth taking: a thoughtful player chose it {taken} times in {times:,}.":
    "El camino `{path}` casi nunca merece la pena: un jugador atento lo eligió {taken} de {times:,} veces."
  "The path `{path}` is never worth taking: a thoughtful player chose it 0 times in {times:,}.":
    "El camino `{path}` nunca merece la pena: un jugador atento no lo eligió ni una de {times:,} veces."
  "Make it shorter or kinder, or put a danger on the other way.":
    "Hazlo más corto o más amable, o pon un peligro en el otro camino."
  # analysis/findings/compare.py
  "about {count:,} {count:minute|minutes} longer":
    "{count:alrededor de|unos} {count:,} {count:minuto|minutos} más"
  "about {count:,} {count:minute|minutes} shorter":
    "{count:alrededor de|unos} {count:,} {count:minuto|minutos} menos"
  "about as long":
    "más o menos la misma duración"
  "games that never end go from {was:.0%} to {now:.0%}":
    "las partidas sin fin pasan del {was:.0%} al {now:.0%}"
  "the chance that all win {change}":
    "la probabilidad de que ganen todos {change}"
  "the share of wins for {track} {change}":
    "la proporción de victorias para {track} {change}"
  "With {who}: {changes}.":
    "Con {who}: {changes}."
  "goes from {was:.0%} to {now:.0%}":
    "pasa del {was:.0%} al {now:.0%}"
  "is about the same":
    "sigue más o menos igual"
  "changes of the lead":
    "los cambios de líder"
  "wins from last at half-time":
    "las victorias de quien iba último a mitad de partida"
  "turns spent waiting":
    "los turnos de espera"
  "games with a long wait":
    "las partidas con una espera larga"
  "{what} go from {was:.1f} to {now:.1f}":
    "{what} pasan de {was:.1f} a {now:.1f}"
  "{what} go from {was:.0%} to {now:.0%}":
    "{what} pasan del {was:.0%} al {now:.0%}"
  "With {who}, {changes}.":
    "Con {who}, {changes}."
  "the first player's edge is about the same":
    "la ventaja del primer jugador sigue más o menos igual"
  "the first player's edge goes from {was:.1f} to {now:.1f} points":
    "la ventaja del primer jugador pasa de {was:.1f} a {now:.1f} puntos"
  "the first player's edge grows from {was:.1f} to {now:.1f} points":
    "la ventaja del primer jugador sube de {was:.1f} a {now:.1f} puntos"
  "the first player's edge shrinks from {was:.1f} to {now:.1f} points":
    "la ventaja del primer jugador baja de {was:.1f} a {now:.1f} puntos"
  # analysis/findings/errors.py
  "a throw of {throw} and a joker of {joker} from {origin}":
    "sacar un {throw} con un comodín de {joker} desde {origin}"
  "a throw of {throw} from {origin}":
    "sacar un {throw} desde {origin}"
  "square {square}":
    "la casilla {square}"
  "the start":
    "la salida"
  "a piece keeps coming back to {squares} and never comes to rest":
    "una ficha vuelve una y otra vez a {squares} y nunca se detiene"
  "a piece goes to and fro between {squares} and never comes to rest":
    "una ficha va y viene entre {squares} y nunca se detiene"
  "a piece goes round and round {squares} and never comes to rest":
    "una ficha da vueltas y vueltas por {squares} y nunca se detiene"
  "After {throw}, {going}.":
    "Tras {throw}, {going}."
  "With {who} it happens in {games}.":
    "Con {who}, ocurre en {games}."
  "change what that square does":
    "cambia lo que hace esa casilla"
  "change what one of these squares does":
    "cambia lo que hace una de esas casillas"
  "Write {line}, so that a piece stays on the first square that it reaches twice, or {change}.":
    "Escribe {line} para que una ficha se quede en la primera casilla a la que llegue dos veces, o {change}."
  "A move can go on for ever.":
    "Un movimiento puede no acabar nunca."
  "{lines} under `{key}`":
    "{lines} bajo `{key}`"
  " and ":
    " y "
  "With {who} the game can get stuck: every piece can be held on {squares}, with nobody left to come to the rescue.":
    "Con {who}, la partida puede atascarse: todas las fichas pueden quedar atrapadas en {squares}, sin nadie que las rescate."
  "Write `stalemate: release` to free everyone when that happens, or give a trap a way out, such as `trap: {{turns: 3}}`.":
    "Escribe `stalemate: release` para liberar a todos cuando ocurra, o dale una salida a una trampa, como `trap: {{turns: 3}}`."
  "With {who} the game can get stuck: with pieces on {squares}, the one on {square} earns another throw every time, and its turn never ends.":
    "Con {who}, la partida puede atascarse: con fichas en {squares}, la que está en {square} vuelve a tirar siempre y su turno no acaba nunca."
  "Let some throw end the turn there: take away a `roll_again`, or use dice with more faces.":
    "Haz que alguna tirada termine allí el turno: quita un `roll_again` o usa dados con más caras."
  "With {who} the game can get stuck: so many counters can be paid away that nobody can ever have enough for `win: {count} {counter}`.":
    "Con {who}, la partida puede atascarse: se pueden pagar tantas monedas que ya nadie reúna bastantes para `win: {count} {counter}`."
  "Add a square with `gain` that pieces can always reach, so that counters come back into play.":
    "Añade una casilla con `gain` a la que siempre se pueda llegar, para que las monedas vuelvan al juego."
  "Write {line}, so that passing the last square wins too, or let pieces throw one ordinary die there: `dice_from: {{{square}: 1d6}}`.":
    "Escribe {line} para que pasarse de la última casilla también gane, o haz que allí se tire un solo dado normal: `dice_from: {{{square}: 1d6}}`."
  "Give pieces a way on from there: change {suspects}.":
    "Dales a las fichas una forma de seguir: cambia {suspects}."
  "With {who} the game can get stuck: with pieces on {squares}, no throws can ever lead to a win.":
    "Con {who}, la partida puede atascarse: con fichas en {squares}, ninguna tirada lleva ya a la victoria."
  "It happens in {games}.":
    "Ocurre en {games}."
  "It happens in {games} with {who}.":
    "Con {who}, ocurre en {games}."
  "With {who} nobody can ever win: {why}.":
    "Con {who}, nadie puede ganar nunca: {why}."
  "no piece can get to the finish":
    "ninguna ficha puede llegar a la meta"
  "no player can gain enough for `win: {count} {counter}`":
    "ningún jugador puede reunir bastante para `win: {count} {counter}`"
  "Add squares with `gain` that pieces can reach, or change the number in `win`.":
    "Añade casillas con `gain` a las que se pueda llegar, o cambia el número de `win`."
  "nobody can reach a question of every topic":
    "nadie puede llegar a una pregunta de cada tema"
  "Give each topic a square that the dice can reach.":
    "Dale a cada tema una casilla a la que se llegue con los dados."
  "no piece can finish {count:,} {count:lap|laps}":
    "ninguna ficha puede completar {count:,} {count:vuelta|vueltas}"
  "Something always holds the pieces back: change {suspects}.":
    "Siempre hay algo que frena las fichas: cambia {suspects}."
  "Change {count:that square|one of those squares}, or use other dice.":
    "Cambia {count:esa casilla|una de esas casillas} o usa otros dados."
  "{why}, since none gets past {squares}":
    "{why}, porque ninguna pasa de {squares}"
  "{why}, since the dice never give the exact number":
    "{why}, porque los dados nunca dan el número exacto"
  "{why}, since none gets beyond {square}":
    "{why}, porque ninguna va más allá de {square}"
  "Use dice that can move a piece on from there.":
    "Usa dados con los que una ficha pueda seguir desde allí."
  "the dice":
    "los dados"
  "Write {line}, so that passing the last square wins too.":
    "Escribe {line} para que pasarse de la última casilla también gane."
  # analysis/findings/text_only.py
  "write `{line}`":
    "escribe `{line}`"
  "give the square `{keys}`, in place of what moves or holds a piece there now":
    "dale `{keys}` a la casilla, en lugar de lo que ahora mueve o retiene allí una ficha"
  "give the square `{keys}`":
    "dale `{keys}` a la casilla"
  "To make it a rule, {mend}.":
    "Para convertirlo en regla, {mend}."
  "The game then needs `{key}` too.":
    "El juego necesitará también `{key}`."
  "write the card as `{{text: {text}, {keys}}}`":
    "escribe la carta así: `{{text: {text}, {keys}}}`"
  "give the card `{keys}`, in place of the move that it has now":
    "dale `{keys}` a la carta, en lugar del movimiento que tiene ahora"
  "give the card `{keys}`":
    "dale `{keys}` a la carta"
  "the card does something else":
    "la carta hace otra cosa"
  "it is only words":
    "solo son palabras"
  "The card \"{text}\" reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "La carta «{text}» suena a regla, pero {fault}: la hoja de reglas y las probabilidades no la tienen en cuenta."
  "The note \"{text}\" reads like a rule, but the game has no such rule: it is printed, and the odds do not follow it.":
    "La nota «{text}» suena a regla, pero el juego no tiene esa regla: se imprime, y las probabilidades no la tienen en cuenta."
  "give a square or a card `{keys}`":
    "dale `{keys}` a una casilla o a una carta"
  "the square does something else":
    "la casilla hace otra cosa"
  "The text \"{text}\" on {squares} reads like a rule, but {fault}: the rule sheet and the odds do not follow it.":
    "El texto «{text}» de {squares} suena a regla, pero {fault}: la hoja de reglas y las probabilidades no lo tienen en cuenta."
  # analysis/findings/warnings.py
  "run `boardgen tune {name} {flags} -o tuned.yaml`, which finds and measures changes":
    "ejecuta `boardgen tune {name} {flags} -o tuned.yaml`, que busca cambios y los mide"
  "take it out of the crossing":
    "sácala del cruce"
  "clear it: `{key}: plain`":
    "bórrala: `{key}: plain`"
  "No throw can ever set off {squares}, so that rule is never used.":
    "Ninguna tirada puede activar {squares}, así que esa regla no se usa nunca."
  "Move the rule to a square that the dice can reach, or {clear}.":
    "Lleva la regla a una casilla a la que se llegue con los dados, o {clear}."
  "The goal is {goal}, but everyone starts with {stock} already.":
    "El objetivo es {goal}, pero todos empiezan ya con {stock}."
  "Raise the number in `win` above {stock}, or give players fewer to start with in `counters`.":
    "Sube el número de `win` por encima de {stock}, o da menos al empezar en `counters`."
  "Raise the goal in `win`":
    "Sube el objetivo de `win`"
  "Make the track longer":
    "Alarga la pista"
  "change a square on that way":
    "cambia una casilla de ese recorrido"
  "give that throw a rule of its own under `from_start`":
    "dale a esa tirada su propia regla en `from_start`"
  "The first player can win in their very first turn, by throwing {rolls}. It happens in {games}.":
    "El primer jugador puede ganar en su primer turno, sacando {rolls}. Ocurre en {games}."
  "{mix} (better for {track})":
    "{mix} (mejor para {track})"
  "Some mixes are unfair, since a player on one track is over {ratio:g} times as likely to win as a player on another: {mixes}.":
    "Algunas combinaciones son injustas, porque en una pista se gana más de {ratio:g} veces lo que en otra: {mixes}."
  "The rule sheet names the fair mixes. To even out another, {tune}.":
    "La hoja de reglas indica las combinaciones justas. Para equilibrar otra, {tune}."
  "{who} on the {track} track alone":
    "{who} solo en la pista {track}"
  "With {who} it matters too much who starts. In a game of {players}, player {luckiest} wins {best:.0%} of games and player {unluckiest} only {worst:.0%}.":
    "Con {who}, importa demasiado quién empieza. Jugando {players}, el jugador {luckiest} gana el {best:.0%} de las partidas y el jugador {unluckiest} solo el {worst:.0%}."
  "Later players gain by landing on earlier ones.":
    "Los que juegan después salen ganando al caer sobre los anteriores."
  "To even it out, {tune}.":
    "Para equilibrarlo, {tune}."
  "With {who}, some games may never end: {games} had no winner after hours of play. I could not tell whether those are stuck, or just very long.":
    "Con {who}, puede que algunas partidas no acaben nunca: en {games} nadie había ganado tras horas de juego. No se ha podido saber si están atascadas o solo son muy largas."
  "Give the pieces a surer way forward: fewer squares that send them back, hold them or take counters away, or a gentler `meet`.":
    "Haz que las fichas avancen con más seguridad: menos casillas que las hagan retroceder, las retengan o quiten monedas, o un `meet` más suave."
  "With {who} the game is nearly always lost: with {players}, all win in {games}.":
    "Con {who}, casi siempre se pierde: con {players}, ganan todos en {games}."
  "Give the rival a longer track, or {tune}.":
    "Dale al rival una pista más larga, o {tune}."
  "Add one, such as `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`.":
    "Añade uno, como `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`."
  "Give the rival a shorter track, or more ways to move: `moves_on_throw`, or `rival_moves` on squares.":
    "Dale al rival una pista más corta o más formas de avanzar: `moves_on_throw`, o `rival_moves` en las casillas."
  "With {who} the game can never be lost, since there is no rival.":
    "Con {who}, no se puede perder nunca, porque no hay rival."
  "With {who} the game can never be lost.":
    "Con {who}, no se puede perder nunca."
  "With {who} the game is hardly ever lost.":
    "Con {who}, casi nunca se pierde."
  "not one of {games:,} sampled games had ended after {hours:,.0f} hours":
    "ninguna de las {games:,} partidas de prueba había acabado tras {hours:,.0f} horas"
  "on average at least {minutes:,.0f} minutes":
    "al menos {minutes:,.0f} minutos de media"
  "on average about {minutes:,.0f} minutes":
    "unos {minutes:,.0f} minutos de media"
  "{how_long} with {who}":
    "{how_long} con {who}"
  "With {who} a game takes over an hour: {how_long}.":
    "Con {who}, una partida dura más de una hora: {how_long}."
  "To shorten it, {tune}.":
    "Para acortarla, {tune}."
  # analysis/odds/best.py
  "its games go on too long":
    "las partidas duran demasiado"
  # analysis/odds/clock.py
  "{seconds} seconds a throw":
    "{seconds} {seconds:segundo|segundos} por tirada"
  "{seconds} a turn spent waiting":
    "{seconds} por turno de espera"
  "{seconds} a question ({right_answers:.0%} answered right)":
    "{seconds} por pregunta ({right_answers:.0%} de aciertos)"
  "{seconds} a card":
    "{seconds} por carta"
  "{seconds} a choice":
    "{seconds} por decisión"
  "Playing times assume {times}.":
    "Las duraciones suponen {times}."
  # analysis/odds/graph.py
  "there are more than {most_edges:,.0f} moves between positions":
    "hay más de {most_edges:,.0f} movimientos entre posiciones"
  # analysis/odds/tables.py
  "one piece alone has too many different moves":
    "una sola ficha ya tiene demasiados movimientos distintos"
  # analysis/phrasing.py
  "{least} to {most} players":
    "{least} a {most} jugadores"
  "{numbers} {count:player|players}":
    "{numbers} {count:jugador|jugadores}"
  "every game":
    "todas las partidas"
  "nearly every game":
    "casi todas las partidas"
  "{chance:.0%} of games":
    "el {chance:.0%} de las partidas"
  "very few games":
    "muy pocas partidas"
  "about 1 game in {games:,.0f}":
    "más o menos 1 de cada {games:,.0f} partidas"
  "{count} more":
    "{count} más"
  "{count:square|squares} {numbers}":
    "{count:la casilla|las casillas} {numbers}"
  "{squares} of the {track} track":
    "{squares} de la pista {track}"
  "{count} on {track}":
    "{count} en {track}"
  # analysis/seatings.py
  "Give the number of players or the seats, not both.":
    "Indica el número de jugadores o los puestos, no las dos cosas."
  "This game has one track, so seats cannot be named. Give the number of players instead.":
    "Este juego tiene una sola pista, así que no se pueden nombrar puestos. Indica el número de jugadores."
  "There is no track called {name}. The tracks are {names}.":
    "No hay ninguna pista llamada {name}. Las pistas son {names}."
  "This board has room for {most} players, not {players}.":
    "En este tablero caben {most} jugadores, no {players}."
  "A game has {who}, not {players}.":
    "Un juego admite {who}, no {players}."
  # analysis/settings.py
  "--games must be from 1 to {most:,}, not {games}.":
    "--games debe ir de 1 a {most:,}, no {games}."
  "--player must be {names}, not {player}.":
    "--player debe ser {names}, no {player}."
  "--right-answers must be a chance, such as 60% or 0.6.":
    "--right-answers debe ser una probabilidad, como 60% o 0.6."
  "--minutes must be from 1 to 600, not {minutes:g}.":
    "--minutes debe ir de 1 a 600, no {minutes:g}."
  # analysis/study.py
  "extra throws pile up too often":
    "las tiradas extra se acumulan demasiado"
  "{count:,.0f} million":
    "{count:,.0f} {count:millón|millones}"
  "only the players `best` and `random` have exact odds":
    "solo los jugadores `best` y `random` tienen probabilidades exactas"
  "With three players or more there is no one best way to play, since two can turn on a third. Add --players 2, or use --player sensible.":
    "Con tres jugadores o más no hay una única forma óptima de jugar, porque dos pueden aliarse contra un tercero. Añade --players 2 o usa --player sensible."
  "there are too many positions":
    "hay demasiadas posiciones"
  "there are about {many} moves between positions, and the limit is {limit}":
    "hay unos {many} de movimientos entre posiciones, y el límite es de {limit}"
  # drawing/characters.py
  "{some} and {count} more":
    "{some} y {count} más"
  "an empty box":
    "un recuadro vacío"
  "No font here has {named}, so {plain} is printed instead.":
    "Ningún tipo de letra de aquí tiene {named}, así que se imprime {plain} en su lugar."
  "Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.":
    "Añade una línea `font: FILE` con un tipo de letra TTF u OTF que lo tenga, o escribe otra cosa."
  "For Chinese, Japanese and Korean, run {command}, or add a line `font: FILE` that names a TTF or OTF font.":
    "Para chino, japonés y coreano, ejecuta {command} o añade una línea `font: FILE` con un tipo de letra TTF u OTF."
  "{command} in boardgen's own folder":
    "{command} en la carpeta de boardgen"
  # drawing/fonts.py
  "The font {name} cannot be read ({reason}).":
    "No se puede leer el tipo de letra {name} ({reason})."
  "The font {name} is damaged, or is no font.":
    "El tipo de letra {name} está dañado o no es un tipo de letra."
  "The font {name} is a web font (WOFF).":
    "El tipo de letra {name} es una fuente web (WOFF)."
  "Name a TTF or OTF file.":
    "Indica un archivo TTF u OTF."
  # drawing/pictures/photos.py
  "Open it in a picture program, and save it again as PNG.":
    "Ábrelo en un programa de imágenes y vuelve a guardarlo como PNG."
  "has more than {most} megapixels":
    "tiene más de {most} megapíxeles"
  "Save a smaller copy, and name that.":
    "Guarda una copia más pequeña e indica esa."
  "is damaged, or is no {kinds} picture":
    "está dañado o no es de tipo {kinds}"
  "is damaged or incomplete":
    "está dañado o incompleto"
  "Copy it again from where it came, or name another.":
    "Vuelve a copiarlo desde su origen o indica otro."
  "shows nothing":
    "no muestra nada"
  "Check that you saved the right layer, and that the drawing lies on its page.":
    "Comprueba que guardaste la capa correcta y que el dibujo está dentro de su página."
  # drawing/pictures/svg_painting.py
  "takes too long to draw":
    "tarda demasiado en dibujarse"
  "cannot be drawn":
    "no se puede dibujar"
  "Turn the text into paths, or export the picture as PNG.":
    "Convierte el texto en trazados o exporta la imagen como PNG."
  "holds a kind of text box that boardgen cannot draw":
    "contiene un tipo de cuadro de texto que boardgen no sabe dibujar"
  "uses newer CSS than boardgen can read: {css}…)":
    "usa un CSS más nuevo del que boardgen sabe leer: {css}…)"
  "holds the character {cluster}, which no font here has":
    "contiene el carácter {cluster}, que ningún tipo de letra de aquí tiene"
  # drawing/pictures/user_pictures.py
  "is missing":
    "no aparece"
  "Check its name and its folder.":
    "Revisa su nombre y su carpeta."
  "cannot be read ({reason})":
    "no se puede leer ({reason})"
  "Check that you can open it.":
    "Comprueba que puedes abrirlo."
  "The picture {name} {problem}.":
    "El archivo de imagen {name} {problem}."
  "is not a file":
    "no es un archivo normal"
  "Name an {kinds} file.":
    "Indica un archivo {kinds}."
  "is larger than {most} MB":
    "supera {most} MB"
  "is damaged":
    "está dañado"
  "is an SVG of more than {most} MB":
    "es un SVG de más de {most} MB"
  "Export it as PNG, and name that.":
    "Expórtalo como PNG e indica ese archivo."
  "Check that the drawing lies on its page.":
    "Comprueba que el dibujo está dentro de su página."
  # drawing/pictures/user_svg.py
  "has too many parts, or repeats them without end":
    "tiene demasiadas partes o las repite sin fin"
  "is no {kinds} picture":
    "no es de tipo {kinds}"
  "needs another file, which boardgen does not open":
    "necesita otro archivo, que boardgen no abre"
  "needs a style sheet in another file, which boardgen does not open":
    "necesita una hoja de estilos de otro archivo, que boardgen no abre"
  "is damaged near its line {line}":
    "está dañado cerca de su línea {line}"
  "Embed that file in the drawing, or export the picture as PNG.":
    "Incrusta ese archivo en el dibujo o exporta la imagen como PNG."
  "needs another file ({link}), which boardgen does not open":
    "necesita otro archivo ({link}), que boardgen no abre"
  "holds a picture that is damaged":
    "contiene una imagen dañada"
  "holds another drawing inside it, which boardgen cannot show":
    "contiene otro dibujo, que boardgen no sabe mostrar"
  "holds a picture that {problem}":
    "contiene un archivo de imagen que {problem}"
  "does not say how large it is (it has no viewBox)":
    "no indica su tamaño (no tiene viewBox)"
  # drawing/svg/svg_lines.py
  "Draw the track as one line or outline in your drawing program, and save it as plain SVG.":
    "Dibuja la pista como una sola línea o contorno en tu programa de dibujo y guárdala como SVG plano."
  "has no line for the track to follow":
    "no tiene ninguna línea que la pista pueda seguir"
  "Turn any text into a path.":
    "Convierte el texto que haya en un trazado."
  "is no SVG file":
    "no es un archivo SVG"
  "The drawing {name} {problem}.":
    "El dibujo {name} {problem}."
  "Save a copy with only the track's line.":
    "Guarda una copia solo con la línea de la pista."
  "is damaged: {error}":
    "está dañado: {error}"
  "has more than {most:,} points":
    "tiene más de {most:,} puntos"
  "Simplify it: a track cannot follow fine detail.":
    "Simplifícalo: una pista no puede seguir detalles finos."
  # drawing/svg/svg_paths.py
  "a number is too large":
    "un número es demasiado grande"
  "a path must begin with a move":
    "un trazado debe empezar con un punto de partida"
  "a path has the wrong count of numbers":
    "un trazado no tiene la cantidad correcta de números"
  # drawing/text/lettering.py
  "There is no room for all of “{text}”.":
    "No hay sitio para todo «{text}»."
  "Shorten it, or print on larger paper.":
    "Acórtalo o imprime en papel más grande."
  # drawing/text/maths/compositor.py
  "The formula {typed} is printed as typed, because {fault}.":
    "La fórmula {typed} se imprime tal como está escrita, porque {fault}."
  "Write formulas like these: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`.":
    "Escribe las fórmulas así: `3/4`, `x^2`, `2^(n+1)`, `sqrt(16)`, `$\\frac{{3}}{{4}}$`."
  "The formula {text} is printed very small, since it must stay on one line.":
    "La fórmula {text} se imprime muy pequeña, porque debe caber en una línea."
  "Shorten it, or print it on a card or on larger paper.":
    "Acórtala, o imprímela en una carta o en papel más grande."
  # drawing/text/maths/formula_finder.py
  "double quotes have swallowed a backslash: LaTeX needs single quotes":
    "las comillas dobles se han tragado una barra invertida: LaTeX necesita comillas simples"
  # drawing/text/maths/latex.py
  "it has more than fractions, powers, roots, indices, brackets and signs":
    "tiene algo más que fracciones, potencias, raíces, subíndices, paréntesis y signos"
  "its braces {{ }} are not in pairs":
    "sus llaves {{ }} no van por parejas"
  "it is too long":
    "es demasiado larga"
  "a part of it is missing":
    "le falta una parte"
  "there is nothing in it":
    "está vacía"
  "boardgen does not know `{text}`":
    "boardgen no conoce `{text}`"
  # drawing/text/maths/shorthand.py
  "no whole power follows the ^":
    "tras el ^ no hay un exponente completo"
  "its brackets do not hold a whole formula":
    "sus paréntesis no contienen una fórmula completa"
  # drawing/text/type_case.py
  "The font {name} is damaged, or cannot be read.":
    "El tipo de letra {name} está dañado o no se puede leer."
  "Name another font.":
    "Indica otro tipo de letra."
  "The font {name} may not be put into a PDF, so its letters are drawn as shapes.":
    "El tipo de letra {name} no se puede incrustar en un PDF, así que sus letras se dibujan como formas."
  "They print as usual. Check that its licence allows your use, or name another font.":
    "Se imprimen con normalidad. Comprueba que su licencia permite tu uso, o indica otro tipo de letra."
  # file_names.py
  "Windows does not allow the name `{name}`":
    "Windows no permite el nombre `{name}`"
  # layout/branching/making_room.py
  "The side paths cannot be drawn on this board without running into each other.":
    "Los caminos alternativos no se pueden dibujar en este tablero sin que choquen."
  "Let fewer paths leave or join the same square, shorten the longest, or try `layout: ring`, which leaves them the most room.":
    "Haz que menos caminos salgan o lleguen a la misma casilla, acorta el más largo o prueba con `layout: ring`, que les deja más sitio."
  # layout/figures/following.py
  "The track cannot follow this line without running into itself.":
    "La pista no puede seguir esta línea sin chocar consigo misma."
  "Draw it with wider bends, with more room between its parts, and with no crossing at a narrow angle.":
    "Dibújala con curvas más amplias, más espacio entre sus partes y sin cruces en ángulo cerrado."
  "Move the points apart, so that the line neither runs along itself nor crosses itself at a narrow angle.":
    "Separa los puntos para que la línea no corra pegada a sí misma ni se cruce en ángulo cerrado."
  "This shape has no room for {count} squares.":
    "En esta forma no caben {count} casillas."
  "Use far fewer squares, or a simpler shape.":
    "Usa muchas menos casillas o una forma más sencilla."
  "This line has no room for {count} squares.":
    "En esta línea no caben {count} casillas."
  "Use far fewer squares, or make the line longer.":
    "Usa muchas menos casillas o alarga la línea."
  "On this paper it has room for about {held}. Use fewer squares, or more points on a longer way round.":
    "En este papel caben unas {held}. Usa menos casillas, o más puntos en un recorrido más largo."
  # layout/figures/stencil.py
  "The path is damaged: {error}.":
    "El trazado está dañado: {error}."
  "Draw it again, or copy it afresh.":
    "Vuelve a dibujarlo o a copiarlo."
  "The path never leaves its first point.":
    "El trazado nunca sale de su primer punto."
  "Give it a line, as in `M 0 0 L 100 50`.":
    "Dale una línea, como en `M 0 0 L 100 50`."
  "The path has {count} separate lines, and a track can follow at most {most}.":
    "El trazado tiene {count} líneas separadas, y una pista puede seguir {most} como máximo."
  "Join them into one line or outline.":
    "Únelas en una sola línea o contorno."
  # messages.py
  "{others} and {last}":
    "{others} y {last}"
  "{others} or {last}":
    "{others} o {last}"
  # preview/allowed_files.py
  "Copy it into that folder, or write this line in another editor and save it there.":
    "Copia el archivo a esa carpeta, o escribe esta línea en otro editor y guarda desde allí."
  "{typed} cannot be a file's name.":
    "{typed} no puede ser un nombre de archivo."
  "Give the file's path.":
    "Indica la ruta del archivo."
  "This page only reads files in the game's folder, and not {typed}.":
    "Esta página solo lee archivos de la carpeta del juego, no {typed}."
  "{typed} is this file itself.":
    "{typed} es este mismo archivo."
  "Name another file, or remove this line.":
    "Indica otro archivo o quita esta línea."
  "This page only reads games, pictures, fonts and questions, and not {typed}.":
    "Esta página solo lee juegos, imágenes, tipos de letra y preguntas, no {typed}."
  "Give the file its proper ending, such as .yaml, .png or .csv. Any list of questions can be a .csv.":
    "Ponle al archivo su extensión correcta, como .yaml, .png o .csv. Cualquier lista de preguntas puede ser un .csv."
  # preview/asked.py
  "The request lacks a proper `{name}`.":
    "A la petición le falta un `{name}` válido."
  # preview/checking.py
  "The game could not be checked. The terminal that runs boardgen may say why.":
    "No se ha podido comprobar el juego. Quizá el terminal donde se ejecuta boardgen diga por qué."
  # preview/desk.py
  "The folder has no game of that name.":
    "En la carpeta no hay ningún juego con ese nombre."
  # preview/editing/edit_actions.py
  "That is not a change that the page makes.":
    "La página no hace ese tipo de cambio."
  # preview/folder/between_runs.py
  "That is too much to remember.":
    "Es demasiado para recordarlo."
  # preview/folder/question_tables.py
  "The list is empty.":
    "La lista está vacía."
  "Say which column holds the questions.":
    "Indica qué columna contiene las preguntas."
  # preview/folder/uploads.py
  "The page takes pictures, lists of questions and fonts.":
    "La página admite imágenes, listas de preguntas y tipos de letra."
  "That kind of file cannot be used here. Use {endings}.":
    "Ese tipo de archivo no se puede usar aquí. Usa {endings}."
  "That file is over {size} MB, the most that the page takes.":
    "Ese archivo supera {size} MB, lo máximo que admite la página."
  "The page takes {files} files and {size:,} MB at most. Start it again to add more.":
    "La página admite {files} archivos y {size:,} MB como máximo. Reiníciala para añadir más."
  # preview/playing/actions/print_dialogue.py
  "That is not one of the page's choices.":
    "Esa no es una de las opciones de la página."
  # preview/playing/actions/tune_dialogue.py
  "The odds could not be worked out. The terminal that runs boardgen may say why.":
    "No se han podido calcular las probabilidades. Quizá el terminal donde se ejecuta boardgen diga por qué."
  # preview/serving/page_actions.py
  "The folder has no list of that name.":
    "En la carpeta no hay ninguna lista con ese nombre."
  # preview/starter.py
  "My Game":
    "Mi juego"
  # preview/views.py
  "Player {seat}":
    "Jugador {seat}"
  "Draw":
    "Empate"
  "No end":
    "Sin final"
  # preview/writing.py
  "it is marked read-only":
    "es de solo lectura"
  "{file} cannot be written: {reason}. Nothing was changed.":
    "No se puede escribir {file}: {reason}. No se ha cambiado nada."
  "If it is open in another program, close it there and try again.":
    "Si está abierto en otro programa, ciérralo allí y vuelve a intentarlo."
  "Use another name.":
    "Usa otro nombre."
  "Check that the folder is yours to write in, and that the disk has room.":
    "Comprueba que puedes escribir en la carpeta y que queda espacio en el disco."
  # printing/classroom/collate.py
  "A class set for {groups} groups, each with {pages:,} pages, is over {most:,} pages. Use fewer --pupils, --sheets or questions, or build without --pupils and print copies of kit.pdf.":
    "Un lote para {groups} grupos, cada uno con {pages:,} páginas, supera las {most:,} páginas. Usa menos alumnos (--pupils), hojas (--sheets) o preguntas, o imprime copias de kit.pdf sin --pupils."
  # printing/classroom/levels.py
  "--levels needs questions with a `level`, and this game has none. Add a column of that name.":
    "Los niveles (--levels) necesitan preguntas con `level`, y este juego no tiene. Añade una columna con ese nombre."
  "--levels names {unknown}, which no question has. Use {levels}, or the word {mixed}.":
    "Ninguna pregunta tiene el nivel {unknown} (--levels). Usa {levels} o la palabra {mixed}."
  "The questions have over {count} levels, too many for sets, so every group gets them all.":
    "Las preguntas tienen más de {count} niveles, demasiados para hacer series, así que cada grupo las recibe todas."
  "Use fewer levels, or add --levels {mixed}.":
    "Usa menos niveles o mézclalos (--levels {mixed})."
  "There are more levels than groups, so these are left over: {left_out}.":
    "Hay más niveles que grupos, así que sobran estos: {left_out}."
  "Give one level for each group with --levels, or add --levels {mixed}.":
    "Indica un nivel por grupo (--levels) o mézclalos (--levels {mixed})."
  "The level “{level}” has no question on “{topic}”, so its set gets those of the other levels.":
    "El nivel «{level}» no tiene preguntas sobre «{topic}», así que su serie recibe las de los otros niveles."
  "Add some at that level.":
    "Añade algunas de ese nivel."
  "The set for the level “{level}” has only {count} of the {total} questions.":
    "La serie del nivel «{level}» solo tiene {count} de las {total} preguntas."
  "Check how that level is spelt. With --levels {mixed}, every group gets all questions.":
    "Revisa cómo está escrito ese nivel. Mezclados (--levels {mixed}), cada grupo recibe todas las preguntas."
  # printing/classroom/printed_choices.py
  "The choices do not fit in the squares, so the board has the questions without them.":
    "Las opciones no caben en las casillas, así que el tablero lleva las preguntas sin ellas."
  "Give some squares `ask: true`, or write `extends: quiz-trail`, to print them on cards.":
    "Dales `ask: true` a algunas casillas, o escribe `extends: quiz-trail`, para imprimirlas en cartas."
  # printing/classroom/sharing_out.py
  "exactly {most} {most:player|players}":
    "exactamente {most} {most:jugador|jugadores}"
  "--group-size {wanted} does not suit this game, which is for {allowed}. Choose another size, or change `players` in the game file.":
    "Los grupos de {wanted} (--group-size) no sirven para este juego, que es para {allowed}. Elige otro tamaño o cambia `players` en el archivo del juego."
  "--pupils {pupils} cannot be shared out into groups, because this game is for {allowed}. It works with --pupils {counts}: let two pupils share a pawn, join in yourself, or change `players` in the game file.":
    "No se pueden repartir {pupils} alumnos (--pupils) en grupos, porque este juego es para {allowed}. Funciona con {counts}: haz que dos compartan ficha, juega tú también o cambia `players` en el archivo del juego."
  # printing/classroom/versions.py
  "--versions shuffles a game's `questions`, and this game has none to shuffle.":
    "Las versiones (--versions) barajan las `questions` de un juego, y este no tiene ninguna que barajar."
  "--versions {count} of {questions:,} questions is over {limit:,} questions in all. Use --versions {most}, or fewer questions.":
    "{count} versiones (--versions) de {questions:,} preguntas suman más de {limit:,} preguntas. Usa {most} versiones o menos preguntas."
  # printing/kit.py
  "--group-keys gives each group the answers, and this game has none.":
    "Cada grupo debe recibir las respuestas (--group-keys), pero este juego no tiene."
  "The rules do not fit on one page, even in small type, so they take {count}.":
    "Las reglas no caben en una página ni con letra pequeña, así que ocupan {count}."
  "Print them on both sides, or use larger paper (--paper).":
    "Imprímelas a doble cara o usa papel más grande (--paper)."
  # printing/options.py
  "{flag} is for a class set. Say how many pupils there are too: --pupils 28.":
    "{flag} es para un lote de clase. Indica también cuántos alumnos hay: --pupils 28."
  "{flag} does not go with --blank, whose kit has no questions and no rules.":
    "{flag} no va con un juego en blanco (--blank), que no tiene preguntas ni reglas."
  "--minutes must be from 1 to 600, not {given}.":
    "Los minutos (--minutes) deben ir de 1 a 600, no {given}."
  "--bleed is for a print shop, which can print the board in one piece. In place of --sheets, give its size: --paper 400x600mm.":
    "El sangrado (--bleed) es para una imprenta, que puede imprimir el tablero de una pieza. En vez de varias hojas (--sheets), indica su tamaño: --paper 400x600mm."
  "--bleed keeps the board in one piece, and in --large-print that needs --paper a2 or more.":
    "Con sangrado (--bleed) el tablero va de una pieza, y con letra grande (--large-print) hace falta al menos A2 (--paper a2)."
  "--format png is for paper up to A1 (594x841mm). For larger paper, use pdf or svg.":
    "PNG (--format png) es para papel hasta A1 (594x841mm). Para papel más grande, usa pdf o svg."
  "--levels needs the level of each group, such as 1,1,2,3, or the word mixed.":
    "En los niveles (--levels), indica el de cada grupo, como 1,1,2,3, o la palabra mixed."
  "{flag} {value} is not known. Use {names}.":
    "{flag} {value} no se conoce. Usa {names}."
  "--language {value} is not one that boardgen has. It has {names}.":
    "boardgen no tiene el idioma {value} (--language). Tiene {names}."
  "{flag} must be a whole number from 1 to {most:,}, not {value}.":
    "{flag} debe ser un número entero de 1 a {most:,}, no {value}."
  # printing/paper.py
  "--paper {name} is not known. Use {names}, or a size such as 300x400mm.":
    "El papel {name} (--paper) no se conoce. Usa {names} o un tamaño como 300x400mm."
  "--paper {name} is {short:g} × {long:g} mm. Paper can be from {width}x{height}mm to {most}x{most}mm; cm and in are understood too.":
    "El papel {name} (--paper) mide {short:g} × {long:g} mm. Puede ir de {width}x{height}mm a {most}x{most}mm; también se entienden cm e in."
  # printing/review.py
  "The background picture is left out: this ink prints no backgrounds.":
    "Se omite la imagen de fondo: con esta tinta no se imprimen fondos."
  "The track still follows its points on that picture.":
    "El recorrido sigue igualmente sus puntos sobre esa imagen."
  "To have it, print in colour (--ink color).":
    "Para tenerla, imprime en color (--ink color)."
  "The same goes for {count} more on this line.":
    "Lo mismo ocurre con {count} más en esta línea."
  "Use larger paper (--paper).":
    "Usa papel más grande (--paper)."
  "This board needs {count} sheets: add --sheets {count}, or use larger paper (--paper).":
    "Este tablero necesita {count} hojas: imprímelo en esas (--sheets {count}) o usa papel más grande (--paper)."
  "The squares are only {square_mm:.1f} mm wide, too small for a pawn to stand on.":
    "Las casillas solo miden {square_mm:.1f} mm de ancho, muy poco para una ficha."
  # printing/shape_advice.py
  "One sheet of {name} holds it: --paper {paper}.":
    "Cabe en una hoja {name}: --paper {paper}."
  "As it is, this shape has room for {length} squares.":
    "Tal como está, en esta forma caben {length} casillas."
  "As it is, this line has room for {length} squares.":
    "Tal como está, en esta línea caben {length} casillas."
  "More points, on a longer way round, give it more room.":
    "Más puntos, en un recorrido más largo, le dan más sitio."
  # reading/assembly/asking.py
  "Give each topic its squares, as in `4, 12: {{ask: {{topic: Animals}}}}`.":
    "Dale sus casillas a cada tema, como en `4, 12: {{ask: {{topic: Animals}}}}`."
  "`win: all topics` needs squares for two topics or more.":
    "`win: all topics` necesita casillas para dos temas o más."
  "At most {most} topics can be collected.":
    "Se pueden reunir {most} temas como máximo."
  "Join some of them into one.":
    "Junta algunos en uno solo."
  "No square asks the questions on {topic}.":
    "Ninguna casilla hace las preguntas sobre {topic}."
  "No square asks the questions that have no topic.":
    "Ninguna casilla hace las preguntas que no tienen tema."
  "Give them a square, or add one with `ask: true`.":
    "Dales una casilla o añade una con `ask: true`."
  "`ask` draws a question card, but the game has no questions, so no cards are printed.":
    "`ask` roba una carta de pregunta, pero el juego no tiene preguntas, así que no se imprimen cartas."
  "Add `questions: my-questions.csv`, or bring your own.":
    "Añade `questions: my-questions.csv` o usa tus propias cartas."
  # reading/assembly/clashes.py
  "`{key}` changes nothing, since {lack}.":
    "`{key}` no cambia nada, porque {lack}."
  # reading/assembly/colors_and_words.py
  "Give a square that name, as in `12: {{name: {word}}}`, or use a number or a colour such as `red`.":
    "Ponle ese nombre a una casilla, como en `12: {{name: {word}}}`, o usa un número o un color como `red`."
  "The face {face} is neither a colour nor the name of a square.":
    "La cara {face} no es un color ni el nombre de una casilla."
  "Did you mean `{meant}`?":
    "¿Querías decir `{meant}`?"
  "Add it to `paint`, as in `paint: [{color}, ...]`, or give some squares `color: {color}`.":
    "Añádelo a `paint`, como en `paint: [{color}, ...]`, o dales `color: {color}` a algunas casillas."
  "No square of the ring is {color}, so the face {face} leads nowhere.":
    "Ninguna casilla del anillo tiene el color {color}, así que la cara {face} no lleva a ningún sitio."
  "No square is {color}, so the face {face} leads nowhere.":
    "Ninguna casilla tiene el color {color}, así que la cara {face} no lleva a ningún sitio."
  # reading/assembly/crossing_entries.py
  "The crossing {name} does not say where it is.":
    "El cruce {name} no dice dónde está."
  "Add `at: {example}`.":
    "Añade `at: {example}`."
  "There is no track called {name}.":
    "No hay ninguna pista llamada {name}."
  "The track {name} does not pass through this crossing.":
    "La pista {name} no pasa por este cruce."
  "Add its square to `at`, or remove this.":
    "Añade su casilla a `at` o quita esto."
  "A crossing needs a square on each of two tracks or more.":
    "Un cruce necesita una casilla en cada una de dos pistas o más."
  "Write it like `{example}`.":
    "Escríbelo así: `{example}`."
  "A crossing cannot lie in front of square 1.":
    "Un cruce no puede estar antes de la casilla 1."
  "Use a square from 1 on.":
    "Usa una casilla a partir de la 1."
  "line {line}":
    "línea {line}"
  "Square {number} of {board} is in two crossings: here and on {there}.":
    "La casilla {number} en {board} está en dos cruces: aquí y en otro sitio ({there})."
  "Move one of them to another square.":
    "Lleva uno de los dos a otra casilla."
  "`plain` does not clear square {number} of {board}: its rule is in the crossing {name}, under `crossings`.":
    "`plain` no vacía la casilla {number} en {board}: su regla está en el cruce {name}, bajo `crossings`."
  "To take the square out of the crossing, give {name} an `at` without it. To clear what all its squares do on this track, write {line} there.":
    "Para sacar la casilla del cruce, dale a {name} un `at` sin ella. Para borrar lo que hacen todas sus casillas en esta pista, escribe allí {line}."
  # reading/assembly/layout_clashes.py
  "Tracks with `crossings` are woven round each other, so they cannot follow a shape.":
    "Las pistas con `crossings` van entrelazadas, así que no pueden seguir una forma."
  "Remove `layout`, or do without the crossings.":
    "Quita `layout` o prescinde de los cruces."
  "`points` lead one track over the whole board, and this game has several.":
    "`points` lleva una sola pista por todo el tablero, y este juego tiene varias."
  "Give each track a shape or a `path`, which is fitted to its part of it.":
    "Dale a cada pista una forma o un `path`, que se ajusta a su parte del tablero."
  "A ring needs at least three points to go round.":
    "Un anillo necesita al menos tres puntos."
  "Add another point.":
    "Añade otro punto."
  "a board with `shared` squares has its own place for the title":
    "un tablero con `shared` tiene su propio sitio para el título"
  "Remove it.":
    "Quítalo."
  "a board with `{key}` is no grid":
    "un tablero con `{key}` no es una cuadrícula"
  "only a grid has columns":
    "solo una cuadrícula tiene columnas"
  "Write `layout: grid`, or remove it.":
    "Escribe `layout: grid` o quítalo."
  # reading/assembly/one_track.py
  "The track ends on the square where it starts.":
    "La pista acaba en la casilla donde empieza."
  "Make `length` greater.":
    "Aumenta `length`."
  "List the squares by number: `safe: [8, 16]`.":
    "Indica las casillas por su número: `safe: [8, 16]`."
  "{text} is neither a square's number nor a crossing.":
    "{text} no es un número de casilla ni un cruce."
  "the finish":
    "la meta"
  "{squares} {count:is|are} not on {board}, which runs from {first} to {last}.":
    "{squares} no {count:está|están} en {board}, que va de la {first} a la {last}."
  "Use square 1 for the start, or write `start: 0`.":
    "Usa la casilla 1 como salida o escribe `start: 0`."
  "Use a square up to {length}, or make `length` greater.":
    "Usa una casilla hasta la {length} o aumenta `length`."
  "Move them to another square. A name, icon, colour or text can stay.":
    "Llévalos a otra casilla. El nombre, la imagen, el color y el texto pueden quedarse."
  "Square {number} is {end}, so it cannot have effects.":
    "La casilla {number} es {end}, así que no puede tener efectos."
  "This square has no name, so `go_to: next` finds no namesake and leads to the last square.":
    "Esta casilla no tiene nombre, así que `go_to: next` no encuentra otra igual y lleva a la última."
  "Give the squares one `name`.":
    "Dales el mismo `name` a las casillas."
  # reading/assembly/several_pieces.py
  "A ring has no last squares to be a `home`.":
    "Un anillo no tiene últimas casillas que sirvan de `home`."
  "Remove one of the two.":
    "Quita uno de los dos."
  "`home` must be the last squares of the track.":
    "`home` tiene que ser las últimas casillas de la pista."
  "Write `home: {example}`.":
    "Escribe `home: {example}`."
  "Each player has {pieces} pieces, but `home` has room for only {room}.":
    "Cada jugador tiene {pieces} fichas, pero en `home` solo hay sitio para {room}."
  "Write `pieces_each: {room}`, or give `home` {pieces} squares.":
    "Escribe `pieces_each: {room}` o dale {pieces} casillas a `home`."
  "Say which squares the players have in common, such as `shared: 1-{last}`.":
    "Indica qué casillas son comunes a todos, como `shared: 1-{last}`."
  "The `home` squares must be each player's own.":
    "Las casillas de `home` tienen que ser propias de cada jugador."
  "A square of `home` cannot have effects.":
    "Una casilla de `home` no puede tener efectos."
  "Move them to another square.":
    "Llévalos a otra casilla."
  "A blockade is made of pieces that share a square, which `own_pieces: block` forbids.":
    "Una barrera se forma con fichas en la misma casilla, y `own_pieces: block` lo prohíbe."
  "Write `blockade: false`, or `own_pieces: share`.":
    "Escribe `blockade: false` o `own_pieces: share`."
  "`dice_from` cannot work with several pieces, since the dice are thrown before a piece is chosen.":
    "`dice_from` no funciona con varias fichas, porque se tira antes de elegir ficha."
  "Write `dice_from: none`, or `pieces_each: 1`.":
    "Escribe `dice_from: none` o `pieces_each: 1`."
  "several `tracks`":
    "varias pistas (`tracks`)"
  "side `paths`":
    "caminos alternativos (`paths`)"
  "`shared` lays out a route for each player, and cannot be combined with {what}.":
    "`shared` traza un recorrido para cada jugador y no se puede combinar con {what}."
  "Remove one of the two: in a variant, set it to `none`.":
    "Quita uno de los dos: en una variante, ponlo a `none`."
  "`shared` needs squares from 1 on.":
    "`shared` necesita casillas a partir de la 1."
  "Write it like this: `shared: 5-12`.":
    "Escríbelo así: `shared: 5-12`."
  "Write `{line}`, or give `shared` more `corners`, up to {most}.":
    "Escribe `{line}` o dale a `shared` más `corners`, hasta {most}."
  "Write `{line}`.":
    "Escribe `{line}`."
  "Only a `ring` has `corners`.":
    "Solo un `ring` tiene `corners`."
  "Add `ring`, or remove `corners`.":
    "Añade `ring` o quita `corners`."
  "Write `squares: {first}-{last}`.":
    "Escribe `squares: {first}-{last}`."
  "On a ring, the shared squares must follow each other.":
    "En un anillo, las casillas comunes tienen que ir seguidas."
  "A ring of {ring} cannot hold {count} shared squares.":
    "En un anillo de {ring} no caben {count} casillas comunes."
  "Share at most {ring} squares, or make `ring` greater.":
    "Comparte {ring} casillas como máximo o aumenta `ring`."
  "Use a multiple of {corners}, such as `ring: {ring}`.":
    "Usa un múltiplo de {corners}, como `ring: {ring}`."
  "{corners} corners cannot stand evenly round a ring of {ring}.":
    "No se pueden repartir {corners} esquinas por igual en un anillo de {ring}."
  "Pieces cannot swap on this board: each player numbers the ring from their own corner, so a square of one may be none of another's.":
    "En este tablero las fichas no pueden intercambiarse: cada jugador numera el anillo desde su esquina, así que una casilla de uno puede no serlo de otro."
  "Write `meet: bump`.":
    "Escribe `meet: bump`."
  "Use another effect.":
    "Usa otro efecto."
  "no player has {count} pieces":
    "ningún jugador tiene {count} fichas"
  "Add `pieces_each: {count}`.":
    "Añade `pieces_each: {count}`."
  "each player has one piece":
    "cada jugador tiene una sola ficha"
  "Add a line such as `pieces_each: 2`.":
    "Añade una línea como `pieces_each: 2`."
  "any throw brings a piece out":
    "cualquier tirada saca una ficha"
  "Add a line such as `enter_on: 6`.":
    "Añade una línea como `enter_on: 6`."
  "nobody else comes to a player's own squares":
    "nadie más llega a las casillas propias de un jugador"
  "Name only squares that are `shared`.":
    "Indica solo casillas que estén en `shared`."
  "a board with `shared` squares has a shape of its own":
    "un tablero con `shared` tiene su propia forma"
  # reading/assembly/side_paths.py
  "The path {name} turns off at the finish, so nobody can take it.":
    "El camino {name} sale de la meta, así que nadie puede tomarlo."
  "Use an earlier square.":
    "Usa una casilla anterior."
  "The path {name} leads to the start, which lies off the ring.":
    "El camino {name} lleva a la salida, que está fuera del anillo."
  "Write `to: 1`.":
    "Escribe `to: 1`."
  "Give `{key}` a square of the main track.":
    "Dale a `{key}` una casilla de la pista principal."
  "The path {name} leads nowhere: it ends on {others}, and so itself.":
    "El camino {name} no lleva a ningún sitio: acaba en {others} y, por tanto, en sí mismo."
  "The path {name} leads nowhere: it ends on itself.":
    "El camino {name} no lleva a ningún sitio: acaba en sí mismo."
  "The path {name} cannot be reached: it turns off from {others}, and so itself.":
    "No se puede llegar al camino {name}: sale de {others} y, por tanto, de sí mismo."
  "The path {name} cannot be reached: it turns off from itself.":
    "No se puede llegar al camino {name}: sale de sí mismo."
  "Square `{square}` is given twice: here and on line {line}.":
    "La casilla `{square}` aparece dos veces: aquí y en la línea {line}."
  "Keep one, or join the two.":
    "Deja una o junta las dos."
  "`go_to: {target}` on `{square}` leads to square {target} of the main track.":
    "`go_to: {target}` en `{square}` lleva a la casilla {target} de la pista principal."
  "For the path's own square, write `go_to: {path} {target}`.":
    "Para la casilla del propio camino, escribe `go_to: {path} {target}`."
  "A path stays within its lap, so {name} leads back from {fork} to {join}.":
    "Un camino no sale de su vuelta, así que {name} hace retroceder de la {fork} a la {join}."
  "A short cut must end by square {length}, where the lap does.":
    "Un atajo tiene que acabar como muy tarde en la casilla {length}, donde acaba la vuelta."
  # reading/assembly/whole_game.py
  "A crossing needs two tracks, and this game has one.":
    "Un cruce necesita dos pistas, y este juego tiene una."
  "Describe them under `tracks`.":
    "Descríbelas bajo `tracks`."
  "The track `{track}` has no `length`.":
    "A la pista `{track}` le falta `length`."
  "The game has no `length`.":
    "Al juego le falta `length`."
  "Add the number of the last square, such as `length: 40`.":
    "Añade el número de la última casilla, como `length: 40`."
  "Or start from a shipped game: `extends: goose`.":
    "O parte de un juego incluido: `extends: goose`."
  "Give some squares {line}.":
    "Dales {line} a algunas casillas."
  "Nothing draws from the deck {name}.":
    "Nada hace robar del mazo {name}."
  "Add a goal, such as `win: 3 laps` or `win: 10 token`.":
    "Añade un objetivo, como `win: 3 laps` o `win: 10 token`."
  "A ring has no finish, so nothing ends this game.":
    "Un anillo no tiene meta, así que nada termina este juego."
  "Add `finish: loop` for every track.":
    "Añade `finish: loop` a cada pista."
  "Add `finish: loop`.":
    "Añade `finish: loop`."
  "Laps can only be run on a ring.":
    "Solo se pueden dar vueltas en un anillo."
  "Add a line such as `counters: {{token: 5}}`.":
    "Añade una línea como `counters: {{token: 5}}`."
  "A pot needs counters, and this game has none.":
    "Un bote necesita monedas, y este juego no tiene."
  "The tracks have over {most:,} squares in all.":
    "Las pistas suman más de {most:,} casillas."
  "Shorten them.":
    "Acórtalas."
  "This `{key}` changes nothing, since every track has its own.":
    "Este `{key}` no cambia nada, porque cada pista tiene el suyo."
  "Put it in a track: `tracks: {{{track}: {{{key}: ...}}}}`.":
    "Ponlo en una pista: `tracks: {{{track}: {{{key}: ...}}}}`."
  "`plain` does not clear square {number} of the track {track}, which has its own rule.":
    "`plain` no vacía la casilla {number} de la pista {track}, que tiene su propia regla."
  "Put it in the track: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`.":
    "Ponlo en la pista: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`."
  # reading/assembly/young_players.py
  "A `rival` is for a game that all win together.":
    "`rival` es para un juego que ganan todos juntos."
  "Add `win: together`.":
    "Añade `win: together`."
  "`finish_round` cannot work with `win: together`, where everybody plays until they are home.":
    "`finish_round` no funciona con `win: together`, donde todos juegan hasta llegar a la meta."
  "Write `finish_round: false`.":
    "Escribe `finish_round: false`."
  "`win: together` needs a finish, and a ring has none.":
    "`win: together` necesita una meta, y un anillo no la tiene."
  "Write `finish: reach`.":
    "Escribe `finish: reach`."
  "`finish_round` cannot work where counters win, since they win at once.":
    "`finish_round` no funciona cuando se gana con monedas, porque se gana al instante."
  "A joker adds to a number, so it cannot work with faces that are colours or pictures.":
    "Un comodín se suma a un número, así que no funciona con caras de colores o dibujos."
  "Remove the jokers, or use numbers on the dice.":
    "Quita los comodines o usa números en los dados."
  "Cards that are drawn through stand for one die, and this game has several.":
    "Las cartas que se roban hasta agotar el mazo equivalen a un dado, y este juego tiene varios."
  "List the cards as the faces of one die: `dice: {{2: 1, 3: 2, 4: 3}}`.":
    "Indica las cartas como caras de un solo dado: `dice: {{2: 1, 3: 2, 4: 3}}`."
  "A head start of {ahead} squares would begin at the finish or beyond it.":
    "Con una ventaja de {ahead} casillas se empezaría en la meta o más allá."
  "Make the head start smaller.":
    "Reduce la ventaja."
  "no cards are drawn":
    "no se roban cartas"
  "Add `play_with: cards`, or a deck.":
    "Añade `play_with: cards` o un mazo."
  "there is no seat {seat}":
    "no hay puesto {seat}"
  "Name seats up to {most}.":
    "Indica puestos hasta el {most}."
  # reading/complaints.py
  "Reading stopped after {count} problems.":
    "La lectura se detuvo tras {count} problemas."
  "Mend these first, then try again.":
    "Corrige primero estos y vuelve a intentarlo."
  "Use {names}.":
    "Usa {names}."
  # reading/document/additions.py
  "The list `{key}` has no place `{place}`.":
    "La lista `{key}` no tiene posición `{place}`."
  "This `{key}` names no language yet. Give it all of its languages at once.":
    "Este `{key}` aún no nombra ningún idioma. Dale todos sus idiomas a la vez."
  "A list that is empty has no place `{place}`.":
    "Una lista vacía no tiene posición `{place}`."
  # reading/document/editable.py
  "The file has no {key}.":
    "El archivo no tiene {key}."
  "The file already has {key}.":
    "El archivo ya tiene {key}."
  "The file cannot be read. Mend that first.":
    "El archivo no se puede leer. Corrige eso primero."
  "The file does not hold lines of `key: value`.":
    "El archivo no contiene líneas `key: value`."
  "Line {line} is written in a way that boardgen cannot change. Change it by hand.":
    "La línea {line} está escrita de un modo que boardgen no sabe cambiar. Cámbiala a mano."
  # reading/document/typed_text.py
  "The file no longer has a line {line}.":
    "El archivo ya no tiene línea {line}."
  "Line {line} has a mistake. Mend that first.":
    "La línea {line} tiene un error. Corrígelo primero."
  # reading/fallout.py
  "With this {key}":
    "Con este {key}"
  "With the changes in this file":
    "Con los cambios de este archivo"
  "There is more of this kind ({count}).":
    "Hay más casos así ({count})."
  "Drop what does not fit, in this file: {entries}.":
    "Quita en este archivo lo que no encaja: {entries}."
  "Take this change back, or change {names} in this file to fit.":
    "Deshaz este cambio o ajusta {names} en este archivo."
  "{opening}, a part of {base} no longer fits.":
    "{opening}, una parte de {base} ya no encaja."
  # reading/files.py
  "a PDF":
    "un PDF"
  "formatted text (RTF)":
    "texto con formato (RTF)"
  "an office document or a zip archive":
    "un documento de oficina o un archivo zip"
  "an office document":
    "un documento de oficina"
  "a picture":
    "una imagen"
  "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.":
    "Guárdalo como texto sin formato. En TextEdit, elige antes Formato > Convertir a texto sin formato."
  "Put it beside {name}, or give its path from there.":
    "Pon el archivo junto a {name} o indica su ruta desde allí."
  "The picture {name} was not found.":
    "No se ha encontrado la imagen {name}."
  "The font {name} was not found.":
    "No se ha encontrado el tipo de letra {name}."
  "The theme {name} was not found.":
    "No se ha encontrado el tema {name}."
  "The questions file {name} was not found.":
    "No se ha encontrado el archivo de preguntas {name}."
  "The wording file {name} was not found.":
    "No se ha encontrado el archivo de idioma {name}."
  "The drawing {name} was not found.":
    "No se ha encontrado el dibujo {name}."
  "{typed} is too long to be a file's name.":
    "{typed} es demasiado largo para un nombre de archivo."
  "Look for an unclosed quote.":
    "Busca unas comillas sin cerrar."
  "{typed} is not a file on this computer, and boardgen fetches nothing.":
    "{typed} no es un archivo de este ordenador, y boardgen no descarga nada."
  "Save a copy beside the game file, and give that copy's name.":
    "Guarda una copia junto al archivo del juego e indica su nombre."
  "This file is over {most} MB, the most that boardgen reads.":
    "Este archivo supera {most} MB, lo máximo que lee boardgen."
  "Check that it is the right file, or make it smaller.":
    "Comprueba que es el archivo correcto o hazlo más pequeño."
  "Permission denied":
    "permiso denegado"
  "No such file or directory":
    "no existe el archivo o la carpeta"
  "Is a directory":
    "es una carpeta"
  "Not a directory":
    "una parte de la ruta no es una carpeta"
  "Read-only file system":
    "el disco es de solo lectura"
  "File name too long":
    "el nombre es demasiado largo"
  "Input/output error":
    "el disco indica un error"
  "No space left on device":
    "no queda espacio en el disco"
  "This file cannot be opened: {reason}.":
    "No se puede abrir este archivo: {reason}."
  "Close it in other programs, and check that you may read it.":
    "Ciérralo en otros programas y comprueba que tienes permiso para leerlo."
  "This file is {what}, not plain text.":
    "Este archivo es {what}, no texto sin formato."
  "This file does not hold text.":
    "Este archivo no contiene texto."
  "Check that it is the right file.":
    "Comprueba que es el archivo correcto."
  # reading/font_names.py
  "Give the name of an installed font, or copy a .ttf or .otf file beside the game and give its name.":
    "Indica un tipo de letra instalado, o copia un archivo .ttf u .otf junto al juego e indica su nombre."
  "This computer has no font called {name}.":
    "Este ordenador no tiene ningún tipo de letra llamado {name}."
  # reading/keys/dice_keys.py
  "Write `2d6`, `4d[0, 1]`, or each face with how many there are of it.":
    "Escribe `2d6`, `4d[0, 1]` o cada cara con las veces que aparece."
  "`{key}` has no keys of its own.":
    "`{key}` no tiene claves propias."
  # reading/keys/effect_keys.py
  "Write a square's number, or {names}.":
    "Escribe un número de casilla, o {names}."
  "`{key}` cannot be {text}.":
    "`{key}` no puede ser {text}."
  "A meeting can only send a piece backwards.":
    "Un encuentro solo puede hacer retroceder una ficha."
  "Write `{key}: -{steps}`.":
    "Escribe `{key}: -{steps}`."
  "Put it beside the effects that may be turned down: `{{pay: 1, move: 3, optional: true}}`.":
    "Ponlo junto a los efectos que se pueden rechazar: `{{pay: 1, move: 3, optional: true}}`."
  "`optional` has no effects beside it to offer.":
    "`optional` no tiene al lado efectos que ofrecer."
  "in a trap":
    "en una trampa"
  "in `may_bet`":
    "en `may_bet`"
  "in `if_alone`":
    "en `if_alone`"
  "after an answer":
    "tras una respuesta"
  "in `ask`":
    "en `ask`"
  "among these effects":
    "entre estos efectos"
  "`in_a_row` can have only one entry, since it ends the turn.":
    "`in_a_row` solo puede tener una entrada, porque termina el turno."
  "Keep one; set others to `none`.":
    "Deja una y pon las demás a `none`."
  "in `throws`":
    "en `throws`"
  "in a meeting":
    "en un encuentro"
  # reading/keys/game_keys.py
  "{text} cannot be a counter's name.":
    "{text} no puede ser el nombre de una moneda."
  "Put the name first: `token: 5`.":
    "Pon primero el nombre: `token: 5`."
  "This file needs a newer boardgen: it is in format {text}, and this version reads format 1.":
    "Este archivo necesita un boardgen más reciente: está en formato {text}, y esta versión lee el formato 1."
  "Install the latest boardgen.":
    "Instala la última versión de boardgen."
  "Write `format: 1`, or leave the line out.":
    "Escribe `format: 1` o quita la línea."
  "{text} cannot have a head start.":
    "{text} no puede tener ventaja."
  "Write `youngest`, or a seat's number: `{{2: 1, 3: 2}}`.":
    "Escribe `youngest` o el número de un puesto: `{{2: 1, 3: 2}}`."
  "Write `win: 10 token`, `win: 3 laps` or `win: together`. Without `win`, the first on the last square wins.":
    "Escribe `win: 10 token`, `win: 3 laps` o `win: together`. Sin `win`, gana el primero que llega a la última casilla."
  "Name a key such as `chain` or `squares.31`.":
    "Indica una clave como `chain` o `squares.31`."
  "A ruling cannot be about {text}, which is not a key.":
    "Una aclaración no puede tratar de {text}, que no es una clave."
  "The deck {name} has no cards.":
    "El mazo {name} no tiene cartas."
  "Add some: `cards: [{example}]`.":
    "Añade algunas: `cards: [{example}]`."
  "The deck {name} has over {most} cards.":
    "El mazo {name} tiene más de {most} cartas."
  "Use fewer cards or copies.":
    "Usa menos cartas o menos copias."
  "in a counter":
    "en una moneda"
  "What one of them is called.":
    "Cómo se llama una de ellas."
  "in a deck":
    "en un mazo"
  "in a ruling":
    "en una aclaración"
  "in `rival`":
    "en `rival`"
  "in `seconds`":
    "en `seconds`"
  "at the top level":
    "en el primer nivel"
  # reading/keys/handout_keys.py
  "Write `small`, `medium`, `large` or `huge`, or a width and a height such as `63x88mm`, each from {least} to {most} mm.":
    "Escribe `small`, `medium`, `large` o `huge`, o un ancho y un alto como `63x88mm`, cada uno de {least} a {most} mm."
  "Give some squares `ask: true` to print the questions as cards.":
    "Dales `ask: true` a algunas casillas para imprimir las preguntas como cartas."
  "no question has an answer":
    "ninguna pregunta tiene respuesta"
  "Add the answers, or remove this line.":
    "Añade las respuestas o quita esta línea."
  "the questions are in the squares, so their answers are in the key":
    "las preguntas están en las casillas, y sus respuestas, en la hoja de soluciones"
  "no questions are printed in the squares":
    "no se imprimen preguntas en las casillas"
  "Remove this line.":
    "Quita esta línea."
  "this game has no question cards or chance cards":
    "este juego no tiene cartas de pregunta ni de suerte"
  # reading/keys/layout_keys.py
  "For a line of your own, write `layout: {{path: \"M 0 0 ...\"}}`, or name an .svg file.":
    "Para una línea propia, escribe `layout: {{path: \"M 0 0 ...\"}}` o indica un archivo .svg."
  "`layout` cannot be {text}.":
    "`layout` no puede ser {text}."
  "A track can follow at most {most} digits or letters.":
    "Una pista puede seguir {most} cifras o letras como máximo."
  "The letters are A to Z. Did you mean `{plain}`?":
    "Las letras van de la A a la Z. ¿Querías decir `{plain}`?"
  "Use {names}, or up to {most} digits or capitals from A to Z: `6`, `40`, `MIA`.":
    "Usa {names}, o hasta {most} cifras o mayúsculas de la A a la Z: `6`, `40`, `MIA`."
  "To lead the track over a picture, make it the `background` and write `layout: {{points: [...]}}`.":
    "Para llevar la pista sobre una imagen, ponla como `background` y escribe `layout: {{points: [...]}}`."
  "A track can follow the line in an .svg file, and {typed} is none.":
    "Una pista puede seguir la línea de un archivo .svg, y {typed} no lo es."
  "Write two numbers with a space between them: per cent from the left, then from the top, as in `10 80`.":
    "Escribe dos números separados por un espacio: el porcentaje desde la izquierda y luego desde arriba, como en `10 80`."
  "{text} is not a point.":
    "{text} no es un punto."
  "Both numbers are in per cent, from 0 to 100: `0 0` is the top left, and `100 100` the bottom right.":
    "Los dos números son porcentajes, de 0 a 100: `0 0` es arriba a la izquierda, y `100 100` abajo a la derecha."
  "The point {text} is off the board.":
    "El punto {text} queda fuera del tablero."
  "`{key}` has {count:,} entries, and the most is {most}.":
    "`{key}` tiene {count:,} entradas, y el máximo es {most}."
  "Leave some out: the track curves smoothly through the rest.":
    "Quita algunos: la pista pasa con suavidad por los demás."
  "A track needs at least two different points: its start and its finish.":
    "Una pista necesita al menos dos puntos distintos: la salida y la meta."
  "Write it like this: `{key}: {example}`.":
    "Escríbelo así: `{key}: {example}`."
  "in `layout`":
    "en `layout`"
  "`{key}` cannot be a list.":
    "`{key}` no puede ser una lista."
  "For points, write `{key}: {example}`.":
    "Para puntos, escribe `{key}: {example}`."
  "Remove one of them.":
    "Quita uno de los dos."
  "`{key}` needs either `path` or `points`.":
    "`{key}` necesita o `path` o `points`."
  "Use {names}, or a point in per cent, such as `80 20`.":
    "Usa {names}, o un punto en porcentaje, como `80 20`."
  # reading/keys/pawn_keys.py
  "If it is a player's name, write {entry}.":
    "Si es el nombre de un jugador, escribe {entry}."
  "in a pawn":
    "en una ficha"
  "No pawn is printed for {names}, since the game is for {most} at most.":
    "No se imprime ficha para {names}, porque el juego es para {most} como máximo."
  "Write {line}.":
    "Escribe {line}."
  "A game can have up to {most} players. Let some of them share a pawn.":
    "Un juego admite hasta {most} jugadores. Haz que algunos compartan ficha."
  # reading/keys/picture_keys.py
  "Say how far from the left and from the top, as in `focus: 30% 40%`, or use words: `focus: top left`.":
    "Indica a qué distancia de la izquierda y de arriba, como en `focus: 30% 40%`, o usa palabras: `focus: top left`."
  "{spot} lies outside the picture.":
    "{spot} queda fuera de la imagen."
  "Use two numbers from 0% to 100%.":
    "Usa dos números de 0% a 100%."
  "`focus` is counted in per cent.":
    "`focus` se indica en porcentaje."
  "`{key}` cannot be {value}.":
    "`{key}` no puede ser {value}."
  "Use a number from 1 to {most}: `zoom: 2` shows things twice as large, and `crop: false` shows them all.":
    "Usa un número de 1 a {most}: `zoom: 2` lo muestra todo el doble de grande, y `crop: false` muestra la imagen entera."
  "{icon} is an icon, and `{key}` works only on a picture file.":
    "{icon} es un icono, y `{key}` solo funciona con un archivo de imagen."
  "Give the icon alone: {line}.":
    "Indica solo el icono: {line}."
  "beside a picture's `file`, as in `icon: {{file: mia.jpg, focus: top}}`":
    "junto al `file` de una imagen, como en `icon: {{file: mia.jpg, focus: top}}`"
  "For a colour, write {line}.":
    "Para un color, escribe {line}."
  "`background` takes a picture file, such as `beach.jpg`.":
    "`background` espera un archivo de imagen, como `beach.jpg`."
  # reading/keys/question_keys.py
  "`encoding` changes nothing, since this file names no questions file.":
    "`encoding` no cambia nada, porque este archivo no nombra ningún archivo de preguntas."
  "Put it in the same file as `questions: my-questions.csv`.":
    "Ponlo en el mismo archivo que `questions: my-questions.csv`."
  "`question` is missing here.":
    "Aquí falta `question`."
  "Add it, like this: `question: \"Some words\"`, or give a `picture`.":
    "Añádelo así: `question: \"Some words\"`, o indica una `picture`."
  "This question has only one choice.":
    "Esta pregunta solo tiene una opción."
  "List them all: `choices: [Whale, Trout, Otter]`.":
    "Indícalas todas: `choices: [Whale, Trout, Otter]`."
  "The answer {answer} is none of the choices.":
    "La respuesta {answer} no está entre las opciones."
  "Give the right choice's text, its letter, or its number from 1.":
    "Indica el texto de la opción correcta, su letra o su número desde 1."
  "in a question":
    "en una pregunta"
  # reading/keys/route_keys.py
  "A side path cannot be called {text}: that word is in use.":
    "Un camino no puede llamarse {text}: esa palabra ya se usa."
  "Choose another name.":
    "Elige otro nombre."
  "Use a word or two without digits, such as `forest`. What is printed can differ: `name: {text}`.":
    "Usa una o dos palabras sin cifras, como `forest`. Lo que se imprime puede ser distinto: `name: {text}`."
  "{text} cannot be the key of a side path.":
    "{text} no puede ser la clave de un camino."
  "in a side path":
    "en un camino alternativo"
  "in `shared`":
    "en `shared`"
  # reading/keys/square_keys.py
  "A number alone, {text}, could be a move or something to print.":
    "Un número solo, {text}, puede ser un movimiento o algo para imprimir."
  "Write `{key}: {{{act}}}` to move the piece, or `{key}: {{text: {text}}}` to print it.":
    "Escribe `{key}: {{{act}}}` para mover la ficha, o `{key}: {{text: {text}}}` para imprimirlo."
  "in a square":
    "en una casilla"
  "in `passing`":
    "en `passing`"
  "on a card":
    "en una carta"
  # reading/keys/track_keys.py
  "{text} cannot be a name.":
    "{text} no puede ser un nombre."
  "Use a word or a few words.":
    "Usa una o pocas palabras."
  "A track cannot be called {text}.":
    "Una pista no puede llamarse {text}."
  "Choose another name, such as `blue`.":
    "Elige otro nombre, como `blue`."
  "in `meet`":
    "en `meet`"
  "in `bets`":
    "en `bets`"
  "in a track":
    "en una pista"
  "in a crossing":
    "en un cruce"
  # reading/keys/wording_keys.py
  "boardgen has no wording in the language {text}.":
    "boardgen no tiene textos en el idioma {text}."
  "boardgen knows no words in the language {text}.":
    "boardgen no conoce palabras en el idioma {text}."
  "Use one of {names}.":
    "Elige entre {names}."
  # reading/languages/phrase_checks.py
  "`{key}` is over {most:,} characters long.":
    "`{key}` tiene más de {most:,} caracteres."
  "Shorten it.":
    "Acorta el texto."
  "Give one mark, in quotes: `\",\"`.":
    "Indica un solo signo, entre comillas: `\",\"`."
  "Give the colour's name, a comma, and its form beside “square”: `red, red`.":
    "Indica el nombre del color, una coma y su forma junto a «casilla»: `red, red`."
  "The phrase `{key}` leaves out {names}.":
    "La frase `{key}` omite {names}."
  "The rule sheet may then disagree with the game. In English it is {text}.":
    "La hoja de reglas podría entonces contradecir el juego. En inglés es {text}."
  "The phrase `{key}` cannot be used.":
    "La frase `{key}` no se puede usar."
  "Leave the names between braces in English. It is given {names}.":
    "Deja en inglés los nombres entre llaves. Recibe {names}."
  "The phrase `{key}` is given no {text}.":
    "La frase `{key}` no recibe {text}."
  "Leave the key inside `say` as it is in English.":
    "Deja la clave de `say` tal como está en inglés."
  "The phrase `{key}` says {text}, and there is no such phrase.":
    "La frase `{key}` usa {text}, y esa frase no existe."
  "Write `|` after the key, and below it a short line for each word, such as `throw => spin`.":
    "Escribe `|` tras la clave y, debajo, una línea corta por palabra, como `throw => spin`."
  "{text} does not swap one word for another.":
    "{text} no cambia una palabra por otra."
  "{text} has braces or quotes in it.":
    "{text} contiene llaves o comillas."
  "Swap plain words, or a whole phrase by its key.":
    "Cambia palabras sueltas, o una frase entera por su clave."
  # reading/languages/phrase_code.py
  "A phrase may use its values, `if`, `for`, `set` and the helpers that docs/languages.md lists.":
    "Una frase puede usar sus valores, `if`, `for`, `set` y las funciones que enumera docs/languages.md."
  "Make it simpler, and see that no phrase says itself.":
    "Simplifícala y procura que ninguna frase se use a sí misma."
  "This phrase does too much.":
    "Esta frase hace demasiado."
  "This phrase is over {longest_phrase:,} characters long.":
    "Esta frase tiene más de {longest_phrase:,} caracteres."
  "Close each `{{{{` with `}}}}` and each `{{% if %}}` with `{{% endif %}}`, and put words in \"quotes\".":
    "Cierra cada `{{{{` con `}}}}` y cada `{{% if %}}` con `{{% endif %}}`, y pon las palabras entre \"comillas\"."
  "This phrase cannot be read: {reason}.":
    "Esta frase no se puede leer: {reason}."
  "This phrase has too many brackets.":
    "Esta frase tiene demasiados paréntesis."
  "Compare it with the English one: a value is not of the kind that this takes it for.":
    "Compárala con la inglesa: un valor no es del tipo que ella supone."
  "This phrase cannot be filled in ({reason}).":
    "Esta frase no se puede completar ({reason})."
  "This phrase has too many parts inside each other.":
    "Esta frase tiene demasiadas partes anidadas."
  "A phrase cannot use {text}.":
    "Una frase no puede usar {text}."
  "A phrase cannot use Jinja's {text} like this.":
    "Una frase no puede usar así el {text} de Jinja."
  "A phrase's `for` can have no `if` or `else` of its own.":
    "El `for` de una frase no puede tener su propio `if` ni `else`."
  "Put an `{{% if %}}` inside it.":
    "Pon un `{{% if %}}` dentro."
  "There is no helper called {text}.":
    "No hay ninguna función llamada {text}."
  "A phrase can call nothing but `say(\"area.key\")`.":
    "Una frase solo puede llamar a `say(\"area.key\")`."
  "This phrase makes too large a number or list.":
    "Esta frase crea un número o una lista demasiado grande."
  "This phrase is given no {text}.":
    "Esta frase no recibe {text}."
  "Compare it with the English one.":
    "Compárala con la inglesa."
  "In a phrase, `{sign}` is only for numbers.":
    "En una frase, `{sign}` es solo para números."
  "Join words with `~`.":
    "Une las palabras con `~`."
  # reading/languages/plural_rule.py
  "Write a line for each form, such as `one: i = 1 and v = 0`, as in CLDR's chart of plural rules.":
    "Escribe una línea por forma, como `one: i = 1 and v = 0`, según la tabla de reglas de plural de CLDR."
  "{text} is none of the forms {names}.":
    "{text} no es ninguna de las formas {names}."
  "{text} is no plural rule.":
    "{text} no es una regla de plural."
  # reading/languages/translating.py
  "Use {names}. Your own texts can be in any language, and `boardgen translate` writes out the rest for you to translate.":
    "Usa {names}. Tus propios textos pueden estar en cualquier idioma, y `boardgen translate` escribe el resto para que lo traduzcas."
  "The game has no text {names}, so that is not translated.":
    "El juego no tiene el texto {names}, así que no se traduce."
  "Write the original exactly as the game has it, or remove the line.":
    "Escribe el original tal como está en el juego, o quita la línea."
  "There is no translation yet of {names}.":
    "Aún no hay traducción de {names}."
  "Write it after the colon, or remove the line. Until then the text is printed as it is.":
    "Escríbela tras los dos puntos o quita la línea. Mientras tanto, el texto se imprime tal cual."
  "{count} {count:phrase is|phrases are} missing or still in English: {keys}.":
    "{count} {count:frase falta o sigue|frases faltan o siguen} en inglés: {keys}."
  "Until they are translated, English is printed. `boardgen translate` writes your file anew with all keys.":
    "Hasta que se traduzcan, se imprime el inglés. `boardgen translate` reescribe tu archivo con todas las claves."
  "{key} (line {line})":
    "{key} (línea {line})"
  # reading/languages/wording_file.py
  "`boardgen translate GAME --language CODE` writes one to fill in.":
    "`boardgen translate GAME --language CODE` escribe uno para rellenar."
  "This file holds no wording.":
    "Este archivo no contiene frases."
  "This file does not say which language it is in.":
    "Este archivo no dice en qué idioma está."
  "Add a line such as `language: sv`.":
    "Añade una línea como `language: sv`."
  "It belongs under {names}: check the spaces in front of it.":
    "Va bajo {names}: revisa los espacios que lleva delante."
  "A text of the game goes under `texts`, and `boardgen translate` writes out all phrases.":
    "Un texto del juego va bajo `texts`, y `boardgen translate` escribe todas las frases."
  "There is no phrase {text}, so this is not used.":
    "No existe la frase {text}, así que esto no se usa."
  "{text} is not printed, because `#` begins a comment.":
    "{text} no se imprime, porque `#` inicia un comentario."
  "If it is part of the text, put the text in quotes.":
    "Si es parte del texto, pon el texto entre comillas."
  "{text} is no language's code.":
    "{text} no es un código de idioma."
  "Give its two or three letters, such as `sv` for Swedish.":
    "Indica sus dos o tres letras, como `sv` para el sueco."
  "This should be one text, and not a list or further keys.":
    "Aquí debe ir un solo texto, no una lista ni más claves."
  "Put the text in quotes.":
    "Pon el texto entre comillas."
  "`{key}` is a heading, with its entries on the lines below.":
    "`{key}` es un encabezado, con sus entradas en las líneas de debajo."
  "Indent each `key: words` under it.":
    "Sangra debajo cada `key: words`."
  # reading/load.py
  "A game needs at least a line such as `length: 40` or `extends: goose`. `boardgen new FILE` writes a starter.":
    "Un juego necesita al menos una línea como `length: 40` o `extends: goose`. `boardgen new FILE` escribe uno para empezar."
  "Give the path of a game file, or one of the shipped games: {names}.":
    "Indica la ruta de un archivo de juego o uno de los juegos incluidos: {names}."
  "{name} is a folder, not a game file.":
    "{name} es una carpeta, no un archivo de juego."
  "{name} is neither a file nor a shipped game.":
    "{name} no es un archivo ni un juego incluido."
  "There is no game {typed} to extend.":
    "No hay ningún juego {typed} del que partir."
  " extends ":
    " parte de "
  "`extends` goes round in a circle: {circle}.":
    "`extends` da vueltas en círculo: {circle}."
  "Extend another game, or remove this line.":
    "Parte de otro juego o quita esta línea."
  "`extends` goes over {most} files deep.":
    "`extends` encadena más de {most} archivos."
  "Join some of these files into one.":
    "Junta algunos de estos archivos en uno."
  "plain words":
    "texto suelto"
  "a list":
    "una lista"
  "This file holds {what}, not lines of `key: value`.":
    "Este archivo contiene {what}, no líneas `key: value`."
  "This file is empty.":
    "Este archivo está vacío."
  # reading/questions/account.py
  "the picture {name}":
    "la imagen {name}"
  "Read {count:,} {count:question|questions} from {file} as {how}.":
    "{count:,} {count:pregunta leída|preguntas leídas} de {file}: {how}."
  "The first is {asked}. This is a speaking game.":
    "La primera es {asked}. Es un juego para hablar."
  "The first is {asked}, with the answer {answer}.":
    "La primera es {asked}, con la respuesta {answer}."
  "The first is {asked}, with no answer.":
    "La primera es {asked}, sin respuesta."
  # reading/questions/columns.py
  "There is no header, so columns {first} to {last} are taken for choices, and column {right} for the right one.":
    "No hay encabezado, así que las columnas {first} a {last} se toman como opciones, y la columna {right} como la correcta."
  "To be sure, add a header row such as `question`, `A`, `B`, `C`, `answer`.":
    "Para asegurarte, añade una fila de encabezado como `question`, `A`, `B`, `C`, `answer`."
  "No column is headed `{role}`, so {column} is taken for it.":
    "Ninguna columna se titula `{role}`, así que se toma {column}."
  "Head the right column `{role}`. If row {row} is no header, put one above it.":
    "Titula `{role}` la columna correcta. Si la fila {row} no es un encabezado, pon uno encima."
  "This file has no column of questions.":
    "Este archivo no tiene una columna de preguntas."
  "Add one, headed `question`.":
    "Añade una, titulada `question`."
  "The headings that are read are `question`, `answer`, `picture`, `topic`, `level`, and for choices `A`, `B`… or `wrong 1`, `wrong 2`…":
    "Los encabezados que se leen son `question`, `answer`, `picture`, `topic`, `level` y, para las opciones, `A`, `B`… o `wrong 1`, `wrong 2`…"
  "Not printed: {names}.":
    "No se imprime: {names}."
  "the column {heading}":
    "la columna {heading}"
  "column {number}":
    "la columna {number}"
  # reading/questions/from_file.py
  "boardgen cannot read questions from {typed}.":
    "boardgen no puede leer preguntas de {typed}."
  "Save it as .xlsx, .csv, .docx or .txt, and name that file here.":
    "Guárdalo como .xlsx, .csv, .docx o .txt e indica aquí ese archivo."
  "Write one question in each row, with its answer in the next column.":
    "Escribe una pregunta en cada fila, con su respuesta en la columna siguiente."
  "This file has no questions in it.":
    "Este archivo no contiene preguntas."
  "with `\\n` as a line break":
    "con `\\n` como salto de línea"
  "in the encoding {page}":
    "con la codificación {page}"
  # reading/questions/from_rows.py
  "with choices, and the right one by its text":
    "con opciones, y la correcta por su texto"
  "with choices, and the right one by its letter":
    "con opciones, y la correcta por su letra"
  "with choices, and the right one by its number":
    "con opciones, y la correcta por su número"
  "with choices, and the right one by its number from 0":
    "con opciones, y la correcta por su número desde 0"
  "text":
    "el texto"
  "letter":
    "la letra"
  "number":
    "el número"
  "with a header in row {row}":
    "con encabezado en la fila {row}"
  "without its numbers or bullets":
    "sin sus números ni viñetas"
  "Row {row} has more cells than the others: {extra} is left over.":
    "La fila {row} tiene más celdas que las demás: sobra {extra}."
  "If a comma or a semicolon is part of a text, put that text in double quotes.":
    "Si una coma o un punto y coma forma parte de un texto, pon ese texto entre comillas dobles."
  "Add one for the answer key, or delete the row if it is no question.":
    "Añade una para la hoja de soluciones, o borra la fila si no es una pregunta."
  "Row {row}, {words}, has no answer.":
    "La fila {row}, {words}, no tiene respuesta."
  "This file holds the responses to a form, with a row for each pupil, and not its questions.":
    "Este archivo contiene las respuestas a un formulario, con una fila por alumno, y no sus preguntas."
  "Make a sheet with one question in each row, and its answer beside it.":
    "Haz una hoja con una pregunta en cada fila y su respuesta al lado."
  "Row {row}, {words}, is taken for a title and not for a question.":
    "La fila {row}, {words}, se toma como título y no como pregunta."
  "If it is a question, put it below a header row: `question`, `answer`.":
    "Si es una pregunta, ponla bajo una fila de encabezado: `question`, `answer`."
  "Row {row}, {words}, is taken for a question and not for a header.":
    "La fila {row}, {words}, se toma como pregunta y no como encabezado."
  "If it is a header, delete it. If not, put it below a header row: `question`, `answer`.":
    "Si es un encabezado, bórrala. Si no, ponla bajo una fila de encabezado: `question`, `answer`."
  "Row {row} has {lone}, but no question.":
    "La fila {row} tiene {lone}, pero ninguna pregunta."
  "Write the question, or delete the row.":
    "Escribe la pregunta o borra la fila."
  "Row {row}, {words}, has no question.":
    "La fila {row}, {words}, no tiene pregunta."
  "Write one, or delete the row.":
    "Escribe una o borra la fila."
  "Row {row} has {count} choices, and the most is {most}.":
    "La fila {row} tiene {count} opciones, y el máximo es {most}."
  "Leave some out.":
    "Quita algunas."
  "with choices":
    "con opciones"
  "Some answers are `0`, so the choices are counted from 0.":
    "Algunas respuestas son `0`, así que las opciones se cuentan desde 0."
  "To be sure, give each answer as a letter or as its text.":
    "Para asegurarte, indica cada respuesta con su letra o su texto."
  "The answer {answer} is taken for a choice's {way}, not for its {other}.":
    "La respuesta {answer} se toma como {way} de una opción, no como {other}."
  "To give choices by number, head the column `answer number`. Or give their letters.":
    "Para indicarlas por número, titula la columna `answer number`. O indica sus letras."
  "The answer in row {row}, {answer}, is none of its choices.":
    "La respuesta de la fila {row}, {answer}, no está entre sus opciones."
  "Give the right choice's text, letter or number.":
    "Indica el texto, la letra o el número de la opción correcta."
  # reading/questions/made/made_keys.py
  "Write a range of whole numbers, such as `{key}: {least}-10`.":
    "Escribe un intervalo de números enteros, como `{key}: {least}-10`."
  "Use numbers from {least} to {most:,}.":
    "Usa números de {least} a {most:,}."
  "Write `{key}: 1-{number}`, or `up_to: {number}` to keep the results within that too.":
    "Escribe `{key}: 1-{number}`, o `up_to: {number}` para que los resultados tampoco pasen de ahí."
  "`{key}` needs a range, not just one number.":
    "`{key}` necesita un intervalo, no un solo número."
  "Add `sums: plus`, `clock: quarters` or `words: my-words.txt`.":
    "Añade `sums: plus`, `clock: quarters` o `words: my-words.txt`."
  "`questions` does not say what kind of questions to make.":
    "`questions` no dice qué tipo de preguntas crear."
  "It is for {names}.":
    "Sirve para {names}."
  "`{key}` changes none of these questions.":
    "`{key}` no cambia ninguna de estas preguntas."
  "These are over {most:,} questions.":
    "Son más de {most:,} preguntas."
  "Make `count` smaller.":
    "Reduce `count`."
  "No `{kind}` sum can be made from these numbers.":
    "Con estos números no se puede hacer ninguna operación de tipo `{kind}`."
  "Raise `up_to`, or allow other numbers.":
    "Aumenta `up_to` o permite otros números."
  "under `questions`":
    "bajo `questions`"
  # reading/questions/made/word_pictures.py
  "English":
    "inglés"
  "German":
    "alemán"
  "French":
    "francés"
  "Spanish":
    "español"
  "Italian":
    "italiano"
  "Dutch":
    "neerlandés"
  "Among {language} words, boardgen has no sure picture for {names}, so only the word is printed.":
    "En {language}, boardgen no tiene una imagen segura para {names}, así que solo se imprime la palabra."
  "Give it a `picture` of your own choice: an emoji, a file, or a name from `boardgen icons WORD`.":
    "Dale una `picture` a tu gusto: un emoji, un archivo o un nombre de `boardgen icons WORD`."
  "with pictures for {language} words":
    "con imágenes para palabras en {language}"
  "boardgen took these words for {language}, but is not sure, so check their pictures.":
    "boardgen cree que estas palabras están en {language}, pero no está seguro: revisa sus imágenes."
  "Name their language beside `words`, such as `language: {code}`.":
    "Indica su idioma junto a `words`, como `language: {code}`."
  # reading/questions/markup.py
  "To print a picture, give its file's name in a column headed `picture`.":
    "Para imprimir una imagen, pon el nombre de su archivo en una columna titulada `picture`."
  "{name} is not printed.":
    "{name} no se imprime."
  # reading/questions/office/any_document.py
  "Open it, and save it as .xlsx, .docx or .csv, with no password.":
    "Ábrelo y guárdalo como .xlsx, .docx o .csv, sin contraseña."
  "This file cannot be read as a Word document.":
    "Este archivo no se puede leer como documento de Word."
  "This file cannot be read as an ods workbook.":
    "Este archivo no se puede leer como libro ods."
  "This file cannot be read as an xls workbook.":
    "Este archivo no se puede leer como libro xls."
  "This file cannot be read as an xlsx workbook.":
    "Este archivo no se puede leer como libro xlsx."
  "Save each as a file, and give its name in a column headed `picture`.":
    "Guarda cada una como archivo y pon su nombre en una columna titulada `picture`."
  "Pictures that are pasted into this file are not printed.":
    "Las imágenes pegadas en este archivo no se imprimen."
  "This file holds things that no spreadsheet needs.":
    "Este archivo contiene cosas que ninguna hoja de cálculo necesita."
  "Unpacked, this file is over {most} MB.":
    "Descomprimido, este archivo supera {most} MB."
  "Copy the questions alone into a new file, or save them as .csv.":
    "Copia solo las preguntas en un archivo nuevo o guárdalas como .csv."
  "This workbook has over {most} sheets.":
    "Este libro tiene más de {most} hojas."
  "Copy the questions into a new one.":
    "Copia las preguntas en uno nuevo."
  "Only the sheet {title} is read, not {names}.":
    "Solo se lee la hoja {title}, no {names}."
  "Put all the questions on one sheet.":
    "Pon todas las preguntas en una sola hoja."
  "the sheet {title}":
    "la hoja {title}"
  # reading/questions/office/cell_values.py
  "Cell {name}":
    "La celda {name}"
  "{name} has the number format {number_format}, which boardgen cannot follow. It is printed as {text}.":
    "{name} tiene el formato de número {number_format}, que boardgen no sabe aplicar. Se imprime como {text}."
  "Format the cell as Text, and type what it should show.":
    "Dale a la celda formato de texto y escribe lo que debe mostrar."
  "If you typed something else, such as the fraction 1/2, format the column as Text and type it again.":
    "Si escribiste otra cosa, como la fracción 1/2, dale a la columna formato de texto y vuelve a escribirlo."
  "{name} holds a date or a time, and is printed as {text}.":
    "{name} contiene una fecha o una hora, y se imprime como {text}."
  "{name} shows the error {text}.":
    "{name} muestra el error {text}."
  "Mend its formula, or type the value.":
    "Corrige su fórmula o escribe el valor."
  # reading/questions/office/open_document.py
  "This sheet holds too much text.":
    "Esta hoja contiene demasiado texto."
  "Copy the questions alone into a new one.":
    "Copia solo las preguntas en un archivo nuevo."
  # reading/questions/office/word_document.py
  "Equations from Word's equation editor lose their layout, so a fraction or a power may read wrongly.":
    "Las ecuaciones del editor de Word pierden su disposición, así que una fracción o una potencia puede leerse mal."
  "Type them as ordinary text, such as 3/4 or x².":
    "Escríbelas como texto normal, como 3/4 o x²."
  "Text boxes are not read.":
    "Los cuadros de texto no se leen."
  "Move any questions out of them.":
    "Saca de ellos las preguntas que haya."
  "Only the tables are read, and not the text around them, such as {text}.":
    "Solo se leen las tablas, no el texto que las rodea, como {text}."
  "Put all the questions in one table.":
    "Pon todas las preguntas en una sola tabla."
  "a table in Word":
    "una tabla de Word"
  "The paragraphs are read, and not the table that begins {text}.":
    "Se leen los párrafos, no la tabla que empieza por {text}."
  "Put all the questions in one table, or all in one list.":
    "Pon todas las preguntas en una tabla, o todas en una lista."
  # reading/questions/office/workbook.py
  "Open the workbook in a spreadsheet program and save it again, or type the value.":
    "Abre el libro en un programa de hojas de cálculo y vuelve a guardarlo, o escribe el valor."
  "{name} is a formula with no saved result, so it is printed as {text}.":
    "{name} es una fórmula sin resultado guardado, así que se imprime como {text}."
  # reading/questions/plain/anki.py
  "notes from Anki":
    "notas de Anki"
  # reading/questions/plain/any_text.py
  "Keep one question in each row, and delete the columns that are not needed.":
    "Deja una pregunta en cada fila y borra las columnas que sobren."
  "This row is too long to be a question.":
    "Esta fila es demasiado larga para ser una pregunta."
  "with its HTML made into text":
    "con su HTML convertido en texto"
  # reading/questions/plain/code_pages.py
  "Use a name such as `windows-1252`, `windows-1250` or `mac-roman`.":
    "Usa un nombre como `windows-1252`, `windows-1250` o `mac-roman`."
  "{text} is not an encoding that boardgen knows.":
    "{text} no es una codificación que boardgen conozca."
  "This file is not in Unicode. It is taken to be {encoding}, which gives {word}.":
    "Este archivo no está en Unicode. Se lee como {encoding}, lo que da {word}."
  "If that is right, add `encoding: {encoding}` to the game. If not, name another, or save it as CSV UTF-8.":
    "Si es correcto, añade `encoding: {encoding}` al juego. Si no, indica otra o guárdalo como CSV UTF-8."
  # reading/questions/plain/delimited.py
  "tabs":
    "tabulaciones"
  "semicolons":
    "puntos y coma"
  "commas":
    "comas"
  "bars":
    "barras verticales"
  "To keep the lines whole, put the line `question` above them.":
    "Para dejar las líneas enteras, pon encima la línea `question`."
  "text split at {signs}":
    "texto separado por {signs}"
  "one question a line":
    "una pregunta por línea"
  "text split at dashes":
    "texto separado por guiones"
  "Each line is taken for a whole question, though {text} has a tab in it.":
    "Cada línea se toma como una pregunta entera, aunque {text} contiene una tabulación."
  "If an answer follows the tab, put each question on one line with its answer.":
    "Si tras la tabulación va una respuesta, pon cada pregunta en una línea con su respuesta."
  "If answers follow them, put the line `question{sign}answer` at the top. If not, `question`.":
    "Si detrás van respuestas, pon arriba la línea `question{sign}answer`. Si no, `question`."
  "Each line is taken for a whole question, {signs} and all.":
    "Cada línea se toma como una pregunta entera, con sus {signs}."
  "The lines are split in two, so {answer} is the answer to {question}.":
    "Las líneas se parten en dos, así que {answer} es la respuesta a {question}."
  "Row {row} opens a quote (\") and does not close it.":
    "La fila {row} abre unas comillas (\") y no las cierra."
  "Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: \"\".":
    "Ciérralas. Para unas comillas dentro del texto, pon la celda entre comillas y escríbelas dos veces: \"\"."
  "Row {row} has over {most} cells.":
    "La fila {row} tiene más de {most} celdas."
  "Keep one question in each row.":
    "Deja una pregunta en cada fila."
  # reading/questions/plain/gift.py
  "{text} has no answers in braces, and is not printed.":
    "{text} no tiene respuestas entre llaves y no se imprime."
  "If it is a question, end it with `{{}}`.":
    "Si es una pregunta, termínala con `{{}}`."
  "Moodle's GIFT format":
    "el formato GIFT de Moodle"
  "This question is too long.":
    "Esta pregunta es demasiado larga."
  "Put an empty line between questions.":
    "Deja una línea en blanco entre preguntas."
  "This question has more than one `{{`.":
    "Esta pregunta tiene más de una `{{`."
  "This question opens a `{{` and does not close it.":
    "Esta pregunta abre una `{{` y no la cierra."
  "Put an empty line between questions, and none inside one. In a text, write a brace as `\\{{`.":
    "Deja una línea en blanco entre preguntas, y ninguna dentro de una. En un texto, escribe la llave como `\\{{`."
  # reading/questions/plain/lists.py
  "The answer {answer} belongs to no question.":
    "La respuesta {answer} no corresponde a ninguna pregunta."
  "Give it its question's number.":
    "Ponle el número de su pregunta."
  "Moodle's Aiken format":
    "el formato Aiken de Moodle"
  "Line {line}, {question}, is taken for a title and not for a question.":
    "La línea {line}, {question}, se toma como título y no como pregunta."
  "If it is a question, write it like the others.":
    "Si es una pregunta, escríbela como las demás."
  # reading/questions/rows.py
  "This file has over {most:,} questions, the most that a game can have.":
    "Este archivo tiene más de {most:,} preguntas, el máximo para un juego."
  "Split it into several files, one for each game.":
    "Divídelo en varios archivos, uno por juego."
  "This file has too many rows.":
    "Este archivo tiene demasiadas filas."
  # reading/slips.py
  "A colon is missing after `{key}`.":
    "Faltan dos puntos después de `{key}`."
  "A space is missing after the dash.":
    "Falta un espacio después del guion."
  "A space is missing after `{key}:`.":
    "Falta un espacio después de `{key}:`."
  # reading/spelling.py
  "This text has over {most:,} characters.":
    "Este texto tiene más de {most:,} caracteres."
  "Shorten it, or look for an unclosed quote.":
    "Acórtalo o busca unas comillas sin cerrar."
  "Write it in digits, from {least:,} to {most:,}, with nothing after it.":
    "Escríbelo en cifras, de {least:,} a {most:,}, sin nada detrás."
  "`{key}` needs a whole number, not {text}.":
    "`{key}` necesita un número entero, no {text}."
  "Use a number from {least:,} to {most:,}.":
    "Usa un número de {least:,} a {most:,}."
  "`{key}` is either true or false, not {text}.":
    "`{key}` es true (sí) o false (no), no {text}."
  "Write `{key}: true` or `{key}: false`.":
    "Escribe `{key}: true` o `{key}: false`."
  "`{key}` needs a number, not {text}.":
    "`{key}` necesita un número, no {text}."
  "Write it in digits. A counter's name may follow.":
    "Escríbelo en cifras. Detrás puede ir el nombre de una moneda."
  "`{key}` cannot be less than nothing.":
    "`{key}` no puede ser negativo."
  "{text} is not a number of players.":
    "{text} no es un número de jugadores."
  "Write it in digits: a number, or a range such as `2-6`.":
    "Escríbelo en cifras: un número o un intervalo como `2-6`."
  "A game is for 1 to {most} players, not {text}.":
    "Un juego es para 1 a {most} jugadores, no {text}."
  "Try `{key}: 2-6`.":
    "Prueba con `{key}: 2-6`."
  "The smaller number of players comes first.":
    "El número menor de jugadores va primero."
  "Write `{key}: {most}-{least}`.":
    "Escribe `{key}: {most}-{least}`."
  "Write how many, `d`, and the number of faces, as in `{example}`. Or list one die's faces: `[1, 1, 2, 3]`.":
    "Escribe cuántos, `d` y el número de caras, como en `{example}`. O enumera las caras de un dado: `[1, 1, 2, 3]`."
  "{text} does not say which dice to throw.":
    "{text} no dice qué dados tirar."
  "A game has 1 to {most} dice, so {text} cannot be.":
    "Un juego tiene de 1 a {most} dados, así que {text} no es posible."
  "Try `2d6`.":
    "Prueba con `2d6`."
  "A die has 1 to {most} faces, so {text} cannot be.":
    "Un dado tiene de 1 a {most} caras, así que {text} no es posible."
  "A die has 1 to {most} faces, not {count}.":
    "Un dado tiene de 1 a {most} caras, no {count}."
  "List them like `[1, 1, 2, 2, 3, 3]`.":
    "Enuméralas así: `[1, 1, 2, 2, 3, 3]`."
  "In a range, the smaller number comes first.":
    "En un intervalo, el número menor va primero."
  "Write `{high}-{low}`.":
    "Escribe `{high}-{low}`."
  "{text} is off the board: a game has at most {most:,} squares, counted from 1.":
    "{text} queda fuera del tablero: un juego tiene como máximo {most:,} casillas, contadas desde 1."
  "Use a number up to the game's `length`.":
    "Usa un número que no pase de `length`."
  "This names the same squares over and over.":
    "Aquí se nombran las mismas casillas una y otra vez."
  "Name each square once.":
    "Nombra cada casilla una sola vez."
  "{text} is not the number of a square.":
    "{text} no es un número de casilla."
  "Write a number (`7`), a list (`5, 9, 14`) or a range (`10-15`).":
    "Escribe un número (`7`), una lista (`5, 9, 14`) o un intervalo (`10-15`)."
  "Write `{one}+{other}` for two dice that show these, or `{one}, {other}` for either total.":
    "Escribe `{one}+{other}` para dos dados con esas caras, o `{one}, {other}` para uno u otro total."
  "{text} could mean one throw or two.":
    "{text} puede ser una tirada o dos."
  "This names over {most} throws.":
    "Aquí se nombran más de {most} tiradas."
  "Name fewer.":
    "Nombra menos."
  "Write a total (`9`), the faces (`3+6`), `doubles`, or `any 6` for a 6 on any die.":
    "Escribe un total (`9`), las caras (`3+6`), `doubles` para dobles, o `any 6` para un 6 en cualquier dado."
  "{word} is not a throw.":
    "{word} no es una tirada."
  # reading/syntax/mends.py
  "This line does not line up with the others.":
    "Esta línea no está alineada con las demás."
  "Keys go in curly braces.":
    "Las claves van entre llaves."
  "A `{bracket}` is missing on this line.":
    "En esta línea falta `{bracket}`."
  "The quotes on this line do not make a pair.":
    "Las comillas de esta línea no forman pareja."
  "Check its spelling. If it is a text, write `{head} {text}`.":
    "Revisa cómo está escrito. Si es un texto, escribe `{head} {text}`."
  "`*{name}` repeats something marked `&{name}`, but nothing above is.":
    "`*{name}` repite algo marcado con `&{name}`, pero más arriba no hay nada así."
  "Give it a line of its own. If it is part of the text, write `{line}`.":
    "Ponla en su propia línea. Si es parte del texto, escribe `{line}`."
  "`{key}` is a key, but it stands in the middle of a text.":
    "`{key}` es una clave, pero está en medio de un texto."
  "A comma is missing before `{key}`.":
    "Falta una coma antes de `{key}`."
  "These keys belong in one pair of braces.":
    "Estas claves van en un solo par de llaves."
  "The `{bracket}` on this line closes nothing that was opened.":
    "En esta línea, `{bracket}` no cierra nada que se haya abierto."
  "Begin it with {count} {count:space|spaces}: `{line}`":
    "Empiézala con {count} {count:espacio|espacios}: `{line}`"
  "Begin it with no space: `{line}`":
    "Empiézala sin espacios: `{line}`"
  # reading/syntax/nodes.py
  "This list or table has more entries than any game can use.":
    "Esta lista o tabla tiene más entradas de las que un juego puede usar."
  "A second game begins here, after `---`.":
    "Aquí empieza un segundo juego, tras `---`."
  "Remove the `---` line above this one.":
    "Quita la línea `---` que hay encima de esta."
  "This is nested over {most} deep.":
    "Esto está anidado en más de {most} niveles."
  "Look for brackets that are left open.":
    "Busca corchetes o llaves sin cerrar."
  "With its aliases (`*name`) written out, this file is over 1 MB, the most that boardgen reads.":
    "Con sus alias (`*name`) desarrollados, este archivo supera 1 MB, lo máximo que lee boardgen."
  "Repeat less. Squares that are alike can share one line: `5, 9, 14: ...`.":
    "Repite menos. Las casillas iguales pueden compartir línea: `5, 9, 14: ...`."
  # reading/syntax/parse.py
  "This line begins with a tab, so it does not line up with the others.":
    "Esta línea empieza con una tabulación, así que no está alineada con las demás."
  "Write: `{line}`":
    "Escribe: `{line}`"
  "This line has a YAML tag (`!!...`). A game file is only data, and runs nothing.":
    "Esta línea tiene una etiqueta YAML (`!!...`). Un archivo de juego solo contiene datos y no ejecuta nada."
  "Remove the tag. If it is part of a text, put the text in quotes.":
    "Quita la etiqueta. Si es parte de un texto, pon el texto entre comillas."
  "Close the brackets.":
    "Cierra los corchetes y las llaves."
  "Write `key: value`, lined up with its neighbours. Put a whole text in quotes, and close each bracket.":
    "Escribe `key: value`, alineado con las líneas vecinas. Pon cada texto entero entre comillas y cierra cada corchete o llave."
  "This line cannot be read.":
    "Esta línea no se puede leer."
  # reading/values/assets.py
  "Use a name such as `red` or `skyblue`, or six hex digits such as `\"#c00000\"`.":
    "Usa un nombre en inglés como `red` o `skyblue`, o seis cifras hexadecimales como `\"#c00000\"`."
  "{typed} is not a colour.":
    "{typed} no es un color."
  "No clock can show {typed}.":
    "Ningún reloj puede marcar {typed}."
  "Write the hour and the minutes: `clock 3:45`.":
    "Escribe la hora y los minutos: `clock 3:45`."
  "There is no icon called {typed}.":
    "No hay ningún icono llamado {typed}."
  "Use a single emoji, an icon's name such as `star`, or a picture file.":
    "Usa un solo emoji, el nombre de un icono como `star` o un archivo de imagen."
  "Did you mean {names}?":
    "¿Querías decir {names}?"
  "For a clock face, write the hour and the minutes like this: `clock 3:45`.":
    "Para un reloj, escribe la hora y los minutos así: `clock 3:45`."
  "`boardgen icons WORD` finds icons; an emoji or a picture file works too.":
    "`boardgen icons WORD` busca iconos; también sirve un emoji o un archivo de imagen."
  "the name of your own theme file":
    "el nombre de tu propio archivo de tema"
  "There is no theme called {typed}.":
    "No hay ningún tema llamado {typed}."
  # reading/values/kinds.py
  "`{key}` has nothing after it.":
    "No hay nada después de `{key}`."
  "`{key}` cannot be just {text}.":
    "`{key}` no puede ser solo {text}."
  "`{key}` cannot be a group of keys.":
    "`{key}` no puede ser un grupo de claves."
  "Write it in digits: {line}.":
    "Escríbelo en cifras: {line}."
  "Use a two-letter code, as in `{key}: {{en: Inn, de: Gasthaus}}`, or put the text in quotes.":
    "Usa un código de dos letras, como en `{key}: {{en: Inn, de: Gasthaus}}`, o pon el texto entre comillas."
  "{name} is not a language.":
    "{name} no es un idioma."
  "If it is part of the text, write {text}.":
    "Si es parte del texto, escribe {text}."
  "{text} is not printed, because YAML takes it for a label.":
    "{text} no se imprime, porque YAML lo toma por una etiqueta."
  "{what} {count:is|are} given twice: here and earlier on this line.":
    "{what} {count:aparece|aparecen} dos veces: aquí y antes en esta línea."
  "{what} {count:is|are} given twice: here and on line {line}.":
    "{what} {count:aparece|aparecen} dos veces: aquí y en la línea {line}."
  "Keep one, or join the two into one.":
    "Deja una sola entrada o junta las dos."
  "Squares {first} to {last}":
    "Las casillas {first} a {last}"
  "{count:Square|Squares} {numbers}":
    "{count:La casilla|Las casillas} {numbers}"
  "`{key}` has {count:,} entries, and the most is {most:,}.":
    "`{key}` tiene {count:,} entradas, y el máximo es {most:,}."
  "`{key}` has a list inside its list.":
    "`{key}` tiene una lista dentro de su lista."
  # reading/values/path_data.py
  "Copy all that stands between the quotes of `d=\"...\"` in the drawing, or name the .svg file itself.":
    "Copia todo lo que hay entre las comillas de `d=\"...\"` en el dibujo, o indica el propio archivo .svg."
  "This path has {count:,} characters, and the most is {most:,}.":
    "Este trazado tiene {count:,} caracteres, y el máximo es {most:,}."
  "Simplify it in your drawing program: a track cannot follow fine detail.":
    "Simplifícalo en tu programa de dibujo: una pista no puede seguir detalles finos."
  "A path begins with `M` and its first point, and this one with {data}.":
    "Un trazado empieza con `M` y su primer punto, y este empieza con {data}."
  "The path has the number {number}, and the most is {most:,}.":
    "El trazado contiene el número {number}, y el máximo es {most:,}."
  "Draw it smaller: it is scaled to fit the board.":
    "Dibújalo más pequeño: se ajusta al tamaño del tablero."
  "The path cannot be read from {rest} on.":
    "El trazado no se puede leer a partir de {rest}."
  "{needed} for each step":
    "{needed} por paso"
  "none":
    "cero"
  "In the path, {step} has {count} {count:number|numbers}, and `{command}` takes {takes}.":
    "En el trazado, {step} tiene {count} {count:número|números}, y `{command}` lleva {takes}."
  "The path has a first point, but no line from there.":
    "El trazado tiene un primer punto, pero ninguna línea desde él."
  "Add one, as in `M 0 0 L 100 50`.":
    "Añade una, como en `M 0 0 L 100 50`."
  # reading/values/record.py
  "{word} is not a key that boardgen knows {place}.":
    "{word} no es una clave que boardgen conozca {place}."
  "Here you can use {names}.":
    "Aquí puedes usar {names}."
  "{word} needs a colon and a value.":
    "{word} necesita dos puntos y un valor."
  "{word} looks like a square, but it does not stand directly under `squares`.":
    "{word} parece una casilla, pero no está directamente bajo `squares`."
  "Put it below the line `squares:`, indented as far as the other squares.":
    "Ponla bajo la línea `squares:`, con la misma sangría que las demás casillas."
  "{word} cannot be used {place}.":
    "{word} no se puede usar {place}."
  "Remove it, or put `#` in front to make it a comment.":
    "Quítala o pon `#` delante para convertirla en comentario."
  "If it is a text, write {text}.":
    "Si es un texto, escribe {text}."
  "`{first}` and `{second}` both say where the piece goes next, and only one can.":
    "`{first}` y `{second}` dicen adónde va la ficha, y solo uno puede hacerlo."
  "`{key}` is missing here.":
    "Aquí falta `{key}`."
  "Add it, like this: `{key}: {example}`.":
    "Añádelo así: `{key}: {example}`."
  "It belongs {place}: check the spaces in front of it.":
    "Su sitio está {place}: revisa los espacios que lleva delante."
  "Write `{key}: {value}`.":
    "Escribe `{key}: {value}`."
  # reading/values/scope.py
  "the track `{track}`":
    "la pista `{track}`"
  "the board":
    "el tablero"
  "There is no square {number}: {board} runs from {first} to {last}.":
    "No hay casilla {number}: {board} va de la {first} a la {last}."
  "Use a square from {first} to {last}.":
    "Usa una casilla de la {first} a la {last}."
  "Write a square's number.":
    "Escribe un número de casilla."
  "Write a square's number, alone or after the name of a side path: {names}.":
    "Escribe un número de casilla, solo o tras el nombre de un camino: {names}."
  "{text} is not a square: there is no side path of that name.":
    "{text} no es una casilla: no hay ningún camino con ese nombre."
  "There is no square `{path} {step}`: that path has {count}.":
    "No hay casilla `{path} {step}`: ese camino tiene {count}."
  "Use a square from `{first}` to `{last}`.":
    "Usa una casilla de `{first}` a `{last}`."
  "No face is {throw}.":
    "Ninguna cara es {throw}."
  "Name a single number, or use more dice: `dice: 2d6`.":
    "Indica un solo número o usa más dados: `dice: 2d6`."
  "Totals run from {low} to {high}.":
    "Los totales van de {low} a {high}."
  "{count} dice":
    "{count} dados"
  "one die":
    "un dado"
  "The game has {dice}, with faces from {low} to {high}.":
    "El juego tiene {dice}, con caras de {low} a {high}."
  "The dice can never give {throw}.":
    "Los dados nunca pueden dar {throw}."
  "`{key}` needs counters, and this game has none.":
    "`{key}` necesita monedas, y este juego no tiene."
  "Add a line such as {example}.":
    "Añade una línea como {example}."
  "This game has no counter called {name}.":
    "Este juego no tiene ninguna moneda llamada {name}."
  "This game has several counters, and `{key}` does not say which.":
    "Este juego tiene varios tipos de moneda, y `{key}` no dice cuál."
  "Write {ways}.":
    "Escribe {ways}."
  "Add it: {example}.":
    "Añádelo: {example}."
  "There is no deck called {name}.":
    "No hay ningún mazo llamado {name}."
  "Give the questions a `topic`: a column in their file, or a key.":
    "Dales un `topic` a las preguntas: una columna en su archivo, o una clave."
  "No question has the topic {topic}.":
    "Ninguna pregunta tiene el tema {topic}."
  "A right answer here earns the topic's badge, so it cannot have `gain` or `optional` too.":
    "Aquí un acierto da la insignia del tema, así que no puede llevar también `gain` ni `optional`."
  "Remove it, or put it on another square.":
    "Quítalo o ponlo en otra casilla."
  "this game has no pot":
    "este juego no tiene bote"
  "this game has no jokers":
    "este juego no tiene comodines"
  "this game has no bets":
    "este juego no tiene apuestas"
  "this game has no rival":
    "este juego no tiene rival"
  "the track `{track}` has no bets":
    "la pista `{track}` no tiene apuestas"
  "`{key}` does nothing, since {lack}.":
    "`{key}` no hace nada, porque {lack}."
  "Add `{line}`.":
    "Añade `{line}`."
  # reading/values/user_keyed.py
  "`{key}` has over {most:,} entries, the most that it can hold.":
    "`{key}` tiene más de {most:,} entradas, el máximo posible."
  "A colon is missing after {key}.":
    "Faltan dos puntos después de {key}."
  "Write `{key}: {{...}}`.":
    "Escribe `{key}: {{...}}`."
  "{word} cannot stand directly under `{key}`.":
    "{word} no puede ir directamente bajo `{key}`."
  # sheets/board/board_page.py
  "The track leaves no room for the title there, so it is elsewhere.":
    "La pista no deja sitio allí para el título, así que va en otro lugar."
  "Try `title_at: top`, or another `layout`.":
    "Prueba con `title_at: top` o con otro `layout`."
  "The track leaves the title little room, so it is small.":
    "La pista deja poco sitio al título, así que es pequeño."
  "Keep the points away from one corner of the board.":
    "Deja libre de puntos una esquina del tablero."
  # sheets/board/corners/readings.py
  "Each corner counts the colours from its own start, so the ring's squares are printed in stripes.":
    "Cada esquina cuenta los colores desde su salida, así que las casillas del anillo se imprimen a rayas."
  "The corners are {apart} squares apart. Use a number of colours that divides that.":
    "Las esquinas están a {apart} casillas. Usa un número de colores que sea divisor de ese."
  "The text of square {number} is not on the board, which has no room for it there.":
    "El texto de la casilla {number} no está en el tablero, porque allí no cabe."
  "Give it to another square, or write it as the square's `story`, which the rule sheet prints.":
    "Dáselo a otra casilla o escríbelo como `story` de la casilla, que sale en la hoja de reglas."
  # sheets/board/panels/rival_track.py
  "The squares of the rival's track are only {step:.0f} mm wide, which is small for a pawn.":
    "Las casillas de la pista del rival solo miden {step:.0f} mm de ancho, poco para una ficha."
  "Give the rival a shorter `length`, or make the board larger with `--sheets 2` or `--paper a3`.":
    "Dale al rival un `length` menor, o agranda el tablero con `--sheets 2` o `--paper a3`."
  # sheets/board/squares/square_faces.py
  "The text of square {number}, “{start}”, is cut short: it does not fit at {smallest_type:g} pt.":
    "El texto de la casilla {number}, «{start}», queda cortado: no cabe a {smallest_type:g} pt."
  "Shorten it, or make the squares larger with `--sheets 2` or `--paper a3`.":
    "Acórtalo, o agranda las casillas con `--sheets 2` o `--paper a3`."
  # sheets/cards/card_pages.py
  "Cards of that size do not fit the paper, so they are {width:.0f} × {height:.0f} mm.":
    "Las cartas de ese tamaño no caben en el papel, así que miden {width:.0f} × {height:.0f} mm."
  "Choose a smaller `card_size`, or larger paper (--paper).":
    "Elige un `card_size` menor o papel más grande (--paper)."
  "This text is so long that all the cards are printed large, only {per_sheet} to a sheet.":
    "Este texto es tan largo que todas las cartas se imprimen grandes, solo {per_sheet} por hoja."
  "Shorten it to save paper.":
    "Acórtalo para ahorrar papel."
  # sheets/keepsakes/sizing.py
  "The largest that is left out measures {length:.0f} × {width:.0f} mm.":
    "La mayor de las que quedan fuera mide {length:.0f} × {width:.0f} mm."
  "No envelope from this paper holds all the pieces.":
    "En ningún sobre de este papel caben todas las piezas."
  "Use --box, which holds more, or larger paper (--paper).":
    "Usa una caja (--box), en la que cabe más, o papel más grande (--paper)."
  "No box from this paper holds all the pieces.":
    "En ninguna caja de este papel caben todas las piezas."
  "Keep some beside the box, or use larger paper (--paper).":
    "Guarda algunas fuera de la caja o usa papel más grande (--paper)."
  # sheets/parts/color_symbols.py
  "The game has {count} colours and there are {symbols} symbols, so some share one.":
    "El juego tiene {count} colores y hay {symbols} símbolos, así que algunos comparten uno."
  "Use fewer colours, if a player is colour-blind or you print in black and white.":
    "Usa menos colores si algún jugador es daltónico o imprimes en blanco y negro."
  # sheets/parts/placed_questions.py
  "{questions} {questions:question|questions} for {squares} plain {squares:square|squares}":
    "{questions} {questions:pregunta|preguntas} para {squares} {squares:casilla normal|casillas normales}"
  "This game has {counts}, so {gap} {gap:is|are} not on the board.":
    "Este juego tiene {counts}, así que {gap} no {gap:está|están} en el tablero."
  "The answer key lists what is left over. To use every question, make the track longer, or give some squares `ask: true` to print them all as cards.":
    "La hoja de soluciones recoge las que sobran. Para usarlas todas, alarga la pista o dales `ask: true` a algunas casillas para imprimirlas como cartas."
  "This game has {counts}, so {gap} {gap:square|squares} will have no question.":
    "Este juego tiene {counts}, así que {gap} {gap:casilla quedará|casillas quedarán} sin pregunta."
  "The questions are spread evenly. To fill the board, add {gap} more or make the track shorter.":
    "Las preguntas se reparten por igual. Para llenar el tablero, añade {gap} más o acorta la pista."
  # sheets/teacher/answer_key.py
  "Make the track longer, or give some squares `ask: true` for cards.":
    "Alarga la pista o dales `ask: true` a algunas casillas para tener cartas."
  # sheets/tokens/throwing/dice_kinds.py
  "No six-sided die":
    "Ningún dado de seis caras"
  "No set of throwing sticks":
    "Ningún juego de palitos"
  "six faces":
    "seis caras"
  "four or six faces, or `dice: 4d[0, 1]`":
    "cuatro o seis caras, o `dice: 4d[0, 1]`"
  "{asked} can have the odds of these {count} faces, so the kit has a spinner instead.":
    "{asked} puede dar las probabilidades de estas {count} caras, así que el juego lleva una ruleta."
  "Set `play_with` to {things}, or use {faces}.":
    "Pon `play_with` a {things}, o usa {faces}."
  " or ":
    " o "
  # themes/theme_files.py
  "{word} is not the name of one of the theme's colours.":
    "{word} no es el nombre de ningún color del tema."
  "`extends` goes round in a circle.":
    "`extends` da vueltas en círculo."
  "Extend another theme, or remove this line.":
    "Parte de otro tema o quita esta línea."
  "A theme begins like this: `extends: meadow`, then `colors: {{accent: purple}}`.":
    "Un tema empieza así: `extends: meadow` y luego `colors: {{accent: purple}}`."
  "This file does not hold lines of `key: value`.":
    "Este archivo no contiene líneas `key: value`."
  # themes/theme_values.py
  "Write it like this: `{example}`.":
    "Escríbelo así: `{example}`."
  "in `{key}`":
    "en `{key}`"
  "in a theme":
    "en un tema"
  "Leave the line out, or write it like this: `{key}: {example}`.":
    "Quita la línea o escríbela así: `{key}: {example}`."
  "`{key}` cannot be `none`.":
    "`{key}` no puede ser `none`."
  "Use a number from {least:g} to {most:g}.":
    "Usa un número de {least:g} a {most:g}."
  "`{key}` needs two numbers.":
    "`{key}` necesita dos números."
  "Give a picture file's name with its ending, such as `tree.png`.":
    "Indica el nombre de un archivo de imagen con su extensión, como `tree.png`."
  "There is no picture called {typed}.":
    "No hay ninguna imagen llamada {typed}."
  "There is no symbol called {typed}.":
    "No hay ningún símbolo llamado {typed}."
  # tuning/knobs.py
  "{change} for {who}":
    "{change} para {who}"
  "{count:,} {count:lap|laps}":
    "{count:,} {count:vuelta|vueltas}"
  "a goal of {count}":
    "un objetivo de {count}"
  "no head start":
    "sin ventaja"
  "the last round played to its end":
    "la última ronda jugada hasta el final"
  "{count:,} {count:square|squares} for player {seat}":
    "{count:,} {count:casilla|casillas} para el jugador {seat}"
  "a head start of {squares}":
    "una ventaja de {squares}"
  "{count:,} {count:step|steps} for {name}":
    "{count:,} {count:paso|pasos} para {name}"
  "{count:,} {count:step|steps} for the rival":
    "{count:,} {count:paso|pasos} para el rival"
  "{count:,} {count:piece|pieces} each":
    "{count:,} {count:ficha|fichas} cada uno"
  "{track}, without your squares {names}":
    "{track}, sin tus casillas {names}"
  "a track of {length} squares":
    "una pista de {length} casillas"
  "no exact throw to finish":
    "sin tirada exacta para llegar"
  "an exact throw to finish":
    "tirada exacta para llegar"
  "three tries to set out":
    "tres intentos para salir"
  "any throw to set out":
    "cualquier tirada para salir"
  "throws of 1 to {faces}":
    "tiradas de 1 a {faces}"
  "no setback on {squares}":
    "sin retroceso en {squares}"
  "a wait of at most {most:,} {most:turn|turns} on {squares}":
    "una espera de {most:,} {most:turno|turnos} como máximo en {squares}"
  "no waiting on {squares}":
    "sin espera en {squares}"
  "{count:,} {count:joker|jokers}":
    "{count:,} {count:comodín|comodines}"
  # tuning/search.py
  "no change":
    "ningún cambio"
  # tuning/targets.py
  "--win-chance must be from 5% to 95%.":
    "--win-chance debe ir del 5 % al 95 %."
  "from {was} to {now} minutes":
    "de {was} a {now} minutos"
  "wins by track from {was} to {now}":
    "victorias por pista de {was} a {now}"
  "wins by seat from {was} to {now}":
    "victorias por puesto de {was} a {now}"
  "the chance that all win from {was:.0%} to {now:.0%}":
    "la probabilidad de que ganen todos del {was:.0%} al {now:.0%}"
  "turns spent waiting from {was:.0%} to {now:.0%}":
    "turnos de espera del {was:.0%} al {now:.0%}"
  # wording/phrases.py
  "This phrase says others without end.":
    "Esta frase usa otras sin fin."
  "See that no phrase says itself.":
    "Procura que ninguna frase se use a sí misma."
  "This phrase comes out too long.":
    "Esta frase resulta demasiado larga."
  "Shorten it, and use each value once.":
    "Acórtala y usa cada valor una sola vez."
  "There is no phrase {text} to say.":
    "No existe la frase {text}."
  "Give its whole key, such as `terms.times`.":
    "Indica su clave completa, como `terms.times`."
  "There is no wording in the language “{typed}”. Choose from {names}.":
    "No hay textos en el idioma «{typed}». Elige entre {names}."
  # the table of keys
  "The version of the file format: 1.":
    "La versión del formato de archivo: 1."
  "The game that this one changes: a shipped game's name, or a path from this file.":
    "El juego que este modifica: el nombre de un juego incluido o una ruta desde este archivo."
  "Print a variant as a game of its own: with no list of differences, no tags and no inherited rulings.":
    "Imprime una variante como juego independiente: sin lista de diferencias, sin marcas ni aclaraciones heredadas."
  "The game's title. Default: the file's name.":
    "El título del juego. Por defecto: el nombre del archivo."
  "A line under the title, such as a dedication.":
    "Una línea bajo el título, como una dedicatoria."
  "The game in one line.":
    "El juego en una línea."
  "An introduction for the rule sheet.":
    "Una introducción para la hoja de reglas."
  "A paragraph of your own for the rule sheet, or a list of them. They are never played.":
    "Un párrafo tuyo para la hoja de reglas, o una lista de ellos. Nunca se juegan."
  "Who the game suits: `5-10`.":
    "Para quién es el juego: `5-10`."
  "The language of all generated wording. Default: en.":
    "El idioma de todos los textos generados. Por defecto: en."
  "A file with translations or phrases of your own, or a list of them. `boardgen translate` writes one.":
    "Un archivo con traducciones o frases tuyas, o una lista de ellos. `boardgen translate` escribe uno."
  "`4` or `2-6`, from 1 to 12. Default: 2-6.":
    "`4` o `2-6`, de 1 a 12. Por defecto: 2-6."
  "Who the rule sheet says goes first.":
    "Quién empieza según la hoja de reglas."
  "How long things take, for the playing time.":
    "Cuánto dura cada cosa, para calcular la duración."
  "The number of the last square.":
    "El número de la última casilla."
  "Pieces begin in front of square 1 (`0`, the default) or on it (`1`).":
    "Las fichas empiezan antes de la casilla 1 (`0`, por defecto) o en ella (`1`)."
  "A throw that is too high wins (`reach`, the default), is not played (`exact`) or counts backwards (`bounce`). `loop` makes the track a ring.":
    "Una tirada demasiado alta gana (`reach`, por defecto), no se juega (`exact`) o rebota (`bounce`). `loop` convierte la pista en un anillo."
  "`2d6`, `d4`, `4d[0, 1]`, or one die's faces: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Default: 1d6.":
    "`2d6`, `d4`, `4d[0, 1]` o las caras de un dado: `[1, 1, 2]`, `[red, blue]`, `{{red: 2, Cake: 1}}`. Por defecto: 1d6."
  "Other dice from a square onwards: `{{60: 1d6}}`.":
    "Otros dados a partir de una casilla: `{{60: 1d6}}`."
  "What is printed in place of dice.":
    "Lo que se imprime en lugar de dados."
  "Colours for squares 1, 2, 3 and so on, in turn.":
    "Colores para las casillas 1, 2, 3, etc., por turno."
  "Whether squares show their numbers. Default: unless no face is a number.":
    "Si las casillas muestran su número. Por defecto: sí, salvo que ninguna cara sea un número."
  "Whether one square's move can set off the next square. Default: once.":
    "Si el movimiento de una casilla puede activar la siguiente. Por defecto: once."
  "What landing on other pieces does. Default: share.":
    "Qué pasa al caer sobre otras fichas. Por defecto: share."
  "Squares, or crossings, where `meet` does not apply.":
    "Casillas o cruces donde no se aplica `meet`."
  "Whether the start is safe from `meet`. Default: true.":
    "Si la salida está a salvo de `meet`. Por defecto: true."
  "A throw, or a list, that a piece needs to leave the start.":
    "Una tirada, o una lista, que una ficha necesita para salir."
  "By throw: what each player's opening throw does instead of walking.":
    "Por tirada: qué hace la primera tirada de cada jugador en vez de avanzar."
  "By throw: effects that replace the move whenever the piece is on the start.":
    "Por tirada: efectos que sustituyen al movimiento siempre que la ficha está en la salida."
  "By throw: what follows the move, such as `{{6: {{roll_again: 1}}}}`.":
    "Por tirada: qué sigue al movimiento, como `{{6: {{roll_again: 1}}}}`."
  "The jokers in each player's hand. One may be added to a throw.":
    "Los comodines que tiene cada jugador. Se puede sumar uno a una tirada."
  "Players may bet on squares: true, or `{{stake: 1, collects: 1}}`.":
    "Se puede apostar en casillas: true o `{{stake: 1, collects: 1}}`."
  "What the squares show and do, by number (`6`), list (`5, 9, 14`) or range (`10-15`).":
    "Qué muestran y hacen las casillas, por número (`6`), lista (`5, 9, 14`) o intervalo (`10-15`)."
  "Side paths, by name. Their squares are written `forest 1`, `forest 2` and so on.":
    "Caminos alternativos, por nombre. Sus casillas se escriben `forest 1`, `forest 2`, etc."
  "How many pieces a player has. Default: 1.":
    "Cuántas fichas tiene cada jugador. Por defecto: 1."
  "The squares that all players use: `5-12`. Of the others, each player has their own.":
    "Las casillas comunes a todos: `5-12`. De las demás, cada jugador tiene las suyas."
  "Whether a player's pieces may `share` a square (the default).":
    "Si las fichas de un jugador pueden compartir casilla (`share`, por defecto)."
  "Two of a player's pieces on a square, or this many, keep the others from landing on it or passing it.":
    "Dos fichas de un jugador en una casilla, o las que indiques, impiden a los demás caer en ella o pasar."
  "Squares where nobody may land on another player's piece.":
    "Casillas donde nadie puede caer sobre la ficha de otro."
  "The last squares, to be filled with a piece each: `41-44`.":
    "Las últimas casillas, que hay que ocupar con una ficha cada una: `41-44`."
  "Throws in a turn for a player with no piece out. Default: 1.":
    "Tiradas por turno para quien no tiene ninguna ficha fuera. Por defecto: 1."
  "The shape of the track: a name, digits or letters, `{{path: ...}}` or `{{points: [...]}}`.":
    "La forma de la pista: un nombre, cifras o letras, `{{path: ...}}` o `{{points: [...]}}`."
  "How many squares a row of a grid has. It implies a grid.":
    "Cuántas casillas tiene una fila de la cuadrícula. La forma será una cuadrícula."
  "An icon or picture for the pawns, or a list by seat. An entry can be a person: `{{name: Mia, icon: mia.jpg}}`.":
    "Un icono o imagen para las fichas, o una lista por puesto. Una entrada puede ser una persona: `{{name: Mia, icon: mia.jpg}}`."
  "`10 ducat`, `3 laps`, `together` or `all topics`. Default: reaching the last square.":
    "`10 ducat`, `3 laps`, `together` o `all topics`. Por defecto: llegar a la última casilla."
  "With `win: together`: whom the players race.":
    "Con `win: together`: contra quién corren los jugadores."
  "How many squares ahead the youngest begins, or by seat: `{{2: 1, 3: 2}}`.":
    "Con cuántas casillas de ventaja empieza el más pequeño, o por puesto: `{{2: 1, 3: 2}}`."
  "The round is played to its end, and all who are home by then win.":
    "La ronda se juega hasta el final, y ganan todos los que hayan llegado."
  "`when_empty`: cards are drawn through, and not put back at once. Default: always.":
    "`when_empty`: se agota el mazo, sin devolver las cartas enseguida. Por defecto: always."
  "What happens when every piece is held for good. Default: release.":
    "Qué pasa cuando todas las fichas quedan atrapadas para siempre. Por defecto: release."
  "What players pay and gain, by name, with each player's stock: `token: 5`.":
    "Lo que se paga y se gana, por nombre, con la reserva de cada jugador: `token: 5`."
  "Payments to the bank go into a pot, which the winner takes.":
    "Los pagos a la banca van a un bote, que se lleva quien gana."
  "The bank's jokers, top first.":
    "Los comodines de la banca, empezando por el de arriba."
  "Decks of chance cards, by name. A square uses one with `draw`.":
    "Mazos de cartas de suerte, por nombre. Una casilla usa uno con `draw`."
  "A spreadsheet, a Word document or a text file, `{{question, answer}}` entries, or `{{sums: times}}`.":
    "Una hoja de cálculo, un documento de Word o un archivo de texto, entradas `{{question, answer}}`, o `{{sums: times}}`."
  "Set fractions, powers and roots as a textbook does.":
    "Compone fracciones, potencias y raíces como en un libro de texto."
  "The encoding of the questions file, where it is not Unicode.":
    "La codificación del archivo de preguntas, si no es Unicode."
  "Where the answers are printed: in the `key` alone, small on the `card`, on its `back`, or behind a `fold`.":
    "Dónde se imprimen las respuestas: solo en las soluciones (`key`), en pequeño en la carta (`card`), en su reverso (`back`) o tras un pliegue (`fold`)."
  "Too few questions repeat until every plain square has one.":
    "Si hay pocas preguntas, se repiten hasta que cada casilla normal tenga una."
  "`small`, `medium`, `large`, `huge`, or a size such as `63x88mm`. Default: the smallest that reads easily.":
    "`small`, `medium`, `large`, `huge` o un tamaño como `63x88mm`. Por defecto: el menor que se lea bien."
  "Decisions where an old rule text is silent or broken.":
    "Decisiones donde un reglamento antiguo calla o falla."
  "Several tracks, by name. Each falls back on the keys at the top level.":
    "Varias pistas, por nombre. Lo que le falte a una lo toma del primer nivel."
  "Places that tracks share, by name. Under a track's name, one takes the keys of a square.":
    "Lugares que comparten las pistas, por nombre. Bajo el nombre de una pista van las claves de una casilla."
  "The look of the sheets: a shipped theme, or a theme file.":
    "El aspecto de las hojas: un tema incluido o un archivo de tema."
  "For the text: an installed font, a TTF or OTF file, or the very clear `legible`.":
    "Para el texto: un tipo de letra instalado, un archivo TTF u OTF, o la muy clara `legible`."
  "For titles: an installed font, a TTF or OTF file, or `legible`.":
    "Para los títulos: un tipo de letra instalado, un archivo TTF u OTF, o `legible`."
  "Changes to the theme's palette, by the palette's own names.":
    "Cambios en la paleta del tema, con los nombres de la propia paleta."
  "An icon or picture for the middle of the board.":
    "Un icono o imagen para el centro del tablero."
  "Where the title goes on the board: `top`, `bottom left`, `centre` and so on, or a point in per cent.":
    "Dónde va el título en el tablero: `top`, `bottom left`, `centre`, etc., o un punto en porcentaje."
  "A picture behind the whole board, in place of the theme's scenery.":
    "Una imagen detrás de todo el tablero, en lugar del decorado del tema."
  "Every square is a picture from edge to edge, as on an antique board.":
    "Cada casilla es una imagen de borde a borde, como en un tablero antiguo."
  "The seconds that a throw with its move takes. Default: 10.":
    "Los segundos que lleva una tirada con su movimiento. Por defecto: 10."
  "The seconds that a turn spent waiting takes. Default: 2.":
    "Los segundos que lleva un turno de espera. Por defecto: 2."
  "The seconds that a question takes. Default: 20.":
    "Los segundos que lleva una pregunta. Por defecto: 20."
  "The seconds that a chance card takes. Default: 10.":
    "Los segundos que lleva una carta de suerte. Por defecto: 10."
  "The seconds that a choice takes. Default: 5.":
    "Los segundos que lleva una decisión. Por defecto: 5."
  "What happens to each piece that was there. It pays the mover.":
    "Qué le pasa a cada ficha que ya estaba. Paga a la que llega."
  "What happens to the piece that came. It pays each of the others.":
    "Qué le pasa a la ficha que llega. Paga a cada una de las otras."
  "What is paid to the other side.":
    "Lo que se paga a la otra parte."
  "Miss this many turns.":
    "Perder tantos turnos."
  "Go to this square, or to the `start`. It sets off nothing.":
    "Ir a esta casilla o a la salida (`start`). No activa nada."
  "Walk backwards: a negative number. It sets off nothing.":
    "Retroceder: un número negativo. No activa nada."
  "Pay the bank: `1`, or `2 token` where there are several counters.":
    "Pagar a la banca: `1`, o `2 token` si hay varios tipos de moneda."
  "Take counters from the bank.":
    "Tomar monedas de la banca."
  "Take all that is in the pot.":
    "Llevarse todo el bote."
  "Take this many jokers from the top of the pile.":
    "Tomar tantos comodines de lo alto del montón."
  "Throw this many more times; true is 1.":
    "Tirar tantas veces más; true es 1."
  "The rival goes this many steps; backwards if negative.":
    "El rival da tantos pasos; hacia atrás si es negativo."
  "The player may bring their bets home.":
    "El jugador puede retirar sus apuestas."
  "The player may lay bets: true, or `{{free: 1, fee: 1}}`.":
    "El jugador puede apostar: true o `{{free: 1, fee: 1}}`."
  "Jump to a square, to the `start`, or to the `next` square with the same name.":
    "Saltar a una casilla, a la salida (`start`) o a la siguiente con el mismo nombre (`next`)."
  "Walk this many squares; backwards if negative.":
    "Avanzar tantas casillas; hacia atrás si es negativo."
  "Walk the throw's total again. `onward` is the way that the piece last walked.":
    "Mover otra vez el total de la tirada. `onward` es el sentido que llevaba la ficha."
  "Change places with the piece that is furthest ahead.":
    "Cambiar de sitio con la ficha más adelantada."
  "Draw a card from the deck with this name, and do what it says.":
    "Robar una carta del mazo con este nombre y hacer lo que dice."
  "`never`: the square that this sends the piece to does not act.":
    "`never`: la casilla a la que se manda la ficha no actúa."
  "An offer: the player takes all of these effects, or none.":
    "Una oferta: el jugador acepta todos estos efectos o ninguno."
  "Effects that act only while no other piece is here.":
    "Efectos que solo actúan si no hay otra ficha aquí."
  "Draw a question card: true, or what each answer does.":
    "Robar una carta de pregunta: true, o lo que hace cada respuesta."
  "How many bets of this visit cost no fee.":
    "Cuántas apuestas de esta visita no tienen coste."
  "What each further bet costs, on top of its stake.":
    "Lo que cuesta cada apuesta más, aparte de su importe."
  "The effects of a right answer.":
    "Los efectos de un acierto."
  "The effects of a wrong answer.":
    "Los efectos de un fallo."
  "The pile that the question is from.":
    "El montón del que sale la pregunta."
  "What happens in place of the move when this throw comes so many times running: `{{3: {{go_to: start}}}}`.":
    "Qué pasa en lugar del movimiento cuando esta tirada sale tantas veces seguidas: `{{3: {{go_to: start}}}}`."
  "What one bet puts on a square. Default: 1.":
    "Lo que una apuesta pone en una casilla. Por defecto: 1."
  "What an opponent who lands there pays the owner. Default: 1.":
    "Lo que paga al dueño quien cae allí. Por defecto: 1."
  "Its name, on the board and in the rules.":
    "Su nombre, en el tablero y en las reglas."
  "An icon's name, an emoji, or a picture file.":
    "El nombre de un icono, un emoji o un archivo de imagen."
  "A colour: `red`, or `\"#c00000\"`.":
    "Un color: `red` o `\"#c00000\"`."
  "Words to print in the square. They do not change play.":
    "Texto para imprimir en la casilla. No cambia el juego."
  "Flavour for the rule sheet.":
    "Ambientación para la hoja de reglas."
  "Hold the piece here: true, or the ways out.":
    "Retener aquí la ficha: true, o las formas de salir."
  "By square: effects that replace this square's own when that square sent the piece here.":
    "Por casilla: efectos que sustituyen a los de esta cuando aquella ha mandado aquí la ficha."
  "What happens to a piece that walks forwards over this square without stopping.":
    "Qué le pasa a una ficha que avanza por esta casilla sin detenerse."
  "Every piece must stop here, whatever is left of its throw.":
    "Toda ficha debe parar aquí, le quede lo que le quede de la tirada."
  "The picture file.":
    "El archivo de imagen."
  "The spot that matters, from the left and from the top (`30% 40%`) or in words (`top left`).":
    "El punto que importa, desde la izquierda y desde arriba (`30% 40%`) o con palabras (`top left`)."
  "How much to enlarge the picture round its focus. Default: 1.":
    "Cuánto ampliar la imagen en torno a ese punto. Por defecto: 1."
  "Whether it is cut to fill its place. Default: a photo is, a drawing is not.":
    "Si se recorta para llenar su sitio. Por defecto: una foto sí, un dibujo no."
  "Whether a piece that arrives frees the one that is held. Default: true.":
    "Si una ficha que llega libera a la atrapada. Por defecto: true."
  "Whether the rescuer is held in turn. Default: held.":
    "Si quien rescata queda atrapado a su vez. Por defecto: held."
  "Whether the freed piece goes to where the rescuer came from.":
    "Si la ficha liberada va adonde estaba quien la rescata."
  "What the freed player pays for a rescue.":
    "Lo que paga el liberado por su rescate."
  "The piece is free after this many turns.":
    "La ficha queda libre tras tantos turnos."
  "A throw, or a list, that frees the piece.":
    "Una tirada, o una lista, que libera la ficha."
  "The fork: the square where it turns off.":
    "La bifurcación: la casilla de la que sale."
  "The square that it leads to.":
    "La casilla a la que lleva."
  "How many squares of its own it has.":
    "Cuántas casillas propias tiene."
  "`by_choice` (the default): whoever walks on from the fork chooses. `by_landing`: a walk that begins on the fork must take it, and no other can.":
    "`by_choice` (por defecto): elige quien sigue desde la bifurcación. `by_landing`: un movimiento que empieza en la bifurcación debe tomarlo, y ningún otro puede."
  "What its squares show and do. Here a number counts along the path, from 1.":
    "Qué muestran y hacen sus casillas. Aquí los números cuentan a lo largo del camino, desde 1."
  "The squares that all players use, in each player's own numbers.":
    "Las casillas comunes a todos, en la numeración de cada jugador."
  "They lie on a ring of this many, which each corner joins.":
    "Están en un anillo de tantas casillas, al que se une cada esquina."
  "How many corners the ring has. Default: as few as will do.":
    "Cuántas esquinas tiene el anillo. Por defecto: las menos posibles."
  "SVG path data, or an .svg file.":
    "Datos de un trazado SVG o un archivo .svg."
  "Points to pass through, in per cent of the background picture or of the board.":
    "Puntos por los que pasar, en porcentaje de la imagen de fondo o del tablero."
  "Whose pawn it is. The name is printed on it, and on the rule sheet.":
    "De quién es la ficha. El nombre se imprime en ella y en la hoja de reglas."
  "All lose when it has gone so many steps.":
    "Todos pierden cuando ha dado tantos pasos."
  "A throw, or a list, that moves it in place of the player.":
    "Una tirada, o una lista, que lo mueve a él en lugar de al jugador."
  "How many each player begins with. Default: 0.":
    "Con cuántas empieza cada jugador. Por defecto: 0."
  "What several are called, if adding an ending will not do.":
    "Cómo se llaman en plural, si no basta con una terminación."
  "How many to print. The bank never runs out.":
    "Cuántas imprimir. A la banca nunca se le acaban."
  "`when_empty` draws through the pile. Default: as at the top level.":
    "`when_empty` agota antes el mazo. Por defecto: como en el primer nivel."
  "The cards.":
    "Las cartas."
  "Flavour. What the card does is worded from its effects.":
    "Ambientación. Lo que hace la carta se redacta a partir de sus efectos."
  "How many of this card the deck has. Default: 1.":
    "Cuántas copias de esta carta tiene el mazo. Por defecto: 1."
  "The kinds of sum.":
    "Los tipos de operación."
  "No number in a sum, or in its answer, is greater.":
    "Ningún número de una operación, ni su resultado, es mayor."
  "The numbers to work with.":
    "Los números con los que operar."
  "The times tables, for `times` and `divide`.":
    "Las tablas de multiplicar, para `times` y `divide`."
  "For `fractions`.":
    "Para `fractions`."
  "Ask for a missing number: 7 × ? = 56.":
    "Preguntar el número que falta: 7 × ? = 56."
  "Let `minus` go below zero.":
    "`minus` puede bajar de cero."
  "Let `divide` leave a remainder.":
    "`divide` puede dejar resto."
  "Clocks to read.":
    "Relojes para leer."
  "How many sums and clocks. Default: 30.":
    "Cuántas operaciones y relojes. Por defecto: 30."
  "Another number gives other sums and clocks.":
    "Otro número da otras operaciones y otros relojes."
  "A file or a list of words, which get their pictures.":
    "Un archivo o una lista de palabras, que reciben su imagen."
  "With `picture`, the word is the answer. Default: both.":
    "Con `picture`, la palabra es la respuesta. Por defecto: both."
  "The language of the words, if boardgen cannot tell.":
    "El idioma de las palabras, si boardgen no lo reconoce."
  "The question. It may be left out if there is a picture.":
    "La pregunta. Puede omitirse si hay una imagen."
  "Its answer, or the right choice's text, letter or number.":
    "Su respuesta, o el texto, la letra o el número de la opción correcta."
  "An icon or picture to go with it.":
    "Un icono o imagen que la acompañe."
  "The answers to choose from.":
    "Las respuestas entre las que elegir."
  "What it is about.":
    "De qué trata."
  "How hard it is.":
    "Su dificultad."
  "The ruling, as the rule sheet gives it.":
    "La aclaración, tal como figura en la hoja de reglas."
  "The keys that it rests on, such as `chain` or `squares.31`. A variant that changes one drops the ruling.":
    "Las claves en las que se basa, como `chain` o `squares.31`. Una variante que cambie alguna la elimina."
  "Who plays this track, in the plural: `adults`.":
    "Quién juega en esta pista, en plural: `adults`."
  "The same for one player: `adult`.":
    "Lo mismo para un solo jugador: `adult`."
  "The squares that are one place, by track: `{{blue: 4, brown: 10}}`. A list gives several such places.":
    "Las casillas que son un mismo lugar, por pista: `{{blue: 4, brown: 10}}`. Una lista da varios lugares así."
  "Nothing happens when pieces meet here.":
    "No pasa nada si las fichas coinciden aquí."
  "By track: what its pieces suffer when pieces of different tracks meet here.":
    "Por pista: qué sufren sus fichas cuando coinciden aquí fichas de pistas distintas."
  "The front of the box or envelope has no room for the subtitle, so it is left off there.":
    "En el frente de la caja o del sobre no hay sitio para el subtítulo, así que ahí se omite."
