sentence: '{{ (who ~ " " ~ what if who else what) | cap }}'
player: il giocatore {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  "on": sulla casella {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: alla casella {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: la casella {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  "on": sulla partenza
  to: alla partenza
missed: salta un turno {{ place }}.
held: è ancora bloccato {{ place }}.
laid_joker: gioca un jolly da {{ n }}.
threw: fa {{ throw }}{{ ", in tutto " ~ total if total }}.
stayed:
  held: è ancora bloccato {{ place }}.
  enter: ha bisogno di un altro tiro per lasciare la partenza.
  overshoot: andrebbe troppo oltre e resta {{ place }}.
  blocked: trova la casella occupata e resta {{ place }}.
  zero: resta {{ place }}.
  once: è già stato qui in questa mossa, quindi resta {{ place }}.
  no_leader: non ha nessuno davanti con cui scambiarsi.
  own: finirebbe su una propria pedina e resta {{ place }}.
  protected: finirebbe su una pedina protetta e resta {{ place }}.
  blockade: trova un blocco e resta {{ place }}.
  no_move: non può muovere nessuna pedina.
walked:
  forward: avanza di {{ n }} fino {{ to }}.
  back: arretra di {{ n }} fino {{ to }}.
  bounced: supera l’arrivo e conta all’indietro fino {{ to }}.
  stopped: arriva {{ to }}, dove tutti devono fermarsi.
jumped: '{{ {"on": "avanza", "back": "torna", "to": "va direttamente"}[way] }} {{ to }}.'
passed: passa per {{ place }}.
answered: dà {{ "la risposta giusta" if right else "una risposta sbagliata" }}.
drew: pesca una carta «{{ deck | cap }}»{{ " (" ~ text ~ ")" if text }}.
took: prende {{ amount }} {{ "dal piatto" if pot else "dalla riserva" if supply else "dalla banca" }}.
paid: >-
  versa {{ amount }} {{ "al " ~ other[3:] if other else "nel piatto" if pot else "alla riserva" if supply else "alla
  banca" }} {{- ", tutto quello che ha" if short }}.
cannot_pay: non ha nulla con cui pagare.
got_joker: prende un jolly da {{ n }}.
must_miss: deve saltare {{ "un turno" if n == 1 else n ~ " turni" }}.
earned_throws: guadagna {{ "un tiro" if n == 1 else n ~ " tiri" }} extra.
caught: resta bloccato.
freed:
  rescue: viene liberato.
  throw: si libera.
  turns: ha aspettato abbastanza ed è libero.
met: incontra {{ others | all }}.
put: '{{ "cambia posto e va" if swap else "viene mandato" }} {{ to }}.'
bet:
  laid: punta sulla casella {{ n }}.
  home: ritira la puntata dalla casella {{ n }}.
  hit: si ferma dove ha puntato {{ other }}.
lapped: completa il giro {{ n }}.
won: vince!

replaced:
  first_throw: Un primo tiro speciale!
  from_start: Un tiro speciale dalla partenza!
  in_a_row: È una volta di troppo!
stalemate:
  release: Sono tutti bloccati, quindi tornano tutti liberi.
  draw: Sono tutti bloccati, quindi la partita finisce in parità.
  wait: Sono tutti bloccati, e nessuno potrà più muoversi.
endless: "Questa mossa non finisce mai: riporta sempre a {{ numbers | numbers }}."
picked: '{{ "sceglie" if choice else "deve giocare" }} una pedina {{ place }}.'
turned_off: '{{ "sceglie" if choice else "deve prendere" }} la deviazione «{{ name }}» {{ place }}.'
straight_on: sceglie di andare dritto {{ place }}.

offer:
  taken: approfitta della regola «{{ what }}».
  declined: rinuncia alla regola «{{ what }}».
  too_dear: non può permettersi la regola «{{ what }}».
tries_again: ha ancora {{ n | count("tentativo", "tentativi") }}.
came_home: ora ha {{ n | count("pedina", "pedine") }} su {{ all }} all’arrivo.
put_pawn: ha una pedina {{ place }}, che va {{ to }}.
caught_pawn: ha una pedina bloccata {{ place }}.
freed_pawn: libera la pedina {{ place }}.
own_numbers: Ogni giocatore conta le caselle dalla propria partenza.
badge: ottiene il distintivo «{{ topic }}».
