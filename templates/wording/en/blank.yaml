title: Our own game
name: The name of our game
by: Made by
players: Players
aim: The aim
needs: What you need
setup: Getting ready
turn: Your turn
special: Special squares
end: The end
hint:
  aim: What does everyone try to do?
  needs: Pawns, dice, cards, anything else?
  setup: What goes where, and who begins?
  turn: What do you do first, and what then?
  special: Draw each sign, and say what happens there.
  end: Who wins? Must the last throw be exact?
tally:
  sheet: What are the chances?
  name: Name
  guess: 'Guess first: which {{ "total" if dice > 1 else "number" }} will come up most often?'
  throw: Throw {{ n }} times{{ ", and add up the dice each time" if dice > 1 }}. Make a mark for every throw.
  draw: Colour one box for every mark, from the bottom up.
  compare: Compare your chart with others. What is alike, and why?
  face: Number
  total: Total
  marks: Marks
  count: How often
