"""Board, rules, tokens and cards as scenes."""
