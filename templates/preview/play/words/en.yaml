play:
  view: Try out
  who: Who is playing?
  player: Player {number}
  team: Team {number}
  person: Person
  a_team: Team
  computer: Computer
  played_by: "{who}: played by"
  track: "{who}: track"
  remove: "{who}: remove"
  other_pawn: Take another pawn
  add: Add a player
  teams: Play in teams
  members: Type or paste everyone’s names. They are shared out, and take turns within their team.
  own_dice: We throw for real, and enter what comes up
  language: Language of the game
  start: Start the game
  really: Give up this round?
  play_on: Play on
  again: Play again
  other_players: Change players
  see_board: Look at the board
  over: Game over
  story: What has happened
  picture: A picture
  pot: Pot
  jokers: "Jokers: {values}"
  home: "{count} of {all} home"
  lap: Lap {count} of {all}
  right_answers: "Right answers: {count}"
  misses: {one: Misses a turn, other: "Misses {count} turns"}
  stuck: Stuck
  steps_left: {one: "{count} step to go", other: "{count} steps to go"}
  mistakes: The game has a mistake, so it cannot be played yet.
  mend: Go and mend it
  changed: You have changed the game. This round still has the old rules.
  restart: Start again with the changes
  gone: That round is no longer there. Start a new one.
  no_voice: This computer has no voice for the game’s language. You can add one in its speech settings. Online voices are not used.
  tool:
    undo: Take back
    pause: Pause the computer
    voice: Read aloud
    zoom: Zoom in and follow the pawn
    screen: Full screen
    leave: New game
  pace: {name: Speed, slow: Slow, usual: Normal, fast: Fast, instant: Instant}
  throw: {dice: Throw, spinner: Spin, cards: Draw a card, sticks: Throw the sticks}
  ask:
    own_dice: What came up?
    joker: You can lay a joker first.
    pawn: Which pawn moves?
    way: Which way?
    offer: Do you want this?
    bets: "Choose a square to bet on, if you like. It costs {cost}."
    take_bets: You can bring bets home.
    question: Say your answer first.
    choose: Choose your answer.
    judge: Was the answer right?
    speak: Your turn to speak.
    right: Right!
    wrong: Not this time.
  option:
    joker: Joker +{value}
    straight: Straight on
    "yes": "Yes"
    "no": No, thanks
    take_bet: Take back {square}
    done: Done
    draw: "Draw a card: {name}"
    reveal: Show the answer
    right: Right
    wrong: Wrong
    "on": Go on

tune:
  make_it: "Make the game:"
  wish: {shorter: Shorter, longer: Longer, fairer: Fairer, easier: Easier, harder: Harder, less_waiting: Less waiting}
  title:
    shorter: A shorter game
    longer: A longer game
    fairer: A fairer game
    easier: An easier game
    harder: A harder game
    less_waiting: A game with less waiting
  target: Minutes that it should take
  players: Players
  searching: Trying changes, and playing thousands of games with each…
  cancel: Cancel
  found: Any one of these will do it.
  nearest: Nothing that was tried gets all the way. This comes nearest.
  nothing: No change that was tried helps.
  met: The game is like that already, so there is nothing to change.
  mistakes: Mend this first.
  now: Now
  then: After
  minutes: Minutes
  wins: "Wins: {who}"
  together: All win
  waiting: Turns spent waiting
  squares: "Squares that are changed or cleared: {squares}."
  moved: Pictures and words of your own beyond the new finish move to plain squares.
  apply: Use this
  applied: "Changed: {changes}."
  undo: Undo
  outdated: The game has changed in the meantime, so nothing was applied. Please try again.

print:
  open: Print…
  title: Print the game
  download: Download
  download_anyway: Download all the same
  done: "{name} is in your downloads. Open it to print."
  reset: Back to the usual settings
  drawing: Drawing the sheets…
  mistakes: The game has a mistake, so it cannot be printed yet.
  unplayable: This game is not playable.
  no_answer: The sheets could not be drawn.
  quoted: “{words}”
  pages: {one: "{count} page", other: "{count} pages"}
  groups: {one: "{count} group of {size}", other: "{count} groups of {size}"}
  in_time: "{share} of the groups finish in time."
  squares: The squares are {size} mm wide.
  actual_size: Print at 100% (actual size).
  two_sided: Print at 100% (actual size), on both sides, flipped on the long edge.
  answers_apart: The answer key is a file of its own. Click it above.
  singly: Click a part to download it by itself.
  only: "Download only: {name}"
  section: {paper: Paper and ink, present: As a present, class: For a class, more: More}
  document:
    kit: Complete kit
    class: Class set
    board: Board
    rules: Rules
    tokens: Pieces
    cards: Cards
    answers: Answer key
    box: Box
    envelope: Envelope
    certificate: Certificate
  option:
    paper: {label: Paper, letter: US Letter, legal: US Legal, tabloid: Tabloid, other: Another size}
    sheets: {label: Sheets for the board, help: More sheets make a larger board.}
    ink: {label: Ink, color: Full colour, saver: Save ink, outline: Black lines only}
    language: {label: Language, own: The game’s own}
    backs: {label: Print on both sides, help: The cards get backs.}
    large_print: {label: Large print, help: Easier to read. It takes more sheets.}
    box: {label: Box, help: "To fold, with a lid. The pieces fit in it."}
    envelope: {label: Envelope, help: One sheet. It holds the pieces and the dice.}
    certificate: {label: Certificate for the winner}
    pupils: {label: Pupils, help: Each group gets a set.}
    group_size: {label: Pupils in a group, help: "If empty, about four."}
    minutes: {label: Minutes to play, help: Adds a rule for when time is up.}
    versions: {label: Versions, help: Each has the questions in another order.}
    levels: {label: Levels, in_turn: A level for each group in turn, mixed: All levels mixed, only: "Only level {level}", other: List each group’s level}
    group_keys: {label: An answer key for each group}
    shared_rules: {label: One rule sheet for the whole room}
    formats: {label: Kinds of file, help: "With SVG or PNG, you get all the files in one zip."}
    seed: {label: Shuffle number, help: Another number shuffles the questions another way.}
    bleed: {label: For a print shop, help: Adds bleed and crop marks. The board stays in one piece.}
    one_page: {label: Keep the rules on one page}
    blank: {label: Blank kit, help: "Only the track and the dice, for making up a game on paper."}
