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

setup:
  tracks: >-
    Decide who plays on which track.{% for track, who in sides %} {{ track }}: {{ who }}.{% endfor %}
  pieces: >-
    Lay out the board. Each player chooses a pawn and puts it on
    {{ "square 1, the start" if start else "the start, in front of square 1" }}.
  counters: Each player takes {{ stock | all }}. The rest go into the bank.
  bank: Put all the {{ names | all }} beside the board, as the bank.
  pot: Leave room for the pot, which starts empty.
  jokers: Each player takes {{ n | count("joker", "jokers") }} ({{ values }}).
  markers: Take the bet markers that match your pawn.
  each_of: "{{ n }} of each value: {{ values | all }}"
  worth: worth {{ values | all }}
  pile: >-
    {% if rising %}Stack the bank’s {{ n }} jokers ({{ values }}) in a pile, with the lowest on top.
    {% else %}Make a pile of the bank’s jokers, from the top down: {{ values }}.{% endif %}
  cards: Shuffle {{ "the cards and put them" if piles == 1 else "each pile of cards and put it" }} face down.
  first: >-
    {{ {"youngest": "The youngest player starts.", "oldest": "The oldest player starts.",
    "anyone": "Agree who starts."}[who] }} Then take turns, going clockwise.

turn:
  joker: Lay a joker, if you wish.
  throw: >-
    Throw {{ dice }} and move forward by {{ "the number shown" if n == 1 else "the total" }}
    {{- ", plus any joker" if jokers }}.
  dice_from: On square {{ n }} and beyond, throw {{ dice }}.
  ring: "The track is a ring: after square {{ n }} comes square 1."
  enter: To leave the start, you must throw {{ throw }}. Then play that throw as usual.
  passing: >-
    If you move forward past square {{ numbers | any }}{{ " (" ~ name ~ ")" if name }},
    follow its rule for passing. Setting out from it does not count.
  square: If you land on a special square, follow its rule.
  chain: If you are sent on to another one, follow that too.
  chain_never: If you are sent on to another one, it has no effect.
  once: But if you reach the same square twice in one move, stop there.
  floor: You never go back further than the start.
  bet_hit: If you stop on another player’s bet, pay that player {{ amount }}.
  crossing: If you meet a pawn from another track, see “{{ heading }}”.
  bets: If a rule has just allowed it, {{ "first bring bets home, then place new ones" if home else "place your bets" }}.
  extra: >-
    Take any extra throws. They add up, and can earn you more.
    {% if stuck or miss %}You lose them if you {{ ["get stuck" if stuck, "must miss a turn" if miss] | select | any }}.{% endif %}

meet:
  share: Any number of pawns may share a square.
  block: >-
    If your move would end on another pawn{{ " of your track" if tracks }}, stay where you were: nothing in that move
    counts.
  swap: If your move ends on another pawn{{ " of your track" if tracks }}, it goes to the square that you came from.
  bump: If your move ends on another pawn{{ " of your track" if tracks }}, it goes back to the start.
  penalty: >-
    If your move ends on other pawns{{ " of your track" if tracks }},
    {% if they %}each player there {{ they }}.{% if mover %} As for you, {{ mover }}.{% endif %}
    {% else %}{{ mover }}.{% endif %}
  sets_off_nothing: A pawn moved like this sets off nothing where it lands.
  safe: This does not apply {{ places | any }}.
  on_start: on the start
  on_squares: on {{ numbers | length | plural("square", "squares") }} {{ numbers | numbers }}
  on_traps: where pawns get stuck
  start_too: It applies on the start, too.
suffers:  # after "each player"; pay_mover is a command
  pay_they: pays you {{ amount }}
  pay_mover: pay each player there {{ amount }}
  pay_toll: pays {{ amount }} to the other side
  miss_turns: misses {{ "a turn" if n == 1 else n ~ " turns" }}
  back: moves back {{ n | count("square", "squares") }}
  go_start: goes back to the start
  go_to: goes to square {{ n }}
crossing:
  intro: These squares lie on more than one track. Always keep to your own.
  at: "{{ track }}: {{ numbers | numbers }}."
  safe: "Everyone is safe here: nothing happens when pawns meet."
  meet: Whenever pawns of different tracks meet here, no matter who came last, this happens.
  toll: "{{ side }} each one here {{ what }}."
  payee: >-
    If several could be paid, pay just one: whoever has just arrived, or else the next in turn.

