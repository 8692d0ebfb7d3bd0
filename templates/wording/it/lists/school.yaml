# Model-written.
signs: {times: "×", divide: ":", remainder: resto}
digits: "{hour}:{minute:02}"
hours: [l’una, le due, le tre, le quattro, le cinque, le sei, le sette, le otto, le nove, le dieci, le undici,
  le dodici]
times: ["{hour} in punto", "{hour} e cinque", "{hour} e dieci", "{hour} e un quarto", "{hour} e venti",
  "{hour} e venticinque", "{hour} e mezza", "{hour} e trentacinque", "{next} meno venti", "{next} meno un quarto",
  "{next} meno dieci", "{next} meno cinque"]
