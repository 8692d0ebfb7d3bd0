heading: Esempi
tag: Tu
square_on: sulla casella {{ n }}
square_to: alla casella {{ n }}
start_on: sulla partenza
start_to: alla partenza
title:
  color: Alla prossima casella del colore
  two_colors: Ancora lo stesso colore
  picture_back: Una figura può farti tornare indietro
  picture: Dritti alla figura
  rival: Stavolta non muovi tu
  bounce: Troppo avanti? Si torna indietro
  overshoot: Troppo avanti? Si resta fermi
  chain: Da una casella speciale all’altra
  sent_back: Rimandato indietro? Vale anche quella casella
  no_chain: La mossa finisce qui
  once: Mai due volte nella stessa mossa
  again: Ancora lo stesso numero
  rescue: Arrivano i soccorsi
  toll: Incontro a un incrocio
  bet: Una puntata che rende
  swap: Scambio di posto
  bump: Si torna alla partenza
  block: La casella è occupata
  meet: Arrivare su un’altra pedina
  leader: Scambio con chi è in testa
  after_bounce: Le caselle valgono anche all’indietro
  stop: Fermata obbligatoria
  passing: Basta passare
  joker: Giocare un jolly
  escape: Un tiro che libera
  question: Una domanda
  card: Pescare una carta
  shortcut: Una scorciatoia
  setback: Si torna indietro
  opening: Un tiro di partenza speciale
  lap: Un giro completo
  miss: Una pausa
  extra_throw: Si tira ancora
  fork: Scegliere la strada
  turn_off: Dal bivio si deve svoltare
  back_past_fork: Indietro oltre il bivio
  lay_bet: Fare le puntate
  wait_for_toll: Aspettare può convenire
  offer: Prendere o lasciare
  enter: Far uscire una pedina
  capture: Mangiare una pedina
  blockade: Il blocco non si supera
  protected: Una pedina protetta
  own: La tua pedina è d’intralcio
  home: All’arrivo con il numero esatto
label:
  first_throw: Primo tiro
  from_start: Dalla partenza
  in_a_row: Una volta di troppo
  passed: '{{ name }}, di passaggio'
  throw: Tiro speciale
you:
  subject: '{{ what }}.'
  stands: sei {{ at }}
  stuck: sei bloccato {{ at }}
  joker: giochi un jolly da {{ n }}
  throws: fai {{ throw }}
  forward: avanzi {{ "ancora " if again }}di {{ n }} fino {{ to }}
  back: arretri di {{ n }}{{ ", quanto il tuo tiro," if again }} fino {{ to }}
  bounces: conti {{ forth }} in avanti fino a {{ last }}, poi {{ back }} all’indietro fino {{ to }}
  stops: devi fermarti {{ at }}
  goes: vai {{ to }}
  goes_back: torni {{ to }}
  right: rispondi bene
  wrong: sbagli la risposta
  draws: peschi una carta
  pays: paghi {{ amount }}
  pays_player: paghi {{ amount }} all’altro giocatore
  takes: prendi {{ amount }}
  takes_joker: prendi un jolly
  misses: salti {{ "un turno" if n == 1 else n ~ " turni" }}
  again: guadagni {{ "un tiro" if n == 1 else n ~ " tiri" }} extra
  caught: resti bloccato
  freed: sei libero
  lap: completi un giro
  wins: vinci
  has_pawn: hai una pedina {{ at }}
  steps: fai {{ "arretrare" if back else "avanzare" }} la pedina di {{ n | count("casella", "caselle") }}
  bounces_home: conti {{ forth }} fino in fondo, poi {{ back }} all’indietro
  brings_out: porti una pedina dalla partenza {{ to }}
  turns_off: '{{ "scegli" if choice else "devi prendere" }} la deviazione «{{ name }}» {{ at }}'
  straight_on: vai dritto {{ at }}
  accepts: scegli di approfittarne
  declines: rinunci alla regola «{{ what }}»
  back_past_fork: arretri di {{ n }} lungo la deviazione, oltre il bivio {{ at }}, fino {{ to }}
  bets: punti {{ amount }} {{ at }}
  pays_fee: paghi {{ amount }} di tassa
  in_all: avanzi in tutto di {{ n }} fino {{ to }}
other:
  subject: L’altro giocatore{{ side }} {{ what }}.
  stands: è {{ at }}
  stuck: è bloccato {{ at }}
  bet: ha puntato sulla casella {{ n }}
  goes: va {{ to }}
  goes_back: torna {{ to }}
  pays: paga {{ amount }}
  pays_player: ti paga {{ amount }}
  misses: salta {{ "un turno" if n == 1 else n ~ " turni" }}
  freed: viene liberato
  has_pawn: ha una pedina {{ at }}
aside:
  overshoot: Andresti troppo avanti, quindi resti {{ at }}.
  blocked: Finiresti sull’altra pedina, quindi resti {{ at }}.
  once: Ci sei già arrivato in questa mossa, quindi resti {{ at }}.
  same_place: La tua casella {{ n }} è la casella {{ theirs }} dell’altro giocatore.
  idle: Questa volta la regola della casella {{ n }} non vale.
  waits: Resti lì, perché se si fermano qui {{ who or "giocatori di un altro percorso" }}, devono pagarti.
  ahead: >-
    {{ "Un’altra tua pedina è" if own else "Una pedina avversaria è" if pawns == 1 else "Un avversario ha " ~ pawns ~ "
    pedine insieme," }} {{ n | count("casella", "caselle") }} più avanti.
  from_home: >-
    La tua pedina è a {{ n | count("passo", "passi") }} {{ "dall’ultima casella" if squares else "dall’arrivo" }}.
  home: Quella pedina è arrivata.
  their_pawn: La pedina avversaria va {{ to }}.
  captured: Mangi la pedina che è lì, e questa torna alla sua partenza.
  other_pawn: Devi muovere un’altra pedina, se puoi.
  idle_here: Questa volta la regola di quella casella non vale.
  cannot_overshoot: Sarebbe troppo, quindi questa pedina non può muoversi.
  cannot_blocked: La casella è occupata, quindi la tua pedina non può muoversi.
  cannot_own: Non puoi fermarti su una tua pedina.
  cannot_protected: Lì l’altra pedina è protetta, quindi la tua non può muoversi.
  cannot_blockade: La tua pedina non può né fermarsi sul blocco né superarlo.
first_on: sulla tua prima casella
first_to: alla tua prima casella
shown_on: sulla casella indicata
shown_to: alla casella indicata
