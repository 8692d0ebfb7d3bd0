# The page's own words in Italian, model-written. en.yaml says how they are used.
ok: OK
cancel: Annulla
close: Chiudi
done: Fatto
save: Salva
undo: Annulla la modifica
redo: Ripeti
change: Modifica
all_games: Tutti i giochi
page_language: Lingua di questa pagina
no_script: Questa pagina ha bisogno di JavaScript.
mend_first: 'Correggi prima questo: {what}'
lost:
  one: La casella {squares}, o il suo salto, non sta più sul percorso ed è stata tolta.
  other: Le caselle {squares}, o i loro salti, non stanno più sul percorso e sono state tolte.
dropped: '{why} Quella parte è stata tolta.'
server:
  gone: 'boardgen si è fermato, quindi non si può disegnare né salvare. Riavvialo e continua nella nuova scheda: ritroverai tutto ciò che avevi cambiato fino ad allora.'
  too_much: È più di quanto boardgen possa leggere. Un gioco può occupare al massimo 1 MB.
  fault: boardgen ha avuto un errore interno. Il tuo gioco è al sicuro; i dettagli sono nel terminale.
file:
  saved: Salvato
  unsaved: Non ancora salvato
  new: Nuovo gioco
  gone: Il file è sparito. Salva lo ricrea
  conflict: '{name} è stato modificato fuori da questa pagina ed è diverso dal gioco qui.'
  keep_mine: Salva la mia versione al suo posto
  use_theirs: Usa la versione del file
  restored: Ecco le modifiche che non avevi ancora salvato.
  discard: Scartale
  saved_as: Il tuo gioco è salvato come `{name}` in `{folder}`. Lo trovi in «Tutti i giochi».
upload:
  too_big: '{name} supera {size} MB, il massimo che la pagina accetta.'
  unreadable: Impossibile leggere {name}. È una cartella?
  storing: Aggiungo {name}…
start:
  own: I tuoi giochi
  new: Crea un nuovo gioco
  about: Scegline uno da cui partire. Puoi cambiare ogni casella, immagine e regola, provarlo e stamparlo.
  folder: I tuoi giochi e le tue immagini sono in {folder}.
  empty: Un tabellone vuoto
  empty_about: Trenta caselle vuote per le tue idee.
  list: Dalla mia lista di domande
  list_about: Incolla domande o parole, o porta un foglio di calcolo. Il gioco si adatta.
  players: 'Giocatori: {range}'
  ages: 'Età: {range}'
  unsaved: Modifiche non salvate
  earlier: Vuoi continuare un tuo gioco?
  afresh: No, iniziane uno nuovo
  only_lists: Apri prima un gioco, poi trascina le immagini sulle sue caselle.
sheets:
  label: I fogli
  board: Tabellone
  rules: Regole
  tokens: Pezzi
  cards: Carte
  answers: Risposte
  odds: Probabilità
  zoom_in: Ingrandisci
  zoom_out: Riduci
  download_answers: Scarica le risposte
  size: Le caselle sono larghe {mm} mm.
  pages:
    one: Il gioco occupa {count} pagina.
    other: Il gioco occupa {count} pagine.
  larger: È poco per le mani piccole.
  use_more: Metti il tabellone su {count} fogli
  apart: Le risposte si stampano a parte.
  behind: Questa è l’ultima versione che funzionava
  once_mended: Questo foglio apparirà una volta corretto l’errore
verdict:
  starting: Avvio…
  drawing: Disegno in corso…
  checking: Controllo delle regole…
  ready: Pronto da stampare e giocare
  tips:
    one: Pronto da stampare, con {count} avviso
    other: Pronto da stampare, con {count} avvisi
  mistakes:
    one: '{count} errore da correggere'
    other: '{count} errori da correggere'
  unplayable: Questo gioco non si può ancora giocare
finding:
  mend: Correggi
  undo: Annulla l’ultima modifica
  line: Riga {line} del testo
  elsewhere: '{file}, riga {line}'
  square:
    one: Mostra la casella
    other: Mostra le caselle
  rolls: 'Questi tiri lo mostrano:'
advice:
  small-squares: In «Stampa», metti il tabellone su più fogli o su carta più grande. Oppure usa meno caselle.
