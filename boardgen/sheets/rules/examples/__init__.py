"""Worked examples: a piece of the real board, with a throw drawn on it and told under it."""

from boardgen.sheets.rules.examples.gallery import Gallery

__all__ = ["Gallery"]
