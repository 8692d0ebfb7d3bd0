"""Which sheets a kit has, drawn and sorted into documents."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from boardgen.drawing.scene import Page
from boardgen.messages import msg
from boardgen.model.facts import Facts
from boardgen.model.question_places import answers_place
from boardgen.printing.classroom.levels import level_sets
from boardgen.printing.classroom.sharing_out import group_sizes
from boardgen.printing.classroom.versions import Version, handed_out, versions
from boardgen.printing.options import PrintOptions
from boardgen.printing.print_size import sized
from boardgen.printing.small_squares import small_squares
from boardgen.printing.tiling import tiling
from boardgen.problems import Finding, UsageError, Where
from boardgen.sheets.board import BoardPage, board_orientation, board_sheet
from boardgen.sheets.context import Context
from boardgen.sheets.rules import rule_sheets
from boardgen.sheets.tokens import token_sheets

KEEPSAKES = ("box", "envelope", "certificate")


class DrawnPages(NamedTuple):
    """Pages as they were drawn: in colour, and without bleed."""

    pages: Sequence[Page]
    boards: Collection[int] = ()
    """Which of the pages show a board, whose ground runs on into the bleed."""


def drawn_board(ctx: Context, options: PrintOptions) -> tuple[DrawnPages, BoardPage]:
    """The board of the first version, as sheets and as it was laid out."""
    (edition,) = versions(ctx, 1, options.seed, lambda each: _board(each, options)[1])
    pages, board = _board(edition, options)
    return DrawnPages(pages, boards=range(len(pages))), board


def begin_documents(ctx: Context, options: PrintOptions) -> Callable[[Facts], tuple[dict[str, DrawnPages], float]]:
    """Draws all that does not depend on a check.

    What it returns draws the rest, and gives the documents that have pages, by name, and the size of the squares.
    """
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

    def rules(facts: Facts, own: Context, players: int | None = None) -> list[Page]:
        """For a group of so many in a class, or for the kit."""
        return sized(
            replace(own, facts=facts), options, "rules", lambda each, _: _rules(each, options, pictured, players)
        )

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
    begun = {
        "board": DrawnPages(board_pages, boards=range(len(board_pages))),
        "tokens": DrawnPages(sized(ctx, options, "tokens", tokens)),
        "cards": DrawnPages([page for version in sets for page in version.cards]),
        "answers": DrawnPages([page for level, _, each in editions for page in _answers(each, options, level.name)]),
    }

    def finish(facts: Facts) -> tuple[dict[str, DrawnPages], float]:
        informed, documents = replace(ctx, facts=facts), begun | {"rules": DrawnPages(rules(facts, ctx))}
        if any(getattr(options, name) for name in KEEPSAKES):
            documents |= _keepsakes(informed, options, documents, sets)
        if sizes:
            from boardgen.printing.classroom.collate import class_set

            groups = list(zip(sizes, handed_out(sets, turns, len(sizes)), strict=True))
            documents["class"] = DrawnPages(*class_set(informed, groups, partial(rules, facts), square_mm, options))
        return {name: document for name, document in documents.items() if document.pages}, square_mm

    return finish


def _keepsakes(
    ctx: Context, options: PrintOptions, documents: Mapping[str, DrawnPages], sets: Sequence[Version]
) -> dict[str, DrawnPages]:
    """Those that were asked for. A box or an envelope holds one set, be it the largest."""
    from boardgen.sheets.keepsakes import box_sheets, certificate_sheet, envelope_sheet, made_pieces

    largest, found = max(sets, key=lambda each: len(each.cards)), {}
    pieces = made_pieces(documents["tokens"].pages, largest.cards) if options.box or options.envelope else []
    if options.box:
        found["box"] = DrawnPages(box_sheets(ctx, pieces, largest.board, len(documents["rules"].pages)))
    if options.envelope:
        found["envelope"] = DrawnPages([envelope_sheet(ctx, pieces)])
    if options.certificate:
        found["certificate"] = DrawnPages([certificate_sheet(ctx)], boards=[0])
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
    if options.sheets > 1:
        from boardgen.printing.tiles import board_size, tile_pages

        plan = tiling(options.sheets, options.size, landscape)
        board = draw(ctx, *board_size(plan))
        pages = tile_pages(ctx, board.page, plan)
    else:
        board = draw(ctx, *(options.size[::-1] if landscape else options.size))
        pages = [board.page]
    if finding := small_squares(ctx.game, options, board, ctx.margin, landscape):
        ctx.warn(finding)
    return pages, board
