"""What can happen in a game, found by running the engine. The proofs and the rule sheet's fine print both read it."""
