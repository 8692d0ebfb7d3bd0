"""The kinds of value that name something outside the file: colours, icons, fonts, themes and languages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from boardgen import icons, resources
from boardgen.messages import listed, msg, sentences
from boardgen.model.text import Icon
from boardgen.problems import Where
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, closest, did_you_mean, listed_as_typed, shown
from boardgen.reading.font_names import font_called
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Node, Scalar
from boardgen.reading.syntax.pairs import bare
from boardgen.reading.values.kinds import Definitions, Kind, Reading, Schema

PRINT_COLORS = {
    "red": "#d9453b",
    "orange": "#f0922f",
    "yellow": "#f7d247",
    "green": "#56a556",
    "blue": "#3f7fcf",
    "purple": "#9160bd",
    "pink": "#f2a0bd",
    "brown": "#9c6b3f",
}
"""The everyday names stand for colours that print well. CSS has harsh ones for them, and a red for brown."""

_LEGIBLE = "atkinson-hyperlegible"
_FILE_LIKE = re.compile(r"[/\\]|\.[A-Za-z]\w{1,4}$")
_CLOCK = r"(?i)(?:clock|uhr|horloge|reloj|orologio|klok) +(\d\d?)(?: ?[:.h] ?(\d\d))?"


@dataclass
class Asset(Kind):
    """`find` takes the name as typed. `usual` gives the values that an editor should offer."""

    find: Callable[[str, Reading, Where], Any]
    example: str = ""
    usual: Callable[[], Sequence[str]] = list

    def after_hash(self, node: Scalar) -> str:
        """`#c00000` and `goose #2.png` are no comments."""
        name, after = _before_hash(node), re.split(" # ", node.comment)[0].rstrip()
        goes_on = (not name or _FILE_LIKE.search(after[-6:])) and not _FILE_LIKE.search(name[-5:])
        return after if goes_on and re.match(r"\s+#\S", after) else ""

    def name(self, node: Scalar) -> str:
        rest = self.after_hash(node)
        return (_before_hash(node) + rest).strip() if rest else _before_hash(node)

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if not isinstance(node, Scalar) or not (typed := self.name(node)):
            raise self.misfit(node, key)
        return self.find(typed, reading, node.where)

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "string", "examples": list(self.usual()) or [self.example]}


def _before_hash(node: Scalar) -> str:
    """In double quotes, the backslashes of a Windows path are no escapes."""
    has_path = re.search(r"\\(?!x[0-9A-Fa-f]{2}|[uU][0-9A-Fa-f]{4})", node.typed)
    return node.typed.replace("\\\\", "\\") if has_path else bare(node)


def color(typed: str) -> str:
    """A CSS name, `#rgb`, `#rrggbb` or `rgb(...)`, as `#rrggbb`."""
    name = squash(typed)
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    if name in PRINT_COLORS:
        return PRINT_COLORS[name]
    from PIL import ImageColor

    if name in ImageColor.colormap or re.fullmatch(r"(rgb|hsl)\([\d.,%]{5,20}\)", name):
        try:
            parts = ImageColor.getrgb(name)
        except ValueError:
            parts = (256, 0, 0)
        if max(parts) < 256:
            return "#" + bytes(parts[:3]).hex()
    advice = msg('Use a name such as `red` or `skyblue`, or six hex digits such as `"#c00000"`.')
    raise Mistake(
        msg("{typed} is not a colour.", typed=shown(typed)),
        did_you_mean(name, ImageColor.colormap, advice)._replace(part=""),
    )


def icon(typed: str, reading: Reading, where: Where) -> Icon:
    name = icons.plain_name(typed)
    if _FILE_LIKE.search(typed):
        return Icon(typed, "user", (reading.find(typed, "picture").path,), where)
    if not typed.isascii() and (file := icons.emoji_file(typed)):
        return Icon(typed, "openmoji", (file,), where)
    if poses := icons.own_icons().get(name):
        return Icon(name, "own", poses, where)
    if (sign := icons.emoji_names().get(name)) and (file := icons.emoji_file(sign)):
        return Icon(name, "openmoji", (file,), where)
    if time := re.fullmatch(_CLOCK, typed):
        hour, minute = int(time[1]), int(time[2] or 0)
        if hour > 24 or minute > 59:
            raise Mistake(
                msg("No clock can show {typed}.", typed=shown(typed)),
                msg("Write the hour and the minutes: `clock 3:45`."),
            )
        return clock(hour, minute, where)
    if (everyday := icons.everyday_words("en").get(name)) and not _own_picture(typed, reading):
        return replace(named_icon(everyday, where), name=name)
    raise Mistake(msg("There is no icon called {typed}.", typed=shown(typed)), _other_icon(typed, name, reading))


def named_icon(name: str, where: Where | None) -> Icon:
    """One of our drawings, or an emoji that is known to have a picture."""
    file = icons.emoji_file(name) if name not in icons.own_icons() else None
    return Icon(name, "openmoji", (file,), where) if file else Icon(name, "own", icons.own_icons()[name], where)


def clock(hour: int, minute: int, where: Where) -> Icon:
    return Icon(f"clock {hour}:{minute:02}", "own", (resources.TEMPLATES / "art" / "clock.svg",), where, (hour, minute))


def _own_picture(typed: str, reading: Reading) -> str | None:
    """The user's file that has this name, but for its ending."""
    return next((typed + end for end in (".svg", ".png", ".jpg", ".jpeg") if reading.file.beside(typed + end)), None)


