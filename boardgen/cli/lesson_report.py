"""What `--minutes` found, as `build` and `check` both show it."""

from boardgen.analysis.phrasing import counted
from boardgen.analysis.report import ENOUGH, Lesson
from boardgen.cli.terminal import say, wrapped


def show_lesson(lesson: Lesson) -> None:
    groups = f"groups with {counted(lesson.players, 'player')}"
    say(f"\n{lesson.in_time:.0%} of {groups} finish within {lesson.minutes:g} minutes.")
    if lesson.in_time >= ENOUGH:
        return
    if any(change.in_time >= ENOUGH for change in lesson.changes):
        say(wrapped("To get nine in ten there, paste one of these into a new file beside the game, and build that."))
    else:
        best = " This comes closest; paste it into a new file beside the game." * bool(lesson.changes)
        say(wrapped(f"No simple change gets nine in ten there, but smaller groups usually finish sooner.{best}"))
    for change in lesson.changes:
        say(f"\n# With {change.summary}, {change.in_time:.0%} finish in time.\n{change.yaml.rstrip()}")
