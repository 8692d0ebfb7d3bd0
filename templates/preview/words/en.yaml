# The page's own words. `{name}` is filled in, and `one` or `other` is chosen by `{count}`.
ok: OK
cancel: Cancel
close: Close
done: Done
save: Save
undo: Undo
redo: Redo
change: Change
all_games: All games
page_language: Language of this page
no_script: This page needs JavaScript.
mend_first: "Mend this first: {what}"
lost:
  one: Square {squares}, or its jump, no longer fits on the track and was taken off.
  other: Squares {squares}, or their jumps, no longer fit on the track and were taken off.
dropped: "{why} That part was taken out."
server:
  gone: boardgen has stopped, so nothing can be drawn or saved. Start it again and go on in the new tab, which will have all that you changed while it ran.
  too_much: That is more than boardgen can read. A game can have 1 MB at most.
  fault: boardgen met a fault of its own. Your game is safe; the terminal has the details.
file:
  saved: Saved
  unsaved: Not saved yet
  new: New game
  gone: Its file has gone. Save writes it again
  conflict: "{name} was changed outside this page, and differs from the game here."
  keep_mine: Save mine over it
  use_theirs: Use the file’s version
  restored: Here are the changes that you had not saved yet.
  discard: Discard them
  saved_as: Your game is saved as `{name}` in `{folder}`. You will find it under “All games”.
upload:
  too_big: "{name} is over {size} MB, the most that the page takes."
  unreadable: "{name} cannot be read. Is it a folder?"
  storing: Adding {name}…
start:
  own: Your games
  new: Make a new game
  about: Pick one to start from. You can change every square, picture and rule, try it out, and print it.
  folder: Your games and pictures are kept in {folder}.
  empty: An empty board
  empty_about: Thirty plain squares, for your own ideas.
  list: From my list of questions
  list_about: Paste questions or words, or bring a spreadsheet. A game is fitted to them.
  players: "Players: {range}"
  ages: "Ages: {range}"
  unsaved: Has unsaved changes
  earlier: Go on with a game of yours?
  afresh: No, start a new one
  only_lists: Open a game first, and then drop pictures on its squares.
sheets:
  label: The sheets
  board: Board
  rules: Rules
  tokens: Pieces
  cards: Cards
  answers: Answers
  odds: Odds
  zoom_in: Zoom in
  zoom_out: Zoom out
  download_answers: Download the answers
  size: The squares are {mm} mm wide.
  pages: {one: "The kit has {count} page.", other: "The kit has {count} pages."}
  larger: That is small for little hands.
  use_more: Put the board on {count} sheets
  apart: The answers are not part of the kit.
  behind: This is the last version that worked
  once_mended: This sheet appears once the mistake is mended
verdict:
  starting: Starting…
  drawing: Drawing…
  checking: Checking the rules…
  ready: Ready to print and play
  tips: {one: "Ready to print, with {count} thing to look at", other: "Ready to print, with {count} things to look at"}
  mistakes: {one: "{count} mistake to mend", other: "{count} mistakes to mend"}
  unplayable: This game cannot be played yet
finding:
  mend: Mend it
  undo: Undo the last change
  line: Line {line} of the text
  elsewhere: "{file}, line {line}"
  square: {one: Show the square, other: Show the squares}
  rolls: "These throws show it:"
advice:
  small-squares: Under Print, put the board on more sheets or on larger paper. Or use fewer squares.
odds:
  heading: Who wins, and how long it takes
  proved: It is proved that the game can be won and never gets stuck.
  unproved: No sampled game got stuck, though that is no proof.
  first: These are first figures; closer ones are being worked out…
  working: Playing the game, to work out the odds…
  beside: Beside {title}
  minutes: {one: "about {count} minute", other: "about {count} minutes"}
  turns: Half the games end within {median} turns, nine in ten within {most}.
  turns_of_rest: Of the others, half end within {median} turns, nine in ten within {most}.
  endless: "{share} of the games never end."
  sampled: {one: "Sampled: give or take {count} point.", other: "Sampled: give or take {count} points."}
  span: "{least}–{most} minutes"
  adjust: Shorter or longer…
  details: Details
  exact: The chances are exact.
part:
  squares: Squares
  game: Title
  board: Look
  pawns: Players
  dice: Dice
  rules: Rules
  cards: Cards
  questions: Questions
  text: Text file
about:
  pawns: "Give everyone a pawn with their name, colour and photo: add a player for each person. The other pawns stay nameless."
  rules: The rule sheet rewrites itself to match.
  questions: They are printed in the plain squares, or on cards if some squares have the rule “Question”.
square:
  one: Square {name}
  many: {one: "{count} square", other: "{count} squares"}
  start: Start
  finish: Finish
  tip_click: Click a square on the board to change its picture, words and rules.
  tip_drag: Drag from one square to another to move it, or to add a jump or a side path.
  tip_drop: Drop a photo on a square to put it there.
  title_first: Give the game its own title
  nothing: Nothing happens here.
  is_start: The pawns begin here.
  is_finish: The race ends here.
  safe: Pawns are safe here.
  crossing: Tracks cross here. A change goes for all crossings of this name.
  several: Choose several
  all_alike: Choose all {count} like this
  done: Back to all squares
  looks: What it shows
  more_looks: More
  rules: What happens here
  more_rules: More rules
  one_move: A square sends a pawn on in only one way, so a new move, jump, card or question replaces the old one.
  path: Side path “{name}”
  do_move: Move it…
  do_copy: Copy it to…
  do_path: Side path from here…
  make_plain: Make it plain
  restore: Back to the original
