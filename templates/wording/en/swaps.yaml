# The phrases are written for dice. Where a game is played with something else, these words stand in, the longest
# match first. A phrase's key on the left replaces that phrase whole. Users' own words are never touched.
spinner: |
  throw => spin
  throws => spins
  threw => spun
  throwing => spinning
  the dice count => the spinner counts
  same dice => same spinner
  any die => any spinner
  every die => every spinner
cards: |
  throw => draw
  throws => draws
  threw => drew
  throwing => drawing
  special throw => special card
  special throws => special cards
  extra throw => extra card
  extra throws => extra cards
  opening throw => opening card
  first throw => first card
  a throw => a card
  the throw => the card
  that throw => that card
  this throw => this card
  each throw => each card
  another throw => another card
  certain throw => certain card
  the dice count => the card counts
  the same dice => from the same pile
  any die => any card
  every die => every card
sticks: |
  the dice count => the sticks count
  same dice => same sticks
  any die => any stick
  every die => every stick
