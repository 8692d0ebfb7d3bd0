"""Changes a user's file at a path of keys, and leaves the rest of it as it was typed."""

from boardgen.reading.document.editable import EditableDocument
from boardgen.reading.document.typed_text import Uneditable

__all__ = ["EditableDocument", "Uneditable"]
