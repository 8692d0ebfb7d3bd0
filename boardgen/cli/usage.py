"""A parser that answers a slip on the command line with what to type."""

import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        self.flags: list[str] = []
        super().__init__(**settings)

    def add_argument(self, *names: str, **settings: Any) -> Action:
        return self._noted(super().add_argument(*names, **settings))

    def section(self, title: str) -> Callable[..., Action]:
        """An `add_argument` for options that the help lists under this title."""
        group = self.add_argument_group(title)
        return lambda *names, **settings: self._noted(group.add_argument(*names, **settings))

    def _noted(self, action: Action) -> Action:
        self.flags += action.option_strings
        return action

    def error(self, message: str) -> NoReturn:
        self.refuse(message, self.epilog or "")

    def refuse(self, message: str, advice: str) -> NoReturn:
        from boardgen.cli.terminal import complain

        complain(f"{self.prog}: {message}\n{advice}")
        self.exit(2)

    def refuse_leftovers(self, words: Sequence[str]) -> NoReturn:
        listing = f"`{self.prog} --help` lists the options."
        if flag := next((word.partition("=")[0] for word in words if word.startswith("-")), None):
            self.refuse(f"there is no option `{flag}`.", _did_you_mean(flag, self.flags) or listing)
        quotes = f"Put a name that has spaces in double quotes. {listing}"
        self.refuse(f"`{' '.join(words)}` is left over.", _did_you_mean(f"--{words[0]}", self.flags, 0.9) or quotes)


class Commands(Parser):
    """The parser of a whole command line. `commands` has each command's own."""

    commands: dict[str, Parser]

    def read(self, argv: Sequence[str] | None) -> Namespace:
        words = sys.argv[1:] if argv is None else argv
        if words and not words[0].startswith("-") and words[0] not in self.commands:
            advice = _did_you_mean(words[0], self.commands) or f"The commands are {', '.join(self.commands)}."
            self.refuse(f"there is no command `{words[0]}`. {advice}", f"\n{self.epilog}")
        arguments, left = self.parse_known_args(words)
        if left:
            self.commands.get(arguments.command, self).refuse_leftovers(left)
        return arguments


def _did_you_mean(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    from difflib import get_close_matches

    return next(
        (f"Did you mean `{match}`?" for match in get_close_matches(word.lower(), list(known), 1, likeness)), None
    )
