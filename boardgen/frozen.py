"""`@frozen` is `@dataclass(frozen=True, slots=True)`, but quick to declare.

The standard decorator compiles six methods for each class as its module loads, and for all of ours that came to an
eighth of a build. Here only `__init__` is compiled, for the first instance. `replace` and `fields` work as ever.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    if cls is None:
        return partial(frozen, kw_only=kw_only)
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, slowly
    cls = dataclass(cls, init=False, repr=False, eq=False, slots=True, kw_only=kw_only)
    compared = attrgetter(*(each.name for each in fields(cls) if each.compare))

    def first_init(self: object, /, *arguments: object, **named: object) -> None:
        cls.__init__ = _compiled_init(cls)
        cls.__init__(self, *arguments, **named)

    cls.__init__ = first_init
    cls.__eq__ = lambda self, other: compared(self) == compared(other) if type(other) is type(self) else NotImplemented
    cls.__hash__ = lambda self: hash(compared(self))
    cls.__repr__, cls.__setattr__, cls.__delattr__, cls.__setstate__ = _shown, _refuse, _refuse, _unpickle
    return cls


def _compiled_init(cls: Any) -> Any:
    scope: dict[str, Any] = {"_MISSING": MISSING}
    by_place: list[str] = []
    by_name: list[str] = []
    lines = []
    for each in fields(cls):
        name = value = parameter = each.name
        scope[f"_set_{name}"] = getattr(cls, name).__set__
        if each.default is not MISSING:
            scope[f"_default_{name}"], parameter = each.default, f"{name}=_default_{name}"
        elif each.default_factory is not MISSING:
            scope[f"_make_{name}"], parameter = each.default_factory, f"{name}=_MISSING"
            value = f"_make_{name}() if {name} is _MISSING else {name}"
        (by_name if each.kw_only else by_place).append(parameter)
        lines.append(f"_set_{name}(self, {value})")
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    parameters = ", ".join(["self", *by_place, *(["*", *by_name] if by_name else [])])
    exec(f"def __init__({parameters}): {'; '.join(lines)}", scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]


def _shown(self: Any) -> str:
    parts = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"


def _refuse(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"cannot change field {name!r}")


def _unpickle(self: object, state: tuple[None, dict[str, object]]) -> None:
    for name, value in state[1].items():
        object.__setattr__(self, name, value)
