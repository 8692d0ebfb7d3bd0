"""Finding cut-outs on a page."""

from boardgen.drawing.scene import Group
from boardgen.drawing.shapes import apply, compose, walk
from boardgen.reading.load import load

A4, LETTER, A5 = (210, 297), (215.9, 279.4), (148, 210)


def game_of(folder, text):
    path = folder / "game.yaml"
    path.write_text(text, encoding="utf-8")
    return load(path)


def labelled(pages, prefix):
    """(group, the transform around it) for each group whose label is `prefix` or starts with `prefix:`."""
    return [
        (item, matrix)
        for page in pages
        for item, matrix in walk(page.items)
        if isinstance(item, Group) and f"{item.label}:".startswith(f"{prefix}:")
    ]


def origin(group, matrix):
    return apply(compose(matrix, group.transform), (0, 0))


def cut_places(page):
    """For each grid on the page, the x of its upright cuts and the y of its level ones."""
    found = []
    for group, matrix in labelled([page], "cuts"):
        points = [apply(matrix, step[1:]) for step in group.items[0].outline]
        lines = list(zip(points[::2], points[1::2], strict=True))
        upright = {round(a[0], 3) for a, b in lines if abs(a[0] - b[0]) < 1e-6}
        level = {round(a[1], 3) for a, b in lines if abs(a[1] - b[1]) < 1e-6}
        found.append((upright, level))
    return found
