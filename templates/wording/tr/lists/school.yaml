# Model-written. An hour's forms: plain, before "geçiyor" and before "var".
signs: {times: "×", divide: "÷", remainder: kalan}
digits: "{hour}.{minute:02}"
hours: [[bir, biri, bire], [iki, ikiyi, ikiye], [üç, üçü, üçe], [dört, dördü, dörde], [beş, beşi, beşe],
  [altı, altıyı, altıya], [yedi, yediyi, yediye], [sekiz, sekizi, sekize], [dokuz, dokuzu, dokuza], ["on", onu, ona],
  [on bir, on biri, on bire], [on iki, on ikiyi, on ikiye]]
times: ["saat {hour[0]}", "{hour[1]} beş geçiyor", "{hour[1]} on geçiyor", "{hour[1]} çeyrek geçiyor",
  "{hour[1]} yirmi geçiyor", "{hour[1]} yirmi beş geçiyor", "{hour[0]} buçuk", "{next[2]} yirmi beş var",
  "{next[2]} yirmi var", "{next[2]} çeyrek var", "{next[2]} on var", "{next[2]} beş var"]
