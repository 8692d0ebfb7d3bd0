"""The pictures that come with boardgen, for a sheet that wants one which the game has not named."""

from functools import cache

from boardgen.icons import emoji_file, own_icons
from boardgen.model.text import Icon


def own_icon(name: str) -> Icon:
    return Icon(name, "own", own_icons()[name])


@cache
def emoji(sign: str) -> Icon:
    file = emoji_file(sign)
    assert file
    return Icon(sign, "openmoji", (file,))
