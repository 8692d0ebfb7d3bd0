"""A picture in its long form, which says what part of it matters."""

import re
from dataclasses import replace
from typing import Any

from boardgen.messages import fixed, msg
from boardgen.model.text import Icon
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, did_you_mean, offer, shown
from boardgen.reading.syntax.nodes import Items, Node, Pairs, Scalar
from boardgen.reading.values import assets
from boardgen.reading.values.entries import Entry, Gap
from boardgen.reading.values.kinds import Either, Reading, Value, flag
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Made, Record
from boardgen.reading.values.scope import Scope

MOST_ZOOM = 10
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "upper": 0.0, "bottom": 1.0, "lower": 1.0}
_MIDDLE = ("centre", "center", "middle")
_PLACES = ("top", "bottom", "left", "right", "centre", "top left", "top right", "bottom left", "bottom right")
_SHARE = r"(\d{1,3}(?:\.\d{1,9})?) ?(%?)"
_HOW_TO_FOCUS = fixed(
    "Say how far from the left and from the top, as in `focus: 30% 40%`, or use words: `focus: top left`."
)


def _focus(text: str, key: str) -> tuple[float, float]:
    if found := re.fullmatch(rf"{_SHARE}[ ,;/]+{_SHARE}", text):
        across, down = float(found[1]), float(found[3])
        if max(across, down) > 100:
            raise Mistake(
                msg("{spot} lies outside the picture.", spot=shown(text)), msg("Use two numbers from 0% to 100%.")
            )
        if not (found[2] or found[4]) and 0 < max(across, down) <= 1:
            raise Mistake(msg("`focus` is counted in per cent."), offer(f"{100 * across:g}% {100 * down:g}%"))
        return across / 100, down / 100
    words = re.split(r"[\s,_-]+", text.casefold())
    sides, levels = [_ACROSS[w] for w in words if w in _ACROSS], [_DOWN[w] for w in words if w in _DOWN]
    if len(sides) > 1 or len(levels) > 1 or len(words) > 2 or not all(w in (*_ACROSS, *_DOWN, *_MIDDLE) for w in words):
        raise Mistake(
            msg("`{key}` cannot be {value}.", key=key, value=shown(text)), did_you_mean(text, _PLACES, _HOW_TO_FOCUS)
        )
    return sides[0] if sides else 0.5, levels[0] if levels else 0.5


class _WithCommas(Value):
    takes_commas = True


class _Focus(_WithCommas):
    """It may be written as a list of two."""

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if isinstance(node, Items) and all(isinstance(item, Scalar) for item in node.items):
            node = Scalar(" ".join(item.text for item in node.items if isinstance(item, Scalar)), node.where)
        return super().read(node, key, reading)


def _zoom(text: str, key: str) -> float:
    found = re.fullmatch(r"(\d{1,4}(?:[.,]\d{1,9})?)([x×%]?)", text.casefold().replace(" ", ""))
    zoom = float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1) if found else 0
    if not 1 <= zoom <= MOST_ZOOM:
        advice = msg(
            "Use a number from 1 to {most}: `zoom: 2` shows things twice as large, and `crop: false` shows them all.",
            most=MOST_ZOOM,
        )
        raise Mistake(msg("`{key}` cannot be {value}.", key=key, value=shown(text)), advice)
    return zoom


def _part(made: Made, file: Icon, **part: Any) -> Icon:
    if part and file.source != "user":
        message = msg(
            "{icon} is an icon, and `{key}` works only on a picture file.", icon=shown(file.name), key=next(iter(part))
        )
        raise Mistake(message, msg("Give the icon alone: {line}.", line=shown(f"{made.label}: {file.name}")))
    return replace(file, **part)


PICTURE_PART = Record(
    "picture",
    msg("beside a picture's `file`, as in `icon: {{file: mia.jpg, focus: top}}`"),
    [
        Key("file", replace(assets.ICON, example="mia.jpg", usual=list), "The picture file.", required=True),
        Key(
            "focus",
            _Focus(_focus, {"type": ["string", "array"], "examples": ["30% 40%", *_PLACES]}, "30% 40%"),
            "The spot that matters, from the left and from the top (`30% 40%`) or in words (`top left`).",
            hints=("position", "centre", "center"),
            looks=True,
        ),
        Key(
            "zoom",
            _WithCommas(_zoom, {"type": "number", "minimum": 1, "maximum": MOST_ZOOM}, "2"),
            "How much to enlarge the picture round its focus. Default: 1.",
            hints=("scale", "size"),
            looks=True,
        ),
        Key("crop", flag(), "Whether it is cut to fill its place. Default: a photo is, a drawing is not.", looks=True),
    ],
    _part,
    "{file: mia.jpg, focus: 30% 40%, zoom: 2}",
)
# They tell of one file, so a variant that names another drops them.
PICTURE_PART.blank = replace(PICTURE_PART.blank, stories=PICTURE_PART.blank.looks)

ANY_PICTURE = Either(assets.ICON, Pairs, PICTURE_PART)


def _background(typed: str, reading: Reading, where: Where) -> Icon:
    try:
        assets.color(typed)
    except Mistake:
        return assets.icon(typed, reading, where)
    advice = msg("For a colour, write {line}.", line=shown(f'colors: {{paper: "{typed}"}}'))
    raise Mistake(msg("`background` takes a picture file, such as `beach.jpg`."), advice)


BACKGROUND = Either(assets.Asset(_background, "beach.jpg"), Pairs, PICTURE_PART)


class ThemePicture(assets.Asset):
    """A picture in either form, for a theme, whose values are finished as soon as they are read."""

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if not isinstance(node, Pairs):
            return super().read(node, key, reading)
        entry = Entry(PICTURE_PART.read(node, key, reading), node.where, key)
        scope = Scope(complaints=reading.complaints, file=reading.file.name)
        return scope.build(PICTURE_PART, entry) or Gap.BROKEN
