sheet: Regole
sheet_page: Regole, pagina {{ n }} di {{ pages }}
label: "{{ words }}:"
board: il tabellone
badge:
  players: '{{ n }} {{ most | plural("giocatore", "giocatori") }}'
  ages: "{{ n }} anni"
  ages_from: Da {{ n }} anni
  minutes: '{{ "Circa " if about }}{{ n }} {{ most | plural("minuto", "minuti") }}'
heading:
  needs: Che cosa serve
  setup: Preparazione
  turn: Al tuo turno
  in_order: Ogni tiro, in quest’ordine
  throws: Tiri speciali
  squares: Caselle speciali
  jokers: Jolly
  bets: Puntate
  cards: Carte
  questions: Domande
  crossings: Dove i percorsi si incrociano
  win: Chi vince?
  mixes: Chi contro chi?
  rulings: Le nostre scelte
  changes: Che cosa cambia
  everyone: Per tutti
  for: Per {{ who }}

setup:
  tracks: >-
    Decidete chi gioca su quale percorso.{% for track, who in sides %} {{ track }}: {{ who }}.{% endfor %}
  pieces: >-
    Aprite il tabellone. Ognuno sceglie una pedina e la mette
    {{ "sulla casella 1, la partenza" if start else "sulla partenza, prima della casella 1" }}.
  counters: Ognuno prende {{ stock | all }}. Il resto va alla banca.
  bank: "Mettete {{ names | all }} accanto al tabellone: è la banca."
  pot: Lasciate spazio per il piatto, che all’inizio è vuoto.
  jokers: Ognuno prende {{ n }} jolly ({{ values }}).
  markers: Prendete i segnapuntata abbinati alla vostra pedina.
  each_of: "{{ n }} per ogni valore: {{ values | all }}"
  worth: di valore {{ values | all }}
  pile: >-
    {% if rising %}Impilate i jolly della banca ({{ n }} in tutto, {{ values }}), con i più bassi in cima.
    {% else %}Impilate i jolly della banca, dall’alto in basso: {{ values }}.{% endif %}
  cards: Mescolate {{ "le carte e mettetele" if piles == 1 else "ogni mazzo e mettetelo" }} a faccia in giù.
  first: >-
    {{ {"youngest": "Comincia il più giovane.", "oldest": "Comincia il più anziano.",
    "anyone": "Decidete chi comincia."}[who] }} Poi si gioca a turno, in senso orario.

turn:
  joker: Gioca un jolly, se vuoi.
  throw: >-
    Tira {{ dice }} e avanza del {{ "numero" if n == 1 else "totale" }} ottenuto{{ ", più l’eventuale jolly" if jokers }}.
  dice_from: Dalla casella {{ n }} in poi, tira {{ dice }}.
  ring: "Il percorso è un anello: dopo la casella {{ n }} viene la casella 1."
  enter: Per lasciare la partenza devi fare {{ throw }}. Poi gioca quel tiro come al solito.
  passing: >-
    Se avanzando superi la casella {{ numbers | any }}{{ " (" ~ name ~ ")" if name }}, segui la sua regola per chi passa.
    Partire da lì non conta.
  square: Se arrivi su una casella speciale, segui la sua regola.
  chain: Se ti manda su un’altra, vale anche quella.
  chain_never: Se ti manda su un’altra, quella non ha effetto.
  once: Ma se in una mossa arrivi due volte sulla stessa casella, fermati lì.
  floor: Non si arretra mai oltre la partenza.
  bet_hit: Se ti fermi sulla puntata di un altro giocatore, pagagli {{ amount }}.
  crossing: Se incontri una pedina di un altro percorso, vedi «{{ heading }}».
  bets: >-
    Se una regola te l’ha appena permesso,
    {{ "prima ritira le puntate, poi fanne di nuove" if home else "fai le tue puntate" }}.
  extra: >-
    Gioca i tuoi tiri extra. Si sommano e possono fruttarne altri.
    {% if stuck or miss %}Li perdi {{ ["se la tua pedina resta bloccata" if stuck, "se devi saltare un turno" if miss] | select | any }}.{% endif %}

