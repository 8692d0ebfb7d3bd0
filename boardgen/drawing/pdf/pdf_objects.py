"""Dictionaries and streams for a reportlab document, written out at once, which is much quicker than its own are."""

from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject


class _Written(PDFObject):
    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        return self.data


def dictionary(entries: Mapping[str, object]) -> str:
    """Values are numbers, or PDF syntax."""
    return "<< " + " ".join([f"/{name} {value}" for name, value in entries.items()]) + " >>"


def indirect(document: Any, data: str | bytes) -> str:
    """Adds an object to the document, and gives the reference to it."""
    written = _Written(data.encode("ascii") if isinstance(data, str) else data)
    return str(document.Reference(written).format(document), "ascii")


def stream(document: Any, compressed: bytes, **entries: object) -> str:
    head = dictionary({"Filter": "/FlateDecode", "Length": len(compressed), **entries})
    return indirect(document, head.encode("ascii") + b"\nstream\n" + compressed + b"\nendstream\n")
