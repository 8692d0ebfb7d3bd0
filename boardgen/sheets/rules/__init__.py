"""The rule sheet: the rule book's text, set as a leaflet."""

from boardgen.sheets.rules.rule_pages import rule_sheets

__all__ = ["rule_sheets"]
