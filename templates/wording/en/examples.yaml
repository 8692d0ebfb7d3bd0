# Worked examples. What `you` and the `other` player do are clauses, which are joined and go into `subject`.

heading: Examples
tag: You
square_on: on square {{ n }}
square_to: to square {{ n }}
start_on: on the start
start_to: to the start
title:
  color: On to the next square of the colour
  two_colors: The same colour again
  picture_back: A picture can send you back
  picture: Straight to the picture
  rival: Not your move this time
  bounce: Too far? Count back
  overshoot: Too far? Stay put
  chain: One square leads to another
  sent_back: Sent back? That square counts too
  no_chain: The move ends here
  once: Never twice in one move
  again: The same number again
  rescue: To the rescue
  toll: Meeting where tracks cross
  bet: A bet pays off
  swap: Changing places
  bump: Sent home
  block: The square is taken
  meet: Landing on another pawn
  leader: Swapping with the leader
  after_bounce: Squares count on the way back, too
  stop: Everyone stops here
  passing: Going past is enough
  joker: Laying a joker
  escape: Throwing yourself free
  question: A question
  card: Drawing a card
  shortcut: A shortcut
  setback: A setback
  opening: A special opening throw
  lap: Completing a lap
  miss: Time for a rest
  extra_throw: Throwing again
  fork: Choosing your way
  turn_off: From the fork, you must turn off
  back_past_fork: Back past the fork
  lay_bet: Placing bets
  wait_for_toll: Staying can pay
  offer: Take it or leave it
  enter: Bringing a pawn out
  capture: A capture
  blockade: No way past a blockade
  protected: A protected pawn
  own: Your own pawn is in the way
  home: Home, with the exact number
label:
  first_throw: First throw
  from_start: From the start
  in_a_row: Once too often
  passed: '{{ name }}, in passing'
  throw: Special throw
you:
  subject: You {{ what }}.
  stands: are {{ at }}
  stuck: are stuck {{ at }}
  joker: lay a joker worth {{ n }}
  throws: throw {{ throw }}
  forward: move {{ "another " if again }}{{ n }} forward {{ to }}
  back: move {{ n }} back{{ ", the number you threw," if again }} {{ to }}
  bounces: count {{ forth }} forward to {{ last }}, then {{ back }} back {{ to }}
  stops: must stop {{ at }}
  goes: go {{ to }}
  goes_back: go back {{ to }}
  right: answer correctly
  wrong: give a wrong answer
  draws: draw a card
  pays: pay {{ amount }}
  pays_player: pay the other player {{ amount }}
  takes: take {{ amount }}
  takes_joker: take a joker
  misses: miss {{ "a turn" if n == 1 else n ~ " turns" }}
  again: get {{ "an extra throw" if n == 1 else n ~ " extra throws" }}
  caught: are stuck
  freed: are free
  lap: complete a lap
  wins: win
  has_pawn: have a pawn {{ at }}
  steps: move your pawn {{ n | count("square", "squares") }} {{ "back" if back else "forward" }}
  bounces_home: count {{ forth }} forward to the very end, then {{ back }} back
  brings_out: bring a pawn out {{ to }}
  turns_off: '{{ "choose" if choice else "must take" }} the path “{{ name }}” {{ at }}'
  straight_on: choose to go straight on {{ at }}
  accepts: choose to use this rule
  declines: choose not to use the rule “{{ what }}”
  back_past_fork: move {{ n }} back, along the path and past the fork {{ at }}, {{ to }}
  bets: place {{ amount }} as a bet {{ at }}
  pays_fee: pay a fee of {{ amount }} for it
  in_all: move {{ n }} forward in all, {{ to }}
other:
  subject: The other player{{ side }} {{ what }}.
  stands: is {{ at }}
  stuck: is stuck {{ at }}
  bet: has a bet on square {{ n }}
  goes: goes {{ to }}
  goes_back: goes back {{ to }}
  pays: pays {{ amount }}
  pays_player: pays you {{ amount }}
  misses: misses {{ "a turn" if n == 1 else n ~ " turns" }}
  freed: is rescued
  has_pawn: has a pawn {{ at }}
aside:
  overshoot: That would be too far, so you stay {{ at }}.
  blocked: Your move would end on the other pawn, so you stay {{ at }}.
  once: You have been here before in this move, so you stay {{ at }}.
  same_place: Your square {{ n }} is the other player’s square {{ theirs }}.
  idle: The rule of square {{ n }} does not apply this time.
  waits: You stay, because {{ who or "players from another track" }} who land here must pay you.
  ahead: >-
    {{ "Another of your pawns is" if own else "Another player’s pawn is" if pawns == 1 else "Another player has " ~
    pawns ~ " pawns together," }} {{ n | count("square", "squares") }} ahead of you.
  from_home: Your pawn is {{ n | count("step", "steps") }} from {{ "the last square" if squares else "home" }}.
  home: That pawn is home.
  their_pawn: The other player’s pawn goes {{ to }}.
  captured: You capture the pawn there, and it goes back to its start.
  other_pawn: You must move another pawn, if you can.
  idle_here: The rule of that square does not apply this time.
  cannot_overshoot: That would be too far, so this pawn cannot move.
  cannot_blocked: That square is taken, so your pawn cannot move.
  cannot_own: You may not land on your own pawn.
  cannot_protected: The other pawn is protected there, so yours cannot move.
  cannot_blockade: Your pawn may neither land on the blockade nor pass it.
first_on: on your first square
first_to: to your first square
shown_on: on the square shown
shown_to: to the square shown
