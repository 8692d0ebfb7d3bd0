"""The baseline's grid in protograf, the nearest peer. It runs in a venv of its own."""

import protograf

protograf.Create(filename="peer.pdf", paper="A4-l")
for number in range(63):
    protograf.Square(x=1 + number % 9 * 2.5, y=1 + number // 9 * 2.5, side=2.5, label=str(number + 1))
protograf.Save()
