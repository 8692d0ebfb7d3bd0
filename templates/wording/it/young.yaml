thing:
  cards: la prima carta{{ " del mazzo " ~ piles | all if piles }}
  flat_sticks: '{{ "un bastoncino" if n == 1 else n ~ " bastoncini" if some else "i bastoncini" }}'
  long_stick: '{{ "il bastoncino" if n == 1 else n ~ " bastoncini" }}{{ " con " ~ faces if faces }}'
use:
  dice: tira {{ thing }}
  spinner: gira {{ thing }}
  cards: pesca {{ thing }}
  sticks: lancia {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} e avanza di altrettante caselle{{ " con una tua pedina" if several }}{{ ", più l’eventuale jolly" if
    jokers }}.
  words: >-
    {{ use | cap }} e muovi {{ "una tua pedina" if several else "la tua pedina" }} come indicato in «{{ heading }}».
  from: Dalla casella {{ n }} in poi, {{ use }}.
  added: Somma i numeri.
  marks: Ogni lato decorato rivolto in su vale 1.
  table: 'Conta i lati decorati rivolti in su: {{ falls | join(", ") }}.'
  card_is_throw: Pescare una di queste carte vale come un tiro.
pile:
  always: Poi rimetti la carta nel mazzo e mescola.
  when_empty: Metti da parte la carta. Quando il mazzo finisce, rimescola tutte le sue carte.
  deck: Pesca la prima carta e fai ciò che dice.
faces:
  heading: Dove andare
  label_number: Un numero
  label_times: Un colore {{ "doppio" if n == 2 else n ~ " volte" }}
  number: Avanza di altrettante caselle.
  color: >-
    Avanza fino alla prossima casella di quel colore{{ " e poi fino alla successiva dello stesso colore" if n == 2 else
    ", per " ~ n ~ " volte" if n > 2 }}.
  last_counts: Conta solo la casella su cui ti fermi.
  none_left: Se davanti a te non ce ne sono {{ "abbastanza" if n > 1 else "più" }}, vai {{ to }}.
  none_left_exact: Se davanti a te non ce ne sono {{ "abbastanza" if n > 1 else "più" }}, resta dove sei.
  picture: >-
    Vai subito alla casella con {{ "quella figura" if pictured else "quel nome" }}{{ ", anche se è dietro di te" if back
    }}.
  namesakes: Se ce n’è più d’una, prendi la prossima davanti a te, altrimenti l’ultima del percorso.
  rival: '{{ rival | cap }} avanza di una casella e la tua pedina resta ferma.'
  rival_throw: Ma se fai {{ throw }}, {{ rival }} avanza di una casella e la tua pedina resta ferma.
name:
  times: '{{ "doppio " ~ color if n == 2 else n ~ " × " ~ color }}'
  picture: «{{ name }}»
  rival: >-
    {{ "la " if name in ("Nuvola", "Strega", "Volpe", "Pioggia", "Notte") else "il " if name in ("Lupo", "Drago",
    "Corvo", "Gatto") }}{{ name or "l’avversario" }}
  rival_object: >-
    {% set subject = say("young.name.rival", name=name) %}{{ "la pedina «" ~ name ~ "»" if subject == name else subject
    }}
  finish: Arrivo
  counted: '{{ n }} (contando dalla partenza)'

place:
  named: '{{ {"the": "la", "to": "alla", "on": "sulla"}[how] }} casella «{{ name }}»'
  finish: '{{ "l’" if how == "the" else "all’" }}arrivo'
  start: '{{ {"the": "la", "to": "alla", "on": "sulla"}[how] }} partenza'
  any: >-
    {{ {"the": "", "to": "a ", "on": "su "}[how] }}{{ "una casella " ~ color[1] if color else "un’altra casella" if how
    == "to" else "una casella" }}
  next: >-
    alla {{ "prossima" if n == 1 else "seconda" if n == 2 else n ~ "ª" }} casella {{ color[1] if color else
    "di quel colore" }}

do:
  go: '{{ {"on": "avanza", "back": "torna", "to": "vai subito"}[way] }} {{ to }}'
  follow: segui la strada disegnata{{ " all’indietro" if back }}
  again: '{{ "torna indietro" if back else "avanza ancora" }} con lo stesso colore'
  rival_moves: >-
    fai {{ "arretrare" if back else "avanzare" }} {{ rival }} di {{ n | count("casella", "caselle") }}{{
    " (non oltre la sua partenza)" if back }}
brief:
  rival_moves: '{{ rival }} {{ "arretra" if back else "avanza" }} di {{ n | count("casella", "caselle") }}'
again:
  color: Dopo un colore, muovi di nuovo con quel colore.
  picture: Dopo una figura, resta qui.

setup:
  pieces: Aprite il tabellone. Ognuno mette {{ "una pedina" if n == 1 else n ~ " pedine uguali" }} sulla partenza.
  rival: Mettete {{ rival }} alla partenza del percorso piccolo.
head_start:
  ahead: >-
    {{ "Il più piccolo parte" if not seats else "Il giocatore " ~ seats[0] ~ " in ordine di turno parte"
    if seats | length == 1 else "I giocatori " ~ seats | all ~ " in ordine di turno partono" }}
    con {{ n | count("casella", "caselle") }} di vantaggio{{ ", con una sola pedina" if several }}.
  larger: Se ti spettano due vantaggi, conta solo il maggiore.
  idle: La casella da cui parti non ha effetto.
  marked: La casella è segnata sul tabellone.
aim:
  first: Raggiungi per primo {{ goal }}.
  together: >-
    Portate tutte le pedine {{ to }}{{ " prima che " ~ rival ~ " arrivi in fondo al percorso piccolo" if rival }}.
win:
  first: Vince {{ "anche " if also }}chi raggiunge per primo {{ goal }}.
  together: Vincete tutti insieme quando ogni pedina ha raggiunto {{ goal }}.
  out_of_play: Una pedina arrivata è fuori dal gioco e non intralcia nessuno.
  sits_out: >-
    Quando {{ "tutte le tue pedine sono arrivate" if several else "la tua pedina è arrivata" }}, non giochi più: fai il
    tifo per gli altri!
  lost: Se {{ rival }} arriva prima sull’ultima casella del percorso piccolo, perdete tutti insieme.
  finish_round: >-
    Poi finite il giro dei turni, così tutti avranno giocato lo stesso numero di volte. Chi ci riesce nel frattempo
    condivide la vittoria{{ "; in tal caso il piatto resta dov’è" if pot }}.
time:
  together: >-
    {{ "Se " ~ rival ~ " è ancora per strada, vincete tutti." if rival else "Avete vinto tutti insieme." }}

play:
  moves: va {{ to }}.
  finished: è al traguardo!
  rival: >-
    {{ rival | cap }} {{ "arretra" if back else "avanza" }} di {{ n | count("casella", "caselle") }}{{ " ed è a " ~ left
    ~ " dalla fine" if left }}.
  rival_stays: '{{ rival | cap }} è ancora alla partenza.'
  reshuffled: Il mazzo {{ "«" ~ deck ~ "» " if deck }}è finito e viene rimescolato.
  lost: '{{ rival | cap }} ha fatto prima: perdono tutti insieme.'
  all_won: Vincono tutti insieme!
  shared_win: '{{ players | all }} vincono a pari merito!'

color:
  red: rosso, rossa
  orange: arancione, arancione
  yellow: giallo, gialla
  green: verde, verde
  blue: blu, blu
  purple: viola, viola
  pink: rosa, rosa
  brown: marrone, marrone
  black: nero, nera
  white: bianco, bianca
  grey: grigio, grigia
