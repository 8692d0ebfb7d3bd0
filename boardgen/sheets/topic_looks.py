"""The colour and the symbol of each topic, for its cards, its squares, its badge and the answer key alike."""

from dataclasses import replace
from typing import NamedTuple

from boardgen import icons
from boardgen.model.effects import Ask, Movement
from boardgen.model.game import Counter, Game
from boardgen.model.handout import name_key
from boardgen.model.question_places import topics
from boardgen.model.text import Icon, Text
from boardgen.sheets.stock_icons import emoji

_COLORS = (
    *("#ffe08a", "#a9d6f5", "#f9b9c4", "#b5e2a8", "#d5c0f0", "#ffc996"),
    *("#9fe3da", "#dcc7ab", "#f3c1ec", "#dbe88f", "#bcc6f7", "#d5d9de"),
)
_SYMBOLS = "🔔⚓🎈🧩💎🔑🐚🎩🪁🧲🪶🥁🏮"
"""Things that neither stand for a rule nor mark a player. One more than the colours, so no pair comes again soon."""


class TopicLook(NamedTuple):
    """The colour is light enough to write on."""

    name: Text
    color: str
    icon: Icon


def topic_looks(game: Game) -> dict[str, TopicLook]:
    """By the `name_key` of each topic. One whose name begins with an emoji has that for its symbol."""
    looks = {}
    for index, topic in enumerate(topics(game)):
        first, _, rest = str(topic).partition(" ")
        own = emoji(first) if rest and not first.isascii() and icons.emoji_file(first) else None
        name = Text(tuple((code, words.removeprefix(f"{first} ")) for code, words in topic.versions), topic.where)
        symbol = own or emoji(_SYMBOLS[index % len(_SYMBOLS)])
        looks[name_key(topic)] = TopicLook(name if own else topic, _COLORS[index % len(_COLORS)], symbol)
    return looks


def asked_topic(game: Game, movement: Movement | None) -> TopicLook | None:
    """The topic whose pile a question comes from. If there is only one, its cards are plain question cards."""
    if not (isinstance(movement, Ask) and movement.topic):
        return None
    looks = topic_looks(game)
    return looks.get(name_key(movement.topic)) if len(looks) > 1 else None


def with_badge_looks(game: Game) -> Game:
    """Each badge with the name, colour and symbol of its topic, so that every sheet can treat it as any counter."""
    if not game.badges:
        return game
    looks = topic_looks(game)

    def dressed(counter: Counter) -> Counter:
        look = looks.get(name_key(counter.topic)) if counter.topic else None
        return replace(counter, name=look.name, icon=look.icon, color=look.color) if look else counter

    return replace(game, counters=tuple(map(dressed, game.counters)))
