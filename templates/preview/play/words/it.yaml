# Model-written.
play:
  view: Prova
  who: Chi gioca?
  player: Giocatore {number}
  team: Squadra {number}
  person: Persona
  a_team: Squadra
  computer: Computer
  played_by: "{who}: chi lo gioca"
  track: "{who}: percorso"
  remove: "{who}: togli"
  other_pawn: Prendi un’altra pedina
  add: Aggiungi un giocatore
  teams: Gioca a squadre
  members: Scrivi o incolla tutti i nomi. Vengono distribuiti e si alternano nella propria squadra.
  own_dice: Tiriamo davvero e inseriamo il risultato
  language: Lingua del gioco
  start: Inizia la partita
  really: Abbandonare questa partita?
  play_on: Continua a giocare
  again: Gioca ancora
  other_players: Cambia giocatori
  see_board: Guarda il tabellone
  over: Fine della partita
  story: Che cosa è successo
  picture: Un’immagine
  pot: Piatto
  jokers: "Jolly: {values}"
  home: "{count} su {all} all’arrivo"
  lap: Giro {count} di {all}
  right_answers: "Risposte giuste: {count}"
  misses: {one: Salta un turno, other: "Salta {count} turni"}
  stuck: Pedina bloccata
  steps_left: {one: "ancora {count} passo", other: "ancora {count} passi"}
  mistakes: Il gioco contiene un errore, quindi non si può ancora giocare.
  mend: Vai a correggerlo
  changed: Hai modificato il gioco. Questa partita segue ancora le vecchie regole.
  restart: Ricomincia con le modifiche
  gone: Quella partita non c’è più. Iniziane un’altra.
  no_voice: Questo computer non ha una voce per la lingua del gioco. Puoi aggiungerne una nelle impostazioni della sintesi vocale. Le voci online non vengono usate.
  tool:
    undo: Annulla la mossa
    pause: Metti in pausa il computer
    voice: Leggi ad alta voce
    zoom: Ingrandisci e segui la pedina
    screen: Schermo intero
    leave: Nuova partita
  pace: {name: Velocità, slow: Lenta, usual: Normale, fast: Veloce, instant: Immediata}
  throw: {dice: Tira, spinner: Gira, cards: Pesca una carta, sticks: Lancia i bastoncini}
  ask:
    own_dice: Che cosa è uscito?
    joker: Prima puoi giocare un jolly.
    pawn: Quale pedina si muove?
    way: Da che parte?
    offer: Ne approfitti?
    bets: "Se vuoi, scegli una casella su cui puntare. Costa {cost}."
    take_bets: Puoi ritirare le tue puntate.
    question: Prima di’ la tua risposta.
    choose: Scegli la tua risposta.
    judge: La risposta era giusta?
    speak: Tocca a te parlare.
    right: Giusto!
    wrong: Non questa volta.
  option:
    joker: Jolly +{value}
    straight: Sempre dritto
    "yes": Sì
    "no": No, grazie
    take_bet: Ritira da {square}
    done: Fatto
    draw: "Pesca una carta: {name}"
    reveal: Mostra la risposta
    right: Giusta
    wrong: Sbagliata
    "on": Avanti

tune:
  make_it: "Regola il gioco:"
  wish: {shorter: Più breve, longer: Più lungo, fairer: Più equo, easier: Più facile, harder: Più difficile, less_waiting: Meno attese}
  title:
    shorter: Un gioco più breve
    longer: Un gioco più lungo
    fairer: Un gioco più equo
    easier: Un gioco più facile
    harder: Un gioco più difficile
    less_waiting: Un gioco con meno attese
  target: Durata desiderata, in minuti
  players: Giocatori
  searching: Prova delle modifiche, ognuna su migliaia di partite…
  cancel: Annulla
  found: Va bene una qualsiasi di queste soluzioni.
  nearest: Nessun tentativo ci arriva del tutto. Questo è il più vicino.
  nothing: Nessuna delle modifiche provate aiuta.
  met: Il gioco è già così, non c’è nulla da cambiare.
  mistakes: Prima correggi questo.
  now: Ora
  then: Dopo
  minutes: Minuti
  wins: "Vittorie: {who}"
  together: Vincono tutti
  waiting: Turni di attesa
  squares: "Caselle modificate o svuotate: {squares}."
  moved: Le tue immagini e i tuoi testi oltre il nuovo arrivo passano su caselle vuote.
  apply: Applica
  applied: "Modificato: {changes}."
  undo: Annulla la modifica
  outdated: Nel frattempo il gioco è cambiato, quindi non è stato applicato nulla. Riprova.

