# Model-written, from en.yaml.
key:
  any:
    standalone: Stampa come gioco a sé
    title: Titolo
    subtitle: Sottotitolo o dedica
    summary: Il gioco in una riga
    story: Storia
    notes: I tuoi paragrafi
    ages: Età
    language: Lingua del gioco stampato
    players: Numero di giocatori
    wording: File con frasi tue
    who_starts: Chi comincia
    seconds: Quanto dura ogni cosa
    length: Numero di caselle
    start: Le pedine partono dalla casella
    finish: Un tiro che supera l’arrivo
    dice: Dadi
    dice_from: Altri dadi da una casella in poi
    play_with: Si gioca con
    paint: Colora le caselle a rotazione
    numbers: Mostra i numeri delle caselle
    chain: Quando una casella manda una pedina su un’altra casella speciale
    meet: Arrivare su un’altra pedina
    safe: Caselle sicure
    safe_start: La partenza è sicura
    enter_on: Tiri per lasciare la partenza
    first_throw: Primi tiri speciali
    from_start: Tiri speciali dalla partenza
    throws: Tiri speciali
    jokers: Jolly di ogni giocatore
    bets: Puntate
    squares: Caselle
    paths: Sentieri laterali
    pieces_each: Pedine per giocatore
    shared: Caselle comuni a tutti
    own_pieces: Le pedine dello stesso giocatore
    blockade: Pedine che formano un blocco
    protected: Caselle protette
    home: Caselle di arrivo
    enter_tries: Tentativi per lasciare la partenza
    layout: Forma del percorso
    columns: Caselle per riga
    title_at: Posizione del titolo
    pawns: Pedine
    win: Come si vince
    rival: L’avversario
    head_start: Vantaggio
    finish_round: Gioca l’ultimo giro fino in fondo
    reshuffle: Mescola le carte
    stalemate: Se tutti sono bloccati
    counters: Gettoni da pagare e vincere
    pot: I pagamenti vanno in un piatto per chi vince
    joker_pile: Jolly della banca
    decks: Mazzi di carte imprevisto
    questions: Domande
    maths: Stampa frazioni e potenze come in un libro di testo
    encoding: Codifica dell’elenco
    print_answers: Stampa le risposte
    repeat_questions: Ripeti le domande per riempire il tabellone
    card_size: Dimensione delle carte
    rulings: Chiarimenti sulle regole
    tracks: Percorsi
    crossings: Incroci
    theme: Tema
    font: Carattere
    title_font: Carattere dei titoli
    colors: Colori del tema
    centre: Immagine al centro
    background: Immagine di sfondo
    fill_squares: Le immagini riempiono la casella
    name: Nome
    icon: Immagine
    picture: Immagine
    color: Colore
    text: Testo
    pay: Paga gettoni
    gain: Vinci gettoni
    take_pot: Prendi il piatto
    gain_joker: Prendi dei jolly
    miss_turns: Salta dei turni
    roll_again: Tira di nuovo
    rival_moves: L’avversario si muove
    may_take_bets: Riprendi le puntate
    may_bet: Fai delle puntate
    go_to: Salta a una casella
    move: Vai avanti o indietro
    move_again: Ripeti la stessa mossa
    swap_with: Scambia di posto
    draw: Pesca una carta
    trap: Resta bloccato qui
    optional: Si può rifiutare
    if_alone: Solo se qui non c’è nessun altro
    ask: Rispondi a una domanda
    sent_by: Quando una casella manda qui
    passing: Passando
    stop: Tutti devono fermarsi qui
    topic: Argomento
    level: Livello
    for: Chi gioca su questo percorso
    for_one: Lo stesso al singolare
  seconds:
    throw: Secondi per un tiro
    waiting: Secondi per un turno saltato
    question: Secondi per una domanda
    card: Secondi per una carta
    choice: Secondi per una scelta
  meeting:
    they: La pedina che c’era già
    mover: La pedina che arriva
  square:
    text: Testo della casella
    story: Storia per il regolamento
    chain: La casella successiva
  effects:
    chain: La casella successiva
  answer:
    chain: La casella successiva
  card:
    chain: La casella successiva
    copies: Copie di questa carta
  may_bet:
    free: Puntate gratuite
    fee: Costo di ogni puntata in più
  ask:
    right: Dopo una risposta giusta
    wrong: Dopo una risposta sbagliata
  throw:
    in_a_row: Più volte di seguito
  bets:
    stake: Posta
    collects: Quanto rende una puntata
  trap:
    rescue: Libera quando arriva un’altra pedina
    rescuer: Chi libera
    rescued: La pedina liberata
    fee: Costo della liberazione
    turns: Libera dopo questi turni
    throw: Libera se esce
  path:
    from: Parte dalla casella
    to: Porta alla casella
    take: Chi lo prende
  shared:
    ring: Caselle dell’anello
    corners: Angoli
  rival:
    length: Passi prima che tutti perdano
    moves_on_throw: Avanza quando esce
  counter:
    start: Ognuno comincia con
    plural: Nome al plurale
    total: Quanti stamparne
  deck:
    cards: Carte
  made_questions:
    sums: Tipi di operazione
    up_to: Numeri fino a
    numbers: Numeri da usare
    tables: Tabelline
    denominators: Denominatori
    missing: Chiedi il numero mancante
    negative: Consenti risultati sotto zero
    remainders: Consenti il resto
    clock: Orologi da leggere
    count: Quante
    seed: Numero della serie
    words: Parole da illustrare
    show: Mostra
    language: Lingua delle parole
  question:
    question: Domanda
    answer: Risposta
    choices: Opzioni
  ruling:
    about: Si basa su
  crossing:
    at: Dove si incrociano i percorsi
    safe: Se le pedine si incontrano qui non succede nulla
    meet: Quando si incontrano pedine di percorsi diversi
