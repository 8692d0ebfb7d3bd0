# A general-knowledge race with question cards, for a 20-minute lesson.
#
#   boardgen build quiz-trail --pupils 28 --group-size 4 --ink outline
#
# To print your own questions, write a file of two lines beside them:
#
#   extends: quiz-trail
#   questions: my-questions.xlsx

title:
  en: The Quiz Trail
  de: Der Quizpfad
  fr: Le sentier du quiz
  es: La senda de las preguntas
  it: Il sentiero dei quiz
  nl: Het quizpad
summary:
  en: A race through the woods, where right answers take you further.
  de: Ein Wettlauf durch den Wald, bei dem dich richtige Antworten voranbringen.
  fr: Une course dans les bois, où les bonnes réponses font avancer.
  es: Una carrera por el bosque en la que los aciertos te hacen avanzar.
  it: Una corsa nel bosco, dove le risposte giuste ti fanno avanzare.
  nl: Een race door het bos, waarin goede antwoorden je verder brengen.
story:
  en: Owls and foxes guard the trail through the woods, and they love asking questions.
  de: Eulen und Füchse bewachen den Pfad durch den Wald, und sie stellen für ihr Leben gern Fragen.
  fr: Des chouettes et des renards gardent le sentier de la forêt, et ils adorent poser des questions.
  es: Búhos y zorros vigilan la senda del bosque, y les encanta hacer preguntas.
  it: Gufi e volpi sorvegliano il sentiero nel bosco, e adorano fare domande.
  nl: Uilen en vossen bewaken het pad door het bos, en ze zijn dol op vragen stellen.
ages: 8-12
players: 2-6
layout: winding
centre: owl

dice: 1d6
length: 42        # a shorter track makes a shorter game
finish: reach     # no exact throw is needed, so no group waits at the end
chain: never      # a square that an answer sends you to does nothing: one question a turn
meet: swap        # land on someone, and you change places; `share` is gentler

# The columns are `question`, `answer` and, if you like, `picture`.
questions: quiz-trail.csv
print_answers: card     # whoever reads a card out can check it. Your own questions need this line again

squares:
  # Because these squares `ask`, the questions are printed as cards.
  2, 4, 7, 9, 13, 15, 18, 20, 24, 26, 29, 31, 35, 37:
    name: {en: Owl, de: Eule, fr: Chouette, es: Búho, it: Gufo, nl: Uil}
    icon: owl
    ask: {right: {move: 2}}     # a wrong answer costs nothing
  6, 11, 17, 22, 28, 33:
    name: {en: Fox, de: Fuchs, fr: Renard, es: Zorro, it: Volpe, nl: Vos}
    icon: fox
    ask: {right: {move: 5}, wrong: {move: -5}}
  25, 39:
    name: {en: Wrong turning, de: Irrweg, fr: Fausse piste, es: Camino equivocado, it: Strada sbagliata, nl: Dwaalspoor}
    icon: compass
    move: -9                    # a setback near the end gives everyone a chance
