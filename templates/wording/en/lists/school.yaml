# How schools write sums and say the time, for the questions that boardgen makes.
# `times` has a phrase for every five minutes, in which {hour} is the hour that has begun and {next} the coming one.
# An hour can list its forms, as `[pierwsza, pierwszej]`, and is then {hour[0]} or {hour[1]}.
# `except` mends what the pattern gets wrong.
signs: {times: "×", divide: "÷", remainder: r}
digits: "{hour}:{minute:02}"
hours: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
times: ["{hour} o’clock", "five past {hour}", "ten past {hour}", "quarter past {hour}", "twenty past {hour}",
  "twenty-five past {hour}", "half past {hour}", "twenty-five to {next}", "twenty to {next}", "quarter to {next}",
  "ten to {next}", "five to {next}"]
