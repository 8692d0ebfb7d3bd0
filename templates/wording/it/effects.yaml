brief:
  pay: paga {{ amount }}
  gain: prendi {{ amount }}
  take_pot: prendi il piatto
  gain_joker: prendi {{ "un" if n == 1 else n }} jolly
  miss_turns: salta {{ "un turno" if n == 1 else n ~ " turni" }}
  roll_again: tira {{ "di nuovo" if n == 1 else "altre " ~ n ~ " volte" }}
  if_alone: "{{ what }} se sei da solo"
  may_bet: fai puntate
  may_take_bets: ritira puntate
  go_to: vai {{ "all’" if n in (1, 8, 11) or 80 <= n <= 89 else "alla " }}{{ n }}
  go_on: avanza {{ "all’" if n in (1, 8, 11) or 80 <= n <= 89 else "alla " }}{{ n }}
  go_back: torna {{ "all’" if n in (1, 8, 11) or 80 <= n <= 89 else "alla " }}{{ n }}
  go_start: torna alla partenza
  go_next: vai alla prossima
  jumps: '{{ "salta avanti" if forward else "torna indietro" }}'
  forward: avanti di {{ n | count("casella", "caselle") }}
  back: indietro di {{ n | count("casella", "caselle") }}
  again_forward: avanza di altrettanto
  again_onward: muovi ancora di altrettanto
  again_backward: arretra di altrettanto
  ask: >-
    {% if right or wrong %}{{ ["risposta giusta: " ~ right if right, "sbagliata: " ~ wrong if wrong] | select | join("; ") }}{%
    else %}rispondi a una domanda{% endif %}
  draw: pesca una carta
  swap: scambia con chi è in testa
  trap_rescue: aspetta che ti liberino
  trap_turns: aspetta {{ n | count("turno", "turni") }}
  trap_throw: fai {{ throw }} per uscire
  trap_for_good: da qui non si esce
  stop: fermata obbligatoria
  passing: "passando: {{ what }}"
  see_rules: vedi le regole
  go_first: vai alla tua prima casella
  go_home: vai all’arrivo
  offer: 'se vuoi: {{ what }}'
  trap_either: fai {{ throw }} o aspetta {{ n | count("turno", "turni") }}
  badge: prendi il distintivo

do:
  pay: '{{ "metti " ~ amount ~ " nel piatto" if pot else "paga " ~ amount }}'
  gain: prendi {{ amount }} dalla {{ "riserva" if supply else "banca" }}
  take_pot: prendi tutto il piatto
  gain_joker: prendi {{ "il primo" if n == 1 else "i primi " ~ n }} jolly della pila
  miss_turns: salta {{ "un turno" if n == 1 else n ~ " turni" }}
  roll_again: tira {{ "di nuovo" if n == 1 else "altre " ~ n ~ " volte" }}
  go_to: vai direttamente alla casella {{ n }}
  go_on: avanza fino alla casella {{ n }}
  go_back: torna alla casella {{ n }}
  go_start: torna alla partenza
  go_next: avanza alla prossima casella {{ "«" ~ name ~ "»" if name else "dello stesso tipo" }}
  forward: avanza di {{ "una casella" if n == 1 else n ~ " caselle" }}
  back: arretra di {{ "una casella" if n == 1 else n ~ " caselle" }}
  again_forward: avanza ancora del numero ottenuto{{ " (jolly compreso)" if jokers }}
  again_onward: muovi ancora del numero ottenuto{{ " (jolly compreso)" if jokers }}
  again_backward: arretra del numero ottenuto{{ " (jolly compreso)" if jokers }}
  ask: rispondi alla domanda di una carta
  draw: pesca una carta «{{ deck | cap }}»
  swap: scambia il posto con chi è in testa{{ " sul tuo percorso" if tracks }}
  go_first: vai alla tua prima casella
  go_home: vai direttamente all’arrivo
  badge: prendi il distintivo di questo argomento
  ask_topic: rispondi a una domanda del mazzo «{{ topic }}»

