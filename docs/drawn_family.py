"""Drawn stand-ins for a family's snapshots, for the gallery. Like real ones, they are upright, wide and off-centre."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

LINE = 'stroke="#3a2a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
HAIR = {
    "bunches": (
        '<circle cx="-33" cy="-8" r="13"/><circle cx="33" cy="-8" r="13"/>',
        '<path d="M-26 2C-34-42 34-42 26 2C22-8 12-14 4-20C-4-10-18-8-26 2Z"/>',
    ),
    "long": (
        '<path d="M-34 40C-44-56 44-56 34 40Z"/>',
        '<path d="M-26 4C-32-42 32-42 26 0C14-4 0-12-6-20C-10-10-18-2-26 4Z"/>',
    ),
    "short": ("", '<path d="M-25-2C-36-44 36-46 25-2L20-16C6-12-8-16-14-20L-20-14Z"/>'),
    "bun": ('<circle cy="-36" r="12"/>', '<path d="M-26 2C-34-42 34-42 26 2C20-10 6-14 0-20C-6-14-20-10-26 2Z"/>'),
}
GLASSES = '<g fill="none"><circle cx="-10" r="7.5"/><circle cx="10" r="7.5"/><path d="M-2.5 0h5"/></g>'
BEARD = '<path d="M-24 4C-24 42 24 42 24 4C18 16 10 9 0 9S-18 16-24 4Z" fill="#4a3226"/>'


def person(skin: str, hair: str, color: str, shirt: str, under: str = "", over: str = "") -> str:
    """Head and shoulders, with the eyes level with the origin."""
    back, fringe = HAIR[hair]
    return (
        f'<g fill="{color}">{back}</g><path d="M-52 200V70C-52 26 52 26 52 70V200Z" fill="{shirt}"/>'
        f'<g fill="{skin}"><path d="M-9 20V38C-6 47 6 47 9 38V20Z"/><circle cx="-25" cy="3" r="5"/>'
        f'<circle cx="25" cy="3" r="5"/><ellipse rx="25" ry="29"/></g>{under}<g fill="{color}">{fringe}</g>'
        '<g stroke="none" fill="#e8604c" opacity=".3"><circle cx="-16" cy="9" r="4.5"/>'
        '<circle cx="16" cy="9" r="4.5"/></g><g fill="#3a2a24"><circle cx="-10" r="1.8"/><circle cx="10" r="1.8"/></g>'
        f'<path d="M-2 7q2 2 4 0" fill="none"/><path d="M-9 13Q0 16 9 13C6 24-6 24-9 13Z" fill="#fff"/>{over}'
    )


CAT = (
    '<g fill="#f0a04b"><path d="M-34 200V60C-34 8 34 8 34 60V200Z"/><path d="M-28-8L-28-38L-6-22M28-8L28-38L6-22"/>'
    '<ellipse rx="32" ry="26"/></g><ellipse cy="12" rx="14" ry="10" fill="#fff4e0" stroke="none"/>'
    '<path d="M-7-24v8M0-25v11M7-24v8" stroke="#b8652a" stroke-width="3"/>'
    '<g fill="#3a2a24"><circle cx="-13" cy="-2" r="2.6"/><circle cx="13" cy="-2" r="2.6"/></g>'
    '<path d="M-3 6h6l-3 4Z" fill="#e8707c"/>'
    '<path d="M-8 14q5 4 8-4q3 8 8 4M-18 8l-22-3M-18 12l-20 5M18 8l22-3M18 12l20 5" fill="none"/>'
)
SNAPSHOTS = {
    "mia": (person("#e9b48c", "bunches", "#7a4424", "#f27fa8"), (120, 170), (60, 58), "#bfe6f5", "#a5d77e"),
    "mum": (person("#f2c6a4", "long", "#b5532b", "#3fa08f"), (190, 125), (128, 52), "#fdeeb8", "#8fd0e0"),
    "dad": (person("#c68a5e", "short", "#4a3226", "#3f7fcf", BEARD), (180, 120), (58, 50), "#d6ecd0", "#7fbf7a"),
    "gran": (person("#f0c3a6", "bun", "#dcdce4", "#9160bd", over=GLASSES), (120, 150), (60, 62), "#cfe0f7", "#b7d99a"),
    "cat": (CAT, (150, 110), (80, 54), "#cdbfe8", "#a493cf"),
}
"""By name: the figure, the picture's size, where the eyes are, and the colours of sky and ground."""


def write_snapshots(folder: Path) -> None:
    for name, (figure, (width, height), (x, y), sky, ground) in SNAPSHOTS.items():
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
            f'<rect width="{width}" height="{height}" fill="{sky}"/>'
            f'<path d="M0 {y + 30}q50-24 100-4t100-8V200H0Z" fill="{ground}"/>'
            f'<g transform="translate({x} {y})" {LINE}>{figure}</g></svg>'
        )
        png = bytes(resvg_py.svg_to_bytes(svg, width=8 * width))
        Image.open(io.BytesIO(png)).convert("RGB").save(folder / f"{name}.jpg", quality=95)
