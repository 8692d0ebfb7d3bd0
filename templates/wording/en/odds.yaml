name: Odds
playable: This game is playable.
unplayable: 'This game is not playable as it stands: “boardgen check” says why.'
minutes: '{{ n }} min'
map:
  title: Where pieces land
  note: How often a move ends on each square, with {{ table }}
  never: never
  most: '{{ n | decimal(1) }} times a game'
lengths:
  title: How long it lasts
  note: Half of all games end within {{ median }} turns, nine in ten within {{ most }}
  endless: No game ever ends
  axis: 'Turns in all, with {{ table }}{{ " (dashed: the original)" if base }}'
seats:
  by_seat: By seat, from the first to play.
  by_track: By track.
  title: Who wins
  exact: These odds are exact.
  sampled: '{{ "* " if exact }}Sampled, to within {{ margin | decimal(1) }} points.'
  share: '{{ (share * 100) | decimal(1) ~ "%" if fine else share | percent }}'
  together: Everybody, or nobody.
  shared: Several can win.
  lost: lost
  draw: draw
  endless: never ends
changes:
  title: Beside “{{ base }}”
  note: The original → this version
  time: Playing time
  turns: Turns (median)
  first: First seat wins
  all: All win
  undecided: No winner
feel:
  title: How it feels
  note: 'With {{ table }}{{ " (the original → this version)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Changes of the lead in a game
  comeback: Games won by whoever is last at half-time
  waiting: Turns spent waiting
  long_wait: Games in which someone sits out five turns running