sentence: "{{ what }}."
nothing: non succede nulla.
landing: "Se ti fermi qui,"
passing: "Se passi senza fermarti,"
if_alone: "Se qui non c’è nessun altro,"
sent_by: '{{ "Ma se" if instead else "Se" }} è la casella {{ n }} a mandarti qui,{{ " fai invece così:" if other }}'
ask:
  right: "Risposta giusta:"
  wrong: "Risposta sbagliata:"
stop: Avanzando, fermati qui anche se ti restano passi da fare.{{ " Solo un salto ti porta oltre." if jumps }}
jumps: '{{ "Avanza" if forward else "Torna" }} alla casella indicata: {{ pairs | join(", ") }}.'
after_last: 'Dalla casella {{ origin }} vai alla casella {{ n }}{{ ": hai vinto" if wins }}.'
chain_never: La casella in cui arrivi non ha effetto.
keeps_back: Se ci arrivi retrocedendo, continua all’indietro.
may_take_bets: puoi ritirare gratis una o più delle tue puntate.
may_bet:
  free: puoi puntare, senza tassa.
  fee: puoi puntare, pagando {{ fee }} di tassa per ogni puntata.
  some_free: >-
    puoi puntare: a ogni visita {{ "la prima puntata è" if n == 1 else "le prime " ~ n ~ " puntate sono" }} senza tassa,
    e per ciascuna delle altre paghi {{ fee }} di tassa.
trap:
  until: la tua pedina resta bloccata finché {{ ways | any }}.
  until_several: questa pedina resta bloccata finché {{ ways | any }}. Le altre tue pedine continuano.
  by_rescue: un’altra non si ferma qui
  by_rescue_several: un’altra non si ferma qui
  by_throw: non fai {{ throw }}
  by_turns: non hai aspettato {{ n | count("turno", "turni") }}
  for_good: la tua pedina resta bloccata qui per sempre.
  for_good_several: questa pedina resta bloccata qui per sempre.
  trying: Hai un tentativo a turno, e muovi con il tiro che ti libera.
  trying_several: Un tiro la libera solo se lo usi per muoverla.
  rescued_stays: Quando ti liberano, {{ "paga " ~ fee ~ " e " if fee }}riparti da qui al prossimo turno.
  rescued_swaps: >-
    Quando ti liberano, {{ "paga " ~ fee ~ " e " if fee }}vai alla casella da cui è partita l’altra pedina, senza
    seguirne la regola.
  rescuer_free: Chi arriva a liberare qualcuno non viene bloccato; chiunque altro si fermi qui, sì.
  rescuer_held: Chi ti libera resta bloccato al posto tuo.
  rescuer_held_several: La pedina che viene a liberarla resta bloccata al suo posto.
  own_track: Può liberarti solo chi gioca sul tuo percorso.
  by_own_pawn: un’altra tua pedina non si ferma qui
swapping: >-
  {{ "Le pedine bloccate non contano. " if traps }}Se nessuno ti precede, resta qui. Dopo lo scambio, le vostre nuove
  caselle non hanno effetto.
anyway: In ogni caso,
see_bets: Per puntare qui, vedi «{{ heading }}».
leader:
  laps: È in testa chi ha fatto più strada, giri compresi. Vi scambiate anche i giri.
  number: È in testa la pedina sulla casella con il numero più alto.
  tie: In caso di parità, scambia con chi gioca prima.
  paths: >-
    Una pedina su una deviazione è alla pari con la casella principale che dista altrettanti passi dal ricongiungimento.
  rivals: Contano solo le pedine avversarie non ancora arrivate.
never: In questo gioco qui non succede mai nulla.
next_straight: Cercala andando dritto, senza prendere deviazioni.

offer:
  sentence: '{{ what }}, se vuoi.'
  free: Puoi rinunciare.
  whole: Fai tutto quanto, oppure niente.
  price: Devi poter pagare tutto.
  toll: 'Oppure resta ad aspettare: se qui si fermano {{ who or "giocatori di un altro percorso" }}, devono pagarti.'
  all_throws: Se accetti, devi tirare tutte e {{ "due" if n == 2 else n }} le volte.
  toll_first: Chi è già qui ti paga in ogni caso.
