"""A game's kit: its documents in the chosen ink, collated, and as files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from boardgen.drawing.ink import Inker
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.scene import Ink, Page
from boardgen.model.facts import Facts
from boardgen.model.game import Game
from boardgen.printing.bleed import with_bleed
from boardgen.printing.documents import KEEPSAKES, DrawnPages, begin_documents, drawn_board
from boardgen.printing.folder import write_files
from boardgen.printing.options import PrintOptions
from boardgen.printing.review import check_pictures, reviewed
from boardgen.printing.sides import even, one_sided
from boardgen.problems import Finding
from boardgen.sheets.board import BoardPage
from boardgen.sheets.cards.card_contents import needs_two_sides
from boardgen.sheets.context import Context, make_context

__all__ = [
    "Kit",
    "PrintOptions",
    "begin_kit",
    "board_alone",
    "kit_files",
    "kit_pdf",
    "make_kit",
    "page_svgs",
    "write_kit",
]

_ORDER = ("board", "rules", "tokens", "cards", *KEEPSAKES, "answers", "kit", "class")
_COLLECTIONS = ("kit", "class")
"""Documents that gather the pages of others, and so come only as PDF."""


class Kit(NamedTuple):
    game: Game
    options: PrintOptions
    language: str
    documents: Mapping[str, tuple[Page, ...]]
    """`board`, `rules`, `tokens` and `kit`, and where there are any, `cards`, the keepsakes, `answers` and `class`."""
    titles: Mapping[str, str]
    square_mm: float
    warnings: tuple[Finding, ...]
    board: BoardPage | None = None
    """From `board_alone`: the board as it was laid out."""


def make_kit(game: Game, facts: Facts, options: PrintOptions) -> Kit:
    """Draws every sheet. Raises `GameError` for what cannot be printed, and `UsageError` for unsuitable options."""
    return begin_kit(game, options)(facts)


def begin_kit(game: Game, options: PrintOptions) -> Callable[[Facts], Kit]:
    """The same in two steps, of which the first need not wait for the check."""
    ctx = _context(game, options)
    options = replace(options, backs=True) if needs_two_sides(ctx.game) else options
    finish_documents = begin_documents(ctx, options)

    def finish(facts: Facts) -> Kit:
        drawn, square_mm = finish_documents(Facts() if options.blank else facts)
        documents = _finished(ctx, options, drawn)
        documents["kit"] = _collated(documents, options.backs)
        return _kit(ctx, options, drawn, documents, square_mm)

    return finish


def board_alone(game: Game, options: PrintOptions) -> Kit:
    """As `make_kit`, with the one document `board`, for those who cannot wait for the rest."""
    ctx = _context(game, options)
    document, board = drawn_board(ctx, options)
    drawn = {"board": document}
    return _kit(ctx, options, drawn, _finished(ctx, options, drawn), board.square_mm)._replace(board=board)


def _context(game: Game, options: PrintOptions) -> Context:
    if options.blank:
        from boardgen.sheets.blank import emptied

        game = emptied(game)
    check_pictures(game)
    ink = cast(Ink, options.ink)
    return make_context(game, paper=options.size, ink=ink, language=options.language, time_limit=options.minutes)


def _kit(
    ctx: Context,
    options: PrintOptions,
    drawn: Mapping[str, DrawnPages],
    documents: Mapping[str, tuple[Page, ...]],
    square_mm: float,
) -> Kit:
    return Kit(
        game=ctx.game,
        options=options,
        language=ctx.words.language,
        documents={name: documents[name] for name in _ORDER if name in documents},
        titles={name: f"{ctx.words.text(ctx.game.title)} – {_name(ctx, name)}" for name in documents},
        square_mm=square_mm,
        warnings=reviewed(ctx, [page for document in drawn.values() for page in document.pages]),
    )


def _name(ctx: Context, document: str) -> str:
    return ctx.words.say(f"{'keepsakes' if document in KEEPSAKES else 'print'}.{document}")


def _finished(ctx: Context, options: PrintOptions, drawn: Mapping[str, DrawnPages]) -> dict[str, tuple[Page, ...]]:
    """The documents in the chosen ink, and with bleed."""
    inker = Inker(ctx.ink)

    def finish(page: Page, is_board: bool) -> Page:
        ground = ctx.theme.palette.paper if is_board and ctx.ink == "color" else None
        return inker.page(with_bleed(page, ground) if options.bleed else page)

    return {
        name: tuple(finish(page, index in document.boards) for index, page in enumerate(document.pages))
        for name, document in drawn.items()
    }


def _collated(documents: Mapping[str, Sequence[Page]], backs: bool) -> tuple[Page, ...]:
    """All that the players get."""
    alone, together = (one_sided, even) if backs else (list, list)
    board, rules, tokens, cards = (documents.get(name, ()) for name in ("board", "rules", "tokens", "cards"))
    keepsakes = [page for name in KEEPSAKES for page in documents.get(name, ())]
    return (*alone(board), *together(rules), *alone(tokens), *cards, *alone(keepsakes))


def page_svgs(kit: Kit, document: str) -> list[str]:
    """One document's pages, each an `<svg>` element. The empty backs of two-sided sheets are left out."""
    from boardgen.drawing.svg.svg_writer import svg

    return [svg(page, kit.titles[document], kit.language) for page in kit.documents[document] if page.items]


def kit_pdf(kit: Kit, document: str = "kit") -> bytes:
    return _pdf(PdfWriter(), kit, document)


def _pdf(writer: PdfWriter, kit: Kit, document: str) -> bytes:
    two_sided = kit.options.backs and document in ("rules", "cards", *_COLLECTIONS)  # the rest have no backs put in
    return writer.pdf(kit.documents[document], kit.titles[document], kit.language, two_sided)


def write_kit(kit: Kit, folder: Path, show: Callable[[float], None] = lambda done: None) -> list[Path]:
    """Writes all the files or none. Raises `GameError` if the folder cannot take them."""
    return write_files(folder, kit_files(kit, show), keep=kit.game.sources)


def kit_files(kit: Kit, show: Callable[[float], None] = lambda done: None) -> Iterator[tuple[str, bytes]]:
    """Their names and contents. `show` is told the share of the files that have been made."""
    files = list(_files_to_make(kit))
    for done, (name, make) in enumerate(files, 1):
        yield name, make()
        show(done / len(files))


def _files_to_make(kit: Kit) -> Iterator[tuple[str, Callable[[], bytes]]]:
    formats, writer = kit.options.formats, PdfWriter()
    for name, pages in kit.documents.items():
        if "pdf" in formats or name == "class":
            yield f"{name}.pdf", partial(_pdf, writer, kit, name)
        if name in _COLLECTIONS:
            continue
        printed = [page for page in pages if page.items]
        digits = len(str(len(printed)))
        stems = [f"{name}-{n + 1:0{digits}}" for n in range(len(printed))] if len(printed) > 1 else [name]
        for stem, page in zip(stems, printed, strict=True) if "svg" in formats else ():
            yield f"{stem}.svg", partial(_svg_file, kit, name, page)
        for stem, page in zip(stems, printed, strict=True) if "png" in formats else ():
            yield f"{stem}.png", partial(_png_file, writer, page)


def _svg_file(kit: Kit, document: str, page: Page) -> bytes:
    from boardgen.drawing.svg.svg_writer import svg

    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg(page, kit.titles[document], kit.language)}\n'.encode()


def _png_file(writer: PdfWriter, page: Page) -> bytes:
    from boardgen.drawing.png import png

    return png(writer.pdf([page]))
