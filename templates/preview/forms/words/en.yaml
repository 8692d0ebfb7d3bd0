# The keys of a game file, in words for people who never see one. A key is looked up under its record's name and then
# under `any`. One that is in neither place shows its own name, and its description from the table of keys.
key:
  any:
    standalone: Print as a game of its own
    title: Title
    subtitle: Subtitle or dedication
    summary: The game in one line
    story: Story
    notes: Your own paragraphs
    ages: Ages
    language: Language of the printed game
    players: Number of players
    wording: Files with your own phrases
    who_starts: Who goes first
    seconds: How long things take
    length: Number of squares
    start: The pawns start on square
    finish: A throw past the finish
    dice: Dice
    dice_from: Other dice from a square onwards
    play_with: Play with
    paint: Colour the squares in turn
    numbers: Show the squares’ numbers
    chain: When a square sends a pawn to another special square
    meet: Landing on another pawn
    safe: Safe squares
    safe_start: The start is safe
    enter_on: Throws that leave the start
    first_throw: Special opening throws
    from_start: Special throws from the start
    throws: Special throws
    jokers: Each player’s jokers
    bets: Bets
    squares: Squares
    paths: Side paths
    pieces_each: Pawns for each player
    shared: Squares that all players use
    own_pieces: A player’s own pawns
    blockade: Pawns that make a blockade
    protected: Protected squares
    home: Home squares
    enter_tries: Tries to leave the start
    layout: Shape of the track
    columns: Squares in a row
    title_at: Place of the title
    pawns: Pawns
    win: How to win
    rival: The rival
    head_start: Head start
    finish_round: Play the last round to its end
    reshuffle: Shuffle the cards
    stalemate: If everyone is stuck
    counters: Tokens to pay and win
    pot: Payments go into a pot for the winner
    joker_pile: The bank’s jokers
    decks: Decks of chance cards
    questions: Questions
    maths: Print fractions and powers as a textbook does
    encoding: Encoding of the list
    print_answers: Print the answers
    repeat_questions: Repeat questions to fill the board
    card_size: Size of the cards
    rulings: Rulings
    tracks: Tracks
    crossings: Crossings
    theme: Theme
    font: Font
    title_font: Font for titles
    colors: The theme’s colours
    centre: Picture in the middle
    background: Background picture
    fill_squares: Pictures fill their squares
    name: Name
    icon: Picture
    picture: Picture
    color: Colour
    text: Words
    pay: Pay tokens
    gain: Win tokens
    take_pot: Take the pot
    gain_joker: Take jokers
    miss_turns: Miss turns
    roll_again: Throw again
    rival_moves: The rival moves
    may_take_bets: Take bets back
    may_bet: Lay bets
    go_to: Jump to a square
    move: Go forward or back
    move_again: Go the same throw again
    swap_with: Change places
    draw: Draw a card
    trap: Get stuck here
    optional: The player may say no
    if_alone: Only when alone here
    ask: Answer a question
    sent_by: When sent here from a square
    passing: When passing
    stop: Everyone must stop here
    topic: Topic
    level: Level
    for: Who plays this track
    for_one: One such player
  seconds:
    throw: Seconds for a throw
    waiting: Seconds for a missed turn
    question: Seconds for a question
    card: Seconds for a card
    choice: Seconds for a choice
  meeting:
    they: The pawn that was there
    mover: The pawn that came
  square:
    text: Words in the square
    story: Story for the rule sheet
    chain: The next square
  effects:
    chain: The next square
  answer:
    chain: The next square
  card:
    chain: The next square
    copies: Copies of this card
  may_bet:
    free: Free bets
    fee: Fee for each further bet
  ask:
    right: After a right answer
    wrong: After a wrong answer
  throw:
    in_a_row: Several times in a row
  bets:
    stake: Stake
    collects: What a bet collects
  trap:
    rescue: Freed when another pawn comes
    rescuer: The rescuer
    rescued: The freed pawn
    fee: Fee for the rescue
    turns: Free after so many turns
    throw: Free on throwing
  path:
    from: Turns off at square
    to: Leads to square
    take: Who takes it
  shared:
    ring: Squares in the ring
    corners: Corners
  rival:
    length: Steps until everyone loses
    moves_on_throw: Moves on a throw of
  counter:
    start: Each player starts with
    plural: Name for several
    total: How many to print
  deck:
    cards: Cards
  made_questions:
    sums: Kinds of sum
    up_to: Numbers up to
    numbers: Numbers to work with
    tables: Times tables
    denominators: Denominators
    missing: Ask for a missing number
    negative: Allow results below zero
    remainders: Allow remainders
    clock: Clocks to read
    count: How many
    seed: Set number
    words: Words that get pictures
    show: Show
    language: Language of the words
  question:
    question: Question
    answer: Answer
    choices: Choices
  ruling:
    about: Rests on
  crossing:
    at: Where the tracks cross
    safe: Nothing happens when pawns meet here
    meet: When pawns of different tracks meet
