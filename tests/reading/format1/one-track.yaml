# Frozen: files of format 1 must keep their meaning. Add new files here; never edit these.
format: 1
title: {en: Everything, de: Alles}
summary: Every key of a one-track game.
story: Once upon a time.
ages: 5-10
language: de
players: 1-4
who_starts: oldest
length: 40
start: 1
finish: bounce
dice: 2d6
dice_from: {35: [1, 1, 2]}
chain: always
meet: swap
safe: [8, 30-31]
safe_start: false
stalemate: draw
enter_on: [any 6, doubles]
first_throw: {3+6: {go_to: 26}}
from_start: {7: {move: 2, chain: never}}
throws:
  doubles: {roll_again: 1, pay: 1 nut, in_a_row: {3: {go_to: start}}}
counters:
  nut: 5
  berry: {start: 2, name: wild berry, plural: wild berries, icon: 🍓, color: "#c00", total: 30}
pot: true
win: 20 nuts
decks:
  chance:
    name: Luck
    icon: 🍀
    color: skyblue
    cards:
      - {text: A fair wind, icon: 🌬️, copies: 2, move: 3}
      - Nothing happens.
questions:
  - {question: 7 × 8, answer: 56, picture: 🦊}
rulings:
  - Be kind.
  - {about: [chain, squares.9], text: Geese fly on.}
theme: school
colors: {accent: "#102030"}
font: any.ttf
title_font: any.ttf
centre: 🏰
layout: grid
pawns: [🐸, 🐭]
squares:
  2: Sing!
  3: {name: Bridge, icon: bridge, color: teal, text: Over, story: A toll., pay: 1 nut, go_to: 12}
  4: {gain: 2 berries, take_pot: true, miss_turns: 2, roll_again: true, stop: true}
  5, 9: {name: Goose, go_to: next}
  10-11: {move_again: onward, sent_by: {3: {miss_turns: 1}}}
  13: {trap: {rescue: true, rescuer: free, rescued: swaps, fee: 1 nut, turns: 3, throw: doubles}}
  14: {ask: {right: {move: 2}, wrong: {move: -2}}}
  15: {draw: chance, passing: {gain: 1 nut}}
  16: {swap_with: leader, if_alone: {gain: 1 nut}}
  17: plain
