# Model-written.
signs: {times: "·", divide: ":", remainder: r}
digits: "{hour}:{minute:02}"
hours: [[pierwsza, pierwszej], [druga, drugiej], [trzecia, trzeciej], [czwarta, czwartej], [piąta, piątej],
  [szósta, szóstej], [siódma, siódmej], [ósma, ósmej], [dziewiąta, dziewiątej], [dziesiąta, dziesiątej],
  [jedenasta, jedenastej], [dwunasta, dwunastej]]
times: ["{hour[0]}", "pięć po {hour[1]}", "dziesięć po {hour[1]}", "kwadrans po {hour[1]}", "dwadzieścia po {hour[1]}",
  "za pięć wpół do {next[1]}", "wpół do {next[1]}", "pięć po wpół do {next[1]}", "za dwadzieścia {next[0]}",
  "za kwadrans {next[0]}", "za dziesięć {next[0]}", "za pięć {next[0]}"]
