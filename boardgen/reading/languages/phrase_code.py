"""What a phrase may do: the part of Jinja that chooses and joins words, carried out within fixed bounds.

A phrase may come from a stranger. Jinja's own sandbox limits neither time nor memory, so Jinja only parses the
phrase, and its tree is walked here. Nothing is compiled, and no attribute of a value can be reached.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes

from boardgen.messages import msg
from boardgen.reading.complaints import Mistake, did_you_mean, shown

LONGEST_PHRASE = 2000
_MOST_STEPS = 1000
_MOST_CHARACTERS = 2_000_000
"""In all the values that one phrase works out. A list counts with its items."""
_PASSES = 30
_ITEM = 200
"""What any value counts for, besides its characters."""
_LARGEST_NUMBER = 10**9
_DEEPEST = 40

HELPERS = ("count", "plural", "all", "any", "numbers", "cap", "decimal", "percent", "case", "after")
"""The filters that depend on the language. Whoever fills a phrase in supplies them."""
_FILTERS: dict[str, Callable[..., object]] = {
    "select": lambda items: [item for item in items if item],
    "length": len,
    "first": lambda items: items[0],
    "last": lambda items: items[-1],
    "lower": lambda words: str(words).lower(),
    "upper": lambda words: str(words).upper(),
    "trim": lambda words: str(words).strip(),
    "string": str,
}
_METHODS = ("startswith", "endswith", "lower", "isalpha", "isdigit", "partition", "removeprefix", "removesuffix", "get")
_SUMS = {
    nodes.Add: operator.add,
    nodes.Sub: operator.sub,
    nodes.Mul: operator.mul,
    nodes.FloorDiv: operator.floordiv,
    nodes.Mod: operator.mod,
}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}
_PARTS = (
    *(nodes.Output, nodes.If, nodes.For, nodes.Assign, nodes.TemplateData, nodes.Const, nodes.Name, nodes.List),
    *(nodes.Tuple, nodes.Dict, nodes.Pair, nodes.CondExpr, nodes.And, nodes.Or, nodes.Not, nodes.Neg, nodes.Compare),
    *(nodes.Operand, nodes.Concat, nodes.Getitem, nodes.Slice, nodes.Filter, nodes.Call, nodes.Keyword, *_SUMS),
)
_ALLOWED = msg("A phrase may use its values, `if`, `for`, `set` and the helpers that docs/languages.md lists.")
_SIMPLER = msg("Make it simpler, and see that no phrase says itself.")
_PARSER = Environment()


@dataclass
class Allowance:
    """What is left to a phrase, together with those that it says."""

    steps: float = inf
    characters: float = inf

    @classmethod
    def for_values(cls, length: int) -> "Allowance":
        """For a user's phrase, whose values have so many characters. It may go over them several times."""
        return cls(_MOST_STEPS, _MOST_CHARACTERS + _PASSES * length)

    def spend(self, steps: int, characters: int = 0) -> None:
        self.steps -= steps
        self.characters -= characters
        if self.steps < 0 or self.characters < 0:
            raise Mistake(msg("This phrase does too much."), _SIMPLER)


