"""What boardgen tells a user: English text that remembers how it was put together, so that it can be told again in
another language. `catalogues` does that, and docs/messages.md says how to write a message."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Number
from string import Formatter
from typing import Any, Self


class Message(str):
    """A template, filled in. `+`, `msg`, `joined` and `listed` keep it whole; any other use leaves plain English."""

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, values: Mapping[str, object]) -> Self:
        values = {name: _kept(value) for name, value in values.items()}
        message = super().__new__(cls, fill(template, values))
        message.template, message.values = template, values
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[str, Mapping[str, object]]]:
        return type(self), (self.template, self.values)

    def __add__(self, other: str) -> str:
        return joined("", [self, other]) if other else self

    def __radd__(self, other: str) -> str:
        return joined("", [other, self]) if other else self


def msg(template: str, /, **values: object) -> str:
    """As `str.format`, with two additions: `{count:lap|laps}` picks the form that fits a number, and `{Who}` is the
    value of `who` with a capital. The template must be written out in the call, where the tests can find it."""
    return Message(template, values)


def fixed(text: str) -> str:
    """For a text of ours that has no values and stands in a table, such as the description of a key."""
    return Message(text.replace("{", "{{").replace("}", "}}"), {})


def joined(between: str, parts: Iterable[object]) -> str:
    """As `between.join(parts)`. What was joined before is taken apart, so that no chain of joins nests deeply."""
    pieces: list[object] = []
    for part in parts:
        pieces += [between, *(part.values.values() if isinstance(part, Message) and "0" in part.values else [part])]
    values = {str(index): piece for index, piece in enumerate(pieces[1:])}
    return Message("".join(f"{{{name}}}" for name in values), values)


def sentences(*parts: str | None) -> str:
    """Those that are there, one after the other."""
    return joined(" ", filter(None, parts))


def listed(items: Iterable[object], last: str = "or") -> str:
    """As in "red, green or blue". `last` is "or" or "and"."""
    *first, final = [*items] or [""]
    if not first:
        return joined("", [final])
    if last == "and":
        return msg("{others} and {last}", others=joined(", ", first), last=final)
    return msg("{others} or {last}", others=joined(", ", first), last=final)


def capitalised(words: str) -> str:
    return msg("{Words}", words=words)


def fill(
    template: str,
    values: Mapping[str, Any],
    write: Callable[[Any, str], str] = format,
    singular_after: tuple[int, ...] = (1,),
) -> str:
    """Values are never read as templates, so braces in a user's text are harmless."""
    pieces = []
    for words, name, spec, _ in Formatter().parse(template):
        pieces.append(words)
        if name is None:
            continue
        value = values[name.lower()]
        forms = (spec or "").split("|")
        piece = forms[value not in singular_after] if len(forms) > 1 else write(value, forms[0])
        pieces.append(piece[:1].upper() + piece[1:] if name[0].isupper() else piece)
    return "".join(pieces)


def words_of(error: BaseException) -> str:
    """As `str(error)`, but a Message stays one."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) and first == str(error) else str(error)


def _kept(value: object) -> object:
    """Only texts and numbers are kept as they are: a message must not change, and must reach other processes."""
    if isinstance(value, str | Number):
        return value
    return words_of(value) if isinstance(value, BaseException) else str(value)
