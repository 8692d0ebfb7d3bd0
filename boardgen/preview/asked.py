"""What the page sends with a question, and what it can get back."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from boardgen.messages import msg
from boardgen.preview.serving.page_words import page_languages
from boardgen.preview.session import Session
from boardgen.preview.views import Json
from boardgen.printing.options import PrintOptions
from boardgen.printing.paper import default_paper
from boardgen.problems import UsageError

__all__ = ["Action", "Asked", "Download", "Json"]

_T = TypeVar("_T")


class Asked:
    """A request's fields. One that is missing or of the wrong type raises UsageError."""

    def __init__(self, body: bytes) -> None:
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            fields = None
        self._fields: dict[str, Any] = fields if isinstance(fields, dict) else {}

    def get(self, name: str, kind: type[_T], default: _T | None = None) -> _T:
        value = self._fields.get(name)
        value = default if value is None else value
        if not isinstance(value, kind):
            raise UsageError(msg("The request lacks a proper `{name}`.", name=name))
        return value

    @property
    def text(self) -> str:
        return re.sub("\r\n?", "\n", self.get("text", str))

    @property
    def language(self) -> str:
        """The page's own, which need not be the game's."""
        code = self._fields.get("page_language")
        return code if code in page_languages() else "en"

    @property
    def version(self) -> str | None:
        return self.get("version", str, "") or None

    @property
    def options(self) -> PrintOptions:
        paper, ink = self.get("paper", str, default_paper()), self.get("ink", str, "color")
        return PrintOptions(paper=paper, ink=ink, sheets=self.get("tiles", int, 1))


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    data: bytes


Action = Callable[[Session, Asked], Json | Download]