help:
  standalone: The rule sheet then leaves out what is different from the game that you started with.
  ages: Such as 5-10, or 6+.
  notes: For the rule sheet. They do not change how the game is played.
  text: They are only printed, and never move a pawn.
  start: 0 is in front of square 1.
  safe: Such as 8, 16, 24. Nothing happens when pawns meet there.
  protected: Such as 4, 8. Nobody may land on another player’s pawn there.
  home: Such as 41-44. Each is to be filled with one pawn.
  enter_on: Such as 6, or 1, 6.
  throws: Name a throw such as 6, 3+6 or doubles, and say what follows it.
  first_throw: Name a throw such as 6 or 3+6, and say what it does in a player’s first turn.
  from_start: Name a throw such as 6 or 3+6, and say what it does for a pawn on the start.
  jokers: Their values, such as 2, 2, 3. One may be added to a throw.
  joker_pile: Their values from the top down, such as 2, 3, 4.
  head_start: How many squares ahead the youngest player begins.
  decks: A square uses a deck with the rule “Draw a card”.
  paths: Drag from one square to another on the board to make one.
  card_size: Or a size of your own, such as 63x88mm.
  tables: Such as 2-10, or 3, 6, 9.
  seed: Another number gives other sums.
  rival_moves: So many steps, or backwards with a minus.
  colors: Name a colour of the theme, such as paper, plain or title.
choice:
  who_starts: {anyone: Anyone, youngest: The youngest, oldest: The oldest}
  finish:
    reach: Wins all the same
    exact: Is not played
    bounce: Counts backwards from the finish
    loop: Goes on round, since the track is a ring
  play_with: {dice: Dice, spinner: A spinner, cards: Cards, sticks: Sticks}
  chain: {once: "That square acts, but no further one", always: Every square acts in turn, never: That square does nothing}
  meet:
    share: Both stay there
    block: Is not allowed
    swap: They change places
    bump: Sends it back to the start
  own_pieces: {share: May share a square, block: May not share a square}
  reshuffle: {always: After every card, when_empty: When the pile is used up}
  stalemate: {release: All are set free, draw: The game is a draw, wait: They go on waiting}
  print_answers:
    key: Only in the answer key
    card: Small, on each card
    back: On the backs of the cards
    fold: Behind a fold
  card_size: {small: Small, medium: Medium, large: Large, huge: Huge}
  layout:
    spiral: Spiral
    grid: Grid
    winding: Winding
    ring: Ring
    heart: Heart
    star: Star
    eight: Figure of eight
    tree: Tree
  title_at:
    top: Top
    bottom: Bottom
    left: Left
    right: Right
    centre: Middle
    top left: Top left
    top right: Top right
    bottom left: Bottom left
    bottom right: Bottom right
  theme:
    antique: Antique
    birthday: Birthday
    fair: Fair
    meadow: Meadow
    mosaic: Mosaic
    pirates: Pirates
    school: School
    sea: Sea
    space: Space
    winter: Winter
  font: {legible: A very clear font}
  title_font: {legible: A very clear font}
  color:
    red: Red
    orange: Orange
    yellow: Yellow
    green: Green
    blue: Blue
    purple: Purple
    pink: Pink
    brown: Brown
  go_to: {start: The start, next: The next square of this name}
  move_again: {forward: Forwards, backward: Backwards, onward: The way that it was going}
  swap_with: {leader: With the leader}
  rescuer: {held: Gets stuck in turn, free: Stays free}
  rescued: {stays: Stays here, swaps: Goes to where the rescuer came from}
  take: {by_choice: Whoever wants to, by_landing: Whoever lands on the fork}
  sums: {plus: Adding, minus: Taking away, times: Times, divide: Dividing, fractions: Fractions, mixed: Mixed}
  clock:
    hours: Whole hours
    halves: Half hours
    quarters: Quarter hours
    five minutes: Five minutes
    minutes: Any minute
  show: {both: Picture and word, picture: Only the picture}
