"""The table of keys as the forms need it: for each key, which kind of field to show."""

import dataclasses
from contextlib import suppress
from typing import Any

import yaml

from boardgen.catalogues import translated
from boardgen.messages import fixed
from boardgen.model.effects import Trap
from boardgen.model.game import Card, Counter, Game, Pace
from boardgen.model.handout import Handout
from boardgen.model.paths import SidePath
from boardgen.model.track import Track
from boardgen.preview.views import Json
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.keys.picture_keys import PICTURE_PART
from boardgen.reading.spelling import squash
from boardgen.reading.values.assets import COLOR, ICON, PRINT_COLORS, Asset
from boardgen.reading.values.kinds import Either, Kind, ListOf, Prose, Value
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import HOMES, Record
from boardgen.reading.values.user_keyed import UserKeyed

_MODELS: dict[str, tuple[type, ...]] = {
    "game": (Game, Track, Handout),
    "track": (Track,),
    "trap": (Trap,),
    "path": (SidePath,),
    "card": (Card,),
    "counter": (Counter,),
    "seconds": (Pace,),
}
"""By record: the classes whose defaults are those of its keys."""


def form_table(language: str) -> Json:
    """`records` has each record's keys by its name, from `game` down."""
    records: dict[str, list[Json]] = {}
    for record in (GAME, HOMES[squash("sums")]):  # which `questions` reaches only by a kind of its own
        _Describer(records, language).field(record)
    return {"records": records, "colors": PRINT_COLORS}


@dataclasses.dataclass
class _Describer:
    records: dict[str, list[Json]]
    language: str

    def field(self, kind: Kind) -> Json:
        return {"example": _example(kind), **self._type(kind)}

    def _type(self, kind: Kind) -> Json:
        match kind:
            case Record():
                if kind.name not in self.records:
                    self.records[kind.name] = []
                    self.records[kind.name] = [self._key(kind, key) for key in kind.keys]
                return {"type": "record", "record": kind.name, "switch": kind.short_schema == {"type": "boolean"}}
            case Either() if kind.other is PICTURE_PART:
                return {"type": "picture", "crops": True}
            case Either() if isinstance(kind.other, Record) and "icon" in kind.other.by_name:
                return self._type(kind.other)
            case Either():
                return {"type": "either", "usual": self.field(kind.usual), "other": self.field(kind.other)}
            case ListOf():
                return {"type": "list", "item": self.field(kind.item), "most": kind.most}
            case UserKeyed():
                return {"type": "table", "item": self.field(kind.value)}
            case Prose():
                return {"type": "text"}
            case Asset() if kind.usual in (ICON.usual, COLOR.usual):
                return {"type": "picture" if kind.usual is ICON.usual else "color"}
            case Asset():
                return {"type": "words", "options": kind.usual()}
            case Value():
                return _by_shape(kind.shape)
        return {"type": "words", "options": []}

    def _key(self, record: Record, key: Key) -> Json:
        return {
            "name": key.name,
            "field": self.field(key.kind),
            "help": translated(fixed(key.description), self.language),
            "looks": key.looks,
            "moves": key.name in record.blank.rivals,
            "required": key.required,
            "usual": _default(record, key),
        }


def _by_shape(shape: dict[str, Any]) -> Json:
    if "enum" in shape:
        return {"type": "choice", "options": shape["enum"]}
    if shape.get("type") == "boolean":
        return {"type": "flag"}
    if "minimum" in shape and shape["type"] != "number":
        return {"type": "number", "least": shape["minimum"], "most": shape.get("maximum")}
    named = [word for each in shape.get("anyOf", ()) for word in each.get("enum", ())]
    return {"type": "square" if named else "words", "options": named or shape.get("examples", [])}


def _example(kind: Kind) -> object:
    with suppress(yaml.YAMLError):
        return yaml.safe_load(kind.example)
    return kind.example


def _default(record: Record, key: Key) -> object:
    fields = (each for model in _MODELS.get(record.name, ()) for each in dataclasses.fields(model))
    default = next((each.default for each in fields if each.name == (key.to or key.name)), None)
    return default if isinstance(default, bool | int | str) else None
