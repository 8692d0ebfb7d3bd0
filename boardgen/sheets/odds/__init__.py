"""The odds sheet: how long a game lasts, who wins it, and where pieces land."""

from boardgen.sheets.odds.sheet import odds_sheet

__all__ = ["odds_sheet"]
