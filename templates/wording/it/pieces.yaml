sheet: Pezzi da ritagliare
tip: Stampa su carta spessa o incolla il foglio su un cartoncino.
cut: tagliare
fold: piegare
glue: colla
spares: '{{ pieces }}, più {{ n }} di scorta'
need:
  pawns: '{{ n | count("pedina", "pedine") }}'
  pawns_each: '{{ n | count("pedina", "pedine") }} per giocatore'
  pyramids: '{{ n | count("dado a piramide", "dadi a piramide") }} (la punta segnata in alto vale 1)'
  pawns_by_track: '{{ n | count("pedina", "pedine") }} per percorso'
  dice: '{{ n | count("dado", "dadi") }}'
  marked: '{{ dice }} con i numeri {{ faces }}'
  spinners: '{{ n | count("ruota", "ruote") }}'
  spinner_for_die: '{{ dice }} (o la ruota, con una matita e una graffetta)'
  spinner_with_clip: '{{ spinners }}, con una matita e una graffetta'
  pictured: '{{ dice }} con figure'
  drawn: '{{ piles ~ " mazzi da " if piles > 1 }}{{ n | count("carta", "carte") }} movimento'
  flat_sticks: '{{ n | count("bastoncino da lanciare", "bastoncini da lanciare") }}'
  long_stick: '{{ n | count("bastoncino da far rotolare", "bastoncini da far rotolare") }}'
  rival: '1 pedina: {{ name }}'
  in_values: '{{ amount }} in pezzi da {{ values | all }}'
  jokers: '{{ n | count("jolly", "jolly") }}'
  bet_markers: '{{ n | count("segnapuntata", "segnapuntata") }} per ogni giocatore che punta'
  lap_markers: '{{ n | count("segnagiro", "segnagiri") }}'
  question_cards: '{{ n | count("carta domanda", "carte domanda") }}'
  deck: '{{ n | count("carta", "carte") }} («{{ name }}»)'
how:
  pawn: Come montare una pedina
  cut: Taglia lungo le linee continue.
  fold: Piega all’indietro sul tratteggio.
  stand: Incolla le alette una sull’altra.
  die: Ritaglia il contorno, piega e incolla le linguette all’interno.
  pyramid: "Ritaglia il contorno, piega indietro i tre angoli fino a unirli e incolla le linguette all’interno. Dopo il tiro, conta le punte segnate rivolte in alto. Vanno bene anche delle monete: testa vale 1."
  spinner: Tieni una graffetta sul punto con la punta di una matita e falla girare. Su una linea, riprova.
  flat_sticks: 'Piega ogni bastoncino a metà e incollalo su uno stecco da gelato o una striscia di cartone. Lanciali tutti e conta i lati decorati rivolti in su.'
  long_stick: 'Piega a tubo e incolla la linguetta all’interno. Fallo rotolare: conta il lato in alto.'
cards:
  sheet: Carte
  backs: Retro delle carte
  question: Domanda
answers:
  sheet: Soluzioni
  by_card: I numeri sono quelli delle carte. Questo foglio non è per i giocatori.
  by_square: I numeri sono quelli delle caselle. Questo foglio non è per i giocatori.
  left_over: Non sono sul tabellone
