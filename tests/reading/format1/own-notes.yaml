length: 12
notes:
  - The winner tidies up.
