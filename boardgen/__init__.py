"""Turn a short YAML file into a board game to print.

`load`, `check` and `build` are the Python interface, with the errors `GameError` and `UsageError`. Everything else in
this package is private.
"""

TYPE_CHECKING = False  # importing `typing` would delay the moment from which the command can answer Ctrl-C
if TYPE_CHECKING:
    from boardgen._api import build, check, load
    from boardgen.problems import GameError, UsageError

__all__ = ["GameError", "UsageError", "build", "check", "load"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    """Imports on first use, so that `boardgen --help` starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'boardgen' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("boardgen.problems" if name.endswith("Error") else "boardgen._api"), name)
