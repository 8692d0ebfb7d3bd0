"""What the forms ask of the server."""

from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.preview.asked import Action, Asked, Json
from boardgen.preview.editing.form_edits import Draftsman
from boardgen.preview.editing.merged_keys import in_language, language_of, value_at
from boardgen.preview.editing.square_edits import resize_track, swap_squares
from boardgen.preview.session import Session
from boardgen.problems import KeyPath, UsageError


def _opened(session: Session, asked: Asked) -> Draftsman:
    session.admit(asked.text)
    return Draftsman(session.document.path, asked.text)


def _keys(draft: Draftsman) -> Json:
    language = language_of(draft.tree)
    return {"values": in_language(draft.tree, language), "base": in_language(draft.base, language)}


def _change(session: Session, asked: Asked) -> Json:
    draft, lost = _opened(session, asked), []
    for edit in asked.get("edits", list):
        match edit:
            case {"set": path, "to": value}:
                draft.make(_path(path), _plain(value))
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
    return {"text": draft.document.text, "lost": lost, **_keys(draft)}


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
