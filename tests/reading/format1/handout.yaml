length: 12
print_answers: back
card_size: 63x88mm
font: legible
questions:
  - {question: 7 × 8, answer: 56, topic: Sums, level: 1}
  - {question: A baby cat, answer: A kitten, topic: Words, level: 2}
squares:
  4, 8: {ask: true}
