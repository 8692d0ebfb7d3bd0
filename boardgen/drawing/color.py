"""Sums with `#rrggbb` colours."""

from functools import lru_cache

BLACK = "#000000"
WHITE = "#ffffff"


@lru_cache(maxsize=4096)
def channels(color: str) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1. `#rgb` is understood too."""
    digits = color[1:] if len(color) == 7 else "".join(digit * 2 for digit in color[1:])
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


def mix(a: str, b: str, t: float) -> str:
    """`a` where t is 0, and `b` where it is 1."""
    t = min(1.0, max(0.0, t))
    return "#" + bytes(round(255 * (x + (y - x) * t)) for x, y in zip(channels(a), channels(b), strict=True)).hex()


@lru_cache(maxsize=4096)
def luminance(color: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def darkness(color: str) -> float:
    """The grey that a black-and-white printer makes of it, from 0 for white to 1."""
    red, green, blue = channels(color)
    return 1 - (0.299 * red + 0.587 * green + 0.114 * blue)


def contrast(a: str, b: str) -> float:
    """WCAG's contrast ratio, from 1 to 21. Small text wants 4.5."""
    darker, lighter = sorted((luminance(a), luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(background: str, dark: str = BLACK, light: str = WHITE) -> str:
    """Whichever of the two stands out more."""
    return dark if contrast(background, dark) >= contrast(background, light) else light