def _other_icon(typed: str, name: str, reading: Reading) -> Advice:
    if not name:
        return Advice(msg("Use a single emoji, an icon's name such as `star`, or a picture file."))
    if file := _own_picture(typed, reading):
        return Advice(msg("Did you mean {names}?", names=shown(file)), file)
    if re.match(r"clock-\d|\d\d?-\d\d$", name):
        return Advice(msg("For a clock face, write the hour and the minutes like this: `clock 3:45`."))
    within = sorted((each for each in icons.emoji_names() if name in each.split("-")), key=len)
    match = closest(name, icons.own_icons())
    if not match and not within and len(name) > 4:  # among so many names, a short word is always near one
        match = closest(name, (each for each in icons.emoji_names() if each[0] == name[0]), 1 if len(name) < 10 else 2)
    search = msg("`boardgen icons WORD` finds icons; an emoji or a picture file works too.")
    offers = [match] if match else within[:4]
    question = msg("Did you mean {names}?", names=listed_as_typed(offers)) if offers else None
    return Advice(sentences(question, search), offers[0] if len(offers) == 1 else None)


def _font(typed: str, reading: Reading, where: Where) -> Path | str:
    if _FILE_LIKE.search(typed) or reading.file.beside(typed):
        return reading.find(typed, "font").path
    return _LEGIBLE if squash(typed) in ("legible", "atkinson", squash(_LEGIBLE)) else font_called(typed)


def _theme(typed: str, reading: Reading, where: Where) -> Path:
    shipped = resources.shipped_themes()
    theme = shipped.get(icons.plain_name(typed))
    if theme and (resources.comes_first(theme) or not (_FILE_LIKE.search(typed) and reading.file.beside(typed))):
        return theme
    if _FILE_LIKE.search(typed):
        return reading.find(typed, "theme").path
    choices = [*(f"`{name}`" for name in shipped), msg("the name of your own theme file")]
    advice = msg("Use {names}.", names=listed(choices))
    raise Mistake(msg("There is no theme called {typed}.", typed=shown(typed)), did_you_mean(typed, shipped, advice))


COLOR = Asset(lambda typed, reading, where: color(typed), "red", lambda: list(PRINT_COLORS))
ICON = Asset(icon, "star", lambda: list(icons.own_icons()))
FONT = Asset(_font, "my-font.ttf", lambda: ["legible", "my-font.ttf"])
THEME = Asset(_theme, "meadow", lambda: list(resources.shipped_themes()))
