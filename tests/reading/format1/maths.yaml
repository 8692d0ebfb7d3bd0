length: 20
maths: true
questions:
  sums: [minus, divide, fractions]
  up_to: 50
  numbers: 2-9
  tables: 3, 5-6
  denominators: 4
  missing: true
  negative: true
  remainders: true
  clock: quarters
  count: 4
  seed: 7
  words: [der Hund, Baum]
  show: picture
  language: de