print:
  open: Stampa…
  title: Stampa il gioco
  download: Scarica
  download_anyway: Scarica comunque
  done: "{name} è nei tuoi download. Aprilo per stampare."
  reset: Torna alle impostazioni abituali
  drawing: Disegno dei fogli…
  mistakes: Il gioco contiene un errore, quindi non si può ancora stampare.
  unplayable: Questo gioco non è giocabile.
  no_answer: Non è stato possibile disegnare i fogli.
  quoted: «{words}»
  pages: {one: "{count} pagina", other: "{count} pagine"}
  groups: {one: "{count} gruppo da {size}", other: "{count} gruppi da {size}"}
  in_time: "Gruppi che finiscono in tempo: {share}."
  squares: Le caselle sono larghe {size} mm.
  actual_size: Stampa al 100% (dimensioni effettive).
  two_sided: Stampa al 100% (dimensioni effettive), fronte-retro, girando sul lato lungo.
  answers_apart: Le soluzioni sono in un file a parte. Fai clic su di esse, qui sopra.
  singly: Fai clic su una parte per scaricarla da sola.
  only: "Scarica solo: {name}"
  section: {paper: Carta e inchiostro, present: Da regalare, class: Per una classe, more: Altro}
  document:
    kit: Gioco completo
    class: Set per la classe
    board: Tabellone
    rules: Regole
    tokens: Pezzi
    cards: Carte
    answers: Soluzioni
    box: Scatola
    envelope: Busta
    certificate: Diploma
  option:
    paper: {label: Carta, letter: Lettera USA, legal: Legale USA, tabloid: Tabloid, other: Altro formato}
    sheets: {label: Fogli per il tabellone, help: Con più fogli il tabellone è più grande.}
    ink: {label: Inchiostro, color: A colori, saver: Risparmia inchiostro, outline: Solo linee nere}
    language: {label: Lingua, own: Quella del gioco}
    backs: {label: Fronte-retro, help: Le carte hanno il dorso.}
    large_print: {label: Caratteri grandi, help: Si legge meglio e richiede più fogli.}
    box: {label: Scatola, help: "Da piegare, con coperchio. Contiene i pezzi."}
    envelope: {label: Busta, help: Contiene i pezzi distesi.}
    certificate: {label: Diploma per chi vince}
    pupils: {label: Alunni, help: Ogni gruppo riceve un gioco.}
    group_size: {label: Alunni per gruppo, help: "Se vuoto, circa quattro."}
    minutes: {label: Minuti di gioco, help: Aggiunge una regola per quando scade il tempo.}
    versions: {label: Versioni, help: Ognuna ha le domande in un altro ordine.}
    levels: {label: Livelli, in_turn: "Uno per gruppo, a turno", mixed: Tutti mescolati, only: "Solo il livello {level}", other: Indica quello di ogni gruppo}
    group_keys: {label: Le soluzioni per ogni gruppo}
    shared_rules: {label: Un solo regolamento per tutta la classe}
    formats: {label: Tipi di file, help: "Con SVG o PNG, tutti i file arrivano in uno zip."}
    seed: {label: Numero per mescolare, help: Un altro numero mescola le domande in un altro modo.}
    bleed: {label: Per una tipografia, help: Aggiunge abbondanza e crocini di taglio. Il tabellone resta intero.}
    one_page: {label: Regole su una sola pagina}
    blank: {label: Gioco in bianco, help: "Solo il percorso e i dadi, per inventare un gioco su carta."}
