# How schools in each language write sums and say the time. The translations are model-written.
# `times` has a phrase for every five minutes, in which {hour} is the hour that has begun and {next} the coming one.
# `except` mends what the pattern gets wrong.
en:
  signs: {times: "×", divide: "÷", remainder: r}
  digits: "{hour}:{minute:02}"
  hours: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  times: ["{hour} o’clock", "five past {hour}", "ten past {hour}", "quarter past {hour}", "twenty past {hour}",
    "twenty-five past {hour}", "half past {hour}", "twenty-five to {next}", "twenty to {next}", "quarter to {next}",
    "ten to {next}", "five to {next}"]
de:
  signs: {times: "·", divide: ":", remainder: Rest}
  digits: "{hour}:{minute:02} Uhr"
  hours: [eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
  times: ["{hour} Uhr", "fünf nach {hour}", "zehn nach {hour}", "Viertel nach {hour}", "zwanzig nach {hour}",
    "fünf vor halb {next}", "halb {next}", "fünf nach halb {next}", "zwanzig vor {next}", "Viertel vor {next}",
    "zehn vor {next}", "fünf vor {next}"]
  except: {eins Uhr: ein Uhr}
fr:
  signs: {times: "×", divide: "÷", remainder: reste}
  digits: "{hour} h {minute:02}"
  hours: [une heure, deux heures, trois heures, quatre heures, cinq heures, six heures, sept heures, huit heures,
    neuf heures, dix heures, onze heures, midi]
  times: ["{hour}", "{hour} cinq", "{hour} dix", "{hour} et quart", "{hour} vingt", "{hour} vingt-cinq",
    "{hour} et demie", "{next} moins vingt-cinq", "{next} moins vingt", "{next} moins le quart", "{next} moins dix",
    "{next} moins cinq"]
  except: {midi et demie: midi et demi}
es:
  signs: {times: "×", divide: ":", remainder: resto}
  digits: "{hour}:{minute:02}"
  hours: [la una, las dos, las tres, las cuatro, las cinco, las seis, las siete, las ocho, las nueve, las diez,
    las once, las doce]
  times: ["{hour} en punto", "{hour} y cinco", "{hour} y diez", "{hour} y cuarto", "{hour} y veinte",
    "{hour} y veinticinco", "{hour} y media", "{next} menos veinticinco", "{next} menos veinte", "{next} menos cuarto",
    "{next} menos diez", "{next} menos cinco"]
it:
  signs: {times: "×", divide: ":", remainder: resto}
  digits: "{hour}:{minute:02}"
  hours: [l’una, le due, le tre, le quattro, le cinque, le sei, le sette, le otto, le nove, le dieci, le undici,
    le dodici]
  times: ["{hour} in punto", "{hour} e cinque", "{hour} e dieci", "{hour} e un quarto", "{hour} e venti",
    "{hour} e venticinque", "{hour} e mezza", "{hour} e trentacinque", "{next} meno venti", "{next} meno un quarto",
    "{next} meno dieci", "{next} meno cinque"]
nl:
  signs: {times: "×", divide: ":", remainder: rest}
  digits: "{hour}:{minute:02}"
  hours: [één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf]
  times: ["{hour} uur", "vijf over {hour}", "tien over {hour}", "kwart over {hour}", "tien voor half {next}",
    "vijf voor half {next}", "half {next}", "vijf over half {next}", "tien over half {next}", "kwart voor {next}",
    "tien voor {next}", "vijf voor {next}"]
