"""The text of the rule sheet, as parts, sections and rules. `sheets/rules` lays it out."""

from boardgen.wording.rulebook.book import Chapter, Part, Rule, Rulebook
from boardgen.wording.rulebook.compose import write_rulebook

__all__ = ["Chapter", "Part", "Rule", "Rulebook", "write_rulebook"]
