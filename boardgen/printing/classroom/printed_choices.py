"""A version's choices: their order, and their place in the squares of a game that has no cards."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from boardgen.drawing.scene import Group, Item
from boardgen.messages import msg
from boardgen.model.questions import LETTERS, Question
from boardgen.model.text import Text
from boardgen.problems import Finding
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context

_ABOUT_OTHERS = re.compile(
    r"(?i:\b(?:the above|of these|of them|of the (?:others|below)"
    r"|(?:all|both|none) (?:\w+ ){0,2}(?:correct|true|answers)"
    r"|genannten|obigen|davon|antworten|ci-dessus|précédent\w*|réponses|anteriores|respuestas|precedenti|risposte"
    r"|bovenstaande\w*|antwoorden)\b"
    r"|^(?:both|neither|none|all|beide\w?|alle\w?|keine\w?|les deux|aucune?|tou(?:te)?s|amb[ao]s|ningun[ao]|tod[ao]s"
    r"|entramb[ei]|nessun[ao]|tutt[ei]|allebei|allemaal|geen(?: van \w+)?)\W*$)"
    r"|\b[A-Fa-f]\)? (?:and|or|&|und|oder|et|ou|y|o|e|en|of|nor|noch|ni) \(?[B-Fb-f]\b(?!')"
)
_VERDICTS = re.compile(
    r"true|false|yes|no|right|wrong|wahr|falsch|richtig|ja|nein|vrai|faux|oui|non|verdadero|falso|s[íì]|vero"
    r"|waar|onwaar|niet waar|juist|onjuist|nee",
    re.IGNORECASE,
)
_TELLTALE = 4
"""So many questions whose right choice always comes first were not meant to be printed in that order."""


def keeps_order(question: Question) -> bool:
    """True or false, or choices such as "all of the above" and "A and B"."""
    words = [words for choice in question.choices for _, words in choice.versions]
    return any(map(_ABOUT_OTHERS.search, words)) or sum(bool(_VERDICTS.fullmatch(w.rstrip("."))) for w in words) > 1


def shuffled(questions: Sequence[Question], seed: int | None) -> tuple[Question, ...]:
    """With no seed the choices stay as they were written, unless that gives the answers away."""
    free = [at for at, each in enumerate(questions) if each.choices and not keeps_order(each)]
    if seed is None and (len(free) < _TELLTALE or any(questions[at].right != (0,) for at in free)):
        return tuple(questions)
    chance, found = random.Random(f"choices {seed}"), list(questions)
    for at in free:
        each = found[at]
        order = sorted(range(len(each.choices)), key=lambda _: chance.random())
        right = tuple(sorted(map(order.index, each.right)))
        found[at] = replace(each, choices=tuple(each.choices[place] for place in order), right=right)
    return tuple(found)


def in_squares(editions: list[Context], draw: Callable[[Context], BoardPage]) -> list[Context]:
    """Each question with its choices below it, if they all fit. If not, the squares have the questions alone."""
    first = editions[0]
    offering = [each for each in first.game.questions if each.choices]
    if first.game.asks or not offering:
        return editions
    spelt = [_with(ctx, [_spelt_out(ctx, each) for each in ctx.game.questions]) for ctx in editions]
    if not any(_cuts_choices(draw(replace(ctx, warnings=[])).page.items, ctx) for ctx in spelt):
        return spelt
    first.warn(
        Finding(
            code="text-cut",
            severity="warning",
            message=msg("The choices do not fit in the squares, so the board has the questions without them."),
            suggestion=msg("Give some squares `ask: true`, or write `extends: quiz-trail`, to print them on cards."),
            where=first.game.lines.get("questions"),
        )
    )
    return [_with(ctx, [replace(each, choices=(), right=()) for each in ctx.game.questions]) for ctx in editions]


def _with(ctx: Context, questions: Sequence[Question]) -> Context:
    return replace(ctx, game=replace(ctx.game, questions=tuple(questions)))


def _spelt_out(ctx: Context, question: Question) -> Question:
    if not question.choices:
        return question
    lettered = (f"{letter})\xa0{ctx.words.text(each)}" for letter, each in zip(LETTERS, question.choices, strict=False))
    lines = filter(None, [ctx.words.text(question.question), *lettered])
    return replace(question, question=Text.of("\n".join(lines), question.where))


def _cuts_choices(items: Sequence[Item], ctx: Context) -> bool:
    places = {each.where for each in ctx.game.questions if each.choices}

    def cuts(item: Item) -> bool:
        if not isinstance(item, Group) or item.source is not None:
            return False
        return bool(item.finding and item.finding.where in places) or any(map(cuts, item.items))

    return any(map(cuts, items))
