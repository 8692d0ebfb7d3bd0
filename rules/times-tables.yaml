# A race with a sum in every plain square, for a 20-minute lesson.
#
#   boardgen build times-tables --pupils 28 --group-size 4 --ink outline
#
# To print your own sums, write a file with `extends: times-tables` and a `questions` list like the one below,
# or name a spreadsheet: `questions: my-sums.xlsx`.

title: Times Table Race
summary: A race with a multiplication in every plain square.
story: The bell has rung and the race is on. Who knows their tables best?
translations: times-tables   # these texts in other languages, from rules/translations/times-tables
ages: 7-10
players: 2-6
theme: school
layout: grid

dice: 1d6
length: 36        # a shorter track makes a shorter game
finish: reach     # no exact throw is needed, so no group waits at the end

# Long leaps and falls keep the game open, so that going first counts for little.
squares:
  3, 17:
    name: Bicycle
    icon: 🚲
    move: 12
  22:
    name: Bright idea
    icon: 💡
    swap_with: leader
  25, 33:
    name: Banana skin
    icon: 🍌
    move: -12

# One sum for each of the 30 plain squares, the easier ones first. `--versions 3` shuffles them onto three boards.
# The answers are printed in answers.pdf only.
questions:
  - {question: 2 × 6, answer: 12}
  - {question: 5 × 3, answer: 15}
  - {question: 10 × 4, answer: 40}
  - {question: 3 × 4, answer: 12}
  - {question: 2 × 9, answer: 18}
  - {question: 4 × 5, answer: 20}
  - {question: 3 × 7, answer: 21}
  - {question: 5 × 5, answer: 25}
  - {question: 4 × 4, answer: 16}
  - {question: 6 × 3, answer: 18}
  - {question: 7 × 5, answer: 35}
  - {question: 3 × 8, answer: 24}
  - {question: 4 × 7, answer: 28}
  - {question: 9 × 3, answer: 27}
  - {question: 6 × 6, answer: 36}
  - {question: 8 × 5, answer: 40}
  - {question: 8 × 4, answer: 32}
  - {question: 5 × 9, answer: 45}
  - {question: 4 × 9, answer: 36}
  - {question: 7 × 7, answer: 49}
  - {question: 6 × 7, answer: 42}
  - {question: 8 × 8, answer: 64}
  - {question: 9 × 6, answer: 54}
  - {question: 6 × 8, answer: 48}
  - {question: 7 × 9, answer: 63}
  - {question: 9 × 9, answer: 81}
  - {question: 7 × 8, answer: 56}
  - {question: 8 × 9, answer: 72}
  - {question: 11 × 6, answer: 66}
  - {question: 12 × 7, answer: 84}
