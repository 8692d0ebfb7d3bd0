sheet: Regole
sheet_page: Regole, pagina {{ n }} di {{ pages }}
label: "{{ words }}:"
board: il tabellone
badge:
  players: '{{ n }} {{ most | plural("giocatore", "giocatori") }}'
  ages: "{{ n }} anni"
  ages_from: '{{ "Dagli" if n in ("8", "11") else "Dai" }} {{ n }} anni'
  minutes: '{{ "Circa " if about }}{{ n }} {{ most | plural("minuto", "minuti") }}'
heading:
  needs: Che cosa serve
  setup: Preparazione
  turn: Al tuo turno
  in_order: A ogni tiro, in quest’ordine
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
  way: Il tuo percorso
  paths: Deviazioni
  obstacles: Pedine sulla strada

setup:
  tracks: >-
    {{ "Decidete chi gioca su quale percorso." if free else "Dividetevi tra i percorsi." }}{% for track, who in sides %}
    {{ track }}: {{ who }}.{% endfor %}
  pieces: >-
    Aprite il tabellone. Ognuno sceglie una pedina e la mette
    {{ "sulla casella 1, la partenza" if start else "sulla partenza, prima della casella 1" }}.
  pieces_several: >-
    Aprite il tabellone. Ognuno prende {{ n }} pedine uguali e le mette {{ "sulla casella 1, la partenza" if start else
    "sulla partenza, prima della casella 1" }}.
  counters: Ognuno prende {{ stock | all }}. Il resto forma la {{ "riserva" if supply else "banca" }}.
  bank: Formate accanto al tabellone la {{ "riserva" if supply else "banca" }} di {{ names | all }}.
  pot: Lasciate spazio per il piatto, che all’inizio è vuoto.
  jokers: Prendete {{ n }} jolly a testa ({{ values }}).
  markers: Prendete i segnapuntata abbinati alla vostra pedina.
  each_of: "{{ n }} per ogni valore: {{ values | all }}"
  worth: di valore {{ values | all }}
  pile: >-
    {% if rising %}Formate la pila dei jolly: {{ n }} jolly ({{ values }}), con i più bassi in cima.{% else %}Formate la
    pila dei jolly, dall’alto in basso: {{ values }}.{% endif %}
  cards: Mescolate {{ "le carte e mettetele" if piles == 1 else "ogni mazzo e mettetelo" }} a faccia in giù.
  first: >-
    {{ {"youngest": "Comincia il più giovane.", "oldest": "Comincia il più grande.", "anyone": "Decidete chi
    comincia."}[who] }} Poi si gioca a turno{{ ", in senso orario" if not two }}.
  track: Il percorso si chiama «{{ name }}».
  empty_pile: Lasciate spazio per la pila dei jolly, che all’inizio è vuota.
  colors: >-
    Aprite il tabellone. Ognuno sceglie un colore e mette {{ "la sua pedina" if n == 1 else "le sue " ~ n ~ " pedine" }}
    sulla partenza di quel colore{{ ", nel suo angolo" if ring }}.
  opposite: In due, prendete angoli opposti.
  neighbours: In tre o più, lasciate gli angoli vuoti alla destra di chi comincia.
  played_by: Questo gioco è per {{ who }}.
  played_by_one: Ognuno gioca come «{{ who }}».
  badges: Mettete i distintivi accanto al tabellone.
  topics: >-
    Dividete le carte domanda per argomento. Mescolate ogni mazzo e mettetelo {{ "con la domanda verso l’alto" if
    face_up else "a faccia in giù" }}.
  other_cards: Mescolate anche le altre carte, mazzo per mazzo, e mettetele a faccia in giù.
  keeper: Decidete chi tiene il foglio delle risposte. Si guarda solo dopo aver risposto.
  pile_top: La pila resta scoperta; si prende sempre il jolly in cima.

turn:
  joker: Gioca un jolly, se vuoi.
  throw: >-
    Tira {{ dice }} e avanza del {{ "numero" if n == 1 else "totale" }} ottenuto{{ ", più l’eventuale jolly" if jokers }}.
  throw_several: >-
    Tira {{ dice }} e fai avanzare una tua pedina del {{ "numero" if n == 1 else "totale" }} ottenuto{{ ", più
    l’eventuale jolly" if jokers }}.
  dice_from: Dalla casella {{ n }} in poi, tira {{ dice }}.
  ring: Dopo la casella {{ n }} viene di nuovo la casella 1.
  enter: Per lasciare la partenza devi fare {{ throw }}.
  enter_several: Per far uscire una pedina dalla partenza devi fare {{ throw }}.
  passing: Se superi la {{ place }},
  square: Se arrivi su una casella speciale{{ " (" ~ names | any ~ ")" if names }}, segui la sua regola.
  chain: Se ti manda su un’altra casella speciale, vale anche quella.
  chain_never: Se ti manda su un’altra casella speciale, la seconda non ha effetto.
  once: Ma se in una mossa arrivi due volte sulla stessa casella, fermati lì senza ripeterne l’effetto.
  floor: Non si arretra mai oltre la partenza.
  bet_hit: Se ti fermi sulla puntata di un altro giocatore, pagagli {{ amount }}.
  crossing: Se incontri una pedina di un altro percorso, vedi «{{ heading }}».
  extra: Se hai guadagnato tiri extra, ora tira di nuovo.
  places: casella {{ places | any }}
  see_square: fai quello che indica la casella.
  not_passing: Non vale {{ ["se parti da lì", "se la salti" if jumps, "se arretri" if back] | select | any }}.
  toll: >-
    Se incontri {% if they %}{{ who or "giocatori di un altro percorso" }}{% else %}{{ "un " ~ other if other in
    ("bambino", "adulto") else "qualcuno del gruppo «" ~ who ~ "»" if who else "un giocatore di un altro percorso" }}{%
    endif %} su una casella «{{ name }}», {% if they %}ognuno di loro {{ they }}.{% if mover %} Quanto a te, {{ mover
    }}.{% endif %}{% else %}{{ mover }}.{% endif %} Non importa chi è arrivato prima.
  betting: Se questo tiro ti permette di puntare, fallo ora (vedi «{{ heading }}»).
  spin: >-
    Gira {{ spinner }} e avanza del {{ "numero" if n == 1 else "totale" }} ottenuto{{ ", più l’eventuale jolly" if
    jokers }}.
  spin_several: >-
    Gira {{ spinner }} e fai avanzare una tua pedina del {{ "numero" if n == 1 else "totale" }} ottenuto{{ ", più
    l’eventuale jolly" if jokers }}.
  spin_from: Dalla casella {{ n }} in poi, gira {{ spinner }}.
  spin_is_throw: Un giro di ruota vale come un tiro.
  zero: Con uno 0 resti dove sei e la tua casella non ha effetto.
  zero_several: Con uno 0 nessuna pedina si muove.
  enter_usual: Poi gioca quel tiro come al solito.
  enter_mixed: Poi gioca quel tiro come al solito, a meno che «{{ heading }}» non dica altro.
  enter_special: «{{ heading }}» dice che cosa succede poi.
  acts_again: Se la mossa ti riporta alla casella da cui sei partito, segui di nuovo la sua regola.
  extra_add_up: Tira una volta per ogni tiro extra.
  extra_more: Così puoi guadagnare anche altri tiri.
  extra_lost: >-
    Li perdi {{ ["se la tua pedina resta bloccata" if stuck, "se devi saltare un turno" if miss] | select | any }}.
  extra_lost_several: >-
    Li perdi {{ ["se tutte le tue pedine ancora in gioco sono bloccate" if stuck, "se devi saltare un turno" if miss] |
    select | any }}.
  fork: A un bivio {{ "scegli la tua strada" if choice else "potresti dover svoltare" }} (vedi «{{ heading }}»).
  must_move: Scegli tu la pedina, ma se puoi muovere devi farlo. Altrimenti non muovi.
  enter_first: 'Metti la pedina sulla tua prima casella: la mossa finisce lì.'
  enter_or_move: In alternativa, puoi usare il tiro per muovere un’altra pedina.
  enter_any: 'Per lasciare la partenza non serve un tiro particolare: la tua prima casella conta come un passo.'
  tries: Se inizi il turno sulla partenza, hai fino a {{ n }} tiri per uscire.
  tries_several: >-
    Se a inizio turno tutte le tue pedine sono alla partenza o all’arrivo, hai fino a {{ n }} tiri per riuscire a
    muovere.
  pawn_or_player: Si sposta solo la pedina che hai mosso. Tutto il resto, come saltare un turno, vale per te.
  pyramids: Ogni punta segnata rivolta in alto vale 1.
  extra_binding: Se accetti un tiro, non puoi più rinunciarci.
  enter_lands: È come se ci fosse arrivata muovendo.

meet:
  share: Più pedine possono stare sulla stessa casella.
  block: >-
    Se la tua mossa dovesse finire su un’altra pedina{{ " del tuo percorso" if tracks }}, resta dov’eri: niente di quella
    mossa vale.
  block_several: Una mossa non può finire su una pedina avversaria{{ " del tuo percorso" if tracks }}.
  swap: >-
    Se ti fermi su un’altra pedina{{ " del tuo percorso" if tracks }}, questa va alla casella da cui è iniziata la tua
    mossa.
  swap_several: >-
    Se ti fermi su una pedina avversaria{{ " del tuo percorso" if tracks }}, questa va alla casella da cui veniva la
    tua.
  bump: Se ti fermi su un’altra pedina{{ " del tuo percorso" if tracks }}, questa torna alla partenza.
  bump_several: >-
    Se ti fermi su una pedina avversaria{{ " del tuo percorso" if tracks }}, la mangi: torna alla sua partenza e
    ricomincia da capo.
  penalty: >-
    Se ti fermi su una casella dove ci sono già {{ who or ("giocatori del tuo percorso" if tracks else "altri
    giocatori") }}, {% if they %}ognuno di loro {{ they }}.{% if mover %} Quanto a te, {{ mover }}.{% endif %}{% else
    %}{{ mover }}.{% endif %}
  sets_off_nothing: Per una pedina spostata così, la nuova casella non ha effetto.
  safe: >-
    {{ "Più pedine possono stare " ~ places | all if block else "Questa regola non vale " ~ places | join(" né ") }}.
  on_start: sulla partenza
  on_squares: '{{ n | plural("sulla casella", "sulle caselle") }} {{ squares }}'
  start_too: Vale anche sulla partenza.
  last: "Applica prima le caselle speciali: questa regola vale solo per la casella dove ti fermi alla fine."
  share_otherwise: Se nessuna regola lo vieta, più pedine possono stare sulla stessa casella.
  each_pawn: Vale per ogni pedina avversaria presente.
  safe_pawn: 'Una pedina è al sicuro {{ places | all }}: altre possono raggiungerla, e non succede nulla.'
  on_own_first: sulla propria prima casella
  on_any_first: sulla prima casella di ogni colore
  on_named: '{{ "sulla" if n == 1 else "su ogni" }} casella comune «{{ name }}»'
  on_its_way: '{{ place }} del proprio percorso'
  swap_ahead: Ci va anche se così avanza.
suffers:
  pay_they: ti paga {{ amount }}
  pay_mover: paga {{ amount }} a ogni giocatore presente
  pay_toll: >-
    paga {{ amount }} {{ {"bambino": "al bambino", "adulto": "all’adulto"}.get(other, "al giocatore che incontri") }}
  miss_turns: salta {{ "un turno" if n == 1 else n ~ " turni" }}
  back: arretra di {{ "una casella" if n == 1 else n ~ " caselle" }}
  go_start: torna alla partenza
  go_to: va alla casella {{ n }}
crossing:
  intro: Sono caselle in comune, ma ognuno resta sul proprio percorso.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Qui sono tutti al sicuro: se le pedine si incontrano, non succede nulla."
  meet: Quando qui si incontrano {{ sides | all or "pedine di percorsi diversi" }}, non importa chi è arrivato prima.
  toll: '{{ side }} {{ what }}.'
  payee: "Se i giocatori da pagare sono più d’uno, pagane uno solo: chi è appena arrivato, altrimenti il prossimo di turno."
  stuck: Vale anche se qui c’è una pedina bloccata{{ ", che una volta spostata è libera" if moves }}.

throws:
  first_throw: Se al tuo primo tiro fai {{ throw }},
  from_start: Se fai {{ throw }} dalla partenza,
  from_start_several: Se giochi {{ throw }} con una pedina sulla partenza,
  no_move: La tua pedina non si muove.
  after: Se fai {{ throw }}, muovi e poi
  in_a_row: >-
    Se fai {{ throw }} per {{ say("terms.times", n=n) }} di fila in un turno, non fare l’ultima mossa. Al suo posto,
  turn_ends: Poi il tuo turno finisce.
  unmoved: Vale anche se la tua pedina non può muoversi.
  unmoved_several: Vale anche se nessuna tua pedina può muoversi.
  stuck: Se la tua pedina è appena rimasta bloccata, il tiro non ha altri effetti.
  stuck_several: Se tutte le tue pedine ancora in gioco sono bloccate, il tiro non ha altri effetti.
  first_opening: Se un tiro rientra in più regole di apertura, vale solo la prima.
  first_match: Se un tiro rientra in più regole che dicono «muovi e poi», vale solo la prima.
  instead: Questo sostituisce la tua mossa.
  which_pawn: Scegli tu la pedina, tra quelle che possono farlo.
  declined: Altrimenti muovi come al solito.
  two_offers: Se anche la casella ti offre qualcosa, puoi accettare una delle due cose, entrambe o nessuna.
  plain_targets: Se arrivi in altro modo sulla casella {{ numbers | any }}, non succede nulla di speciale.
squares:
  tasks: Fai quello che c’è scritto sulla casella. La tua pedina resta dov’è.
  written: Caselle con una scritta
  named: Luoghi lungo la strada
  places: '{{ places | all }}: nessuna regola speciale.'
jokers: >-
  Un jolly serve a recuperare terreno o a superare un ostacolo. Giocane al massimo uno, prima di tirare, e aggiungi il
  suo valore al tiro. Poi {{ "va sotto la pila dei jolly" if pile else "esce dal gioco" }}. {{ "Se la pila è vuota, non
  ci sono jolly da prendere." if refills }}
bets:
  place: >-
    Metti {{ stake }} e un tuo segnapuntata su una casella normale del tuo percorso, anche occupata, ma non {{ places |
    join(" né ") }}. Ogni casella ospita una sola puntata.
  collect: >-
    Ogni altro giocatore{{ " del tuo percorso" if tracks }} che conclude lì la propria mossa ti paga {{ amount }}, e la
    tua puntata resta dov’è.
  not_counted: Le puntate sul tabellone non contano per la vittoria.
  need_two: Per puntare servono almeno due {{ who or "giocatori su questo percorso" }}.
  home: Riprendi {{ stake }} e il tuo segnapuntata. Fallo prima di puntare di nuovo.
  label_place: Puntare.
  label_collect: Incassare.
  label_home: Ritirare.
  fee: >-
    Per alcune puntate paghi anche una tassa, che va {{ "nel piatto" if pot else "nella riserva" if supply else "alla
    banca" }}. Devi poter pagare sia la puntata sia la tassa.
  label_fee: La tassa.
  label_when: Quando puntare.
  landing: Se arrivi sulla {{ place }},
  when_told: Solo quando una carta o un’altra regola lo permette.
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
  deck: Prendi la prima carta, fai quello che dice e rimescolala nel mazzo.
  blank: nessun effetto
  kinds: '{{ "La carta" if n == 1 else "Le " ~ n ~ " carte" }}: {{ kinds | join("; ") }}.'
  words: fai quello che dice
  only_words: La tua pedina resta dov’è.
  any_topic: Se non è indicato un argomento, scegli tu il mazzo{{ ", ma non ottieni distintivi" if badges }}.
paying:
  bank: >-
    {{ "Se la regola non dice chi pagare, quello" if others else "Quello" }} che paghi va alla {{ "riserva" if supply
    else "banca" }}.
  pot: '{{ "Se la regola non dice chi pagare, quello" if others else "Quello" }} che paghi va nel piatto.'
  short: Se non puoi pagare tutto, paga quello che hai e continua.
  endless: 'La {{ "riserva" if supply else "banca" }} non si esaurisce mai: se serve, usate fagioli o bottoni.'
  no_score: Avere più {{ names | any }} non fa vincere.

win:
  first: Vince chi arriva per primo alla casella {{ n }}.
  also: Vince anche chi arriva per primo alla casella {{ n }}.
  reach: Non serve il numero esatto.
  exact: 'Serve il numero esatto: se una mossa ti porta oltre, resta dove sei.'
  bounce: "Serve il numero esatto: se alla casella {{ n }} ti avanzano dei punti, contali all’indietro."
  amount: Chi per primo possiede {{ amount }} vince subito{{ ", anche durante il turno di un altro" if others }}.
  laps: Vince chi per primo completa {{ n | count("giro", "giri") }}.
  laps_several: >-
    Vince chi per primo completa {{ n | count("giro", "giri") }} con ogni pedina. Una pedina che ha finito è arrivata e
    lascia il percorso.
  lap: >-
    Un giro è completo quando hai fatto tutto l’anello e raggiungi o superi la casella {{ n }}. {% if markers %}Prendi
    allora un segnagiro.{% endif %}
  pot: Chi vince prende il piatto.
  stalemate_release: Se tutti sono bloccati e nessuno può soccorrerli, tornano tutti liberi senza pagare.
  stalemate_draw: Se tutti sono bloccati e nessuno può soccorrerli, la partita finisce in parità.
  stalemate_wait: Se tutti sono bloccati e nessuno può soccorrerli, la partita non può continuare.
  bounce_acts: La casella in cui finisci vale come sempre.
  put: Vince anche la pedina che, dopo un incontro, viene mandata alla casella {{ n }}.
  put_several: È arrivata anche la pedina che, dopo un incontro, viene mandata alla casella {{ n }}.
  home: >-
    Vince {{ "anche " if also }}chi per primo porta all’arrivo {{ "la sua pedina" if n == 1 else "le sue " ~ n ~ "
    pedine" }}.
  home_is: L’arrivo è la casella {{ n }}.
  stays_home: Una pedina arrivata non si muove più.
  home_reach: Per arrivare non serve il numero esatto.
  home_exact: 'Per arrivare serve il numero esatto: una pedina che andrebbe oltre non può muoversi.'
  home_bounce: 'Per arrivare serve il numero esatto: i punti che avanzano in fondo si contano all’indietro.'
  topics: Vince subito chi ha per primo {{ "entrambi" if n == 2 else "tutti e " ~ n }} i distintivi.
  topics_are: Ti servono {{ topics | all }}. Non si prende mai due volte lo stesso distintivo.
time:
  label: Tempo scaduto!
  round: >-
    Dopo {{ n | count("minuto", "minuti") }}, continuate solo finché tutti non hanno giocato lo stesso numero di turni.
  furthest: Vince chi è più avanti.
  nearest: Vince chi ha meno caselle da percorrere.
  most: Vince chi ha più {{ name }}.
  laps: Vince chi ha fatto più giri e, a pari giri, chi è più vicino a finire il successivo.
  tie: In caso di parità si vince insieme.
  home: Vince chi ha più pedine all’arrivo e, a parità, chi ha in tutto meno caselle da percorrere.
  badges: Vince chi ha più distintivi.
mixes:
  some: Le probabilità sono più o meno pari con {{ mixes | any }}.
  all: >-
    Le probabilità sono più o meno pari, comunque vi dividiate i percorsi{{
    " (fino a " ~ most ~ " giocatori)" if most }}.
  none: Su percorsi diversi una parte è avvantaggiata. Per una partita alla pari, giocate tutti sullo stesso.
  equal: La partita è equilibrata con lo stesso numero di {{ sides[0] }} e {{ sides[1] }}.
  table: >-
    {{ "Altre combinazioni eque" if also else "Combinazioni eque" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.
  others: '{{ "In alcuni" if more else "Negli" }} altri casi una parte è avvantaggiata.'
rulings: Su questi punti si potrebbe giocare anche in altri modi. Noi abbiamo scelto così.

changes:
  intro: >-
    Questa è una variante {{ "del gioco di base" if same else "di «" ~ title ~ "»" }}. {{ "Le regole nuove o cambiate
    sono segnalate." if marks }}
  players: Il gioco di base è per {{ low ~ "–" if low < high }}{{ high | count("giocatore", "giocatori") }}.
  length: Il percorso ha {{ n }} caselle invece di {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}La casella {{ numbers[0] }} ({{ name }}) ora è una casella normale.
    {% else %}Le caselle {{ numbers | numbers }} ({{ name }}) ora sono caselle normali.{% endif %}
  gone: "Non vale più: «{{ rule }}»"
  new: nuova
  changed: cambiata
  before: "Prima: {{ rule }}"
joker_limits: >-
  {{ "Se una regola chiede un certo tiro, contano solo i dadi." if named }} {{
  "Con la pedina bloccata non puoi giocare jolly." if stuck }}
laps:
  loses_lap: Se arretri oltre la casella {{ n }}, perdi quel giro.
  put_loses_lap: La pedina che uno scambio o un incontro fa arretrare oltre la casella {{ n }} perde un giro.
  owes_lap: Se non ne hai ancora, il tuo prossimo passaggio dalla casella {{ n }} non conta.
  put_gains_lap: >-
    La pedina che uno scambio o un incontro porta avanti fino alla casella {{ n }} o oltre guadagna un giro, e può
    vincere così.
  jumps_back: Un salto a un numero più basso va all’indietro e non completa alcun giro.
  start_keeps_laps: Se torni alla partenza, tieni i giri già fatti.

way:
  ring: >-
    La tua prima casella è quella del tuo colore, accanto alla tua partenza. Da lì percorri in senso orario l’anello,
    comune a tutti, poi {{ "risali la corsia del tuo colore fino all’arrivo" if lane else "entra nel tuo arrivo" }}.
    Nessun avversario può entrare {{ "nella tua corsia" if lane else "nel tuo arrivo" }}.
  stretches: >-
    Dalla tua partenza percorri {{ stretches | join(", poi ") }}, e infine raggiungi l’arrivo. Incontri un avversario
    solo sulle caselle comuni.
  own: '{{ n | count("casella solo tua", "caselle solo tue") }}'
  shared: '{{ n | count("casella comune", "caselle comuni") }}'
  counting: 'Quando le regole danno il numero di una casella, conta lungo il tuo percorso: la tua prima casella è la 1.'
  home_squares: >-
    Il tuo arrivo ha {{ n | count("casella", "caselle") }}, in fondo al percorso. Ognuna ospita una sola pedina. Lì le
    pedine possono ancora avanzare e superarsi.
  own_specials: Una casella speciale con il simbolo di un giocatore vale solo per lui.

paths:
  by_choice: >-
    Al bivio ({{ fork }}) scegli se prendere questa deviazione, {{ "ma solo" if passing else "anche" }} a metà di una
    mossa.
  by_landing: >-
    Se sei fermo sul bivio ({{ fork }}) e avanzi da lì, devi prendere questa deviazione{{ " o " ~ others | any if others
    }}. Se sei solo di passaggio, non puoi.
  leads: Ha {{ n | count("casella", "caselle") }}, e subito dopo c’è {{ join }}.
  compared: >-
    {{ n | plural("È", "Sono") }} {{ n | count("passo", "passi") }} in {{ "meno" if shorter else "più" }} rispetto alla
    strada principale.
  square: la casella {{ n }}
  start: la partenza
  back_on_path: Se arretri su una deviazione, seguila fino al suo bivio e continua all’indietro.
  back_at_join: Non entrare mai all’indietro in una deviazione dalla sua fine, anche se venivi da lì.
  way_closed: Non puoi scegliere una strada che ti porterebbe oltre l’arrivo.
  dice: Su una deviazione tira gli stessi dadi che al suo bivio.
  choose_later: Se ti fermi proprio su un bivio, scegli quando riparti e sai già di quanto avanzi.

obstacles:
  label_own: Le tue pedine.
  label_blockade: Blocchi.
  label_protected: Caselle protette.
  label_passing: Superare.
  passing: >-
    Puoi superare qualsiasi pedina{{ " che non formi un blocco" if blockade }}. La sua casella conta come le altre.
  own_share: Possono stare insieme sulla stessa casella{{ ", tranne che all’arrivo" if home }}.
  own_block: >-
    Una mossa non può finire su una tua pedina. Possono stare insieme solo alla partenza{{ " e all’arrivo" if not home
    }}.
  blockade: >-
    {{ n }} o più pedine di un giocatore su una casella formano un blocco{{ ", tranne che sulla partenza" if start }}.
    Gli avversari non possono fermarsi lì né superarlo; chi lo ha formato sì.
  protected: 'Una pedina è protetta {{ places | all }}: nessun avversario può fermarsi lì finché c’è lei.'
  stay: Se la tua mossa dovesse finire lì, resta dov’eri.
