"""A set of questions for each level, known to the pupils only by a letter that tells nothing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen.messages import msg
from boardgen.model.effects import Ask
from boardgen.model.handout import distinct, name_key
from boardgen.model.question_places import topics
from boardgen.model.text import Text
from boardgen.problems import Finding, UsageError
from boardgen.sheets.context import Context

_MARKS = "RKWMTPZHNXJV"
"""In no order, and none that is a grade."""
_MIXED = "mixed"
_FEW = 4


class LevelSet(NamedTuple):
    """The game with one level's questions and those of no level. Name and mark are empty if it has them all."""

    ctx: Context
    name: str = ""
    mark: str = ""


def level_sets(ctx: Context, wanted: Sequence[str] | None, groups: int) -> tuple[list[LevelSet], list[str]]:
    """The sets to print, and their marks in the order in which groups take them. `wanted` is `--levels`."""
    levels = list(distinct(each.level for each in ctx.game.questions))
    if all(str(level).isdecimal() for level in levels):
        levels.sort(key=lambda level: str(level).zfill(9))
    known = {name_key(words): level for level in levels for _, words in level.versions}
    names = [name_key(name) for name in wanted or ()]
    if (names == [_MIXED] and _MIXED not in known) or (not names and (not groups or len(levels) < 2)):
        return [LevelSet(ctx)], [""]
    if not levels:
        raise UsageError(
            msg("--levels needs questions with a `level`, and this game has none. Add a column of that name.")
        )
    if unknown := next((name for name in wanted or () if name_key(name) not in known), None):
        there = ", ".join(map(str, levels[: len(_MARKS)]))
        raise UsageError(
            msg(
                "--levels names {unknown}, which no question has. Use {levels}, or the word {mixed}.",
                unknown=repr(unknown),
                levels=there,
                mixed=_MIXED,
            )
        )
    turns = [known[name] for name in names] or levels
    levels = [level for level in levels if level in turns]
    if len(levels) > len(_MARKS):
        message = msg(
            "The questions have over {count} levels, too many for sets, so every group gets them all.",
            count=len(_MARKS),
        )
        _warn(ctx, message, msg("Use fewer levels, or add --levels {mixed}.", mixed=_MIXED))
        return [LevelSet(ctx)], [""]
    if groups and len(turns) > groups:
        left_out = ", ".join(dict.fromkeys(map(str, turns[groups:])))
        message = msg("There are more levels than groups, so these are left over: {left_out}.", left_out=left_out)
        _warn(ctx, message, msg("Give one level for each group with --levels, or add --levels {mixed}.", mixed=_MIXED))
    sets = {level: _set_of(ctx, level, mark) for level, mark in zip(levels, _MARKS, strict=False)}
    return list(sets.values()), [sets[level].mark for level in turns]


def _set_of(ctx: Context, level: Text, mark: str) -> LevelSet:
    game = ctx.game
    questions = tuple(each for each in game.questions if name_key(each.level) in ("", name_key(level)))
    asked = (each.movement.topic for each in game.all_effects() if isinstance(each.movement, Ask))
    present = {name_key(each.topic) for each in questions}
    for topic in (topic for topic in distinct(asked) if name_key(topic) not in present):
        questions += tuple(each for each in game.questions if name_key(each.topic) == name_key(topic))
        message = msg(
            "The level “{level}” has no question on “{topic}”, so its set gets those of the other levels.",
            level=level,
            topic=topic,
        )
        _warn(ctx, message, msg("Add some at that level."))
    if len(questions) < _FEW:
        message = msg(
            "The set for the level “{level}” has only {count} of the {total} questions.",
            level=level,
            count=len(questions),
            total=len(game.questions),
        )
        _warn(
            ctx,
            message,
            msg("Check how that level is spelt. With --levels {mixed}, every group gets all questions.", mixed=_MIXED),
        )
    own = replace(game, questions=questions, handout=replace(game.handout, all_topics=topics(game)))
    return LevelSet(replace(ctx, game=own, label=ctx.words.say("class.set", letter=mark)), ctx.words.text(level), mark)


def _warn(ctx: Context, message: str, suggestion: str) -> None:
    where = ctx.game.lines.get("questions")
    ctx.warn(Finding(code="doubtful", severity="warning", message=message, suggestion=suggestion, where=where))
