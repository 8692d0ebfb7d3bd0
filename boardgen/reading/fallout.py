"""What a variant breaks in a sound base, told at the variant's own line, with one fix that drops it all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from boardgen.messages import joined, listed, msg, sentences
from boardgen.problems import Data, Finding, Fix, GameError, KeyPath, SetValue, Where
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.document import EditableDocument, Uneditable
from boardgen.reading.document.notation import Notation
from boardgen.reading.spelling import grouped, number_or_words, squash
from boardgen.reading.values.entries import Entry, Section

Broken = Mapping[Finding, Sequence[KeyPath]]
"""Errors that lie in a base, each with the entries that would have to go."""
_ROUNDS = 4
_MOST_TRIALS = 60
_MOST_TOLD = 3


@dataclass
class Fallout:
    file: str
    own: Section
    text_of: Callable[[str], str]
    """The text of the variant, or of a base, by its name in a Where."""
    broken_by: Callable[[Section | str], Broken]
    """All the errors that another variant would have, given as it was read or as text."""
    _trials: int = 0

    def findings(self, broken: Broken) -> Iterator[Finding]:
        left = dict(broken)
        for entry, errors in self._causes((), self.own, set(broken)):
            if caused := {finding: left.pop(finding) for finding in broken if finding in errors and finding in left}:
                yield self._told(entry, msg("With this {key}", key=shown(entry.label)), caused)
        if left:
            yield self._told(self.own.entries["extends"], msg("With the changes in this file"), left)

    def _causes(self, path: KeyPath, section: Section, errors: set[Finding]) -> Iterator[tuple[Entry, set[Finding]]]:
        """Each entry with the errors that would go without it, the innermost first."""
        for key, entry in section.entries.items():
            if key in section.looks or key == "extends" or self._trials >= _MOST_TRIALS:
                continue
            self._trials += 1
            if gone := errors.difference(self.broken_by(_without(self.own, (*path, key)))):
                if isinstance(entry.value, Section):
                    yield from self._causes((*path, key), entry.value, gone)
                yield entry, gone

    def _told(self, cause: Entry, opening: str, caused: Broken) -> Finding:
        first = next(iter(caused))
        base = Path(first.where.file).stem if first.where else ""
        messages = list(dict.fromkeys(finding.message for finding in caused))
        more = len(messages) - _MOST_TOLD
        told = messages[:_MOST_TOLD] + [msg("There is more of this kind ({count}).", count=more)] * (more > 0)
        edits = self._mending(caused)
        suggestion = first.suggestion
        if edits:
            suggestion = msg("Drop what does not fit, in this file: {entries}.", entries=_in_words(edits))
        elif keys := list(dict.fromkeys(".".join(map(str, path[:2])) for paths in caused.values() for path in paths)):
            suggestion = msg(
                "Take this change back, or change {names} in this file to fit.",
                names=listed(map(shown, keys[:6]), "and"),
            )
        return Finding(
            code="off-board" if any(finding.code == "off-board" for finding in caused) else first.code,
            message=sentences(
                msg("{opening}, a part of {base} no longer fits.", opening=opening, base=shown(base)), *told
            ),
            suggestion=suggestion,
            where=cause.where,
            squares=tuple(sorted({number for finding in caused for number in finding.squares or ()})) or None,
            span=cause.spot.span(Advice("")) if cause.spot else None,
            fix=Fix(self.file, tuple(edits)) if edits else None,
        )

    def _mending(self, caused: Broken) -> list[SetValue]:
        """The edits, once they are seen to work. What they break in turn is dropped too."""
        dropped, known = dict(caused), {each.message for each in self.broken_by(self.own)}
        try:
            document = EditableDocument(self.text_of(self.file))
            for _ in range(_ROUNDS):
                edits = list(self._edits(dropped, document))
                after = self.broken_by(document.apply(edits).text)
                new = {each: paths for each, paths in after.items() if each in dropped or each.message not in known}
                if not new:
                    return edits
                if not all(new.values()):
                    break
                dropped |= new
        except (Uneditable, GameError, Mistake, KeyError):
            pass
        return []

    def _edits(self, broken: Broken, own: EditableDocument) -> Iterator[SetValue]:
        squares: dict[KeyPath, set[int]] = {}
        items: dict[tuple[Where, KeyPath], set[int]] = {}
        others: dict[KeyPath, None] = {}
        for finding, paths in broken.items():
            for path in paths:
                if squash(str(path[-1])) == "goto" and path[:-1] not in own:
                    path = path[:-1]  # a ladder that leads nowhere is no ladder
                at = next((n for n in range(len(path)) if _is_item(path[: n + 1])), None)
                last = number_or_words(str(path[-1]))
                if at is not None and finding.where:
                    items.setdefault((Where(finding.where.file), path[:at]), set()).add(int(path[at]))
                elif path[-2:-1] == ("squares",) and isinstance(last, int):
                    squares.setdefault(path[:-1], set()).add(last)
                else:
                    others[tuple(number_or_words(str(step)) for step in path)] = None
        yield from (SetValue(path, None) for path in others)
        for table, numbers in squares.items():
            yield SetValue((*table, number_or_words(", ".join(map(str, grouped(numbers))))), None)
        for (where, path), places in items.items():
            whole = EditableDocument(self.text_of(where.file)).get(path)
            kept = [each for n, each in enumerate(whole) if n not in places] if isinstance(whole, list) else []
            yield SetValue(path, kept or None)


def _is_item(path: KeyPath) -> bool:
    return isinstance(path[-1], int) and path[-2:-1] != ("squares",)


def _without(section: Section, path: KeyPath) -> Section:
    entries = dict(section.entries)
    if path[1:]:
        entries[path[0]] = replace(entries[path[0]], value=_without(entries[path[0]].value, path[1:]))
    else:
        del entries[path[0]]
    return replace(section, entries=entries)


def _in_words(edits: Sequence[SetValue]) -> str:
    """`36-63: plain` under `squares`, and so on."""
    tables: dict[str, list[str]] = {}
    for edit in edits:
        steps = list(map(str, edit.path))
        depth = steps.index("squares") + 1 if "squares" in steps[:-1] else len(steps) - 1
        line = f"{steps[-1]}: {_written(edit.value, steps[-2:-1] == ['squares'])}"
        for step in reversed(steps[depth:-1]):
            line = f"{step}: {{{line}}}"
        tables.setdefault(".".join(steps[:depth]), []).append(shown(line, 400))
    groups = {table: listed(lines, "and") for table, lines in tables.items()}
    return joined(
        "; ", (msg("{lines} under `{key}`", lines=lines, key=key) if key else lines for key, lines in groups.items())
    )


def _written(value: Data, is_square: bool) -> str:
    return "plain" if value is None and is_square else Notation().inline(value, None)
