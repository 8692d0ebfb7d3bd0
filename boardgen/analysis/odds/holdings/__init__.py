"""Games in bulk where players choose, or hold more counters, jokers and bets than the tables could tell apart."""
