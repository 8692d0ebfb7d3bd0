# Model-written.
signs: {times: "×", divide: "÷", remainder: ……}
digits: "{hour}:{minute:02}"
hours: [一, 两, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二]
times: ["{hour}点整", "{hour}点零五分", "{hour}点十分", "{hour}点十五分", "{hour}点二十分", "{hour}点二十五分",
  "{hour}点半", "{hour}点三十五分", "{hour}点四十分", "{hour}点四十五分", "{hour}点五十分", "{hour}点五十五分"]