meet:
  share: Più pedine possono stare sulla stessa casella.
  block: >-
    Se la tua mossa dovesse finire su un’altra pedina{{ " del tuo percorso" if tracks }}, resta dov’eri: niente di quella
    mossa vale.
  swap: Se ti fermi su un’altra pedina{{ " del tuo percorso" if tracks }}, questa va alla casella da cui venivi.
  bump: Se ti fermi su un’altra pedina{{ " del tuo percorso" if tracks }}, questa torna alla partenza.
  penalty: >-
    Se ti fermi dove ci sono altre pedine{{ " del tuo percorso" if tracks }},
    {% if they %}ogni giocatore presente {{ they }}.{% if mover %} Quanto a te, {{ mover }}.{% endif %}
    {% else %}{{ mover }}.{% endif %}
  sets_off_nothing: Una pedina spostata così non attiva nulla dove arriva.
  safe: Questo non vale {{ places | join(" né ") }}.
  on_start: sulla partenza
  on_squares: '{{ numbers | length | plural("sulla casella", "sulle caselle") }} {{ numbers | numbers }}'
  on_traps: dove si resta bloccati
  start_too: Vale anche sulla partenza.
suffers:
  pay_they: ti paga {{ amount }}
  pay_mover: paga {{ amount }} a ogni giocatore presente
  pay_toll: paga {{ amount }} all’altra parte
  miss_turns: salta {{ "un turno" if n == 1 else n ~ " turni" }}
  back: arretra di {{ n | count("casella", "caselle") }}
  go_start: torna alla partenza
  go_to: va alla casella {{ n }}
crossing:
  intro: Queste caselle appartengono a più percorsi. Resta sempre sul tuo.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Qui sono tutti al sicuro: se le pedine si incontrano, non succede nulla."
  meet: Quando qui si incontrano pedine di percorsi diversi, chiunque sia arrivato per ultimo, succede questo.
  toll: "{{ side }} chi è qui {{ what }}."
  payee: "Se i giocatori da pagare sono più d’uno, pagane uno solo: chi è appena arrivato, altrimenti il prossimo di turno."

throws:
  first_throw: Se al tuo primo tiro fai {{ throw }},
  from_start: Se fai {{ throw }} dalla partenza,
  no_move: La tua pedina non si muove.
  after: Se fai {{ throw }}, muovi e poi
  in_a_row: >-
    Se fai {{ throw }} per {{ n }} volte di fila in un turno, non fare l’ultima mossa. Al suo posto,
  turn_ends: Poi il tuo turno finisce.
  unmoved: Le regole per il dopo mossa valgono anche se la tua pedina non ha potuto muoversi.
  stuck: Se la tua pedina è appena rimasta bloccata, il tiro non ha altri effetti.
  first_opening: Se un tiro rientra in più regole di apertura, vale solo la prima.
  first_match: Se un tiro rientra in più regole per il dopo mossa, vale solo la prima.
squares:
  tasks: Fai quello che c’è scritto sulla casella. La tua pedina resta dov’è.
jokers: >-
  Un jolly serve a recuperare terreno o a superare un ostacolo. Giocane al massimo uno, prima di tirare, e aggiungi il
  suo valore al tiro. Poi {{ "va sotto la pila della banca" if pile else "esce dal gioco" }}.
  {{ "Se la pila è vuota, non ci sono jolly da prendere." if refills }}
bets:
  place: >-
    Per puntare, metti {{ stake }} e un tuo segnapuntata su una casella normale del tuo percorso, anche occupata, ma non
    sulla partenza{{ " né su una casella sicura" if safe }}. Ogni casella ospita una sola puntata.
  collect: >-
    Ogni altro giocatore{{ " del tuo percorso" if tracks }} che si ferma lì ti paga {{ amount }}, e la puntata resta.
  afford: Devi poter pagare sia la puntata sia l’eventuale tassa.
  not_counted: Le puntate sul tabellone non contano per la vittoria.
  need_two: Le puntate servono solo se ci sono almeno due {{ who or "giocatori" }} su questo percorso.
