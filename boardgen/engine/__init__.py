"""The rules, written once. No I/O and no randomness: chance and choices are explicit lists of actions."""