help:
  standalone: Il regolamento non dirà che cosa cambia rispetto al gioco di partenza.
  ages: Per esempio 5-10 o 6+.
  notes: Per il regolamento. Non cambiano il modo di giocare.
  text: Viene solo stampato e non muove mai una pedina.
  start: 0 è prima della casella 1.
  safe: Per esempio 8, 16, 24. Se le pedine si incontrano lì non succede nulla.
  protected: Per esempio 4, 8. Lì nessuno può arrivare sulla pedina di un altro.
  home: Per esempio 41-44. Ognuna va occupata con una pedina.
  enter_on: Per esempio 6, oppure 1, 6.
  throws: Indica un tiro come 6, 3+6 o doubles (doppio) e che cosa succede dopo.
  first_throw: Indica un tiro come 6 o 3+6 e che cosa fa al primo turno di un giocatore.
  from_start: Indica un tiro come 6 o 3+6 e che cosa fa a una pedina sulla partenza.
  jokers: I loro valori, per esempio 2, 2, 3. Se ne può aggiungere uno a un tiro.
  joker_pile: I loro valori dall’alto in basso, per esempio 2, 3, 4.
  head_start: Con quante caselle di vantaggio parte il più giovane.
  decks: Una casella usa un mazzo con la regola «Pesca una carta».
  paths: Per crearne uno, trascina da una casella a un’altra sul tabellone.
  card_size: Oppure una misura tua, come 63x88mm.
  tables: Per esempio 2-10, oppure 3, 6, 9.
  seed: Un altro numero dà altre operazioni.
  rival_moves: Tanti passi, o all’indietro con il segno meno.
  colors: Indica un colore del tema, come paper, plain o title.
choice:
  who_starts:
    anyone: Chiunque
    youngest: Il più giovane
    oldest: Il più grande
  finish:
    reach: Vince lo stesso
    exact: Non si gioca
    bounce: Fa tornare indietro dall’arrivo
    loop: Prosegue, perché il percorso è un anello
  play_with:
    dice: Dadi
    spinner: Una ruota
    cards: Carte
    sticks: Bastoncini
  chain:
    once: Ogni casella agisce, ma nessuna due volte
    always: Ogni casella agisce, una dopo l’altra
    never: Quella casella non fa nulla
  meet:
    share: Restano entrambe
    block: Non è permesso
    swap: Si scambiano di posto
    bump: La rimanda alla partenza
  own_pieces:
    share: Possono stare sulla stessa casella
    block: Non possono stare sulla stessa casella
  reshuffle:
    always: Dopo ogni carta
    when_empty: Quando il mazzo è finito
  stalemate:
    release: Tutti vengono liberati
    draw: La partita finisce in parità
    wait: Continuano ad aspettare
  print_answers:
    key: Solo nel foglio delle soluzioni
    card: In piccolo, su ogni carta
    back: Sul retro delle carte
    fold: Dietro una piega
  card_size:
    small: Piccole
    medium: Medie
    large: Grandi
    huge: Enormi
  layout:
    spiral: Spirale
    grid: Griglia
    winding: Serpentina
    ring: Anello
    heart: Cuore
    star: Stella
    eight: Otto
    tree: Albero
  title_at:
    top: In alto
    bottom: In basso
    left: A sinistra
    right: A destra
    centre: Al centro
    top left: In alto a sinistra
    top right: In alto a destra
    bottom left: In basso a sinistra
    bottom right: In basso a destra
  theme:
    antique: Antico
    birthday: Compleanno
    fair: Luna park
    meadow: Prato
    mosaic: Mosaico
    pirates: Pirati
    school: Scuola
    sea: Mare
    space: Spazio
    winter: Inverno
  font:
    legible: Un carattere molto leggibile
  title_font:
    legible: Un carattere molto leggibile
  color:
    red: Rosso
    orange: Arancione
    yellow: Giallo
    green: Verde
    blue: Blu
    purple: Viola
    pink: Rosa
    brown: Marrone
  go_to:
    start: La partenza
    next: La prossima casella con questo nome
  move_again:
    forward: In avanti
    backward: All’indietro
    onward: Nella stessa direzione di prima
  swap_with:
    leader: Con chi è in testa
  rescuer:
    held: Resta bloccato a sua volta
    free: Resta libero
  rescued:
    stays: Resta qui
    swaps: Va dov’era chi l’ha liberata
  take:
    by_choice: Chi vuole
    by_landing: Chi si ferma sul bivio
  sums:
    plus: Addizioni
    minus: Sottrazioni
    times: Moltiplicazioni
    divide: Divisioni
    fractions: Frazioni
    mixed: Miste
  clock:
    hours: Ore intere
    halves: Mezz’ore
    quarters: Quarti d’ora
    five minutes: Cinque minuti
    minutes: Qualsiasi minuto
  show:
    both: Immagine e parola
    picture: Solo l’immagine
