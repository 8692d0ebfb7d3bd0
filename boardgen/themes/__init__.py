"""Themes: the colours, fonts, line weights and pictures that every sheet is drawn with."""

from boardgen.themes.theme import SeatLook, Theme
from boardgen.themes.theme_files import load_theme

__all__ = ["SeatLook", "Theme", "load_theme"]
