length: 6
finish: loop
win: all topics
questions:
  - {question: A, answer: B, topic: Animals}
  - {question: C, answer: D, topic: Plants}
squares:
  1, 4: {ask: {topic: animals}}
  2, 5: {ask: {topic: Plants, right: {roll_again: 1}}}
