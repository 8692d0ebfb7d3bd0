"""Drawing boards from short game files, and finding what is wrong with them."""

import shapely

from boardgen.drawing.plane import PT
from boardgen.drawing.scene import Group, Run, Shape
from boardgen.drawing.shapes import apply, bounds, points_along, scale_of, walk
from boardgen.reading.load import load
from boardgen.sheets.board import board_orientation, board_sheet
from boardgen.sheets.context import make_context

PANELS = ("title", "legend", "place", "rival-track", "footer")


def game_from(folder, text):
    path = folder / "game.yaml"
    path.write_text(text, encoding="utf-8")
    return load(path)


def draw(game, paper=(210, 297), **options):
    width, height = paper[::-1] if board_orientation(game) == "landscape" else paper
    return board_sheet(make_context(game, paper=paper, **options), width, height)


def labelled(items, label):
    """The groups whose label is this, or starts with it if it ends in a colon, each where it is on the page."""
    return [
        Group((item,), matrix, label=item.label)
        for item, matrix in walk(items)
        if isinstance(item, Group) and item.label
        if item.label == label or (label.endswith(":") and item.label.startswith(label))
    ]


def square(board, number, key=""):
    (found,) = labelled(board.page.items, f"square:{key}:{number}")
    return found


def runs(item):
    return [each for each, _ in walk(item) if isinstance(each, Run)]


def words(item):
    return [run.text for run in runs(item)]


def symbols(item):
    """The names of the symbols in an item's signs, and their figures, in the order of reading."""
    found = []
    for sign in labelled(item, "sign"):
        for each, _ in walk(sign):
            if isinstance(each, Run):
                found.append(each.text)
            elif isinstance(each, Group) and (each.label or "").startswith("symbol:"):
                found.append(each.label.removeprefix("symbol:"))
    return found


def small_type(board):
    """Each text under 7 pt, but for the footer's."""
    items = [item for item in board.page.items if getattr(item, "label", None) != "footer"]
    sizes = [(each.text, each.size * scale_of(matrix) / PT) for each, matrix in walk(items) if isinstance(each, Run)]
    return [f"“{text}” is {size:.1f} pt" for text, size in sizes if size < 6.99]


def area(item, shrink=0.0):
    """The box round an item, less a share of its smaller side all round."""
    box = bounds(item)
    box = box.inset(shrink * min(box.width, box.height))
    return shapely.box(box.x, box.y, box.right, box.bottom)


def painted(item):
    """Points on all the shapes of an item."""
    shapes = [(each, matrix) for each, matrix in walk(item) if isinstance(each, Shape) and each.role != "backdrop"]
    return shapely.MultiPoint(
        [apply(matrix, point) for shape, matrix in shapes for point in points_along(shape.outline)]
    )


def faults(board, numbered=True):
    """Whatever is missing from a square, sticks out of it, lies on something else, or is too small to read."""
    found = small_type(board)
    squares = {group.label: group for group in labelled(board.page.items, "square:")}
    for key, track in board.layout.tracks.items():
        for number, cell in track.cells.items():
            group = squares[f"square:{key}:{number}"]
            numbers = labelled(group, "number")
            if number and numbered and [str(number)] not in map(words, numbers):
                found.append(f"{key} {number} has no number")
            parts = [part for label in ("sign", "text", "picture") for part in labelled(group, label)] + numbers
            parts = [(part.label, area(part, 0.22 if part.label == "picture" else 0.18)) for part in parts]
            room = shapely.Polygon(cell.outline)
            for index, (name, shape) in enumerate(parts):
                if not room.contains(shape):
                    found.append(f"the {name} sticks out of {key} {number}")
                found += [
                    f"{name} on {other} in {key} {number}" for other, its in parts[:index] if shape.intersects(its)
                ]
    ground = shapely.union_all([shapely.Polygon(cell.outline).buffer(-0.1) for cell in board.layout.cells])
    panels = [part for label in PANELS for part in labelled(board.page.items, label)]
    for index, panel in enumerate(panels):
        if area(panel, 0.02).intersects(ground):
            found.append(f"the {panel.label} is on the track")
        found += [
            f"{panel.label} on {each.label}" for each in panels[:index] if area(panel, 0.02).intersects(area(each))
        ]
    ink = bounds(board.page.items)
    if min(ink.x, ink.y, board.page.width - ink.right, board.page.height - ink.bottom) < 6:
        found.append("there is ink within 6 mm of the edge")
    return found
