"""Makes the pictures of sheets for the README and the manual.

python docs/gallery.py                        # writes docs/images/
python docs/gallery.py --contact-sheets DIR   # every layout, theme and ink, with short, long and wordy tracks
"""

import argparse
import tempfile
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from drawn_family import write_snapshots
from PIL import Image, ImageFilter

import boardgen
from boardgen.analysis.checker import quick_check
from boardgen.drawing.ink import Inker
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.png import render
from boardgen.drawing.scene import Ink, Page
from boardgen.model.game import Game
from boardgen.printing.kit import PrintOptions, make_kit
from boardgen.resources import shipped_themes
from boardgen.sheets.board import board_orientation, board_sheet
from boardgen.sheets.context import make_context
from boardgen.sheets.odds import odds_sheet

IMAGES = Path(__file__).parent / "images"
TABLE = "#ece7df"
LAYOUTS = ("spiral", "grid", "winding", "ring")
INKS: tuple[Ink, ...] = ("color", "saver", "outline")
WORDY = """
title: A Birthday Walk to the Seaside
length: 30
squares:
  2, 11, 20: Sing a song!
  4, 17: {text: Tell us about the best day you ever had at the seaside, miss_turns: 1}
  6, 22: {text: Ice cream time, icon: 🍦, move: 2}
  13, 27: {text: "You forgot your hat: go and fetch it 👒", move: -3}
  15: {name: Cake, icon: 🎂, roll_again: 1}
"""
PRESENT = """
title: Mia Is Six!
dedication: With love from Mum, Dad and Gran
theme: birthday
layout: 6
length: 30
players: 2-4
centre: mia.jpg
pawns:
  - {name: Mia, color: pink, icon: mia.jpg}
  - {name: Mum, color: green, icon: mum.jpg}
  - {name: Dad, color: blue, icon: dad.jpg}
  - {name: Gran, color: purple, icon: gran.jpg}
squares:
  6: {name: Gran's hug, icon: gran.jpg, move: 2}
  9: {name: Whiskers, icon: cat.jpg, miss_turns: 1}
  11: {name: Presents, icon: party-present, roll_again: 1}
  16: {name: Piggyback, icon: dad.jpg, move: 3}
  18: Sing a song!
  21: {name: Pop!, icon: burst-balloon, move: -2}
  24: {name: Mum, icon: mum.jpg, roll_again: 1}
  30: {icon: mia.jpg}
"""
LIFE_STORY = """
extends: goose
standalone: true
title: Gran's Eighty Years
subtitle: From all of us
ages: 5-105
theme: antique
fill_squares: true
centre: gran.jpg
squares:
  11: {name: Anna, icon: mum.jpg}
  21: {name: Tom, icon: dad.jpg}
  29: {name: Whiskers, icon: cat.jpg}
  44: {name: Mia, icon: mia.jpg}
  63: {name: Eighty!, icon: gran.jpg}
"""
TRACKS = {
    "short": "title: To the Inn\nlength: 10\nsquares: {3: {go_to: 7}, 5: {icon: inn, miss_turns: 1}, 8: {move: -2}}",
    "goose": "extends: goose",
    "long": "extends: goose\ntitle: The Long Way Round\nlength: 200\nsquares: {90: {go_to: 120}, 150: {go_to: 131}}",
    "wordy": WORDY + "  8: {text: Donaudampfschifffahrtsgesellschaft, color: black}\n",
}


def game_of(text: str) -> Game:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.yaml"
        path.write_text(text, encoding="utf-8")
        return boardgen.load(path)


def picture(page: Page, long_side: int) -> Image.Image:
    """Drawn at twice the size and reduced, since PDFium would make every fine line a whole pixel wide."""
    dpi = 2 * 25.4 * long_side / max(page.width, page.height)
    return render(PdfWriter().pdf([page]), dpi=dpi).convert("RGB").reduce(2)


def board(text: str, long_side: int, ink: Ink = "color") -> Image.Image:
    game = game_of(text)
    size = (297, 210) if board_orientation(game) == "landscape" else (210, 297)
    return picture(Inker(ink).page(board_sheet(make_context(game, ink=ink), *size).page), long_side)


