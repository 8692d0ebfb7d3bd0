title: The Game of the Goose
players: 2-6
ages: 5-10
dice: 2d6
length: 63
finish: bounce
chain: always
stalemate: release
pawns: goose
counters:
  token: 5
from_start:
  3+6: {go_to: 26}
  4+5: {go_to: 53}
squares:
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59: {name: Goose, icon: goose, move_again: onward}
  6: {name: Bridge, icon: bridge, pay: 1, go_to: 12}
  19: {name: Inn, icon: inn, pay: 1, miss_turns: 2}
  31: {name: Well, icon: well, trap: {rescuer: free, rescued: swaps, fee: 1}}
  42: {name: Maze, icon: maze, pay: 1, go_to: 30}
  52: {name: Prison, icon: prison, trap: {rescuer: free, fee: 1}}
  58: {name: Sleep, icon: sleeper, go_to: start}
