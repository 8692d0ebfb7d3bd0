# `boardgen play`. Most phrases are what a player does, and go into `sentence`, where `who` may be left out.

sentence: '{{ who ~ " " ~ what if who else what | cap }}'
player: Player {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  "on": on square {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: to square {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: 'square {{ n }}{{ " (" ~ name ~ ")" if name }}'
start:
  "on": on the start
  to: to the start
missed: misses a turn {{ place }}.
held: is still stuck {{ place }}.
laid_joker: lays a joker worth {{ n }}.
threw: throws {{ throw }}{{ ", which makes " ~ total if total }}.
stayed:
  held: is still stuck {{ place }}.
  enter: needs another throw to leave the start.
  overshoot: would go too far, and stays {{ place }}.
  blocked: finds the square taken, and stays {{ place }}.
  zero: stays {{ place }}.
  once: has been here before in this move, and so stays {{ place }}.
  no_leader: has nobody ahead to swap with.
  own: would land on a pawn of their own, and stays {{ place }}.
  protected: would land on a protected pawn, and stays {{ place }}.
  blockade: runs into a blockade, and stays {{ place }}.
  no_move: has no pawn that can move.
walked:
  forward: moves forward {{ n }}, {{ to }}.
  back: moves back {{ n }}, {{ to }}.
  bounced: overshoots, and counts back {{ to }}.
  stopped: moves {{ to }}, where everyone must stop.
jumped: 'goes {{ {"on": "on", "back": "back", "to": "straight"}[way] }} {{ to }}.'
passed: passes {{ place }} on the way.
answered: gives {{ "the right" if right else "a wrong" }} answer.
drew: draws a “{{ deck | cap }}” card{{ " (" ~ text ~ ")" if text }}.
took: takes {{ amount }} from the {{ "pot" if pot else "supply" if supply else "bank" }}.
paid: >-
  pays {{ amount }} {{ "to " ~ other if other else "into the pot" if pot else "to the supply" if supply else "to the
  bank" }} {{- ", having no more" if short }}.
cannot_pay: has nothing to pay with.
got_joker: takes a joker worth {{ n }}.
must_miss: must miss {{ "a turn" if n == 1 else n ~ " turns" }}.
earned_throws: earns {{ "an extra throw" if n == 1 else n ~ " extra throws" }}.
caught: is stuck.
freed:
  rescue: is rescued.
  throw: gets free.
  turns: has waited long enough, and is free.
met: meets {{ others | all }}.
put: '{{ "changes places and goes" if swap else "is sent" }} {{ to }}.'
bet:
  laid: bets on square {{ n }}.
  home: brings the bet on square {{ n }} home.
  hit: has stopped on a bet of {{ other }}.
lapped: completes lap {{ n }}.
won: wins!

# Whole sentences
replaced:
  first_throw: A special first throw!
  from_start: A special throw from the start!
  in_a_row: That is once too often in a row!
stalemate:
  release: Everyone is stuck, so all are set free.
  draw: Everyone is stuck, so the game is a draw.
  wait: Everyone is stuck, and nobody can ever move again.
endless: "This move never ends: it keeps coming back to {{ numbers | numbers }}."
picked: '{{ "picks" if choice else "has to play" }} a pawn {{ place }}.'
turned_off: '{{ "chooses" if choice else "has to take" }} the path “{{ name }}” {{ place }}.'
straight_on: chooses to go straight on {{ place }}.

offer:
  taken: chooses to use the rule “{{ what }}”.
  declined: chooses not to use the rule “{{ what }}”.
  too_dear: cannot afford the rule “{{ what }}”.
tries_again: has {{ n | count("more try", "more tries") }}.
came_home: now has {{ n }} of {{ all }} pawns home.
put_pawn: has a pawn {{ place }}, which goes {{ to }}.
caught_pawn: has a pawn stuck {{ place }}.
freed_pawn: gets the pawn {{ place }} free.
own_numbers: Each player counts the squares from their own start.
badge: earns the “{{ topic }}” badge.
