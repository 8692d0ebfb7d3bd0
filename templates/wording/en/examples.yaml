# Worked examples. What `you` and the `other` player do are clauses, which are joined and go into `subject`.

heading: Examples
tag: You
square_on: on square {{ n }}
square_to: to square {{ n }}
start_on: on the start
start_to: to the start
title:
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
aside:
  overshoot: That would be too far, so you stay {{ at }}.
  blocked: Your move would end on the other pawn, so you stay {{ at }}.
  once: You have been here before in this move, so you stay {{ at }}.
  same_place: Your square {{ n }} is the other player’s square {{ theirs }}.
  idle: The rule of square {{ n }} does not apply this time.
