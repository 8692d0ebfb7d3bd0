"""What a value is checked against once the whole game is known: its track, dice, counters and decks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Protocol

from boardgen.messages import listed, msg
from boardgen.model.dice import Dice, Throw, numbers_among
from boardgen.model.effects import Amount, Ask, Draw, GoTo
from boardgen.model.game import Counter, Laps
from boardgen.model.paths import PathSquare
from boardgen.model.text import Text
from boardgen.reading.complaints import Complaints, Mistake, closest, did_you_mean, offer, shown
from boardgen.reading.spelling import Count, OnPath, not_a_throw, squash, stem
from boardgen.reading.values.entries import Entry, Section


class Builds(Protocol):
    def build(self, entry: Entry, scope: Scope) -> Any:
        """The model's value for an entry. Raises Mistake."""


@dataclass(kw_only=True)
class Scope:
    """A field is None where a mistake that was reported leaves it unknown; nothing is checked against it then."""

    complaints: Complaints
    file: str
    """The game's own file, as against those that it extends."""
    counters: Mapping[str, Counter | None] | None = None
    lone_counters: Mapping[str, str] = field(default_factory=dict)
    """By file: the only counter that the game had when that file was written."""
    decks: Mapping[str, str] | None = None
    has: frozenset[str] = frozenset()
    """Which of `pot`, `jokers`, `bets` and `rival` there are."""
    track: str = ""
    start: int = 0
    length: int | None = None
    base_length: int = 0
    """The track's length in the game that this one extends."""
    paths: Mapping[str, tuple[PathSquare, ...] | None] = field(default_factory=dict)
    """By squashed name: the squares of each of the track's side paths."""
    dice: tuple[Dice, ...] | None = None
    """Every set of dice of the track, those of the start first."""
    topics: Mapping[str, Text] | None = None
    """Those of the questions, by each squashed spelling."""
    badges: dict[str, Counter] | None = None
    """With `win: all topics`: one for each topic that something asks."""
    drawn: set[str] = field(default_factory=set)
    """The decks that something draws from."""
    _built: dict[tuple[int, int], tuple[Entry, Any]] = field(default_factory=dict, init=False)

    def build(self, kind: Builds, entry: Entry) -> Any:
        """The model's value, or None after reporting a mistake.

        The squares of a range share one entry, which is built once: else ranges within ranges would multiply the work.
        """
        key = id(kind), id(entry)
        if key not in self._built:
            self._built[key] = entry, None
            if entry.given:
                with self.inside(entry):
                    self._built[key] = entry, kind.build(entry, self)
        return self._built[key][1]

    @contextmanager
    def inside(self, entry: Entry) -> Iterator[None]:
        """Reports a Mistake at this entry."""
        try:
            yield
        except Mistake as mistake:
            self.complaints.error(mistake.code, entry.where, mistake.message, mistake.advice, spot=entry.spot)

    def inherited(self, entry: Entry) -> bool:
        return entry.where.file != self.file

    @property
    def board(self) -> str:
        return msg("the track `{track}`", track=self.track) if self.track else msg("the board")

    def on_board(self, number: int) -> bool:
        return self.length is None or isinstance(number, PathSquare) or self.start <= number <= self.length

    def square(self, entry: Entry, number: int | OnPath) -> int:
        if isinstance(number, OnPath):
            return self._on_path(number)
        if self.on_board(number):
            return number
        first, last = max(self.start, 1), self.length
        message = msg(
            "There is no square {number}: {board} runs from {first} to {last}.",
            number=number,
            board=self.board,
            first=first,
            last=last,
        )
        raise Mistake(message, msg("Use a square from {first} to {last}.", first=first, last=last), "off-board")

    def _on_path(self, named: OnPath) -> int:
        if named.path not in self.paths:
            names = [squares[0].path for squares in self.paths.values() if squares]
            meant = closest(named.path, names)
            advice = offer(f"{meant} {named.step}") if meant else msg("Write a square's number.")
            if names and not meant:
                advice = msg(
                    "Write a square's number, alone or after the name of a side path: {names}.", names=listed(names)
                )
            raise Mistake(
                msg("{text} is not a square: there is no side path of that name.", text=shown(str(named))), advice
            )
        if (squares := self.paths[named.path]) is None:
            return self.start
        if not 1 <= named.step <= len(squares):
            message = msg(
                "There is no square `{path} {step}`: that path has {count}.",
                path=squares[0].path,
                step=named.step,
                count=len(squares),
            )
            raise Mistake(
                message,
                msg("Use a square from `{first}` to `{last}`.", first=squares[0], last=squares[-1]),
                "off-board",
            )
        return squares[named.step - 1]

    def go_to(self, entry: Entry) -> GoTo:
        return GoTo(entry.value if entry.value in ("start", "next") else self.square(entry, entry.value))

    def keep_squares(self, section: Section) -> Section:
        """The entries of a table whose keys are on the board. One line is told once."""
        kept, told = {}, set()
        for number, entry in section.given():
            if entry.where not in told:
                told.add(entry.where)
                with self.inside(entry):
                    kept[self.square(entry, number)] = entry
                    told.remove(entry.where)
        return replace(section, entries=dict(sorted(kept.items())))

    def throw(self, entry: Entry, throw: Throw, *, on_start: bool = False) -> Throw:
        if self.dice is None:
            return throw
        thrown = self.dice[:1] if on_start else self.dice
        if any(_can_give(dice, throw) for dice in thrown):
            return throw
        dice, words = thrown[0], [str(face) for each in thrown for face in dict.fromkeys(each.faces)]
        if any(each.words for each in thrown):
            raise Mistake(msg("No face is {throw}.", throw=shown(str(throw))), did_you_mean(str(throw), words))
        if not numbers_among(throw.numbers) and throw.numbers:
            raise not_a_throw(str(throw))
        low, *_, high = 2 * numbers_among(dice.faces)
        if dice.count == 1 and throw.kind in ("faces", "doubles"):
            advice = msg("Name a single number, or use more dice: `dice: 2d6`.")
        elif throw.kind == "total":
            advice = msg("Totals run from {low} to {high}.", low=dice.count * low, high=dice.count * high)
        else:
            many = msg("{count} dice", count=dice.count) if dice.count > 1 else msg("one die")
            advice = msg("The game has {dice}, with faces from {low} to {high}.", dice=many, low=low, high=high)
        raise Mistake(msg("The dice can never give {throw}.", throw=shown(str(throw))), advice)

    def keep_throws(self, section: Section, *, on_start: bool = False) -> Section:
        for throw, entry in section.given():
            with self.inside(replace(entry, spot=entry.key_spot)):
                self.throw(entry, throw, on_start=on_start)
        return section

    def amount(self, entry: Entry) -> Amount | None:
        count: Count = entry.value
        if self.counters is None or count.number == 0:
            return None
        if not self.counters:
            example = f"`counters: {{{count.of[:30] or 'token'}: 5}}`"
            raise Mistake(
                msg("`{key}` needs counters, and this game has none.", key=entry.label),
                msg("Add a line such as {example}.", example=example),
            )
        counters = {key: counter for key, counter in self.counters.items() if counter}
        names = [counter.key for counter in counters.values()]
        if count.of:
            found = next((c for c in counters.values() if stem(count.of) in _spellings(c)), None)
        elif len(self.counters) == 1:
            found = next(iter(counters.values()), None)
        else:
            found = counters.get(self.lone_counters.get(entry.where.file, ""))
        if found or len(counters) < len(self.counters):
            return Amount(count.number, found.key) if found else None
        if count.of:
            raise Mistake(
                msg("This game has no counter called {name}.", name=shown(count.of)), did_you_mean(count.of, names)
            )
        ways = listed(f"`{entry.label}: {count.number} {name}`" for name in names)
        raise Mistake(
            msg("This game has several counters, and `{key}` does not say which.", key=entry.label),
            msg("Write {ways}.", ways=ways),
        )

    def win(self, entry: Entry) -> Amount | Laps | str | None:
        if isinstance(entry.value, str):
            return entry.value
        count: Count = entry.value
        if stem(count.of) == "lap":
            return Laps(count.number)
        if count.of and self.counters == {} and closest(count.of, ["laps", "rounds"]):
            raise Mistake(
                msg("This game has no counter called {name}.", name=shown(count.of)), offer(f"{count.number} laps")
            )
        return self.amount(entry)

    def draw(self, entry: Entry) -> Draw | None:
        if self.decks is None:
            return None
        if deck := self.decks.get(squash(entry.value)):
            self.drawn.add(squash(entry.value))
            return Draw(deck)
        example = shown(f"decks: {{{entry.value}: [{{move: 2}}, {{miss_turns: 1}}]}}", 120)
        advice = msg("Add it: {example}.", example=example)
        message = msg("There is no deck called {name}.", name=shown(entry.value))
        raise Mistake(message, did_you_mean(entry.value, self.decks.values(), None if self.decks else advice))

    def topic(self, entry: Entry) -> Text | None:
        if self.topics is None or squash(entry.value) in self.topics:
            return self.topics[squash(entry.value)] if self.topics else None
        advice = None if self.topics else msg("Give the questions a `topic`: a column in their file, or a key.")
        known = dict.fromkeys(map(str, self.topics.values()))
        raise Mistake(
            msg("No question has the topic {topic}.", topic=shown(entry.value)),
            did_you_mean(entry.value, known, advice),
        )

    def with_badge(self, entry: Entry, ask: Ask) -> Ask:
        """Where topics win, a right answer gains the badge of its topic."""
        if self.badges is None or ask.topic is None:
            return ask
        if ask.right.gain or ask.right.optional:
            message = msg("A right answer here earns the topic's badge, so it cannot have `gain` or `optional` too.")
            raise Mistake(message, msg("Remove it, or put it on another square."))
        badge = Counter(key=f"topic {ask.topic}", name=ask.topic, topic=ask.topic, where=entry.where)
        self.badges.setdefault(badge.key, badge)
        return replace(ask, right=replace(ask.right, gain=Amount(1, badge.key)))

    def needs(self, feature: str, entry: Entry, value: Any) -> Any:
        """An effect that needs a pot, jokers, bets or a rival. A variant that does away with those drops it too."""
        if feature in self.has or not value:
            return value
        if self.inherited(entry):
            return None
        line, lack = {
            "pot": ("pot: true", msg("this game has no pot")),
            "jokers": ("joker_pile: [2, 2, 3]", msg("this game has no jokers")),
            "bets": ("bets: true", msg("this game has no bets")),
            "rival": ("rival: {length: 6}", msg("this game has no rival")),
        }[feature]
        if self.track and feature == "bets":
            lack = msg("the track `{track}` has no bets", track=self.track)
        raise Mistake(
            msg("`{key}` does nothing, since {lack}.", key=entry.label, lack=lack), msg("Add `{line}`.", line=line)
        )


def _spellings(counter: Counter) -> set[str]:
    texts = [counter.name, counter.plural] if counter.plural else [counter.name]
    return {stem(counter.key), *(stem(words) for text in texts for _, words in text.versions)}


def _can_give(dice: Dice, throw: Throw) -> bool:
    if throw.kind == "doubles":
        return dice.count > 1
    if throw.kind != "total":
        return set(throw.numbers) <= set(dice.faces) and (throw.kind == "any" or len(throw.numbers) == dice.count)
    return throw.numbers[0] in _totals(dice)


@cache
def _totals(dice: Dice) -> frozenset[int]:
    totals = {0}
    for _ in range(dice.count):
        totals = {total + face for total in totals for face in set(numbers_among(dice.faces))}
    return frozenset(totals)