def on_a_table(placed: Sequence[tuple[Image.Image, int, int]], margin: int = 16) -> Image.Image:
    """Sheets with soft shadows, each at its own x and y."""
    width = max(x + sheet.width for sheet, x, _ in placed) + 2 * margin
    height = max(y + sheet.height for sheet, _, y in placed) + 2 * margin
    table = Image.new("RGB", (width, height), TABLE)
    for sheet, x, y in placed:
        table.paste("#b5ada0", (x + margin, y + margin + 3, x + margin + sheet.width, y + margin + sheet.height + 3))
    table = table.filter(ImageFilter.GaussianBlur(3))
    for sheet, x, y in placed:
        table.paste(sheet, (x + margin, y + margin))
    return table


def in_rows(sheets: Sequence[Image.Image], columns: int, gap: int = 16) -> Image.Image:
    placed, y = [], 0
    for first in range(0, len(sheets), columns):
        row, x = sheets[first : first + columns], 0
        for sheet in row:
            placed.append((sheet, x, y))
            x += sheet.width + gap
        y += max(sheet.height for sheet in row) + gap
    return on_a_table(placed, gap)


def save(image: Image.Image, name: str) -> None:
    """With a palette, which makes the file about a third of the size."""
    small = image.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def whole_kit(name: str) -> Image.Image:
    """The board, with the first pages of the rules and of the tokens beside it."""
    game = boardgen.load(name)
    pages = make_kit(game, quick_check(game).facts, PrintOptions(paper="a4")).documents
    main = picture(pages["board"][0], 1130)
    rules, tokens = (picture(pages[document][0], (main.height - 16) // 2) for document in ("rules", "tokens"))
    return on_a_table([(main, 0, 0), (rules, main.width + 16, 0), (tokens, main.width + 16, rules.height + 16)])


def presents() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_snapshots(Path(folder))
        kits = []
        for text in (PRESENT, LIFE_STORY):
            (path := Path(folder) / "game.yaml").write_text(text, encoding="utf-8")
            game = boardgen.load(path)
            kits.append(make_kit(game, quick_check(game).facts, PrintOptions(paper="a4", box=True)).documents)
    main, rules = (picture(kits[0][name][0], 900) for name in ("board", "rules"))
    lid, tokens = (picture(kits[0][name][0], size) for name, size in (("box", 625), ("tokens", 884)))
    right, pawns = 2 * (main.width + 16), tokens.crop((0, 0, tokens.width, main.height - lid.height - 16))
    placed = [(main, 0, 0), (rules, main.width + 16, 0), (lid, right, 0), (pawns, right, lid.height + 16)]
    save(on_a_table(placed), "present")
    save(in_rows([picture(kits[1]["board"][0], 1130)], 1), "picture-squares")


def gallery() -> None:
    IMAGES.mkdir(exist_ok=True)
    for name in ("goose", "ducats"):
        save(whole_kit(name), name)
    save(in_rows([board(f"extends: {name}", 720) for name in ("snakes-and-ladders", "times-tables")], 2), "grids")
    save(in_rows([board(f"extends: {name}", 620) for name in ("fox-wood", "ur")], 2), "choices")
    save(in_rows([board(f"extends: {name}", 620) for name in ("snail-party", "rainy-day")], 2), "youngest")
    save(in_rows([board(f"extends: goose\ntheme: {theme}", 540) for theme in shipped_themes()], 3), "themes")
    save(in_rows([board(f"{WORDY}layout: {layout}", 540) for layout in ("winding", "ring")], 2), "layouts")
    save(in_rows([board("extends: goose-junior", 540, ink) for ink in INKS[1:]], 2), "inks")
    presents()
    variant = game_of("extends: goose\ntitle: Sunday Goose\nsquares: {58: plain}")
    save(in_rows([picture(odds_sheet(make_context(variant), boardgen.check(variant)), 900)], 1), "odds")


def contact_sheets(folder: Path) -> None:
    """One file for each track and ink: a row for each theme, a column for each layout."""
    folder.mkdir(parents=True, exist_ok=True)
    for (name, text), ink in product(TRACKS.items(), INKS):
        texts = [f"{text}\nlayout: {layout}\ntheme: {theme}" for theme, layout in product(shipped_themes(), LAYOUTS)]
        in_rows([board(each, 700, ink) for each in texts], len(LAYOUTS)).save(folder / f"{name}-{ink}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--contact-sheets", type=Path, metavar="DIR")
    if folder := parser.parse_args().contact_sheets:
        contact_sheets(folder)
    else:
        gallery()
