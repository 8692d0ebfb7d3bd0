"""Themes: the colours, fonts, line weights and pictures that every sheet is drawn with."""

from boardgen.sheets.theme.load import load_theme
from boardgen.sheets.theme.model import Player, Theme

__all__ = ["Player", "Theme", "load_theme"]
