"""Finds icons by a word, in any of our languages, or by an emoji."""

from difflib import get_close_matches
from functools import cache

from boardgen.icons import emoji_file, emoji_names, everyday_words, own_icons, picture_for, plain_name
from boardgen.reading.spelling import stem
from boardgen.resources import languages

_RUDE = ("shit", "fu")  # other names of two emoji, which a child's search should not bring up


def find_icons(asked: str) -> list[str]:
    """Their names, the best first."""
    signs = all_icons()
    names = _by_sign(asked, signs) or _by_words(plain_name(asked), signs)
    return names if plain_name(asked) in signs else _best([*_translated(asked, signs), *names], signs)


def near_icons(asked: str) -> list[str]:
    """For a word that finds none."""
    return _by_likeness(plain_name(asked), all_icons())


@cache
def all_icons() -> dict[str, str]:
    """Each name with its emoji, or with "" for a drawing of ours, which goes before an emoji of the same name."""
    polite = {name: sign for name, sign in emoji_names().items() if name not in _RUDE}
    everyday = {word: sign for word, sign in everyday_words("en").items() if sign}
    return everyday | polite | dict.fromkeys(own_icons(), "")


def _by_sign(asked: str, signs: dict[str, str]) -> list[str]:
    bare = asked.replace("\ufe0f", "")
    names = [name for name, sign in signs.items() if sign and sign.replace("\ufe0f", "") == bare]
    return _best(sorted(names, key=len, reverse=True), signs)


def _translated(asked: str, signs: dict[str, str]) -> list[str]:
    """What the word means in our other languages."""
    found = filter(None, (picture_for(asked, language) for language in languages() if language != "en"))
    return [name for each in found for name in ([each] if each in signs else _by_sign(each, signs))]


def _by_words(asked: str, signs: dict[str, str]) -> list[str]:
    """The very name first, then names with those words in any order and number, then names that merely hold them."""
    stems = [stem(word) for word in asked.split("-") if word]

    def distance(name: str) -> int | None:
        if stem(name) == stem(asked):
            return 0
        if set(stems) <= set(map(stem, name.split("-"))):
            return 1
        return 2 if all(word in name for word in asked.split("-")) else None

    found = {name: far for name in signs if stems and (far := distance(name)) is not None}
    if "tone" not in stems and "skin" not in stems:
        found = {name: far for name, far in found.items() if "skin-tone" not in name}
    return _best(
        sorted(found, key=lambda name: (found[name], name != asked, bool(signs[name]), len(name), name)), signs
    )


def _by_likeness(asked: str, signs: dict[str, str]) -> list[str]:
    """After a slip of the finger, or where only some of the words are known."""
    words = sorted({word for name in signs for word in name.split("-")})
    near = [
        match
        for word in asked.split("-")
        for match in ([word] if word in words else get_close_matches(word[:40], words, 3, 0.75))
    ]
    return _best([name for word in near for name in _by_words(word, signs)[:4]], signs)


def _best(names: list[str], signs: dict[str, str]) -> list[str]:
    """The first name of each picture that can be drawn."""
    first: dict[str, str] = {}
    for name in names:
        if not signs[name] or emoji_file(signs[name]):
            first.setdefault(signs[name] or name, name)
    return list(first.values())
