"""Builds the crossings, and works out what they say of each track's squares."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from immutabledict import immutabledict

from boardgen.messages import msg
from boardgen.model.text import Text
from boardgen.model.track import Crossing
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.keys.effect_keys import PENALTY
from boardgen.reading.keys.square_keys import SQUARE
from boardgen.reading.keys.track_keys import CROSSING
from boardgen.reading.merge import merge
from boardgen.reading.spelling import Words
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.scope import Scope

_LOOKS = ("name", "icon", "color", "story")


@dataclass
class Crossings:
    """`scopes` and `tracks` are by the tracks' squashed names."""

    game: Scope
    scopes: Mapping[str, Scope]
    tracks: Mapping[str, Section]
    built: list[Crossing] = field(default_factory=list)
    squares: dict[str, dict[int, Entry]] = field(default_factory=dict)
    """By track: each square of a crossing, with all that is said of it."""
    _used: dict[tuple[str, int], Where] = field(default_factory=dict)

    def add(self, entry: Entry) -> None:
        section: Section = entry.value
        at = section.entry("at")
        if at is None or at.value == []:
            if not section.broken("at"):
                message = msg("The crossing {name} does not say where it is.", name=shown(entry.label))
                self.game.complaints.error(
                    "bad-value", entry.where, message, msg("Add `at: {example}`.", example=self._example())
                )
            return
        errors = self.game.complaints.errors
        lines = at.value if isinstance(at.value, list) else [at]
        places = [self._place(line) for line in lines if line.given]
        sound = (
            errors == self.game.complaints.errors
            and all(len(place) > 1 for place in places)
            and len(places) == len(lines)
        )
        crossed = {name for place in places for name in place} if sound else set(self.scopes)
        for name, own in section.entries.items():
            if name not in CROSSING.by_name and (own.given or (own.value is Gap.CLEARED and name not in self.scopes)):
                self._crosses(name, own, crossed, list(CROSSING.by_name))
        meet = {
            self.scopes[name].track: self.scopes[name].build(PENALTY, penalty)
            for name, penalty in section.section("meet").given()
            if self._crosses(name, penalty, crossed, [])
        }
        for place in places:
            for name, number in place.items():
                self.squares.setdefault(name, {})[number] = self._square(entry, name, number)
        looks = Section({key: each for key, each in section.given() if key in (*_LOOKS, "safe")})
        values = CROSSING.values(looks, self.game)
        values.setdefault("name", Text.of(entry.label, entry.where))
        self.built.append(
            Crossing(
                key=entry.label,
                places=tuple(immutabledict({self.scopes[k].track: n for k, n in place.items()}) for place in places),
                meet=immutabledict({track: penalty for track, penalty in meet.items() if penalty}),
                where=entry.where,
                **values,
            )
        )

    def _example(self) -> str:
        return "{" + ", ".join(f"{scope.track}: 4" for scope in list(self.scopes.values())[:2]) + "}"

    def _crosses(self, name: str, entry: Entry, crossed: set[str], keys: list[str]) -> bool:
        if name not in self.scopes:
            advice = did_you_mean(entry.label, [*(scope.track for scope in self.scopes.values()), *keys])
            self.game.complaints.error(
                "unknown-key",
                entry.where,
                msg("There is no track called {name}.", name=shown(entry.label)),
                advice,
                spot=entry.key_spot,
            )
        elif name not in crossed:
            message = msg("The track {name} does not pass through this crossing.", name=shown(entry.label))
            self.game.complaints.error(
                "bad-value", entry.where, message, msg("Add its square to `at`, or remove this.")
            )
        return name in crossed

    def _place(self, line: Entry) -> dict[str, int]:
        place = {}
        section: Section = line.value
        for name, entry in section.given():
            if self._crosses(name, entry, set(self.scopes), []):
                with self.game.complaints.at(entry.where, entry.spot):
                    place[name] = self._claim(name, entry)
        if sum(entry.given or section.broken(name) for name, entry in section.entries.items()) < 2:
            message = msg("A crossing needs a square on each of two tracks or more.")
            self.game.complaints.error(
                "bad-value", line.where, message, msg("Write it like `{example}`.", example=self._example())
            )
        return place

    def _claim(self, name: str, entry: Entry) -> int:
        scope, number = self.scopes[name], entry.value
        if number == 0:
            raise Mistake(
                msg("A crossing cannot lie in front of square 1."), msg("Use a square from 1 on."), "off-board"
            )
        scope.square(entry, number)
        if other := self._used.get((name, number)):
            there = msg("line {line}", line=other.line) if other.file == entry.where.file else str(other)
            message = msg(
                "Square {number} of {board} is in two crossings: here and on {there}.",
                number=number,
                board=scope.board,
                there=there,
            )
            advice = msg("Move one of them to another square.")
            scope.complaints.error("duplicate", entry.where, message, advice, other=other, squares=(number,))
        self._used[name, number] = entry.where
        return int(number)

    def _square(self, crossing: Entry, track: str, number: int) -> Entry:
        """The crossing's looks, under what it says for this track, under the track's own entry for the square."""
        section: Section = crossing.value
        looks = {"name": Entry(Words({"": crossing.label}), crossing.where)}
        looks |= {key: entry for key, entry in section.given() if key in _LOOKS}
        square = replace(SQUARE.blank, entries=looks | section.section(track).entries)
        where = (section.entry(track) or crossing).where
        if own := self.tracks[track].section("squares").entry(number):
            told_here = "story" in square.entries and square.entries["story"].where.file == own.where.file
            square = merge(square, replace(own.value, stories=frozenset()) if told_here else own.value)
            where = own.where
        self._check_not_cleared(crossing, track, number)
        return Entry(square, where)

    def _check_not_cleared(self, crossing: Entry, track: str, number: int) -> None:
        scope, own = self.scopes[track], self.tracks[track].section("squares").entries.get(number)
        if own and own.value is Gap.CLEARED and not scope.inherited(own):
            message = msg(
                "`plain` does not clear square {number} of {board}: its rule is in the crossing {name}, under "
                "`crossings`.",
                number=number,
                board=scope.board,
                name=shown(crossing.label),
            )
            advice = msg(
                "To take the square out of the crossing, give {name} an `at` without it. "
                "To clear what all its squares do on this track, write {line} there.",
                name=shown(crossing.label),
                line=shown(f"{scope.track}: none"),
            )
            scope.complaints.warn("ignored", own.where, message, advice)
