"""A game's sheets, put together into documents and written to a folder."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple, cast

from boardgen.drawing.ink import Inker
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.drawing.scene import Ink, Page
from boardgen.messages import msg
from boardgen.model.facts import Facts
from boardgen.model.game import Game
from boardgen.model.question_places import answers_place
from boardgen.printing.bleed import with_bleed
from boardgen.printing.classroom.levels import level_sets
from boardgen.printing.classroom.sharing_out import group_sizes
from boardgen.printing.classroom.versions import Version, handed_out, versions
from boardgen.printing.folder import write_files
from boardgen.printing.options import PrintOptions
from boardgen.printing.print_size import sized
from boardgen.printing.review import check_pictures, reviewed, size_findings
from boardgen.printing.shape_advice import with_shape_advice
from boardgen.printing.sides import even, one_sided
from boardgen.printing.tiles import board_size, tile_pages
from boardgen.printing.tiling import tiling
from boardgen.problems import Finding, UsageError, Where
from boardgen.sheets.board import BoardPage, board_orientation, board_sheet
from boardgen.sheets.cards.card_pages import needs_two_sides
from boardgen.sheets.context import Context, make_context
from boardgen.sheets.rules import rule_sheets
from boardgen.sheets.tokens import token_sheets

__all__ = ["Kit", "PrintOptions", "board_alone", "kit_pdf", "make_kit", "page_svgs", "write_kit"]

_KEEPSAKES = ("box", "envelope", "certificate")
_ORDER = ("board", "rules", "tokens", "cards", *_KEEPSAKES, "answers", "kit", "class")
_COLLECTIONS = ("kit", "class")
"""Documents that gather the pages of others, and so come only as PDF."""


@dataclass(frozen=True, kw_only=True)
class Kit:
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


class _Document(NamedTuple):
    """Pages as they were drawn: in colour, and without bleed."""

    pages: Sequence[Page]
    boards: Collection[int] = ()
    """Which of the pages show a board, whose ground runs on into the bleed."""


def make_kit(game: Game, facts: Facts, options: PrintOptions) -> Kit:
    """Draws every sheet. Raises `GameError` for what cannot be printed, and `UsageError` for unsuitable options."""
    ctx = _context(game, facts, options)
    options = replace(options, backs=True) if needs_two_sides(ctx.game) else options
    drawn, square_mm = _documents(ctx, options)
    documents = _finished(ctx, options, drawn)
    documents["kit"] = _collated(documents, options.backs)
    return _kit(ctx, options, drawn, documents, square_mm)


def board_alone(game: Game, facts: Facts, options: PrintOptions) -> Kit:
    """As `make_kit`, with the one document `board`, for those who cannot wait for the rest."""
    ctx = _context(game, facts, options)
    (edition,) = versions(ctx, 1, options.seed, lambda each: _board(each, options)[1])
    pages, board = _board(edition, options)
    drawn = {"board": _Document(pages, boards=range(len(pages)))}
    return replace(_kit(ctx, options, drawn, _finished(ctx, options, drawn), board.square_mm), board=board)


def _context(game: Game, facts: Facts, options: PrintOptions) -> Context:
    if options.blank:
        from boardgen.sheets.blank import emptied

        game, facts = emptied(game), Facts()
    check_pictures(game)
    ink = cast(Ink, options.ink)
    return make_context(game, facts, paper=options.size, ink=ink, language=options.language, time_limit=options.minutes)


def _kit(
    ctx: Context,
    options: PrintOptions,
    drawn: Mapping[str, _Document],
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
    return ctx.words.say(f"{'keepsakes' if document in _KEEPSAKES else 'print'}.{document}")


def _documents(ctx: Context, options: PrintOptions) -> tuple[dict[str, _Document], float]:
    sizes = group_sizes(ctx.game, options.pupils, options.group_size) if options.pupils else []
    if options.group_keys and answers_place(ctx.game) == "none":
        raise UsageError(msg("--group-keys gives each group the answers, and this game has none."))
    levels, turns = level_sets(ctx, options.levels, len(sizes))
    editions = [
        (level, ascii_uppercase[index] if options.versions > 1 else "", each)
        for level in levels
        for index, each in enumerate(
            versions(level.ctx, options.versions, options.seed, lambda each: _board(each, options)[1])
        )
    ]
    boards = [_board(each, options) for *_, each in editions]
    square_mm = min(board.square_mm for _, board in boards)
    pictured = boards[0][1]

    def rules(own: Context, players: int | None = None) -> list[Page]:
        """For a group of so many in a class, or for the kit."""
        return sized(own, options, "rules", lambda each, _: _rules(each, options, pictured, players))

    def tokens(each: Context, zoom: float) -> list[Page]:
        return token_sheets(each, square_mm / zoom, piles=options.blank or not options.backs)

    sets = [
        Version(
            board=board,
            cards=_cards(each, options, level.mark + letter),
            key=_answers(each, options, for_pupils=True) if options.group_keys else (),
            letter=letter,
            level=level,
        )
        for (level, letter, each), (board, _) in zip(editions, boards, strict=True)
    ]
    board_pages = [page for version in sets for page in version.board]
    documents = {
        "board": _Document(board_pages, boards=range(len(board_pages))),
        "rules": _Document(rules(ctx)),
        "tokens": _Document(sized(ctx, options, "tokens", tokens)),
        "cards": _Document([page for version in sets for page in version.cards]),
        "answers": _Document([page for level, _, each in editions for page in _answers(each, options, level.name)]),
    }
    if any(getattr(options, name) for name in _KEEPSAKES):
        documents |= _keepsakes(ctx, options, documents, sets)
    if sizes:
        from boardgen.printing.classroom.collate import class_set

        groups = list(zip(sizes, handed_out(sets, turns, len(sizes)), strict=True))
        documents["class"] = _Document(*class_set(ctx, groups, rules, square_mm, options))
    return {name: document for name, document in documents.items() if document.pages}, square_mm


def _keepsakes(
    ctx: Context, options: PrintOptions, documents: Mapping[str, _Document], sets: Sequence[Version]
) -> dict[str, _Document]:
    """Those that were asked for. A box or an envelope holds one set, be it the largest."""
    from boardgen.sheets.keepsakes import box_sheets, certificate_sheet, envelope_sheet, made_pieces

    largest, found = max(sets, key=lambda each: len(each.cards)), {}
    pieces = made_pieces(documents["tokens"].pages, largest.cards) if options.box or options.envelope else []
    if options.box:
        found["box"] = _Document(box_sheets(ctx, pieces, largest.board, len(documents["rules"].pages)))
    if options.envelope:
        found["envelope"] = _Document([envelope_sheet(ctx, pieces)])
    if options.certificate:
        found["certificate"] = _Document([certificate_sheet(ctx)], boards=[0])
    return found


def _cards(ctx: Context, options: PrintOptions, mark: str) -> list[Page]:
    if options.blank:
        from boardgen.sheets.blank import blank_cards

        return sized(ctx, options, "cards", lambda each, _: blank_cards(each, options.backs))
    if not (options.backs or ctx.game.asks or ctx.game.decks):
        return []
    from boardgen.sheets.cards.card_pages import card_sheets
    from boardgen.sheets.tokens.throwing.draw_piles import pile_sheets

    def draw(each: Context, _: float) -> list[Page]:
        return [*(pile_sheets(each) if options.backs else ()), *card_sheets(each, options.backs, mark)]

    return sized(ctx, options, "cards", draw)


def _answers(ctx: Context, options: PrintOptions, level: str = "", for_pupils: bool = False) -> list[Page]:
    if not ctx.game.questions:
        return []
    from boardgen.sheets.teacher.answer_key import answer_sheets

    return sized(ctx, options, "answers", lambda each, _: answer_sheets(each, level, for_pupils))


def _rules(ctx: Context, options: PrintOptions, board: BoardPage, players: int | None) -> list[Page]:
    if options.blank:
        from boardgen.sheets.blank import blank_rules

        return blank_rules(ctx)
    if players:
        return rule_sheets(ctx, board, players, True)
    pages = rule_sheets(ctx, board, one_page=options.one_page)
    if options.one_page and len(pages) > 1:
        ctx.warn(
            Finding(
                code="long-rules",
                severity="warning",
                message=msg(
                    "The rules do not fit on one page, even in small type, so they take {count}.", count=len(pages)
                ),
                suggestion=msg("Print them on both sides, or use larger paper (--paper)."),
                where=Where(ctx.game.file),
            )
        )
    return pages


def _board(ctx: Context, options: PrintOptions) -> tuple[list[Page], BoardPage]:
    landscape = board_orientation(ctx.game) == "landscape"
    draw: Callable[[Context, float, float], BoardPage] = board_sheet
    if options.blank:
        from boardgen.sheets.blank import blank_board

        draw = blank_board
    if options.large_print:
        from boardgen.printing.large.large_board import large_board

        return large_board(ctx, options, landscape, draw)
    plan = tiling(options.sheets, options.size, landscape) if options.sheets > 1 else None
    width, height = board_size(plan) if plan else options.size[::-1] if landscape else options.size
    board = draw(ctx, width, height)
    area = (width - 2 * ctx.margin) * (height - 2 * ctx.margin)
    for finding in size_findings(ctx.game, options, board.square_mm, area, landscape):
        ctx.warn(with_shape_advice(finding, ctx.game, board, options))
    return tile_pages(ctx, board.page, plan) if plan else [board.page], board


def _finished(ctx: Context, options: PrintOptions, drawn: Mapping[str, _Document]) -> dict[str, tuple[Page, ...]]:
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
    keepsakes = [page for name in _KEEPSAKES for page in documents.get(name, ())]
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


def write_kit(kit: Kit, folder: Path) -> list[Path]:
    """Writes all the files or none. Raises `GameError` if the folder cannot take them."""
    return write_files(folder, _files(kit), keep=kit.game.sources)


def _files(kit: Kit) -> Iterator[tuple[str, bytes]]:
    formats, writer = kit.options.formats, PdfWriter()
    for name, pages in kit.documents.items():
        if "pdf" in formats or name == "class":
            yield f"{name}.pdf", _pdf(writer, kit, name)
        if name in _COLLECTIONS:
            continue
        printed = [page for page in pages if page.items]
        digits = len(str(len(printed)))
        stems = [f"{name}-{n + 1:0{digits}}" for n in range(len(printed))] if len(printed) > 1 else [name]
        if "svg" in formats:
            for stem, text in zip(stems, page_svgs(kit, name), strict=True):
                yield f"{stem}.svg", f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()
        if "png" in formats:
            from boardgen.drawing.png import png

            for stem, page in zip(stems, printed, strict=True):
                yield f"{stem}.png", png(writer.pdf([page]))