class PhraseCode:
    """Raises Mistake for a phrase that cannot be read, or that does what none may."""

    def __init__(self, source: str) -> None:
        if len(source) > LONGEST_PHRASE:
            raise Mistake(
                msg("This phrase is over {longest_phrase:,} characters long.", longest_phrase=LONGEST_PHRASE),
                msg("Shorten it."),
            )
        try:
            self._tree = _PARSER.parse(source)
        except TemplateSyntaxError as error:
            advice = msg(
                'Close each `{{{{` with `}}}}` and each `{{% if %}}` with `{{% endif %}}`, and put words in "quotes".'
            )
            raise Mistake(
                msg("This phrase cannot be read: {reason}.", reason=(error.message or "").partition(". ")[0]), advice
            ) from None
        except RecursionError:
            raise Mistake(msg("This phrase has too many brackets."), _SIMPLER) from None
        for node in self._tree.body:
            _check(node, 0)

    @cached_property
    def _names(self) -> list[nodes.Name]:
        return list(self._tree.find_all(nodes.Name))

    def values(self) -> set[str]:
        """The names that it asks for."""
        names = self._names
        return {each.name for each in names} - {each.name for each in names if each.ctx == "store"} - {"say"}

    @cached_property
    def told(self) -> set[str]:
        """Those that do more than choose between a word's forms, which not every language has."""
        choosing = [each.node for each in self._tree.find_all(nodes.Filter) if each.name == "plural"]
        names = (each for each in self._names if not any(each is other for other in choosing))
        return {each.name for each in names} & self.values()

    def said(self) -> set[str]:
        """The keys of the other phrases that it says, where they are spelt out."""
        keys = (call.args[0] for call in self._tree.find_all(nodes.Call) if isinstance(call.node, nodes.Name))
        return {str(key.value) for key in keys if isinstance(key, nodes.Const)}

    def fill(self, values: Mapping[str, object], helpers: Mapping[str, Callable[..., object]], left: Allowance) -> str:
        """`helpers` has `say` and each of HELPERS."""
        try:
            return "".join(_Filling(dict(values), helpers, left).words(self._tree.body))
        except (TypeError, ValueError, LookupError, ArithmeticError, AttributeError) as error:
            advice = msg("Compare it with the English one: a value is not of the kind that this takes it for.")
            raise Mistake(msg("This phrase cannot be filled in ({reason}).", reason=str(error)[:100]), advice) from None


@lru_cache(maxsize=8192)
def phrase_code(source: str) -> PhraseCode:
    return PhraseCode(source)


def _check(node: nodes.Node, depth: int) -> None:
    children = list(node.iter_child_nodes())
    if depth > _DEEPEST:
        raise Mistake(msg("This phrase has too many parts inside each other."), _SIMPLER)
    if isinstance(node, nodes.Getattr):
        raise Mistake(msg("A phrase cannot use {text}.", text=shown("." + node.attr)), _ALLOWED)
    if not isinstance(node, _PARTS) or any(getattr(node, odd, None) for odd in ("dyn_args", "dyn_kwargs", "recursive")):
        raise Mistake(
            msg("A phrase cannot use Jinja's {text} like this.", text=shown(type(node).__name__.lower())), _ALLOWED
        )
    if isinstance(node, nodes.For) and (node.else_ or node.test):
        raise Mistake(
            msg("A phrase's `for` can have no `if` or `else` of its own."), msg("Put an `{{% if %}}` inside it.")
        )
    if isinstance(node, nodes.Filter) and node.name not in (known := (*HELPERS, "join", *_FILTERS)):
        raise Mistake(
            msg("There is no helper called {text}.", text=shown(node.name)), did_you_mean(node.name, known).words
        )
    if isinstance(node, nodes.Call):
        if isinstance(node.node, nodes.Getattr) and node.node.attr in _METHODS:
            children[0] = node.node.node
        elif not isinstance(node.node, nodes.Getattr) and not (node.node == nodes.Name("say", "load") and node.args):
            raise Mistake(msg('A phrase can call nothing but `say("area.key")`.'), _ALLOWED)
    for child in children:
        _check(child, depth + 1)


