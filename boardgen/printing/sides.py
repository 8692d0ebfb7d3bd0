"""Pages for a printer that prints on both sides."""

from collections.abc import Sequence

from boardgen.drawing.scene import Page


def one_sided(pages: Sequence[Page]) -> list[Page]:
    """Each page with an empty back, for boards and cut-outs."""
    return [side for page in pages for side in (page, _empty(page))]


def even(pages: Sequence[Page]) -> list[Page]:
    """Pages that may share sheets with each other, but not with what follows."""
    return [*pages, _empty(pages[-1])] if len(pages) % 2 else list(pages)


def _empty(front: Page) -> Page:
    return front._replace(items=(), bookmark=None)
