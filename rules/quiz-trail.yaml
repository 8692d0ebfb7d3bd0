# A general-knowledge race with question cards, for a 20-minute lesson.
#
#   boardgen build quiz-trail --pupils 28 --group-size 4 --ink outline
#
# To print your own questions, write a file of two lines beside them:
#
#   extends: quiz-trail
#   questions: my-questions.xlsx

title: The Quiz Trail
summary: A race through the woods, where right answers take you further.
story: Owls and foxes guard the trail through the woods, and they love asking questions.
translations: quiz-trail   # these texts in other languages, from rules/translations/quiz-trail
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
    name: Owl
    icon: owl
    ask: {right: {move: 2}}     # a wrong answer costs nothing
  6, 11, 17, 22, 28, 33:
    name: Fox
    icon: fox
    ask: {right: {move: 5}, wrong: {move: -5}}
  25, 39:
    name: Wrong turning
    icon: compass
    move: -9                    # a setback near the end gives everyone a chance
