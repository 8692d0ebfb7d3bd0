"""The text of the rule sheet, as parts, sections and rules. `sheets/rules` lays it out."""

from boardgen.wording.rulebook.compose import write_rulebook
from boardgen.wording.rulebook.model import Part, Rule, Rulebook, Section

__all__ = ["Part", "Rule", "Rulebook", "Section", "write_rulebook"]
