"""`boardgen icons`"""

import sys
import textwrap
from argparse import Namespace

from boardgen.cli.terminal import complain, say, table, wrapped
from boardgen.icons import own_icons
from boardgen.reading.icon_search import all_icons, find_icons, near_icons

_MOST = 40
_OTHERS = "Any emoji works too, and so does your own SVG, PNG or JPEG file."


def run(arguments: Namespace) -> int:
    asked = " ".join(arguments.word).strip()
    if not asked:
        say("boardgen's own drawings:")
        say(textwrap.indent(textwrap.fill(", ".join(own_icons()), break_on_hyphens=False), "  "))
        say(wrapped(f"\n`boardgen icons WORD` searches the emoji as well. {_OTHERS}"))
        return 0
    signs, names = all_icons(), find_icons(asked)
    if not names and (names := near_icons(asked)):
        say(f"No icon is called {asked}. These come close:")
    if not names:
        complain(f"No icon is called {asked}. Try a simpler word, or an English one. {_OTHERS}")
        return 1
    say(table([(f"icon: {name}", _beside(signs[name])) for name in names[:_MOST]], "  "))
    if len(names) > _MOST:
        say(f"  and {len(names) - _MOST} more: add a word to narrow the search.")
    say(f"\nUse one on a square like this:\n  7: {{icon: {names[0]}}}")
    return 0


def _beside(sign: str) -> str:
    try:
        sign.encode(sys.stdout.encoding or "utf-8")
    except UnicodeError:
        return "emoji"
    return sign or "boardgen's own drawing"
