# What squares, throws and cards do. Phrases that can follow a condition start with a small letter.

brief:  # a few words, for a legend or a card; joined with commas
  pay: pay {{ amount }}
  gain: take {{ amount }}
  take_pot: take the pot
  gain_joker: take {{ "a joker" if n == 1 else n ~ " jokers" }}
  miss_turns: miss {{ "a turn" if n == 1 else n ~ " turns" }}
  roll_again: throw {{ "again" if n == 1 else "twice more" if n == 2 else n ~ " more times" }}
  if_alone: "{{ what }} if alone"
  may_bet: place bets
  may_take_bets: bring bets home
  go_to: go to {{ n }}
  go_on: on to {{ n }}
  go_back: back to {{ n }}
  go_start: back to the start
  go_next: on to the next one
  jumps: '{{ "jump ahead" if forward else "go back" }}'
  forward: forward {{ n | count("square", "squares") }}
  back: back {{ n | count("square", "squares") }}
  again_forward: move the same number again
  again_onward: move the same number again
  again_backward: move the same number back
  ask: >-
    {% if right or wrong %}{{ ["right answer: " ~ right if right, "wrong: " ~ wrong if wrong] | select | join("; ") }}{% else
    %}answer a question{% endif %}
  draw: draw a card
  swap: swap with the leader
  trap_rescue: wait for rescue
  trap_turns: stuck for {{ n | count("turn", "turns") }}
  trap_throw: throw {{ throw }} to leave
  trap_for_good: stuck for good
  stop: everyone stops
  passing: "passing: {{ what }}"
  see_rules: see the rules
  go_first: to your first square
  go_home: straight home
  offer: 'if you wish: {{ what }}'
  trap_either: throw {{ throw }} or wait {{ n | count("turn", "turns") }}
  badge: take its badge

do:  # commands; joined with "and" into a sentence
  pay: pay {{ amount }}{{ " into the pot" if pot }}
  gain: take {{ amount }} from the {{ "supply" if supply else "bank" }}
  take_pot: take everything in the pot
  gain_joker: take the top {{ "joker" if n == 1 else n ~ " jokers" }} from the pile
  miss_turns: miss {{ "a turn" if n == 1 else n ~ " turns" }}
  roll_again: throw {{ "again" if n == 1 else "twice more" if n == 2 else n ~ " more times" }}
  go_to: go straight to square {{ n }}
  go_on: go on to square {{ n }}
  go_back: go back to square {{ n }}
  go_start: go back to the start
  go_next: go on to the next {{ "“" ~ name ~ "” square" if name else "square of this kind" }}
  forward: move forward {{ n | count("square", "squares") }}
  back: move back {{ n | count("square", "squares") }}
  again_forward: move forward again, as many squares as you threw{{ " (plus any joker)" if jokers }}
  again_onward: move again, as many squares as you threw{{ " (plus any joker)" if jokers }}
  again_backward: move back as many squares as you threw{{ " (plus any joker)" if jokers }}
  ask: answer a question card
  draw: draw a “{{ deck | cap }}” card
  swap: swap places with the leader{{ " on your track" if tracks }}
  go_first: go to your first square
  go_home: go straight home
  badge: take this topic’s badge
  ask_topic: answer a question from the “{{ topic }}” pile

sentence: "{{ what }}."
nothing: nothing happens.
landing: "If you land here,"
passing: If you go past,
if_alone: "If nobody else is here,"
sent_by: '{{ "But if" if instead else "If" }} square {{ n }} sent you here,{{ " do this instead:" if other }}'
ask:
  right: "Right answer:"
  wrong: "Wrong answer:"
stop: Everyone stops here on the way forward, even with steps left.{{ " Only a jump takes you past." if jumps }}
jumps: '{{ "Go on" if forward else "Go back" }} to the square shown: {{ pairs | join(", ") }}.'
after_last: From {{ origin }}, go on to square {{ n }}{{ " and win" if wins }}.
chain_never: The square you reach has no effect.
keeps_back: If you arrived moving backwards, keep going backwards.
may_take_bets: you may bring any of your bets home for free.
may_bet:
  free: you may place bets, with no fee.
  fee: you may place bets, for a fee of {{ fee }} each.
  some_free: >-
    you may place bets: no fee for the first{{ " " ~ n if n > 1 }} on each visit, then a fee of {{ fee }} each.
trap:
  until: you are stuck until {{ ways | any }}.
  until_several: this pawn is stuck until {{ ways | any }}. Your other pawns play on.
  by_rescue: another player lands here
  by_rescue_several: another pawn lands here
  by_throw: you throw {{ throw }}
  by_turns: you have waited {{ n | count("turn", "turns") }}
  for_good: you are stuck here for good.
  for_good_several: this pawn is stuck here for good.
  trying: Try once each turn, and move with the throw that frees you.
  trying_several: A throw frees it only if you move it with that throw.
  rescued_stays: When rescued, {{ "pay " ~ fee ~ " and " if fee }}go on from here on your next turn.
  rescued_swaps: >-
    When rescued, {{ "pay " ~ fee ~ " and " if fee }}go to the square your rescuer threw from, ignoring its rule.
  rescuer_free: Whoever frees someone stays free; anyone else who lands here is stuck.
  rescuer_held: Whoever rescues you is stuck in your place.
  rescuer_held_several: The pawn that rescues it is stuck in its place.
  own_track: Only a player of your own track can rescue you.
  by_own_pawn: another of your pawns lands here
swapping: >-
  {{ "Stuck pawns do not count. " if traps }}If nobody is ahead of you, stay here. After a swap, you both ignore your
  new squares.
anyway: Either way,
see_bets: For betting here, see “{{ heading }}”.
leader:
  laps: The leader is whoever has gone furthest, laps included. You swap your laps too.
  number: The leader is the pawn on the highest-numbered square.
  tie: If several lead, take the one whose turn comes first.
  paths: A pawn on a side path is level with the main square that is as many steps from where the path ends.
  rivals: Only other players’ pawns count, and none that is home.
never: Nothing ever happens here in this game.
next_straight: Look straight on for it, and into no other path.

offer:
  sentence: '{{ what }}, if you wish.'
  free: You may turn this down.
  whole: Do all of this or none of it.
  price: You must be able to pay in full.
  toll: 'Or stay and wait: {{ who or "players from another track" }} who land here must pay you.'
  all_throws: Take {{ "both throws or neither" if n == 2 else "all " ~ n ~ " throws or none" }}.
  toll_first: Those already here pay you either way.
