sheet: Pieces to cut out
tip: Print on thick paper, or glue this sheet onto card.
cut: cut
fold: fold
glue: glue
spares: '{{ pieces }}, plus {{ n }} spare'
need:
  pawns: '{{ n | count("pawn", "pawns") }}'
  pawns_each: '{{ n | count("pawn", "pawns") }} for each player'
  pyramids: '{{ n | count("pyramid die", "pyramid dice") }} (a marked tip on top counts 1)'
  pawns_by_track: '{{ n | count("pawn", "pawns") }} for each track'
  dice: '{{ n | count("die", "dice") }}'
  marked: '{{ dice }} marked {{ faces }}'
  spinners: '{{ n | count("spinner", "spinners") }}'
  spinner_for_die: '{{ dice }} (or use the spinner, with a pencil and a paper clip)'
  spinner_with_clip: '{{ spinners }}, with a pencil and a paper clip'
  pictured: '{{ dice }} with pictures'
  drawn: '{{ piles ~ " piles of " if piles > 1 }}{{ n | count("card", "cards") }} to move by'
  flat_sticks: '{{ n | count("throwing stick", "throwing sticks") }}'
  long_stick: '{{ n | count("rolling stick", "rolling sticks") }}'
  rival: '1 pawn for {{ name }}'
  in_values: '{{ amount }} in pieces worth {{ values | all }}'
  jokers: '{{ n | count("joker", "jokers") }}'
  bet_markers: '{{ n | count("bet marker", "bet markers") }} for each player who bets'
  lap_markers: '{{ n | count("lap marker", "lap markers") }}'
  question_cards: '{{ n | count("question card", "question cards") }}'
  deck: '{{ n | count("card", "cards") }} (“{{ name }}”)'
how:
  pawn: Making a pawn
  cut: Cut along the solid lines.
  fold: Fold back along the dashed lines.
  stand: Glue one flap over the other.
  die: Cut round the outside, fold back, and glue the tabs inside.
  pyramid: "Cut round the outside, fold the three corners back until they meet, and glue the tabs inside. After a throw, count the marked tips that point up. Coins will do too: heads count 1."
  spinner: Hold a paper clip on the dot with the tip of a pencil, and flick it. On a line, spin again.
  flat_sticks: 'Fold each stick in half, and glue it round a lolly stick or a strip of card. Drop them all, and count the marked sides that face up.'
  long_stick: 'Fold into a tube, and glue the tab inside. Roll it: the side on top counts.'
cards:
  sheet: Cards
  backs: Card backs
  question: Question
answers:
  sheet: Answer key
  by_card: The numbers are those on the cards. Keep this sheet away from the players.
  by_square: The numbers are those of the squares. Keep this sheet away from the players.
  left_over: Not on the board
