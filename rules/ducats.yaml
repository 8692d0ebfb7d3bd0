# Ducats: adults and children race round two tracks that cross, and the first to hold ten ducats wins.
#
# The board is our own: our source text gives no name, board, dice or number of players. RULING marks what we
# decided. docs/games.md has the measurements behind the board.

# ---- For everyone. A key here is the default for both tracks ----

players: 2-6         # RULING: in any mix of adults and children
ages: 6+
who_starts: youngest # RULING
dice: 1d6            # RULING
finish: loop         # RULING: both tracks are rings
start: 1             # RULING: everyone begins on square 1, which is safe
win: 10 ducat        # RULING: it can come during anyone's turn, but only from ducats in hand

counters:
  ducat: {start: 3, icon: ducat, total: 60}   # RULING: an endless bank, and no debts

joker_pile: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]   # the bank's jokers, top first. RULING: four of each

tracks:
  blue:
    for: adults
    for_one: adult
    color: blue
    layout: ring
    length: 24
    jokers: [2, 2, 3, 3, 4, 4]       # RULING: one may be laid before any throw, adds to it and goes under the pile
    meet: {they: {pay: 1}}           # each player who was there pays the one who comes
    bets: {stake: 1, collects: 1}    # RULING: on plain blue squares, one ducat each; a bet stays when it has been paid
  brown:
    for: children
    for_one: child
    color: brown
    layout: winding
    length: 46
    meet: {they: {pay: 1, go_to: start}}   # RULING: between children only, and on extra throws too
    throws:
      6: {roll_again: 1, optional: true}   # RULING: extra throws add up, and can earn more

crossings:           # places that belong to both tracks
  Bank:
    at: {blue: 24, brown: 46}        # RULING: both laps end here
    safe: true                       # RULING: no tolls or meetings here
    icon: bank
    name: Bank
    blue:
      gain: 1
      may_take_bets: true
      may_bet: {free: 1, fee: 1}     # the first bet of each visit is free
      passing: {gain: 1, may_take_bets: true, may_bet: {fee: 1}}   # RULING: "just passed" means in this throw
    brown:
      gain: 2
      passing: {gain: 1}
  Crossing:
    at:
      - {blue: 3, brown: 9}
      - {blue: 6, brown: 12}
      - {blue: 9, brown: 20}
      - {blue: 12, brown: 23}
      - {blue: 15, brown: 32}
      - {blue: 18, brown: 35}
      - {blue: 21, brown: 43}
    color: purple
    name: Crossing
    blue: {if_alone: {gain_joker: 1}}    # RULING: a pawn of either track spoils it
    brown: {roll_again: 2, optional: true}   # a child may rather stay, and wait for a toll
    meet:
      blue: {pay: 1, move: -1}           # RULING: paid once by every adult there, whoever came last

# ---- How it looks and reads. Nothing below changes play ----

centre: treasure
summary: Adults and children on two crossing tracks, with jokers, tolls and bets.
title: Ducats
story: The grown-ups ride the high road and the children know the footpaths. Who will be first to fill their purse?
translations: ducats   # these texts in other languages, from rules/translations/ducats

rulings:
  - text: The board is our own. We also chose the die and the number of players.
  - about: [start, safe_start, who_starts, crossings.Bank.safe]
    text: The youngest starts, and square 1 and the bank are safe. Being sent back past the bank earns nothing.
  - about: [win, counters]
    text:
      A win comes at once, even in another’s turn. The supply never runs out, and if you are short, you pay what you have.
  - about: [joker_pile, tracks.blue.jokers, crossings.Crossing.blue]
    text: A joker adds to the die, one for each throw. A crossing gives a new one only when nobody else is there.
  - about: [crossings.Crossing.meet, tracks.brown.meet, tracks.brown.throws]
    text: The toll is paid once, whoever came last. Only children are sent to square 1, and their extra throws add up.
  - about: [tracks.blue.bets, tracks.brown.bets, crossings.Bank.blue]
    text: Children never pay on bets, or the adults would nearly always win. A bet stays on the board after it is paid.
  - about: [joker_pile, tracks.blue.jokers, finish, dice]
    text: Both tracks are rings, played with one die. The jokers’ values, and the order within a throw, are ours too.
  - about: [win, tracks.blue.bets, crossings.Bank.blue]
    text:
      Bets go on plain squares and do not count towards winning. You bet in the throw that reaches or passes the bank.