cards:
  question_cards: Carte domanda
  questions: >-
    Un altro giocatore prende la prima carta e legge la domanda. Chi tiene il foglio delle risposte dice se hai risposto
    bene. Poi rimetti la carta sotto il mazzo.
    {{ "Se la regola non dice altro, la tua pedina resta comunque dov’è." if bare }}
  question_squares: Domande sul tabellone
  in_squares: >-
    Quando arrivi su una domanda, rispondi ad alta voce. Gli altri controllano, e chi tiene il foglio delle risposte ha
    l’ultima parola. Che sia giusta o sbagliata, la tua pedina resta dov’è.
  deck: >-
    Prendi la prima carta, fai quello che dice e rimescolala nel mazzo.
    {{ "La carta" if n == 1 else "Le " ~ n ~ " carte" }}: {{ kinds | join("; ") }}.
  blank: nessun effetto
paying:
  bank: '{{ "Se la regola non indica un giocatore, quello" if others else "Quello" }} che paghi va alla banca.'
  pot: '{{ "Se la regola non indica un giocatore, quello" if others else "Quello" }} che paghi va nel piatto.'
  short: Se non hai abbastanza, paga quello che hai e continua.
  endless: "La banca non si esaurisce mai: se serve, usate fagioli o bottoni."

win:
  first: Vince chi arriva per primo alla casella {{ n }}.
  also: Vince anche chi arriva per primo alla casella {{ n }}.
  reach: Non serve il numero esatto.
  exact: "Serve il numero esatto: se una mossa ti porterebbe oltre, resta dove sei."
  bounce: "Serve il numero esatto: se alla casella {{ n }} ti avanzano dei punti, contali all’indietro."
  amount: Chi per primo possiede {{ amount }} vince subito{{ ", anche durante il turno di un altro" if others }}.
  laps: Vince chi per primo completa {{ n | count("giro", "giri") }}.
  lap: >-
    Un giro è completo quando hai fatto tutto l’anello e raggiungi o superi la casella {{ n }}.
    {{ "Prendi allora un segnagiro, e restituiscilo se ripassi la linea all’indietro." if markers }}
  pot: Chi vince prende il piatto.
  stalemate_release: Se tutti sono bloccati e nessuno può soccorrerli, tornano tutti liberi senza pagare.
  stalemate_draw: Se tutti sono bloccati e nessuno può soccorrerli, la partita finisce in parità.
  stalemate_wait: Se tutti sono bloccati e nessuno può soccorrerli, la partita non può continuare.
time:
  label: Tempo scaduto!
  round: Dopo {{ n | count("minuto", "minuti") }}, continuate solo finché tutti hanno giocato lo stesso numero di turni.
  furthest: Vince chi è più avanti.
  nearest: Vince chi ha meno caselle da percorrere.
  most: Vince chi ha più {{ name }}.
  laps: Vince chi ha fatto più giri e, a pari giri, chi ha meno caselle per finire il successivo.
  tie: In caso di parità si vince insieme.
mixes:
  some: >-
    Le probabilità sono più o meno pari{{ ", per esempio," if more }} con {{ mixes | any }}.
    {{ "In alcuni" if more else "Negli" }} altri casi una parte è avvantaggiata.
  all: Le probabilità sono più o meno pari, comunque vi dividiate i percorsi.
  none: Su percorsi diversi una parte è avvantaggiata. Per una partita alla pari, giocate tutti sullo stesso.
rulings: Dove le regole originali tacciono o non funzionano, abbiamo deciso così.

changes:
  intro: >-
    Questa è una variante {{ "del solito gioco" if same else "di «" ~ title ~ "»" }}.
    {{ "Le regole nuove o cambiate sono segnalate." if marks }}
  players: Il solito gioco è per {{ low ~ "–" if low < high }}{{ high | count("giocatore", "giocatori") }}.
  length: Il percorso ha {{ n }} caselle invece di {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}La casella {{ numbers[0] }} ({{ name }}) ora è una casella normale.
    {% else %}Le caselle {{ numbers | numbers }} ({{ name }}) ora sono caselle normali.{% endif %}
  gone: "Non vale più: «{{ rule }}»"
  new: nuova
  changed: cambiata
  before: "Prima: {{ rule }}"
