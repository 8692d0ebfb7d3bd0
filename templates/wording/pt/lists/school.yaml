# Model-written.
signs: {times: "×", divide: "÷", remainder: resto}
digits: "{hour}:{minute:02}"
hours: [uma, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze]
times: ["{hour} horas", "{hour} e cinco", "{hour} e dez", "{hour} e quinze", "{hour} e vinte", "{hour} e vinte e cinco",
  "{hour} e meia", "{hour} e trinta e cinco", "vinte para as {next}", "quinze para as {next}", "dez para as {next}",
  "cinco para as {next}"]
except: {uma horas: uma hora, vinte para as uma: vinte para a uma, quinze para as uma: quinze para a uma,
  dez para as uma: dez para a uma, cinco para as uma: cinco para a uma}
