"""The odds sheet: how long a game lasts, who wins it, and where pieces land."""

from boardgen.sheets.odds.odds_figures import odds_sheet

__all__ = ["odds_sheet"]