@dataclass
class _Filling:
    """A phrase while it is filled in. `names` has its values, and those that it sets."""

    names: dict[str, Any]
    helpers: Mapping[str, Callable[..., object]]
    left: Allowance

    def words(self, body: Iterable[nodes.Node]) -> Iterator[str]:
        for node in body:
            match node:
                case nodes.Output():
                    yield from (str(self.value(each)) for each in node.nodes)
                case nodes.If():
                    branches = (each.body for each in (node, *node.elif_) if self.value(each.test))
                    yield from self.words(next(branches, node.else_))
                case nodes.For():
                    for item in self.value(node.iter):
                        self._assign(node.target, item)
                        yield from self.words(node.body)
                case nodes.Assign():
                    self._assign(node.target, self.value(node.node))

    def _assign(self, target: nodes.Node, value: Any) -> None:
        self.left.spend(1)
        if isinstance(target, nodes.Name):
            self.names[target.name] = value
        elif isinstance(target, nodes.Tuple):
            for each, item in zip(target.items, value, strict=True):
                self._assign(each, item)

    def value(self, node: nodes.Node | None) -> Any:
        found = None if node is None else self._work_out(node)
        self._pay_for(found, 0)
        return found

    def _pay_for(self, value: object, depth: int) -> None:
        """As much as it would take to print."""
        self.left.spend(depth == 0, _ITEM + (len(value) if isinstance(value, str) else 0))
        if depth > _DEEPEST or (isinstance(value, int | float) and not abs(value) <= _LARGEST_NUMBER):
            raise Mistake(msg("This phrase makes too large a number or list."), _SIMPLER)
        if isinstance(value, list | tuple | dict):
            for item in value.items() if isinstance(value, dict) else value:
                self._pay_for(item, depth + 1)

    def _work_out(self, node: nodes.Node) -> Any:
        value = self.value
        match node:
            case nodes.TemplateData():
                return node.data
            case nodes.Const():
                return node.value
            case nodes.Name():
                if node.name not in self.names:
                    raise Mistake(
                        msg("This phrase is given no {text}.", text=shown(node.name)),
                        msg("Compare it with the English one."),
                    )
                return self.names[node.name]
            case nodes.List() | nodes.Tuple():
                return tuple(map(value, node.items))
            case nodes.Dict():
                return {value(pair.key): value(pair.value) for pair in node.items}
            case nodes.CondExpr():
                return value(node.expr1) if value(node.test) else value(node.expr2) if node.expr2 else ""
            case nodes.And():
                return value(node.left) and value(node.right)
            case nodes.Or():
                return value(node.left) or value(node.right)
            case nodes.Not():
                return not value(node.node)
            case nodes.Neg():
                return -value(node.node)
            case nodes.BinExpr():
                return self._sum(node, value(node.left), value(node.right))
            case nodes.Compare():
                sides = [value(node.expr), *(value(each.expr) for each in node.ops)]
                return all(_COMPARISONS[each.op](*sides[i : i + 2]) for i, each in enumerate(node.ops))
            case nodes.Concat():
                return "".join(str(value(each)) for each in node.nodes)
            case nodes.Slice():
                return slice(value(node.start), value(node.stop), value(node.step))
            case nodes.Getitem():
                return value(node.node)[value(node.arg)]
        assert isinstance(node, nodes.Filter | nodes.Call)
        given = [value(each) for each in node.args]
        named = {str(each.key): value(each.value) for each in node.kwargs}
        return self._called(node)(*given, **named)

    def _sum(self, node: nodes.BinExpr, left: object, right: object) -> object:
        if isinstance(node, nodes.Add) and isinstance(left, list | tuple) and isinstance(right, list | tuple):
            return (*left, *right)
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise Mistake(
                msg("In a phrase, `{sign}` is only for numbers.", sign=node.operator), msg("Join words with `~`.")
            )
        return _SUMS[type(node)](left, right)

    def _called(self, node: nodes.Filter | nodes.Call) -> Callable[..., object]:
        if isinstance(node, nodes.Filter):
            subject = self.value(node.node)
            helper = self._join if node.name == "join" else _FILTERS.get(node.name) or self.helpers[node.name]
            return lambda *given, **named: helper(subject, *given, **named)
        if isinstance(node.node, nodes.Getattr):
            subject = self.value(node.node.node)
            method: Callable[..., object] = getattr(dict if node.node.attr == "get" else str, node.node.attr)
            return lambda *given: method(subject, *given)
        return self.helpers["say"]

    def _join(self, items: Iterable[object], joint: str = "") -> str:
        parts = [str(item) for item in items]
        self.left.spend(0, len(parts) * (len(joint) + _ITEM))
        return str.join(joint, parts)
