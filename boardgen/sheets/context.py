"""All that a sheet needs to know to draw itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from boardgen.drawing.pictures.fitted import cutting, is_photo, picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Ink
from boardgen.drawing.shapes import rect
from boardgen.drawing.text.lettering import Lettering
from boardgen.model.facts import Facts
from boardgen.model.game import Game
from boardgen.model.text import Icon, Text
from boardgen.problems import Finding
from boardgen.sheets.game_parts import texts_and_icons
from boardgen.sheets.linework import emoji_colors, lined
from boardgen.sheets.seating import with_own_colors
from boardgen.sheets.topic_looks import with_badge_looks
from boardgen.themes import Theme, load_theme
from boardgen.wording import Wording

MARGIN = 7.0
"""In mm. Printers reach no nearer to the edge than 6, and a line that is centred on the margin needs some room."""
_NO_FACTS = Facts()


@dataclass(frozen=True, kw_only=True)
class Context:
    """A copy made with `dataclasses.replace` adds its warnings to the same list."""

    game: Game
    facts: Facts
    words: Wording
    theme: Theme
    ink: Ink
    lettering: Lettering
    paper: tuple[float, float]
    """Width and height, upright."""
    margin: float = MARGIN
    smallest_type: float = 7.0
    """In points. A board says less rather than say it smaller."""
    time_limit: float | None = None
    """In minutes."""
    label: str | None = None
    """Which copy this is, such as "Version B"."""
    seed: int | None = None
    """Shuffles the questions. None keeps the file's order."""
    warnings: list[Finding] = field(default_factory=list)

    def icon(
        self, icon: Icon, box: Box, pose: int = 0, mirror: bool = False, recolor: Mapping[str, str] | None = None
    ) -> Group:
        """An icon, fitted and centred. Our own drawings take the theme's colours, and `recolor` goes before those.

        A photo fills the box instead, with rounded corners.
        """
        if is_photo(icon):
            edge = rect(box, min(1.2, 0.1 * min(box.width, box.height)))
            return Group((cutting(icon, box),), clip=edge, source="user")
        if icon.source == "user":
            return picture(icon, box, pose, mirror)
        colors = self.theme.recolor if icon.source == "own" else emoji_colors(icon, self.theme.palette.ink)
        return lined(icon, box, pose, mirror, {**colors, **(recolor or {})}, self.ink)

    def warn(self, finding: Finding) -> None:
        if finding not in self.warnings:
            self.warnings.append(finding)


def make_context(
    game: Game,
    facts: Facts = _NO_FACTS,
    *,
    paper: tuple[float, float] = (210, 297),
    ink: Ink = "color",
    language: str | None = None,
    time_limit: float | None = None,
) -> Context:
    game, theme = with_badge_looks(game), with_own_colors(load_theme(game), game)
    named = {"body": "font", "title": "title_font"}
    places = {role: game.lines.get(key) or game.lines.get("theme") for role, key in named.items()}
    words = Wording(game, language or game.language)
    lettering = Lettering(
        theme.fonts.body,
        theme.fonts.title,
        places,
        maths=game.quiz.sets_formulas(game.questions),
        language=words.language,
        from_right=words.phrases.is_right_to_left,
        texts=lambda: (words.text(part) for part in texts_and_icons(game) if isinstance(part, Text)),
    )
    return Context(
        game=game,
        facts=facts,
        words=words,
        theme=theme,
        ink=ink,
        lettering=lettering,
        paper=paper,
        time_limit=time_limit,
    )