odds:
  heading: Chi vince e quanto dura
  proved: È dimostrato che il gioco si può vincere e non si blocca mai.
  unproved: Nessuna partita di prova si è bloccata, ma non è una dimostrazione.
  first: Sono prime stime; ne arrivano di più precise…
  working: Gioco alcune partite per calcolare le probabilità…
  beside: 'A confronto: {title}'
  minutes:
    one: circa {count} minuto
    other: circa {count} minuti
  turns: Metà delle partite finisce entro {median} turni, nove su dieci entro {most}.
  turns_of_rest: Delle altre, metà finisce entro {median} turni, nove su dieci entro {most}.
  endless: 'Partite che non finiscono mai: {share}.'
  sampled:
    one: 'A campione: margine di {count} punto.'
    other: 'A campione: margine di {count} punti.'
  span: '{least}–{most} minuti'
  adjust: Più corto o più lungo…
  details: Dettagli
  exact: Le probabilità sono esatte.
part:
  squares: Caselle
  game: Titolo
  board: Aspetto
  pawns: Giocatori
  dice: Dadi
  rules: Regole
  cards: Carte
  questions: Domande
  text: File
about:
  pawns: 'Dai a ciascuno una pedina con nome, colore e foto: aggiungi un giocatore per persona. Le altre pedine restano senza nome.'
  rules: Il regolamento si riscrive da solo.
  questions: Sono stampate nelle caselle vuote, o su carte se ci sono caselle con la regola «Domanda».
square:
  one: Casella {name}
  many:
    one: '{count} casella'
    other: '{count} caselle'
  start: Partenza
  finish: Arrivo
  tip_click: Fai clic su una casella per cambiarne immagine, testo e regole.
  tip_drag: Trascina da una casella all’altra per spostarla, o per aggiungere un salto o una deviazione.
  tip_drop: Trascina una foto su una casella per metterla lì.
  title_first: Dai un titolo al gioco
  nothing: Qui non succede niente.
  is_start: Le pedine partono da qui.
  is_finish: La corsa finisce qui.
  safe: Qui le pedine sono al sicuro.
  crossing: Qui si incrociano dei percorsi. Una modifica vale per tutti gli incroci con questo nome.
  several: Scegline più di una
  all_alike: Scegli tutte le {count} uguali
  done: Torna a tutte le caselle
  looks: Che cosa mostra
  more_looks: Altro
  rules: Che cosa succede qui
  more_rules: Altre regole
  one_move: 'Una casella sposta la pedina in un solo modo: una nuova mossa, salto, carta o domanda sostituisce la precedente.'
  path: Deviazione «{name}»
  do_move: Sposta…
  do_copy: Copia su…
  do_path: Deviazione da qui…
  make_plain: Svuota la casella
  restore: Torna all’originale
rule:
  forward: Avanti
  back: Indietro
  jump: Salta a…
  miss: Salta un turno
  again: Tira di nuovo
  card: Pesca una carta
  ask: Domanda
pick:
  move: Fai clic sulla casella in cui spostarla.
  copy: Fai clic sulla casella in cui copiarla.
  jump: Fai clic sulla casella a cui saltare.
  path: Fai clic sulla casella in cui finisce la deviazione.
  another: Quella casella non va bene. Scegline un’altra.
drag:
  title: Da {from} a {to}
  move: Spostala su {to}
  swap: Scambia {from} e {to}
  jump: Salto da {from} a {to}
  path: Deviazione da {from} a {to}
  copy: Copiala su {to}
  about_jump: 'Una scorciatoia o un passo indietro: chi arriva qui va subito là.'
  about_path: Una seconda strada, con le sue caselle, che si può scegliere.
  choose: Scegli tutte da {from} a {to}
drop:
  where: Dove va l’immagine?
  on_chosen:
    one: Sulla casella scelta
    other: Sulle caselle scelte
  stored: Sono state aggiunte {count} immagini. Le trovi ovunque scegli un’immagine.
form:
  add: Aggiungi
  add_named: Aggiungi
  new_name: nome del nuovo elemento
  more_settings: Altre impostazioni
  remove: 'Togli: {what}'
  mixed: (sono diverse)
  usual: Come al solito
  'yes': Sì
  'no': 'No'
  less: meno
  more: più
  fewest: Al minimo
  most: Al massimo
  forward: Avanti
  back: Indietro
  other_color: Un altro colore
  own_font: Un file di caratteri…
  in_detail: Più in dettaglio
  show_all: Mostra tutto ({count})
  track: Percorso
  numbered:
    pawn: Giocatore {n}
    card: Carta {n}
    question: Domanda {n}
    other: N. {n}
  another:
    pawn: Aggiungi un giocatore
    card: Aggiungi una carta
    question: Aggiungi una domanda
    choice: Aggiungi un’opzione
    other: Aggiungi
