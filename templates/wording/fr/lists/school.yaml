# Model-written.
signs: {times: "×", divide: "÷", remainder: reste}
digits: "{hour} h {minute:02}"
hours: [une heure, deux heures, trois heures, quatre heures, cinq heures, six heures, sept heures, huit heures,
  neuf heures, dix heures, onze heures, midi]
times: ["{hour}", "{hour} cinq", "{hour} dix", "{hour} et quart", "{hour} vingt", "{hour} vingt-cinq",
  "{hour} et demie", "{next} moins vingt-cinq", "{next} moins vingt", "{next} moins le quart", "{next} moins dix",
  "{next} moins cinq"]
except: {midi et demie: midi et demi}
