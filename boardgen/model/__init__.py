"""What a game is: its board, effects, dice, goal and questions, as immutable data. It reads nothing."""