throws:
  first_throw: If your very first throw is {{ throw }},
  from_start: If you throw {{ throw }} from the start,
  no_move: Your pawn does not move.
  after: If you throw {{ throw }}, make your move, then
  in_a_row: >-
    If you throw {{ throw }} {{ "twice" if n == 2 else n ~ " times" }} running in one turn, do not make the last move.
    Instead,
  turn_ends: Your turn then ends.
  unmoved: The rules for after your move count even if your pawn could not move.
  stuck: If your move leaves you stuck, the throw does nothing more.
  first_opening: If a throw fits several of the opening rules, only the first one counts.
  first_match: If a throw fits several of the rules for after your move, only the first one counts.
squares:
  tasks: Do what is written on the square. Your pawn stays where it is.
jokers: >-
  A joker helps you to catch up or to clear an obstacle. Lay one before you throw, never more, and add its value to
  the throw. It then goes {{ "under the bank’s pile" if pile else "out of the game" }}.
  {{ "When the pile is empty, there are no jokers to take." if refills }}
bets:
  place: >-
    To bet, put {{ stake }} and one of your markers on a plain square of your track, even one with a pawn on it
    {{- ", but not on the start" }}{{ " or a safe square" if safe }}. A square holds only one bet.
  collect: >-
    Whenever another player{{ " on your track" if tracks }} stops there, they pay you {{ amount }}, and your bet stays.
  afford: You must be able to pay for both the bet and any fee.
  not_counted: Bets on the board do not count towards winning.
  need_two: Bets are only of use with at least two {{ who or "players" }} on this track.
cards:
  question_cards: Question cards
  questions: >-
    Another player takes the top card and reads the question out. Whoever keeps the answer sheet says whether you are
    right. Then put the card under the pile.
    {{ "Where a rule says no more, your pawn stays put, right or wrong." if bare }}
  question_squares: Questions on the board
  in_squares: >-
    When you land on a question, answer it aloud. The others check it, and whoever keeps the answer sheet has the last
    word. Right or wrong, your pawn stays where it is.
  deck: >-
    Take the top card, do what it says and shuffle it back in.
    {{ "The card" if n == 1 else "The " ~ n ~ " cards" }}: {{ kinds | join("; ") }}.
  blank: no effect
paying:
  bank: '{{ "Unless a rule names a player, you pay" if others else "Whatever you pay goes to" }} the bank.'
  pot: '{{ "Unless a rule names a player, you pay" if others else "Whatever you pay goes" }} into the pot.'
  short: If you have too few, pay what you have and play on.
  endless: "The bank never runs out: use beans or buttons if need be."

win:
  first: The first player to reach square {{ n }} wins.
  also: You also win by being the first to reach square {{ n }}.
  reach: You do not need the exact number.
  exact: "You need the exact number: if a move would take you too far, stay where you are."
  bounce: "You need the exact number: if you have steps left at {{ n }}, count them backwards."
  amount: The first player to hold {{ amount }} wins at once{{ ", even during someone else’s turn" if others }}.
  laps: The first player to complete {{ n | count("lap", "laps") }} wins.
  lap: >-
    A lap is complete when you have gone all the way round and reach or pass square {{ n }}.
    {{ "Take a lap marker for each one, and give it back if you walk backwards over the line." if markers }}
  pot: The winner takes the pot.
  stalemate_release: If everyone is stuck and nobody can come to the rescue, you are all set free, with nothing to pay.
  stalemate_draw: If everyone is stuck and nobody can come to the rescue, the game is a draw.
  stalemate_wait: If everyone is stuck and nobody can come to the rescue, the game cannot go on.
time:
  label: Time is up!
  round: After {{ n | count("minute", "minutes") }}, finish the round, so that everyone has had the same number of turns.
  furthest: Whoever is furthest ahead wins.
  nearest: Whoever has the fewest squares left to go wins.
  most: Whoever has the most {{ name }} wins.
  laps: Whoever has done the most laps wins or, if that is level, whoever has the fewest squares left in the next.
  tie: Players who tie share the win.
mixes:
  some: >-
    The chances are about even with{{ ", for example," if more }} {{ mixes | any }}.
    {{ "In some" if more else "In" }} other mixes, one side has the edge.
  all: The chances are about even, however you share out the tracks.
  none: When the tracks are mixed, one side has the edge. For an even game, all play on the same track.
rulings: Where the original rules are silent or do not work, this is what we decided.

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
