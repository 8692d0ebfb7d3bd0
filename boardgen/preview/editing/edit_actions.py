"""What the forms ask of the server."""

from typing import Any

from boardgen.catalogues import translated
from boardgen.messages import msg
from boardgen.model import limits
from boardgen.preview.asked import Action, Asked, Json
from boardgen.preview.editing.form_edits import Draftsman
from boardgen.preview.editing.merged_keys import in_language, language_of, value_at
from boardgen.preview.editing.square_edits import resize_track, swap_squares
from boardgen.preview.session import Session
from boardgen.problems import Finding, GameError, KeyPath, RemoveKey, SetValue, UsageError


def _opened(session: Session, asked: Asked) -> Draftsman:
    session.admit(asked.text)
    return Draftsman(session.document.path, asked.text)


def _keys(draft: Draftsman) -> Json:
    language = language_of(draft.tree)
    return {"values": in_language(draft.tree, language), "base": in_language(draft.base, language)}


def _change(session: Session, asked: Asked) -> Json:
    was_sound = not _errors(session, asked.text)
    draft, lost = _opened(session, asked), []
    asked_for: set[str] = set()
    for edit in asked.get("edits", list):
        match edit:
            case {"set": path, "to": value}:
                draft.make(_path(path), _plain(value))
                asked_for.add(str(path[-1]))
            case {"remove": path}:
                draft.restore(_path(path))
            case {"rename": path, "to": str(name) | int(name)}:
                draft.rename(_path(path), name)
            case {"copy": path, "to": target}:
                draft.make(_path(target), value_at(draft.tree, _path(path)) or None)
            case {"swap": path, "with": other}:
                swap_squares(draft, _path(path), _path(other))
            case {"resize": list(track), "to": int(length)} if 0 < length <= limits.SQUARES:
                lost += resize_track(draft, _path([*track, "length"])[:-1], length)
            case _:
                raise _unknown()
    misfits = _drop_misfits(session, draft, asked_for) if was_sound else []
    dropped = [translated(finding.message, asked.language) for finding in misfits]
    return {"text": draft.document.text, "lost": lost, "dropped": dropped, **_keys(draft)}


def _drop_misfits(session: Session, draft: Draftsman, asked_for: set[str]) -> list[Finding]:
    """Takes out what a change has left without a use, if that alone makes the game sound again.

    Other dice, say, leave no use for a rule about 3+6. The keys that were `asked_for` stay.
    """

    def only_drops(finding: Finding) -> bool:
        edits = finding.fix.edits if finding.fix and finding.fix.file == str(session.document.path) else ()
        paths = [
            each.path
            for each in edits
            if isinstance(each, RemoveKey) or (isinstance(each, SetValue) and each.value is None)
        ]
        return 0 < len(paths) == len(edits) and asked_for.isdisjoint(str(path[-1]) for path in paths)

    errors = _errors(session, draft.document.text)
    if not errors or not all(map(only_drops, errors)):
        return []
    document = draft.document.apply(edit for finding in errors if finding.fix for edit in finding.fix.edits)
    if _errors(session, document.text):
        return []
    draft.document = document
    return errors


def _errors(session: Session, text: str) -> list[Finding]:
    try:
        session.load(text)
    except GameError as error:
        return [finding for finding in error.findings if finding.severity == "error"]
    return []


def _line(session: Session, asked: Asked) -> Json:
    span = _opened(session, asked).document.span(_path(asked.get("path", list)))
    return {"line": span and span.line}


def _unknown() -> UsageError:
    return UsageError(msg("That is not a change that the page makes."))


def _path(steps: Any) -> KeyPath:
    if not (
        isinstance(steps, list) and 0 < len(steps) < limits.NESTING and all(type(each) in (str, int) for each in steps)
    ):
        raise _unknown()
    return tuple(steps)


def _plain(value: Any, depth: int = 0) -> Any:
    if depth > limits.NESTING:
        raise _unknown()
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _plain(each, depth + 1)
    return value


EDIT_ACTIONS: dict[str, Action] = {
    "keys": lambda session, asked: _keys(_opened(session, asked)),
    "change": _change,
    "line": _line,
}
