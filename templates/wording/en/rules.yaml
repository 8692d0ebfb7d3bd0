# The rule sheet. What squares, throws and cards do is in effects.yaml.

sheet: Rules
sheet_page: Rules, page {{ n }} of {{ pages }}
label: "{{ words }}:"
board: the board
badge:
  players: '{{ n }} {{ most | plural("player", "players") }}'
  ages: Ages {{ n }}
  ages_from: Ages {{ n }} and up
  minutes: '{{ "About " if about }}{{ n }} {{ most | plural("minute", "minutes") }}'
heading:
  needs: What you need
  setup: Setting up
  turn: On your turn
  in_order: Each throw, in this order
  throws: Special throws
  squares: Special squares
  jokers: Jokers
  bets: Bets
  cards: Cards
  questions: Questions
  crossings: Where the tracks meet
  win: How to win
  mixes: Who plays whom?
  rulings: Our rulings
  changes: What is different
  everyone: For everyone
  for: For {{ who }}
  way: Your way home
  paths: Side paths
  obstacles: Pawns in the way

setup:
  tracks: >-
    {{ "Decide who plays on which track." if free }}{% for track, who in sides %} {{ who | cap }} play on {{ "the " ~
    track | lower if track.endswith(" track") else "“" ~ track ~ "”" }}.{% endfor %}
  pieces: >-
    Lay out the board. Each player chooses a pawn and puts it on
    {{ "square 1, the start" if start else "the start, in front of square 1" }}.
  pieces_several: >-
    Lay out the board. Each player takes {{ n }} matching pawns and puts them on {{ "square 1, the start" if start else
    "the start, in front of square 1" }}.
  counters: Each player takes {{ stock | all }}. The rest go into the {{ "supply" if supply else "bank" }}.
  bank: Put all the {{ names | all }} beside the board, as the {{ "supply" if supply else "bank" }}.
  pot: Leave room for the pot, which starts empty.
  jokers: Take {{ n | count("joker", "jokers") }} each ({{ values }}).
  markers: Take the bet markers that match your pawn.
  each_of: "{{ n }} of each value: {{ values | all }}"
  worth: worth {{ values | all }}
  pile: >-
    {% if rising %}Make the joker pile: {{ n }} jokers ({{ values }}), with the lowest on top.{% else %}Make the joker
    pile, from the top down: {{ values }}.{% endif %}
  cards: Shuffle {{ "the cards and put them" if piles == 1 else "each pile of cards and put it" }} face down.
  first: >-
    {{ {"youngest": "The youngest player starts.", "oldest": "The oldest player starts.", "anyone": "Agree who
    starts."}[who] }} Then take turns{{ ", going clockwise" if not two }}.
  track: The track is called “{{ name }}”.
  empty_pile: Leave room for the joker pile, which starts empty.
  colors: >-
    Lay out the board. Each player chooses a colour and puts its {{ "pawn" if n == 1 else n ~ " pawns" }} on the start
    of that colour{{ ", in its corner" if ring }}.
  opposite: Two players take opposite corners.
  neighbours: With three or more, leave any empty corner on the right of the player who starts.
  played_by: This game is for {{ who }}.
  played_by_one: Each of you plays as “{{ who }}”.
  badges: Put the badges beside the board.
  topics: >-
    Sort the question cards into a pile for each topic. Shuffle each pile, and put it {{ "down with the questions facing
    up" if face_up else "face down" }}.
  other_cards: Shuffle the other cards too, each kind by itself, and put them face down.
  keeper: Agree who keeps the answer key. It stays face down until an answer is given.
  pile_top: It lies face up; always take the top one.

turn:
  joker: Lay a joker, if you wish.
  throw: >-
    Throw {{ dice }} and move forward by {{ "the number shown" if n == 1 else "the total" }}
    {{- ", plus any joker" if jokers }}.
  throw_several: >-
    Throw {{ dice }} and move one of your pawns forward by {{ "the number shown" if n == 1 else "the total" }}{{ ", plus
    any joker" if jokers }}.
  dice_from: On square {{ n }} and beyond, throw {{ dice }}.
  ring: After square {{ n }} comes square 1 again.
  enter: To leave the start, you must throw {{ throw }}.
  enter_several: To bring a pawn out of the start, you must throw {{ throw }}.
  passing: If you go past {{ place }},
  square: If you land on a special square{{ " (" ~ names | any ~ ")" if names }}, follow its rule.
  chain: If that takes you to another one, follow its rule too.
  chain_never: If that takes you to another one, ignore the second.
  once: But if you land on the same square twice in one move, stay there and ignore its rule.
  floor: You never go back further than the start.
  bet_hit: If you stop on another player’s bet, pay that player {{ amount }}.
  crossing: If you meet a pawn from another track, see “{{ heading }}”.
  extra: Now take any extra throws that you have earned.
  places: square {{ places | any }}
  see_square: do as that square says.
  not_passing: >-
    It does not count if you {{ ["set out from there", "jump over it" if jumps, "go backwards" if back] | select | any
    }}.
  toll: >-
    If you meet {{ ("an " if other[0] in "aeiou" else "a ") ~ other if other else who or "a player from another track"
    }} on a square marked “{{ name }}”, {% if they %}each {{ other or "such player" }} there {{ they }}.{% if mover %}
    As for you, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %} It makes no difference who arrived first.
  betting: If this throw lets you bet, do so now (see “{{ heading }}”).
  spin: >-
    Spin {{ spinner }} and move forward by {{ "the number shown" if n == 1 else "the total" }}{{ ", plus any joker" if
    jokers }}.
  spin_several: >-
    Spin {{ spinner }} and move one of your pawns forward by {{ "the number shown" if n == 1 else "the total" }}{{ ",
    plus any joker" if jokers }}.
  spin_from: On square {{ n }} and beyond, spin {{ spinner }}.
  spin_is_throw: A spin counts as a throw.
  zero: With a 0, you stay where you are, and your square has no effect.
  zero_several: With a 0, no pawn moves.
  enter_usual: Then play that throw as usual.
  enter_mixed: Then play that throw as usual, unless “{{ heading }}” says otherwise.
  enter_special: “{{ heading }}” says what happens then.
  acts_again: If your move brings you back to the square you threw from, follow its rule again.
  extra_add_up: They add up.
  extra_more: Each can earn you more.
  extra_lost: You lose them if you {{ ["get stuck" if stuck, "must miss a turn" if miss] | select | any }}.
  extra_lost_several: >-
    You lose them if {{ ["all your pawns that are not home are stuck" if stuck, "you must miss a turn" if miss] | select
    | any }}.
  fork: At a fork, {{ "choose your way" if choice else "you may have to turn off" }} (see “{{ heading }}”).
  must_move: You choose the pawn, but you must move if any can. If none can, you do not move.
  enter_first: 'Put the pawn on your first square: that is your whole move.'
  enter_or_move: You may use the throw to move another pawn instead.
  enter_any: 'A pawn needs no special throw to leave the start: your first square counts as one step.'
  tries: If your turn begins on the start, you have up to {{ n }} throws to get going.
  tries_several: >-
    If your turn begins with all your pawns on the start or home, you have up to {{ n }} throws, until you can move.
  pawn_or_player: >-
    Only the pawn that you moved is sent anywhere. Everything else, such as a turn to miss, concerns you as a player.
  pyramids: Each marked tip that points up counts 1.
  extra_binding: Once you have said yes to one, you must take it.
  enter_lands: It counts as landing there.

meet:
  share: Any number of pawns may share a square.
  block: >-
    If your move would end on another pawn{{ " of your track" if tracks }}, stay where you were, as if you had not moved
    at all.
  block_several: A move may not end on another player’s pawn{{ " of your track" if tracks }}.
  swap: If your move ends on another pawn{{ " of your track" if tracks }}, that pawn goes to the square you threw from.
  swap_several: >-
    If your move ends on another player’s pawn{{ " of your track" if tracks }}, it goes to the square that your pawn
    came from.
  bump: If your move ends on another pawn{{ " of your track" if tracks }}, that pawn goes back to the start.
  bump_several: >-
    If your move ends on another player’s pawn{{ " of your track" if tracks }}, you capture it: it goes back to its
    start, and must set out again.
  penalty: >-
    If you land on other {{ who or ("players from your track" if tracks else "players") }}, {% if they %}each of them {{
    they }}.{% if mover %} As for you, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %}
  sets_off_nothing: Nothing happens on the square a pawn is sent to.
  safe: '{{ "Several pawns may stand " ~ places | all if block else "This does not happen " ~ places | any }}.'
  on_start: on the start
  on_squares: on {{ n | plural("square", "squares") }} {{ squares }}
  start_too: This goes for the start, too.
  last: 'Special squares come first: only the square where you finally stop counts for this.'
  share_otherwise: Unless a rule forbids it, pawns may share a square.
  each_pawn: This counts for each pawn of another player there.
  safe_pawn: 'A pawn is safe {{ places | all }}: others may join it there, and nothing happens.'
  on_own_first: on its own first square
  on_any_first: on the first square of any colour
  on_named: on {{ "the" if n == 1 else "any" }} shared “{{ name }}” square
  on_its_way: '{{ place }} of its own way'
  swap_ahead: It goes there even if that is further ahead.
suffers:  # after "each player"; pay_mover and pay_toll are commands
  pay_they: pays you {{ amount }}
  pay_mover: pay each player there {{ amount }}
  pay_toll: pay the {{ other or "player you meet" }} {{ amount }}
  miss_turns: misses {{ "a turn" if n == 1 else n ~ " turns" }}
  back: moves back {{ n | count("square", "squares") }}
  go_start: goes back to the start
  go_to: goes to square {{ n }}
crossing:
  intro: Shared squares. Always stay on your own track.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Everyone is safe here: nothing happens when pawns meet."
  meet: When {{ sides | all or "pawns of different tracks" }} meet here, it does not matter who came last.
  toll: '{{ side }} {{ what | cap }}.'
  payee: 'If you meet several, pay only one: whoever has just arrived, or else the one whose turn comes first.'
  stuck: This applies even when a pawn here is stuck{{ "; one that is moved is free" if moves }}.

throws:
  first_throw: If you throw {{ throw }} on your very first go,
  from_start: If you throw {{ throw }} from the start,
  from_start_several: If you use {{ throw }} for a pawn on the start,
  no_move: Your pawn does not move.
  after: If you throw {{ throw }}, make your move, then
  in_a_row: >-
    If you throw {{ throw }} {{ say("terms.times", n=n) }} in a row in one turn, do not make the last move. Instead,
  turn_ends: Your turn then ends.
  unmoved: This counts even if your pawn cannot move.
  unmoved_several: This counts even if none of your pawns can move.
  stuck: If your move leaves you stuck, the throw does nothing more.
  stuck_several: If all your pawns that are not home are stuck, the throw does nothing more.
  first_opening: If a throw fits several of the opening rules, only the first one counts.
  first_match: If a throw fits more than one of the rules that say “make your move”, use only the first.
  instead: This takes the place of your move.
  which_pawn: You choose the pawn, from those that can do this.
  declined: Otherwise, move as usual.
  two_offers: If your square gives you a choice as well, take either, both or neither.
  plain_targets: If you land on square {{ numbers | any }} in any other way, nothing special happens.
squares:
  tasks: Do what is written on the square. Your pawn stays where it is.
  written: Squares with writing
  named: Places on the way
  places: '{{ places | all }}: no special rule.'
jokers: >-
  A joker helps you to catch up or to clear an obstacle. Lay just one, before you throw, and move that many squares
  further. It then goes {{ "under the joker pile" if pile else "out of the game" }}. {{ "When the pile is empty, there
  are no jokers to take." if refills }}
bets:
  place: >-
    Put {{ stake }} and one of your markers on a plain square of your track, even one with a pawn on it, but not {{
    places | any }}. A square holds only one bet.
  collect: >-
    Whenever another player{{ " on your track" if tracks }} ends their own move there, they pay you {{ amount }}, and
    your bet stays.
  not_counted: Bets on the board do not count towards winning.
  need_two: Bets need at least two {{ who or "players on this track" }}.
  home: Take back your marker and {{ stake }}. Do this before you place new bets.
  label_place: Placing a bet.
  label_collect: Getting paid.
  label_home: Bringing a bet home.
  fee: >-
    Some bets cost a fee as well, which goes {{ "into the pot" if pot else "to the supply" if supply else "to the bank"
    }}. You must be able to pay for both.
  label_fee: The fee.
  label_when: When to bet.
  landing: If you land on {{ place }},
  when_told: Only when a card or another rule says that you may.
cards:
  question_cards: Question cards
  questions: >-
    Someone else takes the top card and reads the question out. Whoever keeps the answer key says whether you are right.
    Then put the card under the pile. {{ "Unless the rule says otherwise, your pawn stays put, right or wrong." if bare
    }}
  question_squares: Questions on the board
  in_squares: >-
    When you land on a question, answer it aloud. The others check it, and whoever keeps the answer key has the last
    word. Right or wrong, your pawn stays where it is.
  deck: Take the top card, do what it says and shuffle it back in.
  blank: no effect
  kinds: '{{ "The card" if n == 1 else "The " ~ n ~ " cards" }}: {{ kinds | join("; ") }}.'
  words: do what it says
  only_words: Your pawn stays where it is.
  any_topic: Where no topic is named, choose any pile{{ ", but you earn no badge" if badges }}.
paying:
  bank: >-
    {{ "Unless a rule says whom to pay, what" if others else "Whatever" }} you pay goes to the {{ "supply" if supply
    else "bank" }}.
  pot: '{{ "Unless a rule says whom to pay, pay" if others else "Whatever you pay goes" }} into the pot.'
  short: If you have too few, pay what you have and play on.
  endless: 'The {{ "supply" if supply else "bank" }} never runs out: use beans or buttons if need be.'
  no_score: '{{ names | all | cap }} do not decide who wins.'

win:
  first: The first player to reach square {{ n }} wins.
  also: You also win by being the first to reach square {{ n }}.
  reach: You do not need the exact number.
  exact: "You need the exact number: if a move would take you too far, stay where you are."
  bounce: "You need the exact number: if you have steps left at {{ n }}, count them backwards."
  amount: The first player to hold {{ amount }} wins at once{{ ", even during someone else’s turn" if others }}.
  laps: The first player to complete {{ n | count("lap", "laps") }} wins.
  laps_several: >-
    The first player whose pawns have each completed {{ n | count("lap", "laps") }} wins. A pawn that has done so is
    home, and leaves the track.
  lap: >-
    A lap is complete when you have gone all the way round and reach or pass square {{ n }}. {% if markers %}Take a lap
    marker each time.{% endif %}
  pot: The winner takes the pot.
  stalemate_release: If everyone is stuck and nobody can come to the rescue, you are all set free, with nothing to pay.
  stalemate_draw: If everyone is stuck and nobody can come to the rescue, the game is a draw.
  stalemate_wait: If everyone is stuck and nobody can come to the rescue, the game cannot go on.
  bounce_acts: The square you land on counts as usual.
  put: A pawn that is sent to square {{ n }} when pawns meet wins, too.
  put_several: A pawn that is sent to square {{ n }} when pawns meet is home, too.
  home: >-
    The first player to bring {{ "their pawn" if n == 1 else "both pawns" if n == 2 else "all " ~ n ~ " pawns" }} home
    wins{{ ", too" if also }}.
  home_is: Home is square {{ n }}.
  stays_home: A pawn that is home stays there.
  home_reach: You do not need the exact number to get home.
  home_exact: 'You need the exact number to get home: a pawn that would go too far cannot move.'
  home_bounce: 'You need the exact number to get home: a pawn with steps left at the very end counts them backwards.'
  topics: The first player with {{ "both" if n == 2 else "all " ~ n }} badges wins at once.
  topics_are: You need {{ topics | all }}. You never take the same badge twice.
time:
  label: Time is up!
  round: After {{ n | count("minute", "minutes") }}, finish the round, so that everyone has had the same number of turns.
  furthest: Whoever is furthest ahead wins.
  nearest: Whoever has the fewest squares left to go wins.
  most: Whoever has the most {{ name }} wins.
  laps: Whoever has done the most laps wins or, if that is level, whoever has the fewest squares left in the next.
  tie: Players who tie share the win.
  home: Whoever has the most pawns home wins or, if that is level, whoever has the fewest squares left to go in all.
  badges: Whoever has the most badges wins.
mixes:
  some: The chances are about even with {{ mixes | any }}.
  all: >-
    The chances are about even, however you share out the tracks{{
    " (with up to " ~ most ~ " players)" if most }}.
  none: When the tracks are mixed, one side has the edge. For an even game, all play on the same track.
  equal: For an even game, have as many {{ sides[0] }} as {{ sides[1] }}.
  table: '{{ "Also fair" if also else "Fair mixes" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.'
  others: In {{ "some " if more }}other mixes, one side has the edge.
rulings: These points could be played in other ways. This is what we chose.

changes:
  intro: >-
    This is a variant of {{ "the usual game" if same else "“" ~ title ~ "”" }}.
    {{ "New and changed rules are marked." if marks }}
  players: The usual game is for {{ low ~ " to " if low < high }}{{ high | count("player", "players") }}.
  length: The track has {{ n }} squares instead of {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}Square {{ numbers[0] }} ({{ name }}) is now an ordinary square.
    {% else %}Squares {{ numbers | numbers }} ({{ name }}) are now ordinary squares.{% endif %}
  gone: "No longer applies: “{{ rule }}”"
  new: new
  changed: changed
  before: "Before: {{ rule }}"
joker_limits: >-
  {{ "When a rule asks for a certain throw, only the dice count." if named }} {{
  "You cannot lay a joker while you are stuck." if stuck }}
laps:
  loses_lap: If you go back behind square {{ n }}, you lose that lap.
  put_loses_lap: A pawn that is swapped or sent back behind square {{ n }} loses a lap.
  owes_lap: If you have no lap to lose, the next time you reach or pass square {{ n }} does not count.
  put_gains_lap: A pawn that is swapped or sent forward to or past square {{ n }} gains a lap, and can win that way.
  jumps_back: A jump to a lower number goes backwards, and completes no lap.
  start_keeps_laps: If you go back to the start, you keep your laps.

way:
  ring: >-
    Your first square is the one in your colour next to your start. From there, your way leads clockwise round the ring,
    which everyone shares, and then {{ "up the lane in your colour to your home" if lane else "into your home" }}. No
    other player may enter your {{ "lane" if lane else "home" }}.
  stretches: >-
    From your start, your way leads over {{ stretches | join(", then ") }}, and then home. Only on the shared squares
    can you meet another player.
  own: '{{ n | count("square", "squares") }} of your own'
  shared: '{{ n | count("shared square", "shared squares") }}'
  counting: 'Where these rules give a square’s number, count along your own way: your first square is 1.'
  home_squares: >-
    Your home is the last {{ n | count("square", "squares") }} of your way. Each holds just one pawn. Pawns can still
    move up there, and may pass each other.
  own_specials: A special square that shows one player’s sign counts only for that player.

paths:
  by_choice: >-
    At {{ fork }} you choose whether to turn into this path, {{ "but only in the middle of a move" if passing else "even
    in the middle of a move" }}.
  by_landing: >-
    If you stand on {{ fork }} and move forward from there, you must take this path{{ " or " ~ others | any if others
    }}. If you are only passing, you cannot.
  leads: It has {{ n | count("square", "squares") }}, and the next step is onto {{ join }}.
  compared: That is {{ n | count("step", "steps") }} {{ "shorter" if shorter else "longer" }} than going straight on.
  square: square {{ n }}
  start: the start
  back_on_path: Going backwards on a side path, follow it to its fork and go on back from there.
  back_at_join: Never turn backwards into a path at its end, even if you came that way.
  way_closed: You may not choose a way on which your move would overshoot the finish.
  dice: On a side path, throw the same dice as at its fork.
  choose_later: If you stop right on a fork, choose as you leave it, after you throw.

obstacles:
  label_own: Your own pawns.
  label_blockade: Blockades.
  label_protected: Protected squares.
  label_passing: Passing.
  passing: >-
    You may move past any pawn{{ " that is not in a blockade" if blockade }}. Its square counts as a step, like any
    other.
  own_share: Any number of them may share a square{{ ", except in your home" if home }}.
  own_block: >-
    A move may not end on one of your own pawns. Only the start{{ " holds" if home else " and home hold" }} several.
  blockade: >-
    {{ n }} or more pawns of one player on a square form a blockade{{ ", except on the start" if start }}. No other
    player may land on it or move past it. Its owner may.
  protected: 'A pawn is protected {{ places | all }}: no other player may land on it there.'
  stay: If your move would end there, stay where you were.
