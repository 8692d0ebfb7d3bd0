"""The entries of `pawns`: pictures, or people with a name, a colour and a portrait."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from boardgen.messages import msg, sentences
from boardgen.model import limits
from boardgen.model.text import Icon, PawnLook
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.keys.picture_keys import PICTURE_PART
from boardgen.reading.keys.square_keys import NAME, PAINT, PICTURE
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Node, Pair, Pairs, Scalar
from boardgen.reading.syntax.pairs import key_text, pairs_of
from boardgen.reading.values import assets
from boardgen.reading.values.entries import Gap
from boardgen.reading.values.kinds import Either, ListOf, Reading
from boardgen.reading.values.record import Record
from boardgen.reading.values.scope import Scope


class _PawnRecord(Record):
    """A picture in its long form stands for a pawn with that picture."""

    def pairs(self, node: Node, key: str) -> list[Pair] | Gap:
        words = {squash(key_text(pair.key)) for pair in pairs_of(node) or ()}
        if "file" in words and words.isdisjoint(self.by_spelling):
            return [Pair(Scalar("icon", node.where), node)]
        return super().pairs(node, key)


def _icon_alone(typed: str, reading: Reading, where: Where) -> Icon:
    try:
        return assets.icon(typed, reading, where)
    except Mistake as mistake:
        if not (typed.istitle() and typed.replace(" ", "").replace("-", "").isalpha()):
            raise
        advice = msg("If it is a player's name, write {entry}.", entry=shown(f"{{name: {typed}}}"))
        raise Mistake(mistake.message, sentences(advice, mistake.suggestion), mistake.code) from None


def _in_one_line(text: str) -> list[str]:
    return [text] if Path(text).suffix else [part.strip() for part in text.split(",") if part.strip()]


def _all_looks(scope: Scope, items: list[Any]) -> tuple[PawnLook, ...]:
    return tuple(PawnLook(icon=item, where=item.where) if isinstance(item, Icon) else item for item in items)


_PAWN = _PawnRecord(
    "pawn",
    msg("in a pawn"),
    [
        replace(NAME, description="Whose pawn it is. The name is printed on it, and on the rule sheet."),
        PAINT,
        replace(PICTURE, hints=(*PICTURE.hints, "photo", "portrait", "file")),
    ],
    lambda made, **values: PawnLook(**values, where=made.where),
    "{name: Mia, color: pink, icon: mia.jpg}",
    short_schema={"$ref": f"#/definitions/{PICTURE_PART.name}"},
)
PAWNS = ListOf(Either(replace(assets.ICON, find=_icon_alone), Pairs, _PAWN), limits.ENTRIES, _in_one_line, _all_looks)
