"""Finds what is wrong with SVG path data that a user has typed or pasted."""

import re

from boardgen.messages import msg
from boardgen.model.figure import LONGEST_PATH
from boardgen.reading.complaints import Mistake, shown

_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")
_NUMBER = re.compile(r"[\s,]*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_FLAG = re.compile(r"[\s,]*([01])")
_LARGEST = 100_000
_COPY = msg('Copy all that stands between the quotes of `d="..."` in the drawing, or name the .svg file itself.')


def check_path(data: str) -> None:
    """Raises Mistake, quoting the place."""
    if len(data) > LONGEST_PATH:
        message = msg(
            "This path has {count:,} characters, and the most is {most:,}.", count=len(data), most=LONGEST_PATH
        )
        raise Mistake(message, msg("Simplify it in your drawing program: a track cannot follow fine detail."))
    if not re.match(r"\s*[Mm]", data):
        raise Mistake(
            msg("A path begins with `M` and its first point, and this one with {data}.", data=shown(data[:20])), _COPY
        )
    position, draws = 0, False
    while command := _COMMAND.match(data, position):
        letter, count, position = command[1].upper(), 0, command.end()
        while found := (_FLAG if letter == "A" and count % 7 in (3, 4) else _NUMBER).match(data, position):
            if abs(float(found[1])) > _LARGEST:
                message = msg(
                    "The path has the number {number}, and the most is {most:,}.", number=shown(found[1]), most=_LARGEST
                )
                raise Mistake(message, msg("Draw it smaller: it is scaled to fit the board."))
            count, position = count + 1, found.end()
        if (rest := data[position:].strip(", \t\n")) and not _COMMAND.match(rest):
            raise Mistake(msg("The path cannot be read from {rest} on.", rest=shown(rest[:20])), _COPY)
        needed = _COUNTS[letter]
        if (count % needed or not count) if needed else count:
            step = shown(data[command.start(1) : position])
            takes = msg("{needed} for each step", needed=needed) if needed else msg("none")
            message = msg(
                "In the path, {step} has {count} {count:number|numbers}, and `{command}` takes {takes}.",
                step=step,
                count=count,
                command=command[1],
                takes=takes,
            )
            raise Mistake(message, _COPY)
        draws = draws or letter not in "MZ" or count > 2
    if not draws:
        raise Mistake(
            msg("The path has a first point, but no line from there."), msg("Add one, as in `M 0 0 L 100 50`.")
        )
