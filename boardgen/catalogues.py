"""Messages in other languages, from templates/messages/. English needs no catalogue, and loads none."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from boardgen.messages import Message, fill, words_of
from boardgen.problems import Finding
from boardgen.resources import TEMPLATES

CATALOGUES = TEMPLATES / "messages"


@dataclass(frozen=True)
class Catalogue:
    singular_after: tuple[int, ...]
    number_marks: Mapping[int, str]
    """What stands for the comma, the point and the per cent sign of an English number."""
    templates: Mapping[str, str]
    """Each translation, by its English template."""

    def tell(self, message: Message) -> str:
        if template := self.templates.get(message.template):
            return fill(template, message.values, self._write, self.singular_after)
        return fill(message.template, message.values, self._write)

    def _write(self, value: Any, spec: str) -> str:
        """A number may be one to type into a file: so it gets no marks without a format, and none in `1000`."""
        if isinstance(value, Message):
            return self.tell(value)
        if "," in spec and abs(value) < 10_000:
            spec = spec.replace(",", "")
        return format(value, spec).translate(self.number_marks) if spec else format(value)


@cache
def catalogue_files() -> Mapping[str, Path]:
    """By the language's code."""
    return {path.stem: path for path in sorted(CATALOGUES.glob("*.yaml"))}


@cache
def read_catalogue(path: Path) -> Catalogue:
    data = yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    marks = {ord(","): data["thousands_mark"], ord("."): data["decimal_mark"], ord("%"): data["percent_sign"]}
    return Catalogue(tuple(map(int, data["singular_after"])), marks, data["messages"])


def translated(words: str | BaseException, language: str) -> str:
    """A message, or an exception's. What is no Message, or has no translation, stays as it is."""
    words = words_of(words) if isinstance(words, BaseException) else words
    if language == "en" or not isinstance(words, Message) or language not in catalogue_files():
        return str(words)
    return read_catalogue(catalogue_files()[language]).tell(words)


def translated_finding(finding: Finding, language: str) -> Finding:
    """For showing only: its words are plain text, which cannot be translated again."""
    suggestion = finding.suggestion and translated(finding.suggestion, language)
    return replace(finding, message=translated(finding.message, language), suggestion=suggestion)
