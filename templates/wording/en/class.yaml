group: Group {{ n }}
groups: Groups {{ first }}–{{ last }}
mark: G{{ n }}
version: Version {{ letter }}
set: Set {{ letter }}
level: "Level: {{ name }}"
card:
  answer_is: "Answer:"
  answer_to: Answer {{ n }}
key:
  by_card: The numbers are those on the cards.
  by_square: The numbers are those of the squares.
  keeper: One of you keeps this sheet face down, and looks only after an answer is given.
sheet: For the teacher
sized: '{{ n | count("group", "groups") }} of {{ size }}'
figure:
  pupils: '{{ n | plural("pupil", "pupils") }}'
  groups: '{{ n | plural("group", "groups") }}'
  sheets: sheets of paper
  minutes: minutes a game, on average
print:
  title: Print
  one_sided: Print this file once, on one side only and at actual size (100%). With this page, that is {{ n }} sheets.
  two_sided: Print this file once, on both sides (flip on the long edge) and at actual size (100%). With this page, that is {{ n }} sheets. Boards and pieces keep an empty back.
  collated: The sheets come out group by group. Sheets, cards and pieces show their group (G1, G2, …), so strays find their way home.
  answers: 'Print answers.pdf for yourself: the answers are not in this file.'
  shared_rules: 'The rule sheet follows this page. There is one for the whole room: read it out, or pin it up.'
  group_keys: Each group's sheets include its answer key.
  on_card: The answers are on the cards, so the groups check for themselves. answers.pdf lists them for you.
  on_back: The answers are on the backs of the cards. answers.pdf lists them for you.
cut:
  title: Cut
  shared: 'Groups share the sheets of pieces: cut these apart along the long line before you hand them out.'
  pieces: A group of {{ size }} needs {{ pieces | all }}.
  stack: >-
    Cut along solid lines and fold along dashed ones. Sheets of one kind are cut in the same places, so a guillotine can
    take the whole stack.
  tiles: Each board is {{ n }} sheets, to trim and glue together.
  fold: Fold each card along its dashed line, with the print outside, and glue it shut.
  own_cards: the question cards of its set
bring:
  title: Bring
  tools: Scissors, a glue stick and an envelope for each group.
  dice: '{{ n | count("ordinary die", "ordinary dice") }}, if you can, to save folding paper ones.'
  clips: A pencil and a paper clip for each spinner.
play:
  title: Play
  groups: Make {{ groups | all }}.
  time: A game takes about {{ n | count("minute", "minutes") }}, without the cutting out.
  limit: Call time after {{ n | count("minute", "minutes") }}. The rule sheet says who wins then.
  versions: The questions come in {{ n }} orders. Seat groups with different versions next to each other; each version has its own key.
  orders: The questions come in {{ n }} orders. Seat groups with different versions next to each other.
  levels: 'The groups have questions of different levels, and see only a letter: {{ sets | join(", ") }}.'
table:
  set: Set, level
  group: Group
  pupils: Pupils
  version: Version
  pages: Pages
  names: Names
checks:
  none: Someone else takes the top card and reads it out. Answer aloud, and the others say whether that will do. Then put the card under the pile.
  card: Someone else takes the top card, reads the question out and checks your answer against the small print at its foot. Then the card goes under the pile.
  back: Read the top card and answer aloud. Then turn it over to check, and put it under the pile.
  spoken_squares: When you land on a square with words or a picture, say something about it, or do what it asks. The others listen and help. Your pawn stays where it is.
  face_up: Shuffle the question cards, and lay them out with the questions facing up.
  stays: Unless the rule says otherwise, your pawn stays put, right or wrong.
  need_key: 1 answer key