win:
  first: Arrivare per primi
  laps: Fare per primi tanti giri
  tokens: Raccogliere tanti gettoni
  together: Tutti insieme, contro un rivale
  topics: Rispondere a una domanda per argomento
dice:
  single: Un dado, da 1 a {faces}
  pair: Due dadi, da 1 a {faces}
  colors: Un dado a colori
  own: Un dado con le mie facce
  faces_help: Ogni faccia, e quante volte compare sul dado. Può essere un numero, un colore o il nome di una casella.
  another_face: Aggiungi una faccia
look:
  automatic: Automatica
  draw: Disegna
  letters: 'O a forma di età o di lettera. Scrivila:'
picture:
  title: Scegli un’immagine
  choose: Scegli un’immagine…
  change: Cambia…
  crop: Ritaglia…
  search: 'Cerca: torta, cane, razzo…'
  own: Una mia foto…
  limits: Puoi anche trascinare qui delle foto, fino a {size} MB ciascuna. Vengono copiate nella cartella del gioco e restano su questo computer.
  yours: Le tue immagini
  icons: Disegni
  nothing: Nessuna immagine si chiama così. Prova una parola più semplice, o in inglese.
crop:
  title: Ritaglia la foto
  help: Trascina la cornice su ciò che conta di più, per esempio un viso.
  zoom: Zoom
  whole: Mostra tutta l’immagine
line:
  title: Disegna il percorso
  help: Fai clic dalla partenza all’arrivo, o traccia la strada in un solo tratto. Puoi trascinare i punti. Lascia spazio per le caselle tra le curve.
  picture: Disegna sopra un’immagine…
  add: Aggiungi un punto
  back: Togli l’ultimo punto
  clear: Ricomincia
  point: Punto {n}
  too_few: Segna almeno una partenza e un arrivo.
questions:
  bring: Incolla una lista o scegli un file…
  other_list: Un’altra lista…
  type_here: Scrivile una per una
  edit_here: Modificale qui
  make: Crea calcoli o orologi
  none: Nessuna domanda
  from_file: Da {name}. Quando salvi quel file, il gioco si aggiorna.
  count:
    one: '{count} domanda'
    other: '{count} domande'
  no_answer: Manca la risposta.
  not_a_choice: La risposta non è tra le opzioni.
  to_look_at: 'Controlla queste domande:'
  and_more: … e altre {count}.
list:
  title: La tua lista di domande
  paste: Incolla qui le tue domande, direttamente da un foglio di calcolo o da un documento. Risposte e opzioni sono facoltative.
  example: "Qual è la capitale del Perù?; Lima\n7 × 8; 56\n\noppure:\n1. Quale animale abbaia?\na) Gatto\nb) Cane\nRisposta: b"
  choose: Scegli un file…
  limits: 'O trascinane uno qui: Excel, Word, CSV o testo, fino a {size} MB.'
  check: Ecco come è stata letta la lista. Se una colonna è sbagliata, cambiane il titolo; togli la spunta a una riga per escluderla.
  use: Usa queste domande
  nothing: Prima incolla una lista o scegli un file.
  column: Colonna {n}
  row: Usa la riga {n}
  file_name: domande
  role:
    question: Domanda
    answer: Risposta
    choice: Un’opzione
    wrong: Una risposta sbagliata
    choices: Tutte le opzioni
    topic: Argomento
    level: Livello
    picture: Immagine
    none: Escludi
new:
  token: gettone
  deck: Imprevisti
  card_on: Che fortuna!
  card_back: Scivoli su una buccia di banana.
  card_wait: È ora di un pisolino.
  deck_made: È stato aggiunto un mazzo di carte, da cambiare come vuoi.
  question: Quante zampe ha un ragno?
  answer: Otto
  question_made: Il gioco non aveva domande, così ne è stata aggiunta una. Metti le tue.
  rival: Volpe
  paths: Bosco, Prato, Fiume, Grotta, Collina, Spiaggia
