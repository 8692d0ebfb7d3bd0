dice:  # after “throw”
  all: '{{ "the die" if n == 1 else "both dice" if n == 2 else "all " ~ n ~ " dice" }}'
  some: '{{ "one die" if n == 1 else n ~ " dice" }}'
  marked: '{{ "one die" if n == 1 else n ~ " dice" }} marked {{ faces }}'
  spinner: '{{ "the spinner" if n == 1 else n ~ " spinners" }}{{ " marked " ~ faces if faces }}'
  pyramids: '{{ "the pyramid die" if n == 1 else "the " ~ n ~ " pyramid dice" }}'
throw:  # after “if you throw”
  face: '{{ "an" if n in (8, 11, 18) or 80 <= n <= 89 else "a" }} {{ n }}'
  total: a total of {{ n }}
  any: '{{ say("terms.throw.face", n=n) }} on any die'
  doubles: '{{ "the same number on every die" if dice > 2 else "a double" }}'
square:  # for a square with no name
  shortcut: Shortcut
  setback: Setback
  again: Double move
  trap: Trap
  question: Question
  swap: Swap
  stop: Stop
  rest: Rest
  throw: Extra throw
  toll: Toll
  bonus: Bonus
  bets: Bets
  task: Square
  other: Special square
track:  # for a track whose key is a colour
  blue: Blue track
  brown: Brown track
  red: Red track
  green: Green track
  yellow: Yellow track
  orange: Orange track
  purple: Purple track
  pink: Pink track
times: '{{ {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times"}.get(n, n ~ " times") }}'
bank: bank  # where a square has this name, the phrases get `supply`, and call the bank something else
badges: '{{ n }} “{{ topic }}” {{ n | plural("badge", "badges") }}'
