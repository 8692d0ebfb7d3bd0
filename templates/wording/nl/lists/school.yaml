# Model-written.
signs: {times: "×", divide: ":", remainder: rest}
digits: "{hour}:{minute:02}"
hours: [één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf]
times: ["{hour} uur", "vijf over {hour}", "tien over {hour}", "kwart over {hour}", "tien voor half {next}",
  "vijf voor half {next}", "half {next}", "vijf over half {next}", "tien over half {next}", "kwart voor {next}",
  "tien voor {next}", "vijf voor {next}"]
