length: 12
questions:
  - {question: "Which is a fish?", choices: [Whale, Trout], answer: B, topic: Nature, level: 1}
  - {picture: fox, answer: A fox}
squares:
  5: {ask: true}
