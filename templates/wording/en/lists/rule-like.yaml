# How the text of a square, a card or a note reads when it is meant as a rule, for the checker's `text-only` warning.
# Patterns are regular expressions, matched without regard to case. N stands for a number, in digits or as a word,
# and U for what may follow a number of squares: "back 3" and "back 3 spaces" are rules, "back 3 chairs" is not.
# Only English has `after_squares` and `keys`.
after_squares: (?=\s*($|[^\w\s])| (more )?(squares?|spaces?|steps?|places?|fields?|and|then|or|to|if|now|please)\b)
# Texts that are nothing but the name of a rule, on a square that does nothing.
keys:
  "trap: true": trap|trapped|trap:? (true|yes)
  "stop: true": stop|stop here|stop:? (true|yes)
  "ask: true": ask|ask:? (true|yes)
  "swap_with: leader": swap[ _-]with:?( the)? leader|swap_with
  "move_again: forward": move[ _-]again(:? forwards?)?
  "take_pot: true": take[ _-](the )?pot
  "miss_turns: 1": miss[ -]turns?
  "roll_again: 1": roll-again
# What a payment can be made in, besides the game's own counters.
money: coins?|tokens?|counters?|chips?|points?
numbers: [a|an|one|once, two|twice, three, four, five, six]
rules:
  start: (back|go|return) to (the )?(start|beginning)(?! of)|start (again|over)U
  go_to: go_to:? N|(go|move|jump|advance|return|back|climb|slide|fly)( back| on| up| down| ahead| forward)? to (square |space |number )?#?NU
  back: move:? -N|back(wards?)? NU|N (squares?|spaces?|steps?) back(wards?)?
  forward: (forwards?|ahead|advance|move on|go on|move) NU|N (squares?|spaces?|steps?) (forwards?|ahead)
  miss_turns: miss_turns(:? N)?|(miss|skip|lose|wait) (N|your next|the next|your) (turns?|go(es)?|rounds?)
  roll_again: roll_again|(roll|throw)( the di(c)?e)? again|(extra|another) (turn|throw|roll)U
  pay: ^pay N
  gain: ^(collect|gain|receive) N
