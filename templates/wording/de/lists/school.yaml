# Model-written.
signs: {times: "·", divide: ":", remainder: Rest}
digits: "{hour}:{minute:02} Uhr"
hours: [eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
times: ["{hour} Uhr", "fünf nach {hour}", "zehn nach {hour}", "Viertel nach {hour}", "zwanzig nach {hour}",
  "fünf vor halb {next}", "halb {next}", "fünf nach halb {next}", "zwanzig vor {next}", "Viertel vor {next}",
  "zehn vor {next}", "fünf vor {next}"]
except: {eins Uhr: ein Uhr}
