"""What a rule sheet says, apart from how it looks."""

from typing import Literal, NamedTuple

from boardgen.model.dice import Faces, Throw
from boardgen.model.text import Icon
from boardgen.model.track import Track
from boardgen.problems import Where


class Rule(NamedTuple):
    key: str
    """Pairs this rule with its counterpart in the game that a variant extends."""
    text: str
    label: str = ""
    detail: str = ""
    """Stands beside the label, such as the numbers of the squares."""
    story: str = ""
    stress: tuple[str, ...] = ()
    """Words to make stand out where the text has them."""
    remark: bool = False
    """It follows a list of steps, but is no step itself."""
    track: Track | None = None
    squares: tuple[int, ...] = ()
    """The squares of `track` that the rule is about; the first is pictured."""
    throw: Throw | None = None
    faces: Faces = ()
    """Those of `track` that the rule explains, to be pictured."""
    icon: Icon | str | None = None
    """A picture, or the name of one of our own."""
    incidental: bool = False
    """Told only where it can come up, so that its coming or going is no change of the rules."""
    gist: str = ""
    """What the rule comes down to, where its words also vary with what can come up. The same gist is no change."""
    mark: Literal["new", "changed"] | None = None
    before: str = ""
    """What a changed rule used to say."""
    where: Where | None = None
    """The place of the user's own words in it."""


class Chapter(NamedTuple):
    key: str
    heading: str
    rules: tuple[Rule, ...]
    style: Literal["text", "steps", "list", "entries", "panel", "notes"] = "text"
    intro: str = ""


class Part(NamedTuple):
    """A game with one track has a single part, with no heading.

    With several, each track has one, between those for everyone on setting up and on the end.
    """

    sections: tuple[Chapter, ...]
    heading: str = ""
    detail: str = ""
    track: Track | None = None


class Rulebook(NamedTuple):
    title: str
    aim: str
    summary: str
    story: str
    badges: tuple[tuple[Literal["players", "ages", "minutes"], str], ...]
    parts: tuple[Part, ...]
