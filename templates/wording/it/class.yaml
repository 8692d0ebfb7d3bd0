group: Gruppo {{ n }}
groups: Gruppi {{ first }}–{{ last }}
mark: G{{ n }}
version: Versione {{ letter }}
set: Serie {{ letter }}
level: "Livello: {{ name }}"
card:
  answer_is: "Risposta:"
  answer_to: Risposta {{ n }}
key:
  by_card: I numeri sono quelli delle carte.
  by_square: I numeri sono quelli delle caselle.
  keeper: Uno di voi tiene questo foglio coperto e lo guarda solo dopo la risposta.
sheet: Per l’insegnante
sized: '{{ n | count("gruppo", "gruppi") }} da {{ size }}'
figure:
  pupils: '{{ n | plural("alunno", "alunni") }}'
  groups: '{{ n | plural("gruppo", "gruppi") }}'
  sheets: fogli di carta
  minutes: minuti a partita, in media
print:
  title: Da stampare
  one_sided: >-
    Stampare questo file una volta, solo fronte e a dimensioni reali (100%). Con questa pagina sono {{ n }} fogli.
  two_sided: >-
    Stampare questo file una volta, fronte-retro (lato lungo) e a dimensioni reali (100%). Con questa pagina sono {{ n
    }} fogli. Il retro di tabelloni e pezzi resta bianco.
  collated: I fogli escono gruppo per gruppo. Fogli, carte e pezzi riportano il gruppo (G1, G2…), così nulla va perso.
  answers: "Stampare a parte answers.pdf: le soluzioni non sono in questo file."
  shared_rules: Le regole seguono questa pagina. C’è un solo foglio per tutta la classe, da leggere ad alta voce o da appendere.
  group_keys: Tra i fogli di ogni gruppo c’è il suo foglio delle risposte.
  on_card: Le risposte sono sulle carte, così i gruppi si correggono da soli. L’elenco completo è in answers.pdf.
  on_back: Le risposte sono sul retro delle carte. L’elenco completo è in answers.pdf.
cut:
  title: Da ritagliare
  shared: "I gruppi condividono i fogli dei pezzi: separarli seguendo la linea lunga prima di distribuirli."
  pieces: 'A un gruppo da {{ size }} servono: {{ pieces | all }}.'
  stack: >-
    Le linee continue si tagliano, quelle tratteggiate si piegano. I fogli uguali hanno gli stessi tagli: si possono
    passare tutti insieme alla taglierina.
  tiles: Ogni tabellone è fatto di {{ n }} fogli da rifilare e incollare.
  fold: Ogni carta va piegata lungo il tratteggio, con la stampa all’esterno, e incollata.
  own_cards: le carte domanda della sua serie
bring:
  title: Da portare
  tools: Forbici, colla e una busta per ogni gruppo.
  dice: 'Se possibile, {{ n | count("dado normale", "dadi normali") }}: si risparmia il tempo del montaggio.'
  clips: Una matita e una graffetta per ogni ruota.
play:
  title: Giocare
  groups: Formare {{ groups | all }}.
  time: Una partita dura circa {{ n | count("minuto", "minuti") }}, ritaglio escluso.
  limit: Fermare il gioco dopo {{ n | count("minuto", "minuti") }}. Le regole dicono chi vince in quel caso.
  versions: >-
    Le domande sono in {{ n }} ordini diversi. Conviene mettere vicini i gruppi con versioni diverse; ogni versione ha
    le sue soluzioni.
  orders: Le domande sono in {{ n }} ordini diversi. Conviene mettere vicini i gruppi con versioni diverse.
  levels: 'I gruppi hanno domande di livelli diversi e vedono solo una lettera: {{ sets | join(", ") }}.'
table:
  set: Serie, livello
  group: Gruppo
  pupils: Alunni
  version: Versione
  pages: Pagine
  names: Nomi
checks:
  none: Un altro giocatore prende la prima carta e la legge. Rispondi ad alta voce; gli altri dicono se va bene. Poi rimetti la carta sotto il mazzo.
  card: Un altro giocatore prende la prima carta, legge la domanda e confronta la tua risposta con quella scritta in piccolo in basso. Poi la carta torna sotto il mazzo.
  back: Leggi la prima carta e rispondi ad alta voce. Poi girala per controllare e rimettila sotto il mazzo.
  spoken_squares: Quando arrivi su una casella con parole o una figura, di’ qualcosa in proposito o fai quello che chiede. Gli altri ascoltano e aiutano. La tua pedina resta dov’è.
  face_up: Mescolate le carte domanda e mettetele con la domanda verso l’alto.
  stays: Se la regola non dice altro, la tua pedina resta comunque dov’è.
  need_key: 1 foglio delle risposte
