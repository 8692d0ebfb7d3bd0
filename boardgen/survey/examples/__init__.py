"""Throws that show a rule at work, found in the survey and played by the engine."""

from boardgen.survey.examples.finder import Example, find_examples

__all__ = ["Example", "find_examples"]
