"""Findings, proofs and odds, all through the engine."""
