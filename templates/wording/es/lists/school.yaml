# Model-written.
signs: {times: "×", divide: ":", remainder: resto}
digits: "{hour}:{minute:02}"
hours: [la una, las dos, las tres, las cuatro, las cinco, las seis, las siete, las ocho, las nueve, las diez,
  las once, las doce]
times: ["{hour} en punto", "{hour} y cinco", "{hour} y diez", "{hour} y cuarto", "{hour} y veinte",
  "{hour} y veinticinco", "{hour} y media", "{next} menos veinticinco", "{next} menos veinte", "{next} menos cuarto",
  "{next} menos diez", "{next} menos cinco"]
