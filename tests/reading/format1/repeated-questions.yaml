length: 12
repeat_questions: true
questions: [Name a fruit., Name a colour., Name a bird.]
