"""Dice, spinners, cards and sticks: what a game is thrown with."""