rule:
  forward: Go forward
  back: Go back
  jump: Jump to…
  miss: Miss a turn
  again: Throw again
  card: Draw a card
  ask: Question
pick:
  move: Click the square to move it to.
  copy: Click the square to copy it to.
  jump: Click the square to jump to.
  path: Click the square where the side path ends.
  another: That square will not do. Click another.
drag:
  title: From {from} to {to}
  move: Move it to {to}
  swap: Swap {from} and {to}
  jump: Jump from {from} to {to}
  path: Side path from {from} to {to}
  copy: Copy it to {to}
  about_jump: "A short cut or a setback: whoever lands here goes straight there."
  about_path: A second way, with squares of its own, that players can choose.
  choose: Choose all from {from} to {to}
drop:
  where: Where shall the picture go?
  on_chosen: {one: On the chosen square, other: On the chosen squares}
  stored: "{count} pictures were added. You will find them wherever you choose a picture."
form:
  add: Add
  add_named: Add
  new_name: name of a new one
  more_settings: More settings
  remove: "Remove: {what}"
  mixed: (they differ)
  usual: As usual
  "yes": "Yes"
  "no": "No"
  less: less
  more: more
  fewest: Fewest players
  most: Most players
  forward: Forward
  back: Back
  other_color: Another colour
  own_font: A font file…
  in_detail: In more detail
  show_all: Show all {count}
  track: Track
  numbered: {pawn: "Player {n}", card: "Card {n}", question: "Question {n}", other: "No. {n}"}
  another: {pawn: Add a player, card: Add a card, question: Add a question, choice: Add a choice, other: Add one}
win:
  first: Be first at the finish
  laps: Be first to go so many laps
  tokens: Collect so many tokens
  together: All together, against a rival
  topics: Answer a question of each topic
dice:
  single: One die, 1 to {faces}
  pair: Two dice, 1 to {faces}
  colors: A colour die
  own: A die with my own faces
  faces_help: Each face, and how often the die has it. A face can be a number, a colour or a square’s name.
  another_face: Add a face
look:
  automatic: Automatic
  draw: Draw it
  letters: "Or in the shape of an age or a letter. Type it:"
picture:
  title: Choose a picture
  choose: Choose a picture…
  change: Change…
  crop: Crop…
  search: "Search: cake, dog, rocket…"
  own: A photo of my own…
  limits: You can also drop photos here, of up to {size} MB each. They are copied to the game’s folder and stay on this computer.
  yours: Your pictures
  icons: Drawings
  nothing: No picture is called that. Try a simpler word.
crop:
  title: Crop the photo
  help: Drag the frame to what matters most, such as a face.
  zoom: Zoom
  whole: Show the whole picture
line:
  title: Draw the track
  help: Click from the start to the finish, or draw the way in one stroke. Drag a dot to move it. Leave room for the squares between the bends.
  picture: Draw over a picture…
  add: Add a dot
  back: Remove the last dot
  clear: Start again
  point: Dot {n}
  too_few: Click at least a start and a finish.
questions:
  bring: Paste a list or choose a file…
  other_list: Another list…
  type_here: Type them one by one
  edit_here: Edit them here
  make: Make sums or clocks
  none: No questions
  from_file: From {name}. When you save that file, the game follows.
  count: {one: "{count} question", other: "{count} questions"}
  no_answer: The answer is missing.
  not_a_choice: The answer is none of the choices.
  to_look_at: "Look at these questions:"
  and_more: … and {count} more.
list:
  title: Your list of questions
  paste: Paste your questions here, straight from a spreadsheet or a document. Answers and choices are optional.
  example: "What is the capital of Peru?; Lima\n7 × 8; 56\n\nor like this:\n1. Which animal barks?\na) Cat\nb) Dog\nAnswer: b"
  choose: Choose a file…
  limits: "Or drop one here: Excel, Word, CSV or text, of up to {size} MB."
  check: This is how the list was read. If a column is wrong, change its heading; untick a row to leave it out.
  use: Use these questions
  nothing: Paste a list or choose a file first.
  column: Column {n}
  row: Use row {n}
  file_name: questions
  role:
    question: Question
    answer: Answer
    choice: A choice
    wrong: A wrong answer
    choices: All choices
    topic: Topic
    level: Level
    picture: Picture
    none: Leave out
new:
  token: token
  deck: Chance
  card_on: Lucky you!
  card_back: You slip on a banana skin.
  card_wait: Time for a nap.
  deck_made: A deck of cards was added, for you to change.
  question: How many legs has a spider?
  answer: Eight
  question_made: The game had no questions, so one was added. Put in your own.
  rival: Fox
  paths: Forest, Meadow, River, Cave, Hill, Beach
